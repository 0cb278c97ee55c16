//! A player's card: name, score and pieces, as far as they have arrived.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Pos2, Rect, Ui, vec2};

use super::{AddCard, Card, Sidebar, note::Note};
use crate::{
    app::{
        board::{Owner, Piece},
        common::{Aid, Aim, Settings},
        play::scoring::Score,
        seats::{Clocks, Gathering},
        table::Table,
        ui::{
            Kit, card, picture,
            text::{self, cut_left, cut_right, cut_top, square_in},
            theme,
        },
    },
    rules::{
        FigureKind, Game, MAX_PLAYERS, Points, Seat, Target,
        pieces::{self, PieceKind, Place},
    },
    view::{
        art::{Hand, Motif, Slot},
        text::{Texts, minutes_and_seconds, t},
    },
};

const CARD: Card = Card { count: Game::players, roomy: 72.0, compact: 49.0 };
const TALLEST: f32 = 112.0;

/// A picture narrower than this cannot be told from the next.
const LEAST_SLOT: f32 = 19.0;

pub fn plugin(app: &mut App) {
    app.add_card(CARD, show_all);
}

/// What the players have.
#[derive(SystemParam)]
pub struct Holdings<'w, 's> {
    table: Res<'w, Table>,
    gathering: Res<'w, Gathering>,
    clocks: Res<'w, Clocks>,
    scores: Query<'w, 's, (&'static Owner, &'static Score)>,
    pieces: Query<'w, 's, (&'static Owner, &'static Piece)>,
}

impl Holdings<'_, '_> {
    fn score(&self, seat: Seat) -> Points {
        self.scores.iter().find(|it| it.0.0 == seat).map_or(0, |it| it.1.0)
    }

    fn pieces(&self, seat: Seat) -> impl Iterator<Item = pieces::Piece> {
        self.pieces.iter().filter(move |it| it.0.0 == seat).map(|it| it.1.0)
    }

    fn hand(&self, seat: Seat) -> Hand {
        Hand::of(self.table.game().rules(), self.table.player(seat).colour, self.pieces(seat))
    }

    /// What stands after a name: how things are with that person, their bank of time, or who plays.
    fn aside(&self, texts: &Texts, seat: Seat) -> Option<String> {
        let note = self.gathering.seat(seat).and_then(|it| texts.seat_note(it));
        let bank =
            self.clocks.of(seat).filter(|_| self.gathering.standing.clock.increment.is_some());
        let level = || {
            (!self.table.is_person(seat))
                .then(|| texts.controller(self.table.player(seat).controller))
        };
        note.or(bank.map(|it| minutes_and_seconds(it.remaining))).or_else(level)
    }

    /// Where a player's pieces stand.
    fn places(&self, seat: Seat) -> impl Iterator<Item = Target> {
        self.pieces(seat).filter_map(|piece| match piece.place {
            Place::Corner(spot) => Some(Target::Corner(spot.square)),
            Place::Tile(square) => Some(Target::Tile(square)),
            other => other.spot().map(Target::Part),
        })
    }
}

fn show_all(
    mut kit: Kit,
    mut sidebar: ResMut<Sidebar>,
    (holdings, settings, aim): (Holdings, Res<Settings>, Res<Aim>),
    mut projected: Local<[Points; MAX_PLAYERS]>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let (ui, game) = (&sidebar.ui(&ctx, "players"), holdings.table.game());
    // A projection that ran ahead of the picture would give a card away.
    if holdings.table.is_changed() && holdings.table.is_quiet() {
        *projected = game.projected_scores();
    }
    let projected = (settings.has(Aid::Projected) && !game.is_ending()).then_some(*projected);
    let height = (sidebar.height(CARD) + sidebar.spare.unwrap_or(0.0) / game.players() as f32)
        .min(TALLEST)
        .floor();
    let Kit { frame, words, .. } = &mut kit;
    frame.pointed_card = aim.looked_at;
    for seat in 0..game.players() {
        let Some(rect) = sidebar.take(height) else { break };
        let score = show(ui, rect, words, &holdings, seat, projected.map(|all| all[seat]));
        frame.cards[seat] = frame.to_pixel(score);
        frame.pointed_card = frame.pointed_card.or(ui.rect_contains_pointer(rect).then_some(seat));
    }
    let pieces = frame.pointed_card.into_iter().flat_map(|seat| holdings.places(seat));
    frame.lit.extend(pieces);
    Ok(())
}

/// Returns where the score stands, for points to fly to.
fn show(
    ui: &Ui,
    rect: Rect,
    texts: &Texts,
    holdings: &Holdings,
    seat: Seat,
    projected: Option<Points>,
) -> Pos2 {
    let table = &holdings.table;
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
    let points = holdings.score(seat).to_string();
    let score = text::line(
        ui,
        upper,
        Align2::RIGHT_CENTER,
        &points,
        theme::bold(height.min(64.0)),
        theme::TEXT,
    );
    cut_right(&mut upper, score.width() + 6.0);

    let Hand { slots, mut counters } = holdings.hand(seat);
    counters.retain(|it| it.1 > 0);
    if let Some(points) = projected {
        let words = t!(texts, "projected", points = points);
        let is_below = slots.len() <= 8 && counters.is_empty();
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
    if let Some(aside) = holdings.aside(texts, seat) {
        let level = ui.painter().layout_no_wrap(aside, theme::body(theme::SMALL), theme::DIM);
        if level.size().x <= upper.width() {
            ui.painter().galley(
                Align2::LEFT_CENTER.align_size_within_rect(level.size(), upper).min,
                level,
                theme::DIM,
            );
        }
    }

    for (slot, count) in counters.into_iter().rev() {
        counted(ui, cut_right(&mut lower, 30.0), slot.motif, count);
    }
    show_hand(ui, lower, slots);
    score.center()
}

fn counted(ui: &Ui, mut rect: Rect, piece: Motif, count: usize) {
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
fn show_hand(ui: &Ui, mut rect: Rect, mut hand: Vec<Slot>) {
    let is_crowded = |hand: &[Slot], rect: Rect| hand.len() as f32 * LEAST_SLOT > rect.width();
    if is_crowded(&hand, rect) {
        let is_meeple =
            |it: &mut Slot| it.kind == PieceKind::Figure(FigureKind::Meeple) && !it.is_dead;
        let meeples: Vec<_> = hand.extract_if(.., is_meeple).collect();
        let in_hand = meeples.iter().filter(|it| !it.is_away).count();
        meeples
            .first()
            .inspect(|first| counted(ui, cut_left(&mut rect, 34.0), first.motif, in_hand));
    }
    if is_crowded(&hand, rect) {
        hand.retain(|it| !it.is_away);
    }
    let step = (rect.width() / hand.len() as f32).min(rect.height().max(LEAST_SLOT));
    for slot in hand {
        picture(
            ui.painter(),
            slot.motif,
            square_in(cut_left(&mut rect, step), (step + 2.0).min(22.0).round()),
        );
    }
}

/// All that a card shows, in words.
pub fn explain(texts: &Texts, holdings: &Holdings, settings: &Settings, seat: Seat) -> Note {
    let table = &holdings.table;
    let (game, player) = (table.game(), table.player(seat));
    let title = format!("{} · {}", texts.player(player), texts.controller(player.controller));
    let mut note = Note { title, ..Note::default() };
    note.add(t!(texts, "card-score", points = holdings.score(seat)), theme::TEXT);
    if settings.has(Aid::Projected) && table.is_quiet() && !game.is_ending() {
        note.add(t!(texts, "card-projected", points = game.projected_scores()[seat]), theme::TEXT);
    }
    for line in texts.hand(game.rules(), &holdings.hand(seat)) {
        note.add(line, theme::DIM);
    }
    note
}
