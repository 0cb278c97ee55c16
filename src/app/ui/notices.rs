//! Short messages: why a click was refused, what went wrong, and what a new thing means.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Id, LayerId, Order, vec2},
};

use super::{Drawing, Kit, card, theme};
use crate::{
    app::{
        idle::Awake,
        seats::{Autosave, Sitting},
        stream::Watch,
    },
    view::text::t,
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

    /// Like [`Notices::say`], for something that takes longer to read.
    pub fn tell(&mut self, text: String) {
        self.remark = Some((text, 10.0));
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
    let Kit { frame, words, .. } = &mut kit;
    let mut banner = |text: &str, ink: Color32| {
        let width = board.width().min(560.0) - 40.0;
        let galley = painter.layout(text.into(), theme::body(theme::BODY), ink, width);
        let rect = frame.place_note(galley.size() + vec2(28.0, 16.0), board.center_top());
        card(
            &painter,
            rect,
            theme::WELL,
            if ink == theme::ALARM { ink } else { theme::BRASS },
            true,
        );
        painter.galley(rect.min + vec2(14.0, 8.0), galley, ink);
    };
    if let Some(cause) = autosave.problem() {
        banner(&t!(words, "save-failing", cause = cause), theme::ALARM);
    }
    let watched = watch.filter(|_| matches!(*sitting, Sitting::Watch));
    if let Some(trouble) = watched.and_then(|it| words.watch_trouble(it.connection())) {
        banner(&trouble, theme::ALARM);
    }
    let Notices { remark, warning, .. } = &mut *notices;
    for (notice, ink) in [(warning, theme::ALARM), (remark, theme::TEXT)] {
        if let Some((text, seconds)) = notice {
            banner(text, ink);
            *seconds -= crate::app::table::pace::frame_seconds(&time);
            awake.keep();
        }
        notice.take_if(|(_, seconds)| *seconds <= 0.0);
    }
    Ok(())
}
