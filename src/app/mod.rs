//! The game around the rules: the window's loop, screens, settings and progress.

pub mod bench;
mod bookmark;
mod crash;
mod game;
mod heist;
mod houses;
mod log;
mod notices;
mod rivals;
mod screens;
mod session;
mod store;
mod story;
pub mod window;
mod workbench;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use game::{Game, Opened};
use heist::{Heist, MAX_FRAME_SECONDS, Recorder};
use macroquad::input::KeyCode;
use macroquad::miniquad::window::screen_size;
use screens::{PlayScreen, ScreenStack, TitleScreen, Transition};
use session::{Origin, Session};
use store::Saved;
use window::{Desktop, EventPump, FrameLimiter, IdleWait, KeyboardLayout};
use workbench::{Reloader, Workbench};

use crate::controls::{Button, Devices};
use crate::geom::Vec2;
use crate::level::{Draft, LevelSource, Pack};
use crate::replay::Replay;
use crate::sim::LevelData;
use crate::ui::{Canvas, PortraitCache};
use crate::view::Painter;

/// Frames drawn after the last change, so that what it led to is on the screen before the game idles.
const SETTLING_FRAMES: u32 = 2;
const POLL_INTERVAL: Duration = Duration::from_millis(200);
const NON_LATIN_NOTICE: &str = "The game cannot tell this keyboard layout’s letters apart. Use the arrows, \
                               Backspace to rewind and the mouse, or switch to a Latin layout.";

/// One level, as the `play` command asks for it.
pub struct PlayOptions {
    pub source: LevelSource,
    pub draft: Draft,
    pub level_data: Arc<LevelData>,
    pub tuning_file: Option<PathBuf>,
    pub start_at: Option<Vec2>,
    pub script: Option<Replay>,
    pub record: Option<PathBuf>,
    pub size: Option<(u32, u32)>,
}

/// The whole game, from its title screen or from the levels of this pack.
pub fn play_menus(pack: Option<Pack>, size: Option<(u32, u32)>) -> Result<()> {
    let (mut settings, mut messages) = Saved::<store::Settings>::load();
    let ((progress, more), (library, yet_more)) = (Saved::load(), Saved::load());
    messages.extend(more.into_iter().chain(yet_more));
    settings.value.force_windowed = size.is_some();
    run(size.unwrap_or(window::DEFAULT_SIZE), settings.value.is_fullscreen(), move || {
        let (mut game, mut stack) = (Game::new(settings, progress, messages), ScreenStack::of(TitleScreen));
        game.library = library;
        if let Some(pack) = pack {
            game.select_pack(pack);
            stack.apply(Transition::Open(Opened::Pack), &mut game);
        }
        Ok((game, stack))
    })
}

/// One level, with no screen before it and no progress kept.
pub fn play_level(options: PlayOptions) -> Result<()> {
    let PlayOptions { source, draft, level_data, tuning_file, start_at, script, record, size } = options;
    let (mut settings, messages) = Saved::<store::Settings>::load();
    let fullscreen = settings.value.fullscreen && size.is_none();
    settings.value.force_windowed = size.is_some();
    run(size.unwrap_or(window::DEFAULT_SIZE), fullscreen, move || {
        let watched = script.clone();
        let heist = Heist::new(level_data, script, start_at);
        let recorder = record.map(|path| Recorder::create(&path, &heist.replay())).transpose()?;
        let mut game = Game::new(settings, Saved::in_memory(), messages);
        let workbench =
            Workbench::new(Reloader::new(source.clone(), watched, tuning_file, &draft, &mut game.notices));
        let mut session = Session::new(Origin::Command, &source, heist);
        session.create_graphics(&draft.scenery);
        (session.start_at, session.recorder, session.workbench) = (start_at, recorder, Some(workbench));
        game.session = Some(session);
        Ok((game, ScreenStack::of(PlayScreen::default())))
    })
}

/// `begin` is called once the window is open.
fn run(
    size: (u32, u32),
    fullscreen: bool,
    begin: impl FnOnce() -> Result<(Game, ScreenStack)> + 'static,
) -> Result<()> {
    let result = Rc::new(Cell::new(Ok(())));
    let slot = Rc::clone(&result);
    window::open(size, fullscreen, async move { slot.set(async { App::new(begin()?).run().await }.await) })?;
    result.replace(Ok(()))
}

struct App {
    game: Game,
    stack: ScreenStack,
    painter: Painter,
    portraits: PortraitCache,
    devices: Devices,
    events: EventPump,
    limiter: FrameLimiter,
    idle: IdleWait,
    idle_frames: u32,
    polling: bool,
    window_size: (f32, f32),
    desktop: Desktop,
}

impl App {
    fn new((mut game, stack): (Game, ScreenStack)) -> Self {
        let layout = KeyboardLayout::read();
        game.adopt_layout(layout.usual_bindings());
        layout.name_the_keys();
        Self {
            desktop: Desktop::new(game.settings.value.is_fullscreen(), !game.settings.value.force_windowed),
            game,
            stack,
            painter: Painter::new(),
            portraits: PortraitCache::default(),
            devices: Devices::default(),
            events: EventPump::subscribe(layout),
            limiter: FrameLimiter::start(),
            idle: IdleWait::new(),
            idle_frames: 0,
            polling: false,
            window_size: screen_size(),
        }
    }

    async fn run(mut self) -> Result<()> {
        macroquad::input::prevent_quit();
        while !self.stack.is_empty() && !macroquad::input::is_quit_requested() {
            if catch_unwind(AssertUnwindSafe(|| self.frame())).is_err() {
                let session = self.game.session.as_ref();
                bail!(crash::report(session.map(|session| (session.heist.replay(), &*session.argument))));
            }
            macroquad::window::next_frame().await;
        }
        self.game.keep_place(true);
        self.game.save_settings();
        Ok(())
    }

    fn frame(&mut self) {
        self.events.pump(&mut self.devices);
        let dropped = self.desktop.dropped_file();
        let resized = std::mem::replace(&mut self.window_size, screen_size()) != self.window_size;
        if resized || dropped.is_some() {
            self.idle_frames = 0;
        }
        if self.idle_frames >= SETTLING_FRAMES && !self.devices.has_events() {
            self.wait_while_idle();
        }
        let dt = self.limiter.next_frame(self.game.settings.value.frame_limit, self.devices.has_click());
        let dt = dt.min(MAX_FRAME_SECONDS);
        self.devices.begin_frame(dt, self.stack.in_menu());
        self.handle_global_input(dropped);

        self.painter.fit_window();
        let mut canvas =
            Canvas::new(&mut self.painter, &mut self.portraits, self.game.settings.value.text_scale());
        let (output, transition) = self.stack.update(canvas.page(), &mut self.devices, &mut self.game, dt);
        self.stack.draw(&mut canvas, &self.game, &output.widgets);
        output.cues.into_iter().for_each(|cue| self.game.audio.cue(cue));
        self.events.set_takes_text(output.takes_text);
        self.polling = output.polling;
        let animating = output.animating || transition.is_some();
        if let Some(transition) = transition {
            self.stack.apply(transition, &mut self.game);
        }
        self.sync_desktop();
        if let Some(text) = self.game.to_copy.take() {
            macroquad::miniquad::window::clipboard_set(&text);
        }
        self.game.update_audio(self.stack.audio_mode(), self.devices.out_of_focus);
        self.idle_frames = if animating || self.devices.frame.any_event { 0 } else { self.idle_frames + 1 };
        if self.idle_frames == 1 {
            self.game.keep_place(true);
            self.game.session.iter_mut().for_each(Session::record);
        }
    }

    fn sync_desktop(&mut self) {
        let settings = &self.game.settings.value;
        if self.desktop.set_fullscreen(settings.is_fullscreen()) {
            self.devices.expect_focus_blink();
        }
        // A designer goes to and fro between the game and Tiled.
        let is_playing = self
            .game
            .session
            .as_ref()
            .is_some_and(|session| session.origin != Origin::Command && !session.heist.is_over());
        self.desktop.confine_pointer(
            settings.confine_pointer && is_playing && !self.stack.in_menu() && !self.devices.out_of_focus,
        );
    }

    fn wait_while_idle(&mut self) {
        let (game, audio_mode, out_of_focus) =
            (&mut self.game, self.stack.audio_mode(), self.devices.out_of_focus);
        let poll_at = self.polling.then(|| Instant::now() + POLL_INTERVAL);
        self.idle.wait(out_of_focus, || {
            game.update_audio(audio_mode, out_of_focus);
            let workbench = game.session.as_mut().and_then(|session| session.workbench.as_mut());
            poll_at.is_some_and(|time| Instant::now() >= time)
                || game.notices.any_expired()
                || workbench.is_some_and(|workbench| workbench.reloader.has_change())
        });
    }

    /// Handles what means the same on every screen.
    fn handle_global_input(&mut self, dropped: Option<PathBuf>) {
        let game = &mut self.game;
        if self.devices.consume(Button::Key(KeyCode::F11)).is_some() {
            game.toggle_fullscreen();
        }
        if self.devices.frame.non_latin_letter {
            game.notices.report_once(NON_LATIN_NOTICE);
        }
        if let Some(session) = &mut game.session
            && session.poll(&mut game.notices)
        {
            self.stack.back_to_play();
        }
        if let Some(path) = dropped
            && game.session.as_ref().is_none_or(|session| session.origin != Origin::Command)
        {
            game.keep_place(true);
            if let Some(opened) = game.open_own(path) {
                self.stack.apply(Transition::Open(opened), game);
            }
        }
    }
}
