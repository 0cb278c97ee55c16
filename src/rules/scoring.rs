//! What a feature is worth, and to whom. Totals, projections and explanations all come from here.

use arrayvec::ArrayVec;

use super::{
    Event, FeatureKind, Game, Good, Homecoming, MAX_PLAYERS, Points, Rule, Seat, Sink, Spot,
    board::PartId,
    expansions::inns_cathedrals,
    figures::Standing,
    tiles::{MAX_TILES, Sign},
    turn::Stage,
};

/// What a farmer gets for each completed city.
pub const CITY_BESIDE_FIELD: Points = 3;

/// What one [`Item`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The tiles of a road or city, or a building's own and those round it.
    Tiles,
    /// A city's pennants.
    Pennants,
    /// The completed cities beside a field.
    Cities,
    /// An inn adds to each tile of a completed road, and cancels an unfinished one.
    Inn,
    /// A cathedral adds to each tile and pennant of a completed city, and cancels an unfinished one.
    Cathedral,
    /// The pig adds to each completed city beside its field.
    Pig,
    /// Holding the most of one good.
    Most(Good),
    /// The fairy's gift to her follower.
    Fairy,
    /// The completed cities beside a barn's field.
    Barn,
}

/// One line of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Item {
    /// What is counted.
    pub reason: Reason,
    /// How many there are.
    pub count: Points,
    /// What each is worth.
    pub each: Points,
}

impl Item {
    /// The line's worth.
    pub fn points(self) -> Points {
        self.count * self.each
    }
}

/// When points are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Occasion {
    /// A tile completed the feature.
    Completed,
    /// The courier brought a letter.
    Letter,
    /// The abbot was taken back.
    Recall,
    /// The game has ended.
    Final,
    /// A barn was built in the farmers' field, or their field has run into a barn's.
    Barn,
    /// The fairy's follower begins a turn, or his feature has just been scored.
    Fairy,
}

/// The points that one player gets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// Who gets them.
    pub seat: Seat,
    /// How many.
    pub points: Points,
    /// What for. The items add up to `points`.
    pub items: Vec<Item>,
}

/// One scoring, itemised.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scoring {
    /// When it is given.
    pub occasion: Occasion,
    /// The whole feature. Goods and the fairy have none.
    pub feature: Option<Spot>,
    /// What each seat counted toward the majority.
    pub strengths: Vec<u8>,
    /// One for each seat that shares the majority. Mayors without a pennant leave it empty.
    pub awards: Vec<Award>,
}

/// Takes the items of a score: to add them up, or to keep them.
pub trait Tally: Default {
    fn add(&mut self, reason: Reason, count: Points, each: Points);
}

impl Tally for Points {
    fn add(&mut self, _: Reason, count: Points, each: Points) {
        *self += count * each;
    }
}

impl Tally for Vec<Item> {
    fn add(&mut self, reason: Reason, count: Points, each: Points) {
        if count > 0 {
            self.push(Item { reason, count, each });
        }
    }
}

/// What each seat counts toward a majority.
#[derive(Clone, Copy, Default)]
pub struct Strengths(pub [u8; MAX_PLAYERS]);

impl Strengths {
    /// The seats that share the majority. Nobody has it with nothing.
    pub fn winners(self) -> impl Iterator<Item = Seat> {
        let best = self.0.into_iter().fold(1, u8::max);
        (0..MAX_PLAYERS).filter(move |&seat| self.0[seat] == best)
    }

    pub fn only(seat: Seat) -> Self {
        Self(std::array::from_fn(|own| (own == seat).into()))
    }
}

impl Game {
    /// The scores if the game ended now, by seat. Seats that are not in play have 0.
    pub fn projected_scores(&self) -> [Points; MAX_PLAYERS] {
        let mut scores = self.scores;
        let features = &self.board.features;
        let standing = &self.figures.standing;
        for (index, figure) in standing.iter().enumerate().filter(|(_, figure)| figure.uncounted) {
            let shares =
                |other: &Standing| other.uncounted && features.are_joined(other.part, figure.part);
            if features.of(figure.part).followers == 1 && self.strength(figure) > 0 {
                scores[figure.owner()] += self.worth::<Points>(figure.part, figure.owner());
            } else if !standing[..index].iter().any(shares) {
                for seat in self.strengths(figure.part).winners() {
                    scores[seat] += self.worth::<Points>(figure.part, seat);
                }
            }
        }
        self.project_goods(&mut scores);
        self.project_fairy(&mut scores);
        self.project_barns(&mut scores);
        scores
    }

    /// How the feature at `spot` would be scored if the game ended now.
    pub fn appraise(&self, spot: Spot) -> Option<Scoring> {
        let part = self.board.find(spot).ok()?;
        Some(match self.has_barn_in(part) {
            true => self.barn_scoring(part),
            false => self.itemise(part, self.strengths(part), Occasion::Final),
        })
    }

    /// What the feature at `spot` would bring a player who held it if the game ended now.
    pub fn worth_at(&self, spot: Spot, seat: Seat) -> Vec<Item> {
        match self.board.find(spot) {
            Ok(field) if self.has_barn_in(field) => self.barn_worth(field),
            Ok(part) => self.worth(part, seat),
            Err(_) => Vec::new(),
        }
    }

    /// What the feature of `part` is worth, as it stands, to a seat that has the majority.
    pub(super) fn worth<T: Tally>(&self, part: PartId, seat: Seat) -> T {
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

    pub(super) fn extent(&self, start: PartId) -> Extent {
        let features = &self.board.features;
        let mut extent = Extent::default();
        for part in features.parts(start) {
            // A tile that holds two parts of the feature counts once.
            let mut earlier = self.board.parts_on(features.tile_of(part)).start..part;
            extent.tiles += Points::from(!earlier.any(|other| features.are_joined(other, part)));
            for &sign in &self.board.part(part).signs {
                extent.pennants += Points::from(sign == Sign::Pennant);
                extent.landmark = extent.landmark.or(inns_cathedrals::landmark(sign));
            }
        }
        extent
    }

    pub(super) fn completed_cities_beside(&self, field: PartId) -> Points {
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

    pub(super) fn strengths(&self, part: PartId) -> Strengths {
        let mut strengths = Strengths::default();
        let followers = self.figures_in(part).filter(|figure| figure.kind.is_follower());
        for figure in followers.take(self.board.features.of(part).followers.into()) {
            strengths.0[figure.owner()] += self.strength(figure);
        }
        strengths
    }

    fn itemise(&self, part: PartId, strengths: Strengths, occasion: Occasion) -> Scoring {
        let feature = Some(self.board.feature_spot(part));
        self.scoring(occasion, feature, strengths, |seat| self.worth(part, seat))
    }

    pub(super) fn scoring(
        &self,
        occasion: Occasion,
        feature: Option<Spot>,
        strengths: Strengths,
        items_for: impl Fn(Seat) -> Vec<Item>,
    ) -> Scoring {
        let award = |seat| {
            let items = items_for(seat);
            Award { seat, points: items.iter().map(|item| item.points()).sum(), items }
        };
        let awards = strengths.winners().map(award).collect();
        Scoring { occasion, feature, strengths: strengths.0[..self.players].to_vec(), awards }
    }

    /// Gives the feature's worth to those who have the majority by `strengths`.
    pub(super) fn award(
        &mut self,
        part: PartId,
        strengths: Strengths,
        occasion: Occasion,
        events: &mut impl Sink,
    ) {
        for seat in strengths.winners() {
            self.scores[seat] += self.worth::<Points>(part, seat);
        }
        events.emit(|| Event::Scored(self.itemise(part, strengths, occasion)));
    }

    /// A feature that the tile completed, and that still holds a follower.
    #[inline(always)]
    pub(super) fn next_to_score(&self) -> Option<PartId> {
        self.board.completed().iter().copied().find(|&it| self.board.features.of(it).followers > 0)
    }

    #[inline(never)]
    pub(super) fn score_completed(&mut self, events: &mut impl Sink) {
        if let Some(part) = self.next_to_score() {
            if self.rules.has(Rule::AbbeyMayor) {
                self.note_wagons_in(part);
            }
            self.score_and_clear(part, Occasion::Completed, events);
        }
        self.repeat(Stage::Score);
    }

    /// Scores a feature during play, and sends its figures home.
    #[inline(always)]
    pub(super) fn score_and_clear(
        &mut self,
        part: PartId,
        occasion: Occasion,
        events: &mut impl Sink,
    ) {
        self.award(part, self.strengths(part), occasion, events);
        self.give_fairy_bonus(part, events);
        self.remove_figures(
            |game, figure| game.board.features.are_joined(figure.part, part),
            Homecoming::Scored,
            events,
        );
    }

    pub(super) fn has_unfinished(&self) -> bool {
        self.figures.standing.iter().rev().any(|figure| figure.uncounted)
    }

    /// The first follower whose feature has yet to be scored. Fields come last, as at a real table.
    fn next_unfinished(&self) -> Option<usize> {
        let left = || self.figures.standing.iter();
        let is_off_the_fields = |it: &Standing| it.ground != FeatureKind::Field && it.uncounted;
        left().position(is_off_the_fields).or_else(|| left().position(|it| it.uncounted))
    }

    /// Figures stay where they are, so that the finished board shows who held what.
    #[inline(never)]
    pub(super) fn score_unfinished(&mut self, events: &mut impl Sink) {
        if let Some(first) = self.next_unfinished() {
            let part = self.figures.standing[first].part;
            let mut strengths = Strengths::default();
            let (mut index, mut left) = (first, self.board.features.of(part).followers);
            while left > 0 {
                let figure = &self.figures.standing[index];
                if figure.uncounted && self.board.features.are_joined(figure.part, part) {
                    strengths.0[figure.owner()] += self.strength(figure);
                    self.figures.standing[index].uncounted = false;
                    left -= 1;
                }
                index += 1;
            }
            self.award(part, strengths, Occasion::Final, events);
            self.give_fairy_bonus(part, events);
        }
        self.repeat(Stage::ScoreUnfinished);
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
