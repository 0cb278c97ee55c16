//! The order of a turn, written once.

use std::fmt;

use arrayvec::ArrayVec;

use super::{
    Event, FigureId, Game, Rule, RuleSet, Seat, Sink, TileKind,
    expansions::{plague::PlagueTurn, traders_builders::DoubleTurn},
};

/// The one thing that a game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Waiting {
    /// A player's move: see [`Game::apply`].
    Decision(Decision),
    /// Something hidden: see [`Game::draw_tile`] and [`Game::draw_test_card`].
    Draw(Draw),
    /// Something that follows from the rules alone: see [`Game::run_step`].
    Step(Step),
    /// Nothing.
    Over,
}

/// What a player is asked. A decision whose only answer is a pass is never asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Decision {
    /// Where the drawn tile goes.
    Tile,
    /// Which feature gets an infection token.
    Infect,
    /// Which feature gives up its tokens, since the supply is empty.
    Cure,
    /// Whether to place a figure. The Plague's moves are offered beside it.
    Figure,
    /// Whether to place the phantom as well. The Plague's moves are offered beside it.
    Phantom,
    /// Whether to spread the Plague or flee from it.
    Plague,
    /// Which flea is taken, since the supply is empty.
    Lift,
    /// Where the fleeing figure goes.
    Refuge,
}

impl Decision {
    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tile => "tile",
            Self::Infect => "infect",
            Self::Cure => "cure",
            Self::Figure => "figure",
            Self::Phantom => "phantom",
            Self::Plague => "plague",
            Self::Lift => "lift",
            Self::Refuge => "refuge",
        }
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Something that only the dealer knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// The next tile.
    Tile,
    /// The next COVID-19 test card.
    TestCard,
}

/// Something that happens without a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// The lowest active outbreak ends.
    Eradicate,
    /// The builder earns a second tile.
    EarnSecondHalf,
    /// A source tile takes its outbreak token.
    BeginOutbreak,
    /// A letter tile brings the courier.
    CallCourier,
    /// The COVID-19 tile takes its tokens.
    SeedInfection,
    /// The active player takes the goods of the cities just completed.
    TakeGoods,
    /// One completed feature is scored.
    ScoreFeature,
    /// The courier brings a letter of thanks.
    DeliverLetter,
    /// The turn, or its first half, ends.
    EndTurn,
    /// One feature is scored at the end of the game.
    ScoreUnfinished,
    /// The majorities in goods are scored.
    ScoreGoods,
    /// The game ends.
    EndGame,
}

/// Declares the stages in their order, each with the rules that need it.
macro_rules! stages {
    (|$rules:ident| $($stage:ident if $needed:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Stage { $($stage),* }

        /// The stages of a game by these rules, as a bit set.
        #[inline(always)]
        fn needed_stages($rules: RuleSet) -> u64 {
            0 $(| u64::from($needed) << Stage::$stage as u64)*
        }

        impl Game {
            /// Moves on to the first stage that is due, starting with the one at `first`.
            ///
            /// This is a loop over the stages, written out: where `first` is known, the compiler
            /// drops the stages before it, and it knows that the base game's are always needed.
            #[inline(always)]
            fn seek(&mut self, first: usize) {
                let needed = self.progress.needed | needed_stages(RuleSet::default());
                let ahead = needed >> first << first;
                $(if ahead & 1 << Stage::$stage as u64 != 0
                    && let Some(waiting) = self.due(Stage::$stage)
                {
                    (self.progress.stage, self.progress.waiting) = (Stage::$stage, waiting);
                    return;
                })*
            }
        }
    };
}

stages! { |rules|
    Eradicate if rules.has(Rule::Plague),
    // The second half of a double turn starts here.
    DrawTile if true,
    PlaceTile if true,
    EarnSecondHalf if rules.has(Rule::TradersBuilders),
    BeginOutbreak if rules.has(Rule::Plague),
    CallCourier if rules.has_courier(),
    SeedInfection if rules.has_covid(),
    TestJoined if rules.has_covid(),
    SpreadInfection if rules.has_covid(),
    TestCaught if rules.has_covid(),
    PlaceFigure if true,
    TestFigure if rules.has_covid(),
    PlacePhantom if rules.has(Rule::Phantom),
    TestPhantom if rules.has_covid() && rules.has(Rule::Phantom),
    LastWord if rules.has(Rule::Plague),
    TakeGoods if rules.has(Rule::TradersBuilders),
    Score if true,
    LastChance if rules.has(Rule::Plague),
    Deliver if rules.has_courier(),
    EndTurn if true,
    // Reached once the pile is empty.
    ScoreUnfinished if true,
    ScoreGoods if rules.has(Rule::TradersBuilders),
    EndGame if true,
    Over if true,
}

/// Where in the turn a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    pub waiting: Waiting,
    needed: u64,
}

impl Progress {
    pub fn new(rules: RuleSet) -> Self {
        Self { stage: Stage::Over, waiting: Waiting::Over, needed: needed_stages(rules) }
    }
}

/// What lasts for a whole turn, both halves of a double one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub index: usize,
    pub seat: Seat,
    pub double: DoubleTurn,
    pub plague: PlagueTurn,
}

/// What lasts from drawing a tile until the courier has delivered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Half {
    pub drawn: Option<TileKind>,
    /// The figures placed, in order, less any that fled.
    pub arrivals: ArrayVec<FigureId, 2>,
    pub phantom_may_follow: bool,
}

impl Game {
    /// What a stage asks for now. With nothing to ask, it is passed over.
    #[inline(always)]
    fn due(&self, stage: Stage) -> Option<Waiting> {
        let step = |is_due: bool, step| is_due.then_some(Waiting::Step(step));
        let ask = |is_due: bool, decision| is_due.then_some(Waiting::Decision(decision));
        match stage {
            Stage::Eradicate => step(self.eradication_is_due(), Step::Eradicate),
            Stage::DrawTile => Some(Waiting::Draw(Draw::Tile)),
            Stage::PlaceTile => Some(Waiting::Decision(Decision::Tile)),
            Stage::EarnSecondHalf => step(self.tile_extends_builder(), Step::EarnSecondHalf),
            Stage::BeginOutbreak => step(self.tile_is_source(), Step::BeginOutbreak),
            Stage::CallCourier => step(self.tile_has_letter(), Step::CallCourier),
            Stage::SeedInfection => step(self.tile_seeds_infection(), Step::SeedInfection),
            Stage::TestJoined | Stage::TestCaught | Stage::TestFigure | Stage::TestPhantom => {
                self.test_is_due().then_some(Waiting::Draw(Draw::TestCard))
            }
            Stage::SpreadInfection => ask(self.infection_spreads(), Decision::Infect),
            Stage::PlaceFigure => ask(self.has_choice(Decision::Figure), Decision::Figure),
            Stage::PlacePhantom => ask(self.phantom_is_offered(), Decision::Phantom),
            Stage::LastWord => ask(self.has_last_word(), Decision::Plague),
            Stage::TakeGoods => step(self.tile_completes_goods(), Step::TakeGoods),
            Stage::Score => step(self.next_to_score().is_some(), Step::ScoreFeature),
            Stage::LastChance => ask(self.has_plague_move(), Decision::Plague),
            Stage::Deliver => step(self.addressee().is_some(), Step::DeliverLetter),
            Stage::EndTurn => step(true, Step::EndTurn),
            Stage::ScoreUnfinished => step(self.has_unfinished(), Step::ScoreUnfinished),
            Stage::ScoreGoods => step(true, Step::ScoreGoods),
            Stage::EndGame => step(true, Step::EndGame),
            Stage::Over => Some(Waiting::Over),
        }
    }

    /// This stage is done.
    pub(super) fn next_stage(&mut self) {
        self.seek_from_anywhere(self.progress.stage as usize + 1);
    }

    /// Like [`Game::next_stage`], and quicker for naming the stage that is done.
    #[inline(always)]
    pub(super) fn go_on_after(&mut self, stage: Stage) {
        debug_assert_eq!(stage, self.progress.stage);
        self.seek(stage as usize + 1);
    }

    /// This stage may have more to do.
    #[inline(always)]
    pub(super) fn repeat(&mut self, stage: Stage) {
        debug_assert_eq!(stage, self.progress.stage);
        self.seek(stage as usize);
    }

    /// One shared copy of `seek`, for the callers that are not worth their own.
    #[inline(never)]
    fn seek_from_anywhere(&mut self, first: usize) {
        self.seek(first);
    }

    /// Asks for the second part of a move, within the stage.
    pub(super) fn ask(&mut self, decision: Decision) {
        self.progress.waiting = Waiting::Decision(decision);
    }

    /// Asks the stage's own decision again, after a move that was offered beside it.
    pub(super) fn ask_again(&mut self) {
        let decision = match self.progress.stage {
            Stage::PlaceFigure => Decision::Figure,
            Stage::PlacePhantom => Decision::Phantom,
            _ => Decision::Plague,
        };
        if self.has_choice(decision) { self.ask(decision) } else { self.next_stage() }
    }

    /// Starts at `stage`, or goes to the final scoring if there is no tile left to play.
    #[inline(always)]
    pub(super) fn play_on_from(&mut self, stage: Stage) {
        match self.pile.left() {
            0 => self.seek_from_anywhere(Stage::ScoreUnfinished as usize),
            _ => self.seek(stage as usize),
        }
    }

    #[inline(always)]
    pub(super) fn begin_turn(&mut self) {
        self.play_on_from(Stage::Eradicate);
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, events: &mut impl Sink) {
        self.half = Half::default();
        if self.second_half_follows() {
            self.turn.double = DoubleTurn::SecondHalf;
            events.emit(|| Event::SecondHalfBegan);
            return self.play_on_from(Stage::DrawTile);
        }
        if self.pile.left() > 0 {
            let seat = if self.turn.seat + 1 < self.players { self.turn.seat + 1 } else { 0 };
            self.turn = Turn { index: self.turn.index + 1, seat, ..Turn::default() };
            events.emit(|| Event::TurnBegan(seat));
        }
        self.begin_turn();
    }

    pub(super) fn end_game(&mut self, events: &mut impl Sink) {
        events.emit(|| Event::GameEnded);
        self.next_stage();
    }

    /// Whether play has ended: the final scoring is under way or done.
    pub fn is_ending(&self) -> bool {
        self.progress.stage >= Stage::ScoreUnfinished
    }

    /// Breaks the game off: what it waits for next is the final scoring of the board as it stands.
    pub fn conclude(&mut self) {
        if !self.is_ending() {
            self.half = Half::default();
            self.seek_from_anywhere(Stage::ScoreUnfinished as usize);
        }
    }
}
