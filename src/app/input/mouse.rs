//! The mouse on the board: pointing, clicking, dragging and the wheel. Panels hear it through egui.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use crate::app::{
    common::{Action, Device, Phase, Press, Rebinding, Steering},
    ui::Frame,
};

/// A press that moves further than this, in pixels, is a drag and no click.
const DRAG_DISTANCE: f32 = 7.0;

const ZOOM_A_NOTCH: f32 = 1.15;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(Update, listen.in_set(Phase::Listen));
}

#[derive(Resource, Default)]
pub struct Pointer {
    position: Option<Vec2>,
    /// Where a button went down on the board, while it is held.
    grip: Option<Vec2>,
    is_dragging: bool,
    /// Where the board was clicked in this frame. The mouse may have moved on since.
    click: Option<Vec2>,
}

impl Pointer {
    /// Where it points at the board, in the window's pixels.
    pub fn on_board(&self, frame: &Frame) -> Option<Vec2> {
        self.click.or(self.position.filter(|&it| !self.is_dragging && !frame.covers(it)))
    }
}

/// The window's events are read in their order, so that a click counts where it was made.
fn listen(
    mut events: MessageReader<WindowEvent>,
    mut pointer: ResMut<Pointer>,
    (mut presses, mut steering): (MessageWriter<Press>, MessageWriter<Steering>),
    (mut device, mut rebinding): (ResMut<Device>, ResMut<Rebinding>),
    frame: Res<Frame>,
) {
    pointer.click = None;
    for event in events.read() {
        let on_board = pointer.position.filter(|&position| !frame.covers(position));
        match event {
            WindowEvent::CursorMoved(moved) => {
                let last = pointer.position.replace(moved.position);
                device.set_if_neq(Device::Mouse);
                let Some((grip, last)) = pointer.grip.zip(last) else { continue };
                if pointer.is_dragging || grip.distance(moved.position) > DRAG_DISTANCE {
                    let from =
                        if std::mem::replace(&mut pointer.is_dragging, true) { last } else { grip };
                    steering.write(Steering { pan: moved.position - from, zoom: 1.0, about: None });
                }
            }
            WindowEvent::CursorLeft(_) if pointer.grip.is_none() => pointer.position = None,
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                pointer.grip = on_board;
                rebinding.set_if_neq(Rebinding::None);
            }
            WindowEvent::MouseButtonInput(input) => {
                let was_dragging = std::mem::take(&mut pointer.is_dragging);
                let action = match input.button {
                    MouseButton::Left => Some(Action::Confirm),
                    MouseButton::Right => Some(Action::Next),
                    _ => None,
                };
                if let Some((grip, action)) =
                    pointer.grip.take().zip(action).filter(|_| !was_dragging)
                {
                    pointer.click = Some(grip);
                    presses.write(Press { device: Device::Mouse, action });
                }
            }
            WindowEvent::MouseWheel(wheel) if on_board.is_some() => {
                let notches = match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => {
                        wheel.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR
                    }
                };
                steering.write(Steering {
                    pan: Vec2::ZERO,
                    zoom: ZOOM_A_NOTCH.powf(notches),
                    about: on_board,
                });
            }
            _ => {}
        }
    }
}
