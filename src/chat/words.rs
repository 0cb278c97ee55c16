//! Votes and the connection as words.

use super::{Channel, ConnectionState, Loss, VoteOption, VotePhase};
use crate::{
    rules::{Game, Move},
    view::{
        assist::Role,
        text::{Texts, id_of, t},
    },
};

impl Texts {
    pub fn vote_phase(&self, phase: VotePhase) -> String {
        t!(
            self,
            match phase {
                VotePhase::Open => "web-vote",
                VotePhase::Paused => "web-vote-paused",
                VotePhase::Grace => "web-vote-grace",
            }
        )
    }

    /// A few words for each move. The tile, the passes and the sequels are left to the picture.
    pub fn vote_option(&self, option: &VoteOption) -> String {
        let phrase = |&choice: &Move| {
            let short = format!("tool-{}", choice.verb());
            match choice {
                Move::Tile(..) | Move::Pass => None,
                _ if Role::of(choice).is_sequel() => None,
                _ if Role::of(choice) != Role::Figure && self.has(&short) => Some(t!(self, short)),
                _ => Some(self.choice(choice)),
            }
        };
        let phrases: Vec<_> = option.moves.iter().filter_map(phrase).collect();
        match option.moves.first() {
            Some(Move::Tile(..)) if phrases.is_empty() => t!(self, "web-tile-only"),
            Some(&only) if phrases.is_empty() => self.choice(only),
            _ => phrases.join(" · "),
        }
    }

    /// With a square that could be nominated, if there is one.
    pub fn how_to_vote(&self, game: &Game, options: &[VoteOption]) -> String {
        let squares = game.moves().into_iter().filter_map(|it| Some(it.target()?.square()));
        let mut free = squares.filter(|&it| options.iter().all(|own| own.square() != Some(it)));
        let how = t!(self, "web-vote-how");
        match free.next() {
            Some(square) => format!("{how} {} {square}", t!(self, "web-vote-nominate")),
            None => how,
        }
    }

    pub fn chat_connection(&self, connection: Option<(&Channel, ConnectionState)>) -> String {
        match connection {
            None => t!(self, "chat-no-channel"),
            Some((_, ConnectionState::Retrying(Loss::Unreachable(cause)))) => {
                t!(self, "chat-unreachable", cause = cause)
            }
            Some((channel, state)) => t!(self, id_of("chat", state), channel = channel.name()),
        }
    }
}
