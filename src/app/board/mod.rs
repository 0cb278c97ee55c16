//! The picture of the table: sprites, their motion, and the camera.

mod aids;
mod camera;
mod gallery;
mod ghost;
mod leaning;
mod marks;
mod mipmaps;
mod motion;
mod proposals;
mod sight;
mod spotlight;
mod targets;
mod view;

use bevy::prelude::*;
pub use camera::{Attention, CloseUp};
pub use gallery::{Gallery, Painted, painting_plugin};
pub use ghost::BADGE_OFFSET;
pub use leaning::round;
pub use motion::{Layer, Motion, Pose, Readable, shown};
pub use proposals::Proposals;
pub use sight::{Sight, Strata, Stratum};
pub use spotlight::Spotlight;
pub use view::View;

pub use crate::view::art::Picture;
use crate::view::art::Rgb;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        motion::plugin,
        camera::plugin,
        marks::plugin,
        ghost::plugin,
        sight::plugin,
        spotlight::plugin,
    ));
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
