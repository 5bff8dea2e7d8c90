//! The heist itself.

use macroquad::prelude::Rect;

use super::pause::Pause;
use super::result::Getaway;
use super::{Go, Screen};
use crate::app::controls::{Action, Bindings, Button};
use crate::app::game::{Game, Mood};
use crate::app::session::{Origin, Session, Time};
use crate::app::store::{Record, Settings};
use crate::app::ui::Ui;
use crate::app::workbench::Workbench;
use crate::geom::{Vec2, vec2};
use crate::sim::{Outcome, ticks};
use crate::view::hud::{Canvas, Caps, around, inset};
use crate::view::palette;
use crate::view::{Align, Face, FrameParams, TextStyle};

/// How long the end of a run is left to be seen before anything covers it.
const AFTERMATH_SECONDS: f32 = 0.6;
/// By this time its sparks and ripples have died away too.
const STILLNESS_SECONDS: f32 = 4.0;
/// How far back the button on the “Caught!” panel goes.
const SECOND_CHANCE_SECONDS: f32 = 5.0;

#[derive(Default)]
pub struct Playing {
    /// Seconds since the run ended.
    over_for: f32,
    /// The tick that the “Caught!” panel is taking it back to.
    rewinding_to: Option<u32>,
    /// The result, once the escape has been noted.
    getaway: Option<Getaway>,
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        "playing"
    }

    fn mood(&self) -> Option<Mood> {
        Some(Mood::Heist)
    }

    fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Go> {
        let (settings, bindings) = (&game.settings.value, &game.settings.value.bindings);
        let session = game.session.as_mut()?;
        // A designer must see his level change while Tiled has the focus, so for him no menu covers it.
        let away = ui.devices.out_of_focus;
        let mut pausing =
            ui.devices.news.lost_focus && session.origin != Origin::Command && !session.is_watching();
        let dt = if away || pausing { 0.0 } else { ui.dt };

        let time = steer(ui, session, settings, dt);
        pausing |= ui.devices.taps(bindings, Action::Pause) || ui.devices.was_pressed(Button::ESCAPE);
        if ui.devices.taps(bindings, Action::Restart) {
            session.restart(settings);
            *self = Self::default();
        }
        self.rewinding_to.take_if(|&mut tick| session.heist.sim().tick() <= tick.max(1));
        let asked = ui.devices.holds(bindings, Action::Rewind) || ui.devices.taps(bindings, Action::Rewind);
        match asked || self.rewinding_to.is_some() {
            true => session.rewind(dt),
            false => session.advance(time, &mut game.audio, settings.captions),
        }
        self.over_for = if session.heist.is_over() { self.over_for + dt } else { 0.0 };
        let frozen = matches!(time, Time::Still) && !asked;
        ui.moving |= !away && self.over_for < STILLNESS_SECONDS && (!frozen || ui.devices.news.anything);

        draw(ui, session, settings, dt, time);
        if away {
            draw_strip(&mut ui.canvas, bindings, "Paused");
        }
        if session.is_watching() {
            let done =
                pausing || self.over_for > AFTERMATH_SECONDS || ui.back_button(corner_button(&ui.canvas));
            return done.then(|| session.stop_watching()).map(|()| Go::Back);
        }
        match session.heist.sim().outcome() {
            Outcome::Escaped => return self.escape(game, pausing),
            Outcome::Caught if self.over_for > AFTERMATH_SECONDS => {
                pausing |= self.offer_second_chance(ui, session, settings)
            }
            _ => (self.getaway, ui.focus.item) = (None, 0),
        }
        pausing.then(|| {
            session.hands.forget_taps();
            Go::open(Pause)
        })
    }
}

impl Playing {
    /// Saves the progress at once, and shows the result a moment later.
    fn escape(&mut self, game: &mut Game, hurried: bool) -> Option<Go> {
        let session = game.session.as_ref()?;
        if self.getaway.is_none() {
            let mut best = None;
            if let Origin::Campaign(room) = session.origin {
                best = game.progress.value.of(game.campaign[room]).and_then(|record| record.best_seconds);
                game.progress.value.note(game.campaign[room], Record::of_escape(session.heist.sim()));
                game.save_progress();
            }
            self.getaway = Some(Getaway::new(best));
        }
        let getaway = self.getaway.take_if(|_| hurried || self.over_for > AFTERMATH_SECONDS)?;
        Some(Go::To(vec![Box::new(getaway)]))
    }

    /// Says whether the player asks for the menu.
    fn offer_second_chance(&mut self, ui: &mut Ui, session: &mut Session, settings: &Settings) -> bool {
        let phrase = |text| settings.bindings.phrase(text);
        let panel = around(vec2(ui.canvas.size.x / 2.0, ui.canvas.size.y - 150.0), vec2(700.0, 200.0));
        ui.canvas.panel(panel, 1.0);
        let row = |top: f32, height| Rect::new(panel.x + 24.0, panel.y + top, panel.w - 48.0, height);
        let centred = |size| TextStyle::new(size).align(Align::Centre);
        ui.canvas.label("Caught!", row(14.0, 56.0), centred(40.0).face(Face::Bold).colour(palette::ROSE));
        phrase("It need never have happened. Hold {rewind} to rewind.").draw_fitted(
            &mut ui.canvas,
            row(70.0, 42.0),
            centred(20.0),
        );

        let button = |index: f32| Rect { w: 208.0, ..row(128.0, 50.0).offset(Vec2::X * 222.0 * index) };
        if ui.button(button(0.0), &format!("Back {SECOND_CHANCE_SECONDS} seconds")) {
            self.rewinding_to = Some(session.heist.sim().tick().saturating_sub(ticks(SECOND_CHANCE_SECONDS)));
        }
        if ui.phrase_button(button(1.0), &phrase("{restart} Restart")) {
            session.restart(settings);
        }
        ui.phrase_button(button(2.0), &phrase("{pause} Menu"))
    }
}

/// Reads the controls, the designer's first, and says how far time is to move.
fn steer(ui: &mut Ui, session: &mut Session, settings: &Settings, dt: f32) -> Time {
    let viewport = session.view.viewport();
    let mut time = Time::Seconds(dt * settings.speed());
    let mut panning = false;
    if let Some(bench) = &mut session.workbench {
        if let Some(pos) = bench.control(ui, &settings.bindings, viewport) {
            session.heist.teleport(pos);
            session.view.observe(session.heist.sim());
        }
        (time, panning) = (bench.time(dt * settings.speed()), bench.camera.is_some());
    }
    session
        .hands
        .read(ui.devices, &settings.bindings, settings.run_toggles, |cursor| viewport.to_world(cursor));
    if panning {
        session.hands.keep_still();
    }
    time
}

fn draw(ui: &mut Ui, session: &mut Session, settings: &Settings, dt: f32, time: Time) {
    let Session { heist, view, hud, workbench, hands, .. } = session;
    let (sim, scripted, bindings) = (heist.sim(), heist.script().is_some(), &settings.bindings);
    let frame = FrameParams {
        interpolation: heist.between(),
        dt: match time {
            Time::Seconds(seconds) => seconds,
            _ if heist.rewind_speed().is_some() => dt,
            Time::OneStep => crate::sim::TICK,
            Time::Still => 0.0,
        },
        cursor: ui.devices.cursor.filter(|_| !scripted && !heist.is_over() && !ui.devices.out_of_focus),
        rewinding: heist.rewind_speed().is_some(),
        display: settings.comfort(),
        fullbright: workbench.as_ref().is_some_and(Workbench::lights_on),
        free_camera: workbench.as_ref().and_then(|bench| bench.camera),
    };
    view.draw(sim, ui.canvas.painter, &frame);
    if let Some(bench) = workbench {
        bench.draw(ui, sim, view.viewport());
    }
    let caps: Caps = &|placeholder| bindings.named(placeholder);
    let at_play = !scripted && !frame.rewinding && !ui.devices.out_of_focus;
    let coaching = at_play && !workbench.as_ref().is_some_and(Workbench::is_open);
    hud.draw(&mut ui.canvas, sim, view.viewport(), coaching.then_some(caps), dt);
    if hands.runs_by_toggle() {
        let style = TextStyle::new(17.0).face(Face::Bold).align(Align::Right).colour(palette::FLAME);
        ui.canvas.bright_text("Running", ui.canvas.size - 28.0, style);
    }
    let strip = match heist.rewind_speed() {
        Some(speed) => format!("◀◀  Rewinding ×{speed:.0}"),
        None if sim.outcome() != Outcome::Playing || ui.devices.out_of_focus => return,
        None if heist.is_over() => "End of the replay    {rewind} rewind    {restart} again".into(),
        None if scripted => "▶  Replay".into(),
        None => return,
    };
    draw_strip(&mut ui.canvas, bindings, &strip);
}

/// A few words at the bottom, on the state of time.
fn draw_strip(canvas: &mut Canvas, bindings: &Bindings, text: &str) {
    let (phrase, style) = (bindings.phrase(text), TextStyle::new(17.0).colour(palette::SKY));
    let place =
        around(vec2(canvas.size.x / 2.0, canvas.size.y - 36.0), phrase.measure(canvas, style, f32::MAX));
    canvas.panel(inset(place, -18.0, -4.0), 0.85);
    phrase.draw(canvas, place, style);
}

fn corner_button(canvas: &Canvas) -> Rect {
    Rect::new(24.0, canvas.size.y - 72.0, 170.0, 48.0)
}
