//! After an escape: the marks, and the route drawn on the remembered map.

use macroquad::prelude::Rect;

use super::{Go, Playing, Screen};
use crate::app::controls::Action;
use crate::app::game::{Game, Mood};
use crate::app::heist::Route;
use crate::app::session::Origin;
use crate::app::store::Record;
use crate::app::ui::{MARKS, Ui, heading, map_page, mark_row};
use crate::audio::Cue;
use crate::geom::{Vec2, vec2};
use crate::sim::{Mark, Sim, Whereabouts};
use crate::view::hud::{Canvas, clock_time};
use crate::view::palette::{self, faded};
use crate::view::{Batch, TextStyle, Viewport};

/// The route is traced in this time, and the marks are given out along the way.
const REVEAL_SECONDS: f32 = 1.6;

pub struct Getaway {
    best_before: Option<f64>,
    /// From 0 to 1.
    revealed: f32,
}

#[derive(Clone, Copy)]
enum Choice {
    Room(usize),
    Again,
    Watch,
    Leave,
}

impl Getaway {
    pub fn new(best_before: Option<f64>) -> Self {
        Self { best_before, revealed: 0.0 }
    }

    fn show_marks(&mut self, ui: &mut Ui, sim: &Sim, place: Rect) {
        let (before, earned) = (self.revealed, sim.marks());
        self.revealed = (before + ui.dt / REVEAL_SECONDS).min(1.0);
        ui.moving |= before < 1.0;
        for (index, (mark, icon, name, _)) in MARKS.into_iter().enumerate() {
            let due = (index + 1) as f32 / (MARKS.len() + 1) as f32;
            let given = earned.contains(&mark) && self.revealed >= due;
            ui.cues.extend((given && before < due).then_some(Cue::Mark));
            let row = place.offset(Vec2::Y * 64.0 * index as f32);
            mark_row(&mut ui.canvas, row, icon, name, &verdict(sim, mark), given);
        }
    }
}

fn verdict(sim: &Sim, mark: Mark) -> String {
    let taken = sim.state().loot.iter().filter(|&&at| at == Whereabouts::Taken).count();
    match (mark, sim.level().par) {
        (Mark::Unseen, _) if sim.state().ever_chased => "You were chased".into(),
        (Mark::Unseen, _) => "No one gave chase".into(),
        (Mark::AllLoot, _) => format!("{taken} of {} taken", sim.level().loot.len()),
        (Mark::UnderPar, Some(par)) => format!("Par is {}", clock_time(par.into(), false)),
        (Mark::UnderPar, None) => "This level sets no par".into(),
    }
}

impl Screen for Getaway {
    fn name(&self) -> &'static str {
        "result"
    }

    fn mood(&self) -> Option<Mood> {
        Some(Mood::Result)
    }

    fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Go> {
        let (session, settings) = (game.session.as_mut()?, &game.settings.value);
        let (side, map, footer) = map_page(&mut ui.canvas);
        let row = |top: f32, height| Rect { y: side.y + top, h: height, ..side };
        let sim = session.heist.sim();
        let title = if sim.marks().len() == MARKS.len() { "The perfect crime" } else { "Got away!" };
        heading(&mut ui.canvas, side, session.title(), title);
        let seconds = Record::of_escape(sim).best_seconds.unwrap_or_default();
        let record = match self.best_before {
            Some(best) if seconds < best => "Your best time yet".into(),
            Some(best) => format!("Your best is {}", clock_time(best, true)),
            None => String::new(),
        };
        let tally = format!("£{} in {}", sim.loot_value(), clock_time(seconds, true));
        ui.canvas.label(&tally, row(84.0, 38.0), TextStyle::new(26.0).colour(palette::FLAME));
        ui.canvas.label(&record, row(120.0, 26.0), TextStyle::new(17.0).colour(palette::PEARL));
        self.show_marks(ui, sim, row(160.0, 58.0));

        let canvas = &mut ui.canvas;
        let viewport = session.view.draw_map(sim, canvas.painter, canvas.in_window(map));
        draw_route(canvas, &session.heist.route, viewport, self.revealed);
        draw_legend(canvas, Rect { x: map.x, ..footer });

        let mut choices = Vec::new();
        if let Origin::Campaign(room) = session.origin {
            let last = room + 1 == game.campaign.len();
            choices.push((if last { "And then…" } else { "Next room" }, Choice::Room(room + 1)));
        }
        choices.extend([("Play again", Choice::Again), ("Watch the replay", Choice::Watch)]);
        choices.push((session.origin.way_out(), Choice::Leave));
        let chosen = ui.menu(row(384.0, side.h - 384.0), 21.0, &choices);
        if chosen.is_none() && ui.devices.taps(&settings.bindings, Action::Rewind) {
            session.rewind(ui.dt);
            return Some(Go::play());
        }
        let again = ui.devices.taps(&settings.bindings, Action::Restart).then_some(Choice::Again);
        let back = (session.origin != Origin::Command && ui.back()).then_some(Choice::Leave);
        Some(match chosen.or(again).or(back)? {
            Choice::Room(room) => Go::room(game, room),
            Choice::Again => {
                session.restart(settings);
                Go::play()
            }
            Choice::Watch => {
                session.watch_replay();
                Go::open(Playing::default())
            }
            Choice::Leave => Go::leave(game),
        })
    }
}

fn draw_route(canvas: &mut Canvas, route: &Route, viewport: Viewport, share: f32) {
    let (unit, steps) = (canvas.unit, (route.path.len() as f32 * share) as usize);
    let Some(start) = route.path.first().map(|&pos| viewport.to_window(pos)) else { return };
    canvas.painter.shapes(|batch| {
        for throw in route.throws.iter().filter(|throw| (throw.tick as usize) < steps) {
            draw_throw(
                batch,
                viewport.to_window(throw.from),
                viewport.to_window(throw.to),
                throw.banged,
                unit,
            );
        }
        let mut last = start;
        for pos in route.path[..steps].iter().map(|&pos| viewport.to_window(pos)) {
            if pos.distance(last) > 3.0 * unit {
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
        let along = |share: f32| from.lerp(to, (dot as f32 + share) / dots);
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

fn draw_legend(canvas: &mut Canvas, place: Rect) {
    let unit = canvas.unit;
    for (index, name) in ["Your route", "A throw", "A bang"].into_iter().enumerate() {
        let left = vec2(place.x + 190.0 * index as f32, place.center().y);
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
            Rect { x: left.x + 56.0, w: 120.0, ..place },
            TextStyle::new(16.0).colour(palette::PEARL),
        );
    }
}
