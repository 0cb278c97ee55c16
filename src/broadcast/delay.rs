//! Holds states back until they are old enough.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use serde_json::Value;

use super::{MAX_DELAY, patch};

/// Up to so many bytes, every state is held. Past that they are thinned out, so that the longest
/// delay adds as many again at most.
const ROOM: usize = 6 << 20;

/// A line of states, each kept as its difference from the one before.
#[derive(Default)]
pub struct DelayLine {
    /// The state that has left the line, and when it entered.
    released: Value,
    released_entry: Option<Instant>,
    held: VecDeque<Held>,
    bytes: usize,
    /// The state that `held` leads to.
    last: Value,
    /// A newer state, for which there is no room yet.
    waiting: Option<Value>,
}

struct Held {
    entry: Instant,
    patch: Box<str>,
}

impl Held {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.patch.len()
    }
}

impl DelayLine {
    pub fn push(&mut self, state: Value) {
        self.waiting = Some(state);
    }

    /// The newest state that is at least `delay` old, if one is still known.
    pub fn advance(&mut self, now: Instant, delay: Duration) -> Option<&Value> {
        if self.next_entry().is_none_or(|entry| entry <= now) {
            self.admit(now);
        }
        while let Some(held) = self.held.pop_front_if(|held| held.entry + delay <= now) {
            patch::apply(&mut self.released, held.patch.as_bytes()).expect("it was made for this");
            self.released_entry = Some(held.entry);
            self.bytes -= held.bytes();
        }
        self.released_entry.filter(|&entry| entry + delay <= now).map(|_| &self.released)
    }

    /// When [`DelayLine::advance`] has something to do next.
    pub fn next_change(&self, now: Instant, delay: Duration) -> Option<Instant> {
        let withdrawn = self.released_entry.map(|entry| entry + delay).filter(|&due| due > now);
        let first = self.held.front().map(|held| held.entry + delay);
        let admission = self.waiting.as_ref().map(|_| self.next_entry().unwrap_or(now));
        [withdrawn, first, admission].into_iter().flatten().min()
    }

    fn admit(&mut self, now: Instant) {
        let Some(state) = self.waiting.take().filter(|state| *state != self.last) else { return };
        let patch = patch::to_text(&patch::between(&self.last, &state)).into();
        let held = Held { entry: now, patch };
        self.bytes += held.bytes();
        self.held.push_back(held);
        self.last = state;
    }

    /// While the line is full, each state keeps the next one out for its share of the longest delay.
    fn next_entry(&self) -> Option<Instant> {
        let last = self.held.back().filter(|_| self.bytes > ROOM)?;
        Some(last.entry + MAX_DELAY.mul_f64(last.bytes() as f64 / ROOM as f64))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A line that took the number `n` at second `n`, and the clock that it goes by.
    fn counting(to: u64, delay: u64) -> (DelayLine, impl Fn(u64) -> Instant) {
        let start = Instant::now();
        let at = move |second| start + Duration::from_secs(second);
        let mut line = DelayLine::default();
        for second in 0..=to {
            line.push(second.into());
            let shown = line.advance(at(second), Duration::from_secs(delay));
            assert_eq!(shown.and_then(Value::as_u64), second.checked_sub(delay));
        }
        (line, at)
    }

    #[test]
    fn a_shorter_delay_catches_up_only_as_far_as_it_allows() {
        let (mut line, at) = counting(100, 60);
        let delay = Duration::from_secs(10);
        assert_eq!(line.advance(at(100), delay), Some(&json!(90)));
        assert_eq!(line.next_change(at(100), delay), Some(at(101)));
    }

    #[test]
    fn a_longer_delay_withdraws_what_is_too_young_for_it() {
        let (mut line, at) = counting(100, 10);
        let delay = Duration::from_secs(60);
        assert_eq!(line.advance(at(100), delay), None);
        assert_eq!(line.next_change(at(100), delay), Some(at(150)));
        assert_eq!(line.advance(at(149), delay), None);
        assert_eq!(line.advance(at(150), delay), Some(&json!(90)));
        assert_eq!(line.advance(at(155), delay), Some(&json!(95)));
    }

    #[test]
    fn a_flood_is_thinned_out_and_its_last_state_still_arrives() {
        const SECONDS: u32 = 2 * 60 * 60;
        let start = Instant::now();
        let mut line = DelayLine::default();
        let state = |second: u32| json!([second, format!("{second:20000}")]);
        for second in 0..=SECONDS {
            line.push(state(second));
            let shown = line.advance(start + Duration::from_secs(second.into()), MAX_DELAY);
            let age = shown.map(|state| u64::from(second) - state[0].as_u64().unwrap());
            assert!(age.is_none_or(|age| (3600..3630).contains(&age)), "{age:?}");
            assert!(line.bytes < 2 * ROOM + 50_000);
        }
        let mut now = start + Duration::from_secs(SECONDS.into());
        while let Some(next) = line.next_change(now, MAX_DELAY) {
            now = next;
            line.advance(now, MAX_DELAY);
        }
        assert_eq!((line.bytes, &line.released), (0, &state(SECONDS)));
    }
}
