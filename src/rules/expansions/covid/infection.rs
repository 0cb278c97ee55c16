//! Infection tokens: where they start, spread and die down.

use arrayvec::ArrayVec;

use super::TOKENS;
use crate::rules::{
    Decision, Event, Game, Move, MoveError, PlacedTile, Rotation, Rule, Side, Sink, Spot, Square,
    TileKind, board::PartId, moves::require, tiles::Sign,
};

impl Game {
    /// The part on which each infection token lies, oldest first.
    pub fn infection_tokens(&self) -> impl Iterator<Item = Spot> {
        self.covid.tokens.iter().map(|&part| self.board.spot(part))
    }

    /// The infection tokens in supply.
    pub fn infection_supply(&self) -> usize {
        self.covid.tokens.remaining_capacity()
    }

    /// Whether the feature at `spot` is infected.
    pub fn is_infected(&self, spot: Spot) -> bool {
        self.board.find(spot).is_ok_and(|part| self.infects(part))
    }

    pub(super) fn infects(&self, part: PartId) -> bool {
        self.covid.tokens.iter().any(|&token| self.board.features.are_joined(token, part))
    }

    /// The early variant starts with the tile east of the start tile, or behind the river's spring.
    pub(in crate::rules) fn lay_early_covid_tile(&mut self) {
        if !self.rules.has(Rule::CovidEarly) {
            return;
        }
        let (side, rotation) = match self.rules.has(Rule::River) {
            true => (Side::West, Rotation::ThreeQuarters),
            false => (Side::East, Rotation::None),
        };
        let square = Square::default().beside(side);
        let fits = |kind: &TileKind| self.board.check_fit(square, kind.face(rotation)).is_ok();
        if let Some(kind) = TileKind::all().filter(|kind| kind.has_sign(Sign::Covid)).find(fits) {
            self.board.lay(PlacedTile { square, kind, rotation });
            self.infect_marked_parts(&mut ());
        }
    }

    pub(in crate::rules) fn tile_seeds_infection(&self) -> bool {
        self.board.last().kind.has_sign(Sign::Covid)
    }

    pub(in crate::rules) fn seed_infection(&mut self, events: &mut impl Sink) {
        self.infect_marked_parts(events);
        self.next_stage();
    }

    fn infect_marked_parts(&mut self, events: &mut impl Sink) {
        for part in self.board.parts_on(self.board.last_id()) {
            if self.board.part(part).has(Sign::Covid) && !self.covid.tokens.is_full() {
                self.put_token(part, events);
            }
        }
    }

    /// The COVID-19 tile itself causes no further spread.
    pub(in crate::rules) fn tile_enlarges_infection(&self) -> bool {
        self.board.parts_on(self.board.last_id()).any(|part| self.infects(part))
            && !self.tile_seeds_infection()
    }

    /// The first part of each infected feature.
    fn infected_features(&self) -> impl Iterator<Item = PartId> {
        let tokens = &self.covid.tokens;
        let features = &self.board.features;
        tokens.iter().enumerate().filter_map(move |(index, &token)| {
            let is_repeat = tokens[..index].iter().any(|&other| features.are_joined(other, token));
            (!is_repeat).then(|| features.of(token).first)
        })
    }

    /// The first part of each feature that may take a token, some of them more than once.
    fn exposed_features(&self) -> impl Iterator<Item = PartId> {
        let features = &self.board.features;
        let infected: ArrayVec<_, TOKENS> = self.infected_features().collect();
        (infected.clone().into_iter())
            .flat_map(|feature| features.parts(feature))
            .flat_map(|part| self.board.touching(part))
            .filter(|&part| !self.is_scenery(part))
            .map(|part| features.of(part).first)
            .filter(move |feature| !infected.contains(feature))
    }

    pub(in crate::rules) fn can_spread_infection(&self) -> bool {
        self.exposed_features().next().is_some()
    }

    pub(in crate::rules) fn infect_moves(&self) -> impl Iterator<Item = Move> {
        let mut targets: Vec<PartId> = self.exposed_features().collect();
        targets.sort_unstable();
        targets.dedup();
        targets.into_iter().map(|feature| Move::Infect(self.board.spot(feature)))
    }

    pub(in crate::rules) fn infect(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let part = self.board.find(spot)?;
        require(!self.is_scenery(part), MoveError::NoSuchPart)?;
        require(!self.infects(part), MoveError::AlreadyInfected)?;
        let feature = self.board.features.of(part).first;
        require(self.exposed_features().any(|it| it == feature), MoveError::FarFromInfection)?;
        if self.covid.tokens.is_full() {
            self.covid.target = Some(part);
            self.ask(Decision::Cure);
        } else {
            self.put_token(part, events);
            self.next_stage();
        }
        Ok(())
    }

    pub(in crate::rules) fn cure_moves(&self) -> impl Iterator<Item = Move> {
        self.infected_features().map(|feature| Move::Cure(self.board.spot(feature)))
    }

    pub(in crate::rules) fn cure(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let part = self.board.find(spot)?;
        require(self.infects(part), MoveError::NotInfected)?;
        let target = self.covid.target.take().ok_or(MoveError::NotAsked)?;
        let features = &self.board.features;
        self.covid.tokens.retain(|token| !features.are_joined(*token, part));
        for figure in &mut self.figures.standing {
            figure.tested &= !features.are_joined(figure.part, part);
        }
        events.emit(|| Event::InfectionCleared(self.board.feature_spot(part)));
        self.put_token(target, events);
        self.next_stage();
        Ok(())
    }

    fn put_token(&mut self, part: PartId, events: &mut impl Sink) {
        self.covid.tokens.push(part);
        events.emit(|| Event::InfectionSpread(self.board.spot(part)));
    }
}
