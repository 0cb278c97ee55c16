//! The painter's pictures on panels, painted off the main thread at the size at which they are shown.

use std::hash::Hash;

use bevy::{platform::collections::HashMap, tasks::AsyncComputeTaskPool};
use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Painter, Rect, TextureHandle, TextureOptions, pos2,
};
use tiny_skia::Pixmap;

use crate::view::art::Picture;

/// Past so many textures, those that are not on the screen are dropped.
const MOST_KEPT: usize = 200;

/// Each texture, once it is painted, with the pass in which it was last asked for.
#[derive(Clone, Default)]
struct Textures(HashMap<Id, (Option<TextureHandle>, u64)>);

fn with_textures<T>(ctx: &Context, act: impl FnOnce(&mut Textures) -> T) -> T {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// The texture for a key, once it is there. `painter` is only called the first time.
pub fn texture<F>(
    ctx: &Context,
    key: impl Hash + std::fmt::Debug,
    painter: impl FnOnce() -> F,
) -> Option<TextureHandle>
where
    F: FnOnce() -> Pixmap + Send + 'static,
{
    let (id, pass) = (Id::new(key), ctx.cumulative_pass_nr());
    let known = with_textures(ctx, |Textures(all)| {
        let known = all.get(&id).map(|(texture, _)| texture.clone());
        if known.is_none() && all.len() >= MOST_KEPT {
            all.retain(|_, (_, last)| *last + 1 >= pass);
        }
        all.entry(id).or_default().1 = pass;
        known
    });
    if known.is_none() {
        let (ctx, paint) = (ctx.clone(), painter());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let pixmap = paint();
            let size = [pixmap.width() as usize, pixmap.height() as usize];
            let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
            let texture = ctx.load_texture("picture", image, TextureOptions::LINEAR);
            with_textures(&ctx, |Textures(all)| all.insert(id, (Some(texture), pass)));
        });
        task.detach();
    }
    let texture = known.flatten();
    if texture.is_none() {
        ctx.request_repaint();
    }
    texture
}

pub fn picture(painter: &Painter, picture: impl Into<Picture>, rect: Rect) {
    tinted_picture(painter, picture, rect, Color32::WHITE);
}

pub fn tinted_picture(painter: &Painter, picture: impl Into<Picture>, rect: Rect, tint: Color32) {
    let picture = picture.into();
    let height = (rect.height() * painter.pixels_per_point()).round().max(1.0) as u32;
    if painter.clip_rect().intersects(rect)
        && let Some(texture) =
            texture(painter.ctx(), (picture, height), || move || picture.paint(height))
    {
        painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
    }
}
