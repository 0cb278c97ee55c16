//! What a move will do, found by playing it on a copy of the game.

use super::{Fate, Role, Stake, Tool, spare_piece, stake::endangered};
use crate::{
    rules::{Event, Figure, Game, Move, Target},
    view::room::{Farewell, ask, rooms},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// Whose fate the move leaves to chance, and the odds of each outcome.
    pub at_risk: Vec<(Figure, Fate)>,
    pub odds: Vec<(&'static str, f32)>,
    /// Whom the move sends home without points.
    pub sent_home: Vec<Figure>,
    /// The piece that would be taken from the board for it, since the supply is empty.
    pub taken: Option<Move>,
    /// The spread that the player must make at once because of it, or the question that it brings.
    pub forces: Option<Tool>,
    /// Whom it brings into danger.
    pub endangered: Vec<(Figure, Fate)>,
    /// All that happens until the next tile, if chance is kind and nobody else is disturbed.
    pub outcome: Vec<Event>,
}

impl Preview {
    pub fn of(before: &Game, choice: Move) -> Self {
        let mut preview =
            Self { odds: rooms().flat_map(|room| room.odds(before)).collect(), ..Self::default() };
        let (mut game, mut events) = (before.clone(), Vec::new());
        if game.apply(choice, &mut events).is_err() {
            return preview;
        }
        preview.taken = spare_piece(&game).filter(|&it| game.apply(it, &mut events).is_ok());
        let immediate = events.len();
        game.run_on(&mut events);
        preview.forces = forced_tool(&game).filter(|tool| tool.role == Role::Spread);
        if !Role::of(choice).is_sequel() {
            let already = endangered(before);
            preview.endangered = endangered(&game);
            preview.endangered.retain(|(it, _)| already.iter().all(|(old, _)| old.id != it.id));
        }
        for event in &events {
            preview.at_risk.extend(ask(|room| room.risk(event)));
            if let Event::FigureReturned(figure, cause) = *event
                && Farewell::of(cause).is_blow
            {
                preview.sent_home.push(figure);
            }
        }
        let is_hunt = |game: &Game| {
            forced_tool(game).is_some_and(|tool| tool.role == Role::Raid)
                && !game.moves().contains(&Move::Pass)
        };
        while game.decision().is_some() && !game.is_between_tiles() {
            let is_placeless = |it: &Move| game.target_of(*it).is_none() && *it != Move::Pass;
            let is_button = game.moves().first().is_some_and(is_placeless);
            if is_button && choice.target().is_some() {
                preview.forces = preview.forces.or(forced_tool(&game));
            }
            match is_button || is_hunt(&game) {
                // Where it goes from here is up to the players.
                true => game.skip_decision(),
                false => game.apply(quietest(&game), &mut events).expect("the move was listed"),
            }
            game.run_on(&mut events);
        }
        // The points of the turn, which may be another player's, would read as one step's doing.
        if is_hunt(before) {
            events.truncate(immediate);
        }
        Self { outcome: events, ..preview }
    }
}

/// The tool of a decision that has no other, and cannot be passed.
fn forced_tool(game: &Game) -> Option<Tool> {
    game.decision().filter(|decision| !decision.is_open())?;
    game.moves().first().map(|&choice| Tool::of(game, choice))
}

/// A pass or, where the rules want a move, one that touches no figure if there is such a one.
fn quietest(game: &Game) -> Move {
    let moves = game.moves();
    let pass = moves.iter().find(|&&choice| choice == Move::Pass);
    let is_quiet =
        |&&choice: &&Move| Role::of(choice) == Role::Spread && Stake::of(game, choice).is_empty();
    // Harm to the new tile could cost this turn's points, which no other can.
    let new_tile = game.tiles().next_back().map(|tile| Target::Tile(tile.square));
    let spares_new_tile = || moves.iter().find(|choice| choice.target() != new_tile);
    *pass.or_else(|| moves.iter().find(is_quiet)).or_else(spares_new_tile).unwrap_or(&moves[0])
}
