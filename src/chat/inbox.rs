//! Ballots on their way from the connection's thread to the seat.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    mem,
};

use super::{ballot::Ballot, said::Said};

/// The most ballots that wait to be taken: twenty seconds of a flood.
const WAITING: usize = 100_000;

/// At least so many of the latest ballots' message ids are remembered, and at most twice as many.
const REMEMBERED: usize = 50_000;

#[derive(Default)]
pub struct Inbox {
    ballots: Vec<Ballot>,
    newer_ids: HashSet<u64>,
    older_ids: HashSet<u64>,
    hasher: RandomState,
}

impl Inbox {
    /// Says whether the ballot is the first since they were last taken.
    pub fn add(&mut self, Said { id, user_id, choice, is_relayed }: Said) -> bool {
        if self.ballots.len() == WAITING || !self.is_new(id) {
            return false;
        }
        self.ballots.push(Ballot { voter: self.hasher.hash_one(user_id), choice, is_relayed });
        self.ballots.len() == 1
    }

    pub fn take(&mut self) -> Vec<Ballot> {
        mem::take(&mut self.ballots)
    }

    fn is_new(&mut self, message_id: &str) -> bool {
        if self.newer_ids.len() == REMEMBERED {
            self.older_ids = mem::take(&mut self.newer_ids);
        }
        let id = self.hasher.hash_one(message_id);
        !self.older_ids.contains(&id) && self.newer_ids.insert(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_fills_bounded_memory_and_its_latest_ids_are_known() {
        let mut inbox = Inbox::default();
        let add = |inbox: &mut Inbox, id: usize| {
            let choice = crate::chat::ballot::Choice::Letter('A');
            inbox.add(Said { id: &id.to_string(), user_id: "1", choice, is_relayed: false })
        };
        for round in [0, 1] {
            (0..2 * WAITING).for_each(|id| _ = add(&mut inbox, round * WAITING + id));
            assert_eq!(inbox.take().len(), WAITING);
        }
        assert!(inbox.newer_ids.len() + inbox.older_ids.len() <= 2 * REMEMBERED);
        assert!(!add(&mut inbox, 2 * WAITING - REMEMBERED));
        assert!(add(&mut inbox, 0));
    }
}
