//! The plan of the City, in the points of the tile at 0,0: a ring of wall round four districts.

use crate::{
    rules::{FeatureKind, Spot},
    view::art::{brushes::*, places},
};

/// The towers and gates, clockwise. The wall runs straight from each to the next.
#[rustfmt::skip]
pub const POSTS: [Point; 20] = [
    GATES[0], pt(-94.0, -54.0), pt(-48.0, -58.0), pt(0.0, -59.0), pt(48.0, -58.0), pt(94.0, -54.0),
    GATES[1], pt(150.0, 6.0), pt(154.0, 50.0), pt(150.0, 94.0), pt(132.0, 134.0), pt(92.0, 151.0),
    GATES[2], pt(0.0, 156.0), pt(-48.0, 155.0), pt(-92.0, 151.0), pt(-132.0, 134.0),
    pt(-150.0, 94.0), pt(-154.0, 50.0), pt(-150.0, 6.0),
];
pub const GATES: [Point; 3] = [pt(-134.0, -36.0), pt(134.0, -36.0), pt(50.0, 155.0)];
/// Where the four districts meet.
pub const CROSSING: Point = pt(0.0, 50.0);
/// The half width and half height of the square on which a district's followers stand.
pub const SQUARE: Point = pt(63.0, 21.5);

/// How far a point lies inside the line of the wall.
pub fn depth(at: Point) -> f32 {
    let sides = POSTS.iter().zip(POSTS.iter().cycle().skip(1));
    sides.map(|(&from, &to)| (at - from).dot((to - from).unit().right())).fold(f32::MAX, f32::min)
}

#[derive(Clone, Copy)]
pub struct District {
    pub kind: FeatureKind,
    /// The step from the crossing into it: 1 or -1 each way.
    pub side: Point,
}

pub const CASTLE: District = District { kind: FeatureKind::CastleDistrict, side: pt(-1.0, -1.0) };
pub const CATHEDRAL: District =
    District { kind: FeatureKind::CathedralDistrict, side: pt(1.0, -1.0) };
pub const BLACKSMITH: District =
    District { kind: FeatureKind::BlacksmithDistrict, side: pt(-1.0, 1.0) };
pub const MARKET: District = District { kind: FeatureKind::MarketDistrict, side: pt(1.0, 1.0) };

impl District {
    pub fn of(spot: Spot) -> Option<Self> {
        [CASTLE, CATHEDRAL, BLACKSMITH, MARKET].into_iter().find(|it| it.kind == spot.part.kind)
    }

    /// The point so far out from the crossing each way.
    pub const fn point(self, across: f32, along: f32) -> Point {
        pt(CROSSING.x + self.side.x * across, CROSSING.y + self.side.y * along)
    }

    pub const fn square(self) -> Point {
        self.point(70.0, 28.0)
    }

    pub fn depth(self, at: Point) -> f32 {
        let step = at - CROSSING;
        depth(at).min(step.x * self.side.x).min(step.y * self.side.y)
    }

    pub fn counts_place(self) -> places::Point {
        on_board(self.point(23.0, 28.0).moved(0.0, -4.0))
    }

    /// Two rows of five beside the Count, the back row first. Any more stand in the gaps.
    pub fn followers_place(self, rank: usize) -> places::Point {
        const IN_A_ROW: usize = 5;
        let [column, row, layer] =
            [rank % IN_A_ROW, rank / IN_A_ROW % 2, rank / IN_A_ROW / 2].map(|it| it as f32);
        let across = 52.0 + 20.0 * column + 7.0 * row + 4.0 * layer;
        on_board(self.point(across, 28.0).moved(0.0, 21.0 * row - 14.0 + 4.0 * layer))
    }
}

fn on_board(at: Point) -> places::Point {
    [at.x, at.y].map(|along| along / SIDE - 0.5)
}
