//! The heist itself.

use macroquad::prelude::Rect;

use super::caught::{self, CaughtChoice};
use super::screen::{Before, Screen, Transition};
use super::timeline;
use crate::app::game::{AudioMode, Game};
use crate::app::heist::TimeStep;
use crate::app::session::{Graphics, Origin, Session};
use crate::app::store::{LevelRecord, Settings};
use crate::app::workbench::Workbench;
use crate::controls::{Action, Button};
use crate::geom::Vec2;
use crate::hud::draw_map;
use crate::sim::{Outcome, TICK, ticks};
use crate::ui::{Canvas, Ui, around, inset};
use crate::view::{Align, Face, FrameParams, TextStyle, palette};

/// How long the end of a run stays in view before anything covers it.
const END_DELAY_SECONDS: f32 = 0.6;
/// By this time its sparks and ripples have faded too, and the game can idle.
const IDLE_DELAY_SECONDS: f32 = 4.0;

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
    shows_map: bool,
    looking: bool,
    is_backdrop: bool,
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
        let wants = |action| ui.devices.is_held(bindings, action) || ui.devices.was_tapped(bindings, action);
        let [rewinding, looking] = [Action::Rewind, Action::Look].map(wants);
        let (forward, shows_map) = (
            wants(Action::Forward) && session.heist.can_run_forward(),
            wants(Action::Map) && !session.heist.is_over(),
        );
        let step = if shows_map { TimeStep::Frozen } else { step };
        for (action, _) in [(Action::Look, looking), (Action::Map, shows_map), (Action::Forward, forward)]
            .into_iter()
            .filter(|&(_, done)| done)
        {
            session.graphics().iter_mut().for_each(|graphics| graphics.hud.obey(action));
        }
        pausing |= ui.devices.was_tapped(bindings, Action::Pause) || ui.devices.was_pressed(Button::ESCAPE);
        if ui.devices.was_tapped(bindings, Action::Restart) && session.behind_ghost().is_none() {
            session.restart(settings);
            *self = Self::default();
        }
        self.rewinding_to.take_if(|&mut tick| session.heist.sim().tick() <= tick.max(1));
        match rewinding || self.rewinding_to.is_some() {
            _ if forward => {
                self.rewinding_to = None;
                session.run_forward(dt);
            }
            // The button's few seconds go by faster than a held key begins.
            true if !rewinding => session.rewind(dt * 3.0),
            true => session.rewind(dt),
            false => session.advance(step, &mut game.audio, settings.captions),
        }
        let tick = session.heist.sim().tick();
        session.ghost.iter_mut().for_each(|ghost| ghost.follow(tick));
        self.seconds_since_end = if session.heist.is_over() { self.seconds_since_end + dt } else { 0.0 };
        let frozen =
            matches!(step, TimeStep::Frozen) && !rewinding && !forward && !ui.devices.frame.any_event;
        ui.animate_if(!out_of_focus && !frozen && self.seconds_since_end < IDLE_DELAY_SECONDS);
        let had_caught_panel = self.frame.shows_caught_panel;
        self.frame = PlayFrame {
            dt,
            step,
            cursor: ui.devices.cursor,
            out_of_focus,
            shows_caught_panel: false,
            shows_map,
            looking,
            is_backdrop: false,
        };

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
                if !had_caught_panel {
                    ui.devices.ignore_held();
                    ui.consume_input();
                }
                self.frame.shows_caught_panel = true;
                let choice = caught::update(ui, bindings);
                if choice == Some(CaughtChoice::Back) {
                    self.rewinding_to =
                        Some(session.heist.sim().tick().saturating_sub(ticks(caught::SECOND_CHANCE_SECONDS)));
                }
                pausing |= choice == Some(CaughtChoice::Menu);
                match (choice == Some(CaughtChoice::Restart), pausing) {
                    (true, false) => return Some(Transition::Restart),
                    (true, true) => session.restart(settings),
                    (false, _) => {}
                }
            }
            _ => (self.pending_result, ui.focus.item) = (None, 0),
        }
        if session.letter.is_some() {
            return Some(Transition::Letter);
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
        timeline::draw(canvas, session, &settings.bindings, self.frame.out_of_focus);
        if self.frame.shows_caught_panel {
            caught::draw(canvas, session.heist.sim(), &settings.bindings);
        }
    }
}

impl PlayScreen {
    /// The house alone, to draw behind another screen.
    pub fn backdrop() -> Self {
        Self { frame: PlayFrame { is_backdrop: true, ..PlayFrame::default() }, ..Self::default() }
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
            looking: self.frame.looking,
            rewinding,
            display: settings.display_options(),
            fullbright: workbench.is_some_and(Workbench::fullbright),
            is_ghost: session.behind_ghost().is_some(),
            double: session.double(),
            free_camera: workbench.and_then(|workbench| workbench.camera),
        };
        let shows_prompts =
            in_control && !rewinding && !self.frame.shows_map && !workbench.is_some_and(Workbench::is_open);
        let (bindings, page, ruler) =
            (shows_prompts.then_some(&settings.bindings), canvas.page(), canvas.ruler());
        let own_panels = [
            timeline::rect(page, session, out_of_focus),
            self.frame.shows_caught_panel.then(|| caught::panel(page.size)),
        ];
        let own_panels: Vec<Rect> =
            own_panels.into_iter().flatten().map(|rect| canvas.in_window(rect)).collect();
        view.draw(sim, canvas.painter, &frame, |in_view| {
            [hud.lay_out(sim, page, ruler, bindings, &[in_view, &own_panels].concat(), dt), own_panels]
                .concat()
        });
        if let Some(workbench) = workbench {
            workbench.draw(canvas, sim, view.viewport(), cursor);
        }
        if !self.frame.shows_map && !self.frame.is_backdrop {
            hud.draw(canvas, sim, view, bindings);
        }
        if self.frame.shows_map {
            let panel = around(page.size / 2.0, page.size.min(Vec2::new(1400.0, 820.0)) - 60.0);
            canvas.fill(panel, 9.0, palette::DARK);
            canvas.panel(panel, 0.5);
            draw_map(canvas, view, sim, inset(panel, 28.0, 18.0));
        }
    }
}

/// Saves the progress at once, though the result is shown a moment later.
fn record_escape(game: &mut Game) -> Option<Transition> {
    let (mut before, session) =
        (Before { best_seconds: None, lamps: game.lamps_lit() }, game.session.as_mut()?);
    session.rivals.offer(session.heist.replay(), session.heist.sim(), &mut game.saver);
    let record = LevelRecord::from_escape(session.heist.sim(), session.heist.is_perfect());
    before.best_seconds = game.own_record().and_then(|record| record.best_seconds);
    game.record(record);
    Some(Transition::Result(before))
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
