//! The light on the part of the house that is in view, summed in a coarse grid of texels.
//!
//! The grid keeps to the tiles, so a wall's side always falls between two texels and no light seeps through.

use glam::Vec4;

use super::render_light::{ABSORPTION, FALLOFF_STEPS, RenderLight};
use crate::geom::{Area, CORNERS, Cell, Grid, IVec2, Vec2, cell_of, cells_between, vec2, visible_edges};
use crate::sim::WorldQuery;
use crate::view::coverage::Coverage;
use crate::view::curves::smoothstep;

/// Lights that overlap never sum to more than this.
pub const MAX_BRIGHTNESS: f32 = 1.25;
/// A cell with less light than this counts as dark.
const MIN_BRIGHTNESS: f32 = 0.004;

/// A texel is a colour, and in `w` the strength of the light whatever its colour.
#[derive(Default)]
pub struct LightMap {
    first: Cell,
    cells: IVec2,
    /// Texels along a cell's side.
    pub(super) texels_per_cell: usize,
    pub(super) texels: Vec<Vec4>,
    /// The strongest light in each cell. Before tone mapping, any value above 0 just marks the cell as lit.
    peaks: Vec<f32>,
    /// How much of each texel is in the burglar's line of sight, and the box round all that is.
    sight: Vec<f32>,
    sight_box: Option<Area>,
    coverage: Coverage,
    outline: Vec<Vec2>,
}

impl LightMap {
    /// Clears the map, and makes it cover this many cells from `first` on.
    pub fn start(&mut self, first: Cell, cells: IVec2, texels_per_cell: usize) {
        if (cells, texels_per_cell) == (self.cells, self.texels_per_cell) {
            for cell in self.all_cells() {
                if self.peak(cell) > 0.0 {
                    self.for_each_texel(cell, |_, _, texel| *texel = Vec4::ZERO);
                }
            }
            self.peaks.fill(0.0);
        } else {
            (self.cells, self.texels_per_cell) = (cells, texels_per_cell);
            let count = (cells.x * cells.y) as usize;
            self.peaks = vec![0.0; count];
            self.texels = vec![Vec4::ZERO; count * texels_per_cell * texels_per_cell];
            self.sight = vec![0.0; self.texels.len()];
            self.coverage.resize(self.size());
        }
        (self.first, self.sight_box) = (first, None);
    }

    /// Later lights only reach what is visible from `eye`, unless they ignore line of sight.
    pub fn set_viewpoint(&mut self, eye: Vec2, query: WorldQuery) {
        let area = self.area();
        self.trace(eye, (area.max - eye).max(eye - area.min).max_element(), query);
        let grow =
            |bounds: Area, &point: &Vec2| Area { min: bounds.min.min(point), max: bounds.max.max(point) };
        self.sight_box = Some(self.outline.iter().fold(Area::around(eye, Vec2::ZERO), grow));
        self.sight.fill(0.0);
        let width = self.size().x as usize;
        self.coverage.drain(|y, x, deltas| {
            let mut coverage = 0.0;
            for (seen, delta) in self.sight[y * width + x..].iter_mut().zip(deltas) {
                coverage += delta;
                *seen = coverage;
            }
        });
        self.soften_sight(query);
        self.sight_box = self.sight_box.map(|Area { min, max }| Area { min: min - 1.0, max: max + 1.0 });
    }

    /// Lets the eye see a little round each corner, or the far light that it glimpses would be cut into slivers.
    fn soften_sight(&mut self, query: WorldQuery) {
        let per_cell = self.texels_per_cell;
        let mut shares = Grid::filled(self.first, self.cells, None);
        for cell in self.all_cells().filter(|&cell| !query.stops_light(cell)) {
            let samples = [(1, 1), (3, 1), (1, 3), (3, 3)]
                .map(|(x, y)| self.sight[self.texel_index(cell, x * per_cell / 4, y * per_cell / 4)]);
            shares.set(cell, Some(smoothstep(0.0, 2.0, samples.into_iter().sum())));
        }
        for cell in self.all_cells() {
            let share = |step: IVec2| shares.get(cell + step).flatten();
            let Some(own) = share(IVec2::ZERO) else { continue };
            let corners = CORNERS.map(|corner| {
                let step = corner * 2 - 1;
                let sides = [share(step * IVec2::X), share(step * IVec2::Y)];
                // Nothing is seen between two walls that touch at a corner.
                let across = share(step).filter(|_| sides != [None; 2]);
                let open = sides.into_iter().chain([across, Some(own)]).flatten();
                open.clone().sum::<f32>() / open.count() as f32
            });
            if corners == [0.0; 4] {
                continue;
            }
            let along = |texel: usize| (texel as f32 + 0.5) / per_cell as f32;
            for (y, row) in self.rows(cell).enumerate() {
                let [left, right] = [(0, 3), (1, 2)]
                    .map(|(top, bottom)| corners[top] + (corners[bottom] - corners[top]) * along(y));
                for (x, seen) in self.sight[row].iter_mut().enumerate() {
                    *seen = seen.max(left + (right - left) * along(x));
                }
            }
        }
    }

    pub fn add(&mut self, light: &RenderLight, query: WorldQuery) {
        let sight_box = self.sight_box.filter(|_| !light.ignores_line_of_sight);
        let reaches = |area: Area| light.pos.clamp(area.min, area.max).distance(light.pos) < light.reach();
        if !reaches(self.area()) || !sight_box.is_none_or(reaches) {
            return;
        }
        self.trace(light.pos, light.reach(), query);

        let (falloff_table, absorption) = (light.falloff_table(), light.absorption);
        let (texels_per_cell, width, columns) =
            (self.texels_per_cell, self.size().x as usize, self.cells.x as usize);
        let centre = self.to_texels(light.pos) - 0.5;
        // Scaled so that an offset's squared length is its index in the falloff table.
        let unit = (FALLOFF_STEPS as f32).sqrt() / (light.width() * texels_per_cell as f32);
        let to_oval =
            |offset: Vec2| vec2(offset.dot(light.axis) / light.stretch, offset.dot(light.axis.perp())) * unit;
        let rightward = to_oval(Vec2::X);
        let curvature = rightward.length_squared();
        self.coverage.drain(|y, x, deltas| {
            // Along a row that index is a parabola, and only the part below the table's end is lit.
            let start = to_oval(vec2(x as f32, y as f32) - centre);
            let nearest = -start.dot(rightward) / curvature;
            let min_step = (start + rightward * nearest).length_squared();
            let half = ((FALLOFF_STEPS as f32 - min_step).max(0.0) / curvature).sqrt();
            let [from, to] =
                [nearest - half, nearest + half].map(|end| ((end + 1.0) as usize).min(deltas.len()));
            if from == to {
                return;
            }
            let (mut coverage, mut along) = (deltas[..from].iter().sum::<f32>(), from as f32 - nearest);
            let (x, deltas) = (x + from, &deltas[from..to]);
            let span = y * width + x..y * width + x + deltas.len();
            let mut accumulate = |texel: &mut Vec4, delta: f32, seen: f32| {
                coverage += delta;
                let contribution = falloff_table
                    [usize::from(nearest_byte(min_step + curvature * along * along))]
                    * (coverage * seen);
                if absorption > 0.0 {
                    *texel *= 1.0 - ABSORPTION * (contribution.w * absorption).min(1.0);
                }
                *texel += contribution;
                along += 1.0;
            };
            let row = self.texels[span.clone()].iter_mut().zip(deltas);
            match sight_box {
                Some(_) => row
                    .zip(&self.sight[span])
                    .for_each(|((texel, &delta), &seen)| accumulate(texel, delta, seen)),
                None => row.for_each(|(texel, &delta)| accumulate(texel, delta, 1.0)),
            }
            self.peaks[y / texels_per_cell * columns..]
                [x / texels_per_cell..(x + deltas.len()).div_ceil(texels_per_cell)]
                .fill(1.0);
        });
    }

    /// Soft-clips the sums to [`MAX_BRIGHTNESS`] without changing their hue, and records which cells are lit.
    pub fn tone_map(&mut self, query: WorldQuery, ambient: f32) {
        for cell in self.all_cells() {
            if self.peak(cell) == 0.0 && ambient == 0.0 {
                continue;
            }
            let mut brightest = Vec4::ZERO;
            if !query.stops_light(cell) {
                self.for_each_texel(cell, |_, _, texel| {
                    let sum = (*texel + ambient).max(Vec4::ZERO);
                    let excess = (sum.max_element() * MAX_BRIGHTNESS.recip()).powi(2);
                    *texel = sum * (1.0 + excess * excess).sqrt().sqrt().recip();
                    brightest = brightest.max(*texel);
                });
            }
            let peak = if brightest.w < MIN_BRIGHTNESS { 0.0 } else { brightest.w };
            if peak == 0.0 {
                self.for_each_texel(cell, |_, _, texel| *texel = Vec4::ZERO);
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
        0.5 / self.texels_per_cell as f32
    }

    /// In texels.
    pub fn size(&self) -> IVec2 {
        self.cells * self.texels_per_cell as i32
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
    pub(super) fn for_each_texel(&mut self, cell: Cell, mut visit: impl FnMut(usize, usize, &mut Vec4)) {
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
        (local.y as usize * self.texels_per_cell + y) * self.size().x as usize
            + local.x as usize * self.texels_per_cell
            + x
    }

    fn rows(&self, cell: Cell) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (corner, width, texels_per_cell) =
            (self.texel_index(cell, 0, 0), self.size().x as usize, self.texels_per_cell);
        (0..texels_per_cell).map(move |y| corner + y * width..corner + y * width + texels_per_cell)
    }

    /// Rasterises the visibility polygon of `eye` into the coverage buffer.
    fn trace(&mut self, eye: Vec2, range: f32, query: WorldQuery) {
        self.outline.clear();
        visible_edges(eye, range, query.opaque_from(eye), |edge| self.outline.extend([edge.from, edge.to]));
        let (corner, texels_per_cell) = (self.first.as_vec2(), self.texels_per_cell as f32);
        self.coverage.add(self.outline.iter().map(|&point| (point - corner) * texels_per_cell));
    }

    fn area(&self) -> Area {
        Area { min: self.first.as_vec2(), max: (self.first + self.cells).as_vec2() }
    }

    fn to_texels(&self, point: Vec2) -> Vec2 {
        (point - self.first.as_vec2()) * self.texels_per_cell as f32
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
