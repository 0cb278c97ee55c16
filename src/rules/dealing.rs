//! From a wish for a game to a valid one.

use super::{
    Dealer, Game, MAX_PLAYERS, MIN_PLAYERS, PlacedTile, Revision, Rotation, RuleSet, Setup,
    SetupError, Square, TileKind, bags, expansion::Stack, expansions::Stacks, pile::Pile,
    tiles::MAX_TILES,
};

impl Setup {
    /// Lays out the game, which then waits for its first tile: see [`Game::settle`].
    ///
    /// # Errors
    /// If the number of players is out of range, or the deck or the cards are not in the box.
    pub fn deal(&self) -> Result<(Game, Dealer), SetupError> {
        let Some(deck) = &self.deck else { return self.deal_from(&self.pile()) };
        check_deck(deck, &self.rules.boxed_tiles())?;
        self.deal_from(deck)
    }

    /// Like [`Setup::deal`], with the tiles of several boxes: for measuring long games.
    #[doc(hidden)]
    pub fn deal_boxes(&self, boxes: usize) -> Result<(Game, Dealer), SetupError> {
        let pile = self.pile();
        if pile.len().saturating_mul(boxes) > MAX_TILES {
            return Err(SetupError::PileTooLong);
        }
        Self { deck: None, ..self.clone() }.deal_from(&pile.repeat(boxes))
    }

    /// The tiles that a shuffled deal puts in the pile.
    pub(crate) fn pile(&self) -> Vec<TileKind> {
        if self.revision == Revision::First { self.rules.boxed_tiles() } else { self.rules.pile() }
    }

    fn deal_from(&self, tiles: &[TileKind]) -> Result<(Game, Dealer), SetupError> {
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&self.players) {
            return Err(SetupError::Players(self.players));
        }
        Stacks::check(self)?;
        bags::check(self)?;
        let game = Game::new(self, tiles);
        let dealer = Dealer::stacked(&game, self.seed, Some(self));
        Ok((game, dealer))
    }
}

fn check_deck(deck: &[TileKind], boxed: &[TileKind]) -> Result<(), SetupError> {
    let mut rest = Pile::new(boxed);
    match deck.iter().find(|&&tile| !rest.take(tile)) {
        None => Ok(()),
        Some(&tile) => Err(match boxed.iter().filter(|&&own| own == tile).count() {
            0 => SetupError::ForeignTile(tile),
            copies => SetupError::TooManyCopies { tile, copies },
        }),
    }
}

impl RuleSet {
    /// The tiles that these rules put in the pile, unshuffled. No start tile is among them.
    pub fn pile(self) -> Vec<TileKind> {
        self.tiles_without(TileKind::is_start)
    }

    /// The tiles that a given deck may hold: also a start tile that another has replaced.
    pub(crate) fn boxed_tiles(self) -> Vec<TileKind> {
        let laid: Vec<_> = self.opening().map(|tile| tile.kind).collect();
        self.tiles_without(|tile| tile.is_start() && laid.contains(&tile))
    }

    /// The tiles of the sets in play, less one copy of those that `lacks_one` picks.
    fn tiles_without(self, lacks_one: impl Fn(TileKind) -> bool) -> Vec<TileKind> {
        let mut tiles = Vec::new();
        for set in self.tile_sets() {
            for tile in set.tiles().filter(|&tile| !any!(self, |E| E::leaves_in_box(tile))) {
                tiles.extend(std::iter::repeat_n(
                    tile,
                    tile.copies() - usize::from(lacks_one(tile)),
                ));
            }
        }
        tiles
    }

    /// The number of tiles in a game by these rules, those on the table at the start included.
    pub fn tile_count(self) -> usize {
        self.pile().len() + Game::new(&Setup::new(MIN_PLAYERS, self, 0), &[]).tiles().len()
    }

    /// What lies on the table at the start: a piece of several squares, and the start tile of the
    /// last set that has one. Either takes the place of the base game's.
    pub(super) fn opening(self) -> impl Iterator<Item = PlacedTile> {
        let odd = self.tile_sets().filter(|set| set.is_odd).flat_map(|set| set.tiles());
        let piece = odd.filter_map(|tile| Some((tile.fixed_square()?, tile)));
        let beside = first!(self, |E| E::BESIDE_PIECE);
        let sets = self.tile_sets().filter(|set| beside.is_none() || set.name != "base");
        let starts = sets.filter_map(|set| set.tiles().find(|tile| tile.is_start()));
        let start = starts.max_by_key(|tile| tile.set() != "base");
        let all = piece.chain(start.map(|tile| (beside.unwrap_or(Square::default()), tile)));
        all.map(|(square, kind)| PlacedTile { square, kind, rotation: Rotation::None })
    }
}
