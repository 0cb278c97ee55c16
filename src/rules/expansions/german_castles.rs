//! Castles in Germany: double tiles that are held in the hand, each with one castle across both squares.

use std::sync::LazyLock;

use crate::rules::expansion::prelude::*;

const BONUS: Points = 3;
const SQUARES: Points = 2;
const RING: Points = 10;

const NAMES: [&str; 6] = [
    "german-castle-1",
    "german-castle-2",
    "german-castle-3",
    "german-castle-4",
    "german-castle-5",
    "german-castle-6",
];

/// The castles, as they are dealt.
const BOX: Bag = Bag {
    key: "german-castles",
    rule: Rule::GermanCastles,
    draw: Draw::GermanCastle,
    tokens: &[("1", 1), ("2", 1), ("3", 1), ("4", 1), ("5", 1), ("6", 1)],
    is_refilled: false,
    follows_deck: true,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GermanCastles {
    /// By castle: to whom it was dealt, and whether he has taken it up.
    hands: [Option<(u8, bool)>; NAMES.len()],
    /// With the pile empty, somebody has laid none.
    is_over: bool,
}

/// A castle's first square, by its number from 0.
///
/// # Panics
/// If there is no such castle.
pub fn tile(number: u8) -> TileKind {
    static ALL: LazyLock<[Option<TileKind>; NAMES.len()]> =
        LazyLock::new(|| NAMES.map(|name| TileKind::all().find(|it| it.piece_id() == name)));
    ALL[usize::from(number)].expect("each castle is among the tiles")
}

impl Expansion for GermanCastles {
    const BUILDINGS: EnumSet<FeatureKind> = enum_set!(FeatureKind::GermanCastle);
    const BAG: Option<&Bag> = Some(&BOX);
    const VERBS: &[Verb] = &[Verb("take", Form::Word(&NAMES, Move::TakeCastle))];
    const LISTINGS: &[Listing] = &[Listing::many("german-castles", |_, piece| {
        let PieceKind::GermanCastle(number) = piece.kind else { return None };
        Some(Entry::Text(format!("{} {}", piece.owner?, NAMES[usize::from(number)])))
    })];

    fn draws(game: &Game) -> usize {
        game.states.german_castles.hands.iter().flatten().count()
    }

    fn tokens_left(game: &Game, kind: usize) -> u8 {
        game.states.german_castles.hands[kind].is_none().into()
    }

    fn take_token(game: &mut Game, kind: usize, events: &mut impl Sink) {
        let seat = Self::draws(game) % game.players;
        game.states.german_castles.hands[kind] = Some((seat as u8, false));
        events.emit(|| Event::CastleDealt(seat, tile(kind as u8)));
        game.go_on_from(Stage::DealCastle);
    }

    fn token_in(event: &Event) -> Option<usize> {
        let Event::CastleDealt(_, tile) = event else { return None };
        NAMES.iter().position(|&name| name == tile.piece_id())
    }

    fn keeps_tile_for(game: &Game, seat: Seat) -> bool {
        !game.states.german_castles.is_over
            && !game.is_last_round()
            && fitting(game, seat).next().is_some()
    }

    fn has_second_tile(game: &Game) -> bool {
        fitting(game, game.turn.seat).next().is_some()
    }

    #[inline(always)]
    fn check_tile(game: &Game, tile: PlacedTile) -> Verdict {
        let is_alone = || castles_round(game, tile.square).next().is_none();
        require(
            !tile.kind.is_laid_whole() || !is_castle(tile.kind) || is_alone(),
            MoveError::CastlesTouch,
        )
    }

    #[inline(never)]
    fn tile_laid(game: &mut Game, tile: PlacedTile) {
        let near: ArrayVec<PartId, 9> = castles_round(game, tile.square).collect();
        if let (true, &[one, other]) = (is_castle(tile.kind), &near[..]) {
            let was_open = !game.board.features.is_complete(one);
            game.board.features.merge(one, other).open_ends = was_open.into();
        }
        for castle in near {
            if !game.board.features.is_complete(castle) && tiles_round(game, castle) == RING {
                game.board.complete(castle);
            }
        }
    }

    /// A castellan stands on the first square, and so on both.
    #[inline(never)]
    fn check_claim(game: &Game, part: PartId, _: Claimant) -> Verdict {
        let Some(other) = other_half(game, part) else { return Ok(()) };
        require(part < other, MoveError::NoSuchPart)?;
        game.check_tile_is_safe(game.board.features.tile_of(other))
    }

    fn meant_by(game: &Game, spot: Spot) -> Option<Spot> {
        (spot.part.kind == FeatureKind::GermanCastle).then(|| game.feature_name(spot))?
    }

    fn deploy_afar(
        game: &mut Game,
        kind: FigureKind,
        part: PartId,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        first_square(game).contains(&part).then(|| game.stand_on_new_tile(kind, part, events))
    }

    fn second_square(game: &Game, figure: &Standing) -> Option<Square> {
        other_half(game, figure.part).map(|half| game.board.square_of(half))
    }

    #[inline(never)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        match decision {
            Decision::GermanCastle => moves
                .extend(fitting(game, game.turn.seat).map(Move::TakeCastle).chain([Move::Pass])),
            _ => moves.extend(placements(game, decision)),
        }
    }

    #[inline(never)]
    fn has_move(game: &Game, decision: Decision) -> bool {
        placements(game, decision).next().is_some()
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        match (decision, answer) {
            (Decision::GermanCastle, Move::TakeCastle(number)) => Some(take(game, number, events)),
            (Decision::GermanCastle, Move::Pass) => {
                game.states.german_castles.is_over |=
                    game.pile.left() == 0 && !game.is_second_half();
                game.decline_offer(events);
                Some(Ok(()))
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn set_worth(game: &Game, part: PartId, tally: &mut impl Tally) -> bool {
        let is_castle = game.board.part(part).kind() == FeatureKind::GermanCastle;
        if is_castle {
            tally.add(Reason::Tiles, SQUARES + tiles_round(game, part), 1);
        }
        is_castle
    }

    #[inline(never)]
    fn add_to_feature(game: &Game, part: PartId, _: Seat, _: &Extent, tally: &mut impl Tally) {
        let (board, mut met) = (&game.board, 0_u8);
        for own in board.features.parts(part).filter(|_| board.features.is_complete(part)) {
            let piece = board.tile_under(own).kind.piece_id();
            met |= NAMES.iter().position(|&name| name == piece).map_or(0, |number| 1 << number);
        }
        tally.add(Reason::GermanCastles, met.count_ones() as Points, BONUS);
    }

    fn promise(game: &Game, part: PartId) -> Option<Points> {
        (game.board.part(part).kind() == FeatureKind::GermanCastle).then_some(SQUARES + RING)
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        let Move::TakeCastle(number) = answer else { return None };
        Some(Phrase::with(
            "take",
            Object::Word(NAMES.get(usize::from(number)).unwrap_or(&"nothing")),
        ))
    }

    fn report(event: &Event) -> Option<Report> {
        let Event::CastleDealt(seat, tile) = event else { return None };
        Some(("dealt", json!({ "player": seat, "tile": tile.piece_id() })))
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        for seat in 0..game.players {
            pieces.extend(
                held(game, seat)
                    .map(|it| Piece::owned(PieceKind::GermanCastle(it), seat, Place::Hand)),
            );
        }
    }
}

fn is_castle(tile: TileKind) -> bool {
    tile.has_part(FeatureKind::GermanCastle)
}

fn castles_round(game: &Game, square: Square) -> impl Iterator<Item = PartId> {
    let pieces =
        game.board.tiles_round(square).filter(|&it| game.board.tile(it).kind.is_laid_whole());
    pieces.filter_map(|tile| game.board.part_of_kind(tile, FeatureKind::GermanCastle))
}

fn other_half(game: &Game, part: PartId) -> Option<PartId> {
    (game.board.part(part).kind() == FeatureKind::GermanCastle)
        .then(|| game.board.features.parts(part).nth(1))?
}

fn tiles_round(game: &Game, castle: PartId) -> Points {
    let halves = game.board.features.parts(castle).map(|half| game.board.square_of(half));
    let mut tiles: ArrayVec<_, 18> = halves.flat_map(|it| game.board.tiles_round(it)).collect();
    tiles.sort_unstable();
    tiles.chunk_by(TileId::eq).count() as Points - SQUARES
}

/// The parts on the first square of a castle that has just been laid.
fn first_square(game: &Game) -> std::ops::Range<PartId> {
    let new = game.board.new_tiles();
    if new.len() > 1 { game.board.parts_on(new.start) } else { 0..0 }
}

fn placements(game: &Game, decision: Decision) -> impl Iterator<Item = Move> {
    first_square(game).flat_map(move |part| {
        let kinds = game.kinds_offered(decision).iter();
        let suited =
            kinds.filter(move |&kind| game.check_ground(kind, part, Claimant::Placing).is_ok());
        suited.map(move |kind| Move::Figure(kind, game.board.spot(part)))
    })
}

fn held(game: &Game, seat: Seat) -> impl Iterator<Item = u8> {
    let hands = (0..).zip(game.states.german_castles.hands);
    hands.filter(move |&(_, hand)| hand == Some((seat as u8, false))).map(|(number, _)| number)
}

fn fitting(game: &Game, seat: Seat) -> impl Iterator<Item = u8> {
    held(game, seat).filter(|&it| game.fits_somewhere(tile(it)) && !game.has_river_to_lay())
}

pub fn is_dealt(game: &Game) -> bool {
    let each = if game.players <= 3 { 2 } else { 1 };
    GermanCastles::draws(game) < each * game.players
}

pub fn is_offered(game: &Game) -> bool {
    !game.is_last_round() && GermanCastles::has_second_tile(game)
}

fn take(game: &mut Game, number: u8, events: &mut impl Sink) -> Verdict {
    let seat = game.turn.seat;
    require(fitting(game, seat).any(|it| it == number), MoveError::NoSuchCastle)?;
    game.states.german_castles.hands[usize::from(number)] = Some((seat as u8, true));
    game.half.is_under_way = true;
    game.take_chosen(tile(number), events);
    Ok(())
}
