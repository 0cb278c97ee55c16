use std::collections::{BTreeMap, HashSet};

use lazaret::{
    bot::Bot,
    chat::Vote,
    rules::{Decision, Setup},
};

use super::{
    studio::{Next, Studio, TIMING},
    until,
};
use crate::common::{Table, large_boxes};

/// As many votes as a second of the flood holds. They are sent at once, which is faster still.
const BURST: usize = 5000;

#[test]
fn chat_finishes_a_game_with_all_rules_through_floods_and_dropped_connections() {
    let mut studio = Studio::new(Table::new(&Setup::new(6, large_boxes(), 8)));
    let (mut asked, mut unasked) = (BTreeMap::new(), 0);
    while let Some(seat) = studio.table.game.decider() {
        if seat != 0 {
            studio.table.step(Bot::Random);
            continue;
        }
        let decision = studio.table.game.decision().unwrap();
        match studio.next() {
            Next::Move(answer) => {
                unasked += 1;
                studio.table.play(answer);
            }
            Next::Vote(vote) => {
                *asked.entry(decision.name()).or_insert(0) += 1;
                let length = if decision == Decision::Tile { TIMING.vote } else { TIMING.vote / 2 };
                assert_eq!((vote.seat, vote.length), (0, length));
                hold(&mut studio, &vote);
            }
        }
    }
    assert!(studio.table.game.is_over());
    assert!(asked["tile"] > 20 && asked.len() > 1 && unasked > 0, "{asked:?}, {unasked}");
    assert!(studio.irc.joins() > 10);
}

/// Has another letter win each time, by one vote, so that none may be lost.
fn hold(studio: &mut Studio, vote: &Vote) {
    let options = &vote.options;
    assert!((2..=5).contains(&options.len()));
    assert_eq!(options.iter().map(|it| &it.moves).collect::<HashSet<_>>().len(), options.len());
    let turn = vote.question as usize;
    let [winner, second] = [turn, turn + 1].map(|index| &options[index % options.len()]);
    let each = if turn.is_multiple_of(4) { BURST / 2 } else { 3 };
    let spell = |user: usize, letter: char| match user % 4 {
        0 => format!("{letter}"),
        1 => format!("!{} \u{e0000}", letter.to_ascii_lowercase()),
        2 => format!("!vote  {letter}"),
        _ => format!("{letter} \u{34f}"),
    };
    let letter = |user| if user < each { second.letter } else { winner.letter };
    studio.irc.say_all((0..2 * each).map(|user| (user, spell(user, letter(user)))));
    if turn.is_multiple_of(2) {
        let joins = studio.irc.joins();
        match turn % 3 {
            0 => studio.irc.send(":tmi.twitch.tv RECONNECT"),
            _ => studio.irc.hang_up(),
        }
        until("a new connection", || studio.irc.joins() > joins);
    }
    studio.irc.say(2 * each, &winner.letter.to_string());
    until("every vote to be counted", || {
        studio.poll();
        studio.counts().iter().sum::<u32>() as usize == 2 * each + 1
    });
    // Long enough for Twitch to take the same words again.
    studio.pass_time(vote.length + 5 * TIMING.grace);
    studio.play_out(&winner.moves);
}
