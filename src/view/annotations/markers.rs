//! Which indicators there are, and where each goes: over its subject, or else as near as it can get, pointing there.

use macroquad::prelude::Rect;

use super::indicators::{Indicator, MARKER_EXTENT, TRICK_PIPS};
use super::space::{Space, square};
use crate::geom::{Vec2, cell_of};
use crate::sim::objects::{Chime, Trippable};
use crate::sim::{Activity, Alert, GuardState, Object, Phase, Sim, ticks};
use crate::view::characters::{GuardVisual, is_revealed, overhead};
use crate::view::context::DrawContext;
use crate::view::curves::ease_out_back;
use crate::view::painter::Painter;
use crate::view::palette::{self, alert_colour};

const MAX_MARKERS: usize = 16;
const POP_SECONDS: f32 = 0.22;

pub struct Sign {
    indicator: Indicator,
    pub rect: Rect,
    /// For a marker, the point of the window that it stands for.
    toward: Option<Vec2>,
}

/// Places indicators clear of the HUD's panels.
pub struct SignLayout<'a> {
    ctx: &'a DrawContext<'a>,
    panels: Space,
    pub signs: Vec<Sign>,
}

impl Sign {
    pub fn draw(&self, ctx: &DrawContext, painter: &mut Painter) {
        match self.toward {
            Some(toward) => self.indicator.draw_marker(ctx, painter, self.rect.center(), toward),
            None => self.indicator.draw(ctx, painter, self.rect.center()),
        }
    }
}

impl<'a> SignLayout<'a> {
    pub fn new(ctx: &'a DrawContext<'a>, panels: Space) -> Self {
        Self { ctx, panels, signs: Vec::new() }
    }

    pub fn add_guards(&mut self, visuals: &[GuardVisual]) {
        for (guard, &visual) in self.ctx.guards.iter().zip(visuals).filter(|(_, visual)| visual.shown() > 0.0)
        {
            if let Some(indicator) = guard_indicator(self.ctx, guard, visual) {
                let is_roused = guard.is_noticing() || is_revealed(guard);
                let matters = is_roused && (guard.sees_burglar || !self.ctx.is_on_another_floor(guard.pos));
                self.add(indicator, sign_pos(self.ctx, guard), matters);
            }
        }
    }

    /// Once the burglar may leave, the nearest exit is always marked.
    pub fn add_exit(&mut self) {
        let ctx = self.ctx;
        let exits = ctx.sim.query().open_exits().map(|(exit, _)| exit.pos);
        if let Some(exit) = exits
            .min_by_key(|pos| pos.distance(ctx.burglar_pos()).to_bits())
            .filter(|_| ctx.sim.state().prizes_left == 0)
        {
            self.add(
                Indicator::plain("exit", palette::SKY),
                ctx.to_window(way_to(ctx.sim, exit) - Vec2::Y * (1.4 + 0.06 * (ctx.time * 3.0).sin())),
                true,
            );
        }
    }

    pub fn add_boomerang(&mut self) {
        let boomerang = self.ctx.sim.boomerang();
        if boomerang.phase != Phase::Held && !self.ctx.is_visible(boomerang.pos, -0.2) {
            self.add_marker(Indicator::plain("boomerang", palette::GLOW), self.ctx.to_window(boomerang.pos));
        }
    }

    /// A dial fills toward each chime and empties during it, for a clock that has been seen or heard.
    pub fn add_clocks(&mut self) {
        let (ctx, sim, query) = (self.ctx, self.ctx.sim, self.ctx.sim.query());
        let in_earshot = |clock: Object| clock.pos.distance(ctx.burglar_pos()) <= sim.tuning().chime_range;
        for (clock, chime) in query.each::<Chime>() {
            let (since, period) = query.chime_phase(&chime);
            if ctx.fog.has_seen(cell_of(clock.pos)) || in_earshot(clock) && sim.tick() >= period {
                let (dial, colour, size, opacity) = match query.is_striking(&chime) {
                    true => (
                        1.0 - since as f32 / ticks(sim.tuning().chime_seconds) as f32,
                        palette::SKY,
                        1.2,
                        1.0,
                    ),
                    false => (since as f32 / period as f32, palette::BRASS, 0.9, 0.8),
                };
                self.add(
                    Indicator { dial: Some(dial), size, opacity, ..Indicator::plain("clock", colour) },
                    ctx.to_window(clock.pos - Vec2::Y * 1.45),
                    in_earshot(clock),
                );
            }
        }
    }

    /// A dial empties until each timed switch springs back.
    pub fn add_timed_switches(&mut self) {
        let ctx = self.ctx;
        for &switch in ctx.sim.level_data().objects_with::<Trippable>() {
            if let Some(left) = ctx.sim.query().time_left(switch) {
                self.add(
                    Indicator { dial: Some(left), ..Indicator::plain("clock", palette::EMBER) },
                    ctx.to_window(switch.pos - Vec2::Y * 1.1),
                    true,
                );
            }
        }
    }

    /// One that `matters` becomes a marker where it cannot be shown in its place.
    fn add(&mut self, indicator: Indicator, pos: Vec2, matters: bool) {
        let rect = square(pos, indicator.extent(self.ctx, false));
        let in_window =
            rect.point().min_element() >= 0.0 && (rect.point() + rect.size()).cmple(self.ctx.window).all();
        if in_window && self.panels.is_free(rect) {
            self.signs.push(Sign { indicator, rect, toward: None });
        } else if matters {
            self.add_marker(indicator, pos);
        }
    }

    /// On the line from the window's middle to `pos`, as far out as there is room.
    pub fn add_marker(&mut self, indicator: Indicator, pos: Vec2) {
        const STEPS: u8 = 40;
        let (centre, extent) = (self.ctx.window / 2.0, indicator.extent(self.ctx, true));
        let excess = ((pos - centre).abs() / (centre - MARKER_EXTENT * self.ctx.ui_scale()).max(Vec2::ONE))
            .max_element()
            .max(1.0);
        let markers = || self.signs.iter().filter(|sign| sign.toward.is_some());
        let is_free = |rect: &Rect| {
            self.panels.is_free(*rect)
                && markers().all(|other| other.rect.center().distance(rect.center()) > 1.2 * extent)
        };
        let mut rects = (STEPS / 4..=STEPS).rev().map(|step| {
            square(centre + (pos - centre) / excess * f32::from(step) / f32::from(STEPS), extent)
        });
        if let Some(rect) = rects.find(is_free).filter(|_| markers().count() < MAX_MARKERS) {
            self.signs.push(Sign { indicator, rect, toward: Some(pos + (pos - centre) * 0.01) });
        }
    }
}

/// The exit itself or, if that is on another floor, the stairs toward it.
fn way_to(sim: &Sim, exit: Vec2) -> Vec2 {
    sim.level_data().first_flight(sim.burglar_pos(), exit).map_or(exit, |stairs| stairs.pos)
}

/// Where a guard's indicator belongs, in the window.
pub fn sign_pos(ctx: &DrawContext, guard: &GuardState) -> Vec2 {
    let head = overhead(ctx.interpolate(guard.prev_pos, guard.pos), guard.role);
    let head = if guard.activity == Activity::Asleep { guard.pos + Vec2::new(0.4, -0.3) } else { head };
    ctx.to_window(head) - Vec2::Y * 17.0 * ctx.ui_scale()
}

fn guard_indicator(ctx: &DrawContext, guard: &GuardState, visual: GuardVisual) -> Option<Indicator> {
    let alert = if is_revealed(guard) || guard.is_noticing() {
        guard.alert.max(Alert::Suspicious)
    } else {
        guard.alert
    };
    let (icon, size) = match alert {
        _ if guard.dazzled => ("dazzled", 1.25),
        Alert::Calm if guard.activity == Activity::Asleep => ("asleep", 0.7),
        Alert::Calm if guard.tricks_noticed > 0 => ("suspicious", 0.5),
        Alert::Calm => return None,
        Alert::Suspicious => ("suspicious", 1.0),
        Alert::Searching => ("searching", 1.0),
        Alert::Chasing => ("chasing", 1.25),
    };
    let (filled, colour) = match guard.spill {
        Some(_) => (guard.attention, palette::GLOW),
        None => (
            guard.suspicion,
            palette::mix(alert_colour(alert), alert_colour(Alert::Chasing), guard.suspicion),
        ),
    };
    // It grows in a few steps, since each size is a picture of its own.
    let grown = (ease_out_back(visual.alerted_for / POP_SECONDS) * 6.0).round() / 6.0;
    let tricks = (guard.tricks_noticed as f32 * TRICK_PIPS as f32 / ctx.sim.tuning().tricks_to_see_through)
        .ceil() as u32;
    let dial = matches!(alert, Alert::Suspicious | Alert::Searching).then_some(filled);
    Some(Indicator { icon, colour, dial, size: size * grown.max(0.5), opacity: visual.shown(), tricks })
}

#[cfg(test)]
mod tests {
    use crate::geom::vec2;
    use crate::sim::Alert;
    use crate::sim::tests::Room;
    use crate::view::FrameParams;
    use crate::view::headless::HeadlessView;

    #[test]
    fn a_chaser_beyond_the_window_has_a_marker_only_on_the_burglars_floor() {
        let markers = |gap: char| {
            let shaft = format!("{gap}###### ").repeat(24);
            let room = Room::draw(&format!("F....@^ {shaft}1.....^")).wire(("stairs", 0), ("stairs", 1));
            let mut scene = room.play();
            scene.until(3.0, |scene| scene.guard(0).alert == Alert::Chasing);
            scene.teleport(scene.at('1'));
            scene.wait(0.1);
            let mut view = HeadlessView::new(&scene.sim);
            view.lay_out(&scene.sim, &FrameParams::default(), vec2(1280.0, 720.0), |_| Vec::new());
            view.annotations.placed().0.len()
        };
        assert_eq!(markers('.'), markers('#') + 1);
    }
}
