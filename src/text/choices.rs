//! Choices, their previews and their refusals as sentences.

use super::{Texts, id_of, signed, t};
use crate::{
    assist::{Fate, Freed, Gain, Preview, Stake},
    record::Player,
    rules::{Event, Figure, Move, MoveError, Occasion, Scoring, Seat},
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

    /// What is at stake in a choice, a sentence a line, each with the seat that it concerns.
    pub fn stake(&self, stake: &Stake, players: &[Player]) -> Vec<(Option<Seat>, String)> {
        let freed = stake.freed.iter().map(|freed| (None, self.freed(freed, players)));
        self.fates(stake.fates.iter().copied(), players).into_iter().chain(freed).collect()
    }

    /// Alike figures share a line.
    fn fates(
        &self,
        fates: impl Iterator<Item = (Figure, Fate)>,
        players: &[Player],
    ) -> Vec<(Option<Seat>, String)> {
        let say = |(figure, fate): (Figure, Fate)| {
            (figure.owner, t!(self, id_of("stake", fate), figure = self.figure(figure, players)))
        };
        let mut lines: Vec<_> = fates.map(say).collect();
        lines.sort();
        let counted = |alike: &[(Seat, String)]| match alike {
            [(seat, line)] => (Some(*seat), line.clone()),
            _ => (Some(alike[0].0), format!("{} (×{})", alike[0].1, alike.len())),
        };
        lines.chunk_by(|one, other| one == other).map(counted).collect()
    }

    fn freed(&self, freed: &Freed, players: &[Player]) -> String {
        let (feature, points) = (freed.feature.part.kind.name(), freed.points);
        let heirs: Vec<_> = freed.heirs.iter().map(|&seat| self.player(&players[seat])).collect();
        match heirs.is_empty() {
            true if !freed.is_certain => {
                t!(self, "stake-at-risk", feature = feature, points = points)
            }
            true => t!(self, "stake-freed", feature = feature, points = points),
            false => {
                let heirs = heirs.join(", ");
                t!(self, "stake-passes", feature = feature, points = points, player = heirs)
            }
        }
    }

    /// What will follow from a move, a sentence a line, each with the seat that it concerns.
    pub fn preview(
        &self,
        choice: Move,
        stake: &Stake,
        preview: &Preview,
        players: &[Player],
    ) -> Vec<(Option<Seat>, String)> {
        let plain = |line| (None, line);
        let endangered = preview.endangered.iter().map(|&it| (it, Fate::Endangered));
        let endangered = self.fates(endangered, players);
        let [negative, positive, death] = preview.odds.map(|odds| (odds * 100.0).round());
        let odds =
            t!(self, "preview-odds", negative = negative, positive = positive, death = death);
        // The turn's points come whichever of these is chosen, and so does the test that follows a cure.
        use Move::{Cure, Flea, Flee, Infect, Lift, Refuge};
        if matches!(choice, Infect(_) | Cure(_) | Flea(_) | Lift(_) | Flee(..) | Refuge(_)) {
            let mut lines = self.stake(stake, players);
            lines.extend(stake.is_empty().then(|| plain(self.harmless(choice))));
            lines.extend(stake.fates.iter().any(|it| it.1 == Fate::Tested).then_some(plain(odds)));
            lines.extend(endangered);
            return lines;
        }
        let mut lines = self.fates(preview.tested.iter().map(|&it| (it, Fate::Tested)), players);
        lines.extend((!preview.tested.is_empty()).then_some(plain(odds)));
        lines.extend(self.fates(preview.sent_home.iter().map(|&it| (it, Fate::SentHome)), players));
        lines.extend(stake.freed.iter().map(|freed| plain(self.freed(freed, players))));
        lines.extend(endangered);
        lines.extend(preview.forces_spread.then(|| plain(t!(self, "preview-spread"))));
        let outcome: Vec<_> =
            preview.outcome.iter().flat_map(|it| self.foretell(it, players)).collect();
        if !preview.tested.is_empty()
            && preview.outcome.iter().any(|it| matches!(it, Event::Scored(_)))
        {
            lines.push(plain(t!(self, "preview-if-healthy")));
        }
        lines.extend(outcome.into_iter().map(plain));
        lines
    }

    /// A step of a turn that is looked back on: what was done, and then what it gains.
    pub fn gain(&self, gain: &Gain, players: &[Player]) -> (String, Vec<(Option<Seat>, String)>) {
        let deed = match gain.choice {
            Move::Figure(kind, spot) => {
                t!(self, "log-figure", figure = self.role(kind, spot.part.kind))
            }
            Move::Infect(spot) => t!(self, "log-infected", feature = spot.part.kind.name()),
            Move::Cure(spot) => t!(self, "log-cured", feature = spot.part.kind.name()),
            Move::Tile(..) => t!(self, "step-tile"),
            Move::Flea(_) => t!(self, "log-flea"),
            choice => self.choice(choice),
        };
        let mut lines = self.fates(gain.stake.fates.iter().copied(), players);
        for (seat, player) in players.iter().enumerate().filter(|it| gain.points[it.0] != 0) {
            let (player, points) = (self.player(player), signed(gain.points[seat]));
            lines.push((Some(seat), t!(self, "step-points", player = player, points = points)));
        }
        if gain.followers != 0 {
            lines.push((None, t!(self, "step-followers", followers = signed(gain.followers))));
        }
        (deed, lines)
    }

    /// Why a disease's choice is muted.
    pub fn harmless(&self, choice: Move) -> String {
        match choice {
            Move::Flee(..) | Move::Refuge(_) => t!(self, "stake-safe"),
            _ => t!(self, "stake-none"),
        }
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
