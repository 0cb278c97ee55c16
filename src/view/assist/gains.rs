//! What one move of a turn that is looked back on gains.

use super::{Preview, Role, Stake};
use crate::rules::{FigureKind, Game, MAX_PLAYERS, Move, Points, Seat};

/// One move of a turn that can be seen on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    /// Its place among the record's moves.
    pub index: usize,
    pub choice: Move,
    pub stake: Stake,
    /// What it adds to each seat's projected score, if chance is kind.
    pub points: [Points; MAX_PLAYERS],
    /// How many more followers the player then has in hand.
    pub followers: i32,
}

impl Gain {
    pub fn of(game: &Game, seat: Seat, index: usize, choice: Move) -> Self {
        let mut after = game.clone();
        after.apply(choice, &mut ()).expect("the move is legal");
        after.run_on(&mut ());
        let (mut stake, preview) = (Stake::of(game, choice), Preview::of(game, choice));
        if matches!(Role::of(choice), Role::Tile | Role::Figure) {
            stake.fates.extend(preview.at_risk);
        }
        stake.fates.extend(preview.endangered);
        let (old, new) = (game.projected_scores(), after.projected_scores());
        Self {
            index,
            choice,
            stake,
            points: std::array::from_fn(|seat| new[seat] - old[seat]),
            followers: followers_in_hand(&after, seat) - followers_in_hand(game, seat),
        }
    }

    pub fn absorb(&mut self, later: &Self) {
        self.points.iter_mut().zip(later.points).for_each(|(own, more)| *own += more);
        self.followers += later.followers;
    }
}

fn followers_in_hand(game: &Game, seat: Seat) -> i32 {
    let kinds = FigureKind::ALL.iter().filter(|kind| kind.is_follower());
    kinds.map(|&kind| i32::from(game.in_hand(seat, kind))).sum()
}
