//! Acrobats: plain followers of any players, who stand on each other until the pyramid is scored.

use either::Either;

use crate::rules::{
    expansion::prelude::*,
    expansions::princess_dragon::{fairy, portal},
};

pub const POINTS: Points = 5;
pub const PYRAMID: u8 = 3;

pub(super) fn all(game: &Game) -> impl Iterator<Item = &Standing> {
    game.figures.standing.iter().filter(|figure| figure.ground == FeatureKind::Acrobats)
}

fn check_space(game: &Game, space: PartId) -> Verdict {
    let (board, tile) = (&game.board, game.board.features.tile_of(space));
    require(game.in_hand(game.turn.seat, FigureKind::Meeple) > 0, MoveError::NotInHand)?;
    let is_near = board.new_squares().any(|new| board.square_of(space).is_near(new));
    require(is_near || portal::is_open(game), MoveError::FarFromRing)?;
    require(board.features.of(space).followers < PYRAMID, MoveError::PyramidFull)?;
    require(!board.is_spanned(tile), MoveError::NoHeadroom)?;
    game.check_tile_is_safe(tile)
}

pub(super) fn moves(game: &Game) -> impl Iterator<Item = Move> {
    let board = &game.board;
    // The ring of a piece is seldom needed, and then no quicker to list than the whole board.
    let tiles = match portal::is_open(game) || board.new_tiles().len() > 1 {
        true => Either::Left(0..=board.last_id()),
        false => Either::Right(board.tiles_round(board.last().square)),
    };
    let spaces = tiles.filter_map(|tile| board.part_of_kind(tile, FeatureKind::Acrobats));
    let free = spaces.filter(|&space| check_space(game, space).is_ok());
    let tops =
        all(game).filter(|it| game.followers_on(it.part).nth(usize::from(PYRAMID) - 1) == Some(it));
    free.map(|space| Move::Figure(FigureKind::Meeple, board.spot(space)))
        .chain(tops.map(|top| Move::Pyramid(board.square_of(top.part))))
}

#[inline(never)]
pub(super) fn list_moves(game: &Game, list: &mut Vec<Move>) {
    moves(game).for_each(|it| list.push(it));
}

pub(super) fn add(
    game: &mut Game,
    kind: FigureKind,
    space: PartId,
    events: &mut impl Sink,
) -> Verdict {
    require(kind == FigureKind::Meeple, MoveError::WrongGround)?;
    check_space(game, space)?;
    if portal::is_open(game) {
        portal::use_up(game, space, events);
    }
    game.stand_on_site(game.turn.seat, kind, space, events);
    Ok(())
}

/// Each seat's acrobats on a space, as what they earn.
fn troupe(game: &Game, space: PartId) -> impl Fn(Seat) -> Item + use<> {
    let mut counts = [0; MAX_PLAYERS];
    game.followers_on(space).for_each(|acrobat| counts[acrobat.owner()] += 1);
    move |seat| Item { reason: Reason::Acrobats, count: counts[seat], each: POINTS }
}

pub(super) fn appraise(game: &Game, space: PartId) -> Scoring {
    let item = troupe(game, space);
    let present = Strengths(std::array::from_fn(|seat| (item(seat).count > 0).into()));
    game.scoring(Occasion::Final, Some(game.board.spot(space)), present, |seat| vec![item(seat)])
}

pub(super) fn score_pyramid(game: &mut Game, square: Square, events: &mut impl Sink) -> Verdict {
    let space = game
        .board
        .tile_at(square)
        .and_then(|it| game.board.part_of_kind(it, FeatureKind::Acrobats));
    let space = space.filter(|&it| game.board.features.of(it).followers == PYRAMID);
    let space = space.ok_or(MoveError::NoPyramid)?;
    game.pay_each(Occasion::Pyramid, Some(game.board.spot(space)), troupe(game, space), events);
    for acrobat in game.followers_on(space).copied().collect::<ArrayVec<_, { PYRAMID as usize }>>()
    {
        game.pay_off(acrobat, events);
    }
    game.remove_figures(|_, figure| figure.part == space, Homecoming::Scored, events);
    game.go_on_after_deed();
    Ok(())
}

pub(super) fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
    if !game.states.big_top.are_acrobats_paid {
        all(game).for_each(|acrobat| scores[acrobat.owner()] += POINTS);
    }
}

pub fn score_all(game: &mut Game, events: &mut impl Sink) {
    game.states.big_top.are_acrobats_paid = true;
    let lowest = all(game).filter(|it| game.followers_on(it.part).next() == Some(it));
    for space in lowest.map(|acrobat| acrobat.part).collect::<Vec<_>>() {
        game.pay_each(Occasion::Final, Some(game.board.spot(space)), troupe(game, space), events);
    }
    game.next_stage();
}

/// The player's acrobats on the fairy's space, but for the one by whom she stands and whom she has paid.
fn near_the_fairy(game: &Game) -> impl Iterator<Item = &Standing> {
    let ward = game.fairy_ward().map(|ward| ward.id);
    let own =
        all(game).filter(|it| it.owner() == game.turn.seat && Some(it.part) == fairy::part(game));
    own.filter(move |acrobat| Some(acrobat.id) != ward)
}

pub fn are_blessed(game: &Game) -> bool {
    near_the_fairy(game).next().is_some()
}

pub fn bless(game: &mut Game, events: &mut impl Sink) {
    for acrobat in near_the_fairy(game).copied().collect::<ArrayVec<_, { PYRAMID as usize }>>() {
        fairy::bless(game, acrobat, fairy::POINTS_A_TURN, events);
    }
    game.next_stage();
}
