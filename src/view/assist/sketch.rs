//! What moves would put on the board, so that they can be shown before they are made.

use super::{Point, piece_put_by};
use crate::{
    rules::{Game, Move, PlacedTile, Points},
    view::art::{Motif, PlayerColour},
};

/// A seat's next moves, as far as they can be followed without a draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    pub tile: Option<PlacedTile>,
    pub pieces: Vec<(Motif, Point)>,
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
