//! The barn: it has a field's farmers scored early, and then keeps the field for its owner.

use arrayvec::ArrayVec;

use crate::rules::{
    Event, Game, MAX_PLAYERS, Move, MoveError, Occasion, Points, Reason, Rule, Scoring, Seat, Sink,
    Spot, Square,
    board::{PartId, TileId},
    moves::require,
    scoring::{CITY_BESIDE_FIELD, Strengths, Tally},
    turn::Stage,
};

/// What a barn gets at the end for each completed city, and a farmer whose field is joined to it.
const CITY_BESIDE_BARN: Points = 4;
const CITY_FOR_A_LATECOMER: Points = 1;

/// A barn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Barn {
    /// Whose it is.
    pub owner: Seat,
    /// Its field, on the tile at whose north-west corner it stands.
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Built {
    owner: u8,
    part: PartId,
    /// The tile that had just been laid.
    built_with: TileId,
    /// The final scoring has yet to visit its field.
    uncounted: bool,
}

pub type Barns = ArrayVec<Built, MAX_PLAYERS>;

impl Game {
    /// The barns on the board, in the order of building.
    pub fn barns(&self) -> impl Iterator<Item = Barn> {
        self.barns.iter().map(|it| Barn { owner: it.owner.into(), spot: self.board.spot(it.part) })
    }

    /// Whether a player's barn is still in hand. Without [`Rule::Farmers`] nobody has one.
    pub fn has_barn(&self, seat: Seat) -> bool {
        self.rules.has(Rule::AbbeyMayor)
            && self.rules.has(Rule::Farmers)
            && seat < self.players
            && self.barns.iter().all(|barn| Seat::from(barn.owner) != seat)
    }

    fn barns_in(&self, field: PartId) -> impl Iterator<Item = &Built> {
        self.barns.iter().filter(move |barn| self.board.features.are_joined(barn.part, field))
    }

    #[inline(always)]
    pub(in crate::rules) fn has_barn_in(&self, field: PartId) -> bool {
        !self.barns.is_empty() && self.barns_in(field).next().is_some()
    }

    /// The field in which the active player's barn would stand at this square's north-west corner.
    fn check_barn_site(&self, corner: Square) -> Result<PartId, MoveError> {
        require(self.has_barn(self.turn.seat), MoveError::NotInHand)?;
        let is_near = self.board.last().square.corners().contains(&corner);
        let field = self.board.field_at_corner(corner).filter(|_| is_near);
        let field = field.ok_or(MoveError::NoBarnSite)?;
        require(!self.has_barn_in(field), MoveError::BarnInField).map(|()| field)
    }

    pub(in crate::rules) fn barn_moves(&self) -> impl Iterator<Item = Move> {
        let corners = self.board.last().square.corners().into_iter();
        corners.filter(|&corner| self.check_barn_site(corner).is_ok()).map(Move::Barn)
    }

    pub(in crate::rules) fn build_barn(
        &mut self,
        corner: Square,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let (owner, part) = (self.turn.seat, self.check_barn_site(corner)?);
        let built_with = self.board.last_id();
        self.barns.push(Built { owner: owner as u8, part, built_with, uncounted: true });
        events.emit(|| Event::BarnBuilt(Barn { owner, spot: self.board.spot(part) }));
        self.half.phantom_may_follow = true;
        self.next_stage();
        Ok(())
    }

    /// What a farmer gets for each completed city: less if his field has just run into a barn's.
    #[inline(always)]
    pub(in crate::rules) fn farmers_rate(&self, field: PartId) -> Points {
        match self.barns_in(field).any(|barn| barn.built_with != self.board.last_id()) {
            true => CITY_FOR_A_LATECOMER,
            false => CITY_BESIDE_FIELD,
        }
    }

    /// A field that has both a barn and a farmer.
    pub(in crate::rules) fn field_to_clear(&self) -> Option<PartId> {
        let mut fields = self.barns.iter().map(|barn| barn.part);
        fields.find(|&field| self.board.features.of(field).followers > 0)
    }

    pub(in crate::rules) fn score_farmers(&mut self, events: &mut impl Sink) {
        if let Some(field) = self.field_to_clear() {
            self.score_and_clear(field, Occasion::Barn, events);
        }
        self.go_on_from(Stage::ScoreFarmers);
    }

    /// What a field is worth to each barn in it.
    pub(in crate::rules) fn barn_worth<T: Tally>(&self, field: PartId) -> T {
        let mut tally = T::default();
        tally.add(Reason::Barn, self.completed_cities_beside(field), CITY_BESIDE_BARN);
        tally
    }

    pub(in crate::rules) fn barn_owners(&self, field: PartId) -> Strengths {
        let mut owners = Strengths::default();
        self.barns_in(field).for_each(|barn| owners.0[usize::from(barn.owner)] = 1);
        owners
    }

    /// Barns whose fields have grown together each score in full.
    pub(in crate::rules) fn barn_scoring(&self, field: PartId) -> Scoring {
        let feature = Some(self.board.feature_spot(field));
        self.scoring(Occasion::Final, feature, self.barn_owners(field), |_| self.barn_worth(field))
    }

    /// Adds the barns that the final scoring has yet to visit.
    pub(crate) fn project_barns(&self, scores: &mut [Points; MAX_PLAYERS]) {
        for barn in self.barns.iter().filter(|barn| barn.uncounted) {
            scores[usize::from(barn.owner)] += self.barn_worth::<Points>(barn.part);
        }
    }

    pub(in crate::rules) fn next_barn_to_score(&self) -> Option<PartId> {
        self.barns.iter().find(|barn| barn.uncounted).map(|barn| barn.part)
    }

    pub(in crate::rules) fn score_barns(&mut self, events: &mut impl Sink) {
        if let Some(field) = self.next_barn_to_score() {
            let (points, features) = (self.barn_worth::<Points>(field), &self.board.features);
            for barn in self.barns.iter_mut().filter(|it| features.are_joined(it.part, field)) {
                barn.uncounted = false;
                self.scores[usize::from(barn.owner)] += points;
            }
            events.emit(|| Event::Scored(self.barn_scoring(field)));
        }
        self.go_on_from(Stage::ScoreBarns);
    }
}
