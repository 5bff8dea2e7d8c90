//! The guards' cones, merged in one grid of texels by the same shadow casting as their sight.

use crate::geom::{
    Area, Cell, Edge, IVec2, Vec2, angle_between, angle_of, cell_of, cells_between, direction, vec2,
    visible_edges,
};
use crate::level::Tile;
use crate::sim::{Activity, Exposure, GuardState, LightKind, LightSource, Sim, Traits, WorldQuery};
use crate::view::coverage::Coverage;
use crate::view::light::texels_per_cell;

/// The channels of a texel: the burglar would be seen, the glow would be, and the glow is.
pub const SEEN: usize = 0;
pub const WATCHED: usize = 1;
const FLARE: usize = 2;
/// The faint tone covers this much around each guard, on whom no green may fall either.
const BODY_RADIUS: f32 = 0.55;

#[derive(Default)]
pub struct DangerMap {
    pub first: Cell,
    pub cells: IVec2,
    pub texels: Vec<[u8; 4]>,
    /// The cells that have any tone.
    pub marked: Vec<bool>,
    per_cell: usize,
    /// How much of each texel the house lights, and how much the glow does.
    lit: Vec<[u8; 2]>,
    coverage: Coverage,
}

/// How far one guard sees.
struct Ranges {
    /// A burglar as he is lit now, in house light, and by the thrown glow.
    now: f32,
    lit: f32,
    green: f32,
    /// The glow itself.
    spill: f32,
}

impl DangerMap {
    /// `guards` are those who are shown, at the positions where they are drawn.
    pub fn update(&mut self, sim: &Sim, guards: &[GuardState], visible: Area) {
        self.start(visible);
        if guards.is_empty() {
            return;
        }
        let (query, tuning) = (sim.query(), sim.tuning());
        self.lit.fill([0; 2]);
        for light in query.lights() {
            if guards.iter().any(|guard| {
                guard.pos.distance(light.pos) < light.radius + guard.sight_range(Exposure::HouseLight, tuning)
            }) {
                self.add_light(light, query);
            }
        }
        let carries_glow =
            query.glow().is_some_and(|glow| query.shines_on(glow.pos, glow.radius, sim.burglar_pos()));
        // One who hides would come out with the glow in hand.
        let exposure = if carries_glow || query.glow().is_none() { Exposure::Glow } else { Exposure::Hidden };
        for guard in guards {
            let [now, lit, green] = [exposure, Exposure::HouseLight, Exposure::Glow]
                .map(|exposure| guard.sight_range(exposure, tuning));
            let heeds_glow = Traits::of(guard.role).sees_light && !guard.dazzled;
            let spill = if heeds_glow && lit > 0.0 {
                tuning.spill_range.max(Traits::of(guard.role).sight_range(Exposure::Glow, tuning))
            } else {
                0.0
            };
            let ranges = Ranges { now, lit, green, spill };
            self.add_cone(guard, &ranges, query);
            self.add_curtains(guard, exposure, sim);
            if heeds_glow && (tuning.spill_range > 0.0 || guard.activity == Activity::Asleep) {
                self.add_body(guard.pos, query);
            }
        }
    }

    /// In texels.
    pub fn size(&self) -> IVec2 {
        self.cells * self.per_cell as i32
    }

    #[cfg(test)]
    pub fn at(&self, point: Vec2) -> [u8; 4] {
        let texel = cell_of(self.to_texels(point));
        self.texels[(texel.y * self.size().x + texel.x) as usize]
    }

    fn start(&mut self, visible: Area) {
        let (cells, per_cell) = ((visible.size() + 0.01).ceil().as_ivec2() + 3, texels_per_cell(visible));
        if (cells, per_cell) != (self.cells, self.per_cell) {
            (self.cells, self.per_cell) = (cells, per_cell);
            let count = self.size().element_product() as usize;
            (self.texels, self.lit) = (vec![[0; 4]; count], vec![[0; 2]; count]);
            self.marked = vec![false; cells.element_product() as usize];
            self.coverage.resize(self.size());
        } else if self.marked.contains(&true) {
            self.texels.fill([0; 4]);
            self.marked.fill(false);
        }
        self.first = cell_of(visible.min) - 1;
    }

    fn add_light(&mut self, light: LightSource, query: WorldQuery) {
        let (channel, radius) =
            (usize::from(light.kind == LightKind::Glow), light.radius * self.per_cell as f32);
        self.trace(light.pos, light.radius, (0.0, 360.0), query);
        let (centre, width) = (self.to_texels(light.pos), self.size().x as usize);
        let Self { coverage, lit, .. } = self;
        each_covered(coverage, centre, radius, |x, y, distance, covered| {
            let texel = &mut lit[y * width + x][channel];
            *texel = (*texel).max(to_byte(covered * within(radius, distance)));
        });
    }

    fn add_cone(&mut self, guard: &GuardState, ranges: &Ranges, query: WorldQuery) {
        let range = ranges.now.max(ranges.lit).max(ranges.green).max(ranges.spill);
        if range == 0.0 {
            return;
        }
        self.trace(guard.pos, range + 0.1, (guard.facing, query.level_data.tuning.cone_degrees), query);
        let [now, by_house, by_glow, spill, range] =
            [ranges.now, ranges.lit, ranges.green, ranges.spill, range]
                .map(|range| range * self.per_cell as f32);
        let flares = query.level_data.tuning.spill_range > 0.0;
        self.paint(guard.pos, range, |distance, covered, [house, glow]| {
            let seen = within(now, distance)
                .max(house * within(by_house, distance))
                .max(glow * within(by_glow, distance));
            let watched = covered * within(spill, distance);
            [covered * seen, watched, watched * glow * f32::from(flares)]
        });
    }

    fn add_body(&mut self, pos: Vec2, query: WorldQuery) {
        let radius = BODY_RADIUS * self.per_cell as f32;
        self.trace(pos, BODY_RADIUS + 0.1, (0.0, 360.0), query);
        self.paint(pos, radius, |distance, covered, [_, glow]| {
            let watched = covered * within(radius, distance);
            [0.0, watched, watched * glow]
        });
    }

    /// Sight ends at a curtain but finds whoever stands in one, so there the rules are asked for each texel.
    fn add_curtains(&mut self, guard: &GuardState, exposure: Exposure, sim: &Sim) {
        let (query, range) = (
            sim.query(),
            guard
                .sight_range(Exposure::HouseLight, sim.tuning())
                .max(guard.sight_range(exposure, sim.tuning())),
        );
        let near = cells_between(
            cell_of(guard.pos - range).max(self.first),
            cell_of(guard.pos + range).min(self.first + self.cells - 1),
        );
        for cell in near.filter(|&cell| sim.level().tile(cell) == Tile::Curtain) {
            let corner = (cell - self.first) * self.per_cell as i32;
            for texel in cells_between(corner, corner + self.per_cell as i32 - 1) {
                let point = self.first.as_vec2() + (texel.as_vec2() + 0.5) / self.per_cell as f32;
                let range_there = || {
                    guard.sight_range(
                        if query.exposure_at(point) > exposure { query.exposure_at(point) } else { exposure },
                        sim.tuning(),
                    )
                };
                if query.in_view(guard.pos, guard.facing, range, point)
                    && guard.pos.distance(point) <= range_there()
                {
                    let index = (texel.y * self.size().x + texel.x) as usize;
                    self.texels[index][SEEN] = u8::MAX;
                    let local = cell - self.first;
                    self.marked[(local.y * self.cells.x + local.x) as usize] = true;
                }
            }
        }
    }

    /// Merges in the tones of what was traced. `tones` gets each texel's distance, its coverage and its light.
    fn paint(&mut self, centre: Vec2, radius: f32, tones: impl Fn(f32, f32, [f32; 2]) -> [f32; 3]) {
        let (centre, width, columns, per_cell) =
            (self.to_texels(centre), self.size().x as usize, self.cells.x as usize, self.per_cell);
        let Self { coverage, lit, texels, marked, .. } = self;
        each_covered(coverage, centre, radius, |x, y, distance, covered| {
            let tones =
                tones(distance, covered, lit[y * width + x].map(|byte| f32::from(byte) / 255.0)).map(to_byte);
            let texel = &mut texels[y * width + x];
            if tones[SEEN] > texel[SEEN] || tones[WATCHED] > texel[WATCHED] {
                [SEEN, WATCHED, FLARE]
                    .into_iter()
                    .for_each(|channel| texel[channel] = texel[channel].max(tones[channel]));
                marked[y / per_cell * columns + x / per_cell] = true;
            }
        });
    }

    /// Rasterises what is in sight within a wedge, given by its middle and its width in degrees.
    fn trace(&mut self, eye: Vec2, range: f32, (facing, degrees): (f32, f32), query: WorldQuery) {
        let (corner, per_cell) = (self.first.as_vec2(), self.per_cell as f32);
        let mut add = |from: Vec2, to: Vec2| {
            self.coverage.add([eye, from, to].into_iter().map(|point| (point - corner) * per_cell))
        };
        visible_edges(eye, range, query.opaque_from(eye), |edge: Edge| {
            if degrees >= 360.0 {
                return add(edge.from, edge.to);
            }
            let (first, along) = (angle_of(edge.from - eye), edge.to - edge.from);
            let (start, span) = (angle_between(facing, first), angle_between(first, angle_of(edge.to - eye)));
            let on_edge = |angle: f32| {
                let ray = direction(facing + angle);
                eye + ray * ((edge.from - eye).perp_dot(along) / ray.perp_dot(along)).abs().min(2.0 * range)
            };
            for start in [start, start - 360.0] {
                let (from, to) = (start.max(-degrees / 2.0), (start + span).min(degrees / 2.0));
                if from < to {
                    add(
                        if from == start { edge.from } else { on_edge(from) },
                        if to == start + span { edge.to } else { on_edge(to) },
                    );
                }
            }
        });
    }

    fn to_texels(&self, point: Vec2) -> Vec2 {
        (point - self.first.as_vec2()) * self.per_cell as f32
    }
}

/// Visits each texel that was traced within `radius` of `centre`, with its distance and its coverage.
#[inline]
fn each_covered(
    coverage: &mut Coverage,
    centre: Vec2,
    radius: f32,
    mut visit: impl FnMut(usize, usize, f32, f32),
) {
    coverage.drain(|y, first, deltas| {
        let mut covered = 0.0;
        for (x, delta) in (first..).zip(deltas) {
            covered += delta;
            let squared = (vec2(x as f32, y as f32) + 0.5).distance_squared(centre);
            if covered > 0.01 && squared < (radius + 0.5) * (radius + 0.5) {
                visit(x, y, squared.sqrt(), covered);
            }
        }
    });
}

/// The share of a texel at this distance that lies within the radius.
#[inline]
fn within(radius: f32, distance: f32) -> f32 {
    (radius - distance + 0.5).clamp(0.0, 1.0)
}

#[inline]
fn to_byte(share: f32) -> u8 {
    (share * 255.0) as u8
}
