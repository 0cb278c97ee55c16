//! Traders & Builders: goods, and the builder's second tile.

use bevy::prelude::*;

use super::{Happened, Referee, Stage};
use crate::{
    app::{
        Phase,
        board::{Layer, Motion, Pose, View, colour},
        sound::Sound,
        ui::Frame,
    },
    rules::{self, FigureKind, Good, Step},
    view::{
        art::{Motif, palette},
        assist::{centre, standing_point},
    },
};

const SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_builder_to_work, trade).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(cheer_builder)
        .add_observer(carry_goods);
}

#[derive(Event)]
pub struct SecondHalfEarned;

#[derive(Event)]
pub struct GoodsTaken(pub Good);

fn set_builder_to_work(mut referee: Referee) {
    referee.run(Step::EarnSecondHalf);
}

fn trade(mut referee: Referee) {
    referee.run(Step::TakeGoods);
    referee.run(Step::ScoreGoods);
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::SecondHalfEarned => commands.trigger(SecondHalfEarned),
        rules::Event::GoodsTaken(good, _) => commands.trigger(GoodsTaken(good)),
        _ => {}
    }
}

fn cheer_builder(_: On<SecondHalfEarned>, mut stage: Stage) {
    let wanted = (FigureKind::Builder, stage.game().active_seat());
    let builder = stage.game().figures().find(|figure| (figure.kind, figure.owner) == wanted);
    if let Some(builder) = builder {
        stage.ripple(standing_point(stage.game(), builder.spot), colour(palette::GOLD), SECONDS);
        stage.present(Sound::Hammer, SECONDS, builder.spot.square);
    }
}

fn carry_goods(taken: On<GoodsTaken>, mut stage: Stage, view: Res<View>, frame: Res<Frame>) {
    let Some(tile) = stage.game().tiles().next_back() else { return };
    let card = view.to_board(frame.cards[stage.game().active_seat()]);
    let start = Pose::at(centre(tile.square)).scaled(2.0);
    let flight = Motion::from(start, SECONDS).eased(EaseFunction::CubicIn).then_despawn();
    stage.spawn(Motif::Good(taken.0), Layer::Effect, card).insert(flight);
    stage.present(Sound::Count, SECONDS, tile.square);
}
