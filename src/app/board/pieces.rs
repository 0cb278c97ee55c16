//! An entity for each piece in the game, on the board or off it.
//!
//! A rule's plugin puts its own down as its events are told, and observes `Insert` of [`Piece`] to
//! add components of its own.

use bevy::prelude::*;

use super::{Layer, Motion, Pose, Readable, Stage, shown};
use crate::{
    app::table::OnTable,
    rules::{
        self, Seat, Target,
        pieces::{self, PieceKind, Place},
    },
    view::{
        art::{Level, Look, Rgb},
        assist::Point,
    },
};

/// A piece as far as the events have been told. The game itself may be a move ahead.
#[derive(Component, Clone, Copy, Debug, Deref, PartialEq, Eq)]
#[component(immutable)]
#[require(OnTable)]
pub struct Piece(pub pieces::Piece);

/// Whose piece or score an entity is, or who laid a tile.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(pub Seat);

/// Where on the board an entity lies.
#[derive(Component, Clone, Copy, Debug, Deref, PartialEq, Eq)]
pub struct Square(pub rules::Square);

/// A line of the note that is shown while the pointer is over a place.
#[derive(Component, Clone, Copy, Debug)]
pub struct Remark {
    pub over: Target,
    pub message: &'static str,
    pub ink: Rgb,
}

impl Stage<'_, '_> {
    /// The entity that stands for this piece on the board.
    pub fn find(&self, piece: pieces::Piece) -> Option<(Entity, Pose)> {
        self.pieces
            .iter()
            .find(|it| it.1.is(piece) && it.2.is_some())
            .and_then(|it| Some((it.0, *it.2?)))
    }

    /// Brings a piece's entity up to date, or spawns one. One off the board is always new.
    pub fn put(&mut self, piece: pieces::Piece) -> EntityCommands<'_> {
        let look = self.look(piece);
        let mut entity = match look.and(self.find(piece)) {
            Some((entity, _)) => self.commands.entity(entity),
            None => self.commands.spawn_empty(),
        };
        if let Some((Look { motif, at, level, .. }, square)) = look.zip(piece.place.square()) {
            let layer = match level {
                Level::Structure => Layer::Structure,
                Level::Marker | Level::Token => Layer::Token,
                _ => Layer::Figure,
            };
            // The tiles leave a token or a building no more room, so those shrink with the board.
            let is_readable = !matches!(level, Level::Structure | Level::Token | Level::Building);
            entity
                .insert((shown(motif.into(), layer, at), Square(square)))
                .insert_if(Readable, || is_readable);
        }
        if let Some(seat) = piece.owner {
            entity.insert(Owner(seat));
        }
        entity.insert(Piece(piece));
        entity
    }

    /// Like [`Stage::put`], with a motion made from where the piece was, if anywhere, and where it goes.
    pub fn bring(
        &mut self,
        piece: pieces::Piece,
        motion: impl FnOnce(Option<Pose>, Pose) -> Motion,
    ) {
        if let Some(look) = self.look(piece) {
            let motion = motion(self.find(piece).map(|it| it.1), Pose::at(look.at));
            self.put(piece).insert(motion);
        }
    }

    /// Takes a piece off the board. Its picture moves to another pose first.
    pub fn remove(&mut self, piece: pieces::Piece, exit: impl FnOnce(Pose) -> (Pose, Motion)) {
        if let Some((entity, pose)) = self.find(piece) {
            let (end, motion) = exit(pose);
            let mut entity = self.commands.entity(entity);
            entity.remove::<(Piece, Owner, Square, Remark)>().insert((end, motion.then_despawn()));
        }
    }

    /// Makes the entities of some kinds of piece stand for those in the game. One that has moved
    /// hops to its place, and a new one springs up.
    pub fn catch_up(&mut self, is_own: impl Fn(PieceKind) -> bool, seconds: f32) {
        let mut missing = self.game().pieces();
        missing.retain(|piece| is_own(piece.kind));
        let mut stale = Vec::new();
        for (entity, piece, pose) in self.pieces.iter().filter(|it| is_own(it.1.kind)) {
            match missing.iter().position(|wanted| *wanted == piece.0) {
                Some(index) => _ = missing.swap_remove(index),
                None => stale.push((entity, piece.0, pose.is_some())),
            }
        }
        for (entity, old, is_shown) in stale {
            if !(is_shown && missing.iter().any(|&new| new.is(old) && self.look(new).is_some())) {
                self.commands.entity(entity).despawn();
            }
        }
        for piece in missing {
            match self.look(piece) {
                Some(_) => self.bring(piece, |start, end| match start {
                    Some(start) if start.at != end.at => {
                        Motion::from(start, seconds).hopping(1, 0.3)
                    }
                    Some(_) => Motion::from(end, seconds),
                    None => Motion::from(end.scaled(0.2), seconds).eased(EaseFunction::BackOut),
                }),
                None => _ = self.put(piece),
            }
        }
    }

    /// Has the figures on a spot step to where they now belong.
    pub fn regroup(&mut self, spot: rules::Spot) {
        const STEP_SECONDS: f32 = 0.25;
        for figure in self.game().figures().filter(|it| it.spot == spot).collect::<Vec<_>>() {
            if let Some((_, start)) = self.find(figure.into()) {
                self.bring(figure.into(), |_, _| Motion::from(start, STEP_SECONDS));
            }
        }
    }

    /// Takes one piece of a kind from a player's hand, if there is one.
    pub fn take_from_hand(&mut self, kind: PieceKind, seat: Seat) {
        let wanted = pieces::Piece::owned(kind, seat, Place::Hand);
        if let Some((entity, ..)) = self.pieces.iter().find(|it| it.1.0 == wanted) {
            self.commands.entity(entity).despawn();
        }
    }

    pub fn look(&self, piece: pieces::Piece) -> Option<Look> {
        let look =
            Look::of(self.game(), piece, self.table.player(piece.owner.unwrap_or(0)).colour)?;
        Some(Look {
            at: piece.figure().map_or(look.at, |figure| self.footing(figure, look.at)),
            ..look
        })
    }

    /// Figures that share a spot stand a little apart, each in a direction of its own. A site has
    /// a place for each.
    fn footing(&self, figure: rules::Figure, at: Point) -> Point {
        const GOLDEN_ANGLE: f32 = 2.4;
        let is_shared = !figure.spot.part.kind.is_site()
            && self.game().figures().any(|it| it.spot == figure.spot && it.id != figure.id);
        match self.game().figures().position(|it| it.id == figure.id).filter(|_| is_shared) {
            Some(order) => {
                (Vec2::from(at) + Vec2::from_angle(order as f32 * GOLDEN_ANGLE) * 0.14).into()
            }
            None => at,
        }
    }
}
