//! The world renderer: its parts, and the order in which they are drawn.

use macroquad::prelude::{Rect, Vec4, screen_dpi_scale};

use super::aim::AimPreview;
use super::annotations::{Annotations, Space};
use super::camera::{self, TILES_ACROSS, Viewport, window_size};
use super::characters::Characters;
use super::context::DrawContext;
use super::danger::Danger;
use super::effects::Effects;
use super::fog_of_war::FogOfWar;
use super::frame::FrameParams;
use super::gpu::{Batch, materials};
use super::ground::Ground;
use super::light::{Lighting, RenderLight};
use super::moments::Moments;
use super::painter::Painter;
use super::rewind::Rewind;
use super::ripples::Ripples;
use super::sprites::Sprites;
use super::structure::StructureMap;
use super::tracks::Tracks;
use super::wires::Wires;
use super::{blueprint, cause, map, props, retrace, turns};
use crate::geom::Vec2;
use crate::level::Scenery;
use crate::sim::objects::Door;
use crate::sim::{Input, Object, Sim};

/// The tiles that a free camera may span on the window's shorter side.
const ZOOM_RANGE: (f32, f32) = (2.0, 200.0);
/// However thin the window, its longer side spans no more tiles than this.
const MAX_TILES: f32 = 480.0;
/// The pixels per tile beyond which the art is scaled up rather than rasterised again.
const MAX_ART_RESOLUTION: f32 = 160.0;
/// A stall advances the effects by no more than this.
const MAX_FRAME_SECONDS: f32 = 0.1;

/// It needs an open window.
pub struct View {
    time: f32,
    centre: Vec2,
    viewport: Viewport,
    structures: StructureMap,
    fog: FogOfWar,
    lighting: Lighting,
    ground: Ground,
    sprites: Sprites,
    shapes: Batch,
    waves: Batch,
    danger: Danger,
    tracks: Tracks,
    wires: Wires,
    aim: AimPreview,
    characters: Characters,
    ripples: Ripples,
    effects: Effects,
    annotations: Annotations,
    moments: Moments,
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
            structures: StructureMap::new(sim.level(), scenery),
            fog: FogOfWar::new(sim),
            lighting: Lighting::default(),
            ground: Ground::new(sim.level(), scenery),
            sprites: Sprites::new(art_resolution(viewport, false)),
            shapes: Batch::new(Some(materials().plain.clone())),
            waves: Batch::with_warm_up(&materials().ripple),
            danger: Danger::new(),
            tracks: Tracks::new(sim),
            wires: Wires::default(),
            aim: AimPreview::default(),
            characters: Characters::new(sim),
            ripples: Ripples::default(),
            effects: Effects::default(),
            annotations: Annotations::default(),
            moments: Moments::default(),
            rewind: Rewind::default(),
        }
    }

    /// Call when the level changed. The camera and the fog of war stay.
    pub fn reload(&mut self, sim: &Sim, scenery: &Scenery) {
        let old = std::mem::replace(self, Self::new(sim, scenery));
        (self.time, self.centre, self.viewport, self.fog) = (old.time, old.centre, old.viewport, old.fog);
        self.fog.carry_over(sim);
    }

    /// Call after every step.
    pub fn observe(&mut self, sim: &Sim) {
        let visible = self.viewport.visible_area(window_size());
        self.effects.step(sim);
        for event in sim.events() {
            self.effects.observe(sim, event);
            self.characters.observe(sim, event);
            self.ripples.observe(sim, event, visible, &self.lighting.map);
            self.annotations.observe(sim, event);
            self.moments.observe(sim, event);
            self.wires.observe(sim, event);
        }
        self.fog.observe(sim);
    }

    /// Call when a run is taken up where it was left. `start` is as it began.
    pub fn retrace(&mut self, start: Sim, inputs: &[Input], end: Vec2) {
        self.centre = end;
        self.fog = retrace::explored(start, inputs, &self.structures, window_size().max(Vec2::ONE));
    }

    /// Call after time went back, or the run started again.
    pub fn rewound(&mut self, sim: &Sim) {
        self.effects.clear();
        self.ripples.clear();
        self.annotations.clear();
        self.moments.clear();
        self.fog.sync_doors(sim);
    }

    /// Lights that are drawn although the rules know nothing of them.
    pub fn extra_lights(&mut self) -> &mut Vec<RenderLight> {
        &mut self.lighting.extra
    }

    /// Reveals the whole level, which makes for the slowest frames.
    pub fn reveal_all(&mut self) {
        self.fog.reveal_all();
    }

    /// Fills the window with the world and all that is anchored in it. `panels` is told what must stay in view, and
    /// answers with the parts of the window that the HUD will cover.
    pub fn draw(
        &mut self,
        sim: &Sim,
        painter: &mut Painter,
        frame: &FrameParams,
        panels: impl FnOnce(&[Rect]) -> Vec<Rect>,
    ) {
        let frame = &FrameParams { dt: frame.dt.min(MAX_FRAME_SECONDS), ..*frame };
        painter.drop_pictures();
        self.time += frame.dt;
        self.effects.advance(frame.dt);
        self.rewind.advance(frame);
        let (window, dpi) = (window_size().max(Vec2::ONE), screen_dpi_scale());
        let viewport = self.move_camera(sim, frame, window, dpi);
        let visible = viewport.visible_area(window);
        self.structures.disguise_doors(sim.query(), |cell| self.ground.forget_around(cell));
        self.lighting.update(sim, &self.structures, visible, frame, self.time);
        if !frame.fullbright {
            self.fog.reveal_lit(sim, &self.lighting.map, self.time);
        }
        let art_resolution = art_resolution(viewport, frame.free_camera.is_some());
        if self.sprites.pixels() != art_resolution {
            self.sprites = Sprites::new(art_resolution);
        }

        let ctx = &DrawContext {
            sim,
            frame,
            guards: &sim.guards(),
            structures: &self.structures,
            light: &self.lighting.map,
            lights: &self.lighting.lights,
            fog: &self.fog,
            viewport,
            window,
            dpi,
            visible,
            art_resolution,
            time: self.time,
            rewind_fade: self.rewind.rewind_fade,
        };
        let Self { sprites, shapes, waves, characters, .. } = self;
        characters.advance(ctx);

        self.ground.draw(ctx, sprites);
        sprites.flush();

        // What lies on the floor.
        self.danger.draw(ctx, &characters.guards);
        blueprint::draw(ctx, shapes);
        self.tracks.draw(ctx, shapes);
        self.wires.draw(ctx, sprites, shapes);
        materials().ripple.set_uniform("Settings", Vec4::X * ctx.pixels_per_tile());
        self.aim.draw(
            ctx,
            frame.cursor.map(|cursor| self.viewport.to_world(cursor)),
            &characters.guards,
            shapes,
        );
        self.ripples.draw(ctx, waves, sprites);
        self.effects.draw(ctx, sprites, shapes);
        self.rewind.draw(ctx, sprites, shapes);
        self.moments.draw_in_house(ctx, sprites, shapes);
        waves.flush();
        turns::draw(ctx, &characters.guards, shapes);
        cause::draw_lines(ctx, &characters.guards, shapes);
        shapes.flush();

        props::draw(ctx, sprites);
        characters.draw(ctx, sprites);
        sprites.draw(ctx);

        self.moments.draw_over_house(ctx, shapes);
        shapes.flush();
        self.annotations.lay_out(ctx, &characters.guards, &self.ripples.markers, panels);
        self.annotations.draw(ctx, painter);
    }

    /// What the last frame left free for more words.
    pub fn space(&mut self) -> &mut Space {
        &mut self.annotations.space
    }

    /// Draws the explored part of the level as a map that fits `rect`.
    pub fn draw_map(&mut self, sim: &Sim, painter: &mut Painter, rect: Rect) -> Viewport {
        map::draw(
            sim,
            map::Knowledge {
                structures: &self.structures,
                fog: &self.fog,
                tracks: &self.tracks,
                guards: &self.characters.guards,
            },
            painter,
            rect,
        )
    }

    /// What the use button would act on, unless that would give a secret away.
    pub fn known_usable(&self, sim: &Sim) -> Option<Object> {
        sim.usable()
            .filter(|&object| !sim.query().has::<Door>(object) || self.fog.knows_door(sim.query(), object))
    }

    /// That of the last frame drawn, without the shake.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn to_window(&self, world: Vec2) -> Vec2 {
        self.viewport.to_window(world)
    }

    /// Returns the viewport to draw with, which shakes. The stored one, used for aiming, does not.
    fn move_camera(&mut self, sim: &Sim, frame: &FrameParams, window: Vec2, dpi: f32) -> Viewport {
        let burglar = sim.burglar();
        let lean =
            frame.cursor.filter(|_| frame.looking).map_or(Vec2::ZERO, |cursor| camera::lean(cursor, window));
        self.centre = camera::follow(
            self.centre,
            burglar.prev_pos.lerp(burglar.pos, frame.interpolation) + lean,
            frame.dt,
        );
        let (centre, across) = frame.free_camera.unwrap_or((self.centre, TILES_ACROSS));
        let across = across
            .clamp(ZOOM_RANGE.0, ZOOM_RANGE.1)
            .min(MAX_TILES * window.min_element() / window.max_element());
        self.viewport = Viewport::centred(centre, across, window, dpi);
        let shake = if frame.display.shake { self.effects.shake() } else { Vec2::ZERO };
        Viewport::centred(centre + shake, across, window, dpi)
    }
}

/// A zooming camera gets its art in a few sizes only, or each frame of a zoom would rasterise it all again.
fn art_resolution(viewport: Viewport, zooms: bool) -> u32 {
    let pixels = (viewport.scale * screen_dpi_scale() - 1e-3).clamp(8.0, MAX_ART_RESOLUTION).ceil() as u32;
    let step = pixels.next_power_of_two() / 4;
    if zooms { pixels.next_multiple_of(step).min(128) } else { pixels }
}
