//! The few places worth a look, among the many that a portal, a wagon or the fairy can go to.

use crate::rules::{FeatureKind, Figure, Game, Move, Points, Spot, Square, tiles::Mark};

/// From so far off, the dragon seldom finds a figure.
const SAFE_DISTANCE: u32 = 5;

/// Of the places on other tiles than a new portal's, keeps so many of each kind of feature.
pub fn keep_portal_moves(game: &Game, moves: &mut Vec<Move>, each: usize) {
    if let Some(portal) = game.tiles().next_back().filter(|it| it.kind.has_mark(Mark::Portal)) {
        keep_richest(game, moves, each, |spot| spot.square != portal.square);
    }
}

/// Keeps so many of each kind of feature.
pub fn keep_wagon_moves(game: &Game, moves: &mut Vec<Move>, each: usize) {
    keep_richest(game, moves, each, |_| true);
}

/// The richest road, city or monastery in the wagon's reach, or else a pass.
pub fn likeliest_wagon_move(game: &Game, moves: &[Move]) -> Move {
    let richest = best_spots(game, moves, |_| true).first().copied();
    moves.iter().copied().find(|&it| destination(it) == richest).unwrap_or(Move::Pass)
}

/// Keeps the follower who needs the fairy most: one about to be scored, or with much to lose.
pub fn keep_one_fairy_move(game: &Game, moves: &mut Vec<Move>) {
    let need = |figure: Figure| {
        let danger = SAFE_DISTANCE - distance_from_dragon(game, figure.spot.square);
        (game.is_complete(figure.spot), (1 + danger as Points) * game.points_of(figure))
    };
    let wards = game.figures().filter(|figure| moves.contains(&Move::Fairy(figure.spot)));
    let neediest = wards.max_by_key(|&figure| need(figure)).map(|figure| figure.spot);
    moves.retain(|&it| !matches!(it, Move::Fairy(spot) if Some(spot) != neediest));
}

fn keep_richest(game: &Game, moves: &mut Vec<Move>, each: usize, is_far: impl Fn(Spot) -> bool) {
    let mut kept: Vec<Spot> = Vec::new();
    for spot in best_spots(game, moves, &is_far) {
        if kept.iter().filter(|other| other.part.kind == spot.part.kind).count() < each {
            kept.push(spot);
        }
    }
    moves.retain(|&it| destination(it).is_none_or(|spot| !is_far(spot) || kept.contains(&spot)));
}

/// One spot in each feature that the moves lead to, the richest feature first.
fn best_spots(game: &Game, moves: &[Move], is_far: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let spots = moves.iter().filter_map(|&it| destination(it)).filter(|&spot| is_far(spot));
    let mut best = game.best_spot_of_each_feature(spots, |square| merit(game, square));
    // A city's points double when it is completed.
    best.sort_by_key(
        |&(spot, now)| if spot.part.kind == FeatureKind::City { -2 * now } else { -now },
    );
    best.into_iter().map(|(spot, _)| spot).collect()
}

/// A letter counts for more than being out of harm's way.
fn merit(game: &Game, square: Square) -> i32 {
    const LETTER: i32 = 10;
    const FLEA: i32 = -3;
    LETTER * i32::from(game.courier_reaches(square))
        + FLEA * i32::from(game.plague_threatens(square))
        + distance_from_dragon(game, square) as i32
}

fn distance_from_dragon(game: &Game, square: Square) -> u32 {
    game.dragon().map_or(SAFE_DISTANCE, |dragon| dragon.steps_to(square).min(SAFE_DISTANCE))
}

fn destination(candidate: Move) -> Option<Spot> {
    if let Move::Figure(_, spot) = candidate { Some(spot) } else { None }
}
