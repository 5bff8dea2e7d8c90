//! How exact a run's timing and aim have to be.
//!
//! A pause is a moment when the burglar is at rest: the start, a wait, or taking aim. Its window is the
//! unbroken range of times at which the run could go on from it, with all the rest of the run moved along
//! unchanged, and still get as far unseen.

use std::collections::BTreeSet;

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
    let mut run = PausedRun::new(problem, to_last_prize(problem, inputs), stop);
    let mut narrowest = Window { ticks: enough, pos: problem.sim().burglar_pos() };
    for pause in (0..run.pauses.len()).rev() {
        let ticks = run.window(pause, narrowest.ticks);
        if ticks < narrowest.ticks {
            narrowest = Window { ticks, pos: run.pauses[pause].pos };
        }
    }
    (!stop()).then_some(narrowest)
}

pub(super) fn to_last_prize<'a>(problem: &Problem, inputs: &'a [Input]) -> &'a [Input] {
    let mut sim = problem.sim();
    let has_prize = sim.state().prizes_left > 0;
    let on_the_way = inputs.iter().take_while(|input| {
        let arrived = has_prize && sim.state().prizes_left == 0;
        sim.step(input);
        !arrived
    });
    &inputs[..on_the_way.count()]
}

/// The index of the input that ends a pause with less than this window, if there is one, or if it is stopped.
/// `suspect` is that of a run much like it.
pub(super) fn too_tight(
    problem: &Problem,
    inputs: &[Input],
    window: u32,
    suspect: Option<usize>,
    stop: &dyn Fn() -> bool,
) -> Option<usize> {
    let mut run = PausedRun::new(problem, inputs, stop);
    let suspect = run.pauses.iter().position(|pause| Some(pause.set_off) == suspect);
    // Then the latest, as it is the quickest to try and the least tried.
    let mut pauses = suspect.into_iter().chain((0..run.pauses.len()).rev());
    pauses.find(|&pause| run.window(pause, window) < window).map(|pause| run.pauses[pause].set_off)
}

struct Pause {
    /// The state in which the burglar came to rest, and the index of the input that follows it.
    rest: Snapshot,
    rested: usize,
    pos: Vec2,
    set_off: usize,
}

/// A run, to be played again with a pause made longer or shorter.
struct PausedRun<'a> {
    sim: Sim,
    inputs: &'a [Input],
    pauses: Vec<Pause>,
    wanted: Vec<bool>,
    /// Each pause with the hashes of the states from which the rest has come off. A delay that leaves no trace is then played once.
    proved: BTreeSet<(usize, u64)>,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> PausedRun<'a> {
    fn new(problem: &Problem, inputs: &'a [Input], stop: &'a dyn Fn() -> bool) -> Self {
        let (mut sim, mut pauses) = (problem.sim(), Vec::new());
        let mut rest = Some((sim.snapshot(), 0));
        for (index, input) in inputs.iter().enumerate() {
            if !is_idle(input) {
                let pos = sim.burglar_pos();
                pauses.extend(rest.take().map(|(rest, rested)| Pause { rest, rested, pos, set_off: index }));
            }
            sim.step(input);
            if is_idle(input) && rest.is_none() && sim.burglar().vel == Vec2::ZERO {
                rest = Some((sim.snapshot(), index + 1));
            }
        }
        Self { wanted: achievements(&sim), sim, inputs, pauses, proved: BTreeSet::new(), stop }
    }

    /// In ticks, up to `enough`.
    fn window(&mut self, pause: usize, enough: u32) -> u32 {
        let (as_played, step_ticks) =
            (self.pauses[pause].set_off - self.pauses[pause].rested, WINDOW_STEP_TICKS as usize);
        let steps = enough.div_ceil(WINDOW_STEP_TICKS) as usize;
        let later =
            (1..=steps).take_while(|step| self.succeeds(pause, as_played + step * step_ticks)).count();
        let earlier = (1..=steps - later).take_while(|step| {
            as_played.checked_sub(step * step_ticks).is_some_and(|ticks| self.succeeds(pause, ticks))
        });
        (later + earlier.count()) as u32 * WINDOW_STEP_TICKS
    }

    /// Whether the run gets as far unseen if this pause lasts so long.
    fn succeeds(&mut self, pause: usize, ticks: usize) -> bool {
        let (Pause { rest, rested, set_off, .. }, sim, inputs) =
            (&self.pauses[pause], &mut self.sim, self.inputs);
        let idle = Input { hover: *set_off > 0 && inputs[set_off - 1].hover, ..Input::default() };
        let waiting = inputs[*rested..*set_off].iter().copied().chain(std::iter::repeat(idle)).take(ticks);
        sim.restore(rest);
        let mut passed = Vec::new();
        let mut holds = stays_unseen(sim, waiting, self.stop);
        for (index, Pause { set_off, .. }) in self.pauses.iter().enumerate().skip(pause) {
            let state = (index, sim.hash());
            if !holds || self.proved.contains(&state) {
                break;
            }
            passed.push(state);
            holds = match self.pauses.get(index + 1) {
                Some(next) => stays_unseen(sim, inputs[*set_off..next.set_off].iter().copied(), self.stop),
                None => gets_as_far(sim, &inputs[*set_off..], &self.wanted, self.stop),
            };
        }
        if holds {
            self.proved.extend(passed);
        }
        holds
    }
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
            gets_as_far(&mut sim, &[&[first], &inputs[index + 1..]].concat(), &wanted, stop)
        })
    })
}

fn stays_unseen(sim: &mut Sim, mut inputs: impl Iterator<Item = Input>, stop: &dyn Fn() -> bool) -> bool {
    inputs.all(|input| {
        sim.step(&input);
        !sim.state().ever_chased && !stop()
    })
}

fn gets_as_far(sim: &mut Sim, inputs: &[Input], wanted: &[bool], stop: &dyn Fn() -> bool) -> bool {
    let walk = inputs.last().map_or(Vec2::ZERO, |input| input.walk);
    let has_all = |sim: &Sim| achievements(sim).iter().zip(wanted).all(|(got, wanted)| got >= wanted);
    stays_unseen(sim, inputs.iter().copied(), stop)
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
