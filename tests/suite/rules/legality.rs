//! The list of moves and the check of a move are two pieces of code that must agree.

use lazaret::rules::{
    Anchor, Bidding, Decision, FeatureKind, FigureKind, Game, Move, PartName, Port, Rotation, Rule,
    Setup, Spot, Square, Tending, TileKind, tiles::Face,
};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::common::{Table, any_setup, cases, random_game};

/// Each verb at each place: everywhere for squares, and on a changing choice of tiles for parts.
fn attempts(game: &Game, shift: usize) -> Vec<Move> {
    const EVERY_NTH_TILE: usize = 12;
    let far = [Square::new(i16::MAX, i16::MIN), Square::new(0, 300)];
    let mut moves = vec![Move::Pass, Move::Flock(Tending::Grow), Move::Flock(Tending::Stable)];
    let bids = [0, 1, 9, 10, shift as u16 % 60, 999, 1000, u16::MAX].map(Bidding::Bid);
    let is_auction = game.decision() == Some(Decision::Lot);
    let tiles = if is_auction { game.rules().pile() } else { vec![TileKind::abbey()] };
    let lots = tiles.into_iter().map(|tile| Bidding::Lot(tile.into()));
    moves.extend(lots.chain(bids).chain([Bidding::Buy, Bidding::Sell]).map(Move::Bazaar));
    for square in game.tiles().map(|tile| tile.square).chain(game.open_squares()).chain(far) {
        moves.extend(Rotation::ALL.map(|rotation| Move::Tile(square, rotation)));
        moves.extend(
            [Move::Flea, Move::Lift, Move::Dragon, Move::Abbey, Move::Barn, Move::Pyramid]
                .map(|verb| verb(square)),
        );
    }
    let some = game.tiles().skip(shift % EVERY_NTH_TILE).step_by(EVERY_NTH_TILE);
    let held = game.figures().map(|it| it.spot);
    let mut spots: Vec<Spot> = held.collect();
    let wagon = game.wagon_origin().and_then(|spot| game.tile_at(spot.square));
    let districts = game.tile_at(Square::new(0, 0));
    for tile in some.chain(game.tiles().next_back()).chain(wagon).chain(districts) {
        let roads =
            Port::ALL.map(|port| PartName { anchor: Anchor::Port(port), kind: FeatureKind::Road });
        moves.extend(roads.map(|part| Move::Bridge(Spot { square: tile.square, part })));
        for part in tile.face().parts {
            // Besides its name: the last of its ports, and a port that is usually another's.
            let ports = part.ports().last().into_iter().chain([Port::ALL[shift % 12]]);
            let anchors = ports.map(Anchor::Port).chain([part.name.anchor]);
            let name = |anchor| PartName { anchor, kind: part.kind() };
            spots.extend(anchors.map(|anchor| Spot { square: tile.square, part: name(anchor) }));
        }
    }
    spots.extend(game.bridges().map(|bridge| bridge.spot));
    spots.push(Spot { square: far[0], part: "monastery".parse().unwrap() });
    for spot in spots {
        moves.extend([Move::Recall, Move::Infect, Move::Cure, Move::Refuge].map(|verb| verb(spot)));
        let verbs = [Move::Fairy, Move::Princess, Move::Count, Move::Bridge, Move::Castle];
        moves.extend(verbs.map(|verb| verb(spot)));
        for &kind in FigureKind::ALL {
            moves.extend([Move::Figure(kind, spot), Move::Flee(kind, spot)]);
        }
    }
    moves
}

/// Whether two moves are one, written with a look-alike rotation, or another port or part.
fn mean_the_same(game: &Game, attempt: Move, listed: Move) -> bool {
    // A bridge is not among its tile's printed parts.
    let bridge = |spot: Spot| match (spot.part.kind, spot.part.anchor) {
        (FeatureKind::Road, Anchor::Port(Port::N | Port::S)) => Some((spot.square, usize::MAX)),
        (FeatureKind::Road, Anchor::Port(Port::E | Port::W)) => Some((spot.square, usize::MAX - 1)),
        _ => None,
    };
    let printed =
        |spot: Spot| Some((spot.square, game.tile_at(spot.square)?.face().part_named(spot.part)?));
    let part = |spot: Spot| printed(spot).or_else(|| bridge(spot));
    match (attempt, listed) {
        (Move::Tile(square, one), Move::Tile(other, two)) if square == other => {
            let tile = game.drawn_tile().unwrap();
            one == two || looks(game, tile.face(one)) == looks(game, tile.face(two))
        }
        (Move::Figure(kind, one), Move::Figure(other, two))
        | (Move::Flee(kind, one), Move::Flee(other, two)) => {
            // Either square names a German castle.
            let is_castle = one.part.kind == FeatureKind::GermanCastle;
            let is_one_castle = is_castle && game.feature_name(one) == game.feature_name(two);
            kind == other && (part(one) == part(two) || is_one_castle)
        }
        (Move::Recall(one), Move::Recall(two))
        | (Move::Refuge(one), Move::Refuge(two))
        | (Move::Fairy(one), Move::Fairy(two))
        | (Move::Princess(one), Move::Princess(two)) => part(one) == part(two),
        (Move::Infect(one), Move::Infect(two)) | (Move::Cure(one), Move::Cure(two)) => {
            game.feature_name(one) == Some(two)
        }
        (Move::Bridge(one), Move::Bridge(two)) => bridge(one) == bridge(two),
        (Move::Castle(one), Move::Castle(two)) => game.feature_name(one) == game.feature_name(two),
        _ => attempt == listed,
    }
}

/// Only the lowest bids are listed.
fn outbids(attempt: Move, listed: Move) -> bool {
    let bid = |it| if let Move::Bazaar(Bidding::Bid(points)) = it { Some(points) } else { None };
    bid(attempt).zip(bid(listed)).is_some_and(|(own, other)| (other..=999).contains(&own))
}

/// All that matters of a face. Without the Abbot, that excludes its garden.
fn looks(game: &Game, face: &Face) -> impl PartialEq + use<> {
    let counts = |index: &usize| {
        face.parts[*index].kind() != FeatureKind::Garden || game.rules().has(Rule::Abbot)
    };
    let describe = |index: usize| {
        let part = &face.parts[index];
        let touches: Vec<_> = part.touches().filter(counts).collect();
        (part.kind(), part.ports().collect::<Vec<_>>(), part.signs, touches)
    };
    (0..face.parts.len()).filter(counts).map(describe).collect::<Vec<_>>()
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn every_listed_move_is_accepted_and_listed_once(setup in any_setup()) {
        let mut copy = setup.deal().unwrap().0;
        random_game(&setup, |table| {
            let moves = table.game.moves();
            assert_eq!(moves.is_empty(), table.game.is_over());
            assert_ne!(moves, [Move::Pass]);
            for (index, &listed) in moves.iter().enumerate() {
                copy.clone_from(&table.game);
                assert_eq!(copy.apply(listed, &mut ()), Ok(()), "{listed}");
                let repeats = |&earlier: &Move| mean_the_same(&table.game, earlier, listed);
                assert!(!moves[..index].iter().any(repeats), "{listed}");
            }
        });
    }

    #[test]
    fn any_other_move_is_refused_and_changes_nothing(setup in any_setup()) {
        random_game(&setup, |table| {
            // The attempts grow with the board, so a large one is tried less often.
            if table.moves.len() % (1 + table.game.tiles().len() / 40).pow(2) > 0 {
                return;
            }
            let (game, moves) = (&table.game, table.game.moves());
            let (mut copy, mut events) = (game.clone(), Vec::new());
            for attempt in attempts(game, table.moves.len()) {
                let allows = |&it: &Move| mean_the_same(game, attempt, it) || outbids(attempt, it);
                if moves.iter().any(allows) {
                    assert_eq!(game.clone().apply(attempt, &mut ()), Ok(()), "{attempt}");
                } else {
                    assert!(copy.apply(attempt, &mut events).is_err(), "{attempt}");
                }
            }
            assert!(copy == *game && events.is_empty());
        });
    }

    #[test]
    fn a_random_move_is_a_listed_one(setup in any_setup()) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed);
        random_game(&setup, |Table { game, .. }| {
            let choice = game.random_move(&mut Vec::new(), |count| rng.random_range(0..count));
            assert!(choice.map_or(game.is_over(), |it| game.moves().contains(&it)));
        });
    }

    #[test]
    fn the_notation_reads_what_it_writes(setup in any_setup()) {
        prop_assert_eq!(setup.rules.to_string().parse(), Ok(setup.rules));
        random_game(&setup, |table| {
            for listed in table.game.moves() {
                assert_eq!(listed.to_string().parse(), Ok(listed));
            }
        });
    }
}

#[test]
fn on_a_vast_board_each_move_is_as_likely_as_the_next() {
    const DRAWS_A_MOVE: usize = 400;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let setup = Setup::new(2, "farmers".parse().unwrap(), 1);
    let (mut game, mut dealer) = setup.deal_boxes(10).unwrap();
    game.settle(&mut dealer, &mut ());
    let mut draw = |game: &Game| game.random_move(&mut Vec::new(), |it| rng.random_range(0..it));
    while game.tiles_left() > 0 {
        game.play(draw(&game).unwrap(), &mut dealer, &mut ()).unwrap();
    }
    assert!(game.tiles().all(|tile| game.tile_at(tile.square) == Some(tile)));
    assert!(game.open_squares().count() > 128 && game.drawn_tile().is_some());

    let moves = game.moves();
    let draws: Vec<_> = (0..DRAWS_A_MOVE * moves.len()).filter_map(|_| draw(&game)).collect();
    for listed in moves {
        let count = draws.iter().filter(|&&it| it == listed).count();
        assert!(count.abs_diff(DRAWS_A_MOVE) < DRAWS_A_MOVE / 4, "{listed}: {count}");
    }
}
