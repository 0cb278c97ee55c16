//! The host alone, with a clock that the test turns.

use std::time::{Duration, Instant};

use lazaret::{
    host::{
        Attention, Desk, Host, PRESENCE, Phrase, Refusal, Request, STAND_IN, TimeControl, Token,
    },
    record::{Controller, Player, Record, ranks},
    rules::{Seat, Setup},
};

use crate::broadcast::rig::eventually;

const BANK: TimeControl = TimeControl { seconds: 100, increment: Some(10) };
const A_MINUTE: TimeControl = TimeControl { seconds: 60, increment: None };

struct Evening {
    host: Host,
    now: Instant,
    tokens: Vec<Token>,
}

impl Evening {
    fn new(seats: &str, time: TimeControl) -> Self {
        let players = Player::seated(seats.split(',').map(|it| it.parse().unwrap()));
        Self::of(
            Record::new(players.clone(), Setup::new(players.len(), "farmers".parse().unwrap(), 1)),
            time,
        )
    }

    fn of(record: Record, time: TimeControl) -> Self {
        let now = Instant::now();
        let mut host = Host::new(record, time, Box::new(Desk::new(0, || {})), now);
        let tokens = (0..host.game().players()).map(|seat| host.invite(&[seat])).collect();
        Self { host, now, tokens }
    }

    fn gathered(mut self) -> Self {
        self.tokens.iter().for_each(|token| _ = self.host.admit(token));
        self.wait(0);
        self
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.host.attend(self.now, Attention::Ready, None);
    }

    /// Whoever is to move plays their turn at once.
    fn turn(&mut self) {
        let turn = self.host.game().turn_number();
        while self.host.game().turn_number() == turn {
            let seat = self.host.game().decider().unwrap();
            if self.host.is_asking(&[seat]) {
                self.host
                    .play_for(&[seat], self.host.revision(), self.host.game().moves()[0])
                    .unwrap();
            } else {
                eventually("the computer", || (self.wait(0), self.host.answer()).1);
                self.host.play_answer();
            }
            self.wait(0);
        }
    }

    fn left(&self) -> [u64; 2] {
        [0, 1].map(|seat| self.host.clock(seat).unwrap().remaining.as_secs())
    }

    fn ask(&mut self, seat: Seat, request: Request) -> Result<(), Refusal> {
        self.host.request(&[seat], request)
    }
}

#[test]
fn a_bank_runs_only_for_whoever_decides_and_gains_once_a_turn() {
    let mut it = Evening::new("guest,guest", BANK);
    it.wait(500);
    assert_eq!(it.left(), [100, 100], "nobody has come");
    let mut it = it.gathered();
    it.wait(30);
    it.turn();
    it.wait(5);
    assert_eq!(it.left(), [80, 95]);
    it.ask(0, Request::Undo).unwrap();
    it.ask(1, Request::Agree).unwrap();
    it.turn();
    assert_eq!(it.left(), [80, 95], "an undo earns no second increment");

    let saved = Record::from_text(&it.host.record().to_text()).unwrap();
    assert_eq!(Evening::of(saved.clone(), BANK).left(), [80, 95]);
    assert_eq!(Evening::of(saved, A_MINUTE).left(), [60, 60]);
}

#[test]
fn whoever_runs_out_loses_that_turn_alone() {
    for (time, next) in [(A_MINUTE, 60), (BANK, 10)] {
        let mut it = Evening::new("guest,guest", time).gathered();
        it.wait(time.seconds - 1);
        assert_eq!(it.host.next_change(), Some(it.now + Duration::from_secs(1)));
        it.wait(1);
        assert_eq!(it.host.controller(0), Controller::Computer(STAND_IN));
        assert_eq!(it.host.play_for(&[0], 0, it.host.game().moves()[0]), Err(Refusal::OutOfTurn));
        it.turn();
        it.turn();
        assert!(it.host.is_asking(&[0]));
        assert_eq!((it.left()[0], &it.host.record().timeouts[..]), (next, &[(0, 0)][..]));
    }
}

#[test]
fn a_covered_screen_stops_the_clock_of_its_own_people_and_not_a_guest_s() {
    let mut it = Evening::new("human,guest", BANK).gathered();
    for expected in [[100, 100], [110, 80]] {
        it.host.attend(it.now, Attention::Elsewhere, None);
        it.wait(20);
        assert_eq!(it.left(), expected);
        it.turn();
    }
}

#[test]
fn an_undo_needs_every_other_person_and_no_computer() {
    let mut it = Evening::new("guest,random,human,guest", TimeControl::default()).gathered();
    assert_eq!(it.ask(0, Request::Undo), Err(Refusal::NothingToUndo));
    it.turn();
    it.ask(0, Request::Undo).unwrap();
    it.turn();
    it.ask(2, Request::Agree).unwrap();
    assert_eq!(it.host.game().turn_number(), 3, "the computer's move leaves the request standing");
    it.ask(3, Request::Decline).unwrap();
    assert_eq!(it.ask(3, Request::Agree), Err(Refusal::NotNow));

    it.ask(0, Request::Undo).unwrap();
    it.ask(3, Request::Agree).unwrap();
    assert_eq!(it.host.game().turn_number(), 3, "consent is asked anew");
    let revision = it.host.revision();
    it.ask(2, Request::Agree).unwrap();
    assert_eq!((it.host.record().moves.len(), &it.host.record().takebacks[..]), (0, &[0][..]));
    assert!(it.host.revision() > revision);
}

#[test]
fn a_person_s_move_ends_a_request_and_a_strict_game_takes_back_no_draw() {
    let mut it = Evening::new("guest,guest", TimeControl::default()).gathered();
    it.turn();
    it.ask(0, Request::Undo).unwrap();
    it.turn();
    assert_eq!(it.host.standing().undo, None);
    let mut strict =
        Evening::of(Record { casual: false, ..it.host.record().clone() }, TimeControl::default());
    assert_eq!(strict.ask(0, Request::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn only_a_seat_that_is_away_and_awaited_is_given_to_the_computer_and_its_guest_takes_it_back() {
    let hand_over = Request::HandOver { seat: Some(0) };
    let mut it = Evening::new("guest,guest", TimeControl::default()).gathered();
    it.wait(PRESENCE.as_secs());
    assert!(!it.host.standing().seats[0].present);
    assert_eq!(it.ask(1, hand_over.clone()), Err(Refusal::NotNow));
    it.wait(120);
    assert_eq!(
        it.ask(0, Request::HandOver { seat: Some(1) }),
        Err(Refusal::NotNow),
        "nobody waits for that seat"
    );
    it.ask(1, hand_over.clone()).unwrap();
    it.turn();
    it.turn();
    assert_eq!(it.ask(1, Request::TakeBack { seat: Some(0) }), Err(Refusal::NotNow));
    it.ask(0, Request::TakeBack { seat: None }).unwrap();
    assert!(it.host.is_asking(&[0]));

    let mut slow =
        Evening::new("guest,guest", TimeControl { seconds: 86_400, increment: None }).gathered();
    slow.wait(80_000);
    assert_eq!(slow.ask(1, hand_over.clone()), Err(Refusal::NotNow), "the day is the guest's own");
    slow.wait(6400);
    assert_eq!(slow.ask(1, hand_over), Ok(()));
}

#[test]
fn whoever_resigns_comes_last_and_the_game_goes_on_while_it_has_rivals() {
    let mut it = Evening::new("guest,guest,guest", TimeControl::default()).gathered();
    it.ask(0, Request::Resign { seat: None }).unwrap();
    it.turn();
    assert_eq!(it.ask(0, Request::Undo), Err(Refusal::NotNow));
    it.ask(2, Request::Resign { seat: None }).unwrap();
    let record = Record::from_text(&it.host.record().to_text()).unwrap();
    assert!(it.host.game().is_over() && record == *it.host.record());
    assert_eq!(ranks(&[50, 3, 9], &record.resignations), [2, 1, 3]);
}

#[test]
fn phrases_are_rationed_names_are_bounded_and_a_new_token_voids_the_old() {
    let mut it = Evening::new("guest,guest", TimeControl::default()).gathered();
    let hello = Request::Say { phrase: Phrase::Hello };
    let answers = [0, 0, 1].map(|seat| it.ask(seat, hello.clone()));
    assert_eq!(answers, [Ok(()), Err(Refusal::TooSoon), Ok(())]);
    it.wait(2);
    assert_eq!(it.ask(0, hello), Ok(()));
    assert_eq!(it.ask(0, Request::Name { name: "ž".repeat(25) }), Err(Refusal::LongName));
    assert_eq!(it.ask(0, Request::Name { name: "ž".repeat(24) }), Ok(()));

    let new = it.host.invite(&[1]);
    assert_eq!((it.host.admit(&it.tokens[1]), it.host.admit(&new)), (None, Some(vec![1])));
    it.host.set_controller(1, Controller::Human);
    assert_eq!(it.host.admit(&new), Some(vec![]));
}
