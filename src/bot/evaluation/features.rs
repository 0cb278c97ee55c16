//! The terms of the features that the players hold.

use super::{
    Account, Term,
    claims::{Claim, Claims},
    odds::{Odds, Wish},
    one_if,
    outlook::{Needs, Outlook, chance_of_one},
    seats::followers_in_hand,
};
use crate::rules::{
    FeatureKind, Game,
    survey::{Holding, Strengths},
};

pub fn count(game: &Game, odds: &mut Odds, claims: &mut Claims, account: &mut impl Account) {
    claims.clear();
    let mut count = Count { game, odds, claims, account };
    game.holdings().for_each(|holding| count.holding(holding));
    count.mergers();
}

struct Count<'a, A> {
    game: &'a Game,
    odds: &'a mut Odds,
    claims: &'a mut Claims,
    account: &'a mut A,
}

impl<A: Account> Count<'_, A> {
    fn holding(&mut self, holding: Holding) {
        let (kind, strengths) = (holding.kind(), holding.strengths());
        let (stake, outlook, gaps) = match kind {
            FeatureKind::Field => (self.field(holding, strengths), Outlook::default(), 0.0),
            FeatureKind::City | FeatureKind::Road => self.city_or_road(holding, strengths),
            _ => self.building(holding, strengths),
        };
        let claim = Claim { kind, strengths, stake, gaps };
        self.followers(holding, claim, outlook);
        each!(self.game.rules(), |S| S::count_holding(holding, &claim, self.account));
        self.claims.features.push(claim);
    }

    fn city_or_road(&mut self, holding: Holding, strengths: Strengths) -> (f32, Outlook, f32) {
        // A tile that fits without closing still moves the feature on, to a gap that may be easier.
        const WORTH_OF_EXTENDING: f32 = 0.25;
        let (kind, mut needs) = (holding.kind(), Needs::new(self.game));
        holding.for_each_opening(|gap, port| {
            if self.claims.open(gap, port, kind, self.odds) {
                let fitting = f32::from(self.odds.tiles_for(gap, Wish::Nothing));
                let closing = f32::from(self.odds.tiles_for(gap, Wish::Closes(port)));
                needs.add_gap(closing + WORTH_OF_EXTENDING * (fitting - closing));
            }
        });
        let (now, complete) = holding.worth();
        let (points, gain) = (now as f32, (complete - now) as f32);
        let outlook @ Outlook { chance, ease, pace } = needs.outlook();
        for seat in strengths.winners() {
            self.account.points(seat, points);
            let mut add = |term, amount| self.account.add(seat, term, amount);
            if kind == FeatureKind::City {
                let gain = gain + 2.0 * needs.gaps;
                add(Term::City, 1.0);
                add(Term::CityPoints, points);
                add(Term::CityChance, chance);
                add(Term::CityEase, ease);
                add(Term::CityGainChance, gain * chance);
                add(Term::CityGainEase, gain * ease);
                add(Term::CityGainPace, gain * pace);
                add(
                    Term::CityGainPaceOnMove,
                    gain * pace * one_if(seat == self.game.active_seat()),
                );
                add(Term::CityGaps, needs.fillable);
                add(Term::CityPointsGaps, points * needs.fillable.min(3.0));
            } else {
                add(Term::Road, 1.0);
                add(Term::RoadPoints, points);
                add(Term::RoadGaps, needs.chances);
                add(Term::RoadEase, ease);
                add(Term::RoadGainChance, gain * chance);
                add(Term::RoadGainEase, gain * ease);
            }
        }
        (points + (gain + needs.gaps) * ease, outlook, needs.chances)
    }

    fn building(&mut self, holding: Holding, strengths: Strengths) -> (f32, Outlook, f32) {
        // A square with no neighbour yet will have some by the time that it can be filled.
        const SHARE_THAT_WILL_FIT: f32 = 0.5;
        let mut needs = Needs::new(self.game);
        for square in holding.empty_squares_round() {
            needs.add_gap(match square {
                Some(gap) => self.odds.tiles_for(gap, Wish::Nothing).into(),
                None => SHARE_THAT_WILL_FIT * needs.tiles_left,
            });
        }
        let (points, outlook) = (holding.worth().0 as f32, needs.outlook());
        for seat in strengths.winners() {
            self.account.points(seat, points);
            let mut add = |term, amount| self.account.add(seat, term, amount);
            add(Term::Building, 1.0);
            add(Term::BuildingMissing, needs.gaps);
            add(Term::BuildingFillable, needs.chances);
            add(Term::BuildingGainEase, needs.gaps * outlook.ease);
            add(Term::BuildingGainPace, needs.gaps * outlook.pace);
        }
        (points + needs.gaps * outlook.ease, outlook, 0.0)
    }

    fn field(&mut self, holding: Holding, strengths: Strengths) -> f32 {
        const GAPS_OF_A_HALF_OPEN_FIELD: f32 = 3.0;
        let mut gaps = 0.0;
        holding.for_each_opening(|gap, port| {
            gaps += one_if(self.claims.open(gap, port, FeatureKind::Field, self.odds));
        });
        let land = holding.farmland();
        let (points, openness) = (land.points as f32, gaps / (gaps + GAPS_OF_A_HALF_OPEN_FIELD));
        for seat in strengths.winners() {
            let mut rivals = (0..self.game.players()).filter(|&rival| rival != seat);
            let is_invadable = rivals.any(|rival| followers_in_hand(self.game, rival) > 0);
            self.account.points(seat, points);
            let mut add = |term, amount| self.account.add(seat, term, amount);
            add(Term::Field, 1.0);
            add(Term::FieldPoints, points);
            add(Term::FieldHeldCities, land.held.into());
            add(Term::FieldNearlyClosedCities, land.nearly_closed.into());
            add(Term::FieldWideOpenCities, land.wide_open.into());
            add(Term::FieldOpenness, openness);
            add(Term::FieldReach, f32::sqrt(gaps));
            add(Term::FieldPointsOpenness, points * openness);
            add(Term::FieldPointsInvadable, points * openness * one_if(is_invadable));
        }
        // About half of the unfinished cities that are worth trying for get finished.
        points + 1.5 * f32::from(land.held + land.nearly_closed)
    }

    fn followers(&mut self, holding: Holding, claim: Claim, outlook: Outlook) {
        for holder in holding.holders().filter(|holder| holder.kind.is_follower()) {
            let seat = holder.owner;
            let mut add = |term, amount| self.account.add(seat, term, amount);
            if claim.kind == FeatureKind::Field {
                add(Term::Farmer, 1.0);
            } else {
                let need = 1.0 / f32::from(1 + followers_in_hand(self.game, seat));
                add(Term::ReturnChance, outlook.chance);
                add(Term::ReturnEase, outlook.ease);
                add(Term::ReturnPace, outlook.pace);
                add(Term::NeededReturnChance, need * outlook.chance);
                add(Term::NeededReturnEase, need * outlook.ease);
                add(Term::NeededReturnPace, need * outlook.pace);
            }
            let share = claim.stake / f32::from(claim.strengths.0[seat].max(1));
            match claim.margin(seat) {
                ..0 => add(claim.by_ground(Term::OutvotedPoints, Term::OutvotedFieldPoints), share),
                2.. => add(claim.by_ground(Term::SafePoints, Term::SafeFieldPoints), share),
                _ => {}
            }
        }
    }

    fn mergers(&mut self) {
        let (tiles_left, players) = (self.game.tiles_left() as f32, self.game.players() as f32);
        for &(one, other, tiles) in &self.claims.mergers {
            let [one, other] = [one, other].map(|index| self.claims.features[index]);
            let joined =
                Strengths(std::array::from_fn(|it| one.strengths.0[it] + other.strengths.0[it]));
            let (chance, pace) = (chance_of_one(tiles, players), (tiles / tiles_left).min(1.0));
            let changes = [
                (joined, one.stake + other.stake),
                (one.strengths, -one.stake),
                (other.strengths, -other.stake),
            ];
            for (strengths, change) in changes {
                for seat in strengths.winners() {
                    let mut add = |term, amount: f32| self.account.add(seat, term, amount * change);
                    match one.kind {
                        FeatureKind::City => {
                            add(Term::CityMerger, chance);
                            add(Term::CityMergerPace, pace);
                        }
                        FeatureKind::Field => {
                            add(Term::FieldMerger, chance);
                            add(Term::FieldMergerPace, pace);
                        }
                        _ => add(Term::RoadMerger, chance),
                    }
                }
            }
        }
    }
}
