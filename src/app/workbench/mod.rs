//! What `play` adds for a designer: reloading on save, and the overlay with its camera and clock.

mod panel;
mod watch;

use std::path::PathBuf;

use macroquad::input::MouseButton;
use panel::Panel;
use watch::Watch;

use super::controls::{Action, Bindings, Button, Devices};
use super::log;
use super::notices::{Notices, to_terminal};
use super::session::Time;
use super::ui::Ui;
use crate::check::check;
use crate::geom::{Vec2, vec2};
use crate::level::{self, Draft, LevelSource};
use crate::sim::{Sim, Tuning};
use crate::view::hud::shade_corners;
use crate::view::overlay::{Overlay, OverlayLayer};
use crate::view::{TILES_ACROSS, Viewport};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const REAL_SPEED: usize = 3;
/// The tiles that the free camera may show across the window's shorter side.
const CLOSEST: f32 = 6.0;
const FARTHEST: f32 = 120.0;
const ZOOM_PER_NOTCH: f32 = 1.2;
/// The free camera crosses this share of the window in a second.
const PAN_SPEED: f32 = 1.0;

pub struct Workbench {
    source: LevelSource,
    tuning_file: Option<PathBuf>,
    watch: Option<Watch>,
    overlay: Overlay,
    open: bool,
    frozen: bool,
    wants_step: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// Its centre, and the tiles across.
    pub camera: Option<(Vec2, f32)>,
    last_cursor: Option<Vec2>,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Overlay,
    Toggle(OverlayLayer),
    FreeCamera,
    Freeze,
    Step,
    Slower,
    Faster,
}

impl Workbench {
    pub fn new(
        source: LevelSource,
        tuning_file: Option<PathBuf>,
        draft: &Draft,
        notices: &mut Notices,
    ) -> Self {
        let files: Vec<&PathBuf> = draft.files.iter().chain(&tuning_file).collect();
        let start = || Watch::new().and_then(|mut watch| watch.add(files.iter().copied()).map(|()| watch));
        let complain =
            |error: &notify::Error| notices.tell(format_args!("Saves will not be noticed: {error}"));
        let watch = if files.is_empty() { None } else { start().inspect_err(complain).ok() };
        Self {
            source,
            tuning_file,
            watch,
            overlay: Overlay::default(),
            open: false,
            frozen: false,
            wants_step: false,
            speed: REAL_SPEED,
            camera: None,
            last_cursor: None,
        }
    }

    pub fn has_save(&mut self) -> bool {
        self.watch.as_mut().is_some_and(Watch::has_save)
    }

    /// After a good save gives the new level and tuning. After a broken one it shows the error.
    pub fn reload(&mut self, notices: &mut Notices) -> Option<(Draft, Tuning)> {
        let watch = self.watch.as_mut()?;
        watch.has_save().then(|| watch.forget())?;
        let draft = level::load(&self.source);
        if let Err(error) = watch.add(draft.as_ref().map_or_else(|error| &error.files, |draft| &draft.files))
        {
            notices.tell(format_args!("Some saves will not be noticed: {error}"));
        }
        let tuning = crate::tuning_file::read(self.tuning_file.as_deref());
        match draft.map_err(anyhow::Error::from).and_then(|draft| Ok((draft, tuning?))) {
            Ok((draft, tuning)) => {
                notices.set_fault(None);
                let findings = check(&draft, &tuning);
                findings
                    .iter()
                    .for_each(|finding| to_terminal(format_args!("warning: {}", finding.diagnostic)));
                notices.show(match &findings[..] {
                    [] => "Reloaded.".to_owned(),
                    [only] => format!("Reloaded, with a warning:\n{}", only.diagnostic),
                    [first, ..] => {
                        format!(
                            "Reloaded, with {} warnings. The first:\n{}",
                            findings.len(),
                            first.diagnostic
                        )
                    }
                });
                log("reloaded");
                Some((draft, tuning))
            }
            Err(error) => {
                to_terminal(format_args!("error: {error:#}"));
                notices.set_fault(Some(format!("{error:#}\nThe last good level plays on.")));
                None
            }
        }
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen
    }

    pub fn lights_on(&self) -> bool {
        self.open && self.overlay.shows(OverlayLayer::Lights)
    }

    pub fn observe(&mut self, sim: &Sim) {
        if self.open {
            self.overlay.observe(sim);
        }
    }

    pub fn time(&mut self, seconds: f32) -> Time {
        match (self.frozen, std::mem::take(&mut self.wants_step)) {
            (false, _) => Time::Seconds(seconds * SPEEDS[self.speed]),
            (true, true) => Time::OneStep,
            (true, false) => Time::Still,
        }
    }

    /// Takes the presses that are the overlay's. Gives the point that the burglar is to be moved to.
    pub fn control(&mut self, ui: &mut Ui, bindings: &Bindings, viewport: Viewport) -> Option<Vec2> {
        let middle = viewport.to_world(ui.canvas.size * ui.canvas.unit / 2.0);
        let panel = Panel::new(&ui.canvas);
        for command in panel.commands(ui, self.open, bindings) {
            self.obey(command, middle);
        }
        if !self.open {
            return None;
        }
        self.move_camera(ui.devices, bindings, viewport, middle, ui.dt);
        ui.moving |=
            self.camera.is_some() && Action::MOVES.iter().any(|&way| ui.devices.holds(bindings, way));
        ui.devices.claim(Button::CLICK)?.cursor.map(|cursor| viewport.to_world(cursor))
    }

    fn obey(&mut self, command: Command, middle: Vec2) {
        match command {
            Command::Overlay => {
                (self.open, self.frozen, self.speed, self.camera) = (!self.open, false, REAL_SPEED, None);
            }
            Command::Toggle(layer) => self.overlay.toggle(layer),
            Command::FreeCamera => self.camera = self.camera.xor(Some((middle, TILES_ACROSS))),
            Command::Freeze => self.frozen = !self.frozen,
            Command::Step => (self.frozen, self.wants_step) = (true, true),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
        }
    }

    fn move_camera(
        &mut self,
        devices: &Devices,
        bindings: &Bindings,
        viewport: Viewport,
        middle: Vec2,
        dt: f32,
    ) {
        let dragging = devices.is_down(Button::Mouse(MouseButton::Middle));
        let last_cursor = std::mem::replace(&mut self.last_cursor, devices.cursor.filter(|_| dragging));
        if dragging || devices.news.wheel != 0.0 {
            self.camera.get_or_insert((middle, TILES_ACROSS));
        }
        let Some((centre, across)) = &mut self.camera else { return };
        let held = |action| f32::from(devices.holds(bindings, action) || devices.taps(bindings, action));
        let pan = vec2(held(Action::Right) - held(Action::Left), held(Action::Down) - held(Action::Up));
        *centre += pan * *across * PAN_SPEED * dt;
        if let (Some(before), Some(now)) = (last_cursor, self.last_cursor) {
            *centre -= (now - before) / viewport.scale;
        }
        // The point under the pointer stays where it is.
        let zoomed = (*across * ZOOM_PER_NOTCH.powf(-devices.news.wheel)).clamp(CLOSEST, FARTHEST);
        let pivot = devices.cursor.map_or(*centre, |cursor| viewport.to_world(cursor));
        (*centre, *across) = (pivot + (*centre - pivot) * zoomed / *across, zoomed);
    }

    /// It goes under the HUD.
    pub fn draw(&mut self, ui: &mut Ui, sim: &Sim, viewport: Viewport) {
        if self.open {
            // The overlay's figures must fit their tiles, whatever the size of other text.
            let text_scale = std::mem::replace(&mut ui.canvas.text_scale, 1.0);
            self.overlay.draw(&mut ui.canvas, sim, viewport);
            ui.canvas.text_scale = text_scale;
            shade_corners(&mut ui.canvas);
        }
        let pointer = ui.devices.cursor.map(|cursor| viewport.to_world(cursor));
        Panel::new(&ui.canvas).draw(&mut ui.canvas, self, sim, pointer);
    }
}
