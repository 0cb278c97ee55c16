//! Bazaars: the next round's tiles are turned up, and auctioned for points.

mod sale;

pub use sale::{Auction, Bidding, Sale};

use super::bridges::BOX;
use crate::rules::expansion::prelude::*;

/// A design of tile, as a move names it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lot(u16);

impl Lot {
    /// The design.
    pub fn tile(self) -> TileKind {
        TileKind::from_index(self.0.into())
    }
}

impl From<TileKind> for Lot {
    fn from(tile: TileKind) -> Self {
        Self(tile.index() as u16)
    }
}

impl std::fmt::Debug for Lot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.tile().fmt(f)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bazaars {
    /// A bazaar has been laid in this turn, and its tiles have yet to be sold.
    is_open: bool,
    /// The tiles that were turned up, each with its buyer, until he takes it up.
    lots: ArrayVec<(Lot, Option<u8>), MAX_PLAYERS>,
    /// Who was last to offer a tile in this auction.
    last_auctioneer: Option<u8>,
    sale: Option<Sale>,
    /// The first turn after the round in which bought tiles are laid.
    round_end: usize,
}

/// The tiles that were turned up and have yet to be laid, each with its buyer.
pub fn lots(game: &Game) -> impl Iterator<Item = (TileKind, Option<Seat>)> {
    game.states.bazaars.lots.iter().map(|&(lot, buyer)| (lot.tile(), buyer.map(Seat::from)))
}

/// The sale of one of them, while it lasts.
pub fn sale(game: &Game) -> Option<Sale> {
    game.states.bazaars.sale
}

fn bought_by(game: &Game, seat: Seat) -> Option<usize> {
    lots(game).position(|(_, buyer)| buyer == Some(seat))
}

impl Expansion for Bazaars {
    const TILE_SET: Option<&str> = BOX;
    const ALLOWS_DEBT: bool = true;
    const VERBS: &[Verb] = &[
        Verb("lot", Form::Tile(|tile| Move::Bazaar(Bidding::Lot(tile.into())))),
        Verb("bid", Form::Number(|points| Move::Bazaar(Bidding::Bid(points)))),
        Verb("buy", Form::Bare(Move::Bazaar(Bidding::Buy))),
        Verb("sell", Form::Bare(Move::Bazaar(Bidding::Sell))),
    ];
    const LISTINGS: &[Listing] = &[
        Listing::many("bazaar", |_, piece| {
            let PieceKind::Lot(lot) = piece.kind else { return None };
            let buyer = piece.owner.map(|seat| format!("{seat} ")).unwrap_or_default();
            Some(Entry::Text(format!("{buyer}{}", lot.tile())))
        }),
        Listing::single("lot", |_, piece| match piece.kind {
            PieceKind::Lot(lot) if piece.is_active => Some(Entry::text(lot.tile())),
            _ => None,
        }),
        Listing::single("bid", |_, piece| {
            let bidder = piece.owner.filter(|_| piece.kind == PieceKind::Bid)?;
            Some(Entry::Text(format!("{bidder} {}", piece.number)))
        }),
    ];

    /// The lots, a tile buried under each, and a few that are drawn before them.
    fn shadow_of(game: &Game, tile: TileKind) -> usize {
        if tile.has_mark(Mark::Bazaar) { 2 * game.players + 4 } else { 0 }
    }

    fn tile_set_aside(game: &mut Game, tile: TileKind) {
        game.states.bazaars.lots.push((tile.into(), None));
    }

    fn keeps_tile_for(game: &Game, seat: Seat) -> bool {
        bought_by(game, seat).is_some()
    }

    fn tile_laid(game: &mut Game, tile: PlacedTile) {
        let state = &mut game.states.bazaars;
        state.is_open |= tile.kind.has_mark(Mark::Bazaar) && game.turn.index >= state.round_end;
    }

    fn decider(game: &Game, decision: Decision) -> Option<Seat> {
        sale::decider(game, decision)
    }

    #[inline(always)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if matches!(decision, Decision::Lot | Decision::Bid | Decision::Deal) {
            sale::list_moves(game, decision, moves);
        }
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        sale::apply(game, decision, answer, events)
    }

    fn turn_ended(game: &mut Game) {
        game.states.bazaars.is_open = false;
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        let Move::Bazaar(bidding) = answer else { return None };
        Some(match bidding {
            Bidding::Lot(lot) => Phrase::with("lot", Object::Tile(lot.tile())),
            Bidding::Bid(points) => Phrase::with("bid", Object::Number(points)),
            Bidding::Buy => Phrase::bare("buy"),
            Bidding::Sell => Phrase::bare("sell"),
        })
    }

    fn report(event: &Event) -> Option<Report> {
        let Event::Bazaar(auction) = *event else { return None };
        Some(match auction {
            Auction::Offered { seat, tile } => {
                ("lot", json!({ "player": seat, "tile": tile.id() }))
            }
            Auction::Bid { seat, points } => ("bid", json!({ "player": seat, "points": points })),
            Auction::Won { seat, tile, price } => {
                ("bought", json!({ "player": seat, "tile": tile.id(), "price": price }))
            }
        })
    }

    /// The tile on offer is the active one. The highest bid's number is its points.
    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        let sale = sale(game);
        for (index, (tile, owner)) in lots(game).enumerate() {
            let piece = Piece::new(PieceKind::Lot(tile.into()), Place::Hand).numbered(index);
            pieces.push(Piece {
                owner,
                is_active: sale.is_some_and(|it| it.lot() == index),
                ..piece
            });
        }
        let bid = |(seat, points): (_, u16)| {
            Piece::owned(PieceKind::Bid, seat, Place::Hand).numbered(points.into())
        };
        pieces.extend(sale.and_then(Sale::highest).map(bid));
    }

    fn check_invariants(game: &Game) -> Result<(), &'static str> {
        let owned = |seat| lots(game).filter(|&(_, buyer)| buyer == Some(seat)).count();
        ensure((0..game.players).all(|seat| owned(seat) <= 1), "a player buys one tile")?;
        ensure(
            !game.is_between_tiles() || !has_unsold_lots(game),
            "every lot is sold before the next turn",
        )
    }
}

pub fn lacks_lots(game: &Game) -> bool {
    let state = &game.states.bazaars;
    let missing = game.players - state.lots.len();
    state.is_open && !game.second_half_follows() && (1..=game.pile.left()).contains(&missing)
}

pub fn has_unsold_lots(game: &Game) -> bool {
    lots(game).any(|(_, buyer)| buyer.is_none())
}

pub fn has_bought_tile(game: &Game) -> bool {
    bought_by(game, game.turn.seat).is_some()
}

pub fn take_up(game: &mut Game, events: &mut impl Sink) {
    if let Some(index) = bought_by(game, game.turn.seat) {
        let (lot, _) = game.states.bazaars.lots.remove(index);
        game.take_up(lot.tile(), events);
    }
}
