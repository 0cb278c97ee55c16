//! All that a game's draws have shown, from which it can be dealt again.

use super::{Event, Setup, TileKind, bags::Token};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seen {
    /// The top of the pile. A tile that left it unseen is `None`.
    pub tiles: Vec<Option<TileKind>>,
    /// Which of the shown tiles had been shown before, and gone back, from 0.
    pub repeats: Vec<usize>,
    /// Some were shown to choose from.
    pub is_stirred: bool,
    pub cards: Vec<super::TestCard>,
    pub tokens: Vec<Token>,
}

impl Seen {
    pub fn of<'a>(events: impl IntoIterator<Item = &'a Event>) -> Self {
        let (mut seen, mut is_known) = (Self::default(), false);
        let mut returned = Vec::new();
        for event in events {
            match *event {
                Event::TileDrawn(_) | Event::TileDiscarded(_) if is_known => {}
                Event::TileDrawn(tile)
                | Event::TileDiscarded(tile)
                | Event::TileSetAside(tile)
                | Event::TileShown(tile) => {
                    if let Some(place) = returned.iter().position(|&it| it == tile) {
                        returned.swap_remove(place);
                        seen.repeats.push(seen.shown_tiles().count());
                    }
                    seen.is_stirred |= matches!(event, Event::TileShown(_));
                    seen.tiles.push(Some(tile));
                }
                Event::TileReturned(tile) => returned.push(tile),
                Event::TileBuried => seen.tiles.push(None),
                _ => {
                    seen.cards.extend(event.card());
                    seen.tokens.extend(event.token());
                }
            }
            is_known = matches!(event, Event::TileTakenUp(_) | Event::TileChosen(_));
        }
        seen
    }

    pub fn shown_tiles(&self) -> impl Iterator<Item = TileKind> {
        self.tiles.iter().copied().flatten()
    }

    /// The places in the pile of the tiles that left it unseen.
    pub fn buried(&self) -> Vec<usize> {
        (0..self.tiles.len()).filter(|&place| self.tiles[place].is_none()).collect()
    }

    /// How many tiles, cards and tokens have been shown.
    pub fn counts(&self) -> [usize; 3] {
        [self.shown_tiles().count(), self.cards.len(), self.tokens.len()]
    }

    /// Whether a set-up fixes all these draws as they came.
    pub fn is_fixed_by(&self, Setup { deck, tests, tokens, shown, .. }: &Setup) -> bool {
        let deck = deck.as_deref().unwrap_or_default();
        let agrees =
            |(place, tile): (usize, &Option<_>)| tile.is_none() || tile.as_ref() == deck.get(place);
        let leads = |Token { bag, .. }: &Token| {
            let drawn = bag.among(&self.tokens).count();
            bag.among(tokens).take(drawn).eq(bag.among(&self.tokens))
        };
        let is_listed = || shown.starts_with(&Vec::from_iter(self.shown_tiles()));
        (if shown.is_empty() { self.tiles.iter().enumerate().all(agrees) } else { is_listed() })
            && tests.starts_with(&self.cards)
            && self.tokens.iter().all(leads)
    }
}
