//! The picture of the table: sprites, their motion, and the camera.

mod aids;
mod camera;
mod gallery;
mod ghost;
mod marks;
mod mipmaps;
mod motion;
mod proposals;
mod view;

use bevy::prelude::*;
pub use camera::Attention;
pub use gallery::{Gallery, Painted, painting_plugin};
pub use ghost::BADGE_OFFSET;
pub use marks::Spotlight;
pub use motion::{Layer, Motion, Pose, Readable, shown};
pub use proposals::Proposals;
pub use view::View;

pub use crate::art::Picture;
use crate::art::Rgb;

pub fn plugin(app: &mut App) {
    app.add_plugins((motion::plugin, camera::plugin, marks::plugin, ghost::plugin));
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
