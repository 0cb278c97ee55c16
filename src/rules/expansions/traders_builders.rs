//! Traders & Builders: goods, the builder's double turn, and the pig.

use crate::rules::expansion::prelude::*;

const MAJORITY_POINTS: Points = 10;

/// What a city trades in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Good {
    Wine,
    Grain,
    Cloth,
}

impl Good {
    /// Every good.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wine => "wine",
            Self::Grain => "grain",
            Self::Cloth => "cloth",
        }
    }

    fn sign(self) -> Sign {
        match self {
            Self::Wine => Sign::Wine,
            Self::Grain => Sign::Grain,
            Self::Cloth => Sign::Cloth,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TradersBuilders {
    /// By good and seat.
    held: [[u8; MAX_PLAYERS]; Good::ALL.len()],
    is_scored: bool,
}

impl Expansion for TradersBuilders {
    const FIGURES: &[Species] = {
        use FeatureKind::{City, Field, Road};
        &[
            Species::helper(FigureKind::Builder, &[Rule::TradersBuilders], enum_set!(City | Road)),
            Species::helper(
                FigureKind::Pig,
                &[Rule::TradersBuilders, Rule::Farmers],
                enum_set!(Field),
            ),
        ]
    };
    const LISTINGS: &[Listing] = &[Listing::many("goods", |_, piece| {
        let PieceKind::Good(good) = piece.kind else { return None };
        Some(Entry::Text(format!("{} {}", piece.owner?, good.name())))
    })];

    fn add_to_field(
        game: &Game,
        field: PartId,
        seat: Seat,
        cities: Points,
        tally: &mut impl Tally,
    ) {
        if has_in(game, seat, FigureKind::Pig, field) {
            tally.add(Reason::Pig, cities, 1);
        }
    }

    fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        for (score, points) in scores.iter_mut().zip(goods_points(game)) {
            *score += points;
        }
    }

    fn report(event: &Event) -> Option<Report> {
        let Event::GoodsTaken(good, count) = event else { return None };
        Some(("goods", json!({ "good": good.name(), "count": count })))
    }

    fn reason_name(reason: Reason) -> Option<&'static str> {
        if let Reason::Most(good) = reason { Some(good.name()) } else { None }
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        for seat in 0..game.players {
            for &good in Good::ALL {
                let piece = Piece::owned(PieceKind::Good(good), seat, Place::Hand);
                pieces.extend(std::iter::repeat_n(piece, game.goods(seat, good).into()));
            }
        }
    }
}

impl Game {
    /// How many of a good a player holds.
    ///
    /// # Panics
    /// If the seat is not below [`MAX_PLAYERS`].
    pub fn goods(&self, seat: Seat, good: Good) -> u8 {
        self.states.traders_builders.held[good as usize][seat]
    }
}

fn has_in(game: &Game, seat: Seat, kind: FigureKind, part: PartId) -> bool {
    game.figures_in(part).any(|figure| figure.kind == kind && figure.owner() == seat)
}

pub fn tile_extends_builder(game: &Game) -> bool {
    let mut parts = game.board.new_parts();
    game.turn.double == DoubleTurn::NotEarned
        && game.has_another_tile()
        && game.in_hand(game.turn.seat, FigureKind::Builder) == 0
        && parts.any(|part| has_in(game, game.turn.seat, FigureKind::Builder, part))
}

pub fn earn_second_half(game: &mut Game, events: &mut impl Sink) {
    game.turn.double = DoubleTurn::Earned;
    events.emit(|| Event::SecondHalfEarned);
    game.next_stage();
}

/// How many of a good lie in the cities that the tile completed.
fn completed_goods(game: &Game, good: Good) -> usize {
    let parts = game.board.completed().iter().flat_map(|&it| game.board.features.parts(it));
    parts.filter(|&part| game.board.part(part).has(good.sign())).count()
}

pub fn tile_completes_goods(game: &Game) -> bool {
    Good::ALL.iter().any(|&good| completed_goods(game, good) > 0)
}

pub fn take_goods(game: &mut Game, events: &mut impl Sink) {
    for &good in Good::ALL {
        let count = completed_goods(game, good);
        if count > 0 {
            let held = &mut game.states.traders_builders.held[good as usize][game.turn.seat];
            *held = held.saturating_add(count as u8);
            events.emit(|| Event::GoodsTaken(good, count));
        }
    }
    game.next_stage();
}

/// What the majorities in goods will pay each seat, unless they have been scored.
pub fn goods_points(game: &Game) -> [Points; MAX_PLAYERS] {
    let (goods, mut points) = (&game.states.traders_builders, [0; MAX_PLAYERS]);
    if !goods.is_scored {
        for seat in goods.held.into_iter().flat_map(|held| Strengths(held).winners()) {
            points[seat] += MAJORITY_POINTS;
        }
    }
    points
}

pub fn score_goods(game: &mut Game, events: &mut impl Sink) {
    game.states.traders_builders.is_scored = true;
    for (&good, held) in Good::ALL.iter().zip(game.states.traders_builders.held) {
        if held.iter().any(|&count| count > 0) {
            let most = Item { reason: Reason::Most(good), count: 1, each: MAJORITY_POINTS };
            game.pay(most, Strengths(held), Occasion::Final, events);
        }
    }
    game.next_stage();
}
