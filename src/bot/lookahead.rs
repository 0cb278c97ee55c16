//! Playing out the rest of a turn in every way that matters, as far as the next tile.

use super::{budget::Alarm, candidates};
use crate::rules::{Decision, Game, Move, Seat, Waiting};

/// How a turn is looked through.
pub struct View<'a, J> {
    /// Who looks. The other seats are taken to give their likeliest answers.
    pub seat: Seat,
    /// Lists the answers to try at each of its decisions.
    pub list: fn(&Game, &mut Vec<Move>),
    /// Of a longer run of draws, the first are taken to be the usual one: each doubles the work.
    pub draws_weighed: usize,
    /// Says what the end of a turn is worth.
    pub judge: J,
    /// Once it has rung, nothing more is looked at, and the value under way means nothing.
    pub alarm: Alarm<'a>,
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
    /// best. Cards count by their odds.
    pub fn value_of(
        &mut self,
        game: &Game,
        first: Move,
        view: &mut View<impl FnMut(&Game) -> f64>,
    ) -> f64 {
        self.branch(game, view, &|copy| {
            copy.apply(first, &mut ()).expect("a candidate is a legal move");
        })
    }

    fn branch(
        &mut self,
        game: &Game,
        view: &mut View<impl FnMut(&Game) -> f64>,
        change: &dyn Fn(&mut Game),
    ) -> f64 {
        if view.alarm.has_rung() {
            return 0.0;
        }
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
            _ => self.expected_draw(&copy, view).unwrap_or_else(|| (view.judge)(&copy)),
        };
        self.spare_games.push(copy);
        value
    }

    fn play_for_the_others(&mut self, game: &mut Game, seat: Seat) {
        while let Some(decision) = game.decision().filter(|_| !game.is_between_tiles())
            && (is_foregone(game, decision) || game.decider() != Some(seat))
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

    /// The value of a game that waits for an expansion's draw.
    fn expected_draw(
        &mut self,
        game: &Game,
        view: &mut View<impl FnMut(&Game) -> f64>,
    ) -> Option<f64> {
        let (seat, weighed) = (view.seat, view.draws_weighed);
        first!(game.rules(), |S| S::expect(game, seat, weighed, &mut |draw| self
            .branch(game, view, draw)))
    }
}

fn is_foregone(game: &Game, decision: Decision) -> bool {
    first!(game.rules(), |S| S::is_foregone(decision).then_some(())).is_some()
}
