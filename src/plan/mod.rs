//! A level's plan, drawn for a design review.

mod floor;
mod heatmap;
mod legend;
mod markers;
mod notes;
mod run_path;
mod sheet;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::Result;
use resvg::tiny_skia::Pixmap;

use crate::replay::Replay;
use crate::sim::{LevelData, Sim};
pub use heatmap::Heatmap;
pub use notes::{Note, NoteKind};
use run_path::RunPath;
use sheet::Sheet;

/// `name` is the heading for a level that has no title.
pub fn draw(
    level_data: &Arc<LevelData>,
    name: &str,
    heatmap: &Heatmap,
    replay: Option<&Replay>,
    notes: &[Note],
) -> Result<Pixmap> {
    let run_path = replay.map(|replay| RunPath::of(level_data, replay));
    let sim = Sim::new(level_data.clone());
    let mut sheet = Sheet::new(&level_data.level, legend::height(sim.query(), run_path.is_some(), notes))?;
    floor::draw(&mut sheet, &level_data.level, heatmap);
    notes::draw_under(&mut sheet, notes);
    markers::draw_lines(&mut sheet, sim.query());
    if let Some(run_path) = &run_path {
        run_path.draw(&mut sheet);
    }
    markers::draw_objects(&mut sheet, sim.query());
    notes::draw_over(&mut sheet, notes);
    legend::draw(&mut sheet, &sim, name, heatmap, run_path.as_ref(), notes);
    sheet.finish()
}
