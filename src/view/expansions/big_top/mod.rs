//! Under the Big Top, as it is shown.

mod animals;
mod art;
mod fairground;
mod troupe;

pub use art::Art;

use crate::rules::expansions::big_top::ANIMALS;
use crate::view::room::prelude::*;

pub const PYRAMID: Tool =
    Tool { icon: Some(|_| Art::Pyramid.into()), ..Tool::new("pyramid", Role::Plain) };

sounds! {
    DRUM_ROLL: Wood [55, 55, 55, 55, 55, 55] every 0.06 lasting 0.07 at 0.35, Bell [0, 91] every 0.4 lasting 0.7 at 0.2;
    MARCH: Horn [72, 71, 70, 71, 70, 69, 67] every 0.08 lasting 0.12 at 0.18;
}

pub struct BigTop;

impl Room for BigTop {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        art::symbol(ornament)
    }

    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        (kind == FigureKind::Ringmaster).then_some(troupe::RINGMASTER)
    }

    fn look(&self, game: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let spot = piece.place.spot().filter(|_| piece.kind == PieceKind::BigTop)?;
        Some(Look::new(Art::BigTop, standing_point(game, spot), Level::Building))
    }

    fn footing(&self, game: &Game, figure: Figure) -> Option<Point> {
        (figure.spot.part.kind == FeatureKind::Acrobats).then(|| {
            let [x, y] = standing_point(game, figure.spot);
            let [across, down] = troupe::place_in_pyramid(rank_on_spot(game, figure));
            [x + across, y + down]
        })
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn tool(&self, choice: Move) -> Option<Tool> {
        matches!(choice, Move::Pyramid(_)).then_some(PYRAMID)
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let (text, at) = match *event {
            Event::BigTop(Show::Moved(to)) => (t!(scribe.texts, "log-big-top"), to),
            Event::BigTop(Show::Animal { at, points }) => {
                (t!(scribe.texts, "log-animal", points = points), at)
            }
            _ => return None,
        };
        Some(scribe.news(text, Some(Target::Tile(at.square))))
    }

    /// A preview's animal is made up, so it tells who is near, and no points.
    fn foretell(&self, texts: &Texts, players: &[Player], event: &Event) -> Option<Vec<String>> {
        let near = |award: &Award| {
            let player = texts.player(&players[award.seat]);
            t!(texts, "preview-audience", player = player, followers = award.items[0].count)
        };
        match event {
            Event::Scored(it) if it.occasion == Occasion::Circus => {
                Some(it.awards.iter().map(near).collect())
            }
            Event::BigTop(Show::Moved(_)) => Some(vec![t!(texts, "preview-big-top")]),
            _ => None,
        }
    }

    fn news(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::BigTop(Show::Animal { .. })).then_some("prompt-animal")
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::BigTop(Show::Moved(_)) => Some("circus"),
            Event::TileDrawn(tile) if tile.has_part(FeatureKind::Acrobats) => Some("acrobats"),
            Event::FigurePlaced(Figure { kind: FigureKind::Ringmaster, .. }) => Some("ringmaster"),
            _ => None,
        }
    }

    fn category(&self, scoring: &Scoring) -> Option<&'static str> {
        (scoring.occasion == Occasion::Ringmaster).then_some("ringmaster")
    }

    fn supplies(&self, game: &Game) -> Vec<Supply> {
        let count = game.tokens_in(&ANIMALS).map(|(_, copies)| usize::from(copies)).sum();
        let animals = Supply {
            picture: Art::BigTop.into(),
            count,
            message: "web-animals",
            about: &["big-top"],
        };
        Vec::from_iter(game.rules().has(Rule::BigTop).then_some(animals))
    }

    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        Vec::from_iter(rules.has(Rule::BigTop).then(|| ("big-top", Art::BigTop.into())))
    }

    fn illustration(&self, event: &Event) -> Option<Picture> {
        let Event::BigTop(Show::Animal { points, .. }) = *event else { return None };
        Some(Art::Animal(points as u8).into())
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::BigTop(_) | Event::Scored(Scoring { occasion: Occasion::Circus, .. }) => {
                Some("big-top")
            }
            Event::Scored(Scoring { occasion: Occasion::Ringmaster, .. }) => Some("ringmaster"),
            _ => None,
        }
    }

    fn chapter(&self) -> Option<Chapter> {
        let sections = vec![
            Section(
                "circus",
                vec![
                    Plate::Tile("circus-06", 0),
                    Plate::of(Art::BigTop),
                    Plate::of(Art::Animal(7)),
                ],
            ),
            Section("acrobats", vec![Plate::Tile("circus-02", 0), Plate::of(Art::Pyramid)]),
            Section("ringmaster", vec![Plate::figure(FigureKind::Ringmaster, PlayerColour::Green)]),
        ];
        Some(Chapter("circus", sections))
    }

    fn lesson(&self) -> Option<Lesson> {
        Some(Lesson("circus", Art::BigTop.into()))
    }
}
