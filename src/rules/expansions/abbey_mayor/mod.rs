//! Abbey & Mayor, with the wagon and the barn.

pub mod abbey;
pub mod barn;
pub mod wagon;

pub use barn::Barn;

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AbbeyMayor {
    /// By seat.
    abbeys: [bool; MAX_PLAYERS],
    barns: ArrayVec<barn::Built, MAX_PLAYERS>,
    wagons: ArrayVec<wagon::Scored, MAX_PLAYERS>,
}

impl Expansion for AbbeyMayor {
    const FIGURES: &[Species] = {
        use FeatureKind::{City, Field};
        let mayor = Species::follower(FigureKind::Mayor, &[Rule::AbbeyMayor]);
        let wagon = Species { kind: FigureKind::Wagon, is_living: false, ..mayor };
        let (anywhere, fields) = (wagon.grounds, enum_set!(Field));
        &[
            Species { grounds: enum_set!(City), ..mayor },
            Species { grounds: enumset::enum_set_difference!(anywhere, fields), ..wagon },
        ]
    };
    const VERBS: &[Verb] =
        &[Verb("abbey", Form::Square(Move::Abbey)), Verb("barn", Form::Square(Move::Barn))];
    const LISTINGS: &[Listing] = &[
        Listing::many("abbeys", |_, piece| piece.holder_entry(PieceKind::Abbey)),
        Listing::many("barns", |_, piece| match (piece.kind, piece.place) {
            (PieceKind::Barn, Place::Corner(spot)) => {
                Some(Entry::Text(Barn { owner: piece.owner?, spot }.written()))
            }
            _ => None,
        }),
    ];

    fn set_up(game: &mut Game) {
        game.states.abbey_mayor.abbeys = std::array::from_fn(|seat| seat < game.players);
    }

    fn has_tile_in_hand(game: &Game, seat: Seat) -> bool {
        abbey::can_be_laid_by(game, seat)
    }

    #[inline(never)]
    fn check_claim(game: &Game, part: PartId, _: Claimant) -> Verdict {
        require(!barn::stands_in(game, part), MoveError::BarnInField)
    }

    /// A mayor counts as many followers as his city has pennants.
    #[inline(never)]
    fn strength(game: &Game, figure: &Standing) -> Option<u8> {
        // Half the range, so that adding the seat's other followers cannot overflow.
        let pennants = || game.extent(figure.part).pennants.min((u8::MAX / 2).into()) as u8;
        (figure.kind == FigureKind::Mayor).then(pennants)
    }

    fn decider(game: &Game, decision: Decision) -> Option<Seat> {
        (decision == Decision::Wagon).then(|| wagon::driver(game))?
    }

    #[inline(never)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        match decision {
            Decision::Abbey => {
                moves.extend(abbey::sites(game).map(Move::Abbey).chain([Move::Pass]))
            }
            Decision::Wagon => moves.extend(wagon::moves(game).chain([Move::Pass])),
            Decision::Figure => moves.extend(barn::moves(game)),
            _ => {}
        }
    }

    #[inline(never)]
    fn has_move(game: &Game, decision: Decision) -> bool {
        decision == Decision::Figure && barn::moves(game).next().is_some()
    }

    #[inline(never)]
    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        Some(match (decision, answer) {
            (Decision::Abbey, Move::Abbey(square)) => abbey::lay(game, square, events),
            (Decision::Abbey, Move::Pass) => abbey::decline(game, events),
            (Decision::Wagon, Move::Figure(FigureKind::Wagon, spot)) => {
                wagon::move_on(game, spot, events)
            }
            (Decision::Wagon, Move::Pass) => wagon::keep_home(game),
            (Decision::Figure, Move::Barn(corner)) => barn::build(game, corner, events),
            _ => return None,
        })
    }

    fn half_ended(game: &mut Game) {
        game.states.abbey_mayor.wagons.clear();
    }

    fn farmers_rate(game: &Game, field: PartId) -> Option<Points> {
        barn::latecomers_rate(game, field)
    }

    fn appraise(game: &Game, part: PartId) -> Option<Scoring> {
        barn::stands_in(game, part).then(|| barn::scoring(game, part))
    }

    fn feature_scored(game: &mut Game, part: PartId, occasion: Occasion, _: &mut impl Sink) {
        if occasion == Occasion::Completed {
            wagon::note_those_in(game, part);
        }
    }

    fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        barn::project(game, scores);
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        match answer {
            Move::Abbey(square) => Some(Phrase::at("abbey", Target::OpenSquare(square))),
            Move::Barn(square) => Some(Phrase::at("barn", Target::Corner(square))),
            _ => None,
        }
    }

    fn report(event: &Event) -> Option<Report> {
        Some(match event {
            Event::WagonMoved { from, to } => {
                ("wagon", json!({ "from": from.to_string(), "to": to.to_string() }))
            }
            Event::BarnBuilt(barn) => ("barn", json!({ "barn": barn.written() })),
            _ => return None,
        })
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        pieces.extend(
            game.barns().map(|it| Piece::owned(PieceKind::Barn, it.owner, Place::Corner(it.spot))),
        );
        for seat in 0..game.players {
            let held =
                [(PieceKind::Barn, game.has_barn(seat)), (PieceKind::Abbey, game.has_abbey(seat))];
            pieces.extend(
                held.iter().filter(|it| it.1).map(|it| Piece::owned(it.0, seat, Place::Hand)),
            );
        }
    }

    fn begun(game: &Game) -> Option<Target> {
        game.wagon_origin().map(Target::Part)
    }

    fn check_invariants(game: &Game) -> Result<(), &'static str> {
        let laid = game.tiles().filter(|tile| tile.kind.is_walled()).count();
        let held = (0..game.players).filter(|&seat| game.has_abbey(seat)).count();
        ensure(laid + held == game.players, "abbeys are conserved")?;
        let built = |seat| game.barns().filter(|barn| barn.owner == seat).count();
        ensure((0..game.players).all(|seat| built(seat) <= 1), "a player has one barn")?;
        let is_cleared = !game.is_between_tiles() || !barn::has_farmers_to_score(game);
        ensure(is_cleared, "no farmer stays in a barn's field")
    }
}
