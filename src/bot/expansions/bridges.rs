//! What a computer player notices of bridges.

use crate::{bot::sense::prelude::*, rules::expansions::bridges::left};

/// A bridge is kept until it brings more than this.
const KEPT_FOR: f32 = 2.0;

pub struct Bridges;

impl Sense for Bridges {
    fn is_in_play(rules: RuleSet) -> bool {
        rules.has(Rule::Bridges)
    }

    fn add_hopes(game: &Game, hopes: &mut [f32; MAX_PLAYERS]) {
        let each = KEPT_FOR * share_of_turns(game, 10.0);
        (0..game.players()).for_each(|seat| hopes[seat] += each * left(game, seat) as f32);
    }

    /// One by choice starts a road of one tile, which is worth a look only once bridges are cheap.
    fn prune(game: &Game, _: Decision, moves: &mut Vec<Move>) {
        if share_of_turns(game, 2.0) == 1.0 {
            Self::prune_hard(game, moves);
        }
    }

    fn prune_hard(_: &Game, moves: &mut Vec<Move>) {
        moves.retain(|it| !matches!(it, Move::Bridge(_)));
    }
}
