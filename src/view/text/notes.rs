//! What the aids say of a feature, or of a choice that concerns one.

use super::{Texts, t};
use crate::{
    record::Player,
    rules::{FeatureKind, Game, Move, Seat, Spot},
    view::{assist::Preview, room::ask},
};

impl Texts {
    /// What a choice uses up, and the rule of the site that it enters.
    pub fn asides(&self, choice: Move, preview: &Preview) -> Vec<String> {
        let site = match choice {
            Move::Figure(_, spot) if spot.part.kind.is_listed() => {
                Some(format!("note-{}", spot.part.kind))
            }
            _ => None,
        };
        let taken = preview.taken.map(|taken| format!("preview-{}", taken.verb()));
        taken.into_iter().chain(site.filter(|id| self.has(id))).map(|id| t!(self, id)).collect()
    }

    /// The worth of the feature that a choice takes a share in, if it does.
    pub fn worth_of_choice(&self, game: &Game, choice: Move) -> Vec<String> {
        match choice {
            Move::Figure(kind, spot)
                if (kind.is_follower() || kind.is_helper()) && !game.is_complete(spot) =>
            {
                self.worth(game, spot)
            }
            _ => Vec::from_iter(ask(|room| room.aside(game, choice)).map(|id| t!(self, id))),
        }
    }

    /// To whoever holds it, or else to the player who is to move.
    pub fn worth(&self, game: &Game, spot: Spot) -> Vec<String> {
        let kind = spot.part.kind;
        let holder = game.appraise(spot).and_then(|it| Some(it.awards.first()?.seat));
        let items = game.worth_at(spot, holder.or(game.decider()).unwrap_or(game.active_seat()));
        // What is worth nothing as it stands goes by rules that its remark tells.
        if kind == FeatureKind::River || items.is_empty() && kind != FeatureKind::Field {
            return Vec::new();
        }
        let points: i32 = items.iter().map(|item| item.points()).sum();
        let mut lines = vec![t!(self, "note-worth", points = points, items = self.items(&items))];
        if let Some(points) = game.worth_once_complete(spot).filter(|_| !game.is_complete(spot)) {
            let id = if kind.is_building() { "note-completed" } else { "note-completed-at-least" };
            lines.push(t!(self, id, points = points));
        }
        lines
    }

    /// A line for each player who has a follower in a feature.
    pub fn majority(&self, game: &Game, spot: Spot, players: &[Player]) -> Vec<(Seat, String)> {
        let Some(scoring) = game.appraise(spot) else { return Vec::new() };
        let say = |(seat, &strength): (Seat, _)| {
            let holds = scoring.awards.iter().any(|award| award.seat == seat);
            let player = self.player(&players[seat]);
            let id = if holds { "note-holds" } else { "note-trails" };
            (seat, t!(self, id, player = player, strength = strength))
        };
        scoring
            .strengths
            .iter()
            .enumerate()
            .filter(|(_, strength)| **strength > 0)
            .map(say)
            .collect()
    }
}
