//! A score, line by line.

use crate::rules::{Good, Points, Seat, Spot};

with_listed_variants! {
    /// What one [`Item`] counts.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[derive(strum::IntoStaticStr)]
    #[strum(serialize_all = "kebab-case")]
    #[non_exhaustive]
    pub enum Reason {
        /// The tiles of a road or city, or a building's own and those round it.
        Tiles,
        /// A city's pennants.
        Pennants,
        /// The completed cities beside a field.
        Cities,
        /// An inn adds to each tile of a completed road, and cancels an unfinished one.
        Inn,
        /// A cathedral adds to each tile and pennant of a completed city, and cancels an unfinished one.
        Cathedral,
        /// The pig adds to each completed city beside its field.
        Pig,
        /// Holding the most of one good.
        Most(Good),
        /// The fairy's gift to her follower.
        Fairy,
        /// The completed cities beside a barn's field.
        Barn,
    }
}

/// One line of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Item {
    /// What is counted.
    pub reason: Reason,
    /// How many there are.
    pub count: Points,
    /// What each is worth.
    pub each: Points,
}

impl Item {
    /// The line's worth.
    pub fn points(self) -> Points {
        self.count * self.each
    }
}

with_listed_variants! {
    /// When points are given.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[derive(strum::IntoStaticStr)]
    #[strum(serialize_all = "kebab-case")]
    #[non_exhaustive]
    pub enum Occasion {
        /// A tile completed the feature.
        Completed,
        /// The courier brought a letter.
        Letter,
        /// The abbot was taken back.
        Recall,
        /// The game has ended.
        Final,
        /// A barn was built in the farmers' field, or their field has run into a barn's.
        Barn,
        /// The fairy's follower begins a turn, or his feature has just been scored.
        Fairy,
    }
}

/// The points that one player gets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// Who gets them.
    pub seat: Seat,
    /// How many.
    pub points: Points,
    /// What for. The items add up to `points`.
    pub items: Vec<Item>,
}

/// One scoring, itemised.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scoring {
    /// When it is given.
    pub occasion: Occasion,
    /// The whole feature. Goods and the fairy have none.
    pub feature: Option<Spot>,
    /// What each seat counted toward the majority.
    pub strengths: Vec<u8>,
    /// One for each seat that shares the majority. Mayors without a pennant leave it empty.
    pub awards: Vec<Award>,
}
