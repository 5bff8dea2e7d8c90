//! The keyboard and mouse: their state, the bindings, and the buffer that yields one `Input` a tick.

mod bindings;
mod buffer;
mod button;
mod devices;
#[cfg(test)]
mod tests;

pub use bindings::{Action, Bindings, SLOTS};
pub use buffer::InputBuffer;
pub use button::Button;
pub use devices::{DeviceEvent, Devices};
