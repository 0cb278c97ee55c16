//! Text fields, and the keyboard on the screen with which a pad fills them.

use bevy_egui::egui::{
    Align, Align2, Color32, Context, Frame, Id, Order, Rect, RichText, TextEdit, Ui, UiBuilder,
    vec2,
};

use super::{
    Button, Stop, back_pressed, card,
    containers::layer,
    focus::Focus,
    glyph_for, pressed,
    text::{self, cut_top},
    theme,
};
use crate::{
    app::common::{Action, Device},
    view::text::{Texts, t},
};

/// Pages of keys, a row a line.
const PAGES: [(&str, &str); 4] = [
    ("abc", "1234567890\nabcdefghij\nklmnopqrst\nuvwxyz-_./"),
    ("áčç", "áàâäãåčçďé\nèêëěíïłňñó\nòôöřšßťúùü\nůýžæøő·':\\"),
    ("αβγ", "αβγδεζηθικ\nλμνξοπρσςτ\nυφχψωάέήίό\nύώ"),
    ("абв", "абвгдеёжзи\nйклмнопрст\nуфхцчшщъыь\nэюяіїєґ"),
];

/// What a pad is typing, and for which field.
#[derive(Clone)]
pub(super) struct Typing {
    field: String,
    text: String,
    limit: usize,
    page: usize,
    is_capital: bool,
}

/// A line of text that can be edited, of at most `limit` characters.
pub fn text_field(ui: &mut Ui, key: &str, rect: Rect, text: &mut String, hint: &str, limit: usize) {
    let touch = Stop::new(key, rect).touch(ui);
    let id = Id::new(("text", key));
    let is_editing = ui.memory(|memory| memory.has_focus(id));
    let border = if is_editing {
        theme::GOLD
    } else if touch.is_lit {
        theme::BRASS
    } else {
        theme::FRAME
    };
    card(ui.painter(), rect, theme::WELL, border, false);
    let inner = rect.shrink2(vec2(10.0, 2.0));
    let hint = RichText::new(hint).font(theme::body(theme::BODY)).color(theme::DIM);
    let edit = TextEdit::singleline(text)
        .id(id)
        .frame(Frame::NONE)
        .font(theme::body(theme::BODY))
        .text_color(theme::TEXT);
    let edit = edit
        .hint_text(hint)
        .char_limit(limit)
        .vertical_align(Align::Center)
        .desired_width(inner.width());
    let response = ui.new_child(UiBuilder::new().max_rect(inner)).add_sized(inner.size(), edit);
    match touch.pressed {
        Some(Device::Pad(_)) => {
            let typing = Typing {
                field: key.into(),
                text: text.clone(),
                limit,
                page: 0,
                is_capital: text.is_empty(),
            };
            Focus::with(ui.ctx(), |focus| focus.typing = Some(typing));
        }
        Some(_) => response.request_focus(),
        None => {}
    }
    Focus::with(ui.ctx(), |focus| {
        if let Some(typing) = focus.typing.as_ref().filter(|typing| typing.field == key) {
            text.clone_from(&typing.text);
        }
    });
}

pub(super) fn on_screen_keyboard(ctx: &Context, safe: Rect, texts: &Texts) {
    let Some(mut typing) = Focus::with(ctx, |focus| focus.typing.clone()) else { return };
    Focus::with(ctx, |focus| focus.is_drawing_keyboard = true);
    let is_done = layer(ctx, "keyboard", Order::Tooltip, ctx.content_rect(), |ui| {
        ui.painter().rect_filled(ctx.content_rect(), 0.0, Color32::from_black_alpha(170));
        let frame = Rect::from_center_size(safe.center(), vec2(640.0, 366.0));
        card(ui.painter(), frame, theme::PANEL, theme::BRASS, true);
        typing.draw(ui, frame.shrink(20.0), texts)
    });
    let is_done = is_done || back_pressed(ctx) || pressed(ctx, Action::Pause).is_some();
    Focus::with(ctx, |focus| {
        (focus.typing, focus.is_drawing_keyboard) = ((!is_done).then_some(typing), false)
    });
}

impl Typing {
    /// Returns whether the typing is done.
    fn draw(&mut self, ui: &Ui, mut rect: Rect, texts: &Texts) -> bool {
        const ROW: f32 = 54.0;
        let display = cut_top(&mut rect, ROW).shrink2(vec2(3.0, 4.0));
        card(ui.painter(), display, theme::WELL, theme::GOLD, false);
        text::line(
            ui,
            display.shrink(10.0),
            Align2::LEFT_CENTER,
            &format!("{}|", self.text),
            theme::body(22.0),
            theme::TEXT,
        );
        let cell = |row: usize, column: f32, columns: f32| {
            let unit = rect.width() / 10.0;
            Rect::from_min_size(
                rect.min + vec2(column * unit, row as f32 * ROW),
                vec2(columns * unit, ROW),
            )
            .shrink(3.0)
        };
        for (row, letters) in PAGES[self.page].1.lines().enumerate() {
            for (column, small) in letters.chars().enumerate() {
                let letter = small
                    .to_uppercase()
                    .next()
                    .filter(|_| self.is_capital && small != 'ß')
                    .unwrap_or(small);
                let key = Button::new(format!("key/{row}/{column}"), letter)
                    .first((row, column) == (1, 0));
                if key.show_at(ui, cell(row, column as f32, 1.0)).pressed.is_some() {
                    self.add(letter);
                }
            }
        }
        let next_page = (self.page + 1) % PAGES.len();
        let special = |button: Button, column: f32| {
            button.show_at(ui, cell(4, column, 2.0)).pressed.is_some()
        };
        self.is_capital ^= special(
            Button::new("key/shift", t!(texts, "key-shift")).selected(self.is_capital),
            0.0,
        );
        if special(Button::new("key/page", PAGES[next_page].0), 2.0) {
            self.page = next_page;
        }
        if special(
            Button::new("key/space", t!(texts, "key-space"))
                .glyph(glyph_for(ui.ctx(), Action::Tool)),
            4.0,
        ) || pressed(ui.ctx(), Action::Tool).is_some()
        {
            self.add(' ');
        }
        if special(
            Button::new("key/erase", t!(texts, "key-erase"))
                .glyph(glyph_for(ui.ctx(), Action::Pass)),
            6.0,
        ) || pressed(ui.ctx(), Action::Pass).is_some()
        {
            self.text.pop();
        }
        special(Button::new("key/done", t!(texts, "done")).primary(true).first(false), 8.0)
    }

    fn add(&mut self, letter: char) {
        if self.text.chars().count() < self.limit {
            self.text.push(letter);
        }
        self.is_capital = false;
    }
}
