//! Fleeing along a road, a city or a field.

use crate::rules::{bits::Set, board::MAX_BOARD_PARTS, expansion::prelude::*};

impl Game {
    /// The figure that has been named to flee, while its refuge is asked.
    pub fn fugitive(&self) -> Option<Figure> {
        fugitive_index(self).map(|index| self.describe(&self.figures.standing[index]))
    }
}

fn fugitive_index(game: &Game) -> Option<usize> {
    game.figures.position(game.states.plague.turn.fugitive?)
}

/// Offers the parts to which a figure can take one step from this one, until one is taken.
#[inline(always)]
fn find_way(game: &Game, part: PartId, takes: impl FnMut(PartId) -> bool) -> Option<PartId> {
    game.board.find_continuation(
        part,
        #[inline(always)]
        |tile| game.check_passage(tile).is_ok(),
        takes,
    )
}

/// A figure may run past any other danger, but not stop there.
#[inline(always)]
fn may_stop_on(game: &Game, part: PartId) -> bool {
    game.check_standing(game.board.features.tile_of(part)).is_ok()
}

/// Offers the parts on other tiles that a figure can get to, nearest first, until one is taken.
fn find_refuge(game: &Game, start: PartId, takes: impl FnMut(PartId) -> bool) -> bool {
    // Clearing a set for the largest board would cost as much as a short search.
    const USUAL: usize = 1024;
    if usize::from(game.board.parts_on(game.board.last_id()).end) <= USUAL {
        search::<USUAL, { USUAL / 64 }>(game, start, takes)
    } else {
        search::<MAX_BOARD_PARTS, { MAX_BOARD_PARTS.div_ceil(64) }>(game, start, takes)
    }
}

#[inline(never)] // Its callers would pay for its large stack frame.
fn search<const PARTS: usize, const WORDS: usize>(
    game: &Game,
    start: PartId,
    mut takes: impl FnMut(PartId) -> bool,
) -> bool {
    let home = game.board.parts_on(game.board.features.tile_of(start));
    let mut seen = Set::<WORDS>::new();
    let mut reached = ArrayVec::<PartId, PARTS>::new();
    seen.insert(start);
    reached.push(start);
    let mut visited = 0;
    while let Some(&part) = reached.get(visited) {
        visited += 1;
        let refuge = find_way(
            game,
            part,
            #[inline(always)]
            |next| {
                seen.insert(next) && {
                    reached.push(next);
                    !home.contains(&next) && may_stop_on(game, next) && takes(next)
                }
            },
        );
        if refuge.is_some() {
            return true;
        }
    }
    false
}

/// The first step nearly always decides it.
#[inline(always)]
fn has_refuge(game: &Game, start: PartId) -> bool {
    let Some(first) = find_way(game, start, |_| true) else { return false };
    may_stop_on(game, first) || find_refuge(game, start, |_| true)
}

/// Of the active player's figures of this kind on this part, the one placed earliest.
fn own_figure(game: &Game, kind: FigureKind, part: PartId) -> Option<&Standing> {
    let wanted = (game.turn.seat, kind, part);
    game.figures.standing.iter().find(|it| (it.owner(), it.kind, it.part) == wanted)
}

/// Those who may flee if they have somewhere to go.
fn figures_at_large(game: &Game) -> impl Iterator<Item = &Standing> {
    let figures = if game.states.plague.turn.has_fled { &[][..] } else { &game.figures.standing };
    figures.iter().filter(|it| it.owner() == game.turn.seat && !it.is_sheltered())
}

#[inline(always)]
pub fn is_possible(game: &Game) -> bool {
    figures_at_large(game).any(|figure| has_refuge(game, figure.part))
}

pub fn list_flee_moves(game: &Game, moves: &mut Vec<Move>) {
    for figure in figures_at_large(game) {
        let is_first = || {
            game.board.features.of(figure.part).followers == 1
                || own_figure(game, figure.kind, figure.part) == Some(figure)
        };
        if has_refuge(game, figure.part) && is_first() {
            moves.push(Move::Flee(figure.kind, game.board.spot(figure.part)));
        }
    }
}

pub fn flee(game: &mut Game, kind: FigureKind, spot: Spot) -> Verdict {
    require(game.states.plague.has_begun(), MoveError::NoOutbreak)?;
    require(!game.states.plague.turn.has_fled, MoveError::AlreadyFled)?;
    let part = game.board.find(spot)?;
    let figure = *own_figure(game, kind, part).ok_or(MoveError::NoSuchFigure)?;
    require(!figure.is_sheltered(), MoveError::NoEscape)?;
    let mut refuges = std::mem::take(&mut game.states.plague.refuges);
    refuges.clear();
    find_refuge(game, part, |refuge| {
        refuges.push(refuge);
        false
    });
    game.states.plague.refuges = refuges;
    require(!game.states.plague.refuges.is_empty(), MoveError::NoEscape)?;
    game.states.plague.turn.fugitive = Some(figure.id);
    game.ask(Decision::Refuge);
    Ok(())
}

pub fn list_refuge_moves(game: &Game, moves: &mut Vec<Move>) {
    moves.extend(game.states.plague.refuges.iter().map(|&it| Move::Refuge(game.board.spot(it))));
}

pub fn take_refuge(game: &mut Game, spot: Spot, events: &mut impl Sink) -> Verdict {
    let index = fugitive_index(game).ok_or(MoveError::NotAsked)?;
    let (from, to) = (game.figures.standing[index].part, game.board.find(spot)?);
    game.check_tile_is_safe(game.board.features.tile_of(to))?;
    require(game.states.plague.refuges.contains(&to), MoveError::OutOfReach)?;
    game.states.plague.refuges.clear();
    let figure = game.move_figure(index, to);
    game.states.plague.turn.has_fled = true;
    game.states.plague.turn.fugitive = None;
    events.emit(|| Event::FigureFled(figure, game.board.spot(from)));
    game.ask_again();
    Ok(())
}
