//! Events as lines of the log.

use super::{Texts, id_of, t};
use crate::rules::{Event, Figure, Homecoming, Occasion, Points, Scoring, Seat, Target, TileKind};

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Whom it concerns. The line does not name them: their emblem stands before it.
    pub seat: Option<Seat>,
    pub text: String,
    pub points: Option<Points>,
    pub place: Option<Target>,
}

/// The lines, often none, that an event in the turn of `active` adds to the log.
pub fn chronicle_lines(texts: &Texts, active: Seat, event: &Event) -> Vec<Line> {
    use Homecoming::{Dragon, Flea, Princess, Stranded};
    let line = |seat, text, place| vec![Line { seat, text, points: None, place }];
    let own = |text, place| line(Some(active), text, place);
    let about = |id: &str, figure: &Figure| {
        let role = texts.role(figure.kind, figure.spot.part.kind);
        line(Some(figure.owner), t!(texts, id, figure = role), Some(Target::Part(figure.spot)))
    };
    match event {
        Event::TileDiscarded(_) => own(t!(texts, "log-discarded"), None),
        Event::TilePlaced(tile) => {
            let id = if tile.kind == TileKind::abbey() { "log-abbey" } else { "log-tile" };
            own(t!(texts, id), Some(Target::Tile(tile.square)))
        }
        Event::FigurePlaced(figure) => about("log-figure", figure),
        Event::FigureReturned(figure, cause @ (Flea | Stranded | Dragon | Princess)) => {
            about(&id_of("log-returned", cause), figure)
        }
        Event::Scored(scoring) => scoring_lines(texts, scoring),
        Event::LetterDelivered(figure, points) => vec![Line {
            seat: Some(figure.owner),
            text: t!(texts, "log-letter"),
            points: Some(*points),
            place: Some(Target::Feature(figure.spot)),
        }],
        Event::InfectionSpread(spot) => own(
            t!(texts, "log-infected", feature = spot.part.kind.name()),
            Some(Target::Feature(*spot)),
        ),
        Event::InfectionCleared(spot) => own(
            t!(texts, "log-cured", feature = spot.part.kind.name()),
            Some(Target::Feature(*spot)),
        ),
        Event::FigureTested(figure, card) => about(&format!("log-tested-{card}"), figure),
        Event::CardsReshuffled => line(None, t!(texts, "log-reshuffled"), None),
        Event::CourierMoved(square) => {
            line(None, t!(texts, "log-courier"), Some(Target::Tile(*square)))
        }
        Event::OutbreakBegan(it) => {
            line(None, t!(texts, "log-outbreak", number = it.number), Some(Target::Tile(it.square)))
        }
        Event::OutbreakEradicated(it) => line(
            None,
            t!(texts, "log-eradicated", number = it.number),
            Some(Target::Tile(it.square)),
        ),
        Event::FleaSpread { to, from } => {
            let id = if from.is_some() { "log-flea-moved" } else { "log-flea" };
            own(t!(texts, id), Some(Target::Tile(*to)))
        }
        Event::FigureFled(figure, _) => about("log-fled", figure),
        Event::SecondHalfEarned => own(t!(texts, "log-second-half"), None),
        Event::GoodsTaken(good, count) => {
            own(t!(texts, "log-goods", good = good.name(), count = *count), None)
        }
        Event::DragonSummoned { to, .. } => own(t!(texts, "log-volcano"), Some(Target::Tile(*to))),
        Event::DragonWoke(square) => line(None, t!(texts, "log-hunt"), Some(Target::Tile(*square))),
        Event::DragonMoved { seat, to, .. } => {
            line(Some(*seat), t!(texts, "log-dragon"), Some(Target::Tile(*to)))
        }
        Event::CourierEaten(square) => {
            line(None, t!(texts, "log-courier-eaten"), Some(Target::Tile(*square)))
        }
        Event::FairyMoved { to, .. } => about("log-fairy", to),
        // These two say where the figure comes from. Its placing follows, and says whose it is.
        Event::PortalUsed { from, .. } => own(t!(texts, "log-portal"), Some(Target::Tile(*from))),
        Event::WagonMoved { from, .. } => {
            line(None, t!(texts, "log-wagon"), Some(Target::Part(*from)))
        }
        Event::BarnBuilt(barn) => {
            line(Some(barn.owner), t!(texts, "log-barn"), Some(Target::Corner(barn.spot.square)))
        }
        Event::GameEnded => line(None, t!(texts, "log-over"), None),
        Event::TurnBegan(_)
        | Event::TileDrawn(_)
        | Event::FigureReturned(..)
        | Event::FairyBlessed(..)
        | Event::SecondHalfBegan => Vec::new(),
    }
}

fn scoring_lines(texts: &Texts, scoring: &Scoring) -> Vec<Line> {
    let place = scoring.feature.map(Target::Feature);
    let line = |seat, text, points| Line { seat, text, points, place };
    match &scoring.awards[..] {
        // Its delivery has told it, even where no scoring follows.
        _ if scoring.occasion == Occasion::Letter => Vec::new(),
        [] => vec![line(None, t!(texts, "log-no-pennant"), None)],
        awards => (awards.iter())
            .map(|award| line(Some(award.seat), texts.scoring(scoring), Some(award.points)))
            .collect(),
    }
}
