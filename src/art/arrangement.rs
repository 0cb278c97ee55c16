//! A game's pieces as pictures with their places, for whatever shows a board without motion.

use super::{Overlay, Picture, Piece, PlayerColour, places::*};
use crate::rules::{FigureKind, Game, Seat, Spot};

/// How far apart pieces on one spot stand, in tile sides.
const ELBOW_ROOM: f32 = 0.13;

/// All that lies on the tiles, from the bottom up. `colours` has one for each seat.
pub fn arrange_pieces(game: &Game, colours: &[PlayerColour]) -> Vec<(Picture, Point)> {
    let tokens = game.infection_tokens().map(|it| (Piece::InfectionToken, token_point(game, it)));
    let barns = game.barns().map(|it| (Piece::Barn(colours[it.owner]), barn_point(it.spot.square)));
    let figures = game.figures().map(|it| {
        (Piece::figure(it.kind, colours[it.owner], it.spot), standing_point(game, it.spot))
    });
    let neutrals = [
        game.dragon().map(|square| (Piece::Dragon, centre(square))),
        game.courier().map(|square| (Piece::Courier, courier_point(game, square))),
        fairy_point(game).map(|at| (Piece::Fairy, at)),
    ];
    let pieces = plague(game).chain(in_rows(tokens)).chain(barns).chain(in_rows(figures));
    let pieces = pieces.chain(neutrals.into_iter().flatten());
    tints(game).chain(pieces.map(|(piece, at)| (piece.into(), at))).collect()
}

/// One picture for each of a player's figures: coloured in hand, dark on the board, a gravestone
/// when dead. The barn and the abbey follow. `count` gives a kind's figures in hand and dead.
pub fn arrange_hand(
    game: &Game,
    seat: Seat,
    colour: PlayerColour,
    count: impl Fn(FigureKind) -> (u8, u8),
) -> Vec<Piece> {
    let slots = |&kind: &FigureKind| {
        let (supply, (in_hand, dead)) = (kind.supply(game.rules()), count(kind));
        (0..supply).map(move |slot| match slot < supply - dead {
            true => Piece::FigureIcon { kind, colour: (slot < in_hand).then_some(colour) },
            false => Piece::Gravestone,
        })
    };
    let has_barn = game.has_barn(seat) || game.barns().any(|barn| barn.owner == seat);
    let barn = has_barn.then(|| Piece::BarnIcon(game.has_barn(seat).then_some(colour)));
    let abbey = game.has_abbey(seat).then_some(Piece::Abbey);
    FigureKind::ALL.iter().flat_map(slots).chain(barn).chain(abbey).collect()
}

fn tints(game: &Game) -> impl Iterator<Item = (Picture, Point)> {
    let spots = game.tiles().flat_map(|tile| {
        tile.face().parts.iter().map(move |part| Spot { square: tile.square, part: part.name })
    });
    spots.filter(|&spot| game.is_infected(spot)).filter_map(|spot| {
        Some((Picture::overlay(game, spot, Overlay::Infection)?, centre(spot.square)))
    })
}

fn plague(game: &Game) -> impl Iterator<Item = (Piece, Point)> {
    let fleas = game.fleas().iter();
    let fleas = fleas.map(|it| (Piece::Flea { active: it.active }, it.square, Some(it.active)));
    let outbreaks = game.outbreaks().iter().map(|it| {
        let piece = Piece::Outbreak { number: it.number, active: it.active };
        // Figures may stand on an eradicated outbreak, so it has no haze.
        (piece, it.square, it.active.then_some(true))
    });
    fleas.chain(outbreaks).flat_map(|(piece, square, haze)| {
        let haze = haze.map(|active| (Piece::Miasma { active }, centre(square)));
        haze.into_iter().chain([(piece, flea_point(game, square))])
    })
}

/// Pieces that share a point stand side by side.
fn in_rows(pieces: impl Iterator<Item = (Piece, Point)>) -> Vec<(Piece, Point)> {
    let pieces: Vec<_> = pieces.collect();
    let shifted = |(index, &(piece, point @ [x, y])): (usize, &(Piece, Point))| {
        let here = |some: &[(Piece, Point)]| some.iter().filter(|it| it.1 == point).count() as f32;
        (piece, [x + (here(&pieces[..index]) - here(&pieces[index + 1..])) / 2.0 * ELBOW_ROOM, y])
    };
    pieces.iter().enumerate().map(shifted).collect()
}
