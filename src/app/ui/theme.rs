//! The colours and the fonts of every screen.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke,
};

use crate::view::art::{PlayerColour, Rgb, fonts, palette};

pub const fn colour(Rgb(red, green, blue): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const PANEL: Color32 = colour(palette::PANEL);
pub const CARD: Color32 = colour(palette::CARD);
pub const FRAME: Color32 = colour(palette::FRAME);
pub const TEXT: Color32 = colour(palette::TEXT);
pub const DIM: Color32 = colour(palette::DIM);
pub const GOLD: Color32 = colour(palette::GOLD);
pub const INK: Color32 = colour(palette::INK);
pub const EMBER: Color32 = colour(palette::EMBER);
/// A card that is active or pointed at.
pub const LIT: Color32 = Color32::from_rgb(0x4d, 0x3a, 0x2a);
/// A hollow: a text field, a track.
pub const WELL: Color32 = Color32::from_rgb(0x1b, 0x14, 0x11);
pub const BRASS: Color32 = Color32::from_rgb(0x9a, 0x7a, 0x44);
/// Good news, light enough to read on a panel.
pub const HEALTHY: Color32 = Color32::from_rgb(0x86, 0xd9, 0xa8);
pub const ALARM: Color32 = Color32::from_rgb(0xff, 0x9c, 0x86);

pub const RADIUS: f32 = 10.0;
pub const GAP: f32 = 7.0;

/// No text is smaller. The TV setting builds on that.
pub const SMALL: f32 = 15.0;
pub const BODY: f32 = 18.0;

const HEADING_FAMILY: &str = "heading";
const SCORE_FAMILY: &str = "score";

/// A player's colour, as words on a panel.
pub fn player_ink(player: PlayerColour) -> Color32 {
    colour(player.on_panel()).lerp_to_gamma(TEXT, 0.3)
}

pub fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn heading(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(HEADING_FAMILY.into()))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SCORE_FAMILY.into()))
}

/// Sets the fonts and the style, and says whether they are in force yet.
pub(super) fn install(ctx: &Context) -> bool {
    let is_in_force = ctx.fonts(|fonts| fonts.definitions().font_data.contains_key(HEADING_FAMILY));
    if !is_in_force {
        ctx.set_fonts(definitions());
        ctx.set_theme(egui::Theme::Dark);
        ctx.all_styles_mut(style);
        ctx.options_mut(|options| {
            // A second pass would run every drawing system, and act on every press, twice.
            options.max_passes = std::num::NonZero::<usize>::MIN;
            options.zoom_with_keyboard = false;
        });
        ctx.request_repaint();
    }
    is_in_force
}

fn definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::default();
    // egui's own fonts stay behind ours, for the signs that ours lack.
    let spares = definitions.families[&FontFamily::Proportional].clone();
    let families = [
        ("text", FontFamily::Proportional, fonts::TEXT),
        (HEADING_FAMILY, FontFamily::Name(HEADING_FAMILY.into()), fonts::HEADING),
        (SCORE_FAMILY, FontFamily::Name(SCORE_FAMILY.into()), fonts::SCORE),
    ];
    for (name, family, bytes) in families {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        definitions
            .families
            .insert(family, [name.into()].into_iter().chain(spares.clone()).collect());
    }
    definitions
}

fn style(style: &mut egui::Style) {
    style.spacing.item_spacing = egui::vec2(GAP, GAP);
    style.spacing.scroll = egui::style::ScrollStyle {
        bar_width: 7.0,
        bar_inner_margin: 5.0,
        ..egui::style::ScrollStyle::solid()
    };
    style.interaction.selectable_labels = false;
    let visuals = &mut style.visuals;
    visuals.extreme_bg_color = WELL;
    visuals.selection = egui::style::Selection { bg_fill: BRASS, stroke: Stroke::new(1.0, TEXT) };
    visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
    visuals.text_cursor.blink = false;
    visuals.widgets.inactive.bg_fill = FRAME;
    visuals.widgets.hovered.bg_fill = BRASS;
    visuals.widgets.active.bg_fill = GOLD;
}
