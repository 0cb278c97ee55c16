//! Bazaars, as they are shown.

mod art;

pub use art::Art;

use crate::rules::expansions::bazaars::{lots, sale};
use crate::view::room::prelude::*;

sounds! {
    COINS: Bell [96, 100, 98] every 0.05 lasting 0.15 at 0.12;
    GAVEL: Wood [70, 0, 70] every 0.07 lasting 0.1 at 0.55;
}

pub struct Bazaars;

impl Room for Bazaars {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn tiles_set_aside(&self, game: &Game) -> Vec<TileKind> {
        lots(game).map(|(tile, _)| tile).collect()
    }

    fn emblem(&self, choice: Move) -> Option<Picture> {
        let Move::Bazaar(Bidding::Lot(lot)) = choice else { return None };
        Some(Picture::Tile(lot.tile(), Rotation::None))
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let texts = scribe.texts;
        let (seat, text) = match *event {
            Event::Bazaar(Auction::Offered { seat, tile }) => {
                (seat, t!(texts, "log-lot", tile = texts.tile(tile)))
            }
            Event::Bazaar(Auction::Bid { seat, points: Some(points) }) => {
                (seat, t!(texts, "log-bid", points = points))
            }
            Event::Bazaar(Auction::Bid { seat, points: None }) => (seat, t!(texts, "log-no-bid")),
            Event::Bazaar(Auction::Won { seat, price, .. }) => {
                (seat, t!(texts, "log-bought", points = price))
            }
            _ => return None,
        };
        Some(scribe.by(seat, text, None))
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        let is_bazaar =
            matches!(event, Event::TilePlaced(tile) if tile.kind.has_mark(Mark::Bazaar));
        is_bazaar.then(|| vec![t!(texts, "preview-bazaar")])
    }

    fn news(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::TileSetAside(_) => Some("prompt-auction"),
            Event::TileTakenUp(_) => Some("prompt-bought-tile"),
            _ => None,
        }
    }

    fn prompt(&self, texts: &Texts, game: &Game, _: Tool, _: bool) -> Option<String> {
        let highest = sale(game).and_then(|sale| sale.highest());
        match (game.decision()?, highest) {
            (Decision::Bid, Some((_, points))) => Some(t!(texts, "prompt-raise", points = points)),
            (Decision::Deal, Some((_, points))) => Some(t!(texts, "prompt-deal", points = points)),
            _ => None,
        }
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::TileSetAside(_)).then_some("bazaar")
    }

    fn supplies(&self, game: &Game) -> Vec<Supply> {
        let describe = |(index, (tile, buyer)): (usize, (_, Option<Seat>))| {
            let is_on_offer = sale(game).is_some_and(|sale| sale.lot() == index);
            let message = match buyer {
                Some(_) => "web-lot-sold",
                None if is_on_offer => "web-lot-offered",
                None => "web-lot-unsold",
            };
            Supply {
                picture: Picture::Tile(tile, Rotation::None),
                count: 1,
                message,
                about: &["auction"],
            }
        };
        lots(game).enumerate().map(describe).collect()
    }

    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        Vec::from_iter(rules.has(Rule::Bazaars).then(|| ("auction", Art::Stall.into())))
    }

    fn illustration(&self, event: &Event) -> Option<Picture> {
        let Event::Bazaar(Auction::Offered { tile, .. } | Auction::Won { tile, .. }) = *event
        else {
            return None;
        };
        Some(Picture::Tile(tile, Rotation::None))
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        matches!(
            event,
            Event::Bazaar(_) | Event::Scored(Scoring { occasion: Occasion::Auction, .. })
        )
        .then_some("auction")
    }
}
