//! A guard's brain. The senses report a [`Stimulus`], and [`GuardMut::react`] alone decides the next task.

mod decide;
mod memory;
mod stimulus;
mod task;

pub use decide::GuardMut;
pub use stimulus::Stimulus;
pub use task::{Activity, Brain, Chore, Task, Urgency};
