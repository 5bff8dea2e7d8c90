//! What `play` adds for a designer: reloading on save, and the overlay with its camera and clock.

mod panel;
mod reload;
mod watcher;

use std::cell::RefCell;

use macroquad::input::MouseButton;
use panel::{OverlayPanel, PanelCommand};
pub use reload::Reloader;

use super::heist::TimeStep;
use crate::controls::{Action, Bindings, Button, Devices};
use crate::geom::{Vec2, vec2};
use crate::hud::shade_corners;
use crate::overlay::{Overlay, OverlayLayer};
use crate::sim::Sim;
use crate::ui::{Canvas, Ui};
use crate::view::{TILES_ACROSS, Viewport};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 3;
/// The tiles that the free camera may show across the window's shorter side.
const MIN_TILES_ACROSS: f32 = 6.0;
const MAX_TILES_ACROSS: f32 = 120.0;
const ZOOM_PER_NOTCH: f32 = 1.2;
/// The free camera crosses this fraction of the window in a second.
const PAN_SPEED: f32 = 1.0;

pub struct Workbench {
    pub reloader: Reloader,
    /// It drops old noises as it draws.
    overlay: RefCell<Overlay>,
    open: bool,
    frozen: bool,
    wants_step: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// Its centre, and the tiles across.
    pub camera: Option<(Vec2, f32)>,
    last_cursor: Option<Vec2>,
}

impl Workbench {
    pub fn new(reloader: Reloader) -> Self {
        Self {
            reloader,
            overlay: RefCell::default(),
            open: false,
            frozen: false,
            wants_step: false,
            speed: NORMAL_SPEED,
            camera: None,
            last_cursor: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen
    }

    pub fn fullbright(&self) -> bool {
        self.open && self.overlay.borrow().shows(OverlayLayer::Lights)
    }

    pub fn observe(&mut self, sim: &Sim) {
        if self.open {
            self.overlay.get_mut().observe(sim);
        }
    }

    pub fn time_step(&mut self, seconds: f32) -> TimeStep {
        match (self.frozen, std::mem::take(&mut self.wants_step)) {
            (false, _) => TimeStep::Seconds(seconds * SPEEDS[self.speed]),
            (true, true) => TimeStep::SingleTick,
            (true, false) => TimeStep::Frozen,
        }
    }

    /// Consumes the overlay's presses. Returns the point that the burglar is to be teleported to.
    pub fn update(&mut self, ui: &mut Ui, bindings: &Bindings, viewport: Viewport) -> Option<Vec2> {
        let middle = viewport.to_world(ui.page.size * ui.page.unit / 2.0);
        let panel = OverlayPanel::new(ui.page.size);
        for command in panel.commands(ui, self.open, bindings) {
            self.execute(command, middle);
        }
        if !self.open {
            return None;
        }
        self.move_camera(ui.devices, bindings, viewport, middle, ui.dt);
        let panning = Action::MOVES.iter().any(|&action| ui.devices.is_held(bindings, action));
        ui.animate_if(self.camera.is_some() && panning);
        ui.devices.consume(Button::CLICK)?.cursor.map(|cursor| viewport.to_world(cursor))
    }

    fn execute(&mut self, command: PanelCommand, middle: Vec2) {
        match command {
            PanelCommand::Overlay => {
                (self.open, self.frozen, self.speed, self.camera) = (!self.open, false, NORMAL_SPEED, None);
            }
            PanelCommand::Toggle(layer) => self.overlay.get_mut().toggle(layer),
            PanelCommand::FreeCamera => self.camera = self.camera.xor(Some((middle, TILES_ACROSS))),
            PanelCommand::Freeze => self.frozen = !self.frozen,
            PanelCommand::Step => (self.frozen, self.wants_step) = (true, true),
            PanelCommand::Slower => self.speed = self.speed.saturating_sub(1),
            PanelCommand::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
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
        if dragging || devices.frame.wheel != 0.0 {
            self.camera.get_or_insert((middle, TILES_ACROSS));
        }
        let Some((centre, across)) = &mut self.camera else { return };
        let held =
            |action| f32::from(devices.is_held(bindings, action) || devices.was_tapped(bindings, action));
        let pan = vec2(held(Action::Right) - held(Action::Left), held(Action::Down) - held(Action::Up));
        *centre += pan * *across * PAN_SPEED * dt;
        if let (Some(before), Some(now)) = (last_cursor, self.last_cursor) {
            *centre -= (now - before) / viewport.scale;
        }
        // The point under the pointer stays where it is.
        let zoomed =
            (*across * ZOOM_PER_NOTCH.powf(-devices.frame.wheel)).clamp(MIN_TILES_ACROSS, MAX_TILES_ACROSS);
        let pivot = devices.cursor.map_or(*centre, |cursor| viewport.to_world(cursor));
        (*centre, *across) = (pivot + (*centre - pivot) * zoomed / *across, zoomed);
    }

    /// Call it before the HUD is drawn.
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, viewport: Viewport, cursor: Option<Vec2>) {
        if !self.open {
            return panel::draw_hint(canvas, sim);
        }
        // The overlay's numbers must fit their tiles, whatever the size of other text.
        let text_scale = std::mem::replace(&mut canvas.text_scale, 1.0);
        self.overlay.borrow_mut().draw(canvas, sim, viewport);
        canvas.text_scale = text_scale;
        shade_corners(canvas);
        let pointer = cursor.map(|cursor| viewport.to_world(cursor));
        let panel = OverlayPanel::new(canvas.size);
        panel.draw(canvas, |command| self.is_on(command));
        panel.draw_footnotes(canvas, sim, SPEEDS[self.speed], pointer);
    }

    /// `None` for a command that is not a toggle.
    fn is_on(&self, command: PanelCommand) -> Option<bool> {
        match command {
            PanelCommand::Overlay => Some(self.open),
            PanelCommand::Toggle(layer) => Some(self.overlay.borrow().shows(layer)),
            PanelCommand::FreeCamera => Some(self.camera.is_some()),
            PanelCommand::Freeze => Some(self.frozen),
            PanelCommand::Step | PanelCommand::Slower | PanelCommand::Faster => None,
        }
    }
}
