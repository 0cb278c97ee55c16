//! The Plague, as it is shown.

mod art;
mod stakes;

pub use stakes::appeal;

use crate::view::room::prelude::*;

pub const SPREAD: Tool =
    Tool { icon: Some(|_| FLEA.into()), veils: true, ..Tool::new("flea", Role::Spread) };
pub const LIFT: Tool = Tool::new("lift", Role::Spare);
pub const FLEE: Tool = Tool { tip: "flight", ..Tool::new("flee", Role::Departure) };
pub const REFUGE: Tool = Tool { tip: "flight", veils: true, ..Tool::new("refuge", Role::Arrival) };

/// The next flea could come to its tile.
pub const ENDANGERED: Fate = Fate::new("endangered");
/// The next flea could have come to its tile, and now cannot.
pub const SPARED: Fate = Fate { is_rescue: true, ..Fate::new("spared") };

sounds! {
    OUTBREAK: Bell [43, 44] every 0.2 lasting 1.4 at 0.4;
    HOP: Wood [88, 93, 0, 0, 84] every 0.06 lasting 0.05 at 0.3;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// On an orange warning sign while active, and on a small grey plate while latent.
    Flea { active: bool },
    /// Numbered from 1 to 6. It has spikes while active.
    Outbreak { number: u8, active: bool },
    /// The rim of a plagued tile.
    Miasma { active: bool },
}

pub const FLEA: Art = Art::Flea { active: true };

impl Drawing for Art {
    fn all() -> Vec<Self> {
        let all = |active| {
            let outbreaks = (1..=6).map(move |number| Self::Outbreak { number, active });
            outbreaks.chain([Self::Flea { active }, Self::Miasma { active }])
        };
        all(false).chain(all(true)).collect()
    }

    fn name(&self) -> String {
        let state = |active| if active { "active" } else { "latent" };
        match *self {
            Self::Flea { active } => format!("flea-{}", state(active)),
            Self::Outbreak { number, active } => format!("outbreak-{number}-{}", state(active)),
            Self::Miasma { active } => format!("miasma-{}", state(active)),
        }
    }

    fn span(&self) -> f32 {
        match self {
            Self::Flea { .. } => 38.0,
            Self::Outbreak { .. } => 44.0,
            Self::Miasma { .. } => 100.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::Flea { active } => art::flea(canvas, active),
            Self::Outbreak { number, active } => art::outbreak(canvas, number, active),
            Self::Miasma { active } => art::miasma(canvas, active),
        }
    }
}

pub struct Plague;

impl Room for Plague {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        (ornament == Ornament::Mark(Mark::Source)).then(|| Symbol::printed(12.5, art::source))
    }

    fn look(&self, game: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let active = piece.is_active;
        let (art, has_haze) = match piece.kind {
            PieceKind::Flea => (Art::Flea { active }, true),
            // Figures may stand on an eradicated outbreak, so its air is clear.
            PieceKind::Outbreak => (Art::Outbreak { number: piece.number as u8, active }, active),
            _ => return None,
        };
        let look = Look::new(art, marker_point(game, piece.place.square()?), Level::Marker);
        Some(Look { haze: has_haze.then(|| Art::Miasma { active }.into()), ..look })
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn farewell(&self, cause: Homecoming) -> Option<Farewell> {
        (cause == Homecoming::Flea).then_some(Farewell::BLOW)
    }

    fn tool(&self, choice: Move) -> Option<Tool> {
        match choice {
            Move::Flea(_) => Some(SPREAD),
            Move::Lift(_) => Some(LIFT),
            Move::Flee(..) => Some(FLEE),
            Move::Refuge(_) => Some(REFUGE),
            _ => None,
        }
    }

    fn stake(&self, game: &Game, choice: Move) -> Option<Stake> {
        stakes::stake(game, choice)
    }

    fn appeal(&self, game: &Game, choice: Move) -> Option<i32> {
        appeal(game, choice)
    }

    fn endangered(&self, game: &Game) -> Vec<(Figure, Fate)> {
        stakes::in_reach(game).map(|figure| (figure, ENDANGERED)).collect()
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let texts = scribe.texts;
        let news = |id: &str, it: Outbreak| {
            scribe.news(t!(texts, id, number = it.number), Some(Target::Tile(it.square)))
        };
        Some(match *event {
            Event::OutbreakBegan(outbreak) => news("log-outbreak", outbreak),
            Event::OutbreakEradicated(outbreak) => news("log-eradicated", outbreak),
            Event::FleaSpread { to, from } => {
                let id = if from.is_some() { "log-flea-moved" } else { "log-flea" };
                scribe.deed(t!(texts, id), Some(Target::Tile(to)))
            }
            Event::FigureFled(figure, _) => scribe.about("log-fled", figure),
            _ => return None,
        })
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        matches!(event, Event::OutbreakBegan(_)).then(|| vec![t!(texts, "preview-outbreak")])
    }

    fn news(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::OutbreakBegan(_) => Some("prompt-outbreak"),
            Event::OutbreakEradicated(_) => Some("prompt-eradicated"),
            _ => None,
        }
    }

    fn prompt(&self, texts: &Texts, game: &Game, tool: Tool, is_routine: bool) -> Option<String> {
        let is_only_flight =
            || game.moves().iter().all(|it| matches!(it, Move::Flee(..) | Move::Pass));
        if tool == SPREAD && game.second_half_follows() {
            Some(t!(texts, "prompt-flea-may-wait"))
        } else {
            (tool == FLEE && !is_routine && is_only_flight())
                .then(|| t!(texts, "prompt-threatened"))
        }
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::OutbreakBegan(_) => Some("outbreak"),
            Event::OutbreakEradicated(_) => Some("eradication"),
            _ => None,
        }
    }

    fn fortunes(&self, rules: RuleSet) -> &'static [&'static str] {
        if rules.has(Rule::Plague) { &["fleas"] } else { &[] }
    }

    fn fortunes_in(&self, event: &Event) -> Option<(Figure, &'static [&'static str])> {
        if let Event::FigureReturned(figure, Homecoming::Flea) = *event {
            Some((figure, &["fleas"]))
        } else {
            None
        }
    }

    fn supplies(&self, game: &Game) -> Vec<Supply> {
        let (picture, count) = (FLEA.into(), game.flea_supply());
        let supply = Supply { picture, count, message: "web-fleas", about: &["flea", "outbreak"] };
        Vec::from_iter(game.rules().has(Rule::Plague).then_some(supply))
    }

    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        let runner = Motif::FigureIcon { kind: FigureKind::Meeple, colour: None };
        let all = [
            ("outbreak", Art::Outbreak { number: 1, active: true }.into()),
            ("flea", FLEA.into()),
            ("flight", runner),
        ];
        all.into_iter().filter(|_| rules.has(Rule::Plague)).collect()
    }

    fn illustration(&self, event: &Event) -> Option<Picture> {
        let (Event::OutbreakBegan(it) | Event::OutbreakEradicated(it)) = event else { return None };
        Some(Art::Outbreak { number: it.number, active: it.active }.into())
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::OutbreakBegan(_) => Some("outbreak"),
            Event::OutbreakEradicated(_) => Some("outbreak-inactive"),
            Event::FleaSpread { .. } | Event::FigureReturned(_, Homecoming::Flea) => Some("flea"),
            Event::FigureFled(..) => Some("flight"),
            _ => None,
        }
    }

    fn chapter(&self) -> Option<Chapter> {
        let outbreak = |number, active| Plate::of(Art::Outbreak { number, active });
        let sections = vec![
            Section("outbreaks", vec![Plate::Tile("plague-6", 0), outbreak(1, true)]),
            Section("fleas", vec![Plate::of(FLEA), Plate::of(Art::Flea { active: false })]),
            Section("flight", vec![Plate::meeple(PlayerColour::Pink), Plate::Tile("base-U", 0)]),
            Section("eradication", vec![outbreak(1, false), outbreak(2, true)]),
        ];
        Some(Chapter("plague", sections))
    }

    fn lesson(&self) -> Option<Lesson> {
        Some(Lesson("plague", FLEA.into()))
    }
}
