//! The burglar, his boomerang and the household.

use macroquad::prelude::Color;

use super::art::UNITS_PER_TILE;
use super::curves::{approach, smooth};
use super::light::spin;
use super::palette::{self, faded, mix};
use super::props::loot_art;
use super::scene::Scene;
use super::sprites::{Art, FIGURE_SCALE, Finish, Sprite, Sprites, lit_by, showing};
use crate::geom::{Vec2, cell_of, direction, vec2};
use crate::level::Role;
use crate::sim::{Activity, Alert, Anim, Event, Facing, GuardState, Item, Phase, Pose, Sim, Traits};

/// The tint of someone who is shown although no light falls on him.
const IN_THE_DARK: Color = Color::new(0.27, 0.34, 0.56, 1.0);
/// From a body's centre to where its feet are drawn.
const TO_FEET: Vec2 = vec2(0.0, 0.2);
const SECONDS_TO_APPEAR: f32 = 0.08;
const SECONDS_TO_VANISH: f32 = 0.3;
const STARTLED_SECONDS: f32 = 0.35;
/// How many degrees each blurred copy of the boomerang lags behind its spin, and how strong it is.
const AFTERIMAGES: [(f32, f32); 2] = [(44.0, 0.25), (22.0, 0.5)];
/// Columns of a sheet that no clip of the rules plays.
const LOOKING_ABOUT: u8 = 12;
const STARTLED: u8 = 14;

/// How one guard appears, beyond what the rules know.
#[derive(Clone, Copy)]
pub struct Presence {
    /// From 0, unseen, to 1.
    pub shown: f32,
    /// Seconds since his alert last rose.
    pub alerted_for: f32,
}

pub struct Figures {
    /// In the level's order.
    pub guards: Vec<Presence>,
    /// From 0, hidden, to 1.
    burglar_lit: f32,
}

impl Figures {
    pub fn new(sim: &Sim) -> Self {
        let unseen = Presence { shown: 0.0, alerted_for: f32::INFINITY };
        Self { guards: vec![unseen; sim.level().guards.len()], burglar_lit: f32::from(sim.burglar().lit()) }
    }

    pub fn observe(&mut self, sim: &Sim, event: &Event) {
        if let Event::Alert { guard, rising: true, .. } = *event
            && let Ok(index) = sim.level().guards.binary_search_by_key(&guard, |placed| placed.id)
        {
            self.guards[index].alerted_for = 0.0;
        }
    }

    pub fn advance(&mut self, scene: &Scene) {
        let dt = scene.frame.dt;
        // A frame in which no time passes shows how things stand.
        let step = |seconds: f32| if dt > 0.0 { dt / seconds } else { 1.0 };
        self.burglar_lit =
            approach(self.burglar_lit, f32::from(scene.sim.burglar().lit()), step(SECONDS_TO_APPEAR));
        for (presence, guard) in self.guards.iter_mut().zip(scene.guards) {
            let target = if must_show(guard) { 1.0 } else { showing(scene.light.at(guard.pos)) };
            let seconds = if target > presence.shown { SECONDS_TO_APPEAR } else { SECONDS_TO_VANISH };
            presence.shown = approach(presence.shown, target, step(seconds));
            presence.alerted_for += dt;
        }
    }

    pub fn draw(&self, scene: &Scene, sprites: &mut Sprites) {
        for (guard, &presence) in scene.guards.iter().zip(&self.guards) {
            if presence.shown > 0.0 && scene.shows(guard.pos, 2.0) {
                draw_guard(scene, sprites, guard, presence);
            }
        }
        draw_last_seen(scene, sprites);
        if scene.sim.burglar().wardrobe.is_none() {
            self.draw_burglar(scene, sprites);
        }
        draw_boomerang(scene, sprites);
    }

    /// Lit, he is in full colour. Hidden, he is a blue shade with a pale edge.
    fn draw_burglar(&self, scene: &Scene, sprites: &mut Sprites) {
        let (burglar, pos) = (scene.sim.burglar(), scene.burglar_pos());
        let sprite = Sprite { still: burglar.prev_pos == burglar.pos, ..burglar_sprite(scene.sim, pos) };
        let light = scene.light.at(pos);
        let hidden = 1.0 - self.burglar_lit;
        // Without this he is lost among the blueprint's lines.
        let aura = Sprite::shine(Art::Halo, pos - Vec2::Y * 0.3, 2.0, faded(palette::CHALK, 0.3 * hidden));
        sprites.add(Sprite { depth: sprite.depth - 0.02, ..aura });
        let colour = mix(palette::HIDDEN, mix(lit_by(light, scene), palette::WHITE, 0.6), self.burglar_lit);
        if burglar.burdened || scene.sim.loot_value() > 0 {
            let (name, size) = if burglar.burdened { ("prize-heavy", 0.85) } else { ("sack", 1.0) };
            let facing = burglar.pose.facing.vector();
            let on_back =
                pos + vec2(-0.27 * facing.x + 0.22 * facing.y.max(0.0), -0.3 - 0.12 * facing.y.max(0.0));
            let depth = sprite.depth + if facing.y < 0.0 { 0.01 } else { -0.01 };
            let load = Sprite { depth, still: sprite.still, ..Sprite::new(Art::Prop(name), on_back) };
            sprites.add(load.sized(size).tinted(colour));
        }
        cast_shadows(scene, sprites, sprite, 1.0);
        sprites.add(sprite.tinted(colour));
        sprites.add(sprite.finished(Finish::Outlined).tinted(faded(palette::PEARL, hidden)));
    }
}

/// Nothing notices the burglar without showing itself.
pub fn must_show(guard: &GuardState) -> bool {
    guard.sees_burglar || guard.suspicion > 0.0 || guard.alert == Alert::Chasing
}

/// Just above the head of one who stands here.
pub fn overhead(pos: Vec2, role: Role) -> Vec2 {
    let units = if Traits::of(role).opens_doors { 78.0 } else { 55.0 };
    pos + TO_FEET - Vec2::Y * units * FIGURE_SCALE / UNITS_PER_TILE
}

pub fn burglar_sprite(sim: &Sim, pos: Vec2) -> Sprite {
    let pose = sim.burglar().pose;
    let name = if sim.boomerang().phase == Phase::Held { "burglar" } else { "burglar-empty" };
    figure(name, column(pose), pose.facing, pos)
}

fn draw_guard(scene: &Scene, sprites: &mut Sprites, guard: &GuardState, presence: Presence) {
    let (pos, pose) = (scene.between(guard.prev_pos, guard.pos), guard.pose);
    let column = match pose.anim {
        Anim::Idle if presence.alerted_for < STARTLED_SECONDS => STARTLED,
        Anim::Idle if guard.activity == Activity::Searching => {
            LOOKING_ABOUT + (scene.sim.tick() / 30 % 2) as u8
        }
        Anim::Use if guard.alert == Alert::Chasing && scene.sim.burglar().pose.anim == Anim::Caught => {
            column(Pose { anim: Anim::Caught, frame: 0, ..pose })
        }
        _ => column(pose),
    };
    let sprite = match guard.activity {
        Activity::Asleep => Sprite { depth: pos.y - 0.5, ..Sprite::new(Art::Prop("sleeper-asleep"), pos) },
        _ => Sprite {
            still: guard.prev_pos == guard.pos,
            ..figure(guard.role.into(), column, pose.facing, pos)
        },
    };
    let light = scene.light.at(pos);
    let colour = Color::from_vec(lit_by(light, scene).to_vec().max(IN_THE_DARK.to_vec()));
    if guard.activity != Activity::Asleep {
        cast_shadows(scene, sprites, sprite, presence.shown);
    }
    sprites.add(sprite.tinted(faded(colour, presence.shown)));
    if must_show(guard) {
        let edge = faded(palette::alert_colour(guard.alert.max(Alert::Suspicious)), 1.0 - showing(light));
        sprites.add(sprite.finished(Finish::Outlined).tinted(faded(edge, presence.shown)));
    }
}

/// A figure stops no light, but a faint shadow that leans away from each lamp stands him on the floor.
fn cast_shadows(scene: &Scene, sprites: &mut Sprites, figure: Sprite, shown: f32) {
    const MOST: usize = 3;
    let (query, pos) = (scene.sim.query(), figure.pos - TO_FEET);
    for lamp in scene.lamps.iter().filter(|lamp| query.shines_on(lamp.pos, lamp.width(), pos)).take(MOST) {
        let (away, distance) = ((pos - lamp.pos).normalize_or_zero(), pos.distance(lamp.pos));
        let strength =
            0.4 * shown * smooth(0.3, 0.9, distance) * smooth(lamp.width(), lamp.radius * 0.6, distance);
        let scale = figure.scale * vec2(0.9, 0.7 + 0.7 * distance / lamp.radius);
        let shadow = Sprite { depth: Sprite::ON_FLOOR, turn: away.perp(), scale, still: false, ..figure };
        sprites.add(shadow.tinted(faded(palette::DARK, strength)));
    }
}

/// A silhouette where the household thinks he is. Those who agree on the place share one.
fn draw_last_seen(scene: &Scene, sprites: &mut Sprites) {
    const HANDS_OUT: u8 = 8;
    let mut last = None;
    for (guard, lost_at) in scene.guards.iter().filter_map(|guard| Some((guard, guard.lost_at?))) {
        if last.replace(cell_of(lost_at)) != Some(cell_of(lost_at)) && scene.shows(lost_at, 2.0) {
            let away = if lost_at.x < guard.pos.x && guard.activity == Activity::Chasing {
                Facing::Left
            } else {
                Facing::Right
            };
            let sprite =
                Sprite { depth: Sprite::ON_FLOOR, ..figure("burglar-empty", HANDS_OUT, away, lost_at) };
            sprites.add(sprite.finished(Finish::Shining).tinted(faded(palette::ROSE, 0.3)));
            sprites.add(sprite.finished(Finish::Outlined).tinted(faded(palette::PAPER, 0.75)));
        }
    }
}

fn draw_boomerang(scene: &Scene, sprites: &mut Sprites) {
    let boomerang = scene.sim.boomerang();
    if boomerang.phase == Phase::Held {
        return;
    }
    let pos = scene.between(boomerang.prev_pos, boomerang.pos);
    let in_air =
        |name, pos| Sprite { depth: Sprite::IN_AIR, still: false, ..Sprite::new(Art::Prop(name), pos) };
    let in_wall = scene.sim.query().stops_light(cell_of(pos));
    if let Some(item) = boomerang.carrying {
        let name = match item {
            Item::Loot(index) => loot_art(&scene.sim.level().loot[index]),
            Item::Key(_) => "key",
        };
        sprites.add(in_air(name, pos + vec2(0.0, 0.25)).sized(0.8));
    }
    let sprite = Sprite { turn: spin(scene.sim, scene.frame), ..in_air("boomerang", pos) };
    if !in_wall {
        sprites.add(Sprite::shine(Art::Halo, pos, 2.2, faded(palette::NEON, 0.5)));
        for (degrees, strength) in AFTERIMAGES {
            let blur = Sprite { turn: direction(-degrees).rotate(sprite.turn), ..sprite };
            sprites.add(blur.finished(Finish::Shining).tinted(faded(palette::NEON, strength)));
        }
    }
    sprites.add(sprite.tinted(faded(palette::WHITE, if in_wall { 0.35 } else { 1.0 })));
}

fn figure(name: &'static str, column: u8, facing: Facing, pos: Vec2) -> Sprite {
    let (row, mirror) = match facing {
        Facing::Down => (0, 1.0),
        Facing::Up => (1, 1.0),
        Facing::Right => (2, 1.0),
        Facing::Left => (2, -1.0),
    };
    Sprite { scale: vec2(mirror, 1.0), ..Sprite::new(Art::Figure { name, column, row }, pos + TO_FEET) }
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
