//! The picture of the table: sprites, their motion, and the camera.

mod camera;
mod gallery;
mod leaning;
mod mipmaps;
mod motion;
mod pieces;
mod sight;
mod stage;
mod view;

use bevy::prelude::*;
pub use camera::{Attention, CloseUp, Reframe};
pub use gallery::{Gallery, Painted, painting_plugin};
pub use leaning::round;
pub use motion::{Layer, Motion, Pose, Pulse, Readable, shown};
pub use pieces::{Owner, Piece, Remark, Square};
pub use sight::{Sight, Strata, Stratum};
pub use stage::Stage;
pub use view::View;

pub use crate::view::art::Picture;
use crate::view::art::Rgb;

pub fn plugin(app: &mut App) {
    app.add_plugins((motion::plugin, camera::plugin, sight::plugin));
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
