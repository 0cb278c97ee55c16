//! The pieces on the table, in the notation of the protocol and of a scene's outcome.

use std::iter::repeat_n;

use crate::rules::{Barn, Figure, FigureKind, Game, Good, Seat};

/// Lists the pieces of one game. A list is empty if its expansion is not in play.
pub struct Pieces<'a>(pub &'a Game);

impl Pieces<'_> {
    pub fn figure(figure: Figure) -> String {
        format!("{} {} {}", figure.owner, figure.kind, figure.spot)
    }

    pub fn figures(&self) -> Vec<String> {
        self.0.figures().map(Self::figure).collect()
    }

    pub fn dead(&self) -> Vec<String> {
        self.by_seat(FigureKind::ALL, Game::dead, FigureKind::name)
    }

    /// A whole feature, once for each token on it.
    pub fn infection(&self) -> Vec<String> {
        let features = self.0.infection_tokens().filter_map(|token| self.0.feature_name(token));
        features.map(|feature| feature.to_string()).collect()
    }

    pub fn courier(&self) -> Option<String> {
        self.0.courier().map(|square| square.to_string())
    }

    pub fn outbreaks(&self) -> Vec<String> {
        let state = |active| if active { "active" } else { "eradicated" };
        let outbreaks = self.0.outbreaks().iter();
        outbreaks.map(|it| format!("{} {} {}", it.number, it.square, state(it.active))).collect()
    }

    pub fn fleas(&self) -> Vec<String> {
        let state = |active| if active { "active" } else { "latent" };
        self.0.fleas().iter().map(|it| format!("{} {}", it.square, state(it.active))).collect()
    }

    pub fn goods(&self) -> Vec<String> {
        self.by_seat(Good::ALL, Game::goods, Good::name)
    }

    pub fn dragon(&self) -> Option<String> {
        self.0.dragon().map(|square| square.to_string())
    }

    /// Her follower, or her square if she stands alone.
    pub fn fairy(&self) -> Option<String> {
        self.0.fairy_ward().map(Self::figure).or_else(|| Some(self.0.fairy()?.to_string()))
    }

    /// The seats that hold theirs.
    pub fn abbeys(&self) -> Vec<Seat> {
        (0..self.0.players()).filter(|&seat| self.0.has_abbey(seat)).collect()
    }

    pub fn barn(barn: Barn) -> String {
        format!("{} {}", barn.owner, barn.spot.square)
    }

    pub fn barns(&self) -> Vec<String> {
        self.0.barns().map(Self::barn).collect()
    }

    /// `SEAT NAME` once for each piece of each kind that a seat has.
    fn by_seat<T: Copy>(
        &self,
        kinds: &[T],
        count: fn(&Game, Seat, T) -> u8,
        name: fn(T) -> &'static str,
    ) -> Vec<String> {
        let seats = 0..self.0.players();
        let pairs = seats.flat_map(|seat| kinds.iter().map(move |&kind| (seat, kind)));
        let pieces = |(seat, kind)| {
            repeat_n(format!("{seat} {}", name(kind)), count(self.0, seat, kind).into())
        };
        pairs.flat_map(pieces).collect()
    }
}
