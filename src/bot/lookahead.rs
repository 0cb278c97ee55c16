//! Playing out the rest of a turn in every way that matters, as far as the next tile.

use super::candidates;
use crate::rules::{Decision, Draw, Game, Move, Seat, TestCard, Waiting};

const TAKEN_AS_NEGATIVE: [(TestCard, f64); 3] =
    [(TestCard::Negative, 1.0), (TestCard::Positive, 0.0), (TestCard::Death, 0.0)];

/// How a turn is looked through.
pub struct View<J> {
    /// Who looks. The other seats are taken to give their likeliest answers, as all do for the dragon.
    pub seat: Seat,
    /// Lists the answers to try at each of its decisions.
    pub list: fn(&Game, &mut Vec<Move>),
    /// Of a longer run of tests, the first are taken to be negative: each doubles the work.
    pub tests_weighed: usize,
    /// Says what the end of a turn is worth.
    pub judge: J,
}

/// Holds the copies of the game that looking ahead needs, so that their memory is used again.
#[derive(Default)]
pub struct Lookahead {
    #[allow(clippy::vec_box, reason = "a game is too large to move in and out")]
    spare_games: Vec<Box<Game>>,
    spare_lists: Vec<Vec<Move>>,
}

impl Lookahead {
    /// What the judge can be expected to say once the turn that goes on with `first` is played at its
    /// best. Test cards count by their odds.
    pub fn value_of(
        &mut self,
        game: &Game,
        first: Move,
        view: &mut View<impl FnMut(&Game) -> f64>,
    ) -> f64 {
        self.branch(game, view, |copy| {
            copy.apply(first, &mut ()).expect("a candidate is a legal move");
        })
    }

    fn branch(
        &mut self,
        game: &Game,
        view: &mut View<impl FnMut(&Game) -> f64>,
        change: impl FnOnce(&mut Game),
    ) -> f64 {
        let mut copy = match self.spare_games.pop() {
            Some(mut spare) => {
                Game::clone_from(&mut spare, game);
                spare
            }
            None => Box::new(game.clone()),
        };
        change(&mut copy);
        copy.run_steps(&mut ());
        self.play_for_the_others(&mut copy, view.seat);
        let value = match copy.waiting() {
            Waiting::Decision(_) if !copy.is_between_tiles() => self.best_answer(&copy, view),
            Waiting::Draw(Draw::TestCard) => self.expected_test(&copy, view),
            _ => (view.judge)(&copy),
        };
        self.spare_games.push(copy);
        value
    }

    fn play_for_the_others(&mut self, game: &mut Game, seat: Seat) {
        while let Some(decision) = game.decision().filter(|_| !game.is_between_tiles())
            && (decision == Decision::Dragon || game.decider() != Some(seat))
        {
            let mut moves = self.spare_lists.pop().unwrap_or_default();
            candidates::list_narrowly(game, &mut moves);
            game.apply(moves[0], &mut ()).expect("a candidate is a legal move");
            game.run_steps(&mut ());
            self.spare_lists.push(moves);
        }
    }

    fn best_answer(&mut self, game: &Game, view: &mut View<impl FnMut(&Game) -> f64>) -> f64 {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        (view.list)(game, &mut moves);
        let values = moves.iter().map(|&answer| self.value_of(game, answer, view));
        let best = values.fold(f64::NEG_INFINITY, f64::max);
        self.spare_lists.push(moves);
        best
    }

    fn expected_test(&mut self, game: &Game, view: &mut View<impl FnMut(&Game) -> f64>) -> f64 {
        let is_skipped =
            game.tests_due() > view.tests_weighed && game.test_cards_left(TestCard::Negative) > 0;
        let odds = if is_skipped { TAKEN_AS_NEGATIVE } else { test_odds(game, view.seat) };
        let odds = odds.into_iter().filter(|&(_, chance)| chance > 0.0);
        odds.map(|(card, chance)| {
            let draw = |copy: &mut Game| copy.draw_test_card(card, &mut ()).expect("it is left");
            chance * self.branch(game, view, draw)
        })
        .sum()
    }
}

/// The chance of each card. A rival who dies loses the same points as one who goes home, so for
/// him the two count as one: a crowded field would otherwise branch three ways for each farmer.
fn test_odds(game: &Game, seat: Seat) -> [(TestCard, f64); 3] {
    let cards = [TestCard::Negative, TestCard::Positive, TestCard::Death];
    let mut copies = cards.map(|card| game.test_cards_left(card));
    let left = f64::from(copies.iter().sum::<u8>());
    if game.seat_to_test() != Some(seat) && copies[1] > 0 {
        copies = [copies[0], copies[1] + copies[2], 0];
    }
    std::array::from_fn(|index| (cards[index], f64::from(copies[index]) / left))
}
