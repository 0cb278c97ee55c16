//! Playing one turn at a time by the evaluation: the policy of playouts and of self-play.

use super::{
    budget::Alarm,
    candidates,
    evaluation::{Judge, Weights},
    lookahead::{Lookahead, View},
};
use crate::rules::{Dealer, Draw, Game, Move, Seat, Waiting};

/// How closely a planner looks at what follows a move within its turn.
#[derive(Clone, Copy)]
pub enum Care {
    /// At every line, except after a tile, which has too many.
    Thorough,
    /// At the likeliest lines only: for playouts, which must be many.
    Hasty,
}

pub struct Planner<'a> {
    care: Care,
    alarm: Alarm<'a>,
    judge: Judge<'a>,
    /// How many tiles the pile had that the judge is ready for.
    pile: usize,
    lookahead: Lookahead,
    moves: Vec<Move>,
}

impl<'a> Planner<'a> {
    pub fn new(weights: &'a Weights, game: &Game, care: Care) -> Self {
        let (judge, pile) = (Judge::new(weights, game), game.tiles_left());
        let alarm = Alarm::never();
        Self { care, alarm, judge, pile, lookahead: Lookahead::default(), moves: Vec::new() }
    }

    /// Once the alarm has rung, it answers at once, and its answers mean nothing.
    pub fn until(self, alarm: Alarm<'a>) -> Self {
        Self { alarm, ..self }
    }

    /// Must be called before it is asked about a position that does not follow from the last.
    pub fn turn_to(&mut self, game: &Game) {
        self.judge.turn_to(game);
        self.pile = game.tiles_left();
    }

    /// The lead that the deciding seat can expect after a move and the best rest of the turn.
    pub fn value_of(&mut self, game: &Game, answer: Move) -> f64 {
        if self.pile != game.tiles_left() {
            self.turn_to(game);
        }
        let seat = decider(game);
        let needs_full_sequel =
            first!(game.rules(), |S| S::needs_full_sequel(answer).then_some(())).is_some();
        let list = match (self.care, answer) {
            (_, Move::Tile(..)) => candidates::list_narrowly,
            (Care::Hasty, _) if !needs_full_sequel => candidates::list_narrowly,
            _ => candidates::list,
        };
        let draws_weighed = match self.care {
            Care::Thorough => usize::MAX,
            Care::Hasty => 2,
        };
        let (judge, alarm) = (|end: &Game| self.judge.lead(end, seat), self.alarm);
        self.lookahead.value_of(game, answer, &mut View { seat, list, draws_weighed, judge, alarm })
    }

    pub fn best_move(&mut self, game: &Game) -> Option<Move> {
        let mut moves = std::mem::take(&mut self.moves);
        candidates::list(game, &mut moves);
        let best = match moves[..] {
            [only] => Some(only),
            _ => {
                let valued = moves.iter().map(|&answer| (answer, self.value_of(game, answer)));
                valued.max_by(|one, other| one.1.total_cmp(&other.1)).map(|best| best.0)
            }
        };
        self.moves = moves;
        best
    }

    /// Plays a move and the rest of its turn, up to where the next tile would be drawn. A turn
    /// that declines a tile from the hand has yet to draw its own.
    pub fn finish_turn(&mut self, game: &mut Game, first: Move, dealer: &mut Dealer) {
        let mut next = Some(first);
        while let Some(answer) = next {
            let declines = game.is_between_tiles() && answer == Move::Pass;
            game.apply(answer, &mut ()).expect("the move is legal");
            if declines {
                game.settle(dealer, &mut ())
            } else {
                settle_short_of_a_tile(game, dealer)
            }
            next = if declines || !game.is_between_tiles() { self.best_move(game) } else { None };
        }
    }

    /// Deals, and answers whatever is asked between two turns.
    fn go_to_next_tile(&mut self, game: &mut Game, dealer: &mut Dealer) {
        game.settle(dealer, &mut ());
        while !game.is_between_tiles()
            && let Some(answer) = self.best_move(game)
        {
            game.apply(answer, &mut ()).expect("the move is legal");
            game.settle(dealer, &mut ());
        }
    }

    /// The lead of the deciding seat after a move, the rest of its turn, and so many more tiles.
    pub fn playout(
        &mut self,
        game: &mut Game,
        first: Move,
        dealer: &mut Dealer,
        tiles: usize,
    ) -> f64 {
        let seat = decider(game);
        self.turn_to(game);
        self.finish_turn(game, first, dealer);
        for _ in 0..tiles {
            self.go_to_next_tile(game, dealer);
            let Some(tile) = self.best_move(game) else { break };
            self.finish_turn(game, tile, dealer);
        }
        if self.pile != game.tiles_left() {
            self.turn_to(game);
        }
        self.judge.lead(game, seat)
    }
}

pub fn decider(game: &Game) -> Seat {
    game.decider().expect("a decision is asked")
}

fn settle_short_of_a_tile(game: &mut Game, dealer: &mut Dealer) {
    game.run_steps(&mut ());
    while let Waiting::Draw(draw) = game.waiting()
        && !matches!(draw, Draw::Tile | Draw::TileAside)
    {
        dealer.deal(draw, game, &mut ()).expect("the dealer belongs to this game");
        game.run_steps(&mut ());
    }
}
