//! How strongly the burglar and each guard show, and the order in which they are drawn.

mod boomerang;
mod burglar;
mod figure;
mod guard;

use boomerang::draw_boomerang;
pub use burglar::burglar_sprite;
use burglar::{draw_burglar, draw_double, draw_last_seen, draw_spectre};
pub use figure::overhead;
use guard::{draw_belongings, draw_ghost, draw_guard};

use super::cause::Giveaway;
use super::context::DrawContext;
use super::curves::{approach, smoothstep};
use super::fair_warning::{FairWarning, Forecast};
use super::sprites::{Sprites, visibility};
use crate::sim::{Alert, Event, GuardState, Sim};

const FADE_IN_SECONDS: f32 = 0.08;
const FADE_OUT_SECONDS: f32 = 0.5;
const GIVEAWAY_SECONDS: f32 = 0.9;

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
            None => draw_burglar(ctx, sprites, self.burglar_lit),
        }
        ctx.frame.double.into_iter().for_each(|double| draw_double(ctx, sprites, double));
        draw_boomerang(ctx, sprites);
    }
}

/// A guard who notices the burglar is always drawn, even in the dark.
pub fn is_revealed(guard: &GuardState) -> bool {
    guard.sees_burglar
        || guard.suspicion > 0.0
        || guard.spill.is_some()
        || guard.attention == 1.0
        || guard.alert == Alert::Chasing
}
