//! Text as outlines, from a font that is built in so that the host needs none.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The height of a digit, in the font's units.
const DIGIT_HEIGHT: f32 = 1493.0;

static FONT: LazyLock<Option<Face>> =
    LazyLock::new(|| Face::parse(include_bytes!("font/DejaVuSans-Bold-subset.ttf"), 0).ok());

pub fn width(text: &str, digit_height: f32) -> f32 {
    glyphs(text).map(|(_, _, advance)| advance).sum::<f32>() * digit_height / DIGIT_HEIGHT
}

/// The outline of a text. It starts at the left end of the baseline, with y upwards and digits one
/// unit high.
pub fn outline(text: &str) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
    for (font, glyph, advance) in glyphs(text) {
        font.outline_glyph(glyph, &mut pen);
        pen.left += advance;
    }
    pen.path.finish()?.transform(Transform::from_scale(1.0 / DIGIT_HEIGHT, 1.0 / DIGIT_HEIGHT))
}

fn glyphs(text: &str) -> impl Iterator<Item = (&'static Face<'static>, GlyphId, f32)> {
    // The font has no sign for infinity.
    let characters: Vec<char> = text.replace('∞', "inf").chars().collect();
    characters.into_iter().filter_map(|character| {
        let font = FONT.as_ref()?;
        let glyph = font.glyph_index(character).or_else(|| font.glyph_index('?'))?;
        Some((font, glyph, font.glyph_hor_advance(glyph)?.into()))
    })
}

struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
