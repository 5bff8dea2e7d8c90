//! What `check` has found so far.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use serde::Serialize;

use crate::geom::Cell;
use crate::level::{Diagnostic, Draft, ObjectId};
use crate::replay::Usage;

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

pub struct Report<'a> {
    pub draft: &'a Draft,
    pub proved: &'a Usage,
    pub findings: Vec<Finding>,
    /// Objects that stand where they cannot. What follows from that is not reported as well.
    pub misplaced: BTreeSet<ObjectId>,
}

impl Report<'_> {
    pub fn error(&mut self, object: Option<ObjectId>, message: impl Display) {
        let diagnostic = self.draft.location(object).diagnostic(message);
        self.findings.push(Finding { severity: Severity::Error, diagnostic });
    }

    pub fn error_at(&mut self, object: ObjectId, tile: Cell, message: impl Display) {
        let diagnostic = self.draft.location(Some(object)).tile(tile).diagnostic(message);
        self.findings.push(Finding { severity: Severity::Error, diagnostic });
    }

    pub fn warning_at(&mut self, object: Option<ObjectId>, tile: Cell, message: impl Display) {
        let diagnostic = self.draft.location(object).tile(tile).diagnostic(message);
        self.findings.push(Finding { severity: Severity::Warning, diagnostic });
    }

    pub fn warning(&mut self, object: Option<ObjectId>, message: impl Display) {
        let diagnostic = self.draft.location(object).diagnostic(message);
        self.findings.push(Finding { severity: Severity::Warning, diagnostic });
    }
}
