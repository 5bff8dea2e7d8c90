//! A beat for each of the big moments: being spotted, being caught, the prize, the house waking, the getaway.

use std::f32::consts::TAU;

use macroquad::prelude::Color;

use super::context::DrawContext;
use super::curves::{ease_out, ease_out_back, smoothstep};
use super::gpu::Batch;
use super::palette::{self, faded};
use super::props::pickup_art;
use super::sprites::{Sprite, SpriteImage, Sprites};
use crate::geom::{CORNERS, Vec2};
use crate::sim::{Bark, Event, Noise, Sim};

pub const PRIZE_SECONDS: f32 = 1.6;
const SPOKES: u8 = 32;

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Spotted,
    Caught,
    /// With its drawing.
    Prize(&'static str),
    HouseWakes,
    Getaway,
}

impl Moment {
    /// The two that end a run stay until it is rewound or left.
    fn seconds(self) -> f32 {
        match self {
            Self::Spotted => 0.7,
            Self::Prize(_) => PRIZE_SECONDS,
            Self::HouseWakes => 2.0,
            Self::Caught | Self::Getaway => f32::INFINITY,
        }
    }
}

/// Each moment under way, with its age.
#[derive(Default)]
pub struct Moments(Vec<(Moment, f32)>);

impl Moments {
    pub fn observe(&mut self, sim: &Sim, event: &Event) {
        let moment = match *event {
            Event::Spotted { .. } => Moment::Spotted,
            Event::Caught { .. } => Moment::Caught,
            Event::Escaped => Moment::Getaway,
            Event::Bark { about: Bark::Hunting, .. }
            | Event::Noise { kind: Noise::Bell { alarm: true }, .. } => Moment::HouseWakes,
            Event::Loot { prize: true, object, .. } => Moment::Prize(pickup_art(sim.query(), object)),
            _ => return,
        };
        if self.0.iter().all(|&(other, _)| other != moment) {
            self.0.push((moment, 0.0));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// What lies under the characters, and the prize that the burglar holds up.
    pub fn draw_in_house(&mut self, ctx: &DrawContext, sprites: &mut Sprites, shapes: &mut Batch) {
        self.0.retain_mut(|(moment, age)| {
            *age += ctx.frame.dt;
            *age < moment.seconds()
        });
        for &(moment, age) in &self.0 {
            let Moment::Prize(art) = moment else { continue };
            let (left, grown) =
                (smoothstep(moment.seconds(), moment.seconds() - 0.45, age), ease_out_back(age / 0.35));
            let pos = ctx.burglar_pos() - Vec2::Y * (0.4 + 1.35 * grown * left);
            sprites.add(
                Sprite {
                    depth: Sprite::IN_AIR,
                    pixel_snap: false,
                    ..Sprite::new(SpriteImage::Prop(art), pos)
                }
                .sized(0.4 + 1.1 * grown * left),
            );
            shapes.additive = true;
            for ray in 0..12 {
                let angle = TAU * ray as f32 / 12.0 + age * 0.8 * f32::from(ctx.frame.display.flicker);
                let [left_tip, right_tip] = [-0.13, 0.13].map(|side| {
                    (
                        ctx.to_window(pos + Vec2::from_angle(angle + side) * 4.2 * ease_out(age / 0.5)),
                        faded(palette::FLAME, 0.0),
                    )
                });
                shapes.gradient_triangle([
                    (ctx.to_window(pos), faded(palette::FLAME, 0.75 * left)),
                    left_tip,
                    right_tip,
                ]);
            }
            shapes.additive = false;
        }
    }

    /// What frames the whole picture.
    pub fn draw_over_house(&self, ctx: &DrawContext, shapes: &mut Batch) {
        // Without flicker each swells and fades, and nothing flashes.
        let rise = if ctx.frame.display.flicker { 0.04 } else { 0.35 };
        for &(moment, age) in &self.0 {
            let strength = smoothstep(0.0, rise, age) * smoothstep(moment.seconds().min(1e6), rise, age);
            match moment {
                Moment::Spotted => {
                    draw_border(ctx, shapes, faded(palette::RED, 0.55 * strength));
                    draw_shock(ctx, shapes, age / moment.seconds());
                }
                Moment::HouseWakes => draw_border(
                    ctx,
                    shapes,
                    faded(
                        palette::EMBER,
                        0.5 * strength
                            * (1.0 - 0.35 * (age * 14.0).sin() * f32::from(ctx.frame.display.flicker)),
                    ),
                ),
                Moment::Caught => draw_iris(
                    ctx,
                    shapes,
                    3.2 + 16.0 * (1.0 - ease_out(age / 0.5)),
                    faded(palette::INK, 0.72),
                ),
                Moment::Getaway => {
                    draw_iris(ctx, shapes, 0.9 + 18.0 * (1.0 - ease_out(age / 0.55)), palette::DARK)
                }
                Moment::Prize(_) => {}
            }
        }
    }
}

/// A glow along the window's edges.
fn draw_border(ctx: &DrawContext, shapes: &mut Batch, colour: Color) {
    let depth = 0.11 * ctx.window.min_element();
    let corners = CORNERS.map(|corner| {
        let outer = corner.as_vec2() * ctx.window;
        [(outer, colour), (outer + (1.0 - 2.0 * corner.as_vec2()) * depth, faded(colour, 0.0))]
    });
    for (side, [outer, inner]) in corners.into_iter().enumerate() {
        let [next_outer, next_inner] = corners[(side + 1) % 4];
        shapes.gradient_quad([outer, next_outer, next_inner, inner]);
    }
}

/// Strokes that fly out from the burglar.
fn draw_shock(ctx: &DrawContext, shapes: &mut Batch, life: f32) {
    let centre = ctx.burglar_pos() - Vec2::Y * 0.35;
    for spoke in 0..12 {
        let ray = Vec2::from_angle(TAU * (spoke as f32 + 0.5) / 12.0);
        let [from, to] = [0.9 + 1.6 * life, 1.3 + 1.4 * ease_out(life * 1.6)]
            .map(|away| ctx.to_window(centre + ray * away));
        shapes.line(from, to, 4.0 * ctx.ui_scale(), faded(palette::PAPER, 1.0 - life));
    }
}

/// Darkens all but a circle of this many tiles round the burglar.
fn draw_iris(ctx: &DrawContext, shapes: &mut Batch, radius: f32, colour: Color) {
    let centre = ctx.to_window(ctx.burglar_pos() - Vec2::Y * 0.35);
    let rings = [
        (ctx.tiles_to_window(radius), faded(colour, 0.0)),
        (ctx.tiles_to_window(radius * 1.25), colour),
        (ctx.window.length() * 1.5, colour),
    ];
    let point = |spoke: u8, (away, colour): (f32, Color)| {
        (centre + Vec2::from_angle(TAU * f32::from(spoke) / f32::from(SPOKES)) * away, colour)
    };
    for (spoke, pair) in (0..SPOKES).flat_map(|spoke| rings.windows(2).map(move |pair| (spoke, pair))) {
        shapes.gradient_quad([
            point(spoke, pair[0]),
            point(spoke + 1, pair[0]),
            point(spoke + 1, pair[1]),
            point(spoke, pair[1]),
        ]);
    }
}
