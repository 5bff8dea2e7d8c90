//! Times the game's frames beside the plainest frame that fills the window.

use std::f32::consts::TAU;
use std::sync::{Arc, mpsc};
use std::time::Instant;

use anyhow::{Context, Result};
use macroquad::prelude::{
    DrawTextureParams, Texture2D, WHITE, draw_texture_ex, next_frame, screen_dpi_scale, screen_height,
    screen_width,
};
use serde::Serialize;

use super::controls::Bindings;
use super::window;
use crate::geom::{Area, Vec2, cell_of, cells_between, centre_of, vec2};
use crate::level::{LightKind, Scenery};
use crate::sim::{Input, LevelData, Outcome, Sim, Source, TICK};
use crate::view::hud::{Canvas, Caps, Figures, Hud};
use crate::view::{FrameParams, LightColour, Painter, RenderLight, View};

const LAMP_RADIUS: f32 = 6.0;
const LAMP_SPEED: f32 = 3.0;
/// Frames that are not timed, in which the driver compiles its shaders.
pub const WARM_UP: usize = 45;
/// The game and the baseline take turns of this many frames, so that both meet the same load on the machine.
const TURN: usize = 30;
const TICKS_PER_WHIM: u32 = 50;

pub struct Trial {
    pub level_data: Arc<LevelData>,
    pub scenery: Scenery,
    pub lights: usize,
    pub frames: usize,
    /// Without one, the burglar strolls and throws at random.
    pub script: Option<Vec<Input>>,
}

#[derive(Serialize)]
pub struct Timings {
    frame_ms_median: f64,
    frame_ms_p99: f64,
    tick_us_median: f64,
    baseline_ms_median: f64,
}

pub fn run(trial: Trial, size: (u32, u32)) -> Result<Timings> {
    let (sender, receiver) = mpsc::channel();
    window::open_uncapped(size, async move { _ = sender.send(measure(trial).await) })?;
    receiver.try_recv().ok().context("the window was closed before the last frame")
}

/// Each frame takes one step, and shows the whole house as remembered. A run that ends starts again.
async fn measure(trial: Trial) -> Timings {
    let mut show = Show::new(&trial);
    let backdrop = backdrop();
    let (mut frames, mut steps, mut baselines) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..WARM_UP {
        show.frame(&trial);
        next_frame().await;
    }
    while frames.len() < trial.frames {
        let turn = TURN.min(trial.frames - frames.len());
        time_frames(turn, &mut baselines, || {
            let params = DrawTextureParams { dest_size: Some(window_size()), ..Default::default() };
            draw_texture_ex(&backdrop, 0.0, 0.0, WHITE, params);
        })
        .await;
        time_frames(turn, &mut frames, || steps.push(show.frame(&trial))).await;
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

fn quantile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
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

struct Show {
    sim: Sim,
    view: View,
    hud: Hud,
    painter: Painter,
    figures: Figures,
    bindings: Bindings,
    random: fastrand::Rng,
    walk: Vec2,
    aim: Vec2,
    /// Where each added lamp is, and the way it moves.
    lamps: Vec<(Vec2, Vec2)>,
}

impl Show {
    fn new(trial: &Trial) -> Self {
        let sim = Sim::new(trial.level_data.clone());
        let mut view = View::new(&sim, &trial.scenery);
        view.reveal_all();
        // Out of view, so that the first frame finds each a place.
        let lamps = vec![(Vec2::splat(-1e6), Vec2::X); trial.lights];
        Self {
            hud: Hud::new(&sim),
            sim,
            view,
            painter: Painter::new(),
            figures: Figures::default(),
            bindings: Bindings::default(),
            random: fastrand::Rng::with_seed(1),
            walk: Vec2::ZERO,
            aim: Vec2::X,
            lamps,
        }
    }

    /// Gives the seconds that the step took.
    fn frame(&mut self, trial: &Trial) -> f64 {
        let script_over =
            trial.script.as_ref().is_some_and(|script| self.sim.tick() as usize >= script.len());
        if script_over || self.sim.outcome() != Outcome::Playing {
            self.sim = Sim::new(trial.level_data.clone());
            self.view.rewound(&self.sim);
        }
        let scripted = trial.script.as_ref().and_then(|script| script.get(self.sim.tick() as usize));
        let input = scripted.copied().unwrap_or_else(|| self.whim());
        let start = Instant::now();
        self.sim.step(&input);
        let step = start.elapsed().as_secs_f64();

        self.view.observe(&self.sim);
        self.hud.observe(&self.sim);
        self.move_lamps();
        let cursor = Some(self.view.to_window(self.sim.burglar().pos + self.aim));
        self.view.draw(
            &self.sim,
            &mut self.painter,
            &FrameParams { interpolation: 1.0, dt: TICK, cursor, ..FrameParams::default() },
        );
        let mut canvas = Canvas::new(&mut self.painter, &mut self.figures, 1.0);
        let caps: Caps = &|placeholder| self.bindings.named(placeholder);
        self.hud.draw(&mut canvas, &self.sim, self.view.viewport(), Some(caps), TICK);
        step
    }

    fn whim(&mut self) -> Input {
        let tick = self.sim.tick();
        if tick.is_multiple_of(TICKS_PER_WHIM) {
            (self.walk, self.aim) = (self.any_way(), self.any_way() * LAMP_RADIUS);
        }
        let throw = tick.is_multiple_of(2 * TICKS_PER_WHIM).then(|| self.sim.burglar().pos + self.aim);
        Input { walk: self.walk, throw, ..Input::default() }
    }

    /// Each bounces about the floor that is in view. One that the camera leaves behind is put back.
    fn move_lamps(&mut self) {
        let shown = self.view.viewport().shown(window_size());
        for index in 0..self.lamps.len() {
            let (pos, heading) = self.lamps[index];
            let next = pos + heading * LAMP_SPEED * TICK;
            self.lamps[index] = match (self.lamp_fits(pos, shown), self.lamp_fits(next, shown)) {
                (_, true) => (next, heading),
                (true, false) => (pos, self.any_way()),
                (false, false) => (self.any_floor(shown), self.any_way()),
            };
        }
        let sources = [Source::Glow, Source::Lantern(0), Source::Fixed(0, LightKind::Moon)];
        let lamp = |(&(pos, _), source)| RenderLight {
            ignores_line_of_sight: true,
            ..RenderLight::round(pos, LAMP_RADIUS, LightColour::of(source))
        };
        let lamps = self.view.extra_lights();
        lamps.clear();
        lamps.extend(self.lamps.iter().zip(sources.into_iter().cycle()).map(lamp));
    }

    fn lamp_fits(&self, pos: Vec2, shown: Area) -> bool {
        shown.contains(pos) && !self.sim.query().stops_light(cell_of(pos))
    }

    fn any_floor(&mut self, shown: Area) -> Vec2 {
        let cells = cells_between(cell_of(shown.min), cell_of(shown.max));
        let floor: Vec<_> = cells.map(centre_of).filter(|&pos| self.lamp_fits(pos, shown)).collect();
        self.random.choice(floor).unwrap_or(shown.centre())
    }

    fn any_way(&mut self) -> Vec2 {
        Vec2::from_angle(self.random.f32() * TAU)
    }
}
