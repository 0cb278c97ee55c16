//! What the evaluation counts for a seat. Each term has a fitted weight, in points.
//!
//! A feature's *chance*, *ease* and *pace* are its [outlook](super::outlook::Outlook). Its *gain* is
//! what completing it would add.

use serde::Deserialize;

macro_rules! terms {
    ($($(#[$doc:meta])* $term:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        /// One thing that is counted.
        pub enum Term { $($(#[$doc])* $term),* }

        impl Term {
            pub const ALL: &[Self] = &[$(Self::$term),*];
        }
    };
}

pub const TERMS: usize = Term::ALL.len();

with_listed_terms! { terms! {
/// The seat draws the next tile.
Move,
MoveWithFollower,
/// The seat draws more of the tiles left than the last in line does.
ExtraTile,

/// Followers in hand. The first few count again, for each is worth more than the next.
Hand,
FirstInHand,
SecondInHand,
ThirdInHand,
FourthInHand,

/// Followers on unfinished features, by those features' measures.
ReturnChance,
ReturnEase,
ReturnPace,
/// The same, weighing more as the hand empties.
NeededReturnChance,
NeededReturnEase,
NeededReturnPace,
/// The points of features in which the seat has followers, but not the most.
OutvotedPoints,
OutvotedFieldPoints,
/// The points of features in which it leads by a margin that one more rival cannot overturn.
SafePoints,
SafeFieldPoints,

City,
CityPoints,
CityChance,
CityEase,
CityGainChance,
CityGainEase,
CityGainPace,
CityGainPaceOnMove,
/// Gaps that some tile fits: room to grow, and for a rival to get in.
CityGaps,
CityPointsGaps,
/// What the seat would win or lose if two features joined, by the chance of a tile for that.
CityMerger,
CityMergerPace,

Road,
RoadPoints,
RoadGaps,
RoadEase,
RoadGainChance,
RoadGainEase,
RoadMerger,

Building,
BuildingMissing,
/// The missing squares, each by the chance of a tile for it.
BuildingFillable,
BuildingGainEase,
BuildingGainPace,

Field,
Farmer,
FieldPoints,
FieldHeldCities,
FieldNearlyClosedCities,
FieldWideOpenCities,
/// How open its rim is, from 0 to 1, and the root of its number of gaps.
FieldOpenness,
FieldReach,
FieldPointsOpenness,
/// The same, while a rival has a follower to send in.
FieldPointsInvadable,
FieldMerger,
FieldMergerPace,

} }
