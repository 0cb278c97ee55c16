//! Traders & Builders, as they are shown.

mod art;

use crate::view::room::prelude::*;

/// A good on its plaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(pub Good);

impl Drawing for Art {
    fn all() -> Vec<Self> {
        Good::ALL.iter().copied().map(Self).collect()
    }

    fn name(&self) -> String {
        format!("good-{}", self.0.name())
    }

    fn span(&self) -> f32 {
        24.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        art::good(canvas, self.0);
    }
}

/// The same words tell of an event and foretell it.
fn sentence(texts: &Texts, event: &Event) -> Option<String> {
    match *event {
        Event::SecondHalfEarned => Some(t!(texts, "log-second-half")),
        Event::GoodsTaken(good, count) => {
            Some(t!(texts, "log-goods", good = good.name(), count = count))
        }
        _ => None,
    }
}

pub struct TradersBuilders;

impl Room for TradersBuilders {
    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        match kind {
            FigureKind::Builder => Some(art::BUILDER),
            FigureKind::Pig => Some(art::SOW),
            _ => None,
        }
    }

    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        let print: fn(&mut Canvas) = match ornament {
            Ornament::Sign(Sign::Wine) => |canvas| art::good(canvas, Good::Wine),
            Ornament::Sign(Sign::Grain) => |canvas| art::good(canvas, Good::Grain),
            Ornament::Sign(Sign::Cloth) => |canvas| art::good(canvas, Good::Cloth),
            _ => return None,
        };
        Some(Symbol::printed(10.5, print))
    }

    fn icon(&self, kind: PieceKind, _: Option<PlayerColour>) -> Option<Motif> {
        if let PieceKind::Good(good) = kind { Some(Art(good).into()) } else { None }
    }

    fn counters(&self, rules: RuleSet) -> Option<Counters> {
        let kinds = Good::ALL.iter().copied().map(PieceKind::Good).collect();
        rules.has(Rule::TradersBuilders).then_some(Counters { title: "card-goods", kinds })
    }

    fn piece_name(&self, kind: PieceKind) -> Option<String> {
        if let PieceKind::Good(good) = kind { Some(format!("good-{}", good.name())) } else { None }
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        sentence(scribe.texts, event).map(|text| scribe.deed(text, None))
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        sentence(texts, event).map(|text| vec![text])
    }

    fn news(&self, event: &Event) -> Option<&'static str> {
        (*event == Event::SecondHalfEarned).then_some("prompt-second-half")
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::SecondHalfEarned => Some("builder"),
            Event::GoodsTaken(..) => Some("goods"),
            _ => None,
        }
    }

    fn category(&self, scoring: &Scoring) -> Option<&'static str> {
        matches!(scoring.awards.first()?.items.first()?.reason, Reason::Most(_)).then_some("goods")
    }

    fn sections(&self) -> Vec<Section> {
        let helpers = [FigureKind::Builder, FigureKind::Pig]
            .map(|kind| Plate::figure(kind, PlayerColour::Yellow));
        vec![
            Section("goods", Art::all().into_iter().map(Plate::of).collect()),
            Section("builder", helpers.into()),
        ]
    }
}
