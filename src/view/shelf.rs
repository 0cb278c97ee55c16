//! Choosing rules from the boxes: what each switch does, and a choice by chance.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    book::Plate,
    expansions::{boxes::boxes, usual_rules},
};
use crate::rules::{Rule, RuleSet};

/// Rules that were published together.
pub struct GameBox {
    /// Its title is the message `box-NAME`. A box of one item goes by that item's.
    pub name: Option<&'static str>,
    pub items: Vec<Item>,
}

/// A rule with its picture. It has the messages `rule-NAME` and `rule-NAME-about`.
pub struct Item {
    pub rule: Rule,
    pub picture: Plate,
    /// They stand under its switch, and have the shorter name `rule-NAME-switch` there.
    pub variants: &'static [Rule],
}

impl GameBox {
    pub fn named(name: &'static str, items: impl Into<Vec<Item>>) -> Self {
        Self { name: Some(name), items: items.into() }
    }

    /// How many of its items are in play, from 0 to 1.
    pub fn share(&self, rules: RuleSet) -> f32 {
        self.items.iter().filter(|item| item.is_on(rules)).count() as f32 / self.items.len() as f32
    }

    /// A variant that is in play stays.
    pub fn added_to(&self, rules: RuleSet) -> RuleSet {
        self.items.iter().fold(rules, |rules, item| item.switched(rules, true))
    }

    /// All of it comes in, unless all of it is in: then all goes out.
    pub fn thrown(&self, rules: RuleSet) -> RuleSet {
        let on = self.share(rules) < 1.0;
        self.items.iter().fold(rules, |rules, item| item.switched(rules, on))
    }
}

impl Item {
    pub fn new(rule: Rule, picture: Plate) -> Self {
        Self { rule, picture, variants: &[] }
    }

    pub fn with(self, variants: &'static [Rule]) -> Self {
        Self { variants, ..self }
    }

    pub fn alone(self) -> GameBox {
        GameBox { name: None, items: vec![self] }
    }

    /// Its own rule and its variants.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        [self.rule].into_iter().chain(self.variants.iter().copied())
    }

    pub fn is_on(&self, rules: RuleSet) -> bool {
        self.rules().any(|rule| rules.has(rule))
    }

    pub fn switched(&self, rules: RuleSet, on: bool) -> RuleSet {
        match on {
            true if self.is_on(rules) => rules,
            // It comes back in the variant in which it is usually played.
            true => {
                let usual = self.rules().find(|&rule| usual_rules().has(rule));
                rules.switched(usual.unwrap_or(self.rule), true)
            }
            false => self.rules().fold(rules, |rules, rule| rules.switched(rule, false)),
        }
    }

    /// The item stays in play without its variant.
    pub fn variant_thrown(&self, rules: RuleSet, variant: Rule) -> RuleSet {
        let plain = rules.switched(self.rule, true);
        match rules.has(variant) {
            true if !plain.has(variant) => plain,
            is_on => rules.switched(variant, !is_on),
        }
    }
}

/// Those of every box.
pub fn items() -> impl Iterator<Item = &'static Item> {
    boxes().iter().flat_map(|it| &it.items)
}

/// The usual game with two or three more boxes, and never the same as `last`.
pub fn surprise(last: RuleSet, rng: &mut impl Rng) -> RuleSet {
    let spare: Vec<_> = boxes().iter().filter(|it| it.share(usual_rules()) < 1.0).collect();
    loop {
        let amount = rng.random_range(2..=3);
        let rules = spare.sample(rng, amount).fold(usual_rules(), |rules, it| it.added_to(rules));
        if rules != last {
            return rules;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_switches_of_a_box_reach_all_that_is_allowed_and_nothing_else() {
        for own in boxes() {
            let mut reached = HashSet::from([RuleSet::default()]);
            let mut open = vec![RuleSet::default()];
            while let Some(rules) = open.pop() {
                let mut afters = vec![own.thrown(rules)];
                assert_eq!(own.share(afters[0]), f32::from(own.share(rules) < 1.0));
                for item in &own.items {
                    let after = item.switched(rules, !item.is_on(rules));
                    assert_ne!(item.is_on(after), item.is_on(rules));
                    afters.push(after);
                    for &variant in item.variants {
                        let after = item.variant_thrown(rules, variant);
                        assert!(after.has(variant) != rules.has(variant) && item.is_on(after));
                        afters.push(after);
                    }
                }
                assert!(afters.iter().all(|&after| RuleSet::new(after.iter()) == Ok(after)));
                open.extend(afters.into_iter().filter(|&after| reached.insert(after)));
            }
            let all: Vec<_> = own.items.iter().flat_map(Item::rules).collect();
            let allowed = (0..1_u32 << all.len()).filter_map(|bits| {
                let chosen = all.iter().enumerate().filter(|it| bits >> it.0 & 1 == 1);
                RuleSet::new(chosen.map(|it| *it.1)).ok()
            });
            assert_eq!(reached, allowed.collect());
        }
    }
}
