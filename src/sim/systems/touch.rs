//! What comes of the burglar's touching someone, or the way out.

use hecs::World;

use crate::geom::Vec2;
use crate::sim::clips::Animation;
use crate::sim::components::{Body, Burglar, Intent, Member, Presence};
use crate::sim::mind::Task;
use crate::sim::step::Step;
use crate::sim::{Anim, Bark, Event, Noise, Outcome};

/// Bodies never overlap, so this near counts as touching.
const TOUCH_GAP: f32 = 0.03;
const SECONDS_BETWEEN_YOWLS: f32 = 2.0;

pub fn run(world: &mut World, step: &mut Step) {
    let (body, burglar, intent) = step.burglar_parts::<(&Body, &Burglar, &Intent)>(world);
    let (pos, hiding, heading) = (body.pos, burglar.wardrobe.is_some(), intent.heading);
    let reach = step.tuning.body_radius * 2.0 + TOUCH_GAP;

    let mut captor = None;
    for (mut member, animation) in world.query_mut::<(Member, &mut Animation)>() {
        let offset = member.body.pos - pos;
        if offset.length_squared() > reach * reach || member.body.presence != Presence::Solid {
            continue;
        }
        let traits = member.guard.traits();
        let knows_where = !hiding || matches!(member.mind.task, Task::Chase { cornered: true, .. });
        if traits.guards && knows_where && captor.is_none() {
            seize(&mut member, step, pos);
            animation.start(Anim::Use, -offset);
            captor = Some(offset);
        } else if traits.yowls
            && !hiding
            && heading.dot(offset) > 0.0
            && step.tick() >= member.mind.cooldown_until
        {
            member.mind.cooldown_until = step.after(SECONDS_BETWEEN_YOWLS);
            member.mind.duty.wait_until = step.tick();
            step.make_noise(Noise::Yowl, member.body.pos, step.tuning.yowl_range, pos);
        }
    }

    if let Some(toward) = captor {
        let (burglar, animation) = step.burglar_parts::<(&mut Burglar, &mut Animation)>(world);
        burglar.wardrobe = None;
        animation.start(Anim::Caught, toward);
    } else if step.state.prizes_left == 0 && step.level.exits.iter().any(|exit| exit.area.contains(pos)) {
        step.state.outcome = Outcome::Escaped;
        step.emit(Event::Escaped);
    }
}

fn seize(member: &mut Member, step: &mut Step, burglar: Vec2) {
    member.mind.asleep = false;
    member.mind.begin(Task::Chase { last_seen: burglar, cornered: true }, step.tick());
    (step.state.outcome, step.state.ever_chased) = (Outcome::Caught, true);
    step.say(member, Bark::Gotcha);
    step.emit(Event::Caught { guard: member.guard.id });
}
