//! Ghosts, Castles & Cemeteries: mist brings ghosts, who cost points, and cemeteries bring guards, who fear none.

pub mod haunting;

use crate::rules::expansion::prelude::*;

const GUARDS_IN_RESERVE: u8 = 3;
const FOR_A_MISTY_TILE: Points = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ghosts {
    /// Whom each ghost was sent to. No id is used twice, so it is back in the supply once he has left.
    haunted: ArrayVec<FigureId, { haunting::GHOSTS }>,
    /// By seat: the guards taken from the reserve.
    recruits: [u8; MAX_PLAYERS],
    has_charged: bool,
}

impl Expansion for Ghosts {
    const FIGURES: &[Species] =
        &[Species { supply: 2, ..Species::follower(FigureKind::Guard, &[Rule::Ghosts]) }];
    const FURTHER_MEEPLES: i8 = -2;
    const BUILDINGS: EnumSet<FeatureKind> =
        enum_set!(FeatureKind::HauntedCastle | FeatureKind::Cemetery);
    const START_PIECE: Option<(&str, u8)> = Some(("ghosts-start", 3));
    const VERBS: &[Verb] = &[Verb("haunt", Form::SeatsFigure(Move::Haunt))];
    const LISTINGS: &[Listing] =
        &[Listing::many("ghosts", |_, piece| match (piece.kind, piece.place) {
            (PieceKind::Ghost, Place::Beside(follower)) => Some(Entry::text(follower)),
            _ => None,
        })];

    fn recruits(game: &Game, seat: Seat, kind: FigureKind) -> Option<u8> {
        (kind == FigureKind::Guard).then(|| game.states.ghosts.recruits[seat])
    }

    #[inline(always)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if decision == Decision::Haunt {
            haunting::list_moves(game, moves);
        }
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        let (Decision::Haunt, Move::Haunt(seat, kind, spot)) = (decision, answer) else {
            return None;
        };
        Some(haunting::haunt(game, seat.into(), kind, spot, events))
    }

    #[inline(never)]
    fn set_worth(game: &Game, part: PartId, tally: &mut impl Tally) -> bool {
        let is_castle = game.board.part(part).kind() == FeatureKind::HauntedCastle;
        if is_castle {
            let each = if game.board.features.is_complete(part) { FOR_A_MISTY_TILE } else { 1 };
            tally.add(Reason::Mist, misty_tiles_round(game, part), each);
        }
        is_castle
    }

    fn promise(game: &Game, part: PartId) -> Option<Points> {
        match game.board.part(part).kind() {
            FeatureKind::HauntedCastle => Some(FOR_A_MISTY_TILE * misty_tiles_round(game, part)),
            FeatureKind::Cemetery => Some(0),
            _ => None,
        }
    }

    #[inline(never)]
    fn feature_scored(game: &mut Game, part: PartId, occasion: Occasion, events: &mut impl Sink) {
        if occasion == Occasion::Final {
            return;
        }
        let winners = game.strengths(part);
        haunting::charge(
            game,
            |game, it| {
                game.board.features.are_joined(it.part, part)
                    && winners.winners().any(|seat| seat == it.owner())
            },
            events,
        );
        for seat in winners
            .winners()
            .filter(|_| game.board.part(part).kind() == FeatureKind::Cemetery)
            .collect::<ArrayVec<_, MAX_PLAYERS>>()
        {
            if game.states.ghosts.recruits[seat] < GUARDS_IN_RESERVE {
                game.states.ghosts.recruits[seat] += 1;
                game.recruit(seat, FigureKind::Guard);
                events.emit(|| Event::GuardRecruited(seat));
            }
        }
    }

    fn follower_paid(game: &mut Game, follower: Standing, events: &mut impl Sink) {
        haunting::charge(game, |_, it| it.id == follower.id, events);
    }

    fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        haunting::owed(game).into_iter().zip(scores).for_each(|(owed, score)| *score -= owed);
    }

    fn bound_projection(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        haunting::owed(game)
            .into_iter()
            .zip(scores)
            .for_each(|(owed, score)| *score = (*score + owed).min(0).max(*score));
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        let Move::Haunt(seat, kind, spot) = answer else { return None };
        Some(Phrase { seat: Some(seat), ..Phrase::of("haunt", kind, spot) })
    }

    fn report(event: &Event) -> Option<Report> {
        match event {
            Event::Haunted(who) => Some(("haunted", json!({ "figure": who.to_string() }))),
            Event::GuardRecruited(seat) => Some(("guard", json!({ "player": seat }))),
            _ => None,
        }
    }

    /// A ghost's number tells his follower, and whether he is that one's first or second.
    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        for figure in &game.figures.standing {
            let ghost = Piece::new(PieceKind::Ghost, Place::Beside(game.describe(figure)));
            let ranks = 0..haunting::ghosts_of(game, figure.id);
            pieces.extend(ranks.map(|rank| ghost.numbered(2 * usize::from(figure.id.0) + rank)));
        }
    }
}

/// The castle's own tile always shows mist.
fn misty_tiles_round(game: &Game, castle: PartId) -> Points {
    let near = game.board.tiles_round(game.board.square_of(castle));
    near.filter(|&tile| game.board.tile(tile).kind.has_mark(Mark::Mist)).count() as Points
}
