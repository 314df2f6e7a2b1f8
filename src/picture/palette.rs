//! The colours of the pictures. Everything in a picture shows by shape or by lightness, never by
//! hue alone.

/// A colour as red, green, blue and opacity.
#[derive(Clone, Copy)]
pub struct Colour(pub u8, pub u8, pub u8, pub u8);

pub const PAPER: Colour = Colour(255, 255, 255, 255);
pub const INK: Colour = Colour(30, 32, 38, 255);
pub const RULE: Colour = Colour(176, 180, 188, 255);
pub const SHADE: Colour = Colour(218, 221, 227, 255);
pub const HIGHLIGHT: Colour = Colour(255, 226, 102, 255);
pub const VEIL: Colour = Colour(218, 221, 227, 205);
pub const X_COLOUR: Colour = Colour(0, 72, 160, 255);
pub const O_COLOUR: Colour = Colour(204, 85, 0, 255);
pub const BAND: Colour = Colour(240, 242, 246, 255);
pub const FAINT: Colour = Colour(112, 117, 128, 255);
pub const CHOSEN: Colour = Colour(245, 184, 0, 255);
pub const GOOD: Colour = Colour(0, 110, 60, 255);
pub const BAD: Colour = Colour(190, 30, 45, 255);
pub const MIST: Colour = Colour(255, 255, 255, 165);
pub const X_TINT: Colour = Colour(170, 200, 240, 255);
pub const O_TINT: Colour = Colour(255, 232, 210, 255);
