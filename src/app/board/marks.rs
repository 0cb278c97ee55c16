//! The marks on the board: where one can act, what is pointed at, and the aids.
//!
//! They are worked out afresh whenever their causes change, and only the difference is respawned.

use bevy::prelude::*;

use super::{Layer, Picture, Pose, Proposals, Readable, aids, colour, proposals, shown};
use crate::{
    app::{
        Phase, Screen,
        seats::{Aim, Countdown},
        settings::Settings,
        table::{
            Table,
            placement::{OpenSquare, Square},
        },
    },
    art::{Overlay, Piece, palette},
    assist::{
        Point, Sketch, Tool, barn_point, centre, flea_point, piece_put_by, spot_at, square_at,
        standing_point,
    },
    rules::{FigureKind, Game, Move, Spot, Target},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>()
        .init_resource::<Proposals>()
        .add_systems(Update, (show_open_squares, show_marks).in_set(Phase::Mark));
}

/// A place that a panel points at, such as that of a line in the log.
#[derive(Resource, Default, PartialEq)]
pub struct Spotlight(pub Option<Target>);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark {
    picture: Picture,
    layer: Layer,
    pose: Pose,
}

impl Mark {
    pub fn new(picture: impl Into<Picture>, layer: Layer, at: Point) -> Self {
        Self { picture: picture.into(), layer, pose: Pose::at(at) }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { pose: self.pose.tinted(tint), ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { pose: self.pose.scaled(scale), ..self }
    }

    /// An overlay on every part of a feature.
    pub fn over_feature(
        game: &Game,
        spot: Spot,
        overlay: Overlay,
        layer: Layer,
    ) -> impl Iterator<Item = Self> {
        game.feature_parts(spot).filter_map(move |part| {
            Some(Self::new(Picture::overlay(game, part, overlay)?, layer, centre(part.square)))
        })
    }
}

fn show_open_squares(
    aim: Res<Aim>,
    mut squares: Query<(&Square, &mut Visibility), With<OpenSquare>>,
) {
    let places = aim.cursor.group().map_or(&[][..], |group| &group.places);
    for (square, mut visibility) in &mut squares {
        let is_offered = places.iter().any(|place| place.target == Target::OpenSquare(square.0));
        visibility.set_if_neq(if is_offered { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn show_marks(
    mut commands: Commands,
    old: Query<(Entity, &Mark)>,
    (table, aim, spotlight, countdown): (Res<Table>, Res<Aim>, Res<Spotlight>, Res<Countdown>),
    (settings, screen, proposals): (Res<Settings>, Res<State<Screen>>, Res<Proposals>),
    mut aid_marks: Local<Vec<Mark>>,
) {
    let is_new_table = table.is_changed() || settings.is_changed() || screen.is_changed();
    if is_new_table && table.is_quiet() {
        *aid_marks =
            if screen.shows_a_game() { aids::marks(&table, &settings) } else { Vec::new() };
    }
    if !(is_new_table || aim.is_changed() || spotlight.is_changed() || proposals.is_changed()) {
        return;
    }
    let game = table.game();
    let mut wanted = aid_marks.clone();
    wanted.extend(targets(&table, &aim));
    wanted.extend(proposals::marks(&table, &proposals));
    let suggested = countdown.suggestion().and_then(Move::target);
    for target in
        [spotlight.0, suggested.filter(|_| aim.cursor.place().is_none())].into_iter().flatten()
    {
        wanted.extend(light(game, target, colour(palette::GOLD.lighten(0.45))));
    }
    wanted.extend(pointed_at(&table, &aim));
    for (entity, mark) in &old {
        match wanted.iter().position(|it| it == mark) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for mark in wanted {
        let is_small = mark.picture.side() < 1.0;
        let mut entity = commands.spawn(shown(mark.picture, mark.layer, mark.pose.at.into()));
        entity.insert((mark, mark.pose)).insert_if(Readable, || is_small);
    }
}

/// A mark on each place that can be chosen.
fn targets(table: &Table, aim: &Aim) -> Vec<Mark> {
    /// A ring round a piece has to be larger than the piece.
    const ROUND_A_PIECE: f32 = 2.4;
    let game = table.game();
    let Some(group) = aim.cursor.group() else { return Vec::new() };
    let ring = |at, layer, scale| Mark::new(Piece::TargetRing, layer, at).scaled(scale);
    let mut marks = Vec::new();
    for place in &group.places {
        match place.moves[0] {
            Move::Tile(..) => {}
            Move::Abbey(_) => marks.push(Mark::new(Piece::OpenSquare, Layer::Mark, place.at)),
            Move::Flea(_) => marks.push(Mark::new(Piece::TargetSquare, Layer::Mark, place.at)),
            // The board is not veiled for a step, so a frame alone would be overlooked.
            Move::Dragon(_) => marks.extend([
                Mark::new(Piece::TargetSquare, Layer::Mark, place.at),
                ring(place.at, Layer::Ghost, 1.5),
            ]),
            Move::Lift(square) => {
                marks.push(ring(flea_point(game, square), Layer::Mark, ROUND_A_PIECE))
            }
            Move::Flee(..)
            | Move::Recall(_)
            | Move::Cure(_)
            | Move::Fairy(_)
            | Move::Princess(_)
            | Move::Barn(_) => marks.push(ring(place.at, Layer::Mark, ROUND_A_PIECE)),
            // A ring alone would be lost on a board full of tokens.
            Move::Infect(spot) => {
                marks.extend(light(
                    game,
                    Target::Feature(spot),
                    colour(palette::GOLD).with_alpha(0.6),
                ));
                marks.push(ring(place.at, Layer::Ghost, 1.5));
            }
            // A portal leads to so many places that full rings would hide the board.
            _ if group.tool == Tool::Portal => marks.push(ring(place.at, Layer::Ghost, 0.9)),
            _ => marks.push(ring(place.at, Layer::Ghost, 1.2)),
        }
    }
    // These choices are scattered over a busy board, so the tiles that hold none are set back.
    if matches!(
        group.tool,
        Tool::Infect | Tool::Flea | Tool::Refuge | Tool::Fairy | Tool::Princess | Tool::Wagon
    ) {
        let lit: Vec<_> = marks.iter().map(|mark| square_at(mark.pose.at.into())).collect();
        let others = game.tiles().map(|tile| tile.square).filter(|square| !lit.contains(square));
        marks.extend(others.map(|square| Mark::new(Picture::Veil, Layer::Veil, centre(square))));
    }
    marks.extend(game.wagon_origin().map(|spot| {
        let wagon =
            Piece::figure(FigureKind::Wagon, table.player(table.acting_seat()).colour, spot);
        Mark::new(wagon, Layer::Figure, standing_point(game, spot))
            .tinted(Color::WHITE.with_alpha(0.6))
    }));
    let fugitive = game.fugitive().map(|figure| standing_point(game, figure.spot));
    marks.extend(
        fugitive.map(|at| ring(at, Layer::Mark, ROUND_A_PIECE).tinted(colour(palette::PLAGUE))),
    );
    marks
}

/// What the cursor is on, lit, with a pale copy of the piece that would go there.
fn pointed_at(table: &Table, aim: &Aim) -> Vec<Mark> {
    let game = table.game();
    let Some((choice, place)) =
        aim.cursor.chosen().zip(aim.cursor.place()).filter(|_| !aim.is_looking)
    else {
        let is_idle = aim.is_looking || aim.cursor.tool().is_none_or(|tool| tool == Tool::Tile);
        let spot = aim.inspected().filter(|_| is_idle).and_then(|point| spot_at(game, point));
        let pale = Color::WHITE.with_alpha(0.55);
        let mut marks =
            spot.map(|spot| light(game, Target::Feature(spot), pale)).unwrap_or_default();
        let lens = aim.inspected().filter(|_| aim.is_looking);
        marks.extend(lens.map(|at| Mark::new(Piece::TargetRing, Layer::Effect, at)));
        return marks;
    };
    let mut marks = light(game, place.target, colour(palette::GOLD.lighten(0.45)));
    marks.iter_mut().for_each(|mark| mark.layer = mark.layer.max(Layer::Focus));
    let own = table.player(table.acting_seat()).colour;
    if let Move::Abbey(_) = choice {
        marks.extend(Sketch::of(game, own, &[choice]).tile.into_iter().flat_map(proposals::ghost));
    }
    // The dragon stands right beside, and a copy would hide whom it eats.
    let piece = piece_put_by(game, own, choice).filter(|&(piece, _)| piece != Piece::Dragon);
    marks.extend(piece.map(|(piece, at)| {
        Mark::new(piece, Layer::Effect, at).tinted(Color::WHITE.with_alpha(0.85))
    }));
    if let Some(taken) = aim.preview.taken.and_then(Move::target) {
        marks.extend(light(game, taken, Color::WHITE.with_alpha(0.6)));
    }
    marks
}

fn light(game: &Game, target: Target, tint: Color) -> Vec<Mark> {
    match target {
        Target::OpenSquare(_) => Vec::new(),
        Target::Tile(square) => {
            let frame = Mark::new(Piece::GhostFrame, Layer::Ghost, centre(square));
            vec![frame.tinted(Color::WHITE.with_alpha(tint.alpha()))]
        }
        Target::Corner(square) => {
            vec![
                Mark::new(Piece::TargetRing, Layer::Ghost, barn_point(square))
                    .scaled(3.0)
                    .tinted(tint),
            ]
        }
        Target::Part(spot) | Target::Feature(spot) => {
            Mark::over_feature(game, spot, Overlay::Highlight, Layer::Highlight)
                .map(|it| it.tinted(tint))
                .collect()
        }
    }
}
