//! The facts. Each is an input of the network, mostly from 0 to 1, and mostly 0.

use super::countable::{Below, Countable, countable};
use crate::rules::{
    Decision, FeatureKind, FigureKind, MoveClass, Rule, Seat,
    pieces::PieceClass,
    survey::{Flag, Stage, Strengths},
    tiles::{Mark, Sign},
};

/// Amounts between which a fact's weights blend.
const KNOTS: [f32; 8] = [0.0, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];

/// From farther off, a piece is not noticed.
pub const REACH: usize = 4;

countable! {
    /// What is the same however a turn is played.
    pub enum TurnFact {
        Always,
        Rule(rule: Rule),
        Players(count: Below<7>),
        /// For each player, and for all together.
        TurnsLeft(knot: Below<{ KNOTS.len() }>),
        TilesLeft(knot: Below<{ KNOTS.len() }>),
        TilesLaid,
        /// How soon such a tile will come.
        MarkInPile(mark: Mark),
        SignInPile(sign: Sign),
        OnBoard(piece: PieceClass, is_active: bool),
        ManyOnBoard(piece: PieceClass, knot: Below<{ KNOTS.len() }>),
    }

    /// What a seat has off the board, and what awaits it.
    pub enum SeatFact {
        /// The seats that play before it.
        Wait(seats: Below<6>),
        /// It draws more of the tiles left than the last in line does.
        ExtraTile,
        LastTurns(turns: Below<3>),
        /// Followers who can go anywhere: its own, and the most that a rival has.
        Hand(followers: Below<9>),
        RivalsHand(followers: Below<3>),
        InHand(kind: FigureKind),
        Holds(piece: PieceClass),
        /// Points that the end would bring, other than for its features.
        Promised,
        /// Where the turn rests, for the seat whose turn it is.
        Rests(stage: Stage),
        SecondHalf,
        /// For a seat with a follower in hand: what is to be had, and the room beside a piece.
        Vacant(is_next: bool, vacancy: Vacancy),
        RoomBeside(is_next: bool, piece: PieceClass),
    }

    /// The features that nobody holds.
    pub enum Vacancy {
        /// How many have one open end, how large the largest of those is, and the largest of all.
        NearlyClosed(is_city: bool),
        NearlyClosedSize(is_city: bool),
        Size(is_city: bool),
        BestField,
        SecondField,
    }

    /// One seat's stake in one feature.
    pub enum StakeFact {
        Of(ground: Ground, measure: Measure),
        Stands(ground: Ground, standing: Standing),
        Kind(kind: FeatureKind),
        Sign(sign: Sign),
        Wait(seats: Below<4>),
        LastTurns(turns: Below<3>),
        Hand(followers: Below<5>),
        RivalsHand(followers: Below<3>),
        Figure(kind: FigureKind),
        /// These count each of its figures there by its share.
        Flag(flag: Flag),
        Near(piece: PieceClass, is_active: bool, steps: Below<REACH>),
        With(piece: PieceClass),
        HemmedIn,
        EmptySides,
        /// A piece lies on the feature, or on one that it touches.
        On(piece: PieceClass),
        Beside(piece: PieceClass),
        /// The piece on it is the seat's own.
        Owns(piece: PieceClass),
        /// See [`Catchment`](super::catchment::Catchment).
        CatchmentRoom,
        CatchmentLikely,
        CatchmentPossible,
        CatchmentPace,
    }

    pub enum Measure {
        Points,
        /// What completing it would add.
        Gain,
        Size,
        Gaps,
        OneGap,
        TwoGaps,
        /// See [`Outlook`](super::outlook::Outlook).
        Chance,
        Ease,
        Pace,
        /// No tile is left for one of its gaps.
        Blocked,
        /// The tiles that fit its worst gap, and those that would close it there.
        Fitting,
        Closing,
        /// A field's unfinished cities, each by its ease.
        OwnCities,
        RivalsCities,
        FreeCities,
        /// What the seat would win and lose if it joined another held feature, by the chance of that.
        MergerGain,
        MergerLoss,
        MergerPace,
    }

    /// One answer to a decision, for the seat that gives it.
    pub enum MoveFact {
        // These are the same for all answers.
        Asked(decision: Decision),
        Stage(stage: Stage),
        Offers(class: MoveClass),
        Hand(followers: Below<6>),
        TurnsLeft(knot: Below<{ KNOTS.len() }>),
        Players(count: Below<7>),
        OwnTurn,

        Is(class: MoveClass),
        Figure(kind: FigureKind),
        Names(is_own: bool),

        // The feature that it names, or each that the tile joins.
        Feature(ground: Ground, standing: Standing, effect: Effect),
        Kind(kind: FeatureKind),
        Sign(sign: Sign),
        On(piece: PieceClass, standing: Standing),
        Beside(piece: PieceClass),
        /// What is at stake in the held features that it touches.
        Borders(is_own: bool, has_piece: bool),

        // Its square.
        Near(piece: PieceClass, is_active: bool, steps: Below<REACH>),
        Figures(is_own: bool, steps: Below<3>),
        Stakes(is_own: bool, steps: Below<3>),
        AboutToScore(is_own: bool),
        /// Held features that need the tile's square filled, or one beside it.
        Fills(ground: Ground, is_own: bool),
        Narrows(ground: Ground, is_own: bool),
        Blocks(ground: Ground, is_own: bool),
        /// One of the tile's features runs into the same gap as a held one.
        Approaches(ground: Ground, is_own: bool, is_held: bool),
    }

    pub enum Effect {
        Count,
        Stake,
        Points,
        Ease,
        Size,
        Complete,
        CompletedStake,
        OneEnd,
        MoreEnds,
        /// The change in the seat's lead, as majorities shift.
        Swing,
        OnNewTile,
    }

    #[derive(Debug, PartialEq, Eq, strum::VariantArray)]
    pub enum Ground {
        City,
        Road,
        Field,
        Building,
        Site,
    }

    /// How a seat stands in a feature.
    #[derive(PartialEq, Eq)]
    pub enum Standing {
        /// Nobody has a follower there.
        Free,
        Absent,
        Trails,
        Ties,
        Leads,
        /// One more rival would not draw level.
        Safe,
    }
}

impl Ground {
    pub fn of(kind: FeatureKind) -> Self {
        match kind {
            FeatureKind::City => Self::City,
            FeatureKind::Road => Self::Road,
            FeatureKind::Field => Self::Field,
            _ if kind.is_building() => Self::Building,
            _ => Self::Site,
        }
    }
}

impl Standing {
    #[inline]
    pub fn of(seat: Seat, Strengths(strengths): Strengths) -> Self {
        let as_rival = |(other, strength)| if other == seat { 0 } else { strength };
        match (strengths[seat], strengths.into_iter().enumerate().map(as_rival).fold(0, u8::max)) {
            (0, 0) => Self::Free,
            (0, _) => Self::Absent,
            (own, rival) if own < rival => Self::Trails,
            (own, rival) if own == rival => Self::Ties,
            (own, rival) if own == rival + 1 => Self::Leads,
            _ => Self::Safe,
        }
    }

    /// Whether the seat gets the points.
    pub fn wins(self) -> bool {
        matches!(self, Self::Ties | Self::Leads | Self::Safe)
    }
}

/// The two knots round an amount, each with its share.
pub fn knots_round(amount: f32) -> [(Below<{ KNOTS.len() }>, f32); 2] {
    let upper = KNOTS.iter().position(|&knot| knot > amount).unwrap_or(KNOTS.len() - 1);
    let share = ((amount - KNOTS[upper - 1]) / (KNOTS[upper] - KNOTS[upper - 1])).min(1.0);
    [(Below(upper - 1), 1.0 - share), (Below(upper), share)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_facts_number_leads_to_its_name() {
        let fact = StakeFact::Near(PieceClass::Flea, true, Below(1));
        assert_eq!(StakeFact::names()[fact.index()], "Near Flea yes 1");
        assert_eq!(StakeFact::names()[StakeFact::HemmedIn.index()], "HemmedIn");
        assert_eq!(MoveFact::names().len(), MoveFact::COUNT);
    }
}
