//! Scoring: completed features, and the final count.

use bevy::prelude::*;

use crate::{
    app::{
        board::{Attention, Layer, Motion, Owner, Pose, Reframe, Stage, colour},
        common::Phase,
        table::{Happened, OnTable, Referee, Shown, Table, TableReplaced},
    },
    rules::{self, Occasion, Points, Scoring, Step},
    view::{
        art::{Overlay, palette},
        assist::centre,
        sound,
    },
};

/// The feature glows, and then the points fly to their owner's card.
pub const GLOW_SECONDS: f32 = 0.45;
pub const FLIGHT_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (score_feature, score_the_end).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(light_feature)
        .add_observer(add_points)
        .add_observer(sound_the_end)
        .add_observer(rebuild);
}

/// The points that have arrived on its [`Owner`]'s card.
#[derive(Component, Debug)]
#[require(OnTable)]
pub struct Score(pub Points);

#[derive(Event)]
pub struct FeatureScored(pub Scoring);

#[derive(Event)]
pub struct GameEnded;

fn score_feature(mut referee: Referee) {
    referee.run(Step::ScoreFeature);
}

fn score_the_end(mut referee: Referee) {
    referee.run(Step::ScoreUnfinished);
    referee.run(Step::EndGame);
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match &happened.0 {
        rules::Event::Scored(scoring) => commands.trigger(FeatureScored(scoring.clone())),
        rules::Event::GameEnded => commands.trigger(GameEnded),
        _ => {}
    }
}

fn light_feature(scored: On<FeatureScored>, mut stage: Stage) {
    let seconds = GLOW_SECONDS + FLIGHT_SECONDS;
    if let Some(feature) = scored.0.feature {
        for spot in stage.game().feature_parts(feature).collect::<Vec<_>>() {
            let lit = Pose::at(centre(spot.square)).tinted(colour(palette::GOLD));
            let fade = Motion::from(lit, seconds).eased(EaseFunction::QuinticIn).then_despawn();
            if let Some(mut glow) = stage.cover(spot, Overlay::HIGHLIGHT, Layer::Highlight) {
                glow.insert((lit.faded(), fade));
            }
        }
        stage.commands.trigger(Attention(feature.square));
    }
    stage.linger(
        if scored.0.occasion == Occasion::Final { sound::COUNT } else { sound::SCORE },
        seconds,
    );
}

fn add_points(shown: On<Shown>, mut scores: Query<(&Owner, &mut Score)>) {
    let rules::Event::Scored(scoring) = &shown.0 else { return };
    for (owner, mut score) in &mut scores {
        score.0 += scoring
            .awards
            .iter()
            .filter(|it| it.seat == owner.0)
            .map(|it| it.points)
            .sum::<Points>();
    }
}

fn rebuild(_: On<TableReplaced>, mut commands: Commands, table: Res<Table>) {
    for (seat, &points) in table.game().scores().iter().enumerate() {
        commands.spawn((Score(points), Owner(seat)));
    }
}

fn sound_the_end(_: On<GameEnded>, mut stage: Stage) {
    stage.commands.trigger(Reframe);
    stage.linger(sound::FANFARE, 0.6);
}
