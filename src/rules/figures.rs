//! The players' figures.

/// A kind of figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FigureKind {
    Meeple,
    Large,
    Abbot,
    Phantom,
    Builder,
    Pig,
}

/// A COVID-19 test card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum TestCard {
    Negative,
    Positive,
    Death,
}

/// A trade good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Good {
    Wine,
    Grain,
    Cloth,
}
