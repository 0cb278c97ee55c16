//! The test cards: what is left of them, and their hidden order.

use std::{fmt, str::FromStr};

use rand::RngExt;

use crate::rules::{expansion::prelude::*, notation::one_of};

/// A COVID-19 test card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
#[non_exhaustive]
pub enum TestCard {
    /// The figure stays.
    Negative,
    /// The figure goes home.
    Positive,
    /// The figure leaves the game.
    Death,
}

impl TestCard {
    /// Every kind of card.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Self::Negative => "negative",
            Self::Positive => "positive",
            Self::Death => "death",
        }
    }
}

impl fmt::Display for TestCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for TestCard {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        one_of(Self::ALL, word, "a test card: `negative`, `positive` or `death`")
    }
}

/// The copies of each card in a full pile, in the order of [`TestCard::ALL`].
const FULL_PILE: [u8; 3] = [20, 9, 1];

/// The test cards that are left before the next reshuffle, without their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cards {
    copies: [u8; 3],
    drawn: usize,
}

impl Default for Cards {
    fn default() -> Self {
        Self { copies: FULL_PILE, drawn: 0 }
    }
}

impl Cards {
    pub fn left(&self) -> u8 {
        self.copies.iter().sum()
    }

    pub fn copies(&self, card: TestCard) -> u8 {
        self.copies[card as usize]
    }

    pub fn is_full(&self) -> bool {
        self.copies == FULL_PILE
    }

    pub fn drawn(&self) -> usize {
        self.drawn
    }

    /// The card at this place, if those left were sorted.
    fn nth(&self, place: u8) -> TestCard {
        match self.copies {
            [negative, ..] if place < negative => TestCard::Negative,
            [negative, positive, _] if place < negative + positive => TestCard::Positive,
            _ => TestCard::Death,
        }
    }

    /// Takes one copy out, if there is one. After the last card the pile is whole again.
    pub fn take(&mut self, card: TestCard) -> bool {
        let Some(rest) = self.copies[card as usize].checked_sub(1) else { return false };
        self.copies[card as usize] = rest;
        self.drawn += 1;
        if self.left() == 0 {
            self.copies = FULL_PILE;
        }
        true
    }

    pub(super) fn add_up(&self) -> bool {
        (self.drawn + usize::from(self.left())).is_multiple_of(Self::default().left().into())
    }
}

/// The order of the test cards. A run of 30 is dealt when its first card is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestCards {
    dealt: Vec<TestCard>,
    /// How many the game had drawn when the dealer took over.
    missed: usize,
    /// What `dealt` leaves of the run that it ends in.
    undealt: Cards,
    order: Order,
}

impl TestCards {
    fn next(&mut self, game: &Game) -> TestCard {
        let position = game.states.covid.cards.drawn().saturating_sub(self.missed);
        while self.dealt.len() <= position {
            for left in (1..=self.undealt.left()).rev() {
                let card = self.undealt.nth(self.order.random_range(0..left));
                self.undealt.take(card);
                self.dealt.push(card);
            }
        }
        self.dealt[position]
    }
}

impl Stack for TestCards {
    fn check(Setup { tests, rules, .. }: &Setup) -> Result<(), SetupError> {
        if !tests.is_empty() && !rules.has_covid() {
            return Err(SetupError::TestsWithoutCovid);
        }
        let mut cards = Cards::default();
        match tests.iter().position(|&card| !cards.take(card)) {
            Some(at) => Err(SetupError::TooManyCards { card: tests[at], position: at + 1 }),
            None => Ok(()),
        }
    }

    fn shuffled(game: &Game, setup: Option<&Setup>, order: Order) -> Self {
        let dealt = setup.map(|setup| setup.tests.clone()).unwrap_or_default();
        let mut undealt = game.states.covid.cards;
        for &card in &dealt {
            undealt.take(card);
        }
        Self { dealt, missed: game.states.covid.cards.drawn(), undealt, order }
    }

    fn deal(&mut self, draw: Draw, game: &mut Game, events: &mut impl Sink) -> Result<(), NotDue> {
        if draw == Draw::TestCard {
            game.draw_test_card(self.next(game), events)
        } else {
            Err(NotDue)
        }
    }
}

impl Event {
    /// The card that it turned over, if it is such an event.
    pub(crate) fn card(&self) -> Option<TestCard> {
        if let Self::FigureTested(_, card) = *self { Some(card) } else { None }
    }
}

impl Setup {
    /// Whether its game has cards, whose order a save must keep.
    pub(crate) fn has_cards(&self) -> bool {
        self.rules.has_covid()
    }
}

impl Dealer {
    /// The test card that the game draws next.
    pub fn next_card(&mut self, game: &Game) -> TestCard {
        self.stacks.covid.next(game)
    }

    /// The test cards dealt so far. A run of 30 is dealt when its first card is needed.
    pub fn tests(&self) -> &[TestCard] {
        &self.stacks.covid.dealt
    }
}
