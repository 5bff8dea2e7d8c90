//! A level's mistakes of design, judged by the simulation's own rules.

mod placement;
mod reach;
mod routes;
#[cfg(test)]
mod tests;
mod wants;

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::sync::Arc;

use serde::Serialize;

use crate::geom::Cell;
use crate::level::{Diagnostic, Draft, Level, ObjectId};
use crate::sim::{Input, LevelData, Sim, Tuning, ticks};

/// A guard who sees the start within this time sees it at once.
const AT_ONCE_SECONDS: f32 = 1.0;
/// Only this many guards, the nearest to the start, are simulated.
const NEAREST_GUARDS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub severity: Severity,
    #[serde(flatten)]
    pub diagnostic: Diagnostic,
}

impl Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.severity, self.diagnostic)
    }
}

/// All that is wrong with a level: errors first, each kind in order of line.
pub fn check(draft: &Draft, tuning: &Tuning) -> Vec<Finding> {
    let level = &draft.level;
    let mut report = Report { draft, findings: Vec::new(), misplaced: BTreeSet::new() };
    let read = draft.mistakes.iter().cloned();
    report.findings.extend(read.map(|diagnostic| Finding { severity: Severity::Error, diagnostic }));
    let mut sim = Sim::new(Arc::new(LevelData::new(with_nearest_guards(level), tuning.clone())));

    placement::check(sim.query(), &mut report);
    routes::check(sim.query(), &mut report);
    wants::check_locks(&mut report);
    if level.exits.is_empty() {
        report
            .error(None, "the level has no `exit`; add a rectangle of that class where the burglar gets out");
    }
    if draft.start.is_some_and(|start| !report.misplaced.contains(&start)) {
        wants::check_reach(&reach::explore(sim.query()), tuning, &mut report);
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
    level.guards.sort_by_key(|guard| guard.pos.distance_squared(level.start).to_bits());
    level.guards.truncate(NEAREST_GUARDS);
    level.guards.sort_by_key(|guard| guard.id);
    level
}

fn first_to_see(sim: &mut Sim) -> Option<ObjectId> {
    (0..ticks(AT_ONCE_SECONDS)).find_map(|_| {
        sim.step(&Input::default());
        sim.guards().iter().find(|guard| guard.sees_burglar).map(|guard| guard.id)
    })
}

struct Report<'a> {
    draft: &'a Draft,
    findings: Vec<Finding>,
    /// Objects that stand where they cannot. What follows from that is not reported as well.
    misplaced: BTreeSet<ObjectId>,
}

impl Report<'_> {
    fn error(&mut self, object: Option<ObjectId>, message: impl Display) {
        let diagnostic = self.draft.location(object).diagnostic(message);
        self.findings.push(Finding { severity: Severity::Error, diagnostic });
    }

    fn error_at(&mut self, object: ObjectId, tile: Cell, message: impl Display) {
        let diagnostic = self.draft.location(Some(object)).tile(tile).diagnostic(message);
        self.findings.push(Finding { severity: Severity::Error, diagnostic });
    }

    fn warning(&mut self, object: Option<ObjectId>, message: impl Display) {
        let diagnostic = self.draft.location(object).diagnostic(message);
        self.findings.push(Finding { severity: Severity::Warning, diagnostic });
    }
}
