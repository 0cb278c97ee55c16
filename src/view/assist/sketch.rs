//! What moves would put on the board, so that they can be shown before they are made.

use super::{Point, piece_put_by};
use crate::{
    rules::{Event, Figure, Game, Move, PlacedTile, Points},
    view::{
        art::{Motif, Picture, PlayerColour, outline},
        room::Farewell,
    },
};

/// A seat's next moves, as far as they can be followed without a draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// Of a piece of several squares, the first.
    pub tile: Option<PlacedTile>,
    pub pieces: Vec<(Motif, Point)>,
    /// Picks out what the first of them is about, if that is on the board already.
    pub outline: Vec<(Picture, Point)>,
    /// The figures that they send home without points.
    pub victims: Vec<Figure>,
    /// What they score for the seat.
    pub points: Points,
}

impl Sketch {
    pub fn of(game: &Game, colour: PlayerColour, moves: &[Move]) -> Self {
        let Some(seat) = game.decider() else { return Self::default() };
        let first = moves.iter().find_map(|&it| game.target_of(it));
        let outline = first.map(|target| outline(game, target)).unwrap_or_default();
        let (before, mut game, mut sketch) = (game.scores()[seat], game.clone(), Self::default());
        for &choice in moves {
            let (piece, laid) = (piece_put_by(&game, colour, choice), game.tiles().count());
            let mut events = Vec::new();
            if game.apply(choice, &mut events).is_err() {
                break;
            }
            sketch.tile = sketch.tile.or(game.tiles().nth(laid));
            sketch.pieces.extend(piece);
            game.run_steps(&mut events);
            sketch.victims.extend(events.iter().filter_map(|event| match *event {
                Event::FigureReturned(figure, cause) if Farewell::of(cause).is_blow => Some(figure),
                _ => None,
            }));
        }
        Self { points: game.scores()[seat] - before, outline, ..sketch }
    }
}
