//! After an escape: the marks, and the route drawn on the explored map.

use macroquad::prelude::Rect;

use super::map_layout::MapLayout;
use super::marks::{MARKS, mark_row};
use super::screen::{Screen, Transition, leave_label};
use crate::app::game::{AudioMode, Game};
use crate::app::heist::RunTrace;
use crate::app::session::Origin;
use crate::app::store::LevelRecord;
use crate::audio::Cue;
use crate::controls::Action;
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::sim::{Mark, Sim};
use crate::ui::theme::heading;
use crate::ui::{Canvas, Ui};
use crate::view::palette::{self, faded};
use crate::view::{Batch, TextStyle, Viewport};

/// The route is traced in this time, and the marks are awarded along the way.
const REVEAL_SECONDS: f32 = 1.6;

pub struct ResultScreen {
    prev_best_seconds: Option<f64>,
    /// From 0 to 1.
    revealed: f32,
}

impl ResultScreen {
    pub fn new(prev_best_seconds: Option<f64>) -> Self {
        Self { prev_best_seconds, revealed: 0.0 }
    }

    fn advance_reveal(&mut self, ui: &mut Ui, sim: &Sim) {
        let before = self.revealed;
        self.revealed = (before + ui.dt / REVEAL_SECONDS).min(1.0);
        ui.animate_if(before < 1.0);
        for index in 0..MARKS.len() {
            ui.play_if(is_awarded(sim, index, self.revealed) && !is_awarded(sim, index, before), Cue::Mark);
        }
    }
}

/// Whether this one of [`MARKS`] is earned, and the reveal has reached it.
fn is_awarded(sim: &Sim, index: usize, revealed: f32) -> bool {
    sim.marks().contains(&MARKS[index].0) && revealed >= (index + 1) as f32 / (MARKS.len() + 1) as f32
}

fn verdict(sim: &Sim, mark: Mark) -> String {
    let haul = sim.haul();
    match (mark, sim.level().par) {
        (Mark::Unseen, _) if sim.state().ever_chased => "You were chased".into(),
        (Mark::Unseen, _) => "No one gave chase".into(),
        (Mark::AllLoot, _) => format!("{} of {} taken", haul.pieces_taken, haul.pieces),
        (Mark::UnderPar, Some(par)) => format!("Par is {}", clock_time(par.into(), false)),
        (Mark::UnderPar, None) => "This level sets no par".into(),
    }
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn audio_mode(&self) -> Option<AudioMode> {
        Some(AudioMode::Result)
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let (session, bindings) = (game.session.as_ref()?, &game.settings.value.bindings);
        self.advance_reveal(ui, session.heist.sim());

        let mut choices = Vec::new();
        if let Origin::Pack(room) = session.origin {
            let last = room + 1 == game.pack.names.len();
            choices.push((if last { "And then…" } else { "Next room" }, Transition::Room(room + 1)));
        }
        choices.extend([("Play again", Transition::Restart), ("Watch the replay", Transition::WatchReplay)]);
        choices.push((leave_label(game, session.origin), Transition::Leave));
        let chosen = ui.menu(MapLayout::new(ui.page.size).below(384.0), 21.0, choices);
        if chosen.is_none() && ui.devices.was_tapped(bindings, Action::Rewind) {
            return Some(Transition::Rewind(ui.dt));
        }
        let restart = ui.devices.was_tapped(bindings, Action::Restart).then_some(Transition::Restart);
        let back = (session.origin != Origin::Command && ui.back()).then_some(Transition::Leave);
        chosen.or(restart).or(back)
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let Some(session) = &game.session else { return };
        let (sim, layout) = (session.heist.sim(), MapLayout::new(canvas.size));
        layout.draw(canvas, sim);
        let title = if session.heist.is_perfect() { "The perfect crime" } else { "Got away!" };
        heading(canvas, layout.side, session.title(), title);
        let seconds = LevelRecord::from_escape(sim).best_seconds.unwrap_or_default();
        let record = match self.prev_best_seconds {
            Some(best) if seconds < best => "Your best time yet".into(),
            Some(best) => format!("Your best is {}", clock_time(best, true)),
            None => String::new(),
        };
        let tally = format!("£{} in {}", sim.haul().value_taken, clock_time(seconds, true));
        canvas.label(&tally, layout.row(84.0, 38.0), TextStyle::new(26.0).colour(palette::FLAME));
        canvas.label(&record, layout.row(120.0, 26.0), TextStyle::new(17.0).colour(palette::PEARL));
        for (index, (mark, icon, name, _)) in MARKS.into_iter().enumerate() {
            let row = layout.row(160.0, 58.0).offset(Vec2::Y * 64.0 * index as f32);
            mark_row(canvas, row, icon, name, &verdict(sim, mark), is_awarded(sim, index, self.revealed));
        }

        if let Some(mut graphics) = session.graphics() {
            let viewport = graphics.view.draw_map(sim, canvas.painter, canvas.in_window(layout.map));
            draw_route(canvas, session.heist.trace(), viewport, self.revealed);
        }
        draw_legend(canvas, Rect { x: layout.map.x, ..layout.footer });
    }
}

fn draw_route(canvas: &mut Canvas, trace: &RunTrace, viewport: Viewport, fraction: f32) {
    let (unit, steps) = (canvas.unit, (trace.path.len() as f32 * fraction) as usize);
    let Some(start) = trace.path.first().map(|&pos| viewport.to_window(pos)) else { return };
    canvas.painter.shapes(|batch| {
        for throw in trace.throws.iter().filter(|throw| (throw.tick as usize) < steps) {
            draw_throw(
                batch,
                viewport.to_window(throw.from),
                viewport.to_window(throw.to),
                throw.banged,
                unit,
            );
        }
        let mut last = start;
        for pos in trace.path[..steps].iter().map(|&pos| viewport.to_window(pos)) {
            // Stairs break the line.
            if pos.distance(last) > 3.0 * unit + viewport.scale {
                draw_start(batch, pos, unit * 0.6);
                last = pos;
            } else if pos.distance(last) > 3.0 * unit {
                batch.line(last, pos, 3.0 * unit, palette::FLAME);
                last = pos;
            }
        }
        draw_start(batch, start, unit);
    });
}

/// A dotted line that ends in a ring or, for a bang, a star.
fn draw_throw(batch: &mut Batch, from: Vec2, to: Vec2, banged: bool, unit: f32) {
    let dots = (from.distance(to) / (8.0 * unit)).ceil();
    for dot in 0..dots as usize {
        let along = |fraction: f32| from.lerp(to, (dot as f32 + fraction) / dots);
        batch.line(along(0.0), along(0.45), 1.5 * unit, faded(palette::GLOW, 0.7));
    }
    if !banged {
        return batch.ring(to, 3.5 * unit, 1.5 * unit, palette::GLOW);
    }
    for ray in [Vec2::X, Vec2::Y, vec2(0.6, 0.6), vec2(0.6, -0.6)].map(|ray| ray * 8.0 * unit) {
        batch.line(to - ray, to + ray, 2.0 * unit, palette::WHITE);
    }
}

fn draw_start(batch: &mut Batch, pos: Vec2, unit: f32) {
    batch.disc(pos, 7.0 * unit, palette::FLAME);
    batch.disc(pos, 3.5 * unit, palette::INK);
}

fn draw_legend(canvas: &mut Canvas, rect: Rect) {
    let unit = canvas.unit;
    for (index, name) in ["Your route", "A throw", "A bang"].into_iter().enumerate() {
        let left = vec2(rect.x + 190.0 * index as f32, rect.center().y);
        let (from, to) = (left * unit, (left + Vec2::X * 40.0) * unit);
        canvas.painter.shapes(|batch| match index {
            0 => {
                batch.line(from, to, 3.0 * unit, palette::FLAME);
                draw_start(batch, from, unit);
            }
            _ => draw_throw(batch, from, to, index == 2, unit),
        });
        canvas.label(
            name,
            Rect { x: left.x + 56.0, w: 120.0, ..rect },
            TextStyle::new(16.0).colour(palette::PEARL),
        );
    }
}
