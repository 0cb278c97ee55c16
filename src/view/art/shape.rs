//! Outlines to fill or stroke.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::geometry::{Point, pt};

/// An outline, which may be empty. Closed shapes run clockwise, so that overlaps add up.
#[derive(Clone)]
pub struct Shape(Option<Path>);

impl Shape {
    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref()
    }

    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        Self(trace(points).finish())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        let mut path = trace(points);
        path.close();
        Self(path.finish())
    }

    /// A polygon with each corner rounded over `radius`, or less where the sides are short.
    pub fn softened(points: &[Point], radius: f32) -> Self {
        let mut path = PathBuilder::new();
        for (index, &corner) in points.iter().enumerate() {
            let [from, to] = [points.len() - 1, 1].map(|step| {
                let side = points[(index + step) % points.len()] - corner;
                corner + side.unit() * radius.min(side.length() / 2.0)
            });
            extend(&mut path, from);
            path.quad_to(corner.x, corner.y, to.x, to.y);
        }
        path.close();
        Self(path.finish())
    }

    pub fn ellipse(centre: Point, half_width: f32, half_height: f32) -> Self {
        let corner = centre.moved(-half_width, -half_height);
        let bounds = Rect::from_xywh(corner.x, corner.y, 2.0 * half_width, 2.0 * half_height);
        Self(bounds.and_then(PathBuilder::from_oval))
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    pub fn rect(centre: Point, width: f32, height: f32) -> Self {
        Self::polygon(box_corners(centre, width, height))
    }

    pub fn rounded(centre: Point, width: f32, height: f32, radius: f32) -> Self {
        Self::softened(&box_corners(centre, width, height), radius)
    }

    /// Reads SVG path data with the commands `M`, `L`, `Q`, `C` and `Z`, all set off by spaces.
    ///
    /// # Panics
    /// On anything else: the data is always a literal in this module's siblings.
    pub fn svg(data: &'static str) -> Self {
        let mut path = PathBuilder::new();
        let mut words = data.split_whitespace();
        while let Some(command) = words.next() {
            let mut next = || words.next().and_then(|word| word.parse().ok()).expect("a number");
            match command {
                "M" => path.move_to(next(), next()),
                "L" => path.line_to(next(), next()),
                "Q" => path.quad_to(next(), next(), next(), next()),
                "C" => path.cubic_to(next(), next(), next(), next(), next(), next()),
                "Z" => path.close(),
                _ => panic!("unknown path command {command:?}"),
            }
        }
        Self(path.finish())
    }

    pub fn moved(&self, x: f32, y: f32) -> Self {
        self.transformed(Transform::from_translate(x, y))
    }

    pub fn scaled(&self, factor: f32) -> Self {
        self.transformed(Transform::from_scale(factor, factor))
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        Self(self.0.clone().and_then(|path| path.transform(transform)))
    }
}

/// Many shapes as one: it is drawn in one go, and a translucent overlap is no darker.
impl FromIterator<Shape> for Shape {
    fn from_iter<T: IntoIterator<Item = Shape>>(shapes: T) -> Self {
        let mut all = PathBuilder::new();
        shapes.into_iter().filter_map(|shape| shape.0).for_each(|path| all.push_path(&path));
        Self(all.finish())
    }
}

fn box_corners(centre: Point, width: f32, height: f32) -> [Point; 4] {
    [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        .map(|(x, y)| centre + pt(x * width, y * height))
}

fn trace(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    points.into_iter().for_each(|point| extend(&mut path, point));
    path
}

fn extend(path: &mut PathBuilder, to: Point) {
    if path.is_empty() { path.move_to(to.x, to.y) } else { path.line_to(to.x, to.y) }
}
