//! The facts of a position between two turns.

use super::{
    Bags, Countable, Ground, SeatFact, StakeFact, Survey, TurnFact,
    catchment::Catchment,
    countable::Below,
    one_if,
    outlook::chance_of_one,
    soft,
    survey::{Body, Classes, Stake, swing},
    vocabulary::{Measure, knots_round},
};
use crate::rules::{
    Game, MAX_PLAYERS, Seat,
    pieces::{PieceClass, Place},
    survey::Holder,
    tiles::{Mark, Sign},
};

/// A stake is worth so many amounts, each at a rate that the network gives.
pub const AMOUNTS: usize = 8;

/// The network counts in these, so that its numbers stay near 1.
pub const POINTS_A_UNIT: f32 = 4.0;

/// Puts in one bag what holds for all of a turn.
pub fn describe_turn(game: &Game, bag: &mut Bags) {
    /// A kind of tile that comes once in so many counts a half.
    const USUAL_WAIT: f32 = 16.0;
    bag.clear();
    bag.note(TurnFact::Always);
    game.rules().iter().for_each(|rule| bag.note(TurnFact::Rule(rule)));
    bag.note(TurnFact::Players(Below(game.players())));
    let left = game.tiles_left() as f32;
    for (knot, share) in knots_round(left / game.players() as f32) {
        bag.add(TurnFact::TurnsLeft(knot), share);
    }
    for (knot, share) in knots_round(left / 2.0) {
        bag.add(TurnFact::TilesLeft(knot), share);
    }
    bag.add(TurnFact::TilesLaid, soft(game.tiles().len() as f32, 20.0));
    let (mut marks, mut signs) = ([0.0; Mark::COUNT], [0.0; Sign::COUNT]);
    for (tile, copies) in game.pile() {
        tile.marks().iter().for_each(|mark| marks[mark.index()] += copies as f32);
        tile.signs().iter().for_each(|sign| signs[sign.index()] += copies as f32);
    }
    let soon = |copies: f32| soft(copies, left.max(1.0) / USUAL_WAIT);
    for mark in enumset::EnumSet::<Mark>::all() {
        bag.add(TurnFact::MarkInPile(mark), soon(marks[mark.index()]));
    }
    for sign in enumset::EnumSet::<Sign>::all() {
        bag.add(TurnFact::SignInPile(sign), soon(signs[sign.index()]));
    }
    let (mut pieces, mut counts) = (Vec::new(), [[0.0; 2]; PieceClass::COUNT]);
    game.list_further_pieces(&mut pieces);
    for piece in pieces.iter().filter(|it| it.place.square().is_some()) {
        counts[PieceClass::from(piece.kind).index()][piece.is_active.index()] += 1.0;
    }
    for (&class, [idle, active]) in <PieceClass as strum::VariantArray>::VARIANTS.iter().zip(counts)
    {
        bag.add(TurnFact::OnBoard(class, false), soft(idle, 4.0));
        bag.add(TurnFact::OnBoard(class, true), soft(active, 4.0));
        if idle + active > 1.0 {
            // A supply that runs out changes the game, so the larger numbers are told apart.
            for (knot, share) in knots_round((idle + active).powi(3) / 125.0) {
                bag.add(TurnFact::ManyOnBoard(class, knot), share);
            }
        }
    }
    bag.close();
}

#[derive(Clone, Default)]
pub struct Position {
    /// By seat: roughly the scores if the game ended now, and a bag.
    pub points: [f32; MAX_PLAYERS],
    pub seats: Bags,
    /// By stake.
    pub stakes: Bags,
    pub owners: Vec<Seat>,
    pub amounts: Vec<[f32; AMOUNTS]>,
    /// Kept for their memory.
    mergers: Vec<Merger>,
    beside: Vec<Classes>,
    catchments: Vec<(usize, Catchment)>,
}

/// Two held features that one tile could join.
#[derive(Clone, Copy)]
struct Merger {
    held: [usize; 2],
    tiles: f32,
}

/// What a seat's facts and those of its stakes share.
#[derive(Clone, Copy, Default)]
struct Turns {
    wait: usize,
    /// How many it has left, if they are few.
    last: Option<Below<3>>,
    hand: usize,
    rivals_hand: usize,
}

impl Turns {
    fn of_each(game: &Game) -> [Self; MAX_PLAYERS] {
        let (players, mut all) = (game.players(), [Self::default(); MAX_PLAYERS]);
        (0..players).for_each(|seat| all[seat].hand = game.all_rounders_in_hand(seat).into());
        for wait in 0..players {
            let seat = game.active_seat() + wait;
            let seat = if seat < players { seat } else { seat - players };
            let rivals = (0..players).filter(|&it| it != seat).map(|it| all[it].hand);
            let last = (0..3).find(|turns| wait + turns * players >= game.tiles_left()).map(Below);
            all[seat] = Self { wait, last, rivals_hand: rivals.max().unwrap_or(0), ..all[seat] };
        }
        all
    }
}

impl Position {
    pub fn describe(&mut self, game: &Game, survey: &mut Survey) {
        survey.look(game);
        let (turns, promised) = (Turns::of_each(game), game.scores_without_features());
        self.points = survey.points(promised);
        self.describe_seats(game, survey, &turns, promised);
        self.find_mergers(survey);
        self.beside.clear();
        for held in 0..survey.held.len() {
            self.beside.push(survey.pieces_beside(game, survey.held[held].shape));
        }
        self.catchments.clear();
        for member in 0..survey.members.len() {
            let catchment = Catchment::of(game, survey, member);
            self.catchments.extend(catchment.map(|it| (survey.members[member].held, it)));
        }
        self.stakes.clear();
        self.owners.clear();
        self.amounts.clear();
        for stake in survey.stakes() {
            self.describe_stake(game, survey, &stake, turns[stake.seat]);
        }
    }

    fn describe_seats(
        &mut self,
        game: &Game,
        survey: &mut Survey,
        turns: &[Turns],
        promised: [i32; MAX_PLAYERS],
    ) {
        let vacancies = survey.vacancies.measure(game, &mut survey.shapes);
        let (bag, extra_tiles) = (&mut self.seats, game.tiles_left() % game.players());
        bag.clear();
        for (seat, &Turns { wait, last, hand, rivals_hand }) in
            turns[..game.players()].iter().enumerate()
        {
            bag.note(SeatFact::Wait(Below(wait)));
            bag.add(SeatFact::ExtraTile, one_if(wait < extra_tiles));
            last.into_iter().for_each(|turns| bag.note(SeatFact::LastTurns(turns)));
            bag.note(SeatFact::Hand(Below(hand)));
            bag.note(SeatFact::RivalsHand(Below(rivals_hand)));
            for kind in game.kinds_in_hand(seat) {
                bag.add(SeatFact::InHand(kind), 2.0 * soft(game.in_hand(seat, kind), 3.0));
            }
            let own = survey
                .belongings
                .iter()
                .filter(|it| (it.owner, it.place) == (Some(seat), Place::Hand));
            own.for_each(|piece| bag.add(SeatFact::Holds(piece.kind.into()), 0.5));
            bag.add(SeatFact::Promised, (promised[seat] - game.scores()[seat]) as f32 / 16.0);
            if wait == 0 {
                bag.note(SeatFact::Rests(game.stage()));
                bag.add(SeatFact::SecondHalf, one_if(game.is_second_half()));
            }
            if hand > 0 {
                vacancies
                    .iter()
                    .for_each(|&(it, amount)| bag.add(SeatFact::Vacant(wait == 0, it), amount));
                for (piece, square) in survey.landmarks.loners() {
                    let room = soft(game.empty_sides_of(square) as f32, 1.0);
                    bag.add(SeatFact::RoomBeside(wait == 0, piece), room);
                }
            }
            bag.close();
        }
    }

    fn find_mergers(&mut self, survey: &mut Survey) {
        let Survey { shapes, held, .. } = survey;
        self.mergers.clear();
        for (second, other) in held.iter().enumerate() {
            let (bits, ground) = (shapes[other.shape].gap_bits, shapes[other.shape].ground);
            for (first, one) in held[..second].iter().enumerate() {
                if shapes[one.shape].gap_bits & bits != 0 && shapes[one.shape].ground == ground {
                    let tiles = shapes.tiles_that_join(one.shape, other.shape);
                    self.mergers
                        .extend((tiles > 0.0).then_some(Merger { held: [first, second], tiles }));
                }
            }
        }
    }

    fn describe_stake(&mut self, game: &Game, survey: &Survey, stake: &Stake, turns: Turns) {
        let (&Stake { seat, standing, shape, members }, held) = (stake, stake.members[0].held);
        let [won, lost, pace] = self.weigh_mergers(game, survey, seat, held);
        let bag = &mut self.stakes;
        bag.note(StakeFact::Stands(shape.ground, standing));
        bag.note(StakeFact::Wait(Below(turns.wait)));
        turns.last.into_iter().for_each(|turns| bag.note(StakeFact::LastTurns(turns)));
        bag.note(StakeFact::Hand(Below(turns.hand)));
        bag.note(StakeFact::RivalsHand(Below(turns.rivals_hand)));
        describe_shape(bag, survey, stake);
        bag.add(StakeFact::Of(shape.ground, Measure::MergerGain), soft(won, 4.0));
        bag.add(StakeFact::Of(shape.ground, Measure::MergerLoss), soft(lost, 4.0));
        bag.add(StakeFact::Of(shape.ground, Measure::MergerPace), soft(pace, 0.2));
        survey.pieces_on(shape.id).iter().for_each(|piece| bag.note(StakeFact::On(piece)));
        self.beside[held].iter().for_each(|piece| bag.note(StakeFact::Beside(piece)));
        let mut carried = 0.0;
        for member in members {
            match &member.body {
                Body::Piece(class) => bag.note(StakeFact::Owns(*class)),
                Body::Figure(figure) => {
                    carried +=
                        describe_figure(bag, game, survey, figure, 1.0 / members.len() as f32);
                }
            }
        }
        if let Some((_, catchment)) = self.catchments.iter().find(|it| it.0 == held) {
            bag.add(StakeFact::CatchmentRoom, catchment.room / 4.0);
            bag.add(StakeFact::CatchmentLikely, soft(catchment.likely, 8.0));
            bag.add(StakeFact::CatchmentPossible, soft(catchment.possible, 8.0));
            bag.add(StakeFact::CatchmentPace, soft(catchment.pace, 0.25));
            carried += catchment.likely;
        }
        bag.close();
        let own = |amount: f32| amount * one_if(standing.wins());
        let amounts = [
            POINTS_A_UNIT,
            own(shape.points),
            own(shape.likely_gain),
            own(shape.possible_gain),
            shape.stake() - own(shape.stake()),
            won,
            lost,
            carried,
        ];
        self.owners.push(seat);
        self.amounts.push(amounts.map(|it| it / POINTS_A_UNIT));
    }

    /// What a seat may win and lose as a feature joins others, and the share of tiles that would join it.
    fn weigh_mergers(&self, game: &Game, survey: &Survey, seat: Seat, held: usize) -> [f32; 3] {
        let [mut won, mut lost, mut pace] = [0.0; 3];
        for merger in self.mergers.iter().filter(|it| it.held.contains(&held)) {
            let both = merger.held.map(|it| survey.held[it]);
            let both = both.map(|it| (it.strengths, survey.shapes[it.shape].stake()));
            // A seat that is in both would count it twice.
            let share = if both.iter().all(|it| it.0.0[seat] > 0) { 0.5 } else { 1.0 };
            let weight = share * chance_of_one(merger.tiles, game.players() as f32);
            let own = swing(seat, &both);
            let rivals = (0..game.players()).filter(|&it| it != seat).map(|it| swing(it, &both));
            let change = own - rivals.sum::<f32>() / (game.players() - 1) as f32;
            won += weight * change.max(0.0);
            lost += weight * (-change).max(0.0);
            pace += merger.tiles / game.tiles_left().max(1) as f32;
        }
        [won, lost, pace]
    }
}

fn describe_shape(bag: &mut Bags, survey: &Survey, &Stake { seat, shape, members, .. }: &Stake) {
    bag.add(StakeFact::Kind(shape.kind), one_if(shape.kind > crate::rules::FeatureKind::Monastery));
    shape.signs.iter().for_each(|sign| bag.note(StakeFact::Sign(sign)));
    let mut add = |measure, amount| bag.add(StakeFact::Of(shape.ground, measure), amount);
    add(Measure::Points, soft(shape.points, 8.0));
    add(Measure::Gain, soft(shape.gain, 8.0));
    add(Measure::Size, soft(shape.size, 6.0));
    add(Measure::Gaps, soft(shape.gaps, 4.0));
    add(Measure::OneGap, one_if(shape.gaps == 1));
    add(Measure::TwoGaps, one_if(shape.gaps == 2));
    if shape.ground == Ground::Field {
        let [mut own, mut rivals, mut free] = [0.0; 3];
        for &city in survey.shapes.cities(survey.held[members[0].held].shape) {
            let city = &survey.shapes[city];
            match survey.held_in(city.id) {
                None => free += city.outlook.ease,
                Some(held) if held.strengths.0[seat] > 0 => own += city.outlook.ease,
                Some(_) => rivals += city.outlook.ease,
            }
        }
        add(Measure::OwnCities, soft(own, 1.5));
        add(Measure::RivalsCities, soft(rivals, 1.5));
        add(Measure::FreeCities, soft(free, 1.5));
    } else if shape.gaps > 0 {
        add(Measure::Chance, shape.outlook.chance);
        add(Measure::Ease, shape.outlook.ease);
        add(Measure::Pace, soft(shape.outlook.pace, 0.25));
        add(Measure::Blocked, one_if(shape.fitting == 0));
        add(Measure::Fitting, soft(shape.fitting, 4.0));
        add(Measure::Closing, soft(shape.closing, 4.0));
    }
}

/// Returns how many things the figure has with it.
fn describe_figure(
    bag: &mut Bags,
    game: &Game,
    survey: &Survey,
    figure: &Holder,
    share: f32,
) -> f32 {
    bag.note(StakeFact::Figure(figure.kind));
    figure.flags.iter().for_each(|flag| bag.add(StakeFact::Flag(flag), share));
    let mut has_company = !figure.flags.is_empty();
    survey.landmarks.for_each_near(figure.square, |piece, is_active, steps| {
        has_company |= steps.0 <= 2;
        bag.add(StakeFact::Near(piece, is_active, steps), share);
    });
    if has_company {
        bag.add(StakeFact::HemmedIn, share * one_if(game.is_hemmed_in(figure)));
        bag.add(StakeFact::EmptySides, share * game.empty_sides_of(figure.square) as f32 / 3.0);
    }
    let mut carried = 0.0;
    for piece in &survey.belongings {
        if matches!(piece.place, Place::Beside(it) if it.id == figure.id) {
            bag.add(StakeFact::With(piece.kind.into()), share * 2.0 * soft(piece.count, 3.0));
            carried += f32::from(piece.count);
        }
    }
    carried
}
