//! Which expansions and variants are in play.

use std::{fmt, str::FromStr};

use thiserror::Error;

/// An addition to the base game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Followers may lie in fields, which score at the end.
    Farmers,
    /// COVID-19, with its tile shuffled in.
    Covid,
    /// COVID-19, with its tile laid beside the start tile.
    CovidEarly,
    /// The Courier, with his letter tiles.
    Courier,
    /// The Courier, starting on the start tile.
    CourierNoTiles,
    /// The courier reaches his whole row and column.
    CourierLines,
    /// The Plague.
    Plague,
    /// The Abbot, and gardens.
    Abbot,
    /// The River.
    River,
    /// Inns & Cathedrals.
    InnsCathedrals,
    /// Traders & Builders.
    TradersBuilders,
    /// The Phantom.
    Phantom,
    /// The Princess & the Dragon, with the fairy and the magic portal.
    PrincessDragon,
    /// Abbey & Mayor, with the wagon and the barn.
    AbbeyMayor,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = {
        use Rule::*;
        &[
            Farmers,
            Covid,
            CovidEarly,
            Courier,
            CourierNoTiles,
            CourierLines,
            Plague,
            Abbot,
            River,
            InnsCathedrals,
            TradersBuilders,
            Phantom,
            PrincessDragon,
            AbbeyMayor,
        ]
    };

    /// Its name in the protocol and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Farmers => "farmers",
            Self::Covid => "covid",
            Self::CovidEarly => "covid-early",
            Self::Courier => "courier",
            Self::CourierNoTiles => "courier-no-tiles",
            Self::CourierLines => "courier-lines",
            Self::Plague => "plague",
            Self::Abbot => "abbot",
            Self::River => "river",
            Self::InnsCathedrals => "inns-cathedrals",
            Self::TradersBuilders => "traders-builders",
            Self::Phantom => "phantom",
            Self::PrincessDragon => "princess-dragon",
            Self::AbbeyMayor => "abbey-mayor",
        }
    }

    /// The rule that cannot be played together with this one.
    fn rival(self) -> Option<Self> {
        match self {
            Self::Covid => Some(Self::CovidEarly),
            Self::CovidEarly => Some(Self::Covid),
            Self::Courier => Some(Self::CourierNoTiles),
            Self::CourierNoTiles => Some(Self::Courier),
            _ => None,
        }
    }

    const fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<Self, RuleError> {
        let found = Self::ALL.iter().find(|rule| rule.name() == name);
        found.copied().ok_or_else(|| RuleError::Unknown(name.into()))
    }
}

/// Rules that can be played together. The default is the base game alone.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct RuleSet(u32);

impl RuleSet {
    /// The base game with these rules.
    ///
    /// # Errors
    /// If two of them exclude each other, or one lacks another that it builds on.
    pub fn new(rules: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        let set = Self(rules.into_iter().fold(0, |bits, rule| bits | rule.bit()));
        for rule in set.iter() {
            if let Some(rival) = rule.rival().filter(|&rival| set.has(rival)) {
                return Err(RuleError::Conflict(rule, rival));
            }
        }
        if set.has(Rule::CourierLines) && !set.has_courier() {
            return Err(RuleError::LinesWithoutCourier);
        }
        Ok(set)
    }

    /// The base game with the rules of these names.
    ///
    /// # Errors
    /// As [`RuleSet::new`], or if a name is unknown.
    pub fn from_names(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, RuleError> {
        let rules = names.into_iter().map(|name| name.as_ref().parse());
        Self::new(rules.collect::<Result<Vec<_>, _>>()?)
    }

    /// These rules with one switched on or off, and whatever else must change for that.
    #[doc(hidden)]
    #[must_use]
    pub fn switched(self, rule: Rule, on: bool) -> Self {
        let without = |set: Self, rule: Rule| Self(set.0 & !rule.bit());
        let set = match on {
            true => Self(rule.rival().map_or(self, |rival| without(self, rival)).0 | rule.bit()),
            false => without(self, rule),
        };
        match set.has_courier() {
            true => set,
            false if on && rule == Rule::CourierLines => set.switched(Rule::Courier, true),
            false => without(set, Rule::CourierLines),
        }
    }

    /// Whether this rule is in play.
    pub fn has(self, rule: Rule) -> bool {
        self.0 & rule.bit() != 0
    }

    /// Whether COVID-19 is in play, in either variant.
    pub fn has_covid(self) -> bool {
        self.has(Rule::Covid) || self.has(Rule::CovidEarly)
    }

    /// Whether the Courier is in play, in either variant.
    pub fn has_courier(self) -> bool {
        self.has(Rule::Courier) || self.has(Rule::CourierNoTiles)
    }

    /// The rules, in the order of [`Rule::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Rule> {
        super::bits::ones(self.0).map(|index| Rule::ALL[index])
    }

    /// Whether a tile set is shuffled into the pile. A rule brings the set of its own name.
    pub(crate) fn has_tile_set(self, set: &str) -> bool {
        set == "base" || self.iter().any(|rule| rule.name() == set)
    }
}

/// Reads names between commas, such as `farmers,covid`. Nothing, or `base`, is the base game.
impl FromStr for RuleSet {
    type Err = RuleError;

    fn from_str(list: &str) -> Result<Self, RuleError> {
        Self::from_names(list.split(',').map(str::trim).filter(|name| !["", "base"].contains(name)))
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(Rule::name).collect();
        if names.is_empty() { f.write_str("base") } else { f.write_str(&names.join(",")) }
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why rules cannot be played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleError {
    /// No rule has this name.
    #[error("unknown rule {0:?}; the rules are {names}", names = every_name())]
    Unknown(String),
    /// These are two variants of one expansion.
    #[error("the rules `{0}` and `{1}` exclude each other; choose one")]
    Conflict(Rule, Rule),
    /// `courier-lines` changes a courier who is not there.
    #[error("the rule `courier-lines` needs `courier` or `courier-no-tiles`")]
    LinesWithoutCourier,
}

fn every_name() -> String {
    Rule::ALL.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(", ")
}
