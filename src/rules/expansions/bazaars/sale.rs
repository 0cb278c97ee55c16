//! The sale of one tile: it is offered, each player bids once, and the auctioneer buys or sells.

use super::{Lot, bought_by, lots, sale};
use crate::rules::expansion::prelude::*;

const HIGHEST_BID: u16 = 999;
/// So many bids are listed. Any higher one is taken too.
const LISTED_BIDS: usize = 10;

/// A move in an auction. A bidder who does not raise passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Bidding {
    /// The auctioneer offers this tile.
    Lot(Lot),
    /// Opens or raises with so many points.
    Bid(u16),
    /// The auctioneer takes the tile, and pays the highest bid to its bidder.
    Buy,
    /// The highest bidder takes the tile, and pays the auctioneer.
    Sell,
}

/// Something that has happened in an auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it")]
pub enum Auction {
    /// The auctioneer has chosen a tile.
    Offered { seat: Seat, tile: TileKind },
    /// A player has bid or, without points, passed.
    Bid { seat: Seat, points: Option<u16> },
    /// A player has got a tile. The scoring of a price above 0 follows.
    Won { seat: Seat, tile: TileKind, price: u16 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sale {
    auctioneer: u8,
    lot: u8,
    bidder: u8,
    highest: Option<(u8, u16)>,
}

impl Sale {
    pub fn auctioneer(self) -> Seat {
        self.auctioneer.into()
    }

    /// Its place among [the lots](lots).
    pub fn lot(self) -> usize {
        self.lot.into()
    }

    pub fn highest(self) -> Option<(Seat, u16)> {
        self.highest.map(|(seat, points)| (seat.into(), points))
    }

    fn lowest_bid(self) -> u16 {
        self.highest.map_or(0, |(_, points)| points + 1)
    }
}

/// The first seat after this one that has no tile yet. It may be the same.
fn next_without_tile(game: &Game, seat: Seat) -> Option<Seat> {
    let seats = (1..=game.players).map(|ahead| (seat + ahead) % game.players);
    seats.into_iter().find(|&seat| bought_by(game, seat).is_none())
}

fn next_auctioneer(game: &Game) -> Option<Seat> {
    next_without_tile(game, game.states.bazaars.last_auctioneer.map_or(game.turn.seat, Seat::from))
}

pub(super) fn decider(game: &Game, decision: Decision) -> Option<Seat> {
    match decision {
        Decision::Lot => next_auctioneer(game),
        Decision::Bid => sale(game).map(|sale| sale.bidder.into()),
        Decision::Deal => sale(game).map(Sale::auctioneer),
        _ => None,
    }
}

#[inline(never)]
pub(super) fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
    match (decision, sale(game)) {
        (Decision::Bid, Some(sale)) => {
            let bids = (sale.lowest_bid()..=HIGHEST_BID).take(LISTED_BIDS);
            moves.extend(bids.map(|points| Move::Bazaar(Bidding::Bid(points))));
            moves.extend(sale.highest.map(|_| Move::Pass));
        }
        (Decision::Deal, _) => moves.extend([Bidding::Buy, Bidding::Sell].map(Move::Bazaar)),
        _ => {
            for (tile, _) in lots(game).filter(|(_, buyer)| buyer.is_none()) {
                let offer = Move::Bazaar(Bidding::Lot(tile.into()));
                moves.extend((!moves.contains(&offer)).then_some(offer));
            }
        }
    }
}

pub(super) fn apply(
    game: &mut Game,
    decision: Decision,
    answer: Move,
    events: &mut impl Sink,
) -> Option<Verdict> {
    Some(match (decision, answer, sale(game)) {
        (Decision::Lot, Move::Bazaar(Bidding::Lot(lot)), _) => offer(game, lot, events),
        (Decision::Bid, Move::Bazaar(Bidding::Bid(points)), Some(sale)) => {
            let is_valid = (sale.lowest_bid()..=HIGHEST_BID).contains(&points);
            require(is_valid, MoveError::BadBid).map(|()| bid(game, sale, Some(points), events))
        }
        (Decision::Bid, Move::Pass, Some(sale)) if sale.highest.is_some() => {
            bid(game, sale, None, events);
            Ok(())
        }
        (Decision::Deal, Move::Bazaar(deal @ (Bidding::Buy | Bidding::Sell)), Some(sale)) => {
            let ((bidder, price), auctioneer) = (sale.highest()?, sale.auctioneer());
            let (buyer, seller) =
                if deal == Bidding::Buy { (auctioneer, bidder) } else { (bidder, auctioneer) };
            close(game, sale, buyer, Some(seller), price, events);
            Ok(())
        }
        _ => return None,
    })
}

fn offer(game: &mut Game, lot: Lot, events: &mut impl Sink) -> Verdict {
    let index = game.states.bazaars.lots.iter().position(|&it| it == (lot, None));
    let index = index.ok_or(MoveError::NoSuchLot)?;
    let seat = next_auctioneer(game).ok_or(MoveError::NotAsked)?;
    let sale = Sale { auctioneer: seat as u8, lot: index as u8, bidder: seat as u8, highest: None };
    game.states.bazaars.sale = Some(sale);
    events.emit(|| Event::Bazaar(Auction::Offered { seat, tile: lot.tile() }));
    game.ask(Decision::Bid);
    Ok(())
}

fn bid(game: &mut Game, mut sale: Sale, points: Option<u16>, events: &mut impl Sink) {
    events.emit(|| Event::Bazaar(Auction::Bid { seat: sale.bidder.into(), points }));
    sale.highest = points.map(|points| (sale.bidder, points)).or(sale.highest);
    let can_raise = |&seat: &Seat| seat != sale.auctioneer() && sale.lowest_bid() <= HIGHEST_BID;
    let next = next_without_tile(game, sale.bidder.into()).filter(can_raise);
    game.states.bazaars.sale =
        Some(Sale { bidder: next.map_or(sale.bidder, |it| it as u8), ..sale });
    match (next, sale.highest()) {
        (Some(_), _) => game.ask(Decision::Bid),
        (None, Some((seat, price))) if seat == sale.auctioneer() => {
            close(game, sale, seat, None, price, events)
        }
        (None, _) => game.ask(Decision::Deal),
    }
}

fn close(
    game: &mut Game,
    sale: Sale,
    buyer: Seat,
    seller: Option<Seat>,
    price: u16,
    events: &mut impl Sink,
) {
    hand_over(game, sale.lot(), buyer, price, events);
    let item = |seat| Item {
        reason: Reason::Price,
        count: (price > 0 && (seat == buyer || Some(seat) == seller)).into(),
        each: if seat == buyer { -Points::from(price) } else { price.into() },
    };
    game.pay_each(Occasion::Auction, None, item, events);
    let state = &mut game.states.bazaars;
    (state.sale, state.last_auctioneer) = (None, Some(sale.auctioneer));

    // The last tile goes to the last player for nothing.
    let unsold: ArrayVec<_, MAX_PLAYERS> =
        (0..game.players).filter(|&it| game.states.bazaars.lots[it].1.is_none()).collect();
    if let ([last], Some(seat)) = (&unsold[..], next_auctioneer(game)) {
        hand_over(game, *last, seat, 0, events);
        let state = &mut game.states.bazaars;
        (state.last_auctioneer, state.round_end) = (None, game.turn.index + game.players + 1);
    }
    game.go_on_from(Stage::HoldAuction);
}

fn hand_over(game: &mut Game, lot: usize, seat: Seat, price: u16, events: &mut impl Sink) {
    let (lot, buyer) = &mut game.states.bazaars.lots[lot];
    *buyer = Some(seat as u8);
    events.emit(|| Event::Bazaar(Auction::Won { seat, tile: lot.tile(), price }));
}
