//! Short messages: why a click was refused, what went wrong, and what a new thing means.

use std::collections::VecDeque;

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Notices {
    /// Each with the seconds for which it still shows.
    pub(in crate::app) remark: Option<(String, f32)>,
    pub(in crate::app) warning: Option<(String, f32)>,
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
