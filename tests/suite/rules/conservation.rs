//! Nothing comes from nowhere: the events alone account for every piece and point.

use std::{
    collections::{HashMap, HashSet},
    thread,
};

use lazaret::rules::{
    Barn, Event, Figure, FigureKind, Game, Homecoming, MAX_PLAYERS, MIN_PLAYERS, Points, Rule,
    RuleSet, Seat, Setup, Spot, Square, TestCard, TileKind,
};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::common::{any_setup, cases, random_game};

const TOKENS: usize = 20;
const FLEAS: usize = 18;
const CARDS: [(TestCard, u8); 3] =
    [(TestCard::Negative, 20), (TestCard::Positive, 9), (TestCard::Death, 1)];

/// The table, as someone would know it who only listened.
#[derive(Default)]
struct Ledger {
    heard: usize,
    standing: Vec<Figure>,
    dead: Vec<Figure>,
    tokens: Vec<Spot>,
    cards_drawn: HashMap<TestCard, u8>,
    fleas: HashSet<Square>,
    points: HashMap<Seat, Points>,
    tiles_drawn: usize,
    active: Seat,
    abbeys_laid: Vec<Seat>,
    barns: Vec<Barn>,
    courier: Option<Square>,
    dragon: Option<Square>,
    fairy: Option<Square>,
}

impl Ledger {
    fn opening(setup: &Setup) -> Self {
        let (game, _) = setup.deal().unwrap();
        Self {
            tokens: game.infection_tokens().collect(),
            courier: game.courier(),
            ..Self::default()
        }
    }

    fn hear(&mut self, event: &Event, game: &Game) {
        self.heard += 1;
        match *event {
            Event::TileDrawn(_) | Event::TileDiscarded(_) => self.tiles_drawn += 1,
            Event::FigurePlaced(figure) => self.standing.push(figure),
            Event::FigureReturned(figure, cause) => {
                self.standing.remove(self.standing.iter().position(|&it| it == figure).unwrap());
                self.dead.extend((cause == Homecoming::Died).then_some(figure));
            }
            Event::FigureFled(figure, from) => {
                let known = self.standing.iter_mut().find(|it| it.id == figure.id).unwrap();
                assert_eq!(std::mem::replace(known, figure).spot, from);
            }
            Event::InfectionSpread(spot) => self.tokens.push(spot),
            Event::InfectionCleared(feature) => {
                self.tokens.retain(|&token| game.feature_name(token) != Some(feature));
            }
            Event::FigureTested(_, card) => *self.cards_drawn.entry(card).or_default() += 1,
            Event::CardsReshuffled => {
                assert_eq!(std::mem::take(&mut self.cards_drawn), HashMap::from(CARDS));
            }
            Event::FleaSpread { to, from } => {
                assert!(from.is_none_or(|from| self.fleas.remove(&from)) && self.fleas.insert(to));
            }
            Event::TurnBegan(seat) => self.active = seat,
            Event::TilePlaced(tile) if tile.kind == TileKind::abbey() => {
                self.abbeys_laid.push(self.active)
            }
            Event::BarnBuilt(barn) => self.barns.push(barn),
            Event::CourierMoved(square) => self.courier = Some(square),
            Event::CourierEaten(square) => assert_eq!(self.courier.take(), Some(square)),
            Event::DragonSummoned { from, to } => assert_eq!(self.dragon.replace(to), from),
            Event::DragonMoved { from, to, .. } => assert_eq!(self.dragon.replace(to), Some(from)),
            Event::FairyMoved { from, to } => assert_eq!(self.fairy.replace(to.spot.square), from),
            Event::Scored(ref scoring) => {
                for award in &scoring.awards {
                    let items: Points = award.items.iter().map(|item| item.points()).sum();
                    assert_eq!(items, award.points, "{scoring:?}");
                    *self.points.entry(award.seat).or_default() += award.points;
                }
            }
            _ => {}
        }
    }

    fn audit(&self, game: &Game) {
        assert_eq!(game.figures().collect::<Vec<_>>(), self.standing);
        for seat in 0..game.players() {
            for &kind in FigureKind::ALL {
                let count = |figures: &[Figure]| {
                    figures.iter().filter(|it| (it.owner, it.kind) == (seat, kind)).count() as u8
                };
                assert_eq!(game.dead(seat, kind), count(&self.dead));
                let away = count(&self.standing) + count(&self.dead);
                assert_eq!(game.in_hand(seat, kind) + away, kind.supply(game.rules()));
            }
            assert_eq!(game.scores()[seat], self.points.get(&seat).copied().unwrap_or(0));
            let laid = self.abbeys_laid.iter().filter(|&&it| it == seat).count();
            assert_eq!(
                laid + usize::from(game.has_abbey(seat)),
                usize::from(game.rules().has(Rule::AbbeyMayor))
            );
        }
        assert_eq!(game.active_seat(), self.active);
        assert_eq!(game.barns().collect::<Vec<_>>(), self.barns);
        assert_eq!(
            [game.courier(), game.dragon(), game.fairy()],
            [self.courier, self.dragon, self.fairy]
        );
        assert_eq!(game.infection_tokens().collect::<Vec<_>>(), self.tokens);
        assert_eq!(game.infection_supply() + self.tokens.len(), TOKENS);
        for (card, copies) in CARDS {
            let drawn = self.cards_drawn.get(&card).unwrap_or(&0);
            assert_eq!(game.test_cards_left(card) + drawn, copies);
        }
        assert_eq!(game.fleas().iter().map(|flea| flea.square).collect::<HashSet<_>>(), self.fleas);
        assert_eq!(game.flea_supply() + self.fleas.len(), FLEAS);
    }
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn events_account_for_every_piece_and_point(setup in any_setup()) {
        let mut ledger = Ledger::opening(&setup);
        let pile = setup.rules.pile().len();
        random_game(&setup, |table| {
            for event in &table.events[ledger.heard..] {
                ledger.hear(event, &table.game);
            }
            ledger.audit(&table.game);
            assert_eq!(ledger.tiles_drawn + table.game.tiles_left(), pile);
        });
    }

    #[test]
    fn every_game_ends_with_its_pile(setup in any_setup()) {
        // Tile, infect, cure, figure, phantom, flea, lift, flee, refuge, and two passes.
        // Then the abbey, the dragon's steps and the wagons, and a turn for each abbey.
        let limit = (11 + 1 + 6 + setup.players) * (setup.rules.pile().len() + setup.players);
        let table = random_game(&setup, |table| assert!(table.moves.len() <= limit));
        prop_assert!(table.game.is_over());
        prop_assert_eq!(table.game.tiles_left(), 0);
        prop_assert_eq!(table.events.last(), Some(&Event::GameEnded));
    }

    #[test]
    fn the_projection_is_what_ending_the_game_would_give(setup in any_setup()) {
        random_game(&setup, |table| {
            let mut ended = table.game.clone();
            ended.conclude();
            ended.run_steps(&mut ());
            assert_eq!(ended.scores(), &table.game.projected_scores()[..setup.players]);
        });
    }
}

/// Plays a game by any rules for any number of players, and checks the invariants after each move.
fn play_checked(seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let switch = |rules: RuleSet, &rule| rules.switched(rule, rng.random());
    let rules = Rule::ALL.iter().fold(RuleSet::default(), switch);
    let setup = Setup::new(rng.random_range(MIN_PLAYERS..=MAX_PLAYERS), rules, seed);
    let (mut game, mut dealer) = setup.deal().unwrap();
    let mut scratch = Vec::new();
    game.settle(&mut dealer, &mut ());
    while let Some(answer) = game.random_move(&mut scratch, |count| rng.random_range(0..count)) {
        assert_eq!(game.apply(answer, &mut ()), Ok(()), "`{answer}` in {setup:?}");
        game.settle(&mut dealer, &mut ());
        assert_eq!(game.check_invariants(), Ok(()), "after `{answer}` in {setup:?}");
    }
    assert!(game.is_over() && game.tiles_left() == 0, "{setup:?}");
}

#[test]
#[ignore = "takes most of a minute"]
fn ten_thousand_random_games_keep_the_invariants() {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for first in 0..threads as u64 {
            scope.spawn(move || (first..10_000).step_by(threads).for_each(play_checked));
        }
    });
}
