//! The Courier: a neutral figure who brings letters of thanks to followers placed near him.

use crate::rules::expansion::prelude::*;

/// Where the courier stands, unless he is off the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Courier(Option<Square>);

impl Expansion for Courier {
    const VARIANTS: &[Rule] = &[Rule::Courier, Rule::CourierNoTiles];
    const NEEDS: &[Need] = &[Need {
        rule: Rule::CourierLines,
        one_of: Self::VARIANTS,
        otherwise: || RuleError::LinesWithoutCourier,
    }];
    const LISTINGS: &[Listing] =
        &[Listing::single("courier", |_, it| it.square_entry(PieceKind::Courier))];

    fn set_up(game: &mut Game) {
        game.states.courier.0 = game.rules.has(Rule::CourierNoTiles).then(Square::default);
    }

    fn square_ravaged(game: &mut Game, square: Square, _: Homecoming, events: &mut impl Sink) {
        if game.states.courier.0.take_if(|own| *own == square).is_some() {
            events.emit(|| Event::CourierEaten(square));
        }
    }

    fn report(event: &Event) -> Option<Report> {
        Some(match event {
            Event::CourierMoved(square) => ("courier", json!({ "square": square.to_string() })),
            Event::CourierEaten(square) => {
                ("courier-eaten", json!({ "square": square.to_string() }))
            }
            Event::LetterDelivered(who, points) => {
                ("letter", json!({ "figure": who.to_string(), "points": points }))
            }
            _ => return None,
        })
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        pieces.extend(
            game.courier().map(|square| Piece::new(PieceKind::Courier, Place::Tile(square))),
        );
    }
}

impl RuleSet {
    /// Whether the Courier is in play, in either variant.
    pub fn has_courier(self) -> bool {
        self.has(Rule::Courier) || self.has(Rule::CourierNoTiles)
    }
}

impl Game {
    /// The courier's square, unless he is off the board.
    pub fn courier(&self) -> Option<Square> {
        self.states.courier.0
    }

    /// Whether a follower placed on this square would be within the courier's reach.
    pub fn courier_reaches(&self, square: Square) -> bool {
        self.courier().is_some_and(|own| match self.rules.has(Rule::CourierLines) {
            true => own.x == square.x || own.y == square.y,
            false => own.steps_to(square) <= 1,
        })
    }
}

/// A letter tile calls him. Without letter tiles, any tile brings him back once he has been eaten.
pub fn is_called(game: &Game) -> bool {
    match game.rules.has(Rule::CourierNoTiles) {
        true => game.courier().is_none(),
        false => game.board.last().kind.has_mark(Mark::Letter),
    }
}

pub fn call(game: &mut Game, events: &mut impl Sink) {
    go_to(game, game.board.tile(game.board.new_tiles().start).square, events);
    game.next_stage();
}

pub fn has_letter(game: &Game) -> bool {
    addressee(game).is_some()
}

/// The first follower placed or moved on in this half turn who qualifies for a letter.
fn addressee(game: &Game) -> Option<Standing> {
    let arrivals = game.half.arrivals.iter().filter_map(|&id| game.figures.position(id));
    arrivals.map(|index| game.figures.standing[index]).find(|figure| {
        figure.kind.is_follower()
            && figure.ground != FeatureKind::Field
            && !figure.ground.is_endless()
            && !game.board.features.is_complete(figure.part)
            && game.squares_under(figure).any(|square| game.courier_reaches(square))
    })
}

pub fn deliver(game: &mut Game, events: &mut impl Sink) {
    if let Some(figure) = addressee(game) {
        let (part, owner) = (figure.part, figure.owner());
        go_to(game, game.board.square_of(part), events);
        let holds = game.strength(&figure) > 0;
        let points = || if holds { game.worth(part, owner) } else { 0 };
        events.emit(|| Event::LetterDelivered(game.describe(&figure), points()));
        if holds {
            game.award(part, Strengths::only(owner), Occasion::Letter, events);
        }
    }
    game.next_stage();
}

fn go_to(game: &mut Game, square: Square, events: &mut impl Sink) {
    if game.states.courier.0.replace(square) != Some(square) {
        events.emit(|| Event::CourierMoved(square));
    }
}
