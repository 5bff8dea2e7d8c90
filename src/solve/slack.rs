//! How exact a run's timing and aim have to be.
//!
//! A pause is a moment when the burglar is at rest: the start, a wait, or taking aim. Its window is the
//! unbroken range of times at which the run could go on from it, with all the rest of the run moved along
//! unchanged, and still get as far unseen.

use super::constraints::Problem;
use crate::geom::{SIDES, Vec2};
use crate::sim::objects::{Key, Loot};
use crate::sim::{Input, Outcome, Sim, Snapshot, Whereabouts};

/// Windows are measured in steps of a tenth of a second.
const WINDOW_STEP_TICKS: u32 = 6;
/// A throw that goes farther brings home what it fetches, or lets him reach the exit, this much later at most.
const GRACE_TICKS: usize = 12;

/// The narrowest of a run, with the place of its pause.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub ticks: u32,
    pub pos: Vec2,
}

/// Up to `enough` ticks, on a run's way to its last prize, or else to its end. None if it is stopped.
pub fn narrowest_window(
    problem: &Problem,
    inputs: &[Input],
    enough: u32,
    stop: &dyn Fn() -> bool,
) -> Option<Window> {
    let mut sim = problem.sim();
    let has_prize = sim.state().prizes_left > 0;
    let on_the_way = inputs.iter().take_while(|input| {
        let arrived = has_prize && sim.state().prizes_left == 0;
        sim.step(input);
        !arrived
    });
    window_of(problem, &inputs[..on_the_way.count()], enough, stop)
}

/// The same for the whole of these inputs.
pub(super) fn window_of(
    problem: &Problem,
    inputs: &[Input],
    enough: u32,
    stop: &dyn Fn() -> bool,
) -> Option<Window> {
    let mut sim = problem.sim();
    let mut narrowest = Window { ticks: enough, pos: sim.burglar_pos() };
    // Each pause: the state in which the burglar came to rest, and the tick of setting off.
    let mut pauses: Vec<(Snapshot, usize)> = Vec::new();
    let mut rest = Some(sim.snapshot());
    for (tick, input) in inputs.iter().enumerate() {
        if !is_idle(input) {
            pauses.extend(rest.take().map(|rest| (rest, tick)));
        }
        sim.step(input);
        if is_idle(input) && rest.is_none() && sim.burglar().vel == Vec2::ZERO {
            rest = Some(sim.snapshot());
        }
    }
    let wanted = achievements(&sim);

    for (rest, set_off) in &pauses {
        let rested = (rest.tick() - problem.start.tick()) as usize;
        let mut succeeds = |pause: usize| {
            sim.restore(rest);
            let waiting = (0..pause).map(|tick| match inputs[..*set_off].get(rested + tick) {
                Some(input) => *input,
                None => Input {
                    hover: inputs[set_off.saturating_sub(1)].hover && *set_off > 0,
                    ..Input::default()
                },
            });
            stays_unseen(&mut sim, waiting.chain(inputs[*set_off..].iter().copied()), &wanted, stop)
        };
        let (as_played, step_ticks) = (set_off - rested, WINDOW_STEP_TICKS as usize);
        let steps = narrowest.ticks.div_ceil(WINDOW_STEP_TICKS) as usize;
        let later = (1..=steps).take_while(|step| succeeds(as_played + step * step_ticks)).count();
        let earlier = (1..=steps - later)
            .take_while(|step| as_played.checked_sub(step * step_ticks).is_some_and(&mut succeeds));
        let ticks = (later + earlier.count()) as u32 * WINDOW_STEP_TICKS;
        if ticks < narrowest.ticks {
            sim.restore(rest);
            narrowest = Window { ticks, pos: sim.burglar_pos() };
        }
    }
    (!stop()).then_some(narrowest)
}

/// Whether the run gets as far unseen with any one of its throws off by the problem's `aim`, to any side.
pub fn survives_poor_aim(problem: &Problem, inputs: &[Input], stop: &dyn Fn() -> bool) -> bool {
    let (mut sim, error, mut throws) = (problem.sim(), problem.constraints.aim, Vec::new());
    for (index, input) in inputs.iter().enumerate().filter(|_| error > 0.0) {
        throws.extend(input.throw.map(|target| (index, target, sim.snapshot())));
        sim.step(input);
    }
    let wanted = achievements(&sim);
    // The latest first, as it is the quickest to try and the least tried.
    throws.iter().rev().all(|(index, target, before)| {
        SIDES.into_iter().all(|side| {
            sim.restore(before);
            let first = Input { throw: Some(*target + side.as_vec2() * error), ..inputs[*index] };
            stays_unseen(
                &mut sim,
                [first].into_iter().chain(inputs[index + 1..].iter().copied()),
                &wanted,
                stop,
            )
        })
    })
}

fn stays_unseen(
    sim: &mut Sim,
    mut inputs: impl Iterator<Item = Input>,
    wanted: &[bool],
    stop: &dyn Fn() -> bool,
) -> bool {
    let mut walk = Vec2::ZERO;
    let unseen = inputs.all(|input| {
        walk = input.walk;
        sim.step(&input);
        !sim.state().ever_chased && !stop()
    });
    let has_all = |sim: &Sim| achievements(sim).iter().zip(wanted).all(|(got, wanted)| got >= wanted);
    unseen
        && (0..=GRACE_TICKS).any(|_| {
            let done = has_all(sim) && !sim.state().ever_chased;
            sim.step(&Input { walk, ..Input::default() });
            done
        })
}

pub(super) fn is_idle(input: &Input) -> bool {
    input.walk == Vec2::ZERO && input.throw.is_none() && !input.interact && !input.recall
}

fn achievements(sim: &Sim) -> Vec<bool> {
    let query = sim.query();
    let prizes = query.each::<Loot>().filter(|(_, loot)| loot.prize).map(|(prize, _)| prize);
    let keys = sim.level_data().objects_with::<Key>().iter().copied();
    let taken = prizes.chain(keys).map(|object| query.is_at(object, Whereabouts::Taken));
    taken.chain([sim.outcome() == Outcome::Escaped]).collect()
}
