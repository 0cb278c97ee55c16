//! One pass over a position: who holds what, and where the pieces lie.

use super::{
    Standing,
    countable::Countable,
    landmarks::Landmarks,
    shapes::{Shape, ShapeId, Shapes},
    vacancies::Vacancies,
};
use crate::rules::{
    Game, MAX_PLAYERS, Seat,
    pieces::{Piece, PieceClass, Place},
    survey::{FeatureId, Holder, Strengths},
};

/// Kinds of piece, a bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Classes(u32);

const _: () = assert!(PieceClass::COUNT <= u32::BITS as usize, "`Classes` needs more bits");

impl Classes {
    fn of(piece: &Piece) -> Self {
        Self(1 << PieceClass::from(piece.kind).index())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = PieceClass> {
        let all = <PieceClass as strum::VariantArray>::VARIANTS;
        let sets = std::iter::successors(Some(self.0), |set| Some(set & set.wrapping_sub(1)));
        sets.map_while(|set| all.get(set.trailing_zeros() as usize).copied())
    }
}

/// A feature in which somebody has a figure or a piece.
#[derive(Clone, Copy)]
pub struct Held {
    pub shape: ShapeId,
    pub strengths: Strengths,
}

/// A figure or a piece in such a feature.
#[derive(Clone, Copy)]
pub struct Member {
    /// Its feature's place among the held ones.
    pub held: usize,
    pub owner: Seat,
    pub body: Body,
}

#[derive(Clone, Copy)]
pub enum Body {
    Figure(Holder),
    Piece(PieceClass),
}

/// All that one seat has in one feature.
pub struct Stake<'a> {
    pub seat: Seat,
    pub standing: Standing,
    pub shape: &'a Shape,
    pub members: &'a [Member],
}

#[derive(Clone, Copy, Default)]
struct Note {
    held: Option<u16>,
    pieces: Classes,
}

/// The position that was last [looked at](Survey::look).
#[derive(Default)]
pub struct Survey {
    pub(super) shapes: Shapes,
    pub(super) vacancies: Vacancies,
    pub(super) held: Vec<Held>,
    /// By feature, and then by owner.
    pub(super) members: Vec<Member>,
    pub(super) landmarks: Landmarks,
    /// The pieces beside a figure or in a hand.
    pub(super) belongings: Vec<Piece>,
    /// Those that lie on any feature.
    on_features: Classes,
    pieces: Vec<Piece>,
    /// By feature, and the features that have any.
    notes: Vec<Note>,
    noted: Vec<FeatureId>,
}

impl Survey {
    /// Gets ready for the positions that `game` leads to before its next tile is drawn.
    pub fn begin_turn(&mut self, game: &Game) {
        self.shapes.begin_turn(game);
        self.shapes.turn_to(game);
        self.vacancies.begin_turn(game, &mut self.shapes);
    }

    pub fn look(&mut self, game: &Game) {
        self.clear(game);
        for figure in game.holders() {
            let held = self.join(game, figure.feature, figure.owner, Body::Figure(figure));
            held.strengths.0[figure.owner] += figure.strength;
        }
        let mut pieces = std::mem::take(&mut self.pieces);
        game.list_further_pieces(&mut pieces);
        pieces.drain(..).for_each(|piece| self.sort_in(game, piece));
        self.pieces = pieces;
        self.members.sort_by_key(|it| (it.held, it.owner));
        for held in self.held.iter_mut().filter(|it| it.strengths.winners().count() > 1) {
            // The rules may break the tie.
            held.strengths = game.holding(self.shapes[held.shape].id).strengths();
        }
    }

    fn clear(&mut self, game: &Game) {
        self.shapes.turn_to(game);
        self.noted.drain(..).for_each(|id| self.notes[usize::from(id)] = Note::default());
        if self.notes.len() < game.feature_ids() {
            self.notes.resize(game.feature_ids(), Note::default());
        }
        self.held.clear();
        self.members.clear();
        self.landmarks.clear();
        self.belongings.clear();
        self.on_features = Classes::default();
    }

    fn join(&mut self, game: &Game, feature: FeatureId, owner: Seat, body: Body) -> &mut Held {
        let held = *self.notes[usize::from(feature)].held.get_or_insert_with(|| {
            let shape = self.shapes.of(game, feature);
            self.noted.push(feature);
            self.held.push(Held { shape, strengths: Strengths::default() });
            self.held.len() as u16 - 1
        });
        self.members.push(Member { held: held.into(), owner, body });
        &mut self.held[usize::from(held)]
    }

    fn sort_in(&mut self, game: &Game, piece: Piece) {
        let class = Classes::of(&piece);
        match piece.place {
            Place::Tile(square) => self.landmarks.add(piece.kind.into(), piece.is_active, square),
            Place::Part(spot) | Place::Corner(spot) => {
                let Some(feature) = game.holding_at(spot).map(|it| it.id()) else { return };
                let note = &mut self.notes[usize::from(feature)];
                (note.pieces, self.on_features) =
                    (note.pieces.with(class), self.on_features.with(class));
                self.noted.push(feature);
                if let Some(owner) = piece.owner {
                    self.join(game, feature, owner, Body::Piece(piece.kind.into()));
                }
            }
            Place::Beside(_) | Place::Hand => self.belongings.push(piece),
            Place::Grave => {}
        }
    }

    pub(super) fn held_in(&self, feature: FeatureId) -> Option<&Held> {
        self.notes[usize::from(feature)].held.map(|place| &self.held[usize::from(place)])
    }

    pub(super) fn pieces_on(&self, feature: FeatureId) -> Classes {
        self.notes[usize::from(feature)].pieces
    }

    /// Those on the features that it touches.
    pub(super) fn pieces_beside(&mut self, game: &Game, shape: ShapeId) -> Classes {
        if self.on_features.is_empty() {
            return Classes::default();
        }
        let neighbours = self.shapes.neighbours(game, shape).iter();
        neighbours.fold(Classes::default(), |all, &it| all.with(self.notes[usize::from(it)].pieces))
    }

    #[inline]
    pub fn stakes(&self) -> impl Iterator<Item = Stake<'_>> {
        let alike =
            self.members.chunk_by(|one, other| (one.held, one.owner) == (other.held, other.owner));
        alike.map(|members| {
            let (seat, held) = (members[0].owner, &self.held[members[0].held]);
            let standing = Standing::of(seat, held.strengths);
            Stake { seat, standing, shape: &self.shapes[held.shape], members }
        })
    }

    /// Roughly the scores if the game ended now, from those without the features.
    pub fn points(&self, without_features: [i32; MAX_PLAYERS]) -> [f32; MAX_PLAYERS] {
        let mut points = without_features.map(|it| it as f32);
        for held in &self.held {
            held.strengths
                .winners()
                .for_each(|seat| points[seat] += self.shapes[held.shape].points);
        }
        points
    }
}

/// What a seat wins or loses when some held features become one, each with its stake.
pub fn swing(seat: Seat, features: &[(Strengths, f32)]) -> f32 {
    let share = |strengths, stake| if Standing::of(seat, strengths).wins() { stake } else { 0.0 };
    let before: f32 = features.iter().map(|&(strengths, stake)| share(strengths, stake)).sum();
    share(joined(features), features.iter().map(|it| it.1).sum()) - before
}

pub fn joined(features: &[(Strengths, f32)]) -> Strengths {
    let add = |sum: [u8; MAX_PLAYERS], (it, _): &(Strengths, f32)| {
        std::array::from_fn(|seat| sum[seat] + it.0[seat])
    };
    Strengths(features.iter().fold([0; MAX_PLAYERS], add))
}
