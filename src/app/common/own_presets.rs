//! The rules that a player has saved under names of their own.

use serde::{Deserialize, Serialize};

use crate::{
    record::printable,
    rules::{Rule, RuleSet},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnPresets(pub Vec<OwnPreset>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnPreset {
    name: String,
    /// Kept as written, so that a later version's rules are still there when it runs again.
    rules: Vec<String>,
}

impl OwnPresets {
    pub const MOST: usize = 8;

    pub fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|preset| preset.name() == name)
    }

    pub fn has_room_for(&self, name: &str) -> bool {
        self.0.len() < Self::MOST || self.position(name).is_some()
    }

    /// Takes the place of a preset of the same name.
    pub fn save(&mut self, name: String, rules: RuleSet) {
        let rules = rules.iter().map(|rule| rule.to_string()).collect();
        match self.position(&name) {
            Some(index) => self.0[index].rules = rules,
            None if self.has_room_for(&name) => self.0.push(OwnPreset { name, rules }),
            None => {}
        }
    }
}

impl OwnPreset {
    /// In characters.
    pub const LONGEST_NAME: usize = 20;

    /// Fit to be shown, whatever an edited file holds.
    pub fn name(&self) -> String {
        printable(&self.name).chars().take(Self::LONGEST_NAME).collect()
    }

    pub fn rules(&self) -> RuleSet {
        known_rules(&self.rules)
    }

    pub fn has_unknown_rules(&self) -> bool {
        self.rules.iter().any(|name| name.parse::<Rule>().is_err())
    }
}

/// Leaves out the names that this version lacks. Of two that exclude each other, the later stays.
pub(super) fn known_rules(names: &[String]) -> RuleSet {
    let known = names.iter().filter_map(|name| name.parse().ok());
    known.fold(RuleSet::default(), |rules, rule| rules.switched(rule, true))
}
