//! Paints the sprites' pictures off the main thread, and forgets those that nothing shows.

use std::sync::Arc;

use bevy::{
    diagnostic::FrameCount,
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Painted, Picture, mipmaps::with_mipmaps};
use crate::app::idle::Awake;

/// Up to so many pictures are kept even if nothing shows them, so that an undo or a replay finds them.
const KEPT: usize = 180;

pub fn painting_plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_systems(PostUpdate, (order_pictures, forget_unused, hang_pictures).chain());
}

#[derive(Resource, Default)]
pub struct Gallery {
    hung: HashMap<Picture, Hung>,
    on_easel: Vec<(Handle<Image>, Task<Image>)>,
}

struct Hung {
    image: Handle<Image>,
    /// The frame in which a sprite last asked for it.
    asked_at: u32,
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
        _ if picture.side() >= 1.0 => tile / 3 * 2,
        _ => tile / 2,
    }
}

fn order_pictures(
    mut sprites: Query<(&Painted, &mut Sprite), Changed<Painted>>,
    mut gallery: ResMut<Gallery>,
    images: Res<Assets<Image>>,
    window: Single<&Window>,
    frame: Res<FrameCount>,
) {
    let Gallery { hung, on_easel } = &mut *gallery;
    for (&Painted(picture), mut sprite) in &mut sprites {
        let entry = hung.entry(picture).or_insert_with(|| {
            let (image, size) = (images.reserve_handle(), resolution(picture, &window));
            let task =
                AsyncComputeTaskPool::get().spawn(async move { with_mipmaps(picture, size) });
            on_easel.push((image.clone(), task));
            Hung { image, asked_at: 0 }
        });
        entry.asked_at = frame.0;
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

fn forget_unused(mut gallery: ResMut<Gallery>) {
    let surplus = gallery.hung.len().saturating_sub(KEPT);
    if surplus == 0 || !gallery.is_painting() {
        return;
    }
    let is_unused =
        |hung: &Hung| matches!(&hung.image, Handle::Strong(it) if Arc::strong_count(it) == 1);
    // Pieces are few and small, and would be missed at once.
    let spare = gallery
        .hung
        .iter()
        .filter(|(picture, hung)| is_unused(hung) && !matches!(picture, Picture::Piece(_)));
    let mut spare: Vec<_> = spare.map(|(&picture, hung)| (hung.asked_at, picture)).collect();
    spare.sort_by_key(|&(asked_at, _)| asked_at);
    for (_, picture) in spare.into_iter().take(surplus) {
        gallery.hung.remove(&picture);
    }
}
