//! Times the game's frames against a baseline of one textured quad that fills the window.

use std::f32::consts::TAU;
use std::sync::{Arc, mpsc};
use std::time::Instant;

use anyhow::{Context, Result};
use macroquad::prelude::{
    DrawTextureParams, Texture2D, WHITE, draw_texture_ex, next_frame, screen_dpi_scale, screen_height,
    screen_width,
};
use serde::Serialize;

use super::window;
use crate::controls::Bindings;
use crate::geom::{Area, Vec2, cell_of, cells_between, centre_of, vec2};
use crate::hud::Hud;
use crate::level::Scenery;
use crate::sim::{Input, LevelData, LightKind, Outcome, Sim, TICK};
use crate::ui::{Canvas, PortraitCache};
use crate::view::{FrameParams, LightColour, Painter, RenderLight, View};

const LIGHT_RADIUS: f32 = 6.0;
const LIGHT_SPEED: f32 = 3.0;
/// Frames that are not timed, in which the driver compiles its shaders.
pub const WARM_UP: usize = 45;
/// The game and the baseline alternate in batches of this many frames, so that both meet the same load on the machine.
const FRAMES_PER_BATCH: usize = 30;
const TICKS_PER_TURN: u32 = 50;

pub struct BenchOptions {
    pub level_data: Arc<LevelData>,
    pub scenery: Scenery,
    pub lights: usize,
    pub frames: usize,
    /// Without one, the burglar walks and throws at random.
    pub script: Option<Vec<Input>>,
}

#[derive(Serialize)]
pub struct Timings {
    frame_ms_median: f64,
    frame_ms_p99: f64,
    tick_us_median: f64,
    baseline_ms_median: f64,
}

pub fn run(options: BenchOptions, size: (u32, u32)) -> Result<Timings> {
    let (sender, receiver) = mpsc::channel();
    window::open_uncapped(size, async move { _ = sender.send(measure(options).await) })?;
    receiver.try_recv().ok().context("the window was closed before the last frame")
}

/// Each frame takes one step, and shows the whole house as remembered. A run that ends starts again.
async fn measure(options: BenchOptions) -> Timings {
    let mut scene = BenchScene::new(&options);
    let backdrop = backdrop();
    let (mut frames, mut steps, mut baselines) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..WARM_UP {
        scene.frame(&options);
        next_frame().await;
    }
    while frames.len() < options.frames {
        let batch = FRAMES_PER_BATCH.min(options.frames - frames.len());
        time_frames(batch, &mut baselines, || {
            let params = DrawTextureParams { dest_size: Some(window_size()), ..Default::default() };
            draw_texture_ex(&backdrop, 0.0, 0.0, WHITE, params);
        })
        .await;
        time_frames(batch, &mut frames, || steps.push(scene.frame(&options))).await;
    }
    let rounded = |value: f64| (value * 1e3).round() / 1e3;
    Timings {
        frame_ms_median: rounded(1e3 * quantile(&mut frames, 0.5)),
        frame_ms_p99: rounded(1e3 * quantile(&mut frames, 0.99)),
        tick_us_median: rounded(1e6 * quantile(&mut steps, 0.5)),
        baseline_ms_median: rounded(1e3 * quantile(&mut baselines, 0.5)),
    }
}

/// One more frame comes first and is not timed, since a driver may still be busy with those of another kind.
async fn time_frames(count: usize, seconds: &mut Vec<f64>, mut draw: impl FnMut()) {
    for index in 0..=count {
        let start = Instant::now();
        draw();
        next_frame().await;
        seconds.extend((index > 0).then(|| start.elapsed().as_secs_f64()));
    }
}

fn quantile(values: &mut [f64], fraction: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * fraction).round() as usize]
}

fn window_size() -> Vec2 {
    vec2(screen_width(), screen_height())
}

/// An opaque picture with one texel for each pixel of the window.
fn backdrop() -> Texture2D {
    let size = (window_size() * screen_dpi_scale()).max(Vec2::ONE).as_uvec2();
    let texel = |index: u32| [(index % size.x) as u8 / 8, (index / size.x) as u8 / 8, 48, u8::MAX];
    let bytes: Vec<u8> = (0..size.x * size.y).flat_map(texel).collect();
    Texture2D::from_rgba8(size.x as u16, size.y as u16, &bytes)
}

struct BenchScene {
    sim: Sim,
    view: View,
    hud: Hud,
    painter: Painter,
    portraits: PortraitCache,
    bindings: Bindings,
    random: fastrand::Rng,
    walk: Vec2,
    aim: Vec2,
    /// Where each added light is, and the way it moves.
    lights: Vec<(Vec2, Vec2)>,
}

impl BenchScene {
    fn new(options: &BenchOptions) -> Self {
        let sim = Sim::new(options.level_data.clone());
        let mut view = View::new(&sim, &options.scenery);
        view.reveal_all();
        // Out of view, so that the first frame finds each a place.
        let lights = vec![(Vec2::splat(-1e6), Vec2::X); options.lights];
        Self {
            hud: Hud::new(&sim),
            sim,
            view,
            painter: Painter::new(),
            portraits: PortraitCache::default(),
            bindings: Bindings::default(),
            random: fastrand::Rng::with_seed(1),
            walk: Vec2::ZERO,
            aim: Vec2::X,
            lights,
        }
    }

    /// Returns the seconds that the step took.
    fn frame(&mut self, options: &BenchOptions) -> f64 {
        let script_over =
            options.script.as_ref().is_some_and(|script| self.sim.tick() as usize >= script.len());
        if script_over || self.sim.outcome() != Outcome::Playing {
            self.sim = Sim::new(options.level_data.clone());
            self.view.rewound(&self.sim);
        }
        let scripted = options.script.as_ref().and_then(|script| script.get(self.sim.tick() as usize));
        let input = scripted.copied().unwrap_or_else(|| self.random_input());
        let start = Instant::now();
        self.sim.step(&input);
        let step = start.elapsed().as_secs_f64();

        self.view.observe(&self.sim);
        self.hud.observe(&self.sim);
        self.move_lights();
        let cursor = Some(self.view.to_window(self.sim.burglar().pos + self.aim));
        let mut canvas = Canvas::new(&mut self.painter, &mut self.portraits, 1.0);
        let (page, ruler, bindings) = (canvas.page(), canvas.ruler(), Some(&self.bindings));
        let frame = FrameParams { interpolation: 1.0, dt: TICK, cursor, ..FrameParams::default() };
        self.view.draw(&self.sim, canvas.painter, &frame, |in_view| {
            self.hud.lay_out(&self.sim, page, ruler, bindings, in_view, TICK)
        });
        self.hud.draw(&mut canvas, &self.sim, &mut self.view, bindings);
        step
    }

    fn random_input(&mut self) -> Input {
        let tick = self.sim.tick();
        if tick.is_multiple_of(TICKS_PER_TURN) {
            (self.walk, self.aim) = (self.random_direction(), self.random_direction() * LIGHT_RADIUS);
        }
        let throw = tick.is_multiple_of(2 * TICKS_PER_TURN).then(|| self.sim.burglar().pos + self.aim);
        Input { walk: self.walk, throw, ..Input::default() }
    }

    /// Each bounces about the floor that is in view. One that the camera leaves behind is put back.
    fn move_lights(&mut self) {
        let shown = self.view.viewport().visible_area(window_size());
        for index in 0..self.lights.len() {
            let (pos, direction) = self.lights[index];
            let next = pos + direction * LIGHT_SPEED * TICK;
            self.lights[index] = match (self.light_fits(pos, shown), self.light_fits(next, shown)) {
                (_, true) => (next, direction),
                (true, false) => (pos, self.random_direction()),
                (false, false) => (self.random_floor(shown), self.random_direction()),
            };
        }
        let kinds = [LightKind::Glow, LightKind::Lantern, LightKind::Moon];
        let light = |(&(pos, _), kind)| RenderLight {
            ignores_line_of_sight: true,
            ..RenderLight::round(pos, LIGHT_RADIUS, LightColour::of(kind))
        };
        let lights = self.view.extra_lights();
        lights.clear();
        lights.extend(self.lights.iter().zip(kinds.into_iter().cycle()).map(light));
    }

    fn light_fits(&self, pos: Vec2, shown: Area) -> bool {
        shown.contains(pos) && !self.sim.query().stops_light(cell_of(pos))
    }

    fn random_floor(&mut self, shown: Area) -> Vec2 {
        let cells = cells_between(cell_of(shown.min), cell_of(shown.max));
        let floor: Vec<_> = cells.map(centre_of).filter(|&pos| self.light_fits(pos, shown)).collect();
        self.random.choice(floor).unwrap_or(shown.centre())
    }

    fn random_direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.random.f32() * TAU)
    }
}
