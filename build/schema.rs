//! The format of the tile sets, and its checks. `docs/tiles.md` explains it.

use std::fmt;

use serde::{Deserialize, Deserializer, de::Visitor};
use thiserror::Error;

use super::terrain::{MAX_PARTS, MAX_TILES, Port};

/// What a part belongs to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Kind {
    City,
    Road,
    River,
    Field,
    Monastery,
    Garden,
    /// A variant of `FeatureKind` that an expansion lists, and that the eight tiles round it complete.
    Building(Name),
    /// Another such variant, which only its expansion can complete.
    Site(Name),
}

impl Kind {
    pub fn variant(&self) -> String {
        match self {
            Self::Building(name) | Self::Site(name) => name.0.clone(),
            _ => format!("{self:?}"),
        }
    }

    pub fn has_ports(&self) -> bool {
        *self < Self::Monastery
    }
}

/// One file of tiles, with the signs and marks that it is the first to use.
#[derive(Debug, Deserialize)]
#[serde(rename = "Set", deny_unknown_fields)]
pub struct SetSpec {
    #[serde(default)]
    pub signs: Vec<SignSpec>,
    /// What is drawn on a tile as a whole.
    #[serde(default)]
    pub marks: Vec<Name>,
    pub tiles: Vec<TileSpec>,
}

/// Something that is drawn on one part of a tile.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignSpec {
    pub name: Name,
    on: Vec<Kind>,
    /// A river ends at it.
    #[serde(default)]
    ends: bool,
}

/// A bare word, which becomes a variant of `Sign` or `Mark`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(pub String);

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(Self(String::new()))
    }
}

impl Visitor<'_> for Name {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a sign or a mark")
    }

    fn visit_str<E>(self, word: &str) -> Result<Self, E> {
        Ok(Self(word.into()))
    }
}

/// One tile, unrotated.
#[derive(Debug, Deserialize)]
#[serde(rename = "Tile", deny_unknown_fields)]
pub struct TileSpec {
    pub id: String,
    pub copies: u16,
    /// One copy of this tile starts the game.
    #[serde(default)]
    pub start: bool,
    #[serde(default)]
    /// It has no edges, and so fits any hole and ends whatever runs into it. It is in no pile.
    pub walled: bool,
    /// The piece of several squares that it is one of. They are written one after another.
    #[serde(default)]
    pub piece: Option<String>,
    /// It is this square of that piece, and is in no pile.
    #[serde(default)]
    pub at: Option<(i16, i16)>,
    /// Two fields may share an edge with nothing between them.
    #[serde(default)]
    pub split: bool,
    /// An edge may have no field, and then ends the field beyond it.
    #[serde(default)]
    pub bare: bool,
    #[serde(default)]
    pub marks: Vec<Name>,
    pub parts: Vec<PartSpec>,
}

/// The piece of a feature that lies on one tile.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartSpec {
    pub kind: Kind,
    #[serde(default)]
    pub ports: Vec<Port>,
    /// Another city's ports, whose edges this one reaches too.
    #[serde(default)]
    pub shares: Vec<Port>,
    #[serde(default)]
    pub signs: Vec<Name>,
    /// The parts beside this one, by their names in the move notation. One side of a pair is enough.
    #[serde(default)]
    pub touches: Vec<String>,
}

impl PartSpec {
    fn answers_to(&self, name: &str) -> bool {
        let own = self.kind.variant().to_lowercase();
        match name.split_once(':') {
            None => !self.kind.has_ports() && name == own,
            Some((kind, _)) if kind != own => false,
            Some((_, "inner" | "inner2")) => self.ports.is_empty(),
            Some((_, port)) => self.ports.iter().any(|own| own.name() == port),
        }
    }

    fn check(&self, known: &Vocabulary) -> Result<(), Fault> {
        let (kind, mut ends) = (self.kind.clone(), self.ports.len());
        for name in &self.signs {
            let sign = known.signs.iter().find(|sign| sign.name == *name);
            let sign = sign.ok_or_else(|| Fault::Undeclared(name.0.clone()))?;
            if !sign.on.contains(&kind) {
                return Err(Fault::MisplacedSign(name.0.clone(), kind));
            }
            ends += usize::from(sign.ends);
        }
        let is_field = kind == Kind::Field;
        let misplaced = |port: &&Port| !kind.has_ports() || port.is_middle() == is_field;
        if let Some(&port) = self.ports.iter().find(misplaced) {
            return Err(Fault::MisplacedPort(port, kind));
        }
        if self.ports.is_empty() && !is_field && kind.has_ports() {
            return Err(Fault::NoPorts(kind));
        }
        if kind == Kind::River && !(2..=3).contains(&ends) {
            return Err(Fault::RiverEnds);
        }
        Ok(())
    }
}

impl TileSpec {
    /// The position in `parts` of the part with this name.
    pub fn part_named(&self, name: &str) -> Option<usize> {
        let mut answering = (0..self.parts.len()).filter(|&at| self.parts[at].answers_to(name));
        answering.nth(name.ends_with(":inner2").into())
    }

    /// How many parts of its kind without ports are written before this one.
    pub fn inner_twins_before(&self, index: usize) -> usize {
        let kind = &self.parts[index].kind;
        self.parts[..index].iter().filter(|it| it.kind == *kind && it.ports.is_empty()).count()
    }

    /// Whether its edges have to be joined port by port.
    pub fn is_odd(&self) -> bool {
        self.may_be_bare() || self.split || self.parts.iter().any(|part| !part.shares.is_empty())
    }

    /// Within a piece, a port that nothing holds is wall.
    fn may_be_bare(&self) -> bool {
        self.bare || self.at.is_some()
    }

    fn check(&self, known: &Vocabulary) -> Result<(), Fault> {
        if let Some(name) = self.marks.iter().find(|name| !known.marks.contains(name)) {
            return Err(Fault::Undeclared(name.0.clone()));
        }
        if self.id.is_empty() || !self.id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return Err(Fault::BadId);
        }
        if self.walled {
            let is_bare = matches!(&self.parts[..], [it] if it.kind == Kind::Monastery);
            return if is_bare && self.copies == 0 {
                self.parts[0].check(known)
            } else {
                Err(Fault::BadWalls)
            };
        }
        if [self.at.is_some(), self.piece.is_some()] != [self.copies == 0; 2] {
            return Err(Fault::NoCopies);
        }
        if self.parts.len() > MAX_PARTS {
            return Err(Fault::TooManyParts);
        }
        for (index, part) in self.parts.iter().enumerate() {
            part.check(known)?;
            let names = if part.kind == Kind::Field { 2 } else { 1 };
            if part.ports.is_empty() && self.inner_twins_before(index) >= names {
                return Err(Fault::SameName(part.kind.clone()));
            }
            let has_owner = |port| {
                let owns = |it: &PartSpec| it.kind == Kind::City && it.ports.contains(port);
                part.kind == Kind::City && !owns(part) && self.parts.iter().any(owns)
            };
            if let Some(&port) = part.shares.iter().find(|&port| !has_owner(port)) {
                return Err(Fault::NothingShared(port));
            }
            let is_stranger = |name: &&String| self.part_named(name).is_none_or(|it| it == index);
            if let Some(name) = part.touches.iter().find(is_stranger) {
                return Err(Fault::UnknownNeighbour(name.clone()));
            }
        }
        Port::ALL.chunks(3).try_for_each(|edge| self.check_edge(edge))
    }

    /// An edge is a city alone, a field alone, or a road or river with a field on each side.
    fn check_edge(&self, edge: &[Port]) -> Result<(), Fault> {
        let holder = |port: Port| {
            let claims = self.parts.iter().flat_map(|part| {
                let own = part.ports.iter().filter(move |&&own| own == port);
                own.map(|_| &part.kind)
            });
            match claims.collect::<Vec<_>>()[..] {
                [] => Ok(None),
                [kind] => Ok(Some(kind)),
                _ => Err(Fault::SharedPort(port)),
            }
        };
        let is_city = holder(edge[1])? == Some(&Kind::City);
        for port in [edge[0], edge[2]] {
            match (is_city, holder(port)?) {
                (true, Some(_)) => return Err(Fault::FieldOnCityEdge(port)),
                (false, None) if !self.may_be_bare() => return Err(Fault::BarePort(port)),
                _ => {}
            }
        }
        let is_whole =
            |part: &PartSpec| [edge[0], edge[2]].iter().all(|it| part.ports.contains(it));
        match holder(edge[1])? {
            None if !self.split && !self.may_be_bare() && !self.parts.iter().any(is_whole) => {
                Err(Fault::SplitEdge(edge[1]))
            }
            _ => Ok(()),
        }
    }
}

/// What is wrong with one tile.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum Fault {
    #[error("an id is made of letters, digits and hyphens")]
    BadId,
    #[error("another tile has this id")]
    RepeatedId,
    #[error(
        "it needs at least one copy or, as a square of a piece, none and both `piece` and `at`"
    )]
    NoCopies,
    #[error("a walled tile has no copies in the pile, and no part but its Monastery")]
    BadWalls,
    #[error("it brings the sets to more than {MAX_TILES} tiles")]
    TooManyTiles,
    #[error("it has more than {MAX_PARTS} parts")]
    TooManyParts,
    #[error("no set declares the sign or mark {0}")]
    Undeclared(String),
    #[error("a {0} cannot be drawn on a {1:?}")]
    MisplacedSign(String, Kind),
    #[error("a {1:?} cannot hold the port {0:?}")]
    MisplacedPort(Port, Kind),
    #[error("a {0:?} needs a port")]
    NoPorts(Kind),
    #[error("it shares the port {0:?}, which is no other city's")]
    NothingShared(Port),
    #[error("a River has two ends or three, each a port or a sign that ends it")]
    RiverEnds,
    #[error("it has one {0:?} without ports too many")]
    SameName(Kind),
    #[error("`touches` names {0:?}, which is no other part of this tile")]
    UnknownNeighbour(String),
    #[error("the port {0:?} is listed twice")]
    SharedPort(Port),
    #[error("the port {0:?} lies on a city's edge, so no field can hold it")]
    FieldOnCityEdge(Port),
    #[error("no field holds the port {0:?}")]
    BarePort(Port),
    #[error("two fields share an edge with no road or river at {0:?} between them")]
    SplitEdge(Port),
}

/// Why the tile sets cannot be used.
#[derive(Debug, Error)]
pub enum SetError {
    #[error("{file}:{source}")]
    Syntax { file: String, source: Box<ron::error::SpannedError> },
    #[error("{file}: tile {id:?}: {fault}")]
    Tile { file: String, id: String, fault: Fault },
}

/// The signs and marks of all sets. Any set may use them.
#[derive(Default)]
pub struct Vocabulary {
    pub signs: Vec<SignSpec>,
    pub marks: Vec<Name>,
}

/// Reads and checks the sets, given as path and text. The tiles come set by set.
pub fn read_sets(sets: &[(String, String)]) -> Result<(Vocabulary, Vec<Vec<TileSpec>>), SetError> {
    let (mut known, mut tiles) = (Vocabulary::default(), Vec::new());
    for (file, text) in sets {
        let set: SetSpec = ron::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|source| SetError::Syntax { file: file.clone(), source: Box::new(source) })?;
        known.signs.extend(set.signs);
        known.marks.extend(set.marks);
        tiles.push(set.tiles);
    }
    let (mut ids, mut copies) = (std::collections::HashSet::new(), 0);
    for ((file, _), set) in sets.iter().zip(&tiles) {
        for tile in set {
            copies += usize::from(tile.copies);
            let verdict = if !ids.insert(&tile.id) {
                Err(Fault::RepeatedId)
            } else if copies > MAX_TILES {
                Err(Fault::TooManyTiles)
            } else {
                tile.check(&known)
            };
            let id = tile.id.clone();
            verdict.map_err(|fault| SetError::Tile { file: file.clone(), id, fault })?;
        }
    }
    Ok((known, tiles))
}
