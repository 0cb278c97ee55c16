//! What is painted for a tile's signs and marks.

use super::{
    canvas::{Canvas, Wash},
    geometry::Point,
    layout::HUB,
    motifs,
    tile::sprite::Sprite,
};
use crate::{
    rules::{
        FeatureKind,
        tiles::{Mark, Sign},
    },
    view::room::ask,
};

/// Something on a tile that an expansion paints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ornament {
    Sign(Sign),
    Mark(Mark),
    /// A part of a kind that an expansion brings.
    Site(FeatureKind),
}

impl Ornament {
    pub fn is_painted(self) -> bool {
        self.symbol().is_some()
    }

    /// A spring, a lake, a wedge or a tunnel has none: it shapes the landscape.
    pub(super) fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Sign(Sign::Pennant) => Some(Symbol::printed(10.5, motifs::pennant)),
            _ => ask(|room| room.symbol(self)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Symbol {
    /// The room that it takes at scale 1.
    pub(super) radius: f32,
    pub(super) siting: Siting,
    /// What is printed on top of the landscape, about the origin.
    pub(super) print: fn(&mut Canvas),
    /// What lies flat under its buildings.
    pub(super) ground: fn(&mut Canvas),
    /// What stands in the landscape.
    pub(super) buildings: fn() -> Vec<Sprite>,
    /// What covers the land along the tile's bare edges.
    pub(super) veil: Option<Veil>,
}

/// The colour of a point that lies so deep in a veil.
pub type Veil = fn(Point, f32) -> Wash;

/// Where on its tile a symbol goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Siting {
    /// Wherever it hides the least.
    Aside,
    /// In a yard beside its road.
    Roadside,
    /// On a paved close in the middle of its city.
    Close,
    /// As large as the open country allows, and roads that end there run to its foot.
    Mountain,
    /// In a field, however small.
    Field,
    /// In the middle, where the roads end. It stands in for a monastery, and in town gets a close.
    Hub,
    /// It is a part with a ground of its own: a hub or, if a road runs through, smaller and in a field.
    Plot,
    /// It is the lie of the land. Its ground covers the tile, under the roads and the cities.
    Relief,
}

impl Symbol {
    pub(in crate::view) fn printed(radius: f32, print: fn(&mut Canvas)) -> Self {
        Self {
            radius,
            siting: Siting::Aside,
            print,
            ground: |_| (),
            buildings: Vec::new,
            veil: None,
        }
    }

    pub(in crate::view) fn built(
        radius: f32,
        siting: Siting,
        buildings: fn() -> Vec<Sprite>,
    ) -> Self {
        Self { radius, siting, print: |_| (), ground: |_| (), buildings, veil: None }
    }

    /// Its ground fills an ellipse of [`HUB`].
    pub(in crate::view) fn hub(ground: fn(&mut Canvas), buildings: fn() -> Vec<Sprite>) -> Self {
        Self::built(HUB.y, Siting::Hub, buildings).on(ground)
    }

    /// It is drawn as a hub is, and in a field shrinks to `radius`.
    pub(in crate::view) fn plot(
        radius: f32,
        ground: fn(&mut Canvas),
        buildings: fn() -> Vec<Sprite>,
    ) -> Self {
        Self::built(radius, Siting::Plot, buildings).on(ground)
    }

    pub(in crate::view) fn veil(veil: Veil) -> Self {
        Self { veil: Some(veil), ..Self::relief(|_| (), |_| ()) }
    }

    /// `light` is laid over the finished tile.
    pub(in crate::view) fn relief(ground: fn(&mut Canvas), light: fn(&mut Canvas)) -> Self {
        Self { siting: Siting::Relief, ..Self::printed(0.0, light).on(ground) }
    }

    pub(in crate::view) fn on(self, ground: fn(&mut Canvas)) -> Self {
        Self { ground, ..self }
    }
}
