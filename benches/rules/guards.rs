//! Steps among 1,000 guards, beside 100 in a tenth of the area.

use std::sync::Arc;
use std::time::{Duration, Instant};

use divan::Bencher;

use crate::geom::Vec2;
use crate::level::Level;
use crate::mansion;
use crate::sim::{Event, Input, LevelData, Noise, Outcome, Sim, Tuning, ticks};

/// Tiles a side, and guards.
const FEW: (usize, usize) = (85, 100);
const MANY: (usize, usize) = (265, 1000);
const ALARM_RUNS: u32 = 5;

fn level((side, guards): (usize, usize)) -> Level {
    mansion::load(&mansion::map(side, guards)).level
}

/// Twenty seconds of patrols. An item is one step.
#[divan::bench(args = [FEW, MANY], sample_count = 9, sample_size = 1)]
fn patrol(bencher: Bencher, size: (usize, usize)) {
    // With the burglar walled up outside the house, nothing ends the run.
    let level = Level { start: Vec2::splat(-20.0), ..level(size) };
    let level_data = Arc::new(LevelData::new(level, Tuning::default()));
    let steps = ticks(20.0);
    bencher.counter(steps).bench_local(|| {
        let mut sim = Sim::new(level_data.clone());
        (0..steps).for_each(|_| _ = sim.step(&Input::default()));
        assert_eq!(sim.outcome(), Outcome::Playing);
    });
}

/// Finds the slowest step of a bang and an alarm, then plays up to it for each sample and times it alone.
#[divan::bench(sample_count = ALARM_RUNS, sample_size = 1)]
fn slowest_alarm_step(bencher: Bencher) {
    let level_data = Arc::new(LevelData::new(level(MANY), Tuning::default()));
    let runs: Vec<_> = (0..ALARM_RUNS).map(|_| alarm_step_times(&level_data)).collect();
    // A step's best time leaves out the machine's own pauses.
    let best_time = |&step: &usize| runs.iter().map(|times| times[step]).min();
    let slowest = (0..runs[0].len()).max_by_key(best_time).unwrap();
    let step = |sim: &mut Sim| _ = sim.step(&alarm_input(&level_data, sim.tick()));
    let just_before = || {
        let mut sim = Sim::new(level_data.clone());
        (0..slowest).for_each(|_| step(&mut sim));
        sim
    };
    bencher.with_inputs(just_before).bench_local_refs(step);
}

/// The burglar throws the boomerang at a wall, and then stands still until caught.
fn alarm_input(level_data: &LevelData, tick: u32) -> Input {
    let throw = (tick == 1).then_some(level_data.level.start + Vec2::new(-3.0, -1.0));
    Input { throw, ..Input::default() }
}

fn alarm_step_times(level_data: &Arc<LevelData>) -> Vec<Duration> {
    let mut sim = Sim::new(level_data.clone());
    let (mut times, mut banged, mut shouted) = (Vec::new(), false, false);
    while sim.outcome() == Outcome::Playing && sim.tick() < ticks(120.0) {
        let input = alarm_input(level_data, sim.tick());
        let began = Instant::now();
        let events = sim.step(&input);
        times.push(began.elapsed());
        banged |= events.iter().any(|event| matches!(event, Event::Bang { .. }));
        shouted |= events.iter().any(|event| matches!(event, Event::Noise { kind: Noise::Shout(_), .. }));
    }
    assert!(banged && shouted);
    times
}
