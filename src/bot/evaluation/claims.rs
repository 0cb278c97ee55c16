//! Which held features run into the same empty square, and so might be joined.

use super::{
    Term,
    odds::{Odds, Wish},
};
use crate::rules::{
    FeatureKind, Port, Seat,
    survey::{Gap, Holder, Holding, Strengths},
};

/// The held features of one position, and where they could grow. Kept for its memory.
#[derive(Default)]
pub struct Claims {
    pub features: Vec<Claim>,
    openings: Vec<Opening>,
    /// By gap: the latest opening into it, counting from 1.
    latest: Vec<u16>,
    /// Pairs of features that one tile could join, with the number of such tiles.
    pub mergers: Vec<(usize, usize, f32)>,
}

#[derive(Clone, Copy)]
pub struct Claim {
    pub kind: FeatureKind,
    pub strengths: Strengths,
    /// Its points now, and some of those that it may gain.
    pub stake: f32,
    /// A road's or city's gaps, each by the chance of a tile for it.
    pub gaps: f32,
}

impl Claim {
    /// By how much a seat's followers outnumber those of its strongest rival.
    pub fn margin(&self, seat: Seat) -> i32 {
        let mut strengths = self.strengths.0;
        let own = std::mem::take(&mut strengths[seat]);
        i32::from(own) - i32::from(strengths.into_iter().max().unwrap_or(0))
    }

    /// Each follower, with what losing him would cost: nothing, unless he tips the majority.
    pub fn followers(&self, holding: Holding) -> impl Iterator<Item = (Holder, f32)> {
        let followers = holding.holders().filter(|holder| holder.kind.is_follower());
        followers.map(|holder| {
            let tips = matches!(self.margin(holder.owner), 0 | 1);
            (holder, if tips { self.stake } else { 0.0 })
        })
    }

    pub fn by_ground(&self, elsewhere: Term, in_field: Term) -> Term {
        if self.kind == FeatureKind::Field { in_field } else { elsewhere }
    }
}

#[derive(Clone, Copy)]
struct Opening {
    gap: Gap,
    port: Port,
    feature: usize,
    /// The opening into the same gap before this one, counting from 1.
    previous: u16,
}

impl Claims {
    pub fn clear(&mut self) {
        for opening in self.openings.drain(..) {
            self.latest[usize::from(opening.gap.id)] = 0;
        }
        self.features.clear();
        self.mergers.clear();
    }

    /// Notes an opening of the feature that comes next, and says whether it is its first in that gap.
    pub fn open(&mut self, gap: Gap, port: Port, kind: FeatureKind, odds: &mut Odds) -> bool {
        let (feature, id) = (self.features.len(), usize::from(gap.id));
        if self.latest.len() <= id {
            self.latest.resize(id + 1, 0);
        }
        let (previous, mut is_first) = (self.latest[id], true);
        let mut link = previous;
        while let Some(other) = link.checked_sub(1).map(|it| self.openings[usize::from(it)]) {
            link = other.previous;
            if other.feature == feature {
                is_first = false;
            } else if self.features[other.feature].kind == kind {
                let tiles = odds.tiles_for(gap, Wish::Joins(other.port, port)).into();
                match self.mergers.iter_mut().find(|it| (it.0, it.1) == (other.feature, feature)) {
                    Some((.., known)) => *known = known.max(tiles) + known.min(tiles) / 2.0,
                    None => self.mergers.push((other.feature, feature, tiles)),
                }
            }
        }
        self.openings.push(Opening { gap, port, feature, previous });
        self.latest[id] = self.openings.len() as u16;
        is_first
    }
}
