//! The Abbot, as he is shown.

use crate::view::{
    art::brushes::{Half, Shape, head, mirrored, pt},
    room::prelude::*,
};

#[rustfmt::skip]
const ROBED: Half = &[
    (2.4, -8.0), (3.4, -5.6), (7.6, -4.2), (12.0, 5.6), (7.6, 7.6), (10.4, 16.4),
];

const MITRE: &str = "M -4.6 -12 Q -6.6 -16.6 0 -21 Q 6.6 -16.6 4.6 -12 Z";

const ABBOT: Carving = Carving {
    chest: pt(0.0, 3.6),
    icon_fit: (2.2, 0.98),
    ..Carving::upright(
        || vec![mirrored(ROBED), head(-9.4, 4.6), Shape::svg(MITRE)],
        || Shape::svg("M -4 -12.2 L 4 -12.2 M 0 -18 L 0 -14 M -1.6 -16.4 L 1.6 -16.4"),
    )
};

pub struct Abbot;

impl Room for Abbot {
    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        (kind == FigureKind::Abbot).then_some(ABBOT)
    }

    /// Pointing at him with a figure in hand takes him back.
    fn tool(&self, choice: Move) -> Option<Tool> {
        matches!(choice, Move::Recall(_)).then_some(Tool::FIGURE)
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::FigurePlaced(Figure { kind: FigureKind::Abbot, .. }))
            .then_some("abbot")
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section(
            "abbot",
            vec![
                Plate::figure(FigureKind::Abbot, PlayerColour::Red),
                Plate::Tile("base-E-garden", 0),
            ],
        )]
    }
}
