//! A pixmap with the few strokes that the painter needs, in the painter's own units.

mod pixels;

pub use pixels::coverage;
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Mask, Paint, Pixmap,
    PixmapPaint, Shader, SpreadMode, Stroke, StrokeDash, Transform,
};

use super::{
    geometry::{Point, SIDE, pt},
    palette::{INK, Rgb},
    shape::Shape,
};

/// A colour and its opacity, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Wash(pub Rgb, pub f32);

impl Wash {
    /// This wash with another laid on top.
    #[inline]
    pub fn under(self, top: Self) -> Self {
        if top.1 <= 0.0 {
            return self;
        }
        let opacity = top.1 + self.1 * (1.0 - top.1);
        Self(self.0.mix(top.0, top.1 / opacity), opacity)
    }

    pub fn faded(self, factor: f32) -> Self {
        Self(self.0, self.1 * factor)
    }

    fn color(self) -> Color {
        let Self(Rgb(red, green, blue), opacity) = self;
        Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
    }
}

/// What a shape is painted with: an [`Rgb`], a [`Wash`] or a [`gradient`].
#[derive(Clone)]
pub struct Brush(Shader<'static>);

impl From<Wash> for Brush {
    fn from(wash: Wash) -> Self {
        Self(Shader::SolidColor(wash.color()))
    }
}

impl From<Rgb> for Brush {
    fn from(colour: Rgb) -> Self {
        Wash(colour, 1.0).into()
    }
}

impl Brush {
    fn paint(self) -> Paint<'static> {
        Paint { shader: self.0, ..Paint::default() }
    }
}

/// Two or more colours, spread evenly between two points.
pub fn gradient(from: Point, to: Point, colours: &[Rgb]) -> Brush {
    let last = (colours.len() - 1) as f32;
    let stop = |(index, &colour)| GradientStop::new(index as f32 / last, Wash(colour, 1.0).color());
    let stops = colours.iter().enumerate().map(stop).collect();
    let [from, to] = [from, to].map(|end| tiny_skia::Point::from_xy(end.x, end.y));
    LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity())
        .map_or(colours[0].into(), Brush)
}

pub struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
    clip: Option<Mask>,
}

impl Canvas {
    /// A clear canvas of at least one pixel, with its origin at the top left.
    pub fn new(width: u32, height: u32, pixels_per_unit: f32) -> Self {
        let pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a size that fits in memory");
        let transform = Transform::from_scale(pixels_per_unit, pixels_per_unit);
        Self { pixmap, transform, clip: None }
    }

    /// A canvas that one tile fills.
    pub fn tile(size: u32) -> Self {
        Self::new(size, size, size as f32 / SIDE)
    }

    /// A canvas `span` units high, with its origin in the middle.
    pub fn centred(width: u32, height: u32, span: f32) -> Self {
        let mut canvas = Self::new(width, height, height as f32 / span);
        canvas.transform = canvas.transform.post_translate(width as f32 / 2.0, height as f32 / 2.0);
        canvas
    }

    pub fn finish(self) -> Pixmap {
        self.pixmap
    }

    /// The size of a pixel, in units.
    pub fn pixel(&self) -> f32 {
        1.0 / pt(self.transform.sx, self.transform.ky).length()
    }

    pub fn fill(&mut self, shape: &Shape, brush: impl Into<Brush>) {
        let Some(path) = shape.path() else { return };
        let paint = brush.into().paint();
        self.pixmap.fill_path(path, &paint, FillRule::Winding, self.transform, self.clip.as_ref());
    }

    pub fn stroke(&mut self, shape: &Shape, brush: impl Into<Brush>, width: f32) {
        let stroke = self.pen(width);
        self.stroke_with(shape, brush.into(), &stroke);
    }

    /// Strokes with `pattern`: the lengths of a dash and a gap, any number of times.
    pub fn dashed(&mut self, shape: &Shape, brush: impl Into<Brush>, width: f32, pattern: &[f32]) {
        let stroke = Stroke { dash: StrokeDash::new(pattern.to_vec(), 0.0), ..self.pen(width) };
        self.stroke_with(shape, brush.into(), &stroke);
    }

    /// Fills a shape and draws an ink line round it.
    pub fn inked(&mut self, shape: &Shape, brush: impl Into<Brush>, line_width: f32) {
        self.fill(shape, brush);
        self.stroke(shape, INK, line_width);
    }

    /// Fills a shape grown by `margin`. Filling it again on top leaves a line round its union.
    pub fn grown(&mut self, shape: &Shape, brush: impl Into<Brush>, margin: f32) {
        let brush = brush.into();
        self.stroke(shape, brush.clone(), 2.0 * margin);
        self.fill(shape, brush);
    }

    /// Draws with the origin at `origin` and lengths multiplied by `scale`.
    pub fn at(&mut self, origin: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.within(Transform::from_row(scale, 0.0, 0.0, scale, origin.x, origin.y), draw);
    }

    /// Draws turned clockwise about the origin.
    pub fn turned(&mut self, degrees: f32, draw: impl FnOnce(&mut Self)) {
        self.within(Transform::from_rotate(degrees), draw);
    }

    pub fn within(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_concat(transform);
        draw(self);
        self.transform = outer;
    }

    /// Draws only inside `shape`, in place of any other clip.
    pub fn clipped(&mut self, shape: &Shape, draw: impl FnOnce(&mut Self)) {
        let mask = Mask::new(self.pixmap.width(), self.pixmap.height());
        let (Some(mut mask), Some(path)) = (mask, shape.path()) else { return };
        mask.fill_path(path, FillRule::Winding, true, self.transform);
        let outer = self.clip.replace(mask);
        draw(self);
        self.clip = outer;
    }

    /// Draws on a clear sheet, and lays that on the canvas at `opacity`.
    pub fn translucent(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let sheet = Self::new(self.pixmap.width(), self.pixmap.height(), 1.0);
        let mut sheet = Self { transform: self.transform, ..sheet };
        draw(&mut sheet);
        let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
        let clip = self.clip.as_ref();
        self.pixmap.draw_pixmap(0, 0, sheet.pixmap.as_ref(), &paint, Transform::identity(), clip);
    }

    /// Round joins cost time, and do not show on a thin line.
    fn pen(&self, width: f32) -> Stroke {
        const THIN_PIXELS: f32 = 2.5;
        let (line_cap, line_join) = if width < THIN_PIXELS * self.pixel() {
            (LineCap::Butt, LineJoin::Bevel)
        } else {
            (LineCap::Round, LineJoin::Round)
        };
        Stroke { width, line_cap, line_join, ..Stroke::default() }
    }

    fn stroke_with(&mut self, shape: &Shape, brush: Brush, stroke: &Stroke) {
        let Some(path) = shape.path() else { return };
        self.pixmap.stroke_path(path, &brush.paint(), stroke, self.transform, self.clip.as_ref());
    }
}
