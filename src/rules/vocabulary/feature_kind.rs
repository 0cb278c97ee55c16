//! The kinds of feature.

use enumset::EnumSetType;
use strum::{EnumProperty, VariantArray};

with_listed_variants! {
    /// What a feature is.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
    #[derive(EnumSetType, EnumProperty, strum::IntoStaticStr, VariantArray)]
    #[enumset(no_super_impls, no_ops)]
    #[strum(serialize_all = "kebab-case")]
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
}

impl FeatureKind {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// The kind's word in the move notation, unless that has two.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn notation(self) -> &'static str {
        self.get_str("notation").unwrap_or(self.name())
    }

    /// A building lies on one tile, and is completed by the eight tiles round it.
    pub(crate) fn is_building(self) -> bool {
        matches!(self, Self::Monastery | Self::Garden)
    }

    /// A site lies on one tile, is never completed, and takes figures by its expansion's rules alone.
    pub(crate) fn is_site(self) -> bool {
        self > Self::Garden
    }

    pub(crate) fn has_ports(self) -> bool {
        self < Self::Monastery
    }
}
