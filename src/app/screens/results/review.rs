//! The review: a player's costliest turns, each as it was played and as it might have been.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::{Results, chances};
use crate::{
    app::{
        board::{View, round},
        common::{Action, Alarm, Awake, Phase, Screen},
        marks::{Proposal, Proposals},
        panels::Inked,
        seats::look_back,
        ui::{
            Button, Drawing, Frame, Stop, card, pressed,
            text::{self, cut_left},
            theme::{self, GAP},
        },
    },
    bot::{self, Alternative, Comparison, Mistake, Odds},
    job::Job,
    record::Record,
    rules::{Move, Seat, Target},
    view::{
        assist::centre,
        text::{Texts, percent, t},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_systems(OnExit(Screen::Results), leave)
        .add_systems(Update, show_step.in_set(Phase::Choose).run_if(in_state(Screen::Results)))
        .add_systems(
            bevy_egui::EguiPrimaryContextPass,
            light_step.in_set(Drawing::Screen).run_if(in_state(Screen::Results)),
        );
}

#[derive(Resource, Default)]
pub struct Review {
    /// It is worked out once it has been asked for, and kept for as long as the game is the same.
    work: Option<(Vec<Move>, Job<Vec<Comparison>>)>,
    odds: Vec<Odds>,
    wanted: Option<Step>,
    on_table: Option<Step>,
}

/// One step of one way to play one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    turn: usize,
    way: usize,
    step: usize,
}

impl Review {
    fn turns(&self) -> Option<&[Comparison]> {
        self.work.as_ref()?.1.result().map(Vec::as_slice)
    }

    fn way_of(&self, step: Step) -> Option<&Alternative> {
        self.turns()?.get(step.turn).map(|turn| &turn.ways[step.way])
    }

    /// The board goes back to the end of the game.
    pub fn put_away(&mut self) {
        self.wanted = None;
    }

    pub fn show(&mut self, ui: &mut Ui, texts: &Texts, record: &Record, seat: Seat, alarm: &Alarm) {
        self.work.take_if(|(moves, _)| *moves != record.moves);
        self.work.get_or_insert_with(|| {
            self.odds = bot::chances_through(record);
            let whole = record.clone();
            let work = move |stop: &_| {
                bot::review(&whole, stop).into_iter().map(|it| Comparison::of(&whole, it)).collect()
            };
            (record.moves.clone(), Job::start(work, alarm.bell()))
        });
        let say = |ui: &mut Ui, words: String| {
            _ = text::paragraph(ui, &words, theme::body(17.0), theme::DIM)
        };
        let turns = self.turns().unwrap_or_default();
        let mistake = |index: usize| &turns[index].mistake;
        let mut own: Vec<usize> = (0..turns.len()).filter(|&it| mistake(it).seat == seat).collect();
        own.sort_by(|&one, &other| mistake(other).cost.total_cmp(&mistake(one).cost));
        let first_step = |turn| Step { turn, way: 0, step: 0 };
        let now = self
            .wanted
            .filter(|it| own.contains(&it.turn))
            .or(own.first().copied().map(first_step));
        let dot = |&it: &usize| (mistake(it).at, now.is_some_and(|now| now.turn == it));
        chances::show(
            ui,
            texts,
            (&self.odds, &record.players),
            seat,
            &Vec::from_iter(own.iter().map(dot)),
        );
        let Some(mut now) = now else {
            self.wanted = None;
            return say(
                ui,
                t!(texts, if self.turns().is_some() { "review-none" } else { "review-working" }),
            );
        };

        let mut row = text::strip(ui, 36.0);
        let width = (row.width() - 2.0 * GAP) / 3.0;
        for &index in &own {
            let label = t!(
                texts,
                "review-turn",
                number = mistake(index).turn,
                points = mistake(index).cost.round().max(1.0)
            );
            let button =
                Button::new(format!("review/turn/{index}"), label).selected(index == now.turn);
            if button.show_at(ui, cut_left(&mut row, width)).pressed.is_some() {
                now = first_step(index);
            }
            cut_left(&mut row, GAP);
        }
        let turn = &turns[now.turn];
        let Mistake { merit, cost, chances, .. } = turn.mistake;
        let why = t!(texts, "review-why", merit = texts.merit(merit, &record.players));
        text::paragraph(ui, &why, theme::body(17.0), theme::TEXT);
        let [played, better] = chances.map(percent);
        if played != better {
            say(ui, t!(texts, "review-change", played = played, better = better));
        }
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (way, ui) in columns.iter_mut().enumerate() {
                now = show_way(ui, texts, record, &turn.ways[way], Step { way, ..now }, now)
                    .unwrap_or(now);
            }
        });
        say(ui, t!(texts, "review-cost", points = cost.round().max(1.0)));
        self.wanted = Some(stepped(ui, turn, now));
    }
}

/// The shoulders go through the steps, and the tools' button changes between the two ways.
fn stepped(ui: &Ui, turn: &Comparison, now: Step) -> Step {
    let is_pressed = |action| usize::from(pressed(ui.ctx(), action).is_some());
    let way = now.way ^ is_pressed(Action::Tool);
    let step = (now.step + is_pressed(Action::Next)).saturating_sub(is_pressed(Action::Previous));
    Step { way, step: step.min(turn.ways[way].gains.len().saturating_sub(1)), ..now }
}

/// One column of steps. Returns the one that was pressed.
fn show_way(
    ui: &mut Ui,
    texts: &Texts,
    record: &Record,
    way: &Alternative,
    own: Step,
    now: Step,
) -> Option<Step> {
    let title = t!(texts, if own.way == 0 { "review-played" } else { "review-better" });
    let button = Button::new(format!("review/way/{}", own.way), title).selected(own.way == now.way);
    let mut chosen = button.height(32.0).show_wide(ui).then_some(Step { step: 0, ..own });
    ui.spacing_mut().item_spacing.y = 3.0;
    for (step, gain) in way.gains.iter().enumerate() {
        let (deed, lines) = texts.gain(gain, &record.players);
        let mut lines = Inked::by_seat(lines, &record.players, theme::DIM);
        lines.0.insert(0, (deed, theme::TEXT));
        let words = lines.lay_out(ui.painter(), 16.0, ui.available_width() - 36.0);
        let mut rect = text::strip(ui, words.size().y + 10.0);
        let touch = Stop::new(format!("review/step/{}/{step}", own.way), rect).touch(ui);
        let is_shown = now == Step { step, ..own };
        let fill = if is_shown || touch.is_lit { theme::LIT } else { theme::CARD };
        card(ui.painter(), rect, fill, if is_shown { theme::GOLD } else { theme::FRAME }, false);
        let number = (step + 1).to_string();
        text::line(
            ui,
            cut_left(&mut rect, 28.0),
            Align2::CENTER_CENTER,
            &number,
            theme::bold(17.0),
            theme::GOLD,
        );
        ui.painter().galley(rect.min + vec2(0.0, 5.0), words, theme::TEXT);
        chosen = chosen.or(touch.pressed.map(|_| Step { step, ..own }));
    }
    chosen
}

/// Puts the moment before a step on the table, with the step as a proposal, and looks closely at it.
fn show_step(
    mut commands: Commands,
    (mut review, results): (ResMut<Review>, Res<Results>),
    (mut proposals, mut view, mut awake): (ResMut<Proposals>, ResMut<View>, ResMut<Awake>),
    mut had_turns: Local<bool>,
) {
    if std::mem::replace(&mut *had_turns, review.turns().is_some()) != *had_turns {
        awake.keep();
    }
    if review.on_table == review.wanted {
        return;
    }
    review.on_table = review.wanted;
    let whole = results.outcome.record.clone();
    let mut moment = whole.clone();
    (proposals.0, view.subject) = default();
    if let Some((step, way)) = review.wanted.and_then(|it| Some((it, review.way_of(it)?))) {
        let gain = way.gains.get(step.step);
        moment = way.record.beginning(gain.map_or(usize::MAX, |it| it.index));
        proposals.0.extend(gain.map(|it| Proposal::favoured(vec![it.choice])));
        view.subject =
            gain.and_then(|it| it.choice.target()).map(|it| round([centre(it.square())], 2.4));
    }
    commands.queue(move |world: &mut World| look_back(world, &whole, moment));
}

/// Rings the step's place, and whom it touches.
fn light_step(review: Res<Review>, mut frame: ResMut<Frame>) {
    let shown = review.on_table.and_then(|it| review.way_of(it)?.gains.get(it.step));
    let Some(gain) = shown else { return };
    frame.lit.extend(gain.stake.fates.iter().map(|(figure, _)| Target::Part(figure.spot)));
    frame.lit.extend(gain.choice.target().filter(|_| !matches!(gain.choice, Move::Figure(..))));
}

fn leave(mut review: ResMut<Review>, mut proposals: ResMut<Proposals>, mut view: ResMut<View>) {
    (review.wanted, review.on_table, proposals.0, view.subject) = default();
    // Unfinished work would take a core from whatever comes next.
    review.work.take_if(|(_, job)| job.result().is_none());
}
