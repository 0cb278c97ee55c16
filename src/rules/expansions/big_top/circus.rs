//! The circus: whenever the big top moves on, its hidden animal pays the followers round it.

use crate::rules::expansion::prelude::*;

pub const ANIMALS: Bag = Bag {
    key: "animals",
    rule: Rule::BigTop,
    draw: Draw::Animal,
    tokens: &[("1", 1), ("3", 4), ("4", 5), ("5", 3), ("6", 2), ("7", 1)],
    is_refilled: false,
    follows_deck: false,
};

/// What each kind of animal pays.
pub const POINTS: [Points; ANIMALS.tokens.len()] = [1, 3, 4, 5, 6, 7];

/// Something that the circus does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Show {
    /// The big top has come to this circus, with a new animal under it.
    Moved(Spot),
    /// Its animal is shown. The scoring follows, if anybody is near.
    Animal {
        /// Where the big top stands.
        at: Spot,
        /// What each follower round it earns.
        points: Points,
    },
}

impl Game {
    /// The circus on which the big top stands, once there is one.
    pub fn big_top(&self) -> Option<Spot> {
        self.states.big_top.circus.map(|part| self.board.spot(part))
    }
}

fn new_circus(game: &Game) -> Option<PartId> {
    game.board.part_of_kind(game.board.last_id(), FeatureKind::Circus)
}

pub fn is_called(game: &Game) -> bool {
    new_circus(game).is_some()
}

pub fn is_in_town(game: &Game) -> bool {
    game.states.big_top.circus.is_some()
}

pub fn moves_on(game: &Game) -> bool {
    is_in_town(game) && is_called(game)
}

pub fn move_big_top(game: &mut Game, events: &mut impl Sink) {
    if let Some(circus) = new_circus(game) {
        game.states.big_top.circus = Some(circus);
        events.emit(|| Event::BigTop(Show::Moved(game.board.spot(circus))));
    }
    game.next_stage();
}

/// By seat: the followers on the big top's square and the eight round it.
pub fn audience(game: &Game) -> [Points; MAX_PLAYERS] {
    let mut audience = [0; MAX_PLAYERS];
    let Some(Spot { square: top, .. }) = game.big_top() else { return audience };
    for follower in game.figures.standing.iter().filter(|it| it.kind.is_follower()) {
        audience[follower.owner()] +=
            Points::from(game.squares_under(follower).any(|it| it.is_near(top)));
    }
    audience
}

/// What the animals that have not been shown pay on average.
pub fn usual_points(game: &Game) -> f32 {
    let left = game
        .tokens_in(&ANIMALS)
        .map(|(token, copies)| (POINTS[token.kind] as f32, f32::from(copies)));
    left.clone().map(|(points, copies)| points * copies).sum::<f32>()
        / left.map(|it| it.1).sum::<f32>()
}

pub(super) fn show_animal(game: &mut Game, kind: usize, events: &mut impl Sink) {
    let (at, points) = (game.big_top().expect("an animal is under the big top"), POINTS[kind]);
    game.states.big_top.animals_shown[kind] += 1;
    events.emit(|| Event::BigTop(Show::Animal { at, points }));
    let audience = audience(game);
    let item = |seat: Seat| Item { reason: Reason::Audience, count: audience[seat], each: points };
    game.pay_each(Occasion::Circus, Some(at), item, events);
    game.next_stage();
}
