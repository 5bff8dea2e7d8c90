//! The rewind effect: desaturation, ghosts of the burglar, streaks and a dial that turns back.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::characters::burglar_sprite;
use super::context::DrawContext;
use super::curves::{approach, cell_random};
use super::frame::FrameParams;
use super::gpu::Batch;
use super::palette::{self, faded};
use super::sprites::{Sprite, SpriteStyle, Sprites};
use crate::geom::{Vec2, ivec2, vec2};

const FADE_SECONDS: f32 = 0.15;
const MAX_GHOSTS: usize = 6;
const GHOST_SPACING: f32 = 0.55;
const STREAKS: i32 = 22;

#[derive(Default)]
pub struct Rewind {
    /// From 0 to 1.
    pub rewind_fade: f32,
    /// Newest first.
    ghosts: VecDeque<Sprite>,
}

impl Rewind {
    pub fn advance(&mut self, frame: &FrameParams) {
        let step = if frame.dt > 0.0 { frame.dt / FADE_SECONDS } else { 1.0 };
        self.rewind_fade = approach(self.rewind_fade, f32::from(frame.rewinding), step);
    }

    pub fn draw(&mut self, ctx: &DrawContext, sprites: &mut Sprites, shapes: &mut Batch) {
        if self.rewind_fade == 0.0 {
            return self.ghosts.clear();
        }
        let now = burglar_sprite(ctx.sim, ctx.burglar_pos());
        if self.ghosts.front().is_none_or(|last| last.pos.distance(now.pos) >= GHOST_SPACING) {
            self.ghosts.push_front(now);
            self.ghosts.truncate(MAX_GHOSTS);
        }
        for (age, ghost) in self.ghosts.iter().enumerate() {
            let strength = 0.7 * self.rewind_fade * (1.0 - age as f32 / MAX_GHOSTS as f32);
            sprites.add(ghost.styled(SpriteStyle::Chalk).tinted(faded(palette::SKY, strength)));
        }
        self.draw_dial(ctx, shapes);
        self.draw_streaks(ctx, shapes);
    }

    /// A clock face round the burglar, whose hand keeps the run's own time.
    fn draw_dial(&self, ctx: &DrawContext, shapes: &mut Batch) {
        const SECONDS_PER_TURN: f32 = 4.0;
        let (centre, radius) =
            (ctx.to_window(ctx.burglar_pos()), ctx.tiles_to_window(3.9 - 0.5 * self.rewind_fade));
        let colour = |strength: f32| faded(palette::SKY, strength * self.rewind_fade);
        shapes.ring(centre, radius, 1.5 * ctx.ui_scale(), colour(0.4));
        let hand = TAU * (ctx.sim.seconds() / SECONDS_PER_TURN - 0.25);
        for minute in 0..60 {
            let angle = TAU * minute as f32 / 60.0;
            let behind_hand = (angle - hand).rem_euclid(TAU) / TAU;
            let (length, width) = if minute % 5 == 0 { (0.11, 3.0) } else { (0.05, 1.5) };
            let [from, to] =
                [0.97, 0.97 - length].map(|share| centre + Vec2::from_angle(angle) * radius * share);
            shapes.line(from, to, width * ctx.ui_scale(), colour(0.2 + 0.8 * (1.0 - behind_hand).powi(4)));
        }
        let [from, to] = [0.25, 0.8].map(|share| centre + Vec2::from_angle(hand) * radius * share);
        shapes.gradient_line((from, colour(0.0)), (to, colour(0.9)), 3.0 * ctx.ui_scale());
    }

    fn draw_streaks(&self, ctx: &DrawContext, shapes: &mut Batch) {
        for streak in (0..STREAKS).filter(|_| ctx.frame.display.flicker) {
            let [height, start, speed, length] = cell_random(ivec2(streak, 0));
            let across = 1.0 - 1.5 * (start + ctx.time * (0.9 + speed)).fract();
            let head = vec2(across, height) * ctx.window;
            let tail = head + Vec2::X * ctx.window.x * (0.15 + 0.3 * length);
            let colour = faded(palette::SKY, 0.3 * self.rewind_fade);
            shapes.gradient_line((head, colour), (tail, faded(colour, 0.0)), (1.0 + speed) * ctx.ui_scale());
        }
    }
}
