//! Gives every sign and word its place, the most needed first.

use macroquad::prelude::Rect;

use super::indicators::Indicator;
use super::labels::{Label, padded_size};
use super::markers::{Sign, SignLayout, sign_pos};
use super::space::{Space, square};
use super::speech::Speech;
use crate::geom::{Vec2, cell_of, vec2};
use crate::sim::objects::Loot;
use crate::sim::{Event, Outcome, Phase, Sim, Whereabouts};
use crate::view::characters::GuardVisual;
use crate::view::context::DrawContext;
use crate::view::curves::smoothstep;
use crate::view::moments::PRIZE_SECONDS;
use crate::view::painter::{Face, Painter, TextStyle};
use crate::view::palette::{self, faded};
use crate::view::ripples::SoundMarker;

const POPUP_SECONDS: f32 = 1.4;
const MAX_CAUSES: usize = 3;

#[derive(Default)]
pub struct Annotations {
    speech: Speech,
    /// The value of the loot just taken, and the seconds since.
    popup: Option<(u64, f32)>,
    popup_slot: usize,
    /// The seconds for which the burglar still holds a prize aloft.
    lifting: f32,
    signs: Vec<Sign>,
    labels: Vec<Label>,
    /// What is left once all of these are placed.
    pub space: Space,
}

impl Annotations {
    pub fn observe(&mut self, sim: &Sim, event: &Event) {
        self.speech.observe(sim, event);
        if let Event::Loot { value, prize, .. } = *event {
            self.lifting = if prize { PRIZE_SECONDS } else { self.lifting };
            (self.popup, self.popup_slot) =
                (Some((self.popup.map_or(0, |(sum, _)| sum) + u64::from(value), 0.0)), Space::RIGHT);
        }
    }

    pub fn clear(&mut self) {
        self.speech.clear();
        (self.popup, self.lifting) = (None, 0.0);
    }

    /// `panels` is told what must stay in view, and answers with where the HUD's panels are.
    pub fn lay_out(
        &mut self,
        ctx: &DrawContext,
        visuals: &[GuardVisual],
        sounds: &[SoundMarker],
        panels: impl FnOnce(&[Rect]) -> Vec<Rect>,
    ) {
        self.lifting -= ctx.frame.dt;
        let top = if self.lifting > 0.0 { vec2(-0.8, -2.6) } else { vec2(-0.6, -1.25) };
        let burglar = ctx.rect_around(ctx.burglar_pos(), top, vec2(-top.x, 0.5));
        let in_view: Vec<Rect> = std::iter::once(burglar).chain(prizes(ctx)).collect();
        self.space = Space::new(ctx.window);
        self.space.reserve(panels(&in_view));

        let mut signs = SignLayout::new(ctx, self.space.clone());
        signs.add_guards(visuals);
        signs.add_boomerang();
        signs.add_exit();
        signs.add_clocks();
        signs.add_timed_switches();
        for sound in sounds.iter().filter(|sound| !ctx.is_visible(sound.pos, 0.0)) {
            signs.add_marker(
                Indicator {
                    size: 0.7,
                    opacity: sound.opacity(),
                    ..Indicator::plain(sound.icon, palette::ROSE)
                },
                ctx.to_window(sound.pos),
            );
        }
        self.signs = signs.signs;
        self.space.reserve(self.signs.iter().map(|sign| sign.rect).chain(in_view));

        let bounds_of = |index: usize| {
            let guard = &ctx.guards[index];
            let body = ctx.rect_around(
                ctx.interpolate(guard.prev_pos, guard.pos),
                vec2(-0.45, -1.0),
                vec2(0.45, 0.3),
            );
            body.combine_with(square(sign_pos(ctx, guard), 29.0 * ctx.ui_scale()))
        };
        let shown = (0..visuals.len())
            .filter(|&index| visuals[index].shown() > 0.5 && ctx.is_visible(ctx.guards[index].pos, 1.0));
        self.space.reserve(
            shown.map(|index| ctx.rect_around(ctx.guards[index].pos, vec2(-0.35, -1.0), vec2(0.35, 0.25))),
        );
        let boomerang = ctx.sim.boomerang();
        let is_in_flight = boomerang.phase != Phase::Held;
        self.space
            .reserve(is_in_flight.then(|| square(ctx.to_window(boomerang.pos), ctx.tiles_to_window(0.4))));
        self.labels.clear();
        self.add_causes(ctx, visuals);
        self.add_timer(ctx, burglar);
        self.add_popup(ctx, burglar);
        self.space.reserve(targets(ctx));
        self.labels.extend(self.speech.lay_out(ctx, visuals, bounds_of, &mut self.space));
    }

    pub fn draw(&self, ctx: &DrawContext, painter: &mut Painter) {
        // The house closes to black, and they would float on it.
        if ctx.sim.outcome() == Outcome::Escaped {
            return;
        }
        self.signs.iter().for_each(|sign| sign.draw(ctx, painter));
        self.labels.iter().for_each(|label| label.draw(painter));
    }

    /// The rectangles of the signs, and of the words with their text.
    #[cfg(test)]
    pub fn placed(&self) -> (Vec<Rect>, Vec<(Rect, String)>) {
        (
            self.signs.iter().map(|sign| sign.rect).collect(),
            self.labels.iter().map(|label| (label.rect, label.text.clone())).collect(),
        )
    }

    /// Beside the middle of each line of sight, or of as much of it as is in the window. Each cause is named once.
    fn add_causes(&mut self, ctx: &DrawContext, visuals: &[GuardVisual]) {
        let noticing =
            ctx.guards.iter().zip(visuals).filter_map(|(guard, visual)| Some((guard, visual.giveaway()?)));
        for (guard, (giveaway, opacity)) in noticing {
            if self.labels.len() == MAX_CAUSES || self.labels.iter().any(|label| label.text == giveaway.words)
            {
                continue;
            }
            let end = giveaway.spot.unwrap_or(ctx.burglar_pos());
            let middle = end + ((guard.pos - end) / 2.0).clamp_length_max(3.0) - Vec2::Y * 0.3;
            let style = TextStyle::new(17.0 * ctx.text_scale())
                .face(Face::Bold)
                .colour(faded(giveaway.colour, opacity));
            self.add_tag(square(ctx.to_window(middle), 4.0), giveaway.words.to_owned(), style, Space::BELOW);
        }
    }

    fn add_timer(&mut self, ctx: &DrawContext, burglar: Rect) {
        if ctx.sim.boomerang().phase != Phase::Held
            && ctx.sim.outcome() == Outcome::Playing
            && !ctx.frame.rewinding
        {
            let seconds = ctx.sim.seconds_to_catch();
            let style = TextStyle::new(12.0 * ctx.text_scale()).face(Face::Bold).colour(if seconds < 0.6 {
                palette::PAPER
            } else {
                palette::GLOW
            });
            self.add_tag(burglar, format!("{seconds:.1}"), style, Space::BELOW);
        }
    }

    fn add_popup(&mut self, ctx: &DrawContext, burglar: Rect) {
        self.popup =
            self.popup.map(|(sum, age)| (sum, age + ctx.frame.dt)).filter(|&(_, age)| age < POPUP_SECONDS);
        if let Some((sum, age)) = self.popup {
            let style = TextStyle::new(18.0 * ctx.text_scale())
                .face(Face::Bold)
                .colour(faded(palette::FLAME, smoothstep(POPUP_SECONDS, 0.7 * POPUP_SECONDS, age)));
            self.popup_slot = self.add_tag(burglar, format!("+£{sum}"), style, self.popup_slot);
        }
    }

    /// Gives the slot that it took.
    fn add_tag(&mut self, anchor: Rect, text: String, style: TextStyle, mut slot: usize) -> usize {
        let rect = self.space.place(anchor, padded_size(&text, style), &mut slot);
        self.labels.extend(rect.map(|rect| Label::tag(rect, text, style)));
        slot
    }
}

/// Each prize that lies where the player has seen it.
fn prizes<'a>(ctx: &'a DrawContext) -> impl Iterator<Item = Rect> + 'a {
    let query = ctx.sim.query();
    let known = query.each::<Loot>().filter(move |(object, loot)| {
        loot.prize && query.is_at(*object, Whereabouts::InPlace) && ctx.fog.has_seen(cell_of(object.pos))
    });
    known.map(|(prize, _)| ctx.rect_around(prize.pos, Vec2::splat(-0.6), Vec2::splat(0.6)))
}

/// Each thing in view that the player may be about to throw at.
fn targets<'a>(ctx: &'a DrawContext) -> impl Iterator<Item = Rect> + 'a {
    let query = ctx.sim.query();
    let known = ctx.known_targets(0.0).filter(move |&object| !query.is_at(object, Whereabouts::Taken));
    known.map(|object| ctx.rect_around(object.pos, Vec2::splat(-0.4), Vec2::splat(0.4)))
}
