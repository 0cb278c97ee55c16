//! A house is a small box with a roof, seen from the south and above, and lit from the upper left.

use super::sprite::Sprite;
use crate::view::art::{
    canvas::{Canvas, Wash},
    dice::Dice,
    geometry::{ORIGIN, Point, hull, pt},
    palette::{INK, Rgb},
    shape::Shape,
};

/// How much the view shortens the ground from north to south.
const FORESHORTENING: f32 = 0.74;
const OVERHANG: f32 = 0.6;
const LINE: f32 = 0.5;
const WINDOW: Rgb = Rgb::hex(0x43384a);
const TIMBER: Rgb = Rgb::hex(0x6b4226);
const PLASTERS: [u32; 4] = [0xf8ebcb, 0xf3dfb4, 0xfbf3de, 0xecd3a6];
/// Repeats are weights. The slate ones come last, so that a hamlet can leave them to greater houses.
#[rustfmt::skip]
pub const ROOFS: [u32; 15] = [
    0xd1552f, 0xd1552f, 0xd1552f, 0xd1552f, 0xd1552f, 0xe4783a, 0xe4783a, 0xe4783a, 0xe4783a,
    0xb2422e, 0xb2422e, 0xe8a941, 0xe8a941, 0x647d9a, 0x647d9a,
];
pub const CLAY_ROOFS: &[u32] = ROOFS.split_at(13).0;

#[derive(Clone, Copy, PartialEq)]
pub enum Facade {
    Plain,
    Timbered,
    /// Tall arched windows.
    Church,
}

#[derive(Clone, Copy)]
pub struct House {
    pub at: Point,
    /// The unit step along the ridge, on the ground plan.
    pub ridge: Point,
    pub length: f32,
    pub depth: f32,
    pub eaves: f32,
    pub roof_height: f32,
    /// 0 for gables, 1 for a spire, and a hipped roof between.
    pub hip: f32,
    pub roof: Rgb,
    pub plaster: Rgb,
    pub facade: Facade,
    pub has_chimney: bool,
}

impl House {
    /// A plain gabled house of this length, depth, eaves and roof height.
    pub fn new(at: Point, degrees: f32, size: [f32; 4], roof: Rgb) -> Self {
        let [length, depth, eaves, roof_height] = size;
        Self {
            at,
            ridge: Point::heading(degrees.to_radians()),
            length,
            depth,
            eaves,
            roof_height,
            hip: 0.0,
            roof,
            plaster: Rgb::hex(0xfdf5e0),
            facade: Facade::Plain,
            has_chimney: false,
        }
    }

    pub fn random(at: Point, scale: f32, roofs: &[u32], dice: &mut Dice) -> Self {
        // Never square on, so that two walls always show.
        const TURNS: [f32; 10] = [-24.0, -20.0, -14.0, 14.0, 20.0, 24.0, 70.0, 76.0, 104.0, 110.0];
        let degrees = dice.pick(&TURNS) + dice.between(-5.0, 5.0);
        let (size, hip) = if scale > 0.9 && dice.chance(0.04) {
            ([7.0, 7.0, dice.between(10.0, 12.0), 6.5], 1.0)
        } else {
            let size = [
                dice.between(10.0, 14.0) * scale,
                dice.between(7.4, 9.0) * scale,
                dice.between(4.6, 6.8) * scale.sqrt(),
                dice.between(4.2, 5.4) * scale,
            ];
            (size, if dice.chance(0.15) { 0.4 } else { 0.0 })
        };
        Self {
            hip,
            plaster: Rgb::hex(dice.pick(&PLASTERS)),
            facade: if dice.chance(0.3) { Facade::Timbered } else { Facade::Plain },
            has_chimney: hip < 1.0 && dice.chance(0.4),
            ..Self::new(at, degrees, size, Rgb::hex(dice.pick(roofs)))
        }
    }

    /// A direction in the house's own plan, where `x` runs along the ridge, as one on the ground.
    fn facing(&self, own: Point) -> Point {
        self.ridge * own.x + self.ridge.right() * own.y
    }

    /// Where a point of the plan at `height` is seen, from the house's foot.
    fn project(&self, own: Point, height: f32) -> Point {
        let ground = self.facing(own);
        pt(ground.x, ground.y * FORESHORTENING - height)
    }

    /// The corners of the plan, clockwise.
    fn corners(&self, margin: f32) -> [Point; 4] {
        let (x, y) = (self.length / 2.0 + margin, self.depth / 2.0 + margin);
        [pt(-x, -y), pt(x, -y), pt(x, y), pt(-x, y)]
    }

    /// The end of the ridge that is nearer to a point of the plan.
    fn ridge_end(&self, own: Point) -> Point {
        let reach = (self.length / 2.0 + OVERHANG) * (1.0 - self.hip);
        self.project(pt(reach.copysign(own.x), 0.0), self.eaves + self.roof_height)
    }

    pub fn footprint(&self) -> [Point; 4] {
        self.corners(0.0).map(|corner| self.at + self.project(corner, 0.0))
    }

    /// The corners of the roof on the tile.
    pub fn roof_points(&self) -> impl Iterator<Item = Point> {
        let eaves = self.corners(OVERHANG).map(|corner| self.project(corner, self.eaves));
        let ridge = [-1.0, 1.0].map(|x| self.ridge_end(pt(x, 0.0)));
        eaves.into_iter().chain(ridge).map(|point| self.at + point)
    }

    /// The step from the house to a point of the tile, on the ground plan.
    fn plan_step(&self, to: Point) -> Point {
        pt(to.x - self.at.x, (to.y - self.at.y) / FORESHORTENING)
    }

    /// Whether a point of the tile is within `margin` of the footprint.
    pub fn covers(&self, point: Point, margin: f32) -> bool {
        let step = self.plan_step(point);
        step.dot(self.ridge).abs() < self.length / 2.0 + margin
            && step.dot(self.ridge.right()).abs() < self.depth / 2.0 + margin
    }

    /// Whether the footprints come within `gap` of each other, by separating axes.
    pub fn crowds(&self, other: &Self, gap: f32) -> bool {
        let step = self.plan_step(other.at);
        let reach = |house: &Self, axis: Point| {
            house.length / 2.0 * house.ridge.dot(axis).abs()
                + house.depth / 2.0 * house.ridge.right().dot(axis).abs()
        };
        [self.ridge, self.ridge.right(), other.ridge, other.ridge.right()]
            .into_iter()
            .all(|axis| step.dot(axis).abs() < reach(self, axis) + reach(other, axis) + gap)
    }

    pub fn sprite(self) -> Sprite {
        const LONGEST_SHADOW: f32 = 13.0;
        let cast = pt(0.5, 0.22) * (self.eaves + 0.6 * self.roof_height).min(LONGEST_SHADOW);
        let feet = self.corners(0.0).map(|corner| self.project(corner, 0.0));
        let shadow = Shape::polygon(hull(feet.into_iter().flat_map(|foot| [foot, foot + cast])));
        Sprite::new(self.at, shadow, move |canvas| {
            self.paint_walls(canvas);
            self.paint_roof(canvas);
        })
    }

    /// The four sides of the plan, each as its two ends and the way it faces on the ground.
    fn sides(&self, margin: f32) -> [(Point, Point, Point); 4] {
        let corners = self.corners(margin);
        [0, 1, 2, 3].map(|side| {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            (from, to, self.facing(-(to - from).unit().right()))
        })
    }

    fn paint_walls(&self, canvas: &mut Canvas) {
        for (from, to, normal) in self.sides(0.0).into_iter().filter(|side| side.2.y > 0.02) {
            let on_wall = |along: f32, height: f32| self.project(from.lerp(to, along), height);
            let has_gable = from.x == to.x && self.hip == 0.0;
            let peak = self.eaves + if has_gable { self.roof_height } else { 0.0 };
            let outline =
                [(0.0, 0.0), (1.0, 0.0), (1.0, self.eaves), (0.5, peak), (0.0, self.eaves)];
            let plaster = self.plaster.darken((0.02 + 0.36 * normal.x).max(0.0));
            canvas.facet(&outline.map(|(along, height)| on_wall(along, height)), plaster, LINE);
            if normal.y > 0.25 {
                self.paint_facade(canvas, on_wall, from.distance(to), normal.y > 0.7);
                if has_gable {
                    let loft = on_wall(0.5, self.eaves + 0.3 * self.roof_height);
                    canvas.dot(loft, 0.13 * self.roof_height, Wash(WINDOW, 1.0));
                }
            }
        }
    }

    fn paint_facade(
        &self,
        canvas: &mut Canvas,
        on_wall: impl Fn(f32, f32) -> Point,
        width: f32,
        has_door: bool,
    ) {
        const BAY: f32 = 3.3;
        let bays = ((width / BAY) as usize).max(1);
        let bay_start = |bay: usize| bay as f32 / bays as f32;
        if self.facade == Facade::Timbered {
            let (rail, beam) = (self.eaves / 2.0, Wash(TIMBER, 1.0));
            canvas.rule(on_wall(0.0, rail), on_wall(1.0, rail), beam, 0.4);
            for post in (1..bays).map(bay_start) {
                canvas.rule(on_wall(post, 0.0), on_wall(post, self.eaves), beam, 0.4);
            }
        }
        let mut opening = |middle: f32, half_width: f32, [sill, top]: [f32; 2], colour: Rgb| {
            let (left, right) = (middle - half_width / width, middle + half_width / width);
            let spring = top - 0.7 * half_width;
            let arch =
                [(left, sill), (right, sill), (right, spring), (middle, top), (left, spring)];
            canvas.facet(&arch.map(|(along, height)| on_wall(along, height)), colour, 0.0);
        };
        let sill = self.eaves - if self.facade == Facade::Church { 5.6 } else { 3.3 };
        for bay in 0..bays {
            let middle = bay_start(bay) + 0.5 / bays as f32;
            let is_door = has_door && bay == bays / 2;
            if is_door {
                opening(middle, 0.95, [0.0, 3.3], TIMBER);
            }
            if !is_door || sill > 4.0 {
                opening(middle, 0.6, [sill, self.eaves - 1.4], WINDOW);
            }
        }
    }

    fn paint_roof(&self, canvas: &mut Canvas) {
        let mut slopes = self.sides(OVERHANG);
        slopes.sort_by(|a, b| a.2.y.total_cmp(&b.2.y));
        for (from, to, normal) in slopes {
            if from.x == to.x && self.hip == 0.0 {
                continue;
            }
            let colour = self.roof.lit(-0.26 * normal.x - 0.06 * normal.y + 0.02);
            let [left, right] = [from, to].map(|corner| self.project(corner, self.eaves));
            let [top_left, top_right] = [from, to].map(|corner| self.ridge_end(corner));
            canvas.facet(&[left, right, top_right, top_left], colour, LINE);
            let courses = (self.roof_height / 2.0).max(4.0) as usize;
            for up in (1..courses).map(|course| course as f32 / courses as f32) {
                let seam = Wash(colour.darken(0.5), 0.55 - 0.3 * up);
                canvas.rule(left.lerp(top_left, up), right.lerp(top_right, up), seam, 0.28);
            }
        }
        let top = self.eaves + self.roof_height;
        if self.hip < 1.0 {
            let [left, right] = [-1.0, 1.0].map(|x| self.ridge_end(pt(x, 0.0)).moved(0.0, 0.5));
            let glint = Wash(self.roof.lighten(0.55), 0.8);
            canvas.rule(left.lerp(right, 0.06), right.lerp(left, 0.06), glint, 0.4);
        }
        if self.has_chimney {
            let stack = self.project(ORIGIN.moved(0.22 * self.length, 0.0), top);
            let corners = [(-0.7, -1.4), (0.7, -1.4), (0.7, 1.2), (-0.7, 1.2)];
            canvas.facet(&corners.map(|(x, y)| stack.moved(x, y)), Rgb::hex(0xe6d3ae), 0.35);
            canvas.rule(stack.moved(-0.8, -1.3), stack.moved(0.8, -1.3), Wash(INK, 1.0), 0.55);
        }
    }
}
