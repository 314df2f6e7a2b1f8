//! Shapes and digits on a pixmap. Digits are drawn as strokes, so no font is needed.

use anyhow::{Context, Result};
use tiny_skia::{
    Color, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::Png;

#[derive(Clone, Copy)]
pub struct Colour(pub u8, pub u8, pub u8, pub u8);

pub type Point = (f32, f32);

/// Each digit is a list of strokes through points in a box 6 wide and 10 high.
const DIGITS: [&[&[Point]]; 10] = [
    &[&[
        (3.0, 0.0),
        (1.2, 0.6),
        (0.2, 2.8),
        (0.2, 7.2),
        (1.2, 9.4),
        (3.0, 10.0),
        (4.8, 9.4),
        (5.8, 7.2),
        (5.8, 2.8),
        (4.8, 0.6),
        (3.0, 0.0),
    ]],
    &[&[(1.2, 2.0), (3.6, 0.0), (3.6, 10.0)]],
    &[&[
        (0.3, 2.0),
        (1.3, 0.4),
        (3.0, 0.0),
        (4.7, 0.5),
        (5.6, 2.3),
        (5.0, 4.3),
        (0.2, 10.0),
        (5.9, 10.0),
    ]],
    &[&[
        (0.5, 0.0),
        (5.5, 0.0),
        (2.5, 4.0),
        (4.7, 4.6),
        (5.8, 6.8),
        (5.0, 9.2),
        (2.8, 10.0),
        (0.2, 9.0),
    ]],
    &[&[(4.5, 10.0), (4.5, 0.0), (0.0, 7.0), (6.0, 7.0)]],
    &[&[
        (5.4, 0.0),
        (1.0, 0.0),
        (0.6, 4.3),
        (3.0, 3.8),
        (5.0, 4.6),
        (5.8, 6.8),
        (5.0, 9.2),
        (2.8, 10.0),
        (0.3, 9.0),
    ]],
    &[&[
        (4.6, 0.0),
        (2.0, 1.2),
        (0.3, 4.6),
        (0.2, 7.2),
        (1.1, 9.3),
        (3.0, 10.0),
        (4.9, 9.3),
        (5.8, 7.0),
        (4.9, 4.8),
        (3.0, 4.1),
        (0.4, 5.6),
    ]],
    &[&[(0.2, 0.0), (5.8, 0.0), (2.0, 10.0)]],
    &[
        &[
            (3.0, 4.6),
            (1.2, 3.9),
            (0.6, 2.2),
            (1.3, 0.6),
            (3.0, 0.0),
            (4.7, 0.6),
            (5.4, 2.2),
            (4.8, 3.9),
            (3.0, 4.6),
        ],
        &[
            (3.0, 4.6),
            (0.9, 5.5),
            (0.2, 7.3),
            (1.0, 9.3),
            (3.0, 10.0),
            (5.0, 9.3),
            (5.8, 7.3),
            (5.1, 5.5),
            (3.0, 4.6),
        ],
    ],
    &[&[
        (1.4, 10.0),
        (4.0, 8.8),
        (5.7, 5.4),
        (5.8, 2.8),
        (4.9, 0.7),
        (3.0, 0.0),
        (1.1, 0.7),
        (0.2, 3.0),
        (1.1, 5.2),
        (3.0, 5.9),
        (5.6, 4.4),
    ]],
];
const DIGIT_ADVANCE: f32 = 8.0;

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(width: f32, height: f32, Colour(r, g, b, a): Colour) -> Result<Self> {
        let mut pixmap =
            Pixmap::new(width as u32, height as u32).context("a picture of no size")?;
        pixmap.fill(Color::from_rgba8(r, g, b, a));
        Ok(Self(pixmap))
    }

    /// On whole pixels, which keeps edges sharp and the file small.
    pub fn fill(&mut self, (x, y): Point, (width, height): Point, colour: Colour) {
        if let Some(area) = Rect::from_xywh(x.round(), y.round(), width.round(), height.round()) {
            let paint = Paint { anti_alias: false, ..paint(colour) };
            self.0.fill_rect(area, &paint, Transform::identity(), None);
        }
    }

    /// Just inside the area.
    pub fn frame(&mut self, (x, y): Point, (width, height): Point, thickness: f32, colour: Colour) {
        self.fill((x, y), (width, thickness), colour);
        self.fill((x, y + height - thickness), (width, thickness), colour);
        self.fill((x, y), (thickness, height), colour);
        self.fill((x + width - thickness, y), (thickness, height), colour);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for (x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        self.stroke(path.finish(), width, colour);
    }

    pub fn ring(&mut self, (x, y): Point, radius: f32, width: f32, colour: Colour) {
        self.stroke(PathBuilder::from_circle(x, y, radius), width, colour);
    }

    pub fn number(&mut self, number: u8, (x, y): Point, height: f32, colour: Colour) {
        let (digits, scale) = (number.to_string(), height / 10.0);
        let mut left = -(digits.len() as f32 * DIGIT_ADVANCE - 2.0) / 2.0;
        for digit in digits.bytes() {
            for stroke in DIGITS[usize::from(digit - b'0')] {
                let points =
                    stroke.iter().map(|(dx, dy)| (x + (left + dx) * scale, y + (dy - 5.0) * scale));
                self.line(points, 1.4 * scale, colour);
            }
            left += DIGIT_ADVANCE;
        }
    }

    pub fn png(self) -> Result<Png> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        // The background is opaque, so tiny-skia's premultiplied pixels are plain ones.
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(self.0.data())?;
        Ok(Png { bytes, width: self.0.width(), height: self.0.height() })
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

fn paint(Colour(r, g, b, a): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}
