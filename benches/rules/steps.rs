//! The time of a step: in the campaign beside real time, and with 1,000 guards beside 100.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::geom::Vec2;
use crate::level::{self, LevelSource};
use crate::replay::Replay;
use crate::sim::{Event, Input, LevelData, Noise, Outcome, Sim, TICK, Tuning, ticks};
use crate::{mansion, race};

pub fn campaign() {
    for name in level::campaign() {
        let level_data = Arc::new(LevelData::new(
            level::load(&LevelSource::Campaign(name)).unwrap().level,
            Tuning::default(),
        ));
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("levels/solutions/{name}-all-loot.replay"));
        let inputs: Vec<Input> = Replay::read(&path).unwrap().inputs().collect();
        let [seconds] =
            race(9, [&mut || assert_eq!(play(&level_data, inputs.iter().copied()), Outcome::Escaped)]);
        let step = seconds / inputs.len() as f64;
        println!("  {name}: {:.2} µs a step, {:.0} times real time", step * 1e6, f64::from(TICK) / step);
    }
}

pub fn guards() {
    let level_data = |side, guards| {
        Arc::new(LevelData::new(mansion::load(&mansion::map(side, guards)).level, Tuning::default()))
    };
    let (few, many) = (level_data(85, 100), level_data(265, 1000));
    let steps = ticks(20.0) as usize;
    let patrol = |level_data: &Arc<LevelData>| {
        // With the burglar walled up outside the house, nothing ends the run.
        assert_eq!(play(level_data, std::iter::repeat_n(Input::default(), steps)), Outcome::Playing);
    };
    let [few_calm, many_calm] = [&few, &many].map(|level_data| {
        Arc::new(LevelData::new(
            level::Level { start: Vec2::splat(-20.0), ..level_data.level.clone() },
            Tuning::default(),
        ))
    });
    let [few_time, many_time] =
        race(9, [&mut || patrol(&few_calm), &mut || patrol(&many_calm)]).map(|all| all / steps as f64);
    println!("  100 guards: {:.1} µs a step", few_time * 1e6);
    println!("  1,000 guards: {:.1} µs a step, {:.1} times as long", many_time * 1e6, many_time / few_time);

    let slowest = (0..5).map(|_| slowest_step_of_an_alarm(&many)).min().unwrap().as_secs_f64();
    let share = slowest / f64::from(TICK) * 100.0;
    println!(
        "  the slowest step of a bang and an alarm among them: {:.0} µs, {share:.1}% of a frame",
        slowest * 1e6
    );
}

fn play(level_data: &Arc<LevelData>, inputs: impl Iterator<Item = Input>) -> Outcome {
    let mut sim = Sim::new(level_data.clone());
    inputs.for_each(|input| _ = sim.step(&input));
    sim.outcome()
}

/// He bangs on the wall and stands there until he is caught.
fn slowest_step_of_an_alarm(level_data: &Arc<LevelData>) -> Duration {
    let mut sim = Sim::new(level_data.clone());
    let (mut slowest, mut banged, mut shouted) = (Duration::ZERO, false, false);
    while sim.outcome() == Outcome::Playing && sim.tick() < ticks(120.0) {
        let throw = (sim.tick() == 1).then_some(level_data.level.start + Vec2::new(-3.0, -1.0));
        let began = Instant::now();
        let events = sim.step(&Input { throw, ..Input::default() });
        slowest = slowest.max(began.elapsed());
        banged |= events.iter().any(|event| matches!(event, Event::Bang { .. }));
        shouted |= events.iter().any(|event| matches!(event, Event::Noise { kind: Noise::Shout(_), .. }));
    }
    assert!(banged && shouted);
    slowest
}
