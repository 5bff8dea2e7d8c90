//! Cosmetic effects: particles, dust, the glow's trail, the scent and screen shake.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use macroquad::prelude::Color;

use super::context::DrawContext;
use super::curves::{cell_random, smoothstep, wobble};
use super::gpu::Batch;
use super::palette::{self, faded};
use super::sprites::{Sprite, SpriteImage, SpriteStyle, Sprites, light_tint};
use crate::geom::{Vec2, cells_between, vec2};
use crate::sim::objects::{Charge, Flame, Trippable};
use crate::sim::{Bark, Event, Outcome, Phase, Sim, ticks};

const MAX_PARTICLES: usize = 400;
const TRAIL_TICKS: usize = 22;
const SHAKE_SECONDS: f32 = 0.3;
/// In tiles.
const SHAKE_AMPLITUDE: f32 = 0.1;

/// The parameters of a burst of particles.
#[derive(Clone, Copy)]
struct Emitter {
    art: SpriteImage,
    colour: Color,
    count: usize,
    /// Speed and lifetime are maxima: each particle gets a random fraction.
    speed: f32,
    size: f32,
    lifetime: f32,
    /// Tiles per second, up the screen.
    rise: f32,
}

const SPARKS: Emitter = Emitter {
    art: SpriteImage::Halo,
    colour: palette::FLAME,
    count: 24,
    speed: 13.0,
    size: 0.2,
    lifetime: 0.6,
    rise: -0.6,
};
const FLASH: Emitter = Emitter {
    art: SpriteImage::Glint,
    colour: palette::PAPER,
    count: 1,
    speed: 0.0,
    size: 2.6,
    lifetime: 0.2,
    rise: 0.0,
};
const STARS: Emitter = Emitter {
    art: SpriteImage::Glint,
    colour: palette::FLAME,
    count: 10,
    speed: 3.5,
    size: 0.5,
    lifetime: 0.8,
    rise: 0.7,
};
const MOTES: Emitter =
    Emitter { colour: palette::GLOW, count: 7, speed: 3.0, size: 0.22, lifetime: 0.45, rise: 0.3, ..SPARKS };
const SMOKE: Emitter = Emitter {
    colour: Color { a: 0.22, ..palette::MIST },
    count: 7,
    speed: 0.7,
    size: 0.9,
    lifetime: 1.5,
    rise: 0.7,
    ..SPARKS
};

struct Particle {
    kind: Emitter,
    pos: Vec2,
    vel: Vec2,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    random: fastrand::Rng,
    particles: Vec<Particle>,
    /// Where the boomerang was after each of the last steps, newest first, or `None` for a step in the hand.
    trail: VecDeque<Option<Vec2>>,

    shake_left: f32,
}

impl Effects {
    pub fn step(&mut self, sim: &Sim) {
        let boomerang = sim.boomerang();
        let flying = (boomerang.phase != Phase::Held).then_some(boomerang.prev_pos);
        self.trail.truncate(TRAIL_TICKS);
        self.trail.push_front(flying);
        if let Some(pos) = flying.filter(|_| sim.tick().is_multiple_of(3)) {
            self.burst(Emitter { count: 1, speed: 1.6, lifetime: 0.8, ..MOTES }, pos, None);
        }
    }

    pub fn observe(&mut self, sim: &Sim, event: &Event) {
        let near = |pos: Vec2| pos.distance(sim.boomerang().pos).min(pos.distance(sim.burglar().pos)) < 2.0;
        let query = sim.query();
        match *event {
            Event::Bang { pos, normal } => {
                self.burst(FLASH, pos, None);
                self.burst(SPARKS, pos, Some(normal));
                self.burst(Emitter { speed: 2.0, rise: 0.1, ..SMOKE }, pos, Some(normal));
                self.shake_left = SHAKE_SECONDS;
            }
            Event::Ricochet { pos, .. } => {
                self.burst(Emitter { size: 1.7, ..FLASH }, pos, None);
                self.burst(Emitter { colour: palette::PAPER, count: 10, speed: 8.0, ..SPARKS }, pos, None);
            }
            Event::Hooked { object } => self.burst(Emitter { count: 12, ..MOTES }, object.pos, None),
            Event::KnockedDown { pos } => self.burst(Emitter { count: 10, speed: 7.0, ..MOTES }, pos, None),
            Event::Dazzled { pos, .. } => {
                self.burst(
                    Emitter { colour: palette::GLOW, size: 4.0, lifetime: 0.35, ..FLASH },
                    pos - Vec2::Y * 0.6,
                    None,
                );
                self.burst(Emitter { count: 20, speed: 8.0, ..MOTES }, pos - Vec2::Y * 0.6, None);
            }
            Event::Lantern { pos, on: false, .. } => self.burst(SMOKE, pos - Vec2::Y * 0.2, None),
            Event::Pounding { pos } => self.burst(Emitter { speed: 2.5, rise: 0.1, ..SMOKE }, pos, None),
            Event::Caught { .. } | Event::Bark { about: Bark::Hunting, .. } => {
                self.shake_left = SHAKE_SECONDS
            }
            Event::Spotted { .. } => self.shake_left = self.shake_left.max(SHAKE_SECONDS / 2.0),
            Event::Catch { pos } => self.burst(MOTES, pos, None),
            Event::Toggled { object, on: true } if query.has::<Charge>(object) => {
                self.burst(Emitter { count: 18, lifetime: 1.4, ..MOTES }, object.pos, None)
            }
            Event::Snatch { pos } | Event::Key { pos, .. } => self.burst(STARS, pos, None),
            Event::Toggled { object, .. } if query.has::<Trippable>(object) => {
                self.burst(Emitter { colour: palette::SKY, count: 8, speed: 4.0, ..SPARKS }, object.pos, None)
            }
            Event::Toggled { object, on: false } if query.has::<Flame>(object) && near(object.pos) => {
                self.burst(SMOKE, object.pos - Vec2::Y * 0.2, None);
            }
            Event::Loot { pos, prize, .. } => {
                self.burst(
                    if prize { Emitter { count: 28, speed: 7.0, lifetime: 1.3, ..STARS } } else { STARS },
                    pos,
                    None,
                );
            }
            _ => {}
        }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.trail.clear();

        self.shake_left = 0.0;
    }

    pub fn advance(&mut self, dt: f32) {
        const DRAG: f32 = 5.0;
        self.shake_left = (self.shake_left - dt).max(0.0);
        self.particles.retain_mut(|particle| {
            particle.pos += (particle.vel - Vec2::Y * particle.kind.rise) * dt;
            particle.vel *= (-DRAG * dt).exp();
            particle.age += dt;
            particle.age < particle.kind.lifetime
        });
    }

    /// The camera's offset, in tiles.
    pub fn shake(&self) -> Vec2 {
        let jolt = |seed| wobble(self.shake_left * 9.0, seed);
        vec2(jolt(1.0), jolt(2.0)) * SHAKE_AMPLITUDE * self.shake_left / SHAKE_SECONDS
    }

    pub fn draw(&self, ctx: &DrawContext, sprites: &mut Sprites, shapes: &mut Batch) {
        for Particle { kind, pos, vel, age } in &self.particles {
            let life = age / kind.lifetime;
            let size = if kind.rise > 0.5 && kind.art == SpriteImage::Halo {
                kind.size * (0.6 + life)
            } else {
                kind.size * (1.0 - life * life)
            };
            let sprite =
                Sprite::additive(kind.art, *pos, size, faded(kind.colour, smoothstep(1.0, 0.5, life)));
            // Fast particles stretch into streaks.
            let streak = vec2(
                1.0 + 0.5 * (vel.length() - 2.0).max(0.0) * f32::from(kind.art == SpriteImage::Halo),
                1.0,
            );
            sprites.add(Sprite {
                scale: sprite.scale * streak,
                rotation: vel.try_normalize().unwrap_or(Vec2::X),
                ..sprite
            });
        }
        // Once the run is over no step shortens the trail, and it would hang in the air.
        if ctx.sim.outcome() == Outcome::Playing {
            self.draw_trail(ctx, shapes);
        }
        draw_dust(ctx, sprites);
        draw_scent(ctx, sprites);
    }

    /// Emits in every direction, or within a half turn about `toward`.
    fn burst(&mut self, kind: Emitter, pos: Vec2, toward: Option<Vec2>) {
        for _ in 0..kind.count.min(MAX_PARTICLES - self.particles.len()) {
            let mut random_in = |low: f32, high: f32| low + (high - low) * self.random.f32();
            let rotation = random_in(-0.5, 0.5) * if toward.is_some() { PI } else { TAU };
            let vel = Vec2::from_angle(rotation).rotate(toward.unwrap_or(Vec2::X))
                * kind.speed
                * random_in(0.25, 1.0);
            let kind = Emitter { lifetime: kind.lifetime * random_in(0.6, 1.0), ..kind };
            self.particles.push(Particle { kind, pos, vel, age: 0.0 });
        }
    }

    /// A ribbon that is brightest along its spine, and narrows to nothing.
    fn draw_trail(&self, ctx: &DrawContext, shapes: &mut Batch) {
        const HALF_WIDTH: f32 = 0.26;
        let boomerang = ctx.sim.boomerang();
        let head =
            (boomerang.phase != Phase::Held).then(|| ctx.interpolate(boomerang.prev_pos, boomerang.pos));
        let points = || std::iter::once(head).chain(self.trail.iter().copied());
        shapes.additive = true;
        for (age, (from, to)) in points().zip(points().skip(1)).enumerate() {
            let Some((from, to)) = from.zip(to) else { continue };
            let across = (to - from).normalize_or_zero().perp() * HALF_WIDTH;
            let [from, to] = [(from, age), (to, age + 1)].map(|(pos, age)| {
                let left = 1.0 - age as f32 / (TRAIL_TICKS + 1) as f32;
                move |side: f32| {
                    let strength = 0.9 * left * (1.0 - side.abs());
                    (ctx.to_window(pos + across * side * left), faded(palette::NEON, strength))
                }
            });
            for side in [-1.0, 1.0] {
                shapes.gradient_quad([from(0.0), to(0.0), to(side), from(side)]);
            }
        }
        shapes.additive = false;
    }
}

/// Some cells have a mote that drifts about them, and shows as the light catches it.
fn draw_dust(ctx: &DrawContext, sprites: &mut Sprites) {
    const DUSTY_CELLS: f32 = 0.6;
    if ctx.frame.fullbright {
        return;
    }
    let (first, last) = ctx.visible_cells();
    for cell in cells_between(first, last) {
        if ctx.light.peak(cell) == 0.0 || !ctx.structures.at(cell).has_floor() {
            continue;
        }
        let [chance, x, y, speed] = cell_random(cell);
        let phase = ctx.time * (0.25 + 0.3 * speed);
        let pos = cell.as_vec2() + 0.5 + 0.5 * vec2((phase + x * TAU).sin(), (phase * 0.7 + y * TAU).sin());
        let light = ctx.light.at(pos);
        let twinkle = smoothstep(-0.4, 1.0, (phase * 3.1 + x * 40.0).sin());
        let strength = f32::from(chance < DUSTY_CELLS) * light.w * twinkle * 0.85;
        sprites.add(Sprite::additive(
            SpriteImage::Halo,
            pos,
            0.1 + 0.08 * speed,
            faded(light_tint(light, ctx), strength),
        ));
    }
}

/// The burglar's footprints, for as long as a hound could follow them.
fn draw_scent(ctx: &DrawContext, sprites: &mut Sprites) {
    const SCENT: Color = Color::from_hex(0xc79be8);
    let (scent, lifetime_ticks) = (&ctx.sim.state().scent, ticks(ctx.sim.tuning().scent_seconds).max(1));
    for (&(prev_pos, _), &(pos, laid)) in scent.iter().zip(scent.iter().skip(1)) {
        let left = 1.0 - ctx.sim.tick().saturating_sub(laid) as f32 / lifetime_ticks as f32;
        let rotation = (pos - prev_pos).try_normalize().map_or(Vec2::X, Vec2::perp);
        let on_floor = |sprite| Sprite { depth: Sprite::ON_FLOOR, rotation, ..sprite };
        let drift = 0.08 * wobble(ctx.time * 0.2, laid as f32);
        sprites.add(on_floor(Sprite::additive(
            SpriteImage::Halo,
            pos + rotation * drift,
            1.1,
            faded(SCENT, 0.25 * left),
        )));
        let print =
            Sprite::additive(SpriteImage::Icon("footprint"), pos, 0.36, faded(SCENT, 0.7 * left.sqrt()));
        sprites.add(on_floor(print.styled(SpriteStyle::Normal)));
    }
}
