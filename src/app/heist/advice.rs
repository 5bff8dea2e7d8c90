//! Asking the solver for a way on, from this moment of a run or else from an earlier one.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Heist;
use crate::background::Background;
use crate::replay::{Replay, Run};
use crate::sim::{Input, LevelData, Outcome, ticks};
use crate::solve::{Constraints, Problem, all_cores, search};

const SHOWN_SECONDS: f32 = 10.0;
/// How long it searches from this moment, and from each earlier one.
const SEARCH_TIME: (Duration, Duration) = (Duration::from_secs(20), Duration::from_secs(8));
/// The earlier moments lie this long before now, or before the burglar was first chased. The last is the start.
const SECONDS_BACK: [f32; 4] = [4.0, 15.0, 60.0, f32::INFINITY];

pub enum Advice {
    /// It stands at this moment, and its script is the way on.
    Way(Box<Heist>),
    /// There was an unseen way on at this tick.
    Earlier(u32),
    None,
}

impl Heist {
    /// Unless `unseen`, any way out will do, and no earlier moment is tried.
    pub fn ask(&self, unseen: bool) -> Background<Advice> {
        let (level_data, replay, first_tick) =
            (self.sim().level_data().clone(), self.replay(), self.first_tick);
        Background::start(move |stop| advise(level_data, replay, first_tick, unseen, stop))
    }
}

fn advise(
    level_data: Arc<LevelData>,
    replay: Replay,
    first_tick: u32,
    unseen: bool,
    stop: &(dyn Fn() -> bool + Sync),
) -> Advice {
    let way_on = |run: &Run, time: Duration| -> Option<Vec<Input>> {
        let (sim, began) = (run.sim(), Instant::now());
        let problem = Problem::new(sim, Constraints { unseen, ..Constraints::default() }, sim.tick().into());
        let is_open = sim.outcome() == Outcome::Playing && !(unseen && sim.state().ever_chased) && !stop();
        is_open.then(|| search(&problem, all_cores(), &|| stop() || began.elapsed() > time, &|_| {}))?
    };
    let (mut heist, mut last_unseen) = (Heist::new(level_data, None, None), 0);
    for input in replay.inputs().take_while(|_| !stop()) {
        heist.attempt.step(input);
        last_unseen += u32::from(!heist.sim().state().ever_chased);
    }
    if let Some(inputs) = way_on(&heist.attempt.run, SEARCH_TIME.0) {
        heist.first_tick = replay.ticks();
        heist.script = Some(replay.followed_by(inputs.into_iter().take(ticks(SHOWN_SECONDS) as usize)));
        return Advice::Way(Box::new(heist));
    }
    let run = &mut heist.attempt.run;
    for seconds in SECONDS_BACK.into_iter().filter(|_| unseen) {
        let tick = last_unseen.saturating_sub(ticks(seconds)).max(first_tick);
        if tick < run.sim().tick() {
            run.rewind_to(tick);
            if way_on(run, SEARCH_TIME.1).is_some() {
                return Advice::Earlier(tick);
            }
        }
    }
    Advice::None
}
