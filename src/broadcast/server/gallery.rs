//! Paints pictures when they are first asked for, and keeps the latest as PNG files.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::files::{A_DAY, File};
use crate::view::art::Picture;

/// In pixels. `assets/web/art.js` chooses among them.
const HEIGHTS: [u32; 4] = [64, 128, 256, 384];

/// The most bytes that are kept.
const ROOM: usize = 24 << 20;

type Key = (Picture, u32);

#[derive(Default)]
pub struct Gallery {
    shelf: Mutex<Shelf>,
    /// Held while painting, so that a crowd takes one core at most and nothing is painted twice.
    easel: Arc<tokio::sync::Mutex<()>>,
}

impl Gallery {
    pub async fn find(self: Arc<Self>, height: &str, file_name: &str) -> Option<File> {
        let height = HEIGHTS.into_iter().find(|own| own.to_string() == height)?;
        let key = (Picture::named(file_name.strip_suffix(".png")?)?, height);
        if let Some(file) = self.kept(key) {
            return Some(file);
        }
        let easel = self.easel.clone().lock_owned().await;
        let paint = move || {
            let _easel = easel;
            self.kept(key).or_else(|| self.paint(key))
        };
        tokio::task::spawn_blocking(paint).await.ok()?
    }

    fn kept(&self, key: Key) -> Option<File> {
        self.shelf().files.get(&key).cloned()
    }

    fn paint(&self, key @ (picture, height): Key) -> Option<File> {
        let png = picture.paint(height).encode_png().ok()?;
        let file = File::new(png.into_boxed_slice(), "image/png", A_DAY);
        self.shelf().put(key, file.clone());
        Some(file)
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
struct Shelf {
    files: HashMap<Key, File>,
    oldest_first: VecDeque<Key>,
    bytes: usize,
}

impl Shelf {
    fn put(&mut self, key: Key, file: File) {
        self.bytes += file.content.len();
        self.files.insert(key, file);
        self.oldest_first.push_back(key);
        while let Some(oldest) = self.oldest_first.pop_front_if(|_| self.bytes > ROOM) {
            self.bytes -= self.files.remove(&oldest).map_or(0, |file| file.content.len());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_shelf_drops_its_oldest() {
        let file = File::new(vec![0; ROOM / 4], "image/png", A_DAY);
        let mut shelf = Shelf::default();
        for height in 0..10 {
            shelf.put((Picture::Wood, height), file.clone());
        }
        let mut kept: Vec<_> = shelf.files.keys().map(|&(_, height)| height).collect();
        kept.sort_unstable();
        assert_eq!((kept, shelf.bytes), (vec![6, 7, 8, 9], ROOM));
    }
}
