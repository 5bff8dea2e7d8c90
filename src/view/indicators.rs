//! The alert icons and dials above guards and clocks, and the off-screen markers at the window's edge.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude::Color;

use super::characters::{GuardVisual, is_revealed, overhead};
use super::context::DrawContext;
use super::curves::ease_out_back;
use super::painter::Painter;
use super::palette::{self, alert_colour, faded};
use crate::geom::{Vec2, cell_of};
use crate::sim::objects::{Chime, Exit};
use crate::sim::{Activity, Alert, GuardState, Object, ticks};

/// In units of [`DrawContext::ui_scale`].
pub const ICON_SIZE: f32 = 30.0;
const DIAL_RADIUS: f32 = 16.0;
/// Markers keep this far from the window's edge.
const EDGE_MARGIN: f32 = 34.0;
const MAX_MARKERS: usize = 16;
/// The size of the HUD's panels in the top corners, which markers avoid.
const HUD_TOP_LEFT: Vec2 = Vec2::new(270.0, 92.0);
const HUD_TOP_RIGHT: Vec2 = Vec2::new(220.0, 185.0);
const POP_SECONDS: f32 = 0.22;

/// An icon, perhaps in a dial that fills clockwise.
#[derive(Clone, Copy)]
struct Indicator {
    icon: &'static str,
    colour: Color,
    dial: Option<f32>,
    size: f32,
    opacity: f32,
}

pub fn draw(ctx: &DrawContext, visuals: &[GuardVisual], painter: &mut Painter) {
    draw_exits(ctx, painter);
    draw_clocks(ctx, painter);
    let boomerang = ctx.sim.boomerang();
    if let Some(spent) = boomerang.hovering.or(boomerang.hooked.map(|(_, spent)| spent)) {
        let centre = ctx.to_window(boomerang.pos);
        let left = -FRAC_PI_2 + TAU * spent..TAU - FRAC_PI_2;
        painter.shapes(|shapes| {
            shapes.arc(centre, ctx.tiles_to_window(0.62), left, 2.5 * ctx.ui_scale(), palette::PAPER)
        });
    }
    let mut markers = 0;
    for (guard, visual) in ctx.guards.iter().zip(visuals).filter(|(_, visual)| visual.shown() > 0.0) {
        let Some(indicator) = guard_indicator(guard, *visual) else { continue };
        let head = overhead(ctx.interpolate(guard.prev_pos, guard.pos), guard.role);
        let head = if guard.activity == Activity::Asleep { guard.pos + Vec2::new(0.4, -0.3) } else { head };
        let pos = ctx.to_window(head) - Vec2::Y * 0.55 * ICON_SIZE * ctx.ui_scale();
        match clamp_to_edge(ctx, pos) {
            None => indicator.draw(ctx, painter, pos),
            Some(edge) if is_revealed(guard) && markers < MAX_MARKERS => {
                markers += 1;
                indicator.draw_marker(ctx, painter, edge, ctx.to_window(guard.pos));
            }
            Some(_) if ctx.is_visible(head, 1.0) => indicator.draw(ctx, painter, pos),
            Some(_) => {}
        }
    }
}

/// Points from the window's edge to something that was heard beyond it.
pub fn draw_sound_marker(
    ctx: &DrawContext,
    painter: &mut Painter,
    icon: &'static str,
    pos: Vec2,
    opacity: f32,
) {
    let (indicator, pos) =
        (Indicator { icon, colour: palette::ROSE, dial: None, size: 0.7, opacity }, ctx.to_window(pos));
    if let Some(edge) = clamp_to_edge(ctx, pos) {
        indicator.draw_marker(ctx, painter, edge, pos);
    }
}

fn guard_indicator(guard: &GuardState, visual: GuardVisual) -> Option<Indicator> {
    let alert = if is_revealed(guard) { guard.alert.max(Alert::Suspicious) } else { guard.alert };
    let icon = match alert {
        _ if guard.dazzled => "dazzled",
        Alert::Calm if guard.activity == Activity::Asleep => "asleep",
        Alert::Calm => return None,
        Alert::Suspicious => "suspicious",
        Alert::Searching => "searching",
        Alert::Chasing => "chasing",
    };
    let dial = matches!(alert, Alert::Suspicious | Alert::Searching).then_some(guard.suspicion);
    let colour = palette::mix(alert_colour(alert), alert_colour(Alert::Chasing), guard.suspicion);
    // It grows in a few steps, since each size is a picture of its own.
    let grown = (ease_out_back(visual.alerted_for / POP_SECONDS) * 6.0).round() / 6.0;
    let size = grown.max(0.5)
        * match alert {
            Alert::Calm => 0.7,
            Alert::Suspicious | Alert::Searching => 1.0,
            Alert::Chasing => 1.25,
        };
    Some(Indicator { icon, colour, dial, size, opacity: visual.shown() })
}

/// Once the burglar may leave, the nearest exit is always marked.
fn draw_exits(ctx: &DrawContext, painter: &mut Painter) {
    let (exits, burglar) = (ctx.sim.level_data().objects_with::<Exit>(), ctx.sim.burglar().pos);
    let nearest = exits.iter().map(|exit| exit.pos).min_by_key(|pos| pos.distance(burglar).to_bits());
    let Some(exit) = nearest.filter(|_| ctx.sim.state().prizes_left == 0) else { return };
    let indicator = Indicator { icon: "exit", colour: palette::SKY, dial: None, size: 1.0, opacity: 0.9 };
    let pos = ctx.to_window(exit - Vec2::Y * 0.95);
    match clamp_to_edge(ctx, pos) {
        Some(edge) => indicator.draw_marker(ctx, painter, edge, pos),
        None => indicator.draw(ctx, painter, pos + Vec2::Y * 2.5 * ctx.ui_scale() * (ctx.time * 3.0).sin()),
    }
}

/// A dial fills toward each chime and empties during it, for a clock that has been seen or heard.
fn draw_clocks(ctx: &DrawContext, painter: &mut Painter) {
    let (sim, query) = (ctx.sim, ctx.sim.query());
    let in_earshot = |pos: Vec2| pos.distance(sim.burglar().pos) <= sim.tuning().chime_range;
    let known = |&(clock, chime): &(Object, Chime)| {
        let (seen, has_struck) =
            (ctx.fog.has_seen(cell_of(clock.pos)), sim.tick() >= query.chime_phase(&chime).1);
        if in_earshot(clock.pos) { seen || has_struck } else { seen && ctx.is_visible(clock.pos, 0.0) }
    };
    let clocks = query.each::<Chime>().map(|(clock, chime)| (clock, *chime)).filter(known);
    for (clock, chime) in clocks.take(MAX_MARKERS) {
        let (since, period) = query.chime_phase(&chime);
        let length = ticks(sim.tuning().chime_seconds) as f32;
        let (dial, colour, size, opacity) = match query.is_striking(&chime) {
            true => (1.0 - since as f32 / length, palette::SKY, 1.2, 1.0),
            false => (since as f32 / period as f32, palette::BRASS, 0.9, 0.8),
        };
        let indicator = Indicator { icon: "clock", colour, dial: Some(dial), size, opacity };
        let pos = ctx.to_window(clock.pos - Vec2::Y * 1.45);
        match clamp_to_edge(ctx, pos) {
            Some(edge) => indicator.draw_marker(ctx, painter, edge, pos),
            None => indicator.draw(ctx, painter, pos),
        }
    }
}

/// For a point beyond the window's inset edge, where the line from the centre to it crosses that edge.
fn clamp_to_edge(ctx: &DrawContext, pos: Vec2) -> Option<Vec2> {
    let (centre, offset) = (ctx.window / 2.0, pos - ctx.window / 2.0);
    let excess = (offset.abs() / (centre - EDGE_MARGIN * ctx.ui_scale()).max(Vec2::ONE)).max_element();
    (excess > 1.0).then(|| {
        let edge = centre + offset / excess;
        let [left, right] =
            [HUD_TOP_LEFT, HUD_TOP_RIGHT].map(|size| size * ctx.ui_scale() * ctx.frame.display.text_scale);
        match edge.y < (EDGE_MARGIN + 1.0) * ctx.ui_scale() {
            true => edge.with_x(edge.x.max(left.x).min(ctx.window.x - right.x)),
            false => edge.with_y(edge.y.max(if offset.x < 0.0 { left.y } else { right.y })),
        }
    })
}

impl Indicator {
    fn draw(self, ctx: &DrawContext, painter: &mut Painter, pos: Vec2) {
        let unit = ctx.ui_scale() * self.size;
        if let Some(progress) = self.dial {
            let (radius, width) = (DIAL_RADIUS * unit, 4.0 * unit);
            painter.shapes(|shapes| {
                shapes.disc(pos, radius + 0.85 * width, faded(palette::INK, 0.85 * self.opacity));
                shapes.ring(pos, radius, width, faded(palette::SLATE, 0.7 * self.opacity));
                shapes.arc(
                    pos,
                    radius,
                    -FRAC_PI_2..TAU * progress - FRAC_PI_2,
                    width,
                    faded(self.colour, self.opacity),
                );
            });
        }
        let size = if self.dial.is_some() { 0.78 * ICON_SIZE } else { ICON_SIZE };
        painter.icon(self.icon, pos, size * unit, faded(palette::WHITE, self.opacity));
    }

    fn draw_marker(self, ctx: &DrawContext, painter: &mut Painter, pos: Vec2, toward: Vec2) {
        let (unit, heading) = (ctx.ui_scale(), (toward - pos).normalize_or_zero());
        let colour = faded(self.colour, self.opacity);
        let [tip, left, right] = [(31.0, 0.0), (23.0, -8.0), (23.0, 8.0)]
            .map(|(along, across)| pos + heading.rotate(Vec2::new(along, across)) * unit);
        painter.shapes(|shapes| {
            shapes.line(left, tip + (tip - left) * 0.12, 3.0 * unit, colour);
            shapes.line(right, tip, 3.0 * unit, colour);
            shapes.disc(pos, 19.0 * unit, faded(palette::INK, 0.85 * self.opacity));
            shapes.ring(pos, 19.0 * unit, 1.5 * unit, colour);
        });
        Self { size: self.size.min(1.0), ..self }.draw(ctx, painter, pos);
    }
}
