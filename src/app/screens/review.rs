//! The review of a game: each player's costliest turns, and what would have been better.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Stroke, Ui, vec2},
};

use super::graph::Graph;
use crate::{
    app::{
        Phase, Screen,
        board::Proposals,
        idle::{Alarm, Awake},
        table::Table,
        ui::{
            Button, Drawing, Kit, card, panel, picture,
            text::{cut_left, square_in},
            theme,
        },
    },
    art::Piece,
    bot::{self, Mistake},
    job::Job,
    record::Record,
    rules::Move,
    text::{Texts, t},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_systems(OnExit(Screen::Replay), |mut review: ResMut<Review>| *review = default())
        .add_systems(
            Update,
            show_better_turn.in_set(Phase::React).run_if(not(in_state(Screen::Play))),
        )
        .add_systems(
            EguiPrimaryContextPass,
            explain.in_set(Drawing::Overlay).run_if(in_state(Screen::Replay)),
        );
}

/// It is worked out once it has been asked for.
#[derive(Resource, Default)]
pub struct Review {
    mistakes: Option<Job<Vec<Mistake>>>,
}

impl Review {
    fn mistakes(&self) -> &[Mistake] {
        self.mistakes.as_ref().and_then(Job::result).map_or(&[], Vec::as_slice)
    }

    fn is_working(&self) -> bool {
        self.mistakes.as_ref().is_some_and(|it| it.result().is_none())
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
    pub fn advance(&mut self, record: &Record, now: usize, alarm: &Alarm) -> Option<usize> {
        self.mistakes.get_or_insert_with(|| {
            let record = record.clone();
            Job::start(move |stop| bot::review(&record, stop), alarm.bell())
        });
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

fn show_better_turn(
    (review, table): (Res<Review>, Res<Table>),
    (mut proposals, mut awake): (ResMut<Proposals>, ResMut<Awake>),
) {
    if review.is_working() {
        awake.keep();
    }
    proposals
        .set_if_neq(Proposals(review.at(&table).map(|it| it.better.clone()).into_iter().collect()));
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
