//! The aids against counts made from the tiles' edges alone.

use std::collections::{BTreeMap, BTreeSet};

use super::at_decisions;
use lazaret::{
    rules::{
        FeatureKind, FigureKind, Game, Move, Port, Rotation, Rule, Side, Spot, Square, TileKind,
    },
    view::assist::{dead_squares, field_owners, fitting_copies},
};

/// The square beyond a side, and its side that faces back.
fn across(square: Square, side: usize) -> (Square, usize) {
    let (x, y) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side];
    (Square::new(square.x + x, square.y + y), (side + 2) % 4)
}

fn edges_match(game: &Game, tile: TileKind, square: Square) -> bool {
    Rotation::ALL.into_iter().any(|rotation| {
        (0..4).all(|side| {
            let (beyond, facing) = across(square, side);
            let own = tile.face(rotation).edge(Side::ALL[side]);
            game.tile_at(beyond).is_none_or(|it| it.face().edge(Side::ALL[facing]) == own)
        })
    })
}

fn gaps(game: &Game) -> BTreeSet<Square> {
    let beside = game.tiles().flat_map(|tile| (0..4).map(move |side| across(tile.square, side).0));
    beside
        .filter(|&square| game.tile_at(square).is_none() && !is_beside_bridge(game, square))
        .collect()
}

/// A bridge changes the edges of its tile.
fn is_beside_bridge(game: &Game, square: Square) -> bool {
    game.bridges().any(|it| (0..4).any(|side| across(it.spot.square, side).0 == square))
}

/// Every tile still to be laid, one by one.
fn to_come(game: &Game) -> Vec<TileKind> {
    let pile = game.pile().flat_map(|(tile, copies)| vec![tile; copies]);
    let lots = lazaret::view::room::rooms().flat_map(|room| room.tiles_set_aside(game));
    pile.chain(game.drawn_tile()).chain(lots).collect()
}

fn is_river_laid(game: &Game) -> bool {
    to_come(game).iter().all(|tile| !tile.set().starts_with("river"))
}

#[test]
fn each_design_that_fits_is_listed_once_with_all_its_copies() {
    at_decisions(8, 23, |table| {
        let game = &table.game;
        for square in gaps(game).into_iter().filter(|_| is_river_laid(game)) {
            let mut counted = BTreeMap::new();
            // A shrine has a rule of its own about its neighbours.
            if game.rules().has(Rule::Cult) {
                return;
            }
            // A piece of two squares depends on more than this square's edges.
            let is_single = |tile: TileKind| tile.place_in_piece().is_none();
            let fits = |&tile: &TileKind| is_single(tile) && edges_match(game, tile, square);
            for tile in to_come(game).into_iter().filter(fits) {
                *counted.entry(tile.id()).or_insert(0) += 1;
            }
            let listed = fitting_copies(game, square).filter(|it| is_single(it.0));
            let mut listed: Vec<_> = listed.map(|(tile, copies)| (tile.id(), copies)).collect();
            listed.sort();
            assert_eq!(listed, Vec::from_iter(counted));
        }
    });
}

#[test]
fn a_square_is_dead_when_no_tile_to_come_matches_it() {
    let mut found = 0;
    at_decisions(8, 7, |table| {
        let game = &table.game;
        if is_river_laid(game) && game.tiles_left() > 0 {
            let tiles = to_come(game);
            let mut dead = gaps(game);
            dead.retain(|&square| !tiles.iter().any(|&tile| edges_match(game, tile, square)));
            let is_hole =
                |square| (0..4).all(|side| game.tile_at(across(square, side).0).is_some());
            if (0..game.players()).any(|seat| game.has_abbey(seat)) {
                dead.retain(|&square| !is_hole(square));
            }
            let marked =
                BTreeSet::from_iter(dead_squares(game).filter(|&it| !is_beside_bridge(game, it)));
            // A bridge gives a tile more squares, and a shrine takes some from a monastery.
            let rules = game.rules();
            // A piece of two squares needs room for both, and may fill a square with either.
            let has_pieces = tiles.iter().any(|tile| tile.place_in_piece().is_some());
            assert!(has_pieces || rules.has(Rule::Cult) || marked.is_subset(&dead));
            assert!(has_pieces || rules.has(Rule::Bridges) || marked.is_superset(&dead));
            found += dead.len();
        }
    });
    assert!(found > 0);
}

#[test]
fn no_tile_ever_comes_to_a_dead_square() {
    let mut dead = BTreeSet::new();
    at_decisions(8, 1, |table| {
        if table.moves.is_empty() {
            dead.clear();
        }
        let last = table.game.tiles().next_back().unwrap();
        // A dead square can become a hole, and is then no longer marked.
        let is_excused =
            last.kind == TileKind::abbey() || is_beside_bridge(&table.game, last.square);
        assert!(!dead.contains(&last.square) || is_excused, "{last:?}");
        let marked = Vec::from_iter(dead_squares(&table.game));
        assert!(marked.iter().all(|&square| !table.game.moves().contains(&Move::Abbey(square))));
        dead.extend(marked);
    });
}

/// Floods a field from port to port.
fn whole_field(game: &Game, start: Spot) -> BTreeSet<Spot> {
    let (mut field, mut unexplored) = (BTreeSet::from([start]), vec![start]);
    while let Some(spot) = unexplored.pop() {
        let face = game.tile_at(spot.square).unwrap().face();
        for port in face.parts[face.part_named(spot.part).unwrap()].ports() {
            let (square, side) = across(spot.square, port as usize / 3);
            let Some(beyond) = game.tile_at(square).map(|tile| tile.face()) else { continue };
            let facing = Port::ALL[side * 3 + 2 - port as usize % 3];
            // An abbey has no ports.
            let Some(part) = beyond.part_at(facing) else { continue };
            let next = Spot { square, part: beyond.parts[part].name };
            if field.insert(next) {
                unexplored.push(next);
            }
        }
    }
    field
}

#[test]
fn a_field_belongs_to_those_with_most_farmers_in_it() {
    let mut contests = 0;
    at_decisions(24, 11, |table| {
        let game = &table.game;
        // Hills break ties.
        if game.rules().has(Rule::HillsSheep) {
            return;
        }
        let mut strengths = BTreeMap::new();
        for figure in game.figures().filter(|it| it.spot.part.kind == FeatureKind::Field) {
            let field = strengths.entry(whole_field(game, figure.spot));
            field.or_insert_with(|| vec![0; game.players()])[figure.owner] += match figure.kind {
                FigureKind::Large => 2,
                FigureKind::Pig | FigureKind::Shepherd => 0,
                _ => 1,
            };
        }
        // Farmers who meet a barn are about to be scored, and the field is the barn's.
        game.barns().for_each(|barn| _ = strengths.remove(&whole_field(game, barn.spot)));
        for barn in game.barns() {
            let field = strengths.entry(whole_field(game, barn.spot));
            field.or_insert_with(|| vec![0; game.players()])[barn.owner] = 1;
        }
        let mut owners = Vec::new();
        for (field, strengths) in strengths {
            let most = strengths.iter().max().copied();
            contests += usize::from(strengths.iter().filter(|&&it| it > 0).count() > 1);
            let seats = (0..game.players()).filter(|&seat| Some(strengths[seat]) == most);
            owners.extend((most > Some(0)).then(|| (field, Vec::from_iter(seats))));
        }
        let shown = field_owners(game).into_iter();
        let mut shown: Vec<_> = shown.map(|(it, seats)| (whole_field(game, it), seats)).collect();
        shown.sort();
        assert_eq!(shown, owners);
    });
    assert!(contests > 0);
}
