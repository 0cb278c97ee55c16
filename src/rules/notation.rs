//! The one notation for squares, features and moves. `docs/protocol.md` describes it.

use std::{
    fmt::{self, Display, Formatter},
    str::FromStr,
};

use thiserror::Error;

use super::{
    Anchor, FeatureKind, FigureKind, Move, PartName, Port, Rotation, Spot, Square, TestCard,
    TileKind,
};

/// Text that is not in the notation.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{found:?} is not {expected}")]
pub struct NotationError {
    found: String,
    expected: &'static str,
}

impl NotationError {
    fn new(found: &str, expected: &'static str) -> Self {
        const QUOTED_CHARACTERS: usize = 60;
        Self { found: found.chars().take(QUOTED_CHARACTERS).collect(), expected }
    }
}

/// The one of `options` that prints as `word`.
fn one_of<T: Display + Copy>(
    options: &[T],
    word: &str,
    expected: &'static str,
) -> Result<T, NotationError> {
    let found = options.iter().find(|option| option.to_string().eq_ignore_ascii_case(word));
    found.copied().ok_or_else(|| NotationError::new(word, expected))
}

impl Display for Square {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        let pair = word.split_once(',');
        let square = pair.and_then(|(x, y)| Some(Self::new(x.parse().ok()?, y.parse().ok()?)));
        square.ok_or_else(|| NotationError::new(word, "a square, such as `1,-2`"))
    }
}

impl Display for Rotation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.degrees().fmt(f)
    }
}

impl Display for Port {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Display for FeatureKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Display for FigureKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Display for TestCard {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for TestCard {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        one_of(Self::ALL, word, "a test card: `negative`, `positive` or `death`")
    }
}

impl Display for TileKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for TileKind {
    type Err = NotationError;

    fn from_str(id: &str) -> Result<Self, NotationError> {
        Self::from_id(id).ok_or_else(|| NotationError::new(id, "a tile, such as `base-D`"))
    }
}

impl Display for PartName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.anchor {
            Anchor::Port(port) => write!(f, "{}:{port}", self.kind),
            Anchor::Inner if self.kind.is_building() => self.kind.fmt(f),
            Anchor::Inner => write!(f, "{}:inner", self.kind),
            Anchor::SecondInner => write!(f, "{}:inner2", self.kind),
        }
    }
}

impl FromStr for PartName {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        const FEATURE: &str = "a feature, such as `city:N`, `field:inner` or `monastery`";
        let (kind, anchor) = word.split_once(':').map_or((word, None), |(k, a)| (k, Some(a)));
        let kind = one_of(&FeatureKind::ALL, kind, FEATURE)?;
        let anchor = match anchor {
            None if kind.is_building() => Anchor::Inner,
            Some(inner) if kind == FeatureKind::Field && inner.eq_ignore_ascii_case("inner") => {
                Anchor::Inner
            }
            Some(inner) if kind == FeatureKind::Field && inner.eq_ignore_ascii_case("inner2") => {
                Anchor::SecondInner
            }
            Some(port) if !kind.is_building() => {
                Anchor::Port(one_of(&Port::ALL, port, "a port, such as `N` or `ENE`")?)
            }
            _ => return Err(NotationError::new(word, FEATURE)),
        };
        Ok(Self { anchor, kind })
    }
}

impl Display for Spot {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.square, self.part)
    }
}

impl FromStr for Spot {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [square, part] => spot(square, part),
            _ => Err(NotationError::new(text, "a square and a feature, such as `1,0 city:N`")),
        }
    }
}

fn spot(square: &str, part: &str) -> Result<Spot, NotationError> {
    Ok(Spot { square: square.parse()?, part: part.parse()? })
}

impl Move {
    /// The move's first word in the notation.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Tile(..) => "tile",
            Self::Figure(..) => "figure",
            Self::Recall(_) => "recall",
            Self::Infect(_) => "infect",
            Self::Cure(_) => "cure",
            Self::Flea(_) => "flea",
            Self::Lift(_) => "lift",
            Self::Flee(..) => "flee",
            Self::Refuge(_) => "refuge",
            Self::Dragon(_) => "dragon",
            Self::Fairy(_) => "fairy",
            Self::Princess(_) => "princess",
            Self::Abbey(_) => "abbey",
            Self::Barn(_) => "barn",
            Self::Pass => "pass",
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb())?;
        match self {
            Self::Tile(square, rotation) => write!(f, " {square} {rotation}"),
            Self::Figure(kind, spot) | Self::Flee(kind, spot) => write!(f, " {kind} {spot}"),
            Self::Recall(spot)
            | Self::Infect(spot)
            | Self::Cure(spot)
            | Self::Refuge(spot)
            | Self::Fairy(spot)
            | Self::Princess(spot) => {
                write!(f, " {spot}")
            }
            Self::Flea(square)
            | Self::Lift(square)
            | Self::Dragon(square)
            | Self::Abbey(square)
            | Self::Barn(square) => write!(f, " {square}"),
            Self::Pass => Ok(()),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        // People type `1, 0` as readily as `1,0`.
        let tidy = text.split(',').map(str::trim).collect::<Vec<_>>().join(",").to_lowercase();
        let figure = |word| one_of(FigureKind::ALL, word, "a figure, such as `meeple`");
        Ok(match tidy.split_whitespace().collect::<Vec<_>>()[..] {
            ["tile", square, rotation] => Self::Tile(
                square.parse()?,
                one_of(&Rotation::ALL, rotation, "a rotation: 0, 90, 180 or 270")?,
            ),
            ["figure", kind, square, part] => Self::Figure(figure(kind)?, spot(square, part)?),
            ["recall", square, part] => Self::Recall(spot(square, part)?),
            ["infect", square, part] => Self::Infect(spot(square, part)?),
            ["cure", square, part] => Self::Cure(spot(square, part)?),
            ["flea", square] => Self::Flea(square.parse()?),
            ["lift", square] => Self::Lift(square.parse()?),
            ["flee", kind, square, part] => Self::Flee(figure(kind)?, spot(square, part)?),
            ["refuge", square, part] => Self::Refuge(spot(square, part)?),
            ["dragon", square] => Self::Dragon(square.parse()?),
            ["fairy", square, part] => Self::Fairy(spot(square, part)?),
            ["princess", square, part] => Self::Princess(spot(square, part)?),
            ["abbey", square] => Self::Abbey(square.parse()?),
            ["barn", square] => Self::Barn(square.parse()?),
            ["pass"] => Self::Pass,
            ref words => return Err(NotationError::new(text, form_of(words.first().copied()))),
        })
    }
}

/// What a move that starts with this word should have looked like.
fn form_of(verb: Option<&str>) -> &'static str {
    match verb {
        Some("tile") => "of the form `tile 1,0 90`",
        Some("figure" | "flee") => {
            "a verb, a figure, a square and a feature: `figure meeple 1,0 city:N`"
        }
        Some("recall" | "infect" | "cure" | "refuge" | "fairy" | "princess") => {
            "a verb, a square and a feature: `infect 0,0 road:E`"
        }
        Some("flea" | "lift" | "dragon" | "abbey" | "barn") => "a verb and a square: `flea 3,1`",
        _ => {
            "a move: tile, figure, recall, infect, cure, flea, lift, flee, refuge, dragon, fairy, \
             princess, abbey, barn or pass"
        }
    }
}
