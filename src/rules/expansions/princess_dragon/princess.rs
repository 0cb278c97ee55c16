//! The princess: she sends a knight home from the city on her tile.

use crate::rules::{
    Game, Homecoming, Move, MoveError, Sink, Spot, board::PartId, figures::Standing,
    moves::require, tiles::Sign,
};

impl Game {
    fn princess_city(&self) -> Option<PartId> {
        self.board.last_parts().find(|(_, part)| part.has(Sign::Princess)).map(|(id, _)| id)
    }

    /// Flight can bring several to one part. Then it is a rival's if there is one, the earliest placed.
    fn knight_on(&self, part: PartId) -> Option<&Standing> {
        let figures = self.figures.standing.iter();
        let knights = figures.filter(|it| it.part == part && it.kind.is_follower());
        knights.min_by_key(|it| it.owner() == self.turn.seat)
    }

    pub(super) fn princess_moves(&self) -> impl Iterator<Item = Move> {
        let figures = self.princess_city().into_iter().flat_map(|city| self.figures_in(city));
        let knights = figures.filter(|&it| self.knight_on(it.part) == Some(it));
        knights.map(|knight| Move::Princess(self.board.spot(knight.part)))
    }

    /// No phantom follows her.
    pub(in crate::rules) fn banish_knight(
        &mut self,
        spot: Spot,
        events: &mut impl Sink,
    ) -> Result<(), MoveError> {
        let part = self.board.find(spot)?;
        let is_hers = |city| self.board.features.are_joined(city, part);
        require(self.princess_city().is_some_and(is_hers), MoveError::NoPrincess)?;
        let knight = self.knight_on(part).ok_or(MoveError::NoKnight)?.id;
        self.remove_figures(|_, figure| figure.id == knight, Homecoming::Princess, events);
        self.send_home_stranded(events);
        self.next_stage();
        Ok(())
    }
}
