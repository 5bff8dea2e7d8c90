//! Lets guards pass each other: they keep to the right, and the one with less right of way steps aside.

use hecs::World;

use crate::geom::Vec2;
use crate::sim::components::{BURGLAR_SLOT, Body, Guard, Intent};
use crate::sim::crowd::{Crowd, Person};
use crate::sim::path::{GivingWay, Walk};
use crate::sim::step::Step;

/// After this many ticks without headway he pushes through.
const PATIENCE: u32 = 10;
const GIVE_WAY_SECONDS: f32 = 0.2;
/// Added to two radii: the room that he likes to pass with, and the gap across which a push is felt.
const ELBOW_ROOM: f32 = 0.08;
/// He passes on the left only one who is already this far to his right.
const KEEP_RIGHT_BIAS: f32 = 0.2;
/// The ranks of two who set out on the same tick differ by slot, within this much.
const RANKS_A_TICK: u32 = 1 << 14;

pub fn run(world: &mut World, step: &mut Step) {
    let tick = step.tick();
    for (body, intent, walk) in world.query_mut::<(&Body, &mut Intent, &mut Walk)>() {
        walk.giving_way = walk.giving_way.filter(|way| tick < way.until);
        if let Some(way) = walk.giving_way {
            (intent.heading, intent.speed) = (way.heading, intent.speed.max(step.tuning.patrol_speed));
        }
        let person = &mut step.crowd.people[body.slot];
        person.wish = intent.heading * intent.speed;
        person.pushing = walk.giving_way.is_some() || walk.stalled >= PATIENCE;
        person.rank = match walk.giving_way {
            Some(way) => way.rank,
            None if intent.heading == Vec2::ZERO => 0,
            None => (tick - walk.since + 1).saturating_mul(RANKS_A_TICK) - body.slot as u32,
        };
    }
    if !step.crowd.has_company {
        return;
    }

    let width = step.tuning.body_radius * 2.0 + ELBOW_ROOM;
    for (body, guard, intent, walk) in world.query_mut::<(&Body, &Guard, &mut Intent, &mut Walk)>() {
        if let Some((heading, rank)) = pushed_aside(step.crowd, body.slot, width) {
            walk.giving_way = Some(GivingWay { heading, rank, until: step.after(GIVE_WAY_SECONDS) });
        } else if walk.giving_way.is_none() && intent.heading != Vec2::ZERO {
            // Those who guard walk into the burglar, not round him.
            let others = step
                .crowd
                .neighbours(body.slot)
                .filter(|&other| other != BURGLAR_SLOT || !guard.traits().guards);
            let me = &step.crowd.people[body.slot];
            let swerve: f32 = others.map(|other| swerve(me, &step.crowd.people[other], width)).sum();
            let bent = intent.heading + intent.heading.perp() * swerve.clamp(-1.0, 1.0);
            intent.heading = bent.clamp_length_max(intent.heading.length());
        }
    }
}

/// How hard to bear right (or, below zero, left) to get round another.
fn swerve(me: &Person, other: &Person, width: f32) -> f32 {
    const CLOSING_SPEED: f32 = 0.3;
    let forward = me.wish.normalize_or_zero();
    let offset = other.pos - me.pos;
    let (ahead, to_the_right) = (offset.dot(forward), offset.dot(forward.perp()));
    if ahead <= 0.0 || to_the_right.abs() >= width || (me.wish - other.wish).dot(forward) < CLOSING_SPEED {
        return 0.0;
    }
    let oncoming = other.wish.dot(forward) < 0.0;
    let side = if to_the_right > if oncoming { KEEP_RIGHT_BIAS } else { 0.0 } { -1.0 } else { 1.0 };
    side * (1.2 - to_the_right.abs() / width)
}

/// The way to step, and the rank to borrow, when one with more right of way pushes against him.
fn pushed_aside(crowd: &Crowd, slot: usize, width: f32) -> Option<(Vec2, u32)> {
    let me = &crowd.people[slot];
    let pushes_me = |other: &&Person| {
        let offset = me.pos - other.pos;
        other.pushing && other.rank > me.rank && offset.length() < width && offset.dot(other.wish) > 0.0
    };
    let others = crowd.neighbours(slot).map(|other| &crowd.people[other]);
    let pusher = others.filter(pushes_me).max_by_key(|other| other.rank)?;
    let (forward, away) = (pusher.wish.normalize_or_zero(), (me.pos - pusher.pos).normalize_or_zero());
    let aside = forward.perp() * if away.dot(forward.perp()) > 0.0 { 1.0 } else { -1.0 };
    Some(((away + aside).normalize_or_zero(), pusher.rank - 1))
}
