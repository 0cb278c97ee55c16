//! The order of a turn, written once.

use arrayvec::ArrayVec;

use super::{
    Decision, Draw, Event, FigureId, Game, MAX_PLAYERS, Rule, RuleSet, Seat, Sink, Step, TileKind,
    Waiting,
    expansions::{
        abbey_mayor::ScoredWagons, plague::PlagueTurn, princess_dragon::Trail,
        traders_builders::DoubleTurn,
    },
};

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
            /// A loop over the stages, written out, so that the compiler can drop those that it
            /// knows to lie before `first` or not to be needed.
            #[inline(always)]
            fn seek_among(&mut self, needed: u64, first: usize) {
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
    GiveFairyPoint if rules.has(Rule::PrincessDragon),
    // The second half of a double turn starts here, and so does a last offer of the abbey.
    OfferAbbey if rules.has(Rule::AbbeyMayor),
    DrawTile if true,
    PlaceTile if true,
    EarnSecondHalf if rules.has(Rule::TradersBuilders),
    BeginOutbreak if rules.has(Rule::Plague),
    CallCourier if rules.has_courier(),
    SummonDragon if rules.has(Rule::PrincessDragon),
    SeedInfection if rules.has_covid(),
    TestJoined if rules.has_covid(),
    SpreadInfection if rules.has_covid(),
    TestCaught if rules.has_covid(),
    PlaceFigure if true,
    TestFigure if rules.has_covid(),
    PlacePhantom if rules.has(Rule::Phantom),
    TestPhantom if rules.has_covid() && rules.has(Rule::Phantom),
    WakeDragon if rules.has(Rule::PrincessDragon),
    MoveDragon if rules.has(Rule::PrincessDragon),
    LastWord if rules.has(Rule::Plague),
    TakeGoods if rules.has(Rule::TradersBuilders),
    ScoreFarmers if rules.has(Rule::AbbeyMayor),
    Score if true,
    // Each wagon that moves comes back here.
    TestWagon if rules.has_covid() && rules.has(Rule::AbbeyMayor),
    MoveWagon if rules.has(Rule::AbbeyMayor),
    LastChance if rules.has(Rule::Plague),
    Deliver if rules.has_courier(),
    EndTurn if true,
    // Reached once the pile is empty.
    ScoreUnfinished if true,
    ScoreBarns if rules.has(Rule::AbbeyMayor),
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
    /// The figures placed, in order, less any that fled: one, the phantom, and each seat's wagon.
    pub arrivals: ArrayVec<FigureId, { 2 + MAX_PLAYERS }>,
    pub phantom_may_follow: bool,
    pub portal_is_used: bool,
    pub abbey_is_declined: bool,
    pub trail: Trail,
    pub wagons: ScoredWagons,
}

impl Game {
    /// What a stage asks for now. With nothing to ask, it is passed over.
    #[inline(always)]
    fn due(&self, stage: Stage) -> Option<Waiting> {
        let step = |is_due: bool, step| is_due.then_some(Waiting::Step(step));
        let ask = |is_due: bool, decision| is_due.then_some(Waiting::Decision(decision));
        match stage {
            Stage::Eradicate => step(self.eradication_is_due(), Step::Eradicate),
            Stage::GiveFairyPoint => step(self.fairy_point_is_due(), Step::GiveFairyPoint),
            Stage::OfferAbbey => ask(self.has_choice(Decision::Abbey), Decision::Abbey),
            Stage::DrawTile => Some(Waiting::Draw(Draw::Tile)),
            Stage::PlaceTile => Some(Waiting::Decision(Decision::Tile)),
            Stage::EarnSecondHalf => step(self.tile_extends_builder(), Step::EarnSecondHalf),
            Stage::BeginOutbreak => step(self.tile_is_source(), Step::BeginOutbreak),
            Stage::CallCourier => step(self.tile_calls_courier(), Step::CallCourier),
            Stage::SummonDragon => step(self.tile_is_volcano(), Step::SummonDragon),
            Stage::SeedInfection => step(self.tile_seeds_infection(), Step::SeedInfection),
            Stage::TestJoined
            | Stage::TestCaught
            | Stage::TestFigure
            | Stage::TestPhantom
            | Stage::TestWagon => self.test_is_due().then_some(Waiting::Draw(Draw::TestCard)),
            Stage::SpreadInfection => ask(self.infection_spreads(), Decision::Infect),
            Stage::PlaceFigure => ask(self.has_choice(Decision::Figure), Decision::Figure),
            Stage::PlacePhantom => ask(self.phantom_is_offered(), Decision::Phantom),
            Stage::WakeDragon => step(self.tile_wakes_dragon(), Step::WakeDragon),
            Stage::MoveDragon => ask(self.has_choice(Decision::Dragon), Decision::Dragon),
            Stage::LastWord => ask(self.has_last_word(), Decision::Plague),
            Stage::TakeGoods => step(self.tile_completes_goods(), Step::TakeGoods),
            Stage::ScoreFarmers => step(self.field_to_clear().is_some(), Step::ScoreFarmers),
            Stage::Score => step(self.next_to_score().is_some(), Step::ScoreFeature),
            Stage::MoveWagon => ask(self.has_choice(Decision::Wagon), Decision::Wagon),
            Stage::LastChance => ask(self.has_plague_move(), Decision::Plague),
            Stage::Deliver => step(self.addressee().is_some(), Step::DeliverLetter),
            Stage::EndTurn => step(true, Step::EndTurn),
            Stage::ScoreUnfinished => step(self.has_unfinished(), Step::ScoreUnfinished),
            Stage::ScoreBarns => step(self.next_barn_to_score().is_some(), Step::ScoreBarns),
            Stage::ScoreGoods => step(true, Step::ScoreGoods),
            Stage::EndGame => step(true, Step::EndGame),
            Stage::Over => Some(Waiting::Over),
        }
    }

    /// Moves on to the first stage that is due, starting with the one at `first`.
    #[inline(always)]
    fn seek(&mut self, first: usize) {
        let base = needed_stages(RuleSet::default());
        // Both arms mean the same, and the first compiles to the base game's few stages alone.
        if self.progress.needed == base {
            self.seek_among(base, first);
        } else {
            self.seek_among(self.progress.needed | base, first);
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

    /// Goes back or ahead to this stage.
    pub(super) fn go_on_from(&mut self, stage: Stage) {
        self.seek_from_anywhere(stage as usize);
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

    pub(super) fn begin_play(&mut self) {
        self.go_on_from(if self.pile.left() > 0 {
            Stage::Eradicate
        } else {
            Stage::ScoreUnfinished
        });
    }

    pub(super) fn draw_or_finish(&mut self, events: &mut impl Sink) {
        if self.pile.left() > 0 { self.go_on_from(Stage::DrawTile) } else { self.finish(events) }
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, events: &mut impl Sink) {
        self.half = Half::default();
        if self.second_half_follows() {
            self.turn.double = DoubleTurn::SecondHalf;
            events.emit(|| Event::SecondHalfBegan);
            self.go_on_from(Stage::OfferAbbey);
        } else if self.pile.left() > 0 {
            let seat = if self.turn.seat + 1 < self.players { self.turn.seat + 1 } else { 0 };
            self.pass_turn_to(seat, events);
            self.seek(Stage::Eradicate as usize);
        } else {
            self.finish(events);
        }
    }

    #[inline(always)]
    fn pass_turn_to(&mut self, seat: Seat, events: &mut impl Sink) {
        self.turn = Turn { index: self.turn.index + 1, seat, ..Turn::default() };
        events.emit(|| Event::TurnBegan(seat));
    }

    /// The pile is empty: there remain the last offers of the abbey, and the final scoring.
    #[inline(never)]
    fn finish(&mut self, events: &mut impl Sink) {
        let Some(seat) = self.pass_last_offer_on() else { return self.conclude() };
        self.half = Half::default();
        self.pass_turn_to(seat, events);
        self.go_on_from(Stage::OfferAbbey);
    }

    /// Whether the decision that is asked is the first of its turn: the abbey's, or else the tile's.
    pub fn opens_turn(&self) -> bool {
        matches!(self.decision(), Some(Decision::Abbey | Decision::Tile))
            && !self.half.abbey_is_declined
            && !self.is_second_half()
    }

    /// Whether all that the last tile brought is over, and the next is yet to be placed.
    pub(crate) fn is_between_tiles(&self) -> bool {
        self.progress.stage <= Stage::PlaceTile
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
            self.go_on_from(Stage::ScoreUnfinished);
        }
    }
}
