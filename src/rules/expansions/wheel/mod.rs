//! The Wheel of Fortune: marked tiles move a pig round six events, and followers bet on where it stops.

mod sectors;

pub use sectors::Sector;

use crate::rules::expansion::prelude::*;

const PIECE: &str = "wheel";
const FOR_A_CROWN: Points = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wheel {
    pig: Sector,
    /// The wheel's first tile, once it lies on the table. Its others follow.
    first_tile: Option<TileId>,
    /// By sector.
    crowns: ArrayVec<PartId, 6>,
    /// How many seats, counted back from the one before the active seat, have yet to withdraw a follower.
    withdrawals_left: u8,
}

impl RuleSet {
    pub(crate) fn has_wheel(self) -> bool {
        self.has(Rule::WheelOfFortune) || self.has(Rule::WheelOfFortuneFull)
    }
}

impl Expansion for Wheel {
    const SCENERY: EnumSet<FeatureKind> = enum_set!(FeatureKind::Crown);
    const RETREATS: EnumSet<FeatureKind> = Self::SCENERY;
    const LISTED_APART: EnumSet<FeatureKind> = Self::SCENERY;
    const TILE_SET: Option<&str> = Some("wheel-of-fortune");
    const START_PIECE: Option<(&str, u8)> = Some((PIECE, 1));
    const VERBS: &[Verb] = &[
        Verb(
            "crown",
            Form::FigureWord(&sectors::NAMES, |kind, it| {
                Move::Crown(kind, Sector::ALL[usize::from(it)])
            }),
        ),
        Verb("withdraw", Form::Figure(Move::Withdraw)),
    ];
    const LISTINGS: &[Listing] = &[
        Listing::single("wheel", |game, piece| {
            let spot = piece.place.spot().filter(|_| piece.kind == PieceKind::WheelPig)?;
            sector_at(game, spot).map(|it| Entry::text(it.name()))
        }),
        Listing::many("crowns", |game, piece| {
            let Figure { owner, kind, spot, .. } = piece.figure()?;
            Some(Entry::Text(format!("{owner} {kind} {}", sector_at(game, spot)?.name())))
        }),
    ];

    fn set_up(game: &mut Game) {
        Self::tile_laid(game, game.board.tile(0));
    }

    fn tile_laid(game: &mut Game, tile: PlacedTile) {
        if tile.kind.is_start() && tile.kind.piece_id() == PIECE {
            let board = &game.board;
            let crowns =
                (0..board.features.len()).filter(|&it| board.part(it).kind() == FeatureKind::Crown);
            let state = &mut game.states.wheel;
            (state.first_tile, state.crowns) = (board.tile_at(tile.square), crowns.collect());
            state.crowns.sort_by_key(|&part| Sector::on(board.tile_under(part).kind));
        }
    }

    fn check_beast(game: &Game, tile: TileId) -> Verdict {
        Self::check_marker(game, tile)
    }

    #[inline(always)]
    fn check_marker(game: &Game, tile: TileId) -> Verdict {
        const SQUARES: TileId = 16;
        let is_own = game
            .states
            .wheel
            .first_tile
            .is_some_and(|first| (first..first + SQUARES).contains(&tile));
        require(!is_own, MoveError::OnTheWheel)
    }

    fn check_claim(game: &Game, part: PartId, _: Claimant) -> Verdict {
        Self::check_marker(game, game.board.features.tile_of(part))
    }

    fn decider(game: &Game, decision: Decision) -> Option<Seat> {
        (decision == Decision::Withdraw).then(|| next_to_withdraw(game))?
    }

    #[inline(never)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        match decision {
            Decision::Figure => moves.extend(crown_moves(game)),
            Decision::Withdraw => {
                let seat = next_to_withdraw(game);
                let own = game
                    .followers_on_land()
                    .filter(|it| Some(it.owner()) == seat && game.is_first_of_his_like(it));
                moves.extend(own.map(|it| Move::Withdraw(it.kind, game.board.spot(it.part))));
            }
            _ => {}
        }
    }

    #[inline(never)]
    fn has_move(game: &Game, decision: Decision) -> bool {
        decision == Decision::Figure && crown_moves(game).next().is_some()
    }

    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        match (decision, answer) {
            (Decision::Figure, Move::Crown(kind, sector)) => {
                Some(crown(game, kind, sector, events))
            }
            (Decision::Withdraw, Move::Withdraw(kind, spot)) => {
                Some(withdraw(game, kind, spot, events))
            }
            _ => None,
        }
    }

    fn half_ended(game: &mut Game) {
        game.states.wheel.withdrawals_left = 0;
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        match answer {
            Move::Crown(kind, sector) => Some(Phrase {
                figure: Some(kind),
                ..Phrase::with("crown", Object::Word(sector.name()))
            }),
            Move::Withdraw(kind, spot) => Some(Phrase::of("withdraw", kind, spot)),
            _ => None,
        }
    }

    fn report(event: &Event) -> Option<Report> {
        let Event::WheelTurned(sector) = event else { return None };
        Some(("wheel", json!({ "sector": sector.name() })))
    }

    fn reason_name(reason: Reason) -> Option<&'static str> {
        if let Reason::Wheel(sector) = reason { Some(sector.name()) } else { None }
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        pieces.extend(
            spot_of(game, game.states.wheel.pig)
                .map(|it| Piece::new(PieceKind::WheelPig, Place::Part(it))),
        );
    }

    fn target_of(game: &Game, answer: Move) -> Option<Target> {
        let Move::Crown(_, sector) = answer else { return None };
        spot_of(game, sector).map(Target::Part)
    }
}

pub fn pig(game: &Game) -> Sector {
    game.states.wheel.pig
}

fn crowns_of(game: &Game, sector: Sector) -> Option<PartId> {
    game.states.wheel.crowns.get(sector as usize).copied()
}

pub fn spot_of(game: &Game, sector: Sector) -> Option<Spot> {
    crowns_of(game, sector).map(|part| game.board.spot(part))
}

pub fn sector_at(game: &Game, spot: Spot) -> Option<Sector> {
    Sector::on(game.tile_at(spot.square).filter(|_| spot.part.kind == FeatureKind::Crown)?.kind)
}

/// Only those who could stand in a field as well as in a city bet on the wheel.
fn may_bet(kind: FigureKind) -> bool {
    kind.is_follower() && kind.species().grounds.contains(FeatureKind::Field)
}

fn check_crown(game: &Game, kind: FigureKind, sector: Sector) -> Result<PartId, MoveError> {
    let part = crowns_of(game, sector).ok_or(MoveError::NotInPlay)?;
    require(game.in_hand(game.turn.seat, kind) > 0, MoveError::NotInHand)?;
    require(may_bet(kind), MoveError::WrongGround)?;
    require(game.board.features.of(part).followers < sector.crowns(), MoveError::CrownsTaken)
        .map(|()| part)
}

fn crown_moves(game: &Game) -> impl Iterator<Item = Move> {
    game.figures.kinds_in_hand(game.turn.seat).iter().flat_map(move |kind| {
        let free =
            Sector::ALL.iter().filter(move |&&sector| check_crown(game, kind, sector).is_ok());
        free.map(move |&sector| Move::Crown(kind, sector))
    })
}

fn crown(game: &mut Game, kind: FigureKind, sector: Sector, events: &mut impl Sink) -> Verdict {
    game.stand_on_site(game.turn.seat, kind, check_crown(game, kind, sector)?, events);
    // He is on no land tile, so nothing that greets a new follower finds him.
    game.half.arrivals.pop();
    game.half.deed = Deed::Placed(kind);
    game.next_stage();
    Ok(())
}

/// How many sectors a tile moves the pig.
pub fn steps_of(tile: TileKind) -> usize {
    [Mark::WheelOne, Mark::WheelTwo, Mark::WheelThree]
        .iter()
        .position(|&it| tile.has_mark(it))
        .map_or(0, |it| it + 1)
}

pub fn is_turned(game: &Game) -> bool {
    game.half.drawn.is_some_and(|tile| steps_of(tile) > 0)
}

pub fn turn(game: &mut Game, events: &mut impl Sink) {
    let steps = game.half.drawn.map_or(0, steps_of);
    let sector = Sector::ALL[(pig(game) as usize + steps) % Sector::ALL.len()];
    game.states.wheel.pig = sector;
    game.states.wheel.withdrawals_left =
        if sector == Sector::Plague { game.players as u8 } else { 0 };
    events.emit(|| Event::WheelTurned(sector));
    let gifts: [Item; MAX_PLAYERS] = std::array::from_fn(|seat| match seat < game.players {
        true => sector.gift(game, seat),
        false => Item { reason: Reason::Wheel(sector), count: 0, each: 0 },
    });
    game.pay_each(Occasion::Wheel, None, |seat| gifts[seat], events);
    game.next_stage();
}

fn next_to_withdraw(game: &Game) -> Option<Seat> {
    let ahead = game.players - usize::from(game.states.wheel.withdrawals_left)..game.players;
    let mut seats = ahead.map(|ahead| (game.turn.seat + ahead) % game.players);
    seats.find(|&seat| game.followers_on_land().any(|it| it.owner() == seat))
}

pub fn asks_withdrawal(game: &Game) -> bool {
    is_turned(game) && next_to_withdraw(game).is_some()
}

fn withdraw(game: &mut Game, kind: FigureKind, spot: Spot, events: &mut impl Sink) -> Verdict {
    let seat = next_to_withdraw(game).ok_or(MoveError::NotAsked)?;
    let follower = game.named(seat, kind, spot)?;
    require(!follower.ground.is_retreat(), MoveError::NotOnLand)?;
    game.send_home(follower.id, Homecoming::Withdrawn, events);
    game.states.wheel.withdrawals_left = (game.players - game.seats_after_active(seat) - 1) as u8;
    game.half.is_under_way = true;
    game.go_on_from(Stage::Withdraw);
    Ok(())
}

pub fn has_crowns_to_pay(game: &Game) -> bool {
    is_turned(game)
        && crowns_of(game, pig(game)).is_some_and(|it| game.board.features.of(it).followers > 0)
}

pub fn pay_crowns(game: &mut Game, events: &mut impl Sink) {
    if let Some(part) = crowns_of(game, pig(game)) {
        let each =
            FOR_A_CROWN * Points::from(pig(game).crowns() / game.board.features.of(part).followers);
        let mut counts = [0; MAX_PLAYERS];
        game.followers_on(part).for_each(|follower| counts[follower.owner()] += 1);
        let item = |seat: Seat| Item { reason: Reason::Crowns, count: counts[seat], each };
        game.pay_each(Occasion::Wheel, Some(game.board.spot(part)), item, events);
        game.remove_figures(|_, figure| figure.part == part, Homecoming::Scored, events);
    }
    game.next_stage();
}
