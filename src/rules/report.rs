//! Events as the protocol tells them. `docs/protocol.md` lists them.

use serde_json::{Value, json};

use super::{Event, Item, Reason, Scoring};

/// An event's name, and its details.
pub type Report = (&'static str, Value);

impl Event {
    pub(crate) fn report(&self) -> Report {
        match self {
            Self::TurnBegan(seat) => ("turn", json!({ "player": seat })),
            Self::TileDrawn(tile) => ("drawn", json!({ "tile": tile.piece_id() })),
            Self::TileDiscarded(tile) => ("discarded", json!({ "tile": tile.id() })),
            Self::TileDeclined(tile) => ("declined", json!({ "tile": tile.id() })),
            Self::TileSetAside(tile) => ("set-aside", json!({ "tile": tile.id() })),
            Self::TileTakenUp(tile) => ("taken-up", json!({ "tile": tile.id() })),
            Self::TileShown(tile) => ("shown", json!({ "tile": tile.id() })),
            Self::TileChosen(tile) => ("chosen", json!({ "tile": tile.piece_id() })),
            Self::TileReturned(tile) => ("put-back", json!({ "tile": tile.id() })),
            Self::TileBuried => ("buried", json!({})),
            Self::TilePlaced(tile) => {
                let (square, rotation) = (tile.square.to_string(), tile.rotation.degrees());
                (
                    "placed",
                    json!({ "tile": tile.kind.id(), "square": square, "rotation": rotation }),
                )
            }
            Self::FigurePlaced(who) => ("figure", json!({ "figure": who.to_string() })),
            Self::FigureReturned(who, cause) => {
                ("returned", json!({ "figure": who.to_string(), "cause": <&str>::from(cause) }))
            }
            Self::Scored(scored) => ("scored", scoring(scored)),
            Self::SecondHalfEarned => ("second-half-earned", json!({})),
            Self::SecondHalfBegan => ("second-half", json!({})),
            Self::GameEnded => ("over", json!({})),
            _ => first!(|E| E::report(self)).expect("an expansion reports its own events"),
        }
    }
}

impl Reason {
    /// Its word in the protocol.
    pub(crate) fn name(self) -> &'static str {
        first!(|E| E::reason_name(self)).unwrap_or(self.into())
    }
}

fn scoring(scoring: &Scoring) -> Value {
    let item = |it: &Item| json!({ "for": it.reason.name(), "count": it.count, "each": it.each });
    let awards = scoring.awards.iter().map(|award| {
        let items: Vec<_> = award.items.iter().map(item).collect();
        json!({ "player": award.seat, "points": award.points, "items": items })
    });
    json!({
        "occasion": <&str>::from(scoring.occasion),
        "feature": scoring.feature.map(|spot| spot.to_string()),
        "strengths": scoring.strengths,
        "awards": awards.collect::<Vec<_>>(),
    })
}
