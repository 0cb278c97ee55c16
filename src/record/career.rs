//! What a person's finished games add up to. Nothing is stored but the saves.

use std::cmp::Reverse;

use super::{Bot, Controller, Player, Record, ranks};
use crate::rules::{Points, Seat};

pub const FIRST_RATING: f32 = 1000.0;

/// The most by which one game moves a rating.
const STAKE: f32 = 48.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    /// As in their latest game.
    pub player: Player,
    /// The oldest first. There is at least one.
    pub games: Vec<Appearance>,
    /// The most often met first.
    pub rivalries: Vec<Rivalry>,
}

/// One game of a career.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub score: Points,
    /// Ahead of the best of the others.
    pub margin: Points,
    /// Alone or with others.
    pub has_won: bool,
    /// After the game, if it was rated.
    pub rating: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub rival: Player,
    /// How often the person finished ahead of the rival, level, and behind.
    pub tally: [usize; 3],
}

impl Career {
    pub fn wins(&self) -> usize {
        self.games.iter().filter(|it| it.has_won).count()
    }

    pub fn rating(&self) -> Option<f32> {
        self.games.iter().rev().find_map(|it| it.rating)
    }

    pub fn best_score(&self) -> Points {
        self.games.iter().map(|it| it.score).max().unwrap_or_default()
    }

    pub fn widest_win(&self) -> Option<Points> {
        self.games.iter().filter(|it| it.has_won && it.margin > 0).map(|it| it.margin).max()
    }

    /// The most wins in a row.
    pub fn longest_run(&self) -> usize {
        self.games.split(|it| !it.has_won).map(<[_]>::len).max().unwrap_or_default()
    }

    fn add(&mut self, record: &Record, scores: &[Points], seat: Seat) {
        let places = ranks(scores, &record.resignations);
        let others = || (0..scores.len()).filter(|&it| it != seat);
        // 0 is ahead, 1 level and 2 behind.
        let outcome = |other: Seat| (places[seat].cmp(&places[other]) as isize + 1) as usize;
        for other in others() {
            self.rivalry_with(&record.players[other]).tally[outcome(other)] += 1;
        }
        // Elo's rule, against each computer at the table.
        let before = self.rating().unwrap_or(FIRST_RATING);
        let surprise = |other: Seat| {
            let Controller::Computer(bot) = record.players[other].controller else { return None };
            let expected = 1.0 / (1.0 + 10_f32.powf((rating_of(bot)? - before) / 400.0));
            Some(1.0 - outcome(other) as f32 / 2.0 - expected)
        };
        let surprises: Vec<_> = others().filter_map(surprise).collect();
        let is_rated = !surprises.is_empty() && record.takebacks.is_empty() && !record.concluded;
        let change = || STAKE * surprises.iter().sum::<f32>() / surprises.len() as f32;
        self.player = record.players[seat].clone();
        self.games.push(Appearance {
            score: scores[seat],
            margin: scores[seat] - others().map(|it| scores[it]).max().unwrap_or_default(),
            has_won: places[seat] == 1,
            rating: is_rated.then(|| before + change()),
        });
    }

    fn rivalry_with(&mut self, rival: &Player) -> &mut Rivalry {
        let known = self.rivalries.iter().position(|it| are_one(&it.rival, rival));
        let place = known.unwrap_or_else(|| {
            self.rivalries.push(Rivalry { rival: rival.clone(), tally: [0; 3] });
            self.rivalries.len() - 1
        });
        &mut self.rivalries[place]
    }
}

/// Of everybody who has played in these finished games, given with their scores. The busiest comes first.
pub fn careers<'a>(games: impl IntoIterator<Item = (&'a Record, &'a [Points])>) -> Vec<Career> {
    let mut games: Vec<_> = games.into_iter().collect();
    games.sort_by_key(|(record, _)| record.started);
    // A copy of a save is no further game.
    games.dedup_by_key(|&mut (record, _)| (record.started, &record.moves));
    let mut careers = Vec::<Career>::new();
    for (record, scores) in games {
        for (seat, player) in record.players.iter().enumerate() {
            let has_namesake = record.players[..seat].iter().any(|it| are_one(it, player));
            if !player.controller.is_person() || has_namesake {
                continue;
            }
            let known = careers.iter().position(|it| are_one(&it.player, player));
            let place = known.unwrap_or_else(|| {
                let (games, rivalries) = Default::default();
                careers.push(Career { player: player.clone(), games, rivalries });
                careers.len() - 1
            });
            careers[place].add(record, scores, seat);
        }
    }
    for career in &mut careers {
        career.rivalries.sort_by_key(|it| Reverse(it.tally.iter().sum::<usize>()));
    }
    careers.sort_by_key(|it| Reverse(it.games.len()));
    careers
}

/// A person is known by name, or without one by colour, and a computer by its level.
fn are_one(one: &Player, other: &Player) -> bool {
    if !(one.controller.is_person() && other.controller.is_person()) {
        return one.controller == other.controller;
    }
    let name = |player: &Player| player.name.trim().to_lowercase();
    name(one) == name(other) && (!name(one).is_empty() || one.colour == other.colour)
}

/// A step of 190 is three wins in four.
fn rating_of(bot: Bot) -> Option<f32> {
    let steps = match bot {
        Bot::Random => return None,
        Bot::Novice => -1.0,
        Bot::Greedy => 0.0,
        Bot::Journeyman => 1.0,
        Bot::Veteran => 2.0,
        Bot::Expert => 3.0,
        Bot::Master => 4.0,
    };
    Some(FIRST_RATING + 190.0 * steps)
}
