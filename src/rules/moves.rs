//! What a player can do, and why it may be refused.

use thiserror::Error;

use super::{Decision, FigureKind, PartName, Rotation, Square};

/// One part of one tile on the board, such as `1,0 city:N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// The tile's square.
    pub square: Square,
    /// The part, as the tile lies.
    pub part: PartName,
}

/// An answer to a [`Decision`]. It prints and parses as the move notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Places the drawn tile.
    Tile(Square, Rotation),
    /// Places a figure from the hand.
    Figure(FigureKind, Spot),
    /// Takes the abbot back and scores him.
    Recall(Spot),
    /// Puts an infection token on a whole feature.
    Infect(Spot),
    /// Takes the tokens from a whole feature, for the one just named by [`Move::Infect`].
    Cure(Spot),
    /// Spreads the Plague to a tile.
    Flea(Square),
    /// Takes the flea from a tile, for the one just named by [`Move::Flea`].
    Lift(Square),
    /// Chooses the figure that flees.
    Flee(FigureKind, Spot),
    /// Says where the figure just named by [`Move::Flee`] goes.
    Refuge(Spot),
    /// Declines an optional decision.
    Pass,
}

/// The place on the board at which a player points to make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// An empty square.
    OpenSquare(Square),
    /// A whole tile.
    Tile(Square),
    /// One part of one tile.
    Part(Spot),
    /// A feature, on any of its tiles.
    Feature(Spot),
}

impl Target {
    /// The square that it names.
    pub fn square(self) -> Square {
        match self {
            Self::OpenSquare(square) | Self::Tile(square) => square,
            Self::Part(spot) | Self::Feature(spot) => spot.square,
        }
    }
}

impl Move {
    /// The one place that the move names. A pass has none.
    pub fn target(self) -> Option<Target> {
        Some(match self {
            Self::Tile(square, _) => Target::OpenSquare(square),
            Self::Flea(square) | Self::Lift(square) => Target::Tile(square),
            Self::Infect(spot) | Self::Cure(spot) => Target::Feature(spot),
            Self::Figure(_, spot)
            | Self::Recall(spot)
            | Self::Flee(_, spot)
            | Self::Refuge(spot) => Target::Part(spot),
            Self::Pass => return None,
        })
    }
}

/// Why a move is refused. The game is then unchanged.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum MoveError {
    #[error("the game is over")]
    GameOver,
    #[error("the game waits for a draw or a step, not for a move")]
    NotAsked,
    #[error("that move does not answer the `{0}` decision")]
    WrongDecision(Decision),
    #[error("a tile already lies on that square")]
    SquareTaken,
    #[error("that square has no tile beside it")]
    NoNeighbour,
    #[error("the tile's edges do not match its neighbours")]
    EdgesClash,
    #[error("a river tile must continue the river")]
    RiverNotContinued,
    #[error("the river may not bend the same way twice in a row")]
    RiverTurnsBack,
    #[error("no tile lies on that square")]
    NoTile,
    #[error("that tile has no such feature")]
    NoSuchPart,
    #[error("a figure goes on the tile just placed")]
    NotOnNewTile,
    #[error("the player has no such figure in hand")]
    NotInHand,
    #[error("that figure cannot stand on that kind of feature")]
    WrongGround,
    #[error("a follower already stands in that feature")]
    Occupied,
    #[error("that figure needs one of its owner's followers in the feature")]
    NoOwnFollower,
    #[error("that feature is already complete")]
    AlreadyComplete,
    #[error("the player has no such figure there")]
    NoSuchFigure,
    #[error("that feature is already infected")]
    AlreadyInfected,
    #[error("that feature touches no infected one")]
    FarFromInfection,
    #[error("that feature is not infected")]
    NotInfected,
    #[error("that tile has a flea or an active outbreak")]
    Plagued,
    #[error("the Plague has not broken out")]
    NoOutbreak,
    #[error("no spread of the Plague is owed this turn")]
    NoSpreadOwed,
    #[error("the Plague must be spread before the turn ends")]
    SpreadOwed,
    #[error("a flea never goes on a source tile or on another flea")]
    NoRoomForFlea,
    #[error("that tile is not beside an active outbreak or an active flea")]
    FarFromPlague,
    #[error("no flea lies on that tile")]
    NoFlea,
    #[error("a latent flea must be taken before an active one")]
    LatentFirst,
    #[error("without that flea the new one would be latent")]
    LiftCutsOff,
    #[error("a figure has already fled this turn")]
    AlreadyFled,
    #[error("that figure has nowhere to flee")]
    NoEscape,
    #[error("the figure cannot get there along its own feature")]
    OutOfReach,
}

/// Turns a condition of the rules into a verdict.
pub(super) fn require(condition: bool, otherwise: MoveError) -> Result<(), MoveError> {
    if condition { Ok(()) } else { Err(otherwise) }
}
