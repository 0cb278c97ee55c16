//! Keeps the [`Aim`] in step with the decision that is asked, and with the pointer.

use bevy::prelude::*;

use super::{Actor, Countdown, Floor, countdown::start_countdown};
use crate::{
    app::{
        board::View,
        common::{Aim, Device, Phase},
        input::{Holder, Pointer, Seating},
        table::Table,
        ui::Frame,
    },
    rules::Move,
    view::assist::{Cursor, Offer, Preview, Routine, Transfer},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_pointer.in_set(Phase::Choose).before(super::person::obey))
        .add_systems(
            Update,
            (offer_choices, follow_pointer, foresee)
                .chain()
                .in_set(Phase::React)
                .after(start_countdown),
        )
        .add_systems(
            Update,
            log_places
                .after(Phase::Camera)
                .run_if(|| bevy::log::tracing::enabled!(bevy::log::Level::DEBUG)),
        );
}

fn offer_choices(
    floor: Floor,
    mut aim: ResMut<Aim>,
    countdown: Res<Countdown>,
    (seating, last): (Res<Seating>, Res<Device>),
    mut view: ResMut<View>,
    mut last_offered: Local<Option<(u64, Actor, bool)>>,
) {
    let game = floor.table.game();
    let actor = floor.decider();
    // Flight is not marked during the last pause of every turn, only once the player asks for it.
    let is_routine = matches!(countdown.routine(), Some(Routine::EndTurn | Routine::AtOnce(_)))
        && !countdown.is_held();
    let question = (floor.table.revision(), actor, is_routine);
    let is_asked = matches!(actor, Actor::Person(_) | Actor::Learner(_))
        && (floor.is_open() || *last_offered == Some(question));
    let offered = is_asked.then_some(question);
    if std::mem::replace(&mut *last_offered, offered) == offered {
        return;
    }
    let moves = match actor {
        _ if !is_asked => Vec::new(),
        Actor::Learner(only) => vec![only],
        _ if is_routine => vec![Move::Pass],
        _ => game.moves(),
    };
    let device = match (seating.holders[floor.table.acting_seat()], *last) {
        (Some(Holder::Pad(pad)), _) => Device::Pad(pad),
        (Some(Holder::Desk), Device::Pad(_)) => Device::Mouse,
        (_, last) => last,
    };
    let (cursor, lens, is_looking) =
        (Cursor::new(Offer::new(game, &moves)), aim.lens, aim.is_looking);
    *aim = Aim { cursor, is_offering: is_asked, device, lens, is_looking, ..default() };
    if aim.device != Device::Mouse {
        aim.cursor.start(game);
        aim.cursor.place().inspect(|place| view.reveal(place.at));
    }
}

fn follow_pointer(
    mut aim: ResMut<Aim>,
    table: Res<Table>,
    (pointer, frame, view): (Res<Pointer>, Res<Frame>, Res<View>),
    (device, seating): (Res<Device>, Res<Seating>),
) {
    /// How near, in pixels, the pointer has to come to a mark that lies on something narrow.
    const REACH: f32 = 13.0;
    let may_aim = !aim.is_offering() || seating.allows(Device::Mouse, table.acting_seat());
    if *device != Device::Mouse || !may_aim {
        if !aim.is_looking && aim.lens.is_some() {
            aim.lens = None;
        }
        return;
    }
    let point = pointer.on_board(&frame).map(|pixel| view.to_board(pixel));
    let own = aim.bypass_change_detection();
    let before = (own.device, own.lens, own.cursor.chosen(), own.is_looking);
    own.cursor.point_at(table.game(), point, (REACH / view.tile_size()).max(0.1));
    if let Some(listed) = own.listed.filter(|_| point.is_none()) {
        own.cursor.go_to(listed);
    }
    (own.device, own.lens, own.is_looking) = (Device::Mouse, point, false);
    if before != (own.device, own.lens, own.cursor.chosen(), own.is_looking) {
        aim.set_changed();
    }
}

fn foresee(mut aim: ResMut<Aim>, table: Res<Table>) {
    let choice = aim.cursor.chosen().or(aim.suggestion());
    if aim.previewed != choice {
        aim.preview = choice.map(|choice| Preview::of(table.game(), choice)).unwrap_or_default();
        aim.transfer = choice.and_then(|it| Transfer::of(table.game(), it, aim.preview.taken));
        aim.previewed = choice;
    }
}

/// With `RUST_LOG=lazaret=debug`, says where in the window each choice is, for programs that click.
fn log_places(aim: Res<Aim>, view: Res<View>, mut last: Local<String>) {
    let places =
        aim.cursor.group().into_iter().flat_map(|group| &group.places).filter(|_| view.is_still());
    let describe = |place: &crate::view::assist::Place| {
        let pixel = view.to_screen(place.at).round();
        format!("{} @ {} {}", place.moves[0], pixel.x, pixel.y)
    };
    let line = places.map(describe).collect::<Vec<_>>().join("; ");
    if *last != line {
        debug!("places: {line}");
        *last = line;
    }
}
