//! A painted picture as a texture that stays clear at any zoom.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint};

use super::Picture;

pub fn with_mipmaps(picture: Picture, height: u32) -> Image {
    let full = picture.paint(height);
    let size = Extent3d { width: full.width(), height: full.height(), depth_or_array_layers: 1 };
    let mut levels: Vec<Pixmap> = std::iter::successors(Some(full), halved).collect();
    if let Picture::Tile(..) = picture {
        levels.iter_mut().skip(1).for_each(sharpen);
    }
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

/// The GPU blends two levels and four pixels of each, which blurs an opaque picture's ink. This makes up for it.
fn sharpen(level: &mut Pixmap) {
    let row = level.width() as usize * 4;
    let soft = level.data().to_vec();
    for (y, line) in level
        .data_mut()
        .chunks_exact_mut(row)
        .enumerate()
        .skip(1)
        .take((soft.len() / row).saturating_sub(2))
    {
        for x in (4..row - 4).filter(|x| x % 4 != 3) {
            let at = y * row + x;
            let around = [at - row, at - 4, at + 4, at + row]
                .into_iter()
                .fold(0, |sum, it| sum + i32::from(soft[it]));
            let own = i32::from(soft[at]);
            line[x] = (own + (4 * own - around) / 5).clamp(0, soft[at | 3].into()) as u8;
        }
    }
}
