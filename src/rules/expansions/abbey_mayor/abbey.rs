//! The abbey: a tile in each player's hand, which fills a hole in place of a draw.

use crate::rules::{
    Event, Game, MAX_PLAYERS, Move, MoveError, PlacedTile, Rotation, Rule, RuleSet, Seat, Sink,
    Square, TileKind, turn::Stage,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abbeys {
    /// By seat.
    held: [bool; MAX_PLAYERS],
    /// How many seats the offer has passed since the pile ran out.
    last_offers: u8,
}

impl Abbeys {
    pub fn new(players: usize, rules: RuleSet) -> Self {
        let held = std::array::from_fn(|seat| seat < players && rules.has(Rule::AbbeyMayor));
        Self { held, last_offers: 0 }
    }
}

impl Game {
    /// Whether a player's abbey is still in hand.
    ///
    /// # Panics
    /// If the seat is not below [`MAX_PLAYERS`].
    pub fn has_abbey(&self, seat: Seat) -> bool {
        self.abbeys.held[seat]
    }

    /// Whether this is a hole, and somebody still holds an abbey.
    pub(crate) fn abbey_can_fill(&self, square: Square) -> bool {
        self.abbeys.held.contains(&true) && self.board.check_hole(square).is_ok()
    }

    pub(in crate::rules) fn can_play_abbey(&self, seat: Seat) -> bool {
        self.has_abbey(seat) && self.board.holes().next().is_some()
    }

    pub(in crate::rules) fn abbey_moves(&self) -> impl Iterator<Item = Move> {
        self.board.holes().map(Move::Abbey)
    }

    pub(in crate::rules) fn place_abbey(
        &mut self,
        square: Square,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let site = self.board.check_hole(square)?;
        let tile = PlacedTile { square, kind: TileKind::abbey(), rotation: Rotation::None };
        self.abbeys.held[self.turn.seat] = false;
        self.board.lay_abbey(tile, site);
        events.emit(|| Event::TilePlaced(tile));
        self.go_on_from(Stage::EarnSecondHalf);
        Ok(())
    }

    pub(in crate::rules) fn decline_abbey(&mut self, events: &mut impl Sink) {
        self.half.abbey_is_declined = true;
        self.draw_or_finish(events);
    }

    /// Once the pile is empty the offer goes round one more time, starting with the next seat.
    /// This moves it on to one that can take it, if any is left.
    pub(in crate::rules) fn pass_last_offer_on(&mut self) -> Option<Seat> {
        let seats_left = self.players - usize::from(self.abbeys.last_offers);
        let seat = |ahead| (self.turn.seat + ahead) % self.players;
        let ahead = (1..=seats_left).find(|&ahead| self.can_play_abbey(seat(ahead)))?;
        self.abbeys.last_offers += ahead as u8;
        Some(seat(ahead))
    }
}
