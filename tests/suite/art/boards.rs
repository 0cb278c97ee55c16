//! Where things stand on a whole board: in the City, on bridges, in castles and on stages.

use super::{Case, cases, pixel, shapes::distance};
use crate::common::{Table, random_game, spot};
use lazaret::{
    rules::{
        FeatureKind, Figure, FigureKind, Game, Setup, Spot,
        pieces::{Piece, PieceKind},
        tiles::{Axis, Terrain},
    },
    view::art::{self, Level, Look, Overlay, Picture, PlayerColour, Subject, places::*},
};

const RULES: &str = "farmers,covid-early,hills-sheep,count,bridges,castles,big-top";

fn city() -> Game {
    Table::new(&Setup::new(2, "farmers,count".parse().unwrap(), 0)).game
}

fn districts(game: &Game) -> Vec<Spot> {
    let tile = game.tile_at(square_at([0.0, 0.0])).unwrap();
    tile.face().parts.iter().map(|part| Spot { square: tile.square, part: part.name }).collect()
}

#[test]
fn a_district_is_hit_wherever_it_is_painted() {
    let game = city();
    for district in districts(&game) {
        for point in [standing_point(&game, district), token_point(&game, district)] {
            assert_eq!(spot_at(&game, point), Some(district));
        }
    }
    for point in [[-1.3, -0.3], [-0.6, 0.3], [0.3, 0.9], [0.8, -0.2]] {
        assert!(districts(&game).contains(&spot_at(&game, point).unwrap()), "{point:?}");
    }
    assert_eq!(spot_at(&game, [-2.3, 0.0]), Some(spot("-2,0 field:NNW")));
}

#[test]
fn a_follower_in_a_district_does_not_hide_the_count() {
    let game = city();
    let count = game.pieces().into_iter().find(|it| it.kind == PieceKind::Count).unwrap();
    let (district, at) = (count.place.spot().unwrap(), Look::point(&game, count).unwrap());
    let meeple = Piece::owned(PieceKind::Figure(FigureKind::Meeple), 0, count.place);
    let follower = Look::point(&game, meeple).unwrap();
    assert_eq!([at, follower].map(|it| spot_at(&game, it)), [Some(district); 2]);
    assert!(distance(at, follower) > 0.28);
}

#[test]
fn a_span_has_spots_clear_of_the_others_and_under_its_tint() {
    for axis in Axis::ALL {
        let tint = art::paint_span_overlay(axis, Overlay::HIGHLIGHT, 64);
        for Case { face, layout, name, .. } in cases() {
            let is_open = |side| face.edge(side) == Terrain::Field;
            if axis.sides().into_iter().all(is_open) {
                let [figure, token] = layout.span_spots(axis);
                for at in [figure, token] {
                    assert!(layout.is_on_span(axis, at) && pixel(&tint, at).alpha() > 0, "{name}");
                }
                for other in (0..face.parts.len()).map(|part| layout.standing_spot(part)) {
                    assert!(distance(figure, other) > 0.16, "{name}: {axis:?}");
                    assert!(!layout.is_on_span(axis, other), "{name}: {axis:?}");
                }
            }
        }
    }
}

#[test]
fn pieces_stand_where_they_belong_in_whole_games() {
    let (mut on_bridges, mut in_crowds) = (0, 0);
    for seed in 0..4 {
        let mut moves = 0;
        random_game(&Setup::new(4, RULES.parse().unwrap(), seed), |Table { game, .. }| {
            moves += 1;
            if moves % 20 == 0 {
                on_bridges += check_bridges(game);
                in_crowds += check_crowds(game);
            }
        });
    }
    assert!(on_bridges > 0 && in_crowds > 0);
}

fn check_bridges(game: &Game) -> usize {
    let arranged = art::arrange_pieces(game, &PlayerColour::ALL);
    for spot in game.bridges().map(|bridge| bridge.spot) {
        assert_eq!(spot_at(game, standing_point(game, spot)), Some(spot));
        let overlay = Picture::overlay(game, spot, Overlay::HIGHLIGHT);
        assert!(matches!(overlay, Some(Picture::SpanOverlay(..))));
    }
    for (index, it) in arranged.iter().enumerate() {
        if let Picture::SpanOverlay(..) = it.picture {
            let Subject::Piece(below) = arranged[index - 1].subject else { panic!("no bridge") };
            assert_eq!(Look::of(game, below, PlayerColour::Red).unwrap().level, Level::Structure);
        }
    }
    game.bridges().count()
}

fn check_crowds(game: &Game) -> usize {
    let is_in_crowd = |it: &Figure| it.spot.part.kind > FeatureKind::Garden;
    let crowd: Vec<_> = game.figures().filter(is_in_crowd).collect();
    for (index, &one) in crowd.iter().enumerate() {
        for &other in &crowd[..index] {
            let gap = distance(figure_point(game, one), figure_point(game, other));
            assert!(gap > 0.19, "{one} and {other}");
        }
    }
    crowd.len()
}
