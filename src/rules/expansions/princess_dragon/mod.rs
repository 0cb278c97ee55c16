//! The Princess & the Dragon, with the fairy and the magic portal.

pub mod dragon;
pub mod fairy;
pub mod portal;
mod princess;

use crate::rules::expansion::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrincessDragon {
    /// The dragon's tile, once a volcano has brought it.
    dragon: Option<TileId>,
    /// The squares that the dragon has left in this hunt.
    trail: ArrayVec<Square, { dragon::STEPS }>,
    fairy: fairy::Fairy,
    portal_is_used: bool,
}

/// What this expansion offers in place of a figure on the new tile.
fn offers(game: &Game, decision: Decision) -> impl Iterator<Item = Move> {
    let portal = game.kinds_offered(decision).iter().flat_map(|kind| portal::moves(game, kind));
    let others =
        (decision == Decision::Figure).then(|| fairy::moves(game).chain(princess::moves(game)));
    portal.chain(others.into_iter().flatten())
}

impl Expansion for PrincessDragon {
    const VERBS: &[Verb] = &[
        Verb("dragon", Form::Square(Move::Dragon)),
        Verb("fairy", Form::Spot(Move::Fairy)),
        Verb("princess", Form::Spot(Move::Princess)),
        Verb("princess", Form::SeatsFigure(Move::Banish)),
    ];
    const LISTINGS: &[Listing] = &[
        Listing::single("dragon", |_, piece| piece.square_entry(PieceKind::Dragon)),
        Listing::many("trail", |_, piece| piece.square_entry(PieceKind::Footprint)).passing(),
        Listing::single("fairy", |_, piece| match (piece.kind, piece.place) {
            (PieceKind::Fairy, Place::Beside(ward)) => Some(Entry::text(ward)),
            _ => piece.square_entry(PieceKind::Fairy),
        }),
    ];

    fn stack(game: &Game, tiles: &mut [TileKind], order: &mut Order) {
        dragon::stack(game, tiles, order);
    }

    fn is_early(game: &Game, tile: TileKind) -> bool {
        tile.has_mark(Mark::Dragon) && !game.tiles().any(|it| it.kind.has_mark(Mark::Volcano))
    }

    /// Only another beast can come to the fairy or the dragon.
    fn square_ravaged(game: &mut Game, square: Square, cause: Homecoming, events: &mut impl Sink) {
        if game.fairy() == Some(square) {
            game.states.princess_dragon.fairy = fairy::Fairy::default();
            events.emit(|| Event::FairyEaten(square));
        }
        if cause != Homecoming::Dragon && game.dragon() == Some(square) {
            game.states.princess_dragon.dragon = None;
            events.emit(|| Event::DragonEaten(square));
        }
    }

    #[inline(always)]
    fn check_standing(game: &Game, tile: TileId) -> Verdict {
        require(game.states.princess_dragon.dragon != Some(tile), MoveError::DragonThere)
    }

    fn deploy_afar(
        game: &mut Game,
        kind: FigureKind,
        part: PartId,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        let is_for_portal = portal::takes(game, kind) && !game.board.part(part).kind().is_site();
        is_for_portal.then(|| portal::send(game, kind, part, events))
    }

    fn figure_moved(game: &mut Game, figure: FigureId) {
        game.states.princess_dragon.fairy.let_go(figure);
    }

    fn decider(game: &Game, decision: Decision) -> Option<Seat> {
        (decision == Decision::Dragon).then(|| dragon::driver(game))
    }

    #[inline(never)]
    fn list_moves(game: &Game, decision: Decision, moves: &mut Vec<Move>) {
        match decision {
            Decision::Dragon => moves.extend(dragon::moves(game)),
            _ => offers(game, decision).for_each(|it| moves.push(it)),
        }
    }

    #[inline(never)]
    fn has_move(game: &Game, decision: Decision) -> bool {
        offers(game, decision).next().is_some()
    }

    #[inline(never)]
    fn apply(
        game: &mut Game,
        decision: Decision,
        answer: Move,
        events: &mut impl Sink,
    ) -> Option<Verdict> {
        Some(match (decision, answer) {
            (Decision::Dragon, Move::Dragon(square)) => dragon::step(game, square, events),
            (Decision::Figure, Move::Fairy(spot)) => fairy::go_to(game, spot, events),
            (Decision::Figure, Move::Princess(spot)) => princess::banish(game, spot, None, events),
            (Decision::Figure, Move::Banish(seat, kind, spot)) => {
                princess::banish(game, spot, Some((seat.into(), kind)), events)
            }
            _ => return None,
        })
    }

    fn half_ended(game: &mut Game) {
        game.states.princess_dragon.trail.clear();
        game.states.princess_dragon.portal_is_used = false;
    }

    fn feature_scored(game: &mut Game, part: PartId, _: Occasion, events: &mut impl Sink) {
        fairy::give_bonus(game, part, events);
    }

    fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        fairy::project(game, scores);
    }

    fn phrase(answer: Move) -> Option<Phrase> {
        Some(match answer {
            Move::Dragon(square) => Phrase::at("dragon", Target::Tile(square)),
            Move::Fairy(spot) => Phrase::at("fairy", Target::Part(spot)),
            Move::Princess(spot) => Phrase::at("princess", Target::Part(spot)),
            Move::Banish(seat, kind, spot) => {
                Phrase { seat: Some(seat), ..Phrase::of("princess", kind, spot) }
            }
            _ => return None,
        })
    }

    fn report(event: &Event) -> Option<Report> {
        let text = |square: &Option<Square>| square.map(|it| it.to_string());
        Some(match event {
            Event::DragonSummoned { from, to } => {
                ("summoned", json!({ "square": to.to_string(), "from": text(from) }))
            }
            Event::DragonWoke(square) => ("hunt", json!({ "square": square.to_string() })),
            Event::DragonMoved { seat, from, to } => (
                "dragon",
                json!({ "player": seat, "square": to.to_string(), "from": from.to_string() }),
            ),
            Event::FairyMoved { from, to } => {
                ("fairy", json!({ "figure": to.to_string(), "from": text(from) }))
            }
            Event::FairyBlessed(who, points) => {
                ("blessed", json!({ "figure": who.to_string(), "points": points }))
            }
            Event::DragonEaten(square) => ("dragon-eaten", json!({ "square": square.to_string() })),
            Event::FairyEaten(square) => ("fairy-eaten", json!({ "square": square.to_string() })),
            Event::PortalUsed { from, to } => {
                ("portal", json!({ "from": from.to_string(), "to": to.to_string() }))
            }
            _ => return None,
        })
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        let footprint =
            |(step, &square)| Piece::new(PieceKind::Footprint, Place::Tile(square)).numbered(step);
        pieces.extend(game.dragon_trail().iter().enumerate().map(footprint));
        pieces
            .extend(game.dragon().map(|square| Piece::new(PieceKind::Dragon, Place::Tile(square))));
        let fairy = game.fairy_ward().map(Place::Beside).or(game.fairy().map(Place::Tile));
        pieces.extend(fairy.map(|place| Piece::new(PieceKind::Fairy, place)));
    }

    fn check_invariants(game: &Game) -> Result<(), &'static str> {
        if let Some(dragon) = game.dragon() {
            // The fairy may have come to a sheltered follower there, and a site may draw followers in.
            let placed = game.figures_in_the_open().filter(|it| !it.spot.part.kind.is_site());
            let mut others = placed.map(|figure| figure.spot.square);
            ensure(others.all(|square| square != dragon), "no figure shares the dragon's tile")?;
        }
        let is_beside = game.fairy_ward().is_none_or(|it| Some(it.spot.square) == game.fairy());
        ensure(is_beside, "the fairy stands on her follower's tile")
    }
}
