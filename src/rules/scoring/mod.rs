//! Who gets a feature's points, and when. Totals, projections and explanations all come from here.

mod tally;
mod worth;

pub use tally::Tally;
pub use worth::{CITY_BESIDE_FIELD, Extent};

use super::{
    Award, Event, FeatureKind, Game, Homecoming, Item, MAX_PLAYERS, Occasion, Points, Scoring,
    Seat, Sink, Spot, board::PartId, figures::Standing, turn::Stage,
};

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
        let mut scores = self.scores_without_features();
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
        each!(self.rules, |E| E::bound_projection(self, &mut scores));
        scores
    }

    /// The scores if the game ended now, less what the followers' unfinished features would pay.
    pub(crate) fn scores_without_features(&self) -> [Points; MAX_PLAYERS] {
        let mut scores = self.scores;
        each!(self.rules, |E| E::project(self, &mut scores));
        scores
    }

    /// How the feature at `spot` would be scored if the game ended now.
    pub fn appraise(&self, spot: Spot) -> Option<Scoring> {
        let part = self.board.find(spot).ok()?;
        let by_followers = || self.itemise(part, self.strengths(part), Occasion::Final);
        Some(first!(self.rules, |E| E::appraise(self, part)).unwrap_or_else(by_followers))
    }

    /// What the feature at `spot` would bring a player who held it if the game ended now.
    pub fn worth_at(&self, spot: Spot, seat: Seat) -> Vec<Item> {
        let Ok(part) = self.board.find(spot) else { return Vec::new() };
        let held =
            first!(self.rules, |E| E::appraise(self, part)).and_then(|mut it| it.awards.pop());
        held.map_or_else(|| self.worth(part, seat), |award| award.items)
    }

    pub(super) fn strengths(&self, part: PartId) -> Strengths {
        let mut strengths = Strengths::default();
        let followers = self.figures_in(part).filter(|figure| figure.kind.is_follower());
        for figure in followers.take(self.board.features.of(part).followers.into()) {
            strengths.0[figure.owner()] += self.strength(figure);
        }
        each!(self.rules, |E| E::break_tie(self, part, &mut strengths));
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

    /// Gives the points of one item, which belongs to no feature, to those who have the majority.
    pub(super) fn pay(
        &mut self,
        item: Item,
        strengths: Strengths,
        occasion: Occasion,
        events: &mut impl Sink,
    ) {
        strengths.winners().for_each(|seat| self.scores[seat] += item.points());
        events.emit(|| Event::Scored(self.scoring(occasion, None, strengths, |_| vec![item])));
    }

    /// Gives each seat the points of an item of its own. One that counts nothing is left out.
    pub(super) fn pay_each(
        &mut self,
        occasion: Occasion,
        feature: Option<Spot>,
        item_for: impl Fn(Seat) -> Item,
        events: &mut impl Sink,
    ) {
        let paid = Strengths(std::array::from_fn(|seat| (item_for(seat).count > 0).into()));
        paid.winners().for_each(|seat| self.scores[seat] += item_for(seat).points());
        if paid.winners().next().is_some() {
            let items = |seat| vec![item_for(seat)];
            events.emit(|| Event::Scored(self.scoring(occasion, feature, paid, items)));
        }
    }

    /// A follower has been paid outside the scoring of his feature, and is about to go home.
    pub(super) fn pay_off(&mut self, follower: Standing, events: &mut impl Sink) {
        each!(self.rules, |E| E::follower_paid(self, follower, events));
    }

    /// Makes a feature that the tile has completed count as unfinished for good.
    pub(super) fn reopen(&mut self, part: PartId) {
        self.board.reopen(part);
        each!(self.rules, |E| E::feature_reopened(self, part));
    }

    #[inline(always)]
    pub(super) fn has_completed(&self) -> bool {
        self.next_to_score().is_some()
    }

    /// A feature that the tile completed, and that still holds a follower.
    #[inline(always)]
    fn next_to_score(&self) -> Option<PartId> {
        self.board.completed().iter().copied().find(|&it| self.board.features.of(it).followers > 0)
    }

    #[inline(never)]
    pub(super) fn score_completed(&mut self, events: &mut impl Sink) {
        if let Some(part) = self.next_to_score() {
            self.score_and_clear(part, Occasion::Completed, events);
        }
        self.repeat(Stage::ScoreFeature);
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
        each!(self.rules, |E| E::feature_scored(self, part, occasion, events));
        self.remove_figures(
            |game, it| game.board.features.are_joined(it.part, part) && !it.kind.species().is_loner,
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
            each!(self.rules, |E| E::break_tie(self, part, &mut strengths));
            self.award(part, strengths, Occasion::Final, events);
            each!(self.rules, |E| E::feature_scored(self, part, Occasion::Final, events));
        }
        self.repeat(Stage::ScoreUnfinished);
    }
}
