//! Events as lines of the log.

use super::{Texts, id_of, t};
use crate::rules::{Event, Figure, Homecoming, Occasion, Points, Seat, Target};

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
    let line = |seat, text, place| vec![Line { seat, text, points: None, place }];
    let own = |text, place| line(Some(active), text, place);
    let about = |id: &str, figure: &Figure| {
        let role = texts.role(figure.kind, figure.spot.part.kind);
        line(Some(figure.owner), t!(texts, id, figure = role), Some(Target::Part(figure.spot)))
    };
    match event {
        Event::TileDiscarded(_) => own(t!(texts, "log-discarded"), None),
        Event::TilePlaced(tile) => own(t!(texts, "log-tile"), Some(Target::Tile(tile.square))),
        Event::FigurePlaced(figure) => about("log-figure", figure),
        Event::FigureReturned(figure, cause @ (Homecoming::Flea | Homecoming::Stranded)) => {
            about(&id_of("log-returned", cause), figure)
        }
        Event::Scored(scoring) => (scoring.awards.iter())
            .map(|award| Line {
                seat: Some(award.seat),
                text: match scoring.occasion {
                    Occasion::Letter => t!(texts, "log-letter"),
                    _ => texts.scoring(scoring),
                },
                points: Some(award.points),
                place: scoring.feature.map(Target::Feature),
            })
            .collect(),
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
        Event::GameEnded => line(None, t!(texts, "log-over"), None),
        Event::TurnBegan(_)
        | Event::TileDrawn(_)
        | Event::FigureReturned(..)
        | Event::LetterDelivered(..)
        | Event::DragonSummoned { .. }
        | Event::DragonWoke(_)
        | Event::DragonMoved { .. }
        | Event::CourierEaten(_)
        | Event::FairyMoved { .. }
        | Event::FairyBlessed(..)
        | Event::PortalUsed { .. }
        | Event::WagonMoved { .. }
        | Event::BarnBuilt(_)
        | Event::SecondHalfBegan => Vec::new(),
    }
}
