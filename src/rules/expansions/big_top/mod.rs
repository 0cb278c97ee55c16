//! Under the Big Top: the circus, the acrobats and the ringmaster.

pub mod acrobats;
pub mod circus;
mod ringmaster;

pub use circus::{ANIMALS, Show};

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BigTop {
    /// The circus on which the big top stands. Its animal is only drawn when it is shown, so the game cannot know it.
    circus: Option<PartId>,
    /// By kind.
    animals_shown: [u8; ANIMALS.tokens.len()],
    are_acrobats_paid: bool,
}

impl Expansion for BigTop {
    const FIGURES: &[Species] = &[Species::follower(FigureKind::Ringmaster, &[Rule::BigTop])];
    const SCENERY: EnumSet<FeatureKind> = enum_set!(FeatureKind::Circus);
    const BAG: Option<&Bag> = Some(&ANIMALS);
    const VERBS: &[Verb] = &[Verb("pyramid", Form::Square(Move::Pyramid))];
    const LISTINGS: &[Listing] =
        &[Listing::single("big-top", |_, piece| piece.square_entry(PieceKind::BigTop))];

    fn draws(game: &Game) -> usize {
        game.states.big_top.animals_shown.iter().sum::<u8>().into()
    }

    fn tokens_left(game: &Game, kind: usize) -> u8 {
        ANIMALS.tokens[kind].1 - game.states.big_top.animals_shown[kind]
    }

    fn take_token(game: &mut Game, kind: usize, events: &mut impl Sink) {
        circus::show_animal(game, kind, events);
    }

    fn token_in(event: &Event) -> Option<usize> {
        let Event::BigTop(Show::Animal { points, .. }) = *event else { return None };
        circus::POINTS.iter().position(|&own| own == points)
    }

    fn check_span(game: &Game, tile: TileId) -> Verdict {
        let space = game.board.part_of_kind(tile, FeatureKind::Acrobats);
        require(
            space.is_none_or(|it| game.board.features.of(it).followers == 0),
            MoveError::NoHeadroom,
        )
    }

    fn deploy_afar(
        game: &mut Game,
        kind: FigureKind,
        part: PartId,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        (game.board.part(part).kind() == FeatureKind::Acrobats)
            .then(|| acrobats::add(game, kind, part, events))
    }

    #[inline(always)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if decision == Decision::Figure {
            acrobats::list_moves(game, moves);
        }
    }

    #[inline(never)]
    fn has_move(game: &Game, decision: Decision) -> bool {
        decision == Decision::Figure && acrobats::moves(game).next().is_some()
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        let (Decision::Figure, Move::Pyramid(square)) = (decision, answer) else { return None };
        Some(acrobats::score_pyramid(game, square, events))
    }

    fn set_worth(game: &Game, part: PartId, tally: &mut impl Tally) -> bool {
        let is_space = game.board.part(part).kind() == FeatureKind::Acrobats;
        tally.add(Reason::Acrobats, is_space.into(), acrobats::POINTS);
        is_space
    }

    fn appraise(game: &Game, part: PartId) -> Option<Scoring> {
        (game.board.part(part).kind() == FeatureKind::Acrobats)
            .then(|| acrobats::appraise(game, part))
    }

    fn feature_scored(game: &mut Game, part: PartId, occasion: Occasion, events: &mut impl Sink) {
        if occasion != Occasion::Castle {
            ringmaster::give_bonus(game, part, events);
        }
    }

    /// The last animal is hidden, and so no part of this.
    fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        acrobats::project(game, scores);
        ringmaster::project(game, scores);
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        let Move::Pyramid(square) = answer else { return None };
        Some(Phrase::at("pyramid", Target::Tile(square)))
    }

    fn report(event: &Event) -> Option<Report> {
        let Event::BigTop(show) = *event else { return None };
        Some(match show {
            Show::Moved(to) => ("big-top", json!({ "square": to.square.to_string() })),
            Show::Animal { at, points } => {
                ("animal", json!({ "square": at.square.to_string(), "points": points }))
            }
        })
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        pieces.extend(game.big_top().map(|spot| Piece::new(PieceKind::BigTop, Place::Part(spot))));
    }

    fn check_invariants(game: &Game) -> Result<(), &'static str> {
        let is_right = |it: &Standing| {
            it.kind == FigureKind::Meeple
                && game.board.features.of(it.part).followers <= acrobats::PYRAMID
                && !game.board.is_spanned(game.board.features.tile_of(it.part))
        };
        ensure(
            acrobats::all(game).all(is_right),
            "a space holds three plain followers at most, and no bridge",
        )
    }
}
