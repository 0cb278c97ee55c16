//! The princess: she sends a knight home from the city on her tile.

use crate::rules::{expansion::prelude::*, picking::Pick};

fn her_city(game: &Game) -> Option<PartId> {
    game.board.last_parts().find(|(_, part)| part.has(Sign::Princess)).map(|(id, _)| id)
}

/// In revision 1 she could not name a knight, and on a shared spot took a rival's first.
fn knight_on(game: &Game, part: PartId, pick: Pick) -> Option<&Standing> {
    match (game.revision, pick) {
        (Revision::First, None) => {
            game.followers_on(part).min_by_key(|it| it.owner() == game.turn.seat)
        }
        (Revision::First, Some(_)) => None,
        _ => game.picked(part, pick),
    }
}

pub fn moves(game: &Game) -> impl Iterator<Item = Move> {
    let figures = her_city(game).into_iter().flat_map(|city| game.figures_in(city));
    figures.filter_map(|knight| {
        let pick = if game.revision == Revision::First { None } else { game.pick_of(knight)? };
        let spot = game.board.spot(knight.part);
        let answer =
            pick.map_or(Move::Princess(spot), |(seat, kind)| Move::Banish(seat as u8, kind, spot));
        (knight_on(game, knight.part, pick) == Some(knight)).then_some(answer)
    })
}

/// This does not count as placing a figure, so no second one follows.
pub fn banish(game: &mut Game, spot: Spot, pick: Pick, events: &mut impl Sink) -> Verdict {
    let part = game.board.find(spot)?;
    let is_hers = |city| game.board.features.are_joined(city, part);
    require(her_city(game).is_some_and(is_hers), MoveError::NoPrincess)?;
    let knight = knight_on(game, part, pick).ok_or(MoveError::NoKnight)?.id;
    game.send_home(knight, Homecoming::Princess, events);
    game.next_stage();
    Ok(())
}
