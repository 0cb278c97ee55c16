//! `/events`: one viewer's stream.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    body::{Body, Bytes},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use futures_util::stream;
use tokio::{sync::Semaphore, time::timeout};

use crate::broadcast::channel::Frames;

/// The longest silence. Proxies close a stream that says nothing, and a page takes it for frozen.
const KEEP_ALIVE: Duration = Duration::from_secs(4);

/// An event, since a browser hides comments from its page.
const ALIVE: &[u8] = b"event: alive\ndata: {}\n\n";

/// It has no queue. hyper asks for the next event only when the last ones have gone out.
struct Viewer<S> {
    frames: Frames,
    /// The number of the frame that the viewer has.
    seen: Option<usize>,
    _seat: S,
}

pub fn open(frames: Frames, seats: Arc<Semaphore>) -> Response {
    let Ok(seat) = seats.try_acquire_owned() else {
        let reason = "Every stream is taken. Poll state.json instead.\n";
        let headers = [("retry-after", "30"), ("connection", "close")];
        return (StatusCode::SERVICE_UNAVAILABLE, headers, reason).into_response();
    };
    seated(frames, seat)
}

/// `seat` is dropped when the viewer leaves.
pub fn seated(frames: Frames, seat: impl Send + 'static) -> Response {
    let events = stream::unfold(Viewer { frames, seen: None, _seat: seat }, async |mut viewer| {
        Some((Ok::<_, Infallible>(viewer.next_event().await?), viewer))
    });
    let headers = [("content-type", "text/event-stream"), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(events)).into_response()
}

impl<S> Viewer<S> {
    async fn next_event(&mut self) -> Option<Bytes> {
        loop {
            let next = self.frames.borrow_and_update().after(self.seen);
            if let Some((event, number)) = next {
                self.seen = Some(number);
                return Some(event);
            }
            match timeout(KEEP_ALIVE, self.frames.changed()).await {
                Ok(changed) => changed.ok()?,
                Err(_) => return Some(Bytes::from_static(ALIVE)),
            }
        }
    }
}
