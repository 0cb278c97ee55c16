//! Whom a choice touches, found by making it on a copy of the game.

use crate::rules::{Event, Figure, Game, Homecoming, Move, Points, Seat, Spot, Square};

/// What a choice does to a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fate {
    SentHome,
    Tested,
    /// Its feature is healthy again, so a new infection would test it anew.
    Cured,
    /// The next flea could come to its tile.
    Endangered,
    /// The next flea could have come to its tile, and now cannot.
    Spared,
}

/// A feature whose holders change because figures go home, or would if all who are tested did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Freed {
    pub feature: Spot,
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
        let all = |figures: Vec<Figure>, fate| Self {
            fates: figures.into_iter().map(|figure| (figure, fate)).collect(),
            freed: Vec::new(),
        };
        let in_reach = |figure: &Figure| game.plague_threatens(figure.spot.square);
        match choice {
            Move::Infect(feature) => {
                let risk = |it| Freed {
                    feature,
                    heirs: Vec::new(),
                    points: game.points_of(it),
                    is_certain: false,
                };
                let freed = game.figures_at(feature).take(1).map(risk).collect();
                Self { freed, ..all(game.figures_at(feature).collect(), Fate::Tested) }
            }
            Move::Cure(spot) => all(game.figures_at(spot).collect(), Fate::Cured),
            Move::Lift(square) => all(spared_by_lift(game, square), Fate::Spared),
            Move::Flee(kind, spot) => {
                let own = (game.active_seat(), kind, spot);
                let fugitives = game.figures().filter(|it| (it.owner, it.kind, it.spot) == own);
                all(fugitives.filter(in_reach).take(1).collect(), Fate::Endangered)
            }
            Move::Refuge(spot) => {
                let arrived = game.fugitive().map(|figure| Figure { spot, ..figure });
                all(arrived.into_iter().filter(in_reach).collect(), Fate::Endangered)
            }
            Move::Flea(_) | Move::Dragon(_) | Move::Princess(_) => Self::of_raid(game, choice),
            _ => Self::default(),
        }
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
        let fates: Vec<_> = gone.map(|figure| (figure, Fate::SentHome)).collect();
        let mut freed: Vec<Freed> = Vec::new();
        for (figure, _) in &fates {
            let Some(feature) = game.feature_name(figure.spot) else { continue };
            let heirs = holders(&after, feature);
            if heirs != holders(game, feature) && freed.iter().all(|it| it.feature != feature) {
                freed.push(Freed {
                    feature,
                    heirs,
                    points: game.points_of(*figure),
                    is_certain: true,
                });
            }
        }
        Self { fates, freed }
    }
}

/// The game after a move and, if the supply is empty, after the first flea that can be lifted for it.
fn made(game: &Game, choice: Move) -> Option<(Game, Vec<Event>)> {
    let (mut after, mut events) = (game.clone(), Vec::new());
    after.apply(choice, &mut events).ok()?;
    if after.flea_target().is_some() {
        after.apply(*after.moves().first()?, &mut events).ok()?;
    }
    Some((after, events))
}

fn holders(game: &Game, feature: Spot) -> Vec<Seat> {
    let awards = game.appraise(feature).into_iter().flat_map(|scoring| scoring.awards);
    awards.map(|award| award.seat).collect()
}

/// The figures that the next flea could reach.
pub(super) fn in_reach(game: &Game) -> impl Iterator<Item = Figure> {
    game.figures().filter(|figure| game.plague_threatens(figure.spot.square))
}

/// The figures that some other lift would leave within reach, and this one does not.
fn spared_by_lift(game: &Game, square: Square) -> Vec<Figure> {
    let reach_after = |lift| made(game, lift).map(|(after, _)| Vec::from_iter(in_reach(&after)));
    let still = reach_after(Move::Lift(square)).unwrap_or_default();
    let otherwise: Vec<_> = game.moves().into_iter().filter_map(reach_after).flatten().collect();
    game.figures().filter(|it| otherwise.contains(it) && !still.contains(it)).collect()
}

/// Whether a pass leads to the same choices again, with nothing happening on the way.
pub(super) fn pass_only_delays(game: &Game) -> bool {
    let Some((mut after, mut events)) = made(game, Move::Pass) else { return false };
    after.run_on(&mut events);
    let choices =
        |game: &Game| Vec::from_iter(game.moves().into_iter().filter(|&it| it != Move::Pass));
    events.is_empty() && choices(&after) == choices(game)
}
