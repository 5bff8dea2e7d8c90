//! The floor that is dangerous, in two tones: where the burglar would be seen now, and where no green may fall.

mod draw;
mod map;
#[cfg(test)]
mod tests;

pub use draw::Danger;
