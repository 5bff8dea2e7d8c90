//! What each guard in view can see: his cone, cut by the same shadows as his sight is.

use glam::vec3;
use macroquad::prelude::Color;

use super::figures::Presence;
use super::gpu::{Batch, materials};
use super::palette::{INK, alert_colour, faded};
use super::scene::Scene;
use crate::geom::{Edge, Vec2, angle_between, angle_of, direction, visible_edges};
use crate::sim::{Activity, Alert, Exposure, GuardState, Traits};

/// The most degrees that one triangle spans, so that little is filled beyond the cone's round end.
const SLICE: f32 = 20.0;
/// In a crowd only this many cones are drawn, since more could not be told apart.
const MOST: usize = 12;

pub struct Cones {
    fill: Batch,
    order: Vec<usize>,
}

impl Cones {
    pub fn new() -> Self {
        Self { fill: Batch::primed(&materials().cone), order: Vec::new() }
    }

    pub fn draw(&mut self, scene: &Scene, presences: &[Presence], shapes: &mut Batch) {
        let tuning = scene.sim.tuning();
        let has_cone = |&index: &usize| {
            let guard = &scene.guards[index];
            let awake = Traits::of(guard.role).guards && guard.activity != Activity::Asleep;
            awake && presences[index].shown > 0.0 && scene.shows(guard.pos, tuning.sight_lit)
        };
        self.order.clear();
        self.order.extend((0..scene.guards.len()).filter(has_cone));
        let burglar = scene.sim.burglar().pos;
        self.order.sort_unstable_by_key(|&index| scene.guards[index].pos.distance_squared(burglar).to_bits());

        let zones = vec3(tuning.sight_hidden, tuning.sight_glow, tuning.sight_lit);
        materials().cone.set_uniform("Settings", zones.extend(scene.pixels_per_tile()));
        for &index in self.order.iter().take(MOST) {
            let guard = &scene.guards[index];
            let colour = faded(alert_colour(guard.alert), presences[index].shown);
            draw_cone(scene, guard, colour, &mut self.fill, shapes);
        }
        self.fill.flush();
    }
}

/// Warm colours shout on the blue dark, and alarmed guards come in numbers, so their cones are filled less.
fn fill_strength(alert: Alert) -> f32 {
    match alert {
        Alert::Calm => 1.0,
        Alert::Suspicious | Alert::Searching => 0.75,
        Alert::Chasing => 0.6,
    }
}

fn draw_cone(scene: &Scene, guard: &GuardState, colour: Color, fill: &mut Batch, shapes: &mut Batch) {
    let (tuning, traits) = (scene.sim.tuning(), Traits::of(guard.role));
    let eye = scene.between(guard.prev_pos, guard.pos);
    let range = tuning.sight_range(traits, Exposure::HouseLight);
    let range_now = tuning.sight_range(traits, scene.sim.burglar().exposure);
    let half = tuning.cone_degrees / 2.0;
    let filled = range / (SLICE / 2.0).to_radians().cos() + 0.06;

    let mut slice = |edge: Edge, from: f32, to: f32| {
        let along = edge.to - edge.from;
        let reach = |degrees: f32| {
            let ray = direction(guard.facing + degrees);
            (ray, ((edge.from - eye).perp_dot(along) / ray.perp_dot(along)).abs())
        };
        let [(left, left_reach), (right, right_reach)] = [from, to].map(reach);
        // A slice that runs into a wall at the cone's end must reach the wall along all its width.
        let most = if left_reach.min(right_reach) < filled { filled * 1.5 } else { filled };
        fill.triangle([Vec2::ZERO, left * left_reach.min(most), right * right_reach.min(most)].map(
            |offset| {
                let mut vertex = fill.vertex(scene.to_window(eye + offset), offset, colour);
                vertex.position.z = range_now;
                vertex.color[0] = (fill_strength(guard.alert) * 255.0) as u8;
                vertex
            },
        ));
        for (at_side, ray, reach) in [(from == -half, left, left_reach), (to == half, right, right_reach)] {
            let end = |away: f32, colour| {
                (scene.to_window(eye + ray * away), faded(colour, 0.95 - 0.6 * away / range))
            };
            if at_side && reach > 0.4 && half < 180.0 {
                // The dark line beneath shows it on a pale floor.
                for (colour, width) in [(faded(INK, 0.5 * colour.a), 3.5), (colour, 1.6)] {
                    shapes.fading_line(end(0.4, colour), end(reach.min(range), colour), scene.unit() * width);
                }
            }
        }
    };
    visible_edges(
        eye,
        filled,
        |cell| scene.sim.query().stops_light(cell),
        |edge| {
            let (first, last) = (angle_of(edge.from - eye), angle_of(edge.to - eye));
            let start = angle_between(guard.facing, first);
            for start in [start, start - 360.0] {
                let (from, to) = (start.max(-half), (start + angle_between(first, last)).min(half));
                let slices = ((to - from) / SLICE).ceil();
                let at = |step: f32| if step == slices { to } else { from + (to - from) * step / slices };
                (0..slices as usize).for_each(|step| slice(edge, at(step as f32), at(step as f32 + 1.0)));
            }
        },
    );
}
