//! Carries out each guard's task: turns it into an intent and a facing, and tells the brain when it has ended.

mod actor;
mod chores;
mod doors;
mod duty;
mod pursuit;
mod search;
mod stairs;
mod tasks;
mod walking;

pub use tasks::run;
