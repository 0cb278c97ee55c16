//! Rivers, lakes and springs.

use crate::{
    rules::tiles::Sign,
    view::art::{
        canvas::{Canvas, Wash, coverage},
        dice::Dice,
        geometry::{Point, offset, pt, ramp},
        layout::{Layout, Route, TARN},
        palette::{IVORY, Rgb, WATER, WOOD},
        shape::Shape,
        symbols::Siting,
    },
};

const REEDS: Rgb = Rgb::hex(0x4f8440);
const BANK: Rgb = Rgb::hex(0xdfd09a);
const WATERLINE: Rgb = Rgb::hex(0x2c4f55);
const SHALLOWS: Rgb = Rgb::hex(0x86cbd0);
const DEEPS: Rgb = Rgb::hex(0x4096be);
const FOAM: Rgb = Rgb::hex(0xe8fbf6);

pub fn paint(canvas: &mut Canvas, layout: &Layout, dice: &mut Dice) {
    for river in &layout.routes.rivers {
        paint_bed(canvas, river);
        // Where arms run together, each has fewer ripples.
        let sides = if river.arms.is_empty() { &[-3.6, 0.4, 3.8][..] } else { &[0.4] };
        let lines = [&river.line].into_iter().chain(&river.arms);
        for (line, &side) in lines.flat_map(|line| sides.iter().map(move |side| (line, side))) {
            let dashes = [0.0, dice.between(2.0, 9.0), dice.between(4.0, 7.0), 8.0, 2.0, 3.0];
            canvas.dashed(&Shape::line(offset(line, side)), Wash(FOAM, 0.7), 0.5, &dashes);
        }
        if layout.face.parts[river.part].has(Sign::Lake) {
            let is_small = layout.sited(Siting::Mountain).next().is_some();
            canvas.at(river.end(), if is_small { TARN } else { 1.0 }, paint_lake);
        }
        if layout.face.parts[river.part].has(Sign::Spring) {
            for radius in [3.0, 5.6, 8.2] {
                let ring = Shape::ellipse(river.end(), radius, 0.7 * radius);
                canvas.dashed(&ring, Wash(FOAM, 0.85), 0.55, &[1.2 * radius, 1.6]);
            }
        }
    }
}

fn paint_bed(canvas: &mut Canvas, river: &Route) {
    const VERGE: f32 = 4.2;
    const BANK_WIDTH: f32 = 1.7;
    let pixel = canvas.pixel();
    canvas.shade_in(&river.depth, -VERGE, |_, depth| {
        let water = (SHALLOWS.mix(WATER, ramp(1.0, 2.2, depth))).mix(DEEPS, ramp(3.0, 7.5, depth));
        if depth > 0.3 + pixel {
            return Wash(water, 1.0);
        }
        Wash(REEDS, 0.45 * ramp(-VERGE, -VERGE + 1.5, depth))
            .under(Wash(BANK, coverage(depth + BANK_WIDTH, pixel)))
            .under(Wash(WATERLINE, coverage(depth + 0.3, pixel)))
            .under(Wash(water, coverage(depth - 0.3, pixel)))
    });
    let under_bank =
        river.depth.map_at(|at, depth| depth.min(0.6 - river.depth.at(at.moved(-1.0, -1.4))));
    canvas.shade_in(&under_bank, 0.0, |_, depth| Wash(WATERLINE, 0.25 * ramp(0.0, 0.5, depth)));
}

fn paint_lake(canvas: &mut Canvas) {
    let wavelet = Shape::svg("M -3 0 Q -1.5 1.5 0 0 Q 1.5 1.5 3 0");
    for (x, y) in [(-14.0, 6.0), (12.0, 9.0), (13.0, -8.0), (-3.0, 13.0), (-11.0, -10.0)] {
        canvas.stroke(&wavelet.moved(x, y), Wash(FOAM, 0.8), 0.5);
    }
    canvas.at(pt(0.0, 3.0), 1.0, |canvas| {
        canvas.turned(-8.0, |canvas| {
            canvas.fill(&Shape::ellipse(pt(1.0, 2.8), 7.0, 1.6), Wash(WATERLINE, 0.3));
            canvas.inked(
                &Shape::svg("M -6 0 L 6.5 -0.6 Q 4 3 0 3 Q -4 3 -6 0 Z"),
                WOOD.lighten(0.1),
                0.5,
            );
            canvas.inked(&Shape::svg("M 0 -1 L 0 -11 Q 5.5 -6 5 -1.6 Z"), IVORY, 0.5);
            canvas.inked(&Shape::svg("M -1 -1 L -1 -8 L -5 -1.2 Z"), Rgb::hex(0xe4783a), 0.4);
        });
    });
}

/// The crag that a spring rises under: on the far side from its outflow, as a foot and a radius.
pub fn crag(river: &Route) -> impl Iterator<Item = (Point, f32)> {
    let (pool, back) = (river.end(), (river.end() - river.line[0]).unit());
    let rocks = [(13.0, -1.0, 8.5), (10.0, 10.0, 6.5), (9.0, -11.0, 6.0), (2.0, 14.5, 3.6)];
    rocks.into_iter().map(move |(behind, beside, radius)| {
        (pool + back * behind + back.right() * beside + pt(0.0, 0.3 * radius), radius)
    })
}
