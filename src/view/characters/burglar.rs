//! Draws the burglar, his ghost, and where he was last seen.

use super::figure::{cast_shadows, character_sprite, column};
use crate::geom::{Vec2, cell_of, direction, vec2};
use crate::sim::{Activity, Facing, Phase, Sim};
use crate::view::context::DrawContext;
use crate::view::double::Double;
use crate::view::palette::{self, faded, mix};
use crate::view::sprites::{Sprite, SpriteImage, SpriteStyle, Sprites, light_tint};

/// Full colour when lit; a blue silhouette with a pale outline when hidden.
pub fn draw_burglar(ctx: &DrawContext, sprites: &mut Sprites, lit: f32) {
    let (burglar, pos) = (ctx.sim.burglar(), ctx.burglar_pos());
    let sprite = Sprite { pixel_snap: burglar.prev_pos == burglar.pos, ..burglar_sprite(ctx.sim, pos) };
    let light = ctx.light.at(pos);
    let hidden = 1.0 - lit;
    // Keeps a hidden burglar visible among the blueprint's lines.
    let aura =
        Sprite::additive(SpriteImage::Halo, pos - Vec2::Y * 0.3, 2.0, faded(palette::CHALK, 0.3 * hidden));
    sprites.add(Sprite { depth: sprite.depth - 0.02, ..aura });
    let colour = mix(palette::HIDDEN, mix(light_tint(light, ctx), palette::WHITE, 0.6), lit);
    if burglar.burdened || ctx.sim.haul().value_taken > 0 {
        let (name, size) = if burglar.burdened { ("prize-heavy", 0.85) } else { ("sack", 1.0) };
        let facing = burglar.pose.facing.vector();
        let on_back =
            pos + vec2(-0.27 * facing.x + 0.22 * facing.y.max(0.0), -0.3 - 0.12 * facing.y.max(0.0));
        let depth = sprite.depth + if facing.y < 0.0 { 0.01 } else { -0.01 };
        let load =
            Sprite { depth, pixel_snap: sprite.pixel_snap, ..Sprite::new(SpriteImage::Prop(name), on_back) };
        sprites.add(load.sized(size).tinted(colour));
    }
    cast_shadows(ctx, sprites, sprite, 1.0);
    sprites.add(sprite.tinted(colour));
    sprites.add(sprite.styled(SpriteStyle::Outlined).tinted(faded(palette::PEARL, hidden)));
}

pub fn burglar_sprite(sim: &Sim, pos: Vec2) -> Sprite {
    let pose = sim.burglar().pose;
    let name = if sim.boomerang().phase == Phase::Held { "burglar" } else { "burglar-empty" };
    character_sprite(name, column(pose), pose.facing, pos)
}

/// The burglar who waits while a ghost plays, or the ghost whom he races. Neither gives any light.
pub fn draw_double(ctx: &DrawContext, sprites: &mut Sprites, Double { pos, pose, boomerang }: Double) {
    let place =
        |[before, now]: [Vec2; 2]| if ctx.frame.is_ghost { now } else { ctx.interpolate(before, now) };
    let body = character_sprite("burglar-empty", column(pose), pose.facing, place(pos));
    if ctx.frame.is_ghost {
        return sprites.add(body.tinted(palette::HIDDEN));
    }
    draw_spectre(sprites, body, 0.6);
    if let Some((pos, spin)) = boomerang {
        let sprite = Sprite {
            rotation: direction(spin),
            depth: Sprite::IN_AIR,
            pixel_snap: false,
            ..Sprite::new(SpriteImage::Prop("boomerang"), place(pos))
        };
        sprites.add(sprite.styled(SpriteStyle::Outlined).tinted(faded(palette::SKY, 0.6)));
    }
}

pub fn draw_spectre(sprites: &mut Sprites, body: Sprite, opacity: f32) {
    let aura = Sprite::additive(
        SpriteImage::Halo,
        body.pos - Vec2::Y * 0.6,
        2.2,
        faded(palette::SKY, 0.4 * opacity),
    );
    sprites.add(Sprite { depth: body.depth - 0.02, ..aura });
    sprites.add(body.styled(SpriteStyle::Additive).tinted(faded(palette::SKY, 0.7 * opacity)));
    sprites.add(body.styled(SpriteStyle::Chalk).tinted(faded(palette::WHITE, 0.9 * opacity)));
}

/// A silhouette at the burglar's last known position. Guards who agree on the cell share one.
pub fn draw_last_seen(ctx: &DrawContext, sprites: &mut Sprites) {
    const LAST_SEEN_COLUMN: u8 = 8;
    let mut last = None;
    for (guard, lost_at) in ctx.guards.iter().filter_map(|guard| Some((guard, guard.lost_at?))) {
        if last.replace(cell_of(lost_at)) != Some(cell_of(lost_at)) && ctx.is_visible(lost_at, 2.0) {
            let away = if lost_at.x < guard.pos.x && guard.activity == Activity::Chasing {
                Facing::Left
            } else {
                Facing::Right
            };
            let sprite = Sprite {
                depth: Sprite::ON_FLOOR,
                ..character_sprite("burglar-empty", LAST_SEEN_COLUMN, away, lost_at)
            };
            sprites.add(sprite.styled(SpriteStyle::Additive).tinted(faded(palette::ROSE, 0.3)));
            sprites.add(sprite.styled(SpriteStyle::Outlined).tinted(faded(palette::PAPER, 0.75)));
        }
    }
}
