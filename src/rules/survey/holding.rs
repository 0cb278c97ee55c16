//! A feature that somebody holds, and the empty squares on which its future hangs.

use crate::rules::{
    FeatureKind, FigureKind, Game, Points, Seat, Spot, Square,
    board::{Gap, PartId, PartSet},
    scoring::{CITY_BESIDE_FIELD, Strengths},
    tiles::Port,
};

/// A feature that somebody holds.
#[derive(Clone, Copy)]
pub struct Holding<'a> {
    pub game: &'a Game,
    pub(in crate::rules) part: PartId,
}

/// A figure in a [`Holding`].
pub struct Holder {
    pub owner: Seat,
    pub kind: FigureKind,
    pub square: Square,
}

/// The cities beside a field.
#[derive(Default)]
pub struct Farmland {
    /// What the completed ones pay a farmer alone.
    pub points: Points,
    /// Those with a knight, who will try to complete them.
    pub held: u16,
    /// Of the others, those that one tile could complete, and the rest.
    pub nearly_closed: u16,
    pub wide_open: u16,
}

impl Game {
    /// Each feature that the final scoring would pay for, once.
    pub(crate) fn holdings(&self) -> impl Iterator<Item = Holding<'_>> {
        let (features, standing) = (&self.board.features, &self.figures.standing);
        let followers = standing.iter().enumerate().filter(|(_, it)| it.uncounted);
        followers.filter_map(move |(index, &it)| {
            let mut earlier = standing[..index].iter().filter(|other| other.kind.is_follower());
            let is_repeat = features.of(it.part).followers > 1
                && earlier.any(|other| features.are_joined(other.part, it.part));
            (!is_repeat).then_some(Holding { game: self, part: it.part })
        })
    }

    /// The feature at `spot`, whoever holds it.
    pub(crate) fn holding_at(&self, spot: Spot) -> Option<Holding<'_>> {
        Some(Holding { game: self, part: self.board.find(spot).ok()? })
    }
}

impl Holding<'_> {
    pub fn kind(self) -> FeatureKind {
        self.game.board.part(self.part).kind()
    }

    pub fn holders(self) -> impl Iterator<Item = Holder> {
        let game = self.game;
        game.figures_in(self.part).map(move |figure| Holder {
            owner: figure.owner(),
            kind: figure.kind,
            square: game.board.square_of(figure.part),
        })
    }

    pub fn strengths(self) -> Strengths {
        self.game.strengths(self.part)
    }

    /// What a road, city or building would pay at the end of the game, and if it were complete.
    pub fn worth(self) -> (Points, Points) {
        match self.kind() {
            kind @ (FeatureKind::Road | FeatureKind::City) => {
                let extent = self.game.extent(self.part);
                (self.game.worth_of(&extent, kind, false), self.game.worth_of(&extent, kind, true))
            }
            _ => {
                let now = self.game.worth(self.part, 0);
                let usual = now + Points::from(self.game.board.features.of(self.part).open_ends);
                (
                    now,
                    first!(self.game.rules, |E| E::promise(self.game, self.part)).unwrap_or(usual),
                )
            }
        }
    }

    pub fn farmland(self) -> Farmland {
        let board = &self.game.board;
        let (mut land, mut seen) = (Farmland::default(), PartSet::new());
        for part in board.features.parts(self.part) {
            for city in board.cities_beside(part).map(|city| board.features.of(city)) {
                match (city.open_ends, city.followers) {
                    _ if !seen.insert(city.first) => {}
                    (0, _) => land.points += CITY_BESIDE_FIELD,
                    (_, 1..) => land.held += 1,
                    (1, 0) => land.nearly_closed += 1,
                    (_, 0) => land.wide_open += 1,
                }
            }
        }
        land
    }

    /// Visits each place where a road, city or field could grow, with the port that would carry it on.
    pub fn for_each_opening(self, mut visit: impl FnMut(Gap, Port)) {
        for part in self.game.board.features.parts(self.part) {
            self.game.board.for_each_opening(part, &mut visit);
        }
    }

    /// The empty squares round a building. One that has no neighbour yet is `None`.
    pub fn empty_squares_round(self) -> impl Iterator<Item = Option<Gap>> {
        self.game.board.gaps_round(self.game.board.square_of(self.part))
    }
}
