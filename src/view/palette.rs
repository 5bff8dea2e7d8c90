//! The colours of the art, for all that is drawn beside it.

use glam::{Vec3, vec3};
use macroquad::color::Color;

use crate::sim::Alert;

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
pub const VIOLET: Color = Color::from_hex(0xa468c4);
pub const WHITE: Color = Color::from_hex(0xffffff);
/// The house where no light falls.
pub const DARK: Color = Color::from_hex(0x080b18);
/// The blueprint's lines.
pub const CHALK: Color = Color::from_hex(0x6f9fe0);
/// The tint of the burglar while hidden.
pub const HIDDEN: Color = Color::new(0.38, 0.52, 0.86, 1.0);

/// The colour with its opacity multiplied by `factor`.
pub fn faded(colour: Color, factor: f32) -> Color {
    Color { a: colour.a * factor.clamp(0.0, 1.0), ..colour }
}

/// Linear interpolation.
pub fn mix(from: Color, to: Color, factor: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), factor))
}

/// The colours of what is not lit.
pub struct UnlitColours {
    pub dark: Vec3,
    /// What remembered floor adds to the dark.
    pub floor: Vec3,
    pub chalk: Vec3,
}

impl UnlitColours {
    pub fn at(brightness: f32) -> Self {
        const CHALK_STRENGTH: f32 = 0.56;
        let [dark, chalk] = [DARK, CHALK].map(|colour| colour.to_vec().truncate() * brightness);
        Self { dark, floor: vec3(0.03, 0.05, 0.1) * brightness, chalk: chalk * CHALK_STRENGTH }
    }
}

/// Strong enough to show on a pale floor in lamplight. Pure red would be dim to the colour-blind.
pub fn alert_colour(alert: Alert) -> Color {
    match alert {
        Alert::Calm => Color::from_hex(0xb0a4ff),
        Alert::Suspicious => Color::from_hex(0xffc42e),
        Alert::Searching => Color::from_hex(0xff7d26),
        Alert::Chasing => Color::from_hex(0xff5266),
    }
}
