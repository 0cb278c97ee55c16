//! A player's card: name, score, figures and goods.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, vec2};

use super::note::Note;
use crate::{
    app::{
        settings::{Aid, Settings},
        table::Table,
        ui::{
            card, picture,
            text::{self, cut_left, cut_right, cut_top, square_in},
            theme,
        },
    },
    rules::{FigureKind, Game, Good, Points, Seat, Target},
    view::{
        art::{Motif, arrange_hand},
        text::{Texts, t},
    },
};

pub const TALLEST: f32 = 112.0;

/// A picture narrower than this cannot be told from the next.
const LEAST_SLOT: f32 = 19.0;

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
        Motif::Emblem(player.colour),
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

    let hand = arrange_hand(game, seat, player.colour, |kind| table.shown_figures(seat, kind));
    if let Some(points) = projected {
        let words = t!(texts, "projected", points = points);
        let is_below = hand.len() <= 8 && goods(game, seat).next().is_none();
        let row = if is_below { &mut lower } else { &mut upper };
        let taken = text::line(
            ui,
            *row,
            Align2::RIGHT_CENTER,
            &words,
            theme::body(theme::SMALL),
            theme::DIM,
        );
        cut_right(row, taken.width() + 4.0);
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

    for (good, count) in goods(game, seat).rev() {
        counted(ui, cut_right(&mut lower, 30.0), Motif::Good(good), count);
    }
    show_hand(ui, lower, hand);
    score.center()
}

fn goods(game: &Game, seat: Seat) -> impl DoubleEndedIterator<Item = (Good, u8)> {
    Good::ALL.iter().map(move |&good| (good, game.goods(seat, good))).filter(|it| it.1 > 0)
}

fn counted(ui: &Ui, mut rect: Rect, piece: Motif, count: u8) {
    picture(ui.painter(), piece, square_in(cut_left(&mut rect, 20.0), 20.0));
    text::line(
        ui,
        rect.expand2(vec2(0.0, 2.0)).with_max_x(rect.right() + 8.0),
        Align2::LEFT_CENTER,
        &count.to_string(),
        theme::bold(16.0),
        theme::TEXT,
    );
}

/// As room runs out, the meeples share one picture, and then the figures that are away are left out.
fn show_hand(ui: &Ui, mut rect: Rect, mut hand: Vec<Motif>) {
    let is_crowded = |hand: &[Motif], rect: Rect| hand.len() as f32 * LEAST_SLOT > rect.width();
    let is_away =
        |it: &Motif| matches!(it, Motif::FigureIcon { colour: None, .. } | Motif::BarnIcon(None));
    if is_crowded(&hand, rect) {
        let is_meeple =
            |it: &mut Motif| matches!(it, Motif::FigureIcon { kind: FigureKind::Meeple, .. });
        let meeples: Vec<_> = hand.extract_if(.., is_meeple).collect();
        let in_hand = meeples.iter().filter(|it| !is_away(it)).count() as u8;
        meeples.first().inspect(|&&first| counted(ui, cut_left(&mut rect, 34.0), first, in_hand));
    }
    if is_crowded(&hand, rect) {
        hand.retain(|it| !is_away(it));
    }
    let step = (rect.width() / hand.len() as f32).min(rect.height().max(LEAST_SLOT));
    for piece in hand {
        picture(
            ui.painter(),
            piece,
            square_in(cut_left(&mut rect, step), (step + 2.0).min(22.0).round()),
        );
    }
}

/// Where a player's pieces stand.
pub fn places(game: &Game, seat: Seat) -> impl Iterator<Item = Target> {
    let figures = game.figures().filter(move |it| it.owner == seat).map(|it| Target::Part(it.spot));
    figures.chain(
        game.barns().filter(move |it| it.owner == seat).map(|it| Target::Corner(it.spot.square)),
    )
}

/// All that a card shows, in words.
pub fn explain(texts: &Texts, table: &Table, settings: &Settings, seat: Seat) -> Note {
    let (game, player) = (table.game(), table.player(seat));
    let title = format!("{} · {}", texts.player(player), texts.controller(player.controller));
    let mut note = Note { title, ..Note::default() };
    note.add(t!(texts, "card-score", points = table.shown_score(seat)), theme::TEXT);
    if settings.has(Aid::Projected) && table.is_quiet() && !game.is_ending() {
        note.add(t!(texts, "card-projected", points = game.projected_scores()[seat]), theme::TEXT);
    }
    let kinds = |count: fn(u8, u8, u8) -> u8| {
        let name = |&kind: &FigureKind| {
            let (in_hand, dead) = table.shown_figures(seat, kind);
            (t!(texts, format!("figure-{kind}")), count(kind.supply(game.rules()), in_hand, dead))
        };
        FigureKind::ALL.iter().map(name).collect::<Vec<_>>()
    };
    let others = [("tool-barn", game.has_barn(seat)), ("piece-abbey", game.has_abbey(seat))];
    let mut in_hand = kinds(|_, in_hand, _| in_hand);
    in_hand.extend(others.map(|(id, is_held)| (t!(texts, id), is_held.into())));
    let goods =
        goods(game, seat).map(|(good, count)| (t!(texts, format!("good-{}", good.name())), count));
    let lists = [
        ("card-in-hand", in_hand),
        ("card-on-board", kinds(|all, in_hand, dead| all - in_hand - dead)),
        ("card-dead", kinds(|_, _, dead| dead)),
        ("card-goods", goods.collect()),
    ];
    for (id, list) in lists {
        let name = |(name, count): (String, u8)| {
            if count > 1 { format!("{name}\u{a0}×{count}") } else { name }
        };
        let names: Vec<_> = list.into_iter().filter(|it| it.1 > 0).map(name).collect();
        if !names.is_empty() {
            note.add(t!(texts, id, list = names.join(", ")), theme::DIM);
        }
    }
    note
}
