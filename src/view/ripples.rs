//! Every noise as a ripple, and the footsteps and coughs of guards who cannot be seen.

use macroquad::prelude::Color;

use super::curves::{ease_out, smooth};
use super::gpu::Batch;
use super::light::LightMap;
use super::painter::Painter;
use super::palette::{self, faded};
use super::scene::Scene;
use super::signs;
use super::sprites::{Art, Finish, Sprite, Sprites, showing};
use super::wave::{BEYOND, Wave};
use crate::geom::{Area, Vec2, cell_of};
use crate::level::Role;
use crate::sim::{EARSHOT, Event, Noise, Sim, Traits};

const MOST: usize = 48;
const FOOTSTEP_RANGE: f32 = 0.95;
const COUGH_RANGE: f32 = 1.5;
/// A noise that a chime covers reaches nobody, and is seen to die where it was made.
const COVERED_RANGE: f32 = 2.2;
const DOOR_RANGE: f32 = 1.2;
const MAX_BEYOND: usize = 6;
/// Sounds closer together than this share a marker.
const SAME_PLACE: f32 = 2.0;
const MARKER_SECONDS: f32 = 1.5;
/// The share of its life in which a ripple grows to its range. There it stands and fades.
const GROWING: f32 = 0.8;

struct Ripple {
    wave: Wave,
    pos: Vec2,
    range: f32,
    style: Style,
    /// An icon at its centre, and the way it points.
    mark: Option<(&'static str, Vec2)>,
    age: f32,
}

/// Someone who was heard beyond the window's edge.
struct Beyond {
    icon: &'static str,
    pos: Vec2,
    age: f32,
}

#[derive(Clone, Copy)]
struct Style {
    colour: Color,
    wake: f32,
    seconds: f32,
}

const OF_A_GUARD: Style = Style { colour: Color { a: 0.8, ..palette::ROSE }, wake: 0.35, seconds: 1.1 };

impl Style {
    fn of(kind: Noise, covered: bool) -> Self {
        let (colour, strength, wake, seconds) = match kind {
            _ if covered => (palette::MIST, 0.8, 0.7, 0.8),
            Noise::Bang => (palette::FLAME, 1.0, 1.8, 1.25),
            Noise::Whirr => (palette::GLOW, 0.45, 0.4, 0.8),
            Noise::Running => (palette::CHALK, 0.75, 0.55, 0.6),
            Noise::Creak => (palette::FLAME, 0.8, 0.9, 0.85),
            Noise::Shout(_) => (palette::RED, 0.6, 0.45, 1.1),
            Noise::Yowl => (palette::EMBER, 0.85, 1.0, 1.0),
            Noise::Chime => (palette::SKY, 0.6, 1.2, 1.5),
        };
        Self { colour: faded(colour, strength), wake, seconds }
    }
}

#[derive(Default)]
pub struct Ripples {
    ripples: Vec<Ripple>,
    beyond: Vec<Beyond>,
}

impl Ripples {
    /// `shown` and `light` are those of the last frame.
    pub fn observe(&mut self, sim: &Sim, event: &Event, shown: Area, light: &LightMap) {
        let unseen = |pos| showing(light.at(pos)) < 1.0;
        let (pos, range, style, mark) = match *event {
            Event::Noise { kind, pos, range, covered } => {
                (pos, if covered { range.min(COVERED_RANGE) } else { range }, Style::of(kind, covered), None)
            }
            Event::Footstep { pos, role: Some(role), .. } | Event::Cough { pos, role, asleep: false }
                if !shown.contains(pos) =>
            {
                return self.hear_beyond(sim, print_of(role), pos);
            }
            Event::Cough { pos, .. } if !shown.contains(pos) => return self.hear_beyond(sim, "asleep", pos),
            Event::Door { pos, .. } if light.peak(cell_of(pos)) == 0.0 => (pos, DOOR_RANGE, OF_A_GUARD, None),
            Event::Switch { pos } if unseen(pos) => (pos, DOOR_RANGE, OF_A_GUARD, None),
            Event::Footstep { pos, role: Some(role), .. } if unseen(pos) => {
                (pos, FOOTSTEP_RANGE, OF_A_GUARD, Some(print_of(role)))
            }
            Event::Cough { pos, role, asleep } if unseen(pos) => (
                pos,
                COUGH_RANGE,
                Style { wake: 0.8, seconds: 1.5, ..OF_A_GUARD },
                Some(if asleep { "asleep" } else { print_of(role) }),
            ),
            _ => return,
        };
        if pos.clamp(shown.min, shown.max).distance(pos) > range {
            return;
        }
        if self.ripples.len() == MOST {
            // The smallest makes way.
            let faintest = (0..MOST)
                .min_by(|&one, &other| self.ripples[one].range.total_cmp(&self.ripples[other].range));
            self.ripples.remove(faintest.unwrap_or(0));
        }
        let heading = || {
            sim.guards()
                .iter()
                .find(|guard| guard.pos == pos)
                .and_then(|guard| (pos - guard.prev_pos).try_normalize())
        };
        let mark = mark.map(|name| (name, heading().map_or(Vec2::X, Vec2::perp)));
        let wave = Wave::new(pos, &sim.query().noise_field(pos, range + BEYOND));
        self.ripples.push(Ripple { wave, pos, range, style, mark, age: 0.0 });
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    fn hear_beyond(&mut self, sim: &Sim, icon: &'static str, pos: Vec2) {
        let burglar = sim.burglar().pos;
        self.beyond.retain(|other| other.pos.distance(pos) > SAME_PLACE);
        if self.beyond.len() < MAX_BEYOND
            && pos.distance(burglar) <= EARSHOT
            && sim.query().noise_field(burglar, EARSHOT).distance(cell_of(pos)).is_some()
        {
            self.beyond.push(Beyond { icon, pos, age: 0.0 });
        }
    }

    pub fn draw_markers(&mut self, scene: &Scene, painter: &mut Painter) {
        self.beyond.retain_mut(|Beyond { icon, pos, age }| {
            *age += scene.frame.dt;
            signs::draw_heard(scene, painter, icon, *pos, 0.8 * smooth(MARKER_SECONDS, 0.0, *age));
            *age < MARKER_SECONDS
        });
    }

    pub fn draw(&mut self, scene: &Scene, waves: &mut Batch, sprites: &mut Sprites) {
        self.ripples.retain_mut(|ripple| {
            ripple.age += scene.frame.dt;
            ripple.age < ripple.style.seconds
        });
        for Ripple { wave, pos, range, style, mark, age } in &self.ripples {
            let life = age / style.seconds;
            let colour = faded(style.colour, smooth(1.0, 0.55, life));
            wave.draw(scene, waves, range * ease_out(life / GROWING), style.wake, colour);
            if let Some((name, turn)) = *mark {
                let print =
                    Sprite::shine(Art::Icon(name), *pos, 0.6, faded(palette::ROSE, smooth(1.0, 0.7, life)))
                        .finished(Finish::Painted);
                sprites.add(Sprite { turn, depth: Sprite::ON_FLOOR, ..print });
            }
        }
    }
}

fn print_of(role: Role) -> &'static str {
    if Traits::of(role).opens_doors { "footprint" } else { "paw" }
}
