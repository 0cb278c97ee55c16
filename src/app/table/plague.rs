//! The flea spread: outbreaks, fleas, flight and eradication.

use bevy::prelude::*;

use super::{Happened, Referee, Stage, TableReplaced, placement::Square};
use crate::{
    app::{
        Phase,
        board::{Layer, Motion, Painted, Pose, Readable, Strata, Stratum, colour},
        sound::Sound,
    },
    rules::{self, Decision, Figure, Move, Rule, Step},
    view::{
        art::{Motif, palette},
        assist::{Tool, centre, marker_point},
    },
};

const HOP_SECONDS: f32 = 0.32;
const RING_SECONDS: f32 = 0.7;

const STRATUM: Stratum = Stratum {
    name: "plague",
    is_in_play: |rules| rules.has(Rule::Plague),
    tools: &[Tool::Flea, Tool::Lift, Tool::Flee, Tool::Refuge],
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Strata>().0.push(STRATUM);
    app.add_systems(Update, (eradicate, spread_flea, flee).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(break_out)
        .add_observer(land_flea)
        .add_observer(end_outbreak)
        .add_observer(show_activity)
        .add_observer(rebuild);
}

/// An outbreak token, with its number.
#[derive(Component, Debug)]
pub struct Outbreak(pub u8);

#[derive(Component)]
pub struct Flea;

/// A flea that no chain links to an active outbreak, or an outbreak that has been eradicated.
#[derive(Component)]
pub struct Latent;

/// The rim of a plagued tile.
#[derive(Component)]
#[require(Stratum = STRATUM)]
struct Haze;

#[derive(Event)]
pub struct OutbreakBegan(pub rules::Outbreak);

#[derive(Event)]
pub struct FleaSpread {
    pub to: rules::Square,
    pub from: Option<rules::Square>,
}

#[derive(Event)]
pub struct OutbreakEradicated(pub rules::Outbreak);

#[derive(Event)]
pub struct FigureFled(pub Figure);

/// A token has come, moved or died, and others may have woken or fallen latent with it.
#[derive(Event)]
struct PlagueChanged;

fn eradicate(mut referee: Referee) {
    referee.run(Step::Eradicate);
}

fn spread_flea(mut referee: Referee) {
    referee.run(Step::BeginOutbreak);
    referee.take(|choice, decision| match choice {
        Move::Flea(_) | Move::Lift(_) => true,
        Move::Pass => decision == Decision::Plague,
        _ => false,
    });
}

fn flee(mut referee: Referee) {
    referee.take(|choice, _| matches!(choice, Move::Flee(..) | Move::Refuge(_)));
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::OutbreakBegan(outbreak) => commands.trigger(OutbreakBegan(outbreak)),
        rules::Event::FleaSpread { to, from } => commands.trigger(FleaSpread { to, from }),
        rules::Event::OutbreakEradicated(outbreak) => {
            commands.trigger(OutbreakEradicated(outbreak))
        }
        rules::Event::FigureFled(figure, _) => commands.trigger(FigureFled(figure)),
        _ => {}
    }
}

fn break_out(began: On<OutbreakBegan>, mut stage: Stage) {
    let rules::Outbreak { number, square, .. } = began.0;
    let at = marker_point(stage.game(), square);
    let drop = Motion::from(Pose::at(at).scaled(2.5).faded(), HOP_SECONDS);
    spawn_token(&mut stage, Motif::Outbreak { number, active: true }, square)
        .insert((Outbreak(number), drop));
    stage.ripple(at, colour(palette::EMBER), RING_SECONDS);
    stage.commands.trigger(PlagueChanged);
    stage.present(Sound::Outbreak, RING_SECONDS, square);
}

fn land_flea(
    spread: On<FleaSpread>,
    mut stage: Stage,
    fleas: Query<(Entity, &Square), With<Flea>>,
) {
    let FleaSpread { to, from } = *spread;
    if let Some((lifted, _)) = fleas.iter().find(|(_, square)| Some(square.0) == from) {
        stage.commands.entity(lifted).despawn();
    }
    // A new flea hops over from the neighbour that spread it.
    let game = stage.game();
    let outbreaks = game.outbreaks().iter().filter(|it| it.active).map(|it| it.square);
    let mut carriers = outbreaks.chain(game.fleas().iter().map(|it| it.square));
    let origin = from.or_else(|| carriers.find(|it| it.steps_to(to) == 1)).unwrap_or(to);
    let hop = Motion::from(Pose::at(marker_point(game, origin)), HOP_SECONDS).hopping(1, 0.4);
    spawn_token(&mut stage, Motif::Flea { active: true }, to).insert((Flea, hop));
    stage.commands.trigger(PlagueChanged);
    stage.present(Sound::Flea, HOP_SECONDS, to);
}

fn end_outbreak(eradicated: On<OutbreakEradicated>, mut stage: Stage) {
    let square = eradicated.0.square;
    stage.ripple(marker_point(stage.game(), square), colour(palette::ASHEN), RING_SECONDS);
    stage.commands.trigger(PlagueChanged);
    stage.present(Sound::Relief, RING_SECONDS, square);
}

fn show_activity(
    _: On<PlagueChanged>,
    mut stage: Stage,
    tokens: Query<(Entity, &Square, Option<&Outbreak>), Or<(With<Flea>, With<Outbreak>)>>,
    hazes: Query<Entity, With<Haze>>,
) {
    hazes.iter().for_each(|haze| stage.commands.entity(haze).despawn());
    for (entity, &Square(square), outbreak) in &tokens {
        let game = stage.game();
        let active = game.fleas().iter().any(|it| it.square == square && it.active)
            || game.outbreaks().iter().any(|it| it.square == square && it.active);
        let piece =
            outbreak.map_or(Motif::Flea { active }, |it| Motif::Outbreak { number: it.0, active });
        stage
            .commands
            .entity(entity)
            .remove::<Latent>()
            .insert(Painted(piece.into()))
            .insert_if(Latent, || !active);
        // Figures may stand on an eradicated outbreak, so its air is clear.
        if active || outbreak.is_none() {
            stage.spawn(Motif::Miasma { active }, Layer::Haze, centre(square)).insert(Haze);
        }
    }
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    for rules::Outbreak { number, square, active, .. } in stage.game().outbreaks().to_vec() {
        spawn_token(&mut stage, Motif::Outbreak { number, active }, square)
            .insert(Outbreak(number));
    }
    for rules::Flea { square, active, .. } in stage.game().fleas().to_vec() {
        spawn_token(&mut stage, Motif::Flea { active }, square).insert(Flea);
    }
    stage.commands.trigger(PlagueChanged);
}

fn spawn_token<'a>(
    stage: &'a mut Stage,
    piece: Motif,
    square: rules::Square,
) -> EntityCommands<'a> {
    let at = marker_point(stage.game(), square);
    let mut entity = stage.spawn(piece, Layer::Token, at);
    entity.insert((Square(square), Readable, STRATUM));
    entity
}
