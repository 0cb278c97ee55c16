//! A pointer selects what it is on, or is told why not.

use std::collections::HashSet;

use super::{TOOLS, at_decisions, cursor_for};
use lazaret::{
    rules::{Decision, Game, Move, Rotation, Spot, Target},
    view::{
        assist::{Cursor, Point, Tool, centre, standing_point},
        expansions::{covid, princess_dragon},
    },
};

const REACH: f32 = 0.1;

/// A cursor for each tool on offer.
fn cursors(game: &Game) -> Vec<Cursor> {
    let cursor = cursor_for(game);
    let holding = |tool| {
        let mut cursor = cursor.clone();
        cursor.take_tool(tool);
        cursor
    };
    cursor.offer().groups.iter().map(|group| holding(group.tool)).collect()
}

#[test]
fn pointing_at_a_mark_selects_a_legal_move_there() {
    let mut tools = HashSet::new();
    at_decisions(24, 1, |table| {
        let (game, legal) = (&table.game, table.game.moves());
        for mut cursor in cursors(game) {
            if !tools.insert(cursor.tool()) && table.moves.len() % 6 > 0 {
                continue;
            }
            for place in cursor.group().unwrap().places.clone() {
                cursor.point_at(game, Some(place.at), REACH);
                let chosen = cursor.chosen().unwrap();
                assert!(place.moves.contains(&chosen), "{chosen}");
                assert!(chosen.target().is_none_or(|it| it == place.target), "{chosen}");
                assert!(legal.contains(&chosen), "{chosen}");
            }
            cursor.point_at(game, None, REACH);
            assert_eq!(cursor.chosen(), None);
        }
    });
    assert_eq!(tools.len(), TOOLS);
}

#[test]
fn a_feature_is_selected_on_any_of_its_tiles() {
    let mut elsewhere = 0;
    at_decisions(12, 3, |table| {
        let game = &table.game;
        let is_for_features = |it: &Cursor| {
            it.tool().is_some_and(|it| [Tool::FIGURE, covid::INFECT, covid::CURE].contains(&it))
        };
        for mut cursor in cursors(game).into_iter().filter(is_for_features) {
            let feature_of = |target| match target {
                Target::Part(spot) | Target::Feature(spot) => game.feature_name(spot).unwrap(),
                _ => panic!("{target:?} is no feature"),
            };
            for place in cursor.group().unwrap().places.clone() {
                let feature = feature_of(place.target);
                for part in game.feature_parts(feature) {
                    cursor.point_at(game, Some(standing_point(game, part)), 0.0);
                    assert_eq!(cursor.place().map(|it| feature_of(it.target)), Some(feature));
                    elsewhere += usize::from(part.square != place.target.square());
                }
            }
        }
    });
    assert!(elsewhere > 0);
}

#[test]
fn the_tile_keeps_its_rotation_where_that_fits_and_snaps_elsewhere() {
    let mut snaps = 0;
    at_decisions(8, 5, |table| {
        let (game, legal) = (&table.game, table.game.moves());
        if game.decision() != Some(Decision::Tile) {
            return;
        }
        let mut cursor = cursor_for(game);
        for _ in Rotation::ALL {
            cursor.point_at(game, None, REACH);
            cursor.cycle(true);
            let held = cursor.rotation();
            for square in legal.iter().filter_map(|it| it.target()).map(Target::square) {
                cursor.point_at(game, Some(centre(square).map(|it| it + 0.45)), REACH);
                let shown = cursor.rotation();
                assert_eq!(cursor.chosen(), Some(Move::Tile(square, shown)));
                assert_eq!(game.clone().apply(Move::Tile(square, shown), &mut ()), Ok(()));
                assert_eq!(shown == held, legal.contains(&Move::Tile(square, held)));
                snaps += usize::from(shown != held);
            }
        }
    });
    assert!(snaps > 0);
}

/// A point on every part of every tile, on every open square, and far off the board.
fn points_all_over(game: &Game) -> Vec<Point> {
    let parts = game.tiles().flat_map(|tile| {
        tile.face().parts.iter().map(move |part| Spot { square: tile.square, part: part.name })
    });
    let empty = game.open_squares().map(centre).chain([[500.0, -500.0], [1e9, -1e9]]);
    parts.map(|spot| standing_point(game, spot)).chain(empty).collect()
}

#[test]
fn an_unmarked_point_gets_a_refusal_or_means_another_tools_move() {
    let (mut tools, mut others) = (HashSet::new(), HashSet::new());
    at_decisions(24, 1, |table| {
        let game = &table.game;
        for mut cursor in cursors(game) {
            if table.moves.len() % 13 > 0 && tools.contains(&cursor.tool()) {
                continue;
            }
            for point in points_all_over(game) {
                cursor.point_at(game, Some(point), REACH);
                if cursor.chosen().is_none() {
                    tools.insert(cursor.tool());
                    if let Ok(choice) = cursor.meaning(game, point) {
                        let mut other = cursor.clone();
                        other.go_to(choice);
                        assert_eq!(other.chosen(), Some(choice), "at {point:?}");
                        others.insert((cursor.tool().unwrap(), other.tool().unwrap()));
                    }
                }
            }
        }
    });
    assert_eq!(tools.len(), TOOLS);
    assert_eq!(
        others,
        [(Tool::FIGURE, princess_dragon::PORTAL), (princess_dragon::PORTAL, Tool::FIGURE)].into()
    );
}
