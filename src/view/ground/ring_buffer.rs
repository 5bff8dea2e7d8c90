//! The cells in view, side by side in a texture as they lie in the house, so that one quad can show many.

use std::collections::{HashMap, HashSet};

use macroquad::prelude::{FilterMode, Image, Rect, Texture2D};
use resvg::tiny_skia::Pixmap;

use super::cells::CellArt;
use crate::geom::{Cell, Grid, IVec2, cells_between, ivec2};
use crate::view::art::CellArtId;
use crate::view::context::DrawContext;

/// Cells this far beyond the window are painted ahead of need, or each new row would hold up a frame.
const MARGIN: i32 = 1;
const MAX_PREFETCH_PER_FRAME: u32 = 2;
/// Once there is a picture for every so many slots, those that no slot holds are evicted.
const SLOTS_PER_PICTURE: i32 = 2;

/// A toroidal buffer: the level wraps round it both ways, so a moving camera changes only the edge slots.
pub struct RingBuffer {
    /// With the chalk lines as alpha.
    pub texture: Texture2D,
    /// The pixels of a cell's side.
    side: u32,
    slots: Grid<Option<CellArtId>>,
    pictures: HashMap<CellArtId, Pixmap>,
}

impl RingBuffer {
    pub fn new(side: u32, slots: IVec2) -> Self {
        let size = slots.as_uvec2() * side;
        let bytes = vec![0; 4 * size.element_product() as usize];
        Self {
            texture: Texture2D::from_rgba8(size.x as u16, size.y as u16, &bytes),
            side,
            slots: Grid::filled(IVec2::ZERO, slots, None),
            pictures: HashMap::new(),
        }
    }

    /// Uploads every visible cell that it does not hold yet.
    pub fn update(&mut self, ctx: &DrawContext, cells: &mut CellArt) {
        self.fit(ctx, cells);
        if self.pictures.len() as i32 * SLOTS_PER_PICTURE > self.slots.size().element_product() {
            let held: HashSet<CellArtId> =
                self.slots.cells().filter_map(|slot| self.slots.get(slot)?).collect();
            self.pictures.retain(|id, _| held.contains(id));
        }
        let (first, last) = ctx.visible_cells();
        let mut prefetch_budget = MAX_PREFETCH_PER_FRAME;
        let mut changed = Vec::new();
        for cell in cells_between(first - MARGIN, last + MARGIN) {
            let (slot, id) = (self.slot(cell), cells.id(cell, ctx.structures));
            if self.slots.get(slot) == Some(Some(id)) {
                continue;
            }
            if !self.pictures.contains_key(&id) {
                if cell.clamp(first, last) != cell {
                    let Some(fewer) = prefetch_budget.checked_sub(1) else { continue };
                    prefetch_budget = fewer;
                }
                self.pictures.insert(id, cells.picture(id, self.side));
            }
            self.slots.set(slot, Some(id));
            changed.push((slot, id));
        }
        for run in changed.chunk_by(|one, next| one.0 + IVec2::X == next.0) {
            self.upload(run);
        }
    }

    /// How often the level has wrapped round the buffer by this cell. One quad cannot span a wrap.
    pub fn wrap_count(&self, cell: Cell) -> IVec2 {
        cell.div_euclid(self.slots.size())
    }

    /// Where a block of cells lies in it, from 0 to 1.
    pub fn uv(&self, first: Cell, count: IVec2) -> Rect {
        let [corner, size] = [self.slot(first), count].map(|at| at.as_vec2() / self.slots.size().as_vec2());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    fn slot(&self, cell: Cell) -> IVec2 {
        cell.rem_euclid(self.slots.size())
    }

    fn fit(&mut self, ctx: &DrawContext, cells: &mut CellArt) {
        let spanned = (ctx.visible.size() + 0.01).ceil().as_ivec2() + 1;
        let (side, slots) = (ctx.art_resolution, spanned + 2 * MARGIN);
        if side != self.side {
            cells.clear_cache();
            *self = Self::new(side, slots);
        } else if slots.cmpgt(self.slots.size()).any() {
            *self = Self { pictures: std::mem::take(&mut self.pictures), ..Self::new(side, slots) };
        }
        // Where a cell's pixels are the window's own, the cheaper filter gives the same picture.
        let exact = (ctx.pixels_per_tile() - side as f32).abs() < 1e-3;
        self.texture.set_filter(if exact { FilterMode::Nearest } else { FilterMode::Linear });
    }

    /// Uploads a run of adjacent slots in one row.
    fn upload(&self, run: &[(IVec2, CellArtId)]) {
        let (side, row_bytes) = (self.side as i32, 4 * self.side as usize);
        let pictures: Vec<_> = run.iter().map(|(_, id)| self.pictures[id].data()).collect();
        let mut bytes = Vec::with_capacity(pictures.len() * pictures[0].len());
        for row in 0..side as usize {
            pictures.iter().for_each(|picture| bytes.extend(&picture[row * row_bytes..][..row_bytes]));
        }
        let (corner, size) = (run[0].0 * side, ivec2(run.len() as i32, 1) * side);
        let image = Image { bytes, width: size.x as u16, height: size.y as u16 };
        self.texture.update_part(&image, corner.x, corner.y, size.x, size.y);
    }
}
