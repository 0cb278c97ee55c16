//! The game being shown, and how far its events have been told.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::pace::Pace;
use crate::{
    record::{Controller, Player, Record},
    rules::{self, Dealer, Game, RuleSet, Seat, Setup, seen::Seen},
};

/// The game on the table. Only the rules' plugins play on it, through a [`Referee`](super::Referee).
#[derive(Resource)]
pub struct Table {
    pub record: Record,
    pub(super) game: Game,
    pub(super) dealer: Dealer,
    /// The events that have been told, each with the number of moves made by then.
    pub(super) told: Vec<(usize, rules::Event)>,
    /// The last of `told` is still being shown.
    pub(super) is_telling: bool,
    pub(super) untold: VecDeque<rules::Event>,
    pub(super) revision: u64,
    /// In a watched game, the draws that its broadcast has shown. The dealer only guesses at later ones.
    pub(super) known_draws: Option<usize>,
}

/// An entity that stands for something in the game, and goes when the game is replaced.
#[derive(Component, Default)]
pub struct OnTable;

/// Another game, or another moment of it, is on the table, which has been cleared.
#[derive(Event)]
pub struct TableReplaced;

impl Default for Table {
    fn default() -> Self {
        let players = Player::seated([Controller::Human; 2]);
        Self::new(Record::new(players, Setup::new(2, RuleSet::default(), 0)), 0)
    }
}

impl Table {
    fn new(record: Record, revision: u64) -> Self {
        let rules = record.position(record.moves.len());
        let (game, dealer, told) = (rules.game, rules.dealer, rules.events);
        Self {
            record,
            game,
            dealer,
            told,
            is_telling: false,
            untold: VecDeque::new(),
            revision,
            known_draws: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Differs whenever the game does. Whatever was worked out for another revision is void.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the picture has caught up with the game.
    pub fn is_quiet(&self) -> bool {
        !self.is_telling && self.untold.is_empty()
    }

    pub fn told(&self) -> &[(usize, rules::Event)] {
        &self.told
    }

    /// The event whose motion is playing.
    pub fn telling(&self) -> Option<&rules::Event> {
        self.told.last().filter(|_| self.is_telling).map(|(_, event)| event)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.record.players[seat]
    }

    /// Whether it is played at this screen.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.player(seat).controller == Controller::Human
    }

    pub fn has_chat(&self) -> bool {
        self.record.players.iter().any(|player| player.controller == Controller::Chat)
    }

    /// Whether this is a set-up that the game so far could have been dealt from.
    pub fn has_drawn_from(&self, setup: &Setup) -> bool {
        let facts = |setup: &Setup| {
            let mut pile = setup.deck.clone()?;
            pile.sort_by_key(|tile| tile.id());
            Some((setup.players, setup.rules, setup.revision, pile))
        };
        let events = self.told.iter().map(|(_, event)| event).chain(&self.untold);
        facts(setup).is_some_and(|new| Some(new) == facts(&self.record.setup))
            && Seen::of(events).is_fixed_by(setup)
    }

    /// Takes over what a broadcast has shown of a game that it [has drawn from](Self::has_drawn_from).
    pub fn learn(&mut self, shown: &Record, draws: usize) {
        self.known_draws = Some(draws);
        self.take_notes_of(shown);
        if self.record.setup != shown.setup {
            self.record.setup = shown.setup.clone();
            self.dealer = shown.setup.deal().expect("a record's set-up is valid").1;
        }
    }

    pub fn lacks_notes_of(&self, hosted: &Record) -> bool {
        let own = &self.record;
        (&own.players, &own.takebacks, &own.timeouts, &own.resignations, &own.banks)
            != (
                &hosted.players,
                &hosted.takebacks,
                &hosted.timeouts,
                &hosted.resignations,
                &hosted.banks,
            )
    }

    /// Takes over all that the game's host has noted beside the moves.
    pub fn take_notes_of(&mut self, hosted: &Record) {
        let Record { players, takebacks, timeouts, resignations, banks, .. } = hosted.clone();
        self.record =
            Record { players, takebacks, timeouts, resignations, banks, ..self.record.clone() };
    }

    /// The seat that must decide, or else the one whose turn it is.
    pub fn acting_seat(&self) -> Seat {
        self.game.decider().unwrap_or(self.game.active_seat())
    }

    /// Breaks the game off. The final scoring follows.
    pub fn conclude(&mut self) {
        self.record.concluded = !self.game.is_ending() || self.record.concluded;
        self.game.conclude();
        self.revision += 1;
    }
}

/// Puts a game on the table as it stands after its last move. Loading, undo and seeking all do this.
pub fn replace_table(world: &mut World, record: Record) {
    let revision = world.resource::<Table>().revision + 1;
    world.insert_resource(Table::new(record, revision));
    world.resource_mut::<Pace>().clear();
    let stale: Vec<_> = world.query_filtered::<Entity, With<OnTable>>().iter(world).collect();
    for entity in stale {
        world.despawn(entity);
    }
    world.trigger(TableReplaced);
    world.flush();
}
