//! The 20th-anniversary River: a longer one, from a source of two squares. [That room](super::river) lays it.

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct River20;

impl Expansion for River20 {
    /// It replaces the River. With the River II it brings the source, and that the lake.
    fn leaves_in_box(rules: RuleSet, tile: TileKind) -> bool {
        let is_from = |rule: Rule| tile.set() == rule.name();
        is_from(Rule::River)
            || is_from(Rule::River2) && tile.is_start()
            || is_from(Rule::River20) && rules.has(Rule::River2) && tile.has_sign(Sign::Lake)
    }
}
