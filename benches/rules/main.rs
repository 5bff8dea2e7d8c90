//! Times what needs no window, each beside its peer or baseline in the same run. docs/performance.md has
//! the figures. A word on the command line picks the benchmarks whose names hold it.

// The library has no public items to time, since those could never change again, so its modules are
// compiled into this program, which uses only part of them.
#[allow(dead_code, unused_imports)]
#[path = "../../src"]
mod game {
    pub mod check;
    pub mod geom;
    pub mod level;
    pub mod replay;
    pub mod sim;
    pub mod spelling;
    #[cfg(test)]
    pub mod testing;
    pub mod text;
}
use game::*;

mod mansion;
mod scale;
mod steps;
mod visibility;

use std::time::Instant;

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let all: [(&str, fn()); 4] = [
        ("visibility", visibility::run),
        ("campaign", steps::campaign),
        ("guards", steps::guards),
        ("loading", scale::run),
    ];
    for (name, benchmark) in all.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        println!("{name}");
        benchmark();
    }
}

/// The median seconds of each job. They take turns, so that a busy moment slows them alike.
fn race<const N: usize>(rounds: usize, mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let began = Instant::now();
            job();
            times.push(began.elapsed().as_secs_f64());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}
