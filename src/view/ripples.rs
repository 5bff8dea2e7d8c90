//! Every noise as a ripple, and the footsteps and coughs of guards who cannot be seen.

use macroquad::prelude::Color;

use super::context::DrawContext;
use super::curves::{ease_out, smoothstep};
use super::gpu::Batch;
use super::light::LightMap;
use super::palette::{self, faded};
use super::sprites::{Sprite, SpriteImage, SpriteStyle, Sprites, visibility};
use super::wavefront::{RANGE_MARGIN, Wavefront};
use crate::geom::{Area, Vec2, cell_of};
use crate::level::Role;
use crate::sim::objects::{Door, Source};
use crate::sim::{EARSHOT, Event, Noise, Object, Sim, Traits};

const MAX_RIPPLES: usize = 48;
const FOOTSTEP_RANGE: f32 = 0.95;
const COUGH_RANGE: f32 = 1.5;
/// A noise that a chime covers reaches nobody, and is seen to die where it was made.
const COVERED_RANGE: f32 = 2.2;
const DOOR_RANGE: f32 = 1.2;
const LARGE_RANGE: f32 = 10.0;
const MAX_MARKERS: usize = 6;
/// Sounds closer together than this share a marker.
const MARKER_MERGE_DISTANCE: f32 = 2.0;
const MARKER_SECONDS: f32 = 1.5;
/// The fraction of its life in which a ripple grows to its range. Then it stays and fades.
const GROWTH_FRACTION: f32 = 0.8;

struct Ripple {
    wave: Wavefront,
    pos: Vec2,
    range: f32,
    style: RippleStyle,
    /// An icon at its centre, and the way it points.
    centre_icon: Option<(&'static str, Vec2)>,
    age: f32,
}

/// Points to a guard who was heard beyond the window's edge.
pub struct SoundMarker {
    pub icon: &'static str,
    pub pos: Vec2,
    age: f32,
}

impl SoundMarker {
    pub fn opacity(&self) -> f32 {
        0.8 * smoothstep(MARKER_SECONDS, 0.0, self.age)
    }
}

#[derive(Clone, Copy)]
struct RippleStyle {
    colour: Color,
    wake: f32,
    seconds: f32,
}

const GUARD_STYLE: RippleStyle =
    RippleStyle { colour: Color { a: 0.8, ..palette::ROSE }, wake: 0.35, seconds: 1.1 };

impl RippleStyle {
    fn of(kind: Noise, covered: bool) -> Self {
        let (colour, strength, wake, seconds) = match kind {
            _ if covered => (palette::MIST, 0.8, 0.7, 0.8),
            Noise::Bang => (palette::FLAME, 1.0, 1.8, 1.25),
            Noise::Whirr => (palette::GLOW, 0.45, 0.4, 0.8),
            Noise::Running => (palette::CHALK, 0.75, 0.55, 0.6),
            Noise::Creak => (palette::FLAME, 0.8, 0.9, 0.85),
            Noise::Shout(_) => (palette::RED, 0.6, 0.45, 1.1),
            Noise::Yowl => (palette::EMBER, 0.85, 1.0, 1.0),
            Noise::Clink => (palette::PEARL, 0.9, 0.8, 0.7),
            Noise::Bell { alarm } => (if alarm { palette::RED } else { palette::BRASS }, 0.9, 1.4, 1.3),
            Noise::Chime => (palette::SKY, 0.6, 1.2, 1.5),
        };
        Self { colour: faded(colour, strength), wake, seconds }
    }
}

#[derive(Default)]
pub struct Ripples {
    ripples: Vec<Ripple>,
    pub markers: Vec<SoundMarker>,
}

impl Ripples {
    /// `visible` and `light` are those of the last frame.
    pub fn observe(&mut self, sim: &Sim, event: &Event, visible: Area, light: &LightMap) {
        let unseen = |pos| visibility(light.at(pos)) < 1.0;
        let is_heard_only = |object: Object| {
            sim.query().has::<Door>(object) && light.peak(cell_of(object.pos)) == 0.0
                || sim.query().has::<Source>(object) && unseen(object.pos)
        };
        let (pos, range, style, centre_icon) = match *event {
            Event::Noise { kind, pos, range, covered } => (
                pos,
                if covered { range.min(COVERED_RANGE) } else { range },
                RippleStyle::of(kind, covered),
                None,
            ),
            Event::Footstep { pos, role: Some(role), .. } | Event::Cough { pos, role, asleep: false }
                if !visible.contains(pos) =>
            {
                return self.add_marker(sim, footprint_icon(role), pos);
            }
            Event::Cough { pos, .. } if !visible.contains(pos) => return self.add_marker(sim, "asleep", pos),
            Event::Pounding { pos } => {
                (pos, COUGH_RANGE, RippleStyle { colour: palette::RED, ..GUARD_STYLE }, None)
            }
            Event::Curtain { pos } if unseen(pos) => (pos, DOOR_RANGE, GUARD_STYLE, None),
            Event::Toggled { object, .. } if is_heard_only(object) => {
                (object.pos, DOOR_RANGE, GUARD_STYLE, None)
            }
            Event::Footstep { pos, role: Some(role), .. } if unseen(pos) => {
                (pos, FOOTSTEP_RANGE, GUARD_STYLE, Some(footprint_icon(role)))
            }
            Event::Cough { pos, role, asleep } if unseen(pos) => (
                pos,
                COUGH_RANGE,
                RippleStyle { wake: 0.8, seconds: 1.5, ..GUARD_STYLE },
                Some(if asleep { "asleep" } else { footprint_icon(role) }),
            ),
            _ => return,
        };
        if pos.clamp(visible.min, visible.max).distance(pos) > range {
            return;
        }
        // Many who shout at once make one wave, or the rings would be a tangle.
        let is_like = |other: &&Ripple| {
            other.style.colour == style.colour && other.range == range && other.age < style.seconds / 2.0
        };
        if range >= LARGE_RANGE
            && self.ripples.iter().filter(is_like).any(|other| other.pos.distance(pos) < range)
        {
            return;
        }
        if self.ripples.len() == MAX_RIPPLES {
            // Evict the smallest.
            let smallest = (0..MAX_RIPPLES)
                .min_by(|&one, &other| self.ripples[one].range.total_cmp(&self.ripples[other].range));
            self.ripples.remove(smallest.unwrap_or(0));
        }
        let heading = || {
            sim.guards()
                .iter()
                .find(|guard| guard.pos == pos)
                .and_then(|guard| (pos - guard.prev_pos).try_normalize())
        };
        let centre_icon = centre_icon.map(|name| (name, heading().map_or(Vec2::X, Vec2::perp)));
        let wave = Wavefront::new(pos, &sim.query().noise_field(pos, range + RANGE_MARGIN));
        self.ripples.push(Ripple { wave, pos, range, style, centre_icon, age: 0.0 });
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    fn add_marker(&mut self, sim: &Sim, icon: &'static str, pos: Vec2) {
        let burglar = sim.burglar().pos;
        self.markers.retain(|other| other.pos.distance(pos) > MARKER_MERGE_DISTANCE);
        if self.markers.len() < MAX_MARKERS
            && pos.distance(burglar) <= EARSHOT
            && sim.query().noise_field(burglar, EARSHOT).distance(cell_of(pos)).is_some()
        {
            self.markers.push(SoundMarker { icon, pos, age: 0.0 });
        }
    }

    pub fn draw(&mut self, ctx: &DrawContext, waves: &mut Batch, sprites: &mut Sprites) {
        self.markers.retain_mut(|marker| {
            marker.age += ctx.frame.dt;
            marker.age < MARKER_SECONDS
        });
        self.ripples.retain_mut(|ripple| {
            ripple.age += ctx.frame.dt;
            ripple.age < ripple.style.seconds
        });
        for Ripple { wave, pos, range, style, centre_icon, age } in &self.ripples {
            let life = age / style.seconds;
            let colour = faded(style.colour, smoothstep(1.0, 0.55, life));
            wave.draw(ctx, waves, range * ease_out(life / GROWTH_FRACTION), style.wake, colour);
            if let Some((name, rotation)) = *centre_icon {
                let print = Sprite::additive(
                    SpriteImage::Icon(name),
                    *pos,
                    0.6,
                    faded(palette::ROSE, smoothstep(1.0, 0.7, life)),
                )
                .styled(SpriteStyle::Normal);
                sprites.add(Sprite { rotation, depth: Sprite::ON_FLOOR, ..print });
            }
        }
    }
}

fn footprint_icon(role: Role) -> &'static str {
    if Traits::of(role).opens_doors { "footprint" } else { "paw" }
}
