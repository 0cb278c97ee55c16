//! Who gets a ghost, and what it costs.

use crate::rules::expansion::prelude::*;

pub const GHOSTS: usize = 15;
/// With so many, a follower goes home.
pub const TOO_MANY: usize = 3;
const TOLL_IN_PLAY: Points = 2;

pub fn ghosts_of(game: &Game, figure: FigureId) -> usize {
    game.states.ghosts.haunted.iter().filter(|&&it| it == figure).count()
}

pub fn supply(game: &Game) -> usize {
    GHOSTS
        - game
            .states
            .ghosts
            .haunted
            .iter()
            .filter(|&&it| game.figures.position(it).is_some())
            .count()
}

fn is_misty(tile: PlacedTile, side: Side) -> bool {
    tile.kind.has_mark(Mark::Mist) && tile.face().is_bare(side)
}

/// Whether one of a tile's misty edges meets an edge that is misty or, if not, clear.
pub fn mist_meets(game: &Game, new: PlacedTile, mist: bool) -> bool {
    let meets = |side: Side| {
        game.tile_at(new.square.beside(side))
            .is_some_and(|it| is_misty(it, side.opposite()) == mist)
    };
    Side::ALL.into_iter().any(|side| is_misty(new, side) && meets(side))
}

fn victims(game: &Game, are_own: bool) -> impl Iterator<Item = &Standing> {
    let fearful = game.followers_on_land().filter(|it| it.kind != FigureKind::Guard);
    fearful.filter(move |it| {
        (it.owner() == game.turn.seat) == are_own && game.is_first_of_his_like(it)
    })
}

fn is_due(game: &Game, are_own: bool) -> bool {
    mist_meets(game, game.board.last(), !are_own)
        && supply(game) > 0
        && victims(game, are_own).next().is_some()
}

pub fn visits_rival(game: &Game) -> bool {
    is_due(game, false)
}

pub fn visits_own(game: &Game) -> bool {
    is_due(game, true)
}

/// Whether the ghost that is asked for goes to one of the player's own.
pub fn is_for_own(game: &Game) -> bool {
    game.progress.stage == Stage::HauntOwn
}

#[inline(never)]
pub(super) fn list_moves(game: &Game, moves: &mut Vec<Move>) {
    let haunt = |it: &Standing| Move::Haunt(it.owner() as u8, it.kind, game.board.spot(it.part));
    moves.extend(victims(game, is_for_own(game)).map(haunt));
}

pub(super) fn haunt(
    game: &mut Game,
    seat: Seat,
    kind: FigureKind,
    spot: Spot,
    events: &mut impl Sink,
) -> Verdict {
    let victim = game.named(seat, kind, spot)?;
    require(victims(game, is_for_own(game)).any(|it| *it == victim), MoveError::NotHauntable)?;
    game.states.ghosts.haunted.retain(|it| game.figures.position(*it).is_some());
    game.states.ghosts.haunted.push(victim.id);
    events.emit(|| Event::Haunted(game.describe(&victim)));
    if ghosts_of(game, victim.id) == TOO_MANY {
        game.send_home(victim.id, Homecoming::Haunted, events);
    }
    game.next_stage();
    Ok(())
}

/// By seat: the ghosts on some followers.
fn count(game: &Game, is_counted: impl Fn(&Game, &Standing) -> bool) -> [Points; MAX_PLAYERS] {
    let mut ghosts = [0; MAX_PLAYERS];
    let haunted = game.states.ghosts.haunted.iter().filter_map(|&it| game.figures.position(it));
    for follower in
        haunted.map(|index| &game.figures.standing[index]).filter(|it| is_counted(game, it))
    {
        ghosts[follower.owner()] += 1;
    }
    ghosts
}

/// By seat: what the ghosts will cost at the end, unless they have.
pub(super) fn owed(game: &Game) -> [Points; MAX_PLAYERS] {
    count(game, |game, _| !game.states.ghosts.has_charged)
}

/// Takes the toll for the ghosts of followers who have been scored in play.
pub(super) fn charge(
    game: &mut Game,
    is_scored: impl Fn(&Game, &Standing) -> bool,
    events: &mut impl Sink,
) {
    take(game, count(game, is_scored).map(|ghosts| ghosts * TOLL_IN_PLAY), events);
}

pub fn charge_all(game: &mut Game, events: &mut impl Sink) {
    let owed = owed(game);
    game.states.ghosts.has_charged = true;
    take(game, owed, events);
    game.next_stage();
}

/// Ghosts take no score below 0.
fn take(game: &mut Game, tolls: [Points; MAX_PLAYERS], events: &mut impl Sink) {
    let scores = game.scores;
    let item = |seat: Seat| Item {
        reason: Reason::Ghosts,
        count: tolls[seat].min(scores[seat].max(0)),
        each: -1,
    };
    game.pay_each(Occasion::Ghosts, None, item, events);
}
