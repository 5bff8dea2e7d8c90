//! What guards see of the burglar and of his glow.

use hecs::World;

use crate::geom::Vec2;
use crate::sim::components::Member;
use crate::sim::mind::{Task, Urgency};
use crate::sim::step::Step;
use crate::sim::{Bark, Event, Exposure, Noise, Phase, TICK, Traits, Tuning, ticks};

/// His eyes stay this long on the spot where he last saw something.
const LINGER_SECONDS: f32 = 1.0;
const SECONDS_BETWEEN_SHOUTS: f32 = 2.0;

/// The boomerang, as the household sees it.
#[derive(Clone, Copy)]
struct Glow {
    pos: Vec2,
    in_flight: bool,
    throw: u32,
    thrown_from: Vec2,
}

pub fn run(world: &mut World, step: &mut Step) {
    let (body, burglar) = step.burglar_in(world);
    let boomerang = step.boomerang_in(world);
    let (in_flight, flight) = (boomerang.phase != Phase::Held, &boomerang.flight);
    let glow = Glow { pos: boomerang.pos, in_flight, throw: flight.number, thrown_from: flight.from };
    let coming_home = boomerang.phase == Phase::Returning;
    let hiding = burglar.wardrobe.is_some();
    let caught = step.events.iter().any(|event| matches!(event, Event::Catch { .. }));

    for mut member in world.query_mut::<Member>() {
        let traits = member.guard.traits();
        if !traits.guards {
            continue;
        }
        if member.mind.asleep {
            feel_glow(&mut member, step, (in_flight || !hiding).then_some(glow.pos));
            continue;
        }
        // Throwing it again at once is no way to hide from one who saw it land in his hand.
        let exposure = if member.mind.saw_catch { Exposure::HouseLight } else { burglar.exposure };
        let range = step.tuning.sight_range(traits, exposure);
        // One who saw him get into a wardrobe goes on noticing him there, until he gives chase.
        if !hiding {
            member.mind.sees = step.query().in_view(member.body.pos, member.guard.facing, range, body.pos);
        }
        if member.mind.sees {
            see_burglar(&mut member, step, body.pos, hiding);
        } else {
            drain_meter(&mut member, step);
        }
        let followed_it_home = member.mind.watching && coming_home;
        let saw_catch = (caught || followed_it_home || member.mind.saw_catch)
            && member.mind.sees
            && !member.mind.is_chasing();
        if !std::mem::replace(&mut member.mind.saw_catch, saw_catch) && saw_catch {
            step.say(&member, Bark::SawCatch);
        }
        if let Task::Chase { cornered, .. } = &mut member.mind.task {
            *cornered = hiding && (*cornered || member.mind.sees);
            if hiding && std::mem::take(&mut member.mind.sees) {
                step.say(&member, Bark::SawHiding);
            }
        }
        let free_to_watch = traits.heeds_light && !member.mind.sees && !member.mind.is_chasing();
        member.mind.watching = free_to_watch && watch_glow(&mut member, step, glow);
    }
}

impl Tuning {
    /// How far one with these traits sees a burglar so lit.
    pub fn sight_range(&self, traits: &Traits, exposure: Exposure) -> f32 {
        match exposure {
            _ if !traits.guards => 0.0,
            Exposure::HouseLight if traits.heeds_light => self.sight_lit,
            Exposure::Glow if traits.heeds_light => self.sight_glow,
            _ => self.sight_hidden,
        }
    }
}

fn see_burglar(member: &mut Member, step: &mut Step, pos: Vec2, hiding: bool) {
    let (tuning, tick) = (step.tuning, step.tick());
    let glanced_away = tick - member.mind.last_saw_at > ticks(LINGER_SECONDS);
    member.mind.last_saw_at = tick;
    if let Task::Chase { last_seen, .. } = &mut member.mind.task {
        (*last_seen, member.mind.suspicion) = (pos, 1.0);
        if (tick - member.mind.task_since).is_multiple_of(ticks(SECONDS_BETWEEN_SHOUTS)) {
            shout(member, step, pos);
        }
        return;
    }

    let distance = if member.mind.saw_catch { 0.0 } else { member.body.pos.distance(pos) };
    let farness = (distance / tuning.sight_lit.max(1.0)).min(1.0);
    let seconds =
        tuning.notice_near_seconds + (tuning.notice_far_seconds - tuning.notice_near_seconds) * farness;
    let sharpened = seconds * (1.0 - tuning.wariness_step * f32::from(member.mind.wariness));
    let first_glimpse = member.mind.suspicion == 0.0 || glanced_away;
    member.mind.suspicion += TICK / sharpened.max(tuning.notice_near_seconds);
    if member.mind.suspicion >= 1.0 {
        if !hiding {
            step.say(member, Bark::Spotted);
        }
        return give_chase(member, step, pos);
    }
    if first_glimpse {
        step.say(member, Bark::Glimpsed);
    }
    member.mind.stare_at(pos, step.after(LINGER_SECONDS));
    // A sentry holds his post for a mere glimpse, or showing oneself for a moment would be a better lure than a bang.
    let placed = &step.level.guards[member.guard.index];
    let holds_post = placed.route.is_none() && !placed.wander && member.mind.is_at_ease();
    if member.mind.suspicion >= tuning.meter_curious && !holds_post {
        member.mind.investigate(pos, Urgency::Curious, tick);
    }
}

fn give_chase(member: &mut Member, step: &mut Step, pos: Vec2) {
    member.mind.begin(Task::Chase { last_seen: pos, cornered: false }, step.tick());
    member.mind.stare_at(pos, step.after(step.tuning.startle_seconds));
    member.mind.suspicion = 1.0;
    step.state.ever_chased = true;
    shout(member, step, pos);
}

fn shout(member: &Member, step: &mut Step, burglar: Vec2) {
    step.make_noise(Noise::Shout(member.guard.role), member.body.pos, step.tuning.shout_range, burglar);
}

fn drain_meter(member: &mut Member, step: &Step) {
    let mind = &mut *member.mind;
    let held = step.tick() - mind.last_saw_at <= ticks(step.tuning.meter_hold_seconds);
    if mind.suspicion > 0.0 && !held && !mind.is_chasing() {
        mind.suspicion = (mind.suspicion - TICK / step.tuning.meter_drain_seconds).max(0.0);
    }
}

/// Follows the flying glow with his eyes, and says whether he still does.
fn watch_glow(member: &mut Member, step: &mut Step, glow: Glow) -> bool {
    let (query, eye, range) = (step.query(), member.body.pos, step.tuning.sight_flying);
    // Once it has his eyes it keeps them, however fast it crosses his cone, and up to the catch.
    let drawn =
        member.mind.watching || glow.in_flight && query.in_view(eye, member.guard.facing, range, glow.pos);
    if !drawn || !query.shines_on(glow.pos, range, eye) {
        return false;
    }
    let is_new = !member.mind.throws.has_noted(glow.throw);
    member.mind.throws.note(glow.throw, step.tick(), ticks(step.tuning.trick_memory_seconds));
    if sees_through(member, step, glow.throw, glow.thrown_from) {
        return false;
    }
    if is_new {
        step.say(member, Bark::SawGlow);
    }
    member.mind.stare_at(glow.pos, step.after(LINGER_SECONDS));
    glow.in_flight
}

/// Says whether he has had one trick too many. Then he makes for the thrower, whatever else this throw does.
pub fn sees_through(member: &mut Member, step: &mut Step, throw: u32, thrown_from: Vec2) -> bool {
    let tricks = member.mind.tricks_noticed(step.tick(), ticks(step.tuning.trick_memory_seconds));
    if (tricks as f32) < step.tuning.tricks_to_see_through {
        return false;
    }
    if std::mem::replace(&mut member.mind.throw_seen_through, throw) != throw {
        if member.mind.cause() != Some(thrown_from) {
            step.say(member, Bark::SawThrough);
        }
        (member.mind.stare, member.mind.watching) = (None, false);
        member.mind.investigate(thrown_from, Urgency::Sure, step.tick());
    }
    true
}

fn feel_glow(sleeper: &mut Member, step: &mut Step, glow: Option<Vec2>) {
    let on_his_face =
        glow.filter(|&glow| step.query().shines_on(glow, step.tuning.glow_radius, sleeper.body.pos));
    let Some(glow) = on_his_face else {
        sleeper.mind.stirring = sleeper.mind.stirring.saturating_sub(1);
        return;
    };
    sleeper.mind.stirring += 1;
    if sleeper.mind.stirring >= ticks(step.tuning.wake_seconds) {
        sleeper.wake(step);
        sleeper.mind.stare_at(glow, step.after(step.tuning.stare_seconds));
    }
}
