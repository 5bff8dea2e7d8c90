//! Benchmarks that need no window. docs/performance.md has the figures. A regular expression on the command
//! line picks benchmarks by name.

// The library has no public items to time, since those could never change again, so its modules are
// compiled into this program, which uses only part of them.
#[allow(dead_code, unused_imports)]
#[path = "../../src"]
mod game {
    pub mod check;
    pub mod disk;
    pub mod geom;
    pub mod level;
    pub mod replay;
    pub mod sim;
    pub mod spelling;
    #[cfg(test)]
    pub mod testing;
    pub mod text;
    pub mod tuning;
}
use game::*;

mod campaign;
mod guards;
mod loading;
mod mansion;
mod visibility;

/// Gives each benchmark's peak memory, as `max alloc`.
#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
    visibility::print_area_errors();
}
