//! Inns, cathedrals and the large follower.

use crate::view::art::brushes::*;

#[rustfmt::skip]
const FLEXING: Half = &[
    (2.4, -8.0), (3.6, -6.4), (9.2, -6.0), (9.0, -12.6), (15.0, -12.6), (15.4, 0.0), (7.6, 1.6),
    (11.0, 16.4), (3.0, 16.4), (1.0, 10.0),
];

const INN_BLUE: Rgb = Rgb::hex(0x3f68b5);

pub fn inn() -> Vec<Sprite> {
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

pub const LARGE: Carving = Carving {
    outline: || vec![mirrored(FLEXING), head(-11.6, 5.6)],
    lying: Some(|| vec![mirrored(FLEXING), head(-11.6, 5.6)]),
    lines: || Shape::svg("M -3.4 -7.2 Q 0 -5 3.4 -7.2 M -8 7.6 L 8 7.6"),
    scale: 1.2,
    icon_fit: (0.4, 1.08),
    ..Carving::MEEPLE
};
