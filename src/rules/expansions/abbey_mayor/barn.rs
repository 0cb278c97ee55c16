//! The barn: it has a field's farmers scored early, and then keeps the field for its owner.

use crate::rules::expansion::prelude::*;

/// What a barn gets at the end for each completed city, and a farmer whose field is joined to it.
const CITY_BESIDE_BARN: Points = 4;
pub const CITY_FOR_A_LATECOMER: Points = 1;

/// A barn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Barn {
    /// Whose it is.
    pub owner: Seat,
    /// Its field, on the tile at whose north-west corner it stands.
    pub spot: Spot,
}

impl Barn {
    pub(super) fn written(self) -> String {
        format!("{} {}", self.owner, self.spot.square)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Built {
    owner: u8,
    part: PartId,
    /// The tile that had just been laid.
    built_with: TileId,
    /// The final scoring has yet to visit its field.
    uncounted: bool,
}

impl Game {
    /// The barns on the board, in the order of building.
    pub fn barns(&self) -> impl Iterator<Item = Barn> {
        built(self).map(|it| Barn { owner: it.owner.into(), spot: self.board.spot(it.part) })
    }

    /// Whether a player's barn is still in hand. In revision 1, nobody has one without [`Rule::Farmers`].
    pub fn has_barn(&self, seat: Seat) -> bool {
        self.rules.has(Rule::AbbeyMayor)
            && (self.rules.has(Rule::Farmers) || self.revision > Revision::First)
            && seat < self.players
            && built(self).all(|barn| Seat::from(barn.owner) != seat)
    }
}

fn built(game: &Game) -> impl Iterator<Item = &Built> {
    game.states.abbey_mayor.barns.iter()
}

fn built_in(game: &Game, field: PartId) -> impl Iterator<Item = &Built> {
    built(game).filter(move |barn| game.board.features.are_joined(barn.part, field))
}

pub fn stands_in(game: &Game, field: PartId) -> bool {
    built_in(game, field).next().is_some()
}

/// Whether a barn is about to have this field scored: it is new, or farmers have run into it.
pub fn pays_farmers_in(game: &Game, field: PartId) -> bool {
    let has_farmers = game.board.features.of(field).followers > 0;
    built_in(game, field).any(|barn| has_farmers || barn.built_with == game.board.last_id())
}

/// The field in which the active player's barn would stand at this square's north-west corner.
fn check_site(game: &Game, corner: Square) -> Result<PartId, MoveError> {
    require(game.has_barn(game.turn.seat), MoveError::NotInHand)?;
    let is_near = game.board.new_squares().any(|new| new.corners().contains(&corner));
    let field = game.board.field_at_corner(corner).filter(|_| is_near);
    let field = field.ok_or(MoveError::NoBarnSite)?;
    require(!stands_in(game, field), MoveError::BarnInField).map(|()| field)
}

pub(super) fn moves(game: &Game) -> impl Iterator<Item = Move> {
    let last = game.board.last().square.corners();
    let earlier = game.board.new_squares().flat_map(Square::corners);
    let corners = earlier.filter(move |corner| !last.contains(corner)).chain(last);
    corners.filter(|&corner| check_site(game, corner).is_ok()).map(Move::Barn)
}

pub(super) fn build(game: &mut Game, corner: Square, events: &mut impl Sink) -> Verdict {
    let (owner, part) = (game.turn.seat, check_site(game, corner)?);
    let built_with = game.board.last_id();
    game.states.abbey_mayor.barns.push(Built {
        owner: owner as u8,
        part,
        built_with,
        uncounted: true,
    });
    events.emit(|| Event::BarnBuilt(Barn { owner, spot: game.board.spot(part) }));
    game.go_on_after_deed();
    Ok(())
}

/// A farmer gets less if his field has just run into a barn's.
pub(super) fn latecomers_rate(game: &Game, field: PartId) -> Option<Points> {
    let is_late = built_in(game, field).any(|barn| barn.built_with != game.board.last_id());
    is_late.then_some(CITY_FOR_A_LATECOMER)
}

/// A field that has both a barn and a farmer.
fn field_to_clear(game: &Game) -> Option<PartId> {
    built(game).map(|barn| barn.part).find(|&field| game.board.features.of(field).followers > 0)
}

pub fn has_farmers_to_score(game: &Game) -> bool {
    field_to_clear(game).is_some()
}

pub fn score_farmers(game: &mut Game, events: &mut impl Sink) {
    if let Some(field) = field_to_clear(game) {
        game.score_and_clear(field, Occasion::Barn, events);
    }
    game.go_on_from(Stage::ScoreFarmers);
}

/// What a field is worth to each barn in it.
fn worth<T: Tally>(game: &Game, field: PartId) -> T {
    let mut tally = T::default();
    tally.add(Reason::Barn, game.completed_cities_beside(field), CITY_BESIDE_BARN);
    game.add_landmarks(field, &mut tally);
    tally
}

/// Barns whose fields have grown together each score in full.
pub(super) fn scoring(game: &Game, field: PartId) -> Scoring {
    let mut owners = Strengths::default();
    built_in(game, field).for_each(|barn| owners.0[usize::from(barn.owner)] = 1);
    game.scoring(Occasion::Final, Some(game.board.feature_spot(field)), owners, |_| {
        worth(game, field)
    })
}

/// Adds the barns that the final scoring has yet to visit.
pub fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
    for barn in built(game).filter(|barn| barn.uncounted) {
        scores[usize::from(barn.owner)] += worth::<Points>(game, barn.part);
    }
}

fn next_to_score(game: &Game) -> Option<PartId> {
    built(game).find(|barn| barn.uncounted).map(|barn| barn.part)
}

pub fn has_barns_to_score(game: &Game) -> bool {
    next_to_score(game).is_some()
}

pub fn score_barns(game: &mut Game, events: &mut impl Sink) {
    if let Some(field) = next_to_score(game) {
        let (points, features) = (worth::<Points>(game, field), &game.board.features);
        let barns = game.states.abbey_mayor.barns.iter_mut();
        for barn in barns.filter(|it| features.are_joined(it.part, field)) {
            barn.uncounted = false;
            game.scores[usize::from(barn.owner)] += points;
        }
        events.emit(|| Event::Scored(scoring(game, field)));
    }
    game.go_on_from(Stage::ScoreBarns);
}
