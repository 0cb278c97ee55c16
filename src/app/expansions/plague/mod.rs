//! The flea spread: outbreaks, fleas, flight and eradication.

mod card;

use super::prelude::*;
use crate::{
    rules::Rule,
    view::expansions::plague::{FLEE, HOP, LIFT, OUTBREAK, REFUGE, SPREAD},
};

const HOP_SECONDS: f32 = 0.32;
const RUN_SECONDS: f32 = 0.5;
const RING_SECONDS: f32 = 0.7;
const STRATUM: Stratum = Stratum {
    name: "plague",
    is_in_play: |rules| rules.has(Rule::Plague),
    tools: &[SPREAD, LIFT, FLEE, REFUGE],
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Strata>().0.push(STRATUM);
    app.add_systems(Update, (eradicate, spread_flea, flee).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(break_out)
        .add_observer(land_flea)
        .add_observer(end_outbreak)
        .add_observer(run_to_refuge)
        .add_observer(recognise)
        .add_plugins(card::plugin);
}

/// An outbreak token, with its number.
#[derive(Component, Debug)]
#[require(Stratum = STRATUM)]
pub struct Outbreak(pub u8);

#[derive(Component)]
#[require(Stratum = STRATUM)]
pub struct Flea;

/// A flea that no chain links to an active outbreak, or an outbreak that has been eradicated.
#[derive(Component)]
pub struct Latent;

/// The rim of a plagued tile, which goes with its token.
#[derive(Component)]
#[require(Stratum = STRATUM)]
#[relationship(relationship_target = Hazes)]
struct HazeOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = HazeOf)]
struct Hazes(Vec<Entity>);

#[derive(Event)]
pub struct OutbreakBegan(pub rules::Outbreak);

#[derive(Event)]
pub struct FleaSpread(pub rules::Square);

#[derive(Event)]
pub struct OutbreakEradicated(pub rules::Outbreak);

#[derive(Event)]
pub struct FigureFled(pub rules::Figure);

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
        rules::Event::FleaSpread { to, .. } => commands.trigger(FleaSpread(to)),
        rules::Event::OutbreakEradicated(outbreak) => {
            commands.trigger(OutbreakEradicated(outbreak))
        }
        rules::Event::FigureFled(figure, _) => commands.trigger(FigureFled(figure)),
        _ => {}
    }
}

fn recognise(put: On<Insert, Piece>, pieces: Query<&Piece>, mut stage: Stage) -> Result {
    let piece = pieces.get(put.entity)?.0;
    let message = match (piece.kind, piece.is_active) {
        (PieceKind::Flea, true) => "note-flea-active",
        (PieceKind::Flea, false) => "note-flea-latent",
        (PieceKind::Outbreak, true) => "note-outbreak-active",
        (PieceKind::Outbreak, false) => "note-outbreak-latent",
        _ => return Ok(()),
    };
    let (square, look) =
        piece.place.square().zip(stage.look(piece)).ok_or("the Plague lies on tiles")?;
    let ink = if piece.is_active { palette::EMBER } else { palette::DIM };
    (stage.commands.entity(put.entity))
        .despawn_related::<Hazes>()
        .remove::<Latent>()
        .insert_if(Latent, || !piece.is_active)
        .insert_if(Flea, || piece.kind == PieceKind::Flea)
        .insert_if(Outbreak(piece.number as u8), || piece.kind == PieceKind::Outbreak)
        .insert(Remark { over: Target::Tile(square), message, ink });
    if let Some(haze) = look.haze {
        stage.spawn(haze, Layer::Haze, centre(square)).insert(HazeOf(put.entity));
    }
    Ok(())
}

/// Brings the token on a square. Others may have woken or fallen latent with it.
fn update(stage: &mut Stage, square: rules::Square, motion: impl Fn(Option<Pose>, Pose) -> Motion) {
    let is_token =
        |piece: &pieces::Piece| matches!(piece.kind, PieceKind::Flea | PieceKind::Outbreak);
    for token in stage.game().pieces().into_iter().filter(is_token) {
        if token.place == Place::Tile(square) {
            stage.bring(token, &motion)
        } else {
            _ = stage.put(token)
        }
    }
}

fn break_out(began: On<OutbreakBegan>, mut stage: Stage) {
    let square = began.0.square;
    update(&mut stage, square, |_, end| Motion::from(end.scaled(2.5).faded(), HOP_SECONDS));
    stage.ripple(marker_point(stage.game(), square), colour(palette::EMBER), RING_SECONDS);
    stage.present(OUTBREAK, RING_SECONDS, square);
}

fn land_flea(
    spread: On<FleaSpread>,
    mut stage: Stage,
    carriers: Query<(&Square, &Pose), (Or<(With<Flea>, With<Outbreak>)>, Without<Latent>)>,
) {
    let square = spread.0;
    // A new flea hops over from a neighbour that spread it.
    let carrier = carriers.iter().find(|it| it.0.steps_to(square) == 1).map(|it| *it.1);
    update(&mut stage, square, |start, end| {
        Motion::from(start.or(carrier).unwrap_or(end), HOP_SECONDS).hopping(1, 0.4)
    });
    stage.present(HOP, HOP_SECONDS, square);
}

fn end_outbreak(eradicated: On<OutbreakEradicated>, mut stage: Stage) {
    let square = eradicated.0.square;
    update(&mut stage, square, |_, end| Motion::from(end.scaled(1.5), HOP_SECONDS));
    stage.ripple(marker_point(stage.game(), square), colour(palette::ASHEN), RING_SECONDS);
    stage.present(sound::RELIEF, RING_SECONDS, square);
}

fn run_to_refuge(fled: On<FigureFled>, mut stage: Stage) {
    stage.bring(fled.0.into(), |start, end| {
        Motion::from(start.unwrap_or(end), RUN_SECONDS).hopping(3, 0.1)
    });
    stage.present(sound::STEPS, RUN_SECONDS, fled.0.spot.square);
}
