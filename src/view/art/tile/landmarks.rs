//! Gardens, yards, closes and the hamlets at crossroads.

use std::f32::consts::FRAC_PI_4;

use super::{
    house::{CLAY_ROOFS, House},
    meadow::Meadow,
    monastery::{self},
    nature,
    sprite::Sprite,
    water,
};
use crate::{
    rules::tiles::Sign,
    view::art::{
        canvas::{Canvas, Wash},
        dice::Dice,
        geometry::{ORIGIN, Point, pt, spokes},
        layout::{GARDEN, Layout, Site},
        palette::{GRASS_SHADOW, INK, IVORY, Rgb, STONE_FACE, STONE_TOP, WATER},
        shape::Shape,
        symbols::{Ornament, Siting},
    },
};

/// The half width and half height of the paved ground round a great building in town.
pub const CLOSE: Point = pt(29.0, 26.0);
pub const GRAVEL: Rgb = Rgb::hex(0xecdcab);

/// Everything built outside the walls. It takes its ground from `meadow`.
pub fn buildings(layout: &Layout, meadow: &mut Meadow, dice: &mut Dice) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    let mut place = |group: Vec<Sprite>, site: Site| {
        sprites.extend(group.into_iter().map(|sprite| sprite.placed(site.at, site.scale)));
    };
    if let Some(site) = layout.country_monastery() {
        meadow.take(site.at + pt(-15.0, -26.0) * site.scale, 8.0 * site.scale);
        place(monastery::buildings(dice), site);
    }
    if let Some(site) = layout.garden {
        place(vec![fountain()], site);
    }
    let in_the_open = [Siting::Roadside, Siting::Mountain, Siting::Field, Siting::Hub];
    for (symbol, site) in in_the_open.into_iter().flat_map(|siting| layout.sited(siting)) {
        place((symbol.buildings)(), site);
    }
    if let Some(square) = layout.routes.square {
        place(vec![well()], Site { at: square, scale: 1.0 });
        sprites.extend(hamlet(square, meadow, dice));
    }
    let rivers = layout.routes.rivers.iter();
    for spring in rivers.filter(|river| layout.face.parts[river.part].has(Sign::Spring)) {
        for (foot, radius) in water::crag(spring) {
            meadow.take(foot.moved(0.0, -0.4 * radius), radius);
            sprites.push(nature::rock(foot, radius));
        }
    }
    sprites
}

/// The yards and beds that the buildings stand on.
pub fn paint_grounds(canvas: &mut Canvas, layout: &Layout, dice: &mut Dice) {
    if let Some(site) = layout.country_monastery() {
        monastery::paint_yard(canvas, layout, site);
    }
    if let Some(site) = layout.garden {
        canvas.at(site.at, site.scale, |canvas| paint_garden(canvas, dice));
    }
    for (symbol, site) in layout.sited(Siting::Field).chain(layout.sited(Siting::Hub)) {
        canvas.at(site.at, site.scale, symbol.ground);
    }
}

/// The yard of a building by a road, and the track that shows which road it serves. The road goes on top.
pub fn paint_roadside_yards(canvas: &mut Canvas, layout: &Layout) {
    let roads = layout.routes.roads.iter();
    let is_roadside = |&sign: &Sign| {
        Ornament::Sign(sign).symbol().is_some_and(|it| it.siting == Siting::Roadside)
    };
    let served = roads.filter(|road| layout.face.parts[road.part].signs.iter().any(is_roadside));
    for ((_, site), road) in layout.sited(Siting::Roadside).zip(served) {
        let yard = site.at + pt(-1.0, 7.0) * site.scale;
        let nearest = road.line.iter().min_by(|a, b| a.distance(yard).total_cmp(&b.distance(yard)));
        let track = Shape::line(nearest.into_iter().copied().chain([yard]));
        for (wash, margin) in [(Wash(GRAVEL.darken(0.5), 1.0), 0.45), (Wash(GRAVEL, 1.0), 0.0)] {
            canvas.stroke(&track, wash, 5.0 + 2.0 * margin);
            let radii = (pt(16.5, 9.5) * site.scale).moved(margin, margin);
            canvas.fill(&Shape::ellipse(yard, radii.x, radii.y), wash);
        }
    }
}

pub fn paint_close(canvas: &mut Canvas) {
    let close = Shape::ellipse(pt(0.0, 2.0), CLOSE.x, CLOSE.y - 2.0);
    canvas.fill(&close, GRAVEL.lighten(0.3));
    canvas.stroke(&close, Wash(INK, 0.45), 0.5);
    for inset in [2.0, 4.4, 6.8] {
        let ring = Shape::ellipse(pt(0.0, 2.0), CLOSE.x - inset, CLOSE.y - 2.0 - inset);
        canvas.dashed(&ring, Wash(STONE_FACE.darken(0.15), 0.55), 0.6, &[2.4, 1.0]);
    }
}

/// A round parterre: a hedge, gravel paths and four beds of flowers.
fn paint_garden(canvas: &mut Canvas, dice: &mut Dice) {
    const BLOSSOMS: [u32; 4] = [0xf58fb0, 0xfff3e0, 0xffd850, 0xf0644a];
    const HEDGE: Rgb = Rgb::hex(0x3f7d3c);
    let within = |spoke: Point, reach: f32| pt(spoke.x * GARDEN.x, spoke.y * GARDEN.y) * reach;
    canvas.fill(&Shape::ellipse(pt(1.2, 1.6), GARDEN.x, GARDEN.y), Wash(GRASS_SHADOW, 0.3));
    canvas.fill(&Shape::ellipse(ORIGIN, 0.92 * GARDEN.x, 0.92 * GARDEN.y), GRAVEL);
    for (quarter, blossom) in spokes(4, FRAC_PI_4).zip(BLOSSOMS) {
        let middle = quarter.y.atan2(quarter.x);
        let arc = |reach: f32, half_angle: f32, count: usize| {
            let turn =
                move |step: usize| half_angle * (2.0 * step as f32 / (count - 1) as f32 - 1.0);
            (0..count).map(move |step| within(Point::heading(middle + turn(step)), reach))
        };
        let bed = Shape::polygon(arc(0.73, 0.64, 7).chain(arc(0.33, 0.48, 4).rev()));
        canvas.inked(&bed, HEDGE.darken(0.1), 0.35);
        for at in arc(0.65, 0.52, 7).chain(arc(0.53, 0.48, 5)).chain(arc(0.42, 0.38, 4)) {
            canvas.dot(dice.near(at, 0.2), 0.78, Wash(Rgb::hex(blossom), 1.0));
        }
    }
    let is_gateway = |spoke: &Point| spoke.y > 0.98;
    let bushes: Vec<Point> = spokes(44, 0.0).filter(|it| !is_gateway(it)).collect();
    let tones = [(INK, 2.1, 0.0), (HEDGE.darken(0.25), 1.7, 0.0), (HEDGE.lighten(0.16), 1.2, -0.5)];
    for (colour, size, lift) in tones {
        for &spoke in &bushes {
            canvas.dot(within(spoke, 0.9).moved(0.4 * lift, lift), size, Wash(colour, 1.0));
        }
    }
}

fn basin(canvas: &mut Canvas, radius: f32) {
    canvas.inked(&Shape::ellipse(pt(0.0, 1.0), radius, 0.76 * radius), STONE_FACE, 0.55);
    canvas.inked(&Shape::ellipse(pt(0.0, -0.3), radius, 0.74 * radius), STONE_TOP, 0.55);
    canvas.inked(&Shape::ellipse(pt(0.0, -0.2), 0.66 * radius, 0.46 * radius), WATER, 0.35);
}

pub fn fountain() -> Sprite {
    Sprite::new(ORIGIN, Shape::ellipse(pt(0.8, 1.2), 3.8, 2.8), |canvas| {
        basin(canvas, 3.6);
        let jets = Shape::svg("M 0 0 L 0 -3.4 Q -1.4 -5.2 -2 -2 M 0 -3.4 Q 1.4 -5.2 2 -2");
        canvas.stroke(&jets, IVORY, 0.65);
    })
}

fn well() -> Sprite {
    Sprite::new(ORIGIN, Shape::ellipse(pt(1.4, 1.8), 4.8, 3.2), |canvas| basin(canvas, 4.2))
}

/// Up to four houses round a square, to show from afar that the roads end there.
fn hamlet(square: Point, meadow: &mut Meadow, dice: &mut Dice) -> Vec<Sprite> {
    const MOST: usize = 4;
    let mut houses = Vec::new();
    for (reach, scale) in [(19.0, 1.0), (21.0, 0.9), (24.0, 0.9), (22.0, 0.75)] {
        for spoke in spokes(24, dice.between(0.0, 6.0)) {
            let house =
                House::random(square.moved(0.0, 3.0) + spoke * reach, scale, CLAY_ROOFS, dice);
            let mut outline = house.footprint().into_iter().chain(house.roof_points());
            if houses.len() < MOST && outline.all(|at| meadow.room(at) > -1.4) {
                meadow.take(house.at.moved(0.0, -4.0), 10.5 * scale);
                houses.push(house.sprite());
            }
        }
    }
    houses
}
