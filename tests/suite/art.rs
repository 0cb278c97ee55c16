//! The painter agrees with the tile data, for every tile in every rotation.

use std::collections::HashSet;

use lazaret::{
    art::{self, Layout, Overlay, Piece, PlayerColour},
    rules::{
        FeatureKind, FigureKind, Good, Port, Rotation, TestCard, TileKind,
        tiles::{Face, Mark, Sign},
    },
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

fn cases() -> impl Iterator<Item = Case> {
    TileKind::all().flat_map(|kind| {
        Rotation::ALL.map(|rotation| Case {
            kind,
            rotation,
            face: kind.face(rotation),
            layout: Layout::of(kind, rotation),
            name: format!("{} at {}°", kind.id(), rotation.degrees()),
        })
    })
}

/// A port's place on the rim, moved `inset` into the tile.
fn port_spot(port: Port, inset: f32) -> Spot {
    let along = 0.25 * (port as usize % 3 + 1) as f32;
    let (far, back) = (1.0 - inset, 1.0 - along);
    [[along, inset], [far, along], [back, far], [inset, back]][port as usize / 3]
}

fn distance(one: Spot, other: Spot) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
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

#[test]
fn each_port_lies_in_its_part() {
    for Case { face, layout, name, .. } in cases() {
        for (index, part) in face.parts.iter().enumerate() {
            for port in part.ports() {
                assert_eq!(layout.part_at(port_spot(port, 0.01)), index, "{name}: {port:?}");
            }
        }
    }
}

#[test]
fn each_part_has_spots_that_can_be_hit_with_a_margin() {
    for Case { face, layout, name, .. } in cases() {
        for part in 0..face.parts.len() {
            let spots = [(layout.standing_spot(part), 0.025), (layout.token_spot(part), 0.015)];
            for at in spots.into_iter().flat_map(|(spot, margin)| around(spot, margin)) {
                assert!(at.iter().all(|it| (0.0..1.0).contains(it)), "{name}: {at:?} is off it");
                assert_eq!(layout.part_at(at), part, "{name}: {at:?}");
            }
        }
    }
}

#[test]
fn spots_keep_apart() {
    let marker = 0.5 * Piece::TargetRing.side();
    for Case { face, layout, name, .. } in cases() {
        for one in 0..face.parts.len() {
            for other in 0..one {
                let gap = distance(layout.standing_spot(one), layout.standing_spot(other));
                assert!(gap > marker, "{name}: parts {one} and {other} are {gap} apart");
            }
        }
        assert!(distance(layout.flea_spot(), layout.courier_spot()) > 0.25, "{name}");
    }
}

const STEPS: usize = 50;

/// The part at each point of a grid over the tile, row by row.
fn grid(layout: &Layout) -> Vec<Vec<usize>> {
    let place = |step: usize| (step as f32 + 0.5) / STEPS as f32;
    let row = |y| (0..STEPS).map(|x| layout.part_at([place(x), place(y)])).collect();
    (0..STEPS).map(row).collect()
}

/// The pairs of parts that lie side by side, each in both orders.
fn borders(layout: &Layout) -> HashSet<(usize, usize)> {
    let grid = grid(layout);
    let mut borders = HashSet::new();
    for (line, step) in (0..STEPS).flat_map(|line| (1..STEPS).map(move |step| (line, step))) {
        let across = (grid[line][step - 1], grid[line][step]);
        let down = (grid[step - 1][line], grid[step][line]);
        borders.extend([across, down].into_iter().flat_map(|(a, b)| [(a, b), (b, a)]));
    }
    borders
}

/// A farmer scores the cities that its field touches, so the picture has to show just those.
#[test]
fn a_field_borders_exactly_the_cities_that_it_touches() {
    for Case { face, layout, name, .. } in cases() {
        let borders = borders(layout);
        let of_kind = |kind| (0..face.parts.len()).filter(move |&at| face.parts[at].kind() == kind);
        for field in of_kind(FeatureKind::Field) {
            for city in of_kind(FeatureKind::City) {
                let touches = face.parts[field].touches().any(|other| other == city);
                assert_eq!(borders.contains(&(field, city)), touches, "{name}: {field}, {city}");
            }
        }
    }
}

#[test]
fn a_field_is_in_one_piece() {
    for Case { face, layout, name, .. } in cases() {
        let grid = grid(layout);
        let cell = |port| port_spot(port, 0.01).map(|along| (along * STEPS as f32) as usize);
        let fields = face.parts.iter().enumerate().filter(|it| it.1.kind() == FeatureKind::Field);
        for (index, field) in fields {
            let mut reached = HashSet::new();
            let mut shore: Vec<[usize; 2]> = field.ports().take(1).map(cell).collect();
            while let Some([x, y]) = shore.pop() {
                if x < STEPS && y < STEPS && grid[y][x] == index && reached.insert([x, y]) {
                    shore.extend([[x + 1, y], [x, y + 1]]);
                    shore.extend([[x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]]);
                }
            }
            assert!(field.ports().all(|port| reached.contains(&cell(port))), "{name}: {index}");
        }
    }
}

#[test]
fn something_lies_between_any_two_fields() {
    for Case { face, layout, name, .. } in cases() {
        let is_field = |part: usize| face.parts[part].kind() == FeatureKind::Field;
        let is_road = |part: usize| face.parts[part].kind() == FeatureKind::Road;
        // Where roads meet, the square and its lanes lie between, and belong to no part.
        if (0..face.parts.len()).any(|at| is_road(at) && face.parts[at].touches().any(is_road)) {
            continue;
        }
        for (one, other) in borders(layout) {
            assert!(one == other || !is_field(one) || !is_field(other), "{name}: {one}, {other}");
        }
    }
}

#[test]
fn a_tint_covers_its_own_spot_and_no_other() {
    for Case { kind, rotation, face, layout, name } in cases() {
        for part in 0..face.parts.len() {
            let tint = art::paint_overlay(kind, rotation, part, Overlay::Highlight, 64);
            for other in 0..face.parts.len() {
                let is_covered = pixel(&tint, layout.standing_spot(other)).alpha() > 0;
                assert_eq!(is_covered, other == part, "{name}: tint {part}, spot {other}");
            }
        }
    }
}

#[test]
fn tints_run_on_across_seams_without_a_border() {
    const SIZE: u32 = 120;
    let meadow = TileKind::from_id("courier-6").unwrap();
    for overlay in [Overlay::Infection, Overlay::Highlight, Overlay::Ownership] {
        let tint = art::paint_overlay(meadow, Rotation::None, 0, overlay, SIZE);
        let alpha = |x: u32, y: u32| tint.pixel(x % SIZE, y % SIZE).unwrap().alpha();
        // Half a tile away the pattern repeats, with no seam in it.
        for (along, seam) in (0..SIZE).flat_map(|along| [(along, 0), (along, SIZE - 1)]) {
            let middle = seam + SIZE / 2;
            assert!(alpha(seam, along).abs_diff(alpha(middle, along)) <= 2, "{overlay:?}");
            assert!(alpha(along, seam).abs_diff(alpha(along, middle)) <= 2, "{overlay:?}");
        }
    }
}

/// What a patch of paint looks like, by its mean colour.
fn looks_like(tile: &Pixmap, spot: Spot) -> FeatureKind {
    let mean = |channel: fn(ColorU8) -> u8| {
        around(spot, 0.012).map(|at| i32::from(channel(pixel(tile, at)))).sum::<i32>() / 9
    };
    let [red, green, blue] = [ColorU8::red, ColorU8::green, ColorU8::blue].map(mean);
    match () {
        () if blue > red + 50 && green > red + 50 => FeatureKind::River,
        () if red > 210 && green > 190 && blue > 140 => FeatureKind::Road,
        () if green > red && green > blue + 20 => FeatureKind::Field,
        () => FeatureKind::City,
    }
}

#[test]
fn each_edge_is_painted_as_its_terrain() {
    for Case { kind, rotation, face, name, .. } in cases().filter(|it| it.kind != TileKind::abbey())
    {
        let tile = art::paint_tile(kind, rotation, 96);
        assert!(tile.pixels().iter().all(|pixel| pixel.is_opaque()), "{name}");
        for port in [Port::N, Port::E, Port::S, Port::W] {
            let terrain = face.part_at(port).map_or(FeatureKind::Field, |at| face.parts[at].kind());
            assert_eq!(looks_like(&tile, port_spot(port, 0.015)), terrain, "{name}: {port:?}");
        }
    }
}

/// The abbey has no terrain at its edges.
#[test]
fn the_abbey_is_walled_all_round() {
    for rotation in Rotation::ALL {
        let tile = art::paint_tile(TileKind::abbey(), rotation, 200);
        assert!(tile.pixels().iter().all(|pixel| pixel.is_opaque()));
        for port in Port::ALL {
            let inward = (0..20).map(|step| pixel(&tile, port_spot(port, step as f32 * 0.005)));
            let is_ink = |it: ColorU8| it.red() < 130 && it.green() < 110;
            let is_stone = |it: ColorU8| it.red() > 180 && it.blue() > 130;
            assert!(inward.clone().any(is_ink) && inward.clone().any(is_stone), "{port:?}");
        }
    }
}

/// How many pixels of a tile have a colour that is wanted.
fn count(tile: &Pixmap, is_wanted: fn([u8; 3]) -> bool) -> usize {
    tile.pixels().iter().filter(|it| is_wanted([it.red(), it.green(), it.blue()])).count()
}

#[test]
fn tiles_show_their_princess_volcano_and_portal() {
    let gown = |rgb: [u8; 3]| rgb == [0xe0, 0x45, 0x7f];
    let lava = |[red, green, blue]: [u8; 3]| red > 220 && green < 70 && blue < 35;
    let whirl = |[red, _, blue]: [u8; 3]| red < 150 && blue > 220;
    for Case { kind, rotation, face, name, .. } in cases() {
        if kind.set() == "princess-dragon" {
            let tile = art::paint_tile(kind, rotation, 128);
            let princess = face.parts.iter().any(|part| part.has(Sign::Princess));
            let [volcano, portal] = [Mark::Volcano, Mark::Portal].map(|mark| kind.has_mark(mark));
            let shown = [gown, lava, whirl].map(|colour| count(&tile, colour) > 3);
            assert_eq!(shown, [princess, volcano, portal], "{name}");
        }
    }
}

#[test]
fn the_fairy_stands_on_her_tile_and_hides_no_follower() {
    for Case { face, layout, name, .. } in cases() {
        let followers = (0..face.parts.len()).map(|part| (Some(part), layout.standing_spot(part)));
        for (part, other) in followers.chain([(None, layout.courier_spot())]) {
            let fairy = layout.fairy_spot(part);
            assert!(fairy.iter().all(|it| (0.05..0.95).contains(it)), "{name}: {fairy:?}");
            assert!(distance(fairy, other) > 0.2, "{name}: {part:?}");
        }
    }
}

#[test]
fn letter_tiles_show_a_letter() {
    for kind in TileKind::all().filter(|kind| ["courier", "plague"].contains(&kind.set())) {
        let paper =
            count(&art::paint_tile(kind, Rotation::None, 128), |rgb| rgb == [0xff, 0xf7, 0xe2]);
        assert_eq!(paper > 30, kind.has_mark(Mark::Letter), "{kind:?}: {paper} pixels");
    }
}

#[test]
fn a_tile_is_the_same_on_every_thread() {
    let paint = || art::paint_tile(TileKind::from_id("base-L").unwrap(), Rotation::Half, 64);
    assert!(std::thread::spawn(paint).join().unwrap() == paint());
}

/// The pieces that lie loose, and so need clear pixels all round.
fn loose_pieces() -> Vec<Piece> {
    use FigureKind::*;
    let mut pieces = vec![Piece::Courier, Piece::Letter, Piece::InfectionToken, Piece::TargetRing];
    pieces.extend([Piece::Gravestone, Piece::Crown, Piece::GhostFrame, Piece::TileShadow]);
    pieces.extend([Piece::Dragon, Piece::Fairy, Piece::Princess, Piece::Portal, Piece::Abbey]);
    pieces.extend(PlayerColour::ALL.map(Piece::Barn));
    pieces.extend([None, Some(PlayerColour::Red)].map(Piece::BarnIcon));
    pieces.extend([Good::Wine, Good::Grain, Good::Cloth].map(Piece::Good));
    for active in [false, true] {
        pieces.push(Piece::Flea { active });
        pieces.extend((1..=6).map(|number| Piece::Outbreak { number, active }));
    }
    for kind in [Meeple, Large, Abbot, Phantom, Builder, Pig, Mayor, Wagon] {
        pieces.extend(PlayerColour::ALL.map(|colour| Piece::Figure { kind, colour, lying: false }));
        pieces.push(Piece::FigureIcon { kind, colour: Some(PlayerColour::Red) });
    }
    let farmer = |kind| Piece::Figure { kind, colour: PlayerColour::Red, lying: true };
    pieces.extend([Meeple, Large, Phantom].map(farmer));
    pieces
}

#[test]
fn pieces_differ_and_fit_their_squares() {
    const SIZE: u32 = 64;
    let mut seen = HashSet::new();
    for piece in loose_pieces() {
        let image = art::paint_piece(piece, SIZE);
        for (along, rim) in (0..SIZE).flat_map(|along| [(along, 0), (along, SIZE - 1)]) {
            let alphas =
                [(along, rim), (rim, along)].map(|(x, y)| image.pixel(x, y).unwrap().alpha());
            assert!(alphas.iter().all(|&alpha| alpha < 24), "{piece:?} is cut off");
        }
        assert!(seen.insert(image.take()), "{piece:?} looks like another piece");
    }
}

#[test]
fn a_card_has_a_dark_ribbon_for_its_title() {
    for card in [TestCard::Negative, TestCard::Positive, TestCard::Death] {
        let image = art::paint_card(Some(card), 140);
        assert_eq!(image.width(), 100);
        for at in [[0.1, 0.68], [0.5, 0.75], [0.9, 0.82]] {
            assert!(pixel(&image, at).green() < 130, "{card:?} at {at:?}");
        }
    }
}

#[test]
fn the_table_repeats_without_a_seam() {
    const SIZE: u32 = 256;
    let table = art::paint_table(SIZE);
    let red = |x, y| table.pixel(x, y).unwrap().red();
    let step = |from, to| (0..SIZE).map(|y| u32::from(red(from, y).abs_diff(red(to, y)))).sum();
    let steepest: u32 = (1..SIZE).map(|x| step(x - 1, x)).max().unwrap();
    let seam = step(SIZE - 1, 0);
    assert!(seam < steepest + steepest / 4, "{seam} against {steepest} elsewhere");
}

#[test]
fn any_size_can_be_painted() {
    let kind = TileKind::from_id("river-02").unwrap();
    for size in [0, 1, 3] {
        assert_eq!(art::paint_tile(kind, Rotation::None, size).width(), size.max(1));
        assert_eq!(art::paint_piece(Piece::Courier, size).width(), size.max(1));
        assert_eq!(art::paint_card(None, size).height(), size.max(1));
    }
}
