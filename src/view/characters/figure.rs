//! What every figure has: a frame of its sprite sheet, a height and a shadow.

use crate::geom::{Vec2, vec2};
use crate::level::Role;
use crate::sim::{Anim, Facing, Pose, Traits};
use crate::view::art::UNITS_PER_TILE;
use crate::view::context::DrawContext;
use crate::view::curves::smoothstep;
use crate::view::palette::{self, faded};
use crate::view::sprites::{CHARACTER_SCALE, Sprite, SpriteImage, Sprites};

/// From a body's centre to where its feet are drawn.
pub const FEET_OFFSET: Vec2 = vec2(0.0, 0.2);

pub fn character_sprite(name: &'static str, column: u8, facing: Facing, pos: Vec2) -> Sprite {
    let (row, mirror) = match facing {
        Facing::Down => (0, 1.0),
        Facing::Up => (1, 1.0),
        Facing::Right => (2, 1.0),
        Facing::Left => (2, -1.0),
    };
    Sprite {
        scale: vec2(mirror, 1.0),
        ..Sprite::new(SpriteImage::Character { name, column, row, snuffed: false }, pos + FEET_OFFSET)
    }
}

pub fn column(pose: Pose) -> u8 {
    let first = match pose.anim {
        Anim::Idle => 0,
        Anim::Walk => 2,
        Anim::Run => 8,
        Anim::Throw => 12,
        Anim::Use => 15,
        Anim::Caught => 17,
    };
    first + pose.frame as u8
}

/// The point just above the head of a guard at `pos`.
pub fn overhead(pos: Vec2, role: Role) -> Vec2 {
    let units = if Traits::of(role).opens_doors { 78.0 } else { 55.0 };
    pos + FEET_OFFSET - Vec2::Y * units * CHARACTER_SCALE / UNITS_PER_TILE
}

/// Characters block no light, so a faint drop shadow away from each light grounds them.
pub fn cast_shadows(ctx: &DrawContext, sprites: &mut Sprites, body: Sprite, opacity: f32) {
    const MAX_SHADOWS: usize = 3;
    let (query, pos) = (ctx.sim.query(), body.pos - FEET_OFFSET);
    for light in
        ctx.lights.iter().filter(|light| query.shines_on(light.pos, light.width(), pos)).take(MAX_SHADOWS)
    {
        let (away, distance) = ((pos - light.pos).normalize_or_zero(), pos.distance(light.pos));
        let strength = 0.4
            * opacity
            * smoothstep(0.3, 0.9, distance)
            * smoothstep(light.width(), light.radius * 0.6, distance);
        let scale = body.scale * vec2(0.9, 0.7 + 0.7 * distance / light.radius);
        let shadow =
            Sprite { depth: Sprite::ON_FLOOR, rotation: away.perp(), scale, pixel_snap: false, ..body };
        sprites.add(shadow.tinted(faded(palette::DARK, strength)));
    }
}
