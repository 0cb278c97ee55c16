//! The hidden order of the tiles and the test cards.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    Game, TestCard, TileKind,
    expansions::{covid::Cards, plague, princess_dragon, river},
};

/// Holds the order of one game's tiles and test cards, and answers its draws.
///
/// It goes by how many the game has drawn, so it also serves any earlier state of that game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    tiles: Vec<TileKind>,
    cards: Vec<TestCard>,
    /// How many tiles and cards the game had drawn when this dealer took over.
    missed_tiles: usize,
    missed_cards: usize,
    /// What `cards` leaves of the run that it ends in.
    undealt: Cards,
    card_order: Xoshiro256PlusPlus,
}

impl Dealer {
    /// Shuffles what is left in the game, as far as the rules leave its order to chance.
    pub fn shuffled(game: &Game, seed: u64) -> Self {
        Self::stacked(game, seed, None, Vec::new())
    }

    pub(super) fn stacked(
        game: &Game,
        seed: u64,
        tiles: Option<Vec<TileKind>>,
        cards: Vec<TestCard>,
    ) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let card_order = Xoshiro256PlusPlus::from_rng(&mut rng);
        let mut undealt = game.covid.cards;
        for &card in &cards {
            undealt.take(card);
        }
        Self {
            tiles: tiles.unwrap_or_else(|| shuffle_tiles(game, &mut rng)),
            cards,
            missed_tiles: game.pile.drawn(),
            missed_cards: game.covid.cards.drawn(),
            undealt,
            card_order,
        }
    }

    /// The tile that the game draws next, if any is left.
    pub fn next_tile(&self, game: &Game) -> Option<TileKind> {
        self.tiles.get(game.pile.drawn().checked_sub(self.missed_tiles)?).copied()
    }

    /// The test card that the game draws next.
    pub fn next_card(&mut self, game: &Game) -> TestCard {
        let position = game.covid.cards.drawn().saturating_sub(self.missed_cards);
        while self.cards.len() <= position {
            self.deal_run();
        }
        self.cards[position]
    }

    /// The whole pile as it was dealt.
    pub fn deck(&self) -> &[TileKind] {
        &self.tiles
    }

    /// The test cards dealt so far. A run of 30 is dealt when its first card is needed.
    pub fn tests(&self) -> &[TestCard] {
        &self.cards
    }

    fn deal_run(&mut self) {
        for left in (1..=self.undealt.left()).rev() {
            let card = self.undealt.nth(self.card_order.random_range(0..left));
            self.undealt.take(card);
            self.cards.push(card);
        }
    }
}

fn shuffle_tiles(game: &Game, rng: &mut Xoshiro256PlusPlus) -> Vec<TileKind> {
    let mut tiles = Vec::with_capacity(game.pile.left());
    for (tile, copies) in game.pile.contents() {
        (0..copies).for_each(|_| tiles.push(tile));
    }
    tiles.shuffle(rng);
    let land = river::stack(game, &mut tiles);
    plague::stack(game, land, rng);
    princess_dragon::stack(game, land, rng);
    tiles
}
