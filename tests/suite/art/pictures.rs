//! What tiles, pieces, cards and the table look like.

use std::collections::HashSet;

use super::{Case, Spot, around, cases, pixel, port_spot};
use lazaret::{
    rules::{
        FeatureKind, FigureKind, Port, Rotation, TestCard, TileKind,
        tiles::{Mark, Sign},
    },
    view::{
        art::{self, Motif, PlayerColour},
        expansions::covid,
    },
};
use tiny_skia::{ColorU8, Pixmap};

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
    for Case { kind, rotation, face, layout, name } in
        cases().filter(|it| it.kind != TileKind::abbey())
    {
        let tile = art::paint_tile(kind, rotation, 96);
        assert!(tile.pixels().iter().all(|pixel| pixel.is_opaque()), "{name}");
        for port in [Port::N, Port::E, Port::S, Port::W] {
            let terrain = face.part_at(port).map_or(FeatureKind::Field, |at| face.parts[at].kind());
            let [before, after] =
                [port as usize - 1, port as usize + 1].map(|it| face.part_at(Port::ALL[it]));
            let seen = looks_like(&tile, port_spot(port, 0.015));
            if terrain == FeatureKind::Field && layout.is_off_the_land(port_spot(port, 0.0)) {
                // Mist lies there, or a building stands across the seam between a piece's squares.
                continue;
            }
            if terrain != FeatureKind::Field || before == after && before.is_some() {
                assert_eq!(seen, terrain, "{name}: {port:?}");
            } else if kind.place_in_piece().is_none() {
                assert_ne!(seen, terrain, "{name}: no wall parts the fields at {port:?}");
            }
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
            let inward = (0..28).map(|step| pixel(&tile, port_spot(port, step as f32 * 0.005)));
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
fn tiles_show_their_vineyard_shrine_and_herd() {
    let grapes = |rgb: [u8; 3]| rgb == [0x8e, 0x1f, 0x40];
    let mud = |rgb: [u8; 3]| rgb == [0x96, 0x70, 0x3f];
    let copper = |[red, green, blue]: [u8; 3]| red < 90 && green > 120 && green.abs_diff(blue) < 12;
    for Case { kind, rotation, face, name, .. } in cases() {
        let tile = || art::paint_tile(kind, rotation, 128);
        let has_herd = face.parts.iter().any(|part| part.has(Sign::Herd));
        match kind.set() {
            "hills-sheep" => {
                assert_eq!(count(&tile(), grapes) > 8, kind.has_mark(Mark::Vineyard), "{name}")
            }
            "river-2" => assert_eq!(count(&tile(), mud) > 30, has_herd, "{name}"),
            "cult" => assert!(count(&tile(), copper) < 5, "{name} has a monastery's roof"),
            _ => {}
        }
    }
}

#[test]
fn every_picture_has_a_name_of_its_own() {
    let mut names = HashSet::new();
    for motif in Motif::all() {
        assert!(names.insert(motif.name()), "{motif:?}");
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
fn loose_pieces() -> Vec<Motif> {
    use FigureKind::*;
    let is_loose = |it: &Motif| matches!(it, Motif::Own(_)) && it.side() < 1.0;
    let mut pieces: Vec<_> = Motif::all().into_iter().filter(is_loose).collect();
    pieces.extend([Motif::Gravestone, Motif::Crown, Motif::GhostFrame, Motif::TileShadow]);
    pieces.extend([Motif::Pointer, Motif::Halo, Motif::LastMove, Motif::TargetRing]);
    for kind in [Meeple, Large, Abbot, Phantom, Builder, Pig, Mayor, Wagon, Shepherd, Ringmaster] {
        pieces.extend(PlayerColour::ALL.map(|colour| Motif::Figure { kind, colour, lying: false }));
        pieces.push(Motif::FigureIcon { kind, colour: Some(PlayerColour::Red) });
    }
    let farmer = |kind| Motif::Figure { kind, colour: PlayerColour::Red, lying: true };
    pieces.extend([Meeple, Large, Phantom, Ringmaster].map(farmer));
    pieces
}

#[test]
fn pieces_differ_and_fit_their_squares() {
    const SIZE: u32 = 64;
    let mut seen = HashSet::new();
    for piece in loose_pieces() {
        let image = art::paint_motif(piece, SIZE);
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
        let image = art::paint_motif(covid::Art::Card(Some(card)).into(), 140);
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
        assert_eq!(
            art::paint_motif(lazaret::view::expansions::courier::Art::Courier.into(), size).width(),
            size.max(1)
        );
        assert_eq!(art::paint_motif(covid::Art::Card(None).into(), size).height(), size.max(1));
    }
}
