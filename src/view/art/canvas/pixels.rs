//! Painting pixel by pixel, from distances.
//!
//! A town has thousands of marks a few pixels wide. For those, working out each pixel's distance
//! to the mark costs less than setting up a path, and gives smoother edges.

use tiny_skia::PremultipliedColorU8;

use super::{Canvas, Wash};
use crate::view::art::{
    depth::{self, DepthMap},
    geometry::{ORIGIN, Point, pt},
    palette::{INK, Rgb},
};

/// How much of a pixel a shape covers, given how deep in the shape the pixel's centre lies.
#[inline]
pub fn coverage(depth: f32, pixel: f32) -> f32 {
    (depth / pixel + 0.5).clamp(0.0, 1.0)
}

/// None of these heeds the clip.
impl Canvas {
    /// Lays on every pixel the wash that `wash_at` gives for its centre.
    pub fn shade(&mut self, wash_at: impl Fn(Point) -> Wash) {
        let Some(back) = self.transform.invert() else { return };
        let (origin, across, down) =
            (pt(back.tx, back.ty), pt(back.sx, back.ky), pt(back.kx, back.sy));
        let far_corner = pt(self.pixmap.width() as f32, self.pixmap.height() as f32);
        self.each_pixel(ORIGIN, far_corner, |at| wash_at(origin + across * at.x + down * at.y));
    }

    /// Shades the pixels of a [`tile`](Self::tile) that lie deeper than `least` in `shape`.
    /// `wash_at` is given each one's centre and depth.
    pub fn shade_in(&mut self, shape: &DepthMap, least: f32, wash_at: impl Fn(Point, f32) -> Wash) {
        let (width, pixel) = (self.pixmap.width() as usize, self.pixel());
        let centre = |index: usize| (index as f32 + 0.5) * pixel;
        let columns: Vec<_> = (0..width).map(|x| (centre(x), depth::cell(centre(x)))).collect();
        for (y, row) in self.pixmap.pixels_mut().chunks_exact_mut(width).enumerate() {
            let (y, slice) = (centre(y), shape.slice(centre(y)));
            let is_inside = |&depth: &f32| depth > least;
            let ends = slice.iter().position(is_inside).zip(slice.iter().rposition(is_inside));
            let Some((first, last)) = ends else { continue };
            let start = columns.partition_point(|(_, cell)| cell.0 + 1 < first);
            let end = columns.partition_point(|(_, cell)| cell.0 <= last);
            for (pixel, &(x, cell)) in row[start..end].iter_mut().zip(&columns[start..end]) {
                let depth = depth::between(&slice, cell);
                if depth > least {
                    blend(pixel, wash_at(pt(x, y), depth));
                }
            }
        }
    }

    /// A disc.
    pub fn dot(&mut self, centre: Point, radius: f32, wash: Wash) {
        let (centre, radius) = (self.to_pixels(centre), radius / self.pixel());
        let (reach, wash) = (pt(radius, radius), wash.faded((2.0 * radius).min(1.0)));
        self.each_pixel(centre - reach, centre + reach, |at| {
            wash.faded(coverage(radius - at.distance(centre), 1.0))
        });
    }

    /// A short straight line with square ends.
    pub fn rule(&mut self, from: Point, to: Point, wash: Wash, width: f32) {
        let (from, to, width) = (self.to_pixels(from), self.to_pixels(to), width / self.pixel());
        // A line thinner than a pixel is a pixel wide and fainter.
        let (half_width, wash) = (width.max(1.0) / 2.0, wash.faded(width.min(1.0)));
        let (middle, along) = (from.lerp(to, 0.5), (to - from).unit());
        let half_length = from.distance(to) / 2.0;
        let (low, high) = bounds(&[from, to], half_width);
        self.each_pixel(low, high, |at| {
            let step = at - middle;
            let sideways = coverage(half_width - step.dot(along.right()).abs(), 1.0);
            wash.faded(sideways * coverage(half_length - step.dot(along).abs(), 1.0))
        });
    }

    /// A convex polygon, with an ink line of `line_width` round it.
    pub fn facet<const N: usize>(&mut self, corners: &[Point; N], colour: Rgb, line_width: f32) {
        let corners = corners.map(|corner| self.to_pixels(corner));
        let half_line = line_width / self.pixel() / 2.0;
        let side = |index: usize| corners[(index + 1) % N] - corners[index];
        let area: f32 = (0..N).map(|index| corners[index].right().dot(side(index))).sum();
        // Each side as its inward normal and offset. One of no length rules nothing out.
        let sides: [(Point, f32); N] = std::array::from_fn(|index| {
            let normal = side(index).unit().right() * area.signum();
            let is_point = side(index).length() < 0.01;
            (normal, if is_point { f32::NEG_INFINITY } else { normal.dot(corners[index]) })
        });
        let (low, high) = bounds(&corners, half_line);
        self.each_pixel(low, high, |at| {
            let depths = sides.iter().map(|&(normal, offset)| normal.dot(at) - offset);
            let depth = depths.fold(f32::INFINITY, |least, it| if it < least { it } else { least });
            let (outer, inner) =
                (coverage(depth + half_line, 1.0), coverage(depth - half_line, 1.0));
            Wash(if inner < outer { INK.mix(colour, inner / outer) } else { colour }, outer)
        });
    }

    fn to_pixels(&self, at: Point) -> Point {
        let map = &self.transform;
        pt(map.sx * at.x + map.kx * at.y + map.tx, map.ky * at.x + map.sy * at.y + map.ty)
    }

    /// Visits the pixels that touch a box. The box and what `wash_at` is given are in pixels.
    fn each_pixel(&mut self, low: Point, high: Point, wash_at: impl Fn(Point) -> Wash) {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        // The casts saturate, which clips at the top and the left.
        let span = |low: f32, high: f32, size: u32| {
            (low as u32).min(size) as usize..((high + 1.0) as u32).min(size) as usize
        };
        let columns = span(low.x, high.x, width);
        let pixels = self.pixmap.pixels_mut();
        for y in span(low.y, high.y, height) {
            let row = &mut pixels[y * width as usize..][columns.clone()];
            let mut at = pt(columns.start as f32 + 0.5, y as f32 + 0.5);
            for pixel in row {
                let wash = wash_at(at);
                if wash.1 > 0.0 {
                    blend(pixel, wash);
                }
                at.x += 1.0;
            }
        }
    }
}

fn bounds(points: &[Point], margin: f32) -> (Point, Point) {
    let (low, high) = points.iter().fold((points[0], points[0]), |(low, high), at| {
        (pt(low.x.min(at.x), low.y.min(at.y)), pt(high.x.max(at.x), high.y.max(at.y)))
    });
    (low.moved(-margin, -margin), high.moved(margin, margin))
}

#[inline]
fn blend(pixel: &mut PremultipliedColorU8, Wash(colour, opacity): Wash) {
    let cover = ((opacity * 256.0) as u32).min(256);
    let over = |old: u8, new: u8| {
        ((u32::from(old) * (256 - cover) + u32::from(new) * cover + 128) >> 8) as u8
    };
    let blended = PremultipliedColorU8::from_rgba(
        over(pixel.red(), colour.0),
        over(pixel.green(), colour.1),
        over(pixel.blue(), colour.2),
        over(pixel.alpha(), u8::MAX),
    );
    *pixel = blended.unwrap_or(*pixel);
}
