//! The scores of a whole game as lines, which is also the replay's timeline.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Ui, vec2};

use crate::{
    app::ui::{picture, theme},
    record::Record,
    rules::{Event, MAX_PLAYERS, Points, Seat},
    view::art::Motif,
};

#[derive(Default)]
pub struct Graph {
    /// Each seat's score after each number of moves.
    scores: Vec<[Points; MAX_PLAYERS]>,
    /// The lowest and the highest of them.
    range: (Points, Points),
    /// The numbers of moves at which a turn begins, and that of the whole game.
    pub turns: Vec<usize>,
}

impl Graph {
    pub fn of(record: &Record) -> Self {
        let moves = record.moves.len();
        let mut graph =
            Self { scores: vec![[0; MAX_PLAYERS]; moves + 1], range: (0, 1), turns: vec![0] };
        for (made, event) in record.position(moves).events {
            match event {
                Event::TurnBegan(_) => graph.turns.push(made),
                Event::Scored(scoring) => {
                    for award in scoring.awards {
                        graph.scores[made..]
                            .iter_mut()
                            .for_each(|scores| scores[award.seat] += award.points);
                    }
                }
                _ => {}
            }
        }
        graph.turns.push(moves);
        let all = graph.scores.iter().flatten();
        graph.range =
            all.fold(graph.range, |(lowest, highest), &it| (it.min(lowest), it.max(highest)));
        graph
    }

    fn moves(&self) -> f32 {
        (self.scores.len() - 1).max(1) as f32
    }

    /// Where a seat's line is after so many moves.
    fn point(&self, rect: Rect, seat: Seat, made: usize) -> Pos2 {
        let (lowest, highest) = self.range;
        rect.lerp_inside(vec2(
            made as f32 / self.moves(),
            (highest - self.scores[made][seat]) as f32 / (highest - lowest) as f32,
        ))
    }

    /// The number of moves at a place across the graph.
    pub fn moves_at(&self, rect: Rect, x: f32) -> usize {
        (((x - rect.left()) / rect.width()).clamp(0.0, 1.0) * self.moves()).round() as usize
    }

    /// Shades what has been played by now, for the replay.
    pub fn paint_progress(&self, ui: &Ui, rect: Rect, now: usize) {
        let x = self.point(rect, 0, now).x;
        ui.painter().rect_filled(rect.expand(6.0).with_max_x(x), 4.0, theme::CARD);
        ui.painter().vline(x, rect.expand(6.0).y_range(), Stroke::new(2.0, theme::GOLD));
    }

    /// The lines, each with its player's emblem at the move `now`.
    pub fn paint(&self, ui: &Ui, rect: Rect, record: &Record, now: usize) {
        let painter = ui.painter();
        for (seat, player) in record.players.iter().enumerate() {
            let is_corner = |&made: &usize| {
                let near = &self.scores[made.saturating_sub(1)..(made + 2).min(self.scores.len())];
                near.len() < 3 || near[0][seat] != near[2][seat]
            };
            let line =
                (0..self.scores.len()).filter(is_corner).map(|made| self.point(rect, seat, made));
            painter.add(Shape::line(
                line.collect(),
                Stroke::new(2.0, theme::colour(player.colour.on_panel())),
            ));
        }
        for (seat, player) in record.players.iter().enumerate() {
            picture(
                painter,
                Motif::Emblem(player.colour),
                Rect::from_center_size(self.point(rect, seat, now), vec2(16.0, 16.0)),
            );
        }
    }
}
