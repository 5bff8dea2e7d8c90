//! The house as the player sees it: the parts of the picture, and the order in which they are drawn.

use macroquad::prelude::{Rect, Vec4, screen_dpi_scale};

use super::aim::Aim;
use super::build::Builds;
use super::camera::{self, TILES_ACROSS, Viewport, window_size};
use super::cones::Cones;
use super::effects::Effects;
use super::figures::Figures;
use super::frame::FrameParams;
use super::gpu::{Batch, materials};
use super::ground::Ground;
use super::light::{Lighting, RenderLight};
use super::memory::FogOfWar;
use super::painter::Painter;
use super::rewind::Rewind;
use super::ripples::Ripples;
use super::scene::Scene;
use super::speech::Speech;
use super::sprites::Sprites;
use super::{blueprint, props, signs};
use crate::geom::Vec2;
use crate::level::Scenery;
use crate::sim::Sim;

/// The tiles that a free camera may span on the window's shorter side.
const ZOOMS: (f32, f32) = (2.0, 200.0);
/// However thin the window, its longer side spans no more tiles than this.
const MAX_TILES: f32 = 480.0;
/// The pixels a tile beyond which the art is enlarged rather than made afresh.
const FINEST_ART: f32 = 160.0;
/// A stall moves the effects on by no more than this.
const MAX_FRAME_SECONDS: f32 = 0.1;
const TICKS_BETWEEN_GLANCES: u32 = 4;

/// It needs an open window.
pub struct View {
    time: f32,
    centre: Vec2,
    viewport: Viewport,
    builds: Builds,
    memory: FogOfWar,
    lighting: Lighting,
    ground: Ground,
    sprites: Sprites,
    shapes: Batch,
    waves: Batch,
    cones: Cones,
    aim: Aim,
    figures: Figures,
    ripples: Ripples,
    effects: Effects,
    speech: Speech,
    rewind: Rewind,
}

impl View {
    pub fn new(sim: &Sim, scenery: &Scenery) -> Self {
        let centre = sim.burglar().pos;
        let viewport = Viewport::centred(centre, TILES_ACROSS, window_size(), screen_dpi_scale());
        Self {
            time: 0.0,
            centre,
            viewport,
            builds: Builds::new(sim.level(), scenery),
            memory: FogOfWar::new(sim),
            lighting: Lighting::default(),
            ground: Ground::new(sim.level(), scenery),
            sprites: Sprites::new(art_pixels(viewport, false)),
            shapes: Batch::new(Some(materials().plain.clone())),
            waves: Batch::primed(&materials().ripple),
            cones: Cones::new(),
            aim: Aim::default(),
            figures: Figures::new(sim),
            ripples: Ripples::default(),
            effects: Effects::default(),
            speech: Speech::default(),
            rewind: Rewind::default(),
        }
    }

    /// The level changed. The camera and what he remembers stay.
    pub fn reload(&mut self, sim: &Sim, scenery: &Scenery) {
        let old = std::mem::replace(self, Self::new(sim, scenery));
        (self.time, self.centre, self.viewport, self.memory) =
            (old.time, old.centre, old.viewport, old.memory);
        self.memory.carry_over(sim);
    }

    /// Call after every step.
    pub fn observe(&mut self, sim: &Sim) {
        let shown = self.viewport.shown(window_size());
        self.effects.step(sim);
        for event in sim.events() {
            self.effects.observe(sim, event);
            self.figures.observe(sim, event);
            self.ripples.observe(sim, event, shown, &self.lighting.map);
            self.speech.observe(sim, event);
        }
        if sim.tick().is_multiple_of(TICKS_BETWEEN_GLANCES) {
            self.memory.note_glow(sim);
        }
    }

    /// Call after time went back, or the run started again.
    pub fn rewound(&mut self, sim: &Sim) {
        self.effects.clear();
        self.ripples.clear();
        self.speech.clear();
        self.memory.correct_doors(sim);
    }

    /// Lights that are drawn although the rules know nothing of them.
    pub fn extra_lights(&mut self) -> &mut Vec<RenderLight> {
        &mut self.lighting.extra
    }

    /// As if he had been everywhere, which makes for the dearest frames.
    pub fn reveal_all(&mut self) {
        self.memory.fill();
    }

    /// Fills the window with the world and all that is anchored in it.
    pub fn draw(&mut self, sim: &Sim, painter: &mut Painter, frame: &FrameParams) {
        let frame = &FrameParams { dt: frame.dt.min(MAX_FRAME_SECONDS), ..*frame };
        painter.forget_pictures();
        self.time += frame.dt;
        self.effects.advance(frame.dt);
        self.rewind.advance(frame);
        let (window, dpi) = (window_size().max(Vec2::ONE), screen_dpi_scale());
        let viewport = self.move_camera(sim, frame, window, dpi);
        let shown = viewport.shown(window);
        self.lighting.update(sim, &self.builds, shown, frame, self.time);
        if !frame.fullbright {
            self.memory.note_lit(sim, &self.lighting.map, self.time);
        }
        let art_pixels = art_pixels(viewport, frame.free_camera.is_some());
        if self.sprites.pixels() != art_pixels {
            self.sprites = Sprites::new(art_pixels);
        }

        let scene = &Scene {
            sim,
            frame,
            guards: &sim.guards(),
            builds: &self.builds,
            light: &self.lighting.map,
            lamps: &self.lighting.lamps,
            memory: &self.memory,
            viewport,
            window,
            dpi,
            shown,
            art_pixels,
            time: self.time,
            wash: self.rewind.wash,
        };
        let Self { sprites, shapes, waves, figures, .. } = self;
        figures.advance(scene);

        self.ground.draw(scene, sprites);
        sprites.flush();

        // What lies on the floor.
        self.cones.draw(scene, &figures.guards, shapes);
        blueprint::draw(scene, shapes);
        materials().ripple.set_uniform("Settings", Vec4::X * scene.pixels_per_tile());
        self.aim.draw(scene, frame.cursor.map(|cursor| self.viewport.to_world(cursor)), shapes, waves);
        self.ripples.draw(scene, waves, sprites);
        self.effects.draw(scene, sprites, shapes);
        self.rewind.draw(scene, sprites, shapes);
        waves.flush();
        shapes.flush();

        props::draw(scene, sprites);
        figures.draw(scene, sprites);
        sprites.draw(scene);

        self.ripples.draw_markers(scene, painter);
        signs::draw(scene, &figures.guards, painter);
        self.effects.draw_tallies(scene, painter);
        self.speech.draw(scene, &figures.guards, painter);
    }

    /// Draws what he remembers of the house as a plan that fits `rect`.
    pub fn draw_map(&mut self, sim: &Sim, painter: &mut Painter, rect: Rect) -> Viewport {
        blueprint::draw_plan(sim, &self.builds, &self.memory, painter, rect)
    }

    /// That of the last frame drawn, without the shake.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn to_window(&self, world: Vec2) -> Vec2 {
        self.viewport.to_window(world)
    }

    /// Gives the mapping to draw with, which shakes. The one to aim with does not.
    fn move_camera(&mut self, sim: &Sim, frame: &FrameParams, window: Vec2, dpi: f32) -> Viewport {
        let burglar = sim.burglar();
        self.centre =
            camera::follow(self.centre, burglar.prev_pos.lerp(burglar.pos, frame.interpolation), frame.dt);
        let (centre, across) = frame.free_camera.unwrap_or((self.centre, TILES_ACROSS));
        let across =
            across.clamp(ZOOMS.0, ZOOMS.1).min(MAX_TILES * window.min_element() / window.max_element());
        self.viewport = Viewport::centred(centre, across, window, dpi);
        let shake = if frame.display.shake { self.effects.shake() } else { Vec2::ZERO };
        Viewport::centred(centre + shake, across, window, dpi)
    }
}

/// A camera that zooms gets its art in a few sizes only, or each frame of a zoom would make all of it anew.
fn art_pixels(viewport: Viewport, zooms: bool) -> u32 {
    let pixels = (viewport.scale * screen_dpi_scale() - 1e-3).clamp(8.0, FINEST_ART).ceil() as u32;
    let step = pixels.next_power_of_two() / 4;
    if zooms { pixels.next_multiple_of(step).min(128) } else { pixels }
}
