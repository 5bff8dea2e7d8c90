//! Which searches a review makes, and how it shares its time among them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use strum::IntoEnumIterator;

use super::runs::Run;
use super::{Pause, tile_of};
use crate::level::Tile;
use crate::sim::objects::{Charge, Chime, Flame, HidingPlace, Hook, Pickup, Sensor, Shield, Trippable};
use crate::sim::{LevelData, Sim, TICKS_PER_SECOND, ticks};
use crate::solve::{Constraints, Problem, Trick, Tricks, Window, narrowest_window, solve};

/// The share of the time left that each kind of search may take.
const FIRST_RUN: f32 = 0.6;
const ALL_LOOT: f32 = 0.35;
const WIDER_WINDOW: f32 = 0.08;
const FEWER_THROWS: f32 = 0.35;
/// In a first round the tricks get this share between them, which weeds out those that are easily done without.
const FIRST_ROUND: f32 = 0.3;
/// A window of a second is wide enough for anyone.
const WINDOW_SECONDS: [f32; 2] = [0.5, 1.0];

#[derive(Default)]
pub struct Found {
    pub runs: Vec<Run>,
    pub needs: Vec<Trick>,
    pub could_lose: Vec<Trick>,
    pub window: Option<Pause>,
}

struct Reviewer<'a> {
    start: Sim,
    deadline: Instant,
    report: &'a mut dyn FnMut(&str),
    runs: Vec<Run>,
    searches: u64,
}

pub fn run_all(level_data: &Arc<LevelData>, time: Duration, report: &mut dyn FnMut(&str)) -> Found {
    let mut reviewer = Reviewer {
        start: Sim::new(level_data.clone()),
        deadline: Instant::now() + time,
        report,
        runs: Vec::new(),
        searches: 0,
    };
    let mut first = |share| reviewer.seek("an unseen run", Constraints::UNSEEN, share);
    if !first(FIRST_RUN) && !first(1.0) {
        return Found::default();
    }
    let all_loot = reviewer.runs[0].has_all_loot
        || reviewer.seek(
            "an unseen run with all the loot",
            Constraints { all_loot: true, ..Constraints::UNSEEN },
            ALL_LOOT,
        );
    let window = reviewer.widest_window();
    reviewer.seek_fewer_throws();
    let needs = reviewer.needed_tricks(all_loot);
    let could_lose = Trick::iter()
        .filter(|&trick| is_offered(&reviewer.start, trick) && !needs.contains(&trick))
        .collect();
    let window = window.map(|window| Pause {
        seconds: window.ticks as f32 / TICKS_PER_SECOND as f32,
        tile: tile_of(window.pos),
    });
    Found { runs: reviewer.runs, needs, could_lose, window }
}

impl Reviewer<'_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// For this share of the time that is left. Says whether it found one.
    fn seek(&mut self, what: &str, constraints: Constraints, share: f32) -> bool {
        self.searches += 1;
        let (problem, time) =
            (Problem::new(&self.start, constraints, self.searches), self.time_left().mul_f32(share));
        let message = format!("seeking {what}");
        let found =
            (!time.is_zero()).then(|| solve(&problem, time, |_| (self.report)(&message)).ok()).flatten();
        found.map(|inputs| self.runs.push(Run::of(self.start.level_data(), inputs))).is_some()
    }

    /// The narrowest window of the run that has the widest.
    fn widest_window(&mut self) -> Option<Window> {
        let measure = |this: &Self, run: &Run| {
            let problem = Problem::new(&this.start, Constraints::UNSEEN, 0);
            narrowest_window(
                &problem,
                &Vec::from_iter(run.replay.inputs()),
                ticks(WINDOW_SECONDS[1]),
                &|| this.time_left().is_zero(),
            )
        };
        let mut widest = measure(self, &self.runs[0])?;
        for window in WINDOW_SECONDS.map(ticks) {
            if widest.ticks < window {
                if !self.seek(
                    "a run with wider windows",
                    Constraints { window, ..Constraints::UNSEEN },
                    WIDER_WINDOW,
                ) {
                    break;
                }
                widest = measure(self, self.runs.last()?).unwrap_or(widest);
            }
        }
        Some(widest)
    }

    fn seek_fewer_throws(&mut self) {
        let for_later = self.time_left().mul_f32(1.0 - FEWER_THROWS);
        while let Some(max) =
            self.runs.iter().map(|run| run.throws).min().and_then(|fewest| fewest.checked_sub(1))
        {
            let share = 1.0
                - for_later.div_duration_f32(self.time_left().max(for_later).max(Duration::from_nanos(1)));
            if !self.seek(
                &format!("a run with at most {max} throws"),
                Constraints { max_throws: Some(max), ..Constraints::UNSEEN },
                share,
            ) {
                break;
            }
        }
    }

    fn needed_tricks(&mut self, all_loot: bool) -> Vec<Trick> {
        let in_every_run = |runs: &[Run]| {
            Vec::from_iter(Trick::iter().filter(|&trick| {
                runs.iter().all(|run| run.tricks.has(trick) || all_loot && !run.has_all_loot)
            }))
        };
        for round in [FIRST_ROUND, 1.0] {
            for trick in in_every_run(&self.runs) {
                let open = in_every_run(&self.runs);
                if let Some(index) = open.iter().position(|&other| other == trick) {
                    let constraints =
                        Constraints { all_loot, without: Tricks::from_iter([trick]), ..Constraints::UNSEEN };
                    let sharing = if round < 1.0 { open.len() } else { open.len() - index };
                    self.seek(&format!("a run without `{trick}`"), constraints, round / sharing as f32);
                }
            }
        }
        in_every_run(&self.runs)
    }
}

fn is_offered(sim: &Sim, trick: Trick) -> bool {
    let (level_data, tiles) = (sim.level_data(), &sim.level().tiles);
    let objects = match trick {
        Trick::Bang | Trick::Hover | Trick::Recall | Trick::Bend | Trick::Run => return true,
        Trick::Curtain => return tiles.cells().any(|cell| tiles.get(cell) == Some(Tile::Curtain)),
        Trick::Pocket => return !level_data.belts().is_empty(),
        Trick::Fetch => {
            return sim
                .query()
                .each::<Pickup>()
                .any(|(_, pickup)| pickup.fetchable && pickup.carrier.is_none());
        }
        Trick::Snuff if sim.guards().iter().any(|guard| guard.lantern.is_some()) => return true,
        Trick::Snuff => level_data.objects_with::<Flame>(),
        Trick::Hook => level_data.objects_with::<Hook>(),
        Trick::Shield => level_data.objects_with::<Shield>(),
        Trick::Plant => level_data.objects_with::<Charge>(),
        Trick::Switch => level_data.objects_with::<Trippable>(),
        Trick::Sensor => level_data.objects_with::<Sensor>(),
        Trick::Chime => level_data.objects_with::<Chime>(),
        Trick::Wardrobe => level_data.objects_with::<HidingPlace>(),
    };
    !objects.is_empty()
}
