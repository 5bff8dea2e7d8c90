//! “Show me”: the wait for the solver, and what it offers when there is no unseen way on.

use std::time::Duration;

use macroquad::prelude::Rect;

use super::screen::{Screen, Transition};
use crate::app::game::Game;
use crate::app::heist::Advice;
use crate::background::Background;
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::sim::TICK;
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, Ui, around, inset};
use crate::view::TextStyle;
use crate::view::palette::{self, faded};

pub struct ShowMeScreen {
    state: State,
    unseen: bool,
    seconds: f32,
}

enum State {
    Thinking(Background<Advice>),
    /// With the tick at which there was a way.
    Stuck(Option<u32>),
}

#[derive(Clone, Copy)]
enum Choice {
    Back,
    RewindTo(u32),
    AnyWay,
}

impl ShowMeScreen {
    pub fn new(game: &Game, unseen: bool) -> Self {
        let state = game
            .session
            .as_ref()
            .map_or(State::Stuck(None), |session| State::Thinking(session.heist.ask(unseen)));
        Self { state, unseen, seconds: 0.0 }
    }

    fn words(&self, now: u32) -> (&'static str, String) {
        match self.state {
            State::Thinking(_) => ("Thinking it over", "Aunt Philippa is looking for a way on from here. Her ghost will show you ten seconds of it.\nIt costs no mark, but counts as a rewind.".into()),
            State::Stuck(Some(tick)) => ("Not from here", format!("She sees no unseen way on from this moment. There was one at {}, {:.0} seconds ago.", clock_time((tick as f32 * TICK).into(), false), (now - tick) as f32 * TICK)),
            State::Stuck(None) if self.unseen => ("She is stumped", "She has found no unseen way, from here or from before. That does not mean that there is none.".into()),
            State::Stuck(None) => ("She is stumped", "She has found no way out from here. Rewind, and ask again.".into()),
        }
    }
}

fn panel(page_size: Vec2) -> Rect {
    around(page_size / 2.0, vec2(640.0, 430.0))
}

impl Screen for ShowMeScreen {
    fn name(&self) -> &'static str {
        if matches!(self.state, State::Thinking(_)) { "thinking" } else { "no way on" }
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let mut choices = Vec::new();
        match &self.state {
            State::Thinking(search) => {
                self.seconds += ui.dt;
                ui.poll_if(true);
                match search.wait(Duration::ZERO) {
                    Some(Advice::Way(ghost)) => {
                        game.session.as_mut()?.watch_ghost(*ghost);
                        return Some(Transition::WatchGhost);
                    }
                    Some(Advice::Earlier(tick)) => self.state = State::Stuck(Some(tick)),
                    Some(Advice::None) => self.state = State::Stuck(None),
                    None => {}
                }
            }
            State::Stuck(earlier) => {
                choices.extend(earlier.map(|tick| ("Rewind to then", Choice::RewindTo(tick))));
                choices.extend(self.unseen.then_some(("Show me any way out", Choice::AnyWay)));
            }
        }
        choices.push(("Never mind", Choice::Back));
        let inner = inset(panel(ui.page.size), 40.0, 28.0);
        let top = inner.bottom() - 52.0 * choices.len() as f32;
        let chosen = ui.menu(Rect::new(inner.x, top, 330.0, inner.bottom() - top), 21.0, choices);
        match chosen.or(ui.back().then_some(Choice::Back))? {
            Choice::Back => return Some(Transition::Back),
            Choice::RewindTo(tick) => {
                game.session.as_mut()?.rewind_to(tick);
                *self = Self::new(game, true);
            }
            Choice::AnyWay => *self = Self::new(game, false),
        }
        ui.focus.item = 0;
        None
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let Some(session) = &game.session else { return };
        let (panel, (title, words)) = (panel(canvas.size), self.words(session.heist.sim().tick()));
        let inner = inset(panel, 40.0, 28.0);
        backdrop(canvas);
        canvas.panel(panel, 1.0);
        heading(canvas, inner, "Show me", title);
        canvas.paragraph(
            &words,
            Rect { y: inner.y + 92.0, h: 120.0, ..inner },
            TextStyle::new(20.0).colour(palette::PEARL),
        );
        if matches!(self.state, State::Thinking(_)) {
            let orbit = vec2(inner.right() - 70.0, inner.bottom() - 70.0);
            for trail in 0..8u8 {
                let (at, fade) = (
                    Vec2::from_angle(self.seconds * 4.0 - f32::from(trail) * 0.22),
                    1.0 - f32::from(trail) / 8.0,
                );
                canvas.disc(orbit + at * vec2(52.0, 30.0), 8.0 * fade, faded(palette::GLOW, fade));
            }
        }
    }
}
