//! What a careful guest could work out from the table.

use serde_json::{Value, json};

use crate::{
    broadcast::feed::Sprite,
    host::Host,
    rules::{Game, Rotation},
    view::{
        art::{Overlay, Picture},
        assist::{self, centre},
    },
};

/// The aids that are on unless a guest turns them off, and so come with every view.
pub fn outlook(game: &Game) -> Value {
    json!({
        "projected": (!game.is_over()).then(|| Vec::from(&game.projected_scores()[..game.players()])),
        "dead": Vec::from_iter(assist::dead_squares(game).map(|it| [it.x, it.y])),
    })
}

/// Those that a page asks for while they are shown.
pub fn aids(host: &Host) -> Value {
    let game = host.game();
    let field = |(field, owners)| {
        let part =
            |spot| Some((Picture::overlay(game, spot, Overlay::HIGHLIGHT)?, centre(spot.square)));
        json!({ "owners": owners, "parts": Sprite::all(game.feature_parts(field).filter_map(part).collect()) })
    };
    let tile = |(kind, copies)| json!({ "picture": Picture::Tile(kind, Rotation::None), "copies": copies });
    json!({
        "revision": host.revision(),
        "fields": Vec::from_iter(assist::field_owners(game).into_iter().map(field)),
        "pile": Vec::from_iter(game.pile().map(tile)),
    })
}
