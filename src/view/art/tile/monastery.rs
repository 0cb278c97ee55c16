//! A monastery in its yard, and the churches that other landmarks are built from.

use super::{
    house::{Facade, House},
    landmarks::GRAVEL,
    nature::Tree,
    sprite::Sprite,
};
use crate::view::art::{
    canvas::{Canvas, Wash, gradient},
    dice::Dice,
    geometry::{Point, pt, spokes},
    layout::{Layout, Site, YARD},
    palette::{COPPER, GILT, GRASS_SHADOW, INK, Rgb, STONE_FACE, STONE_TOP},
    shape::Shape,
};

/// A gravel yard in a low wall, which opens where a road comes in.
pub fn paint_yard(canvas: &mut Canvas, layout: &Layout, site: Site) {
    const STONES: usize = 96;
    let radii = YARD * site.scale;
    let yard = Shape::ellipse(site.at, radii.x, radii.y);
    canvas.fill(&yard.moved(1.4, 2.2), Wash(GRASS_SHADOW, 0.3));
    let shades = [GRAVEL.darken(0.14), GRAVEL];
    canvas.fill(&yard, gradient(site.at - radii, site.at + radii * 0.5, &shades));
    canvas.at(site.at, site.scale, |canvas| {
        for (row, plants) in [(0.0, 7), (1.0, 6), (2.0, 4)] {
            for plant in (0..plants).map(|plant| plant as f32) {
                let at = pt(-13.0 + 1.9 * plant + 2.6 * row, 11.8 + 2.2 * row + 0.3 * plant);
                canvas.dot(at.moved(0.2, 0.3), 0.95, Wash(GRASS_SHADOW, 0.5));
                canvas.dot(at, 0.8, Wash(Rgb::hex(0x6aa043), 1.0));
            }
        }
    });
    let ring = spokes(STONES, 0.0).map(|spoke| site.at + pt(spoke.x * radii.x, spoke.y * radii.y));
    let is_road = |at: Point| layout.routes.roads.iter().any(|road| road.depth.at(at) > -0.6);
    let ring: Vec<Point> = ring.clone().chain(ring.take(1)).collect();
    let wall: Shape = ring.split(|&at| is_road(at)).map(|run| Shape::line(run.to_vec())).collect();
    let (foot, top) = (wall.moved(0.0, 0.8), wall.moved(0.0, -0.8));
    for (line, stone) in [(foot, STONE_FACE.darken(0.1)), (top, STONE_TOP)] {
        canvas.stroke(&line, INK, 2.9);
        canvas.stroke(&line, stone, 2.0);
    }
}

pub fn church(at: Point, degrees: f32, size: [f32; 4], roof: Rgb) -> House {
    House { facade: Facade::Church, ..House::new(at, degrees, size, roof) }
}

/// A tower with a spire and a gilt cross.
pub fn steeple(at: Point, degrees: f32, size: [f32; 4], roof: Rgb) -> [Sprite; 2] {
    let tower = House { hip: 1.0, ..church(at, degrees, size, roof) };
    let tip = -(tower.eaves + tower.roof_height);
    let cross = Sprite::new(at.moved(0.0, 0.1), Shape::line([]), move |canvas| {
        let cross = Shape::svg("M 0 0 L 0 -5.6 M -1.9 -3.7 L 1.9 -3.7").moved(0.0, tip);
        canvas.stroke(&cross, INK, 1.7);
        canvas.stroke(&cross, GILT, 0.9);
    });
    [tower.sprite(), cross]
}

pub fn buildings(dice: &mut Dice) -> Vec<Sprite> {
    let dormitory = House::new(pt(16.0, -6.0), 80.0, [15.0, 10.0, 6.5, 5.0], Rgb::hex(0xc8502f));
    let mut sprites = vec![
        House { has_chimney: true, ..dormitory }.sprite(),
        church(pt(1.0, -2.0), -12.0, [29.0, 14.0, 11.0, 9.0], COPPER).sprite(),
        House::new(pt(3.0, 5.5), 78.0, [9.0, 10.0, 8.0, 5.5], COPPER).sprite(),
        Tree::Fir.sprite(pt(-23.0, 1.0), 4.3, dice),
    ];
    sprites.extend(steeple(pt(-15.0, 5.0), -14.0, [10.5, 10.5, 22.0, 12.5], COPPER));
    sprites
}
