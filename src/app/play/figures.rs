//! Figures: placing them, and their way home.

use bevy::prelude::*;

use crate::{
    app::{
        board::{CloseUp, Motion, Pose, Stage, View},
        common::Phase,
        table::{Happened, Referee, Shown},
        ui::Frame,
    },
    rules::{
        self, Decision, Figure, Homecoming, Move,
        pieces::{Piece, PieceKind, Place},
    },
    view::{
        room::{Exit, Farewell},
        sound,
    },
};

const DROP_SECONDS: f32 = 0.26;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_figure.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(drop_figure)
        .add_observer(send_home)
        .add_observer(arrive_home);
}

#[derive(Event)]
pub struct FigurePlaced(pub Figure);

#[derive(Event)]
pub struct FigureReturned(pub Figure, pub Homecoming);

fn place_figure(mut referee: Referee) {
    referee.take(|choice, decision| {
        decision == Decision::Figure && matches!(choice, Move::Figure(..) | Move::Pass)
    });
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::FigurePlaced(figure) => commands.trigger(FigurePlaced(figure)),
        rules::Event::FigureReturned(figure, cause) => {
            commands.trigger(FigureReturned(figure, cause))
        }
        _ => {}
    }
}

fn drop_figure(placed: On<FigurePlaced>, mut stage: Stage) {
    let figure = placed.0;
    stage.take_from_hand(PieceKind::Figure(figure.kind), figure.owner);
    if figure.spot.part.kind.is_site() {
        stage.regroup(figure.spot);
    }
    stage.bring(figure.into(), |_, end| {
        let above = Pose { at: end.at - Vec2::Y * 0.35, ..end.scaled(1.2) };
        Motion::from(above, DROP_SECONDS).eased(EaseFunction::BounceOut)
    });
    stage.present(sound::FIGURE, DROP_SECONDS, figure.spot.square);
}

fn send_home(returned: On<FigureReturned>, mut stage: Stage, view: Res<View>, frame: Res<Frame>) {
    let FigureReturned(figure, cause) = *returned;
    let Farewell { exit, sound, seconds, is_blow } = Farewell::of(cause);
    stage.remove(figure.into(), |pose| {
        let (end, motion) = match exit {
            Exit::ToHand => {
                (Pose::at(view.to_board(frame.cards[figure.owner])), Motion::from(pose, seconds))
            }
            Exit::Fades => (pose.scaled(0.4).faded(), Motion::from(pose, seconds)),
            Exit::Swallowed => Motion::swallowed(pose, seconds),
        };
        (end, motion.eased(EaseFunction::QuadraticIn))
    });
    if is_blow && cause != Homecoming::Stranded {
        stage.commands.trigger(CloseUp(figure.spot.square));
    }
    stage.present(sound, seconds, figure.spot.square);
}

fn arrive_home(shown: On<Shown>, mut stage: Stage) {
    if let rules::Event::FigureReturned(figure, cause) = shown.0 {
        let place = if cause.is_for_good() { Place::Grave } else { Place::Hand };
        stage.put(Piece::owned(PieceKind::Figure(figure.kind), figure.owner, place));
        if figure.spot.part.kind.is_site() {
            stage.regroup(figure.spot);
        }
    }
}
