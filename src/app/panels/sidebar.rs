//! The column at the right. It only deals out the room: each plugin registers its own card.

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Context, Rect, Stroke, Ui, UiBuilder, vec2},
};

use super::has_sidebar;
use crate::{
    app::{
        common::{Action, Menu, Screen, StreamSettings},
        table::Table,
        ui::{
            Button, Drawing, Kit, backing, card, panel, picture, pressed,
            text::{self, cut_right, cut_top, square_in},
            theme::{self, GAP},
        },
    },
    rules::Game,
    view::{
        art::Motif,
        text::{Texts, t},
    },
};

const MARGIN: f32 = 12.0;
/// The log is the first to give way, down to this height. Then the cards turn compact.
const LEAST_ROOMY_LOG: f32 = 100.0;
const HEADER: Card = Card { count: |_| 1, roomy: 42.0, compact: 36.0 };

pub fn plugin(app: &mut App) {
    let cards = Cards.run_if(has_sidebar).in_set(Drawing::Screen);
    app.init_resource::<Sidebar>()
        .configure_sets(EguiPrimaryContextPass, cards)
        .add_systems(
            EguiPrimaryContextPass,
            lay_out.before(Cards).run_if(has_sidebar).in_set(Drawing::Screen),
        )
        .add_card(HEADER, show_header);
}

/// What a kind of card needs of the sidebar's height.
#[derive(Clone, Copy)]
pub struct Card {
    /// How many of them a game has.
    pub count: fn(&Game) -> usize,
    pub roomy: f32,
    pub compact: f32,
}

/// The systems that draw the cards. What is left after them is the log's.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cards;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Row(usize);

pub trait AddCard {
    /// Adds a card below the others. `show` runs while the game has one, and [takes](Sidebar::take) its room.
    fn add_card<M>(
        &mut self,
        card: Card,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddCard for App {
    fn add_card<M>(
        &mut self,
        card: Card,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let cards = &mut self.world_mut().resource_mut::<Sidebar>().into_inner().cards;
        cards.push(card);
        let row = cards.len();
        let is_needed = move |table: Res<Table>| (card.count)(table.game()) > 0;
        self.configure_sets(EguiPrimaryContextPass, Row(row).after(Row(row - 1)).in_set(Cards))
            .add_systems(EguiPrimaryContextPass, show.run_if(is_needed).in_set(Row(row)))
    }
}

#[derive(Resource)]
pub struct Sidebar {
    cards: Vec<Card>,
    layer: egui::LayerId,
    /// The room that no card has taken yet in this frame.
    pub rest: Rect,
    pub is_roomy: bool,
    /// On a stream the log is in the other column, and this much height is left over.
    pub spare: Option<f32>,
}

impl Default for Sidebar {
    fn default() -> Self {
        Self {
            cards: Vec::new(),
            layer: egui::LayerId::background(),
            rest: Rect::ZERO,
            is_roomy: true,
            spare: None,
        }
    }
}

impl Sidebar {
    pub fn height(&self, card: Card) -> f32 {
        if self.is_roomy { card.roomy } else { card.compact }
    }

    fn gap(&self) -> f32 {
        if self.is_roomy { GAP } else { 4.0 }
    }

    fn needed(&self, game: &Game) -> f32 {
        self.cards.iter().map(|&it| (self.height(it) + self.gap()) * (it.count)(game) as f32).sum()
    }

    /// The next row, unless there is no room left for it.
    pub fn take(&mut self, height: f32) -> Option<Rect> {
        let row = (height <= self.rest.height() + 1.0).then(|| cut_top(&mut self.rest, height))?;
        let gap = self.gap();
        cut_top(&mut self.rest, gap);
        Some(row)
    }

    /// Something to draw a card with.
    pub fn ui(&self, ctx: &Context, key: &str) -> Ui {
        let builder = UiBuilder::new().layer_id(self.layer).max_rect(ctx.content_rect());
        Ui::new(ctx.clone(), egui::Id::new(("card", key)), builder)
    }

    /// Takes a card's row and draws its plate. Returns the room inside it.
    pub fn plate(&mut self, ui: &Ui, kind: Card) -> Option<Rect> {
        let rect = self.take(self.height(kind))?;
        Some(self.draw_plate(ui, rect, theme::FRAME))
    }

    pub fn draw_plate(&self, ui: &Ui, rect: Rect, border: Color32) -> Rect {
        card(ui.painter(), rect, theme::CARD, border, false);
        rect.shrink2(vec2(10.0, if self.is_roomy { 8.0 } else { 4.0 }))
    }

    /// A card's title, and how many of its piece are still beside the board. Returns the room between.
    pub fn title(
        ui: &Ui,
        rest: &mut Rect,
        texts: &Texts,
        title: &str,
        (motif, count): (Motif, usize),
    ) -> Rect {
        let mut rect = cut_top(rest, 23.0);
        let taken = note(
            ui,
            rect,
            Align2::RIGHT_CENTER,
            &t!(texts, "in-supply", supply = count),
            theme::DIM,
        );
        cut_right(&mut rect, taken.width() + 2.0);
        picture(ui.painter(), motif, square_in(cut_right(&mut rect, 26.0), 26.0));
        let font = theme::heading(theme::BODY);
        rect.with_min_x(
            text::line(ui, rect, Align2::LEFT_CENTER, &t!(texts, title), font, theme::GOLD).right(),
        )
    }
}

/// A line of small print.
pub fn note(ui: &Ui, rect: Rect, align: Align2, words: &str, ink: Color32) -> Rect {
    text::line(ui, rect, align, words, theme::body(theme::SMALL), ink)
}

fn lay_out(
    mut kit: Kit,
    mut sidebar: ResMut<Sidebar>,
    (table, screen, stream): (Res<Table>, Res<State<Screen>>, Res<StreamSettings>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let (game, (whole, room)) = (table.game(), kit.frame.sidebar());
    let has_log = !(stream.layout && *screen == Screen::Play);
    sidebar.is_roomy = true;
    sidebar.is_roomy =
        sidebar.needed(game) + LEAST_ROOMY_LOG * f32::from(has_log) + MARGIN <= room.height();
    sidebar.spare = (!has_log).then(|| (room.height() - sidebar.needed(game) - MARGIN).max(0.0));
    sidebar.rest = room.shrink2(vec2(MARGIN, if sidebar.is_roomy { 8.0 } else { 2.0 }));
    sidebar.layer = panel(&ctx, "sidebar", whole, |ui| {
        backing(ui, whole);
        ui.layer_id()
    });
    Ok(())
}

fn show_header(mut kit: Kit, mut sidebar: ResMut<Sidebar>, table: Res<Table>) -> Result {
    let (ctx, _) = kit.open()?;
    let (ui, game, height) = (&sidebar.ui(&ctx, "header"), table.game(), sidebar.height(HEADER));
    let Some(mut rect) = sidebar.take(height) else { return Ok(()) };
    let button = text::square_in(cut_right(&mut rect, 34.0), 32.0);
    if Button::new("menu", "").show_at(ui, button).pressed.is_some()
        || pressed(&ctx, Action::Pause).is_some()
    {
        kit.commands.queue(Menu::Pause);
    }
    for bar in [-5.5, 0.0, 5.5] {
        let across = egui::Rangef::point(button.center().x).expand(8.0);
        ui.painter().hline(across, button.center().y + bar, Stroke::new(1.8, theme::TEXT));
    }
    text::line(
        ui,
        rect.shrink2(vec2(2.0, 0.0)),
        Align2::LEFT_CENTER,
        "Lazaret",
        theme::heading(28.0),
        theme::GOLD,
    );
    if !game.is_ending() {
        let turn = t!(kit.words, "turn-number", number = game.turn_number());
        text::line(
            ui,
            rect.shrink2(vec2(8.0, 0.0)),
            Align2::RIGHT_CENTER,
            &turn,
            theme::body(16.0),
            theme::DIM,
        );
    }
    Ok(())
}
