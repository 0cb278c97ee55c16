//! A test card that slides over the board and turns.

use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Id, LayerId, Order, Pos2, Rect, Ui, UiBuilder, vec2},
};

use super::testing::{FLIP_SECONDS, HeldUp, SLIDE_SECONDS, TestCard};
use crate::{
    app::{
        common::Settings,
        expansions::prelude::*,
        panels::{Flourishes, Projection, has_sidebar},
        table::pace::Pace,
        ui::{Drawing, Kit, card, picture, text, theme},
    },
    view::{expansions::covid::Art, text::t},
};

const SIZE: egui::Vec2 = vec2(150.0, 210.0);

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(has_sidebar).after(Flourishes).in_set(Drawing::Overlay),
    );
}

fn show(
    mut kit: Kit,
    held: Single<&TestCard, With<HeldUp>>,
    (table, view, pace, settings): (Res<Table>, Res<View>, Res<Pace>, Res<Settings>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let layer = LayerId::new(Order::Foreground, Id::new("test-card"));
    let ui = &Ui::new(
        ctx.clone(),
        layer.id,
        UiBuilder::new().layer_id(layer).max_rect(ctx.content_rect()),
    );
    let (TestCard { card: face, figure }, board) = (**held, kit.frame.board_in_points());
    let standing = Projection::new(&view, &kit.frame).point(figure_point(table.game(), figure));
    let side = if standing.x < board.center().x { 1.0 } else { -1.0 };
    let room = board.shrink2(
        SIZE / 2.0 + vec2(70.0, 62.0).min((board.size() - SIZE).max(egui::Vec2::ZERO) / 2.0),
    );
    let rest = room.clamp(standing + vec2(side * 190.0, 0.0));

    let turned = ((pace.elapsed() - SLIDE_SECONDS) / FLIP_SECONDS).clamp(0.0, 1.0);
    let (slid, width) = match settings.reduced_motion {
        true => (1.0, 1.0),
        false => (
            EaseFunction::CubicOut.sample_clamped(pace.elapsed() / SLIDE_SECONDS),
            (turned * std::f32::consts::PI).cos().abs(),
        ),
    };
    let rect =
        Rect::from_center_size(board.right_center().lerp(rest, slid), SIZE * vec2(width, 1.0));
    // The face is painted from the start, out of sight, so that it is there when the card turns.
    picture(
        ui.painter(),
        Art::Card(Some(face)),
        Rect::from_center_size(rect.center(), vec2(0.0, SIZE.y)),
    );
    picture(ui.painter(), Art::Card((turned >= 0.5).then_some(face)), rect);
    if turned >= 0.5 && rect.width() > 110.0 {
        let ribbon =
            rect.with_min_y(rect.top() + SIZE.y * 0.66).with_max_y(rect.top() + SIZE.y * 0.84);
        let name = t!(kit.words, format!("card-{face}"));
        text::line(
            ui,
            ribbon.shrink2(vec2(10.0, 0.0)),
            Align2::CENTER_CENTER,
            &name,
            theme::heading(22.0),
            theme::TEXT,
        );
    }
    let fate = if turned >= 1.0 { t!(kit.words, format!("fate-{face}")) } else { "…".into() };
    caption(
        ui,
        rest + vec2(0.0, SIZE.y / 2.0 + 6.0),
        kit.words.figure(figure, &table.record.players),
        fate,
    );
    Ok(())
}

fn caption(ui: &Ui, top: Pos2, title: String, detail: String) {
    let painter = ui.painter();
    let title = painter.layout(title, theme::bold(theme::BODY), theme::GOLD, 270.0);
    let detail = painter.layout(detail, theme::body(16.0), theme::TEXT, 270.0);
    let size =
        vec2(title.size().x.max(detail.size().x) + 24.0, title.size().y + detail.size().y + 12.0);
    card(painter, Align2::CENTER_TOP.anchor_size(top, size), theme::PANEL, theme::BRASS, true);
    painter.galley(top + vec2(-detail.size().x / 2.0, 6.0 + title.size().y), detail, theme::TEXT);
    painter.galley(top + vec2(-title.size().x / 2.0, 6.0), title, theme::GOLD);
}
