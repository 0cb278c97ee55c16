//! The catalogue of tiles, read once from the sets in `assets/tiles`.

mod face;
mod schema;

use std::{fmt, sync::LazyLock};

pub use face::{Anchor, Face, Part, PartName, Terrain};
pub use schema::{FeatureKind, MAX_PARTS, MAX_TILES, Mark, Port, Sign};

use super::Rotation;
use crate::embedded::TILE_SETS;

static CATALOGUE: LazyLock<Vec<Design>> = LazyLock::new(|| {
    let specs = schema::read_sets(TILE_SETS.iter().copied()).expect("build.rs checked the sets");
    let design = |(index, (set, spec)): (usize, (&'static str, schema::TileSpec))| {
        let faces = Rotation::ALL.map(|rotation| Face::new(&spec, rotation));
        let distinct = [false, true].map(|gardens| {
            let is_new = |&rotation: &Rotation| {
                let (earlier, rest) = faces.split_at(rotation as usize);
                !earlier.iter().any(|face| face.plays_like(&rest[0], gardens))
            };
            Rotation::ALL.into_iter().filter(is_new).count()
        });
        let has_river = spec.parts.iter().any(|part| part.kind == FeatureKind::River);
        let signs = spec.parts.iter().flat_map(|part| &part.signs);
        let signs = signs.fold(0, |set, &sign| set | 1 << sign as u32);
        let marks = spec.marks.iter().fold(0, |set, &mark| set | 1 << mark as u32);
        Design { index, set, spec, faces, distinct, has_river, signs, marks }
    };
    specs.into_iter().enumerate().map(design).collect()
});

struct Design {
    index: usize,
    set: &'static str,
    spec: schema::TileSpec,
    faces: [Face; 4],
    /// How many rotations differ, without and with gardens.
    distinct: [usize; 2],
    has_river: bool,
    /// Those of all its parts, and its own, as bit sets.
    signs: u32,
    marks: u32,
}

/// One design of tile, such as `base-D`. A set may hold several copies of it.
#[derive(Clone, Copy)]
pub struct TileKind(&'static Design);

impl TileKind {
    /// Every design of every set.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        CATALOGUE.iter().map(Self)
    }

    /// The design with this id.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|kind| kind.id() == id)
    }

    /// The abbey, which is in no pile: with Abbey & Mayor, each player holds one.
    pub fn abbey() -> Self {
        Self::all().find(|kind| kind.has_mark(Mark::Abbey)).expect("build.rs checked for an abbey")
    }

    /// The name by which the protocol, saves and scenes know it.
    pub fn id(self) -> &'static str {
        &self.0.spec.id
    }

    /// The set that it belongs to: its file's name in `assets/tiles`.
    pub fn set(self) -> &'static str {
        self.0.set
    }

    /// How many copies its set holds, the start tile included. The abbey has none.
    pub(crate) fn copies(self) -> usize {
        self.0.spec.copies.into()
    }

    /// The tile as it lies when turned.
    #[doc(hidden)]
    pub fn face(self, rotation: Rotation) -> &'static Face {
        &self.0.faces[rotation as usize]
    }

    #[doc(hidden)]
    pub fn has_mark(self, mark: Mark) -> bool {
        self.0.marks & 1 << mark as u32 != 0
    }

    pub(crate) fn has_sign(self, sign: Sign) -> bool {
        self.0.signs & 1 << sign as u32 != 0
    }

    pub(crate) fn has_river(self) -> bool {
        self.0.has_river
    }

    pub(crate) fn is_start(self) -> bool {
        self.0.spec.start
    }

    /// Its place in [`TileKind::all`].
    pub(crate) fn index(self) -> usize {
        self.0.index
    }

    /// One of each group of look-alike rotations. A garden tells them apart only where it counts.
    pub(crate) fn distinct_rotations(self, gardens: bool) -> &'static [Rotation] {
        &Rotation::ALL[..self.0.distinct[usize::from(gardens)]]
    }

    pub(crate) fn faces(self) -> &'static [Face; 4] {
        &self.0.faces
    }

    /// The faces of the distinct rotations.
    pub(crate) fn distinct_faces(self, gardens: bool) -> &'static [Face] {
        &self.0.faces[..self.0.distinct[usize::from(gardens)]]
    }
}

impl PartialEq for TileKind {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for TileKind {}

impl std::hash::Hash for TileKind {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.index().hash(state);
    }
}

impl fmt::Debug for TileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
