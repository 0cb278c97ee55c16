//! The Markets of Leipzig: a follower gives up a road's points, and earns a quarter's bonus for good.

pub mod sending;

use crate::rules::expansion::prelude::*;

const FOR_A_ROADS_TILE: Points = 1;
const FOR_A_PENNANT: Points = 3;
const FOR_A_MONASTERY: Points = 4;
const FOR_A_GARDEN: Points = 2;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Leipzig {
    /// The completed roads from which a seat has yet to be asked, the next one last.
    callers: Vec<(PartId, Seat)>,
    /// The follower named by `send`, while `quarter` is asked.
    traveller: Option<FigureId>,
}

clone_in_place!(Leipzig { callers, traveller });

impl Expansion for Leipzig {
    const FURTHER_MEEPLES: i8 = 1;
    const SCENERY: EnumSet<FeatureKind> = enum_set!(FeatureKind::Leipzig);
    const RETREATS: EnumSet<FeatureKind> = Self::SCENERY;
    const START_PIECE: Option<(&str, u8)> = Some(("leipzig", 2));
    const VERBS: &[Verb] =
        &[Verb("send", Form::Figure(Move::Send)), Verb("quarter", Form::Square(Move::Quarter))];

    fn check_beast(game: &Game, tile: TileId) -> Verdict {
        Self::check_marker(game, tile)
    }

    #[inline(never)]
    fn check_marker(game: &Game, tile: TileId) -> Verdict {
        require(
            game.board.part_of_kind(tile, FeatureKind::Leipzig).is_none(),
            MoveError::LeipzigWalls,
        )
    }

    fn decider(game: &Game, decision: Decision) -> Option<Seat> {
        matches!(decision, Decision::Leipzig | Decision::Quarter)
            .then(|| sending::caller(game))?
            .map(|it| it.1)
    }

    #[inline(always)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        if matches!(decision, Decision::Leipzig | Decision::Quarter) {
            sending::list_moves(game, decision, moves);
        }
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        Some(match (decision, answer) {
            (Decision::Leipzig, Move::Send(kind, spot)) => sending::choose(game, kind, spot),
            (Decision::Leipzig, Move::Pass) => sending::go_on(game),
            (Decision::Quarter, Move::Quarter(square)) => sending::enter(game, square, events),
            _ => return None,
        })
    }

    fn half_ended(game: &mut Game) {
        game.states.leipzig.callers.clear();
        game.states.leipzig.traveller = None;
    }

    #[inline(never)]
    fn further_cities(game: &Game, field: PartId) -> Points {
        bordering(game, field, FeatureKind::Leipzig).next().is_some().into()
    }

    #[inline(never)]
    fn feature_scored(game: &mut Game, part: PartId, occasion: Occasion, events: &mut impl Sink) {
        let is_field = game.board.part(part).kind() == FeatureKind::Field;
        if occasion == if is_field { Occasion::Final } else { Occasion::Completed } {
            let items: [Item; MAX_PLAYERS] = std::array::from_fn(|seat| bonus(game, part, seat));
            game.pay_each(
                Occasion::Quarter,
                Some(game.board.feature_spot(part)),
                |seat| items[seat],
                events,
            );
        }
    }

    #[inline(never)]
    fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        let farmers = || {
            game.figures
                .standing
                .iter()
                .filter(|it| it.uncounted && it.ground == FeatureKind::Field)
        };
        for farmer in farmers().filter(|it| has_quarter(game, it.owner(), Sign::Tanners)) {
            let shares = |it: &&Standing| {
                it.owner() == farmer.owner() && game.board.features.are_joined(it.part, farmer.part)
            };
            if farmers().find(shares) == Some(farmer) {
                scores[farmer.owner()] += bonus(game, farmer.part, farmer.owner()).points();
            }
        }
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        match answer {
            Move::Send(kind, spot) => Some(Phrase::of("send", kind, spot)),
            Move::Quarter(square) => Some(Phrase::at("quarter", Target::Tile(square))),
            _ => None,
        }
    }

    fn begun(game: &Game) -> Option<Target> {
        sending::traveller(game).map(|it| Target::Part(game.board.spot(it.part)))
    }
}

/// The parts of one kind beside a feature, on all its tiles.
fn bordering(game: &Game, feature: PartId, kind: FeatureKind) -> impl Iterator<Item = PartId> {
    let beside = game.board.features.parts(feature).flat_map(|part| game.board.touching(part));
    beside.filter(move |&part| game.board.part(part).kind() == kind)
}

fn has_quarter(game: &Game, seat: Seat, quarter: Sign) -> bool {
    let mut citizens = game.figures.standing.iter().filter(|it| it.ground == FeatureKind::Leipzig);
    citizens.any(|it| it.owner() == seat && game.board.part(it.part).has(quarter))
}

/// What the scoring of a feature brings a seat from Leipzig.
fn bonus(game: &Game, part: PartId, seat: Seat) -> Item {
    let has = |quarter| has_quarter(game, seat, quarter) && game.has_follower_in(seat, part);
    let (reason, count, each) = match game.board.part(part).kind() {
        FeatureKind::Road
            if has(Sign::Wainwrights) && game.strengths(part).winners().any(|it| it == seat) =>
        {
            (Reason::Wainwrights, game.extent(part).tiles, FOR_A_ROADS_TILE)
        }
        FeatureKind::City if has(Sign::Coiners) => {
            (Reason::Coiners, game.extent(part).pennants, FOR_A_PENNANT)
        }
        FeatureKind::Monastery if has(Sign::Bookbinders) => {
            (Reason::Bookbinders, 1, FOR_A_MONASTERY)
        }
        FeatureKind::Field if has(Sign::Tanners) => (
            Reason::Tanners,
            bordering(game, part, FeatureKind::Garden).count() as Points,
            FOR_A_GARDEN,
        ),
        _ => (Reason::Tiles, 0, 0),
    };
    Item { reason, count, each }
}
