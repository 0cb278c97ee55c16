//! Points that fly over the board to their owner's card.

use bevy::prelude::*;
use bevy_egui::egui::{Id, LayerId, Order, Pos2, Rect, Ui, UiBuilder, vec2};

use super::{note::Note, projection::Projection};
use crate::{
    app::{
        board::View,
        common::{Awake, Settings},
        play::scoring::{FLIGHT_SECONDS, GLOW_SECONDS},
        table::{Table, pace::Pace},
        ui::{Frame, Kit, text, theme},
    },
    rules::{self, Scoring},
    view::{
        assist::{self, Point},
        text::signed,
    },
};

pub fn show(
    mut kit: Kit,
    (table, view, pace, settings): (Res<Table>, Res<View>, Res<Pace>, Res<Settings>),
    mut awake: ResMut<Awake>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let layer = LayerId::new(Order::Foreground, Id::new("flourishes"));
    let ui = Ui::new(
        ctx.clone(),
        layer.id,
        UiBuilder::new().layer_id(layer).max_rect(ctx.content_rect()),
    );
    let scene = Scene {
        ui: &ui,
        table: &table,
        view: &view,
        frame: &kit.frame,
        is_calm: settings.reduced_motion,
    };
    let (game, map) = (table.game(), Projection::new(&view, &kit.frame));
    if let Some(rules::Event::Scored(scoring)) = table.telling() {
        let start = scene.points(scoring, pace.elapsed());
        let mut note = Note { title: kit.words.scoring(scoring), ..default() };
        scoring
            .awards
            .first()
            .inspect(|award| note.add(kit.words.items(&award.items), theme::TEXT));
        kit.frame.clearing.keep(scoring.feature.into_iter().flat_map(|it| map.feature(game, it)));
        kit.frame
            .clearing
            .keep([Rect::from_center_size(start - vec2(0.0, 36.0), vec2(90.0, 50.0))]);
        note.show(&ctx, &mut kit.frame, start);
    }
    if pace.is_holding() {
        awake.keep();
    }
    Ok(())
}

struct Scene<'a> {
    ui: &'a Ui,
    table: &'a Table,
    view: &'a View,
    frame: &'a Frame,
    is_calm: bool,
}

impl Scene<'_> {
    fn point(&self, point: Point) -> Pos2 {
        self.frame.to_point(self.view.to_screen(point))
    }

    /// Returns where the points start from.
    fn points(&self, scoring: &Scoring, elapsed: f32) -> Pos2 {
        let (game, board) = (self.table.game(), self.frame.board_in_points());
        let origin = crate::view::room::ask(|room| room.origin(game, scoring));
        let elsewhere = origin.map_or(board.center(), |at| self.point(at));
        let start = scoring.feature.map_or(elsewhere, |feature| {
            let holder = game.figures().find(|it| game.feature_name(it.spot) == Some(feature));
            self.point(assist::standing_point(game, holder.map_or(feature, |it| it.spot)))
        });
        let start = board.shrink2(vec2(150.0, 90.0).min(board.size() / 2.0)).clamp(start);
        let flown = if self.is_calm {
            0.0
        } else {
            EaseFunction::CubicIn.sample_clamped((elapsed - GLOW_SECONDS) / FLIGHT_SECONDS)
        };
        for (index, award) in scoring.awards.iter().enumerate() {
            let own = start
                + vec2((index as f32 - (scoring.awards.len() - 1) as f32 / 2.0) * 70.0, -36.0);
            let at = own.lerp(self.frame.to_point(self.frame.cards[award.seat]), flown);
            let ink = theme::colour(self.table.player(award.seat).colour.on_panel())
                .lerp_to_gamma(theme::TEXT, 0.25);
            text::outlined(self.ui.painter(), at, &signed(award.points), theme::bold(46.0), ink);
        }
        start
    }
}
