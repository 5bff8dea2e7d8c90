//! The colours of the art, for all that is drawn beside it.

use macroquad::color::Color;

pub const INK: Color = Color::from_hex(0x1b1524);
pub const NIGHT: Color = Color::from_hex(0x2b2a45);
pub const SLATE: Color = Color::from_hex(0x4d5573);
pub const MIST: Color = Color::from_hex(0x8b94ad);
pub const PEARL: Color = Color::from_hex(0xc9cfdb);
pub const PAPER: Color = Color::from_hex(0xf4ecd8);
pub const UMBER: Color = Color::from_hex(0x3f2a22);
pub const BRASS: Color = Color::from_hex(0xe3b23c);
pub const FLAME: Color = Color::from_hex(0xffd98a);
pub const EMBER: Color = Color::from_hex(0xffa14f);
pub const RED: Color = Color::from_hex(0xf0524a);
pub const ROSE: Color = Color::from_hex(0xd98a85);
pub const GLOW: Color = Color::from_hex(0x8dff9e);
/// What the glow adds to the air around it.
pub const NEON: Color = Color::from_hex(0x2fe868);
pub const SKY: Color = Color::from_hex(0xa8d0ea);
pub const WHITE: Color = Color::from_hex(0xffffff);
/// The house where no light falls.
pub const DARK: Color = Color::from_hex(0x080b18);
/// The lines of what he remembers.
pub const CHALK: Color = Color::from_hex(0x6f9fe0);

/// The colour with its opacity multiplied by `share`.
pub fn faded(colour: Color, share: f32) -> Color {
    Color { a: colour.a * share.clamp(0.0, 1.0), ..colour }
}

/// `share` of the way from one colour to the other.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}
