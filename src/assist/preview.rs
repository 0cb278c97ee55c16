//! What a move will do, found by playing it on a copy of the game.

use super::{spare_piece, stake::in_reach};
use crate::rules::{Decision, Event, Figure, Game, Homecoming, Move, TestCard};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// Who draws a test card because of the move.
    pub tested: Vec<Figure>,
    /// The chance of each of [`TestCard::ALL`] being the next card.
    pub odds: [f32; 3],
    /// Whom the move sends home without points.
    pub sent_home: Vec<Figure>,
    /// The flea or the infection that would be taken for it, since the supply is empty.
    pub taken: Option<Move>,
    /// The move enlarges an infection, which the player must then spread.
    pub forces_spread: bool,
    /// Whom it brings within reach of the next flea.
    pub endangered: Vec<Figure>,
    /// The points, goods and the like that this half turn brings, if the tests are negative and
    /// nobody else is disturbed, by the player or by the dragon.
    pub outcome: Vec<Event>,
}

impl Preview {
    pub fn of(game: &Game, choice: Move) -> Self {
        let left: [f32; 3] =
            std::array::from_fn(|it| game.test_cards_left(TestCard::ALL[it]).into());
        let mut preview =
            Self { odds: left.map(|it| it / left.iter().sum::<f32>()), ..Self::default() };
        let (before, mut game) = (game, game.clone());
        let mut events = Vec::new();
        if game.apply(choice, &mut events).is_err() {
            return preview;
        }
        preview.taken = spare_piece(&game).filter(|&it| game.apply(it, &mut events).is_ok());
        game.run_on(&mut events);
        preview.forces_spread = game.decision() == Some(Decision::Infect);
        if !matches!(choice, Move::Lift(_) | Move::Refuge(_)) {
            let was_safe = |it: &Figure| in_reach(before).all(|old| old.id != it.id);
            preview.endangered = in_reach(&game).filter(was_safe).collect();
        }
        for event in &events {
            match *event {
                Event::FigureTested(figure, _) => preview.tested.push(figure),
                Event::FigureReturned(
                    figure,
                    Homecoming::Flea
                    | Homecoming::Stranded
                    | Homecoming::Dragon
                    | Homecoming::Princess,
                ) => {
                    preview.sent_home.push(figure);
                }
                _ => {}
            }
        }
        while let Some(decision) = game.decision().filter(|_| !game.is_between_tiles()) {
            match decision {
                // Where the dragon goes from here is up to the players.
                Decision::Dragon => game.skip_hunt(),
                _ => game.apply(quietest(&game), &mut events).expect("the move was listed"),
            }
            game.run_on(&mut events);
        }
        events.retain(|event| Self::foretells(choice, event));
        Self { outcome: events, ..preview }
    }

    /// Whether such an event belongs in a move's `outcome`.
    pub fn foretells(choice: Move, event: &Event) -> bool {
        use Event::*;
        // The points of the turn, which may be another player's, would read as the step's doing.
        if let Move::Dragon(_) = choice {
            return matches!(event, CourierEaten(_));
        }
        matches!(
            event,
            Scored(_)
                | GoodsTaken(..)
                | OutbreakBegan(_)
                | SecondHalfEarned
                | DragonSummoned { .. }
                | DragonWoke(_)
                | CourierEaten(_)
        )
    }
}

/// A pass or, where the rules want a move, one that touches no figure if there is such a one.
fn quietest(game: &Game) -> Move {
    let moves = game.moves();
    let is_quiet = |choice: &&Move| match **choice {
        Move::Flea(square) => game.figures().all(|figure| figure.spot.square != square),
        Move::Infect(spot) => game.figures().all(|it| game.feature_name(it.spot) != Some(spot)),
        _ => false,
    };
    let pass = moves.iter().find(|&&choice| choice == Move::Pass);
    // A flea on the new tile could cost the letter, which no other flea can.
    let on_new_tile = game.tiles().next_back().map(|tile| Move::Flea(tile.square));
    let spares_new_tile = || moves.iter().find(|&&choice| Some(choice) != on_new_tile);
    *pass.or_else(|| moves.iter().find(is_quiet)).or_else(spares_new_tile).unwrap_or(&moves[0])
}
