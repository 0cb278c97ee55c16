//! The Robber's Son: he sends a follower home from the road that bears his sign.

use crate::rules::{expansion::prelude::*, picking::Pick};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RobbersSon;

const VERB: &str = "robbers-son";

impl Expansion for RobbersSon {
    const VERBS: &[Verb] =
        &[Verb(VERB, Form::Spot(Move::Waylay)), Verb(VERB, Form::SeatsFigure(Move::WaylayOne))];

    #[inline(never)]
    fn list_moves(game: &Game, decision: Decision, list: &mut Vec<Move>) {
        if decision == Decision::Figure {
            list.extend(moves(game));
        }
    }

    #[inline(never)]
    fn has_move(game: &Game, decision: Decision) -> bool {
        decision == Decision::Figure && moves(game).next().is_some()
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        Some(match (decision, answer) {
            (Decision::Figure, Move::Waylay(spot)) => waylay(game, spot, None, events),
            (Decision::Figure, Move::WaylayOne(seat, kind, spot)) => {
                waylay(game, spot, Some((seat.into(), kind)), events)
            }
            _ => return None,
        })
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        match answer {
            Move::Waylay(spot) => Some(Phrase::at(VERB, Target::Part(spot))),
            Move::WaylayOne(seat, kind, spot) => {
                Some(Phrase { seat: Some(seat), ..Phrase::of(VERB, kind, spot) })
            }
            _ => None,
        }
    }
}

fn his_road(game: &Game) -> Option<PartId> {
    game.board.last_parts().find(|(_, part)| part.has(Sign::RobbersSon)).map(|(id, _)| id)
}

fn moves(game: &Game) -> impl Iterator<Item = Move> {
    let figures = his_road(game).into_iter().flat_map(|road| game.figures_in(road));
    figures.filter_map(|follower| {
        let spot = game.board.spot(follower.part);
        let named = |(seat, kind)| Move::WaylayOne(seat as u8, kind, spot);
        Some(game.pick_of(follower)?.map_or(Move::Waylay(spot), named))
    })
}

/// This does not count as placing a figure, so no second one follows.
fn waylay(game: &mut Game, spot: Spot, pick: Pick, events: &mut impl Sink) -> Verdict {
    let part = game.board.find(spot)?;
    let is_his = |road| game.board.features.are_joined(road, part);
    require(his_road(game).is_some_and(is_his), MoveError::NoRobbersSon)?;
    let follower = game.picked(part, pick).ok_or(MoveError::NoSuchFigure)?.id;
    game.send_home(follower, Homecoming::Waylaid, events);
    game.next_stage();
    Ok(())
}
