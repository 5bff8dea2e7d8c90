//! From keys and buttons to one `Input` a tick.

mod bindings;
mod button;
mod devices;
mod hands;
#[cfg(test)]
mod tests;

pub use bindings::{Action, Bindings, SLOTS};
pub use button::Button;
pub use devices::{Devices, Signal};
pub use hands::Hands;
