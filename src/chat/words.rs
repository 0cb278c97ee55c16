//! Votes and the connection as words.

use super::{Channel, ConnectionState, Loss, Outcome, Vote, VotePhase};
use crate::{
    rules::{FigureKind, Move},
    view::{
        assist::Role,
        text::{Texts, id_of, t},
    },
};

/// So many of the squares without a letter are named.
const OTHERS_NAMED: usize = 3;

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

    /// A few words for each move. The passes and the sequels are left to the picture.
    pub fn vote_option(&self, moves: &[Move]) -> String {
        let is_spoken = |&(index, &choice): &(usize, &Move)| {
            !matches!(choice, Move::Tile(..) | Move::Pass)
                && (index == 0 || !Role::of(choice).is_sequel())
        };
        let spoken = moves.iter().enumerate().filter(is_spoken);
        let mut phrases: Vec<_> = spoken.map(|(_, &choice)| self.vote_phrase(choice)).collect();
        phrases.dedup();
        match moves.first() {
            Some(Move::Tile(..)) if phrases.is_empty() => t!(self, "web-tile-only"),
            // The option's square is the tile's, and must not seem to belong to the next move.
            Some(Move::Tile(..)) => format!("{} · {}", t!(self, "web-tile"), phrases.join(" · ")),
            Some(&only) if phrases.is_empty() => self.choice(only),
            _ => phrases.join(" · "),
        }
    }

    fn vote_phrase(&self, choice: Move) -> String {
        let id = format!("option-{}", choice.verb());
        // A plain follower's name says where he stands, and a site has its own.
        let is_plain = matches!(choice, Move::Figure(kind, at) if kind == FigureKind::Meeple || at.part.kind.is_listed());
        if self.has(&id) && !is_plain { self.about(choice, &id) } else { self.choice(choice) }
    }

    /// Twitch refuses a message that repeats the viewer's last, so the way round is part of it.
    pub fn how_to_vote(&self, vote: &Vote) -> String {
        let how = match vote.example {
            Some(square) => t!(self, "web-vote-how-or-square", square = square.to_string()),
            None => t!(self, "web-vote-how"),
        };
        if vote.question > 1 { format!("{how} {}", t!(self, "web-vote-again")) } else { how }
    }

    /// The votes for squares without a letter, if there are any.
    pub fn further_votes(&self, vote: &Vote) -> Option<String> {
        let named = vote.others.iter().take(OTHERS_NAMED);
        let mut list: Vec<_> =
            named.map(|(square, votes)| format!("{square}\u{a0}({votes})")).collect();
        list.extend((vote.others.len() > OTHERS_NAMED).then(|| "…".into()));
        (!list.is_empty()).then(|| t!(self, "web-vote-others", list = list.join(" · ")))
    }

    /// What won, and why.
    pub fn outcome(&self, outcome: &Outcome) -> String {
        let (id, winner) = (id_of("web-won", outcome.ground), outcome.winner.to_string());
        t!(self, id, winner = winner, votes = outcome.votes, total = outcome.total)
    }

    pub fn chat_connection(&self, connection: Option<(&Channel, ConnectionState)>) -> String {
        match connection {
            None => t!(self, "chat-no-channel"),
            Some((_, ConnectionState::Retrying(Loss::Unreachable(cause)))) => {
                t!(self, "chat-unreachable", cause = cause)
            }
            Some((_, ConnectionState::Retrying(Loss::Refused))) => t!(self, "chat-refused"),
            Some((channel, state)) => t!(self, id_of("chat", state), channel = channel.name()),
        }
    }
}
