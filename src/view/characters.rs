//! Draws the burglar, the boomerang and the guards.

use macroquad::prelude::Color;

use super::art::UNITS_PER_TILE;
use super::cause::Giveaway;
use super::context::DrawContext;
use super::curves::{approach, smoothstep};
use super::double::Double;
use super::fair_warning::{FairWarning, Forecast};
use super::light::spin;
use super::palette::{self, faded, mix};
use super::props::pickup_art;
use super::sprites::{CHARACTER_SCALE, Sprite, SpriteImage, SpriteStyle, Sprites, light_tint, visibility};
use crate::geom::{Vec2, cell_of, direction, vec2};
use crate::level::Role;
use crate::sim::{
    Activity, Alert, Anim, Duty, Event, Facing, GuardState, Phase, Pose, Sim, Traits, Whereabouts,
};

/// The tint of a guard who is revealed but unlit.
const UNLIT_TINT: Color = Color::new(0.27, 0.34, 0.56, 1.0);
/// From a body's centre to where its feet are drawn.
const FEET_OFFSET: Vec2 = vec2(0.0, 0.2);
const FADE_IN_SECONDS: f32 = 0.08;
const FADE_OUT_SECONDS: f32 = 0.5;
const GIVEAWAY_SECONDS: f32 = 0.9;
const STARTLED_SECONDS: f32 = 0.35;
/// How many degrees each blurred copy of the boomerang lags behind its spin, and how strong it is.
const AFTERIMAGES: [(f32, f32); 2] = [(44.0, 0.25), (22.0, 0.5)];
/// Sprite sheet columns that no clip of the simulation plays.
const LOOK_AROUND_COLUMN: u8 = 12;
const STARTLED_COLUMN: u8 = 14;

/// A guard's state that only the view needs.
#[derive(Clone, Copy)]
pub struct GuardVisual {
    /// From 0, unseen, to 1.
    pub opacity: f32,
    /// The same for an outline, which warns of a guard whom the glow is about to reach.
    pub outline: f32,
    /// Seconds since the guard's alert last rose.
    pub alerted_for: f32,
    /// What the guard last noticed, and the seconds since.
    noticed: Option<(Giveaway, f32)>,
    /// Where and how the guard was last shown. It outlasts a rewind, unless he was roused by what that undid.
    pub last_seen: Option<GuardState>,
    seen_at: u32,
}

impl GuardVisual {
    /// How strongly the guard's cone and indicator show.
    pub fn shown(self) -> f32 {
        self.opacity.max(self.outline)
    }

    /// With its opacity. It lingers, so that the player can still read why.
    pub fn giveaway(self) -> Option<(Giveaway, f32)> {
        self.noticed
            .map(|(giveaway, age)| (giveaway, smoothstep(GIVEAWAY_SECONDS, GIVEAWAY_SECONDS / 2.0, age)))
    }
}

pub struct Characters {
    /// In the level's order.
    pub guards: Vec<GuardVisual>,
    /// From 0, hidden, to 1.
    burglar_lit: f32,
    forecast: Forecast,
}

impl Characters {
    pub fn new(sim: &Sim) -> Self {
        let unseen = GuardVisual {
            opacity: 0.0,
            outline: 0.0,
            alerted_for: f32::INFINITY,
            noticed: None,
            last_seen: None,
            seen_at: 0,
        };
        Self {
            guards: vec![unseen; sim.level().guards.len()],
            burglar_lit: f32::from(sim.burglar().lit()),
            forecast: Forecast::new(sim),
        }
    }

    pub fn observe(&mut self, sim: &Sim, event: &Event) {
        if let Event::Alert { guard, rising: true, .. } = *event
            && let Ok(index) = sim.level().guards.binary_search_by_key(&guard, |placed| placed.id)
        {
            self.guards[index].alerted_for = 0.0;
        }
    }

    pub fn advance(&mut self, ctx: &DrawContext) {
        let dt = ctx.frame.dt;
        // With no elapsed time, snap to the target.
        let step = |seconds: f32| if dt > 0.0 { dt / seconds } else { 1.0 };
        self.burglar_lit =
            approach(self.burglar_lit, f32::from(ctx.sim.burglar().lit()), step(FADE_IN_SECONDS));
        let warning = FairWarning::new(ctx.sim);
        self.forecast.update(ctx.sim);
        for (visual, guard) in self.guards.iter_mut().zip(ctx.guards) {
            let target = if is_revealed(guard) { 1.0 } else { visibility(ctx.light.at(guard.pos)) };
            // One whom the light barely touches gets an outline too, or his cone would come from nobody.
            let warned = target > 0.0 || warning.covers(ctx.sim, guard) || self.forecast.covers(guard);
            visual.outline = approach(
                visual.outline,
                f32::from(warned),
                step(if warned { FADE_IN_SECONDS } else { FADE_OUT_SECONDS }),
            );
            let seconds = if target > visual.opacity { FADE_IN_SECONDS } else { FADE_OUT_SECONDS };
            visual.opacity = approach(visual.opacity, target, step(seconds));
            visual.alerted_for += dt;
            let lingering = visual
                .noticed
                .map(|(giveaway, age)| (giveaway, age + dt))
                .filter(|&(_, age)| age < GIVEAWAY_SECONDS && !ctx.frame.rewinding);
            visual.noticed = Giveaway::of(ctx.sim, guard).map(|giveaway| (giveaway, 0.0)).or(lingering);
            if (warned || target > 0.5) && !ctx.frame.fullbright && !ctx.frame.rewinding {
                (visual.last_seen, visual.seen_at) = (Some(*guard), ctx.sim.tick());
            }
            visual.last_seen.take_if(|seen| seen.alert != Alert::Calm && visual.seen_at > ctx.sim.tick());
        }
    }

    pub fn draw(&self, ctx: &DrawContext, sprites: &mut Sprites) {
        for (index, (guard, &visual)) in ctx.guards.iter().zip(&self.guards).enumerate() {
            if visual.shown() > 0.0 && ctx.is_visible(guard.pos, 2.0) {
                draw_guard(ctx, sprites, guard, visual);
                draw_belongings(ctx, sprites, index, visual);
            }
            if let Some(ghost) =
                visual.last_seen.filter(|ghost| visual.shown() < 1.0 && ctx.is_visible(ghost.pos, 2.0))
            {
                draw_ghost(ctx, sprites, index, &ghost, 1.0 - visual.shown());
            }
        }
        draw_last_seen(ctx, sprites);
        match ctx.sim.burglar().hiding_in {
            Some(_) => {}
            None if ctx.frame.is_ghost => {
                draw_spectre(sprites, burglar_sprite(ctx.sim, ctx.burglar_pos()), 1.0)
            }
            None => self.draw_burglar(ctx, sprites),
        }
        ctx.frame.double.into_iter().for_each(|double| draw_double(ctx, sprites, double));
        draw_boomerang(ctx, sprites);
    }

    /// Full colour when lit; a blue silhouette with a pale outline when hidden.
    fn draw_burglar(&self, ctx: &DrawContext, sprites: &mut Sprites) {
        let (burglar, pos) = (ctx.sim.burglar(), ctx.burglar_pos());
        let sprite = Sprite { pixel_snap: burglar.prev_pos == burglar.pos, ..burglar_sprite(ctx.sim, pos) };
        let light = ctx.light.at(pos);
        let hidden = 1.0 - self.burglar_lit;
        // Keeps a hidden burglar visible among the blueprint's lines.
        let aura = Sprite::additive(
            SpriteImage::Halo,
            pos - Vec2::Y * 0.3,
            2.0,
            faded(palette::CHALK, 0.3 * hidden),
        );
        sprites.add(Sprite { depth: sprite.depth - 0.02, ..aura });
        let colour = mix(palette::HIDDEN, mix(light_tint(light, ctx), palette::WHITE, 0.6), self.burglar_lit);
        if burglar.burdened || ctx.sim.haul().value_taken > 0 {
            let (name, size) = if burglar.burdened { ("prize-heavy", 0.85) } else { ("sack", 1.0) };
            let facing = burglar.pose.facing.vector();
            let on_back =
                pos + vec2(-0.27 * facing.x + 0.22 * facing.y.max(0.0), -0.3 - 0.12 * facing.y.max(0.0));
            let depth = sprite.depth + if facing.y < 0.0 { 0.01 } else { -0.01 };
            let load = Sprite {
                depth,
                pixel_snap: sprite.pixel_snap,
                ..Sprite::new(SpriteImage::Prop(name), on_back)
            };
            sprites.add(load.sized(size).tinted(colour));
        }
        cast_shadows(ctx, sprites, sprite, 1.0);
        sprites.add(sprite.tinted(colour));
        sprites.add(sprite.styled(SpriteStyle::Outlined).tinted(faded(palette::PEARL, hidden)));
    }
}

/// The burglar who waits while a ghost plays, or the ghost whom he races. Neither gives any light.
fn draw_double(ctx: &DrawContext, sprites: &mut Sprites, Double { pos, pose, boomerang }: Double) {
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

fn draw_spectre(sprites: &mut Sprites, body: Sprite, opacity: f32) {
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

/// A guard who notices the burglar is always drawn, even in the dark.
pub fn is_revealed(guard: &GuardState) -> bool {
    guard.sees_burglar
        || guard.suspicion > 0.0
        || guard.spill.is_some()
        || guard.attention == 1.0
        || guard.alert == Alert::Chasing
}

/// The point just above the head of a guard at `pos`.
pub fn overhead(pos: Vec2, role: Role) -> Vec2 {
    let units = if Traits::of(role).opens_doors { 78.0 } else { 55.0 };
    pos + FEET_OFFSET - Vec2::Y * units * CHARACTER_SCALE / UNITS_PER_TILE
}

pub fn burglar_sprite(sim: &Sim, pos: Vec2) -> Sprite {
    let pose = sim.burglar().pose;
    let name = if sim.boomerang().phase == Phase::Held { "burglar" } else { "burglar-empty" };
    character_sprite(name, column(pose), pose.facing, pos)
}

fn draw_guard(ctx: &DrawContext, sprites: &mut Sprites, guard: &GuardState, visual: GuardVisual) {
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
fn draw_ghost(ctx: &DrawContext, sprites: &mut Sprites, index: usize, ghost: &GuardState, opacity: f32) {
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
fn draw_belongings(ctx: &DrawContext, sprites: &mut Sprites, index: usize, visual: GuardVisual) {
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

/// Characters block no light, so a faint drop shadow away from each light grounds them.
fn cast_shadows(ctx: &DrawContext, sprites: &mut Sprites, body: Sprite, opacity: f32) {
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

/// A silhouette at the burglar's last known position. Guards who agree on the cell share one.
fn draw_last_seen(ctx: &DrawContext, sprites: &mut Sprites) {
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

fn draw_boomerang(ctx: &DrawContext, sprites: &mut Sprites) {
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

fn character_sprite(name: &'static str, column: u8, facing: Facing, pos: Vec2) -> Sprite {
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

fn column(pose: Pose) -> u8 {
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
