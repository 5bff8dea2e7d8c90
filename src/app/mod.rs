//! The game around the rules: the window's loop, controls, screens, settings and progress.

pub mod bench;
mod controls;
mod crash;
mod game;
mod heist;
mod notices;
mod screens;
mod session;
mod store;
mod story;
mod ui;
pub mod window;
mod workbench;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Result, bail};
use controls::{Button, Devices};
use game::Game;
use heist::{Heist, MAX_FRAME_SECONDS, Recorder};
use macroquad::input::{KeyCode, get_dropped_files};
use macroquad::miniquad::window::screen_size;
use screens::{Playing, Stack, Title};
use session::{Origin, Session};
use store::Saved;
use window::{Doze, Pace, Signals};
use workbench::Workbench;

use crate::geom::Vec2;
use crate::level::{Draft, LevelSource};
use crate::replay::Replay;
use crate::sim::LevelData;
use crate::view::Painter;
use crate::view::hud::{Canvas, Figures};

/// Frames drawn after the last change, so that what it led to is on the screen before the game dozes.
const SETTLING_FRAMES: u32 = 2;
const FOREIGN_LETTERS: &str = "The game cannot tell this keyboard layout’s letters apart. Use the arrows, \
                               Backspace to rewind and the mouse, or switch to a Latin layout.";

/// One level, as the `play` command asks for it.
pub struct Visit {
    pub source: LevelSource,
    pub draft: Draft,
    pub level_data: Arc<LevelData>,
    pub tuning_file: Option<PathBuf>,
    pub start_at: Option<Vec2>,
    pub script: Option<Replay>,
    pub record: Option<PathBuf>,
    pub size: Option<(u32, u32)>,
}

/// The whole game, from its title screen.
pub fn play_campaign() -> Result<()> {
    let (settings, mut messages) = Saved::<store::Settings>::load();
    let (progress, more) = Saved::load();
    messages.extend(more);
    run(window::USUAL_SIZE, settings.value.fullscreen, move || {
        Ok((Game::new(settings, progress, messages), Stack::of(Title)))
    })
}

/// One level, with no screen before it and no progress kept.
pub fn play_level(visit: Visit) -> Result<()> {
    let Visit { source, draft, level_data, tuning_file, start_at, script, record, size } = visit;
    let (mut settings, messages) = Saved::<store::Settings>::load();
    let fullscreen = settings.value.fullscreen && size.is_none();
    settings.value.windowed_for_now = size.is_some();
    run(size.unwrap_or(window::USUAL_SIZE), fullscreen, move || {
        let heist = Heist::new(level_data, script, start_at);
        let recorder = record.map(|path| Recorder::create(&path, &heist.replay())).transpose()?;
        let mut game = Game::new(settings, Saved::in_memory(), messages);
        let workbench = Workbench::new(source.clone(), tuning_file, &draft, &mut game.notices);
        let mut session = Session::new(Origin::Command, &source, &draft, heist);
        (session.start_at, session.recorder, session.workbench) = (start_at, recorder, Some(workbench));
        game.session = Some(session);
        Ok((game, Stack::of(Playing::default())))
    })
}

/// `begin` is called once the window is open.
fn run(
    size: (u32, u32),
    fullscreen: bool,
    begin: impl FnOnce() -> Result<(Game, Stack)> + 'static,
) -> Result<()> {
    let result = Rc::new(Cell::new(Ok(())));
    let slot = Rc::clone(&result);
    window::open(size, fullscreen, async move { slot.set(async { App::new(begin()?).run().await }.await) })?;
    result.replace(Ok(()))
}

struct App {
    game: Game,
    stack: Stack,
    painter: Painter,
    figures: Figures,
    devices: Devices,
    signals: Signals,
    pace: Pace,
    doze: Doze,
    still_frames: u32,
    window_size: (f32, f32),
}

impl App {
    fn new((game, stack): (Game, Stack)) -> Self {
        Self {
            game,
            stack,
            painter: Painter::new(),
            figures: Figures::default(),
            devices: Devices::default(),
            signals: Signals::subscribe(),
            pace: Pace::start(),
            doze: Doze::new(),
            still_frames: 0,
            window_size: screen_size(),
        }
    }

    async fn run(mut self) -> Result<()> {
        macroquad::input::prevent_quit();
        while !self.stack.is_empty() && !macroquad::input::is_quit_requested() {
            if catch_unwind(AssertUnwindSafe(|| self.frame())).is_err() {
                bail!(crash::report(self.game.session.as_ref()));
            }
            macroquad::window::next_frame().await;
        }
        self.game.save_settings();
        Ok(())
    }

    fn frame(&mut self) {
        self.signals.deliver(&mut self.devices);
        let dropped = get_dropped_files().into_iter().find_map(|file| file.path);
        let resized = std::mem::replace(&mut self.window_size, screen_size()) != self.window_size;
        if resized || dropped.is_some() {
            self.still_frames = 0;
        }
        if self.still_frames >= SETTLING_FRAMES && !self.devices.has_signals() {
            self.wait_for_something();
        }
        let dt = self.pace.next_frame(self.game.settings.value.frame_limit, self.devices.has_click());
        let dt = dt.min(MAX_FRAME_SECONDS);
        self.devices.begin_frame(dt, self.stack.in_menu());
        self.heed_anywhere(dropped);

        self.painter.fit_window();
        let canvas = Canvas::new(&mut self.painter, &mut self.figures, self.game.settings.value.text_scale());
        let moving = self.stack.show(canvas, &mut self.devices, &mut self.game, dt);
        self.game.sound(self.stack.mood(), self.devices.out_of_focus);
        self.still_frames = if moving || self.devices.news.anything { 0 } else { self.still_frames + 1 };
        if self.still_frames == 1
            && let Some(session) = &mut self.game.session
        {
            session.record();
        }
    }

    fn wait_for_something(&mut self) {
        let (game, mood, out_of_focus) = (&mut self.game, self.stack.mood(), self.devices.out_of_focus);
        self.doze.wait(out_of_focus, || {
            game.sound(mood, out_of_focus);
            let workbench = game.session.as_mut().and_then(|session| session.workbench.as_mut());
            game.notices.one_has_expired() || workbench.is_some_and(Workbench::has_save)
        });
    }

    /// What means the same on every screen.
    fn heed_anywhere(&mut self, dropped: Option<PathBuf>) {
        let game = &mut self.game;
        if self.devices.claim(Button::Key(KeyCode::F11)).is_some() {
            game.toggle_fullscreen();
        }
        if self.devices.news.foreign_letter {
            game.notices.tell_once(FOREIGN_LETTERS);
        }
        if let Some(session) = &mut game.session
            && session.tend(&mut game.notices)
        {
            self.stack.back_to_play();
        }
        if let Some(path) = dropped
            && game.session.as_ref().is_none_or(|session| session.origin != Origin::Command)
            && game.open_own_level(path)
        {
            self.stack = Stack::of(Playing::default());
        }
    }
}

/// With `GLOOMERANG_LOG` set, says on standard error what the game is doing.
fn log(line: impl std::fmt::Display) {
    if std::env::var_os("GLOOMERANG_LOG").is_some() {
        notices::to_terminal(format_args!("log: {line}"));
    }
}
