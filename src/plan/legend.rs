//! The heading, and the key beside the map.

use strum::IntoEnumIterator;

use super::heatmap::Heatmap;
use super::notes::{Note, NoteKind};
use super::run_path::{self, RunPath};
use super::sheet::{FAINT, MARGIN, Sheet, Stroke, TextRole, corners};
use super::{floor, markers};
use crate::geom::{Area, Vec2, vec2};
use crate::level::Tile;
use crate::level::classes::Variant;
use crate::sim::{Sim, WorldQuery};

const ROW: f32 = 30.0;
const COLUMN: f32 = 165.0;
const SWATCH: i32 = 22;
/// How wide a letter of the title may be, in pixels.
const TITLE_LETTER: f32 = 22.0;

/// The key's height in pixels, which depends on how many kinds of object there are.
pub fn height(query: WorldQuery, with_replay: bool, notes: &[Note]) -> f32 {
    const NOTE_ROWS: usize = 4;
    const FIXED_ROWS: usize = 13;
    const REPLAY_ROWS: usize = 4;
    (FIXED_ROWS
        + icons(query).len().div_ceil(2)
        + usize::from(with_replay) * REPLAY_ROWS
        + usize::from(!notes.is_empty()) * NOTE_ROWS) as f32
        * ROW
}

fn icons(query: WorldQuery) -> Vec<&'static Variant> {
    let mut icons: Vec<_> = markers::markers(query).iter().map(|mark| mark.icon).collect();
    icons.sort_by_key(|icon| icon.tile);
    icons.dedup_by_key(|icon| icon.tile);
    icons
}

pub fn draw(
    sheet: &mut Sheet,
    sim: &Sim,
    name: &str,
    heatmap: &Heatmap,
    run_path: Option<&RunPath>,
    notes: &[Note],
) {
    heading(sheet, sim, name);
    let mut key = LegendLayout { corner: sheet.legend_corner() - vec2(0.0, ROW / 2.0), entries: 0, sheet };

    key.heading(&match heatmap.seconds {
        0 => "Time watched: too many guards to tell".to_owned(),
        seconds => format!("Time watched, over {seconds} s"),
    });
    key.heat_scale();

    key.heading("Tiles");
    for tile in Tile::iter() {
        let corner = key.entry(tile.into()) - SWATCH as f32 / 2.0;
        floor::square(key.sheet, corner, SWATCH, tile, 0.0, [true; 4]);
    }

    key.heading("Objects, with their ids in grey");
    for icon in icons(sim.query()) {
        let centre = key.entry(&icon.name);
        key.sheet.icon(icon, centre, ROW);
    }
    key.line("route", markers::ROUTE);
    key.line("reach of a light", markers::LIGHT);
    key.line("wire", markers::WIRE);

    if let Some(run_path) = run_path {
        key.heading(&format!("The run: {} after {:.1} s", run_path.ending(), run_path.seconds));
        key.line("path", run_path::PATH);
        key.line("throw", run_path::THROW);
        for (words, banged) in [("silent turn", false), ("bang", true)] {
            let centre = key.entry(words);
            run_path::throw_end(key.sheet, centre, banged);
        }
    }
    if !notes.is_empty() {
        key.heading("The review");
    }
    for kind in NoteKind::iter().filter(|&kind| notes.iter().any(|note| note.kind == kind)) {
        key.line(kind.name(), kind.stroke());
    }
}

fn heading(sheet: &mut Sheet, sim: &Sim, name: &str) {
    let level = sim.level();
    let room = (sheet.pixels.width() as f32 - MARGIN) / TITLE_LETTER;
    let title: String = level.title.as_deref().unwrap_or(name).chars().take(room as usize).collect();
    sheet.text(&title, vec2(MARGIN, 48.0), TextRole::Title);
    let (size, guards) = (level.tiles.size(), level.guards.len());
    let value = sim.haul().value;
    let par = level.par.map_or(String::new(), |par| format!(" · par {par} s"));
    let gaps = if sheet.reset_line_budget() { " · too many lines to draw them all" } else { "" };
    let facts =
        format!("{} × {} tiles · household of {guards} · loot worth {value}{par}{gaps}", size.x, size.y);
    sheet.text(&facts, vec2(MARGIN, 74.0), TextRole::Body);
}

/// Lays entries out in two columns, under headings.
struct LegendLayout<'a> {
    sheet: &'a mut Sheet,
    /// Of the entries under the latest heading.
    corner: Vec2,
    entries: u16,
}

impl LegendLayout<'_> {
    fn heading(&mut self, words: &str) {
        self.corner.y += (f32::from(std::mem::take(&mut self.entries).div_ceil(2)) + 1.0) * ROW;
        self.sheet.text(words, self.corner, TextRole::Heading);
        self.corner.y += ROW / 3.0;
    }

    /// Writes an entry's words, and gives the centre of the place for its picture.
    fn entry(&mut self, words: &str) -> Vec2 {
        let slot = vec2((self.entries % 2).into(), (self.entries / 2).into()) * vec2(COLUMN, ROW);
        self.entries += 1;
        let centre = self.corner + slot + ROW / 2.0;
        self.sheet.text(words, centre + vec2(24.0, 5.0), TextRole::Body);
        centre
    }

    fn line(&mut self, words: &str, stroke: Stroke) {
        let (centre, half) = (self.entry(words), vec2(13.0, 0.0));
        self.sheet.line(&[centre - half, centre + half], stroke);
    }

    fn heat_scale(&mut self) {
        const STEPS: [(f32, &str); 6] =
            [(0.0, "never"), (0.02, "2%"), (0.1, "10%"), (0.25, "25%"), (0.5, "50%"), (1.0, "always")];
        let size = vec2(52.0, SWATCH as f32);
        for (index, (share, words)) in STEPS.into_iter().enumerate() {
            let min = self.corner + vec2(index as f32 * size.x, 4.0);
            let area = Area { min, max: min + size };
            self.sheet.shape(&corners(area), floor::heat(share), FAINT);
            self.sheet.text(words, min + vec2(size.x / 2.0, size.y + 15.0), TextRole::Label(FAINT));
        }
        self.corner.y += ROW * 1.5;
    }
}
