//! The designer's overlay: what the rules know, drawn over the picture.

mod guards;
mod plan;
mod world_canvas;

use crate::geom::{DistanceField, Vec2, centre_of};
use crate::sim::{Event, Sim, ticks};
use crate::ui::{Canvas, around};
use crate::view::Viewport;
use crate::view::palette::{self, faded};
use world_canvas::{MIN_LABELLED_TILE, WorldCanvas, label_style};

/// How long a noise stays drawn, in the level's own time.
const NOISE_SECONDS: f32 = 1.5;
const MAX_NOISES: usize = 4;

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
    noises: Vec<RecentNoise>,
}

type DrawFn = fn(&mut WorldCanvas, &Sim);

struct RecentNoise {
    tick: u32,
    range: f32,
    field: DistanceField,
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
                self.noises.push(RecentNoise {
                    tick: sim.tick(),
                    range,
                    field: sim.query().noise_field(pos, range),
                });
            }
        }
        self.noises.drain(..self.noises.len().saturating_sub(MAX_NOISES));
    }

    pub fn draw(&mut self, canvas: &mut Canvas, sim: &Sim, window: Viewport) {
        self.noises.retain(|noise| (noise.tick..noise.tick + ticks(NOISE_SECONDS)).contains(&sim.tick()));
        let viewport = Viewport { origin: window.origin / canvas.unit, scale: window.scale / canvas.unit };
        let world = &mut WorldCanvas { visible: viewport.visible_area(canvas.size), viewport, canvas };
        if self.shows(OverlayLayer::Noise) {
            self.draw_noise(world);
        }
        let layers: [(OverlayLayer, DrawFn); 5] = [
            (OverlayLayer::Cones, guards::draw_cones),
            (OverlayLayer::Routes, guards::draw_routes),
            (OverlayLayer::Ids, plan::draw_ids),
            (OverlayLayer::Guards, guards::draw_states),
            (OverlayLayer::Grid, plan::draw_grid),
        ];
        layers.into_iter().filter(|&(layer, _)| self.shows(layer)).for_each(|(_, draw)| draw(world, sim));
    }

    /// Tints each tile that a noise reached, with the range that the loudest had left there.
    fn draw_noise(&self, world: &mut WorldCanvas) {
        let left = |noise: &RecentNoise, cell| {
            noise.field.distance(cell).map_or(0.0, |travelled| noise.range - travelled)
        };
        let mut cells: Vec<_> =
            self.noises.iter().flat_map(|noise| noise.field.reached()).map(|(cell, _)| cell).collect();
        cells.retain(|&cell| world.is_visible(centre_of(cell), 1.0));
        cells.sort_by_key(|cell| cell.to_array());
        cells.dedup();
        let tile = world.viewport.scale;
        for cell in cells {
            let loudest = self.noises.iter().map(|noise| left(noise, cell)).fold(0.0, f32::max);
            let centre = world.to_canvas(centre_of(cell));
            world.canvas.fill(around(centre, Vec2::splat(tile)), 0.0, faded(palette::SKY, 0.25));
            if tile >= MIN_LABELLED_TILE {
                world.canvas.bright_text(&format!("{loudest:.0}"), centre, label_style(palette::WHITE));
            }
        }
    }
}
