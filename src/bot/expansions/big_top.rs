//! What a computer player notices of Under the Big Top.

use crate::{
    bot::sense::prelude::*,
    rules::expansions::big_top::{ANIMALS, circus},
};

/// The share of those round the big top who are likely to be there still when it scores.
const SHARE_THAT_STAYS: f32 = 0.8;

pub struct BigTop;

impl Sense for BigTop {
    const ALL_ROUNDERS: &[FigureKind] = &[FigureKind::Ringmaster];

    fn is_in_play(rules: RuleSet) -> bool {
        rules.has(Rule::BigTop)
    }

    fn add_hopes(game: &Game, hopes: &mut [f32; MAX_PLAYERS]) {
        if game.big_top().is_some() && !game.is_over() {
            let each = SHARE_THAT_STAYS * circus::usual_points(game);
            hopes
                .iter_mut()
                .zip(circus::audience(game))
                .for_each(|(hope, near)| *hope += each * near as f32);
        }
    }

    /// The animal is taken to be the one nearest the average.
    fn expect(
        game: &Game,
        _: Seat,
        _: usize,
        value_after: &mut impl FnMut(&dyn Fn(&mut Game)) -> f64,
    ) -> Option<f64> {
        (game.waiting() == Waiting::Draw(ANIMALS.draw)).then_some(())?;
        let off = |kind: usize| (circus::POINTS[kind] as f32 - circus::usual_points(game)).abs();
        let (token, _) =
            game.tokens_due().min_by(|one, other| off(one.0.kind).total_cmp(&off(other.0.kind)))?;
        Some(value_after(&|copy| copy.draw_token(token, &mut ()).expect("it is left")))
    }
}
