//! A decision's moves as marked places on the board. Every device chooses from these alone.

use super::{
    Point, Stake, centre, corner_at, distance,
    marking::{mark_point, spread_out},
    spot_at, square_at,
    stake::pass_only_delays,
    suggestion,
};
use crate::rules::{Decision, Game, Move, Target};

/// One kind of thing to do. A decision may offer several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Tile,
    Figure,
    Infect,
    Cure,
    Flea,
    Lift,
    Flee,
    Refuge,
    Dragon,
    Fairy,
    Princess,
    Portal,
    Abbey,
    Wagon,
    Barn,
}

impl Tool {
    /// Whether its choices differ in whom they touch, and are marked and listed by that.
    pub fn has_stakes(self) -> bool {
        use Tool::*;
        matches!(self, Infect | Cure | Flea | Lift | Flee | Refuge | Dragon | Princess)
    }
    fn of(game: &Game, choice: Move) -> Option<Self> {
        let new_tile = game.tiles().next_back()?.square;
        Some(match choice {
            Move::Tile(..) => Self::Tile,
            Move::Figure(..) if game.decision() == Some(Decision::Wagon) => Self::Wagon,
            Move::Figure(_, spot) if spot.square != new_tile => Self::Portal,
            Move::Figure(..) | Move::Recall(_) => Self::Figure,
            Move::Infect(_) => Self::Infect,
            Move::Cure(_) => Self::Cure,
            Move::Flea(_) => Self::Flea,
            Move::Lift(_) => Self::Lift,
            Move::Flee(..) => Self::Flee,
            Move::Refuge(_) => Self::Refuge,
            Move::Dragon(_) => Self::Dragon,
            Move::Fairy(_) => Self::Fairy,
            Move::Princess(_) => Self::Princess,
            Move::Abbey(_) => Self::Abbey,
            Move::Barn(_) => Self::Barn,
            Move::Pass => return None,
        })
    }
}

/// A marked place, with the moves that differ only in rotation or in the kind of figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub target: Target,
    pub at: Point,
    pub moves: Vec<Move>,
    pub stake: Stake,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub tool: Tool,
    pub places: Vec<Place>,
    /// The piece round which the places lie. A direction is meant from there, not from the cursor.
    pub hub: Option<Point>,
    /// The places where something is at stake, from north to south.
    pub weighty: Vec<usize>,
    /// The place that one press takes.
    pub suggested: Option<usize>,
    /// The phantom could follow one of its moves.
    pub may_lead_to_phantom: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// The most usual first.
    pub groups: Vec<Group>,
    pub can_pass: bool,
    /// A pass would only lead to the same choices again.
    pub pass_only_delays: bool,
}

impl Offer {
    pub fn new(game: &Game, moves: &[Move]) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        for &choice in moves {
            let Some((tool, target)) = Tool::of(game, choice).zip(choice.target()) else {
                continue;
            };
            let group = find_or_add(&mut groups, |it| it.tool == tool, || Group::new(game, tool));
            let place = || Place {
                target,
                at: mark_point(game, choice, target),
                moves: Vec::new(),
                stake: Stake::of(game, choice),
            };
            find_or_add(&mut group.places, |it| it.target == target, place).moves.push(choice);
        }
        groups.iter_mut().for_each(|group| group.weigh(game));
        let can_pass = moves.contains(&Move::Pass);
        Self { groups, can_pass, pass_only_delays: can_pass && pass_only_delays(game) }
    }

    pub fn marks(&self, choice: Move) -> bool {
        self.groups.iter().flat_map(|group| &group.places).any(|it| it.moves.contains(&choice))
    }
}

fn find_or_add<T>(
    list: &mut Vec<T>,
    is_it: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let index = list.iter().position(is_it).unwrap_or_else(|| {
        list.push(new());
        list.len() - 1
    });
    &mut list[index]
}

fn leads_to_phantom(game: &Game, choice: Move) -> bool {
    let mut after = game.clone();
    after.apply(choice, &mut ()).is_ok() && {
        after.run_on(&mut ());
        after.decision() == Some(Decision::Phantom)
            && after.moves().iter().any(|it| matches!(it, Move::Figure(..)))
    }
}

impl Group {
    fn new(game: &Game, tool: Tool) -> Self {
        Self {
            tool,
            places: Vec::new(),
            hub: game.dragon().filter(|_| tool == Tool::Dragon).map(centre),
            weighty: Vec::new(),
            suggested: None,
            may_lead_to_phantom: false,
        }
    }

    /// Works out what can be said once all its places are known.
    fn weigh(&mut self, game: &Game) {
        let Self { tool, places, weighty, .. } = self;
        if tool.has_stakes() || *tool == Tool::Portal {
            spread_out(game, places);
        }
        *weighty = (0..places.len()).filter(|&it| !places[it].stake.is_empty()).collect();
        weighty.sort_by_key(|&it| (square_at(places[it].at).y, square_at(places[it].at).x));
        let mut moves = places.iter().flat_map(|place| place.moves.iter().copied());
        let suggested = suggestion(game, moves.clone());
        self.suggested = places.iter().position(|place| Some(place.moves[0]) == suggested);
        self.may_lead_to_phantom = !tool.has_stakes()
            && game.decision() == Some(Decision::Figure)
            && moves.any(|choice| leads_to_phantom(game, choice));
    }

    pub fn suggestion(&self) -> Option<&Place> {
        self.places.get(self.suggested?)
    }

    /// Whether a place is one of many harmless ones, beside others that deserve the eye.
    pub fn is_muted(&self, place: usize) -> bool {
        self.hub.is_none() && self.listed().next().is_some() && self.listed().all(|it| it != place)
    }

    /// The short list: the suggested place, and then those that matter.
    pub fn listed(&self) -> impl Iterator<Item = usize> + Clone {
        let others = self.weighty.iter().copied().filter(|&it| Some(it) != self.suggested);
        self.suggested.into_iter().chain(others)
    }
    /// The place that a pointer means: a mark within `reach`, or else what is painted under it.
    pub fn place_at(&self, game: &Game, point: Point, reach: f32) -> Option<usize> {
        let square = square_at(point);
        let spot = spot_at(game, point);
        let feature = spot.and_then(|spot| game.feature_name(spot));
        let rank = |place: &Place| match place.target {
            Target::OpenSquare(own) | Target::Tile(own) => (own == square).then_some(0),
            _ if distance(place.at, point) <= reach => Some(0),
            Target::Corner(own) => (own == corner_at(point)).then_some(1),
            Target::Part(own) if Some(own) == spot => Some(1),
            Target::Part(own) if self.tool != Tool::Figure => (own.square == square).then_some(2),
            Target::Part(own) | Target::Feature(own) => {
                (game.feature_name(own) == feature).then_some(2)
            }
        };
        let ranked = self.places.iter().enumerate().filter_map(|(index, place)| {
            Some((rank(place)?, distance(place.at, point).to_bits(), index))
        });
        ranked.min().map(|(.., index)| index)
    }

    pub fn nearest_place(&self, point: Point) -> Option<usize> {
        (0..self.places.len()).min_by_key(|&index| distance(self.places[index].at, point).to_bits())
    }
}
