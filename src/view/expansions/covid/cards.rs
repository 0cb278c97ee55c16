//! The test cards. They carry no words: the window writes the title on the ribbon.

use super::art::{VIOLET, virus};
use crate::{rules::TestCard, view::art::brushes::*};

const WIDTH: f32 = 60.0;
const HEIGHT: f32 = 84.0;
const MARGIN: f32 = 3.6;
/// The ribbon's top and bottom, as shares of the height.
const RIBBON: (f32, f32) = (0.66, 0.84);
const NIGHT: Rgb = Rgb::hex(0x241c22);

/// Five wide to seven high.
pub fn sheet(height: u32) -> Canvas {
    Canvas::centred((height as f32 * WIDTH / HEIGHT).round() as u32, height, HEIGHT)
}

/// A card's face, or with `None` its back.
pub fn draw(canvas: &mut Canvas, card: Option<TestCard>) {
    let paper = [Rgb::hex(0xfcf3dc), Rgb::hex(0xecd9b0)];
    let stock = Shape::rounded(ORIGIN, WIDTH - 0.8, HEIGHT - 0.8, 6.0);
    canvas.fill(&stock, gradient(pt(0.0, -HEIGHT / 2.0), pt(0.0, HEIGHT / 2.0), &paper));
    canvas.stroke(&stock, SOOT, 0.7);
    let panel = Shape::rounded(ORIGIN, WIDTH - 2.0 * MARGIN, HEIGHT - 2.0 * MARGIN, 3.4);
    match card {
        None => back(canvas, &panel),
        Some(TestCard::Negative) => face(canvas, &panel, HEALTHY, laurel),
        Some(TestCard::Positive) => face(canvas, &panel, VIOLET, positive),
        Some(TestCard::Death) => {
            canvas.fill(&panel, NIGHT);
            face(canvas, &panel, BLOOD, skull);
        }
    }
}

fn face(canvas: &mut Canvas, panel: &Shape, colour: Rgb, picture: fn(&mut Canvas)) {
    canvas.stroke(panel, colour, 1.0);
    canvas.at(pt(0.0, -12.4), 1.0, |canvas| {
        canvas.fill(&Shape::circle(ORIGIN, 21.5), Wash(colour, 0.15));
        picture(canvas);
    });
    let [top, bottom] = [RIBBON.0, RIBBON.1].map(|share| (share - 0.5) * HEIGHT);
    let ribbon = |y, height| Shape::rect(pt(0.0, y), WIDTH - 2.0 * MARGIN, height);
    canvas.fill(&ribbon((top + bottom) / 2.0, bottom - top), colour.darken(0.15));
    for y in [top, bottom] {
        canvas.fill(&ribbon(y, 0.7), GOLD);
    }
    let flourish = "M -15 0 L -4 0 M 4 0 L 15 0 M 0 -1.6 L 1.8 0 L 0 1.6 L -1.8 0 Z";
    canvas.stroke(&Shape::svg(flourish).moved(0.0, bottom + 5.0), colour, 0.7);
}

fn laurel(canvas: &mut Canvas) {
    let leaf = Shape::svg("M 0 0 Q 3.4 -2.6 7.4 0 Q 3.4 2.6 0 0 Z");
    for mirror in [-1.0, 1.0] {
        canvas.within(Transform::from_scale(mirror, 1.0), |canvas| {
            for degrees in (0..6).map(|step| 84.0 - 24.0 * step as f32) {
                let stem = Point::heading(degrees.to_radians()) * 15.6;
                for splay in [-58.0, -112.0] {
                    let pose = Transform::from_rotate(degrees + splay).pre_scale(0.85, 0.85);
                    canvas.fill(&leaf.transformed(pose.post_translate(stem.x, stem.y)), HEALTHY);
                }
            }
        });
    }
    canvas.fill(&Shape::circle(ORIGIN, 10.4), HEALTHY);
    canvas.stroke(&Shape::svg("M -5.2 0 L 5.2 0"), TEXT, 3.2);
}

fn positive(canvas: &mut Canvas) {
    virus(canvas, 11.0, VIOLET, None);
    canvas.stroke(&Shape::svg("M -5.4 0 L 5.4 0 M 0 -5.4 L 0 5.4"), TEXT, 3.2);
}

fn skull(canvas: &mut Canvas) {
    let bone = "M 0 -17 C 17 -17 18 2 11 7 Q 8 8 8 11 Q 8 16 5 16 L -5 16 Q -8 16 -8 11 \
        Q -8 8 -11 7 C -18 2 -17 -17 0 -17 Z";
    let shades = [TEXT, TEXT.darken(0.18)];
    canvas.fill(&Shape::svg(bone), gradient(pt(-8.0, -12.0), pt(12.0, 16.0), &shades));
    for x in [-6.0, 6.0] {
        canvas.fill(&Shape::ellipse(pt(x, -1.6), 4.1, 4.4), NIGHT);
    }
    canvas.fill(&Shape::svg("M 0 3 L 2.3 7.8 L -2.3 7.8 Z"), NIGHT);
    canvas.stroke(&Shape::svg("M -4 11.6 L -4 16 M 0 11.6 L 0 16 M 4 11.6 L 4 16"), NIGHT, 1.0);
}

fn back(canvas: &mut Canvas, panel: &Shape) {
    const PLUM: Rgb = Rgb::hex(0x472458);
    const DEEP_PLUM: Rgb = Rgb::hex(0x2e163a);
    canvas.fill(panel, PLUM);
    let border = Shape::rounded(ORIGIN, WIDTH - 12.0, HEIGHT - 12.0, 2.0);
    canvas.clipped(&border, |canvas| {
        for x in (-9..=9).map(|line| 8.0 * line as f32) {
            for slope in [-HEIGHT, HEIGHT] {
                let line = Shape::line([pt(x - slope, -HEIGHT), pt(x + slope, HEIGHT)]);
                canvas.stroke(&line, Wash(GOLD, 0.3), 0.45);
            }
        }
    });
    canvas.stroke(&border, GOLD, 0.7);
    canvas.fill(&Shape::circle(ORIGIN, 16.4), GOLD);
    canvas.fill(&Shape::circle(ORIGIN, 15.4), DEEP_PLUM);
    virus(canvas, 7.2, GOLD, Some(DEEP_PLUM));
}
