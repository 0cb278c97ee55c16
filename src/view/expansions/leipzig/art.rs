//! A round town of four markets. Each has its own paving and its trade's sign, and stays upright as the town turns.

use crate::view::art::brushes::*;

const MIDDLE: Point = pt(100.0, 100.0);
const RADIUS: f32 = 76.0;
const GATES: [Point; 4] = [pt(50.0, 43.0), pt(157.0, 50.0), pt(150.0, 157.0), pt(43.0, 150.0)];
const MARKETS: [Point; 4] = [pt(74.0, 74.0), pt(126.0, 74.0), pt(126.0, 126.0), pt(74.0, 126.0)];

/// A wheel, a coin, a book and a hide.
const TRADES: [(u32, &str); 4] = [
    (
        0xe0b070,
        "M 9 0 C 9 12 -9 12 -9 0 C -9 -12 9 -12 9 0 M -9 0 L 9 0 M -4.5 -7.8 L 4.5 7.8 M 4.5 -7.8 L -4.5 7.8",
    ),
    (
        0xf6dc62,
        "M 9 0 C 9 12 -9 12 -9 0 C -9 -12 9 -12 9 0 M -4.6 3.4 L -5 -3.4 L -2 -0.6 L 0 -4.4 L 2 -0.6 L 5 -3.4 L 4.6 3.4 Z",
    ),
    (0xa9c4e6, "M 0 -5 Q -5 -9 -11 -6 L -11 7 Q -5 4 0 8 Q 5 4 11 7 L 11 -6 Q 5 -9 0 -5 L 0 8"),
    (
        0xb9d69a,
        "M -3 -10 L 3 -10 Q 4 -5 10 -7 Q 5 0 10 8 Q 4 6 0 11 Q -4 6 -10 8 Q -5 0 -10 -7 Q -4 -5 -3 -10 Z",
    ),
];

pub static PANORAMA: Panorama = Panorama {
    depth: |at| RADIUS + 3.0 - at.distance(MIDDLE),
    gates: &GATES,
    quarters: &[],
    stands: (&MARKETS, SIDE),
    paint,
    side: 4.0,
};

/// Every tile throws the same dice in the same order, so that the windows meet.
fn paint(canvas: &mut Canvas, window: Window) {
    const ROOFS: &[u32] = &[0xd1552f, 0xe4783a, 0x8a4a36];
    let (dice, middle) = (&mut Dice::named("Leipzig"), window.place(MIDDLE));
    canvas.fill(&Shape::circle(middle, RADIUS), Rgb::hex(0xcfa66a));
    for (market, (paving, trade)) in MARKETS.into_iter().zip(TRADES) {
        canvas.at(window.place(market), 1.0, |canvas| {
            canvas.inked(&Shape::rounded(ORIGIN, 46.0, 46.0, 12.0), Rgb::hex(paving), 0.6);
            canvas.at(ORIGIN, 1.35, |canvas| canvas.stroke(&Shape::svg(trade), INK, 1.5));
        });
    }
    let posts: Vec<_> = spokes(16, 0.0).map(|spoke| middle + spoke * RADIUS).collect();
    let mut ring_wall = |canvas: &mut Canvas, is_in_front: bool| {
        for (&from, &to) in posts.iter().zip(posts.iter().cycle().skip(1)) {
            if (from.y + to.y > 2.0 * middle.y) == is_in_front {
                stronghold::wall(canvas, from, to, 1.1, dice);
            }
        }
    };
    ring_wall(canvas, false);
    let (lots, dice) = (spokes(24, 0.13).enumerate(), &mut Dice::named("houses of Leipzig"));
    // The markets' corners take the diagonals.
    let lots = lots.filter(|(index, _)| !matches!(index % 6, 2 | 3));
    let houses = lots.map(|(_, spoke)| {
        House::random(middle + spoke * 63.0 + pt(0.0, 3.0), 0.85, ROOFS, dice).sprite()
    });
    sprite::paint_all(canvas, houses.collect(), stronghold::SHADOW);
    ring_wall(canvas, true);
    let gates = GATES
        .map(|at| walls::gate(ORIGIN, pt(0.0, 1.0)).placed(window.place(at).moved(0.0, 4.0), 1.1));
    let towers =
        spokes(4, 0.0).map(|spoke| tower(middle + spoke * RADIUS + pt(0.0, 4.0), 1.1, None));
    sprite::paint_all(canvas, gates.into_iter().chain(towers).collect(), stronghold::SHADOW);
}
