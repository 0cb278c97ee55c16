//! One test binary, because linking Bevy is slow. Each topic is a module.

mod check_and_render;
mod common;
mod crashes;
mod home;
mod protocol;
mod saves;
mod scenes;
