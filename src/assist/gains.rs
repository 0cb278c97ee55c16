//! A turn as it was played and as it might have been, step by step, with what each step gains.

use super::{Fate, Preview, Stake};
use crate::{
    bot::Mistake,
    record::Record,
    rules::{Event, FigureKind, Game, MAX_PLAYERS, Move, Points, Seat},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub seat: Seat,
    pub turn: usize,
    pub cost: f32,
    /// As it was played, and the better way.
    pub ways: [Alternative; 2],
}

/// One way to play a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    /// A game in which it is played so.
    pub record: Record,
    pub gains: Vec<Gain>,
}

impl Comparison {
    pub fn of(record: &Record, mistake: &Mistake) -> Self {
        let &Mistake { seat, turn, at, cost, ref better } = mistake;
        let ways =
            [record.clone(), with_turn(record, at, better)].map(|it| Alternative::of(it, seat, at));
        Self { seat, turn, cost, ways }
    }
}

/// The game with other moves from `at` on, and with the mildest cards for the tests that they bring.
fn with_turn(record: &Record, at: usize, moves: &[Move]) -> Record {
    let mut other = record.beginning(at);
    let mut position = other.position(at);
    let mut events: Vec<Event> = position.events.into_iter().map(|(_, event)| event).collect();
    for &choice in moves {
        // The moves up to the better one were really made, and their cards really drawn.
        if record.moves.starts_with(&other.moves)
            && record.moves.get(other.moves.len()) == Some(&choice)
        {
            position
                .game
                .play(choice, &mut position.dealer, &mut events)
                .expect("the move was played");
        } else {
            position.game.apply(choice, &mut events).expect("the move was planned from here");
            position.game.run_on(&mut events);
        }
        other.moves.push(choice);
    }
    let card = |event| if let Event::FigureTested(_, card) = event { Some(card) } else { None };
    other.setup.tests = events.into_iter().filter_map(card).collect();
    other
}

/// One move of a turn that can be seen on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    /// Its place among the record's moves.
    pub index: usize,
    pub choice: Move,
    pub stake: Stake,
    /// What it adds to each seat's projected score, if every test is negative.
    pub points: [Points; MAX_PLAYERS],
    /// How many more followers the player then has in hand.
    pub followers: i32,
}

impl Alternative {
    /// Follows moves to the end of the turn. A pass and the taking of a harmless spare piece are no
    /// steps of their own: what follows them goes to the step before.
    fn of(record: Record, seat: Seat, at: usize) -> Self {
        let mut position = record.position(at);
        let (turn, mut gains) = (position.game.turn_number(), Vec::<Gain>::new());
        for (index, &choice) in record.moves.iter().enumerate().skip(at) {
            if position.game.turn_number() != turn {
                break;
            }
            if position.game.decider() == Some(seat) {
                let gain = Gain::of(&position.game, seat, index, choice);
                let is_aside = matches!(choice, Move::Pass | Move::Cure(_) | Move::Lift(_));
                match gains.last_mut().filter(|_| is_aside && gain.stake.is_empty()) {
                    Some(last) => last.absorb(&gain),
                    None => gains.push(gain),
                }
            }
            position.play(choice).expect("the moves were played or planned from here");
        }
        Self { record, gains }
    }
}

impl Gain {
    fn of(game: &Game, seat: Seat, index: usize, choice: Move) -> Self {
        let mut after = game.clone();
        after.apply(choice, &mut ()).expect("the move is legal");
        after.run_on(&mut ());
        let (mut stake, preview) = (Stake::of(game, choice), Preview::of(game, choice));
        if matches!(choice, Move::Tile(..) | Move::Figure(..)) {
            stake.fates.extend(preview.tested.into_iter().map(|it| (it, Fate::Tested)));
        }
        stake.fates.extend(preview.endangered.into_iter().map(|it| (it, Fate::Endangered)));
        let (old, new) = (game.projected_scores(), after.projected_scores());
        Self {
            index,
            choice,
            stake,
            points: std::array::from_fn(|seat| new[seat] - old[seat]),
            followers: followers_in_hand(&after, seat) - followers_in_hand(game, seat),
        }
    }

    fn absorb(&mut self, later: &Self) {
        self.points.iter_mut().zip(later.points).for_each(|(own, more)| *own += more);
        self.followers += later.followers;
    }
}

fn followers_in_hand(game: &Game, seat: Seat) -> i32 {
    let kinds = FigureKind::ALL.iter().filter(|kind| kind.is_follower());
    kinds.map(|&kind| i32::from(game.in_hand(seat, kind))).sum()
}
