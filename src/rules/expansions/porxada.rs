//! La Porxada: whoever lays it swaps two followers, or has its city hand out tokens that complete cities at the end.

use crate::rules::{expansion::prelude::*, pieces::DEAD};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Porxada {
    /// Its city, if the bonus was chosen.
    bonus: Option<PartId>,
    /// By seat.
    tokens: [bool; MAX_PLAYERS],
    /// The followers named so far for a swap: the active player's, and then the rival's.
    named: ArrayVec<FigureId, 2>,
}

impl Expansion for Porxada {
    const VERBS: &[Verb] = &[
        Verb("bonus", Form::Bare(Move::Bonus)),
        Verb("offer", Form::Figure(Move::Offer)),
        Verb("swap", Form::SeatsFigure(Move::Swap)),
        Verb("forfeit", Form::Figure(Move::Forfeit)),
    ];
    const LISTINGS: &[Listing] =
        &[DEAD, Listing::many("porxada", |_, piece| piece.holder_entry(PieceKind::Porxada))];

    fn decider(game: &Game, decision: Decision) -> Option<Seat> {
        (decision == Decision::Consent).then(|| named(game, 1))?.map(Standing::owner)
    }

    #[inline(always)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if matches!(decision, Decision::Porxada | Decision::Swap | Decision::Consent) {
            list_moves(game, decision, moves);
        }
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        match (decision, answer) {
            (Decision::Porxada, Move::Bonus) => {
                game.states.porxada.bonus =
                    game.board.part_of_kind(game.board.last_id(), FeatureKind::City);
                events.emit(|| Event::BonusChosen);
            }
            (Decision::Porxada, Move::Pass) => {}
            (Decision::Porxada, Move::Offer(kind, spot)) => return Some(offer(game, kind, spot)),
            (Decision::Swap, Move::Swap(seat, kind, spot)) => {
                return Some(ask_for(game, seat.into(), kind, spot, events));
            }
            (Decision::Consent, Move::Pass) => swap(game, events),
            (Decision::Consent, Move::Forfeit(kind, spot)) => {
                return Some(forfeit(game, kind, spot, events));
            }
            _ => return None,
        }
        game.next_stage();
        Some(Ok(()))
    }

    fn half_ended(game: &mut Game) {
        game.states.porxada.named.clear();
    }

    /// A letter is no final scoring, and a token does not raise it.
    fn add_to_feature(
        game: &Game,
        part: PartId,
        seat: Seat,
        extent: &Extent,
        tally: &mut impl Tally,
    ) {
        if game.states.porxada.tokens[seat]
            && game.board.part(part).kind() == FeatureKind::City
            && !game.board.features.is_complete(part)
            && game.progress.stage != Stage::DeliverLetter
        {
            let [whole, unfinished]: [Points; 2] =
                [true, false].map(|it| game.worth_of(extent, FeatureKind::City, it));
            tally.add(Reason::Porxada, 1, whole - unfinished);
        }
    }

    fn feature_scored(game: &mut Game, part: PartId, occasion: Occasion, events: &mut impl Sink) {
        let is_its_city =
            game.states.porxada.bonus.is_some_and(|it| game.board.features.are_joined(it, part));
        for seat in (0..game.players).filter(|_| is_its_city && occasion == Occasion::Completed) {
            if game.has_follower_in(seat, part) {
                game.states.porxada.tokens[seat] = true;
                events.emit(|| Event::TokenWon(seat));
            }
        }
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        Some(match answer {
            Move::Bonus => Phrase::bare("bonus"),
            Move::Offer(kind, spot) => Phrase::of("offer", kind, spot),
            Move::Swap(seat, kind, spot) => {
                Phrase { seat: Some(seat), ..Phrase::of("swap", kind, spot) }
            }
            Move::Forfeit(kind, spot) => Phrase::of("forfeit", kind, spot),
            _ => return None,
        })
    }

    fn report(event: &Event) -> Option<Report> {
        Some(match event {
            Event::BonusChosen => ("bonus", json!({})),
            Event::TokenWon(seat) => ("porxada", json!({ "player": seat })),
            Event::Swapped(one, other) => {
                ("swapped", json!({ "figures": [one.to_string(), other.to_string()] }))
            }
            _ => return None,
        })
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        let holders = (0..game.players).filter(|&seat| game.states.porxada.tokens[seat]);
        pieces.extend(holders.map(|seat| Piece::owned(PieceKind::Porxada, seat, Place::Hand)));
    }

    fn begun(game: &Game) -> Option<Target> {
        let last = game.states.porxada.named.len().checked_sub(1)?;
        named(game, last).map(|it| Target::Part(game.board.spot(it.part)))
    }
}

pub fn is_offered(game: &Game) -> bool {
    game.board.last().kind.has_mark(Mark::Porxada)
}

/// The two followers, while the rival is asked.
pub fn proposal(game: &Game) -> Option<[Figure; 2]> {
    Some([named(game, 0)?, named(game, 1)?].map(|it| game.describe(it)))
}

fn named(game: &Game, place: usize) -> Option<&Standing> {
    game.figures
        .position(*game.states.porxada.named.get(place)?)
        .map(|index| &game.figures.standing[index])
}

fn swappable(game: &Game) -> impl Iterator<Item = &Standing> {
    game.followers_on_land()
        .filter(|it| !it.ground.is_site() && !it.is_sheltered() && game.is_first_of_his_like(it))
}

fn partners<'a>(game: &'a Game, own: &'a Standing) -> impl Iterator<Item = &'a Standing> {
    let may_replace = |one: &Standing, other: &Standing| {
        let is_let_in = || game.check_claim(other.part, Claimant::Replacing(one.owner())).is_ok();
        one.ground == other.ground
            || game.grounds_for(one.kind).contains(other.ground) && is_let_in()
    };
    swappable(game)
        .filter(move |it| it.owner() != own.owner() && may_replace(own, it) && may_replace(it, own))
}

fn offers(game: &Game) -> impl Iterator<Item = &Standing> {
    swappable(game).filter(|it| it.owner() == game.turn.seat && partners(game, it).next().is_some())
}

/// The rival's other followers, one of each that are alike.
fn forfeits(game: &Game) -> impl Iterator<Item = &Standing> {
    let wanted = named(game, 1);
    let others = move || {
        game.followers_on_land().filter(move |it| {
            wanted.is_some_and(|own| own.owner() == it.owner() && own.id != it.id)
        })
    };
    others().filter(move |it| {
        others().find(|first| (first.kind, first.part) == (it.kind, it.part)) == Some(it)
    })
}

#[inline(never)]
fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
    let spot = |it: &Standing| game.board.spot(it.part);
    match (decision, named(game, 0)) {
        (Decision::Swap, Some(own)) => moves
            .extend(partners(game, own).map(|it| Move::Swap(it.owner() as u8, it.kind, spot(it)))),
        (Decision::Consent, _) => moves
            .extend(forfeits(game).map(|it| Move::Forfeit(it.kind, spot(it))).chain([Move::Pass])),
        _ => moves.extend(
            offers(game).map(|it| Move::Offer(it.kind, spot(it))).chain([Move::Bonus, Move::Pass]),
        ),
    }
}

fn offer(game: &mut Game, kind: FigureKind, spot: Spot) -> Verdict {
    let own = game.named(game.turn.seat, kind, spot)?;
    require(offers(game).any(|it| *it == own), MoveError::NoSwap)?;
    game.states.porxada.named.push(own.id);
    game.ask(Decision::Swap);
    Ok(())
}

fn ask_for(
    game: &mut Game,
    seat: Seat,
    kind: FigureKind,
    spot: Spot,
    events: &mut impl Sink,
) -> Verdict {
    let (own, wanted) = (named(game, 0).ok_or(MoveError::NotAsked)?, game.named(seat, kind, spot)?);
    require(partners(game, own).any(|it| *it == wanted), MoveError::NoSwap)?;
    game.states.porxada.named.push(wanted.id);
    if forfeits(game).next().is_some() {
        game.ask(Decision::Consent);
    } else {
        swap(game, events);
        game.next_stage();
    }
    Ok(())
}

fn swap(game: &mut Game, events: &mut impl Sink) {
    let (Some(&one), Some(&other)) = (named(game, 0), named(game, 1)) else { return };
    let is_elsewhere = !game.board.features.are_joined(one.part, other.part);
    let moved = [(one, other), (other, one)].map(|(own, to)| {
        let index = game.figures.position(own.id).expect("he has just been found");
        let moved = game.move_figure(index, to.part);
        game.figures.standing[index].ground = to.ground;
        if is_elsewhere {
            game.figures.standing[index].flags.remove(Flag::Tested);
            game.half.arrivals.push(own.id);
        }
        moved
    });
    game.states.porxada.named.clear();
    events.emit(|| Event::Swapped(moved[0], moved[1]));
    game.send_home_stranded(events);
}

fn forfeit(game: &mut Game, kind: FigureKind, spot: Spot, events: &mut impl Sink) -> Verdict {
    let part = game.board.find(game.meant_by(spot))?;
    let lost = forfeits(game)
        .find(|it| (it.kind, it.part) == (kind, part))
        .ok_or(MoveError::NoSuchFigure)?
        .id;
    game.states.porxada.named.clear();
    game.send_home(lost, Homecoming::Forfeited, events);
    game.next_stage();
    Ok(())
}
