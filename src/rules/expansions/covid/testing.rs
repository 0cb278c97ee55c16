//! Test cards, and who draws them.

use crate::rules::{Draw, Event, Figure, Game, Homecoming, NotDue, Seat, Sink, Waiting};

/// A COVID-19 test card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub const ALL: &[Self] = &[Self::Negative, Self::Positive, Self::Death];

    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Self::Negative => "negative",
            Self::Positive => "positive",
            Self::Death => "death",
        }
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

    pub fn drawn(&self) -> usize {
        self.drawn
    }

    /// The card at this place, if those left were sorted.
    pub fn nth(&self, place: u8) -> TestCard {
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

impl Game {
    /// How many copies of a test card are left before the next reshuffle.
    pub fn test_cards_left(&self, card: TestCard) -> u8 {
        self.covid.cards.copies[card as usize]
    }

    /// The figures that have yet to draw a card, in the order in which they will.
    pub fn figures_to_test(&self) -> Vec<Figure> {
        let mut due: Vec<usize> = self.untested().collect();
        due.sort_by_key(|&index| self.place_in_line(index));
        due.into_iter().map(|index| self.describe(&self.figures.standing[index])).collect()
    }

    /// The number of cards that are about to be drawn.
    pub(crate) fn tests_due(&self) -> usize {
        self.untested().count()
    }

    /// Whose figure draws the next card, if one is due.
    pub(crate) fn seat_to_test(&self) -> Option<Seat> {
        self.next_to_test().map(|index| self.figures.standing[index].owner())
    }

    fn untested(&self) -> impl Iterator<Item = usize> {
        let figures = self.figures.standing.iter().enumerate();
        figures.filter(|(_, it)| !it.tested && self.infects(it.part)).map(|(index, _)| index)
    }

    fn place_in_line(&self, figure: usize) -> usize {
        self.seats_after_active(self.figures.standing[figure].owner())
    }

    pub(in crate::rules) fn test_is_due(&self) -> bool {
        !self.covid.tokens.is_empty() && self.untested().next().is_some()
    }

    /// Seats from the active player onward; within a seat, the figure placed earliest.
    fn next_to_test(&self) -> Option<usize> {
        self.untested().min_by_key(|&index| self.place_in_line(index))
    }

    /// Gives this card to the next figure that is due a test.
    ///
    /// # Errors
    /// If the game is not waiting for a card, or no such card is left.
    pub fn draw_test_card(&mut self, card: TestCard, events: &mut impl Sink) -> Result<(), NotDue> {
        let is_due = self.waiting() == Waiting::Draw(Draw::TestCard);
        let index = self.next_to_test().filter(|_| is_due).ok_or(NotDue)?;
        if !self.covid.cards.take(card) {
            return Err(NotDue);
        }
        self.figures.standing[index].tested = true;
        let figure = self.figures.standing[index];
        events.emit(|| Event::FigureTested(self.describe(&figure), card));
        let fate = match card {
            TestCard::Negative => None,
            TestCard::Positive => Some(Homecoming::Positive),
            TestCard::Death => Some(Homecoming::Died),
        };
        if let Some(cause) = fate {
            self.remove_figures(|_, other| other.id == figure.id, cause, events);
        }
        if self.covid.cards.copies == FULL_PILE {
            events.emit(|| Event::CardsReshuffled);
        }
        // A builder or pig that is due a card draws it even if its follower has just left.
        if !self.test_is_due() {
            self.send_home_stranded(events);
            self.next_stage();
        }
        Ok(())
    }
}
