//! Loading and checking the largest map, beside one with a tenth of its area and guards.

use divan::Bencher;

use crate::sim::Tuning;
use crate::{check, mansion};

#[divan::bench(args = [(324, 400), (1024, 4000)], sample_count = 7, sample_size = 1)]
fn side_and_guards(bencher: Bencher, (side, guards): (usize, usize)) {
    let map = mansion::map(side, guards);
    bencher.bench(|| check::check(&mansion::load(&map), &Tuning::default()));
}
