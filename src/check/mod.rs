//! A level's mistakes of design, judged by the simulation's own rules.

mod placement;
mod progression;
mod reach;
mod report;
mod routes;
#[cfg(test)]
mod tests;
pub mod traps;
mod wiring;

use std::collections::BTreeSet;
use std::sync::Arc;

use report::Report;
pub use report::{Finding, Severity};

use crate::level::room::Room;
use crate::level::{Draft, Level, ObjectId};
use crate::replay::Usage;
use crate::sim::objects::Exit;
use crate::sim::{Input, LevelData, Sim, Tuning, ticks};

/// A guard who sees the start within this time sees it at once.
const AT_ONCE_SECONDS: f32 = 1.0;
/// Only this many guards, the nearest to the start, are simulated, and those who carry something.
const NEAREST_GUARDS: usize = 32;

/// All that is wrong with a level: errors first, each kind in order of line.
pub fn check(draft: &Draft, tuning: &Tuning) -> Vec<Finding> {
    check_proved(draft, tuning, &Usage::default())
}

/// The same, taking whatever these runs got to as within reach.
pub fn check_proved(draft: &Draft, tuning: &Tuning, proved: &Usage) -> Vec<Finding> {
    let mut report = Report { draft, proved, findings: Vec::new(), misplaced: BTreeSet::new() };
    let read = draft.mistakes.iter().cloned();
    report.findings.extend(read.map(|diagnostic| Finding { severity: Severity::Error, diagnostic }));
    report.findings.extend(
        draft.warnings.iter().cloned().map(|diagnostic| Finding { severity: Severity::Warning, diagnostic }),
    );
    let mut sim = Sim::new(Arc::new(LevelData::new(with_nearest_guards(&draft.level), tuning.clone())));

    placement::check(sim.query(), &mut report);
    placement::check_furniture(&mut report);
    routes::check(sim.query(), &mut report);
    wiring::check(sim.query(), &mut report);
    progression::check_locks(sim.query(), &mut report);
    if let Some(Err((object, message))) = Room::read(draft) {
        report.error(object, message);
    }
    if sim.level_data().objects_with::<Exit>().is_empty() {
        report
            .error(None, "the level has no `exit`; add a rectangle of that class where the burglar gets out");
    }
    if draft.start.is_some_and(|start| !report.misplaced.contains(&start)) {
        progression::check_reach(
            &reach::explore(sim.level_data(), &reach::Outset { proved: Some(proved), shut_in: None }),
            sim.query(),
            &mut report,
        );
        for traps::Trap { door, tile: [x, y] } in traps::sprung_by_prizes(sim.level_data()) {
            report.warning(Some(door), format!("once the prize has shut this door, no way leads out from tile {x},{y}; add another, or an exit"));
        }
        if let Some(guard) = first_to_see(&mut sim) {
            let message = format!("guard {guard} sees the start at once; move the start, or turn him away");
            report.warning(draft.start, message);
        }
    }
    report.findings.sort_by_key(|finding| (finding.severity, finding.diagnostic.line));
    report.findings
}

fn with_nearest_guards(level: &Level) -> Level {
    let mut level = level.clone();
    let carriers: BTreeSet<_> =
        level.objects.iter().filter_map(|object| object.values.reference("carrier")).collect();
    level.guards.sort_by_key(|guard| {
        (!carriers.contains(&guard.id), guard.pos.distance_squared(level.start).to_bits())
    });
    level.guards.truncate(NEAREST_GUARDS + carriers.len());
    level.guards.sort_by_key(|guard| guard.id);
    level
}

fn first_to_see(sim: &mut Sim) -> Option<ObjectId> {
    (0..ticks(AT_ONCE_SECONDS)).find_map(|_| {
        sim.step(&Input::default());
        sim.guards().iter().find(|guard| guard.sees_burglar).map(|guard| guard.id)
    })
}
