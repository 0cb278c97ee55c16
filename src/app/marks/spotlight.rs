//! The places that a panel points at: that of a line in the log, or a player's figures.

use bevy::prelude::*;

use super::mark::Mark;
use crate::{
    app::{
        board::{Layer, colour},
        common::Phase,
        ui::Frame,
    },
    rules::{Game, Target},
    view::{
        art::{Motif, Overlay, palette},
        assist::{Point, centre, corner_point, standing_point, token_point},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_systems(Update, follow_panels.in_set(Phase::React));
}

#[derive(Resource, Default, PartialEq)]
pub struct Spotlight(pub Vec<Target>);

impl Spotlight {
    /// The middle of the ring round a place.
    pub fn point(game: &Game, target: Target) -> Point {
        match target {
            Target::OpenSquare(square) | Target::Tile(square) => centre(square),
            Target::Corner(square) => corner_point(square),
            Target::Part(spot) => standing_point(game, spot),
            Target::Feature(spot) => token_point(game, spot),
        }
    }

    pub(super) fn marks(&self, game: &Game) -> Vec<Mark> {
        let tint = colour(palette::GOLD.lighten(0.6));
        let mut marks = Vec::new();
        for &target in &self.0 {
            let at = Self::point(game, target);
            marks.push(
                match target {
                    Target::OpenSquare(_) | Target::Tile(_) => {
                        Mark::new(Motif::LastMove, Layer::Effect, at)
                    }
                    _ => Mark::new(Motif::Halo, Layer::Effect, at).scaled(1.15),
                }
                .tinted(tint)
                .pulsing(),
            );
            if let Target::Feature(spot) = target {
                let parts = Mark::over_feature(game, spot, Overlay::HIGHLIGHT, Layer::Highlight);
                marks.extend(parts.map(|part| part.tinted(tint)));
            }
        }
        marks
    }
}

fn follow_panels(frame: Res<Frame>, mut spotlight: ResMut<Spotlight>) {
    if spotlight.0 != frame.lit {
        spotlight.0.clone_from(&frame.lit);
    }
}
