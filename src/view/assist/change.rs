//! Which pieces a move puts down, moves and takes up, found by making it on a copy of the game.

use super::{Point, Role, Tool, standing_point};
use crate::{
    rules::{Game, Move, Target, pieces::Piece},
    view::art::{Look, Motif, PlayerColour},
};

pub(super) struct Change {
    /// The pieces that are no longer where they were, and those that are somewhere new.
    pub left: Vec<Piece>,
    came: Vec<Piece>,
    after: Game,
}

impl Change {
    /// If the move needs a piece from the board, that is `spare` or else any that it may take.
    pub fn of(game: &Game, choice: Move, spare: Option<Move>) -> Option<Self> {
        let mut after = game.clone();
        after.apply(choice, &mut ()).ok()?;
        if let Some(spare) = spare.or_else(|| first_spare(&after)) {
            after.apply(spare, &mut ()).ok()?;
        }
        let (old, new) = (game.pieces(), after.pieces());
        let missing = |these: &[Piece], from: &[Piece]| {
            let stays =
                |piece: &Piece| from.iter().any(|it| it.is(*piece) && it.place == piece.place);
            these.iter().copied().filter(|it| it.place.square().is_some() && !stays(it)).collect()
        };
        Some(Self { left: missing(&old, &new), came: missing(&new, &old), after })
    }

    fn arrivals(&self, colour: PlayerColour) -> impl Iterator<Item = (Piece, Look)> {
        self.came
            .iter()
            .filter_map(move |&piece| Some((piece, Look::of(&self.after, piece, colour)?)))
    }
}

/// An answer, if a piece to take from the board is asked for.
pub(super) fn first_spare(game: &Game) -> Option<Move> {
    game.begun()?;
    game.moves().first().copied().filter(|&it| Role::of(it) == Role::Spare)
}

/// A piece on its way from one place on the board to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transfer {
    pub from: Point,
    pub to: Point,
}

impl Transfer {
    /// The way of the piece that a spread or a flight moves. `taken` is the choice's [`Preview`](super::Preview)'s.
    pub fn of(game: &Game, choice: Move, taken: Option<Move>) -> Option<Self> {
        let change = Change::of(game, choice, taken).filter(|_| Role::of(choice).is_aside())?;
        let arrived = *change.came.first()?;
        let source = *change.left.iter().find(|piece| piece.kind == arrived.kind)?;
        Some(Self { from: Look::point(game, source)?, to: Look::point(&change.after, arrived)? })
    }
}

/// The piece whose place has been named, while the one to take for it is asked.
pub fn awaited_piece(game: &Game, colour: PlayerColour) -> Option<(Motif, Point)> {
    let change = Change::of(game, first_spare(game)?, None)?;
    change.arrivals(colour).next().map(|(_, look)| (look.motif, look.at))
}

/// The piece that a player of this colour puts down or moves with a move, and where it ends up.
/// A raid that has none shows its tool's picture on its victim.
pub fn piece_put_by(game: &Game, colour: PlayerColour, choice: Move) -> Option<(Motif, Point)> {
    let tool = Tool::of(game, choice);
    let target = game.target_of(choice).filter(|_| tool.role != Role::Spare)?;
    let change = Change::of(game, choice, None)?;
    let mut arrivals = change.arrivals(colour);
    // What comes with a tile, or lies on a whole feature, need not be on the square that is named.
    let is_meant = |(piece, _): &(Piece, Look)| {
        piece.place.square() == Some(target.square())
            || matches!(target, Target::OpenSquare(_) | Target::Feature(_))
                && tool.role != Role::Spread
    };
    match (arrivals.find(is_meant), target) {
        (Some((_, look)), _) => Some((look.motif, look.at)),
        (None, Target::Part(spot)) if tool.role == Role::Raid => {
            Some((tool.icon?(colour), standing_point(game, spot)))
        }
        (None, _) => None,
    }
}
