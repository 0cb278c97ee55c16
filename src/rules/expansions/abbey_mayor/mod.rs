//! Abbey & Mayor, with the wagon and the barn.

mod abbey;
mod barn;
mod wagon;

pub use abbey::Abbeys;
pub use barn::{Barn, Barns};
pub use wagon::ScoredWagons;

use crate::rules::{Game, Rule, board::PartId, invariants::ensure, tiles::Mark};

impl Game {
    /// A mayor counts as many followers as his city has pennants.
    #[inline(never)]
    pub(in crate::rules) fn mayor_strength(&self, city: PartId) -> u8 {
        // Half the range, so that adding the seat's other followers cannot overflow.
        self.extent(city).pennants.min((u8::MAX / 2).into()) as u8
    }

    pub(in crate::rules) fn check_abbey_invariants(&self) -> Result<(), &'static str> {
        if !self.rules.has(Rule::AbbeyMayor) {
            return Ok(());
        }
        let laid = self.tiles().filter(|tile| tile.kind.is_walled()).count();
        let held = (0..self.players).filter(|&seat| self.has_abbey(seat)).count();
        ensure(laid + held == self.players, "abbeys are conserved")?;
        let built = |seat| self.barns().filter(|barn| barn.owner == seat).count();
        ensure((0..self.players).all(|seat| built(seat) <= 1), "a player has one barn")?;
        let is_cleared = !self.is_between_tiles() || self.field_to_clear().is_none();
        ensure(is_cleared, "no farmer stays in a barn's field")
    }
}
