//! Gardens, inns, cathedrals and the hamlets at crossroads.

use std::f32::consts::FRAC_PI_4;

use super::{
    house::{CLAY_ROOFS, Facade, House},
    meadow::Meadow,
    monastery::{self, church, steeple},
    nature,
    sprite::Sprite,
    volcano, water,
};
use crate::{
    art::{
        canvas::{Canvas, Wash},
        dice::Dice,
        geometry::{ORIGIN, Point, pt, spokes},
        layout::{GARDEN, Layout, Ornament, Site},
        palette::{GILT, GRASS_SHADOW, INK, IVORY, Rgb, STONE_FACE, STONE_TOP, WATER},
        shape::Shape,
    },
    rules::tiles::{Mark, Sign},
};

/// The half width and half height of the paved ground round a cathedral.
pub const CLOSE: Point = pt(29.0, 26.0);
pub const GRAVEL: Rgb = Rgb::hex(0xecdcab);
const INN_BLUE: Rgb = Rgb::hex(0x3f68b5);

fn inns(layout: &Layout) -> impl Iterator<Item = Site> {
    layout.sites_of(Ornament::Sign(Sign::Inn))
}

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
    inns(layout).for_each(|site| place(inn(), site));
    for site in layout.sites_of(Ornament::Mark(Mark::Volcano)) {
        place(vec![volcano::sprite()], site);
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
}

/// An inn's yard, and the track that shows which road it serves. The road goes on top.
pub fn paint_inn_yards(canvas: &mut Canvas, layout: &Layout) {
    let roads = layout.routes.roads.iter();
    let served = roads.filter(|road| layout.face.parts[road.part].has(Sign::Inn));
    for (site, road) in inns(layout).zip(served) {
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

/// A long nave behind a west front with two spires and a rose window.
pub fn cathedral() -> Vec<Sprite> {
    const LEAD: Rgb = Rgb::hex(0x44618f);
    let rose = Sprite::new(pt(-5.4, 16.2), Shape::line([]), |canvas| {
        let portal = Shape::svg("M -2.8 0 L -2.8 -4 Q -2.6 -7 0 -8.2 Q 2.6 -7 2.8 -4 L 2.8 0 Z");
        canvas.stroke(&portal, STONE_FACE, 1.8);
        canvas.inked(&portal, Rgb::hex(0x7a3524), 0.4);
        let middle = pt(0.0, -14.0);
        canvas.inked(&Shape::circle(middle, 3.9), GILT, 0.5);
        for (pane, glass) in spokes(8, 0.0).zip([0x2f6fd0, 0xd1352f].into_iter().cycle()) {
            canvas.dot(middle + pane * 2.4, 0.95, Wash(Rgb::hex(glass), 1.0));
        }
        canvas.dot(middle, 1.0, Wash(IVORY, 1.0));
    });
    let mut sprites = vec![
        church(pt(4.0, -3.0), 14.0, [40.0, 13.0, 13.0, 8.5], LEAD).sprite(),
        church(pt(-1.0, 0.6), 104.0, [40.0, 14.0, 17.0, 9.0], LEAD).sprite(),
        rose,
    ];
    for foot in [pt(-15.6, 12.0), pt(5.6, 15.8)] {
        sprites.extend(steeple(foot, 14.0, [8.6, 8.6, 25.0, 14.0], Rgb::hex(0xe8b23f)));
    }
    sprites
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

fn inn() -> Vec<Sprite> {
    let wing = |at, degrees, size| House {
        facade: Facade::Timbered,
        ..House::new(at, degrees, size, INN_BLUE)
    };
    let sign = Sprite::new(pt(7.6, 12.0), Shape::ellipse(pt(3.0, 0.4), 4.0, 1.0), |canvas| {
        canvas.stroke(&Shape::svg("M 0 0 L 0 -17 L 8 -17"), INK, 1.0);
        canvas.inked(&Shape::rounded(pt(5.0, -11.8), 8.4, 8.8, 1.4), Rgb::hex(0xb5302a), 0.55);
        canvas.stroke(&Shape::circle(pt(6.5, -11.2), 1.3), GILT, 0.7);
        canvas.fill(&Shape::rounded(pt(4.3, -11.2), 3.8, 4.6, 0.5), GILT);
        canvas.fill(&Shape::rounded(pt(4.3, -13.7), 4.4, 1.8, 0.9), IVORY);
    });
    let hall = wing(pt(-5.4, 5.0), -14.0, [23.0, 13.0, 10.5, 8.0]);
    let porch = wing(pt(-3.2, 11.0), 76.0, [8.0, 9.0, 7.0, 5.0]);
    vec![House { has_chimney: true, ..hall }.sprite(), porch.sprite(), sign]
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
