//! The format of `assets/tiles/*.ron`, and its checks.
//!
//! `build.rs` compiles this file too, so it names nothing else in the crate.

use serde::Deserialize;
use thiserror::Error;

/// The most parts that one tile may have.
pub const MAX_PARTS: usize = 12;

/// The most tiles that all sets may hold together.
pub const MAX_TILES: usize = 1000;

/// One of the twelve points of a tile's rim, clockwise.
///
/// Roads, rivers and cities meet an edge at its middle port, and fields at the outer two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[allow(missing_docs, clippy::upper_case_acronyms, reason = "compass points")]
#[rustfmt::skip]
pub enum Port { NNW, N, NNE, ENE, E, ESE, SSE, S, SSW, WSW, W, WNW }

impl Port {
    /// Every port, clockwise from the north edge's western end.
    pub const ALL: [Self; 12] = {
        use Port::*;
        [NNW, N, NNE, ENE, E, ESE, SSE, S, SSW, WSW, W, WNW]
    };

    pub(crate) fn name(self) -> &'static str {
        ["NNW", "N", "NNE", "ENE", "E", "ESE", "SSE", "S", "SSW", "WSW", "W", "WNW"][self as usize]
    }

    pub(crate) fn is_middle(self) -> bool {
        self as usize % 3 == 1
    }
}

/// What a feature is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum FeatureKind {
    City,
    Road,
    River,
    Field,
    Monastery,
    Garden,
}

impl FeatureKind {
    pub(crate) const ALL: [Self; 6] = {
        use FeatureKind::*;
        [City, Road, River, Field, Monastery, Garden]
    };

    /// The kind's word in the move notation.
    pub fn name(self) -> &'static str {
        match self {
            Self::City => "city",
            Self::Road => "road",
            Self::River => "river",
            Self::Field => "field",
            Self::Monastery => "monastery",
            Self::Garden => "garden",
        }
    }

    /// A building lies on one tile, and is completed by the eight tiles round it.
    pub(crate) fn is_building(self) -> bool {
        matches!(self, Self::Monastery | Self::Garden)
    }
}

/// Something drawn on one part of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub enum Sign {
    Pennant,
    Cathedral,
    Wine,
    Grain,
    Cloth,
    Inn,
    Spring,
    Lake,
    /// The COVID-19 tile infects this part.
    Covid,
    /// The player may send a knight home from this city.
    Princess,
    /// The road passes under a city, unbroken.
    Tunnel,
}

impl Sign {
    fn suits(self, kind: FeatureKind) -> bool {
        match self {
            Self::Pennant | Self::Cathedral | Self::Princess => kind == FeatureKind::City,
            Self::Wine | Self::Grain | Self::Cloth => kind == FeatureKind::City,
            Self::Inn | Self::Tunnel => kind == FeatureKind::Road,
            Self::Spring | Self::Lake => kind == FeatureKind::River,
            Self::Covid => true,
        }
    }
}

/// Something drawn on a tile as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Mark {
    /// Calls the courier.
    Letter,
    /// Starts an outbreak of the Plague.
    Source,
    /// Brings the dragon.
    Volcano,
    /// Sets the dragon moving.
    Dragon,
    /// Lets a follower go to any tile.
    Portal,
    /// The tile that each player holds: a monastery with no edges, which fits any hole.
    Abbey,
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
    pub marks: Vec<Mark>,
    pub parts: Vec<PartSpec>,
}

/// The piece of a feature that lies on one tile.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartSpec {
    pub kind: FeatureKind,
    #[serde(default)]
    pub ports: Vec<Port>,
    #[serde(default)]
    pub signs: Vec<Sign>,
    /// The parts beside this one, by their names in the move notation. One side of a pair is enough.
    #[serde(default)]
    pub touches: Vec<String>,
}

impl PartSpec {
    fn answers_to(&self, name: &str) -> bool {
        match name.split_once(':') {
            None => self.kind.is_building() && name == self.kind.name(),
            Some((kind, _)) if kind != self.kind.name() => false,
            Some((_, "inner" | "inner2")) => self.ports.is_empty(),
            Some((_, port)) => self.ports.iter().any(|own| own.name() == port),
        }
    }

    fn check(&self) -> Result<(), Fault> {
        let kind = self.kind;
        if let Some(&sign) = self.signs.iter().find(|sign| !sign.suits(kind)) {
            return Err(Fault::MisplacedSign(sign, kind));
        }
        let is_field = kind == FeatureKind::Field;
        let misplaced = |port: &&Port| kind.is_building() || port.is_middle() == is_field;
        if let Some(&port) = self.ports.iter().find(misplaced) {
            return Err(Fault::MisplacedPort(port, kind));
        }
        if self.ports.is_empty() && !is_field && !kind.is_building() {
            return Err(Fault::NoPorts(kind));
        }
        let ends = self.signs.iter().filter(|sign| matches!(sign, Sign::Spring | Sign::Lake));
        if kind == FeatureKind::River && self.ports.len() + ends.count() != 2 {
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
        let kind = self.parts[index].kind;
        self.parts[..index].iter().filter(|it| it.kind == kind && it.ports.is_empty()).count()
    }

    fn check(&self) -> Result<(), Fault> {
        if self.id.is_empty() || !self.id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return Err(Fault::BadId);
        }
        if self.marks.contains(&Mark::Abbey) {
            let is_bare = matches!(&self.parts[..], [it] if it.kind == FeatureKind::Monastery);
            return if is_bare && self.copies == 0 {
                self.parts[0].check()
            } else {
                Err(Fault::BadAbbey)
            };
        }
        if self.copies == 0 {
            return Err(Fault::NoCopies);
        }
        if self.parts.len() > MAX_PARTS {
            return Err(Fault::TooManyParts);
        }
        for (index, part) in self.parts.iter().enumerate() {
            part.check()?;
            let names = if part.kind == FeatureKind::Field { 2 } else { 1 };
            if part.ports.is_empty() && self.inner_twins_before(index) >= names {
                return Err(Fault::SameName(part.kind));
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
                own.map(|_| part.kind)
            });
            match claims.collect::<Vec<_>>()[..] {
                [] => Ok(None),
                [kind] => Ok(Some(kind)),
                _ => Err(Fault::SharedPort(port)),
            }
        };
        let is_city = holder(edge[1])? == Some(FeatureKind::City);
        for port in [edge[0], edge[2]] {
            match (is_city, holder(port)?) {
                (true, Some(_)) => return Err(Fault::FieldOnCityEdge(port)),
                (false, None) => return Err(Fault::BarePort(port)),
                _ => {}
            }
        }
        let is_whole =
            |part: &PartSpec| [edge[0], edge[2]].iter().all(|it| part.ports.contains(it));
        match holder(edge[1])? {
            None if !self.parts.iter().any(is_whole) => Err(Fault::SplitEdge(edge[1])),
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
    #[error("it needs at least one copy")]
    NoCopies,
    #[error("an abbey has no copies in the pile, and no part but its Monastery")]
    BadAbbey,
    #[error("it brings the sets to more than {MAX_TILES} tiles")]
    TooManyTiles,
    #[error("it has more than {MAX_PARTS} parts")]
    TooManyParts,
    #[error("a {0:?} cannot be drawn on a {1:?}")]
    MisplacedSign(Sign, FeatureKind),
    #[error("a {1:?} cannot hold the port {0:?}")]
    MisplacedPort(Port, FeatureKind),
    #[error("a {0:?} needs a port")]
    NoPorts(FeatureKind),
    #[error("a River has two ends, each a port, a Spring or a Lake")]
    RiverEnds,
    #[error("it has one {0:?} without ports too many")]
    SameName(FeatureKind),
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
    #[error("assets/tiles/{set}.ron:{source}")]
    Syntax { set: String, source: Box<ron::error::SpannedError> },
    #[error("assets/tiles/{set}.ron: tile {id:?}: {fault}")]
    Tile { set: String, id: String, fault: Fault },
}

/// Reads and checks the sets, given as name and text. Each tile comes with its set's name.
pub fn read_sets<'a>(
    sets: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Vec<(&'a str, TileSpec)>, SetError> {
    let mut tiles: Vec<(&str, TileSpec)> = Vec::new();
    let mut copies = 0;
    for (set, text) in sets {
        let specs: Vec<TileSpec> = ron::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|source| SetError::Syntax { set: set.into(), source: Box::new(source) })?;
        for spec in specs {
            copies += usize::from(spec.copies);
            let verdict = if tiles.iter().any(|(_, other)| other.id == spec.id) {
                Err(Fault::RepeatedId)
            } else if copies > MAX_TILES {
                Err(Fault::TooManyTiles)
            } else {
                spec.check()
            };
            verdict.map_err(|fault| SetError::Tile {
                set: set.into(),
                id: spec.id.clone(),
                fault,
            })?;
            tiles.push((set, spec));
        }
    }
    Ok(tiles)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEADOW: &str = "(kind: Field, ports: [ENE, ESE, SSE, SSW, WSW, WNW])";

    fn fault_of(parts: &str) -> Option<Fault> {
        let text = format!("[Tile(id: \"t\", copies: 1, parts: [{MEADOW}, {parts}])]");
        match read_sets([("set", text.as_str())]) {
            Ok(_) => None,
            Err(SetError::Tile { fault, .. }) => Some(fault),
            Err(syntax) => panic!("{syntax}"),
        }
    }

    #[test]
    fn each_fault_in_a_tile_is_named() {
        use FeatureKind::*;
        let cases = [
            ("(kind: City, ports: [N], touches: [\"field:WNW\"])", None),
            ("(kind: Road, ports: [N])", Some(Fault::BarePort(Port::NNW))),
            ("(kind: City, ports: [N, N])", Some(Fault::SharedPort(Port::N))),
            ("(kind: City, ports: [N, E])", Some(Fault::FieldOnCityEdge(Port::ENE))),
            ("(kind: City, ports: [NNE])", Some(Fault::MisplacedPort(Port::NNE, City))),
            ("(kind: City, ports: [N], signs: [Inn])", Some(Fault::MisplacedSign(Sign::Inn, City))),
            (
                "(kind: Field, ports: [NNW]), (kind: Field, ports: [NNE])",
                Some(Fault::SplitEdge(Port::N)),
            ),
            ("(kind: Road)", Some(Fault::NoPorts(Road))),
            ("(kind: River, ports: [N])", Some(Fault::RiverEnds)),
            ("(kind: Garden), (kind: Garden)", Some(Fault::SameName(Garden))),
            (
                "(kind: City, ports: [N], touches: [\"road:E\"])",
                Some(Fault::UnknownNeighbour("road:E".into())),
            ),
        ];
        for (parts, fault) in cases {
            assert_eq!(fault_of(parts), fault, "{parts}");
        }
    }

    #[test]
    fn a_syntax_error_names_the_file_and_the_line() {
        let error = read_sets([("mine", "[\nTile(id: 3)]")]).unwrap_err().to_string();
        assert!(error.starts_with("assets/tiles/mine.ron:2:"), "{error}");
    }
}
