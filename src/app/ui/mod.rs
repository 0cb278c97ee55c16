//! The game's own widgets, drawn with egui. Each can be used by mouse, keys and pad alike.

mod button;
mod containers;
mod controls;
mod focus;
mod glyph;
mod notices;
mod pictures;
pub mod text;
pub mod theme;
mod typing;

use bevy::{asset::AssetEventSystems, ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Context},
};
pub use button::Button;
pub use containers::{card, dialog, hold_height, panel, scroll};
pub use controls::{section, stepper, switch, track};
use focus::Focus;
pub use focus::{Stop, Touch, back_pressed, glyph_for, pressed, set_live};
pub use glyph::{Glyph, Glyphs};
pub use notices::Notices;
pub use pictures::{picture, texture, tinted_picture};
pub use typing::text_field;

use super::{
    Screen,
    input::{Action, Device, MenuPress},
    menus::Menus,
    settings::{Settings, Words},
    sound::Sound,
};
use crate::rules::MAX_PLAYERS;

/// The screens are laid out for this many points, and scaled to the window.
const DESIGN_SIZE: Vec2 = Vec2::new(1600.0, 900.0);

/// The fewest points in which everything still has room, whatever the interface scale.
const SMALLEST_SIZE: Vec2 = Vec2::new(980.0, 550.0);

/// On a TV, the smallest text is 26 pixels high at 1080p, and a twentieth of each edge stays free.
const TV_ZOOM_AT_1080: f32 = 26.0 / theme::SMALL;
const TV_MARGIN: f32 = 0.05;

/// The order in which things are drawn, from the board up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    Begin,
    Screen,
    /// What floats over a screen's panels, and needs to know where they are.
    Overlay,
    Menu,
    End,
}

pub fn plugin(app: &mut App) {
    use Drawing::*;
    app.init_resource::<Frame>()
        .configure_sets(EguiPrimaryContextPass, (Begin, Screen, Overlay, Menu, End).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            (Screen, Overlay, Menu, End).run_if(|frame: Res<Frame>| frame.is_themed),
        )
        .add_systems(
            PreUpdate,
            filter_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        // Otherwise a letter that is new to the font's texture would be blank for a frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(EguiPrimaryContextPass, (begin.in_set(Begin), end.in_set(End)))
        .add_plugins(notices::plugin);
}

/// Where the panels were when last drawn, in the window's pixels.
#[derive(Resource, Debug)]
pub struct Frame {
    /// The area in which the board is framed.
    pub board: Rect,
    /// The score on each player's card.
    pub cards: [Vec2; MAX_PLAYERS],
    /// Pixels a point.
    pub zoom: f32,
    /// Keys are going into a text field.
    pub is_typing: bool,
    /// Every widget, by its key.
    pub widgets: Vec<(String, Rect)>,
    pub focus: Option<String>,
    panels: Vec<Rect>,
    /// The screen less a TV's margins, in points.
    safe: egui::Rect,
    is_themed: bool,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            board: Rect::from_corners(Vec2::ZERO, DESIGN_SIZE),
            cards: default(),
            zoom: 1.0,
            is_typing: false,
            widgets: Vec::new(),
            focus: None,
            panels: Vec::new(),
            safe: egui::Rect::ZERO,
            is_themed: false,
        }
    }
}

impl Frame {
    /// Whether a panel lies over this pixel. What happens there never reaches the board.
    pub fn covers(&self, pixel: Vec2) -> bool {
        self.panels.iter().any(|panel| panel.contains(pixel))
    }

    pub fn to_pixel(&self, point: egui::Pos2) -> Vec2 {
        Vec2::new(point.x, point.y) * self.zoom
    }

    pub fn to_point(&self, pixel: Vec2) -> egui::Pos2 {
        egui::pos2(pixel.x, pixel.y) / self.zoom
    }

    fn to_pixels(&self, rect: egui::Rect) -> Rect {
        Rect::from_corners(self.to_pixel(rect.min), self.to_pixel(rect.max))
    }

    pub fn set_board(&mut self, rect: egui::Rect) {
        self.board = self.to_pixels(rect);
    }

    pub fn board_in_points(&self) -> egui::Rect {
        egui::Rect::from_min_max(self.to_point(self.board.min), self.to_point(self.board.max))
    }
}

/// What every system that draws needs.
#[derive(SystemParam)]
pub struct Kit<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pub words: Res<'w, Words>,
    pub frame: ResMut<'w, Frame>,
    pub commands: Commands<'w, 's>,
}

impl Kit<'_, '_> {
    /// The context, and the part of the screen that may be drawn on.
    pub fn open(&mut self) -> Result<(Context, egui::Rect)> {
        Ok((self.contexts.ctx_mut()?.clone(), self.frame.safe))
    }
}

/// Keys reach egui only for typing, since they have already become presses. And the modifiers'
/// state, which bevy_egui repeats in every frame, would keep egui from ever resting.
fn filter_input(mut inputs: Query<&mut EguiInput>, frame: Res<Frame>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::Key { .. } | egui::Event::ModifiersChanged(_) => frame.is_typing,
            _ => true,
        });
    }
}

fn begin(
    mut kit: Kit,
    mut presses: MessageReader<MenuPress>,
    (settings, window): (Res<Settings>, Single<&Window>),
    (glyphs, menus, screen): (Glyphs, Res<Menus>, Res<State<Screen>>),
) -> Result {
    let (ctx, _) = kit.open()?;
    // Fonts that are installed in one pass can be used from the next.
    kit.frame.is_themed = theme::install(&ctx);
    let margin = if settings.tv { TV_MARGIN } else { 0.0 };
    let natural = (window.size() / DESIGN_SIZE).min_element().max(0.9);
    let wanted = if settings.tv {
        TV_ZOOM_AT_1080 * window.height() / 1080.0
    } else {
        natural * settings.scale
    };
    ctx.set_zoom_factor(
        wanted.min((window.size() * (1.0 - 2.0 * margin) / SMALLEST_SIZE).min_element()).max(0.1),
    );
    kit.frame.zoom = ctx.zoom_factor();
    kit.frame.safe = ctx.content_rect().shrink2(ctx.content_rect().size() * margin);
    let presses: Vec<_> = presses.read().map(|press| press.0).collect();
    let has_no_pointer = *glyphs.device != Device::Mouse;
    let shortcuts =
        [Action::Back, Action::Pass, Action::Tool].into_iter().filter(|_| has_no_pointer);
    Focus::with(&ctx, |focus| {
        focus.begin(&presses, has_no_pointer);
        focus.glyphs = shortcuts.filter_map(|action| Some((action, glyphs.of(action)?))).collect();
    });
    set_live(&ctx, *screen != Screen::Play && !menus.is_open());
    Ok(())
}

fn end(mut kit: Kit, mut last_logged: Local<String>) -> Result {
    let (ctx, safe) = kit.open()?;
    typing::on_screen_keyboard(&ctx, safe, &kit.words);
    let drawn = Focus::with(&ctx, Focus::end);
    if drawn.was_pressed {
        kit.commands.trigger(Sound::Button);
    }
    let frame = &mut *kit.frame;
    frame.panels = drawn.panels.into_iter().map(|rect| frame.to_pixels(rect)).collect();
    frame.widgets =
        drawn.widgets.into_iter().map(|(key, rect)| (key, frame.to_pixels(rect))).collect();
    frame.focus = drawn.focus;
    frame.is_typing = ctx.text_edit_focused();
    if bevy::log::tracing::enabled!(bevy::log::Level::DEBUG) {
        let describe = |(key, rect): &(String, Rect)| {
            format!("{key} @ {:.0} {:.0}", rect.center().x, rect.center().y)
        };
        let line = frame.widgets.iter().map(describe).collect::<Vec<_>>().join("; ");
        if *last_logged != line {
            debug!("widgets: {line}");
            *last_logged = line;
        }
    }
    Ok(())
}
