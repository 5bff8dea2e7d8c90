//! The screens, one a file, and the stack that they lie in.

mod browser;
mod card;
mod mansion;
mod pause;
mod playing;
mod result;
mod settings;
mod title;

pub use playing::Playing;
pub use title::Title;

use super::controls::Devices;
use super::game::{Game, Mood};
use super::log;
use super::session::Origin;
use super::ui::{Focus, Ui};
use crate::view::hud::Canvas;

pub trait Screen {
    fn name(&self) -> &'static str;

    /// Takes this frame's input and draws.
    fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Go>;

    /// `None` keeps that of the screen below.
    fn mood(&self) -> Option<Mood> {
        None
    }

    fn first_focus(&self) -> usize {
        0
    }
}

pub enum Go {
    Open(Box<dyn Screen>),
    Back,
    /// Starts afresh with these, the last on top. With none the game ends.
    To(Vec<Box<dyn Screen>>),
}

impl Go {
    const QUIT: Self = Self::To(Vec::new());

    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn play() -> Self {
        Self::To(vec![Box::new(Playing::default())])
    }

    /// To a room's card, by way of the plan. Past the last room lies the ending.
    fn room(game: &mut Game, room: usize) -> Self {
        let mut screens: Vec<Box<dyn Screen>> =
            vec![Box::new(Title), Box::new(mansion::Mansion::at(game, room))];
        if room == game.campaign.len() {
            game.session = None;
            screens.push(Box::new(card::StoryCard::ending(game)));
        } else if game.open_room(room) {
            screens.push(Box::new(card::StoryCard::before(game, room)));
        }
        Self::To(screens)
    }

    /// Out of the level, to wherever it was opened from.
    fn leave(game: &mut Game) -> Self {
        match game.session.take().map(|session| session.origin) {
            Some(Origin::Campaign(room)) => {
                Self::To(vec![Box::new(Title), Box::new(mansion::Mansion::at(game, room))])
            }
            Some(Origin::Own) => Self::To(vec![Box::new(Title), Box::new(browser::Browser::new(game))]),
            Some(Origin::Command) | None => Self::QUIT,
        }
    }
}

impl Origin {
    fn way_out(self) -> &'static str {
        match self {
            Self::Campaign(_) => "Plan of the house",
            Self::Own => "Your own levels",
            Self::Command => "Quit",
        }
    }
}

pub struct Stack {
    layers: Vec<(Box<dyn Screen>, Focus)>,
    frames_shown: u32,
}

impl Stack {
    pub fn of(screen: impl Screen + 'static) -> Self {
        let mut stack = Self { layers: Vec::new(), frames_shown: 0 };
        stack.go(Go::open(screen));
        stack
    }

    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    pub fn mood(&self) -> Mood {
        self.layers.iter().rev().find_map(|(screen, _)| screen.mood()).unwrap_or(Mood::Menus)
    }

    pub fn in_menu(&self) -> bool {
        self.mood() != Mood::Heist
    }

    /// Clears the menus away from a level that has been loaded anew.
    pub fn back_to_play(&mut self) {
        if self.in_menu() {
            self.go(Go::play());
        }
    }

    /// Says whether anything moves, and so needs another frame.
    pub fn show(&mut self, canvas: Canvas, devices: &mut Devices, game: &mut Game, dt: f32) -> bool {
        let Some((screen, focus)) = self.layers.last_mut() else { return false };
        if self.frames_shown == 1 {
            log(format_args!("screen {}", screen.name()));
        }
        let mut ui = Ui::new(canvas, devices, focus, &game.settings.value.bindings);
        ui.dt = dt;
        let go = screen.show(&mut ui, game);
        ui.finish();
        game.notices.draw(&mut ui.canvas);
        ui.cues.into_iter().for_each(|cue| game.audio.cue(cue));
        let moving = ui.moving || go.is_some();
        self.frames_shown = self.frames_shown.saturating_add(1);
        go.into_iter().for_each(|go| self.go(go));
        moving
    }

    fn go(&mut self, go: Go) {
        let (keep, added) = match go {
            Go::Open(screen) => (self.layers.len(), vec![screen]),
            Go::Back => (self.layers.len() - 1, Vec::new()),
            Go::To(screens) => (0, screens),
        };
        self.layers.truncate(keep);
        for screen in added {
            let focus = Focus::on(screen.first_focus());
            self.layers.push((screen, focus));
        }
        self.frames_shown = 0;
    }
}
