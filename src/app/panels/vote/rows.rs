//! A vote's options, as large as their room allows. Their words are never cut.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Painter, Rect, TextFormat, Ui, text::LayoutJob, vec2};

use super::{VotePanel, letter};
use crate::{
    app::{
        board::Picture,
        common::Device,
        stream::{Chat, Ruling},
        ui::{
            Stop, card, picture,
            text::{self, cut_left, cut_right, cut_top, square_in},
            theme,
        },
    },
    chat::{Vote, VoteOption},
    view::assist::{Sketch, centre, square_at},
};

/// The sizes of the letters and of the picture, the roomiest first.
const SIZES: [(f32, f32); 7] = [
    (18.0, 66.0),
    (17.0, 54.0),
    (theme::SMALL, 44.0),
    (theme::SMALL, 34.0),
    (theme::SMALL, 0.0),
    (13.0, 0.0),
    (12.0, 0.0),
];
const INSET: f32 = 5.0;

/// Above and below a row's content.
const AIR: f32 = 7.0;

pub struct Rows<'a> {
    vote: &'a Vote,
    size: f32,
    picture: f32,
    sketches: Vec<Sketch>,
    words: Vec<Arc<Galley>>,
}

impl<'a> Rows<'a> {
    pub fn fit(
        panel: &VotePanel,
        painter: &Painter,
        vote: &'a Vote,
        width: f32,
        room: f32,
    ) -> Self {
        let colour = panel.table.player(vote.seat).colour;
        let sketches =
            vote.options.iter().map(|it| Sketch::of(panel.table.game(), colour, &it.moves));
        let mut rows =
            Self { vote, size: 0.0, picture: 0.0, sketches: sketches.collect(), words: Vec::new() };
        for sizes in SIZES {
            (rows.size, rows.picture) = sizes;
            let free = width - rows.disc() - rows.picture - rows.count_width() - 4.0 * INSET;
            let words =
                |(option, sketch)| painter.layout_job(rows.job(panel, option, sketch, free));
            rows.words = vote.options.iter().zip(&rows.sketches).map(words).collect();
            if rows.height() <= room {
                break;
            }
        }
        rows
    }

    fn job(
        &self,
        panel: &VotePanel,
        option: &VoteOption,
        sketch: &Sketch,
        width: f32,
    ) -> LayoutJob {
        let call = option.call().map(|square| format!("{square}  "));
        let points = (sketch.points > 0).then(|| format!(" · +{}", sketch.points));
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        for (words, font) in [
            (call.unwrap_or_default(), theme::bold(self.size)),
            (panel.texts.vote_option(&option.moves), theme::body(self.size)),
            (points.unwrap_or_default(), theme::bold(self.size)),
        ] {
            job.append(&words, 0.0, TextFormat::simple(font, theme::TEXT));
        }
        job
    }

    /// The sizes below are a last resort.
    pub fn is_legible(&self) -> bool {
        self.size >= theme::SMALL
    }

    fn disc(&self) -> f32 {
        self.size * 1.6
    }

    /// Room for the most votes, and for two digits from the start, so that the words seldom move.
    fn count_width(&self) -> f32 {
        let most = self.vote.options.iter().map(|it| it.votes).max().unwrap_or_default();
        (most.max(10).ilog10() + 1) as f32 * self.size * 0.7
    }

    fn height_of(&self, words: &Galley) -> f32 {
        (words.size().y.max(self.picture).max(self.disc()) + AIR).ceil()
    }

    pub fn height(&self) -> f32 {
        self.words.iter().map(|words| self.height_of(words)).sum()
    }

    pub fn show(&self, panel: &VotePanel, ui: &Ui, room: &mut Rect, chat: &mut Chat) {
        for (index, option) in self.vote.options.iter().enumerate() {
            let rect = cut_top(room, self.height_of(&self.words[index])).shrink2(vec2(0.0, 1.0));
            if panel.is_host {
                let touch = Stop::new(format!("vote/{}", option.letter), rect).touch(ui);
                if touch.is_lit && *panel.glyphs.device == Device::Mouse {
                    chat.pointed = Some(index);
                }
                touch.pressed.inspect(|_| chat.rule(Ruling::Overrule(index)));
            }
            self.row(panel, ui, rect, index, chat.pointed == Some(index));
        }
    }

    fn row(&self, panel: &VotePanel, ui: &Ui, rect: Rect, index: usize, is_pointed_at: bool) {
        let (option, words) = (&self.vote.options[index], self.words[index].clone());
        let leads = self.vote.leads(option.votes);
        card(
            ui.painter(),
            rect,
            theme::CARD,
            if is_pointed_at { theme::TEXT } else { theme::FRAME },
            false,
        );
        let share = option.votes as f32 / self.vote.total().max(1) as f32;
        let bar = rect.shrink(2.0);
        let fill =
            if leads { theme::BRASS.gamma_multiply(0.6) } else { theme::FRAME.gamma_multiply(0.6) };
        ui.painter()
            .with_clip_rect(bar.split_left_right_at_fraction(share).0)
            .rect_filled(bar, 6.0, fill);

        let mut rest = rect.shrink2(vec2(INSET, 0.0));
        letter(
            ui.painter(),
            cut_left(&mut rest, self.disc()).center(),
            self.disc() / 2.0,
            self.vote,
            option,
        );
        cut_left(&mut rest, INSET);
        if self.picture > 0.0 {
            let frame = square_in(cut_left(&mut rest, self.picture), self.picture);
            thumbnail(panel, ui, frame, option, &self.sketches[index]);
            cut_left(&mut rest, INSET);
        }
        let (count, font) =
            (cut_right(&mut rest, self.count_width()), theme::bold(self.size + 3.0));
        let ink = if leads { theme::GOLD } else { theme::TEXT };
        text::line(ui, count, Align2::RIGHT_CENTER, &option.votes.to_string(), font, ink);
        let place = Align2::LEFT_CENTER.align_size_within_rect(words.size(), rest);
        ui.painter().galley(place.min, words, theme::TEXT);
    }
}

/// The option's square, as it would then look.
fn thumbnail(panel: &VotePanel, ui: &Ui, rect: Rect, option: &VoteOption, sketch: &Sketch) {
    let laid = || panel.table.game().tile_at(option.square?);
    let Some(tile) = sketch.tile.or_else(laid) else { return };
    picture(ui.painter(), Picture::in_hand(tile.kind, tile.rotation), rect);
    for &(outline, _) in sketch.outline.iter().filter(|it| square_at(it.1) == tile.square) {
        picture(ui.painter(), outline, rect);
    }
    let [x, y] = centre(tile.square);
    for &(piece, at) in sketch.pieces.iter().filter(|it| square_at(it.1) == tile.square) {
        let middle = rect.center() + vec2(at[0] - x, at[1] - y) * rect.width();
        let side = (piece.side() * 1.5).min(1.0) * rect.width();
        picture(ui.painter(), piece, square_in(Rect::from_pos(middle), side.round()));
    }
}
