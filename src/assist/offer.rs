//! A decision's moves as marked places on the board. Every device chooses from these alone.

use super::{
    Point, barn_point, centre, corner_at, distance, spot_at, square_at, standing_point, token_point,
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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub tool: Tool,
    pub places: Vec<Place>,
    /// The piece round which the places lie. A direction is meant from there, not from the cursor.
    pub hub: Option<Point>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// The most usual first.
    pub groups: Vec<Group>,
    pub can_pass: bool,
}

impl Offer {
    pub fn new(game: &Game, moves: &[Move]) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        for &choice in moves {
            let Some((tool, target)) = Tool::of(game, choice).zip(choice.target()) else {
                continue;
            };
            let hub = game.dragon().filter(|_| tool == Tool::Dragon).map(centre);
            let group = find_or_add(
                &mut groups,
                |it| it.tool == tool,
                || Group { tool, places: Vec::new(), hub },
            );
            let place = || Place { target, at: mark_point(game, target), moves: Vec::new() };
            find_or_add(&mut group.places, |it| it.target == target, place).moves.push(choice);
        }
        Self { groups, can_pass: moves.contains(&Move::Pass) }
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

fn mark_point(game: &Game, target: Target) -> Point {
    match target {
        Target::OpenSquare(square) | Target::Tile(square) => centre(square),
        Target::Corner(square) => barn_point(square),
        Target::Part(spot) => standing_point(game, spot),
        Target::Feature(spot) => {
            let token = game.infection_tokens().find(|&it| game.feature_name(it) == Some(spot));
            token_point(game, token.unwrap_or(spot))
        }
    }
}

impl Group {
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
