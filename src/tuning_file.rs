//! Reading a designer's tuning file, which the simulation cannot do for itself.

use std::path::Path;

use anyhow::{Context, Result};

use crate::sim::Tuning;
use crate::text::read_text;

const MAX_BYTES: u64 = 1 << 20;

/// `base`, overridden by the file if there is one.
pub fn read(base: Tuning, path: Option<&Path>) -> Result<Tuning> {
    let Some(path) = path else { return Ok(base) };
    let text =
        read_text(path, MAX_BYTES).with_context(|| format!("{}: cannot read the tuning", path.display()))?;
    base.overridden(&text).with_context(|| path.display().to_string())
}
