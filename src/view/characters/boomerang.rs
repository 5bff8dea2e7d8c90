//! Draws the boomerang once it has left his hand.

use crate::geom::{cell_of, direction, vec2};
use crate::sim::Phase;
use crate::view::context::DrawContext;
use crate::view::light::spin;
use crate::view::palette::{self, faded};
use crate::view::props::pickup_art;
use crate::view::sprites::{Sprite, SpriteImage, SpriteStyle, Sprites};

/// How many degrees each blurred copy of the boomerang lags behind its spin, and how strong it is.
const AFTERIMAGES: [(f32, f32); 2] = [(44.0, 0.25), (22.0, 0.5)];

pub fn draw_boomerang(ctx: &DrawContext, sprites: &mut Sprites) {
    let boomerang = ctx.sim.boomerang();
    if boomerang.phase == Phase::Held {
        return;
    }
    let pos = ctx.interpolate(boomerang.prev_pos, boomerang.pos);
    let in_air = |name, pos| Sprite {
        depth: Sprite::IN_AIR,
        pixel_snap: false,
        ..Sprite::new(SpriteImage::Prop(name), pos)
    };
    let in_wall = ctx.sim.query().smothers_light(cell_of(pos));
    if let Some(object) = boomerang.carrying {
        let name = pickup_art(ctx.sim.query(), object);
        sprites.add(in_air(name, pos + vec2(0.0, 0.25)).sized(0.8));
    }
    let sprite = Sprite { rotation: spin(ctx.sim, ctx.frame), ..in_air("boomerang", pos) };
    if !in_wall {
        sprites.add(Sprite::additive(SpriteImage::Halo, pos, 2.2, faded(palette::NEON, 0.5)));
        for (degrees, strength) in AFTERIMAGES {
            let blur = Sprite { rotation: direction(-degrees).rotate(sprite.rotation), ..sprite };
            sprites.add(blur.styled(SpriteStyle::Additive).tinted(faded(palette::NEON, strength)));
        }
    }
    sprites.add(sprite.tinted(faded(palette::WHITE, if in_wall { 0.35 } else { 1.0 })));
}
