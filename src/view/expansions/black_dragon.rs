//! The Black Dragon, as it is shown.

use crate::{rules::expansions::black_dragon::steps_left, view::room::prelude::*};

const HUNT: Tool =
    Tool { hub: Some(PieceKind::BlackDragon), ..Tool::new("black-dragon", Role::Raid) };

one_drawing!("piece-black-dragon", 78.0, shadow);

/// The other dragon's shadow: it faces the other way, and glows.
fn shadow(canvas: &mut Canvas) {
    use super::princess_dragon::legends::{dragon, dragon_outline};
    use crate::view::art::brushes::{EMBER, Rgb, Shape, Transform, Wash, lift, pt};
    canvas.within(Transform::from_scale(-1.0, 1.0), |canvas| {
        canvas.at(pt(0.0, 0.0), 1.5, |canvas| {
            lift(canvas, &dragon_outline().scaled(1.0 / 1.5), EMBER)
        });
        dragon(canvas);
        canvas.translucent(0.84, |canvas| canvas.grown(&dragon_outline(), Rgb(22, 16, 34), 0.1));
        canvas.fill(&Shape::ellipse(pt(-15.4, -17.2), 2.4, 1.7), Wash(EMBER, 1.0));
    });
}

pub struct BlackDragon;

impl Room for BlackDragon {
    fn look(&self, _: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let square = piece.place.square().filter(|_| piece.kind == PieceKind::BlackDragon)?;
        Some(Look::new(Art, centre(square), Level::Neutral))
    }

    fn farewell(&self, cause: Homecoming) -> Option<Farewell> {
        (cause == Homecoming::BlackDragon).then(|| Farewell::of(Homecoming::Dragon))
    }

    fn tool(&self, choice: Move) -> Option<Tool> {
        matches!(choice, Move::BlackDragon(_)).then_some(HUNT)
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        match *event {
            Event::BlackDragonJumped(to) => Some(
                scribe.news(t!(scribe.texts, "log-black-dragon-jumped"), Some(Target::Tile(to))),
            ),
            Event::BlackDragonMoved(to) => {
                Some(scribe.deed(t!(scribe.texts, "log-black-dragon"), Some(Target::Tile(to))))
            }
            _ => None,
        }
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        matches!(event, Event::BlackDragonJumped(_))
            .then(|| vec![t!(texts, "preview-black-dragon")])
    }

    fn prompt(&self, texts: &Texts, game: &Game, tool: Tool, _: bool) -> Option<String> {
        (tool == HUNT).then(|| t!(texts, "prompt-black-dragon", steps = steps_left(game)))
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::BlackDragonJumped(_)).then_some("black-dragon")
    }

    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        Vec::from_iter(rules.has(Rule::BlackDragon).then(|| ("black-dragon", Art.into())))
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        use Event::{BlackDragonJumped, BlackDragonMoved, DragonEaten, FairyEaten, FigureReturned};
        let is_own = matches!(
            event,
            BlackDragonJumped(_)
                | BlackDragonMoved(_)
                | DragonEaten(_)
                | FairyEaten(_)
                | FigureReturned(_, Homecoming::BlackDragon)
        );
        is_own.then_some("black-dragon")
    }

    fn shelf(&self) -> &'static str {
        "fans"
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section("black-dragon", vec![Plate::of(Art)])]
    }
}
