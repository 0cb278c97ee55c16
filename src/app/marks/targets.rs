//! The marks of the choices on offer, and of the one that is pointed at.

use bevy::prelude::*;

use super::{mark::Mark, proposals};
use crate::{
    app::{
        board::{Layer, Picture, colour},
        common::Aim,
        table::Table,
    },
    rules::{Game, Move, Target},
    view::{
        art::{Motif, Overlay, palette},
        assist::{
            self, Group, Place, Role, Sketch, Tool, centre, corner_point, piece_put_by, spot_at,
            standing_point,
        },
        room::ask,
    },
};

/// A ring round a piece has to be larger than the piece.
const ROUND_A_PIECE: f32 = 2.4;

/// A mark on each place that can be chosen.
pub fn marks(table: &Table, aim: &Aim) -> Vec<Mark> {
    let (game, own) = (table.game(), table.player(table.acting_seat()).colour);
    let Some(group) = aim.cursor.group() else { return Vec::new() };
    let mut marks = Vec::new();
    for (index, place) in group.places.iter().enumerate() {
        match group.tool.has_stakes() {
            true => mark_stake(table, group, index, &mut marks),
            false => {
                marks.extend(plain_mark(group.tool, place).into_iter().chain(badge(game, place)))
            }
        }
    }
    if group.tool.veils {
        let is_lit = |square| {
            game.begun().is_some_and(|it| it.square() == square)
                || group.places.iter().any(|it| it.target.square() == square)
        };
        let others = game.tiles().map(|tile| tile.square).filter(|&square| !is_lit(square));
        let veil = |square| Mark::new(Picture::Veil, Layer::Veil, centre(square));
        marks.extend(others.map(|square| veil(square).tinted(Color::WHITE.with_alpha(0.8))));
    }
    // A figure that has gone home and may move on shows where it was.
    if let (Some(Target::Part(spot)), Move::Figure(kind, _)) =
        (game.begun(), group.places[0].moves[0])
    {
        let figure =
            Mark::new(Motif::figure(kind, own, spot), Layer::Figure, standing_point(game, spot));
        marks.push(figure.tinted(Color::WHITE.with_alpha(0.6)));
    }
    let awaited = assist::awaited_piece(game, own);
    marks.extend(
        awaited.map(|(piece, at)| Mark::new(piece, Layer::Effect, at).scaled(1.2).pulsing()),
    );
    marks
}

fn plain_mark(tool: Tool, place: &Place) -> Option<Mark> {
    let ring = |layer, scale| Mark::new(Motif::TargetRing, layer, place.at).scaled(scale);
    Some(match (place.moves[0], place.target) {
        (Move::Tile(..), _) => return None,
        (_, Target::OpenSquare(_)) => Mark::new(Motif::OpenSquare, Layer::Mark, place.at),
        // There are so many of these that rings would hide the board.
        _ if tool.role == Role::FarFigure => pointer(place),
        (Move::Figure(..), _) => ring(Layer::Ghost, 1.2),
        _ => ring(Layer::Mark, ROUND_A_PIECE),
    })
}

/// What every move at a place would use up.
fn badge(game: &Game, place: &Place) -> Option<Mark> {
    let mut badges = place.moves.iter().map(|&choice| ask(|room| room.badge(game, choice)));
    let badge = badges.try_fold(None, |_, badge| badge.map(Some))??;
    Some(Mark::new(badge, Layer::Mark, place.at).scaled(1.3))
}

/// It shrinks with the board, so that it never meets the next one.
fn pointer(place: &Place) -> Mark {
    Mark::new(Motif::Pointer, Layer::Effect, place.at).shrinking()
}

/// A choice that matters is lit in the colour of whom it touches, and the others are muted.
fn mark_stake(table: &Table, group: &Group, index: usize, marks: &mut Vec<Mark>) {
    let (game, place) = (table.game(), &group.places[index]);
    let victim = place.stake.fates.first().map(|(figure, _)| table.player(figure.owner).colour);
    let tint = victim.map(|it| colour(it.on_panel()));
    let is_muted = group.is_muted(index);
    match (place.target, tint) {
        (Target::Feature(spot), Some(tint)) => {
            let parts = Mark::over_feature(game, spot, Overlay::HIGHLIGHT, Layer::Highlight);
            marks.extend(parts.map(|part| part.tinted(tint)));
        }
        (Target::Tile(square), Some(tint)) => {
            marks.push(
                Mark::new(Motif::LastMove, Layer::Mark, centre(square)).scaled(0.93).tinted(tint),
            );
        }
        (Target::Tile(square), None) if !is_muted && group.tool.role != Role::Spare => {
            marks.push(Mark::new(Motif::TargetSquare, Layer::Mark, centre(square)));
        }
        _ => {}
    }
    // A tag points at the others.
    if place.stake.is_empty() {
        marks.push(pointer(place).tinted(Color::WHITE.with_alpha(if is_muted {
            0.9
        } else {
            1.0
        })));
    }
}

/// What the cursor is on, lit, with a pale copy of the piece that would go there.
pub fn pointed_at(table: &Table, aim: &Aim) -> Vec<Mark> {
    let game = table.game();
    let pointed = aim.cursor.chosen().zip(aim.cursor.place()).filter(|_| !aim.is_looking);
    let Some((choice, place)) = pointed else {
        let is_idle = aim.is_looking || aim.cursor.tool().is_none_or(|tool| tool == Tool::TILE);
        let spot = aim.inspected().filter(|_| is_idle).and_then(|point| spot_at(game, point));
        let pale = Color::WHITE.with_alpha(0.55);
        let mut marks =
            spot.map(|spot| light(game, Target::Feature(spot), pale)).unwrap_or_default();
        let lens = aim.inspected().filter(|_| aim.is_looking);
        marks.extend(lens.map(|at| Mark::new(Motif::Halo, Layer::Effect, at).pulsing()));
        return marks;
    };
    let mut marks = light(game, place.target, colour(palette::GOLD.lighten(0.45)));
    marks.iter_mut().for_each(|mark| mark.layer = mark.layer.max(Layer::Focus));
    let own = table.player(table.acting_seat()).colour;
    if choice.lays_tile() && !matches!(choice, Move::Tile(..)) {
        marks.extend(Sketch::of(game, own, &[choice]).tile.into_iter().flat_map(proposals::ghost));
    }
    // A hub stands right beside, and a copy would hide whom it goes for.
    let piece = piece_put_by(game, own, choice).filter(|_| Tool::of(game, choice).hub.is_none());
    marks.extend(piece.map(|(piece, at)| {
        Mark::new(piece, Layer::Effect, at).tinted(Color::WHITE.with_alpha(0.85))
    }));
    marks
}

fn light(game: &Game, target: Target, tint: Color) -> Vec<Mark> {
    match target {
        Target::OpenSquare(_) => Vec::new(),
        Target::Tile(square) => vec![Mark::new(Motif::GhostFrame, Layer::Ghost, centre(square))],
        Target::Corner(square) => {
            vec![
                Mark::new(Motif::TargetRing, Layer::Ghost, corner_point(square))
                    .scaled(3.0)
                    .tinted(tint),
            ]
        }
        Target::Part(spot) | Target::Feature(spot) => {
            let parts = Mark::over_feature(game, spot, Overlay::HIGHLIGHT, Layer::Highlight);
            parts.map(|part| part.tinted(tint)).collect()
        }
    }
}
