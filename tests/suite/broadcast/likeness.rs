//! Finds a board in a screenshot, and compares it with the painter's.

use lazaret::{
    rules::{Game, Square},
    view::art::{PlayerColour, paint_board},
};
use tiny_skia::Pixmap;

const PAINTED_TILE: u32 = 64;

/// Left, top, width and height.
pub type Area = [f32; 4];

/// The area of a picture that holds tiles, which are all that is solid and wide.
pub fn tiled_area(picture: &Pixmap) -> Option<Area> {
    const SMALLEST_TILE: usize = 24;
    let is_solid = |x, y| picture.pixel(x, y).unwrap().is_opaque();
    let span = |lines: u32, length: u32, is_solid: &dyn Fn(u32, u32) -> bool| {
        let solid = |line| (0..length).filter(|&along| is_solid(line, along)).count();
        let mut tiled = (0..lines).filter(|&line| solid(line) >= SMALLEST_TILE);
        let first = tiled.next()?;
        Some((first as f32, (tiled.next_back()? - first + 1) as f32))
    };
    let (left, width) = span(picture.width(), picture.height(), &is_solid)?;
    let (top, height) = span(picture.height(), picture.width(), &|y, x| is_solid(x, y))?;
    Some([left, top, width, height])
}

/// The mean colour and opacity of one cell of a grid over an area.
fn mean(
    picture: &Pixmap,
    [left, top, width, height]: Area,
    grid: [i16; 2],
    cell: [i16; 2],
) -> [f32; 4] {
    let range = |start: f32, length: f32, axis: usize| {
        let at =
            |share: f32| start + length * (f32::from(cell[axis]) + share) / f32::from(grid[axis]);
        at(0.1) as u32..at(0.9) as u32 + 1
    };
    let pixels = range(top, height, 1).flat_map(|y| range(left, width, 0).map(move |x| (x, y)));
    let pixels: Vec<_> = pixels.filter_map(|(x, y)| picture.pixel(x, y)).collect();
    let channels = pixels.iter().map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
    std::array::from_fn(|it| {
        channels.clone().map(|all| f32::from(all[it])).sum::<f32>() / pixels.len() as f32
    })
}

/// Whether each quarter of each tile has the colour that the game's own painter gives it, and the
/// squares between them are bare.
pub fn shows_board(picture: &Pixmap, game: &Game, painted: &Pixmap) -> bool {
    let Some(area) = tiled_area(picture) else { return false };
    let (xs, ys): (Vec<_>, Vec<_>) = game.tiles().map(|it| (it.square.x, it.square.y)).unzip();
    let [west, north] = [&xs, &ys].map(|all| *all.iter().min().unwrap());
    let grid = [xs.iter().max().unwrap() - west + 1, ys.iter().max().unwrap() - north + 1];
    let margin = (PAINTED_TILE / 4) as f32;
    let [width, height] = grid.map(|tiles| f32::from(tiles) * PAINTED_TILE as f32);
    let grid = grid.map(|tiles| 2 * tiles);
    (0..grid[0]).flat_map(|x| (0..grid[1]).map(move |y| [x, y])).all(|cell @ [x, y]| {
        let found = mean(picture, area, grid, cell);
        let wanted = mean(painted, [margin, margin, width, height], grid, cell);
        match game.tile_at(Square::new(west + x / 2, north + y / 2)) {
            Some(_) => {
                found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 20.0)
            }
            None => found[3] < 128.0,
        }
    })
}

/// What [`shows_board`] compares with.
pub fn paint(game: &Game) -> Pixmap {
    paint_board(game, &PlayerColour::ALL, PAINTED_TILE)
}
