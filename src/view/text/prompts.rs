//! What a person is asked, and what the buttons that answer it say.

use super::{Texts, t};
use crate::{
    rules::{Game, Move},
    view::{
        assist::{Group, Offer, Role, Routine, Tool, pass_ends_turn, second_figure},
        room::ask,
    },
};

impl Texts {
    /// The prompt for a tool in hand. `with_second` says that a second figure is to follow.
    pub fn prompt(
        &self,
        game: &Game,
        group: &Group,
        with_second: bool,
        is_routine: bool,
    ) -> String {
        let mut moves = group.places.iter().flat_map(|place| &place.moves);
        let wanted = group.second_figure.filter(|_| with_second);
        let id = match (group.tool.role, wanted, second_figure(game)) {
            (Role::Figure, ..) if !moves.any(|it| matches!(it, Move::Figure(..))) => {
                format!("prompt-{}", group.places[0].moves[0].verb())
            }
            (_, Some(kind), _) => format!("prompt-with-{kind}"),
            (Role::Tile, ..) if game.is_second_half() => "prompt-second-tile".into(),
            (Role::Figure, _, Some(kind)) => format!("prompt-{kind}"),
            _ => group.tool.message("prompt"),
        };
        ask(|room| room.prompt(self, game, group.tool, is_routine)).unwrap_or_else(|| t!(self, id))
    }

    /// The prompt for moves without a place on the board, of which this is one.
    pub fn prompt_for_buttons(&self, game: &Game, choice: Move, is_routine: bool) -> String {
        let tool = Tool::of(game, choice);
        let own = ask(|room| room.prompt(self, game, tool, is_routine));
        own.unwrap_or_else(|| t!(self, tool.message("prompt")))
    }

    /// A pass is called after what it does.
    pub fn pass_label(
        &self,
        game: &Game,
        offer: &Offer,
        routine: Option<Routine>,
    ) -> Option<String> {
        let first = offer.groups.first().map(|group| group.tool.role);
        let id = match (routine, ask(|room| room.pass_label(game)), first) {
            (Some(Routine::AtOnce(_)), ..) => return None,
            (Some(Routine::EndTurn), ..) => "pass-end-turn",
            (Some(Routine::Forced(_)), ..) => "pass-accept",
            _ if !offer.can_pass => return None,
            (_, Some(own), _) => own,
            (.., Some(Role::Figure | Role::FarFigure)) => match second_figure(game) {
                Some(kind) => return Some(t!(self, format!("pass-no-{kind}"))),
                None => "pass-no-figure",
            },
            (.., Some(Role::Spread)) => "pass-later",
            (.., Some(Role::Departure)) if pass_ends_turn(game) => "pass-end-turn",
            _ => "pass",
        };
        Some(t!(self, id))
    }

    pub fn suggestion_label(&self, group: &Group) -> String {
        let is_harmless = group.suggestion().is_some_and(|place| place.stake.is_empty());
        t!(
            self,
            match group.tool.role {
                Role::Arrival => "tag-safest",
                Role::Spread | Role::Departure | Role::Raid if is_harmless => "tag-harmless",
                _ => "tag-suggested",
            }
        )
    }
}
