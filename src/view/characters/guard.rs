//! Draws a guard, with what he carries, or his figure in chalk.

use macroquad::prelude::Color;

use super::figure::{FEET_OFFSET, cast_shadows, character_sprite, column, overhead};
use super::{GuardVisual, is_revealed};
use crate::geom::{Vec2, direction, vec2};
use crate::sim::{Activity, Alert, Anim, Duty, Facing, GuardState, Pose, Traits, Whereabouts};
use crate::view::context::DrawContext;
use crate::view::palette::{self, faded};
use crate::view::props::pickup_art;
use crate::view::sprites::{Sprite, SpriteImage, SpriteStyle, Sprites, light_tint, visibility};

/// The tint of a guard who is revealed but unlit.
const UNLIT_TINT: Color = Color::new(0.27, 0.34, 0.56, 1.0);
const STARTLED_SECONDS: f32 = 0.35;
/// Sprite sheet columns that no clip of the simulation plays.
const LOOK_AROUND_COLUMN: u8 = 12;
const STARTLED_COLUMN: u8 = 14;

pub fn draw_guard(ctx: &DrawContext, sprites: &mut Sprites, guard: &GuardState, visual: GuardVisual) {
    let (pos, pose) = (ctx.interpolate(guard.prev_pos, guard.pos), guard.pose);
    let column = match pose.anim {
        Anim::Idle if visual.alerted_for < STARTLED_SECONDS || guard.dazzled => STARTLED_COLUMN,
        Anim::Idle if guard.activity == Activity::Searching => {
            LOOK_AROUND_COLUMN + (ctx.sim.tick() / 30 % 2) as u8
        }
        Anim::Use if guard.alert == Alert::Chasing && ctx.sim.burglar().pose.anim == Anim::Caught => {
            column(Pose { anim: Anim::Caught, frame: 0, ..pose })
        }
        _ => column(pose),
    };
    let sprite = match guard.activity {
        Activity::Asleep => {
            Sprite { depth: pos.y - 0.5, ..Sprite::new(SpriteImage::Prop("sleeper-asleep"), pos) }
        }
        _ => Sprite {
            pixel_snap: guard.prev_pos == guard.pos,
            ..character_sprite(guard.role.into(), column, pose.facing, pos)
        },
    };
    let sprite = match sprite.art {
        SpriteImage::Character { name, column, row, .. } if guard.lantern == Some(false) => {
            Sprite { art: SpriteImage::Character { name, column, row, snuffed: true }, ..sprite }
        }
        _ => sprite,
    };
    let light = ctx.light.at(pos);
    let colour = Color::from_vec(light_tint(light, ctx).to_vec().max(UNLIT_TINT.to_vec()));
    if guard.activity != Activity::Asleep {
        cast_shadows(ctx, sprites, sprite, visual.opacity);
    }
    sprites.add(
        sprite
            .styled(SpriteStyle::Chalk)
            .tinted(faded(palette::alert_colour(guard.alert), visual.outline * (1.0 - visual.opacity))),
    );
    sprites.add(sprite.tinted(faded(colour, visual.opacity)));
    if is_revealed(guard) {
        let edge = faded(palette::alert_colour(guard.alert.max(Alert::Suspicious)), 1.0 - visibility(light));
        sprites.add(sprite.styled(SpriteStyle::Outlined).tinted(faded(edge, visual.opacity)));
    }
}

/// A guard in chalk, where the guard was last seen. One who keeps a post or a bed is likely there still, and is bolder.
pub fn draw_ghost(ctx: &DrawContext, sprites: &mut Sprites, index: usize, ghost: &GuardState, opacity: f32) {
    let stays = Duty::of(&ctx.sim.level().guards[index]) == Duty::Post && ghost.alert == Alert::Calm;
    // Light on the spot shows that no one is there.
    let opacity =
        opacity * (1.0 - 0.7 * visibility(ctx.light.at(ghost.pos))) * if stays { 0.85 } else { 0.45 };
    let colour = faded(if stays { palette::ROSE } else { palette::PEARL }, opacity);
    let body = match ghost.activity {
        Activity::Asleep => Sprite::new(SpriteImage::Prop("sleeper-asleep"), ghost.pos),
        _ => character_sprite(ghost.role.into(), 0, ghost.pose.facing, ghost.pos),
    };
    sprites.add(body.styled(SpriteStyle::Chalk).tinted(colour));
    if ghost.activity != Activity::Asleep && Traits::of(ghost.role).guards {
        let gaze = direction(ghost.facing);
        sprites.add(
            Sprite {
                rotation: gaze,
                depth: Sprite::ON_FLOOR,
                pixel_snap: false,
                ..Sprite::new(SpriteImage::Icon("gaze"), ghost.pos + gaze * 0.75)
            }
            .tinted(colour),
        );
    }
}

/// What hangs from a guard's belt, a lantern that is not in the guard's own drawing, and the stars of a dazzle.
pub fn draw_belongings(ctx: &DrawContext, sprites: &mut Sprites, index: usize, visual: GuardVisual) {
    let (guard, query) = (&ctx.guards[index], ctx.sim.query());
    let pos = ctx.interpolate(guard.prev_pos, guard.pos);
    let hip = if guard.pose.facing == Facing::Left { 1.0 } else { -1.0 };
    let swing = Vec2::from_angle(0.3 * (ctx.time * 7.0).sin() * f32::from(guard.prev_pos != guard.pos));
    let worn = |image, at: Vec2| {
        Sprite {
            depth: pos.y + FEET_OFFSET.y + 0.01,
            pixel_snap: false,
            rotation: swing,
            ..Sprite::new(image, pos + at)
        }
        .tinted(faded(palette::WHITE, visual.shown()))
    };
    for (object, order) in ctx
        .sim
        .level_data()
        .belt_of(index)
        .filter(|&object| query.is_at(object, Whereabouts::OnBelt))
        .zip(0..3)
    {
        let at = vec2(hip * (0.3 - 0.25 * order as f32), -0.08);
        sprites.add(
            worn(SpriteImage::Halo, at)
                .sized(1.1)
                .styled(SpriteStyle::Additive)
                .tinted(faded(palette::BRASS, 0.6 * visual.shown())),
        );
        sprites.add(worn(SpriteImage::Prop(pickup_art(query, object)), at).sized(0.7));
    }
    if let Some(lit) = guard.lantern.filter(|_| !Traits::of(guard.role).lantern) {
        sprites.add(worn(
            SpriteImage::Prop(if lit { "lantern-on" } else { "lantern-off" }),
            vec2(hip * 0.38, -0.12),
        ));
    }
    for star in (0..3).filter(|_| guard.dazzled) {
        let orbit = Vec2::from_angle(ctx.time * 7.0 + star as f32 * 2.1) * vec2(0.42, 0.14);
        sprites.add(Sprite::additive(
            SpriteImage::Glint,
            overhead(pos, guard.role) + Vec2::Y * 0.3 + orbit,
            0.6,
            palette::GLOW,
        ));
    }
}
