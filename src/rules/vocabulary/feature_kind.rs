//! The kinds of feature.

use enumset::{EnumSet, EnumSetType, enum_set, enum_set_union};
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

    /// The buildings that expansions bring.
    pub(crate) const FURTHER_BUILDINGS: EnumSet<Self> = {
        let mut all = EnumSet::<Self>::empty();
        every!(|E| all = enum_set_union!(all, E::BUILDINGS));
        all
    };

    const BUILDINGS: EnumSet<Self> = {
        let usual = enum_set!(FeatureKind::Monastery | FeatureKind::Garden);
        enum_set_union!(usual, Self::FURTHER_BUILDINGS)
    };

    /// A building has no ports, and takes a follower as a road does.
    pub(crate) fn is_building(self) -> bool {
        Self::BUILDINGS.contains(self)
    }

    /// A site lies on one tile, is never completed, and takes figures by its expansion's rules alone.
    #[inline(always)]
    pub(crate) fn is_site(self) -> bool {
        self.is_listed() && !self.is_building()
    }

    /// Whether an expansion brings it.
    pub(crate) fn is_listed(self) -> bool {
        self > Self::Garden
    }

    /// It is a building that can never be completed.
    pub(crate) fn is_endless(self) -> bool {
        first!(|E| E::ENDLESS.contains(self).then_some(())).is_some()
    }

    /// Whoever stands on it is on no land tile.
    pub(crate) fn is_retreat(self) -> bool {
        first!(|E| E::RETREATS.contains(self).then_some(())).is_some()
    }

    pub(crate) fn has_ports(self) -> bool {
        self < Self::Monastery
    }
}
