//! A level's plan, drawn for a design review.

mod floor;
mod legend;
mod marks;
mod sheet;
#[cfg(test)]
mod tests;
mod trail;
mod watch;

use std::sync::Arc;

use anyhow::Result;
use resvg::tiny_skia::Pixmap;

use crate::replay::Replay;
use crate::sim::Stage;
use sheet::Sheet;
use trail::Trail;
use watch::Watch;

/// `name` is the heading for a level that has no title.
pub fn draw(stage: &Arc<Stage>, name: &str, replay: Option<&Replay>) -> Result<Pixmap> {
    let watch = Watch::of(stage);
    let trail = replay.map(|replay| Trail::of(stage, replay));
    let mut sheet = Sheet::new(&stage.level, legend::height(&stage.level, trail.is_some()))?;
    floor::draw(&mut sheet, &stage.level, &watch);
    marks::draw_ways(&mut sheet, stage);
    if let Some(trail) = &trail {
        trail.draw(&mut sheet);
    }
    marks::draw_objects(&mut sheet, &stage.level);
    legend::draw(&mut sheet, &stage.level, name, &watch, trail.as_ref());
    sheet.finish()
}
