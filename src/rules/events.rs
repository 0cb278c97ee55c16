//! What the game tells whoever listens.

use super::{
    Figure, Good, Outbreak, PlacedTile, Points, Scoring, Seat, Spot, Square, TestCard, TileKind,
};

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The turn has passed to this seat.
    TurnBegan(Seat),
    /// A tile was drawn, and fits somewhere.
    TileDrawn(TileKind),
    /// A tile was drawn, and fits nowhere.
    TileDiscarded(TileKind),
    /// The drawn tile was placed.
    TilePlaced(PlacedTile),
    /// A figure was put on the board.
    FigurePlaced(Figure),
    /// A figure has left the board.
    FigureReturned(Figure, Homecoming),
    /// Points were given.
    Scored(Scoring),
    /// An infection token was put on this part.
    InfectionSpread(Spot),
    /// This whole feature gave up its infection tokens.
    InfectionCleared(Spot),
    /// A figure drew a test card.
    FigureTested(Figure, TestCard),
    /// The test cards ran out, and were shuffled anew.
    CardsReshuffled,
    /// The courier has come to this square.
    CourierMoved(Square),
    /// A follower got a letter of thanks of this worth. Its scoring follows.
    LetterDelivered(Figure, Points),
    /// A source tile took an outbreak token.
    OutbreakBegan(Outbreak),
    /// An outbreak has ended.
    OutbreakEradicated(Outbreak),
    /// A flea was put on a tile.
    FleaSpread {
        /// Where it lies now.
        to: Square,
        /// Where it lay before, unless it came from the supply.
        from: Option<Square>,
    },
    /// A figure has fled to where it now stands, from this spot.
    FigureFled(Figure, Spot),
    /// The tile extended the builder's feature: another tile will follow.
    SecondHalfEarned,
    /// The second half of a double turn begins.
    SecondHalfBegan,
    /// The active player completed a city with so many of this good.
    GoodsTaken(Good, usize),
    /// The final scoring is done.
    GameEnded,
}

/// Why a figure left the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Homecoming {
    /// Its feature was scored.
    Scored,
    /// The abbot was taken back.
    Recalled,
    /// It tested positive.
    Positive,
    /// It drew the death card, and has left the game.
    Died,
    /// A flea came to its tile.
    Flea,
    /// A builder or pig lost its owner's last follower in the feature.
    Stranded,
}

/// Where events go. `Vec<Event>` keeps them; `()` drops them without ever building one.
pub trait Sink {
    /// Takes one event.
    fn emit(&mut self, event: impl FnOnce() -> Event);
}

impl Sink for () {
    fn emit(&mut self, _: impl FnOnce() -> Event) {}
}

impl Sink for Vec<Event> {
    fn emit(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
