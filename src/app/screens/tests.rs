//! The screens, driven by key and mouse events with no window.

use macroquad::input::KeyCode::{self, *};

use super::stack::ScreenStack;
use super::title::TitleScreen;
use crate::app::game::{AudioMode, Game};
use crate::app::heist::Heist;
use crate::app::store::Saved;
use crate::audio::Cue;
use crate::controls::{Action, Button, DeviceEvent, Devices};
use crate::geom::vec2;
use crate::replay::Replay;
use crate::sim::{Sim, TICK, Tuning};
use crate::ui::Page;

struct Driver {
    stack: ScreenStack,
    game: Game,
    devices: Devices,
    cues: Vec<Cue>,
}

impl Driver {
    fn at_title() -> Self {
        let game = Game::headless(Saved::in_memory(), Saved::in_memory());
        Self { stack: ScreenStack::of(TitleScreen), game, devices: Devices::default(), cues: Vec::new() }
    }

    fn in_first_level() -> Self {
        let mut driver = Self::at_title();
        assert_eq!(driver.press(&[Enter, Enter]), "playing");
        driver
    }

    /// Runs one frame, and returns the screen that it leads to.
    fn frame(&mut self, events: &[DeviceEvent]) -> &'static str {
        events.iter().for_each(|&event| self.devices.push(event));
        self.devices.begin_frame(TICK, self.stack.in_menu());
        let page = Page::fit(vec2(1280.0, 720.0));
        let (output, transition) = self.stack.update(page, &mut self.devices, &mut self.game, TICK);
        self.cues.extend(output.cues);
        if let Some(transition) = transition {
            self.stack.apply(transition, &mut self.game);
        }
        self.screen()
    }

    fn wait(&mut self, frames: u32) -> &'static str {
        (0..frames).for_each(|_| _ = self.frame(&[]));
        self.screen()
    }

    fn press(&mut self, keys: &[KeyCode]) -> &'static str {
        for &key in keys {
            self.frame(&[DeviceEvent::Down(Button::Key(key))]);
            self.frame(&[DeviceEvent::Up(Button::Key(key))]);
        }
        self.screen()
    }

    fn mouse_down(&mut self, x: f32, y: f32) -> &'static str {
        self.frame(&[DeviceEvent::Cursor(vec2(x, y)), DeviceEvent::Down(Button::CLICK)])
    }

    fn screen(&self) -> &'static str {
        self.stack.top_name().unwrap_or("none")
    }

    fn sim(&self) -> &Sim {
        self.game.session.as_ref().unwrap().heist.sim()
    }
}

#[test]
fn the_title_menu_opens_each_screen_and_wraps_round_to_quit() {
    let mut driver = Driver::at_title();
    for screen in ["mansion", "library", "settings"] {
        assert_eq!(driver.press(&[Down, Enter]), screen);
        assert_eq!(driver.press(&[Escape]), "title");
    }
    assert_eq!(driver.cues, [Cue::Move, Cue::Confirm, Cue::Back].repeat(3));
    assert_eq!(Driver::at_title().press(&[Up, Enter]), "none");
}

#[test]
fn a_click_takes_effect_in_its_own_frame() {
    let mut driver = Driver::at_title();
    assert_eq!(driver.mouse_down(200.0, 435.0), "library");
    assert_eq!(driver.cues, [Cue::Move, Cue::Confirm]);
}

#[test]
fn level_select_refuses_a_locked_room_until_the_one_before_is_done() {
    let mut driver = Driver::at_title();
    assert_eq!(driver.press(&[Down, Enter, Tab, Enter]), "mansion");
    assert!(driver.game.notices.latest().unwrap().contains("locked"));
    driver.game.progress.value.skip(driver.game.pack.names[0].as_str());
    assert_eq!(driver.press(&[Enter]), "card");
    assert_eq!(driver.game.session.as_ref().unwrap().argument, driver.game.pack.names[1]);
    assert_eq!(driver.press(&[Escape]), "mansion");
    assert!(driver.game.session.is_none());
}

#[test]
fn pausing_stops_time_and_the_menu_resumes_or_restarts() {
    let mut driver = Driver::in_first_level();
    driver.wait(30);
    assert_eq!(driver.press(&[Escape]), "pause");
    let tick = driver.sim().tick();
    driver.wait(30);
    assert!(driver.sim().tick() == tick && driver.stack.audio_mode() == AudioMode::Paused);
    assert_eq!(driver.press(&[Enter]), "playing");
    assert!(driver.sim().tick() > tick);
    assert_eq!(driver.frame(&[DeviceEvent::Focus(false)]), "pause");
    assert_eq!(driver.press(&[Down, Enter]), "playing");
    assert!(driver.sim().tick() <= 1);
}

#[test]
fn the_pause_menu_skips_a_room() {
    let mut driver = Driver::in_first_level();
    assert_eq!(driver.press(&[Escape, Down, Down, Down, Down, Enter]), "card");
    assert_eq!(driver.game.progress.value.next(&driver.game.pack.names), Some(1));
}

#[test]
fn settings_change_by_key_and_by_dragging() {
    let mut driver = Driver::at_title();
    assert_eq!(driver.press(&[Up, Up, Enter, Down, Enter, Down, Right, Right]), "settings");
    assert!(driver.game.settings.value.fullscreen);
    assert_eq!(driver.game.settings.value.brightness, 120);

    // A drag keeps its slider, wherever the pointer goes.
    driver.mouse_down(722.0, 260.0);
    assert_eq!(driver.game.settings.value.brightness, 50);
    driver.frame(&[DeviceEvent::Cursor(vec2(1050.0, 420.0))]);
    assert_eq!((driver.game.settings.value.brightness, driver.game.settings.value.text_size), (200, 100));
}

#[test]
fn escape_cancels_a_rebinding_without_leaving_the_settings() {
    let mut driver = Driver::at_title();
    assert_eq!(driver.press(&[Up, Up, Enter, Right, Right, Down, Enter, Escape]), "settings");
    assert_eq!(driver.game.settings.value.bindings.of(Action::Up)[0], Button::Key(W));
    assert_eq!(driver.press(&[Enter, I, Escape]), "title");
    assert_eq!(driver.game.settings.value.bindings.of(Action::Up)[0], Button::Key(I));
}

#[test]
fn an_escape_is_recorded_and_its_result_awards_the_marks_and_replays_the_run() {
    let mut driver = Driver::in_first_level();
    let script = Replay::parse(include_str!("../../../levels/solutions/01-cellar-par.replay")).unwrap();
    let (frames, level_data) = (script.ticks(), driver.sim().level_data().clone());
    driver.game.session.as_mut().unwrap().heist = Heist::new(level_data, Some(script), None);
    assert_eq!(driver.wait(frames + 200), "result");
    let marks = driver.game.progress.value.of("01-cellar").unwrap().marks.len();
    assert!(marks > 0);
    assert_eq!(driver.cues.iter().filter(|&&cue| cue == Cue::Mark).count(), marks);

    let end = driver.sim().tick();
    assert_eq!(driver.press(&[Down, Down, Enter]), "playing");
    assert!(driver.sim().tick() <= 1);
    assert_eq!(driver.press(&[Escape]), "result");
    assert_eq!(driver.sim().tick(), end);
    assert_eq!(driver.press(&[Escape]), "mansion");
}

#[test]
fn a_run_made_with_an_assist_plays_back_with_it() {
    let mut driver = Driver::at_title();
    driver.game.settings.value.slower_detection = true;
    driver.press(&[Enter, Enter]);
    driver.wait(30);
    let recorded = driver.game.session.as_ref().unwrap().heist.replay().to_string();
    let tuning = Replay::parse(&recorded).unwrap().tuning(driver.sim().level());
    assert_eq!(&tuning, driver.sim().tuning());
    assert!(tuning.notice_near_seconds > Tuning::default().notice_near_seconds);
}

#[test]
fn a_key_still_down_from_play_does_not_steer_the_caught_panel_and_the_panel_says_why() {
    let mut driver = Driver::in_first_level();
    let level_data = crate::sim::tests::Room::draw("F...@").level_data();
    driver.game.session.as_mut().unwrap().heist = Heist::new(level_data, None, None);
    // It repeats on every frame.
    (0..240).for_each(|_| _ = driver.frame(&[DeviceEvent::Down(Button::Key(D))]));
    assert_eq!(super::caught::reason(driver.sim()), "The footman saw you by your own glow.");
    assert_eq!(driver.cues.iter().filter(|&&cue| cue == Cue::Move).count(), 0);
    let caught_at = driver.sim().tick();
    driver.press(&[Space]);
    assert!((2..caught_at).contains(&driver.sim().tick()), "it rewinds, and does not restart");
}

#[test]
fn the_map_holds_time_still_and_delete_restarts_nothing() {
    let mut driver = Driver::in_first_level();
    driver.wait(30);
    driver.press(&[Delete]);
    driver.frame(&[DeviceEvent::Down(Button::Key(M))]);
    let tick = driver.sim().tick();
    driver.wait(30);
    assert!(tick > 30 && driver.sim().tick() == tick);
}

#[test]
fn a_pack_is_played_from_its_list_through_to_the_next_level_and_keeps_its_own_progress() {
    let folder = tempfile::tempdir().unwrap();
    let map = crate::level::sketch::to_map(
        "s",
        b"briefing: Mind the step.\nn@.E\n[legend]\nn = letter text=Hello",
        "Foyer",
    )
    .unwrap();
    let files = [
        ("pack.toml", &b"title = 'Opera'\nlevels = ['a.tmx', 'b.tmx']"[..]),
        ("a.tmx", map.as_bytes()),
        ("b.tmx", map.as_bytes()),
    ];
    for (name, bytes) in [Vec::from_iter(crate::level::kit::files()), files.to_vec()].concat() {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut driver = Driver::at_title();
    let opened = driver.game.open_own(folder.path().to_owned()).unwrap();
    driver.stack.apply(super::Transition::Open(opened), &mut driver.game);
    assert_eq!((driver.press(&[Down, Enter]), driver.press(&[Up, Enter])), ("pack", "card"));
    assert_eq!(driver.game.card().unwrap().text, "Mind the step.");
    assert_eq!(driver.press(&[Enter, E]), "letter");
    let tick = driver.sim().tick();
    assert_eq!((driver.wait(30), driver.sim().tick(), driver.press(&[E])), ("letter", tick, "playing"));
    driver.frame(&[DeviceEvent::Down(Button::Key(D))]);
    assert_eq!((driver.wait(120), driver.press(&[Enter])), ("result", "card"));
    assert!(driver.game.session.as_ref().unwrap().argument.ends_with("b.tmx"));
    assert_eq!([Escape; 2].map(|key| driver.press(&[key])), ["pack", "library"]);
    assert_eq!(driver.press(&[Enter]), "pack");
    assert!(
        driver.game.record_of(0).is_some_and(|record| record.robbed())
            && driver.game.progress.value.of("a").is_none()
    );
}

impl Driver {
    /// Chooses “Show me” in the pause menu, and waits for the solver.
    fn ask(&mut self) -> &'static str {
        assert_eq!(self.press(&[Escape, Down, Down, Down]), "pause");
        self.press(&[Enter]);
        self.think()
    }

    fn think(&mut self) -> &'static str {
        while self.wait(1) == "thinking" {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        self.screen()
    }
}

#[test]
fn a_ghost_shows_ten_seconds_and_leaves_the_run_as_it_was() {
    let mut driver = Driver::in_first_level();
    driver.wait(30);
    assert_eq!(driver.ask(), "playing");
    let own = driver.game.session.as_ref().unwrap().behind_ghost().unwrap();
    let (tick, pos) = (own.tick(), own.burglar_pos());
    driver.wait(590);
    assert!(driver.sim().burglar_pos().distance(pos) > 3.0);
    assert_eq!(driver.wait(90), "pause");
    assert_eq!((driver.sim().tick(), driver.sim().burglar_pos()), (tick, pos));
}

#[test]
fn one_who_has_been_seen_is_offered_a_rewind_to_where_there_was_a_way() {
    let mut driver = Driver::in_first_level();
    driver.wait(400);
    let guard =
        *driver.sim().guards().iter().find(|guard| crate::sim::Traits::of(guard.role).guards).unwrap();
    driver.game.session.as_mut().unwrap().teleport(guard.pos + crate::geom::direction(guard.facing) * 1.5);
    assert!((0..300).any(|_| driver.wait(1) == "playing" && driver.sim().state().ever_chased));
    assert_eq!(driver.ask(), "no way on");
    driver.press(&[Enter]);
    assert_eq!(driver.think(), "playing");
    let own = driver.game.session.as_ref().unwrap().behind_ghost().unwrap();
    assert!(own.tick() < 400 && !own.state().ever_chased);
}
