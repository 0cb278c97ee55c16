//! A game's pieces as pictures: on the board, and on their owners' cards.

use super::{Motif, Overlay, Picture, PlayerColour, places::*};
use crate::{
    rules::{
        FigureKind, Game, RuleSet, Spot, Target,
        pieces::{Piece, PieceKind, Place},
    },
    view::room::{ask, rooms},
};

/// How far apart pieces on one spot stand, in tile sides.
const ELBOW_ROOM: f32 = 0.13;

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub motif: Motif,
    pub at: Point,
    pub level: Level,
    /// What it lays over its whole tile.
    pub haze: Option<Motif>,
}

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// It is built onto the tiles, and is as large as they are. Its own tint lies over it.
    Structure,
    /// It marks a whole tile.
    Marker,
    Token,
    /// It stands where four tiles meet.
    Building,
    Figure,
    Neutral,
}

impl Look {
    pub fn new(motif: impl Into<Motif>, at: Point, level: Level) -> Self {
        Self { motif: motif.into(), at, level, haze: None }
    }

    /// `colour` is its owner's, if it has one. A piece off the board has no look.
    pub fn of(game: &Game, piece: Piece, colour: PlayerColour) -> Option<Self> {
        piece.place.square()?;
        match piece.figure() {
            Some(it) => Some(Self::new(
                Motif::figure(it.kind, colour, it.spot),
                figure_point(game, it),
                Level::Figure,
            )),
            None => ask(|room| room.look(game, piece, colour)),
        }
    }

    /// Where a piece stands, whoever's it is.
    pub fn point(game: &Game, piece: Piece) -> Option<Point> {
        Self::of(game, piece, PlayerColour::Red).map(|look| look.at)
    }
}

/// A picture on the board, and what it stands for.
#[derive(Clone, Copy)]
pub struct Arranged {
    pub picture: Picture,
    pub at: Point,
    pub subject: Subject,
}

#[derive(Clone, Copy)]
pub enum Subject {
    Tint(Overlay),
    /// What a piece lays over its tile.
    Haze,
    Piece(Piece),
}

/// All that lies on the tiles, from the bottom up. `colours` has one for each seat.
pub fn arrange_pieces(game: &Game, colours: &[PlayerColour]) -> Vec<Arranged> {
    let look = |it: Piece| Some((it, Look::of(game, it, colours[it.owner.unwrap_or(0)])?));
    let mut looks: Vec<_> = game.pieces().into_iter().filter_map(look).collect();
    looks.sort_by_key(|(_, look)| look.level);
    let parts = game.tiles().flat_map(|tile| {
        tile.face().parts.iter().map(move |part| Spot { square: tile.square, part: part.name })
    });
    let mut pictures: Vec<_> = parts.filter_map(|spot| tint(game, spot)).collect();
    for (index, &(piece, look)) in looks.iter().enumerate() {
        // Pieces that share a point stand side by side.
        let here = |some: &[(Piece, Look)]| {
            some.iter().filter(|(_, it)| (it.at, it.level) == (look.at, look.level)).count() as f32
        };
        let shift = (here(&looks[..index]) - here(&looks[index + 1..])) / 2.0 * ELBOW_ROOM;
        let (middle, at) = (centre(square_at(look.at)), [look.at[0] + shift, look.at[1]]);
        let haze = |it: Motif| Arranged { picture: it.into(), at: middle, subject: Subject::Haze };
        pictures.extend(look.haze.map(haze));
        pictures.push(Arranged { picture: look.motif.into(), at, subject: Subject::Piece(piece) });
        let is_span = |&spot: &Spot| {
            look.level == Level::Structure && game.span_on(spot.square) == Some(spot)
        };
        pictures.extend(piece.place.spot().filter(is_span).and_then(|spot| tint(game, spot)));
    }
    pictures
}

fn tint(game: &Game, spot: Spot) -> Option<Arranged> {
    let overlay = ask(|room| room.tint(game, spot))?;
    let picture = Picture::overlay(game, spot, overlay)?;
    Some(Arranged { picture, at: centre(spot.square), subject: Subject::Tint(overlay) })
}

/// The pictures that pick out a feature or a part.
pub fn outline(game: &Game, target: Target) -> Vec<(Picture, Point)> {
    let spots = match target {
        Target::Feature(spot) => game.feature_parts(spot).collect(),
        Target::Part(spot) => vec![spot],
        _ => Vec::new(),
    };
    let mark =
        |it: Spot| Some((Picture::overlay(game, it, Overlay::HIGHLIGHT)?, centre(it.square)));
    spots.into_iter().filter_map(mark).collect()
}

/// A player's pieces, as their card shows them.
pub struct Hand {
    pub slots: Vec<Slot>,
    /// Those that are counted, even if there are none.
    pub counters: Vec<(Slot, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub kind: PieceKind,
    /// Coloured in hand, hollow on the board, a gravestone when dead.
    pub motif: Motif,
    pub is_away: bool,
    pub is_dead: bool,
}

impl Hand {
    /// A figure that is among these pieces neither in hand nor dead is away.
    pub fn of(rules: RuleSet, colour: PlayerColour, own: impl IntoIterator<Item = Piece>) -> Self {
        let mut own: Vec<Piece> = own.into_iter().collect();
        own.sort_by_key(|piece| piece.kind);
        let count =
            |kind, place| own.iter().filter(|it| (it.kind, it.place) == (kind, place)).count();
        let slot = |kind, is_away: bool| {
            let colour = (!is_away).then_some(colour);
            let motif = match kind {
                PieceKind::Figure(kind) => Motif::FigureIcon { kind, colour },
                _ => ask(|room| room.icon(kind, colour))?,
            };
            Some(Slot { kind, motif, is_away, is_dead: false })
        };
        let mut slots = Vec::new();
        for &figure in FigureKind::ALL {
            let kind = PieceKind::Figure(figure);
            // A player may have gained more than there were at the start.
            let supply =
                own.iter().filter(|it| it.kind == kind).count().max(figure.supply(rules).into());
            let (in_hand, dead) = (count(kind, Place::Hand), count(kind, Place::Grave));
            slots.extend((0..supply - dead).filter_map(|index| slot(kind, index >= in_hand)));
            let grave = Slot { kind, motif: Motif::Gravestone, is_away: false, is_dead: true };
            slots.extend(std::iter::repeat_n(grave, dead));
        }
        let counted: Vec<_> =
            rooms().filter_map(|room| room.counters(rules)).flat_map(|it| it.kinds).collect();
        let others = own
            .iter()
            .filter(|it| !matches!(it.kind, PieceKind::Figure(_)) && !counted.contains(&it.kind));
        slots.extend(others.filter_map(|piece| slot(piece.kind, piece.place != Place::Hand)));
        let counters =
            counted.iter().filter_map(|&kind| Some((slot(kind, false)?, count(kind, Place::Hand))));
        Self { slots, counters: counters.collect() }
    }
}
