//! The review of a game: each player's costliest turns, and what would have been better.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Stroke, Ui, vec2},
};

use super::graph::Graph;
use crate::{
    app::{
        Phase, Screen,
        board::{Layer, Picture, shown},
        idle::Awake,
        table::{Table, figures::figure_piece},
        ui::{
            Button, Drawing, Kit, card, panel, picture,
            text::{cut_left, square_in},
            theme,
        },
    },
    art::Piece,
    assist::{self, centre},
    bot::{self, Mistake},
    record::Record,
    rules::Move,
    text::{Texts, t},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_systems(OnExit(Screen::Replay), |mut review: ResMut<Review>| *review = default())
        .add_systems(Update, show_better_turn.in_set(Phase::Mark))
        .add_systems(
            EguiPrimaryContextPass,
            explain.in_set(Drawing::Overlay).run_if(in_state(Screen::Replay)),
        );
}

/// It is worked out on a thread of its own, once it has been asked for. Dropping it stops that.
#[derive(Resource, Default)]
pub struct Review {
    mistakes: Option<Arc<OnceLock<Vec<Mistake>>>>,
    stop: Arc<AtomicBool>,
}

impl Drop for Review {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Review {
    fn mistakes(&self) -> &[Mistake] {
        self.mistakes.as_ref().and_then(|it| it.get()).map_or(&[], Vec::as_slice)
    }

    fn is_working(&self) -> bool {
        self.mistakes.as_ref().is_some_and(|it| it.get().is_none())
    }

    fn at(&self, table: &Table) -> Option<&Mistake> {
        self.mistakes().iter().find(|it| it.at == table.record.moves.len() && table.is_quiet())
    }

    pub fn button(&self, texts: &Texts) -> Button {
        let id = match self.mistakes {
            None => "review",
            Some(_) if self.is_working() => "review-working",
            Some(_) => "review-next",
        };
        Button::new("replay/review", t!(texts, id))
            .enabled(self.mistakes.is_none() || !self.mistakes().is_empty())
    }

    /// Starts the review or, once it is done, says where the next costly turn begins.
    pub fn advance(&mut self, record: &Record, now: usize) -> Option<usize> {
        if self.mistakes.is_none() {
            let (found, stop, record) =
                (self.mistakes.insert(default()).clone(), self.stop.clone(), record.clone());
            std::thread::spawn(move || _ = found.set(bot::review(&record, &stop)));
        }
        self.mistakes().iter().map(|it| it.at).min_by_key(|&at| (at <= now, at))
    }

    pub fn paint_marks(&self, ui: &Ui, plot: egui::Rect, graph: &Graph, record: &Record) {
        for mistake in self.mistakes() {
            let own = theme::colour(record.players[mistake.seat].colour.on_panel());
            ui.painter().circle(
                graph.point(plot, mistake.seat, mistake.at),
                6.0,
                theme::WELL,
                Stroke::new(2.5, own),
            );
        }
    }
}

/// A piece of the better turn, laid on the board.
#[derive(Component)]
struct Advice;

fn show_better_turn(
    mut commands: Commands,
    (review, table, mut awake): (Res<Review>, Res<Table>, ResMut<Awake>),
    old: Query<Entity, With<Advice>>,
    mut shown_at: Local<Option<usize>>,
) {
    if review.is_working() {
        awake.keep();
    }
    let mistake = review.at(&table);
    let at = mistake.map(|it| it.at);
    if std::mem::replace(&mut *shown_at, at) == at {
        return;
    }
    old.iter().for_each(|piece| commands.entity(piece).despawn());
    let Some(mistake) = mistake else { return };
    let mut game = table.game().clone();
    for &choice in &mistake.better {
        let drawn = game.drawn_tile();
        if game.apply(choice, &mut ()).is_err() {
            break;
        }
        let mut lay =
            |picture: Picture, layer, at| _ = commands.spawn((Advice, shown(picture, layer, at)));
        match (choice, drawn) {
            (Move::Tile(square, rotation), Some(tile)) => {
                lay(Picture::Tile(tile, rotation), Layer::Ghost, centre(square));
                lay(Piece::GhostFrame.into(), Layer::Token, centre(square));
            }
            (Move::Figure(kind, spot), _) => {
                let piece = figure_piece(kind, table.player(mistake.seat).colour, spot.part.kind);
                lay(piece.into(), Layer::Effect, assist::standing_point(&game, spot));
            }
            (Move::Infect(spot), _) => {
                lay(Piece::InfectionToken.into(), Layer::Effect, assist::token_point(&game, spot))
            }
            (Move::Flea(square), _) => {
                lay(Piece::TargetSquare.into(), Layer::Mark, centre(square));
                lay(
                    Piece::Flea { active: true }.into(),
                    Layer::Effect,
                    assist::flea_point(&game, square),
                );
            }
            _ => {}
        }
        game.run_steps(&mut ());
    }
}

fn explain(mut kit: Kit, review: Res<Review>, table: Res<Table>) -> Result {
    let (ctx, _) = kit.open()?;
    let Some(mistake) = review.at(&table) else { return Ok(()) };
    let player = table.player(mistake.seat);
    let better: Vec<_> = mistake
        .better
        .iter()
        .filter(|&&it| it != Move::Pass)
        .map(|&it| kit.words.choice(it))
        .collect();
    let words = t!(
        kit.words,
        "review-mistake",
        player = kit.words.player(player),
        points = mistake.cost.round(),
        better = better.join(", ")
    );
    let board = kit.frame.board_in_points();
    let galley = ctx.layer_painter(egui::LayerId::background()).layout(
        words,
        theme::body(theme::BODY),
        theme::TEXT,
        board.width().min(760.0) - 90.0,
    );
    let rect = Align2::CENTER_TOP.anchor_size(board.center_top(), galley.size() + vec2(76.0, 24.0));
    kit.frame.set_board(board.with_min_y(rect.bottom()));
    panel(&ctx, "review", rect, |ui| {
        card(ui.painter(), rect, theme::PANEL, theme::BRASS, true);
        let mut rest = rect.shrink(12.0);
        picture(
            ui.painter(),
            Piece::Emblem(player.colour),
            square_in(cut_left(&mut rest, 34.0), 30.0),
        );
        ui.painter().galley(rest.min + vec2(10.0, 0.0), galley, theme::TEXT);
    });
    Ok(())
}
