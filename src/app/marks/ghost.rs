//! The tile in hand, over the square that it would go on.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::{
    app::{
        board::{Layer, Motion, Picture, Pose, Stage, shown},
        common::{Aim, Phase},
        play::placement::{TileDrawn, TilePlaced},
        table::TableReplaced,
    },
    rules::{PlacedTile, Rotation, Square},
    view::{art::Motif, assist::Tool},
};

/// From the middle of the ghost to the badge that turns it.
pub const BADGE_OFFSET: Vec2 = Vec2::new(0.37, -0.37);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_cursor.in_set(Phase::Mark))
        .add_observer(take_tile_in_hand::<TileDrawn>)
        .add_observer(take_tile_in_hand::<TilePlaced>)
        .add_observer(take_tile_in_hand::<TableReplaced>);
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Ghost {
    /// There is one for each rotation, so that all are painted before they are needed.
    /// A piece has one for each of its squares, so far from the first.
    Face(Rotation, Square),
    Frame,
    Badge,
}

fn take_tile_in_hand<E: Event>(_: On<E>, mut stage: Stage, old: Query<Entity, With<Ghost>>) {
    old.iter().for_each(|ghost| stage.commands.entity(ghost).despawn());
    let Some(tile) = stage.game().drawn_tile() else { return };
    let turned = Rotation::ALL.map(|rotation| PlacedTile {
        square: Square::default(),
        kind: tile,
        rotation,
    });
    let faces = turned.into_iter().flat_map(PlacedTile::whole).map(|it| {
        (Ghost::Face(it.rotation, it.square), Picture::Tile(it.kind, it.rotation), Layer::Ghost)
    });
    let trim = [
        (Ghost::Frame, Motif::GhostFrame.into(), Layer::Token),
        (Ghost::Badge, Motif::RotateBadge.into(), Layer::Effect),
    ];
    for (ghost, picture, layer) in faces.chain(trim) {
        stage.commands.spawn((shown(picture, layer, [0.0; 2]), ghost, Visibility::Hidden));
    }
}

fn follow_cursor(
    mut commands: Commands,
    aim: Res<Aim>,
    mut ghosts: Query<(Entity, &Ghost, &mut Pose, &mut Visibility)>,
    mut last: Local<Option<(Pose, Rotation)>>,
) {
    let cursor = &aim.cursor;
    let is_in_hand = cursor.tool() == Some(Tool::TILE) && !aim.is_looking;
    let now = cursor.place().filter(|_| is_in_hand).map(|it| (Pose::at(it.at), cursor.rotation()));
    let before = std::mem::replace(&mut *last, now);
    if before == now && !aim.is_changed() {
        return;
    }
    for (entity, &ghost, mut pose, mut visibility) in &mut ghosts {
        let is_shown = now.is_some_and(|(_, rotation)| match ghost {
            Ghost::Face(own, _) => own == rotation,
            Ghost::Frame => true,
            Ghost::Badge => cursor.place().is_some_and(|place| place.moves.len() > 1),
        });
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        let Some((end, rotation)) = now else { continue };
        let own = |pose: Pose| match ghost {
            Ghost::Face(_, Square { x, y }) => Pose {
                at: pose.at + Vec2::new(x.into(), y.into()),
                ..pose.tinted(Color::srgba(1.0, 0.98, 0.9, 0.92))
            },
            Ghost::Frame => pose,
            Ghost::Badge => Pose { at: pose.at + BADGE_OFFSET, ..pose },
        };
        pose.set_if_neq(own(end));
        match before {
            Some((start, _)) if start != end => {
                _ = commands.entity(entity).insert(Motion::from(own(start), 0.08))
            }
            Some((_, old))
                if old != rotation && matches!(ghost, Ghost::Face(own, _) if own == rotation) =>
            {
                let quarters = (rotation as i8 - old as i8 + 5) % 4 - 1;
                let unturned = Pose { angle: -f32::from(quarters) * FRAC_PI_2, ..own(end) };
                commands.entity(entity).insert(Motion::from(unturned, 0.14));
            }
            _ => {}
        }
    }
}
