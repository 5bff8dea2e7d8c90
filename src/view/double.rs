//! The burglar of another run, as much of him as is drawn.

use crate::geom::Vec2;
use crate::sim::{Phase, Pose, Sim};

#[derive(Clone, Copy, Debug)]
pub struct Double {
    /// A step ago, and now.
    pub(super) pos: [Vec2; 2],
    pub(super) pose: Pose,
    /// The same with its spin, unless it is in his hand.
    pub(super) boomerang: Option<([Vec2; 2], f32)>,
}

impl Double {
    pub fn of(sim: &Sim) -> Self {
        let (burglar, boomerang) = (sim.burglar(), sim.boomerang());
        Self {
            pos: [burglar.prev_pos, burglar.pos],
            pose: burglar.pose,
            boomerang: (boomerang.phase != Phase::Held)
                .then_some(([boomerang.prev_pos, boomerang.pos], boomerang.spin)),
        }
    }
}
