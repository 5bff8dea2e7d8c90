//! The boomerang's three states, and what it does to the things that it passes over.

use hecs::World;

use super::taking;
use crate::geom::{Vec2, cell_of, direction, distance_to_segment};
use crate::level::LightKind;
use crate::sim::components::Boomerang;
use crate::sim::level_data::Thing;
use crate::sim::state::Clue;
use crate::sim::step::Step;
use crate::sim::{Event, Input, Item, Noise, Phase, TICK, Whereabouts, ticks};

/// A plain click keeps the button down for a moment too, and must stay silent.
const SILENT_HOVER_TICKS: u32 = 12;
const TICKS_BETWEEN_WHIRRS: u32 = 36;
/// Below 1, so that a rebound bends the way home and never reverses it.
const REBOUND_STRENGTH: f32 = 0.8;
const REBOUND_LEFT_PER_TICK: f32 = 0.8;

pub fn run(world: &mut World, step: &mut Step, input: &Input) {
    let (body, _) = step.burglar_in(world);
    let boomerang = step.boomerang_in(world);
    boomerang.prev_pos = boomerang.pos;
    let mut delivered = None;

    boomerang.phase = match boomerang.phase {
        Phase::Held => {
            (boomerang.pos, boomerang.prev_pos) = (body.pos, body.prev_pos);
            return;
        }
        Phase::Flying => match fly(boomerang, step) {
            Flown::OnItsWay => Phase::Flying,
            Flown::Arrived if input.hover && hover(boomerang, step) => Phase::Flying,
            Flown::Arrived => {
                step.emit(Event::Turn { pos: boomerang.pos });
                Phase::Returning
            }
            Flown::Struck { normal } => {
                bang(boomerang, step, normal);
                Phase::Returning
            }
        },
        Phase::Returning => match home_on(boomerang, step, body.pos) {
            false => Phase::Returning,
            true => {
                step.emit(Event::Catch { pos: boomerang.pos });
                Phase::Held
            }
        },
    };

    boomerang.spin = (boomerang.spin + step.tuning.spin_speed * TICK) % 360.0;
    if !boomerang.flight.crossed_wall {
        touch_things(boomerang, step);
    }
    if boomerang.phase == Phase::Held {
        (boomerang.spin, delivered) = (0.0, boomerang.flight.carrying.take());
    }
    if let Some(item) = delivered {
        taking::pocket(world, step, item, body.pos);
    }
}

/// Before the first step, when the burglar has only just found his place.
pub fn stay_in_hand(world: &mut World, step: &Step) {
    let (body, _) = step.burglar_in(world);
    *step.boomerang_in(world) = Boomerang::held_at(body.pos);
}

enum Flown {
    OnItsWay,
    Arrived,
    Struck { normal: Vec2 },
}

fn fly(boomerang: &mut Boomerang, step: &Step) -> Flown {
    let flight = &boomerang.flight;
    let stride = step.tuning.throw_speed * TICK;
    let heading = direction(flight.angle);
    let arrives = (flight.target - boomerang.pos).dot(heading) <= stride;
    let next = if arrives { flight.target } else { boomerang.pos + heading * stride };
    let hit = step.query().flight_hit(boomerang.pos, next);
    boomerang.pos = hit.map_or(next, |hit| hit.pos);
    match hit {
        Some(hit) => Flown::Struck { normal: hit.normal },
        None if arrives => Flown::Arrived,
        None => Flown::OnItsWay,
    }
}

/// Spins in place for one more tick, if it has any left.
fn hover(boomerang: &mut Boomerang, step: &mut Step) -> bool {
    let flight = &mut boomerang.flight;
    if flight.hovered >= ticks(step.tuning.hover_seconds) {
        return false;
    }
    flight.hovered += 1;
    if flight.hovered % TICKS_BETWEEN_WHIRRS == SILENT_HOVER_TICKS {
        step.make_noise(Noise::Whirr, boomerang.pos, step.tuning.whirr_range, flight.from);
    }
    true
}

fn bang(boomerang: &mut Boomerang, step: &mut Step, normal: Vec2) {
    let heading = direction(boomerang.flight.angle);
    boomerang.flight.rebound = (heading - normal * heading.dot(normal) * 2.0) * REBOUND_STRENGTH;
    step.emit(Event::Bang { pos: boomerang.pos, normal });
    step.make_noise(Noise::Bang, boomerang.pos, step.tuning.bang_range, boomerang.flight.from);
}

/// Flies one step toward the burglar's hand, through anything, and says whether it got there.
fn home_on(boomerang: &mut Boomerang, step: &Step, hand: Vec2) -> bool {
    let stride = step.tuning.return_speed.max(step.tuning.burglar_speed_cap() + 1.0) * TICK;
    let flight = &mut boomerang.flight;
    let offset = hand - boomerang.pos;
    let arrives = offset.length() <= stride + step.tuning.body_radius;
    let next = if arrives {
        hand
    } else {
        boomerang.pos + (offset.normalize() + flight.rebound).normalize() * stride
    };
    flight.rebound *= REBOUND_LEFT_PER_TICK;
    let query = step.query();
    flight.crossed_wall |=
        query.stops_boomerang(cell_of(boomerang.pos)) || query.flight_hit(boomerang.pos, next).is_some();
    boomerang.pos = next;
    arrives
}

fn touch_things(boomerang: &mut Boomerang, step: &mut Step) {
    let (level_data, level) = (step.level_data, step.level);
    let flight = &mut boomerang.flight;
    for (thing, pos) in level_data.things_near(boomerang.pos) {
        if distance_to_segment(pos, boomerang.prev_pos, boomerang.pos) > step.tuning.touch_radius
            || step.query().flight_hit(boomerang.pos, pos).is_some()
        {
            continue;
        }
        match thing {
            Thing::Light(light)
                if level.lights[light].kind == LightKind::Candle && step.state.light_on[light] =>
            {
                step.set_light(light, false);
            }
            Thing::Switch(switch) if !flight.tripped.contains(&switch) => {
                flight.tripped.push(switch);
                step.crowd.glow = Some(boomerang.pos);
                step.trip_switch(switch);
            }
            Thing::Plant(plant) => {
                if !step.state.plant_glows(plant) {
                    step.state.set_clue(Clue::GlowingPlant(plant), true);
                    step.emit(Event::PlantCharged { pos });
                }
                step.state.plant_glows_until[plant] = step.after(step.tuning.plant_seconds);
            }
            Thing::Item(Item::Loot(loot)) if !level.loot[loot].small => {}
            Thing::Item(item)
                if flight.carrying.is_none() && step.state.whereabouts(item) == Whereabouts::InPlace =>
            {
                flight.carrying = Some(item);
                step.move_item(item, Whereabouts::OnBoomerang);
                step.emit(Event::Snatch { pos });
            }
            _ => {}
        }
    }
}
