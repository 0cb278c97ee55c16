//! Hills & Sheep, as they are shown.

mod art;
mod hill;
mod pasture;
mod vineyard;

pub use art::Art;

use crate::rules::expansions::hills_sheep::{SHEEP, flocks};
use crate::view::room::prelude::*;

sounds! {
    BLEAT: Horn [76, 75, 76, 75] every 0.07 lasting 0.12 at 0.16;
    HOWL: Horn [57, 64, 63, 60] every 0.2 lasting 0.5 at 0.22;
    SPADE: Paper [70, 0, 66] every 0.14 lasting 0.18 at 0.4, Wood [0, 0, 0, 43] every 0.14 lasting 0.2 at 0.5;
}

impl From<Grazing> for Art {
    fn from(Grazing { sheep, .. }: Grazing) -> Self {
        if sheep == 0 { Self::Wolf } else { Self::Sheep(sheep) }
    }
}

pub fn wolf_percent(game: &Game) -> f32 {
    (flocks::chance_of_wolf(game) * 100.0).round()
}

pub fn tokens_in_bag(game: &Game) -> usize {
    game.tokens_in(&SHEEP).map(|(_, copies)| usize::from(copies)).sum()
}

pub struct HillsSheep;

impl Room for HillsSheep {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }

    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        (kind == FigureKind::Shepherd).then_some(pasture::SHEPHERD)
    }

    fn look(&self, game: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let spot =
            piece.place.spot().filter(|_| piece.kind == PieceKind::Flock && piece.number > 0)?;
        // Further from him than a companion stands, or it would hide his crook.
        let [x, y] = standing_point(game, spot);
        let side = (companion_point(game, spot.square, Some(spot))[0] - x).signum();
        Some(Look::new(Art::Flock(piece.number as u8), [x + 0.28 * side, y + 0.08], Level::Figure))
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn farewell(&self, cause: Homecoming) -> Option<Farewell> {
        (cause == Homecoming::Wolf).then_some(Farewell::BLOW)
    }

    /// A flock that is left out at the end scores nothing, and a bag of wolves holds no sheep.
    fn only_sensible(&self, game: &Game) -> Option<Move> {
        let is_futile = || {
            game.tiles_left() == 0 && !flocks::field_is_closed(game)
                || flocks::chance_of_wolf(game) == 1.0
        };
        (game.decision() == Some(Decision::Flock) && is_futile())
            .then_some(Move::Flock(Tending::Stable))
    }

    fn emblem(&self, choice: Move) -> Option<Picture> {
        let Move::Flock(tending) = choice else { return None };
        Some(if tending == Tending::Grow { Art::Bag } else { Art::Sheep(1) }.into())
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let texts = scribe.texts;
        Some(match *event {
            Event::TileBuried => scribe.news(t!(texts, "log-buried"), None),
            Event::HillsSheep(Grazing { shepherd, sheep, .. }) => {
                let text = if sheep == 0 {
                    t!(texts, "log-wolf")
                } else {
                    t!(texts, "log-sheep", count = sheep)
                };
                scribe.by(shepherd.owner, text, Some(Target::Part(shepherd.spot)))
            }
            _ => return None,
        })
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        match event {
            Event::TileBuried => Some(vec![t!(texts, "preview-buried")]),
            Event::HillsSheep(_) => Some(vec![t!(texts, "preview-sheep")]),
            _ => None,
        }
    }

    fn news(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::TileBuried => Some("log-buried"),
            Event::HillsSheep(Grazing { sheep: 0, .. }) => Some("prompt-wolf"),
            _ => None,
        }
    }

    fn prompt(&self, texts: &Texts, game: &Game, _: Tool, _: bool) -> Option<String> {
        (game.decision() == Some(Decision::Flock)).then_some(())?;
        let (shepherd, _) = game.flocks().find(|(it, _)| it.owner == game.active_seat())?;
        let (sheep, wolf) = (flocks::sheep_at(game, shepherd.spot), wolf_percent(game));
        let id = if flocks::field_is_closed(game) { "prompt-closed-flock" } else { "prompt-flock" };
        Some(t!(texts, id, sheep = sheep, wolf = wolf))
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::TileBuried => Some("hill"),
            Event::HillsSheep(_) => Some("shepherd"),
            _ => None,
        }
    }

    fn category(&self, scoring: &Scoring) -> Option<&'static str> {
        (scoring.occasion == Occasion::Flock).then_some("flock")
    }

    fn fortunes(&self, rules: RuleSet) -> &'static [&'static str] {
        if rules.has(Rule::HillsSheep) { &["wolves"] } else { &[] }
    }

    fn fortunes_in(&self, event: &Event) -> Option<(Figure, &'static [&'static str])> {
        let Event::FigureReturned(figure, Homecoming::Wolf) = *event else { return None };
        Some((figure, &["wolves"]))
    }

    fn supplies(&self, game: &Game) -> Vec<Supply> {
        let (picture, count) = (Art::Bag.into(), tokens_in_bag(game));
        let bag = Supply { picture, count, message: "web-bag", about: &["flock", "wolf"] };
        Vec::from_iter(game.rules().has(Rule::HillsSheep).then_some(bag))
    }

    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        let all = [("flock", Art::Flock(3).into()), ("wolf", Art::Wolf.into())];
        all.into_iter().filter(|_| rules.has(Rule::HillsSheep)).collect()
    }

    fn illustration(&self, event: &Event) -> Option<Picture> {
        match *event {
            Event::HillsSheep(grazing) => Some(Art::from(grazing).into()),
            Event::TileBuried => Some(Motif::TileBack.into()),
            _ => None,
        }
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::HillsSheep(Grazing { sheep: 0, .. })
            | Event::FigureReturned(_, Homecoming::Wolf) => Some("wolf"),
            Event::HillsSheep(_) | Event::Scored(Scoring { occasion: Occasion::Flock, .. }) => {
                Some("flock")
            }
            Event::TileBuried => Some("sign-hill"),
            _ => None,
        }
    }

    fn chapter(&self) -> Option<Chapter> {
        let shepherd = Plate::figure(FigureKind::Shepherd, PlayerColour::Red);
        let sections = vec![
            Section("shepherd", vec![shepherd, Plate::of(Art::Sheep(3)), Plate::of(Art::Wolf)]),
            Section("hills", vec![Plate::Tile("hills-08", 0)]),
            Section("vineyards", vec![Plate::Tile("hills-04", 0), Plate::Tile("hills-01", 0)]),
        ];
        Some(Chapter("sheep", sections))
    }

    fn lesson(&self) -> Option<Lesson> {
        Some(Lesson("sheep", Art::Sheep(2).into()))
    }
}
