//! Turns the player's input into the burglar's intent, and into a throw.

use crate::geom::{Vec2, cell_of, direction};
use crate::sim::components::{Action, ActionKind, Burglar, Flight, Intent};
use crate::sim::context::StepContext;
use crate::sim::{Event, Input, Phase, WorldQuery, ticks};

pub fn run(ctx: &mut StepContext, input: &Input) {
    let (pos, burglar, mut action) = (ctx.burglar_pos(), *ctx.burglar::<Burglar>(), ctx.burglar::<Action>());
    if let Some(target) = throw(ctx, input, pos, &burglar) {
        action.start(ActionKind::Throw, target - pos, ctx.tick(), ctx.tuning);
    }
    let throwing = action.current(ctx.tick()) == Some(ActionKind::Throw);
    let held = if throwing { Vec2::ZERO } else { input.walk.clamp_length_max(1.0) };
    let running = input.run && !burglar.burdened;
    *ctx.burglar::<Intent>() = Intent {
        heading: round_door_frame(ctx.query(), pos, held),
        speed: if running { ctx.tuning.run_speed } else { ctx.tuning.walk_speed },
        running,
    };
}

/// Lets the boomerang go if there is a click for it, and gives the target.
fn throw(ctx: &mut StepContext, input: &Input, from: Vec2, burglar: &Burglar) -> Option<Vec2> {
    let boomerang = &mut *ctx.boomerang();
    if let Some(click) = input.throw {
        boomerang.buffered_click = Some((click, ctx.tick()));
    }
    if boomerang.phase != Phase::Held {
        return None;
    }
    // A buffered click is thrown on the step after the catch.
    let (click, clicked_at) = boomerang.buffered_click.take()?;
    if ctx.tick() - clicked_at > ticks(ctx.tuning.throw_buffer_seconds) + 1 || burglar.hiding_in.is_some() {
        return None;
    }
    let target = ctx.level_data.throw_target(from, click);
    let number = boomerang.flight.number + 1;
    boomerang.flight = Flight {
        number,
        from,
        thrown_at: ctx.tick(),
        leg: ctx.query().leg(from, target, &|_| true),
        ..Flight::default()
    };
    (boomerang.phase, boomerang.pos) = (Phase::Flying, from);
    ctx.emit(Event::Throw { target });
    Some(target)
}

/// Corner correction: bends a heading that only just meets a door frame, so that the burglar slips round it.
fn round_door_frame(query: WorldQuery, pos: Vec2, heading: Vec2) -> Vec2 {
    let (tuning, size) = (&query.level_data.tuning, heading.abs());
    let limit = direction(tuning.doorway_degrees);
    if heading == Vec2::ZERO || size.min_element() * limit.x > size.max_element() * limit.y {
        return heading;
    }
    let forward = (heading * if size.x > size.y { Vec2::X } else { Vec2::Y }).normalize_or_zero();
    let radius = tuning.body_radius;
    let blocked = |point| query.stops_walkers(cell_of(point));
    let ahead = pos + forward * (radius + 0.1);
    for side in [forward.perp(), -forward.perp()] {
        let opening = side * tuning.doorway_forgiveness;
        if blocked(ahead - side * radius * 0.9) && !blocked(ahead + opening) && !blocked(pos + opening) {
            return (forward * 1.1 + side).normalize() * heading.length();
        }
    }
    heading
}
