//! Whom a choice touches, found by making it on a copy of the game.

use super::{Role, change::first_spare};
use crate::{
    rules::{Event, Figure, Game, Homecoming, Move, Points, Seat, Spot},
    view::room::{ask, rooms},
};

/// What a choice does to a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fate {
    /// Its messages are `stake-NAME` and `tag-NAME`.
    pub name: &'static str,
    /// What follows is left to chance, as `odds-NAME` and `unless-NAME` say.
    pub is_uncertain: bool,
    /// The figure is the safer for it.
    pub is_rescue: bool,
}

impl Fate {
    pub const SENT_HOME: Self = Self::new("sent-home");

    pub const fn new(name: &'static str) -> Self {
        Self { name, is_uncertain: false, is_rescue: false }
    }

    /// The id of one of its messages.
    pub fn message(self, prefix: &str) -> String {
        format!("{prefix}-{}", self.name)
    }
}

/// A feature whose holders change because figures go home, or would if all who are at risk did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Freed {
    pub feature: Spot,
    pub loser: Seat,
    /// Who holds it afterwards. If nobody does, it is free.
    pub heirs: Vec<Seat>,
    pub points: Points,
    pub is_certain: bool,
}

/// All that is at stake in a choice. With nothing, the choice is harmless.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stake {
    pub fates: Vec<(Figure, Fate)>,
    pub freed: Vec<Freed>,
}

impl Stake {
    pub fn of(game: &Game, choice: Move) -> Self {
        ask(|room| room.stake(game, choice)).unwrap_or_else(|| {
            match Role::of(choice).has_stakes() {
                true => Self::of_raid(game, choice),
                false => Self::default(),
            }
        })
    }

    /// The same fate for all of these.
    pub fn shared(figures: impl IntoIterator<Item = Figure>, fate: Fate) -> Self {
        Self {
            fates: figures.into_iter().map(|figure| (figure, fate)).collect(),
            freed: Vec::new(),
        }
    }

    /// The features that it frees, less those that are worth nothing.
    pub fn losses(&self) -> impl Iterator<Item = &Freed> {
        self.freed.iter().filter(|freed| freed.points > 0)
    }

    pub fn is_empty(&self) -> bool {
        self.fates.is_empty()
    }

    /// For a move that sends figures home.
    fn of_raid(game: &Game, choice: Move) -> Self {
        let Some((after, events)) = made(game, choice) else { return Self::default() };
        let gone = events.iter().filter_map(|event| match *event {
            Event::FigureReturned(figure, cause) if cause != Homecoming::Scored => Some(figure),
            _ => None,
        });
        let fates: Vec<_> = gone.map(|figure| (figure, Fate::SENT_HOME)).collect();
        let mut freed: Vec<Freed> = Vec::new();
        for (figure, _) in &fates {
            let Some(feature) = game.feature_name(figure.spot) else { continue };
            let heirs = holders(&after, feature);
            if heirs != holders(game, feature) && freed.iter().all(|it| it.feature != feature) {
                freed.push(Freed {
                    feature,
                    loser: figure.owner,
                    heirs,
                    points: game.points_of(*figure),
                    is_certain: true,
                });
            }
        }
        Self { fates, freed }
    }
}

/// The game after a move and, if the supply is empty, after the first piece that can be taken for it.
fn made(game: &Game, choice: Move) -> Option<(Game, Vec<Event>)> {
    let (mut after, mut events) = (game.clone(), Vec::new());
    after.apply(choice, &mut events).ok()?;
    if let Some(spare) = first_spare(&after) {
        after.apply(spare, &mut events).ok()?;
    }
    Some((after, events))
}

fn holders(game: &Game, feature: Spot) -> Vec<Seat> {
    let awards = game.appraise(feature).into_iter().flat_map(|scoring| scoring.awards);
    awards.map(|award| award.seat).collect()
}

/// The figures that an expansion's next move could harm.
pub(super) fn endangered(game: &Game) -> Vec<(Figure, Fate)> {
    rooms().flat_map(|room| room.endangered(game)).collect()
}

/// What a figure's safety is worth to the active player: much if it is theirs, and a little against if a rival's.
pub fn interest(game: &Game, figure: Figure) -> i32 {
    if figure.owner == game.active_seat() { game.players() as i32 } else { -1 }
}

/// Whether a pass leads to the same choices again, with nothing happening on the way.
pub(super) fn pass_only_delays(game: &Game) -> bool {
    let Some((mut after, mut events)) = made(game, Move::Pass) else { return false };
    after.run_on(&mut events);
    let choices =
        |game: &Game| Vec::from_iter(game.moves().into_iter().filter(|&it| it != Move::Pass));
    events.is_empty() && choices(&after) == choices(game)
}
