//! The Abbot: a follower for monasteries and gardens, who can be taken back early.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Abbot;

impl Expansion for Abbot {
    const FIGURES: &[Species] = &[Species {
        grounds: {
            use FeatureKind::{Garden, GermanCathedral, Monastery, Prior};
            enum_set!(Monastery | Garden | Prior | GermanCathedral)
        },
        ..Species::follower(FigureKind::Abbot, &[Rule::Abbot])
    }];
    const COUNTS_GARDENS: bool = true;
    const VERBS: &[Verb] = &[Verb("recall", Form::Spot(Move::Recall))];

    #[inline]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if decision == Decision::Figure {
            moves.extend(recallable(game).map(|abbot| Move::Recall(game.board.spot(abbot.part))));
        }
    }

    #[inline]
    fn has_move(game: &Game, decision: Decision) -> bool {
        decision == Decision::Figure && recallable(game).is_ok()
    }

    #[inline(always)]
    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        match (decision, answer) {
            (Decision::Figure, Move::Recall(spot)) => Some(recall(game, spot, events)),
            _ => None,
        }
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        let Move::Recall(spot) = answer else { return None };
        Some(Phrase::at("recall", Target::Part(spot)))
    }
}

#[inline(never)]
fn recall(game: &mut Game, spot: Spot, events: &mut impl Sink) -> Verdict {
    let part = game.board.find(spot)?;
    let abbot = recallable(game)?;
    require(abbot.part == part, MoveError::NoSuchFigure)?;
    game.award(part, Strengths::only(abbot.owner()), Occasion::Recall, events);
    game.pay_off(abbot, events);
    game.remove_figures(|_, figure| figure.id == abbot.id, Homecoming::Recalled, events);
    game.go_on_after_deed();
    Ok(())
}

#[inline(never)]
fn recallable(game: &Game) -> Result<Standing, MoveError> {
    let mut own = game.figures.standing.iter().filter(|it| it.owner() == game.turn.seat);
    let abbot = own.find(|it| it.kind == FigureKind::Abbot && !it.ground.is_site());
    let abbot = abbot.ok_or(MoveError::NoSuchFigure)?;
    require(!game.board.features.is_complete(abbot.part), MoveError::AlreadyComplete)?;
    Ok(*abbot)
}
