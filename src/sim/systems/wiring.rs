//! Sources that work by themselves, and doors that wait to shut.

use crate::sim::LightKind;
use crate::sim::context::StepContext;
use crate::sim::objects::Sensor;

pub fn run(ctx: &mut StepContext) {
    read_sensors(ctx);
    for door in std::mem::take(&mut ctx.state.closing) {
        if !ctx.force_active(door, false) {
            ctx.state.closing.push(door);
        }
    }
}

fn read_sensors(ctx: &mut StepContext) {
    for &object in ctx.level_data.objects_with::<Sensor>() {
        let mut sensor = object.get_mut::<Sensor>(ctx.world).expect("it is a sensor");
        if ctx.tick() < sensor.steady_until {
            continue;
        }
        let counts = |kind| !sensor.green || matches!(kind, LightKind::Glow | LightKind::Plant);
        let lit = ctx.query().is_lit_by(object.pos, counts);
        if lit != ctx.query().is_on(object) {
            sensor.steady_until = ctx.after(ctx.tuning.sensor_seconds);
            ctx.set_active(object, lit);
        }
    }
}
