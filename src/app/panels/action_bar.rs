//! The buttons under the board: what else can be done now, and with which key.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::BAR_HEIGHT;
use crate::{
    app::{
        board::Sight,
        common::{Action, Aid, Aim, Device, Intent, Menu, Press, Settings},
        input::Seating,
        seats::{Actor, Clicked, Countdown, Floor, History, delegate},
        stream::Stream,
        ui::{Button, Glyphs, Kit, panel, text::cut_left, theme::GAP},
    },
    rules::{FigureKind, Move},
    view::{
        art::Motif,
        assist::{Role, Routine, Tool},
        text::{Texts, id_of, t},
    },
};

const HEIGHT: f32 = 36.0;

#[derive(Clone, Copy)]
enum Effect {
    Intend(Action),
    TakeTool(Tool),
    TakeFigure(FigureKind),
    ToggleSecond,
    Make(Move),
    /// Leaves the choice of a spare piece to the computer from now on.
    Delegate,
    OpenStream,
    OpenCompany,
    /// It only says what a button of the pad does.
    Legend,
}

pub fn show(
    mut kit: Kit,
    floor: Floor,
    mut aim: ResMut<Aim>,
    (countdown, history, settings, seating): (
        Res<Countdown>,
        Res<History>,
        Res<Settings>,
        Res<Seating>,
    ),
    (glyphs, stream, sight): (Glyphs, Res<Stream>, Res<Sight>),
    (mut intents, mut clicks): (MessageWriter<Intent>, MessageWriter<Clicked>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let bar = Bar { texts: &kit.words, floor: &floor, aim: &aim, glyphs: &glyphs };
    let mut buttons =
        if aim.is_looking { bar.for_the_lens(*sight) } else { bar.for_the_decision(&countdown) };
    let is_asked = matches!(floor.actor(), Actor::Person(_)) && !aim.cursor.offer().is_empty();
    if floor.gathering.is_shared && !matches!(aim.device, Device::Pad(_)) {
        buttons.push((bar.button("company", None), Effect::OpenCompany));
    }
    // From here on, a button that finds no room is left out. All are in the menu too.
    let extras = [
        (Action::Undo, history.can_undo()),
        (Action::Redo, history.can_redo()),
        (
            Action::Hint,
            is_asked && settings.has(Aid::Hint) && !matches!(aim.device, Device::Pad(_)),
        ),
        (Action::Look, aim.device != Device::Mouse),
        (Action::Fit, true),
    ];
    buttons.extend(
        extras
            .into_iter()
            .filter(|it| it.1)
            .map(|(action, _)| bar.action(action, &id_of("bar", action))),
    );

    if !aim.is_looking && !matches!(aim.device, Device::Pad(_)) {
        buttons.push(bar.sight(*sight, Action::Sight));
    }
    if let Some(broadcast) = stream.broadcast() {
        let label = t!(kit.words, "bar-live", count = broadcast.viewers());
        buttons.push((
            Button::new("bar-live", label).height(HEIGHT).selected(true),
            Effect::OpenStream,
        ));
    }

    let area = kit.frame.beside_webcam(kit.frame.beside_sidebar());
    let ruler = Ui::new(ctx.clone(), "ruler".into(), default());
    let mut width = -GAP;
    buttons.retain(|(button, _)| {
        let wider = width + GAP + button.size(&ruler).x;
        (wider <= area.width() - 16.0).then(|| width = wider).is_some()
    });
    let mut rest = Align2::CENTER_CENTER
        .anchor_size(area.center_bottom() - vec2(0.0, BAR_HEIGHT / 2.0), vec2(width, HEIGHT));
    let pressed = panel(&ctx, "bar", rest, |ui| {
        let show = |(button, effect): (Button, Effect)| {
            let rect = cut_left(&mut rest, button.size(ui).x);
            cut_left(&mut rest, GAP);
            button.show_at(ui, rect).pressed.map(|_| effect)
        };
        buttons.into_iter().filter_map(show).last()
    });
    let may_aim = seating.allows(Device::Mouse, floor.table.acting_seat());
    match pressed {
        Some(Effect::Intend(action)) => {
            _ = intents.write(Intent(Press { device: Device::Mouse, action }))
        }
        Some(Effect::OpenStream) => kit.commands.queue(Menu::Stream(default())),
        Some(Effect::OpenCompany) => kit.commands.queue(Menu::Company),
        Some(Effect::TakeTool(tool)) if may_aim => aim.cursor.take_tool(tool),
        Some(Effect::TakeFigure(kind)) if may_aim => aim.cursor.take_figure(kind),
        Some(Effect::ToggleSecond) if may_aim => aim.cursor.toggle_second(),
        Some(Effect::Make(choice)) => _ = clicks.write(Clicked(choice)),
        Some(Effect::Delegate) if may_aim => kit.commands.queue(delegate),
        _ => {}
    }
    Ok(())
}

struct Bar<'a, 'w, 's> {
    texts: &'a Texts,
    floor: &'a Floor<'w>,
    aim: &'a Aim,
    glyphs: &'a Glyphs<'w, 's>,
}

impl Bar<'_, '_, '_> {
    fn button(&self, id: &str, action: Option<Action>) -> Button {
        let glyph = action.and_then(|action| self.glyphs.on(self.aim.device, action));
        Button::new(id, t!(self.texts, id)).glyph(glyph).height(HEIGHT)
    }

    fn action(&self, action: Action, id: &str) -> (Button, Effect) {
        (self.button(id, Some(action)), Effect::Intend(action))
    }

    fn sight(&self, sight: Sight, action: Action) -> (Button, Effect) {
        let label = t!(self.texts, format!("sight-{}", sight.name().unwrap_or("whole")));
        let glyph = self.glyphs.on(self.aim.device, action);
        let button = Button::new("bar-sight", label).glyph(glyph).selected(sight.name().is_some());
        (button.height(HEIGHT), Effect::Intend(Action::Sight))
    }

    fn for_the_lens(&self, sight: Sight) -> Vec<(Button, Effect)> {
        vec![self.sight(sight, Action::Tool), self.action(Action::Next, "players")]
    }

    fn for_the_decision(&self, countdown: &Countdown) -> Vec<(Button, Effect)> {
        let (cursor, table) = (&self.aim.cursor, &self.floor.table);
        let colour = table.player(table.acting_seat()).colour;
        let mut buttons = Vec::new();
        if !cursor.offer().is_empty() && self.aim.device != Device::Mouse {
            buttons.push((self.button("bar-confirm", Some(Action::Confirm)), Effect::Legend));
        }
        let groups = &cursor.offer().groups;
        let next = groups
            .iter()
            .cycle()
            .take(2 * groups.len())
            .skip_while(|it| Some(it.tool) != cursor.tool())
            .nth(1);
        for tool in groups.iter().map(|group| group.tool).filter(|_| groups.len() > 1) {
            let is_next =
                next.is_some_and(|group| group.tool == tool) && cursor.with_second() != Some(false);
            let button = self.button(&tool.message("tool"), is_next.then_some(Action::Tool));
            let button = match tool.icon.map(|icon| icon(colour)) {
                // With many on offer, those not in hand go by their pictures.
                Some(icon) if groups.len() > 3 && cursor.tool() != Some(tool) => {
                    button.icon(icon).unlabelled()
                }
                Some(icon) => button.icon(icon),
                None => button,
            };
            buttons.push((button.selected(cursor.tool() == Some(tool)), Effect::TakeTool(tool)));
        }
        if let Some((is_wanted, kind)) =
            cursor.with_second().zip(cursor.group().and_then(|it| it.second_figure))
        {
            let is_next = !is_wanted || groups.len() == 1;
            let icon = Motif::FigureIcon { kind, colour: Some(colour) };
            let button =
                self.button(&format!("bar-{kind}"), is_next.then_some(Action::Tool)).icon(icon);
            buttons.push((button.selected(is_wanted), Effect::ToggleSecond));
        }
        if cursor.tool().is_some_and(|tool| tool.role == Role::Spare)
            && matches!(self.floor.actor(), Actor::Person(_))
        {
            buttons.push((self.button("bar-delegate", Some(Action::Tool)), Effect::Delegate));
        }
        if self.aim.is_offering()
            && groups.is_empty()
            && countdown.routine() == Some(Routine::EndTurn)
            && let Some(&last_word) = table.game().moves_beside().first()
        {
            buttons.push(
                self.action(Action::Tool, &Tool::of(table.game(), last_word).message("tool")),
            );
        }
        let kinds = cursor.figures();
        for (index, &kind) in kinds.iter().enumerate().filter(|_| kinds.len() > 1) {
            let glyph = self.glyphs.on(self.aim.device, Action::Next).filter(|_| index == 0);
            let button = Button::new(format!("figure-{kind}"), "")
                .icon(Motif::FigureIcon { kind, colour: Some(colour) })
                .glyph(glyph);
            buttons.push((
                button.height(HEIGHT).selected(cursor.figure() == kind),
                Effect::TakeFigure(kind),
            ));
        }
        // A pad jumps to a figure that can be taken back, but it may be far from the mouse, or out of view.
        let is_far = |it: &Move| Role::of(*it) == Role::Figure && !matches!(it, Move::Figure(..));
        let offered =
            cursor.group().into_iter().flat_map(|group| &group.places).map(|place| place.moves[0]);
        for choice in offered.filter(|it| is_far(it) && self.aim.device == Device::Mouse) {
            let button =
                Button::new(format!("choice-{}", choice.verb()), self.texts.choice(choice));
            buttons.push((button.height(HEIGHT), Effect::Make(choice)));
        }
        if cursor.tool() == Some(Tool::TILE) {
            buttons.push(self.action(Action::Next, "bar-rotate"));
        }
        buttons
    }
}
