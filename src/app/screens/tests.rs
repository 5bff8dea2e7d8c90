//! The screens, driven by key and mouse events with no window.

use macroquad::input::KeyCode::{self, *};

use super::stack::ScreenStack;
use super::title::TitleScreen;
use crate::app::game::{AudioMode, Game};
use crate::app::heist::Heist;
use crate::app::rivals::Rival;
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
    for screen in ["mansion", "pack", "nights", "any house", "library", "settings"] {
        assert_eq!(driver.press(&[Down, Enter]), screen);
        assert_eq!(driver.press(&[Escape]), "title");
    }
    assert_eq!(driver.cues, [Cue::Move, Cue::Confirm, Cue::Back].repeat(6));
    assert_eq!(Driver::at_title().press(&[Up, Enter]), "none");
}

#[test]
fn a_click_takes_effect_in_its_own_frame() {
    let mut driver = Driver::at_title();
    assert_eq!(driver.mouse_down(200.0, 455.0), "library");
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
    driver.win(include_str!("../../../levels/solutions/01-cellar-par.replay"));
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
    assert_eq!(
        (driver.wait(100), driver.press(&[Enter]), driver.press(&[Enter])),
        ("result", "result", "card")
    );
    assert!(driver.game.session.as_ref().unwrap().argument.ends_with("b.tmx"));
    assert_eq!([Escape; 2].map(|key| driver.press(&[key])), ["pack", "library"]);
    assert_eq!(driver.press(&[Enter]), "pack");
    assert!(
        driver.game.record_of(0).is_some_and(|record| record.robbed())
            && driver.game.progress.value.of("a").is_none()
    );
}

impl Driver {
    /// Lets this replay steer, and waits until the result has been counted up.
    fn win(&mut self, replay: &str) {
        let script = Replay::parse(replay).unwrap();
        let (frames, level_data) = (script.ticks(), self.sim().level_data().clone());
        self.game.session.as_mut().unwrap().heist = Heist::new(level_data, Some(script), None);
        assert_eq!(self.wait(frames + 600), "result");
    }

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
        *driver.sim().guards().iter().find(|guard| guard.role == crate::level::Role::Watchman).unwrap();
    driver.game.session.as_mut().unwrap().teleport(guard.pos + crate::geom::direction(guard.facing) * 1.5);
    assert!((0..300).any(|_| driver.wait(1) == "playing" && driver.sim().state().ever_chased));
    assert_eq!(driver.ask(), "no way on");
    driver.press(&[Enter]);
    assert_eq!(driver.think(), "playing");
    let own = driver.game.session.as_ref().unwrap().behind_ghost().unwrap();
    assert!(own.tick() < 400 && !own.state().ever_chased);
}

const ALL_LOOT: &str = include_str!("../../../levels/solutions/01-cellar-all-loot.replay");

#[test]
fn three_marks_are_the_perfect_crime_only_without_a_rewind() {
    let is_perfect = |rewinds: bool| {
        let mut driver = Driver::in_first_level();
        let script = Replay::parse(ALL_LOOT).unwrap();
        let (frames, level_data) = (script.ticks(), driver.sim().level_data().clone());
        driver.game.session.as_mut().unwrap().heist = Heist::new(level_data, Some(script), None);
        driver.wait(60);
        driver.press(if rewinds { &[R, R, R] } else { &[] });
        driver.wait(frames + 60);
        let record = driver.game.record_of(0).unwrap();
        assert!(record.marks.len() == 3 && driver.game.lamps_lit() > 0);
        record.perfect
    };
    assert_eq!([false, true].map(is_perfect), [true, false]);
}

#[test]
fn the_best_run_is_kept_for_next_time_and_can_be_raced_watched_and_sent() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let mut driver = Driver::at_title();
        driver.game.progress = Saved::load_from(folder.path()).0;
        driver.stack.apply(super::Transition::Room(0), &mut driver.game);
        driver
    };
    // The second is quicker, but earns fewer marks.
    for replay in [ALL_LOOT, include_str!("../../../levels/solutions/01-cellar-par.replay")] {
        let mut driver = start();
        driver.press(&[Enter]);
        driver.win(replay);
    }
    let mut driver = start();
    let best = driver.game.session.as_ref().unwrap().rivals.get(Rival::OwnBest).unwrap();
    let sent = Replay::read(&best.export_to(folder.path(), "01-cellar", "01-cellar").unwrap()).unwrap();
    assert_eq!(sent.play(&best.level_data, |_, _| {}).marks().len(), 3);

    assert_eq!(driver.press(&[Left, Enter]), "rivals");
    assert_eq!(
        (driver.press(&[Down, Enter]), driver.wait(30), driver.press(&[Escape])),
        ("playing", "playing", "rivals")
    );
    assert_eq!(driver.press(&[Right, Up, Enter]), "playing");
    driver.wait(30);
    let session = driver.game.session.as_ref().unwrap();
    assert!(session.ghost.as_ref().unwrap().rival == Rival::Philippa && session.double().is_some());
}

#[test]
fn exercises_open_as_marks_are_earned() {
    let mut driver = Driver::at_title();
    assert_eq!(driver.press(&[Down, Down, Enter, Down, Enter]), "pack");
    let marks = [crate::sim::Mark::Unseen].into();
    driver
        .game
        .progress
        .value
        .record("01-cellar", crate::app::store::LevelRecord { marks, ..Default::default() });
    assert_eq!(driver.press(&[Enter]), "card");
    assert!(!driver.game.is_open(2));
}

#[test]
fn the_first_edition_plays_under_the_first_rules_among_the_players_own() {
    let mut driver = Driver::at_title();
    assert_eq!(driver.press(&[Up, Up, Up, Enter, Enter, Enter, Enter]), "playing");
    assert_eq!(driver.sim().tuning().rules, crate::sim::Rules::First);
    assert_eq!(driver.game.session.as_ref().unwrap().argument, "first-edition/01-cellar");
}

impl Driver {
    fn keeping(folder: &std::path::Path) -> Self {
        Self { game: Game::headless(Saved::in_memory(), Saved::load_from(folder).0), ..Self::at_title() }
    }

    /// Asks to begin at once, and waits for the house.
    fn enter_house(&mut self) {
        assert_eq!(self.screen(), "card");
        self.press(&[Enter]);
        while self.wait(1) == "card" {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        assert_eq!(self.screen(), "playing");
    }
}

#[test]
fn a_typed_seed_gives_a_house_that_is_kept_beside_its_best_run_and_never_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let visit = |typed: &str| {
        let mut driver = Driver::keeping(folder.path());
        assert_eq!(driver.press(&[Up, Up, Up, Up, Enter, Down, Left, Left, Up]), "any house");
        typed.chars().for_each(|letter| _ = driver.frame(&[DeviceEvent::Typed(letter)]));
        // A key that moves must not move the focus out of the field.
        driver.press(&[S, Enter]);
        driver.enter_house();
        driver
    };
    let mut driver = visit("../Дом <1>");
    let map = std::path::PathBuf::from(&driver.game.session.as_ref().unwrap().argument);
    assert_eq!(map.parent(), Some(&*folder.path().join("houses")));
    driver.win(&std::fs::read_to_string(map.with_extension("replay")).unwrap());
    driver.press(&[Up, Up, Enter]);
    let line = driver.game.to_copy.take().unwrap();
    assert!(
        line.contains("“../дом <1>”, difficulty 1") && line.contains("★ Unseen ★ All loot ★ Under par"),
        "{line}"
    );
    assert_eq!(driver.press(&[Escape]), "any house");
    drop(driver);

    let edited = std::fs::read_to_string(&map)
        .unwrap()
        .replace("name=\"title\" value=\"", "name=\"title\" value=\"Old ");
    std::fs::write(&map, edited).unwrap();
    let driver = visit(" ../ДОМ <1> ");
    let session = driver.game.session.as_ref().unwrap();
    assert!(session.title().starts_with("Old ") && session.rivals.get(Rival::OwnBest).is_some());
}

#[test]
fn a_night_to_come_is_shut_unless_it_was_robbed_before_the_clock_went_back() {
    let (tonight, mut driver) = (jiff::civil::date(1970, 1, 31), Driver::at_title());
    driver.stack = ScreenStack::of(super::nights::NightsScreen::new(tonight, tonight));
    assert_eq!(driver.press(&[Right, Enter]), "nights");
    driver.game.progress.value.skip("houses/night-1970-02-01");
    assert_eq!((driver.press(&[Enter]), driver.game.seed.text.as_str()), ("card", "1970-02-01"));
}

#[test]
fn a_run_that_was_left_is_continued_with_its_rewind_and_forgotten_once_it_escapes() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::keeping(folder.path());
    driver.press(&[Enter, Enter]);
    driver.frame(&[DeviceEvent::Down(Button::Key(D))]);
    driver.wait(90);
    assert_eq!(driver.press(&[Escape, Up, Enter]), "none");
    let left = (driver.sim().tick(), driver.sim().burglar_pos());
    drop(driver);

    let mut driver = Driver::keeping(folder.path());
    // A look at another level loses nothing.
    assert_eq!((driver.press(&[Down, Enter, Enter]), driver.wait(60)), ("playing", "playing"));
    drop(driver);
    let mut driver = Driver::keeping(folder.path());
    assert_eq!(driver.press(&[Enter]), "pause");
    assert_eq!((driver.sim().tick(), driver.sim().burglar_pos()), left);
    driver.frame(&[DeviceEvent::Down(Button::Key(R))]);
    driver.wait(30);
    assert!(driver.sim().tick() < left.0 - 20);

    let session = driver.game.session.as_mut().unwrap();
    session.heist =
        Heist::resumed(session.heist.sim().level_data().clone(), &Replay::parse(ALL_LOOT).unwrap(), false);
    driver.frame(&[DeviceEvent::Up(Button::Key(R))]);
    drop(driver);
    assert!(!Driver::keeping(folder.path()).game.bookmark.has_run);
}

#[test]
fn the_first_format_of_a_run_to_continue_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("continue.replay"),
        include_str!("../../../tests/fixtures/saves/continue-1.replay"),
    )
    .unwrap();
    let mut driver = Driver::keeping(folder.path());
    assert_eq!((driver.press(&[Enter]), driver.sim().tick()), ("pause", 120));
    assert!(driver.game.session.as_ref().unwrap().heist.was_rewound());
}

#[test]
fn the_blink_of_focus_that_fullscreen_brings_does_not_pause_but_a_real_loss_does() {
    let mut driver = Driver::in_first_level();
    driver.devices.expect_focus_blink();
    driver.frame(&[DeviceEvent::Focus(false)]);
    driver.frame(&[DeviceEvent::Focus(true)]);
    assert_eq!(driver.wait(90), "playing");
    driver.devices.expect_focus_blink();
    driver.frame(&[DeviceEvent::Focus(false)]);
    assert_eq!(driver.wait(90), "pause");
}

#[test]
fn the_browser_takes_typed_letters_and_the_keys_that_leap() {
    let folder = tempfile::tempdir().unwrap();
    (0..30).for_each(|number| std::fs::write(folder.path().join(format!("s{number:02}.tmx")), "").unwrap());
    let opened_by = |typed: &str, keys: &[KeyCode]| {
        let mut driver = Driver::at_title();
        driver.game.settings.value.levels_folder = Some(folder.path().to_owned());
        driver.stack.apply(super::Transition::FileBrowser, &mut driver.game);
        driver.frame(&Vec::from_iter(typed.chars().map(DeviceEvent::Typed)));
        driver.press(keys);
        driver.press(&[Enter]);
        driver.game.notices.latest().unwrap().to_owned()
    };
    assert!(opened_by("S17", &[S]).contains("s17.tmx"));
    assert!(opened_by("", &[PageDown]).contains("s10.tmx"));
    assert!(opened_by("", &[End, PageUp]).contains("s19.tmx"));
}
