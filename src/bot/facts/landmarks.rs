//! The pieces that lie on whole tiles. Every answer and every figure asks how near they are.

use wide::i16x8;

use super::{
    countable::{Below, Countable},
    vocabulary::REACH,
};
use crate::rules::{Square, pieces::PieceClass};

const LANES: usize = 8;

/// The kinds at one distance, a bit each.
type Ring = u32;

const _: () = assert!(PieceClass::COUNT <= Ring::BITS as usize, "`Ring` needs more bits");

/// Pieces of one kind, measured all at once. The spare lanes repeat the first.
struct Cluster {
    class: PieceClass,
    count: usize,
    x: [i16; LANES],
    y: [i16; LANES],
}

impl Cluster {
    fn steps_to(&self, square: Square) -> usize {
        let across = (i16x8::new(self.x) - i16x8::splat(square.x)).abs();
        let down = (i16x8::new(self.y) - i16x8::splat(square.y)).abs();
        (across + down).reduce_min() as usize
    }
}

/// The idle ones, and the active ones.
#[derive(Default)]
pub struct Landmarks([Vec<Cluster>; 2]);

impl Landmarks {
    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    pub fn add(&mut self, class: PieceClass, is_active: bool, Square { x, y }: Square) {
        let clusters = &mut self.0[is_active.index()];
        match clusters.last_mut().filter(|it| it.class == class && it.count < LANES) {
            Some(cluster) => {
                (cluster.x[cluster.count], cluster.y[cluster.count]) = (x, y);
                cluster.count += 1;
            }
            None => clusters.push(Cluster { class, count: 1, x: [x; LANES], y: [y; LANES] }),
        }
    }

    /// Each active piece that is the only one of its kind.
    pub fn loners(&self) -> impl Iterator<Item = (PieceClass, Square)> {
        self.0[true.index()].chunk_by(|one, other| one.class == other.class).filter_map(|alike| {
            let [Cluster { class, count: 1, x, y }] = alike else { return None };
            Some((*class, Square::new(x[0], y[0])))
        })
    }

    /// Visits each kind of piece, idle or active, that lies near a square, with the nearest's distance.
    #[inline(always)]
    pub fn for_each_near(
        &self,
        square: Square,
        mut visit: impl FnMut(PieceClass, bool, Below<REACH>),
    ) {
        const RING: usize = Ring::BITS as usize;
        for (clusters, is_active) in self.0.iter().zip([false, true]) {
            // All rings in one number, so that the empty ones cost nothing.
            let (mut near, mut farther) = (0_u128, 0_u128);
            for cluster in clusters {
                let steps = cluster.steps_to(square);
                near |= u128::from(steps < REACH) << (steps % REACH * RING + cluster.class.index());
            }
            (1..REACH).for_each(|steps| farther |= near << (steps * RING));
            near &= !farther;
            while near != 0 {
                let bit = near.trailing_zeros() as usize;
                near &= near - 1;
                let class = <PieceClass as strum::VariantArray>::VARIANTS[bit % RING];
                visit(class, is_active, Below(bit / RING));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_named_once_with_its_nearest_however_many_there_are() {
        let mut landmarks = Landmarks::default();
        for x in (1..=2 * LANES as i16).rev() {
            landmarks.add(PieceClass::Flea, true, Square::new(-x, 1));
        }
        landmarks.add(PieceClass::Outbreak, true, Square::new(1, 0));
        landmarks.add(PieceClass::Flea, true, Square::new(3, 0));
        landmarks.add(PieceClass::Flea, false, Square::new(0, -3));
        landmarks.add(PieceClass::Outbreak, false, Square::new(0, REACH as i16));
        let mut near = Vec::new();
        landmarks.for_each_near(Square::default(), |class, is_active, Below(steps)| {
            near.push((class, is_active, steps));
        });
        let (flea, outbreak) = (PieceClass::Flea, PieceClass::Outbreak);
        assert_eq!(near, [(flea, false, 3), (outbreak, true, 1), (flea, true, 2)]);
    }
}
