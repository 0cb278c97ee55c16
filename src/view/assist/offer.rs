//! A decision's moves as marked places on the board. Every device chooses from these alone.

use super::{
    Point, Role, Stake, Tool, corner_at, distance,
    marking::{mark_point, spread_out},
    second_figure, spot_at, square_at,
    stake::pass_only_delays,
    suggestion,
};
use crate::{
    rules::{Decision, FigureKind, Game, Move, Target},
    view::{art::Look, room::rooms},
};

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
    /// The figure that could be placed as well, after one of its moves.
    pub second_figure: Option<FigureKind>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// The most usual first.
    pub groups: Vec<Group>,
    /// The moves that have no place on the board, but for the pass.
    pub buttons: Vec<Move>,
    pub can_pass: bool,
    /// A pass would only lead to the same choices again.
    pub pass_only_delays: bool,
}

impl Offer {
    pub fn new(game: &Game, moves: &[Move]) -> Self {
        let (mut groups, mut buttons): (Vec<Group>, _) = (Vec::new(), Vec::new());
        let is_redundant =
            |choice| moves.len() > 1 && rooms().any(|it| it.is_redundant(game, choice));
        for &choice in moves.iter().filter(|&&it| it != Move::Pass && !is_redundant(it)) {
            let Some(target) = game.target_of(choice) else {
                buttons.push(choice);
                continue;
            };
            let tool = Tool::of(game, choice);
            let group = find_or_add(&mut groups, |it| it.tool == tool, || Group::new(game, tool));
            let place = || Place {
                target,
                at: mark_point(game, choice, target),
                moves: Vec::new(),
                stake: Stake::of(game, choice),
            };
            // Two choices that touch different figures are two places, even on one spot.
            let is_shared = |it: &Place| it.target == target && !tool.has_stakes();
            find_or_add(&mut group.places, is_shared, place).moves.push(choice);
        }
        groups.iter_mut().for_each(|group| group.weigh(game));
        let can_pass = moves.contains(&Move::Pass);
        Self { groups, buttons, can_pass, pass_only_delays: can_pass && pass_only_delays(game) }
    }

    /// Whether it has nothing but a pass.
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.buttons.is_empty()
    }

    pub fn marks(&self, choice: Move) -> bool {
        self.buttons.contains(&choice)
            || self
                .groups
                .iter()
                .flat_map(|group| &group.places)
                .any(|it| it.moves.contains(&choice))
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

fn second_figure_after(game: &Game, choice: Move) -> Option<FigureKind> {
    let mut after = game.clone();
    after.apply(choice, &mut ()).ok()?;
    after.run_on(&mut ());
    second_figure(&after).filter(|_| after.moves().iter().any(|it| matches!(it, Move::Figure(..))))
}

impl Group {
    fn new(game: &Game, tool: Tool) -> Self {
        Self {
            tool,
            places: Vec::new(),
            hub: tool.hub.and_then(|kind| {
                Look::point(game, game.pieces().into_iter().find(|piece| piece.kind == kind)?)
            }),
            weighty: Vec::new(),
            suggested: None,
            second_figure: None,
        }
    }

    /// Works out what can be said once all its places are known.
    fn weigh(&mut self, game: &Game) {
        let Self { tool, places, weighty, .. } = self;
        if tool.has_stakes() || tool.role == Role::FarFigure {
            spread_out(game, places);
        }
        *weighty = (0..places.len()).filter(|&it| !places[it].stake.is_empty()).collect();
        weighty.sort_by_key(|&it| (square_at(places[it].at).y, square_at(places[it].at).x));
        let mut moves = places.iter().flat_map(|place| place.moves.iter().copied());
        let suggested = suggestion(game, moves.clone());
        self.suggested = places.iter().position(|place| Some(place.moves[0]) == suggested);
        if !tool.has_stakes() && game.decision() == Some(Decision::Figure) {
            self.second_figure = moves.find_map(|choice| second_figure_after(game, choice));
        }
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
            // A figure enters a whole feature, unless it has only come a short way.
            Target::Part(own) if self.tool != Tool::FIGURE => {
                let enters =
                    matches!(place.moves[0], Move::Figure(..)) && game.feature_name(own) == feature;
                enters.then_some(2).or((own.square == square).then_some(3))
            }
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
