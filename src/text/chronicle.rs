//! Events as lines of the log.

use super::{Texts, id_of, t};
use crate::{
    record::Player,
    rules::{Event, Figure, Homecoming, Occasion, Points, Scoring, Seat, Target, TileKind},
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
    use Homecoming::{Dragon, Flea, Princess, Stranded};
    let began = |event: &Event| if let Event::TurnBegan(seat) = *event { Some(seat) } else { None };
    let active = earlier.clone().find_map(began).unwrap_or_default();
    let line = |seat, text, place| vec![Line { seat, text, points: None, place }];
    let own = |text, place| line(Some(active), text, place);
    let at =
        |figure: &Figure, text| line(Some(figure.owner), text, Some(Target::Part(figure.spot)));
    // What players do with their own figures needs no name, and what befalls one has its owner's.
    let about = |id: &str, figure: &Figure| {
        at(figure, t!(texts, id, figure = texts.role(figure.kind, figure.spot.part.kind)))
    };
    let befalls = |id: &str, figure: &Figure, doer: Seat| {
        let (victim, doer) = (texts.figure(*figure, players), texts.player(&players[doer]));
        at(figure, t!(texts, id, figure = victim, player = doer))
    };
    match event {
        Event::TileDiscarded(_) => own(t!(texts, "log-discarded"), None),
        Event::TilePlaced(tile) if tile.kind == TileKind::abbey() => {
            own(t!(texts, "log-abbey"), Some(Target::Tile(tile.square)))
        }
        Event::FigurePlaced(figure) => about("log-figure", figure),
        Event::FigureReturned(figure, cause @ (Flea | Stranded | Dragon | Princess)) => {
            let steered = earlier.clone().find_map(|event| match *event {
                Event::DragonMoved { seat, .. } => Some(seat),
                Event::TilePlaced(_) => Some(active),
                _ => None,
            });
            let doer = steered.filter(|_| *cause == Dragon).unwrap_or(active);
            befalls(&id_of("log-returned", cause), figure, doer)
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
        Event::FigureTested(figure, card) => befalls(&format!("log-tested-{card}"), figure, active),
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
        | Event::TilePlaced(_)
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
