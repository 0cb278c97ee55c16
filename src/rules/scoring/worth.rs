//! What a feature is worth to whoever holds it.

use arrayvec::ArrayVec;

use enumset::EnumSet;

use super::Tally;
use crate::rules::{
    FeatureKind, Game, Points, Reason, Seat,
    board::PartId,
    tiles::{MAX_TILES, Sign},
};

/// What a farmer gets for each completed city.
pub const CITY_BESIDE_FIELD: Points = 3;

impl Game {
    /// What the feature of `part` is worth, as it stands, to a seat that has the majority.
    pub(in crate::rules) fn worth<T: Tally>(&self, part: PartId, seat: Seat) -> T {
        let mut tally = T::default();
        if any!(self.rules, |E| E::set_worth(self, part, &mut tally)) {
            return tally;
        }
        let features = &self.board.features;
        let is_complete = features.is_complete(part);
        match self.board.part(part).kind() {
            kind @ (FeatureKind::Road | FeatureKind::City) => {
                let extent = self.extent(part);
                tally = self.worth_of(&extent, kind, is_complete);
                each!(self.rules, |E| E::add_to_feature(self, part, seat, &extent, &mut tally));
            }
            FeatureKind::Monastery | FeatureKind::Garden => {
                tally.add(Reason::Tiles, 9 - Points::from(features.of(part).open_ends), 1);
                each!(self.rules, |E| E::add_to_building(self, part, &mut tally));
            }
            FeatureKind::Field => {
                let cities = self.completed_cities_beside(part);
                let rate = first!(self.rules, |E| E::farmers_rate(self, part));
                tally.add(Reason::Cities, cities, rate.unwrap_or(CITY_BESIDE_FIELD));
                self.add_to_field(part, seat, cities, &mut tally);
                self.add_landmarks(part, &mut tally);
            }
            _ => {}
        }
        tally
    }

    pub(in crate::rules) fn worth_of<T: Tally>(
        &self,
        extent: &Extent,
        kind: FeatureKind,
        is_complete: bool,
    ) -> T {
        let mut tally = T::default();
        let each = if kind == FeatureKind::City && is_complete { 2 } else { 1 };
        tally.add(Reason::Tiles, extent.tiles, each);
        tally.add(Reason::Pennants, extent.pennants, each);
        each!(self.rules, |E| E::add_to_extent(extent, is_complete, &mut tally));
        tally
    }

    pub(in crate::rules) fn extent(&self, start: PartId) -> Extent {
        let features = &self.board.features;
        let mut extent = Extent::default();
        for part in features.parts(start) {
            // A tile that holds two parts of the feature counts once.
            let mut earlier = self.board.parts_on(features.tile_of(part)).start..part;
            extent.tiles += Points::from(!earlier.any(|other| features.are_joined(other, part)));
            for &sign in self.board.part(part).signs {
                extent.pennants += Points::from(sign == Sign::Pennant);
                extent.signs.insert(sign);
            }
        }
        extent
    }

    pub(in crate::rules) fn completed_cities_beside(&self, field: PartId) -> Points {
        let features = &self.board.features;
        // A tile has at most four cities, and a completed city at least two tiles.
        let mut cities = ArrayVec::<PartId, { 2 * MAX_TILES }>::new();
        for part in features.parts(field) {
            for city in self.board.cities_beside(part).map(|city| features.of(city)) {
                if city.open_ends == 0 && !cities.contains(&city.first) {
                    cities.push(city.first);
                }
            }
        }
        let mut count = cities.len() as Points;
        each!(self.rules, |E| count += E::further_cities(self, field));
        count
    }

    /// How many completed cities the start piece counts as.
    pub(in crate::rules) fn cities_at_the_start(&self) -> u16 {
        let mut count = 0;
        each!(self.rules, |E| count += E::COMPLETED_CITIES);
        count
    }

    /// Adds to what a field with so many completed cities pays a seat.
    #[inline(always)]
    pub(in crate::rules) fn add_to_field(
        &self,
        field: PartId,
        seat: Seat,
        cities: Points,
        tally: &mut impl Tally,
    ) {
        each!(self.rules, |E| E::add_to_field(self, field, seat, cities, tally));
    }

    /// Adds what lies beside a field and pays whatever holds it.
    pub(in crate::rules) fn add_landmarks(&self, field: PartId, tally: &mut impl Tally) {
        each!(self.rules, |E| E::add_landmarks(self, field, tally));
    }
}

/// What a road or city holds.
#[derive(Default)]
pub struct Extent {
    pub tiles: Points,
    pub pennants: Points,
    pub signs: EnumSet<Sign>,
}
