//! The light on the part of the house that is in view, summed in a coarse grid of texels.
//!
//! The grid keeps to the tiles, so a wall's side always falls between two texels and no light seeps through.

use glam::Vec4;

use super::cover::Cover;
use super::lamp::{DYE, PROFILE_STEPS, RenderLight};
use crate::geom::{Area, Cell, IVec2, Vec2, cell_of, cells_between, vec2, visible_edges};
use crate::sim::WorldQuery;

/// Lights that overlap never sum to more than this.
pub const BRIGHTEST: f32 = 1.25;
/// A cell with less light than this counts as dark.
const FAINTEST: f32 = 0.004;

/// A texel is a colour, and in `w` the strength of the light whatever its colour.
#[derive(Default)]
pub struct LightMap {
    first: Cell,
    cells: IVec2,
    /// Texels along a cell's side.
    pub(super) grain: usize,
    pub(super) texels: Vec<Vec4>,
    /// The strongest light in each cell, or for now anything above 0 where a lamp has been added.
    peaks: Vec<f32>,
    /// How much of each texel is in the burglar's line of sight, and the box round all that is.
    sight: Vec<f32>,
    sight_box: Option<Area>,
    cover: Cover,
    outline: Vec<Vec2>,
}

impl LightMap {
    /// Goes dark, and covers this many cells from `first` on.
    pub fn start(&mut self, first: Cell, cells: IVec2, grain: usize) {
        if (cells, grain) == (self.cells, self.grain) {
            for cell in self.all_cells() {
                if self.peak(cell) > 0.0 {
                    self.edit(cell, |_, _, texel| *texel = Vec4::ZERO);
                }
            }
            self.peaks.fill(0.0);
        } else {
            (self.cells, self.grain) = (cells, grain);
            let count = (cells.x * cells.y) as usize;
            self.peaks = vec![0.0; count];
            self.texels = vec![Vec4::ZERO; count * grain * grain];
            self.sight = vec![0.0; self.texels.len()];
            self.cover.resize(self.size());
        }
        (self.first, self.sight_box) = (first, None);
    }

    /// From now on, a lamp that does not show round corners lights only what can be seen from `eye`.
    pub fn look_from(&mut self, eye: Vec2, query: WorldQuery) {
        let area = self.area();
        self.trace(eye, (area.max - eye).max(eye - area.min).max_element(), query);
        let grow =
            |bounds: Area, &point: &Vec2| Area { min: bounds.min.min(point), max: bounds.max.max(point) };
        self.sight_box = Some(self.outline.iter().fold(Area::around(eye, Vec2::ZERO), grow));
        self.sight.fill(0.0);
        let width = self.size().x as usize;
        self.cover.drain(|y, x, steps| {
            let mut cover = 0.0;
            for (seen, step) in self.sight[y * width + x..].iter_mut().zip(steps) {
                cover += step;
                *seen = cover;
            }
        });
    }

    pub fn add(&mut self, lamp: &RenderLight, query: WorldQuery) {
        let sight_box = self.sight_box.filter(|_| !lamp.ignores_line_of_sight);
        let reaches = |area: Area| lamp.pos.clamp(area.min, area.max).distance(lamp.pos) < lamp.reach();
        if !reaches(self.area()) || !sight_box.is_none_or(reaches) {
            return;
        }
        self.trace(lamp.pos, lamp.reach(), query);

        let (profile, dyes) = (lamp.profile(), lamp.dyes);
        let (grain, width, columns) = (self.grain, self.size().x as usize, self.cells.x as usize);
        let centre = self.to_texels(lamp.pos) - 0.5;
        // Scaled so that the square of an offset's length is its step in the profile.
        let unit = (PROFILE_STEPS as f32).sqrt() / (lamp.width() * grain as f32);
        let to_oval =
            |offset: Vec2| vec2(offset.dot(lamp.axis) / lamp.stretch, offset.dot(lamp.axis.perp())) * unit;
        let rightward = to_oval(Vec2::X);
        let bend = rightward.length_squared();
        self.cover.drain(|y, x, steps| {
            // Along a row the step is a parabola, and only the part of it below the profile's end is lit.
            let start = to_oval(vec2(x as f32, y as f32) - centre);
            let nearest = -start.dot(rightward) / bend;
            let least = (start + rightward * nearest).length_squared();
            let half = ((PROFILE_STEPS as f32 - least).max(0.0) / bend).sqrt();
            let [from, to] =
                [nearest - half, nearest + half].map(|end| ((end + 1.0) as usize).min(steps.len()));
            if from == to {
                return;
            }
            let (mut cover, mut along) = (steps[..from].iter().sum::<f32>(), from as f32 - nearest);
            let (x, steps) = (x + from, &steps[from..to]);
            let span = y * width + x..y * width + x + steps.len();
            let mut shine = |texel: &mut Vec4, step: f32, seen: f32| {
                cover += step;
                let light = profile[usize::from(nearest_byte(least + bend * along * along))] * (cover * seen);
                if dyes > 0.0 {
                    *texel *= 1.0 - DYE * (light.w * dyes).min(1.0);
                }
                *texel += light;
                along += 1.0;
            };
            let row = self.texels[span.clone()].iter_mut().zip(steps);
            match sight_box {
                Some(_) => {
                    row.zip(&self.sight[span]).for_each(|((texel, &step), &seen)| shine(texel, step, seen))
                }
                None => row.for_each(|(texel, &step)| shine(texel, step, 1.0)),
            }
            self.peaks[y / grain * columns..][x / grain..(x + steps.len()).div_ceil(grain)].fill(1.0);
        });
    }

    /// Eases the sums toward [`BRIGHTEST`] without changing their hue, and notes which cells are lit.
    pub fn settle(&mut self, query: WorldQuery, ambient: f32) {
        for cell in self.all_cells() {
            if self.peak(cell) == 0.0 && ambient == 0.0 {
                continue;
            }
            let mut brightest = Vec4::ZERO;
            if !query.stops_light(cell) {
                self.edit(cell, |_, _, texel| {
                    let sum = (*texel + ambient).max(Vec4::ZERO);
                    let excess = (sum.max_element() * BRIGHTEST.recip()).powi(2);
                    *texel = sum * (1.0 + excess * excess).sqrt().sqrt().recip();
                    brightest = brightest.max(*texel);
                });
            }
            let peak = if brightest.w < FAINTEST { 0.0 } else { brightest.w };
            if peak == 0.0 {
                self.edit(cell, |_, _, texel| *texel = Vec4::ZERO);
            }
            self.set_peak(cell, peak);
        }
    }

    /// The light at a point. Beyond the map it is dark.
    pub fn at(&self, point: Vec2) -> Vec4 {
        let texel = cell_of(self.to_texels(point));
        let inside = texel.cmpge(IVec2::ZERO).all() && texel.cmplt(self.size()).all();
        if inside { self.texels[(texel.y * self.size().x + texel.x) as usize] } else { Vec4::ZERO }
    }

    /// The strongest light anywhere in a cell.
    #[inline]
    pub fn peak(&self, cell: Cell) -> f32 {
        self.index(cell).map_or(0.0, |index| self.peaks[index])
    }

    /// Where a point lies in the map, from 0 to 1.
    #[inline]
    pub fn uv(&self, point: Vec2) -> Vec2 {
        (point - self.first.as_vec2()) / self.cells.as_vec2()
    }

    /// Half a texel, in tiles.
    pub fn half_texel(&self) -> f32 {
        0.5 / self.grain as f32
    }

    /// In texels.
    pub fn size(&self) -> IVec2 {
        self.cells * self.grain as i32
    }

    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells_between(self.first, self.first + self.cells - 1)
    }

    /// As RGBA, with what `grade` makes of each lit texel, from 0 to 1.
    pub fn write(&self, bytes: &mut [[u8; 4]], grade: impl Fn(Vec4) -> Vec4) {
        bytes.fill([0; 4]);
        for cell in self.all_cells().filter(|&cell| self.peak(cell) > 0.0) {
            for row in self.rows(cell) {
                for (byte, texel) in bytes[row.clone()].iter_mut().zip(&self.texels[row]) {
                    let scaled = grade(*texel).clamp(Vec4::ZERO, Vec4::ONE) * 255.0;
                    *byte = scaled.to_array().map(nearest_byte);
                }
            }
        }
    }

    pub(super) fn set_peak(&mut self, cell: Cell, peak: f32) {
        if let Some(index) = self.index(cell) {
            self.peaks[index] = peak;
        }
    }

    /// Visits each texel of a cell within the map, with its column and row there.
    #[inline]
    pub(super) fn edit(&mut self, cell: Cell, mut visit: impl FnMut(usize, usize, &mut Vec4)) {
        for (y, row) in self.rows(cell).enumerate() {
            for (x, texel) in self.texels[row].iter_mut().enumerate() {
                visit(x, y, texel);
            }
        }
    }

    /// One texel of a cell within the map.
    #[inline]
    pub(super) fn texel_index(&self, cell: Cell, x: usize, y: usize) -> usize {
        let local = (cell - self.first).as_uvec2();
        (local.y as usize * self.grain + y) * self.size().x as usize + local.x as usize * self.grain + x
    }

    fn rows(&self, cell: Cell) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (corner, width, grain) = (self.texel_index(cell, 0, 0), self.size().x as usize, self.grain);
        (0..grain).map(move |y| corner + y * width..corner + y * width + grain)
    }

    /// Puts all that can be seen from `eye` into the cover.
    fn trace(&mut self, eye: Vec2, range: f32, query: WorldQuery) {
        self.outline.clear();
        visible_edges(
            eye,
            range,
            |cell| query.stops_light(cell),
            |edge| self.outline.extend([edge.from, edge.to]),
        );
        let (corner, grain) = (self.first.as_vec2(), self.grain as f32);
        self.cover.add(self.outline.iter().map(|&point| (point - corner) * grain));
    }

    fn area(&self) -> Area {
        Area { min: self.first.as_vec2(), max: (self.first + self.cells).as_vec2() }
    }

    fn to_texels(&self, point: Vec2) -> Vec2 {
        (point - self.first.as_vec2()) * self.grain as f32
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = ((cell.x - self.first.x) as u32, (cell.y - self.first.y) as u32);
        (x < self.cells.x as u32 && y < self.cells.y as u32).then(|| (y * self.cells.x as u32 + x) as usize)
    }
}

/// For 0 to 255. Adding 2²³ leaves the nearest whole number in a float's low bits, which is quicker than `as`.
#[inline]
fn nearest_byte(value: f32) -> u8 {
    (value + 8_388_608.0).to_bits() as u8
}
