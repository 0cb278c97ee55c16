//! Random rule sets and random games, for every module's tests.

use std::sync::atomic::AtomicBool;

use lazaret::{
    bot::{Bot, Budget, Limits},
    rules::{
        Dealer, Decision, Event, Game, MAX_PLAYERS, MIN_PLAYERS, Move, MoveError, Rule, RuleSet,
        Setup, Spot, Square, seen::Seen,
    },
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// So many cases, the same ones on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Any combination of rules that can be played together.
pub fn any_rules() -> impl Strategy<Value = RuleSet> {
    let switches = Just(Rule::ALL.to_vec()).prop_shuffle();
    (switches, 0..=Rule::ALL.len()).prop_map(|(rules, on)| {
        rules[..on].iter().fold(RuleSet::default(), |set, &rule| set.switched(rule, true))
    })
}

/// Any rules, for any number of players, with any seed.
pub fn any_setup() -> impl Strategy<Value = Setup> {
    (MIN_PLAYERS..=MAX_PLAYERS, any_rules(), any::<u64>())
        .prop_map(|(players, rules, seed)| Setup::new(players, rules, seed))
}

/// The farmers and every expansion, with COVID-19 early and the courier's tiles.
pub fn everything() -> RuleSet {
    let unused = [Rule::Covid, Rule::CourierNoTiles, Rule::CourierLines];
    RuleSet::new(Rule::ALL.iter().copied().filter(|rule| !unused.contains(rule))).unwrap()
}

/// The same without the small expansions: a game half as long.
pub fn large_boxes() -> RuleSet {
    let large = Rule::ALL.iter().copied().take_while(|&rule| rule != Rule::GermanMonasteries);
    RuleSet::new(large.filter(|&rule| everything().has(rule))).unwrap()
}

pub fn all_but_dragon_and_abbey() -> RuleSet {
    "farmers,covid-early,courier,plague,abbot,river,inns-cathedrals,traders-builders,phantom"
        .parse()
        .unwrap()
}

/// A game under way, with all that has happened in it.
#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub dealer: Dealer,
    pub events: Vec<Event>,
    pub moves: Vec<Move>,
    seed: u64,
}

impl Table {
    /// The game at its first decision.
    pub fn new(setup: &Setup) -> Self {
        let (mut game, mut dealer) = setup.deal().unwrap();
        let mut events = Vec::new();
        game.settle(&mut dealer, &mut events);
        Self { game, dealer, events, moves: Vec::new(), seed: setup.seed }
    }

    #[track_caller]
    pub fn play(&mut self, answer: Move) {
        if let Err(cause) = self.game.play(answer, &mut self.dealer, &mut self.events) {
            panic!("`{answer}` is refused: {cause}");
        }
        self.moves.push(answer);
    }

    /// Lets a computer player make one move, unless the game is over. The set-up's seed decides it.
    pub fn step(&mut self, bot: Bot) -> Option<Move> {
        let seed = self.seed.wrapping_add(self.moves.len() as u64);
        let answer = untimed_move(bot, &self.game, seed)?;
        self.play(answer);
        Some(answer)
    }
}

/// A set-up that deals a game alike as far as it has been shown, and differently from there. Even
/// its buried tiles are others.
pub fn twin_of(setup: &Setup, events: &[Event], game: &Game, dealer: &Dealer) -> Setup {
    let (seen, mut twin) = (Seen::of(events), setup.clone());
    let mut deck = dealer.deck().to_vec();
    // Once tiles may have gone back, the deck tells nothing after those that came before.
    let is_shown = |event: &Event| matches!(event, Event::TileShown(_));
    let first_hidden = match events.iter().position(is_shown) {
        Some(place) => Seen::of(&events[..=place]).tiles.len(),
        None => deck.len() - game.tiles_left(),
    };
    let buried = seen.buried().into_iter().filter(|&place| place < first_hidden);
    let hidden: Vec<_> = buried.chain(first_hidden..deck.len()).collect();
    if setup.rules.has(Rule::FortuneTeller) {
        twin.shown = seen.shown_tiles().collect();
    }
    for (&one, &other) in hidden.iter().zip(hidden.iter().rev()).take(hidden.len() / 2) {
        deck.swap(one, other);
    }
    (twin.deck, twin.tests, twin.tokens, twin.seed) =
        (Some(deck), seen.cards, seen.tokens, !setup.seed);
    twin
}

/// The same move however busy the machine is.
pub fn untimed_move(bot: Bot, game: &Game, seed: u64) -> Option<Move> {
    let limits =
        Limits { budget: Budget::Iterations(0), threads: 1, stop: &AtomicBool::new(false) };
    bot.think(game, seed, &limits)
}

/// Plays a random game to its end, and shows `inspect` each position, the first and last included.
pub fn random_game(setup: &Setup, mut inspect: impl FnMut(&Table)) -> Table {
    let mut table = Table::new(setup);
    inspect(&table);
    while table.step(Bot::Random).is_some() {
        inspect(&table);
    }
    table
}

/// One move of a game, with the positions on either side of it.
pub struct Played<'a> {
    pub before: &'a Game,
    pub answer: Move,
    pub events: &'a [Event],
    pub after: &'a Game,
}

/// Shows `check` each move of some random games. It says whether the move was a case of what it
/// tests, and the games must hold at least one.
#[track_caller]
pub fn in_random_games(rules: &str, games: u64, mut check: impl FnMut(&Played) -> bool) {
    let mut cases = 0;
    for seed in 0..games {
        let players = MIN_PLAYERS + seed as usize % (MAX_PLAYERS - MIN_PLAYERS + 1);
        let mut table = Table::new(&Setup::new(players, rules.parse().unwrap(), seed));
        let mut before = table.game.clone();
        table.events.clear();
        while let Some(answer) = table.step(Bot::Random) {
            let (events, after) = (&table.events[..], &table.game);
            cases += usize::from(check(&Played { before: &before, answer, events, after }));
            before.clone_from(&table.game);
            table.events.clear();
        }
    }
    assert!(cases > 0, "the situation never arose");
}

/// Positions written in the notation.
impl Table {
    /// A game for two whose tiles and first test cards come in this order, between spaces.
    #[track_caller]
    pub fn stacked(rules: &str, deck: &str, tests: &str) -> Self {
        let mut setup = Setup::new(2, rules.parse().unwrap(), 0);
        setup.deck = Some(deck.split_whitespace().map(|id| id.parse().unwrap()).collect());
        setup.tests = tests.split_whitespace().map(|card| card.parse().unwrap()).collect();
        Self::new(&setup)
    }

    /// Plays moves between semicolons.
    #[track_caller]
    pub fn script(&mut self, moves: &str) {
        for answer in moves.split(';') {
            self.play(answer.parse().unwrap());
        }
    }

    /// Lays tiles, each written as a square and a rotation between semicolons, and places no figure.
    #[track_caller]
    pub fn lay(&mut self, tiles: &str) {
        for place in tiles.split(';') {
            if self.game.decision() == Some(Decision::GermanCastle) {
                self.play(Move::Pass);
            }
            self.script(&format!("tile {place}"));
            if self.game.decision() == Some(Decision::Figure) {
                self.play(Move::Pass);
            }
        }
    }

    /// The worth of each letter so far.
    pub fn letters(&self) -> Vec<i32> {
        let worth = |event: &Event| match event {
            Event::LetterDelivered(_, points) => Some(*points),
            _ => None,
        };
        self.events.iter().filter_map(worth).collect()
    }

    /// The legal moves that start with these words, sorted.
    pub fn offered(&self, start: &str) -> Vec<String> {
        let mut moves: Vec<_> = self.game.moves().iter().map(Move::to_string).collect();
        moves.retain(|text| text.starts_with(start));
        moves.sort();
        moves
    }

    /// Why a move is refused.
    #[track_caller]
    pub fn refusal(&self, answer: &str) -> MoveError {
        self.game.clone().apply(answer.parse().unwrap(), &mut ()).unwrap_err()
    }
}

#[track_caller]
pub fn spot(text: &str) -> Spot {
    text.parse().unwrap()
}

#[track_caller]
pub fn square(text: &str) -> Square {
    text.parse().unwrap()
}
