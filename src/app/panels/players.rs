//! A player's card: name, score, figures and goods.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Ui, vec2};

use crate::{
    app::{
        table::Table,
        ui::{
            card, picture,
            text::{self, cut_left, cut_right, cut_top, square_in},
            theme, tinted_picture,
        },
    },
    art::{Piece, arrange_hand},
    rules::{FigureKind, Good, Points, Rule, Seat},
    text::{Texts, t},
};

pub const TALLEST: f32 = 112.0;

/// With more slots than this, the meeples share one.
const MOST_SLOTS: usize = 12;

/// Returns where the score stands, for points to fly to.
pub fn show(
    ui: &Ui,
    rect: Rect,
    texts: &Texts,
    table: &Table,
    seat: Seat,
    projected: Option<Points>,
) -> Pos2 {
    let (game, player) = (table.game(), table.player(seat));
    let is_roomy = rect.height() > 60.0;
    let is_active = table.acting_seat() == seat && !game.is_ending();
    let (fill, border) =
        if is_active { (theme::LIT, theme::GOLD) } else { (theme::CARD, theme::FRAME) };
    card(ui.painter(), rect, fill, border, false);
    let mut lower = rect.shrink2(vec2(10.0, if is_roomy { 6.0 } else { 3.0 }));
    let height = rect.height() - if is_roomy { 36.0 } else { 25.0 };
    let mut upper = cut_top(&mut lower, height);

    let emblem = (height - 2.0).min(40.0);
    picture(
        ui.painter(),
        Piece::Emblem(player.colour),
        square_in(cut_left(&mut upper, emblem), emblem),
    );
    cut_left(&mut upper, 6.0);
    let points = table.shown_score(seat).to_string();
    let score = text::line(
        ui,
        upper,
        Align2::RIGHT_CENTER,
        &points,
        theme::bold(height.min(64.0)),
        theme::TEXT,
    );
    cut_right(&mut upper, score.width() + 6.0);

    let mut slots = arrange_hand(game, seat, player.colour, |kind| table.shown_figures(seat, kind));
    let has_goods = game.rules().has(Rule::TradersBuilders);
    let note = |rect: &mut Rect, words: &str| {
        let taken = text::line(
            ui,
            *rect,
            Align2::RIGHT_CENTER,
            words,
            theme::body(theme::SMALL),
            theme::DIM,
        );
        cut_right(rect, taken.width() + 4.0);
    };
    match projected {
        Some(points) if slots.len() <= 10 && !has_goods => {
            note(&mut lower, &t!(texts, "projected", points = points))
        }
        Some(points) => note(&mut upper, &format!("({points})")),
        None => {}
    }
    let name = text::line(
        ui,
        upper,
        Align2::LEFT_CENTER,
        &texts.player(player),
        theme::heading(if is_roomy { 20.0 } else { 18.0 }),
        theme::TEXT,
    );
    cut_left(&mut upper, name.width() + 7.0);
    if !table.is_person(seat) {
        let level = ui.painter().layout_no_wrap(
            texts.controller(player.controller),
            theme::body(theme::SMALL),
            theme::DIM,
        );
        if level.size().x <= upper.width() {
            ui.painter().galley(
                Align2::LEFT_CENTER.align_size_within_rect(level.size(), upper).min,
                level,
                theme::DIM,
            );
        }
    }

    for &good in Good::ALL.iter().rev().filter(|_| has_goods) {
        let count = game.goods(seat, good);
        let tint = Color32::WHITE.gamma_multiply(if count > 0 { 1.0 } else { 0.35 });
        text::line(
            ui,
            cut_right(&mut lower, 10.0),
            Align2::LEFT_CENTER,
            &count.to_string(),
            theme::bold(theme::SMALL),
            theme::TEXT.gamma_multiply(f32::from(tint.a()) / 255.0),
        );
        tinted_picture(
            ui.painter(),
            Piece::Good(good),
            square_in(cut_right(&mut lower, 18.0), 18.0),
            tint,
        );
    }
    if slots.len() > MOST_SLOTS {
        let is_meeple =
            |slot: &Piece| matches!(slot, Piece::FigureIcon { kind: FigureKind::Meeple, .. });
        slots.retain(|slot| !is_meeple(slot));
        let (kind, in_hand) = (FigureKind::Meeple, table.shown_figures(seat, FigureKind::Meeple).0);
        let font = theme::bold(17.0);
        text::line(
            ui,
            cut_left(&mut lower, 10.0),
            Align2::LEFT_CENTER,
            &in_hand.to_string(),
            font,
            theme::TEXT,
        );
        slots.insert(0, Piece::FigureIcon { kind, colour: (in_hand > 0).then_some(player.colour) });
    }
    let step = (lower.width() / slots.len() as f32).min(lower.height());
    for piece in slots {
        picture(
            ui.painter(),
            piece,
            square_in(cut_left(&mut lower, step), (step + 3.0).min(22.0).round()),
        );
    }
    score.center()
}
