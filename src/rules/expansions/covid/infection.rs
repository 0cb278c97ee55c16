//! Infection tokens: where they start, spread and die down.

use crate::rules::{
    Decision, Event, Game, Move, MoveError, PlacedTile, Rotation, Rule, Side, Sink, Spot, Square,
    TileKind,
    board::{PartId, PartSet},
    moves::require,
    tiles::Sign,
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

    /// The feature that has been named for a token, while `cure` is asked.
    pub(crate) fn infection_target(&self) -> Option<Spot> {
        self.covid.target.map(|part| self.board.spot(part))
    }

    pub(in crate::rules) fn infects(&self, part: PartId) -> bool {
        self.board.features.of(part).tokens > 0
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
        let site =
            |kind: TileKind| Some((kind, self.board.check_fit(square, kind.face(rotation)).ok()?));
        if let Some((kind, site)) =
            TileKind::all().filter(|it| it.has_sign(Sign::Covid)).find_map(site)
        {
            self.board.lay(PlacedTile { square, kind, rotation }, site);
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

    /// Whether the tile enlarged an infection that has somewhere to go. The COVID-19 tile itself
    /// causes no further spread.
    pub(in crate::rules) fn infection_spreads(&self) -> bool {
        !self.covid.tokens.is_empty()
            && self.board.parts_on(self.board.last_id()).any(|part| self.infects(part))
            && !self.tile_seeds_infection()
            && self.can_spread_infection()
    }

    /// The first part of each infected feature.
    fn infected_features(&self) -> impl Iterator<Item = PartId> {
        let tokens = &self.covid.tokens;
        let features = &self.board.features;
        tokens.iter().enumerate().filter_map(move |(index, &token)| {
            let feature = features.of(token);
            let is_repeat = feature.tokens > 1
                && tokens[..index].iter().any(|&other| features.are_joined(other, token));
            (!is_repeat).then_some(feature.first)
        })
    }

    /// The parts beside the feature of this one, on all its tiles.
    pub(in crate::rules) fn bordering(&self, feature: PartId) -> impl Iterator<Item = PartId> {
        self.board.features.parts(feature).flat_map(|part| self.board.touching(part))
    }

    /// Parts of the features that may take a token, several of some.
    fn exposed_parts(&self) -> impl Iterator<Item = PartId> {
        let beside = self.infected_features().flat_map(|feature| self.bordering(feature));
        beside.filter(|&part| !self.infects(part) && !self.is_scenery(part))
    }

    pub(in crate::rules) fn can_spread_infection(&self) -> bool {
        self.exposed_parts().any(|_| true)
    }

    #[inline(never)] // Its caller would pay for its large stack frame.
    pub(in crate::rules) fn list_infect_moves(&self, moves: &mut Vec<Move>) {
        let mut listed = PartSet::new();
        self.exposed_parts().for_each(|part| {
            let feature = self.board.features.of(part).first;
            if listed.insert(feature) {
                moves.push(Move::Infect(self.board.spot(feature)));
            }
        });
    }

    pub(in crate::rules) fn infect(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let part = self.board.find(spot)?;
        require(!self.is_scenery(part), MoveError::NoSuchPart)?;
        require(!self.infects(part), MoveError::AlreadyInfected)?;
        require(self.bordering(part).any(|it| self.infects(it)), MoveError::FarFromInfection)?;
        if self.covid.tokens.is_full() {
            self.covid.target = Some(part);
            self.ask(Decision::Cure);
        } else {
            self.put_token(part, events);
            self.next_stage();
        }
        Ok(())
    }

    pub(in crate::rules) fn list_cure_moves(&self, moves: &mut Vec<Move>) {
        moves.extend(self.infected_features().map(|feature| Move::Cure(self.board.spot(feature))));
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
        self.board.features.of_mut(part).tokens = 0;
        events.emit(|| Event::InfectionCleared(self.board.feature_spot(part)));
        self.put_token(target, events);
        self.next_stage();
        Ok(())
    }

    fn put_token(&mut self, part: PartId, events: &mut impl Sink) {
        self.covid.tokens.push(part);
        self.board.features.of_mut(part).tokens += 1;
        events.emit(|| Event::InfectionSpread(self.board.spot(part)));
    }
}
