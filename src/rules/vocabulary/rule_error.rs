//! Why rules cannot be played.

use thiserror::Error;

use crate::rules::Rule;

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
