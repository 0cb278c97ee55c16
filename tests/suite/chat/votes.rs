use std::time::Duration;

use lazaret::{
    chat::{Ground, HostError, MAX_OPTIONS, VoteOption, VotePhase, Winner},
    rules::{Move, Square},
    view::text::{Language, Texts},
};

use super::{
    irc::{self, Welcome},
    studio::{Studio, TIMING, flush},
};

const SECOND: Duration = Duration::from_secs(1);

fn square_of(option: &VoteOption) -> Square {
    option.moves[0].target().unwrap().square()
}

/// The squares that the tile fits and no option uses, as a viewer names them.
fn other_squares(studio: &Studio) -> Vec<String> {
    let options = studio.vote().options;
    let squares = studio.table.game.moves().into_iter().map(|it| it.target().unwrap().square());
    let free = squares.filter(|&square| options.iter().all(|it| square_of(it) != square));
    let mut names: Vec<_> = free.map(|square| format!("{},{}", square.x, square.y)).collect();
    names.sort();
    names.dedup();
    names
}

fn computers_choice() -> Vec<Move> {
    let mut studio = Studio::midgame();
    studio.open_vote();
    studio.close()
}

#[track_caller]
fn outcome(studio: &Studio) -> (Ground, u32, u32) {
    let outcome = studio.seat.outcome().unwrap();
    (outcome.ground, outcome.votes, outcome.total)
}

#[test]
fn shared_chat_counts_once_or_not_at_all_and_a_viewer_needs_no_display_name() {
    for (counts_shared_chat, expected) in [(true, [1, 1, 1]), (false, [0, 1, 1])] {
        let mut studio = Studio::midgame();
        studio.seat.count_shared_chat(counts_shared_chat);
        studio.open_vote();
        for line in [
            irc::shared("copy-1", "first", 7, 1, "d"),
            irc::shared("copy-2", "second", 7, 1, "a"),
            irc::shared("copy-3", "first", 7, 1, "d"),
            irc::shared("own", "own", 42, 2, "b"),
            irc::message("nameless", 3, "\u{1}ACTION c\u{1}").replace("=Viewer", "="),
        ] {
            studio.irc.send(&line);
        }
        studio.hear(&[]);
        assert_eq!((&studio.counts()[..3], studio.counts()[3]), (&expected[..], 0));
    }
}

#[test]
fn the_next_question_shows_the_way_round_twitch_s_ban_on_repeats() {
    let (mut studio, texts) = (Studio::midgame(), Texts::new(Language::English));
    let first = studio.open_vote();
    assert!(!texts.how_to_vote(&first).contains('!'));
    studio.hear(&[(1, "a"), (2, "a")]);
    studio.seat.overrule('a').unwrap();
    studio.play_out(&first.options[0].moves);
    assert!(texts.how_to_vote(&studio.open_vote()).contains("put “!” before"));
    studio.hear(&[(1, "a"), (2, "!a")]);
    assert_eq!(studio.counts()[0], 1);
}

#[test]
fn a_viewer_has_one_vote_and_may_change_it() {
    let mut studio = Studio::midgame();
    let options = studio.open_vote().options;
    studio.hear(&[(1, "a"), (1, "a \u{e0000}"), (2, "!A"), (3, "!vote  b"), (4, "a good tile")]);
    assert_eq!(studio.counts()[..3], [2, 1, 0]);
    studio.hear(&[(1, "c"), (2, "z"), (3, "c \u{34f}"), (2, "99,99")]);
    assert_eq!(studio.counts()[..3], [1, 0, 2]);
    assert_eq!(studio.close(), options[2].moves);
    let said = Texts::new(Language::English).outcome(studio.seat.outcome().unwrap());
    assert_eq!(said, "C won, with 2 of 3 votes");
}

#[test]
fn a_repeated_message_is_ignored_even_on_a_new_connection() {
    let mut studio = Studio::midgame();
    studio.open_vote();
    let first = irc::message("first", 1, "a");
    studio.irc.send(&first);
    studio.hear(&[(1, "b")]);
    studio.irc.hang_up();
    super::until("a new connection", || studio.irc.joins() == 2);
    studio.irc.send(&first);
    studio.hear(&[(2, "b")]);
    assert_eq!(studio.counts()[..2], [0, 2]);
}

#[test]
fn a_tie_goes_to_the_computers_choice() {
    let mut studio = Studio::midgame();
    let letters: Vec<_> =
        studio.open_vote().options.iter().map(|it| it.letter.to_string()).collect();
    studio.hear(&letters.iter().map(String::as_str).enumerate().collect::<Vec<_>>());
    assert!(studio.counts().iter().all(|&votes| votes == 1));
    assert_eq!(studio.close(), computers_choice());
    assert_eq!(outcome(&studio), (Ground::Tie, 1, 5));
}

#[test]
fn the_game_goes_on_without_chat() {
    let mut studio = Studio::midgame();
    studio.irc.welcome(Welcome::HangUp);
    studio.irc.hang_up();
    studio.open_vote();
    super::until("the loss", || studio.poll().is_none() && !studio.vote().is_heard);
    assert_eq!(studio.close(), computers_choice());
    assert_eq!(outcome(&studio), (Ground::NoVotes, 0, 0));
}

#[test]
fn late_votes_count_during_the_grace_and_never_for_the_next_question() {
    let mut studio = Studio::midgame();
    let first = studio.open_vote();
    assert_eq!((first.phase, first.remaining), (VotePhase::Open, TIMING.vote));
    assert_eq!(studio.pass_time(TIMING.vote + TIMING.grace - SECOND), None);
    assert_eq!((studio.vote().phase, studio.vote().remaining), (VotePhase::Grace, Duration::ZERO));
    studio.hear(&[(1, "b")]);
    studio.pass_time(SECOND);
    studio.play_out(&first.options[1].moves);

    // Viewers who lag by more than the grace are still voting.
    studio.pass_time(TIMING.grace - SECOND);
    for user in 10..30 {
        studio.hear(&[(user, "a")]);
        assert_eq!(studio.seat.vote(studio.now), None);
    }
    studio.irc.say(3, "a");
    flush(&studio.irc, &studio.connection);
    assert_ne!(studio.open_vote().question, first.question);
    studio.poll();
    assert!(studio.counts().iter().all(|&votes| votes == 0));
}

#[test]
fn naming_a_square_adds_its_best_turn_and_votes_for_it() {
    let mut studio = Studio::midgame();
    let offered = studio.open_vote().options;
    let (other, known) = (other_squares(&studio).remove(0), square_of(&offered[0]));
    studio.hear(&[(1, &other), (2, "f"), (3, &format!("!{} {}", known.x, known.y))]);
    let options = studio.vote().options;
    let [usual @ .., nominated] = &options[..] else { panic!() };
    assert_eq!(nominated.call().unwrap().to_string(), other);
    assert_eq!((nominated.letter, nominated.votes, nominated.is_nominated), ('F', 2, true));
    assert!(nominated.moves[0].to_string().starts_with(&format!("tile {other} ")));
    let on_known = usual.iter().filter(|it| square_of(it) == known && !it.is_nominated);
    assert_eq!(on_known.map(|it| it.votes).sum::<u32>(), 1);
    assert_eq!(studio.close(), nominated.moves);
}

#[test]
fn a_letter_keeps_its_meaning_and_a_square_wins_without_one() {
    let mut studio = Studio::midgame();
    studio.open_vote();
    let squares = other_squares(&studio);
    studio.hear(&squares.iter().map(String::as_str).enumerate().collect::<Vec<_>>());
    let early = studio.vote().options;
    assert_eq!((early.len(), studio.vote().example), (MAX_OPTIONS, None));
    for (square, voters) in [(&squares[3], 100..101), (&squares[4], 200..202)] {
        studio.hear(&voters.clone().map(|voter| (voter, square.as_str())).collect::<Vec<_>>());
        let vote = studio.vote();
        assert_eq!(vote.options, early);
        assert_eq!(vote.others[0], (square.parse().unwrap(), voters.len() as u32 + 1));
        assert!(!vote.leads(1));
    }
    assert!(studio.close()[0].to_string().contains(&format!(" {} ", squares[4])));
    assert_eq!(studio.seat.outcome().unwrap().winner, Winner::Square(squares[4].parse().unwrap()));
}

#[test]
fn the_host_pauses_extends_and_overrules() {
    let mut studio = Studio::midgame();
    assert_eq!(studio.seat.pause(), Err(HostError::NoVote));
    let options = studio.open_vote().options;
    studio.pass_time(5 * SECOND);
    studio.seat.pause().unwrap();
    assert_eq!(studio.pass_time(1000 * SECOND), None);
    studio.hear(&[(1, "a")]);
    assert_eq!((studio.vote().phase, studio.counts()[0]), (VotePhase::Paused, 1));
    studio.now += 1000 * SECOND;
    studio.seat.resume().unwrap();
    studio.poll();
    assert_eq!(studio.vote().remaining, 15 * SECOND);

    studio.pass_time(17 * SECOND);
    studio.seat.extend(10 * SECOND).unwrap();
    let vote = studio.vote();
    assert_eq!(
        (vote.phase, vote.remaining, vote.length),
        (VotePhase::Open, 10 * SECOND, 30 * SECOND)
    );

    assert_eq!(studio.seat.overrule('H'), Err(HostError::NoOption('H')));
    studio.seat.overrule('c').unwrap();
    assert_eq!(outcome(&studio), (Ground::Host, 0, 1));
    studio.play_out(&options[2].moves);
}

#[test]
fn a_vote_waits_while_nothing_is_asked_and_ends_when_it_is_void() {
    let mut studio = Studio::midgame();
    let first = studio.open_vote().question;
    studio.hear(&[(1, "a")]);
    studio.seat.poll(None, Some(&studio.connection), studio.now);
    assert_eq!(studio.seat.vote(studio.now), None);
    assert_eq!(studio.pass_time(1000 * SECOND), None);
    assert_eq!((studio.vote().remaining, studio.counts()[0]), (TIMING.vote, 1));

    studio.close();
    studio.seat.void();
    assert_ne!(studio.open_vote().question, first);
    assert_eq!(studio.counts()[0], 0);
}
