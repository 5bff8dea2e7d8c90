//! The stack of screens. Only the top one updates and draws.

use super::any_house::AnyHouseScreen;
use super::browser::FileBrowser;
use super::card::StoryCard;
use super::letter::LetterScreen;
use super::level_list::LevelList;
use super::level_select::LevelSelect;
use super::library::LibraryScreen;
use super::nights::NightsScreen;
use super::pause::PauseScreen;
use super::playing::PlayScreen;
use super::result::ResultScreen;
use super::rivals::RivalsScreen;
use super::screen::{Screen, Transition};
use super::settings::SettingsScreen;
use super::show_me::ShowMeScreen;
use super::title::TitleScreen;
use crate::app::game::{AudioMode, Game, Opened};
use crate::app::log::log;
use crate::app::session::{Origin, Session};
use crate::controls::Devices;
use crate::generate::today;
use crate::level::Pack;
use crate::ui::{Canvas, Focus, Page, Ui, UiOutput, Widget};

#[derive(Default)]
pub struct ScreenStack {
    screens: Vec<(Box<dyn Screen>, Focus)>,
    /// Frames since the top screen came up.
    frames_shown: u32,
}

impl ScreenStack {
    pub fn of(screen: impl Screen + 'static) -> Self {
        let mut stack = Self::default();
        stack.push(screen);
        stack
    }

    /// The game ends when it is.
    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn top_name(&self) -> Option<&'static str> {
        self.screens.last().map(|(screen, _)| screen.name())
    }

    pub fn audio_mode(&self) -> AudioMode {
        self.screens.iter().rev().find_map(|(screen, _)| screen.audio_mode()).unwrap_or(AudioMode::Menus)
    }

    pub fn in_menu(&self) -> bool {
        self.audio_mode() != AudioMode::Heist
    }

    /// Closes any menus over the level.
    pub fn back_to_play(&mut self) {
        if self.in_menu() {
            *self = Self::of(PlayScreen::default());
        }
    }

    pub fn update(
        &mut self,
        page: Page,
        devices: &mut Devices,
        game: &mut Game,
        dt: f32,
    ) -> (UiOutput, Option<Transition>) {
        // Not in its first frame: whoever reads the log relies on the screen having been drawn.
        if let Some(name) = self.top_name().filter(|_| self.frames_shown == 1) {
            log(format_args!("screen {name}"));
        }
        if self.frames_shown == 0 {
            devices.ignore_held();
        }
        self.frames_shown = self.frames_shown.saturating_add(1);
        let Some((screen, focus)) = self.screens.last_mut() else { return Default::default() };
        let mut ui = Ui::new(page, devices, focus, &game.settings.value.bindings, dt);
        let transition = screen.update(&mut ui, game);
        game.notices.report_all(game.saver.messages());
        game.keep_place(false);
        game.notices.update();
        ui.poll_if(game.saver.is_busy());
        (ui.finish(), transition)
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, widgets: &[Widget]) {
        let Some((screen, _)) = self.screens.last() else { return };
        screen.draw(canvas, game);
        Widget::draw_all(widgets, canvas);
        game.notices.draw(canvas);
    }

    pub fn apply(&mut self, transition: Transition, game: &mut Game) {
        game.keep_place(true);
        match transition {
            Transition::Continue => {
                if game.resume().is_some() {
                    *self = Self::of(PlayScreen::default());
                    self.push(PauseScreen);
                }
            }
            Transition::Back => self.pop(),
            Transition::Quit => self.screens.clear(),
            Transition::LevelSelect(room) => self.show_levels(game, room),
            Transition::Exercises => {
                game.select_built_in(Pack::exercises());
                self.apply(Transition::Open(Opened::Pack), game);
            }
            Transition::Nights => self.push(NightsScreen::new(today(), today())),
            Transition::AnyHouse => self.push(AnyHouseScreen::new(&game.seed)),
            Transition::House => self.push(StoryCard::of_house(game)),
            Transition::Share => super::share::copy(game, &game.seed.clone()),
            Transition::Library => self.push(LibraryScreen::new(game)),
            Transition::Open(Opened::Pack) => {
                self.show_levels(game, game.pack_progress().next(&game.pack.names).unwrap_or(0))
            }
            Transition::Open(Opened::Level) => self.enter_own_level(game),
            Transition::Letter => self.push(LetterScreen::take(game)),
            Transition::FileBrowser => self.push(FileBrowser::new(game)),
            Transition::Settings => self.push(SettingsScreen::default()),
            Transition::Pause => self.push(PauseScreen),
            Transition::Room(room) => self.enter_room(game, room),
            Transition::Play => *self = Self::of(PlayScreen::default()),
            Transition::Restart => {
                game.session.iter_mut().for_each(|session| session.restart(&game.settings.value));
                self.back_to_play();
            }
            Transition::Rewind(seconds) => {
                game.session.iter_mut().for_each(|session| session.rewind(seconds));
                self.back_to_play();
            }
            Transition::Result(before) => *self = Self::of(ResultScreen::new(before)),
            Transition::Rivals => self.push(RivalsScreen),
            Transition::WatchReplay(rival) => {
                game.session.iter_mut().for_each(|session| session.watch_replay(rival));
                self.push(PlayScreen::default());
            }
            Transition::ShowMe => self.push(ShowMeScreen::new(game, true)),
            Transition::WatchGhost => {
                // It ends in the pause menu, so that the player is not dropped back into play unready.
                self.pop();
                self.push(PlayScreen::default());
            }
            Transition::StopWatching => {
                game.session.iter_mut().for_each(Session::stop_watching);
                self.pop();
            }
            Transition::Leave => self.leave_level(game),
        }
    }

    /// Those of the game's pack, over the screens that lead to them.
    fn show_levels(&mut self, game: &Game, room: usize) {
        // The title stays if it is there, and keeps its focus.
        match self.screens.first().is_some_and(|(first, _)| first.name() == TitleScreen.name()) {
            true => self.screens.truncate(1),
            false => *self = Self::of(TitleScreen),
        }
        if !game.pack.is_campaign() && !game.pack.is_exercises() {
            self.push(LibraryScreen::new(game));
        }
        match LevelSelect::new(game, room) {
            Some(plan) => self.push(plan),
            None => self.push(LevelList::new(game, room)),
        }
    }

    fn enter_room(&mut self, game: &mut Game, room: usize) {
        self.show_levels(game, room);
        if room == game.pack.names.len() {
            game.session = None;
            self.push(StoryCard::ending(game));
        } else if !game.is_open(room) {
            game.notices.show("The next is not open yet. Earn more marks in Murk Hall.");
        } else if game.open_room(room) {
            let noun = if game.pack.is_exercises() { "Exercise" } else { "Room" };
            self.push(StoryCard::before(game, format!("{noun} {} of {}", room + 1, game.pack.names.len())));
        }
    }

    fn enter_own_level(&mut self, game: &Game) {
        if game.session.as_ref().is_some_and(|session| session.heist.sim().level().briefing.is_some()) {
            *self = Self::of(TitleScreen);
            self.push(LibraryScreen::new(game));
            self.push(StoryCard::before(game, "The job".into()));
        } else {
            *self = Self::of(PlayScreen::default());
        }
    }

    fn leave_level(&mut self, game: &mut Game) {
        *self = Self::of(TitleScreen);
        match game.session.take().map(|session| session.origin) {
            Some(Origin::Pack(room)) => self.show_levels(game, room),
            Some(Origin::House) => match game.seed.night() {
                Some(night) => self.push(NightsScreen::new(today(), night)),
                None => self.push(AnyHouseScreen::new(&game.seed)),
            },
            Some(Origin::Own) => self.push(LibraryScreen::new(game)),
            Some(Origin::Command) | None => self.screens.clear(),
        }
    }

    fn push(&mut self, screen: impl Screen + 'static) {
        let focus = Focus::on(screen.initial_focus());
        self.screens.push((Box::new(screen), focus));
        self.frames_shown = 0;
    }

    fn pop(&mut self) {
        self.screens.pop();
        self.frames_shown = 0;
    }
}
