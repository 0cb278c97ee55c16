//! The wheel's six sectors, and what happens where the pig stops.

use strum::VariantArray;

use crate::rules::expansion::prelude::*;

/// A sector of the Wheel of Fortune.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
#[non_exhaustive]
pub enum Sector {
    /// The active player scores 3.
    #[default]
    Fortune,
    /// Knights score for each other, and for their cities' pennants.
    Taxes,
    /// Farmers score for completed cities.
    Famine,
    /// Followers in supply score.
    Storm,
    /// Monks score.
    Inquisition,
    /// Each player takes a follower home.
    Plague,
}

pub const NAMES: [&str; 6] = ["fortune", "taxes", "famine", "storm", "inquisition", "plague"];
/// The square of the wheel that holds each sector's crowns.
const TILES: [&str; 6] = ["wheel-c", "wheel-h", "wheel-k", "wheel-n", "wheel-i", "wheel-f"];

impl Sector {
    /// Every sector, clockwise.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    pub(crate) fn crowns(self) -> u8 {
        1 + self as u8 % 2
    }

    pub(crate) fn on(tile: TileKind) -> Option<Self> {
        TILES.iter().position(|&id| id == tile.id()).map(|place| Self::ALL[place])
    }

    /// What its event pays a seat. Majorities do not matter.
    pub(super) fn gift(self, game: &Game, seat: Seat) -> Item {
        let own = |ground| {
            game.followers_on_land().filter(move |it| it.owner() == seat && it.ground == ground)
        };
        let (count, each) = match self {
            Self::Fortune => ((seat == game.turn.seat).into(), 3),
            Self::Taxes => {
                let fellows = |knight: &Standing| {
                    own(FeatureKind::City)
                        .filter(|it| game.board.features.are_joined(it.part, knight.part))
                        .count()
                };
                (
                    own(FeatureKind::City)
                        .map(|it| fellows(it) as Points + game.extent(it.part).pennants)
                        .sum(),
                    1,
                )
            }
            Self::Famine => (own(FeatureKind::Field).map(|it| harvest(game, it)).sum(), 1),
            Self::Storm => {
                let followers = FigureKind::ALL.iter().filter(|kind| kind.is_follower());
                (followers.map(|&kind| Points::from(game.in_hand(seat, kind))).sum(), 1)
            }
            Self::Inquisition => {
                (own(FeatureKind::Monastery).chain(own(FeatureKind::Prior)).count() as Points, 2)
            }
            Self::Plague => (0, 0),
        };
        Item { reason: Reason::Wheel(self), count, each }
    }
}

/// One for each completed city, and what a pig or a herd adds.
fn harvest(game: &Game, farmer: &Standing) -> Points {
    let cities = game.completed_cities_beside(farmer.part);
    let mut points = cities;
    game.add_to_field(farmer.part, farmer.owner(), cities, &mut points);
    points
}
