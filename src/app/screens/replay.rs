//! The replay's controls: stepping, playing, the timeline, and playing on.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use super::{graph::Graph, results::open_review};
use crate::{
    app::{
        common::{Action, Screen, cycled},
        input::Seating,
        seats::{Sitting, leave_replay, seek, start_game},
        table::{Table, pace::Pace},
        ui::{
            Button, Drawing, Kit, Stop, back_pressed, card, panel, pressed,
            text::{cut_bottom, cut_left, cut_right},
            theme::{self, GAP},
        },
    },
    record::Record,
    view::text::t,
};

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
const HEIGHT: f32 = 150.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Drawing::Screen).run_if(in_state(Screen::Replay)),
    );
}

fn show(
    mut kit: Kit,
    (table, mut sitting, mut pace): (Res<Table>, ResMut<Sitting>, ResMut<Pace>),
    mut graph: Local<Option<(Record, Graph)>>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let Sitting::Replay(replay) = &mut *sitting else { return Ok(()) };
    graph.take_if(|(record, _)| *record != replay.record);
    let (_, graph) =
        graph.get_or_insert_with(|| (replay.record.clone(), Graph::of(&replay.record)));
    let area = kit.frame.beside_webcam(kit.frame.beside_sidebar()).shrink(10.0);
    let rect = Align2::CENTER_BOTTOM
        .anchor_size(area.center_bottom(), vec2(area.width().min(1000.0), HEIGHT));
    kit.frame.set_board(area.with_max_y(rect.top() - 6.0));
    let (now, all) = (table.record.moves.len(), replay.record.moves.len());
    let is_playing = replay.until > now + 1 || (replay.until == all && now < all);
    let speed = pace.speed.unwrap_or(1.0);
    let texts = &**kit.words;

    // The shoulders step through the moves, whichever button has the focus.
    let shoulders = i32::from(pressed(&ctx, Action::Next).is_some())
        - i32::from(pressed(&ctx, Action::Previous).is_some());
    let mut jump = None;
    panel(&ctx, "replay", rect, |ui| {
        card(ui.painter(), rect, theme::PANEL, theme::BRASS, true);
        let mut rest = rect.shrink(10.0);
        let mut row = cut_bottom(&mut rest, 36.0);
        cut_bottom(&mut rest, GAP);
        let timeline = Stop::new("timeline", rest).sideways().touch(ui);
        ui.painter().rect_filled(rest, theme::RADIUS, theme::WELL);
        let plot = rest.shrink(12.0);
        graph.paint_progress(ui, plot, now);
        graph.paint(ui, plot, &replay.record, now);
        jump = match timeline.nudge.signum() {
            1 => graph.turns.iter().copied().find(|&start| start > now),
            -1 => graph.turns.iter().copied().rfind(|&start| start < now),
            _ => timeline
                .response
                .interact_pointer_pos()
                .map(|it| graph.moves_at(plot, it.x))
                .filter(|&it| it != now),
        };

        let mut from_left = |ui: &Ui, button: Button, least: f32| {
            let place = cut_left(&mut row, button.size(ui).x.max(least));
            cut_left(&mut row, GAP);
            button.show_at(ui, place)
        };
        if from_left(ui, Button::new("replay/back", "‹").enabled(now > 0), 40.0).pressed.is_some()
        {
            jump = Some(now - 1);
        }
        let play = Button::new(
            "replay/play",
            t!(texts, if is_playing { "replay-pause" } else { "replay-play" }),
        );
        let touch = from_left(ui, play.primary(true).enabled(now < all), 92.0);
        if touch.pressed.is_some() {
            replay.until = if is_playing { now } else { all };
        }
        let forward =
            from_left(ui, Button::new("replay/step", "›").enabled(now < all), 40.0).pressed;
        if forward.is_some() || shoulders > 0 {
            replay.until = (now + 1).min(all);
            pace.skip();
        } else if shoulders < 0 {
            jump = now.checked_sub(1);
        }
        let touch = from_left(ui, Button::new("replay/speed", format!("{speed}×")), 58.0);
        pace.speed = Some(cycled(&SPEEDS, speed, touch.pressed.is_some().into()));
        let review = Button::new("replay/review", t!(texts, "results-tab-review"));
        if from_left(ui, review, 0.0).pressed.is_some() {
            kit.commands.queue(open_review);
        }

        let actions: [(&str, fn(&mut World), bool); 2] =
            [("back", leave_replay, true), ("replay-play-on", play_on, !table.game().is_ending())];
        for (id, action, is_enabled) in actions {
            let button =
                Button::new(format!("replay/{id}-button"), t!(texts, id)).enabled(is_enabled);
            let place = cut_right(&mut row, button.size(ui).x);
            cut_right(&mut row, GAP);
            if button.show_at(ui, place).pressed.is_some() {
                kit.commands.queue(action);
            }
        }
    });
    if let Some(moves) = jump {
        kit.commands.queue(move |world: &mut World| seek(world, moves));
    } else if back_pressed(&ctx) {
        kit.commands.queue(leave_replay);
    }
    Ok(())
}

/// The game so far becomes a new one. The one that was replayed stays as it is.
fn play_on(world: &mut World) {
    let record = Record {
        started: jiff::Timestamp::now(),
        title: String::new(),
        resignations: Vec::new(),
        banks: Vec::new(),
        ..world.resource::<Table>().record.clone()
    };
    world.insert_resource(Seating::default());
    start_game(world, record);
}
