//! Under the Big Top: the circus with its animals and the squares that they pay, and the pyramids.

use bevy_egui::egui::Align2;

use super::prelude::*;
use crate::{
    app::{
        panels::{AddCard, Card, Sidebar, note},
        play::scoring::GameEnded,
        ui::{
            Kit, picture,
            text::{cut_left, square_in},
            theme,
        },
    },
    rules::{Points, Show, expansions::big_top::circus},
    view::{
        expansions::big_top::{Art, DRUM_ROLL, MARCH},
        text::t,
    },
};

const JOURNEY_SECONDS: f32 = 0.8;
const ANIMAL_SECONDS: f32 = 1.3;
const CARD: Card =
    Card { count: |game| game.big_top().is_some().into(), roomy: 42.0, compact: 30.0 };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (run_circus, score_acrobats).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(move_big_top)
        .add_observer(show_animal)
        .add_observer(mark_ring::<BigTopMoved>)
        .add_observer(mark_ring::<TableReplaced>)
        .add_observer(mark_ring::<GameEnded>)
        .add_observer(explain_big_top)
        .add_card(CARD, show_card);
}

/// Marks a square whose followers the next animal pays.
#[derive(Component)]
struct Ring;

#[derive(Event)]
pub struct BigTopMoved(pub Spot);

#[derive(Event)]
pub struct AnimalShown(pub Spot, pub Points);

fn run_circus(mut referee: Referee) {
    referee.draw(Draw::Animal);
    referee.run(Step::MoveBigTop);
}

fn score_acrobats(mut referee: Referee) {
    referee.run(Step::BlessAcrobats);
    referee.run(Step::ScoreAcrobats);
    referee.take(|choice, _| matches!(choice, Move::Pyramid(_)));
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::BigTop(Show::Moved(to)) => commands.trigger(BigTopMoved(to)),
        rules::Event::BigTop(Show::Animal { at, points }) => {
            commands.trigger(AnimalShown(at, points))
        }
        _ => {}
    }
}

fn move_big_top(moved: On<BigTopMoved>, mut stage: Stage) {
    stage.catch_up(|kind| kind == PieceKind::BigTop, JOURNEY_SECONDS);
    stage.present(MARCH, JOURNEY_SECONDS, moved.0.square);
}

fn show_animal(shown: On<AnimalShown>, mut stage: Stage) {
    let AnimalShown(at, points) = *shown;
    let start = Pose::at(standing_point(stage.game(), at));
    let end = Pose { at: start.at - Vec2::Y * 0.4, ..start.scaled(2.6) };
    let rise = Motion::from(start.scaled(0.3), ANIMAL_SECONDS).eased(EaseFunction::ExponentialOut);
    stage.spawn(Art::Animal(points as u8), Layer::Effect, end.at.into()).insert((
        end,
        Readable,
        rise.then_despawn(),
    ));
    stage.commands.trigger(CloseUp(at.square));
    stage.linger(DRUM_ROLL, ANIMAL_SECONDS);
}

fn mark_ring<E: Event>(_: On<E>, mut stage: Stage, old: Query<Entity, With<Ring>>) {
    old.iter().for_each(|mark| stage.commands.entity(mark).despawn());
    let top = stage.game().big_top().filter(|_| !stage.game().is_over());
    for square in top.into_iter().flat_map(|top| top.square.with_ring()) {
        stage.spawn(Art::Ring, Layer::Haze, centre(square)).insert(Ring);
    }
}

fn explain_big_top(
    put: On<Insert, Piece>,
    pieces: Query<&Piece>,
    mut commands: Commands,
) -> Result {
    let piece = pieces.get(put.entity)?;
    if let (PieceKind::BigTop, Some(square)) = (piece.kind, piece.place.square()) {
        let remark =
            Remark { over: Target::Tile(square), message: "note-big-top", ink: palette::DIM };
        commands.entity(put.entity).insert(remark);
    }
    Ok(())
}

fn show_card(mut kit: Kit, mut sidebar: ResMut<Sidebar>, table: Res<Table>) -> Result {
    let (ctx, _) = kit.open()?;
    let ui = &sidebar.ui(&ctx, "circus");
    let Some(mut rest) = sidebar.plate(ui, CARD) else { return Ok(()) };
    let side = rest.height() + 3.0;
    picture(ui.painter(), Art::BigTop, square_in(cut_left(&mut rest, side), side));
    cut_left(&mut rest, 3.0);
    let words =
        t!(kit.words, "animal-average", points = circus::usual_points(table.game()).round());
    note(ui, rest, Align2::LEFT_CENTER, &words, theme::DIM);
    Ok(())
}
