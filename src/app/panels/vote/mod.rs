//! Chat's card: the connection, the last outcome, the options, and the host's buttons.

mod rows;

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Context, Galley, Painter, Pos2, Rect, Stroke, Ui};
use rows::Rows;

use super::{board_painter, clock};
use crate::{
    app::{
        common::Action,
        stream::{Chat, Ruling},
        table::Table,
        ui::{
            Button, Glyphs, Stop, card, panel,
            text::{self, cut_bottom, cut_top},
            theme, track,
        },
    },
    chat::{ConnectionState, Outcome, Vote, VoteOption, VotePhase},
    view::text::{Texts, t},
};

const PADDING: f32 = 10.0;
const HEADER: f32 = 46.0;
const BUTTONS: f32 = 38.0;

pub struct VotePanel<'a, 'w, 's> {
    pub texts: &'a Texts,
    pub table: &'a Table,
    pub glyphs: &'a Glyphs<'w, 's>,
    pub outcome: Option<&'a Outcome>,
    /// A spectator has no connection to chat, and no say.
    pub is_host: bool,
}

struct Layout<'a> {
    notes: Vec<Arc<Galley>>,
    rows: Option<Rows<'a>>,
    height: f32,
}

impl VotePanel<'_, '_, '_> {
    fn lay_out<'a>(
        &self,
        ctx: &Context,
        room: Rect,
        vote: Option<&'a Vote>,
        chat: &Chat,
    ) -> Layout<'a> {
        let (painter, width) = (board_painter(ctx), room.width() - 2.0 * PADDING);
        let lay_out = |(words, size, ink)| painter.layout(words, theme::body(size), ink, width);
        let notes: Vec<Arc<Galley>> = self.notes(vote, chat).into_iter().map(lay_out).collect();
        let fixed = 2.0 * PADDING
            + notes.iter().map(|it| it.size().y + 2.0).sum::<f32>()
            + vote.map_or(0.0, |_| HEADER + if self.is_host { BUTTONS } else { 0.0 });
        let rows = vote.map(|vote| Rows::fit(self, &painter, vote, width, room.height() - fixed));
        Layout { height: fixed + rows.as_ref().map_or(0.0, Rows::height), notes, rows }
    }

    pub fn fits(&self, ctx: &Context, room: Rect, vote: Option<&Vote>, chat: &Chat) -> bool {
        let Layout { rows, height, .. } = self.lay_out(ctx, room, vote, chat);
        rows.is_none_or(|rows| height <= room.height() && rows.is_legible())
    }

    /// Takes what it needs off the top of `room`. Returns whether the host asked for chat's settings.
    pub fn show(
        &self,
        ctx: &Context,
        room: &mut Rect,
        vote: Option<&Vote>,
        chat: &mut Chat,
    ) -> bool {
        let Layout { notes, rows, height } = self.lay_out(ctx, *room, vote, chat);
        if notes.is_empty() {
            return false;
        }
        let rect = cut_top(room, height);
        panel(ctx, "vote", rect, |ui| {
            card(ui.painter(), rect, theme::PANEL, theme::BRASS, true);
            let mut rest = rect.shrink(PADDING);
            if let Some((vote, rows)) = vote.zip(rows) {
                self.header(ui, cut_top(&mut rest, HEADER), vote);
                if self.is_host {
                    self.buttons(ui, cut_bottom(&mut rest, BUTTONS), vote, chat);
                }
                rows.show(self, ui, &mut rest, chat);
            }
            let foot = rest;
            for note in notes {
                let corner = cut_top(&mut rest, note.size().y + 2.0).left_bottom();
                ui.painter().galley(
                    Align2::LEFT_BOTTOM.anchor_size(corner, note.size()).min,
                    note,
                    theme::TEXT,
                );
            }
            self.is_host && Stop::new("vote/connection", foot).touch(ui).pressed.is_some()
        })
    }

    /// What stands below the options, each with its size and ink.
    fn notes(&self, vote: Option<&Vote>, chat: &Chat) -> Vec<(String, f32, Color32)> {
        let Self { texts, is_host, .. } = *self;
        let mut notes = Vec::new();
        notes.extend(vote.and_then(|it| texts.further_votes(it)).map(|it| (it, 16.0, theme::TEXT)));
        // Between two votes the outcome has the card to itself. During one, it gives way to a crowd of options.
        match (self.outcome, vote) {
            (Some(outcome), None) => notes.extend([
                (texts.outcome(outcome), 21.0, theme::GOLD),
                (texts.vote_option(&outcome.moves), 18.0, theme::TEXT),
            ]),
            (Some(outcome), Some(vote)) if vote.total() == 0 => {
                let last = format!("{} {}", t!(texts, "web-vote-last"), texts.outcome(outcome));
                notes.push((last, theme::SMALL, theme::TEXT));
            }
            _ => {}
        }
        let connection = chat.connection();
        let is_joined = matches!(connection, Some((_, ConnectionState::Joined)));
        let footnote = match vote {
            _ if is_host && !is_joined => Some((texts.chat_connection(connection), theme::ALARM)),
            Some(vote) if !is_host && !vote.is_heard => {
                Some((t!(texts, "web-vote-unheard"), theme::ALARM))
            }
            Some(vote) => Some((texts.how_to_vote(vote), theme::DIM)),
            None => is_host.then(|| (texts.chat_connection(connection), theme::DIM)),
        };
        notes.extend(footnote.map(|(words, ink)| (words, theme::SMALL, ink)));
        notes
    }

    fn header(&self, ui: &Ui, mut rect: Rect, vote: &Vote) {
        let mut line = cut_top(&mut rect, 32.0);
        clock::digits(ui, &mut line, vote.remaining, 28.0);
        let title = self.texts.vote_phase(vote.phase);
        text::line(ui, line, Align2::LEFT_CENTER, &title, theme::heading(22.0), theme::GOLD);
        track(ui, cut_top(&mut rect, 7.0), vote.remaining.div_duration_f32(vote.length));
    }

    fn buttons(&self, ui: &Ui, rect: Rect, vote: &Vote, chat: &mut Chat) {
        let pause = if vote.phase == VotePhase::Paused { "vote-resume" } else { "vote-pause" };
        let extend = t!(self.texts, "vote-extend", seconds = Chat::EXTENSION.as_secs());
        let (left, right) = rect.with_min_y(rect.top() + 4.0).split_left_right_at_fraction(0.56);
        let right = right.with_min_x(right.left() + 4.0);
        for (key, label, action, ruling, rect) in [
            ("vote/pause", t!(self.texts, pause), Action::Pass, Ruling::PauseOrResume, left),
            ("vote/extend", extend, Action::Tool, Ruling::Extend, right),
        ] {
            let button = Button::new(key, label).glyph(self.glyphs.of(action));
            button.show_at(ui, rect).pressed.inspect(|_| chat.rule(ruling));
        }
    }
}

/// An option's letter on a disc, which is gold while it leads.
pub fn letter(painter: &Painter, at: Pos2, radius: f32, vote: &Vote, option: &VoteOption) {
    let (ground, ink) = if vote.leads(option.votes) {
        (theme::GOLD, theme::INK)
    } else {
        (theme::WELL, theme::TEXT)
    };
    painter.circle(at, radius, ground, Stroke::new(1.5, ink));
    painter.text(
        at,
        Align2::CENTER_CENTER,
        option.letter,
        theme::bold((radius * 1.45).round()),
        ink,
    );
}
