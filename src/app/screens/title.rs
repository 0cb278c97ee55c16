//! The title screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Mesh, Rect, UiBuilder, vec2},
};

use crate::{
    app::{
        Screen,
        board::View,
        library::{self, Library},
        menus::Menu,
        stream::Stream,
        ui::{
            Button, Drawing, Kit, panel, picture,
            text::{self, cut_left, square_in},
            theme,
        },
    },
    art::Piece,
    text::t,
};

const WIDTH: f32 = 340.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Drawing::Screen).run_if(in_state(Screen::Title)),
    );
}

fn show(
    mut kit: Kit,
    (library, stream): (Res<Library>, Res<Stream>),
    mut view: ResMut<View>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    let (ctx, safe) = kit.open()?;
    let whole = ctx.content_rect();
    let is_roomy = safe.height() > 700.0;
    let (title, button) = if is_roomy { (92.0, 50.0) } else { (56.0, 40.0) };
    let height = title * 1.2 + 130.0 + 7.0 * (button + theme::GAP);
    let column = Align2::LEFT_CENTER
        .anchor_size(safe.left_center() + vec2(safe.width() * 0.055, 0.0), vec2(WIDTH, height));
    kit.frame.set_board(whole.with_min_x(column.right()));
    view.close_up([0.0, 0.0], whole.height() * kit.frame.zoom / 5.2);

    panel(&ctx, "title", whole, |ui| {
        shade(ui.painter(), whole.with_max_x(column.right() + 20.0), [255, 246]);
        shade(
            ui.painter(),
            whole.with_min_x(column.right() + 20.0).with_max_x(column.right() + 330.0),
            [246, 0],
        );
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(column));
        let words = &kit.words;
        let name = text::strip(ui, title * 1.2);
        text::line(ui, name, Align2::CENTER_CENTER, "Lazaret", theme::heading(title), theme::GOLD);
        let mut emblems =
            Rect::from_center_size(text::strip(ui, 50.0).center(), vec2(3.0 * 64.0, 50.0));
        for (piece, side) in [
            (Piece::InfectionToken, 54.0),
            (Piece::Courier, 72.0),
            (Piece::Flea { active: true }, 58.0),
        ] {
            picture(ui.painter(), piece, square_in(cut_left(&mut emblems, 64.0), side));
        }
        let motto = text::strip(ui, 26.0);
        text::line(
            ui,
            motto.expand2(vec2(20.0, 0.0)),
            Align2::CENTER_CENTER,
            &t!(words, "title-motto"),
            theme::body(19.0),
            theme::DIM,
        );
        ui.add_space(14.0);
        // Until the saved games have been listed, it is not known which button comes first.
        if library.is_listing() {
            return;
        }
        let item = |id: &str| Button::new(id, t!(words, id)).height(button);
        let unfinished = library.unfinished().map(|saved| saved.entry.path.clone());
        if let Some(path) = unfinished.clone()
            && item("title-continue").primary(true).show_wide(ui)
        {
            kit.commands.queue(|world: &mut World| library::open(world, path));
        }
        if item("title-new").primary(unfinished.is_none()).show_wide(ui) {
            screen.set(Screen::Setup);
        }
        for (id, menu) in
            [("lessons", Menu::Lessons), ("games", Menu::Games), ("rules", Menu::Rules(0))]
        {
            if item(id).show_wide(ui) {
                kit.commands.queue(menu);
            }
        }
        ui.columns_const(|[left, right]| {
            if item("settings").show_wide(left) {
                kit.commands.queue(Menu::Settings(default()));
            }
            if item("stream").selected(stream.broadcast().is_some()).show_wide(right) {
                kit.commands.queue(Menu::Stream(default()));
            }
        });
        if item("quit").show_wide(ui) {
            exit.write(AppExit::Success);
        }
    });
    Ok(())
}

/// Darkens a rectangle, by one amount at its left and another at its right.
fn shade(painter: &egui::Painter, rect: Rect, alphas: [u8; 2]) {
    let [left, right] = alphas.map(|alpha| {
        Color32::from_rgba_unmultiplied(theme::WELL.r(), theme::WELL.g(), theme::WELL.b(), alpha)
    });
    let mut mesh = Mesh::default();
    for (corner, colour) in [
        (rect.left_top(), left),
        (rect.right_top(), right),
        (rect.right_bottom(), right),
        (rect.left_bottom(), left),
    ] {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(0, 2, 3);
    painter.add(mesh);
}
