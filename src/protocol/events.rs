//! Events as the protocol shows them.

use serde_json::{Value, json};

use crate::{
    record::Pieces,
    rules::{Event, Homecoming, Item, Occasion, Reason, Scoring},
};

pub fn describe(event: &Event) -> Value {
    let text = |value: &dyn ToString| value.to_string();
    let figure = Pieces::figure;
    let (name, mut details) = match event {
        Event::TurnBegan(seat) => ("turn", json!({ "player": seat })),
        Event::TileDrawn(tile) => ("drawn", json!({ "tile": tile.id() })),
        Event::TileDiscarded(tile) => ("discarded", json!({ "tile": tile.id() })),
        Event::TilePlaced(tile) => (
            "placed",
            json!({ "tile": tile.kind.id(), "square": text(&tile.square), "rotation": tile.rotation.degrees() }),
        ),
        Event::FigurePlaced(who) => ("figure", json!({ "figure": figure(*who) })),
        Event::FigureReturned(who, cause) => {
            ("returned", json!({ "figure": figure(*who), "cause": homecoming(*cause) }))
        }
        Event::Scored(scored) => ("scored", scoring(scored)),
        Event::InfectionSpread(spot) => ("infected", json!({ "feature": text(spot) })),
        Event::InfectionCleared(spot) => ("cured", json!({ "feature": text(spot) })),
        Event::FigureTested(who, card) => {
            ("tested", json!({ "figure": figure(*who), "card": card.name() }))
        }
        Event::CardsReshuffled => ("reshuffled", json!({})),
        Event::CourierMoved(square) => ("courier", json!({ "square": text(square) })),
        Event::LetterDelivered(who, points) => {
            ("letter", json!({ "figure": figure(*who), "points": points }))
        }
        Event::OutbreakBegan(it) => {
            ("outbreak", json!({ "number": it.number, "square": text(&it.square) }))
        }
        Event::OutbreakEradicated(it) => {
            ("eradicated", json!({ "number": it.number, "square": text(&it.square) }))
        }
        Event::FleaSpread { to, from } => {
            ("flea", json!({ "square": text(to), "from": from.map(|it| text(&it)) }))
        }
        Event::FigureFled(who, from) => {
            ("fled", json!({ "figure": figure(*who), "from": text(from) }))
        }
        Event::SecondHalfEarned => ("second-half-earned", json!({})),
        Event::SecondHalfBegan => ("second-half", json!({})),
        Event::GoodsTaken(good, count) => ("goods", json!({ "good": good.name(), "count": count })),
        Event::DragonSummoned { from, to } => {
            ("summoned", json!({ "square": text(to), "from": from.map(|it| text(&it)) }))
        }
        Event::DragonWoke(square) => ("hunt", json!({ "square": text(square) })),
        Event::DragonMoved { seat, from, to } => {
            ("dragon", json!({ "player": seat, "square": text(to), "from": text(from) }))
        }
        Event::CourierEaten(square) => ("courier-eaten", json!({ "square": text(square) })),
        Event::FairyMoved { from, to } => {
            ("fairy", json!({ "figure": figure(*to), "from": from.map(|it| text(&it)) }))
        }
        Event::FairyBlessed(who, points) => {
            ("blessed", json!({ "figure": figure(*who), "points": points }))
        }
        Event::PortalUsed { from, to } => ("portal", json!({ "from": text(from), "to": text(to) })),
        Event::WagonMoved { from, to } => ("wagon", json!({ "from": text(from), "to": text(to) })),
        Event::BarnBuilt(barn) => ("barn", json!({ "barn": Pieces::barn(*barn) })),
        Event::GameEnded => ("over", json!({})),
    };
    details["event"] = name.into();
    details
}

fn homecoming(cause: Homecoming) -> &'static str {
    match cause {
        Homecoming::Scored => "scored",
        Homecoming::Recalled => "recalled",
        Homecoming::Positive => "positive",
        Homecoming::Died => "died",
        Homecoming::Flea => "flea",
        Homecoming::Stranded => "stranded",
        Homecoming::Dragon => "dragon",
        Homecoming::Princess => "princess",
    }
}

fn scoring(scoring: &Scoring) -> Value {
    let occasion = match scoring.occasion {
        Occasion::Completed => "completed",
        Occasion::Letter => "letter",
        Occasion::Recall => "recall",
        Occasion::Final => "final",
        Occasion::Barn => "barn",
        Occasion::Fairy => "fairy",
    };
    let awards = scoring.awards.iter().map(|award| {
        let items: Vec<_> = award.items.iter().map(item).collect();
        json!({ "player": award.seat, "points": award.points, "items": items })
    });
    json!({
        "occasion": occasion,
        "feature": scoring.feature.map(|spot| spot.to_string()),
        "strengths": scoring.strengths,
        "awards": awards.collect::<Vec<_>>(),
    })
}

fn item(item: &Item) -> Value {
    let reason = match item.reason {
        Reason::Tiles => "tiles",
        Reason::Pennants => "pennants",
        Reason::Cities => "cities",
        Reason::Inn => "inn",
        Reason::Cathedral => "cathedral",
        Reason::Pig => "pig",
        Reason::Most(good) => good.name(),
        Reason::Fairy => "fairy",
        Reason::Barn => "barn",
    };
    json!({ "for": reason, "count": item.count, "each": item.each })
}
