//! What is written over the board: a card turning, and points flying.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Id, LayerId, Order, Pos2, Rect, Ui, UiBuilder, vec2};

use super::{note::Note, projection::Projection};
use crate::{
    app::{
        board::{Picture, View},
        idle::Awake,
        settings::Settings,
        table::{
            Table,
            pace::Pace,
            scoring::{FLIGHT_SECONDS, GLOW_SECONDS},
            testing::{FLIP_SECONDS, SLIDE_SECONDS},
        },
        ui::{Frame, Kit, card, picture, text, theme},
    },
    rules::{self, Figure, Occasion, Scoring, TestCard},
    view::{
        assist::{self, Point},
        text::{Texts, t},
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
        texts: &kit.words,
        table: &table,
        view: &view,
        frame: &kit.frame,
        is_calm: settings.reduced_motion,
    };
    let (game, map) = (table.game(), Projection::new(&view, &kit.frame));
    match table.telling() {
        Some(&rules::Event::FigureTested(figure, card)) => scene.test(figure, card, pace.elapsed()),
        Some(rules::Event::Scored(scoring)) => {
            let start = scene.points(scoring, pace.elapsed());
            let mut note = Note { title: kit.words.scoring(scoring), ..default() };
            scoring
                .awards
                .first()
                .inspect(|award| note.add(kit.words.items(&award.items), theme::TEXT));
            kit.frame
                .clearing
                .keep(scoring.feature.into_iter().flat_map(|it| map.feature(game, it)));
            kit.frame
                .clearing
                .keep([Rect::from_center_size(start - vec2(0.0, 36.0), vec2(90.0, 50.0))]);
            note.show(&ctx, &mut kit.frame, start);
        }
        _ => {}
    }
    if pace.is_holding() {
        awake.keep();
    }
    Ok(())
}

/// A card's back or face. A face that is large enough bears its name.
pub fn test_card(ui: &Ui, rect: Rect, face: Option<TestCard>, texts: &Texts) {
    picture(ui.painter(), Picture::Card(face), rect);
    if let Some(face) = face.filter(|_| rect.width() > 110.0) {
        let ribbon = rect
            .with_min_y(rect.top() + rect.height() * 0.66)
            .with_max_y(rect.top() + rect.height() * 0.84);
        text::line(
            ui,
            ribbon.shrink2(vec2(10.0, 0.0)),
            Align2::CENTER_CENTER,
            &t!(texts, format!("card-{face}")),
            theme::heading(22.0),
            theme::TEXT,
        );
    }
}

struct Scene<'a> {
    ui: &'a Ui,
    texts: &'a Texts,
    table: &'a Table,
    view: &'a View,
    frame: &'a Frame,
    is_calm: bool,
}

impl Scene<'_> {
    fn point(&self, point: Point) -> Pos2 {
        self.frame.to_point(self.view.to_screen(point))
    }

    fn test(&self, figure: Figure, face: TestCard, elapsed: f32) {
        const SIZE: egui::Vec2 = vec2(150.0, 210.0);
        let board = self.frame.board_in_points();
        let standing = self.point(assist::standing_point(self.table.game(), figure.spot));
        let side = if standing.x < board.center().x { 1.0 } else { -1.0 };
        let room = board.shrink2(
            SIZE / 2.0 + vec2(70.0, 62.0).min((board.size() - SIZE).max(egui::Vec2::ZERO) / 2.0),
        );
        let rest = room.clamp(standing + vec2(side * 190.0, 0.0));
        let slid = if self.is_calm {
            1.0
        } else {
            EaseFunction::CubicOut.sample_clamped(elapsed / SLIDE_SECONDS)
        };
        let turned = ((elapsed - SLIDE_SECONDS) / FLIP_SECONDS).clamp(0.0, 1.0);
        let width = if self.is_calm { 1.0 } else { (turned * std::f32::consts::PI).cos().abs() };
        let centre = board.right_center().lerp(rest, slid);
        // The face is painted from the start, out of sight, so that it is there when the card turns.
        picture(
            self.ui.painter(),
            Picture::Card(Some(face)),
            Rect::from_center_size(centre, vec2(0.0, SIZE.y)),
        );
        test_card(
            self.ui,
            Rect::from_center_size(centre, SIZE * vec2(width, 1.0)),
            (turned >= 0.5).then_some(face),
            self.texts,
        );
        let whose = self.texts.figure(figure, &self.table.record.players);
        let fate =
            if turned >= 1.0 { t!(self.texts, format!("fate-{face}")) } else { "…".into() };
        self.caption(rest + vec2(0.0, SIZE.y / 2.0 + 6.0), &whose, &fate);
    }

    /// Returns where the points start from.
    fn points(&self, scoring: &Scoring, elapsed: f32) -> Pos2 {
        let (game, board) = (self.table.game(), self.frame.board_in_points());
        let fairy = assist::fairy_point(game).filter(|_| scoring.occasion == Occasion::Fairy);
        let elsewhere = fairy.map_or(board.center(), |at| self.point(at));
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
            text::outlined(
                self.ui.painter(),
                at,
                &format!("+{}", award.points),
                theme::bold(46.0),
                ink,
            );
        }
        start
    }

    fn caption(&self, top: Pos2, title: &str, detail: &str) {
        let painter = self.ui.painter();
        let title = painter.layout(title.into(), theme::bold(theme::BODY), theme::GOLD, 270.0);
        let detail = painter.layout(detail.into(), theme::body(16.0), theme::TEXT, 270.0);
        let size = vec2(
            title.size().x.max(detail.size().x) + 24.0,
            title.size().y + detail.size().y + 12.0,
        );
        let rect = Align2::CENTER_TOP.anchor_size(top, size);
        card(painter, rect, theme::PANEL, theme::BRASS, true);
        painter.galley(
            top + vec2(-detail.size().x / 2.0, 6.0 + title.size().y),
            detail,
            theme::TEXT,
        );
        painter.galley(top + vec2(-title.size().x / 2.0, 6.0), title, theme::GOLD);
    }
}
