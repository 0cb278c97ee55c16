//! A wish for a game, and why it may be refused.

use thiserror::Error;

use crate::rules::{
    MAX_PLAYERS, MIN_PLAYERS, Revision, Rule, RuleSet, TestCard, TileKind, bags::Token,
    tiles::MAX_TILES,
};

/// What a game is to be. Nothing is checked until it is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The number of seats.
    pub players: usize,
    /// The additions to the base game.
    pub rules: RuleSet,
    /// Shuffles whatever `deck` and `tests` leave open.
    pub seed: u64,
    /// The whole pile in order, start tile excluded, in place of the rules' shuffled tiles.
    pub deck: Option<Vec<TileKind>>,
    /// The first test cards in the order drawn, across reshuffles.
    pub tests: Vec<TestCard>,
    /// The latest, unless the game was begun under an earlier one.
    pub revision: Revision,
    /// The first tokens of each bag, in the order drawn.
    #[doc(hidden)]
    pub tokens: Vec<Token>,
    /// The first tiles shown, in order, of a shuffled pile into which tiles go back.
    #[doc(hidden)]
    pub shown: Vec<TileKind>,
}

impl Setup {
    /// A game with shuffled tiles and cards.
    pub fn new(players: usize, rules: RuleSet, seed: u64) -> Self {
        Self {
            players,
            rules,
            seed,
            deck: None,
            tests: Vec::new(),
            revision: Revision::LATEST,
            tokens: Vec::new(),
            shown: Vec::new(),
        }
    }

    /// Whether `deck` alone says how the tiles come.
    pub(crate) fn is_in_order(&self) -> bool {
        self.deck.is_some() && self.shown.is_empty()
    }
}

/// Why a [`Setup`] cannot be dealt.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// Too few or too many seats.
    #[error("a game is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    /// The deck holds a tile that these rules do not put in the pile.
    #[error("the tile {0:?} is not in the pile of these rules")]
    ForeignTile(TileKind),
    /// The deck holds a tile too often.
    #[error("the deck holds {tile:?} too often: the pile of these rules has {copies}")]
    TooManyCopies {
        /// The tile.
        tile: TileKind,
        /// The copies that there are.
        copies: usize,
    },
    /// The pile is longer than a game has room for.
    #[error("a pile holds at most {MAX_TILES} tiles")]
    PileTooLong,
    /// Test cards were given for a game without COVID-19.
    #[error("test cards need the rule `covid` or `covid-early`")]
    TestsWithoutCovid,
    /// A run of 30 test cards holds one kind too often.
    #[error("test card {position} is one `{card}` too many for its run of 30")]
    TooManyCards {
        /// The card.
        card: TestCard,
        /// Its place among the cards given, from 1.
        position: usize,
    },
    /// No expansion has a bag of this name.
    #[error("there is no bag {0:?}")]
    UnknownBag(String),
    /// A bag has no token of this name.
    #[error("`{bag}` has no token {found:?}; its tokens are {known}")]
    #[allow(missing_docs, reason = "the message says it")]
    UnknownToken { bag: &'static str, found: String, known: String },
    /// Tokens were given for a bag that is not in play.
    #[error("`{bag}` needs the rule `{rule}`")]
    #[allow(missing_docs, reason = "the message says it")]
    BagWithoutRule { bag: &'static str, rule: Rule },
    /// A token was given more often than its bag holds it.
    #[error("`{bag}` holds the token `{token}` too often: the box has {copies}")]
    #[allow(missing_docs, reason = "the message says it")]
    TooManyTokens { bag: &'static str, token: &'static str, copies: usize },
}
