//! What a computer player notices of castles.

use crate::bot::sense::prelude::*;

/// What a castle is likely to score, and for each empty square of its fief how much more.
const USUAL_POINTS: f32 = 3.0;
const POINTS_A_GAP: f32 = 1.5;

pub struct Castles;

impl Sense for Castles {
    fn is_in_play(rules: RuleSet) -> bool {
        rules.has(Rule::Castles)
    }

    fn add_hopes(game: &Game, hopes: &mut [f32; MAX_PLAYERS]) {
        for castle in game.castles().filter(|it| game.figures_at(it.halves[0]).next().is_some()) {
            let gaps = castle.fief().into_iter().filter(|&square| game.tile_at(square).is_none());
            let points = USUAL_POINTS + POINTS_A_GAP * gaps.count() as f32;
            hopes[castle.builder] += points * share_of_turns(game, 12.0);
        }
    }

    fn likeliest(game: &Game, decision: Decision, moves: &[Move]) -> Option<Move> {
        let is_early = share_of_turns(game, 12.0) == 1.0;
        (decision == Decision::Castle).then(|| if is_early { moves[0] } else { Move::Pass })
    }
}
