//! What every device is turned into.

use bevy::prelude::*;
use leafwing_input_manager::Actionlike;
use serde::{Deserialize, Serialize};

use crate::view::assist::Direction;

/// As a resource, the device that was used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keys,
    Pad(Entity),
}

#[derive(
    Actionlike,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
pub enum Action {
    Up,
    Right,
    Down,
    Left,
    /// The next choice in reading order.
    Onward,
    Confirm,
    Back,
    Pass,
    /// The next rotation or figure.
    Next,
    Previous,
    /// The next kind of move.
    Tool,
    Undo,
    Redo,
    Look,
    /// The next way of seeing the board: the land alone, or one disease alone.
    Sight,
    Fit,
    Pause,
    Hint,
    Rules,
    ZoomIn,
    ZoomOut,
    PanUp,
    PanRight,
    PanDown,
    PanLeft,
}

impl Action {
    pub const DIRECTIONS: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn aims(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Onward | Self::Confirm | Self::Look)
    }

    pub fn direction(self) -> Option<Direction> {
        Self::DIRECTIONS.iter().position(|&own| own == self).map(|index| Direction::ALL[index])
    }
}

/// An action, as a device reports it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Press {
    pub device: Device,
    pub action: Action,
}

/// A press that is meant for the table.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct Intent(pub Press);

/// A press that is meant for the widget in focus.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct MenuPress(pub Press);

/// A movement of the camera, in the window's pixels.
#[derive(Message, Clone, Copy, Debug)]
pub struct Steering {
    pub pan: Vec2,
    pub zoom: f32,
    /// The point that zooming leaves in place. Without one, it is the middle of the board's area.
    pub about: Option<Vec2>,
}

impl Steering {
    /// From sticks or keys that are held for so many seconds. Up is positive, as on a stick.
    pub fn held(pan: Vec2, zoom: f32, seconds: f32) -> Option<Self> {
        const PIXELS_A_SECOND: f32 = 900.0;
        const DOUBLINGS_A_SECOND: f32 = 1.5;
        (pan != Vec2::ZERO || zoom != 0.0).then(|| Self {
            pan: Vec2::new(-pan.x, pan.y) * PIXELS_A_SECOND * seconds,
            zoom: (zoom * DOUBLINGS_A_SECOND * seconds).exp2(),
            about: None,
        })
    }
}
