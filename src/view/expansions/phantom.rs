//! The Phantom, as he is shown.

use crate::view::{
    art::brushes::{Shape, pt},
    room::prelude::*,
};

const GHOST: &str = "M 0 -17.4 C 6 -17.4 7.6 -12 7.6 -7 Q 11 -6 14.4 -8 Q 15 -1 8.6 1.6 \
    Q 9 10 11.4 16.6 Q 8 16.6 5.8 13 Q 3.6 16.6 0 16.6 Q -3.6 16.6 -5.8 13 Q -8 16.6 -11.4 16.6 \
    Q -9 10 -8.6 1.6 Q -15 -1 -14.4 -8 Q -11 -6 -7.6 -7 C -7.6 -12 -6 -17.4 0 -17.4 Z";

const PHANTOM: Carving = Carving {
    outline: || vec![Shape::svg(GHOST)],
    lying: Some(|| vec![Shape::svg(GHOST)]),
    lines: || Shape::svg("M -2.6 -11.6 L -2.6 -9.2 M 2.6 -11.6 L 2.6 -9.2"),
    line_width: 2.2,
    chest: pt(0.0, 3.6),
    opacity: 0.82,
    icon_lines: Some(2.6),
    ..Carving::MEEPLE
};

pub struct Phantom;

impl Room for Phantom {
    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        (kind == FigureKind::Phantom).then_some(PHANTOM)
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section("phantom", vec![Plate::figure(FigureKind::Phantom, PlayerColour::Green)])]
    }
}
