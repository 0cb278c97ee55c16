//! The window opens at a size that fits the screen, and keeps the one that it is given.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowResized},
};

use crate::app::common::Settings;

pub const USUAL: UVec2 = UVec2::new(1600, 900);
pub const SMALLEST: UVec2 = UVec2::new(960, 540);
/// What a title bar and a task bar take of a screen.
const FURNITURE: UVec2 = UVec2::new(0, 90);
/// A size is stored once the window's edge has rested for so long.
const REST: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_fitted.run_if(run_once), keep_size).chain());
}

/// Screens are known only once the window exists, so it starts hidden.
fn open_fitted(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    settings: Res<Settings>,
) {
    let monitor = monitors.iter().max_by_key(|&(_, is_primary)| is_primary);
    let screen =
        monitor.map(|(it, _)| (it.physical_size().as_dvec2() / it.scale_factor).as_uvec2());
    let size = fitted(settings.window_size.map(UVec2::from), screen).as_vec2();
    window.resolution.set(size.x, size.y);
    window.visible = true;
}

fn fitted(stored: Option<UVec2>, screen: Option<UVec2>) -> UVec2 {
    let screen = screen.unwrap_or(UVec2::MAX);
    match stored.filter(|size| size.cmple(screen).all()) {
        Some(size) => size.max(SMALLEST),
        None => {
            let scale =
                (screen.saturating_sub(FURNITURE).as_vec2() / USUAL.as_vec2()).min_element();
            (USUAL.as_vec2() * scale.min(1.0)).round().as_uvec2().max(SMALLEST)
        }
    }
}

fn keep_size(
    mut resized: MessageReader<WindowResized>,
    time: Res<Time<Real>>,
    mut settings: ResMut<Settings>,
    mut last: Local<Option<((u32, u32), Duration)>>,
) {
    if let Some(event) = resized.read().last() {
        let size = (event.width.round() as u32, event.height.round() as u32);
        // A minimised window may be told that it has no size.
        *last = (size.0 > 0 && !settings.fullscreen).then_some((size, time.elapsed()));
    }
    if let Some((size, _)) = last.take_if(|(_, since)| time.elapsed() - *since >= REST)
        && settings.window_size != Some(size)
    {
        settings.window_size = Some(size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_fits_its_screen_and_keeps_a_size_that_does() {
        let size = |x, y| Some(UVec2::new(x, y));
        assert_eq!(fitted(None, size(1920, 1080)), USUAL);
        assert_eq!(fitted(None, size(1366, 768)), UVec2::new(1205, 678));
        assert_eq!(fitted(size(1300, 700), size(1366, 768)), UVec2::new(1300, 700));
        assert_eq!(fitted(size(2400, 1300), size(1366, 768)), UVec2::new(1205, 678));
        assert_eq!(fitted(size(0, 0), None), SMALLEST);
    }
}
