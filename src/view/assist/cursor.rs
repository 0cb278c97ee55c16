//! Which of the offered moves a person is about to make.

use super::{
    Direction, Group, Offer, Place, Point, Role, Tool, corner_at, nearest, spot_at, square_at,
};
use crate::rules::{FigureKind, Game, Move, MoveError, Rotation, Target};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cursor {
    offer: Offer,
    group: usize,
    place: Option<usize>,
    /// Which of the moves without a place a device without a pointer is on.
    button: Option<usize>,
    /// The rotation or kind of figure that was last asked for. Where it does not fit, another is taken.
    variant: usize,
    /// The player wants to place a second figure after this move.
    with_second: bool,
}

fn variant_of(choice: Move) -> usize {
    match choice {
        Move::Tile(_, rotation) => rotation as usize,
        _ => choice.figure_placed().map_or(0, |kind| kind as usize),
    }
}

impl Cursor {
    /// A cursor that points nowhere yet.
    pub fn new(offer: Offer) -> Self {
        let moves = offer.groups.iter().take(1).flat_map(|it| &it.places).flat_map(|it| &it.moves);
        let variant = moves.map(|&choice| variant_of(choice)).min().unwrap_or_default();
        Self { offer, group: 0, place: None, button: None, variant, with_second: false }
    }

    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    pub fn group(&self) -> Option<&Group> {
        self.offer.groups.get(self.group)
    }

    pub fn tool(&self) -> Option<Tool> {
        self.group().map(|group| group.tool)
    }

    pub fn place(&self) -> Option<&Place> {
        self.group()?.places.get(self.place?)
    }

    /// The move that confirming would make.
    pub fn chosen(&self) -> Option<Move> {
        let Some(Place { moves, .. }) = self.place() else {
            return self.offer.buttons.get(self.button?).copied();
        };
        moves.iter().find(|&&it| variant_of(it) == self.variant).or(moves.first()).copied()
    }

    /// How the tile in hand is turned.
    pub fn rotation(&self) -> Rotation {
        Rotation::ALL[self.shown_variant() % Rotation::ALL.len()]
    }

    /// The figure in hand.
    pub fn figure(&self) -> FigureKind {
        FigureKind::ALL[self.shown_variant() % FigureKind::ALL.len()]
    }

    /// The kinds of figure that can be placed somewhere.
    pub fn figures(&self) -> Vec<FigureKind> {
        let moves = || self.group().into_iter().flat_map(|it| &it.places).flat_map(|it| &it.moves);
        let is_offered = |kind: &FigureKind| moves().any(|it| it.figure_placed() == Some(*kind));
        FigureKind::ALL.iter().copied().filter(is_offered).collect()
    }

    fn shown_variant(&self) -> usize {
        self.chosen().map_or(self.variant, variant_of)
    }

    pub fn take_figure(&mut self, kind: FigureKind) {
        self.variant = kind as usize;
    }

    /// Whether a second figure is to follow, if one can.
    pub fn with_second(&self) -> Option<bool> {
        self.group()?.second_figure.map(|_| self.with_second)
    }

    pub fn toggle_second(&mut self) {
        self.with_second ^= true;
    }

    /// What the shoulders do: step through the short list, or else through the variants.
    pub fn cycle(&mut self, forward: bool) {
        if self.group().is_none() {
            return self.step_button(forward);
        }
        let listed: Vec<_> = self.group().into_iter().flat_map(Group::listed).collect();
        if listed.is_empty() || self.place().is_some_and(|place| place.moves.len() > 1) {
            return self.cycle_variant(forward);
        }
        let step = if forward { 1 } else { listed.len() - 1 };
        let now = listed.iter().position(|&it| Some(it) == self.place);
        self.place = Some(listed[now.map_or(0, |now| (now + step) % listed.len())]);
    }

    fn step_button(&mut self, forward: bool) {
        let count = self.offer.buttons.len();
        let next = |now| if forward { now + 1 } else { now + count - 1 };
        self.button = self.button.map_or(0, next).checked_rem(count);
    }

    /// Steps through the rotations that fit, or the figures in hand.
    fn cycle_variant(&mut self, forward: bool) {
        let variants: Vec<usize> = match (self.place(), self.tool()) {
            (Some(place), _) => place.moves.iter().map(|&choice| variant_of(choice)).collect(),
            (None, Some(tool)) if tool == Tool::TILE => (0..Rotation::ALL.len()).collect(),
            (None, _) => self.figures().into_iter().map(|kind| kind as usize).collect(),
        };
        let Some(now) = variants.iter().position(|&it| it == self.shown_variant()) else { return };
        let step = if forward { 1 } else { variants.len() - 1 };
        self.variant = variants[(now + step) % variants.len()];
    }

    /// A tool that a second figure can follow comes twice: alone, and with it.
    ///
    /// The moves without a place come after the last tool.
    pub fn cycle_tool(&mut self, game: &Game) {
        let is_last =
            self.group + 1 >= self.offer.groups.len() && self.with_second() != Some(false);
        self.button = Some(self.button.map_or(0, |it| it + 1))
            .filter(|&it| is_last && it < self.offer.buttons.len());
        if self.button.is_some() {
            self.place = None;
            return;
        }
        self.with_second = self.with_second() == Some(false);
        if let Some(next) = self.offer.groups.iter().cycle().nth(self.group + 1)
            && !self.with_second
        {
            self.take_tool(next.tool);
            self.start(game);
        }
    }

    pub fn take_tool(&mut self, tool: Tool) {
        if let Some(group) = self.offer.groups.iter().position(|group| group.tool == tool) {
            (self.group, self.place, self.button) = (group, None, None);
        }
    }

    /// Follows a pointer. `reach` is how near it has to come to a mark.
    pub fn point_at(&mut self, game: &Game, point: Option<Point>, reach: f32) {
        self.button = None;
        self.place = point.and_then(|point| self.group()?.place_at(game, point, reach));
    }

    /// Puts a device without a pointer where a hasty press does no harm.
    ///
    /// That is never on a farmer, who does not come back. With only fields on offer it is nowhere.
    pub fn start(&mut self, game: &Game) {
        let Some(group) = self.group() else {
            self.button = (!self.offer.buttons.is_empty()).then_some(0);
            return;
        };
        self.place = match group.tool.role {
            Role::Figure => {
                let worth = |(index, place): (usize, &Place)| match place.moves[0] {
                    Move::Figure(_, spot) => Some((game.worth_once_complete(spot)?, index)),
                    _ => None,
                };
                group.places.iter().enumerate().filter_map(worth).max().map(|(_, index)| index)
            }
            _ => group.listed().next().filter(|_| group.hub.is_none()).or(self.middle()),
        };
    }

    /// From the middle of the choices, all are near.
    fn middle(&self) -> Option<usize> {
        let Group { places, .. } = self.group()?;
        let mean =
            |axis: usize| places.iter().map(|it| it.at[axis]).sum::<f32>() / places.len() as f32;
        self.group()?.nearest_place([0, 1].map(mean))
    }

    /// Jumps to the nearest marked place in a direction.
    pub fn step(&mut self, direction: Direction) {
        if self.group().is_none() {
            self.step_button(matches!(direction, Direction::Right | Direction::Up));
        } else if let Some((group, place)) = self.group().zip(self.place()) {
            let points = group.places.iter().map(|place| place.at);
            self.place = nearest(group.hub.unwrap_or(place.at), points, direction).or(self.place);
        } else {
            self.place = self.middle();
        }
    }

    /// Goes to the next marked place in reading order, and from the last to the first.
    pub fn step_onward(&mut self) {
        if self.group().is_none() {
            self.step_button(true);
        } else if let Some((group, from)) = self.group().zip(self.place()) {
            let order = |place: &Place| {
                (square_at(place.at).y, (place.at[0] * 1000.0) as i32, place.moves[0])
            };
            let rank = |&index: &usize| {
                (order(&group.places[index]) <= order(from), order(&group.places[index]))
            };
            self.place = (0..group.places.len()).min_by_key(rank);
        } else {
            self.place = self.middle();
        }
    }

    /// Points at a move, if it is on offer.
    pub fn go_to(&mut self, choice: Move) {
        self.button = self.offer.buttons.iter().position(|&it| it == choice);
        self.place = self.place.filter(|_| self.button.is_none());
        for (index, group) in self.offer.groups.iter().enumerate() {
            if let Some(place) = group.places.iter().position(|it| it.moves.contains(&choice)) {
                (self.group, self.place, self.variant) = (index, Some(place), variant_of(choice));
            }
        }
    }

    /// The move that a click on this unmarked point would mean, or why the rules refuse it. A legal
    /// one belongs to another tool, as a figure on a far tile may, or is kept from a learner.
    pub fn meaning(&self, game: &Game, point: Point) -> Result<Move, MoveError> {
        let group = self.group().ok_or(MoveError::NotAsked)?;
        let (example, spot) = (group.places[0].moves[0], spot_at(game, point));
        let attempt = match (group.tool.role, example, spot) {
            (Role::Tile, ..) => Some(Move::Tile(square_at(point), self.rotation())),
            (Role::Figure, _, Some(spot)) => {
                // A feature may be pointed at on any of its tiles, but is entered on the new one.
                let entry = game.feature_parts(spot).find(|part| game.is_new(part.square));
                Some(Move::Figure(self.figure(), entry.unwrap_or(spot)))
            }
            (_, Move::Figure(..), Some(spot)) => Some(Move::Figure(self.figure(), spot)),
            _ => {
                let is_corner = matches!(example.target(), Some(Target::Corner(_)));
                let own = game
                    .figures()
                    .find(|it| Some(it.spot) == spot && it.owner == game.active_seat());
                let square = if is_corner { corner_at(point) } else { square_at(point) };
                example.aimed_at(square, spot, own.map(|figure| figure.kind))
            }
        };
        let attempt = attempt.ok_or(MoveError::NoTile)?;
        game.clone().apply(attempt, &mut ()).map(|()| self.as_marked(game, attempt))
    }

    /// A building of several squares can be named by each of them, and is marked on one.
    fn as_marked(&self, game: &Game, choice: Move) -> Move {
        let Move::Figure(kind, spot) = choice else { return choice };
        let namesakes = game.feature_parts(spot).map(|part| Move::Figure(kind, part));
        [choice].into_iter().chain(namesakes).find(|&it| self.offer().marks(it)).unwrap_or(choice)
    }
}
