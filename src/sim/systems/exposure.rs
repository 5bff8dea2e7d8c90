//! Decides whether the burglar is lit or hidden.

use crate::sim::Exposure;
use crate::sim::components::{Body, Burglar};
use crate::sim::context::StepContext;

pub fn run(ctx: &StepContext) {
    let (pos, hiding) = (ctx.burglar::<Body>().pos, ctx.burglar::<Burglar>().hiding_in.is_some());
    let exposure = if hiding { Exposure::Hidden } else { ctx.query().exposure_at(pos) };
    ctx.burglar::<Burglar>().exposure = exposure;
}
