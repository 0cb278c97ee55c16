//! King and Robber: two titles, for completing the largest city and the longest road so far.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::expansion::prelude::*;

/// One of the two titles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Title {
    /// For the largest city. It pays 1 for each completed city at the end.
    King,
    /// The same for roads.
    Robber,
}

impl Title {
    /// Both titles.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in the protocol.
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn features(self, game: &Game) -> impl Iterator<Item = PartId> {
        let kind = if self == Self::King { FeatureKind::City } else { FeatureKind::Road };
        game.board
            .completed()
            .iter()
            .copied()
            .filter(move |&part| game.board.part(part).kind() == kind)
    }
}

/// A title, with who holds it and what for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reign {
    /// Which one.
    pub title: Title,
    /// Who holds it.
    pub seat: Seat,
    /// The feature that won it.
    pub feature: Spot,
    /// That feature's tiles, which the next has to exceed.
    pub size: u16,
}

/// All by title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KingRobber {
    reigns: [Option<Reign>; 2],
    completed: [u16; 2],
    is_scored: bool,
}

impl Expansion for KingRobber {
    const LISTINGS: &[Listing] = &[
        Listing::single("king", |_, piece| piece.holder_entry(PieceKind::Title(Title::King))),
        Listing::single("robber", |_, piece| piece.holder_entry(PieceKind::Title(Title::Robber))),
    ];

    #[inline(never)]
    fn tile_laid(game: &mut Game, _: PlacedTile) {
        for &title in Title::ALL {
            game.states.king_robber.completed[title as usize] +=
                title.features(game).count() as u16;
        }
    }

    fn feature_reopened(game: &mut Game, _: PartId) {
        game.states.king_robber.completed[Title::King as usize] -= 1;
    }

    fn project(game: &Game, scores: &mut [Points; MAX_PLAYERS]) {
        for reign in game.reigns().filter(|_| !game.states.king_robber.is_scored) {
            scores[reign.seat] += tribute(game, reign.title).points();
        }
    }

    fn report(event: &Event) -> Option<Report> {
        let Event::KingRobber(Reign { title, seat, feature, size }) = event else { return None };
        Some((
            "title",
            json!({ "title": title.name(), "player": seat, "feature": feature.to_string(), "size": size }),
        ))
    }

    fn reason_name(reason: Reason) -> Option<&'static str> {
        if let Reason::KingRobber(title) = reason { Some(title.name()) } else { None }
    }

    fn list_pieces(game: &Game, pieces: &mut Vec<Piece>) {
        pieces.extend(game.reigns().map(Piece::from));
    }

    fn check_invariants(game: &Game) -> Result<(), &'static str> {
        let KingRobber { reigns, completed, .. } = game.states.king_robber;
        let is_held = [0, 1].map(|title| reigns[title].is_some() == (completed[title] > 0));
        ensure(
            !game.is_between_tiles() || is_held == [true; 2],
            "the first completed feature wins a title",
        )
    }
}

/// The piece's number is the size to beat.
impl From<Reign> for Piece {
    fn from(reign: Reign) -> Self {
        Self::owned(PieceKind::Title(reign.title), reign.seat, Place::Hand)
            .numbered(reign.size.into())
    }
}

impl Game {
    /// The titles that somebody holds.
    pub fn reigns(&self) -> impl Iterator<Item = Reign> + use<> {
        self.states.king_robber.reigns.into_iter().flatten()
    }
}

/// What a title pays at the end.
fn tribute(game: &Game, title: Title) -> Item {
    let mut count = game.states.king_robber.completed[title as usize];
    if title == Title::King {
        count += game.cities_at_the_start();
    }
    Item { reason: Reason::KingRobber(title), count: count.into(), each: 1 }
}

/// The reign that the new tile begins, if it completed something larger than any before.
fn new_reign(game: &Game, title: Title) -> Option<Reign> {
    let (size, part) =
        title.features(game).map(|part| (game.extent(part).tiles as u16, part)).max()?;
    let is_larger =
        game.states.king_robber.reigns[title as usize].is_none_or(|old| size > old.size);
    is_larger.then(|| Reign {
        title,
        seat: game.turn.seat,
        feature: game.board.feature_spot(part),
        size,
    })
}

pub fn tile_wins_title(game: &Game) -> bool {
    Title::ALL.iter().any(|&title| new_reign(game, title).is_some())
}

pub fn take_titles(game: &mut Game, events: &mut impl Sink) {
    for &title in Title::ALL {
        if let Some(reign) = new_reign(game, title) {
            game.states.king_robber.reigns[title as usize] = Some(reign);
            events.emit(|| Event::KingRobber(reign));
        }
    }
    game.next_stage();
}

pub fn score_titles(game: &mut Game, events: &mut impl Sink) {
    game.states.king_robber.is_scored = true;
    for reign in game.reigns() {
        game.pay(tribute(game, reign.title), Strengths::only(reign.seat), Occasion::Final, events);
    }
    game.next_stage();
}
