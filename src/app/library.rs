//! The saved games: listing them, and opening one.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{
    Screen,
    idle::Awake,
    menus::{Menu, Menus},
    seats,
};
use crate::{
    record::{Entry, Home, Record},
    rules::Game,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), |mut library: ResMut<Library>| library.refresh())
        .add_systems(Update, (take_listing, open_dropped_file));
}

#[derive(Resource)]
pub struct Library {
    home: Home,
    shelf: Vec<Saved>,
    listing: Option<Task<Vec<Saved>>>,
}

/// A file in the data folder, and how its game stands if it could be read.
pub struct Saved {
    pub entry: Entry,
    pub game: Option<Game>,
}

impl Library {
    pub fn new(home: Home) -> Self {
        Self { home, shelf: Vec::new(), listing: None }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Newest first.
    pub fn shelf(&self) -> &[Saved] {
        &self.shelf
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    /// The game that Continue opens.
    pub fn unfinished(&self) -> Option<&Saved> {
        let is_open = |saved: &&Saved| saved.game.as_ref().is_some_and(|game| !game.is_over());
        self.shelf.iter().filter(|saved| !saved.entry.in_use).find(is_open)
    }

    /// Reads the folder again, off the main thread.
    pub fn refresh(&mut self) {
        let home = self.home.clone();
        let saved = |entry: Entry| {
            let game =
                entry.game.as_ref().ok().map(|record| record.position(record.moves.len()).game);
            Saved { entry, game }
        };
        self.listing = Some(
            IoTaskPool::get().spawn(async move { home.list().into_iter().map(saved).collect() }),
        );
    }
}

fn take_listing(mut library: ResMut<Library>, mut awake: ResMut<Awake>) {
    if let Some(listing) = &mut library.listing {
        awake.keep();
        if let Some(shelf) = check_ready(listing) {
            (library.shelf, library.listing) = (shelf, None);
        }
    }
}

fn open_dropped_file(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            commands.queue(|world: &mut World| open(world, path));
        }
    }
}

/// Goes on with the game in a file, or says why not and offers what can be read of it.
pub fn open(world: &mut World, path: PathBuf) {
    match Record::read(&path) {
        Ok(record) => seats::resume_game(world, record, &path),
        Err(error) => {
            let valid_part = error.valid_part().cloned().map(Box::new);
            world
                .resource_mut::<Menus>()
                .open(Menu::Unreadable { cause: error.to_string(), valid_part });
        }
    }
}
