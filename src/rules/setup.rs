//! From a wish for a game to a valid one.

use thiserror::Error;

use super::{
    Dealer, Game, MAX_PLAYERS, MIN_PLAYERS, Rule, RuleSet, TestCard, TileKind,
    expansions::covid::Cards, tiles::MAX_TILES,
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
}

impl Setup {
    /// A game with shuffled tiles and cards.
    pub fn new(players: usize, rules: RuleSet, seed: u64) -> Self {
        Self { players, rules, seed, deck: None, tests: Vec::new() }
    }

    /// Lays out the game, which then waits for its first tile: see [`Game::settle`].
    ///
    /// # Errors
    /// If the number of players is out of range, or the deck or the cards are not in the box.
    pub fn deal(&self) -> Result<(Game, Dealer), SetupError> {
        let boxed = self.rules.pile();
        if let Some(deck) = &self.deck {
            check_deck(deck, &boxed)?;
        }
        self.deal_from(self.deck.as_deref().unwrap_or(&boxed))
    }

    /// Like [`Setup::deal`], with the tiles of several boxes: for measuring long games.
    #[doc(hidden)]
    pub fn deal_boxes(&self, boxes: usize) -> Result<(Game, Dealer), SetupError> {
        let pile = self.rules.pile();
        if pile.len().saturating_mul(boxes) > MAX_TILES {
            return Err(SetupError::PileTooLong);
        }
        Self { deck: None, ..self.clone() }.deal_from(&pile.repeat(boxes))
    }

    fn deal_from(&self, tiles: &[TileKind]) -> Result<(Game, Dealer), SetupError> {
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&self.players) {
            return Err(SetupError::Players(self.players));
        }
        if !self.tests.is_empty() && !self.rules.has_covid() {
            return Err(SetupError::TestsWithoutCovid);
        }
        let mut cards = Cards::default();
        if let Some(at) = self.tests.iter().position(|&card| !cards.take(card)) {
            return Err(SetupError::TooManyCards { card: self.tests[at], position: at + 1 });
        }
        let game = Game::new(self.players, self.rules, tiles);
        let dealer = Dealer::stacked(&game, self.seed, self.deck.clone(), self.tests.clone());
        Ok((game, dealer))
    }
}

fn check_deck(deck: &[TileKind], boxed: &[TileKind]) -> Result<(), SetupError> {
    let mut rest = super::pile::Pile::new(boxed);
    match deck.iter().find(|&&tile| !rest.take(tile)) {
        None => Ok(()),
        Some(&tile) => Err(match boxed.iter().filter(|&&own| own == tile).count() {
            0 => SetupError::ForeignTile(tile),
            copies => SetupError::TooManyCopies { tile, copies },
        }),
    }
}

impl RuleSet {
    /// The tiles that these rules put in the pile, unshuffled. The start tile is not among them.
    pub fn pile(self) -> Vec<TileKind> {
        let start = self.start_tile();
        let mut pile = Vec::new();
        for tile in TileKind::all().filter(|tile| self.has_tile_set(tile.set())) {
            pile.extend(std::iter::repeat_n(tile, tile.copies() - usize::from(tile == start)));
        }
        pile
    }

    /// The number of tiles in a game by these rules, those on the table at the start included.
    pub fn tile_count(self) -> usize {
        self.pile().len() + Game::new(MIN_PLAYERS, self, &[]).tiles().len()
    }

    pub(super) fn start_tile(self) -> TileKind {
        let set = if self.has(Rule::River) { Rule::River.name() } else { "base" };
        let start = TileKind::all().find(|tile| tile.is_start() && tile.set() == set);
        start.expect("build.rs checked that the set has a start tile")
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
}
