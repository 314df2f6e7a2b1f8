//! Shapes and text on a pixmap.

use anyhow::{Context, Result};
use memmap2::MmapMut;
use tiny_skia::{
    BYTES_PER_PIXEL, Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, PixmapMut, Rect,
    Stroke, StrokeDash, Transform,
};

use super::palette::{Colour, O_COLOUR, X_COLOUR};
use super::{Png, lettering};
use crate::rules::Mark;

pub type Point = (f32, f32);

/// A picture that is being drawn.
pub struct Canvas {
    /// The pixels take about 2 MiB. A memory map returns them to the operating system when it is
    /// dropped, whereas the allocator would keep that much for each thread that has ever drawn.
    pixels: MmapMut,
    width: u32,
    height: u32,
}

impl Canvas {
    pub fn new(width: f32, height: f32, Colour(r, g, b, a): Colour) -> Result<Self> {
        let (width, height) = (width as u32, height as u32);
        let bytes = width as usize * height as usize * BYTES_PER_PIXEL;
        let pixels = MmapMut::map_anon(bytes).context("no memory for a picture")?;
        let mut canvas = Self { pixels, width, height };
        canvas.pixmap().context("a picture of no size")?.fill(Color::from_rgba8(r, g, b, a));
        Ok(canvas)
    }

    /// The width and the height.
    pub fn size(&self) -> Point {
        (self.width as f32, self.height as f32)
    }

    /// The pixels as tiny-skia draws on them. This is `None` only for a size that `new` refuses.
    fn pixmap(&mut self) -> Option<PixmapMut<'_>> {
        PixmapMut::from_bytes(&mut self.pixels, self.width, self.height)
    }

    /// Fills a rectangle. It lies on whole pixels, which keeps edges sharp and the file small.
    pub fn fill(&mut self, (x, y): Point, (width, height): Point, colour: Colour) {
        if let Some(area) = Rect::from_xywh(x.round(), y.round(), width.round(), height.round())
            && let Some(mut pixmap) = self.pixmap()
        {
            let paint = Paint { anti_alias: false, ..paint(colour) };
            pixmap.fill_rect(area, &paint, Transform::identity(), None);
        }
    }

    /// Draws a frame just inside a rectangle.
    pub fn frame(&mut self, (x, y): Point, (width, height): Point, thickness: f32, colour: Colour) {
        self.fill((x, y), (width, thickness), colour);
        self.fill((x, y + height - thickness), (width, thickness), colour);
        self.fill((x, y), (thickness, height), colour);
        self.fill((x + width - thickness, y), (thickness, height), colour);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, width: f32, colour: Colour) {
        self.stroke(path_through(points), width, colour);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, colour: Colour) {
        if let Some(path) = path_through(corners)
            && let Some(mut pixmap) = self.pixmap()
        {
            pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn ring(&mut self, (x, y): Point, radius: f32, width: f32, colour: Colour) {
        self.stroke(PathBuilder::from_circle(x, y, radius), width, colour);
    }

    pub fn dashes(&mut self, (x, y): Point, to: Point, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(x, y);
        path.line_to(to.0, to.1);
        let dash = StrokeDash::new(vec![3.0 * width, 2.5 * width], 0.0);
        self.stroke(
            path.finish().zip(dash).and_then(|(it, dash)| it.dash(&dash, 1.0)),
            width,
            colour,
        );
    }

    /// Draws a bar with round ends, or a disc if it is no wider than high.
    pub fn pill(&mut self, (x, y): Point, (width, height): Point, colour: Colour) {
        let reach = (width - height).max(0.1) / 2.0;
        self.line([(x - reach, y), (x + reach, y)], height, colour);
    }

    /// Draws text centred on a point. `height` is that of a digit.
    pub fn text(&mut self, text: &str, (x, y): Point, height: f32, colour: Colour) {
        if let Some(path) = lettering::outline(text)
            && let Some(mut pixmap) = self.pixmap()
        {
            let (left, base) = (x - lettering::width(text, height) / 2.0, y + height / 2.0);
            let place = Transform::from_row(height, 0.0, 0.0, -height, left, base);
            pixmap.fill_path(&path, &paint(colour), FillRule::Winding, place, None);
        }
    }

    /// Draws an X or an O that fills most of a cell whose side is `side`.
    pub fn mark(&mut self, mark: Mark, (x, y): Point, side: f32) {
        let reach = side * 0.24;
        let width = side * 0.125;
        match mark {
            Mark::X => {
                self.line([(x - reach, y - reach), (x + reach, y + reach)], width, X_COLOUR);
                self.line([(x - reach, y + reach), (x + reach, y - reach)], width, X_COLOUR);
            }
            Mark::O => self.ring((x, y), reach * 1.15, width, O_COLOUR),
        }
    }

    pub fn png(self) -> Result<Png> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        // The background is opaque, so tiny-skia's premultiplied pixels are plain ones.
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(&self.pixels)?;
        Ok(Png { bytes, width: self.width, height: self.height })
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path
            && let Some(mut pixmap) = self.pixmap()
        {
            pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

fn path_through(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

fn paint(Colour(r, g, b, a): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}
