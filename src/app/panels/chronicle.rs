//! The log, newest line first.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    app::{
        Phase,
        seats::Sitting,
        settings::Words,
        table::{Table, TableReplaced},
        ui::{
            Stop, card, picture, scroll,
            text::{self, cut_left, cut_right, cut_top, square_in},
            theme,
        },
    },
    art::Piece,
    record::Record,
    rules::{self, Seat, Target},
    text::{Line, Texts, chronicle_lines, t},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chronicle>()
        .add_systems(Update, keep_up.in_set(Phase::React))
        .add_observer(
            |_: On<TableReplaced>, sitting: Res<Sitting>, mut chronicle: ResMut<Chronicle>| {
                chronicle.is_stale |= !matches!(*sitting, Sitting::Replay(_));
            },
        );
}

#[derive(Resource, Default)]
pub struct Chronicle {
    entries: Vec<Entry>,
    events_read: usize,
    active: Seat,
    takebacks_read: usize,
    is_stale: bool,
    /// The start of the game whose whole log this is, in a replay.
    replayed: Option<jiff::Timestamp>,
}

struct Entry {
    line: Line,
    /// The number of moves made when it happened.
    made: usize,
    /// The width at which it was last laid out, and its height there.
    measured: (f32, f32),
}

/// A replay's log is that of the whole game, so that one can jump ahead from it.
fn keep_up(
    mut chronicle: ResMut<Chronicle>,
    table: Res<Table>,
    sitting: Res<Sitting>,
    words: Res<Words>,
) {
    let replay = if let Sitting::Replay(replay) = &*sitting { Some(&replay.record) } else { None };
    let replayed = replay.map(|record| record.started);
    if chronicle.is_stale || words.is_changed() || chronicle.replayed != replayed {
        *chronicle = Chronicle { replayed, ..default() };
        if let Some(record) = replay {
            chronicle.read(&words, record, &record.position(record.moves.len()).events);
        }
    }
    if replay.is_none() && (table.is_changed() || chronicle.events_read == 0) {
        // The log must not give a card away before it has turned over.
        let is_turning = matches!(table.telling(), Some(rules::Event::FigureTested(..)));
        chronicle.read(
            &words,
            &table.record,
            &table.told()[..table.told().len() - usize::from(is_turning)],
        );
    }
}

impl Chronicle {
    fn read(&mut self, texts: &Texts, record: &Record, events: &[(usize, rules::Event)]) {
        for &(made, ref event) in &events[self.events_read..] {
            self.mark_takebacks(texts, record, made);
            if let rules::Event::TurnBegan(seat) = *event {
                self.active = seat;
            }
            let lines = chronicle_lines(texts, self.active, event).into_iter();
            self.entries.extend(lines.map(|line| Entry { line, made, measured: default() }));
        }
        self.events_read = events.len();
        self.mark_takebacks(texts, record, usize::MAX);
    }

    /// Notes the take-backs that came before this move.
    fn mark_takebacks(&mut self, texts: &Texts, record: &Record, before: usize) {
        while let Some(&made) =
            record.takebacks.get(self.takebacks_read).filter(|&&kept| kept < before)
        {
            let line =
                Line { seat: None, text: t!(texts, "log-takeback"), points: None, place: None };
            self.entries.push(Entry { line, made, measured: default() });
            self.takebacks_read += 1;
        }
    }

    /// The log on a card of the sidebar. Returns what [`Chronicle::list`] does.
    pub(super) fn card(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        texts: &Texts,
        table: &Table,
        is_replay: bool,
    ) -> (Option<Target>, Option<usize>) {
        card(ui.painter(), rect, theme::CARD, theme::FRAME, false);
        let mut rest = rect.shrink2(vec2(10.0, 9.0));
        if rect.height() > 110.0 {
            let title = cut_top(&mut rest, 28.0);
            text::line(
                ui,
                title,
                Align2::LEFT_TOP,
                &t!(texts, "chronicle"),
                theme::heading(theme::BODY),
                theme::GOLD,
            );
        }
        let mut touched = (None, None);
        scroll(ui, "chronicle", rest, |ui| touched = self.list(ui, "log", table, is_replay));
        touched
    }

    /// Returns the place of the line that is pointed at, and the move of one that was pressed.
    pub fn list(
        &mut self,
        ui: &mut Ui,
        key: &str,
        table: &Table,
        is_replay: bool,
    ) -> (Option<Target>, Option<usize>) {
        const EMBLEM: f32 = 22.0;
        const POINTS: f32 = 34.0;
        let (mut place, mut jump) = (None, None);
        let now = table.record.moves.len();
        let newest = self.entries.iter().rposition(|entry| entry.made <= now);
        // Before a replay's first move, the view rests on the line that is to come.
        let (memory, current) = (ui.id().with("current"), newest.or(Some(0)));
        let has_moved_on = ui
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memory), current))
            != current;
        let (corner, width) = (ui.cursor().min, ui.available_width());
        let mut y = 0.0;
        // Only the rows on the screen are laid out again.
        for (index, Entry { line, made, measured }) in self.entries.iter_mut().enumerate().rev() {
            let ink = match Some(index).cmp(&newest) {
                std::cmp::Ordering::Less => theme::DIM,
                std::cmp::Ordering::Equal => theme::TEXT,
                std::cmp::Ordering::Greater => theme::DIM.gamma_multiply(0.55),
            };
            let room = width - EMBLEM - if line.points.is_some() { POINTS } else { 0.0 };
            let lay_out =
                || ui.painter().layout(line.text.clone(), theme::body(theme::SMALL), ink, room);
            if measured.0 != width {
                *measured = (width, lay_out().size().y + 4.0);
            }
            let mut row = Rect::from_min_size(corner + vec2(0.0, y), vec2(width, measured.1));
            y += measured.1;
            if has_moved_on && Some(index) == current {
                ui.scroll_to_rect(row, None);
            }
            if !ui.clip_rect().expand(60.0).intersects(row) {
                continue;
            }
            let stop = Stop::new(format!("{key}/{index}"), row);
            let touch = if is_replay { stop } else { stop.passive() }.touch(ui);
            if touch.is_lit {
                ui.painter().rect_filled(row, 5.0, theme::LIT);
                place = line.place.filter(|_| *made <= now);
            }
            jump = jump.or(touch.pressed.map(|_| *made));
            let emblem = square_in(cut_left(&mut row, EMBLEM).with_max_y(row.top() + 22.0), 17.0)
                .translate(vec2(-2.0, 0.0));
            match line.seat {
                Some(seat) => {
                    picture(ui.painter(), Piece::Emblem(table.player(seat).colour), emblem)
                }
                None => _ = ui.painter().circle_filled(emblem.center(), 2.5, theme::BRASS),
            }
            if let Some(points) = line.points {
                text::line(
                    ui,
                    cut_right(&mut row, POINTS),
                    Align2::RIGHT_CENTER,
                    &format!("+{points}"),
                    theme::bold(16.0),
                    theme::GOLD,
                );
            }
            ui.painter().galley(row.min + vec2(0.0, 2.0), lay_out(), ink);
        }
        text::strip(ui, y);
        (place, jump)
    }
}
