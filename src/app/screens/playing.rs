//! The heist itself.

use macroquad::prelude::Rect;

use super::screen::{Screen, Transition};
use crate::app::game::{AudioMode, Game};
use crate::app::heist::TimeStep;
use crate::app::session::{Graphics, Origin, Session};
use crate::app::store::{LevelRecord, Settings};
use crate::app::workbench::Workbench;
use crate::controls::{Action, Bindings, Button};
use crate::geom::{Vec2, vec2};
use crate::sim::{Outcome, TICK, ticks};
use crate::ui::{Canvas, RichText, Ui, around, inset};
use crate::view::{Align, Face, FrameParams, TextStyle, palette};

/// How long the end of a run stays in view before anything covers it.
const END_DELAY_SECONDS: f32 = 0.6;
/// By this time its sparks and ripples have faded too, and the game can idle.
const IDLE_DELAY_SECONDS: f32 = 4.0;
/// How far back the button on the “Caught!” panel goes.
const SECOND_CHANCE_SECONDS: f32 = 5.0;

#[derive(Default)]
pub struct PlayScreen {
    seconds_since_end: f32,
    /// The tick that the “Caught!” panel is rewinding to.
    rewinding_to: Option<u32>,
    /// The transition to the result, once the escape has been recorded.
    pending_result: Option<Transition>,
    frame: PlayFrame,
}

/// What the last update left for drawing.
#[derive(Default)]
struct PlayFrame {
    /// Real seconds, or 0 out of focus.
    dt: f32,
    step: TimeStep,
    cursor: Option<Vec2>,
    out_of_focus: bool,
    shows_caught_panel: bool,
}

impl Screen for PlayScreen {
    fn name(&self) -> &'static str {
        "playing"
    }

    fn audio_mode(&self) -> Option<AudioMode> {
        Some(AudioMode::Heist)
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let (settings, bindings) = (&game.settings.value, &game.settings.value.bindings);
        let session = game.session.as_mut()?;
        // Under `play` no menu opens, since the designer must see the level change while Tiled has the focus.
        let out_of_focus = ui.devices.out_of_focus;
        let mut pausing =
            ui.devices.frame.lost_focus && session.origin != Origin::Command && !session.is_watching();
        let dt = if out_of_focus || pausing { 0.0 } else { ui.dt };

        let step = read_controls(ui, session, settings, dt);
        pausing |= ui.devices.was_tapped(bindings, Action::Pause) || ui.devices.was_pressed(Button::ESCAPE);
        if ui.devices.was_tapped(bindings, Action::Restart) {
            session.restart(settings);
            *self = Self::default();
        }
        self.rewinding_to.take_if(|&mut tick| session.heist.sim().tick() <= tick.max(1));
        let rewinding =
            ui.devices.is_held(bindings, Action::Rewind) || ui.devices.was_tapped(bindings, Action::Rewind);
        match rewinding || self.rewinding_to.is_some() {
            true => session.rewind(dt),
            false => session.advance(step, &mut game.audio, settings.captions),
        }
        self.seconds_since_end = if session.heist.is_over() { self.seconds_since_end + dt } else { 0.0 };
        let frozen = matches!(step, TimeStep::Frozen) && !rewinding && !ui.devices.frame.any_event;
        ui.animate_if(!out_of_focus && !frozen && self.seconds_since_end < IDLE_DELAY_SECONDS);
        self.frame =
            PlayFrame { dt, step, cursor: ui.devices.cursor, out_of_focus, shows_caught_panel: false };

        let ended = self.seconds_since_end > END_DELAY_SECONDS;
        if session.is_watching() {
            let corner = Rect::new(24.0, ui.page.size.y - 72.0, 170.0, 48.0);
            return (pausing || ended || ui.back_button(corner)).then_some(Transition::StopWatching);
        }
        match session.heist.sim().outcome() {
            Outcome::Escaped => {
                self.pending_result = self.pending_result.or_else(|| record_escape(game));
                return self.pending_result.take_if(|_| pausing || ended);
            }
            Outcome::Caught if ended => {
                let (restart, menu) = self.update_caught_panel(ui, session, bindings);
                pausing |= menu;
                match (restart, pausing) {
                    (true, false) => return Some(Transition::Restart),
                    (true, true) => session.restart(settings),
                    (false, _) => {}
                }
            }
            _ => (self.pending_result, ui.focus.item) = (None, 0),
        }
        pausing.then(|| {
            session.input.clear_taps();
            Transition::Pause
        })
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (Some(session), settings) = (&game.session, &game.settings.value) else { return };
        self.draw_world(canvas, session, settings);
        if session.input.runs_by_toggle() {
            let style = TextStyle::new(17.0).face(Face::Bold).align(Align::Right).colour(palette::FLAME);
            canvas.bright_text("Running", canvas.size - 28.0, style);
        }
        let heist = &session.heist;
        let status = match heist.rewind_speed() {
            Some(speed) => Some(format!("◀◀  Rewinding ×{speed:.0}")),
            None if heist.sim().outcome() != Outcome::Playing || self.frame.out_of_focus => None,
            None if heist.is_over() => Some("End of the replay    {rewind} rewind    {restart} again".into()),
            None => heist.script().map(|_| "▶  Replay".into()),
        };
        for text in status.as_deref().into_iter().chain(self.frame.out_of_focus.then_some("Paused")) {
            draw_status(canvas, &settings.bindings, text);
        }
        if self.frame.shows_caught_panel {
            draw_caught_panel(canvas, &settings.bindings);
        }
    }
}

impl PlayScreen {
    /// Returns whether the player asks for a restart, and for the menu.
    fn update_caught_panel(&mut self, ui: &mut Ui, session: &Session, bindings: &Bindings) -> (bool, bool) {
        self.frame.shows_caught_panel = true;
        let row = panel_row(caught_panel(ui.page.size), 128.0, 50.0);
        let button = |index: f32| Rect { w: 208.0, ..row.offset(Vec2::X * 222.0 * index) };
        if ui.button(button(0.0), &format!("Back {SECOND_CHANCE_SECONDS} seconds")) {
            self.rewinding_to = Some(session.heist.sim().tick().saturating_sub(ticks(SECOND_CHANCE_SECONDS)));
        }
        let restart = ui.rich_button(button(1.0), RichText::new("{restart} Restart", bindings));
        (restart, ui.rich_button(button(2.0), RichText::new("{pause} Menu", bindings)))
    }

    /// Draws the house, the designer's overlay and the HUD.
    fn draw_world(&self, canvas: &mut Canvas, session: &Session, settings: &Settings) {
        let Some(mut graphics) = session.graphics() else { return };
        let Graphics { view, hud } = &mut *graphics;
        let PlayFrame { dt, step, cursor, out_of_focus, .. } = self.frame;
        let (heist, workbench) = (&session.heist, session.workbench.as_ref());
        let (sim, rewinding) = (heist.sim(), heist.rewind_speed().is_some());
        let in_control = heist.script().is_none() && !out_of_focus;
        let frame = FrameParams {
            interpolation: heist.interpolation(),
            dt: match step {
                TimeStep::Seconds(seconds) => seconds,
                _ if rewinding => dt,
                TimeStep::SingleTick => TICK,
                TimeStep::Frozen => 0.0,
            },
            cursor: cursor.filter(|_| in_control && !heist.is_over()),
            rewinding,
            display: settings.display_options(),
            fullbright: workbench.is_some_and(Workbench::fullbright),
            free_camera: workbench.and_then(|workbench| workbench.camera),
        };
        view.draw(sim, canvas.painter, &frame);
        if let Some(workbench) = workbench {
            workbench.draw(canvas, sim, view.viewport(), cursor);
        }
        let shows_prompts = in_control && !rewinding && !workbench.is_some_and(Workbench::is_open);
        hud.draw(canvas, sim, view, shows_prompts.then_some(&settings.bindings), dt);
    }
}

/// Saves the progress at once, though the result is shown a moment later.
fn record_escape(game: &mut Game) -> Option<Transition> {
    let session = game.session.as_ref()?;
    let mut prev_best_seconds = None;
    if let Origin::Campaign(room) = session.origin {
        let (progress, level) = (&mut game.progress.value, game.campaign[room]);
        prev_best_seconds = progress.of(level).and_then(|record| record.best_seconds);
        progress.record(level, LevelRecord::from_escape(session.heist.sim()));
        game.save_progress();
    }
    Some(Transition::Result { prev_best_seconds })
}

/// Reads the controls, the designer's first, and returns how far time is to move.
fn read_controls(ui: &mut Ui, session: &mut Session, settings: &Settings, dt: f32) -> TimeStep {
    let (viewport, bindings, seconds) = (session.viewport(), &settings.bindings, dt * settings.speed());
    if let Some(pos) =
        session.workbench.as_mut().and_then(|workbench| workbench.update(ui, bindings, viewport))
    {
        session.teleport(pos);
    }
    session.input.read(ui.devices, bindings, settings.run_toggles, |cursor| viewport.to_world(cursor));
    let Some(workbench) = &mut session.workbench else { return TimeStep::Seconds(seconds) };
    if workbench.camera.is_some() {
        session.input.clear_movement();
    }
    workbench.time_step(seconds)
}

fn caught_panel(page_size: Vec2) -> Rect {
    around(vec2(page_size.x / 2.0, page_size.y - 150.0), vec2(700.0, 200.0))
}

fn panel_row(panel: Rect, top: f32, height: f32) -> Rect {
    Rect::new(panel.x + 24.0, panel.y + top, panel.w - 48.0, height)
}

fn draw_caught_panel(canvas: &mut Canvas, bindings: &Bindings) {
    let (panel, centred) = (caught_panel(canvas.size), |size| TextStyle::new(size).align(Align::Centre));
    canvas.panel(panel, 1.0);
    canvas.label(
        "Caught!",
        panel_row(panel, 14.0, 56.0),
        centred(40.0).face(Face::Bold).colour(palette::ROSE),
    );
    let advice = RichText::new("It need never have happened. Hold {rewind} to rewind.", bindings);
    advice.draw_fitted(canvas, panel_row(panel, 70.0, 42.0), centred(20.0));
}

/// A line at the bottom that says how time is running.
fn draw_status(canvas: &mut Canvas, bindings: &Bindings, text: &str) {
    let (text, style) = (RichText::new(text, bindings), TextStyle::new(17.0).colour(palette::SKY));
    let rect = around(vec2(canvas.size.x / 2.0, canvas.size.y - 36.0), text.measure(canvas, style, f32::MAX));
    canvas.panel(inset(rect, -18.0, -4.0), 0.85);
    text.draw(canvas, rect, style);
}
