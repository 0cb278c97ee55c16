//! The rules, to be read in the game, with pictures from the painter.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::{Menu, Menus, menu, tabs};
use crate::{
    app::{
        board::Picture,
        input::Action,
        ui::{
            Kit, Stop, hold_height, picture, pressed,
            text::{self, cut_left, square_in},
            theme,
        },
    },
    rules::{FigureKind::*, Good, Rotation, TestCard, TileKind},
    view::{
        art::{Motif, PlayerColour::*},
        text::{Texts, t},
    },
};

/// A picture beside a section.
#[derive(Clone, Copy)]
enum Plate {
    /// A tile by its id, after so many quarter turns.
    Tile(&'static str, usize),
    Motif(Motif),
    Card(TestCard),
}

const fn figure(kind: crate::rules::FigureKind, colour: crate::view::art::PlayerColour) -> Plate {
    Plate::Motif(Motif::Figure { kind, colour, lying: false })
}

const FARMER: Plate = Plate::Motif(Motif::Figure { kind: Meeple, colour: Yellow, lying: true });

/// Each section has the messages `book-NAME-title` and `book-NAME`, and each chapter `chapter-NAME`.
const CHAPTERS: [(&str, &[(&str, &[Plate])]); 8] = {
    use Plate::{Card, Motif as P, Tile};
    [
        (
            "base",
            &[
                ("turn", &[Tile("base-D", 0), Tile("base-U", 0)]),
                ("followers", &[figure(Meeple, Red), figure(Meeple, Blue)]),
                ("roads", &[Tile("base-A", 3), Tile("base-W", 0)]),
                ("cities", &[Tile("base-E", 1), Tile("base-M", 0)]),
                ("monasteries", &[Tile("base-B", 0)]),
                ("end", &[P(Motif::Crown)]),
            ],
        ),
        (
            "farmers",
            &[
                ("farmers", &[FARMER, Tile("base-H", 0)]),
                ("field-scoring", &[Tile("base-E", 1), Tile("base-E", 3)]),
            ],
        ),
        (
            "covid",
            &[
                ("infection", &[Tile("covid-1", 0), P(Motif::InfectionToken)]),
                ("spread", &[Tile("base-L", 0), P(Motif::InfectionToken)]),
                (
                    "tests",
                    &[Card(TestCard::Negative), Card(TestCard::Positive), Card(TestCard::Death)],
                ),
            ],
        ),
        (
            "courier",
            &[
                ("courier", &[Tile("courier-1", 0), P(Motif::Courier)]),
                ("letters", &[P(Motif::Letter), figure(Meeple, Green)]),
            ],
        ),
        (
            "plague",
            &[
                (
                    "outbreaks",
                    &[Tile("plague-6", 0), P(Motif::Outbreak { number: 1, active: true })],
                ),
                ("fleas", &[P(Motif::Flea { active: true }), P(Motif::Flea { active: false })]),
                ("flight", &[figure(Meeple, Pink), Tile("base-U", 0)]),
                (
                    "eradication",
                    &[
                        P(Motif::Outbreak { number: 1, active: false }),
                        P(Motif::Outbreak { number: 2, active: true }),
                    ],
                ),
            ],
        ),
        (
            "dragon",
            &[
                ("dragon", &[Tile("dragon-05", 0), P(Motif::Dragon)]),
                ("fairy", &[figure(Meeple, Blue), P(Motif::Fairy)]),
                ("princess", &[Tile("dragon-01", 0), P(Motif::Princess)]),
                ("portal", &[Tile("dragon-02", 0), P(Motif::Portal)]),
            ],
        ),
        (
            "abbey",
            &[
                ("abbey", &[Tile("abbey", 0)]),
                ("mayor", &[figure(Mayor, Red), Tile("base-C", 0)]),
                ("wagon", &[figure(Wagon, Green), Tile("base-W", 0)]),
                ("barn", &[P(Motif::Barn(Yellow)), FARMER]),
            ],
        ),
        (
            "more",
            &[
                ("abbot", &[figure(Abbot, Red), Tile("base-E-garden", 0)]),
                ("river", &[Tile("river-source", 0), Tile("river-lake", 0)]),
                ("inns", &[figure(Large, Blue), Tile("inns-06", 0)]),
                (
                    "goods",
                    &[
                        P(Motif::Good(Good::Wine)),
                        P(Motif::Good(Good::Grain)),
                        P(Motif::Good(Good::Cloth)),
                    ],
                ),
                ("builder", &[figure(Builder, Yellow), figure(Pig, Yellow)]),
                ("phantom", &[figure(Phantom, Green)]),
            ],
        ),
    ]
};

pub fn show(mut kit: Kit, menus: Res<Menus>) -> Result {
    let Some(&Menu::Rules(chapter)) = menus.top() else { return Ok(()) };
    menu(&mut kit, "rules", 960.0, |ui, texts, wishes| {
        hold_height(ui, f32::INFINITY);
        let names = CHAPTERS.iter().map(|(name, _)| format!("chapter-{name}"));
        if let Some(tab) = tabs(ui, texts, names.enumerate(), chapter) {
            wishes.replace(Menu::Rules(tab));
        }
        if pressed(ui.ctx(), Action::Rules).is_some() {
            wishes.close();
        }
        for &(name, plates) in CHAPTERS[chapter].1 {
            section(ui, texts, name, plates);
        }
    })
}

fn section(ui: &mut Ui, texts: &Texts, name: &str, plates: &[Plate]) {
    const PICTURES: f32 = 200.0;
    const SIDE: f32 = 92.0;
    let width = ui.available_width() - PICTURES - 20.0;
    let title = ui.painter().layout(
        t!(texts, format!("book-{name}-title")),
        theme::heading(21.0),
        theme::GOLD,
        width,
    );
    let body = ui.painter().layout(
        t!(texts, format!("book-{name}")),
        theme::body(theme::BODY),
        theme::TEXT,
        width,
    );
    let rect = text::strip(ui, (title.size().y + body.size().y).max(SIDE) + 16.0);
    Stop::new(format!("book/{name}"), rect).passive().touch(ui);
    let mut rest = rect.shrink(8.0);
    let step = SIDE.min((PICTURES - 16.0) / plates.len() as f32);
    let mut row = Rect::from_min_size(
        rest.min + vec2((PICTURES - 16.0 - step * plates.len() as f32) / 2.0, 0.0),
        vec2(PICTURES, SIDE),
    );
    for &plate in plates {
        let slot = cut_left(&mut row, step);
        match plate {
            Plate::Tile(id, quarters) => {
                let tile = TileKind::from_id(id).expect("a test opens every chapter");
                picture(ui.painter(), Picture::Tile(tile, Rotation::ALL[quarters]), slot);
            }
            Plate::Motif(piece) => picture(
                ui.painter(),
                piece,
                square_in(slot, (piece.side() * 200.0).min(110.0).round()),
            ),
            Plate::Card(card) => picture(
                ui.painter(),
                Picture::Card(Some(card)),
                Rect::from_center_size(slot.center(), vec2(60.0, 84.0)),
            ),
        }
    }
    cut_left(&mut rest, PICTURES);
    ui.painter().galley(rest.min + vec2(0.0, title.size().y), body, theme::TEXT);
    ui.painter().galley(rest.min, title, theme::GOLD);
}
