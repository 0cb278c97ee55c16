//! The kinds of thing that a player can do.

use crate::{
    rules::{Game, Move, pieces::PieceKind},
    view::{
        art::{Motif, PlayerColour},
        room::ask,
    },
};

/// One kind of thing to do. A decision may offer several.
#[derive(Clone, Copy)]
pub struct Tool {
    /// Its messages are `prompt-NAME`, `tool-NAME` and, if it has stakes, `shortlist-NAME`.
    pub name: &'static str,
    pub role: Role,
    /// `tip-NAME` explains it the first time that it is in hand.
    pub tip: &'static str,
    pub icon: Option<fn(PlayerColour) -> Motif>,
    /// The piece round which its places lie.
    pub hub: Option<PieceKind>,
    /// Its choices are scattered over a busy board, so the tiles that hold none are set back.
    pub veils: bool,
}

known_by_name!(Tool);

/// How a tool's choices are marked, suggested and taken without a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Tile,
    /// It puts a figure on the new tile.
    Figure,
    /// It puts a figure nearly anywhere.
    FarFigure,
    /// It does harm that has to be done. Most of its places touch nobody, and one press takes such a one.
    Spread,
    /// It takes a piece from the board, since the supply has none for the spread just named.
    Spare,
    /// It names a figure that is to get out of danger.
    Departure,
    /// It says where that figure goes.
    Arrival,
    /// It may send figures home.
    Raid,
    Plain,
}

impl Role {
    /// Whether its choices differ in whom they touch, and are marked and listed by that.
    pub fn has_stakes(self) -> bool {
        self.is_aside() || self == Self::Raid
    }

    /// Whether the turn's points come whichever of its choices is made.
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Spread | Self::Spare | Self::Departure | Self::Arrival)
    }

    /// Whether it is the second part of a move.
    pub fn is_sequel(self) -> bool {
        matches!(self, Self::Spare | Self::Arrival)
    }

    pub fn of(choice: Move) -> Self {
        Tool::usual_for(choice).role
    }
}

impl Tool {
    pub const TILE: Self = Self::new("tile", Role::Tile);
    pub const FIGURE: Self = Self::new("figure", Role::Figure);

    pub const fn new(name: &'static str, role: Role) -> Self {
        Self { name, role, tip: name, icon: None, hub: None, veils: false }
    }

    pub fn of(game: &Game, choice: Move) -> Self {
        ask(|room| room.borrowed_tool(game, choice)).unwrap_or_else(|| Self::usual_for(choice))
    }

    fn usual_for(choice: Move) -> Self {
        match choice {
            Move::Tile(..) => Self::TILE,
            Move::Figure(..) => Self::FIGURE,
            _ => ask(|room| room.tool(choice)).unwrap_or(Self::new(choice.verb(), Role::Plain)),
        }
    }

    pub fn has_stakes(self) -> bool {
        self.role.has_stakes()
    }

    /// The id of one of its messages.
    pub fn message(self, prefix: &str) -> String {
        format!("{prefix}-{}", self.name)
    }
}
