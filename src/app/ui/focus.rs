//! Which widget a key or a pad acts on. It lives in egui's memory, so a widget needs only its `Ui`.

use bevy_egui::egui::{Context, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui};

use super::{Glyph, theme, typing::Typing};
use crate::{
    app::common::{Action, Device, Press},
    view::assist::Direction,
};

#[derive(Clone, Default)]
pub(super) struct Focus {
    /// The widget in focus is last. Before it are those to return to as menus close.
    trail: Vec<String>,
    /// The widgets that can take focus, as drawn so far in this pass.
    stops: Vec<Stop>,
    widgets: Vec<(String, Rect)>,
    pub panels: Vec<Rect>,
    /// The presses of this pass that nothing has taken yet.
    presses: Vec<Press>,
    is_shown: bool,
    is_live: bool,
    has_moved: bool,
    was_pressed: bool,
    /// What to press on the device in use, for the buttons of menus. A mouse needs none.
    pub glyphs: Vec<(Action, Glyph)>,
    pub typing: Option<Typing>,
    pub is_drawing_keyboard: bool,
}

/// What a pass drew.
pub(super) struct Drawn {
    pub panels: Vec<Rect>,
    pub widgets: Vec<(String, Rect)>,
    pub focus: Option<String>,
    pub was_pressed: bool,
}

/// A place where focus can rest.
#[derive(Clone)]
pub struct Stop {
    key: String,
    rect: Rect,
    is_first: bool,
    takes_sideways: bool,
    is_passive: bool,
}

/// What happened to a widget.
pub struct Touch {
    /// The device that pressed it.
    pub pressed: Option<Device>,
    /// A step to a lower or higher value.
    pub nudge: i32,
    /// It is under the pointer, or in a focus that is shown.
    pub is_lit: bool,
    pub response: Response,
}

impl Touch {
    /// How far a value that goes round is to move: a press counts as a nudge forward.
    pub fn step(&self) -> i32 {
        self.nudge + i32::from(self.pressed.is_some())
    }
}

impl Stop {
    pub fn new(key: impl Into<String>, rect: Rect) -> Self {
        Self { key: key.into(), rect, is_first: false, takes_sideways: false, is_passive: false }
    }

    /// Focus starts here when its screen opens.
    pub fn first(self, is_first: bool) -> Self {
        Self { is_first, ..self }
    }

    /// Left and right change its value, and do not move on.
    pub fn sideways(self) -> Self {
        Self { takes_sideways: true, ..self }
    }

    /// It is there to be read or scrolled to, and does nothing when pressed.
    pub fn passive(self) -> Self {
        Self { is_passive: true, ..self }
    }

    pub fn touch(self, ui: &Ui) -> Touch {
        let sense = match self.is_passive {
            true => Sense::hover(),
            false if self.takes_sideways => Sense::CLICK | Sense::DRAG,
            false => Sense::CLICK,
        };
        let response = ui.interact(self.rect, Id::new(&self.key), sense);
        let mut touch = Touch {
            pressed: response.clicked().then_some(Device::Mouse),
            nudge: 0,
            is_lit: response.hovered(),
            response,
        };
        let (rect, is_passive, is_visible) =
            (self.rect, self.is_passive, ui.is_rect_visible(self.rect));
        let (is_focused, has_moved, is_shown) = Focus::with(ui.ctx(), |focus| {
            (focus.visit(self, is_visible, &mut touch), focus.has_moved, focus.is_shown)
        });
        if is_shown {
            touch.is_lit = is_focused;
        } else if touch.is_lit && !is_passive {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if is_focused && is_shown {
            let ring = ui.painter().with_clip_rect(ui.clip_rect().expand(4.0));
            ring.rect_stroke(
                rect.expand(1.0),
                theme::RADIUS,
                Stroke::new(2.5, theme::TEXT),
                StrokeKind::Outside,
            );
            if has_moved {
                ui.scroll_to_rect(rect.expand(24.0), None);
            }
        }
        touch
    }
}

impl Focus {
    pub fn with<T>(ctx: &Context, act: impl FnOnce(&mut Self) -> T) -> T {
        ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
    }

    /// Moves among the stops of the last pass, and keeps the other presses for this one's widgets.
    pub fn begin(&mut self, presses: &[Press], is_shown: bool) {
        // The first press after the mouse only shows where the focus is.
        let was_shown = std::mem::replace(&mut self.is_shown, is_shown);
        self.presses.clear();
        for &press in presses {
            let Some(here) = self.stops.iter().position(|stop| self.is_focused(&stop.key)) else {
                self.presses.push(press);
                continue;
            };
            let is_nudge = matches!(press.action, Action::Left | Action::Right)
                && self.stops[here].takes_sideways;
            let next = match press.action.direction() {
                Some(_) if !was_shown => Some(here),
                Some(direction) if !is_nudge => neighbour(&self.stops, here, direction),
                None if press.action == Action::Onward => Some((here + 1) % self.stops.len()),
                _ => {
                    self.presses.push(press);
                    None
                }
            };
            if let Some(next) = next {
                self.move_to(self.stops[next].key.clone());
                self.has_moved = true;
            }
        }
        self.stops.clear();
    }

    /// Notes a widget, hands it the presses that are meant for it, and says whether it has the focus.
    fn visit(&mut self, stop: Stop, is_visible: bool, touch: &mut Touch) -> bool {
        if is_visible {
            self.widgets.push((stop.key.clone(), stop.rect));
        }
        let is_live = self.takes_input();
        if is_live && touch.pressed.is_some() {
            self.move_to(stop.key.clone());
        }
        let is_focused = is_live && self.is_focused(&stop.key);
        if is_focused && !stop.is_passive {
            touch.pressed = touch.pressed.or(self.take(Action::Confirm));
            let mut step = |more, less| {
                i32::from(self.take(more).is_some()) - i32::from(self.take(less).is_some())
            };
            touch.nudge = step(Action::Right, Action::Left) + step(Action::Next, Action::Previous);
        }
        self.was_pressed |= touch.pressed.is_some() || touch.nudge != 0;
        if is_live {
            self.stops.push(stop);
        }
        is_focused
    }

    pub fn end(&mut self) -> Drawn {
        let is_drawn = |key: &String| self.stops.iter().any(|stop| stop.key == *key);
        let before = self.trail.last().cloned();
        match self.trail.iter().rposition(is_drawn) {
            Some(index) => self.trail.truncate(index + 1),
            None => match self.stops.iter().find(|stop| stop.is_first).or(self.stops.first()) {
                Some(first) => self.trail.push(first.key.clone()),
                None => self.trail.clear(),
            },
        }
        self.has_moved = before.as_ref() != self.trail.last();
        Drawn {
            panels: std::mem::take(&mut self.panels),
            widgets: std::mem::take(&mut self.widgets),
            focus: self.trail.last().cloned(),
            was_pressed: std::mem::take(&mut self.was_pressed),
        }
    }

    fn takes_input(&self) -> bool {
        if self.typing.is_some() { self.is_drawing_keyboard } else { self.is_live }
    }

    fn is_focused(&self, key: &str) -> bool {
        self.trail.last().is_some_and(|own| own == key)
    }

    fn move_to(&mut self, key: String) {
        self.trail.pop();
        self.trail.push(key);
    }

    fn take(&mut self, action: Action) -> Option<Device> {
        let index = self.presses.iter().position(|press| press.action == action)?;
        Some(self.presses.remove(index).device)
    }
}

/// The nearest stop in a direction, much preferring those in line with this one.
fn neighbour(stops: &[Stop], here: usize, direction: Direction) -> Option<usize> {
    let from = stops[here].rect;
    let cost = |stop: &Stop| {
        let offset = stop.rect.center() - from.center();
        let reach = (stop.rect.size() + from.size()) / 2.0;
        let [ahead, aside] = direction.split([offset.x, offset.y]);
        let [reach_ahead, reach_aside] = direction.split([reach.x, reach.y]).map(f32::abs);
        let (gap, miss) = (ahead - reach_ahead, (aside.abs() - reach_aside + 1.0).max(0.0));
        (gap > -2.0)
            .then(|| (gap + 4.0 * miss + f32::from(miss > 0.0) * 60.0 + aside.abs() * 0.02) as i32)
    };
    stops
        .iter()
        .enumerate()
        .filter_map(|(index, stop)| Some((cost(stop)?, index)))
        .min()
        .map(|(_, index)| index)
}

/// Whether the widgets drawn from now on can take focus. Those under a menu cannot.
pub fn set_live(ctx: &Context, is_live: bool) {
    Focus::with(ctx, |focus| focus.is_live = is_live);
}

/// Takes a press that no widget has taken, if what is being drawn is on top.
pub fn pressed(ctx: &Context, action: Action) -> Option<Device> {
    Focus::with(ctx, |focus| if focus.takes_input() { focus.take(action) } else { None })
}

pub fn back_pressed(ctx: &Context) -> bool {
    pressed(ctx, Action::Back).is_some()
}

pub fn glyph_for(ctx: &Context, action: Action) -> Option<Glyph> {
    Focus::with(ctx, |focus| focus.glyphs.iter().find(|it| it.0 == action).map(|it| it.1.clone()))
}
