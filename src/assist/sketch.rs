//! What moves would put on the board, so that they can be shown before they are made.

use super::{Point, barn_point, centre, fairy_point, flea_point, standing_point, token_point};
use crate::{
    art::{Piece, PlayerColour},
    rules::{Game, Move, PlacedTile, Points},
};

/// A seat's next moves, as far as they can be followed without a draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    pub tile: Option<PlacedTile>,
    pub pieces: Vec<(Piece, Point)>,
    /// What they score for the seat.
    pub points: Points,
}

impl Sketch {
    pub fn of(game: &Game, colour: PlayerColour, moves: &[Move]) -> Self {
        let Some(seat) = game.decider() else { return Self::default() };
        let (before, mut game, mut sketch) = (game.scores()[seat], game.clone(), Self::default());
        for &choice in moves {
            let (piece, laid) = (piece_put_by(&game, colour, choice), game.tiles().count());
            if game.apply(choice, &mut ()).is_err() {
                break;
            }
            sketch.tile = sketch.tile.or(game.tiles().nth(laid));
            sketch.pieces.extend(piece);
            game.run_steps(&mut ());
        }
        Self { points: game.scores()[seat] - before, ..sketch }
    }
}

/// A piece on its way from one place on the board to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transfer {
    pub from: Point,
    pub to: Point,
}

impl Transfer {
    /// The way of the flea, token or fugitive that a choice moves. `taken` is its [`Preview`](super::Preview)'s.
    pub fn of(game: &Game, choice: Move, taken: Option<Move>) -> Option<Self> {
        let end = |choice| match choice {
            Move::Flea(square) | Move::Lift(square) => Some(flea_point(game, square)),
            Move::Infect(spot) => Some(token_point(game, spot)),
            Move::Cure(spot) => {
                let token = game.infection_tokens().find(|&it| game.feature_name(it) == Some(spot));
                Some(token_point(game, token?))
            }
            Move::Flee(_, spot) | Move::Refuge(spot) => Some(standing_point(game, spot)),
            _ => None,
        };
        let (source, target) = match choice {
            Move::Cure(_) | Move::Lift(_) => (choice, begun(game)?),
            Move::Refuge(_) => (begun(game)?, choice),
            _ => (taken?, choice),
        };
        Some(Self { from: end(source)?, to: end(target)? })
    }
}

/// The move whose second part is asked.
pub fn begun(game: &Game) -> Option<Move> {
    let flight = || game.fugitive().map(|it| Move::Flee(it.kind, it.spot));
    game.infection_target().map(Move::Infect).or(game.flea_target().map(Move::Flea)).or_else(flight)
}

/// The piece that a player of this colour puts down or moves with a move, and where it ends up.
pub fn piece_put_by(game: &Game, colour: PlayerColour, choice: Move) -> Option<(Piece, Point)> {
    let figure = |kind, spot| (Piece::figure(kind, colour, spot), standing_point(game, spot));
    match choice {
        Move::Figure(kind, spot) => Some(figure(kind, spot)),
        Move::Refuge(spot) => game.fugitive().map(|it| figure(it.kind, spot)),
        Move::Infect(spot) => Some((Piece::InfectionToken, token_point(game, spot))),
        Move::Flea(square) => Some((Piece::Flea { active: true }, flea_point(game, square))),
        Move::Dragon(square) => Some((Piece::Dragon, centre(square))),
        Move::Barn(square) => Some((Piece::Barn(colour), barn_point(square))),
        Move::Princess(spot) => Some((Piece::Princess, standing_point(game, spot))),
        Move::Fairy(_) => {
            let mut after = game.clone();
            after.apply(choice, &mut ()).ok()?;
            Some((Piece::Fairy, fairy_point(&after)?))
        }
        Move::Tile(..)
        | Move::Abbey(_)
        | Move::Recall(_)
        | Move::Cure(_)
        | Move::Lift(_)
        | Move::Flee(..)
        | Move::Pass => None,
    }
}
