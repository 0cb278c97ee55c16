//! The kinds of figure.

use enumset::EnumSetType;

with_listed_variants! {
    /// A kind of figure.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumSetType)]
    #[enumset(no_super_impls, no_ops)]
    #[derive(strum::IntoStaticStr, strum::VariantArray)]
    #[strum(serialize_all = "kebab-case")]
    #[non_exhaustive]
    pub enum FigureKind {
        /// The ordinary follower.
        Meeple,
        /// A follower who counts as two.
        Large,
        /// A follower for monasteries and gardens, who can be recalled.
        Abbot,
        /// A follower who may be placed as well as another figure.
        Phantom,
        /// Earns a second tile when his road or city grows.
        Builder,
        /// Makes its owner's field worth more.
        Pig,
        /// A follower for cities, who counts as many as the city has pennants.
        Mayor,
        /// A follower who may move on to a feature nearby once he has been scored.
        Wagon,
    }
}
