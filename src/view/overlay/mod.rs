//! The designer's overlay: what the rules know, drawn over the picture.

mod household;
mod plan;

use macroquad::prelude::Color;

use super::hud::{Canvas, around};
use super::palette::{self, faded};
use super::{Align, TextStyle, Viewport};
use crate::geom::{Area, DistanceField, Vec2, centre_of, vec2};
use crate::sim::{Event, Sim, ticks};

/// How long a noise stays drawn, in the level's own time.
const NOISE_SECONDS: f32 = 1.5;
const MAX_NOISES: usize = 4;
/// Below this many units of the page a tile has no room for a number.
const LEGIBLE_TILE: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayLayer {
    Lights,
    Routes,
    Cones,
    Noise,
    Guards,
    Grid,
    Ids,
}

#[derive(Default)]
pub struct Overlay {
    hidden: Vec<OverlayLayer>,
    noises: Vec<Heard>,
}

type Drawer = fn(&mut Sheet, &Sim);

struct Heard {
    tick: u32,
    range: f32,
    spread: DistanceField,
}

/// The page, with the way from the world to it.
struct Sheet<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    viewport: Viewport,
    shown: Area,
}

impl Overlay {
    pub fn shows(&self, layer: OverlayLayer) -> bool {
        !self.hidden.contains(&layer)
    }

    pub fn toggle(&mut self, layer: OverlayLayer) {
        match self.shows(layer) {
            true => self.hidden.push(layer),
            false => self.hidden.retain(|&hidden| hidden != layer),
        }
    }

    /// Call it after every step.
    pub fn observe(&mut self, sim: &Sim) {
        for event in sim.events() {
            if let Event::Noise { pos, range, .. } = *event {
                self.noises.push(Heard {
                    tick: sim.tick(),
                    range,
                    spread: sim.query().noise_field(pos, range),
                });
            }
        }
        self.noises.drain(..self.noises.len().saturating_sub(MAX_NOISES));
    }

    pub fn draw(&mut self, canvas: &mut Canvas, sim: &Sim, window: Viewport) {
        self.noises.retain(|noise| (noise.tick..noise.tick + ticks(NOISE_SECONDS)).contains(&sim.tick()));
        let viewport = Viewport { origin: window.origin / canvas.unit, scale: window.scale / canvas.unit };
        let sheet = &mut Sheet { shown: viewport.shown(canvas.size), viewport, canvas };
        if self.shows(OverlayLayer::Noise) {
            self.draw_noise(sheet);
        }
        let layers: [(OverlayLayer, Drawer); 5] = [
            (OverlayLayer::Cones, household::draw_cones),
            (OverlayLayer::Routes, household::draw_routes),
            (OverlayLayer::Ids, plan::draw_ids),
            (OverlayLayer::Guards, household::draw_states),
            (OverlayLayer::Grid, plan::draw_grid),
        ];
        layers.into_iter().filter(|&(layer, _)| self.shows(layer)).for_each(|(_, draw)| draw(sheet, sim));
    }

    /// Tints each tile that a noise reached, with the range that the loudest had left there.
    fn draw_noise(&self, sheet: &mut Sheet) {
        let left = |noise: &Heard, cell| noise.spread.distance(cell).map_or(0.0, |gone| noise.range - gone);
        let mut cells: Vec<_> =
            self.noises.iter().flat_map(|noise| noise.spread.reached()).map(|(cell, _)| cell).collect();
        cells.retain(|&cell| sheet.shows(centre_of(cell), 1.0));
        cells.sort_by_key(|cell| cell.to_array());
        cells.dedup();
        let tile = sheet.viewport.scale;
        for cell in cells {
            let loudest = self.noises.iter().map(|noise| left(noise, cell)).fold(0.0, f32::max);
            let centre = sheet.at(centre_of(cell));
            sheet.canvas.fill(around(centre, Vec2::splat(tile)), 0.0, faded(palette::SKY, 0.25));
            if tile >= LEGIBLE_TILE {
                sheet.canvas.bright_text(&format!("{loudest:.0}"), centre, small(palette::WHITE));
            }
        }
    }
}

fn small(colour: Color) -> TextStyle {
    TextStyle::new(12.0).colour(colour).align(Align::Centre)
}

impl Sheet<'_, '_> {
    fn at(&self, world: Vec2) -> Vec2 {
        self.viewport.to_window(world)
    }

    fn shows(&self, world: Vec2, reach: f32) -> bool {
        Area { min: self.shown.min - reach, max: self.shown.max + reach }.contains(world)
    }

    fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.canvas.line(self.at(from), self.at(to), width, colour);
    }

    /// A few words on a dark ground, `drop` units of the page below a point.
    fn tag(&mut self, world: Vec2, drop: f32, text: &str, colour: Color) {
        if self.shows(world, 2.0) {
            let (centre, size) = (self.at(world) + Vec2::Y * drop, self.canvas.measure(text, small(colour)));
            self.canvas.fill(around(centre, size + vec2(8.0, 1.0)), 4.0, faded(palette::DARK, 0.8));
            self.canvas.text(text, centre, small(colour));
        }
    }
}
