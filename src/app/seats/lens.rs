//! Looking round with keys or a pad, as a pointer does by hovering.

use bevy::prelude::*;

use crate::{
    app::common::{Aim, Phase, Screen},
    rules::{Game, Spot},
    view::assist::{Direction, Point, centre, nearest, standing_point},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, put_away.in_set(Phase::Listen).run_if(state_changed::<Screen>));
}

/// A new screen's buttons need the directions.
fn put_away(mut aim: ResMut<Aim>) {
    (aim.is_looking, aim.looked_at) = (false, None);
}

impl Aim {
    pub(super) fn toggle_lens(&mut self, game: &Game) {
        self.is_looking ^= true;
        self.looked_at = None;
        let last_tile = game.tiles().next_back().map(|tile| centre(tile.square));
        let start = self.cursor.place().map(|place| place.at).or(last_tile);
        self.lens = start.filter(|_| self.is_looking);
    }

    /// Goes round the players, and after the last back to the board.
    pub(super) fn look_at_next_player(&mut self, game: &Game, forward: bool) {
        let stops = game.players() + 1;
        let now = self.looked_at.unwrap_or(game.players());
        let next = (now + if forward { 1 } else { stops - 1 }) % stops;
        self.looked_at = (next < game.players()).then_some(next);
    }

    /// The lens jumps from part to part, and onto the open squares. Returns where it has come to.
    pub(super) fn move_lens(&mut self, game: &Game, direction: Direction) -> Option<Point> {
        self.looked_at = None;
        let parts = game.tiles().flat_map(|tile| {
            tile.face().parts.iter().map(move |part| Spot { square: tile.square, part: part.name })
        });
        let parts = parts.map(|spot| standing_point(game, spot));
        let points: Vec<_> = parts.chain(game.open_squares().map(centre)).collect();
        self.lens = Some(points[nearest(self.lens?, points.iter().copied(), direction)?]);
        self.lens
    }
}
