//! The abbey: a precinct that fills its tile. Its wall closes whatever lies on all four sides.

use crate::view::art::brushes::*;

/// Darker than any field, since no farmer may lie on it.
const LAWN: Rgb = Rgb::hex(0x5c8f48);
const TILES: Rgb = Rgb::hex(0xb2422e);
/// The wall's corners, clockwise. It stands off the rim by as much as its masonry shows.
const CORNERS: [Point; 4] = [pt(1.8, 5.0), pt(98.2, 5.0), pt(98.2, 95.6), pt(1.8, 95.6)];

pub fn paint(canvas: &mut Canvas, dice: &mut Dice) {
    paint_grounds(canvas, dice);
    for side in [3, 1, 0] {
        walls::paint_bare(canvas, &wall(side), dice);
    }
    sprite::paint_all(canvas, buildings(dice), Wash(GRASS_SHADOW, 0.3));
    walls::paint_bare(canvas, &wall(2), dice);
    for foot in [pt(5.4, 17.4), pt(94.6, 17.4), pt(5.4, 97.4), pt(94.6, 97.4)] {
        canvas.at(foot, 1.0, |canvas| walls::tower(canvas, Some(COPPER)));
    }
}

/// A wall dwindles toward its ends, so they are put off the tile.
fn wall(side: usize) -> Wall {
    const STEPS: usize = 66;
    let (from, to) = (CORNERS[side], CORNERS[(side + 1) % 4]);
    let line = fractions(STEPS).map(|t| from.lerp(to, 1.24 * t - 0.12)).collect();
    Wall { line, towers: Vec::new(), gates: Vec::new(), faces_inner_field: false }
}

/// Gravel, the cloister's lawn and the herb beds.
fn paint_grounds(canvas: &mut Canvas, dice: &mut Dice) {
    const PEBBLES: usize = 260;
    const HERBS: [u32; 3] = [0x8fbf55, 0xf58fb0, 0xffd850];
    let shades = [GRAVEL.darken(0.16), GRAVEL];
    canvas.fill(&Shape::rect(CENTRE, SIDE, SIDE), gradient(ORIGIN, CENTRE, &shades));
    for _ in 0..PEBBLES {
        canvas.dot(dice.on_tile(0.0), 0.55, Wash(STONE_FACE.darken(0.2), 0.35));
    }
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        let quarter = Shape::rounded(COURTYARD + pt(8.4 * x, 7.4 * y + 3.0), 13.6, 11.6, 2.4);
        canvas.inked(&quarter, LAWN, 0.45);
    }
    canvas.fill(&Shape::ellipse(COURTYARD.moved(0.0, 3.0), 7.0, 5.6), GRAVEL);
    for (row, herb) in HERBS.into_iter().enumerate() {
        let bed = pt(20.0, 69.0 + 6.8 * row as f32);
        canvas.inked(&Shape::rounded(bed, 19.0, 4.6, 1.0), LAWN.darken(0.3), 0.4);
        for t in fractions(7) {
            let plant = dice.near(bed.moved(15.0 * t - 7.5, 0.0), 0.3);
            canvas.dot(plant, 1.05, Wash(Rgb::hex(herb), 1.0));
        }
    }
}

fn buildings(dice: &mut Dice) -> Vec<Sprite> {
    let range = |at, degrees, length| House::new(at, degrees, [length, 9.0, 6.4, 4.4], TILES);
    let mut sprites = vec![
        church(pt(54.0, 40.0), -5.0, [54.0, 17.0, 14.0, 11.0], COPPER).sprite(),
        church(pt(62.0, 47.6), 85.0, [11.0, 15.0, 13.0, 9.0], COPPER).sprite(),
        House { has_chimney: true, ..range(pt(86.0, 68.0), 94.0, 48.0) }.sprite(),
        range(pt(38.0, 71.0), 86.0, 40.0).sprite(),
        landmarks::fountain().placed(COURTYARD.moved(0.0, 3.0), 1.1),
    ];
    sprites.extend(steeple(pt(26.0, 52.0), -12.0, [13.0, 13.0, 26.0, 15.0], COPPER));
    for foot in [pt(12.6, 32.0), pt(12.0, 47.0), pt(13.0, 62.0), pt(87.0, 33.0)] {
        sprites.push(Tree::Apple.sprite(foot, 4.6, dice));
    }
    sprites
}

/// A small tile, with a church inside its walls.
pub fn icon(canvas: &mut Canvas) {
    let tile = Shape::rounded(ORIGIN, 31.0, 31.0, 2.0);
    canvas.fill(&tile, Rgb::hex(0xa63f2c));
    canvas.stroke(&tile, SOOT, 4.4);
    canvas.stroke(&tile, STONE_TOP, 2.6);
    let walls = "M -10 11 L -10 -3 L -2 -3 L -2 3 L 10 3 L 10 11 Z";
    canvas.inked(&Shape::svg(walls), IVORY, 0.8);
    let roofs = "M -11 -3 L -6 -12.6 L -1 -3 Z M -2 -2.6 L 8 -2.6 L 11.4 3.6 L -2 3.6 Z";
    canvas.inked(&Shape::svg(roofs), COPPER.lighten(0.15), 0.8);
    let openings = "M -6 1 L -6 2.4 M -6 7.4 L -6 10 M 1.6 6.4 L 1.6 8 M 6.2 6.4 L 6.2 8";
    canvas.stroke(&Shape::svg(openings), SOOT, 2.0);
    canvas.stroke(&Shape::svg("M 5 -11.6 L 5 -5 M 2.6 -9.2 L 7.4 -9.2"), GILT, 1.4);
}
