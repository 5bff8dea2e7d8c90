//! The runs that can be watched, raced as a ghost, or saved to send.

use macroquad::prelude::Rect;

use super::screen::{Screen, Transition};
use crate::app::game::Game;
use crate::app::rivals::Rival;
use crate::app::session::Session;
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, Ui, around, inset};
use crate::view::{Face, TextStyle, palette};

const RIVALS: [Rival; 2] = [Rival::OwnBest, Rival::Philippa];

pub struct RivalsScreen;

#[derive(Clone, Copy)]
enum Choice {
    Race,
    StopRacing,
    Watch,
    Save,
}

/// Whether the screen would have anything to offer.
pub fn has_any(game: &Game) -> bool {
    RIVALS.into_iter().any(|rival| is_out(game, rival))
}

fn is_out(game: &Game, rival: Rival) -> bool {
    game.session.as_ref().is_some_and(|session| session.rivals.get(rival).is_some())
        && (rival == Rival::OwnBest || game.has_made_par())
}

fn content(page_size: Vec2) -> Rect {
    around(page_size / 2.0, vec2(860.0, 560.0))
}

fn column(page_size: Vec2, index: usize) -> Rect {
    let content = content(page_size);
    Rect::new(content.x + 440.0 * index as f32, content.y + 104.0, 420.0, 380.0)
}

impl Screen for RivalsScreen {
    fn name(&self) -> &'static str {
        "rivals"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let mut chosen = None;
        for (index, rival) in RIVALS.into_iter().enumerate().filter(|&(_, rival)| is_out(game, rival)) {
            let is_raced = game.session.as_ref()?.ghost.as_ref().is_some_and(|ghost| ghost.rival == rival);
            let mut choices = vec![("Race the ghost", Choice::Race), ("Watch it", Choice::Watch)];
            choices.extend((rival == Rival::OwnBest).then_some(("Save it to send", Choice::Save)));
            choices.extend(is_raced.then_some(("Stop racing it", Choice::StopRacing)));
            let inner = inset(column(ui.page.size, index), 28.0, 20.0);
            chosen = ui
                .menu(Rect { y: inner.y + 140.0, h: 200.0, ..inner }, 21.0, choices)
                .map(|choice| (rival, choice))
                .or(chosen);
        }
        let content = content(ui.page.size);
        if ui.back_button(Rect::new(content.x, content.bottom() - 50.0, 220.0, 50.0)) {
            return Some(Transition::Back);
        }
        let ((rival, choice), session) = (chosen?, game.session.as_mut()?);
        match choice {
            Choice::Race => {
                session.ghost = session.rivals.ghost(rival);
                return Some(Transition::Restart);
            }
            Choice::StopRacing => session.ghost = None,
            Choice::Watch => return Some(Transition::WatchReplay(Some(rival))),
            Choice::Save => game.notices.report(
                match session.rivals.get(rival)?.export(&session.argument, &session.name) {
                    Ok(path) => format!("Saved as {}", path.display()),
                    Err(error) => format!("The run could not be saved: {error}"),
                },
            ),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let Some(session) = &game.session else { return };
        backdrop(canvas);
        heading(canvas, content(canvas.size), session.title(), "Runs to beat");
        for (index, rival) in RIVALS.into_iter().enumerate() {
            draw_column(canvas, session, column(canvas.size, index), rival, is_out(game, rival));
        }
    }
}

fn draw_column(canvas: &mut Canvas, session: &Session, column: Rect, rival: Rival, is_out: bool) {
    let (inner, kept) = (inset(column, 28.0, 20.0), session.rivals.get(rival));
    let (name, line) = match (rival, kept) {
        (Rival::OwnBest, Some(_)) => ("Your best", "The most marks, in the least time."),
        (Rival::OwnBest, None) => ("Your best", "Get away once, and it is kept here."),
        (Rival::Philippa, Some(_)) if is_out => ("Aunt Philippa", "In and out, and never seen."),
        (Rival::Philippa, Some(_)) => ("Aunt Philippa", "Make par, and her ghost will come out."),
        (Rival::Philippa, None) => return,
    };
    canvas.panel(column, 1.0);
    heading(
        canvas,
        inner,
        name,
        &kept.map_or("None yet".to_owned(), |kept| clock_time(kept.seconds(), true)),
    );
    canvas.label(
        line,
        Rect { y: inner.y + 90.0, h: 30.0, ..inner },
        TextStyle::new(18.0).face(Face::Italic).colour(palette::SKY),
    );
}
