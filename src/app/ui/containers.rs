//! Panels, cards and dialogs.

use bevy_egui::egui::{
    Align2, Area, Color32, Context, Id, Order, Painter, Rect, ScrollArea, Sense, Shadow, Stroke,
    StrokeKind, Ui, UiBuilder, containers::scroll_area::ScrollSource, vec2,
};

use super::{
    Button, back_pressed,
    focus::Focus,
    glyph_for,
    text::{self, cut_right, cut_top},
    theme,
};
use crate::app::common::Action;

/// A rectangle of the screen that belongs to the interface: no click there reaches the board.
pub fn panel<T>(ctx: &Context, key: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    layer(ctx, key, Order::Middle, rect, contents)
}

/// Like [`panel`], over all the others.
pub fn floating<T>(ctx: &Context, key: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    layer(ctx, key, Order::Foreground, rect, contents)
}

/// Like [`panel`], under all the others, and filled with one colour.
pub fn mat(ctx: &Context, key: &str, rect: Rect, fill: Color32) {
    layer(ctx, key, Order::Background, rect, |ui| ui.painter().rect_filled(rect, 0.0, fill));
}

/// The ground of a panel at the side of the screen, with a line toward the board.
pub fn backing(ui: &Ui, rect: Rect) {
    let is_at_right = rect.center().x > ui.ctx().content_rect().center().x;
    ui.painter().rect_filled(rect, 0.0, theme::PANEL);
    let edge = if is_at_right { rect.left() } else { rect.right() };
    ui.painter().vline(edge, rect.y_range(), Stroke::new(1.5, theme::BRASS));
}

pub(super) fn layer<T>(
    ctx: &Context,
    key: &str,
    order: Order,
    rect: Rect,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    Focus::with(ctx, |focus| focus.panels.push(rect));
    let area =
        Area::new(Id::new(("panel", key))).order(order).fixed_pos(rect.min).sense(Sense::CLICK);
    let shown = area.constrain(false).fade_in(false).show(ctx, |ui| {
        ui.set_min_size(rect.size());
        contents(&mut ui.new_child(UiBuilder::new().max_rect(rect)))
    });
    shown.inner
}

/// A rounded plate with a border, which casts a shadow if it floats over the board.
pub fn card(painter: &Painter, rect: Rect, fill: Color32, border: Color32, floats: bool) {
    if floats {
        let shadow =
            Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(130) };
        painter.add(shadow.as_shape(rect, theme::RADIUS));
    }
    let width = if border == theme::GOLD { 2.0 } else { 1.0 };
    painter.rect(rect, theme::RADIUS, fill, Stroke::new(width, border), StrokeKind::Inside);
}

/// Fills a rectangle with contents that scroll if they are too long, and returns their height.
pub fn scroll(ui: &mut Ui, key: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) -> f32 {
    /// Room for the ring round a widget in focus.
    const RING: f32 = 4.0;
    let mut own = ui.new_child(UiBuilder::new().id_salt(key).max_rect(rect.expand(RING)));
    let area =
        ScrollArea::vertical().id_salt(key).auto_shrink(false).content_margin(RING).animated(false);
    let area = area
        .min_scrolled_height(0.0)
        .scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL);
    area.show(&mut own, contents).content_size.y - 2.0 * RING
}

/// A framed box in the middle of a dimmed screen, as high as its contents if there is room.
///
/// `close` labels the button that leaves it. Returns whether that, or Back, was pressed.
pub fn dialog(
    ctx: &Context,
    safe: Rect,
    key: &str,
    width: f32,
    (title, close): (&str, Option<&str>),
    contents: impl FnOnce(&mut Ui),
) -> bool {
    const PADDING: f32 = 22.0;
    const HEADER: f32 = 52.0;
    const FRAMING: f32 = HEADER + 2.0 * PADDING + 1.0;
    let memory = Id::new(("height", key));
    let known = ctx.data(|data| data.get_temp::<f32>(memory));
    let room = safe.size() - vec2(16.0, 16.0);
    let size = vec2(width, known.map_or(room.y, |height| height + FRAMING)).min(room);
    let is_closed = layer(ctx, "dialog", Order::Foreground, ctx.content_rect(), |ui| {
        ui.painter().rect_filled(ctx.content_rect(), 0.0, Color32::from_black_alpha(170));
        if known.is_none() {
            ui.set_opacity(0.0);
        }
        let frame = Rect::from_center_size(safe.center(), size);
        card(ui.painter(), frame, theme::PANEL, theme::BRASS, true);
        let mut body = frame.shrink(PADDING);
        let mut header = cut_top(&mut body, HEADER);
        header.set_height(38.0);
        let height = scroll(ui, key, body, |ui| {
            ui.set_max_height((room.y - FRAMING).floor());
            contents(ui);
        });
        if known != Some(height) {
            ctx.data_mut(|data| data.insert_temp(memory, height));
            ctx.request_repaint();
        }
        let is_closed = close.is_some_and(|label| {
            let button =
                Button::new(format!("{key}/close"), label).glyph(glyph_for(ctx, Action::Back));
            let rect = cut_right(&mut header, button.size(ui).x);
            button.show_at(ui, rect).pressed.is_some()
        });
        text::line(ui, header, Align2::LEFT_CENTER, title, theme::heading(28.0), theme::GOLD);
        is_closed
    });
    is_closed || back_pressed(ctx)
}

/// A dialog that takes the sidebar's place. Returns whether it was closed.
pub fn drawer(
    ctx: &Context,
    (whole, room): (Rect, Rect),
    key: &str,
    (title, close): (String, String),
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let is_closed = layer(ctx, "drawer", Order::Foreground, ctx.content_rect(), |ui| {
        // A click on the board closes it, and plays nothing.
        let board = ui.interact(
            ctx.content_rect().with_max_x(whole.left()),
            Id::new("outside"),
            Sense::CLICK,
        );
        backing(ui, whole);
        let mut body = room.shrink2(vec2(12.0, 8.0));
        let mut header = cut_top(&mut body, 44.0).with_max_y(room.top() + 44.0);
        scroll(ui, key, body, contents);
        let button = Button::new(format!("{key}/close"), close).glyph(glyph_for(ctx, Action::Back));
        let place = cut_right(&mut header, button.size(ui).x);
        text::line(ui, header, Align2::LEFT_CENTER, &title, theme::heading(22.0), theme::GOLD);
        button.show_at(ui, place).pressed.is_some() || board.clicked()
    });
    is_closed || back_pressed(ctx)
}

/// Makes a dialog's contents so high, or as high as fits, so that its tabs stay in place from page to page.
pub fn hold_height(ui: &mut Ui, height: f32) {
    ui.set_min_height(height.min(ui.available_height()));
}
