//! Paints the sprites' pictures off the main thread, and forgets those that nothing shows.

use std::sync::Arc;

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Painted, Picture, mipmaps::with_mipmaps};
use crate::app::{idle::Awake, table::placement::TileDrawn};

pub fn painting_plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_systems(PostUpdate, (order_pictures, hang_pictures).chain())
        .add_observer(forget_unused::<TileDrawn>)
        .add_observer(forget_unused::<crate::app::table::TableReplaced>);
}

#[derive(Resource, Default)]
pub struct Gallery {
    hung: HashMap<Picture, Hung>,
    on_easel: Vec<(Handle<Image>, Task<Image>)>,
}

struct Hung {
    image: Handle<Image>,
    /// No sprite showed it when that was last checked.
    was_unused: bool,
}

impl Gallery {
    pub fn is_painting(&self) -> bool {
        !self.on_easel.is_empty()
    }
}

/// A picture's height in pixels: over twice what is usually shown, since one can zoom in.
fn resolution(picture: Picture, window: &Window) -> u32 {
    let tile = (window.physical_height() / 100 * 32).clamp(256, 640);
    match picture {
        Picture::Tile(..) => tile,
        Picture::Wood => 512,
        _ if picture.side() >= 1.0 => tile / 4 * 3,
        _ => tile / 2,
    }
}

fn order_pictures(
    mut sprites: Query<(&Painted, &mut Sprite), Changed<Painted>>,
    mut gallery: ResMut<Gallery>,
    images: Res<Assets<Image>>,
    window: Single<&Window>,
) {
    let Gallery { hung, on_easel } = &mut *gallery;
    for (&Painted(picture), mut sprite) in &mut sprites {
        let entry = hung.entry(picture).or_insert_with(|| {
            let (image, size) = (images.reserve_handle(), resolution(picture, &window));
            let task =
                AsyncComputeTaskPool::get().spawn(async move { with_mipmaps(picture, size) });
            on_easel.push((image.clone(), task));
            Hung { image, was_unused: false }
        });
        entry.was_unused = false;
        sprite.image = entry.image.clone();
    }
}

fn hang_pictures(
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
) {
    if gallery.is_painting() {
        awake.keep();
    }
    gallery.on_easel.retain_mut(|(handle, task)| match check_ready(task) {
        Some(image) => {
            images.insert(handle.id(), image).expect("the handle is held, and so is valid");
            false
        }
        None => true,
    });
}

/// A picture gets one round of grace, so that an undo does not paint the whole board again.
fn forget_unused<E: Event>(_: On<E>, mut gallery: ResMut<Gallery>) {
    gallery.hung.retain(|picture, hung| {
        let is_unused = matches!(&hung.image, Handle::Strong(it) if Arc::strong_count(it) == 1);
        let was_unused = std::mem::replace(&mut hung.was_unused, is_unused);
        matches!(picture, Picture::Piece(_)) || !(is_unused && was_unused)
    });
}
