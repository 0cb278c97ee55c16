//! The whole app without a window or a GPU, and hands to work it with.

use std::{collections::HashMap, time::Duration};

use bevy::{
    audio::AudioPlugin,
    gilrs::GilrsPlugin,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::WindowEvent,
    winit::WinitPlugin,
};
use bevy_egui::{EguiGlobalSettings, EguiPlugin};
use lazaret::{
    app::{
        self,
        board::View,
        common::{Action, Aim, Library, Menu, Menus, Screen, Settings},
        seats::{Hosting, start_game},
        table::{Chosen, Table, pace::Pace},
        ui::Frame,
    },
    record::{Controller, Home, Player, Record},
    rules::{Game, Move, Setup},
    view::text::Language,
};
use tempfile::TempDir;

pub const FRAME: Duration = Duration::from_millis(100);

/// What presses buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Keys,
    Pad(Entity),
}

pub struct Rig {
    pub app: App,
    pub window: Entity,
    pub home: TempDir,
}

pub fn people(setup: Setup) -> Record {
    Record::new(Player::seated(vec![Controller::Human; setup.players]), setup)
}

pub fn two_people(rules: &str, seed: u64) -> Record {
    people(Setup::new(2, rules.parse().unwrap(), seed))
}

/// A game that the journeyman has played for four people, up to the first late decision of which something holds.
pub fn late_game(rules: &str, is_wanted: impl Fn(&Game) -> bool) -> Record {
    let found = (0..30).find_map(|seed| {
        let setup = Setup::new(4, rules.parse().unwrap(), seed);
        let mut table = crate::common::Table::new(&setup);
        while table.game.turn_number() < 58 || !is_wanted(&table.game) {
            table.step(lazaret::bot::Bot::Journeyman)?;
        }
        Some(Record { moves: table.moves, ..people(setup) })
    });
    found.expect("the position never arose")
}

pub const EPIDEMIC: &str = "farmers,covid-early,courier,plague";

impl Rig {
    pub fn new() -> Self {
        let mut rig = Self::build(tempfile::tempdir().unwrap(), "");
        rig.set(|settings| {
            (settings.speed, settings.tips, settings.language) =
                (4.0, false, Some(Language::English))
        });
        rig
    }

    /// The app over a data folder, with every rule's plugin but the one named.
    pub fn build(home: TempDir, without: &str) -> Self {
        let window = Window { resolution: (1600, 900).into(), ..default() };
        let render = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let plugins = DefaultPlugins
            .set(render)
            .set(WindowPlugin { primary_window: Some(window), ..default() });
        let plugins = plugins
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<AudioPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins, EguiPlugin::default()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Library::new(Home::at(home.path().into())))
            .add_plugins((app::plugin, super::layout::record_texts));
        app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
        app::rules().filter(|(name, _)| *name != without).for_each(|(_, rule)| rule(&mut app));
        // Handing a few tiny systems from thread to thread would take longer than running them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut rig = Self { app, window, home };
        // Wherever a test gives a seat to a guest, the port stays on this machine.
        let mut settings = rig.world().resource_mut::<Settings>();
        let online = &mut settings.bypass_change_detection().online;
        (online.port, online.public) = (0, false);
        rig.until("the title", |rig| rig.has_widget("title-new"));
        rig
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.world().resource_mut::<Settings>());
        self.frames(3);
    }

    pub fn game(&self) -> &Game {
        self.get::<Table>().game()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.get::<Table>().record.moves.clone()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn menu(&self) -> Option<&Menu> {
        self.get::<Menus>().top()
    }

    pub fn aim(&self) -> &Aim {
        self.get()
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
            // The game waits for the disk. A slow one must not change what happens in so many frames.
            while self.app.world().get_resource::<Hosting>().is_some_and(Hosting::is_behind) {
                std::thread::sleep(Duration::from_micros(200));
            }
        }
    }

    /// Other threads paint and think, so the frames that this takes are not fixed.
    pub fn until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        for frame in 0..20_000 {
            if is_done(self) {
                return;
            }
            self.frames(1);
            if frame > 200 {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        panic!(
            "{what} never came; the game waits for {:?} on {:?}",
            self.game().waiting(),
            self.screen()
        );
    }

    /// Waits until a person has something to choose, or play has ended, and the last press is no longer fresh.
    pub fn until_asked(&mut self) {
        self.frames(3);
        self.until("a choice", |rig| {
            let is_routine = rig.get::<app::seats::Countdown>().progress().is_some();
            rig.aim().is_offering() && !is_routine
                || rig.screen() != Screen::Play
                || rig.menu().is_some()
        });
    }

    /// Waits for the camera, and for the panels that follow it.
    pub fn rest(&mut self) {
        self.frames(2);
        self.until("a still camera", |rig| rig.get::<View>().is_still());
        self.frames(2);
    }

    pub fn start(&mut self, record: Record) {
        start_game(self.world(), record);
        self.until_asked();
    }

    /// Makes a move without a device, and skips the motion up to the next decision.
    pub fn choose(&mut self, choice: Move) {
        let revision = self.get::<Table>().revision();
        self.world().write_message(Chosen { choice, revision });
        self.frames(1);
        assert_ne!(self.get::<Table>().revision(), revision, "{choice} was not taken");
    }

    pub fn skip_motion(&mut self) {
        for _ in 0..2_000 {
            if self.get::<Table>().is_quiet()
                && (self.game().decision().is_some() || self.game().is_over())
            {
                return;
            }
            self.world().resource_mut::<Pace>().skip();
            self.frames(1);
        }
        panic!("the game is stuck at {:?}", self.game().waiting());
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.world().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.world().write_message(bevy::window::WindowResized { window, width, height });
        self.frames(3);
    }

    pub fn widget(&self, key: &str) -> Option<Rect> {
        self.get::<Frame>().widgets.iter().find(|(own, _)| own == key).map(|&(_, rect)| rect)
    }

    pub fn has_widget(&self, key: &str) -> bool {
        self.widget(key).is_some()
    }

    /// Sends an event as the window does: by its own type, and in the common order.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.world().write_message(message.clone());
        self.world().write_message::<WindowEvent>(message.into());
    }

    pub fn point(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    /// Moves, presses and releases within one frame, as a quick hand on a slow machine does.
    pub fn click(&mut self, position: Vec2) {
        self.point(position);
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.button(MouseButton::Left, ButtonState::Released);
        self.frames(2);
    }

    pub fn click_widget(&mut self, key: &str) {
        self.until(key, |rig| rig.has_widget(key));
        self.frames(2);
        let middle = self.widget(key).unwrap().center();
        self.point(middle);
        self.frames(1);
        self.click(middle);
        self.frames(2);
    }

    pub fn pixel(&self, point: [f32; 2]) -> Vec2 {
        self.get::<View>().to_screen(point)
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        self.send(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state,
            text: None,
            repeat,
            window: self.window,
        });
    }

    pub fn plug_in(&mut self) -> Entity {
        let pad = self.world().spawn_empty().id();
        self.connect(pad, true);
        pad
    }

    pub fn connect(&mut self, pad: Entity, is_connected: bool) {
        let connected =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        let event = GamepadConnectionEvent::new(
            pad,
            if is_connected { connected } else { GamepadConnection::Disconnected },
        );
        self.world().write_message(event.clone());
        self.world().write_message(RawGamepadEvent::Connection(event));
        self.frames(3);
    }

    pub fn pad_button(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.world().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
            pad, button, value,
        )));
    }

    pub fn pad_axis(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.world().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
            pad, axis, value,
        )));
    }

    /// Presses and releases whatever key or button is bound to an action.
    pub fn tap(&mut self, hand: Hand, action: Action) {
        let bindings = self.get::<Settings>().bindings.clone();
        for (state, value) in [(ButtonState::Pressed, 1.0), (ButtonState::Released, 0.0)] {
            match hand {
                Hand::Keys => {
                    self.key(bindings.keys().find(|it| it.0 == action).unwrap().1, state, false)
                }
                Hand::Pad(pad) => self.pad_button(
                    pad,
                    bindings.buttons().find(|it| it.0 == action).unwrap().1,
                    value,
                ),
            }
            self.frames(1);
        }
    }

    pub fn focus(&self) -> String {
        self.get::<Frame>().focus.clone().expect("something has the focus")
    }

    /// Walks the focus with the four directions until `is_done`, or until every way has been tried.
    pub fn wander(&mut self, hand: Hand, mut is_done: impl FnMut(&str) -> bool) -> bool {
        let mut map = HashMap::new();
        // The first press after the mouse only shows the focus. Undo does nothing else in a menu.
        self.tap(hand, Action::Undo);
        self.frames(2);
        for _ in 0..3_000 {
            let focus = self.focus();
            if is_done(&focus) {
                return true;
            }
            let Some(way) = toward_the_untried(&map, &focus) else { break };
            self.tap(hand, way);
            map.insert((focus, way), self.focus());
        }
        false
    }

    pub fn press_widget(&mut self, hand: Hand, key: &str) {
        assert!(self.wander(hand, |focus| focus == key), "{key} cannot be reached");
        self.tap(hand, Action::Confirm);
        self.frames(2);
    }
}

/// The first step of the shortest known walk to a direction that has not been tried.
fn toward_the_untried(map: &HashMap<(String, Action), String>, start: &str) -> Option<Action> {
    let mut walks = vec![(start, None)];
    let mut next = 0;
    while let Some(&(here, first)) = walks.get(next) {
        // Left and right would change a stepper's value, and not move on.
        let ways = match here {
            _ if here.starts_with("set-") || here == "timeline" => 0..2,
            // Each of the results' many items leads sideways to the same button.
            _ if here.starts_with("item/") || here.starts_with("row/") => 0..2,
            // A game's log is too long to be walked, and is only entered and left.
            _ if here.starts_with("log/") => 3..4,
            _ => 0..4,
        };
        for &way in &[Action::Down, Action::Up, Action::Right, Action::Left][ways] {
            match map.get(&(here.to_owned(), way)) {
                None => return first.or(Some(way)),
                Some(there) if walks.iter().all(|walk| walk.0 != there) => {
                    walks.push((there, first.or(Some(way))))
                }
                Some(_) => {}
            }
        }
        next += 1;
    }
    None
}
