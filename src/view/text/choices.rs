//! Choices, their previews and their refusals as sentences.

use super::{Texts, feature_key, id_of, signed, t};
use crate::{
    record::Player,
    rules::{
        Award, Event, Figure, Move, MoveError, Object, Scoring, Seat, Target, pieces::PieceKind,
    },
    view::{
        assist::{Fate, Freed, Gain, Preview, Role, Stake},
        room::ask,
    },
};

impl Texts {
    /// What a move does, in a few words.
    pub fn choice(&self, choice: Move) -> String {
        match choice {
            Move::Figure(_, spot) if spot.part.kind.is_listed() => {
                self.about(choice, "choice-on-site")
            }
            _ => self.about(choice, &format!("choice-{}", choice.verb())),
        }
    }

    /// A message about a move, which may name its `$figure` and its `$feature` or `$site`, or else
    /// its `$number`, its `$tile` or the `$name` of where its figure goes.
    pub(crate) fn about(&self, choice: Move, id: &str) -> String {
        let phrase = choice.phrase();
        let Some(Target::Part(spot) | Target::Feature(spot)) = phrase.target else {
            return match phrase.object {
                Some(Object::Number(number)) => t!(self, id, number = number),
                Some(Object::Tile(tile)) => t!(self, id, tile = self.tile(tile)),
                Some(Object::Word(word)) if let Some(kind) = phrase.figure => {
                    let figure = self.piece(PieceKind::Figure(kind));
                    t!(self, id, figure = figure, name = t!(self, format!("word-{word}")))
                }
                Some(Object::Word(_)) | None => t!(self, id),
            };
        };
        let figure = phrase.figure.map(|kind| self.role(kind, spot.part.kind)).unwrap_or_default();
        let (feature, site) = (feature_key(spot.part.kind), self.site(spot.part.kind));
        t!(self, id, figure = figure, feature = feature, site = site)
    }

    pub fn refusal(&self, error: MoveError) -> String {
        t!(self, id_of("refused", error))
    }

    /// What is at stake in a choice, a sentence a line, each with the seat that it concerns.
    pub fn stake(&self, stake: &Stake, players: &[Player]) -> Vec<(Option<Seat>, String)> {
        let freed = stake.losses().map(|freed| (None, self.freed(freed, players)));
        self.fates(stake.fates.iter().copied(), players).into_iter().chain(freed).collect()
    }

    /// Alike figures share a line.
    fn fates(
        &self,
        fates: impl Iterator<Item = (Figure, Fate)>,
        players: &[Player],
    ) -> Vec<(Option<Seat>, String)> {
        let say = |(figure, fate): (Figure, Fate)| {
            (figure.owner, t!(self, fate.message("stake"), figure = self.figure(figure, players)))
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
        let (feature, points) = (feature_key(freed.feature.part.kind), freed.points);
        let heirs: Vec<_> = freed.heirs.iter().map(|&seat| self.player(&players[seat])).collect();
        match heirs.is_empty() {
            true => {
                let id = if freed.is_certain { "stake-freed" } else { "stake-at-risk" };
                t!(
                    self,
                    id,
                    player = self.player(&players[freed.loser]),
                    feature = feature,
                    points = points
                )
            }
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
        let endangered = self.fates(preview.endangered.iter().copied(), players);
        let uncertain =
            |fates: &[(Figure, Fate)]| fates.iter().map(|it| it.1).find(|it| it.is_uncertain);
        let odds = |fate: Fate| {
            let percents = preview.odds.iter().map(|&(name, odds)| (name, (odds * 100.0).round()));
            plain(self.format(&fate.message("odds"), Some(&percents.collect())))
        };
        if Role::of(choice).is_aside() {
            let mut lines = self.stake(stake, players);
            lines.extend(stake.is_empty().then(|| plain(self.harmless(choice))));
            lines.extend(uncertain(&stake.fates).map(odds));
            lines.extend(endangered);
            return lines;
        }
        let risk = uncertain(&preview.at_risk);
        let mut lines = self.fates(preview.at_risk.iter().copied(), players);
        lines.extend(risk.map(odds));
        lines
            .extend(self.fates(preview.sent_home.iter().map(|&it| (it, Fate::SENT_HOME)), players));
        lines.extend(stake.losses().map(|freed| plain(self.freed(freed, players))));
        lines.extend(endangered);
        lines.extend(preview.forces.map(|tool| plain(t!(self, tool.message("forces")))));
        let is_scored = preview.outcome.iter().any(|it| matches!(it, Event::Scored(_)));
        lines
            .extend(risk.filter(|_| is_scored).map(|fate| plain(t!(self, fate.message("unless")))));
        lines.extend(preview.outcome.iter().flat_map(|it| self.foretell(it, players)).map(plain));
        lines
    }

    /// A step of a turn that is looked back on: what was done, and then what it gains.
    pub fn gain(&self, gain: &Gain, players: &[Player]) -> (String, Vec<(Option<Seat>, String)>) {
        let id = format!("step-{}", gain.choice.verb());
        let deed =
            if self.has(&id) { self.about(gain.choice, &id) } else { self.choice(gain.choice) };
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
        match Role::of(choice) {
            Role::Departure | Role::Arrival => t!(self, "stake-safe"),
            Role::Spare => t!(self, "stake-spare"),
            _ => t!(self, "stake-none"),
        }
    }

    fn foretell(&self, event: &Event, players: &[Player]) -> Vec<String> {
        ask(|room| room.foretell(self, players, event)).unwrap_or_else(|| match event {
            Event::Scored(scoring) => self.awards("preview-points", scoring, players),
            _ => Vec::new(),
        })
    }

    /// A message for each award, which may name its `$player`, its `$points` and `$what` was scored.
    pub(in crate::view) fn awards(
        &self,
        id: &str,
        scoring: &Scoring,
        players: &[Player],
    ) -> Vec<String> {
        let say = |award: &Award| {
            let (player, what) = (self.player(&players[award.seat]), self.scoring(scoring));
            t!(self, id, player = player, points = award.points, what = what)
        };
        scoring.awards.iter().map(say).collect()
    }
}
