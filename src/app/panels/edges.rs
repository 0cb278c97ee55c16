//! Arrows at the edge of the board's area, which point to what is off the screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, Shape, Stroke, vec2};

use super::projection::Projection;
use crate::{
    app::{
        board::View,
        common::Aim,
        marks::Spotlight,
        table::Table,
        ui::{Kit, Stop, panel, theme},
    },
    view::assist::Point,
};

const SIDE: f32 = 30.0;
const MUTED: Color32 = theme::DIM;
/// An arrow stands for all the places whose own would be nearer than this.
const SPACING: f32 = 110.0;

pub fn show(mut kit: Kit, (table, aim, mut view): (Res<Table>, Res<Aim>, ResMut<View>)) -> Result {
    let (ctx, _) = kit.open()?;
    let (board, map) = (kit.frame.board_in_points(), Projection::new(&view, &kit.frame));
    let lit = kit.frame.lit.iter().map(|&it| (Spotlight::point(table.game(), it), theme::TEXT));
    let mut places: Vec<(Point, Color32)> = lit.collect();
    if let Some(group) = aim.cursor.group() {
        // Those that matter come first, and so are the ones that get an arrow of their own.
        let colour_of = |seat| theme::colour(table.player(seat).colour.on_panel());
        let weighty = group.weighty.iter().map(|&it| &group.places[it]);
        places.extend(weighty.map(|it| (it.at, colour_of(it.stake.fates[0].0.owner))));
        let ink = |index| if group.is_muted(index) { MUTED } else { theme::GOLD };
        places.extend(group.places.iter().enumerate().map(|(index, it)| (it.at, ink(index))));
    }
    let mut drawn: Vec<Pos2> = Vec::new();
    for (point, ink) in places.into_iter().filter(|it| !board.contains(map.point(it.0))) {
        let goal = map.point(point);
        let at = board.shrink(SIDE / 2.0 + 2.0).clamp(goal);
        if drawn.iter().any(|other| other.distance(at) < SPACING) {
            continue;
        }
        let size = vec2(SIDE, SIDE);
        let near = Rect::from_center_size(at, size * 4.0).intersect(board);
        let rect =
            kit.frame.clearing.find(size, at, near).unwrap_or(Rect::from_center_size(at, size));
        let key = format!("edge/{}", drawn.len());
        drawn.push(at);
        kit.frame.clearing.placed.push(rect);
        panel(&ctx, &key, rect, |ui| {
            let touch = Stop::new(&*key, rect).touch(ui);
            paint(ui.painter(), rect.center(), (goal - at).normalized(), ink);
            touch.pressed.inspect(|_| view.reveal(point));
        });
    }
    Ok(())
}

fn paint(painter: &egui::Painter, at: Pos2, way: egui::Vec2, ink: Color32) {
    let way = if ink == MUTED { way * 0.66 } else { way };
    let pen = Stroke::new(3.0 * way.length(), ink);
    painter.circle(at, SIDE / 2.0 * way.length(), theme::WELL, Stroke::new(1.5, ink));
    let (tip, across) = (at + way * 8.0, way.rot90() * 7.0);
    painter.add(Shape::line(vec![at + across + way, tip, at - across + way], pen));
    painter.line_segment([at - way * 8.0, tip], pen);
}
