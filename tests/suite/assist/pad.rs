//! Every legal move can be reached without a pointer.

use std::collections::{BTreeSet, HashSet};

use super::{TOOLS, at_decisions, cursor_for};
use crate::common::cases;
use lazaret::{
    rules::{Decision, Game, Move},
    view::{
        assist::{Cursor, Direction, Point, nearest},
        text::{Language, Texts},
    },
};
use proptest::{collection::btree_set, prelude::*};

fn started(game: &Game) -> Cursor {
    let mut cursor = cursor_for(game);
    cursor.start(game);
    cursor
}

/// The moves that the d-pad, one shoulder and the tool button lead to.
fn reachable(game: &Game, start: Cursor) -> BTreeSet<Move> {
    let mut found = BTreeSet::from_iter(start.chosen());
    let mut seen = HashSet::new();
    found.extend(start.offer().can_pass.then_some(Move::Pass));
    let mut unexplored = vec![start];
    while let Some(cursor) = unexplored.pop() {
        let mut press = |button: &dyn Fn(&mut Cursor)| {
            let mut next = cursor.clone();
            button(&mut next);
            found.extend(next.chosen());
            if seen.insert((next.chosen(), next.tool(), next.with_second())) {
                unexplored.push(next);
            }
        };
        Direction::ALL.into_iter().for_each(|direction| press(&|it| it.step(direction)));
        press(&|it| it.cycle(true));
        press(&|it| it.cycle_tool(game));
    }
    found
}

#[test]
fn every_legal_move_of_a_late_game_can_be_reached() {
    let mut tools = HashSet::new();
    at_decisions(24, 1, |table| {
        let (game, cursor) = (&table.game, started(&table.game));
        let has_new_tool = cursor.offer().groups.iter().any(|group| !tools.contains(&group.tool));
        if has_new_tool || game.tiles_left() < 30 && table.moves.len() % 3 == 0 {
            tools.extend(cursor.offer().groups.iter().map(|group| group.tool));
            // A follower who leaves the City is offered one tile of each feature.
            let meaning = |choice| match choice {
                Move::Figure(kind, spot) if game.decision() == Some(Decision::Deploy) => {
                    Move::Figure(kind, game.feature_name(spot).unwrap())
                }
                _ => choice,
            };
            let reached = BTreeSet::from_iter(reachable(game, cursor).into_iter().map(meaning));
            assert_eq!(reached, BTreeSet::from_iter(game.moves().into_iter().map(meaning)));
        }
    });
    assert_eq!(tools.len(), TOOLS);
    let texts = Texts::new(Language::English);
    let tips = tools.iter().map(|tool| texts.format(&format!("tip-{}", tool.tip), None));
    assert_eq!(Vec::from_iter(tips.filter(|it| it.starts_with("??"))), [""; 0]);
}

#[test]
fn stepping_onward_visits_each_place_once_a_round() {
    at_decisions(8, 5, |table| {
        let mut cursor = started(&table.game);
        cursor.step_onward();
        let buttons = cursor.offer().buttons.len();
        let (first, places) =
            (cursor.chosen(), cursor.group().map_or(buttons, |it| it.places.len()));
        let mut visited = HashSet::new();
        for _ in 0..places {
            cursor.step_onward();
            visited.insert(cursor.place().map(|it| it.moves[0]).or(cursor.chosen()));
        }
        assert_eq!((visited.len(), cursor.chosen()), (places, first));
    });
}

#[test]
fn one_shoulder_undoes_the_other() {
    at_decisions(8, 3, |table| {
        let mut cursor = started(&table.game);
        let Some(variants) = cursor.place().map(|place| place.moves.len()) else { return };
        let (first, listed) = (cursor.chosen(), cursor.group().unwrap().listed().count());
        // The list is entered at its top from a place that is not on it.
        if listed > 0 && cursor.group().unwrap().hub.is_some() {
            return;
        }
        cursor.cycle(true);
        assert_eq!(cursor.chosen() != first, variants.max(listed) > 1);
        cursor.cycle(false);
        assert_eq!(cursor.chosen(), first);
    });
}

proptest! {
    #![proptest_config(cases(2000))]

    /// A small grid is full of ties and diagonals, which are what could strand a point.
    #[test]
    fn jumps_lead_from_any_point_to_any_other(grid in btree_set((0..7_i8, 0..7_i8), 2..10)) {
        let points: Vec<Point> = grid.iter().map(|&(x, y)| [x.into(), y.into()]).collect();
        for start in 0..points.len() {
            let (mut reached, mut unexplored) = (BTreeSet::from([start]), vec![start]);
            while let Some(from) = unexplored.pop() {
                let jump = |direction| nearest(points[from], points.iter().copied(), direction);
                let landings = Direction::ALL.into_iter().filter_map(jump);
                unexplored.extend(landings.filter(|&index| reached.insert(index)));
            }
            prop_assert_eq!(reached.len(), points.len());
        }
    }
}

#[test]
fn a_move_without_a_place_is_reached_after_the_last_tool() {
    use lazaret::{
        rules::{Move, Setup},
        view::assist::{Cursor, Offer},
    };
    let game = crate::common::Table::new(&Setup::new(2, "farmers".parse().unwrap(), 1)).game;
    // The pass stands in for one, since no decision has both kinds.
    let offer = Offer { buttons: vec![Move::Pass], ..Offer::new(&game, &game.moves()) };
    assert!(offer.marks(Move::Pass));
    let mut cursor = Cursor::new(offer.clone());
    cursor.start(&game);
    let placed = cursor.chosen();
    let round = [(); 2].map(|()| (cursor.cycle_tool(&game), cursor.chosen()).1);
    assert_eq!(round, [Some(Move::Pass), placed]);
    let mut alone = Cursor::new(Offer { groups: Vec::new(), ..offer });
    alone.start(&game);
    assert_eq!(alone.chosen(), Some(Move::Pass));
}
