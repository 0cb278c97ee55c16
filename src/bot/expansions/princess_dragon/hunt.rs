//! Where the dragon will go, if each player steers it onto the others and away from himself.
//!
//! A hunt has hundreds of courses, too many to play out after each place for a tile. So it is searched
//! on a sketch of the board, which knows only what each figure's loss would cost.

use arrayvec::ArrayVec;

use crate::rules::{Game, MAX_PLAYERS, Points, Seat, Square, expansions::princess_dragon::dragon};

/// What a figure is missed beyond its points: the turn that it took to place.
const LOSS_OF_A_FIGURE: Points = 1;

/// By seat.
type Losses = [Points; MAX_PLAYERS];

struct Hunt<'a> {
    game: &'a Game,
    prey: Vec<(Square, Seat, Points)>,
    trail: Vec<Square>,
}

/// The best step for the player who is asked for one.
pub fn best_step(game: &Game) -> Option<Square> {
    let (dragon, steps) = (game.dragon()?, game.dragon_steps_left() as u32);
    let near =
        game.figures_in_the_open().filter(|figure| figure.spot.square.steps_to(dragon) <= steps);
    let prey = near.map(|it| {
        let points = if it.kind.is_follower() { game.points_of(it) } else { 0 };
        (it.spot.square, it.owner, LOSS_OF_A_FIGURE + points)
    });
    let mut hunt = Hunt { game, prey: prey.collect(), trail: game.dragon_trail().to_vec() };
    hunt.steer(dragon, game.decider()?, steps).map(|(step, _)| step)
}

impl Hunt<'_> {
    /// The step that a seat takes, and what it and all later steps cost.
    fn steer(&mut self, from: Square, seat: Seat, steps: u32) -> Option<(Square, Losses)> {
        let players = self.game.players();
        let gain =
            |losses: &Losses| losses.iter().sum::<Points>() - players as Points * losses[seat];
        let ways: ArrayVec<_, 4> = dragon::ways(self.game, from, &self.trail).collect();
        self.trail.push(from);
        let courses = ways.into_iter().map(|to| {
            let in_reach =
                |&(square, ..): &(Square, _, _)| (1..steps).contains(&square.steps_to(to));
            let goes_on = self.prey.iter().any(in_reach);
            let rest = goes_on.then(|| self.steer(to, (seat + 1) % players, steps - 1)).flatten();
            let mut losses = rest.map_or_else(Losses::default, |(_, losses)| losses);
            for &(_, owner, loss) in self.prey.iter().filter(|prey| prey.0 == to) {
                losses[owner] += loss;
            }
            (to, losses)
        });
        let best = courses.max_by_key(|(_, losses)| gain(losses));
        self.trail.pop();
        best
    }
}
