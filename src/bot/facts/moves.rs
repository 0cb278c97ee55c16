//! The facts of the answers to a decision, which need none of them to be played.

use arrayvec::ArrayVec;

use super::{
    Bags, Countable, Ground, MoveFact, Standing, Survey,
    countable::Below,
    odds::Wish,
    one_if, soft,
    survey::{Body, Classes, joined, swing},
    vocabulary::{Effect, knots_round},
};
use crate::rules::{
    FeatureKind, Game, Move, MoveClass, Port, Seat, Side, Square, Target,
    survey::{FeatureId, Gap, Holding, Plot, Strengths},
    tiles::{Face, Part},
};

/// So many points at stake count a half.
const USUAL_STAKE: f32 = 8.0;

/// What a figure is missed beyond its feature's points.
const A_FIGURE: f32 = 2.0;

#[derive(Clone, Default)]
pub struct Choices {
    /// One bag, for all answers.
    pub decision: Bags,
    /// By answer.
    pub answers: Bags,
    pub classes: Vec<u32>,
}

/// What is worked out once for all answers. It is kept for its memory.
#[derive(Default)]
pub struct Stakes {
    figures: Vec<Pawn>,
    /// By gap, by ground, and for the rivals and the seat itself: the stakes that depend on it.
    gaps: Vec<[[f32; 2]; Ground::COUNT]>,
    /// Each feature that a held one touches, with that one's place.
    borders: Vec<(FeatureId, u16)>,
}

struct Pawn {
    square: Square,
    is_own: bool,
    is_about_to_score: bool,
    loss: f32,
}

impl Choices {
    pub fn describe(
        &mut self,
        game: &Game,
        moves: &[Move],
        survey: &mut Survey,
        stakes: &mut Stakes,
    ) {
        let seat = game.decider().unwrap_or_default();
        survey.look(game);
        self.describe_decision(game, seat, moves);
        stakes.begin(survey, seat);
        self.answers.clear();
        self.classes.clear();
        let mut reader = Reader { game, seat, survey, stakes, bag: &mut self.answers };
        for &answer in moves {
            self.classes.push(MoveClass::from(answer).index() as u32);
            reader.describe(answer);
        }
    }

    fn describe_decision(&mut self, game: &Game, seat: Seat, moves: &[Move]) {
        let bag = &mut self.decision;
        bag.clear();
        game.decision().into_iter().for_each(|it| bag.note(MoveFact::Asked(it)));
        bag.note(MoveFact::Stage(game.stage()));
        let mut is_offered = [false; MoveClass::COUNT];
        for class in moves.iter().map(MoveClass::from) {
            bag.add(
                MoveFact::Offers(class),
                one_if(!std::mem::replace(&mut is_offered[class.index()], true)),
            );
        }
        bag.note(MoveFact::Hand(Below(game.all_rounders_in_hand(seat).into())));
        for (knot, share) in knots_round(game.tiles_left() as f32 / game.players() as f32) {
            bag.add(MoveFact::TurnsLeft(knot), share);
        }
        bag.note(MoveFact::Players(Below(game.players())));
        bag.add(MoveFact::OwnTurn, one_if(seat == game.active_seat()));
        bag.close();
    }
}

impl Stakes {
    fn begin(&mut self, survey: &Survey, seat: Seat) {
        self.figures.clear();
        self.gaps.clear();
        self.borders.clear();
        for stake in survey.stakes() {
            let is_tipping = matches!(stake.standing, Standing::Ties | Standing::Leads);
            let loss = A_FIGURE + one_if(is_tipping) * stake.shape.stake();
            let is_about_to_score =
                stake.shape.open_ends == 0 && stake.shape.ground != Ground::Field;
            for member in stake.members {
                if let Body::Figure(figure) = member.body {
                    let (square, is_own) = (figure.square, stake.seat == seat);
                    self.figures.push(Pawn { square, is_own, is_about_to_score, loss });
                }
            }
        }
    }

    fn on(&mut self, gap: Gap, survey: &Survey, seat: Seat) -> [[f32; 2]; Ground::COUNT] {
        if self.gaps.is_empty() {
            self.gaps.push(Default::default());
            for held in &survey.held {
                let (shape, is_own) =
                    (&survey.shapes[held.shape], Standing::of(seat, held.strengths).wins());
                for (gap, _) in survey.shapes.openings(held.shape) {
                    let gap = usize::from(gap.id);
                    self.gaps.resize(self.gaps.len().max(gap + 1), Default::default());
                    let known = &mut self.gaps[gap][shape.ground.index()][is_own.index()];
                    *known = known.max(soft(A_FIGURE + shape.stake(), USUAL_STAKE));
                }
            }
        }
        self.gaps.get(usize::from(gap.id)).copied().unwrap_or_default()
    }

    /// The places of the held features that touch this one.
    fn bordering(
        &mut self,
        feature: FeatureId,
        game: &Game,
        survey: &mut Survey,
    ) -> &[(FeatureId, u16)] {
        if self.borders.is_empty() {
            for (place, held) in survey.held.iter().enumerate() {
                let neighbours = survey.shapes.neighbours(game, held.shape);
                self.borders.extend(neighbours.iter().map(|&it| (it, place as u16)));
            }
            self.borders.sort_unstable();
            self.borders.dedup();
        }
        let rest = &self.borders[self.borders.partition_point(|it| it.0 < feature)..];
        &rest[..rest.partition_point(|it| it.0 == feature)]
    }
}

struct Reader<'a> {
    game: &'a Game,
    seat: Seat,
    survey: &'a mut Survey,
    stakes: &'a mut Stakes,
    bag: &'a mut Bags,
}

impl Reader<'_> {
    fn describe(&mut self, answer: Move) {
        let phrase = answer.phrase();
        self.bag.note(MoveFact::Is(answer.into()));
        phrase.figure.into_iter().for_each(|kind| self.bag.note(MoveFact::Figure(kind)));
        phrase
            .seat
            .into_iter()
            .for_each(|it| self.bag.note(MoveFact::Names(self.seat == Seat::from(it))));
        match phrase.target.or_else(|| self.game.target_of(answer)) {
            Some(Target::OpenSquare(square)) => {
                let face =
                    self.game.drawn_tile().zip(phrase.rotation).map(|(tile, it)| tile.face(it));
                self.pieces_near(square);
                self.game.plot(square).into_iter().for_each(|plot| self.placement(&plot, face));
            }
            Some(Target::Tile(square) | Target::Corner(square)) => {
                self.pieces_near(square);
                self.figures_near(square);
            }
            Some(Target::Part(spot)) => {
                self.pieces_near(spot.square);
                self.game.holding_at(spot).into_iter().for_each(|it| self.feature(it, true));
            }
            Some(Target::Feature(spot)) => {
                if let Some(holding) = self.game.holding_at(spot) {
                    self.feature(holding, holding.is_occupied());
                    self.borders(holding.id());
                }
            }
            _ => {}
        }
        self.bag.close();
    }

    fn pieces_near(&mut self, square: Square) {
        self.survey.landmarks.for_each_near(square, |piece, is_active, steps| {
            self.bag.note(MoveFact::Near(piece, is_active, steps));
        });
    }

    fn figures_near(&mut self, square: Square) {
        for pawn in &self.stakes.figures {
            let steps = pawn.square.steps_to(square) as usize;
            if steps < 3 {
                self.bag.note(MoveFact::Figures(pawn.is_own, Below(steps)));
                self.bag.add(
                    MoveFact::Stakes(pawn.is_own, Below(steps)),
                    2.0 * soft(pawn.loss, USUAL_STAKE),
                );
                self.bag.add(
                    MoveFact::AboutToScore(pawn.is_own),
                    one_if(steps == 0 && pawn.is_about_to_score),
                );
            }
        }
    }

    fn feature(&mut self, holding: Holding, is_worth_a_walk: bool) {
        let (id, kind, ground) = (holding.id(), holding.kind(), Ground::of(holding.kind()));
        let strengths = self.survey.held_in(id).map(|it| it.strengths).unwrap_or_default();
        let standing = Standing::of(self.seat, strengths);
        let of = |effect| MoveFact::Feature(ground, standing, effect);
        let is_complete = holding.open_ends() == 0 && ground != Ground::Field;
        self.bag.note(of(Effect::Count));
        self.bag.add(of(Effect::Size), soft(holding.size(), 6.0));
        self.bag.add(of(Effect::Complete), one_if(is_complete));
        self.bag.add(of(Effect::OneEnd), one_if(holding.open_ends() == 1));
        self.bag.add(
            of(Effect::OnNewTile),
            one_if(self.game.newest_holdings().any(|it| it.id() == id)),
        );
        self.bag.add(MoveFact::Kind(kind), one_if(kind > FeatureKind::Monastery));
        self.survey.pieces_on(id).iter().for_each(|it| self.bag.note(MoveFact::On(it, standing)));
        if is_worth_a_walk {
            let shape = self.survey.shapes.of(self.game, id);
            let beside = self.survey.pieces_beside(self.game, shape);
            beside.iter().for_each(|piece| self.bag.note(MoveFact::Beside(piece)));
            let shape = &self.survey.shapes[shape];
            self.bag.add(of(Effect::Stake), 2.0 * soft(shape.stake(), USUAL_STAKE));
            self.bag.add(of(Effect::Points), 2.0 * soft(shape.points, USUAL_STAKE));
            self.bag.add(of(Effect::Ease), shape.outlook.ease);
            self.bag.add(of(Effect::MoreEnds), soft(shape.gaps, 4.0));
            shape.signs.iter().for_each(|sign| self.bag.note(MoveFact::Sign(sign)));
        }
    }

    fn borders(&mut self, feature: FeatureId) {
        for &(_, place) in self.stakes.bordering(feature, self.game, self.survey) {
            let held = self.survey.held[usize::from(place)];
            let shape = &self.survey.shapes[held.shape];
            let is_own = Standing::of(self.seat, held.strengths).wins();
            let has_piece = !self.survey.pieces_on(shape.id).is_empty();
            self.bag.add(
                MoveFact::Borders(is_own, has_piece),
                soft(A_FIGURE + shape.stake(), USUAL_STAKE),
            );
        }
    }

    fn placement(&mut self, plot: &Plot, face: Option<&Face>) {
        let filled = self.stakes.on(plot.gap, self.survey, self.seat);
        self.add_stakes(filled, 1.0, MoveFact::Fills);
        let Some(face) = face else { return };
        let mut beyond = [[[0.0; 2]; Ground::COUNT]; 4];
        for side in Side::ALL {
            let Some(gap) = plot.gap_beyond(side) else { continue };
            let mut stakes = self.stakes.on(gap, self.survey, self.seat);
            beyond[side as usize] = stakes;
            stakes[Ground::Field.index()] = [0.0; 2];
            if stakes.as_flattened().iter().any(|&it| it > 0.0) {
                let mut narrowed = gap;
                narrowed.edges[side.opposite() as usize] = Some(face.edge(side));
                let odds = &mut self.survey.shapes.odds;
                let [before, after] = [gap, narrowed].map(|it| odds.tiles_for(it, Wish::Nothing));
                self.add_stakes(
                    stakes,
                    2.0 * (soft(before, 4.0) - soft(after, 4.0)),
                    MoveFact::Narrows,
                );
                self.add_stakes(stakes, one_if(before > 0 && after == 0), MoveFact::Blocks);
            }
        }
        for part in face.parts {
            let ground = Ground::of(part.kind());
            if matches!(ground, Ground::City | Ground::Road | Ground::Field) {
                let is_held = self.junction(plot, part, ground);
                for port in part.exits() {
                    let [rivals, own] = beyond[port.side() as usize][ground.index()];
                    self.bag.add(MoveFact::Approaches(ground, false, is_held), rivals);
                    self.bag.add(MoveFact::Approaches(ground, true, is_held), own);
                }
            }
        }
    }

    #[inline(always)]
    fn add_stakes(
        &mut self,
        stakes: [[f32; 2]; Ground::COUNT],
        share: f32,
        fact: impl Fn(Ground, bool) -> MoveFact,
    ) {
        for (&ground, [rivals, own]) in <Ground as strum::VariantArray>::VARIANTS.iter().zip(stakes)
        {
            self.bag.add(fact(ground, false), share * rivals);
            self.bag.add(fact(ground, true), share * own);
        }
    }

    /// Describes the feature that one part of a tile would make, and says whether it would be held.
    fn junction(&mut self, plot: &Plot, part: &Part, ground: Ground) -> bool {
        let mut met = ArrayVec::<FeatureId, { Port::ALL.len() }>::new();
        let mut stakes = ArrayVec::<(Strengths, f32), { Port::ALL.len() }>::new();
        let (mut size, mut old_ends, mut ends) = (1, 0, i32::from(part.ends));
        let mut pieces = Classes::default();
        for feature in part.exits().filter_map(|port| plot.feature_beyond(port)) {
            ends -= 2;
            if met.contains(&feature.first) {
                continue;
            }
            met.push(feature.first);
            size += feature.size;
            old_ends += i32::from(feature.open_ends);
            pieces = pieces.with(self.survey.pieces_on(feature.first));
            let held = self.survey.held_in(feature.first).map(|it| it.strengths);
            let shape = self.survey.shapes.of(self.game, feature.first);
            stakes.push((held.unwrap_or_default(), self.survey.shapes[shape].stake()));
        }
        let standing = Standing::of(self.seat, joined(&stakes));
        let of = |effect| MoveFact::Feature(ground, standing, effect);
        let stake = 2.0 * soft(stakes.iter().map(|it| it.1).sum::<f32>(), USUAL_STAKE);
        self.bag.note(of(Effect::Count));
        self.bag.add(of(Effect::Stake), stake);
        if ground != Ground::Field {
            self.bag.add(of(Effect::Size), soft(size - 1, 3.0));
            self.bag.add(of(Effect::Complete), one_if(old_ends + ends == 0));
            self.bag.add(of(Effect::CompletedStake), stake * one_if(old_ends + ends == 0));
            self.bag.add(of(Effect::OneEnd), one_if(old_ends + ends == 1));
            self.bag.add(of(Effect::MoreEnds), ends as f32 / 2.0);
        }
        if stakes.len() > 1 && standing != Standing::Free {
            let sign = |seat| if seat == self.seat { 1.0 } else { -1.0 };
            let change: f32 =
                (0..self.game.players()).map(|it| sign(it) * swing(it, &stakes)).sum();
            self.bag.add(of(Effect::Swing), 2.0 * soft(change, USUAL_STAKE));
        }
        pieces.iter().for_each(|piece| self.bag.note(MoveFact::On(piece, standing)));
        standing != Standing::Free
    }
}
