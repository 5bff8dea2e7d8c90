//! The look of time running backward: colours wash out, the burglar leaves ghosts, and a dial turns back.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::curves::{approach, scatter};
use super::figures::burglar_sprite;
use super::frame::FrameParams;
use super::gpu::Batch;
use super::palette::{self, faded};
use super::scene::Scene;
use super::sprites::{Finish, Sprite, Sprites};
use crate::geom::{Vec2, ivec2, vec2};

const SECONDS_TO_WASH: f32 = 0.15;
const GHOSTS: usize = 6;
const GHOST_SPACING: f32 = 0.55;
const STREAKS: i32 = 22;

#[derive(Default)]
pub struct Rewind {
    /// From 0 to 1.
    pub wash: f32,
    /// Newest first.
    ghosts: VecDeque<Sprite>,
}

impl Rewind {
    pub fn advance(&mut self, frame: &FrameParams) {
        let step = if frame.dt > 0.0 { frame.dt / SECONDS_TO_WASH } else { 1.0 };
        self.wash = approach(self.wash, f32::from(frame.rewinding), step);
    }

    pub fn draw(&mut self, scene: &Scene, sprites: &mut Sprites, shapes: &mut Batch) {
        if self.wash == 0.0 {
            return self.ghosts.clear();
        }
        let now = burglar_sprite(scene.sim, scene.burglar_pos());
        if self.ghosts.front().is_none_or(|last| last.pos.distance(now.pos) >= GHOST_SPACING) {
            self.ghosts.push_front(now);
            self.ghosts.truncate(GHOSTS);
        }
        for (age, ghost) in self.ghosts.iter().enumerate() {
            let strength = 0.7 * self.wash * (1.0 - age as f32 / GHOSTS as f32);
            sprites.add(ghost.finished(Finish::Sketched).tinted(faded(palette::SKY, strength)));
        }
        self.draw_dial(scene, shapes);
        self.draw_streaks(scene, shapes);
    }

    /// A clock face round the burglar, whose hand keeps the run's own time.
    fn draw_dial(&self, scene: &Scene, shapes: &mut Batch) {
        const SECONDS_PER_TURN: f32 = 4.0;
        let (centre, radius) = (scene.to_window(scene.burglar_pos()), scene.span(3.9 - 0.5 * self.wash));
        let colour = |strength: f32| faded(palette::SKY, strength * self.wash);
        shapes.ring(centre, radius, 1.5 * scene.unit(), colour(0.4));
        let hand = TAU * (scene.sim.seconds() / SECONDS_PER_TURN - 0.25);
        for minute in 0..60 {
            let angle = TAU * minute as f32 / 60.0;
            let behind_hand = (angle - hand).rem_euclid(TAU) / TAU;
            let (length, width) = if minute % 5 == 0 { (0.11, 3.0) } else { (0.05, 1.5) };
            let [from, to] =
                [0.97, 0.97 - length].map(|share| centre + Vec2::from_angle(angle) * radius * share);
            shapes.line(from, to, width * scene.unit(), colour(0.2 + 0.8 * (1.0 - behind_hand).powi(4)));
        }
        let [from, to] = [0.25, 0.8].map(|share| centre + Vec2::from_angle(hand) * radius * share);
        shapes.fading_line((from, colour(0.0)), (to, colour(0.9)), 3.0 * scene.unit());
    }

    fn draw_streaks(&self, scene: &Scene, shapes: &mut Batch) {
        for streak in (0..STREAKS).filter(|_| scene.frame.display.flicker) {
            let [height, start, pace, length] = scatter(ivec2(streak, 0));
            let across = 1.0 - 1.5 * (start + scene.time * (0.9 + pace)).fract();
            let head = vec2(across, height) * scene.window;
            let tail = head + Vec2::X * scene.window.x * (0.15 + 0.3 * length);
            let colour = faded(palette::SKY, 0.3 * self.wash);
            shapes.fading_line((head, colour), (tail, faded(colour, 0.0)), (1.0 + pace) * scene.unit());
        }
    }
}
