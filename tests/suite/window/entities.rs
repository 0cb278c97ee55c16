//! The entities always stand for exactly what the rules hold.

use super::rig::{Rig, people, two_people};
use crate::common::{any_setup, cases, everything, large_boxes, random_game};
use bevy::prelude::*;
use lazaret::{
    app::{
        board::{Owner, Painted, Picture, Piece, Square},
        common::Screen,
        expansions::{
            courier::Courier,
            covid::{
                infection::{Infected, InfectionToken},
                testing::{CardsLeft, Dead, TestCard},
            },
            plague::{Flea, Latent, Outbreak},
            princess_dragon::{dragon::Dragon, fairy::Fairy},
        },
        play::{
            placement::{OpenSquare, Tile},
            scoring::Score,
        },
        seats::{self, Rewind, seek, start_game, start_replay},
        table::Table,
    },
    bot::Bot,
    protocol::Engine,
    record::{Controller, Player, Record},
    rules::{self, Decision, Draw, FigureKind, Move, Setup, Step, Waiting, pieces::PieceKind},
};
use proptest::{prelude::*, test_runner::TestRunner};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::json;

fn sorted(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = lines.into_iter().collect();
    lines.sort();
    lines
}

/// A companion does not move when its follower leaves, so only its square counts.
fn settled(piece: rules::pieces::Piece) -> rules::pieces::Piece {
    use rules::pieces::{Piece, Place};
    if let Place::Beside(ward) = piece.place {
        Piece { place: Place::Tile(ward.spot.square), ..piece }
    } else {
        piece
    }
}

fn entities(world: &mut World) -> Vec<String> {
    let mut lines = Vec::new();
    macro_rules! list {
        ($data:ty, $filter:ty, |$item:pat_param| $($format:tt)*) => {
            lines.extend(world.query_filtered::<$data, $filter>().iter(world).map(|$item| format!($($format)*)));
        };
    }
    list!(
        (&Tile, &Square, &Painted),
        (),
        |(tile, square, painted)| "tile {} {} {:?}",
        tile.0,
        square.0,
        painted.0
    );
    list!(&Piece, (), |piece| "{:?}", settled(piece.0));
    list!((&Score, &Owner), (), |(score, owner)| "score {} {}", owner.0, score.0);
    list!(&CardsLeft, (), |left| "cards {:?}", left.0);
    list!(&Square, With<OpenSquare>, |square| "open {}", square.0);
    list!(&Piece, With<InfectionToken>, |token| "token {}", token.place.spot().unwrap());
    list!(&Infected, (), |part| "infected {}", part.0);
    list!((&Piece, &Owner), With<Dead>, |(dead, owner)| "dead {} {:?}", owner.0, dead.kind);
    list!(&TestCard, (), |test| "card {} {:?}", test.card, test.figure.id);
    list!(&Square, With<Courier>, |square| "courier {}", square.0);
    list!(&Square, With<Dragon>, |square| "dragon {}", square.0);
    list!(&Square, With<Fairy>, |square| "fairy {}", square.0);
    list!(
        (&Outbreak, &Square, Has<Latent>),
        (),
        |(it, square, latent)| "outbreak {} {} {}",
        it.0,
        square.0,
        !latent
    );
    list!((&Square, Has<Latent>), With<Flea>, |(square, latent)| "flea {} {}", square.0, !latent);
    sorted(lines)
}

/// The same lines, from a fresh replay of the record that knows nothing of the window.
fn state(record: &Record) -> Vec<String> {
    let position = record.position(record.moves.len());
    let game = &position.game;
    let mut lines = Vec::new();
    lines.extend(game.pieces().into_iter().map(|piece| format!("{:?}", settled(piece))));
    lines.extend(
        game.scores().iter().enumerate().map(|(seat, score)| format!("score {seat} {score}")),
    );
    lines.push(format!(
        "cards {:?}",
        Vec::from_iter(rules::TestCard::ALL.iter().map(|&it| game.test_cards_left(it)))
    ));
    for (number, tile) in game.tiles().enumerate() {
        lines.push(format!(
            "tile {number} {} {:?}",
            tile.square,
            Picture::Tile(tile.kind, tile.rotation)
        ));
        let spots = tile
            .face()
            .parts
            .iter()
            .map(|part| rules::Spot { square: tile.square, part: part.name });
        let bridge = game.bridges().map(|it| it.spot).filter(|it| it.square == tile.square);
        let spots = spots.chain(bridge);
        lines.extend(
            spots.filter(|&spot| game.is_infected(spot)).map(|spot| format!("infected {spot}")),
        );
    }
    // A piece of several squares is laid by its first, which need not touch a tile.
    let fitting = |it| if let Move::Tile(square, _) = it { Some(square) } else { None };
    let open = std::collections::BTreeSet::from_iter(game.moves().into_iter().filter_map(fitting));
    lines.extend(open.iter().map(|square| format!("open {square}")));
    lines.extend(game.infection_tokens().map(|spot| format!("token {spot}")));
    for (seat, &kind) in
        (0..game.players()).flat_map(|seat| FigureKind::ALL.iter().map(move |it| (seat, it)))
    {
        lines.extend(
            (0..game.dead(seat, kind))
                .map(|_| format!("dead {seat} {:?}", PieceKind::Figure(kind))),
        );
    }
    lines.extend(position.events.iter().rev().find_map(|(_, event)| match event {
        rules::Event::FigureTested(figure, card) => Some(format!("card {card} {:?}", figure.id)),
        _ => None,
    }));
    lines.extend(game.courier().map(|square| format!("courier {square}")));
    lines.extend(game.dragon().map(|square| format!("dragon {square}")));
    lines.extend(game.fairy().map(|square| format!("fairy {square}")));
    lines.extend(
        game.outbreaks()
            .iter()
            .map(|it| format!("outbreak {} {} {}", it.number, it.square, it.active)),
    );
    lines.extend(game.fleas().iter().map(|it| format!("flea {} {}", it.square, it.active)));
    sorted(lines)
}

#[track_caller]
fn assert_agree(rig: &mut Rig) {
    let record = rig.get::<Table>().record.clone();
    assert_eq!(*rig.game(), record.position(record.moves.len()).game);
    let (shown, real) = (entities(rig.world()), state(&record));
    let only_in = |one: &[String], other: &[String]| {
        Vec::from_iter(one.iter().filter(|it| !other.contains(it)).cloned())
    };
    assert!(
        shown == real,
        "after {} moves, {:?} in place of {:?}",
        record.moves.len(),
        only_in(&shown, &real),
        only_in(&real, &shown)
    );
}

fn scores_by_the_engine(record: &Record) -> serde_json::Value {
    let (mut engine, setup) = (Engine::default(), &record.setup);
    let rules: Vec<_> = setup.rules.iter().map(|rule| rule.name()).collect();
    let mut answer = engine.answer(
        json!({"cmd": "new", "players": setup.players, "rules": rules, "seed": setup.seed})
            .to_string()
            .as_bytes(),
    );
    for made in &record.moves {
        answer =
            engine.answer(json!({"cmd": "play", "move": made.to_string()}).to_string().as_bytes());
    }
    assert_eq!(answer["over"], true);
    answer["scores"].clone()
}

fn play_whole_game(rig: &mut Rig, setup: Setup) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed);
    start_game(rig.world(), people(setup));
    while let Some(&choice) = rig.game().moves().choose(&mut rng) {
        // Each look replays the whole game, so a long one is looked at less often.
        let made = rig.moves().len();
        if made.is_multiple_of(1 + made / 350 * 6) {
            assert_agree(rig);
        }
        rig.choose(choice);
        rig.skip_motion();
    }
    assert_agree(rig);
    assert_eq!(json!(rig.game().scores()), scores_by_the_engine(&rig.get::<Table>().record));
    rig.until("the results", |rig| rig.screen() == Screen::Results);
}

#[test]
fn entities_equal_the_state_through_a_game_with_the_three_expansions() {
    play_whole_game(
        &mut Rig::new(),
        Setup::new(3, "farmers,covid-early,courier,plague".parse().unwrap(), 5),
    );
}

#[test]
fn entities_equal_the_state_through_a_game_with_every_expansion() {
    play_whole_game(&mut Rig::new(), Setup::new(4, everything(), 8));
}

#[test]
fn entities_equal_the_state_through_games_with_any_rules() {
    let rig = std::cell::RefCell::new(Rig::new());
    let config = ProptestConfig { max_shrink_iters: 0, ..cases(4) };
    let outcome = TestRunner::new(config).run(&any_setup(), |setup| {
        play_whole_game(&mut rig.borrow_mut(), setup);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn entities_equal_the_state_after_undo_redo_load_and_seek() {
    let mut rig = Rig::new();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for seed in 0..3 {
        let setup = Setup::new(2 + seed as usize, everything(), seed);
        let whole = Record { moves: random_game(&setup, |_| {}).moves, ..people(setup) };
        start_replay(rig.world(), whole.clone());
        for _ in 0..8 {
            let moves = rng.random_range(0..=whole.moves.len());
            seek(rig.world(), moves);
            rig.frames(1);
            assert_eq!(rig.moves(), whole.moves[..moves]);
            assert_agree(&mut rig);
        }

        let path = rig.home.path().join("mailed.ron");
        Record { moves: whole.moves[..whole.moves.len() * 2 / 3].to_vec(), ..whole }
            .write(&path)
            .unwrap();
        seats::open_file(rig.world(), path);
        rig.frames(2);
        for _ in 0..25 {
            assert_agree(&mut rig);
            let choice = *rig.game().moves().choose(&mut rng).unwrap();
            rig.choose(choice);
            // Often this is in the middle of a motion, or between two steps.
            rig.frames(rng.random_range(0..5));
            let before = rig.moves();
            Rewind::Undo.apply(rig.world());
            rig.frames(1);
            assert!(rig.moves().len() < before.len());
            assert_agree(&mut rig);
            Rewind::Redo.apply(rig.world());
            rig.frames(1);
            assert_eq!(rig.moves(), before);
        }
    }
}

/// Plays the moves in a window that lacks a plugin, as far as they go.
fn replayed_without(plugin: &'static str, moves: &[Move], setup: Setup) -> Rig {
    let mut rig = Rig::build(tempfile::tempdir().unwrap(), plugin);
    start_replay(rig.world(), Record { moves: moves.to_vec(), ..people(setup) });
    rig.click_widget("replay/play");
    let (mut revision, mut still) = (0, 0);
    while still < 20 {
        rig.world().resource_mut::<lazaret::app::table::pace::Pace>().skip();
        rig.frames(1);
        let now = rig.get::<Table>().revision();
        still = if std::mem::replace(&mut revision, now) == now { still + 1 } else { 0 };
    }
    rig
}

#[test]
fn without_its_plugin_the_game_stops_at_that_rule() {
    let game_with = |rules: lazaret::rules::RuleSet, verbs: &[&str]| {
        let setups = (0..200).map(|seed| Setup::new(2, rules, seed));
        let mut games = setups.map(|it| (random_game(&it, |_| {}).moves, it));
        let has = |moves: &[Move], verb| moves.iter().any(|it| it.verb() == verb);
        games.find(|it| verbs.iter().all(|&verb| has(&it.0, verb))).unwrap()
    };
    let large = game_with(large_boxes(), &["recall", "fairy", "barn", "castle", "count"]);
    for (name, _) in lazaret::app::rules() {
        // A small expansion is played alone, so nothing else can stop its game.
        let alone = match name {
            "churches" => Some("darmstadt"),
            "traps" => Some("russian-promos"),
            "tents" => Some("fortune-teller"),
            "wheel" => Some("wheel-of-fortune"),
            "porxada" => Some("la-porxada"),
            "robbers-son" | "black-dragon" | "german-castles" | "leipzig" | "ghosts" => Some(name),
            _ => None,
        };
        if let Some(rule) = alone {
            // Random players seldom complete a church.
            let pays_church = |event: &rules::Event| matches!(event, rules::Event::Scored(it) if it.occasion == rules::Occasion::Church);
            let is_telling = |setup: &Setup| {
                name != "churches" || random_game(setup, |_| {}).events.iter().any(pays_church)
            };
            let setups = (0..).map(|seed| Setup::new(2, rule.parse().unwrap(), seed));
            let stops = |setup: Setup| {
                let moves = random_game(&setup, |_| {}).moves;
                !replayed_without(name, &moves, setup).game().is_over()
            };
            assert!(setups.filter(is_telling).take(4).any(stops), "{name} is not needed");
            continue;
        }
        let (moves, setup) = &large;
        let rig = replayed_without(name, moves, setup.clone());
        let (waiting, next) =
            (rig.game().waiting(), moves.get(rig.moves().len()).map(|it| it.verb()));
        let is_its_own = match name {
            "placement" => next == Some("tile"),
            "figures" => waiting == Waiting::Decision(Decision::Figure),
            "scoring" => {
                matches!(waiting, Waiting::Step(Step::ScoreFeature | Step::ScoreUnfinished))
            }
            "infection" => waiting == Waiting::Decision(Decision::Infect),
            "testing" => waiting == Waiting::Draw(Draw::TestCard),
            "courier" => waiting == Waiting::Step(Step::CallCourier),
            "dragon" => waiting == Waiting::Step(Step::SummonDragon),
            "fairy" => matches!(next, Some("fairy" | "princess")),
            "abbey" => {
                next == Some("barn")
                    || matches!(waiting, Waiting::Decision(Decision::Abbey | Decision::Wagon))
            }
            "titles" => waiting == Waiting::Step(Step::TakeTitles),
            "sheep" => {
                matches!(waiting, Waiting::Step(Step::BuryTile) | Waiting::Draw(Draw::Sheep))
            }
            "count" => waiting == Waiting::Decision(Decision::District),
            "bridges" => next == Some("bridge") || waiting == Waiting::Decision(Decision::Tile),
            "castles" => waiting == Waiting::Decision(Decision::Castle),
            "bazaars" => waiting == Waiting::Draw(Draw::TileAside),
            "circus" => waiting == Waiting::Step(Step::MoveBigTop) || next == Some("pyramid"),
            "abbot" => next == Some("recall"),
            "phantom" => waiting == Waiting::Decision(Decision::Phantom),
            "plague" => waiting == Waiting::Step(Step::BeginOutbreak),
            _ => matches!(
                waiting,
                Waiting::Step(Step::EarnSecondHalf | Step::TakeGoods | Step::ScoreGoods)
            ),
        };
        assert!(is_its_own, "without {name}, the game stopped at {waiting:?}");
    }
}

#[test]
fn an_undo_goes_back_over_a_computer_s_turn_only_in_a_casual_game() {
    let mut rig = Rig::new();
    for casual in [true, false] {
        let players = Player::seated([Controller::Human, Controller::Computer(Bot::Greedy)]);
        rig.start(Record { players, casual, ..two_people("farmers", 2) });
        rig.choose(rig.game().moves()[0]);
        rig.until_asked();
        rig.choose(Move::Pass);
        rig.until_asked();
        assert_eq!(rig.game().turn_number(), 3);
        Rewind::Undo.apply(rig.world());
        rig.frames(30);
        assert_eq!(rig.game().turn_number(), if casual { 1 } else { 3 });
        assert_eq!(rig.get::<Table>().record.takebacks.len(), usize::from(casual));
        assert_eq!(rig.shows("A turn was taken back here"), casual);
    }
}

#[test]
fn a_game_can_be_handed_to_a_computer_and_scored_as_it_stands() {
    let mut rig = Rig::new();
    rig.start(two_people("farmers", 4));
    for key in ["menu", "pause/players", "players/0", "players/close", "pause/pause-resume"] {
        rig.click_widget(key);
    }
    rig.until_asked();
    assert_eq!((rig.game().turn_number(), rig.game().decider()), (2, Some(1)));
    let projected = rig.game().projected_scores();
    for key in ["menu", "pause/conclude", "conclude/yes"] {
        rig.click_widget(key);
    }
    rig.until("the results", |rig| rig.screen() == Screen::Results);
    assert_eq!(rig.game().scores(), &projected[..2]);
    assert_agree(&mut rig);
}
