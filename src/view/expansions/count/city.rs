//! The City of Carcassonne as one picture. Each district has its own paving, roofs and landmark.

use std::sync::LazyLock;

use super::{
    landmarks,
    plan::{self, BLACKSMITH, CASTLE, CATHEDRAL, CROSSING, District, GATES, MARKET, POSTS, SQUARE},
};
use crate::view::art::brushes::{stronghold::wall, *};

/// How much larger its wall is than a town's.
const GRANDEUR: f32 = 1.5;
const EARTH: Rgb = Rgb::hex(0xcfa66a);
const SHADOW: Wash = Wash(Rgb::hex(0x5a2f24), 0.36);

pub static PANORAMA: Panorama = Panorama {
    depth: |at| plan::depth(at) + 5.0,
    gates: &GATES,
    quarters: &[
        quarter(CASTLE, |at| CASTLE.depth(at)),
        quarter(CATHEDRAL, |at| CATHEDRAL.depth(at)),
        quarter(BLACKSMITH, |at| BLACKSMITH.depth(at)),
        quarter(MARKET, |at| MARKET.depth(at)),
    ],
    stands: (&[], 0.0),
    paint: |canvas, window| canvas.at(-window.corner, 1.0, |canvas| paint(canvas, window.corner)),
    side: 4.2,
};

const fn quarter(district: District, depth: fn(Point) -> f32) -> Quarter {
    Quarter {
        kind: district.kind,
        depth,
        standing_spot: district.square(),
        token_spot: district.point(40.0, 42.0),
    }
}

struct Style {
    district: District,
    paving: Rgb,
    roofs: &'static [u32],
    /// What is laid in the paving, about 30 across.
    device: &'static str,
    landmark: fn() -> Vec<Sprite>,
}

const STYLES: [Style; 4] = [
    Style {
        district: CASTLE,
        paving: Rgb::hex(0xa9bbd6),
        roofs: &[0x4f6b94, 0x647d9a, 0x3f5c94],
        device: "M -13 14 L -10 -4 L -13 -7 L -13 -15 L -8 -15 L -8 -11 L -3 -11 L -3 -15 L 3 -15 \
            L 3 -11 L 8 -11 L 8 -15 L 13 -15 L 13 -7 L 10 -4 L 13 14 L 4 14 L 4 5 Q 0 -1 -4 5 L -4 14 Z",
        landmark: landmarks::castle,
    },
    Style {
        district: CATHEDRAL,
        paving: Rgb::hex(0xcfe3cd),
        roofs: &[0x3f8f8c, 0x57a398, 0x357c7a],
        device: "M -4 -16 L 4 -16 L 3 -7 L 12 -8 L 12 0 L 3 -1 L 4 16 L -4 16 L -3 -1 L -12 0 L -12 -8 \
            L -3 -7 Z",
        landmark: landmarks::cathedral,
    },
    Style {
        district: BLACKSMITH,
        paving: Rgb::hex(0x9b8d84),
        roofs: &[0x5c5054, 0x74584a, 0x8a4a36],
        device: "M -21 -9 L -9 -9 L -9 -11 L 18 -11 L 18 -5 Q 7 -4 7 3 Q 8 7 14 8 L 14 12 L -10 12 \
            L -10 8 Q -4 7 -3 3 Q -3 -2 -9 -2 Q -17 -3 -21 -9 Z",
        landmark: landmarks::smithy,
    },
    Style {
        district: MARKET,
        paving: Rgb::hex(0xf3d27e),
        roofs: &[0xd1552f, 0xe4783a, 0xe8a941],
        device: "M -1.4 -15 L 1.4 -15 L 1.4 -12 L 15 -12 L 21 3 Q 14 12 7 3 L 12 -9 L 1.4 -9 L 1.4 11 \
            L 8 15 L -8 15 L -1.4 11 L -1.4 -9 L -12 -9 L -7 3 Q -14 12 -21 3 L -15 -12 L -1.4 -12 Z \
            M 14 -7 L 10 2 L 18 2 Z M -14 -7 L -18 2 L -10 2 Z",
        landmark: landmarks::market,
    },
];

/// The half width and half height of the ground that a landmark takes.
const PRECINCT: Point = pt(46.0, 24.0);

impl Style {
    fn precinct(&self) -> Point {
        self.district.point(58.0, 74.0)
    }

    /// How far a point lies inside the ground that is left for houses.
    fn room(&self, at: Point) -> f32 {
        let square = box_depth(SQUARE, 8.0, at - self.district.square());
        let precinct = box_depth(PRECINCT, 8.0, at - self.precinct());
        (self.district.depth(at) - 4.0).min(-square).min(-precinct)
    }

    fn pave(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let middle = self.district.square();
        let precinct =
            Shape::rounded(self.precinct(), 2.0 * PRECINCT.x, 2.0 * PRECINCT.y + 8.0, 8.0);
        canvas.fill(&precinct, self.paving.mix(EARTH, 0.4));
        let square = Shape::rounded(middle, 2.0 * SQUARE.x, 2.0 * SQUARE.y, 8.0);
        canvas.inked(&square, self.paving.darken(0.16), 0.6);
        for (row, column) in
            (-5..=5).flat_map(|row: i8| (-11..=11).map(move |column: i8| (row, column)))
        {
            let step =
                pt(5.6 * (f32::from(column) + 0.5 * f32::from(row % 2)), 3.8 * f32::from(row));
            let stone = self.paving.lit(dice.between(-0.07, 0.2));
            if box_depth(SQUARE, 8.0, step) > 2.2 {
                let corners = [(-2.5, -1.6), (2.5, -1.6), (2.5, 1.6), (-2.5, 1.6)];
                canvas.facet(&corners.map(|(x, y)| middle + step.moved(x, y)), stone, 0.0);
            }
        }
        let kerb = Shape::rounded(middle, 2.0 * SQUARE.x - 3.0, 2.0 * SQUARE.y - 3.0, 7.0);
        canvas.stroke(&kerb, STONE_TOP, 2.4);
        canvas.dashed(&kerb, Rgb::hex(self.roofs[0]), 1.2, &[2.4, 3.0]);
        let device = Shape::svg(self.device).moved(middle.x, middle.y);
        canvas.grown(&device, self.paving.lighten(0.7), 1.3);
        canvas.fill(&device, Rgb::hex(self.roofs[0]).darken(0.2));
    }

    fn houses(&self, dice: &mut Dice) -> Vec<House> {
        let lots = fractions(50)
            .flat_map(|x| fractions(36).map(move |y| self.district.point(154.0 * x, 110.0 * y)));
        let lots: Vec<Point> = lots.filter(|&at| self.room(at) > 2.0).collect();
        let mut houses: Vec<House> = Vec::new();
        for (scale, gap) in [(1.0, 2.2), (0.8, 1.6), (0.62, 1.2)] {
            for &lot in &lots {
                let house = House::random(lot, scale, self.roofs, dice);
                if !houses.iter().rev().any(|other| house.crowds(other, gap))
                    && house.footprint().into_iter().all(|at| self.room(at) > 0.0)
                    && house.roof_points().all(|at| self.room(at) > -2.5)
                {
                    houses.push(house);
                }
            }
        }
        houses
    }
}

/// Every tile throws the same dice in the same order, so that the windows meet.
fn paint(canvas: &mut Canvas, window: Point) {
    static HOUSES: LazyLock<Vec<House>> = LazyLock::new(|| {
        let dice = &mut Dice::named("houses of the City");
        STYLES.iter().flat_map(|style| style.houses(dice)).collect()
    });
    let dice = &mut Dice::named("the City");
    canvas.fill(&Shape::polygon(POSTS), EARTH);
    STYLES.iter().for_each(|style| style.pave(canvas, dice));

    let is_behind = |at: Point| at.y < 100.0;
    ring_wall(canvas, is_behind, dice);
    for end in [POSTS[3], POSTS[8], POSTS[18], POSTS[13]] {
        wall(canvas, CROSSING, end, 0.9, dice);
    }
    let is_in_sight = |house: &&House| (house.at - window).rim_distance() > -24.0;
    let mut sprites: Vec<_> = HOUSES.iter().filter(is_in_sight).map(|it| it.sprite()).collect();
    for style in &STYLES {
        sprites.extend((style.landmark)().into_iter().map(|it| it.placed(style.precinct(), 1.0)));
    }
    for (style, across) in STYLES.iter().flat_map(|it| [(it, 11.0), (it, 130.0)]) {
        for along in [10.0, 47.0] {
            let foot = style.district.point(across, along).moved(0.0, 4.0);
            sprites.push(Tree::Oak.sprite(foot, 4.2, dice));
        }
    }
    sprites.push(tower(CROSSING.moved(0.0, 2.0), 1.3));
    sprites.extend(POSTS.into_iter().filter(|&at| is_behind(at)).map(post));
    sprite::paint_all(canvas, sprites, SHADOW);
    ring_wall(canvas, |at| !is_behind(at), dice);
    // These two stand before the ends of that wall, and so are painted again.
    let corners = [POSTS[9], POSTS[17]].map(post);
    let in_front = POSTS.into_iter().filter(|&at| !is_behind(at)).map(post);
    sprite::paint_all(canvas, in_front.chain(corners).collect(), SHADOW.faded(0.6));
}

/// The stretches of the wall whose middles are chosen.
fn ring_wall(canvas: &mut Canvas, is_chosen: impl Fn(Point) -> bool, dice: &mut Dice) {
    for (&from, &to) in POSTS.iter().zip(POSTS.iter().cycle().skip(1)) {
        if is_chosen(from.lerp(to, 0.5)) {
            wall(canvas, from, to, GRANDEUR, dice);
        }
    }
}

fn post(at: Point) -> Sprite {
    let foot = at.moved(0.0, 4.5);
    match GATES.contains(&at) {
        true => walls::gate(ORIGIN, pt(0.0, 1.0)).placed(foot, GRANDEUR),
        false => tower(foot, GRANDEUR + 0.1),
    }
}

fn tower(foot: Point, scale: f32) -> Sprite {
    // A cone in the south would hide the smithy and the market.
    let cone = (foot.y < 150.0).then_some(Rgb::hex(0xc8502f));
    stronghold::tower(foot, scale, cone)
}
