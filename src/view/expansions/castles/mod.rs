//! Castles, as they are shown.

mod art;
mod keep;

pub use art::Art;

use crate::view::room::prelude::*;

pub struct Castles;

impl Room for Castles {
    fn look(&self, _: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let half = piece.place.spot().filter(|_| piece.kind == PieceKind::Castle)?;
        let (axis, at) = art::site(half)?;
        Some(Look::new(Art::Castle(axis), at, Level::Structure))
    }

    fn footing(&self, game: &Game, figure: Figure) -> Option<Point> {
        game.castles().find(|castle| castle.halves.contains(&figure.spot))?;
        art::site(figure.spot).map(|(_, [x, y])| [x, y + art::BAILEY])
    }

    fn icon(&self, kind: PieceKind, _: Option<PlayerColour>) -> Option<Motif> {
        (kind == PieceKind::Castle).then(|| Art::Icon.into())
    }

    fn counters(&self, rules: RuleSet) -> Option<Counters> {
        rules
            .has(Rule::Castles)
            .then(|| Counters { title: "card-to-build", kinds: vec![PieceKind::Castle] })
    }

    fn feature_name(&self, game: &Game, spot: Spot) -> Option<&'static str> {
        game.castles().any(|castle| castle.halves.contains(&spot)).then_some("piece-castle")
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let Event::Castle(castle) = event else { return None };
        Some(scribe.by(
            castle.builder,
            t!(scribe.texts, "log-castle"),
            Some(Target::Feature(castle.halves[0])),
        ))
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        matches!(event, Event::Castle(_)).then(|| vec![t!(texts, "preview-castle")])
    }

    fn pass_label(&self, game: &Game) -> Option<&'static str> {
        (game.decision() == Some(Decision::Castle)).then_some("pass-score-city")
    }

    fn category(&self, scoring: &Scoring) -> Option<&'static str> {
        (scoring.occasion == Occasion::Castle).then_some("castle")
    }

    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        Vec::from_iter(rules.has(Rule::Castles).then(|| ("castle", Art::Icon.into())))
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        matches!(
            event,
            Event::Castle(_) | Event::Scored(Scoring { occasion: Occasion::Castle, .. })
        )
        .then_some("castle")
    }
}
