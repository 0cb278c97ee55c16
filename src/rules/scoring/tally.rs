//! One function both adds a score up and explains it.

use crate::rules::{Item, Points, Reason};

/// Takes the items of a score: to add them up, or to keep them.
pub trait Tally: Default {
    fn add(&mut self, reason: Reason, count: Points, each: Points);
}

impl Tally for Points {
    fn add(&mut self, _: Reason, count: Points, each: Points) {
        *self += count * each;
    }
}

impl Tally for Vec<Item> {
    fn add(&mut self, reason: Reason, count: Points, each: Points) {
        if count > 0 {
            self.push(Item { reason, count, each });
        }
    }
}
