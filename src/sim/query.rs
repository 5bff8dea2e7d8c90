//! Questions about the house as it stands now: what stops whom, what is seen, lit and within reach.

use super::level_data::Thing;
use super::{LevelData, Whereabouts, WorldState};
use crate::geom::{self, Cell, DistanceField, Hit, Vec2, cell_of, direction};
use crate::level::Tile;

#[derive(Clone, Copy)]
pub struct WorldQuery<'a> {
    pub level_data: &'a LevelData,
    pub state: &'a WorldState,
}

/// What the use button would act on, with an index into the level's list of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usable {
    Door(usize),
    Switch(usize),
    Wardrobe(usize),
}

impl WorldQuery<'_> {
    pub fn stops_walkers(self, cell: Cell) -> bool {
        self.stops(cell, Tile::stops_walkers)
    }

    pub fn stops_boomerang(self, cell: Cell) -> bool {
        self.stops(cell, Tile::stops_flight)
    }

    pub fn stops_light(self, cell: Cell) -> bool {
        self.stops(cell, Tile::stops_light)
    }

    #[inline]
    fn stops(self, cell: Cell, rule: impl Fn(Tile) -> bool) -> bool {
        let square = self.level_data.square(cell);
        rule(square.tile) || square.door().is_some_and(|door| !self.state.door_open[door])
    }

    pub fn shut_door_at(self, cell: Cell) -> Option<usize> {
        self.level_data.door_at(cell).filter(|&door| !self.state.door_open[door])
    }

    pub fn in_sight(self, viewer: Vec2, target: Vec2) -> bool {
        geom::in_sight(viewer, target, |cell| self.stops_light(cell))
    }

    /// Whether a light reaches a point. From inside a wall it reaches nothing.
    pub fn shines_on(self, light: Vec2, radius: f32, point: Vec2) -> bool {
        light.distance_squared(point) <= radius * radius
            && !self.stops_light(cell_of(light))
            && self.in_sight(light, point)
    }

    /// Whether a candle, a lamp, the moon or a charged plant lights this point.
    pub fn fixed_light_on(self, point: Vec2) -> bool {
        self.level_data.shiners_near(point).any(|(thing, pos)| match thing {
            Thing::Light(light) => {
                self.state.light_on[light] && self.shines_on(pos, self.level_data.light_radius(light), point)
            }
            Thing::Plant(plant) => {
                self.state.plant_glows(plant)
                    && self.shines_on(pos, self.level_data.tuning.plant_radius, point)
            }
            _ => false,
        })
    }

    /// Whether a point lies in the cone of a guard who looks this way, within `range` and in his sight.
    pub fn in_view(self, eye: Vec2, facing: f32, range: f32, point: Vec2) -> bool {
        let offset = point - eye;
        offset.length_squared() <= range * range
            && offset.dot(direction(facing))
                >= offset.length() * direction(self.level_data.tuning.cone_degrees / 2.0).x
            && self.in_sight(eye, point)
    }

    /// Where a boomerang on this line would bang.
    pub fn flight_hit(self, from: Vec2, to: Vec2) -> Option<Hit> {
        geom::first_hit(from, to, |cell| self.stops_boomerang(cell))
    }

    /// Whether a point is this near, with no wall, window or shut door between.
    pub fn within_reach(self, from: Vec2, reach: f32, to: Vec2) -> bool {
        from.distance_squared(to) <= reach * reach && self.flight_hit(from, to).is_none()
    }

    /// How far a noise made here travels to each cell.
    pub fn noise_field(self, origin: Vec2, range: f32) -> DistanceField {
        DistanceField::new(origin, range, |cell| {
            let toll = if self.shut_door_at(cell).is_some() { self.level_data.tuning.door_cost } else { 0.0 };
            (!self.level_data.square(cell).tile.stops_flight()).then_some(toll)
        })
    }

    /// Whether the burglar could open this door by hand.
    pub fn can_unlock(self, door: usize) -> bool {
        let level = &self.level_data.level;
        let mut held = level.keys.iter().zip(&self.state.keys).filter(|(_, at)| **at == Whereabouts::Taken);
        level.doors[door].key.as_ref().is_none_or(|wanted| held.any(|(key, _)| key.name == *wanted))
    }

    /// The nearest thing that a burglar standing here could use, and where it is.
    pub fn usable_from(self, from: Vec2) -> Option<(Usable, Vec2)> {
        let tuning = &self.level_data.tuning;
        let candidates = self.level_data.things_near(from).filter_map(|(thing, pos)| {
            let usable = match thing {
                // He cannot shut a door on himself.
                Thing::Door(door) => geom::disc_fits(from, tuning.body_radius, |cell| cell == cell_of(pos))
                    .then_some(Usable::Door(door))?,
                Thing::Switch(switch) => Usable::Switch(switch),
                Thing::Wardrobe(wardrobe) => Usable::Wardrobe(wardrobe),
                _ => return None,
            };
            let between = |cell| cell != cell_of(pos) && self.stops_boomerang(cell);
            (from.distance(pos) <= tuning.use_reach && geom::first_hit(from, pos, between).is_none())
                .then_some((usable, pos))
        });
        candidates.min_by_key(|(_, pos)| from.distance_squared(*pos).to_bits())
    }

    /// Whether this clock is striking.
    pub fn chimes(self, clock: usize) -> bool {
        let (since, period) = self.chime_phase(clock);
        self.state.tick >= period && since < super::ticks(self.level_data.tuning.chime_seconds)
    }

    /// The ticks since this clock's last chime began, or since the start, and the ticks between chimes.
    pub fn chime_phase(self, clock: usize) -> (u32, u32) {
        let every = self.level_data.level.clocks[clock].every.unwrap_or(self.level_data.tuning.chime_every);
        let period = super::ticks(every).max(1);
        (self.state.tick % period, period)
    }
}
