//! The list of expansions. Each has a plugin here, with its systems, components, events and card.

pub mod abbey_mayor;
pub mod abbot;
pub mod bazaars;
pub mod big_top;
pub mod black_dragon;
pub mod bridges;
pub mod castles;
pub mod count;
pub mod courier;
pub mod covid;
pub mod darmstadt;
pub mod fortune_teller;
pub mod german_castles;
pub mod ghosts;
pub mod hills_sheep;
pub mod king_robber;
pub mod leipzig;
pub mod phantom;
pub mod plague;
pub mod porxada;
pub mod princess_dragon;
pub mod robbers_son;
pub mod russian_promos;
pub mod traders_builders;
pub mod wheel;

use super::play::RulePlugin;

/// Their cards stand in the sidebar in this order.
pub const RULES: &[RulePlugin] = &[
    ("infection", covid::infection::plugin),
    ("testing", covid::testing::plugin),
    ("courier", courier::plugin),
    ("plague", plague::plugin),
    ("abbot", abbot::plugin),
    ("traders", traders_builders::plugin),
    ("phantom", phantom::plugin),
    ("dragon", princess_dragon::dragon::plugin),
    ("fairy", princess_dragon::fairy::plugin),
    ("abbey", abbey_mayor::plugin),
    ("titles", king_robber::plugin),
    ("sheep", hills_sheep::plugin),
    ("count", count::plugin),
    ("bridges", bridges::plugin),
    ("castles", castles::plugin),
    ("bazaars", bazaars::plugin),
    ("circus", big_top::plugin),
    ("churches", darmstadt::plugin),
    ("traps", russian_promos::plugin),
    ("robbers-son", robbers_son::plugin),
    ("black-dragon", black_dragon::plugin),
    ("german-castles", german_castles::plugin),
    ("tents", fortune_teller::plugin),
    ("leipzig", leipzig::plugin),
    ("wheel", wheel::plugin),
    ("porxada", porxada::plugin),
    ("ghosts", ghosts::plugin),
];

/// What a plugin is written with.
mod prelude {
    pub use bevy::prelude::*;

    pub use crate::{
        app::{
            board::*,
            common::Phase,
            table::{Happened, OnTable, Referee, Shown, Table, TableReplaced},
        },
        rules::{
            self, Decision, Draw, Move, Rule, Spot, Step, Target,
            pieces::{self, PieceKind, Place},
        },
        view::{
            art::{palette, places::*},
            sound,
        },
    };
}
