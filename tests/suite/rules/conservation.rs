//! Nothing comes from nowhere: the events alone account for every piece and point.

use std::{
    collections::{HashMap, HashSet},
    thread,
};

use lazaret::{
    record::{Controller, Player, Position, Record, Undo},
    rules::{
        Auction, Barn, Bridge, Castle, Event, Figure, FigureId, FigureKind, Game, Homecoming,
        MAX_PLAYERS, MIN_PLAYERS, Occasion, Points, Rule, RuleSet, Seat, Setup, Show, Spot, Square,
        TestCard, TileKind,
    },
};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::staging::awards;
use crate::common::{any_setup, cases, random_game};

const TOKENS: usize = 20;
const FLEAS: usize = 18;
const CARDS: [(TestCard, u8); 3] =
    [(TestCard::Negative, 20), (TestCard::Positive, 9), (TestCard::Death, 1)];
/// By the sheep on them, and by their points.
const SHEEP_TOKENS: [usize; 5] = [2, 4, 5, 5, 2];
const ANIMALS: [usize; 8] = [0, 1, 0, 4, 5, 3, 2, 1];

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
    tiles_drawn: isize,
    active: Seat,
    abbeys_laid: Vec<Seat>,
    barns: Vec<Barn>,
    courier: Option<Square>,
    dragon: Option<Square>,
    fairy: Option<Square>,
    sheep: Vec<(FigureId, u8)>,
    bridges: Vec<Bridge>,
    castles: Vec<Castle>,
    /// The tiles of an auction, each with its buyer.
    lots: Vec<(TileKind, Option<Seat>)>,
    big_top: Option<Spot>,
    animals: Vec<Points>,

    foreseen: Vec<TileKind>,
    recruits: Vec<Seat>,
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
            Event::TileDrawn(_) | Event::TileDiscarded(_) | Event::TileBuried => {
                self.tiles_drawn += 1;
            }
            Event::TileSetAside(tile) => {
                self.tiles_drawn += 1;
                self.lots.push((tile, None));
            }
            Event::Bazaar(Auction::Won { seat, tile, .. }) => {
                self.lots.iter_mut().find(|it| **it == (tile, None)).unwrap().1 = Some(seat);
            }
            Event::TileTakenUp(tile) => {
                let own = self.lots.iter().position(|&it| it == (tile, Some(self.active)));
                self.lots.remove(own.unwrap());
                // It is about to be told as drawn a second time.
                self.tiles_drawn -= 1;
            }
            Event::TileShown(tile) => {
                self.tiles_drawn += 1;
                self.foreseen.push(tile);
            }
            // One that is chosen is about to be told as drawn, whether it came from the pile or not.
            Event::TileChosen(tile) | Event::TileReturned(tile) => {
                self.tiles_drawn -= 1;
                match self.foreseen.iter().position(|&it| it == tile) {
                    Some(place) => _ = self.foreseen.remove(place),
                    None => assert!(!game.rules().pile().contains(&tile)),
                }
            }
            Event::GuardRecruited(seat) => self.recruits.push(seat),
            Event::Swapped(one, other) => {
                for (figure, from) in [(one, other.spot), (other, one.spot)] {
                    let known = self.standing.iter_mut().find(|it| it.id == figure.id).unwrap();
                    assert_eq!(std::mem::replace(known, figure).spot, from);
                }
            }
            Event::DragonEaten(square) => assert_eq!(self.dragon.take(), Some(square)),
            Event::FairyEaten(square) => assert_eq!(self.fairy.take(), Some(square)),
            Event::HillsSheep(grazing) => {
                self.sheep.push((grazing.shepherd.id, grazing.sheep));
                let alike = self.sheep.iter().filter(|it| it.1 == grazing.sheep).count();
                assert!(alike <= SHEEP_TOKENS[usize::from(grazing.sheep)]);
            }
            Event::Bridge(bridge) => self.bridges.push(bridge),
            Event::Castle(castle) => self.castles.push(castle),
            Event::BigTop(Show::Moved(circus)) => self.big_top = Some(circus),
            Event::BigTop(Show::Animal { at, points }) => {
                assert_eq!(Some(at), self.big_top);
                self.animals.push(points);
                let alike = self.animals.iter().filter(|&&it| it == points).count();
                assert!(alike <= ANIMALS[points as usize]);
            }
            Event::GameEnded => {
                assert_eq!((&self.lots[..], &self.foreseen[..]), (&[][..], &[][..]))
            }
            Event::FigurePlaced(figure) => self.standing.push(figure),
            Event::FigureReturned(figure, cause) => {
                self.standing.remove(self.standing.iter().position(|&it| it == figure).unwrap());
                self.dead.extend(
                    matches!(cause, Homecoming::Died | Homecoming::Forfeited).then_some(figure),
                );
                self.sheep.retain(|it| it.0 != figure.id);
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
                let recruits =
                    self.recruits.iter().filter(|&&it| (it, kind) == (seat, FigureKind::Guard));
                assert_eq!(
                    game.in_hand(seat, kind) + away,
                    kind.supply(game.rules()) + recruits.count() as u8
                );
            }
            assert_eq!(game.scores()[seat], self.points.get(&seat).copied().unwrap_or(0));
            let laid = self.abbeys_laid.iter().filter(|&&it| it == seat).count();
            assert_eq!(
                laid + usize::from(game.has_abbey(seat)),
                usize::from(game.rules().has(Rule::AbbeyMayor))
            );
            let supply = if game.players() < 5 { 3 } else { 2 };
            assert!(self.bridges.iter().filter(|it| it.builder == seat).count() <= supply);
            assert!(self.castles.iter().filter(|it| it.builder == seat).count() <= supply);
        }
        for (shepherd, sheep) in game.flocks() {
            let own = self.sheep.iter().filter(|it| it.0 == shepherd.id);
            assert_eq!(own.map(|it| it.1).sum::<u8>(), sheep);
        }
        assert_eq!(game.bridges().collect::<Vec<_>>(), self.bridges);
        assert_eq!(game.castles().collect::<Vec<_>>(), self.castles);
        assert_eq!(game.big_top(), self.big_top);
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
            assert_eq!(ledger.tiles_drawn as usize + table.game.tiles_left(), pile);
        });
    }

    #[test]
    fn every_game_ends_with_its_pile(setup in any_setup()) {
        // Tile, infect, cure, figure, phantom, flea, lift, flee, refuge, and two passes.
        // Then the abbey, the dragon's steps and the wagons, and a turn for each abbey.
        // Then a bridge, the flock, two castles, a district, the Count, and a leaving for each
        // entry and a pass for each seat. Last, a tile's own lot, bids and deal.
        let a_tile = (11 + 1 + 6 + setup.players) + (7 + setup.players) + (2 + setup.players);
        let limit = a_tile * (setup.rules.pile().len() + setup.players);
        let table = random_game(&setup, |table| assert!(table.moves.len() <= limit));
        prop_assert!(table.game.is_over());
        prop_assert_eq!(table.game.tiles_left(), 0);
        prop_assert_eq!(table.events.last(), Some(&Event::GameEnded));
    }

    #[test]
    fn the_projection_is_what_ending_the_game_would_give_but_for_the_hidden_animal(setup in any_setup()) {
        random_game(&setup, |table| {
            let (mut ended, mut events) = (table.game.clone(), Vec::new());
            ended.conclude();
            ended.settle(&mut table.dealer.clone(), &mut events);
            let mut expected = table.game.projected_scores();
            let animal = awards(&events).filter(|award| award.0 == Occasion::Circus);
            animal.for_each(|(_, seat, points)| expected[seat] += points);
            assert!(ended.is_over());
            // Ghosts take less from a low score, and so more of what the animal adds to one.
            let is_bounded = setup.rules.has(Rule::Ghosts) && setup.rules.has(Rule::BigTop);
            let is_low = |seat: usize| is_bounded && table.game.projected_scores()[seat] <= 0;
            for seat in (0..setup.players).filter(|&seat| !is_low(seat)) {
                assert_eq!(ended.scores()[seat], expected[seat]);
            }
        });
    }
}

/// Plays a game by any rules for any number of players, and checks the invariants after each move.
/// Then it saves the game, loads it, and undoes a move at a random point.
fn play_checked(seed: u64, has_every_rule: bool) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    // Few rules meet each other more often than many do, so the share varies.
    let share = if has_every_rule { 1.0 } else { rng.random_range(0.1..0.9) };
    let switch = |rules: RuleSet, &rule| rules.switched(rule, rng.random_bool(share));
    let rules = Rule::ALL.iter().fold(RuleSet::default(), switch);
    let setup = Setup::new(rng.random_range(MIN_PLAYERS..=MAX_PLAYERS), rules, seed);
    let (mut game, mut dealer) = setup.deal().unwrap();
    let (mut scratch, mut moves) = (Vec::new(), Vec::new());
    game.settle(&mut dealer, &mut ());
    // Saving and loading replay a game several times, so most games are cut early.
    let latest_cut = if seed.is_multiple_of(16) { usize::MAX } else { 80 };
    let (mut cut, mut before_cut) = (0, game.clone());
    while let Some(answer) = game.random_move(&mut scratch, |count| rng.random_range(0..count)) {
        // Each move is as likely to be the last one chosen.
        if moves.len() < latest_cut && rng.random_range(0..=moves.len()) == 0 {
            cut = moves.len();
            before_cut.clone_from(&game);
        }
        assert_eq!(game.apply(answer, &mut ()), Ok(()), "`{answer}` in {setup:?}");
        game.settle(&mut dealer, &mut ());
        assert_eq!(game.check_invariants(), Ok(()), "after `{answer}` in {setup:?}");
        moves.push(answer);
    }
    assert!(game.is_over() && game.tiles_left() == 0, "{setup:?}");

    let players = Player::seated(vec![Controller::Human; setup.players]);
    let saved = Record { moves: moves[..=cut].to_vec(), ..Record::new(players, setup.clone()) };
    let mut loaded =
        Record::from_text(&saved.to_text()).unwrap_or_else(|it| panic!("{it} in {setup:?}"));
    assert_eq!(loaded, saved);
    loaded.take_back(Undo { keep: cut, is_takeback: true });
    let Position { game: mut again, mut dealer, .. } = loaded.position(usize::MAX);
    assert!(again == before_cut, "undoing move {} in {setup:?}", cut + 1);
    for &answer in &moves[cut..] {
        assert_eq!(again.apply(answer, &mut ()), Ok(()), "`{answer}` again in {setup:?}");
        again.settle(&mut dealer, &mut ());
    }
    assert!(again == game, "playing on from move {} in {setup:?}", cut + 1);
}

fn play_all_checked(games: u64, has_every_rule: bool) {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for first in 0..threads as u64 {
            scope.spawn(move || {
                (first..games).step_by(threads).for_each(|seed| play_checked(seed, has_every_rule))
            });
        }
    });
}

#[test]
fn a_few_random_games_keep_the_invariants_and_survive_a_save_and_an_undo() {
    play_all_checked(64, false);
}

#[test]
#[ignore = "takes some seconds"]
fn two_hundred_games_with_every_rule_keep_the_invariants() {
    play_all_checked(200, true);
}

#[test]
#[ignore = "takes a minute or two"]
fn ten_thousand_random_games_keep_the_invariants() {
    play_all_checked(10_000, false);
}
