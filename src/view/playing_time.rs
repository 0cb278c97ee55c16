//! A rough guess at how long a game takes.

use super::shelf::items;
use crate::{
    record::{Controller, Player},
    rules::RuleSet,
};

/// Each tile is a turn, and the seats share the turns evenly. A person, or chat, takes 24 seconds,
/// one more for each player to watch and two for each rule to mind. A computer takes 4.
/// Nothing was timed: the figures give two people the 35 minutes that the printed base game states.
pub fn minutes(rules: RuleSet, players: &[Player]) -> f32 {
    let to_mind = items().filter(|item| item.is_on(rules)).count();
    let seconds = |player: &Player| match player.controller {
        Controller::Computer(_) => 4,
        _ => 24 + players.len() + 2 * to_mind,
    };
    let mean = players.iter().map(seconds).sum::<usize>() as f32 / players.len() as f32;
    rules.tile_count() as f32 * mean / 60.0
}

/// Hours and minutes, no finer than a guess deserves: to five minutes, and to fifteen past 90.
pub fn rounded(minutes: f32) -> (u32, u32) {
    let step = if minutes > 90.0 { 15 } else { 5 };
    let whole = ((minutes / step as f32).round() as u32).max(1) * step;
    (whole / 60, whole % 60)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Bot;

    #[test]
    fn tiles_rules_and_people_make_a_game_longer() {
        let time = |rules: &str, people, computers| {
            let seats = [
                vec![Controller::Human; people],
                vec![Controller::Computer(Bot::Greedy); computers],
            ];
            minutes(rules.parse().unwrap(), &Player::seated(seats.concat()))
        };
        let classic = time("farmers", 2, 0);
        assert_eq!(rounded(classic), (0, 35));
        assert!(time("farmers,phantom", 2, 0) > classic && time("farmers", 6, 0) > classic);
        assert!(time("farmers,river", 2, 0) > time("farmers,phantom", 2, 0));
        assert!(time("farmers", 1, 1) < classic);
        assert_eq!([0.4, 58.0, 128.0].map(rounded), [(0, 5), (1, 0), (2, 15)]);
    }
}
