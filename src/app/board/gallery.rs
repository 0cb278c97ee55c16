//! Paints the sprites' pictures off the main thread, and forgets those that nothing shows.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint};

use super::{Painted, Picture};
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
                AsyncComputeTaskPool::get().spawn(async move { with_mipmaps(picture.paint(size)) });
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

fn with_mipmaps(full: Pixmap) -> Image {
    let size = Extent3d { width: full.width(), height: full.height(), depth_or_array_layers: 1 };
    let levels: Vec<Pixmap> = std::iter::successors(Some(full), halved).collect();
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    // Filtering blends in the colour of clear pixels. Left black, it would darken every outline.
    let mean = levels
        .last()
        .and_then(|it| it.pixel(it.width() / 2, it.height() / 2))
        .map(|it| it.demultiply());
    let clear = mean.map_or([0; 4], |it| [it.red(), it.green(), it.blue(), 0]);
    let mut data = levels.into_iter().map(Pixmap::take_demultiplied).collect::<Vec<_>>().concat();
    for pixel in data.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] == 0) {
        *pixel = clear;
    }
    image.data = Some(data);
    image
}

fn halved(large: &Pixmap) -> Option<Pixmap> {
    let mut small = Pixmap::new(large.width() / 2, large.height() / 2)?;
    let scale = small.width() as f32 / large.width() as f32;
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..default() };
    small.draw_pixmap(
        0,
        0,
        large.as_ref(),
        &paint,
        tiny_skia::Transform::from_scale(scale, scale),
        None,
    );
    Some(small)
}
