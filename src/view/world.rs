//! The house as the player sees it: the parts of the picture, and the order in which they are drawn.

use macroquad::prelude::{Rect, Vec4, screen_dpi_scale};

use super::aim::Aim;
use super::build::Builds;
use super::camera::{self, Mapping, TILES_ACROSS};
use super::cones::Cones;
use super::effects::Effects;
use super::figures::Figures;
use super::gpu::{Batch, materials};
use super::ground::Ground;
use super::light::{Lamp, Lighting};
use super::memory::Memory;
use super::rewind::Rewind;
use super::ripples::Ripples;
use super::scene::Scene;
use super::speech::Speech;
use super::sprites::Sprites;
use super::{Frame, Pen, blueprint, props, signs, window_size};
use crate::geom::Vec2;
use crate::level::Scenery;
use crate::sim::Sim;

/// The tiles that a free camera may span on the window's shorter side.
const ZOOMS: (f32, f32) = (2.0, 200.0);
/// However thin the window, its longer side spans no more tiles than this.
const MOST_TILES: f32 = 480.0;
/// The pixels a tile beyond which the art is enlarged rather than made afresh.
const FINEST_ART: f32 = 160.0;
/// A stall moves the effects on by no more than this.
const LONGEST_FRAME: f32 = 0.1;
const TICKS_BETWEEN_GLANCES: u32 = 4;

/// It needs an open window.
pub struct View {
    time: f32,
    centre: Vec2,
    mapping: Mapping,
    builds: Builds,
    memory: Memory,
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
        let mapping = Mapping::centred(centre, TILES_ACROSS, window_size(), screen_dpi_scale());
        Self {
            time: 0.0,
            centre,
            mapping,
            builds: Builds::new(sim.level(), scenery),
            memory: Memory::new(sim),
            lighting: Lighting::default(),
            ground: Ground::new(sim.level(), scenery),
            sprites: Sprites::new(art_pixels(mapping, false)),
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
        (self.time, self.centre, self.mapping, self.memory) = (old.time, old.centre, old.mapping, old.memory);
        self.memory.carry_over(sim);
    }

    /// Call after every step.
    pub fn observe(&mut self, sim: &Sim) {
        let shown = self.mapping.shown(window_size());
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
    pub fn extra_lamps(&mut self) -> &mut Vec<Lamp> {
        &mut self.lighting.extra
    }

    /// As if he had been everywhere, which makes for the dearest frames.
    pub fn remember_everything(&mut self) {
        self.memory.fill();
    }

    /// Fills the window with the world and all that is anchored in it.
    pub fn draw(&mut self, sim: &Sim, pen: &mut Pen, frame: &Frame) {
        let frame = &Frame { dt: frame.dt.min(LONGEST_FRAME), ..*frame };
        pen.forget_pictures();
        self.time += frame.dt;
        self.effects.advance(frame.dt);
        self.rewind.advance(frame);
        let (window, dpi) = (window_size().max(Vec2::ONE), screen_dpi_scale());
        let mapping = self.move_camera(sim, frame, window, dpi);
        let shown = mapping.shown(window);
        self.lighting.update(sim, &self.builds, shown, frame, self.time);
        if !frame.lights_on {
            self.memory.note_lit(sim, &self.lighting.map, self.time);
        }
        let art_pixels = art_pixels(mapping, frame.free_camera.is_some());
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
            mapping,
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
        materials().ripple.set_uniform("Settings", Vec4::X * scene.pixels_a_tile());
        self.aim.draw(scene, frame.cursor.map(|cursor| self.mapping.to_world(cursor)), shapes, waves);
        self.ripples.draw(scene, waves, sprites);
        self.effects.draw(scene, sprites, shapes);
        self.rewind.draw(scene, sprites, shapes);
        waves.flush();
        shapes.flush();

        props::draw(scene, sprites);
        figures.draw(scene, sprites);
        sprites.draw(scene);

        self.ripples.draw_markers(scene, pen);
        signs::draw(scene, &figures.guards, pen);
        self.effects.draw_tallies(scene, pen);
        self.speech.draw(scene, &figures.guards, pen);
    }

    /// Draws what he remembers of the house as a plan that fits `rect`.
    pub fn draw_memory(&mut self, sim: &Sim, pen: &mut Pen, rect: Rect) -> Mapping {
        blueprint::draw_plan(sim, &self.builds, &self.memory, pen, rect)
    }

    /// That of the last frame drawn, without the shake.
    pub fn mapping(&self) -> Mapping {
        self.mapping
    }

    pub fn to_window(&self, world: Vec2) -> Vec2 {
        self.mapping.to_window(world)
    }

    /// Gives the mapping to draw with, which shakes. The one to aim with does not.
    fn move_camera(&mut self, sim: &Sim, frame: &Frame, window: Vec2, dpi: f32) -> Mapping {
        let burglar = sim.burglar();
        self.centre = camera::follow(self.centre, burglar.before.lerp(burglar.pos, frame.between), frame.dt);
        let (centre, across) = frame.free_camera.unwrap_or((self.centre, TILES_ACROSS));
        let across =
            across.clamp(ZOOMS.0, ZOOMS.1).min(MOST_TILES * window.min_element() / window.max_element());
        self.mapping = Mapping::centred(centre, across, window, dpi);
        let shake = if frame.comfort.shake { self.effects.shake() } else { Vec2::ZERO };
        Mapping::centred(centre + shake, across, window, dpi)
    }
}

/// A camera that zooms gets its art in a few sizes only, or each frame of a zoom would make all of it anew.
fn art_pixels(mapping: Mapping, zooms: bool) -> u32 {
    let pixels = (mapping.scale * screen_dpi_scale() - 1e-3).clamp(8.0, FINEST_ART).ceil() as u32;
    let step = pixels.next_power_of_two() / 4;
    if zooms { pixels.next_multiple_of(step).min(128) } else { pixels }
}
