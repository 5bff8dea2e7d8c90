//! Local avoidance, which lets guards pass each other. They keep to the right of those who come toward them and queue behind those who
//! go their way. Where that still ends in a jam, all back off before the one who set out first.

use crate::geom::{IVec2, Vec2, cell_of, first_hit};
use crate::sim::WorldQuery;
use crate::sim::components::{Body, Guard, Intent};
use crate::sim::context::StepContext;
use crate::sim::crowd::{Agent, BURGLAR_SLOT, Crowd};
use crate::sim::path::{GivingWay, PathFollower};

/// A guard who is held up for this long pushes through.
const PUSH_AFTER_TICKS: u32 = 40;
const GIVE_WAY_SECONDS: f32 = 0.3;
/// Added to two radii: the room to pass with, to queue with, and to be given.
const PASSING_GAP: f32 = 0.08;
const QUEUE_GAP: f32 = 0.15;
const PUSH_GAP: f32 = 0.35;
/// The braking distance behind another.
const QUEUE_BRAKING: f32 = 0.35;
/// In the open, one who is already this far to the right is passed on the left.
const KEEP_RIGHT_BIAS: f32 = 0.1;
/// Two whose directions have a cosine below this are coming toward each other.
const ONCOMING: f32 = -0.3;
/// One who is this much slower is overtaken.
const OVERTAKING_SPEED: f32 = 0.3;
/// The tangent of the sharpest swerve.
const MAX_SWERVE: f32 = 1.2;

pub fn run(ctx: &mut StepContext) {
    if !ctx.crowd.any_neighbours {
        return;
    }
    for (body, intent, path) in &mut ctx.world.query::<(&Body, &Intent, &PathFollower)>() {
        if ctx.crowd.has_neighbours(body.slot) {
            let in_bottleneck = is_bottleneck(ctx.query(), body.pos);
            publish(&mut ctx.crowd.agents[body.slot], body.slot, intent, path, in_bottleneck);
        }
    }

    let (query, width) = (ctx.query(), ctx.tuning.body_radius * 2.0);
    for (body, guard, intent, path) in
        &mut ctx.world.query::<(&Body, &Guard, &mut Intent, &mut PathFollower)>()
    {
        let me = &ctx.crowd.agents[body.slot];
        // Those who guard walk into the burglar, rather than round.
        let avoids = |slot| slot != BURGLAR_SLOT || !guard.traits().guards;
        let others = || reachable_neighbours(ctx.crowd, query, body.slot, avoids);
        let pusher = others().filter(|other| pushes(other, me, width)).max_by_key(|other| other.rank);
        if let Some(pusher) = pusher {
            path.giving_way = Some(give_way(me, pusher, width, ctx.after(GIVE_WAY_SECONDS)));
        } else if path.giving_way.is_none() && me.speed > 0.0 {
            let mut course = Course::STRAIGHT;
            others().for_each(|other| course.avoid(me, other, path.corners.first().copied(), width));
            let bent = me.forward + me.forward.perp() * (course.right - course.left);
            if course != Course::STRAIGHT {
                intent.heading = bent.normalize() * intent.heading.length().min(course.pace);
            }
        }
    }
}

/// Puts a guard's intent where the others can see it.
fn publish(me: &mut Agent, slot: usize, intent: &Intent, path: &PathFollower, in_bottleneck: bool) {
    let going = intent.heading != Vec2::ZERO;
    (me.in_bottleneck, me.running) = (in_bottleneck, intent.running);
    (me.forward, me.speed) = (intent.heading.normalize_or_zero(), if going { intent.speed } else { 0.0 });
    (me.rank, me.pushing) = match path.giving_way {
        Some(way) => (way.rank, way.pressed),
        None if going => (rank(path.since, slot), path.held_up >= PUSH_AFTER_TICKS),
        None => (0, false),
    };
    me.giving_way_until = path.giving_way.map(|way| way.until);
}

/// Higher for who set out first, and then for the lower slot. The gaps leave room for the ranks that are lent.
fn rank(since: u32, slot: usize) -> u64 {
    !(u64::from(since) << 32 | (slot as u64) << 16)
}

fn reachable_neighbours<'a>(
    crowd: &'a Crowd,
    query: WorldQuery<'a>,
    slot: usize,
    avoids: impl Fn(usize) -> bool,
) -> impl Iterator<Item = &'a Agent> {
    let pos = crowd.agents[slot].pos;
    let near = crowd.neighbours(slot).filter(move |&other| avoids(other)).map(|other| &crowd.agents[other]);
    // Close by, a door frame's corner between them is no reason not to look out.
    near.filter(move |other| {
        pos.distance_squared(other.pos) < 1.0
            || first_hit(pos, other.pos, |cell| query.stops_walkers(cell)).is_none()
    })
}

/// In a doorway, or a corridor one tile wide.
fn is_bottleneck(query: WorldQuery, pos: Vec2) -> bool {
    let cell = cell_of(pos);
    [IVec2::X, IVec2::Y]
        .into_iter()
        .any(|side| query.stops_walkers(cell + side) && query.stops_walkers(cell - side))
}

/// How hard to bear right and left, and the share of full speed to go at.
#[derive(PartialEq)]
struct Course {
    right: f32,
    left: f32,
    pace: f32,
}

impl Course {
    const STRAIGHT: Self = Self { right: 0.0, left: 0.0, pace: 1.0 };

    fn avoid(&mut self, me: &Agent, other: &Agent, goal: Option<Vec2>, width: f32) {
        let offset = other.pos - me.pos;
        let narrow = me.in_bottleneck || other.in_bottleneck;
        let walking = other.speed > 0.0 && !other.is_giving_way();
        let no_overtaking = me.speed < other.speed + OVERTAKING_SPEED || narrow && !me.running;
        let on_goal = goal.is_some_and(|goal| goal.distance(other.pos) < width);
        if walking && me.forward.dot(other.forward) < ONCOMING {
            // Both measure along the same line, so they agree on the side.
            self.pass(offset, (me.forward - other.forward).normalize(), narrow, width);
        } else if walking && no_overtaking {
            if offset.dot(me.forward + other.forward) > 0.0 {
                self.queue(offset, width);
            }
        } else if on_goal && other.speed == 0.0 {
            self.queue(offset, width);
        } else if me.pushing && other.speed == 0.0 {
            // Going round has not worked, so the guard walks on and is made room for.
        } else if goal.is_none_or(|goal| offset.length() < goal.distance(me.pos) + width) {
            self.pass(offset, me.forward, narrow && other.is_giving_way(), width);
        }
    }

    fn queue(&mut self, offset: Vec2, width: f32) {
        self.pace = self.pace.min(((offset.length() - width - QUEUE_GAP) / QUEUE_BRAKING).max(0.0));
    }

    fn pass(&mut self, offset: Vec2, line: Vec2, keep_right: bool, width: f32) {
        let (ahead, to_the_right) = (offset.dot(line), offset.dot(line.perp()));
        let nearly_by = to_the_right > width * 0.8 && ahead < width * 2.0;
        let (swerve, clearance) = if to_the_right > KEEP_RIGHT_BIAS && (!keep_right || nearly_by) {
            (&mut self.left, to_the_right)
        } else {
            (&mut self.right, -to_the_right)
        };
        if ahead > 0.0 && clearance > -width * 2.0 {
            let room_to_do_it = (ahead - width).max(width / 2.0);
            *swerve = swerve.max((width + PASSING_GAP - clearance) / room_to_do_it).min(MAX_SWERVE);
        }
    }
}

/// Whether `me` must make room. One who only stands in a bottleneck does so unasked.
fn pushes(pusher: &Agent, me: &Agent, width: f32) -> bool {
    let offset = me.pos - pusher.pos;
    let in_the_way = offset.dot(pusher.forward) > 0.0
        && offset.perp_dot(pusher.forward).abs() < width
        && offset.length() < width + PUSH_GAP;
    // One at the side can wedge the pusher against a corner.
    let touching = offset.length() < width + PASSING_GAP / 2.0;
    let polite = me.in_bottleneck && (me.speed == 0.0 || me.is_giving_way()) && !pusher.is_giving_way();
    pusher.rank > me.rank && if pusher.pushing { in_the_way || touching } else { in_the_way && polite }
}

/// Steps aside and, if pressed, backs off along the pusher's way too.
fn give_way(me: &Agent, pusher: &Agent, width: f32, until: u32) -> GivingWay {
    let (offset, right) = (me.pos - pusher.pos, pusher.forward.perp());
    let bias = if me.in_bottleneck { width / 2.0 } else { 0.0 };
    let aside = if offset.dot(right) > bias { right } else { -right };
    let heading = match (pusher.pushing, pusher.is_giving_way()) {
        (false, _) => aside,
        _ if offset.dot(pusher.forward) <= 0.0 => offset.normalize_or_zero(),
        (true, false) => (pusher.forward + aside).normalize(),
        // A whole file moves the same way, or it would wedge itself.
        (true, true) => (pusher.forward + offset.normalize_or_zero()).normalize_or_zero(),
    };
    // A push that is passed on ends with the first, or it could go round in a ring for ever.
    let until = pusher.giving_way_until.unwrap_or(until);
    GivingWay { heading, rank: pusher.rank - 1, pressed: pusher.pushing, until }
}
