//! Events as lines of the log.

use super::{Texts, id_of, t};
use crate::{
    record::Player,
    rules::{Event, Figure, Move, Points, Seat, Target},
    view::room::{Farewell, ask},
};

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Whom it concerns. Their emblem stands before it.
    pub seat: Option<Seat>,
    pub text: String,
    pub points: Option<Points>,
    pub place: Option<Target>,
}

/// The lines, often none, that an event adds to the log. `earlier` holds all before it, newest first.
pub fn chronicle_lines<'a>(
    texts: &Texts,
    players: &[Player],
    earlier: impl Iterator<Item = &'a Event> + Clone,
    event: &Event,
) -> Vec<Line> {
    let began = |event: &Event| if let Event::TurnBegan(seat) = *event { Some(seat) } else { None };
    let active = earlier.clone().find_map(began).unwrap_or_default();
    let recent = earlier.take_while(|event| !matches!(event, Event::TilePlaced(_))).collect();
    let scribe = Scribe { texts, players, active, recent };
    ask(|room| room.log(&scribe, event)).unwrap_or_else(|| match event {
        Event::TileDiscarded(_) => scribe.deed(t!(texts, "log-discarded"), None),
        Event::FigurePlaced(figure) if figure.spot.part.kind.is_listed() => {
            let text = texts.choice(Move::Figure(figure.kind, figure.spot));
            scribe.by(figure.owner, text, Some(Target::Part(figure.spot)))
        }
        Event::FigurePlaced(figure) => scribe.about("log-figure", *figure),
        Event::FigureReturned(figure, cause) if Farewell::of(*cause).is_blow => {
            scribe.befalls(&id_of("log-returned", cause), *figure, active)
        }
        Event::Scored(scoring) => {
            let (text, place) = (texts.scoring(scoring), scoring.feature.map(Target::Feature));
            let awards = scoring.awards.iter();
            awards
                .map(|it| Line {
                    seat: Some(it.seat),
                    text: text.clone(),
                    points: Some(it.points),
                    place,
                })
                .collect()
        }
        Event::GameEnded => scribe.news(t!(texts, "log-over"), None),
        _ => Vec::new(),
    })
}

/// Writes the lines for one event.
pub struct Scribe<'a> {
    pub texts: &'a Texts,
    players: &'a [Player],
    active: Seat,
    /// What has happened since the last tile was placed, newest first.
    pub recent: Vec<&'a Event>,
}

impl Scribe<'_> {
    /// Something that is nobody's doing.
    pub fn news(&self, text: String, place: Option<Target>) -> Vec<Line> {
        vec![Line { seat: None, text, points: None, place }]
    }

    pub fn by(&self, seat: Seat, text: String, place: Option<Target>) -> Vec<Line> {
        vec![Line { seat: Some(seat), text, points: None, place }]
    }

    /// Something that the active player did.
    pub fn deed(&self, text: String, place: Option<Target>) -> Vec<Line> {
        self.by(self.active, text, place)
    }

    /// What players do with their own `$figure` needs no name.
    pub fn about(&self, id: &str, figure: Figure) -> Vec<Line> {
        let role = self.texts.role(figure.kind, figure.spot.part.kind);
        self.by(figure.owner, t!(self.texts, id, figure = role), Some(Target::Part(figure.spot)))
    }

    /// What befalls a `$figure` has its owner's name, and that of the `$player` who did it.
    pub fn befalls(&self, id: &str, figure: Figure, doer: Seat) -> Vec<Line> {
        let (victim, doer) =
            (self.texts.figure(figure, self.players), self.texts.player(&self.players[doer]));
        self.by(
            figure.owner,
            t!(self.texts, id, figure = victim, player = doer),
            Some(Target::Part(figure.spot)),
        )
    }
}
