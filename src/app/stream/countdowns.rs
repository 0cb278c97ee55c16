//! The vote and the clock that are to be shown: this table's own, or those of a watched broadcast.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Chat;
use crate::{
    app::{
        common::{Phase, Screen},
        marks::Proposals,
        seats::{TurnClock, Watch},
        table::Table,
    },
    broadcast::Clock,
    chat::{Vote, VoteOption},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, propose_options.in_set(Phase::React).run_if(in_state(Screen::Play)));
}

#[derive(SystemParam)]
pub struct Countdowns<'w> {
    pub chat: ResMut<'w, Chat>,
    clock: Res<'w, TurnClock>,
    watch: Option<Res<'w, Watch>>,
}

impl Countdowns<'_> {
    pub fn vote(&self, table: &Table) -> Option<&Vote> {
        match &self.watch {
            Some(watch) => watch.present(table)?.vote.as_ref(),
            None => self.chat.vote(),
        }
    }

    pub fn clock(&self, table: &Table) -> Option<Clock> {
        match &self.watch {
            Some(watch) => watch.present(table)?.clock,
            None => self.clock.shown(),
        }
    }

    /// The options that the board shows. Of those on one square, there is room for the leader only.
    fn previewed<'a>(&self, vote: &'a Vote) -> Vec<&'a VoteOption> {
        if let Some(pointed) = self.chat.pointed.and_then(|index| vote.options.get(index)) {
            return vec![pointed];
        }
        let mut options: Vec<_> = vote.options.iter().collect();
        options.sort_by_key(|option| (option.square(), std::cmp::Reverse(option.votes)));
        options.dedup_by_key(|option| option.square());
        options
    }
}

fn propose_options(countdowns: Countdowns, table: Res<Table>, mut proposals: ResMut<Proposals>) {
    let options = countdowns.vote(&table).into_iter().flat_map(|vote| countdowns.previewed(vote));
    proposals.set_if_neq(Proposals(options.map(|option| option.moves.clone()).collect()));
}
