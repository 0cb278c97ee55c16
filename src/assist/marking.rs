//! Where the mark of each choice stands, so that none hides another or a piece.

use std::f32::consts::TAU;

use super::{
    Place, Point, barn_point, centre, distance, flea_point, square_at, standing_point, token_point,
};
use crate::rules::{Game, Move, Target};

/// The least distance between two marks, in tile sides. No pointer is wider.
pub const MARK_ROOM: f32 = 0.25;
/// How far above a piece its mark stands.
const ABOVE: f32 = 0.27;

/// Where a choice's mark would stand if it were the only one.
pub(super) fn mark_point(game: &Game, choice: Move, target: Target) -> Point {
    let above = |at: Point| within(centre(square_at(at)), [at[0], at[1] - ABOVE]);
    match (choice, target) {
        (Move::Lift(square), _) => above(flea_point(game, square)),
        (Move::Flee(_, spot) | Move::Princess(spot), _) => above(standing_point(game, spot)),
        (_, Target::OpenSquare(square) | Target::Tile(square)) => centre(square),
        (_, Target::Corner(square)) => barn_point(square),
        (_, Target::Part(spot)) => standing_point(game, spot),
        (_, Target::Feature(spot)) => {
            let token = game.infection_tokens().find(|&it| game.feature_name(it) == Some(spot));
            token.map_or(token_point(game, spot), |token| above(token_point(game, token)))
        }
    }
}

/// Moves the marks of one kind of move apart. A healthy feature's goes to its roomiest tile.
pub(super) fn spread_out(game: &Game, places: &mut [Place]) {
    let figures = game.figures().map(|it| standing_point(game, it.spot));
    let tokens = game.infection_tokens().map(|it| token_point(game, it));
    let fleas = game.fleas().iter().map(|it| flea_point(game, it.square));
    let pieces: Vec<Point> = figures.chain(tokens).chain(fleas).collect();
    let sites = |place: &Place| match place.moves[0] {
        // Beside the figure that it would test.
        Move::Infect(_) if !place.stake.is_empty() => {
            vec![standing_point(game, place.stake.fates[0].0.spot)]
        }
        Move::Infect(spot) => game.feature_parts(spot).map(|it| token_point(game, it)).collect(),
        _ => vec![place.at],
    };
    // Those with the least choice go first.
    let mut order: Vec<_> = places.iter().map(sites).enumerate().collect();
    order.sort_by_key(|(_, sites)| sites.len());
    let mut taken: Vec<Point> = Vec::new();
    for (index, sites) in order {
        let room = |at: &Point| clearance(&taken, *at).min(clearance(&pieces, *at)).min(0.6);
        let best = sites.into_iter().min_by(|one, other| room(other).total_cmp(&room(one)));
        let wanted = best.unwrap_or(places[index].at);
        let is_free = |at: &Point| clearance(&taken, *at) >= MARK_ROOM;
        places[index].at = round(wanted).find(is_free).unwrap_or(wanted);
        taken.push(places[index].at);
    }
}

fn clearance(others: &[Point], at: Point) -> f32 {
    others.iter().map(|&other| distance(other, at)).fold(f32::INFINITY, f32::min)
}

/// A point, and then others ever further from it on its own square.
fn round(at: Point) -> impl Iterator<Item = Point> {
    const SPOKES: u8 = 12;
    let ring = move |step: u8| {
        (0..SPOKES).map(move |spoke| {
            let (sin, cos) = (f32::from(spoke) / f32::from(SPOKES) * TAU).sin_cos();
            let reach = f32::from(step) * 0.04;
            within(centre(square_at(at)), [at[0] + reach * cos, at[1] + reach * sin])
        })
    };
    std::iter::once(at).chain((1..20).flat_map(ring))
}

/// The nearest point that is still clearly on the square with this centre.
fn within(centre: Point, at: Point) -> Point {
    [0, 1].map(|axis| at[axis].clamp(centre[axis] - 0.44, centre[axis] + 0.44))
}
