//! From a wish for a game to a valid one.

use arrayvec::ArrayVec;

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

/// What a game starts with.
pub(super) struct Opening {
    pub laid: ArrayVec<PlacedTile, 2>,
    /// What seat 0 lays before the first turn, in order.
    pub later: ArrayVec<TileKind, 4>,
}

impl RuleSet {
    /// The tiles that these rules put in the pile, unshuffled. No start tile is among them.
    pub fn pile(self) -> Vec<TileKind> {
        self.tiles_without(TileKind::is_start)
    }

    /// The tiles that a given deck may hold: also a start tile that another has replaced.
    pub(crate) fn boxed_tiles(self) -> Vec<TileKind> {
        let Opening { laid, later } = self.opening();
        let laid: Vec<_> = laid.iter().map(|tile| tile.kind).chain(later).collect();
        self.tiles_without(|tile| tile.is_start() && laid.contains(&tile))
    }

    /// The tiles of the sets in play, less one copy of those that `lacks_one` picks.
    fn tiles_without(self, lacks_one: impl Fn(TileKind) -> bool) -> Vec<TileKind> {
        let mut tiles = Vec::new();
        for set in self.tile_sets() {
            for tile in set.tiles().filter(|&tile| !self.leaves_in_box(tile)) {
                let copies = tile.copies().saturating_sub(lacks_one(tile).into());
                tiles.extend(std::iter::repeat_n(tile, copies));
            }
        }
        tiles
    }

    #[inline(always)]
    fn leaves_in_box(self, tile: TileKind) -> bool {
        any!(self, |E| E::leaves_in_box(self, tile))
    }

    /// The number of tiles in a game by these rules, those on the table at the start included.
    pub fn tile_count(self) -> usize {
        let game = Game::new(&Setup::new(MIN_PLAYERS, self, 0), &[]);
        let later = game.start_pieces.iter().flat_map(|piece| piece.squares());
        self.pile().len() + game.tiles().len() + later.count()
    }

    /// The start pieces by rank, then a river's source. Any of them replaces the base game's start tile.
    pub(super) fn opening(self) -> Opening {
        let starts = self.tile_sets().filter_map(|set| set.tiles().find(|tile| tile.is_start()));
        let mut later: ArrayVec<_, 6> = starts.filter(|&it| !self.leaves_in_box(it)).collect();
        if later.len() > 1 {
            later.retain(|tile| tile.is_laid_whole());
        }
        let rank = |tile: &TileKind| {
            first!(self, |E| E::START_PIECE.filter(|it| it.0 == tile.piece_id())).map(|it| it.1)
        };
        later.sort_by_key(|tile| rank(tile).unwrap_or(u8::MAX));
        let on = |square, kind| PlacedTile { square, kind, rotation: Rotation::None };
        let mut laid = ArrayVec::from_iter([on(Square::default(), later.remove(0))]);
        if let Some(beside) = first!(self, |E| E::BESIDE_PIECE)
            && let Some(source) = later.iter().position(|tile| tile.has_river())
        {
            laid.push(on(beside, later.remove(source)));
        }
        Opening { laid, later: later.into_iter().collect() }
    }
}
