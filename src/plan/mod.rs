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
use crate::sim::LevelData;
use sheet::Sheet;
use trail::Trail;
use watch::Watch;

/// `name` is the heading for a level that has no title.
pub fn draw(level_data: &Arc<LevelData>, name: &str, replay: Option<&Replay>) -> Result<Pixmap> {
    let watch = Watch::of(level_data);
    let trail = replay.map(|replay| Trail::of(level_data, replay));
    let mut sheet = Sheet::new(&level_data.level, legend::height(&level_data.level, trail.is_some()))?;
    floor::draw(&mut sheet, &level_data.level, &watch);
    marks::draw_ways(&mut sheet, level_data);
    if let Some(trail) = &trail {
        trail.draw(&mut sheet);
    }
    marks::draw_objects(&mut sheet, &level_data.level);
    legend::draw(&mut sheet, &level_data.level, name, &watch, trail.as_ref());
    sheet.finish()
}
