//! What the person who must decide is offered, and is pointing at.

use bevy::prelude::*;

use super::Device;
use crate::{
    rules::{Move, Seat},
    view::assist::{Cursor, Group, Point, Preview, Transfer},
};

#[derive(Resource, Default)]
pub struct Aim {
    pub cursor: Cursor,
    /// What the cursor's move would do or, while it points at none, the suggested one.
    pub preview: Preview,
    pub transfer: Option<Transfer>,
    /// The move whose line of the short list the mouse is on.
    pub listed: Option<Move>,
    /// The device that last aimed. A waiting player's never does.
    pub device: Device,
    /// The directions move the lens, and not the cursor.
    pub is_looking: bool,
    pub(in crate::app) lens: Option<Point>,
    /// The player whom the lens has been turned on.
    pub looked_at: Option<Seat>,
    pub wants_hint: bool,
    pub(in crate::app) hint: Option<Move>,
    pub(in crate::app) is_offering: bool,
    pub(in crate::app) previewed: Option<Move>,
}

impl Aim {
    /// The point that the mouse or the lens is over.
    pub fn inspected(&self) -> Option<Point> {
        self.lens
    }

    pub fn is_offering(&self) -> bool {
        self.is_offering
    }

    /// The master's choice, once it has been asked for. It stays until the decision is made.
    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    pub fn suggestion(&self) -> Option<Move> {
        self.cursor.group().and_then(Group::suggestion).map(|place| place.moves[0])
    }

    /// The suggestion, if the button for a pass stands for it: a real pass would gain nothing.
    pub fn pass_suggestion(&self) -> Option<Move> {
        let offer = self.cursor.offer();
        self.suggestion().filter(|_| !offer.can_pass || offer.pass_only_delays)
    }

    pub(in crate::app) fn take_hint(&mut self, choice: Move) {
        (self.wants_hint, self.hint) = (false, Some(choice));
        self.cursor.go_to(choice);
    }
}
