//! COVID-19's infection tokens, and the tint on what they infect.

use bevy::prelude::*;

use super::{Happened, Referee, Stage, TableReplaced, placement::TilePlaced};
use crate::{
    app::{
        Phase,
        board::{Layer, Motion, Pose, Strata, Stratum},
        sound::Sound,
    },
    rules::{self, Move, RuleSet, Spot, Square, Step},
    view::{
        art::{Motif, Overlay},
        assist::{Tool, centre, token_point},
    },
};

const DROP_SECONDS: f32 = 0.2;
const SPREAD_SECONDS: f32 = 0.6;

const STRATUM: Stratum =
    Stratum { name: "covid", is_in_play: RuleSet::has_covid, tools: &[Tool::Infect, Tool::Cure] };

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Strata>().0.push(STRATUM);
    app.add_systems(Update, (infect, cure).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(drop_token)
        .add_observer(clear_feature)
        .add_observer(tint_joined_parts)
        .add_observer(rebuild);
}

#[derive(Component, Debug)]
#[require(Stratum = STRATUM)]
pub struct InfectionToken(pub Spot);

/// One part of an infected feature.
#[derive(Component, Debug)]
#[require(Stratum = STRATUM)]
pub struct Infected(pub Spot);

#[derive(Event)]
pub struct InfectionSpread(pub Spot);

#[derive(Event)]
pub struct InfectionCleared(pub Spot);

fn infect(mut referee: Referee) {
    referee.run(Step::SeedInfection);
    referee.take(|choice, _| matches!(choice, Move::Infect(_)));
}

fn cure(mut referee: Referee) {
    referee.take(|choice, _| matches!(choice, Move::Cure(_)));
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::InfectionSpread(spot) => commands.trigger(InfectionSpread(spot)),
        rules::Event::InfectionCleared(spot) => commands.trigger(InfectionCleared(spot)),
        _ => {}
    }
}

fn drop_token(spread: On<InfectionSpread>, mut stage: Stage, tinted: Query<&Infected>) {
    let spot = spread.0;
    let above = Pose::at(token_point(stage.game(), spot)).scaled(2.2).faded();
    spawn_token(&mut stage, spot).insert(Motion::from(above, DROP_SECONDS));
    let parts = untinted(&stage, [spot], &tinted);
    tint(&mut stage, &parts, Some(spot.square));
    stage.present(Sound::Infection, DROP_SECONDS + SPREAD_SECONDS, spot.square);
}

fn clear_feature(
    cleared: On<InfectionCleared>,
    mut stage: Stage,
    tokens: Query<(Entity, &InfectionToken, &Pose)>,
    tints: Query<(Entity, &Infected, &Pose)>,
) {
    let tokens = tokens.iter().map(|(entity, token, pose)| (entity, token.0, pose));
    for (entity, spot, &pose) in
        tokens.chain(tints.iter().map(|(entity, it, pose)| (entity, it.0, pose)))
    {
        if stage.game().feature_name(spot) == Some(cleared.0) {
            let fade = (pose.faded(), Motion::from(pose, SPREAD_SECONDS).then_despawn());
            stage.commands.entity(entity).remove::<(InfectionToken, Infected)>().insert(fade);
        }
    }
    stage.present(Sound::Relief, SPREAD_SECONDS, cleared.0.square);
}

fn tint_joined_parts(placed: On<TilePlaced>, mut stage: Stage, tinted: Query<&Infected>) {
    let parts = untinted(&stage, stage.game().infection_tokens(), &tinted);
    tint(&mut stage, &parts, Some(placed.0.square));
    if !parts.is_empty() {
        stage.present(Sound::Infection, SPREAD_SECONDS, placed.0.square);
    }
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage, tinted: Query<&Infected>) {
    let tokens: Vec<_> = stage.game().infection_tokens().collect();
    for &spot in &tokens {
        spawn_token(&mut stage, spot);
    }
    let parts = untinted(&stage, tokens, &tinted);
    tint(&mut stage, &parts, None);
}

fn spawn_token<'a>(stage: &'a mut Stage, spot: Spot) -> EntityCommands<'a> {
    let at = token_point(stage.game(), spot);
    let mut entity = stage.spawn(Motif::InfectionToken, Layer::Token, at);
    entity.insert(InfectionToken(spot));
    entity
}

/// The parts of these features that have no tint yet.
fn untinted(
    stage: &Stage,
    features: impl IntoIterator<Item = Spot>,
    tinted: &Query<&Infected>,
) -> Vec<Spot> {
    let mut parts: Vec<_> =
        features.into_iter().flat_map(|it| stage.game().feature_parts(it)).collect();
    parts.sort();
    parts.dedup();
    parts.retain(|part| tinted.iter().all(|own| own.0 != *part));
    parts
}

/// Tints parts, creeping outward from `origin` if there is one.
fn tint(stage: &mut Stage, parts: &[Spot], origin: Option<Square>) {
    let steps = |spot: &Spot| origin.map_or(0, |origin| origin.steps_to(spot.square)) as f32;
    let farthest = parts.iter().map(steps).fold(1.0, f32::max);
    for spot in parts {
        let Some(mut entity) = stage.cover(*spot, Overlay::Infection, Layer::Infection) else {
            continue;
        };
        entity.insert(Infected(*spot));
        if origin.is_some() {
            let delay = DROP_SECONDS + steps(spot) / farthest * SPREAD_SECONDS / 2.0;
            entity.insert(
                Motion::from(Pose::at(centre(spot.square)).faded(), SPREAD_SECONDS / 2.0)
                    .after(delay),
            );
        }
    }
}
