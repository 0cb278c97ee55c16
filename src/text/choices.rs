//! Choices, their previews and their refusals as sentences.

use super::{Texts, id_of, t};
use crate::{
    assist::Preview,
    record::Player,
    rules::{Event, Move, MoveError, Occasion, Scoring},
};

impl Texts {
    /// What a move does, in a few words.
    pub fn choice(&self, choice: Move) -> String {
        let id = format!("choice-{}", choice.verb());
        match choice {
            Move::Figure(kind, spot) | Move::Flee(kind, spot) => {
                t!(self, id, figure = self.role(kind, spot.part.kind))
            }
            Move::Infect(spot) | Move::Cure(spot) => t!(self, id, feature = spot.part.kind.name()),
            _ => t!(self, id),
        }
    }

    pub fn refusal(&self, error: MoveError) -> String {
        t!(self, id_of("refused", error))
    }

    /// What will follow from a move, a sentence a line.
    pub fn preview(&self, preview: &Preview, players: &[Player]) -> Vec<String> {
        let mut lines = Vec::new();
        for &figure in &preview.tested {
            lines.push(t!(self, "preview-tested", figure = self.figure(figure, players)));
        }
        if !preview.tested.is_empty() {
            let [negative, positive, death] = preview.odds.map(|odds| (odds * 100.0).round());
            lines.push(t!(
                self,
                "preview-odds",
                negative = negative,
                positive = positive,
                death = death
            ));
        }
        for &figure in &preview.sent_home {
            lines.push(t!(self, "preview-home", figure = self.figure(figure, players)));
        }
        let mut outcome: Vec<_> =
            preview.outcome.iter().flat_map(|it| self.foretell(it, players)).collect();
        if !preview.tested.is_empty()
            && preview.outcome.iter().any(|it| matches!(it, Event::Scored(_)))
        {
            lines.push(t!(self, "preview-if-healthy"));
        }
        lines.append(&mut outcome);
        lines
    }

    fn foretell(&self, event: &Event, players: &[Player]) -> Vec<String> {
        match event {
            Event::Scored(scoring) if scoring.awards.is_empty() => vec![t!(self, "log-no-pennant")],
            Event::Scored(scoring) => self.foretell_points(scoring, players),
            Event::GoodsTaken(good, count) => {
                vec![t!(self, "log-goods", good = good.name(), count = *count)]
            }
            Event::OutbreakBegan(_) => vec![t!(self, "preview-outbreak")],
            Event::DragonSummoned { .. } => vec![t!(self, "preview-volcano")],
            Event::DragonWoke(_) => vec![t!(self, "preview-hunt")],
            Event::CourierEaten(_) => vec![t!(self, "preview-courier-eaten")],
            Event::SecondHalfEarned => vec![t!(self, "log-second-half")],
            _ => Vec::new(),
        }
    }

    fn foretell_points(&self, scoring: &Scoring, players: &[Player]) -> Vec<String> {
        let id =
            if scoring.occasion == Occasion::Letter { "preview-letter" } else { "preview-points" };
        (scoring.awards.iter())
            .map(|award| {
                let (player, what) = (self.player(&players[award.seat]), self.scoring(scoring));
                t!(self, id, player = player, points = award.points, what = what)
            })
            .collect()
    }
}
