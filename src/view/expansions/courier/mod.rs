//! The Courier, as he is shown.

mod art;

use crate::view::room::prelude::*;

sounds! {
    HORN: Horn [62, 67, 71] every 0.12 lasting 0.2 at 0.28;
    LETTER: Paper [100] every 0.0 lasting 0.15 at 0.2, Bell [86] every 0.0 lasting 0.5 at 0.2;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Art {
    Courier,
    Letter,
    /// Marks a tile in his reach.
    Reach,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        <Self as strum::VariantArray>::VARIANTS.into()
    }

    fn name(&self) -> String {
        id_of("piece", self)
    }

    fn span(&self) -> f32 {
        match self {
            Self::Courier => 66.0,
            Self::Letter => 24.0,
            Self::Reach => 100.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Courier => art::tall_courier(canvas),
            Self::Letter => art::letter(canvas),
            Self::Reach => art::reach(canvas),
        }
    }
}

pub struct Courier;

impl Room for Courier {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        (ornament == Ornament::Mark(Mark::Letter)).then(|| Symbol::printed(12.5, art::mark))
    }

    fn look(&self, game: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let square = piece.place.square().filter(|_| piece.kind == PieceKind::Courier)?;
        Some(Look::new(Art::Courier, visitor_point(game, square), Level::Neutral))
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let news = |id: &str, square| scribe.news(t!(scribe.texts, id), Some(Target::Tile(square)));
        Some(match *event {
            Event::CourierMoved(square) => news("log-courier", square),
            Event::CourierEaten(square) => news("log-courier-eaten", square),
            Event::LetterDelivered(figure, points) => vec![Line {
                seat: Some(figure.owner),
                text: t!(scribe.texts, "log-letter"),
                points: Some(points),
                place: Some(Target::Feature(figure.spot)),
            }],
            // Its delivery has told it, even where no scoring follows.
            Event::Scored(Scoring { occasion: Occasion::Letter, .. }) => Vec::new(),
            _ => return None,
        })
    }

    fn foretell(&self, texts: &Texts, players: &[Player], event: &Event) -> Option<Vec<String>> {
        match event {
            Event::CourierEaten(_) => Some(vec![t!(texts, "preview-courier-eaten")]),
            Event::Scored(it) if it.occasion == Occasion::Letter => {
                Some(texts.awards("preview-letter", it, players))
            }
            _ => None,
        }
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::CourierMoved(_) => Some("courier"),
            Event::LetterDelivered(..) => Some("letter"),
            _ => None,
        }
    }

    fn category(&self, scoring: &Scoring) -> Option<&'static str> {
        (scoring.occasion == Occasion::Letter).then_some("letter")
    }

    fn fortunes(&self, rules: RuleSet) -> &'static [&'static str] {
        if rules.has_courier() { &["deliveries"] } else { &[] }
    }

    fn fortunes_in(&self, event: &Event) -> Option<(Figure, &'static [&'static str])> {
        if let Event::LetterDelivered(figure, _) = *event {
            Some((figure, &["deliveries"]))
        } else {
            None
        }
    }

    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        let all = [("courier", Art::Courier.into()), ("letter", Art::Letter.into())];
        all.into_iter().filter(|_| rules.has_courier()).collect()
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::CourierMoved(_) | Event::CourierEaten(_) => Some("courier"),
            Event::LetterDelivered(..) => Some("letter"),
            _ => None,
        }
    }

    fn chapter(&self) -> Option<Chapter> {
        let sections = vec![
            Section("courier", vec![Plate::Tile("courier-1", 0), Plate::of(Art::Courier)]),
            Section("letters", vec![Plate::of(Art::Letter), Plate::meeple(PlayerColour::Green)]),
        ];
        Some(Chapter("courier", sections))
    }

    fn lesson(&self) -> Option<Lesson> {
        Some(Lesson("courier", Art::Courier.into()))
    }
}
