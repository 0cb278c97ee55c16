//! The painter's chance: seeded, so that a picture is the same every time.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::geometry::{Point, SIDE, pt};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Seeds by FNV-1a, which unlike the standard hasher is the same in every Rust release.
    pub fn named(name: &str) -> Self {
        let stir = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self::new(name.bytes().fold(0xcbf2_9ce4_8422_2325, stir))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.random_range(0..options.len())]
    }

    pub fn sign(&mut self) -> f32 {
        self.pick(&[-1.0, 1.0])
    }

    /// A point up to `reach` from `centre` along each axis.
    pub fn near(&mut self, centre: Point, reach: f32) -> Point {
        centre.moved(self.between(-reach, reach), self.between(-reach, reach))
    }

    /// A point at least `margin` inside the tile's rim.
    pub fn on_tile(&mut self, margin: f32) -> Point {
        pt(self.between(margin, SIDE - margin), self.between(margin, SIDE - margin))
    }
}
