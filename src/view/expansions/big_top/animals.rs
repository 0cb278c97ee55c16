//! The animals' tokens. Each animal is drawn about the origin, within a radius of 13.

use super::fairground::{NAVY, SCARLET};
use crate::view::art::brushes::*;

const PINK: Rgb = Rgb::hex(0xf2a7a4);

pub fn token(canvas: &mut Canvas, points: u8) {
    let animal = match points {
        ..=1 => mouse,
        2 | 3 => seal,
        4 => monkey,
        5 => bear,
        6 => tiger,
        _ => elephant,
    };
    canvas.at(pt(-1.4, -2.0), 1.0, |canvas| {
        disc(canvas, 17.0, Rgb::hex(0xfbe9b9), SCARLET);
        canvas.at(pt(-1.0, -1.4), 1.0, animal);
    });
    canvas.at(pt(10.4, 10.0), 1.0, |canvas| {
        disc(canvas, 8.8, NAVY.darken(0.2), IVORY);
        canvas.at(ORIGIN, 0.8, |canvas| canvas.stroke(&numerals::of(points), IVORY, 2.6));
    });
}

fn blob(canvas: &mut Canvas, (x, y): (f32, f32), (half_width, half_height): (f32, f32), fur: Rgb) {
    canvas.inked(&Shape::ellipse(pt(x, y), half_width, half_height), fur, 0.6);
}

fn on_both_sides(canvas: &mut Canvas, draw: impl Fn(&mut Canvas)) {
    draw(canvas);
    canvas.within(Transform::from_scale(-1.0, 1.0), draw);
}

fn ears(canvas: &mut Canvas, at: (f32, f32), radius: f32, fur: Rgb, lining: Rgb) {
    on_both_sides(canvas, |canvas| {
        blob(canvas, at, (radius, radius), fur);
        canvas.fill(&Shape::circle(pt(at.0, at.1), 0.58 * radius), lining);
    });
}

fn eyes(canvas: &mut Canvas, x: f32, y: f32) {
    on_both_sides(canvas, |canvas| canvas.fill(&Shape::circle(pt(x, y), 1.05), SOOT));
}

fn snout(canvas: &mut Canvas, y: f32, fur: Rgb) {
    canvas.fill(&Shape::ellipse(pt(0.0, y + 1.4), 4.4, 3.6), fur);
    canvas.fill(&Shape::ellipse(pt(0.0, y), 1.9, 1.3), SOOT);
    canvas.stroke(&Shape::svg("M -2.4 2.8 Q 0 3.8 0 1 Q 0 3.8 2.4 2.8").moved(0.0, y), SOOT, 0.55);
}

fn mouse(canvas: &mut Canvas) {
    const FUR: Rgb = Rgb::hex(0xb8b0a8);
    ears(canvas, (6.4, -4.6), 4.8, FUR, PINK);
    canvas.inked(&Shape::svg("M 0 -5 C 9 -5 7 4 0 10 C -7 4 -9 -5 0 -5 Z"), FUR, 0.6);
    eyes(canvas, 2.5, 1.4);
    on_both_sides(canvas, |canvas| {
        canvas.stroke(&Shape::svg("M 2 7 L 9 5 M 2 8 L 8.4 9"), INK, 0.45)
    });
    blob(canvas, (0.0, 9.0), (1.5, 1.3), PINK);
}

fn seal(canvas: &mut Canvas) {
    const FUR: Rgb = Rgb::hex(0x5d7088);
    let body = "M -4 -4.6 Q 3 -4 2.6 2 Q 4 6 8 5 L 10 1.6 L 11.6 7 Q 7 12 -2 11.4 L -9 12 L -6 8 \
        Q -8 3 -5 -0.6 Q -6 -3 -4 -4.6 Z";
    canvas.inked(&Shape::svg(body), FUR, 0.6);
    canvas.fill(&Shape::circle(pt(-1.4, -1.4), 0.9), IVORY);
    canvas.stroke(&Shape::svg("M -1 5 Q 0 8 -2 10.6"), INK, 0.5);
    blob(canvas, (-3.6, -8.4), (3.8, 3.8), SCARLET);
    canvas.stroke(&Shape::svg("M -6.6 -9.4 Q -3.6 -6.6 -0.6 -9.4"), IVORY, 1.3);
}

fn monkey(canvas: &mut Canvas) {
    const FUR: Rgb = Rgb::hex(0x8a5630);
    ears(canvas, (9.0, 1.0), 3.4, FUR, SKIN);
    blob(canvas, (0.0, 1.0), (8.4, 8.6), FUR);
    on_both_sides(canvas, |canvas| canvas.fill(&Shape::circle(pt(2.8, -0.6), 3.6), SKIN));
    canvas.fill(&Shape::ellipse(pt(0.0, 4.6), 5.4, 4.0), SKIN);
    eyes(canvas, 2.7, -0.6);
    canvas.stroke(
        &Shape::svg("M -3 5 Q 0 8 3 5 M -1 2.8 L -0.4 3.2 M 1 2.8 L 0.4 3.2"),
        SOOT,
        0.65,
    );
    canvas.inked(&Shape::svg("M -3.8 -6.6 L -2.8 -12 L 2.8 -12 L 3.8 -6.6 Z"), SCARLET, 0.6);
}

fn bear(canvas: &mut Canvas) {
    const FUR: Rgb = Rgb::hex(0x6e4428);
    ears(canvas, (7.0, -6.6), 3.5, FUR, FUR.lighten(0.4));
    blob(canvas, (0.0, 1.0), (9.8, 9.0), FUR);
    eyes(canvas, 3.8, -1.4);
    snout(canvas, 2.8, FUR.lighten(0.6));
}

fn tiger(canvas: &mut Canvas) {
    const FUR: Rgb = Rgb::hex(0xf08c28);
    ears(canvas, (7.0, -6.6), 3.2, FUR, IVORY);
    blob(canvas, (0.0, 1.0), (10.2, 9.0), FUR);
    let stripes = "M 0 -7.8 L 3.6 -6.6 L 0 -6 Z M 0 -5 L 2.8 -4 L 0 -3.2 Z M 9.8 -2 L 10 0.4 L 6 0.2 Z \
        M 10 2.4 L 9 4.8 L 5.4 3 Z";
    on_both_sides(canvas, |canvas| {
        canvas.fill(&Shape::svg(stripes), SOOT);
        canvas.fill(&Shape::ellipse(pt(3.8, -1.4), 2.1, 1.6), IVORY);
    });
    eyes(canvas, 3.7, -1.3);
    snout(canvas, 3.4, IVORY);
}

fn elephant(canvas: &mut Canvas) {
    const HIDE: Rgb = Rgb::hex(0x9aa3b2);
    on_both_sides(canvas, |canvas| {
        blob(canvas, (7.6, -1.4), (5.2, 7.0), HIDE.darken(0.12));
        canvas.fill(&Shape::ellipse(pt(8.0, -1.4), 3.0, 4.6), PINK.mix(HIDE, 0.4));
        canvas.inked(&Shape::svg("M 2.4 3 L 4.6 2.4 Q 5 6.6 7 8.4 Q 3 8 2.4 3 Z"), IVORY, 0.45);
    });
    let head = "M 0 -9 C 8 -9 7 2 2.4 4 Q 3 13 -3 13 Q -6 13 -6.6 10 L -4 9.4 Q -2 11 -2.4 4 \
        C -7 2 -8 -9 0 -9 Z";
    canvas.inked(&Shape::svg(head), HIDE, 0.6);
    canvas.inked(&Shape::svg("M -4 -8 Q 0 -10 4 -8 L 0 -3.6 Z"), SCARLET, 0.45);
    eyes(canvas, 3.0, -1.6);
}
