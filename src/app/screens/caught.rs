//! The panel that says why the burglar was caught, and offers a way on.

use macroquad::prelude::Rect;

use crate::controls::Bindings;
use crate::geom::{Vec2, vec2};
use crate::sim::{Alert, Cause, Sim};
use crate::ui::{Canvas, RichText, Ui, around};
use crate::view::{Align, Face, TextStyle, palette};

/// How far back its first button goes.
pub const SECOND_CHANCE_SECONDS: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum CaughtChoice {
    Back,
    Restart,
    Menu,
}

pub fn panel(page_size: Vec2) -> Rect {
    around(vec2(page_size.x / 2.0, page_size.y - 126.0), vec2(700.0, 212.0))
}

pub fn update(ui: &mut Ui, bindings: &Bindings) -> Option<CaughtChoice> {
    let row = row(ui.page.size, 146.0, 50.0);
    let choices = [
        (format!("Back {SECOND_CHANCE_SECONDS} seconds"), CaughtChoice::Back),
        ("{restart} Restart".into(), CaughtChoice::Restart),
        ("{pause} Menu".into(), CaughtChoice::Menu),
    ];
    let mut chosen = None;
    for (index, (text, choice)) in choices.into_iter().enumerate() {
        let rect = Rect { w: 208.0, ..row.offset(Vec2::X * 222.0 * index as f32) };
        chosen = ui.rich_button(rect, RichText::new(&text, bindings)).then_some(choice).or(chosen);
    }
    chosen
}

pub fn draw(canvas: &mut Canvas, sim: &Sim, bindings: &Bindings) {
    let (size, centred) = (canvas.size, |size| TextStyle::new(size).align(Align::Centre));
    canvas.panel(panel(size), 1.0);
    canvas.label("Caught!", row(size, 10.0, 52.0), centred(38.0).face(Face::Bold).colour(palette::ROSE));
    canvas.label(&reason(sim), row(size, 62.0, 34.0), centred(20.0).colour(palette::FLAME));
    let advice = RichText::new("It need never have happened. Hold {rewind} to rewind.", bindings);
    advice.draw_fitted(canvas, row(size, 98.0, 38.0), centred(18.0));
}

/// What gave the burglar away to the nearest chaser, who is the captor.
pub(super) fn reason(sim: &Sim) -> String {
    let chasers = sim.guards().into_iter().filter(|guard| guard.alert == Alert::Chasing);
    let Some(captor) = chasers.min_by_key(|guard| guard.pos.distance(sim.burglar_pos()).to_bits()) else {
        return String::new();
    };
    let why = match captor.cause {
        Some(Cause::Glow) => "saw you by your own glow",
        Some(Cause::Spill) => "followed the green light to you",
        Some(Cause::Light) => "saw you in the light of the house",
        Some(Cause::Catch) => "saw the boomerang come home to you",
        Some(Cause::Near) if !sim.burglar().lit() => "was too close for the dark to hide you",
        Some(Cause::Near) | None => "was within reach of you",
    };
    format!("The {} {why}.", captor.role)
}

fn row(page_size: Vec2, top: f32, height: f32) -> Rect {
    let panel = panel(page_size);
    Rect::new(panel.x + 24.0, panel.y + top, panel.w - 48.0, height)
}
