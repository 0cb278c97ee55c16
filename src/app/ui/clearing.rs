//! Finding room over the board for a note, clear of all that must stay in sight.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

/// The places tried lie so far apart, in points.
const STEP: f32 = 9.0;
const MARGIN: f32 = 3.0;

/// What has to stay in sight in this frame, in points.
#[derive(Debug, Default)]
pub struct Clearing {
    kept: Vec<Rect>,
    /// What has been given room.
    pub placed: Vec<Rect>,
}

impl Clearing {
    pub fn keep(&mut self, rects: impl IntoIterator<Item = Rect>) {
        self.kept.extend(rects);
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        let rect = rect.expand(MARGIN);
        !self.kept.iter().chain(&self.placed).any(|kept| kept.intersects(rect))
    }

    /// The free rectangle of this size in `room` whose middle is about the nearest to a point.
    pub fn find(&self, size: Vec2, near: Pos2, room: Rect) -> Option<Rect> {
        let middles = room.shrink2(size / 2.0);
        let near = middles.is_positive().then(|| middles.clamp(near))?;
        // A wide note is further from its subject's middle when it stands beside it, and no worse for that.
        let step = vec2((size.x / size.y).clamp(1.0, 2.0), 1.0) * STEP;
        let rings = (middles.size() / step).max_elem() as i16 + 1;
        (0..=rings).find_map(|ring| {
            let along = -ring..=ring;
            let offsets = along.flat_map(|it| [(it, -ring), (ring, it), (it, ring), (-ring, it)]);
            let mut offsets: Vec<_> = offsets.collect();
            offsets.sort_by_key(|&(x, y)| x.abs() + y.abs());
            let middle = |(x, y): (i16, i16)| near + vec2(x.into(), y.into()) * step;
            let inside = offsets.into_iter().map(middle).filter(|&it| middles.contains(it));
            inside.map(|it| Rect::from_center_size(it.round(), size)).find(|&it| self.is_free(it))
        })
    }
}
