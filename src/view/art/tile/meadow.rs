//! The fields: grass, a patchwork of plots, and what grows and grazes there.
//!
//! Nothing here may look like a border, so there are no hedges or fences.

use super::{
    nature::{self, Tree},
    sprite::Sprite,
};
use crate::{
    rules::FeatureKind,
    view::art::{
        canvas::{Canvas, Wash, coverage},
        depth::DepthMap,
        dice::Dice,
        geometry::{CENTRE, Point, SIDE, box_depth, pt, ramp, smooth_min, stripe_distance},
        layout::Layout,
        palette::Rgb,
        symbols::Siting,
    },
};

pub const GRASS: Rgb = Rgb::hex(0x98b254);
const SUNNY: Rgb = Rgb::hex(0xc6d068);
const LUSH: Rgb = Rgb::hex(0x5f9645);
const BLADE: Rgb = Rgb::hex(0x4f7f34);

/// The ground that is still free for scenery.
pub struct Meadow {
    open: DepthMap,
    haystacks: Vec<Point>,
}

/// One brick of the patchwork.
#[derive(Clone, Copy)]
struct Plot {
    centre: Point,
    /// The unit step along its row.
    along: Point,
    half_size: Point,
}

impl Plot {
    fn own(&self, at: Point) -> Point {
        pt((at - self.centre).dot(self.along), (at - self.centre).dot(self.along.right()))
    }

    /// The brick, cut to the open ground and with its corners rounded.
    fn shape(&self, open: &DepthMap) -> DepthMap {
        const BALK: f32 = 0.9;
        let brick = |at| box_depth(self.half_size, 3.6, self.own(at));
        open.map_at(|at, open| smooth_min(brick(at), open, 3.0) - BALK)
    }

    fn paint(&self, canvas: &mut Canvas, shape: &DepthMap, crop: Wash, furrow: Wash) {
        const FURROW_SPACING: f32 = 2.5;
        let pixel = canvas.pixel();
        let across =
            if self.half_size.x > self.half_size.y { self.along.right() } else { self.along };
        let ploughed = crop.under(furrow);
        canvas.shade_in(shape, -pixel, |at, depth| {
            let to_furrow = stripe_distance((at - self.centre).dot(across), FURROW_SPACING);
            let line = coverage(0.25 - to_furrow.min(depth), pixel);
            let opacity = crop.1 + (ploughed.1 - crop.1) * line;
            Wash(crop.0.mix(ploughed.0, line), opacity * coverage(depth, pixel))
        });
    }
}

impl Meadow {
    pub fn new(layout: &Layout) -> Self {
        const FROM_WALL: f32 = 3.5;
        const FROM_WATER: f32 = 3.0;
        let open = (layout.shape_of(FeatureKind::Field).grown(-1.2))
            .without(&layout.shape_of(FeatureKind::City).grown(FROM_WALL))
            .without(&layout.shape_of(FeatureKind::River).grown(FROM_WATER))
            .without(&DepthMap::from_fn(|at| 1.0 - at.rim_distance()));
        let mut meadow = Self { open, haystacks: Vec::new() };
        for &(ornament, site) in &layout.ornaments {
            meadow.take(site.at, ornament.radius * site.scale);
        }
        meadow
    }

    /// How far a point is from anything else.
    pub fn room(&self, at: Point) -> f32 {
        self.open.at(at).min(at.rim_distance())
    }

    pub fn take(&mut self, centre: Point, radius: f32) {
        self.open = self.open.without(&DepthMap::from_fn(|at| radius - at.distance(centre)));
    }

    /// Paints everything flat.
    pub fn paint(&mut self, canvas: &mut Canvas, layout: &Layout, dice: &mut Dice) {
        grass(canvas, layout, dice);
        if let Some((relief, site)) = layout.sited(Siting::Relief).next() {
            canvas.at(site.at, site.scale, relief.ground);
        } else if self.open.deepest() > 0.0 {
            self.paint_plots(canvas, dice);
        }
        self.paint_tufts(canvas, dice);
    }

    fn paint_plots(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        const LEAST_DEPTH: f32 = 4.5;
        let mut plots: Vec<(Plot, DepthMap)> = (patchwork(dice).into_iter())
            .map(|plot| (plot, plot.shape(&self.open)))
            .filter(|(_, shape)| shape.deepest() > LEAST_DEPTH)
            .collect();
        plots.sort_by_cached_key(|(_, shape)| std::cmp::Reverse(shape.area()));
        let has_wheat = dice.chance(0.7);
        for (rank, (plot, shape)) in plots.iter().enumerate() {
            if rank == 0 && has_wheat {
                let wheat = Rgb::hex(dice.pick(&[0xdcc45a, 0xe0c456, 0xd4c35c]));
                plot.paint(canvas, shape, Wash(wheat, 0.92), Wash(wheat.darken(0.42), 0.42));
            } else if dice.chance(0.72) {
                let crop = Rgb::hex(dice.pick(&[0xb4c662, 0xa8c05a, 0x76a148, 0xbcc766]));
                plot.paint(canvas, shape, Wash(crop, 0.55), Wash(BLADE.darken(0.1), 0.2));
            }
        }
        if let Some((_, wheat)) = plots.first().filter(|_| has_wheat) {
            self.open = self.open.without(wheat);
            if wheat.deepest() > 6.5 && dice.chance(0.6) {
                let middle = wheat.best(0.0, |_, depth| depth);
                self.haystacks = vec![middle.moved(-2.4, 0.6), middle.moved(3.0, 3.4)];
            }
        }
    }

    fn paint_tufts(&self, canvas: &mut Canvas, dice: &mut Dice) {
        const TUFTS: usize = 60;
        const FLOWER_CLUSTERS: usize = 22;
        for _ in 0..TUFTS {
            let root = dice.on_tile(2.5);
            let colour = dice.pick(&[BLADE, BLADE, Rgb::hex(0xd3df84)]);
            if self.open.at(root) > -1.5 {
                for (x, y) in [(-0.9, -1.2), (0.0, -1.8), (1.0, -1.1)] {
                    canvas.rule(
                        root.moved(0.3 * x, 0.0),
                        root.moved(x, y),
                        Wash(colour, 0.6),
                        0.35,
                    );
                }
            }
        }
        for _ in 0..FLOWER_CLUSTERS {
            let bed = dice.on_tile(3.0);
            let petals = Rgb::hex(dice.pick(&[0xfff8e0, 0xfff8e0, 0xffe066, 0xea6a4e]));
            for _ in 0..if self.open.at(bed) > -1.0 { 3 } else { 0 } {
                canvas.dot(dice.near(bed, 1.9), 0.44, Wash(petals, 0.9));
            }
        }
    }

    /// Clumps of trees, a few sheep and the haystacks.
    pub fn scenery(self, dice: &mut Dice) -> Vec<Sprite> {
        const TRIES: usize = 30;
        let mut sprites: Vec<Sprite> =
            self.haystacks.iter().map(|&at| nature::haystack(at)).collect();
        let mut taken: Vec<(Point, f32)> = Vec::new();
        // Below 1, `spacing` lets crowns overlap.
        let mut claim = |centre: Point, radius: f32, spacing: f32| {
            let is_clear =
                |&(other, own): &(Point, f32)| centre.distance(other) > (radius + own) * spacing;
            let fits = self.room(centre) > radius && taken.iter().all(is_clear);
            taken.extend(fits.then_some((centre, radius)));
            fits
        };
        let clearing =
            |dice: &mut Dice| (0..TRIES).map(|_| dice.on_tile(6.0)).find(|&at| self.room(at) > 6.0);
        for _ in 0..dice.pick(&[2, 3, 3]) {
            let Some(clump) = clearing(dice) else { continue };
            let (mut left, is_firs) = (dice.pick(&[2, 3, 4, 5, 7]), dice.chance(0.25));
            for _ in 0..TRIES {
                let (foot, radius) =
                    (dice.near(clump.moved(0.0, 5.0), 11.0), dice.between(3.8, 6.2));
                if left > 0 && claim(Tree::crown(foot, radius), 1.15 * radius, 0.55) {
                    use Tree::*;
                    let mixed = dice.pick(&[Oak, Oak, Oak, Oak, Oak, Oak, Fir, Fir, Autumn, Apple]);
                    sprites.push(if is_firs { Fir } else { mixed }.sprite(foot, radius, dice));
                    left -= 1;
                }
            }
        }
        if let Some(flock) = clearing(dice).filter(|_| dice.chance(0.6)) {
            let mut left = dice.pick(&[2, 3, 4]);
            for _ in 0..TRIES {
                let foot = dice.near(flock, 12.0);
                if left > 0 && claim(foot.moved(0.0, -2.0), 3.4, 1.25) {
                    sprites.push(nature::sheep(foot, dice.sign()));
                    left -= 1;
                }
            }
        }
        sprites
    }
}

/// Grass with soft patches of sun and shade. They fade out at the rim, so seams do not show.
fn grass(canvas: &mut Canvas, layout: &Layout, dice: &mut Dice) {
    const GLOWS: usize = 14;
    let glows: Vec<(Point, f32)> = (0..GLOWS).map(|_| (dice.on_tile(12.0), dice.sign())).collect();
    let light = layout.shape_of(FeatureKind::City).map_at(|at, in_city| {
        let glow = |&(centre, sign): &(Point, f32)| {
            0.42 * sign * ramp(centre.rim_distance() + 3.0, 0.0, at.distance(centre))
        };
        glows.iter().map(glow).sum::<f32>() - 0.6 * ramp(-9.0, 0.0, in_city)
    });
    canvas.shade_in(&light, f32::NEG_INFINITY, |_, light| {
        Wash(GRASS.mix(if light > 0.0 { SUNNY } else { LUSH }, light.abs()), 1.0)
    });
}

/// Rows of bricks of uneven size, all turned alike, that cover the tile.
fn patchwork(dice: &mut Dice) -> Vec<Plot> {
    const REACH: f32 = 0.7 * SIDE;
    let along = Point::heading(dice.between(-35.0, 35.0).to_radians());
    let mut plots = Vec::new();
    let mut top = -REACH;
    while top < REACH {
        let (height, mut left) = (dice.between(17.0, 27.0), -REACH - dice.between(0.0, 20.0));
        while left < REACH {
            let half_size = pt(dice.between(20.0, 36.0), height) * 0.5;
            let centre =
                CENTRE + along * (left + half_size.x) + along.right() * (top + half_size.y);
            plots.extend((centre.rim_distance() > 0.0).then_some(Plot {
                centre,
                along,
                half_size,
            }));
            left += 2.0 * half_size.x;
        }
        top += height;
    }
    plots
}
