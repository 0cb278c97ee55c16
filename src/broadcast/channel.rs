//! The state that one port shows, written out once for all its viewers.

use std::{
    collections::VecDeque,
    hash::{DefaultHasher, Hasher},
    sync::Arc,
};

use axum::body::Bytes;
use serde_json::Value;
use tokio::sync::watch;

use super::{feed, patch};

/// A viewer who has missed more updates than this gets the whole state instead.
const PATCHES_KEPT: usize = 8;

pub type Frames = watch::Receiver<Arc<Frame>>;

pub struct Frame {
    /// Counts the updates of this channel.
    pub number: usize,
    /// Follows from the state alone, so it keeps its meaning across restarts.
    pub id: String,
    pub json: Bytes,
    /// Server-sent events: the whole state, and the last updates, newest first.
    whole: Bytes,
    updates: VecDeque<Bytes>,
}

impl Frame {
    fn new(number: usize, state: &Value) -> Self {
        let json = state.to_string();
        let id = format!("{}-{}", feed::moves_made(state), fingerprint(json.as_bytes()));
        let whole = event("state", &id, &json);
        Self { number, id, json: json.into(), whole, updates: VecDeque::new() }
    }

    /// What to send next to a viewer who has frame `seen`, and the frame that this brings them to.
    pub fn after(&self, seen: Option<usize>) -> Option<(Bytes, usize)> {
        let Some(seen) = seen else { return Some((self.whole.clone(), self.number)) };
        match self.updates.get(self.number.checked_sub(seen + 1)?) {
            Some(update) => Some((update.clone(), seen + 1)),
            None => self.after(None),
        }
    }
}

pub struct Channel {
    state: Value,
    frames: watch::Sender<Arc<Frame>>,
}

impl Channel {
    pub fn new(state: Value) -> (Self, Frames) {
        let (frames, receiver) = watch::channel(Arc::new(Frame::new(0, &state)));
        (Self { state, frames }, receiver)
    }

    /// How many hold its frames.
    pub fn receivers(&self) -> usize {
        self.frames.receiver_count()
    }

    /// Never waits for a viewer: each takes the newest frame when it is ready for one.
    pub fn show(&mut self, state: &Value) {
        let changes = patch::between(&self.state, state);
        if changes.is_empty() {
            return;
        }
        let previous = self.frames.borrow().clone();
        let mut frame = Frame::new(previous.number + 1, state);
        let patch = event("patch", &frame.id, &patch::to_text(&changes));
        let shorter = if patch.len() < frame.whole.len() { patch } else { frame.whole.clone() };
        frame.updates = previous.updates.iter().take(PATCHES_KEPT - 1).cloned().collect();
        frame.updates.push_front(shorter);
        self.frames.send_replace(Arc::new(frame));
        self.state.clone_from(state);
    }
}

/// Written by hand, since axum's `Sse` would copy it for each viewer. JSON has no line breaks.
fn event(name: &str, id: &str, json: &str) -> Bytes {
    format!("event: {name}\nid: {id}\ndata: {json}\n\n").into()
}

pub fn fingerprint(content: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_viewer_gets_patches_until_too_far_behind() {
        let state = |count: usize| json!({"count": count, "rest": "-".repeat(100)});
        let (mut channel, frames) = Channel::new(state(0));
        for count in (1..=20).chain([20]) {
            channel.show(&state(count));
        }
        let frame = frames.borrow();
        let next = |seen| frame.after(seen).map(|(it, to)| (it.starts_with(b"event: patch"), to));
        assert_eq!(next(Some(20)), None);
        assert_eq!(next(Some(19)), Some((true, 20)));
        assert_eq!(next(Some(20 - PATCHES_KEPT)), Some((true, 21 - PATCHES_KEPT)));
        assert_eq!(next(Some(19 - PATCHES_KEPT)), Some((false, 20)));
        assert_eq!(next(None), Some((false, 20)));
    }
}
