//! Chat's card: the connection, the options with their bars, and the host's buttons.

use bevy_egui::egui::{Align2, Color32, Context, Painter, Pos2, Rect, Stroke, Ui, vec2};

use super::{board_painter, clock};
use crate::{
    app::{
        board::Picture,
        common::{Action, Device},
        stream::{Chat, Ruling},
        table::Table,
        ui::{
            Button, Glyphs, Stop, card, panel, picture,
            text::{self, cut_bottom, cut_left, cut_right, cut_top, square_in},
            theme, track,
        },
    },
    chat::{ConnectionState, Vote, VoteOption, VotePhase},
    view::{
        assist::{Sketch, centre, square_at},
        text::{Texts, t},
    },
};

const PADDING: f32 = 10.0;
const HEADER: f32 = 46.0;
const BUTTONS: f32 = 38.0;
const TALLEST_ROW: f32 = 78.0;

pub struct VotePanel<'a, 'w, 's> {
    pub texts: &'a Texts,
    pub table: &'a Table,
    pub glyphs: &'a Glyphs<'w, 's>,
    /// A spectator has no connection to chat, and no say.
    pub is_host: bool,
}

impl VotePanel<'_, '_, '_> {
    /// Takes what it needs off the top of `room`. Returns whether the host asked for chat's settings.
    pub fn show(
        &self,
        ctx: &Context,
        room: &mut Rect,
        vote: Option<&Vote>,
        chat: &mut Chat,
    ) -> bool {
        let Some((words, ink)) = self.footnote(vote, chat) else { return false };
        let width = room.width() - 2.0 * PADDING;
        let footnote = board_painter(ctx).layout(words, theme::body(16.0), ink, width);
        let buttons = if self.is_host { BUTTONS } else { 0.0 };
        let fixed =
            2.0 * PADDING + footnote.size().y + vote.map_or(0.0, |_| HEADER + buttons + 4.0);
        let options = vote.map_or(0, |vote| vote.options.len()) as f32;
        let row = ((room.height() - fixed) / options).clamp(20.0, TALLEST_ROW).floor();
        let rect = cut_top(room, fixed + row * options);
        panel(ctx, "vote", rect, |ui| {
            card(ui.painter(), rect, theme::PANEL, theme::BRASS, true);
            let mut rest = rect.shrink(PADDING);
            if let Some(vote) = vote {
                self.header(ui, cut_top(&mut rest, HEADER), vote);
                if self.is_host {
                    self.buttons(ui, cut_bottom(&mut rest, buttons), vote, chat);
                }
                for index in 0..vote.options.len() {
                    self.option(
                        ui,
                        cut_top(&mut rest, row).shrink2(vec2(0.0, 1.5)),
                        vote,
                        index,
                        chat,
                    );
                }
                cut_top(&mut rest, 2.0);
            }
            ui.painter().galley(rest.min, footnote, ink);
            self.is_host && Stop::new("vote/connection", rest).touch(ui).pressed.is_some()
        })
    }

    /// How to vote, unless the host has to know that nobody can.
    fn footnote(&self, vote: Option<&Vote>, chat: &Chat) -> Option<(String, Color32)> {
        let connection = chat.connection();
        let is_joined = matches!(connection, Some((_, ConnectionState::Joined)));
        let state = || self.texts.chat_connection(connection);
        match vote {
            _ if self.is_host && !is_joined => Some((state(), theme::ALARM)),
            Some(vote) => {
                Some((self.texts.how_to_vote(self.table.game(), &vote.options), theme::DIM))
            }
            None => self.is_host.then(|| (state(), theme::DIM)),
        }
    }

    fn header(&self, ui: &Ui, mut rect: Rect, vote: &Vote) {
        let mut line = cut_top(&mut rect, 32.0);
        clock::digits(ui, &mut line, vote.remaining, 28.0);
        let title = self.texts.vote_phase(vote.phase);
        text::line(ui, line, Align2::LEFT_CENTER, &title, theme::heading(22.0), theme::GOLD);
        track(ui, cut_top(&mut rect, 7.0), vote.remaining.div_duration_f32(vote.length));
    }

    fn option(&self, ui: &Ui, rect: Rect, vote: &Vote, index: usize, chat: &mut Chat) {
        let option = &vote.options[index];
        if self.is_host {
            let touch = Stop::new(format!("vote/{}", option.letter), rect).touch(ui);
            if touch.is_lit && *self.glyphs.device == Device::Mouse {
                chat.pointed = Some(index);
            }
            touch.pressed.inspect(|_| chat.rule(Ruling::Overrule(index)));
        }
        let border = if chat.pointed == Some(index) { theme::GOLD } else { theme::FRAME };
        card(ui.painter(), rect, theme::CARD, border, false);
        let mut rest = rect.shrink2(vec2(6.0, 3.0));
        let radius = (rest.height() / 2.0).clamp(11.0, 17.0);
        letter(ui.painter(), cut_left(&mut rest, 2.0 * radius).center(), radius, option.letter);
        cut_left(&mut rest, 6.0);
        let colour = self.table.player(vote.seat).colour;
        let sketch = Sketch::of(self.table.game(), colour, &option.moves);
        let is_tall = rest.height() >= 38.0;
        if is_tall {
            let side = rest.height();
            self.thumbnail(ui, cut_left(&mut rest, side), option, &sketch);
            cut_left(&mut rest, 8.0);
        }
        let all: u32 = vote.options.iter().map(|it| it.votes).sum();
        let bar = rect.with_min_x(rest.left() - 5.0).shrink(2.0);
        let filled = bar.split_left_right_at_fraction(option.votes as f32 / all.max(1) as f32).0;
        ui.painter().with_clip_rect(filled).rect_filled(bar, 6.0, theme::BRASS.gamma_multiply(0.6));

        let (count, font) =
            (option.votes.to_string(), theme::bold(if is_tall { 24.0 } else { 18.0 }));
        let taken = text::line(ui, rest, Align2::RIGHT_CENTER, &count, font, theme::TEXT);
        cut_right(&mut rest, taken.width() + 4.0);
        let words = self.texts.vote_option(option);
        let mut place = option.square().map(|it| it.to_string()).unwrap_or_default();
        if is_tall && sketch.points > 0 {
            place += &format!("   +{}", sketch.points);
        }
        let first = if is_tall { cut_top(&mut rest, 21.0) } else { cut_left(&mut rest, 48.0) };
        text::line(ui, first, Align2::LEFT_CENTER, &place, theme::bold(17.0), theme::GOLD);
        let size = if rest.height() >= 42.0 { theme::BODY } else { theme::SMALL };
        text::clamped(ui, rest, &words, theme::body(size), theme::TEXT);
    }

    /// The square that the option begins on, as it would then look.
    fn thumbnail(&self, ui: &Ui, rect: Rect, option: &VoteOption, sketch: &Sketch) {
        let laid = || self.table.game().tile_at(option.square()?);
        let Some(tile) = sketch.tile.or_else(laid) else { return };
        picture(ui.painter(), Picture::Tile(tile.kind, tile.rotation), rect);
        let [x, y] = centre(tile.square);
        for &(piece, at) in sketch.pieces.iter().filter(|it| square_at(it.1) == tile.square) {
            let middle = rect.center() + vec2(at[0] - x, at[1] - y) * rect.width();
            let side = (piece.side() * 1.5).min(1.0) * rect.width();
            picture(ui.painter(), piece, square_in(Rect::from_pos(middle), side.round()));
        }
    }

    fn buttons(&self, ui: &Ui, rect: Rect, vote: &Vote, chat: &mut Chat) {
        let pause = if vote.phase == VotePhase::Paused { "vote-resume" } else { "vote-pause" };
        let extend = t!(self.texts, "vote-extend", seconds = Chat::EXTENSION.as_secs());
        let (left, right) = rect.with_min_y(rect.top() + 4.0).split_left_right_at_fraction(0.56);
        for (key, label, action, ruling, rect) in [
            ("vote/pause", t!(self.texts, pause), Action::Pass, Ruling::PauseOrResume, left),
            (
                "vote/extend",
                extend,
                Action::Tool,
                Ruling::Extend,
                right.with_min_x(right.left() + 4.0),
            ),
        ] {
            let button = Button::new(key, label).glyph(self.glyphs.of(action));
            button.show_at(ui, rect).pressed.inspect(|_| chat.rule(ruling));
        }
    }
}

/// An option's letter on a gold disc.
pub fn letter(painter: &Painter, at: Pos2, radius: f32, letter: char) {
    painter.circle(at, radius, theme::GOLD, Stroke::new(1.5, theme::INK));
    painter.text(
        at,
        Align2::CENTER_CENTER,
        letter,
        theme::bold((radius * 1.45).round()),
        theme::INK,
    );
}
