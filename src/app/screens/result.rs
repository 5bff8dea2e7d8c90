//! After an escape: the marks, and the route drawn on the explored map.

use macroquad::prelude::Rect;

use super::map_layout::MapLayout;
use super::marks::PERFECT;
use super::screen::{Before, Screen, Transition, leave_label};
use super::share;
use super::tally::{SHELF_HEIGHT, Tally};
use crate::app::game::{AudioMode, Game};
use crate::app::heist::RunTrace;
use crate::app::rivals::Rival;
use crate::app::session::{Origin, Session};
use crate::app::store::LevelRecord;
use crate::controls::Action;
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::ui::theme::heading;
use crate::ui::{Canvas, Ui};
use crate::view::palette::{self, faded};
use crate::view::{Batch, TextStyle, Viewport};

pub struct ResultScreen {
    before: Before,
    tally: Tally,
}

impl ResultScreen {
    pub fn new(before: Before) -> Self {
        Self { before, tally: Tally::default() }
    }

    /// How the time compares with the player's best, and with Aunt Philippa's.
    fn comparison(&self, session: &Session, seconds: f64) -> String {
        let own = self.before.best_seconds.map(|best| {
            if seconds < best {
                "Your best yet".to_owned()
            } else {
                format!("Best {}", clock_time(best, true))
            }
        });
        let hers = session.rivals.get(Rival::Philippa).map(|run| match run.seconds() {
            hers if seconds < hers && !session.heist.sim().state().ever_chased => {
                "Faster than your aunt!".to_owned()
            }
            hers => format!("Aunt Philippa {}", clock_time(hers, true)),
        });
        Vec::from_iter(own.into_iter().chain(hers)).join("  ·  ")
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
        self.tally.update(ui, &session.heist);

        let mut choices = Vec::new();
        if let Origin::Pack(room) = session.origin {
            let last = room + 1 == game.pack.names.len();
            choices.push((
                if last {
                    "And then…"
                } else if game.pack.is_exercises() {
                    "Next exercise"
                } else {
                    "Next room"
                },
                Transition::Room(room + 1),
            ));
        }
        choices.extend([
            ("Play again", Transition::Restart),
            ("Watch the replay", Transition::WatchReplay(None)),
        ]);
        choices.extend((session.origin != Origin::Command).then_some(("Runs to beat", Transition::Rivals)));
        choices.extend((session.origin == Origin::House).then_some((share::LABEL, Transition::Share)));
        choices.push((leave_label(game, session.origin), Transition::Leave));
        let chosen = ui.menu(MapLayout::new(ui.page.size).below(380.0), 21.0, choices);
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
        let is_perfect = session.heist.is_perfect() && self.tally.is_done(sim);
        heading(canvas, layout.side, session.title(), if is_perfect { PERFECT.1 } else { "Got away!" });
        let seconds = LevelRecord::from_escape(sim, false).best_seconds.unwrap_or_default();
        let total = format!(
            "£{} in {}",
            self.tally.value(sim),
            clock_time(seconds * f64::from(self.tally.traced()), true)
        );
        canvas.label(&total, layout.row(80.0, 38.0), TextStyle::new(26.0).colour(palette::FLAME));
        if self.tally.traced() == 1.0 {
            canvas.label(
                &self.comparison(session, seconds),
                layout.row(116.0, 26.0),
                TextStyle::new(16.0).colour(palette::PEARL),
            );
        }
        self.tally.draw_marks(canvas, sim, layout.row(152.0, 52.0));
        let (shelf, map) = (
            Rect { h: SHELF_HEIGHT, ..layout.map },
            Rect { y: layout.map.y + SHELF_HEIGHT, h: layout.map.h - SHELF_HEIGHT, ..layout.map },
        );
        if let Some(mut graphics) = session.graphics() {
            let viewport = graphics.view.draw_map(sim, canvas.painter, canvas.in_window(map));
            draw_route(canvas, session.heist.trace(), viewport, self.tally.traced());
        }
        self.tally.draw_shelf(canvas, sim, shelf, game.lamps_lit().saturating_sub(self.before.lamps));
        if is_perfect {
            self.tally.draw_seal(canvas, sim, vec2(map.right() - 70.0, map.bottom() - 56.0));
        }
        draw_legend(canvas, Rect { x: layout.map.x, ..layout.footer });
    }
}

fn draw_route(canvas: &mut Canvas, trace: &RunTrace, viewport: Viewport, fraction: f32) {
    let (unit, steps) = (canvas.unit, (trace.path.len() as f32 * fraction) as usize);
    let Some(start) = trace.path.first().map(|&pos| viewport.to_window(pos)) else { return };
    canvas.painter.shapes(|batch| {
        for throw in trace.throws.iter().filter(|throw| (throw.tick as usize) < steps) {
            let mut from = viewport.to_window(throw.from);
            for glance in throw.glances.iter().map(|&pos| viewport.to_window(pos)) {
                draw_throw(batch, std::mem::replace(&mut from, glance), glance, false, unit);
            }
            draw_throw(batch, from, viewport.to_window(throw.to), throw.banged, unit);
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
