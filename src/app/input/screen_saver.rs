//! A desktop does not count a pad as activity, so the game holds the screen saver off while one is in use.

use std::{sync::mpsc, thread, time::Duration};

use bevy::prelude::*;

use crate::app::common::{Device, Phase, Press};

/// Long enough for five other players' turns. A game that has been left lets the screen sleep.
const PATIENCE: Duration = Duration::from_secs(10 * 60);

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenWanted>().add_systems(Update, notice_pads.in_set(Phase::Route));
}

/// The part that talks to the desktop.
pub fn screen_saver_plugin(app: &mut App) {
    app.add_systems(Update, tell_desktop.run_if(resource_changed::<ScreenWanted>));
}

/// A pad has been used a short while ago.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct ScreenWanted(pub bool);

fn notice_pads(
    mut presses: MessageReader<Press>,
    time: Res<Time<Real>>,
    mut wanted: ResMut<ScreenWanted>,
    mut last_press: Local<Option<Duration>>,
) {
    if presses.read().any(|press| matches!(press.device, Device::Pad(_))) {
        *last_press = Some(time.elapsed());
    }
    wanted.set_if_neq(ScreenWanted(last_press.is_some_and(|at| time.elapsed() - at < PATIENCE)));
}

/// The request has a thread of its own: D-Bus may be slow to answer, and Windows ties it to the thread that asks.
fn tell_desktop(wanted: Res<ScreenWanted>, mut holder: Local<Option<mpsc::Sender<()>>>) {
    *holder = wanted.0.then(|| {
        let (holder, released) = mpsc::channel();
        thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            request.display(true).app_name("Lazaret").app_reverse_domain("lazaret");
            match request.reason("A game is being played with a controller").create() {
                Ok(_held) => _ = released.recv(),
                Err(error) => warn!("the screen cannot be kept awake: {error}"),
            }
        });
        holder
    });
}
