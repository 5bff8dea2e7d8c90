//! The guards' vision cones, clipped by the same shadow casting as their sight.

use glam::vec3;
use macroquad::prelude::Color;

use super::characters::GuardVisual;
use super::context::DrawContext;
use super::gpu::{Batch, materials};
use super::palette::{INK, alert_colour, faded};
use crate::geom::{Edge, Vec2, angle_between, angle_of, direction, visible_edges};
use crate::sim::{Activity, Alert, Exposure, GuardState, Traits};

/// The most degrees that one triangle spans, so that little is filled beyond the cone's round end.
const MAX_SLICE_DEGREES: f32 = 20.0;
/// In a crowd only this many cones are drawn, since more could not be told apart.
const MAX_CONES: usize = 12;

pub struct Cones {
    fill: Batch,
    order: Vec<usize>,
}

impl Cones {
    pub fn new() -> Self {
        Self { fill: Batch::with_warm_up(&materials().cone), order: Vec::new() }
    }

    pub fn draw(&mut self, ctx: &DrawContext, visuals: &[GuardVisual], shapes: &mut Batch) {
        let tuning = ctx.sim.tuning();
        let has_cone = |&index: &usize| {
            let guard = &ctx.guards[index];
            let awake = Traits::of(guard.role).guards && guard.activity != Activity::Asleep;
            awake && visuals[index].shown() > 0.0 && ctx.is_visible(guard.pos, tuning.sight_lit)
        };
        self.order.clear();
        self.order.extend((0..ctx.guards.len()).filter(has_cone));
        let burglar = ctx.sim.burglar().pos;
        self.order.sort_unstable_by_key(|&index| ctx.guards[index].pos.distance_squared(burglar).to_bits());

        let zones = vec3(tuning.sight_hidden, tuning.sight_glow, tuning.sight_lit);
        materials().cone.set_uniform("Settings", zones.extend(ctx.pixels_per_tile()));
        for &index in self.order.iter().take(MAX_CONES) {
            let guard = &ctx.guards[index];
            let colour = faded(alert_colour(guard.alert), visuals[index].shown());
            draw_cone(ctx, guard, colour, &mut self.fill, shapes);
        }
        self.fill.flush();
    }
}

/// Warm colours stand out on dark blue, and alarmed guards come in groups, so their fill is weaker.
fn fill_strength(alert: Alert) -> f32 {
    match alert {
        Alert::Calm => 1.0,
        Alert::Suspicious | Alert::Searching => 0.75,
        Alert::Chasing => 0.6,
    }
}

fn draw_cone(ctx: &DrawContext, guard: &GuardState, colour: Color, fill: &mut Batch, shapes: &mut Batch) {
    let (tuning, traits) = (ctx.sim.tuning(), Traits::of(guard.role));
    let eye = ctx.interpolate(guard.prev_pos, guard.pos);
    let range = traits.sight_range(Exposure::HouseLight, tuning);
    let range_now = traits.sight_range(ctx.sim.burglar().exposure, tuning);
    let half = tuning.cone_degrees / 2.0;
    let filled = range / (MAX_SLICE_DEGREES / 2.0).to_radians().cos() + 0.06;

    let mut slice = |edge: Edge, from: f32, to: f32| {
        let along = edge.to - edge.from;
        let reach = |degrees: f32| {
            let ray = direction(guard.facing + degrees);
            (ray, ((edge.from - eye).perp_dot(along) / ray.perp_dot(along)).abs())
        };
        let [(left, left_reach), (right, right_reach)] = [from, to].map(reach);
        // A slice that runs into a wall at the cone's end must reach the wall along all its width.
        let max_reach = if left_reach.min(right_reach) < filled { filled * 1.5 } else { filled };
        fill.triangle(
            [Vec2::ZERO, left * left_reach.min(max_reach), right * right_reach.min(max_reach)].map(
                |offset| {
                    let mut vertex = fill.vertex(ctx.to_window(eye + offset), offset, colour);
                    vertex.position.z = range_now;
                    vertex.color[0] = (fill_strength(guard.alert) * 255.0) as u8;
                    vertex
                },
            ),
        );
        for (at_side, ray, reach) in [(from == -half, left, left_reach), (to == half, right, right_reach)] {
            let end = |away: f32, colour| {
                (ctx.to_window(eye + ray * away), faded(colour, 0.95 - 0.6 * away / range))
            };
            if at_side && reach > 0.4 && half < 180.0 {
                // The dark line beneath shows it on a pale floor.
                for (colour, width) in [(faded(INK, 0.5 * colour.a), 3.5), (colour, 1.6)] {
                    shapes.gradient_line(
                        end(0.4, colour),
                        end(reach.min(range), colour),
                        ctx.ui_scale() * width,
                    );
                }
            }
        }
    };
    visible_edges(eye, filled, ctx.sim.query().opaque_from(eye), |edge| {
        let (first, last) = (angle_of(edge.from - eye), angle_of(edge.to - eye));
        let start = angle_between(guard.facing, first);
        for start in [start, start - 360.0] {
            let (from, to) = (start.max(-half), (start + angle_between(first, last)).min(half));
            let slices = ((to - from) / MAX_SLICE_DEGREES).ceil();
            let at = |step: f32| if step == slices { to } else { from + (to - from) * step / slices };
            (0..slices as usize).for_each(|step| slice(edge, at(step as f32), at(step as f32 + 1.0)));
        }
    });
}
