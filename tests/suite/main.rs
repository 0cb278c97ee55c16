//! One test binary, because linking Bevy is slow. Each topic is a module.

mod scenes;
