//! The rules, tested through `Sim::step` in rooms drawn as text.

mod animation;
mod boomerang;
mod chase;
mod crowds;
mod gadgets;
mod heist;
mod household;
mod hunt;
mod missions;
mod moving;
mod people;
pub mod random;
mod roles;
mod room;
mod scene;
mod sight;
mod sound;
mod spill;
mod tricks;
mod tuning;
mod wiring;

pub use room::Room;
pub use scene::Scene;

use super::Event;
use crate::geom::ivec2;

/// An open floor of 40 by 30 tiles, with the burglar on this one.
fn hall(x: i32, y: i32) -> Room {
    Room::empty(ivec2(40, 30)).with('@', x, y)
}

#[track_caller]
fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}

fn is_bang(event: Event) -> bool {
    matches!(event, Event::Bang { .. })
}
