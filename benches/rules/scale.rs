//! Loading and checking the largest map, beside one with a tenth of its area and objects.

use std::hint::black_box;

use peak_alloc::PeakAlloc;

use crate::sim::Tuning;
use crate::{check, mansion, race};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

pub fn run() {
    let [small, large] = [mansion::map(324, 400), mansion::map(1024, 4000)];
    let job = |map: &str| _ = black_box(check::check(&mansion::load(map), &Tuning::default()));
    let [small_time, large_time] = race(7, [&mut || job(&small), &mut || job(&large)]);
    let [small_heap, large_heap] = [&small, &large].map(|map| {
        let before = HEAP.current_usage_as_mb();
        HEAP.reset_peak_usage();
        job(map);
        HEAP.peak_usage_as_mb() - before
    });
    println!("  324 a side: {:.0} ms, {small_heap:.1} MB", small_time * 1e3);
    println!(
        "  1024 a side: {:.0} ms, {large_heap:.1} MB: {:.1} times the time, {:.1} times the memory",
        large_time * 1e3,
        large_time / small_time,
        large_heap / small_heap
    );
}
