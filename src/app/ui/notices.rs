//! Short messages: why a click was refused, what went wrong, and what a new thing means.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Id, LayerId, Order, Painter, Pos2, vec2},
};

use super::{Drawing, Kit, card, theme};
use crate::{
    app::{
        idle::Awake,
        seats::{Autosave, Sitting},
        stream::Watch,
    },
    text::t,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Drawing::Menu));
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Each with the seconds for which it still shows.
    remark: Option<(String, f32)>,
    warning: Option<(String, f32)>,
    /// The ids of explanations that wait to be read.
    pub tips: VecDeque<String>,
}

impl Notices {
    pub fn say(&mut self, text: String) {
        self.remark = Some((text, 3.5));
    }

    pub fn warn(&mut self, text: String) {
        self.warning = Some((text, 15.0));
    }

    pub fn remark(&self) -> Option<&str> {
        self.remark.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn hush(&mut self) {
        self.remark = None;
    }

    pub fn explain(&mut self, id: String) {
        self.tips.push_back(id);
    }

    pub fn forget_tips(&mut self) {
        self.tips.clear();
    }
}

fn show(
    mut kit: Kit,
    mut notices: ResMut<Notices>,
    (autosave, watch, sitting): (Res<Autosave>, Option<Res<Watch>>, Res<Sitting>),
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
) -> Result {
    let (ctx, safe) = kit.open()?;
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("notices")));
    let board = kit.frame.board_in_points().intersect(safe);
    let mut top = board.center_top() + vec2(0.0, 6.0);
    let width = board.width().min(640.0) - 40.0;
    if let Some(cause) = autosave.problem() {
        banner(
            &painter,
            &mut top,
            width,
            &t!(kit.words, "save-failing", cause = cause),
            theme::ALARM,
        );
    }
    let watched = watch.filter(|_| matches!(*sitting, Sitting::Watch));
    if let Some(trouble) = watched.and_then(|it| kit.words.watch_trouble(it.connection())) {
        banner(&painter, &mut top, width, &trouble, theme::ALARM);
    }
    let Notices { remark, warning, .. } = &mut *notices;
    for (notice, ink) in [(warning, theme::ALARM), (remark, theme::TEXT)] {
        if let Some((text, seconds)) = notice {
            banner(&painter, &mut top, width, text, ink);
            *seconds -= crate::app::table::pace::frame_seconds(&time);
            awake.keep();
        }
        notice.take_if(|(_, seconds)| *seconds <= 0.0);
    }
    Ok(())
}

/// Hangs a message below `top`, and moves that down past it.
fn banner(painter: &Painter, top: &mut Pos2, width: f32, text: &str, ink: Color32) {
    let galley = painter.layout(text.into(), theme::body(theme::BODY), ink, width);
    let rect = Align2::CENTER_TOP.anchor_size(*top, galley.size() + vec2(28.0, 16.0));
    card(painter, rect, theme::WELL, theme::ALARM, true);
    painter.galley(rect.min + vec2(14.0, 8.0), galley, ink);
    top.y = rect.bottom() + theme::GAP;
}
