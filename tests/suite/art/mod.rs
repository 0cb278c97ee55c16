//! The painter agrees with the tile data, for every tile in every rotation.

mod boards;
mod pictures;
mod shapes;

use lazaret::{
    rules::{Port, Rotation, TileKind, tiles::Face},
    view::art::Layout,
};
use tiny_skia::{ColorU8, Pixmap};

type Spot = [f32; 2];

/// One tile in one rotation, and its name for a failing test.
struct Case {
    kind: TileKind,
    rotation: Rotation,
    face: &'static Face,
    layout: &'static Layout,
    name: String,
}

/// A tile with a fixed square is never turned.
fn cases() -> impl Iterator<Item = Case> {
    TileKind::all().flat_map(|kind| {
        let turns = if kind.set() == "count" { 1 } else { 4 };
        Rotation::ALL.into_iter().take(turns).map(move |rotation| Case {
            kind,
            rotation,
            face: kind.face(rotation),
            layout: Layout::of(kind, rotation),
            name: format!("{} at {}°", kind.id(), rotation.degrees()),
        })
    })
}

/// Whether a part is a district of the City, which is painted over several tiles.
fn is_district(face: &Face, part: usize) -> bool {
    face.parts[part].kind().name().ends_with("-district")
}

/// A port's place on the rim, moved `inset` into the tile.
fn port_spot(port: Port, inset: f32) -> Spot {
    let along = 0.25 * (port as usize % 3 + 1) as f32;
    let (far, back) = (1.0 - inset, 1.0 - along);
    [[along, inset], [far, along], [back, far], [inset, back]][port as usize / 3]
}

/// Eight points at `radius` round a spot, and the spot itself.
fn around([x, y]: Spot, radius: f32) -> impl Iterator<Item = Spot> {
    let angles = (0..8).map(|step| step as f32 * std::f32::consts::FRAC_PI_4);
    angles.map(move |angle| [x + radius * angle.cos(), y + radius * angle.sin()]).chain([[x, y]])
}

fn pixel(image: &Pixmap, [x, y]: Spot) -> ColorU8 {
    let index = |along: f32, size: u32| ((along * size as f32) as u32).min(size - 1);
    image.pixel(index(x, image.width()), index(y, image.height())).unwrap().demultiply()
}
