//! The hidden order of the tiles, and of whatever else is drawn.

use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::{
    Draw, Game, NotDue, Setup, Sink, TileKind,
    bags::{Picker, Token},
    expansion::{Order, Stack},
    expansions::Stacks,
};

/// Holds the order of one game's tiles and cards, and answers its draws.
///
/// It goes by how many the game has drawn, so it also serves any earlier state of that game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    tiles: Vec<TileKind>,
    /// How many tiles the game had drawn when this dealer took over.
    missed_tiles: usize,
    stirred: Stirred,
    pub(super) stacks: Stacks,
    picker: Picker,
}

/// How tiles come once some may have gone back into the pile.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Stirred {
    /// As the given deck says, and then those that went back, in their order.
    InOrder,
    /// First as the set-up says, and then each by a chance of its own, so that it is the same again
    /// after an undo.
    ByChance { seed: u64, shown: Vec<TileKind> },
}

impl Dealer {
    /// Shuffles what is left in the game, as far as the rules leave its order to chance.
    pub fn shuffled(game: &Game, seed: u64) -> Self {
        Self::stacked(game, seed, None)
    }

    pub(super) fn stacked(game: &Game, seed: u64, setup: Option<&Setup>) -> Self {
        let mut order = Order::seed_from_u64(seed);
        let stacks = Stacks::shuffled(game, setup, Order::from_rng(&mut order));
        let deck = setup.and_then(|setup| setup.deck.clone());
        let tiles = deck.unwrap_or_else(|| shuffle_tiles(game, &mut order));
        let stirred = match setup {
            Some(setup) if setup.is_in_order() => Stirred::InOrder,
            _ => Stirred::ByChance { seed, shown: setup.map_or(Vec::new(), |it| it.shown.clone()) },
        };
        let (missed_tiles, picker) = (game.pile.drawn(), Picker::new(seed, setup));
        Self { tiles, missed_tiles, stirred, stacks, picker }
    }

    /// The tile that the game draws next, if any is left.
    #[inline(always)]
    pub fn next_tile(&self, game: &Game) -> Option<TileKind> {
        if game.pile.is_stirred() {
            return self.next_of_stirred(game);
        }
        self.tiles.get(game.pile.drawn().checked_sub(self.missed_tiles)?).copied()
    }

    #[cold]
    fn next_of_stirred(&self, game: &Game) -> Option<TileKind> {
        let drawn = Some(game.pile.drawn()).filter(|_| game.pile.left() > 0)?;
        let Stirred::ByChance { seed, ref shown } = self.stirred else {
            return self.tiles.iter().chain(game.pile.returned()).nth(drawn).copied();
        };
        let fixed = shown.get(drawn - game.pile.buried());
        if let Some((tile, _)) = game.pile().find(|(tile, _)| Some(tile) == fixed) {
            return Some(tile);
        }
        let is_timely =
            |tile| game.may_come(tile, 0) && !any!(game.rules, |E| E::is_early(game, tile));
        let mut left: Vec<_> = game.pile().filter(|it| is_timely(it.0)).collect();
        if left.is_empty() {
            left.extend(game.pile());
        }
        let mut all = left.iter().flat_map(|&(tile, copies)| std::iter::repeat_n(tile, copies));
        let mut order = Order::seed_from_u64(seed ^ (drawn as u64) << 32);
        let place = order.random_range(0..all.clone().count() as u32);
        all.nth(place as usize)
    }

    /// The whole pile as it was dealt.
    pub fn deck(&self) -> &[TileKind] {
        &self.tiles
    }

    /// Hands the game the next of whatever it waits to draw.
    ///
    /// # Errors
    /// If it waits for something else, or the dealer belongs to another game.
    #[inline(always)]
    pub fn deal(
        &mut self,
        draw: Draw,
        game: &mut Game,
        events: &mut impl Sink,
    ) -> Result<(), NotDue> {
        match draw {
            Draw::Tile => game.draw_tile(self.next_tile(game).ok_or(NotDue)?, events),
            _ => self.deal_other(draw, game, events),
        }
    }

    #[inline(never)]
    fn deal_other(
        &mut self,
        draw: Draw,
        game: &mut Game,
        events: &mut impl Sink,
    ) -> Result<(), NotDue> {
        match draw {
            Draw::TileAside => return game.set_aside(self.next_tile(game).ok_or(NotDue)?, events),
            Draw::TileToChoose => return game.show(self.next_tile(game).ok_or(NotDue)?, events),
            _ => {}
        }
        self.stacks.deal(draw, game, events).or_else(|_| {
            let token = self.picker.pick(game).filter(|token| token.bag.draw == draw);
            game.draw_token(token.ok_or(NotDue)?, events)
        })
    }

    /// A token that the set-up had fixed, and that was not in its bag when its turn came.
    pub(crate) fn missed_token(&self) -> Option<Token> {
        self.picker.missed
    }
}

fn shuffle_tiles(game: &Game, order: &mut Order) -> Vec<TileKind> {
    let mut tiles = Vec::with_capacity(game.pile.left());
    for (tile, copies) in game.pile.contents() {
        (0..copies).for_each(|_| tiles.push(tile));
    }
    tiles.shuffle(order);
    let mut led = 0;
    each!(game.rules, |E| led += E::lead(game, &mut tiles[led..]));
    each!(game.rules, |E| E::stack(game, &mut tiles[led..], order));
    tiles
}

impl Game {
    /// Whether a tile may lie at this place in the pile, counted below the tiles that lead it.
    pub(super) fn may_come(&self, tile: TileKind, place: usize) -> bool {
        !any!(self.rules, |E| E::holds_back(self, tile, place))
    }

    /// How many of the tiles below this one may be buried or set aside because of it.
    pub(super) fn shadow_of(&self, tile: TileKind) -> usize {
        let mut shadow = 0;
        each!(self.rules, |E| shadow += E::shadow_of(self, tile));
        shadow
    }
}
