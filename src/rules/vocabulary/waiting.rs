//! What a game can be waiting for.

use std::fmt;

/// The one thing that a game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Waiting {
    /// A player's move: see [`Game::apply`](crate::rules::Game::apply).
    Decision(Decision),
    /// Something hidden: see [`Game::draw_tile`](crate::rules::Game::draw_tile) and [`Game::draw_test_card`](crate::rules::Game::draw_test_card).
    Draw(Draw),
    /// Something that follows from the rules alone: see [`Game::run_step`](crate::rules::Game::run_step).
    Step(Step),
    /// Nothing.
    Over,
}

with_listed_variants! {
    /// What a player is asked. A decision whose only answer is a pass is never asked.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[derive(strum::IntoStaticStr, strum::VariantArray)]
    #[strum(serialize_all = "kebab-case")]
    #[non_exhaustive]
    pub enum Decision {
        /// Where the drawn tile goes.
        Tile,
        /// Which feature gets an infection token.
        Infect,
        /// Which feature gives up its tokens, since the supply is empty.
        Cure,
        /// Whether to place a figure, or do something in its place. The Plague's moves are offered beside it.
        Figure,
        /// Whether to place the phantom as well. The Plague's moves are offered beside it.
        Phantom,
        /// Whether to spread the Plague or flee from it.
        Plague,
        /// Which flea is taken, since the supply is empty.
        Lift,
        /// Where the fleeing figure goes.
        Refuge,
        /// Where the dragon steps next. The players are asked in turn.
        Dragon,
        /// Whether to place the abbey in place of drawing a tile.
        Abbey,
        /// Whether a scored wagon moves on, and where. Its owner is asked.
        Wagon,
    }
}

impl Decision {
    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

with_listed_variants! {
    /// Something that only the dealer knows.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Draw {
        /// The next tile.
        Tile,
        /// The next COVID-19 test card.
        TestCard,
        /// The next tile, which is set aside face up.
        TileAside,
        /// The next tile, as one of several to choose from.
        TileToChoose,
    }
}

with_listed_variants! {
    /// Something that happens without a choice.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Step {
        /// The lowest active outbreak ends.
        Eradicate,
        /// The builder earns a second tile.
        EarnSecondHalf,
        /// A source tile takes its outbreak token.
        BeginOutbreak,
        /// The tile brings the courier.
        CallCourier,
        /// The COVID-19 tile takes its tokens.
        SeedInfection,
        /// The active player takes the goods of the cities just completed.
        TakeGoods,
        /// One completed feature is scored.
        ScoreFeature,
        /// The courier brings a letter of thanks.
        DeliverLetter,
        /// The turn, or its first half, ends.
        EndTurn,
        /// One feature is scored at the end of the game.
        ScoreUnfinished,
        /// The majorities in goods are scored.
        ScoreGoods,
        /// The game ends.
        EndGame,
        /// The fairy gives her follower his point for the turn.
        GiveFairyPoint,
        /// A volcano brings the dragon.
        SummonDragon,
        /// The dragon begins a hunt.
        WakeDragon,
        /// The farmers in one field with a barn are scored.
        ScoreFarmers,
        /// The barns in one field are scored at the end of the game.
        ScoreBarns,
        /// Seat 0 takes up a further piece that starts the game.
        TakeStartPiece,
    }
}
