//! What sets one kind of figure apart from the others.

use enumset::{EnumSet, enum_set, enum_set_union};
use strum::VariantArray;

use super::{FeatureKind, FigureKind, Rule, RuleSet};

#[derive(Clone, Copy)]
pub struct Species {
    pub kind: FigureKind,
    /// How many each player starts with, if all of `needs` are in play.
    pub supply: u8,
    pub needs: &'static [Rule],
    pub grounds: EnumSet<FeatureKind>,
    /// What it counts toward a majority.
    pub strength: u8,
    /// Any other figure joins a feature that its owner already holds, and leaves with the last follower.
    pub is_follower: bool,
    /// It is no follower, and yet needs none. Its feature takes one of its kind, whoever else is there.
    pub is_loner: bool,
    pub is_living: bool,
}

impl Species {
    /// One follower like the ordinary one, who comes with these rules.
    pub const fn follower(kind: FigureKind, needs: &'static [Rule]) -> Self {
        use FeatureKind::{City, Field, Monastery, Road};
        let usual = enum_set!(City | Road | Monastery | Field);
        let grounds = enum_set_union!(usual, FeatureKind::FURTHER_BUILDINGS);
        Self {
            kind,
            supply: 1,
            needs,
            grounds,
            strength: 1,
            is_follower: true,
            is_loner: false,
            is_living: true,
        }
    }

    /// One figure that helps a follower.
    pub const fn helper(
        kind: FigureKind,
        needs: &'static [Rule],
        grounds: EnumSet<FeatureKind>,
    ) -> Self {
        Self { grounds, strength: 0, is_follower: false, ..Self::follower(kind, needs) }
    }
}

const MEEPLE: Species = Species { supply: 7, ..Species::follower(FigureKind::Meeple, &[]) };

/// By kind.
static SPECIES: [Species; FigureKind::ALL.len()] = {
    let (mut table, mut count) = ([MEEPLE; FigureKind::ALL.len()], 1);
    every!(|E| {
        let mut rest = E::FIGURES;
        while let [species, others @ ..] = rest {
            (table[species.kind as usize], rest, count) = (*species, others, count + 1);
        }
    });
    assert!(count == table.len(), "each kind of figure is among one expansion's FIGURES");
    table
};

impl FigureKind {
    /// Every kind, the ordinary one first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The kind's word in the move notation.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Only followers occupy a feature and score.
    pub fn is_follower(self) -> bool {
        self.species().is_follower
    }

    /// Whether it stays only as long as a follower of its owner does.
    pub(crate) fn is_helper(self) -> bool {
        !self.is_follower() && !self.species().is_loner
    }

    /// How many of them each player starts with.
    pub fn supply(self, rules: RuleSet) -> u8 {
        let species = self.species();
        let is_in_play = species.needs.iter().all(|&rule| rules.has(rule));
        let mut supply = if is_in_play { species.supply } else { 0 };
        each!(rules, |E| if self == Self::Meeple {
            supply = supply.saturating_add_signed(E::FURTHER_MEEPLES);
        });
        supply
    }

    pub(super) fn species(self) -> &'static Species {
        &SPECIES[self as usize]
    }
}
