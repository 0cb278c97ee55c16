//! What the game tells whoever listens.

use crate::rules::{
    Barn, Figure, Good, Outbreak, PlacedTile, Points, Scoring, Seat, Spot, Square, TestCard,
    TileKind,
};

with_listed_variants! {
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
        /// The drawn tile, or an abbey, was placed.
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
        /// A follower got a letter of thanks of this worth. Its scoring follows, unless he is a mayor
        /// without a pennant.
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
        /// A volcano has brought the dragon.
        DragonSummoned {
            /// Where it was, unless this is the first volcano.
            from: Option<Square>,
            /// The volcano.
            to: Square,
        },
        /// The dragon on this square begins a hunt.
        DragonWoke(Square),
        /// The dragon took a step. Whom it eats there follows.
        DragonMoved {
            /// Who chose the step.
            seat: Seat,
            /// Where it was.
            from: Square,
            /// Where it is.
            to: Square,
        },
        /// The dragon ate the courier on this square.
        CourierEaten(Square),
        /// The fairy has come to a follower.
        FairyMoved {
            /// Where she was, unless she was off the board.
            from: Option<Square>,
            /// The follower.
            to: Figure,
        },
        /// The fairy gives her follower so many points. Their scoring follows.
        FairyBlessed(Figure, Points),
        /// A follower goes through a portal. His placing follows.
        PortalUsed {
            /// The portal's tile.
            from: Square,
            /// Where he comes out.
            to: Spot,
        },
        /// A wagon that was scored, and so went home, moves on. Its placing follows.
        WagonMoved {
            /// Where it was scored.
            from: Spot,
            /// Where it goes.
            to: Spot,
        },
        /// A barn was built.
        BarnBuilt(Barn),
        /// The final scoring is done.
        GameEnded,
        /// The player chose to discard the drawn tile.
        TileDeclined(TileKind),
        /// A tile was turned up from the pile, to be laid later.
        TileSetAside(TileKind),
        /// The player takes such a tile. It is then told as drawn or discarded.
        TileTakenUp(TileKind),
        /// The next tile has left the pile unseen.
        TileBuried,
        /// A tile was drawn, as one of several to choose from.
        TileShown(TileKind),
        /// The player takes such a tile, or a piece that was never in the pile. It is then told as drawn or discarded.
        TileChosen(TileKind),
        /// A tile that was not chosen has gone back into the pile.
        TileReturned(TileKind),
    }
}

with_listed_variants! {
    /// Why a figure left the board.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[derive(strum::IntoStaticStr)]
    #[strum(serialize_all = "kebab-case")]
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
        /// The dragon came to its tile.
        Dragon,
        /// The princess sent him away.
        Princess,
    }
}

impl Homecoming {
    /// Whether the figure has left the game.
    pub(crate) fn is_for_good(self) -> bool {
        matches!(self, Self::Died | Self::Forfeited)
    }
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
