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
    FeatureKind, FigureKind, Game, Seat,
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
        let claim = Claim { kind, strengths, stake };
        self.figures(holding, claim, outlook, gaps);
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

    fn figures(&mut self, holding: Holding, claim: Claim, outlook: Outlook, gaps: f32) {
        let Claim { kind, strengths, stake } = claim;
        let game = self.game;
        let is_field = kind == FeatureKind::Field;
        let by_ground = |elsewhere, in_field| if is_field { in_field } else { elsewhere };
        let (is_infected, is_exposed) = (holding.is_infected(), holding.is_exposed());
        for holder in holding.holders() {
            let seat = holder.owner;
            let mut add = |term, amount| self.account.add(seat, term, amount);
            match holder.kind {
                FigureKind::Pig => add(Term::PigPoints, stake),
                FigureKind::Builder => add(Term::BuilderGaps, gaps.sqrt()),
                _ if is_field => add(Term::Farmer, 1.0),
                _ => {
                    let need = 1.0 / f32::from(1 + followers_in_hand(game, seat));
                    add(Term::ReturnChance, outlook.chance);
                    add(Term::ReturnEase, outlook.ease);
                    add(Term::ReturnPace, outlook.pace);
                    add(Term::NeededReturnChance, need * outlook.chance);
                    add(Term::NeededReturnEase, need * outlook.ease);
                    add(Term::NeededReturnPace, need * outlook.pace);
                }
            }
            if !holder.kind.is_follower() {
                continue;
            }
            let margin = margin(strengths, seat);
            let share = stake / f32::from(strengths.0[seat].max(1));
            // Losing one follower loses points only if he tips the majority.
            let at_risk = stake * one_if(margin == 0 || margin == 1);
            match margin {
                ..0 => add(by_ground(Term::OutvotedPoints, Term::OutvotedFieldPoints), share),
                2.. => add(by_ground(Term::SafePoints, Term::SafeFieldPoints), share),
                _ => {}
            }
            if is_exposed {
                add(by_ground(Term::ExposedPoints, Term::ExposedFieldPoints), at_risk);
                add(Term::ExposedFollowers, 1.0);
            } else if is_infected {
                add(by_ground(Term::ImmunePoints, Term::ImmuneFieldPoints), at_risk);
            }
            if !game.outbreaks().is_empty() {
                add(by_ground(Term::PlaguePoints, Term::PlagueFieldPoints), at_risk);
            }
            if let Some(steps) = holder.steps_from_dragon {
                let nearness = 1.0 / steps as f32;
                add(Term::DragonPoints, at_risk * nearness);
                add(Term::DragonFollowers, nearness);
            }
            if holder.is_threatened {
                let term = match kind.is_building() {
                    true => Term::FleaPointsOfMonk,
                    false if seat == game.active_seat() => Term::FleaPointsOnMove,
                    false => Term::FleaPoints,
                };
                add(term, at_risk);
                add(Term::FleaFollowers, 1.0);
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

/// By how much a seat's followers outnumber those of its strongest rival.
fn margin(mut strengths: Strengths, seat: Seat) -> i32 {
    let own = std::mem::take(&mut strengths.0[seat]);
    i32::from(own) - i32::from(strengths.0.into_iter().max().unwrap_or(0))
}
