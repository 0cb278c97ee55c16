//! COVID-19's infection tokens, and the tint on what they infect.

use super::LILAC;
use crate::{
    app::{expansions::prelude::*, play::placement::TilePlaced},
    rules::RuleSet,
    view::expansions::covid::{CURE, INFECT, INFECTION, RASH},
};

const DROP_SECONDS: f32 = 0.2;
const SPREAD_SECONDS: f32 = 0.6;

const STRATUM: Stratum =
    Stratum { name: "covid", is_in_play: RuleSet::has_covid, tools: &[INFECT, CURE] };

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Strata>().0.push(STRATUM);
    app.add_systems(Update, (infect, cure).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(drop_token)
        .add_observer(clear_feature)
        .add_observer(tint_joined_parts)
        .add_observer(recognise)
        .add_observer(rebuild);
}

#[derive(Component, Debug)]
#[require(Stratum = STRATUM)]
pub struct InfectionToken;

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

fn recognise(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    if pieces.get(put.entity)?.kind == PieceKind::InfectionToken {
        commands.entity(put.entity).insert(InfectionToken);
    }
    Ok(())
}

fn drop_token(spread: On<InfectionSpread>, mut stage: Stage, tinted: Query<&Infected>) {
    let spot = spread.0;
    let is_new =
        |it: &pieces::Piece| (it.kind, it.place) == (PieceKind::InfectionToken, Place::Part(spot));
    if let Some(token) = stage.game().pieces().into_iter().find(is_new) {
        stage.bring(token, |_, end| Motion::from(end.scaled(2.2).faded(), DROP_SECONDS));
    }
    let parts = untinted(&stage, [spot], &tinted);
    tint(&mut stage, &parts, Some(spot.square));
    stage.present(INFECTION, DROP_SECONDS + SPREAD_SECONDS, spot.square);
}

fn clear_feature(
    cleared: On<InfectionCleared>,
    mut stage: Stage,
    tokens: Query<(Entity, &Piece, &Pose), With<InfectionToken>>,
    tints: Query<(Entity, &Infected, &Pose)>,
) {
    let tokens =
        tokens.iter().filter_map(|(entity, token, pose)| Some((entity, token.place.spot()?, pose)));
    for (entity, spot, &pose) in
        tokens.chain(tints.iter().map(|(entity, it, pose)| (entity, it.0, pose)))
    {
        if stage.game().feature_name(spot) == Some(cleared.0) {
            let fade = (pose.faded(), Motion::from(pose, SPREAD_SECONDS).then_despawn());
            stage
                .commands
                .entity(entity)
                .remove::<(Piece, InfectionToken, Infected, Remark)>()
                .insert(fade);
        }
    }
    stage.present(sound::RELIEF, SPREAD_SECONDS, cleared.0.square);
}

fn tint_joined_parts(placed: On<TilePlaced>, mut stage: Stage, tinted: Query<&Infected>) {
    let parts = untinted(&stage, stage.game().infection_tokens(), &tinted);
    tint(&mut stage, &parts, Some(placed.0.square));
    if !parts.is_empty() {
        stage.present(INFECTION, SPREAD_SECONDS, placed.0.square);
    }
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage, tinted: Query<&Infected>) {
    let parts = untinted(&stage, stage.game().infection_tokens(), &tinted);
    tint(&mut stage, &parts, None);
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
fn tint(stage: &mut Stage, parts: &[Spot], origin: Option<rules::Square>) {
    let steps = |spot: &Spot| origin.map_or(0, |origin| origin.steps_to(spot.square)) as f32;
    let farthest = parts.iter().map(steps).fold(1.0, f32::max);
    for spot in parts {
        let Some(mut entity) = stage.cover(*spot, RASH, Layer::Tint) else {
            continue;
        };
        entity.insert((
            Infected(*spot),
            Remark { over: Target::Part(*spot), message: "note-infected", ink: LILAC },
        ));
        if origin.is_some() {
            let delay = DROP_SECONDS + steps(spot) / farthest * SPREAD_SECONDS / 2.0;
            entity.insert(
                Motion::from(Pose::at(centre(spot.square)).faded(), SPREAD_SECONDS / 2.0)
                    .after(delay),
            );
        }
    }
}
