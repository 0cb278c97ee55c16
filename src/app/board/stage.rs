//! What a rule needs to show an event.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Attention, Layer, Motion, Picture, Pose, shown};
use crate::{
    app::{
        common::Settings,
        table::{
            OnTable, Table,
            pace::{FADE_SECONDS, Pace},
        },
    },
    rules::{Game, Spot, Square},
    view::{
        art::{Motif, Overlay},
        assist::Point,
        sound::Sound,
    },
};

#[derive(SystemParam)]
pub struct Stage<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub table: Res<'w, Table>,
    pace: ResMut<'w, Pace>,
    settings: Res<'w, Settings>,
    pub(super) pieces: Query<'w, 's, (Entity, &'static super::Piece, Option<&'static Pose>)>,
}

impl Stage<'_, '_> {
    pub fn game(&self) -> &Game {
        self.table.game()
    }

    /// Gives an event its sound, its seconds of motion, and the camera's attention.
    pub fn present(&mut self, sound: Sound, seconds: f32, square: Square) {
        self.commands.trigger(Attention(square));
        self.linger(sound, if self.settings.reduced_motion { FADE_SECONDS } else { seconds });
    }

    /// Like [`Stage::present`], for something that has to be read and so takes its time regardless.
    pub fn linger(&mut self, sound: Sound, seconds: f32) {
        self.commands.trigger(crate::app::sound::Play(sound));
        self.pace.hold(seconds);
    }

    pub fn spawn(
        &mut self,
        picture: impl Into<Picture>,
        layer: Layer,
        at: Point,
    ) -> EntityCommands<'_> {
        self.commands.spawn((OnTable, shown(picture.into(), layer, at)))
    }

    /// Covers one part of a tile.
    pub fn cover(
        &mut self,
        spot: Spot,
        overlay: Overlay,
        layer: Layer,
    ) -> Option<EntityCommands<'_>> {
        let picture = Picture::overlay(self.game(), spot, overlay)?;
        Some(self.spawn(picture, layer, crate::view::assist::centre(spot.square)))
    }

    /// A ring that grows from a point and fades.
    pub fn ripple(&mut self, at: Point, colour: Color, seconds: f32) {
        let pose = Pose::at(at);
        self.spawn(Motif::TargetRing, Layer::Effect, at).insert((
            pose.scaled(6.0).tinted(colour).faded(),
            Motion::from(pose.tinted(colour), seconds).then_despawn(),
        ));
    }
}
