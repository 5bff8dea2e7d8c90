//! A guard's brain. The senses report a [`Stimulus`], and [`GuardMut::react`] alone decides the next task.

mod decide;
mod lures;
mod memory;
mod pursuit;
mod stimulus;
mod task;

pub use decide::GuardMut;
pub use stimulus::Stimulus;
pub use task::{Activity, Brain, Chore, Task, Urgency};
