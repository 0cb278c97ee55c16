//! Badges and icons for the panels and the window.

use std::f32::consts::FRAC_PI_2;

use crate::view::art::{
    canvas::{Canvas, Wash, gradient},
    geometry::{ORIGIN, SIDE, pt, spokes},
    motifs,
    palette::{BLOOD, GILT, GOLD, IVORY, PANEL, PlayerColour, Rgb, SOOT, TEXT},
    shape::Shape,
};

/// A player's emblem, within a radius of about 1, in a colour that shows on theirs.
pub fn emblem(canvas: &mut Canvas, colour: PlayerColour) {
    let shape = match colour {
        PlayerColour::Red => {
            Shape::svg("M 0 1 C -1.7 -0.1 -0.8 -1.4 0 -0.45 C 0.8 -1.4 1.7 -0.1 0 1 Z")
        }
        PlayerColour::Blue => Shape::svg(
            "M 0.1 -1 C -1.3 -0.9 -1.3 0.9 0 1 Q 0.7 1 0.98 0.35 C 0 0.8 -0.7 -0.3 0.1 -1 Z",
        ),
        PlayerColour::Yellow => {
            let tips = spokes(10, -FRAC_PI_2).zip([1.15, 0.5].into_iter().cycle());
            Shape::polygon(tips.map(|(spoke, reach)| spoke * reach))
        }
        PlayerColour::Black => {
            [Shape::rect(ORIGIN, 2.0, 0.64), Shape::rect(ORIGIN, 0.64, 2.0)].into_iter().collect()
        }
        PlayerColour::Green => {
            let leaves = spokes(3, -FRAC_PI_2).map(|spoke| Shape::circle(spoke * 0.52, 0.48));
            leaves.chain([Shape::rect(pt(0.0, 0.42), 0.28, 1.26)]).collect()
        }
        PlayerColour::Pink => Shape::svg("M 0 -1.15 L 0.85 0 L 0 1.15 L -0.85 0 Z"),
    };
    let is_pale = matches!(colour, PlayerColour::Yellow | PlayerColour::Pink);
    canvas.fill(&shape, if is_pale { Rgb::hex(0x4a2c18) } else { IVORY });
}

pub fn badge(canvas: &mut Canvas, colour: PlayerColour) {
    let shades = [colour.rgb().lighten(0.16), colour.rgb().darken(0.14)];
    canvas.fill(&Shape::circle(ORIGIN, 11.7), TEXT);
    canvas.fill(&Shape::circle(ORIGIN, 10.5), gradient(pt(-8.0, -8.0), pt(8.0, 8.0), &shades));
    canvas.at(ORIGIN, 6.4, |canvas| emblem(canvas, colour));
}

pub fn gravestone(canvas: &mut Canvas) {
    const GRANITE: Rgb = Rgb::hex(0xb5ab9a);
    let stone = Shape::svg("M -11 14 L -11 -5 C -11 -20 11 -20 11 -5 L 11 14 Z");
    let shades = [GRANITE.lighten(0.3), GRANITE.darken(0.15)];
    canvas.fill(&stone, gradient(pt(-11.0, 0.0), pt(11.0, 0.0), &shades));
    canvas.fill(&Shape::rounded(pt(0.0, 14.8), 28.0, 4.4, 1.4), GRANITE.darken(0.3));
    canvas.stroke(&Shape::svg("M 0 -9 L 0 7 M -5 -3.6 L 5 -3.6"), PANEL, 3.0);
}

pub fn rotate_badge(canvas: &mut Canvas) {
    canvas.fill(&Shape::circle(ORIGIN, 11.6), GOLD);
    canvas.fill(&Shape::circle(ORIGIN, 10.4), PANEL);
    let arc = "M 4.8 2.8 C 2.4 7.2 -5.5 6.2 -5.5 0 C -5.5 -5.4 1.2 -7.4 4.2 -3.4";
    canvas.stroke(&Shape::svg(arc), TEXT, 1.8);
    canvas.grown(&Shape::svg("M 6.2 -5.6 L 6.2 -1 L 1.6 -1.4 Z"), TEXT, 0.3);
}

pub fn crown(canvas: &mut Canvas) {
    let points = "M -10.6 8 L -13 -6 L -6 0 L 0 -9.6 L 6 0 L 13 -6 L 10.6 8 Z";
    let gold = gradient(pt(-10.0, -9.0), pt(9.0, 10.0), &[GILT.lighten(0.4), GOLD.darken(0.18)]);
    canvas.inked(&Shape::svg(points), gold.clone(), 0.9);
    canvas.inked(&Shape::rounded(pt(0.0, 9.0), 23.4, 4.2, 1.6), gold, 0.9);
    for tip in [pt(-13.0, -7.0), pt(0.0, -10.8), pt(13.0, -7.0)] {
        canvas.inked(&Shape::circle(tip, 2.0), IVORY, 0.8);
    }
    canvas.inked(&Shape::svg("M 0 -1.4 L 2.3 2 L 0 5.2 L -2.3 2 Z"), BLOOD.lighten(0.1), 0.6);
}

pub fn tile_back(canvas: &mut Canvas) {
    const CLOTH: Rgb = Rgb::hex(0x2c5548);
    let shades = [CLOTH.lighten(0.08), CLOTH.darken(0.3)];
    let tile = Shape::rect(ORIGIN, SIDE, SIDE);
    canvas.fill(&tile, gradient(pt(-50.0, -50.0), pt(50.0, 50.0), &shades));
    canvas.stroke(&Shape::rounded(ORIGIN, 88.0, 88.0, 4.0), GOLD, 1.4);
    canvas.stroke(&Shape::rounded(ORIGIN, 82.0, 82.0, 2.0), Wash(GOLD, 0.5), 0.6);
    canvas.stroke(&Shape::circle(ORIGIN, 23.0), GOLD, 1.0);
    for (degrees, size) in (0..8).rev().map(|point| (point * 45, [34.0, 20.0][point % 2])) {
        canvas.turned(degrees as f32, |canvas| {
            canvas.at(ORIGIN, size, |canvas| {
                canvas.fill(&Shape::svg("M 0 0 L -0.16 -0.4 L 0 -1 Z"), GOLD.lighten(0.3));
                canvas.fill(&Shape::svg("M 0 0 L 0 -1 L 0.16 -0.4 Z"), GOLD.darken(0.3));
            });
        });
    }
    canvas.inked(&Shape::circle(ORIGIN, 4.0), GOLD, 0.6);
}

pub fn app_icon(canvas: &mut Canvas) {
    let plate = Shape::rounded(ORIGIN, 94.0, 94.0, 22.0);
    let greens = [Rgb::hex(0xb4c662), Rgb::hex(0x4c8238)];
    canvas.fill(&plate, gradient(pt(-40.0, -47.0), pt(40.0, 47.0), &greens));
    canvas.stroke(&plate, SOOT, 3.0);
    let disc = Shape::circle(ORIGIN, 39.0);
    canvas.inked(&disc, gradient(pt(-30.0, -30.0), pt(30.0, 30.0), &[GILT, GOLD.darken(0.1)]), 3.0);
    canvas.at(ORIGIN, 3.7, motifs::beaked_mask);
}
