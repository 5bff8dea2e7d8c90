//! Decides whether the burglar is lit or hidden.

use crate::sim::Exposure;
use crate::sim::components::Burglar;
use crate::sim::context::StepContext;

pub fn run(ctx: &StepContext) {
    let mut burglar = ctx.burglar::<Burglar>();
    burglar.exposure = match burglar.hiding_in {
        Some(_) => Exposure::Hidden,
        None => ctx.query().exposure_at(ctx.burglar_pos()),
    };
}
