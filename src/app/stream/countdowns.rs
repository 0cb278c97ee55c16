//! The vote and the clock that are to be shown: this table's own, or those of a watched broadcast.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Chat;
use crate::{
    app::{
        common::{Phase, Screen},
        marks::{Proposal, Proposals},
        seats::{Clocks, Watch},
        table::Table,
    },
    chat::{Outcome, Vote, VoteOption},
    host::Clock,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, propose_options.in_set(Phase::React).run_if(in_state(Screen::Play)));
}

#[derive(SystemParam)]
pub struct Countdowns<'w> {
    pub chat: ResMut<'w, Chat>,
    clock: Res<'w, Clocks>,
    watch: Option<Res<'w, Watch>>,
}

impl Countdowns<'_> {
    pub fn vote(&self, table: &Table) -> Option<&Vote> {
        match &self.watch {
            Some(watch) => watch.present(table)?.vote.as_ref(),
            None => self.chat.vote(),
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.watch {
            Some(watch) => watch.outcome(),
            None => self.chat.outcome(),
        }
    }

    pub fn clock(&self, table: &Table) -> Option<Clock> {
        match &self.watch {
            Some(watch) => watch.present(table)?.clock,
            None => self.clock.shown(table),
        }
    }

    /// The options that the board shows. Of those on one square, there is room for the leader only.
    fn previewed<'a>(&self, vote: &'a Vote) -> Vec<&'a VoteOption> {
        if let Some(pointed) = self.chat.pointed.and_then(|index| vote.options.get(index)) {
            return vec![pointed];
        }
        let mut options: Vec<_> = vote.options.iter().collect();
        options.sort_by_key(|option| (option.square, std::cmp::Reverse(option.votes)));
        options.dedup_by_key(|option| option.square);
        options
    }
}

fn propose_options(countdowns: Countdowns, table: Res<Table>, mut proposals: ResMut<Proposals>) {
    let proposals_of = |vote: &Vote| {
        let propose = |it: &VoteOption| Proposal {
            moves: it.moves.clone(),
            is_favoured: vote.leads(it.votes),
        };
        countdowns.previewed(vote).into_iter().map(propose).collect()
    };
    proposals.set_if_neq(Proposals(countdowns.vote(&table).map(proposals_of).unwrap_or_default()));
}
