//! The shapes and meters above guards' heads and clocks, and the markers at the window's edge.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude::Color;

use super::curves::pop;
use super::figures::{Presence, must_show, overhead};
use super::painter::Painter;
use super::palette::{self, alert_colour, faded};
use super::scene::Scene;
use crate::geom::{Vec2, cell_of};
use crate::level::Clock;
use crate::sim::{Activity, Alert, GuardState};

/// In [`Scene::unit`]s.
pub const SIGN: f32 = 30.0;
const DIAL_RADIUS: f32 = 16.0;
/// Markers keep this far from the window's edge.
const INSET: f32 = 34.0;
const MAX_MARKERS: usize = 16;
/// What markers keep clear of in the top corners, where the eye and the haul stand.
const TOP_LEFT: Vec2 = Vec2::new(270.0, 92.0);
const TOP_RIGHT: Vec2 = Vec2::new(220.0, 185.0);
const SECONDS_TO_POP: f32 = 0.22;

/// An icon, perhaps in a dial that fills clockwise.
#[derive(Clone, Copy)]
struct Sign {
    icon: &'static str,
    colour: Color,
    dial: Option<f32>,
    size: f32,
    opacity: f32,
}

pub fn draw(scene: &Scene, presences: &[Presence], painter: &mut Painter) {
    draw_exits(scene, painter);
    draw_clocks(scene, painter);
    if let Some(spent) = scene.sim.boomerang().hovering {
        let centre = scene.to_window(scene.sim.boomerang().pos);
        let left = -FRAC_PI_2 + TAU * spent..TAU - FRAC_PI_2;
        painter
            .shapes(|shapes| shapes.arc(centre, scene.span(0.62), left, 2.5 * scene.unit(), palette::PAPER));
    }
    let mut markers = 0;
    for (guard, presence) in scene.guards.iter().zip(presences).filter(|(_, presence)| presence.shown > 0.0) {
        let Some(sign) = sign_of(guard, *presence) else { continue };
        let head = overhead(scene.between(guard.prev_pos, guard.pos), guard.role);
        let head = if guard.activity == Activity::Asleep { guard.pos + Vec2::new(0.4, -0.3) } else { head };
        let pos = scene.to_window(head) - Vec2::Y * 0.55 * SIGN * scene.unit();
        match at_edge(scene, pos) {
            None => sign.draw(scene, painter, pos),
            Some(edge) if must_show(guard) && markers < MAX_MARKERS => {
                markers += 1;
                sign.draw_marker(scene, painter, edge, scene.to_window(guard.pos));
            }
            Some(_) if scene.shows(head, 1.0) => sign.draw(scene, painter, pos),
            Some(_) => {}
        }
    }
}

/// Points from the window's edge to something that was heard beyond it.
pub fn draw_heard(scene: &Scene, painter: &mut Painter, icon: &'static str, pos: Vec2, opacity: f32) {
    let (sign, pos) =
        (Sign { icon, colour: palette::ROSE, dial: None, size: 0.7, opacity }, scene.to_window(pos));
    if let Some(edge) = at_edge(scene, pos) {
        sign.draw_marker(scene, painter, edge, pos);
    }
}

fn sign_of(guard: &GuardState, presence: Presence) -> Option<Sign> {
    let alert = if must_show(guard) { guard.alert.max(Alert::Suspicious) } else { guard.alert };
    let icon = match alert {
        Alert::Calm if guard.activity == Activity::Asleep => "asleep",
        Alert::Calm => return None,
        Alert::Suspicious => "suspicious",
        Alert::Searching => "searching",
        Alert::Chasing => "chasing",
    };
    let dial = matches!(alert, Alert::Suspicious | Alert::Searching).then_some(guard.suspicion);
    let colour = palette::mix(alert_colour(alert), alert_colour(Alert::Chasing), guard.suspicion);
    // It grows in a few steps, since each size is a picture of its own.
    let grown = (pop(presence.alerted_for / SECONDS_TO_POP) * 6.0).round() / 6.0;
    let size = grown.max(0.5)
        * match alert {
            Alert::Calm => 0.7,
            Alert::Suspicious | Alert::Searching => 1.0,
            Alert::Chasing => 1.25,
        };
    Some(Sign { icon, colour, dial, size, opacity: presence.shown })
}

/// Once he may leave, the nearest way out is always marked.
fn draw_exits(scene: &Scene, painter: &mut Painter) {
    let (exits, burglar) = (&scene.sim.level().exits, scene.sim.burglar().pos);
    let nearest =
        exits.iter().map(|exit| exit.area.centre()).min_by_key(|pos| pos.distance(burglar).to_bits());
    let Some(exit) = nearest.filter(|_| scene.sim.state().prizes_left == 0) else { return };
    let sign = Sign { icon: "exit", colour: palette::SKY, dial: None, size: 1.0, opacity: 0.9 };
    let pos = scene.to_window(exit - Vec2::Y * 0.95);
    match at_edge(scene, pos) {
        Some(edge) => sign.draw_marker(scene, painter, edge, pos),
        None => sign.draw(scene, painter, pos + Vec2::Y * 2.5 * scene.unit() * (scene.time * 3.0).sin()),
    }
}

/// A dial fills toward each chime and empties during it, for a clock that he has seen or heard.
fn draw_clocks(scene: &Scene, painter: &mut Painter) {
    let (sim, query) = (scene.sim, scene.sim.query());
    let in_earshot = |pos: Vec2| pos.distance(sim.burglar().pos) <= sim.tuning().chime_range;
    let known = |&(index, clock): &(usize, &Clock)| {
        let (seen, has_struck) =
            (scene.memory.has_seen(cell_of(clock.pos)), sim.tick() >= query.chime_phase(index).1);
        if in_earshot(clock.pos) { seen || has_struck } else { seen && scene.shows(clock.pos, 0.0) }
    };
    let clocks = sim.level().clocks.iter().enumerate().filter(known);
    for (index, clock) in clocks.take(MAX_MARKERS) {
        let (since, period) = query.chime_phase(index);
        let chime = crate::sim::ticks(sim.tuning().chime_seconds) as f32;
        let (dial, colour, size, opacity) = match query.chimes(index) {
            true => (1.0 - since as f32 / chime, palette::SKY, 1.2, 1.0),
            false => (since as f32 / period as f32, palette::BRASS, 0.9, 0.8),
        };
        let sign = Sign { icon: "clock", colour, dial: Some(dial), size, opacity };
        let pos = scene.to_window(clock.pos - Vec2::Y * 1.45);
        match at_edge(scene, pos) {
            Some(edge) => sign.draw_marker(scene, painter, edge, pos),
            None => sign.draw(scene, painter, pos),
        }
    }
}

/// For a point beyond the window's inset edge, where the line from the centre to it crosses that edge.
fn at_edge(scene: &Scene, pos: Vec2) -> Option<Vec2> {
    let (centre, offset) = (scene.window / 2.0, pos - scene.window / 2.0);
    let excess = (offset.abs() / (centre - INSET * scene.unit()).max(Vec2::ONE)).max_element();
    (excess > 1.0).then(|| {
        let edge = centre + offset / excess;
        let [left, right] =
            [TOP_LEFT, TOP_RIGHT].map(|size| size * scene.unit() * scene.frame.display.text_scale);
        match edge.y < (INSET + 1.0) * scene.unit() {
            true => edge.with_x(edge.x.max(left.x).min(scene.window.x - right.x)),
            false => edge.with_y(edge.y.max(if offset.x < 0.0 { left.y } else { right.y })),
        }
    })
}

impl Sign {
    fn draw(self, scene: &Scene, painter: &mut Painter, pos: Vec2) {
        let unit = scene.unit() * self.size;
        if let Some(share) = self.dial {
            let (radius, width) = (DIAL_RADIUS * unit, 4.0 * unit);
            painter.shapes(|shapes| {
                shapes.disc(pos, radius + 0.85 * width, faded(palette::INK, 0.85 * self.opacity));
                shapes.ring(pos, radius, width, faded(palette::SLATE, 0.7 * self.opacity));
                shapes.arc(
                    pos,
                    radius,
                    -FRAC_PI_2..TAU * share - FRAC_PI_2,
                    width,
                    faded(self.colour, self.opacity),
                );
            });
        }
        let size = if self.dial.is_some() { 0.78 * SIGN } else { SIGN };
        painter.icon(self.icon, pos, size * unit, faded(palette::WHITE, self.opacity));
    }

    fn draw_marker(self, scene: &Scene, painter: &mut Painter, pos: Vec2, toward: Vec2) {
        let (unit, heading) = (scene.unit(), (toward - pos).normalize_or_zero());
        let colour = faded(self.colour, self.opacity);
        let [tip, left, right] = [(31.0, 0.0), (23.0, -8.0), (23.0, 8.0)]
            .map(|(along, across)| pos + heading.rotate(Vec2::new(along, across)) * unit);
        painter.shapes(|shapes| {
            shapes.line(left, tip + (tip - left) * 0.12, 3.0 * unit, colour);
            shapes.line(right, tip, 3.0 * unit, colour);
            shapes.disc(pos, 19.0 * unit, faded(palette::INK, 0.85 * self.opacity));
            shapes.ring(pos, 19.0 * unit, 1.5 * unit, colour);
        });
        Self { size: self.size.min(1.0), ..self }.draw(scene, painter, pos);
    }
}
