//! What a feature is worth to whoever holds it.

use arrayvec::ArrayVec;

use super::{Reason, Tally};
use crate::rules::{
    FeatureKind, Game, Points, Seat,
    board::PartId,
    expansions::inns_cathedrals,
    tiles::{MAX_TILES, Sign},
};

/// What a farmer gets for each completed city.
pub const CITY_BESIDE_FIELD: Points = 3;

impl Game {
    /// What the feature of `part` is worth, as it stands, to a seat that has the majority.
    pub(in crate::rules) fn worth<T: Tally>(&self, part: PartId, seat: Seat) -> T {
        let mut tally = T::default();
        let features = &self.board.features;
        let is_complete = features.is_complete(part);
        match self.board.part(part).kind() {
            kind @ (FeatureKind::Road | FeatureKind::City) => {
                return self.extent(part).worth(kind, is_complete);
            }
            FeatureKind::Monastery | FeatureKind::Garden => {
                tally.add(Reason::Tiles, 9 - Points::from(features.of(part).open_ends), 1);
            }
            FeatureKind::Field => {
                let cities = self.completed_cities_beside(part);
                tally.add(Reason::Cities, cities, self.farmers_rate(part));
                if self.has_pig_in(seat, part) {
                    tally.add(Reason::Pig, cities, 1);
                }
            }
            FeatureKind::River => {}
        }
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
                extent.landmark = extent.landmark.or(inns_cathedrals::landmark(sign));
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
        cities.len() as Points
    }
}

/// What a road or city holds.
#[derive(Default)]
pub struct Extent {
    tiles: Points,
    pub pennants: Points,
    landmark: Option<Reason>,
}

impl Extent {
    pub fn worth<T: Tally>(&self, kind: FeatureKind, is_complete: bool) -> T {
        let mut tally = T::default();
        let each = if kind == FeatureKind::City && is_complete { 2 } else { 1 };
        tally.add(Reason::Tiles, self.tiles, each);
        tally.add(Reason::Pennants, self.pennants, each);
        if let Some(landmark) = self.landmark {
            tally.add(landmark, self.tiles + self.pennants, inns_cathedrals::bonus(is_complete));
        }
        tally
    }
}
