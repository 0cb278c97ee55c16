//! What a stranger is told about each thing in play. An entry has the messages `legend-ID` and
//! `legend-ID-about`.

use std::{collections::HashMap, fmt::Debug, sync::LazyLock};

use super::{
    art::{Arranged, Motif, Ornament, Picture, PlayerColour, Subject, places::square_at},
    room::{ask, rooms},
    text::id_of,
};
use crate::rules::{
    Event, FeatureKind, Figure, FigureKind, Game, PlacedTile, Rotation, Rule, TileKind,
    pieces::{Piece, PieceKind},
};

/// The entries of a game, each once.
#[derive(Default)]
pub struct Legend {
    /// Each has its pictures from the bottom up.
    pub entries: Vec<(String, Vec<Picture>)>,
}

/// The ids of what is no piece and no part of a tile.
pub const GRAVE: &str = "grave";
const FURNITURE: [(&str, Motif); 3] =
    [("open", Motif::OpenSquare), ("last", Motif::LastMove), ("leader", Motif::Crown)];

impl Legend {
    /// The expansions come first, since they are the least known. `held` is what the players' cards show.
    pub fn of(
        game: &Game,
        board: &[Arranged],
        held: impl Iterator<Item = (String, Motif)>,
    ) -> Self {
        let mut legend = Self::default();
        let face = |tile: PlacedTile| Picture::Tile(tile.kind, tile.rotation);
        // A tint is plainest on a city.
        let is_city = |it: &&Arranged| matches!(it.picture, Picture::Overlay(kind, turn, part, _) if kind.face(turn).parts[part].kind() == FeatureKind::City);
        for it in board.iter().filter(is_city).chain(board) {
            if let (Subject::Tint(overlay), Some(tile)) =
                (it.subject, game.tile_at(square_at(it.at)))
            {
                legend.add(overlay.name, [face(tile), it.picture]);
            }
        }
        for (id, motif) in rooms().flat_map(|room| room.legend(game.rules())) {
            legend.add(id, [motif.into()]);
        }
        held.for_each(|(id, motif)| legend.add(&id, [motif.into()]));
        for it in board {
            if let Subject::Piece(piece) = it.subject {
                legend.add(&piece_id(piece), [it.picture]);
            }
        }
        for tile in game.tiles() {
            sign_ids(tile.kind).iter().for_each(|id| legend.add(id, [face(tile)]));
        }
        for tile in game.tiles() {
            feature_ids(game, tile).iter().for_each(|id| legend.add(id, [face(tile)]));
        }
        FURNITURE.into_iter().for_each(|(id, motif)| legend.add(id, [motif.into()]));
        legend
    }

    fn add<const LAYERS: usize>(&mut self, id: &str, pictures: [Picture; LAYERS]) {
        if self.entries.iter().all(|(known, _)| known != id) {
            self.entries.push((id.into(), pictures.into()));
        }
    }
}

/// `Good(Wine)` gives `wine`. A number is no name.
fn innermost_name(value: impl Debug) -> String {
    let name = format!("{value:?}");
    let inner = name.rsplit('(').find(|it| it.starts_with(char::is_alphabetic)).unwrap_or_default();
    id_of("", format_args!("{inner}")).split_off(1)
}

pub fn kind_id(kind: PieceKind) -> String {
    innermost_name(kind)
}

pub fn piece_id(piece: Piece) -> String {
    match piece.figure() {
        Some(Figure { kind: FigureKind::Meeple, spot, .. })
            if spot.part.kind == FeatureKind::Field =>
        {
            "farmer".into()
        }
        _ if piece.is_active => kind_id(piece.kind),
        _ => format!("{}-inactive", kind_id(piece.kind)),
    }
}

/// The symbols on a tile.
pub fn sign_ids(kind: TileKind) -> &'static [String] {
    static ALL: LazyLock<HashMap<TileKind, Vec<String>>> =
        LazyLock::new(|| TileKind::all().map(|kind| (kind, name_signs(kind))).collect());
    &ALL[&kind]
}

fn name_signs(kind: TileKind) -> Vec<String> {
    let signs = kind.face(Rotation::None).parts.iter().flat_map(|part| part.signs);
    let signs = signs.map(|&it| Ornament::Sign(it));
    let ornaments = signs.chain(kind.marks().iter().map(Ornament::Mark));
    let mut ids: Vec<_> = ornaments
        .filter(|it| it.is_painted())
        .map(|it| format!("sign-{}", innermost_name(it)))
        .collect();
    ids.dedup();
    ids
}

/// The kinds of feature on a tile that count in this game.
pub fn feature_ids(game: &Game, tile: PlacedTile) -> Vec<&'static str> {
    let counts = |kind: &FeatureKind| match kind {
        FeatureKind::Field => game.rules().has(Rule::Farmers),
        FeatureKind::Garden => game.counts_gardens(),
        _ => true,
    };
    let kinds = tile.face().parts.iter().map(|part| part.kind()).filter(counts);
    let mut ids: Vec<_> = kinds.map(FeatureKind::name).collect();
    ids.sort();
    ids.dedup();
    ids
}

/// The entry that explains an event, and a picture for its line. `colours` has one for each seat.
pub fn subject_of(
    game: &Game,
    colours: &[PlayerColour],
    event: &Event,
) -> Option<(String, Option<Picture>)> {
    if let Some(id) = ask(|room| room.subject(event)) {
        let own = rooms().flat_map(|room| room.legend(game.rules())).find(|it| it.0 == id);
        return Some((
            id.into(),
            ask(|room| room.illustration(event)).or(own.map(|it| it.1.into())),
        ));
    }
    match event {
        Event::FigurePlaced(it) | Event::FigureReturned(it, _) => {
            let motif = Motif::figure(it.kind, colours[it.owner], it.spot);
            Some((piece_id((*it).into()), Some(motif.into())))
        }
        Event::Scored(scoring) => Some((scoring.feature?.part.kind.name().into(), None)),
        _ => None,
    }
}
