//! A tag on each choice that matters, which says whom it touches, and the arrow of a piece that moves.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui,
    epaint::QuadraticBezierShape, vec2,
};

use super::{board_painter, projection::Projection};
use crate::{
    app::{
        board::View,
        common::Aim,
        seats::Clicked,
        table::Table,
        ui::{
            Frame, Kit, Stop, panel, picture,
            text::{self, cut_left, square_in},
            theme,
        },
    },
    rules::{Figure, Target},
    view::assist::Fate,
    view::{
        art::Motif,
        assist::{Group, MARK_ROOM, Place, Role, figure_point, token_point},
        text::{Texts, t},
    },
};

const HEIGHT: f32 = 28.0;
const ICON: f32 = 24.0;

pub fn show(
    mut kit: Kit,
    (table, view, mut aim): (Res<Table>, Res<View>, ResMut<Aim>),
    mut clicks: MessageWriter<Clicked>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let (game, map) = (table.game(), Projection::new(&view, &kit.frame));
    let painter = board_painter(&ctx).with_clip_rect(kit.frame.board_in_points());
    let Kit { frame, words, .. } = &mut kit;
    frame.clearing.keep(game.figures().map(|it| map.piece(figure_point(game, it))));
    let Some(group) = aim.cursor.group() else { return Ok(()) };
    frame.clearing.keep(group.places.iter().map(|place| room_of(group, place, map)));
    if let Some(transfer) = aim.transfer.filter(|_| !aim.is_looking) {
        arrow(&painter, map.point(transfer.from), map.point(transfer.to), map.side);
    }

    // The arrow of a listed spread ends where its token would lie.
    let spreads = group
        .listed()
        .filter(|_| group.tool.role == Role::Spread)
        .map(|it| group.places[it].target);
    let ends =
        spreads.filter_map(|it| if let Target::Feature(spot) = it { Some(spot) } else { None });
    frame.clearing.keep(ends.map(|spot| map.piece(token_point(game, spot))));
    let mut pointed = None;
    for index in group.listed() {
        let place = &group.places[index];
        let tag = Tag::of(words, &table, group, index);
        let is_chosen = aim.cursor.place().is_some_and(|it| it.moves == place.moves);
        let touch =
            tag.show(&painter, frame, &format!("tag/{index}"), map.point(place.at), is_chosen);
        pointed = pointed.or(touch.0.then_some(place.moves[0]));
        clicks.write_batch(touch.1.then_some(Clicked(place.moves[0])));
    }
    if let Some(transfer) = aim.transfer.filter(|_| group.tool.role == Role::Spare) {
        // Whom the spread itself touches stays in sight, whichever piece is taken for it.
        let sent_home = aim.preview.sent_home.iter().map(|&figure| (figure, Fate::SENT_HOME));
        let fates: Vec<_> = sent_home.chain(aim.preview.at_risk.iter().copied()).collect();
        let plain = Tag::plain(t!(words, group.tool.message("tag-new")), theme::TEXT);
        let tag = match Tag::of_fates(words, &table, &fates) {
            Some(harm) => Tag { words: format!("{}: {}", plain.words, harm.words), ..harm },
            None => plain,
        };
        tag.show(&painter, frame, "tag/target", map.point(transfer.to), false);
    }
    let hinted =
        aim.hint().and_then(|hint| group.places.iter().find(|it| it.moves.contains(&hint)));
    if let Some(place) = hinted {
        let tag = Tag::plain(t!(words, "tag-hint"), theme::GOLD);
        tag.show(&painter, frame, "tag/hint", map.point(place.at), false);
    }
    // Notes are larger than tags, and keep off the whole of a tile that can be chosen.
    let tiles = group.places.iter().filter(|place| matches!(place.target, Target::Tile(_)));
    frame.clearing.keep(tiles.map(|place| map.square(place.target.square())));
    frame.clearing.keep(aim.transfer.iter().flat_map(|it| [map.piece(it.from), map.piece(it.to)]));
    if pointed.is_some() {
        aim.bypass_change_detection().listed = pointed;
    }
    Ok(())
}

/// What a choice's own mark takes of the screen.
fn room_of(group: &Group, place: &Place, map: Projection) -> Rect {
    match place.target {
        Target::OpenSquare(square) => map.square(square),
        Target::Tile(square) if !place.stake.is_empty() || group.hub.is_some() => {
            map.square(square)
        }
        _ if group.tool.has_stakes() || group.tool.role == Role::FarFigure => {
            map.round(place.at, MARK_ROOM)
        }
        _ => map.piece(place.at),
    }
}

/// A choice's place in the short list, on a gold plate.
pub fn number(ui: &Ui, rect: Rect, number: usize) {
    ui.painter().rect_filled(rect, 4.0, theme::GOLD);
    text::line(ui, rect, Align2::CENTER_CENTER, &number.to_string(), theme::bold(17.0), theme::INK);
}

struct Tag {
    number: Option<usize>,
    /// The emblems of those whom it touches.
    emblems: Vec<Motif>,
    words: String,
    ink: Color32,
}

impl Tag {
    fn plain(words: String, ink: Color32) -> Self {
        Self { number: None, emblems: Vec::new(), words, ink }
    }

    fn of(texts: &Texts, table: &Table, group: &Group, index: usize) -> Self {
        match Self::of_fates(texts, table, &group.places[index].stake.fates) {
            Some(tag) => Self {
                number: group.weighty.iter().position(|&it| it == index).map(|it| it + 1),
                ..tag
            },
            None => Self::plain(texts.suggestion_label(group), theme::HEALTHY),
        }
    }

    fn of_fates(texts: &Texts, table: &Table, fates: &[(Figure, Fate)]) -> Option<Self> {
        let &(first, fate) = fates.first()?;
        let mut owners: Vec<_> = fates.iter().map(|(figure, _)| figure.owner).collect();
        owners.sort_unstable();
        owners.dedup();
        Some(Self {
            number: None,
            ink: match owners.len() {
                1 => theme::player_ink(table.player(first.owner).colour),
                _ => theme::TEXT,
            },
            emblems: owners.into_iter().map(|it| Motif::Emblem(table.player(it).colour)).collect(),
            words: t!(texts, fate.message("tag")),
        })
    }

    /// Returns whether the mouse is on it, and whether it was clicked.
    fn show(
        &self,
        board: &Painter,
        frame: &mut Frame,
        key: &str,
        at: Pos2,
        is_chosen: bool,
    ) -> (bool, bool) {
        let galley = board.layout_no_wrap(self.words.clone(), theme::bold(16.0), self.ink);
        let icons = usize::from(self.number.is_some()) + self.emblems.len();
        let size = vec2(icons as f32 * ICON + galley.size().x + 14.0, HEIGHT);
        let room = frame.board_in_points();
        let found = frame.clearing.find(size, at - vec2(0.0, HEIGHT), room.shrink(2.0));
        let Some(rect) = found.filter(|_| room.contains(at)) else { return (false, false) };
        frame.clearing.placed.push(rect);
        leader(board, rect, at, self.ink);
        panel(board.ctx(), key, rect, |ui| {
            let touch = Stop::new(key, rect).touch(ui);
            let (fill, width) = if is_chosen { (theme::LIT, 3.0) } else { (theme::WELL, 2.0) };
            ui.painter().rect(rect, 5.0, fill, Stroke::new(width, self.ink), StrokeKind::Inside);
            let mut rest = rect.shrink(4.0);
            self.number
                .inspect(|&it| number(ui, square_in(cut_left(&mut rest, ICON - 2.0), 19.0), it));
            for &emblem in &self.emblems {
                picture(ui.painter(), emblem, square_in(cut_left(&mut rest, ICON), 20.0));
            }
            let place = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rest);
            ui.painter().galley(place.min, galley, self.ink);
            (touch.response.hovered(), touch.pressed.is_some())
        })
    }
}

/// The tail of a tag. It stops short of the piece that it points at.
fn leader(painter: &Painter, tag: Rect, at: Pos2, ink: Color32) {
    let root = tag.shrink(8.0).clamp(at);
    let way = (at - root).normalized();
    let (tip, across) = (at - way * 7.0, way.rot90() * (160.0 / root.distance(at)).clamp(3.0, 6.0));
    let corners = vec![root - across, tip, root + across];
    painter.add(Shape::closed_line(corners.clone(), Stroke::new(2.5, theme::WELL)));
    painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
}

fn arrow(painter: &Painter, from: Pos2, to: Pos2, tile: f32) {
    let bend = from.lerp(to, 0.5) + (to - from).rot90() * 0.18;
    let clear = (0.2 * tile).max(13.0).min(from.distance(to) / 4.0);
    let way = (to - bend).normalized();
    let (start, tip) = (from + (bend - from).normalized() * clear, to - way * clear);
    let (neck, across) = (tip - way * 17.0, way.rot90() * 10.0);
    let head = vec![neck - across, tip, neck + across];
    for (width, ink) in [(8.0, theme::WELL), (4.0, Color32::WHITE)] {
        let stroke = Stroke::new(width, ink);
        painter.add(QuadraticBezierShape::from_points_stroke(
            [start, bend, neck],
            false,
            Color32::TRANSPARENT,
            stroke,
        ));
        painter.add(Shape::convex_polygon(head.clone(), ink, egui::Stroke::new(width - 4.0, ink)));
    }
    painter.circle_stroke(from, clear, Stroke::new(6.0, theme::WELL));
    painter.circle_stroke(from, clear, Stroke::new(3.0, Color32::WHITE));
}
