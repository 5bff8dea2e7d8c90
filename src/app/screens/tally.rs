//! Counting up an escape: the route, then each piece of loot, then each mark. Any key skips it.

use macroquad::prelude::Rect;

use super::marks::{MARKS, PERFECT, SIDE_JOB, mark_row};
use crate::app::heist::Heist;
use crate::audio::Cue;
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::sim::objects::Loot;
use crate::sim::{Mark, Object, Sim, Whereabouts};
use crate::ui::{Canvas, Ui, around};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle, pickup_art};

pub const SHELF_HEIGHT: f32 = 96.0;
const ROUTE_SECONDS: f32 = 1.4;
const PIECE_SECONDS: f32 = 0.22;
const MARK_SECONDS: f32 = 0.42;
/// Whatever lands swells for this long.
const POP_SECONDS: f32 = 0.25;
/// Only the richest are shown.
const MAX_PIECES: usize = 10;

#[derive(Default)]
pub struct Tally {
    seconds: f32,
}

struct Award {
    icon: &'static str,
    name: &'static str,
    verdict: String,
    earned: bool,
}

/// With its value and whether it was taken, the prize last.
fn pieces(sim: &Sim) -> Vec<(Object, u32, bool)> {
    let query = sim.query();
    let mut pieces =
        Vec::from_iter(query.each::<Loot>().map(|(object, loot)| (loot.prize, loot.value, object)));
    pieces.sort_by_key(|&(prize, value, _)| (prize, value));
    let richest = pieces.split_off(pieces.len().saturating_sub(MAX_PIECES));
    richest
        .into_iter()
        .map(|(_, value, object)| (object, value, query.is_at(object, Whereabouts::Taken)))
        .collect()
}

fn awards(sim: &Sim) -> Vec<Award> {
    let (haul, objectives) = (sim.haul(), sim.objectives());
    let verdict = |mark| match (mark, sim.level().par) {
        (Mark::Unseen, _) if sim.state().ever_chased => "The house was roused".into(),
        (Mark::Unseen, _) => "No one gave chase".into(),
        (Mark::AllLoot, _) => format!("{} of {} taken", haul.pieces_taken, haul.pieces),
        (Mark::UnderPar, Some(par)) => format!("Par is {}", clock_time(par.into(), false)),
        (Mark::UnderPar, None) => "This level sets no par".into(),
    };
    let marks = MARKS.map(|(mark, icon, name, _)| Award {
        icon,
        name,
        verdict: verdict(mark),
        earned: sim.marks().contains(&mark),
    });
    // Their words are at the foot of the map, where there is room for them.
    let side_job = objectives.iter().map(|&(_, met)| met).min().map(|met| Award {
        icon: SIDE_JOB.0,
        name: SIDE_JOB.1,
        verdict: if met { "Done" } else { "Left undone" }.to_owned(),
        earned: met,
    });
    marks.into_iter().chain(side_job).collect()
}

fn piece_lands(index: usize) -> f32 {
    ROUTE_SECONDS + index as f32 * PIECE_SECONDS
}

fn award_lands(sim: &Sim, index: usize) -> f32 {
    piece_lands(sim.haul().pieces.min(MAX_PIECES)) + (index as f32 + 0.5) * MARK_SECONDS
}

fn end(sim: &Sim) -> f32 {
    award_lands(sim, awards(sim).len())
}

impl Tally {
    pub fn update(&mut self, ui: &mut Ui, heist: &Heist) {
        let (sim, before) = (heist.sim(), self.seconds);
        let last = end(sim) + POP_SECONDS;
        ui.animate_if(before < last);
        if !self.is_done(sim) && !ui.devices.frame.presses.is_empty() {
            // One who only meant to skip it must not be taken to the next room.
            ui.consume_choice();
            self.seconds = last;
            return;
        }
        self.seconds = (before + ui.dt).min(last);
        let is_now = |at: f32| before < at && at <= self.seconds;
        for (index, (.., taken)) in pieces(sim).into_iter().enumerate() {
            ui.play_if(taken && is_now(piece_lands(index)), Cue::Coins);
        }
        for (index, award) in awards(sim).into_iter().enumerate() {
            ui.play_if(award.earned && is_now(award_lands(sim, index)), Cue::Mark);
        }
        ui.play_if(heist.is_perfect() && is_now(end(sim)), Cue::Perfect);
    }

    pub fn is_done(&self, sim: &Sim) -> bool {
        self.seconds >= end(sim)
    }

    /// The share of the route that is drawn.
    pub fn traced(&self) -> f32 {
        (self.seconds / ROUTE_SECONDS).min(1.0)
    }

    /// Of the loot that has been counted.
    pub fn value(&self, sim: &Sim) -> u64 {
        let to_come = pieces(sim)
            .into_iter()
            .enumerate()
            .filter(|&(index, (.., taken))| taken && self.seconds < piece_lands(index));
        sim.haul().value_taken - to_come.map(|(_, (_, value, _))| u64::from(value)).sum::<u64>()
    }

    /// From 1 as a thing lands at this time, down to 0.
    fn pop(&self, at: f32) -> f32 {
        (1.0 - (self.seconds - at) / POP_SECONDS).clamp(0.0, 1.0)
    }

    pub fn draw_marks(&self, canvas: &mut Canvas, sim: &Sim, first_row: Rect) {
        for (index, Award { icon, name, verdict, earned }) in awards(sim).into_iter().enumerate() {
            let (row, at) = (first_row.offset(Vec2::Y * 55.0 * index as f32), award_lands(sim, index));
            let earned = earned && self.seconds >= at;
            if earned {
                canvas.glow(
                    vec2(row.x + 24.0, row.center().y),
                    Vec2::splat(90.0),
                    faded(palette::FLAME, 0.7 * self.pop(at)),
                );
            }
            mark_row(canvas, row, icon, name, &verdict, earned);
        }
    }

    /// The loot in a row, with what was left behind as shadows, and the lamps that it pays for.
    pub fn draw_shelf(&self, canvas: &mut Canvas, sim: &Sim, shelf: Rect, new_lamps: u32) {
        const LAMPS_WIDTH: f32 = 190.0;
        let (pieces, board) = (pieces(sim), shelf.y + 58.0);
        let step = ((shelf.w - LAMPS_WIDTH) / pieces.len().max(1) as f32).min(76.0);
        canvas.fill(Rect::new(shelf.x, board, step * pieces.len() as f32, 5.0), 2.0, palette::UMBER);
        for (index, (object, value, taken)) in pieces.into_iter().enumerate() {
            let (centre, art) =
                (vec2(shelf.x + step * (index as f32 + 0.5), board - 24.0), pickup_art(sim.query(), object));
            if !taken || self.seconds < piece_lands(index) {
                canvas.icon(art, centre, 60.0, faded(palette::SLATE, 0.55));
                continue;
            }
            let pop = self.pop(piece_lands(index));
            canvas.glow(centre, Vec2::splat(40.0), faded(palette::FLAME, 0.22 + 0.5 * pop));
            canvas.icon(art, centre - Vec2::Y * 22.0 * pop * pop, 60.0, palette::WHITE);
            canvas.label(
                &format!("£{value}"),
                around(vec2(centre.x, board + 18.0), vec2(step, 22.0)),
                TextStyle::new(15.0).align(Align::Centre).colour(palette::FLAME),
            );
        }
        if new_lamps > 0 && self.seconds >= award_lands(sim, 0) {
            let words =
                Rect::new(shelf.right() - LAMPS_WIDTH + 54.0, shelf.y + 8.0, LAMPS_WIDTH - 54.0, 60.0);
            canvas.icon("street-lamp", vec2(words.x - 26.0, words.y + 24.0), 76.0, palette::WHITE);
            let text =
                format!("{new_lamps} more lamp{} for Nether Wick", if new_lamps == 1 { "" } else { "s" });
            canvas.paragraph(&text, words, TextStyle::new(17.0).face(Face::Italic).colour(palette::FLAME));
        }
    }

    pub fn draw_seal(&self, canvas: &mut Canvas, sim: &Sim, centre: Vec2) {
        let pop = self.pop(end(sim));
        canvas.glow(centre, Vec2::splat(110.0 + 160.0 * pop), faded(palette::FLAME, 0.35 + 0.4 * pop));
        canvas.icon(PERFECT.0, centre - Vec2::Y * 30.0 * pop * pop, 124.0, palette::WHITE);
    }
}
