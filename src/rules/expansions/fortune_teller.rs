//! The Fortune Teller: each follower in a tent lets his owner draw one more tile to choose from.

use crate::rules::expansion::prelude::*;

const MOST_TELLERS: usize = 2;
const FOR_CLOSING_A_TENT: Points = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FortuneTeller {
    /// Drawn, and neither placed nor put back.
    foreseen: ArrayVec<TileKind, { MOST_TELLERS + 1 }>,
    /// One of them has been kept, so no more are drawn while any is left.
    has_chosen: bool,
}

pub fn foreseen(game: &Game) -> &[TileKind] {
    &game.states.fortune_teller.foreseen
}

impl Expansion for FortuneTeller {
    const BUILDINGS: EnumSet<FeatureKind> = enum_set!(FeatureKind::Tent);
    const STIRS_PILE: bool = true;
    const VERBS: &[Verb] = &[Verb("keep", Form::Tile(|tile| Move::Keep(tile.into())))];
    const LISTINGS: &[Listing] = &[Listing::many("foreseen", |_, piece| {
        if let PieceKind::Foreseen(lot) = piece.kind { Some(Entry::text(lot.tile())) } else { None }
    })];

    fn tile_shown(game: &mut Game, tile: TileKind) {
        game.states.fortune_teller.foreseen.push(tile);
    }

    fn has_second_tile(game: &Game) -> bool {
        has_any(game)
    }

    #[inline(never)]
    fn tile_laid(game: &mut Game, tile: PlacedTile) {
        for near in game.board.tiles_round(tile.square).collect::<ArrayVec<_, 9>>() {
            if let Some(tent) = game.board.part_of_kind(near, FeatureKind::Tent)
                && !game.board.features.is_complete(tent)
                && game.board.neighbours(near).count() == Side::ALL.len()
            {
                game.board.complete(tent);
            }
        }
    }

    #[inline(always)]
    fn check_claim(game: &Game, part: PartId, by: Claimant) -> Verdict {
        let is_tent = game.board.part(part).kind() == FeatureKind::Tent;
        require(!is_tent || tellers(game, by.seat(game)) < MOST_TELLERS, MoveError::TwoTellers)
    }

    #[inline(always)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if decision == Decision::Foresee {
            let tiles = foreseen(game);
            let distinct = (0..tiles.len()).filter(|&it| !tiles[..it].contains(&tiles[it]));
            moves.extend(distinct.map(|it| Move::Keep(tiles[it].into())));
        }
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        let (Decision::Foresee, Move::Keep(lot)) = (decision, answer) else { return None };
        let place = foreseen(game).iter().position(|&tile| tile == lot.tile());
        Some(place.ok_or(MoveError::NotForeseen).map(|place| {
            game.half.is_under_way = true;
            keep(game, place, events);
        }))
    }

    fn promise(game: &Game, part: PartId) -> Option<Points> {
        (game.board.part(part).kind() == FeatureKind::Tent).then_some(0)
    }

    fn feature_scored(game: &mut Game, part: PartId, occasion: Occasion, events: &mut impl Sink) {
        if occasion == Occasion::Completed && game.board.part(part).kind() == FeatureKind::Tent {
            let fee = Item { reason: Reason::Tent, count: 1, each: FOR_CLOSING_A_TENT };
            game.pay(fee, Strengths::only(game.turn.seat), Occasion::Tent, events);
        }
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        let Move::Keep(lot) = answer else { return None };
        Some(Phrase::with("keep", Object::Tile(lot.tile())))
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        let piece = |(index, &tile): (_, &TileKind)| {
            Piece::new(PieceKind::Foreseen(tile.into()), Place::Hand).numbered(index)
        };
        pieces.extend(foreseen(game).iter().enumerate().map(piece));
    }

    fn check_invariants(game: &Game) -> Result<(), &'static str> {
        ensure(
            (0..game.players).all(|seat| tellers(game, seat) <= MOST_TELLERS),
            "a player has two fortune tellers at most",
        )
    }
}

fn tellers(game: &Game, seat: Seat) -> usize {
    game.figures
        .standing
        .iter()
        .filter(|it| it.ground == FeatureKind::Tent && it.owner() == seat)
        .count()
}

fn misfit(game: &Game) -> Option<usize> {
    foreseen(game).iter().position(|&tile| !game.fits_somewhere(tile))
}

pub fn has_misfit(game: &Game) -> bool {
    misfit(game).is_some()
}

pub fn discard_misfit(game: &mut Game, events: &mut impl Sink) {
    if let Some(place) = misfit(game) {
        take(game, place, events);
    }
}

pub fn foresees(game: &Game) -> bool {
    let (state, tellers) = (&game.states.fortune_teller, tellers(game, game.turn.seat));
    tellers > 0
        && !state.has_chosen
        && state.foreseen.len() <= tellers
        && game.pile.left() > 0
        && !game.has_river_to_lay()
}

pub fn has_choice(game: &Game) -> bool {
    foreseen(game).len() > 1
}

pub fn has_any(game: &Game) -> bool {
    !foreseen(game).is_empty()
}

pub fn keep_only(game: &mut Game, events: &mut impl Sink) {
    keep(game, 0, events);
}

fn keep(game: &mut Game, place: usize, events: &mut impl Sink) {
    game.states.fortune_teller.has_chosen = true;
    take(game, place, events);
}

/// If the tile fits nowhere, that discards it.
fn take(game: &mut Game, place: usize, events: &mut impl Sink) {
    let state = &mut game.states.fortune_teller;
    let tile = state.foreseen.remove(place);
    state.has_chosen &= !state.foreseen.is_empty();
    game.pile.keep();
    game.take_chosen(tile, events);
}

pub fn has_leftovers(game: &Game) -> bool {
    has_any(game) && !game.second_half_follows()
}

pub fn put_back(game: &mut Game, events: &mut impl Sink) {
    for tile in std::mem::take(&mut game.states.fortune_teller).foreseen {
        game.pile.put_back(tile);
        events.emit(|| Event::TileReturned(tile));
    }
    game.next_stage();
}
