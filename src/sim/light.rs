//! What gives light. The rules and the picture both ask here, so whatever counts as lit is drawn lit.

use super::components::{Body, Boomerang, Guard, Lantern};
use super::exposure::Exposure;
use super::objects::{Charge, Light, LightKind, Object};
use super::query::WorldQuery;
use crate::geom::{Vec2, angle_between, angle_of, cell_of, cells_between, centre_of, direction, first_hit};
use crate::level::ObjectId;

/// A light that is shining. Whatever is in its sight and within its radius counts as lit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightSource {
    pub kind: LightKind,
    /// The object, or the guard who carries it. The glow has none.
    pub owner: Option<ObjectId>,
    pub pos: Vec2,
    pub prev_pos: Vec2,
    pub radius: f32,
}

impl WorldQuery<'_> {
    /// Every light that is shining. From inside a wall none does.
    pub fn lights(self) -> Vec<LightSource> {
        let mut lights = Vec::new();
        self.each_light(self.level_data.objects_with::<Light>().iter().copied(), |light| lights.push(light));
        lights.retain(|light| !self.smothers_light(cell_of(light.pos)));
        lights
    }

    /// How a burglar who stood here would be lit.
    pub fn exposure_at(self, point: Vec2) -> Exposure {
        let mut exposure = Exposure::Hidden;
        self.each_light(self.level_data.lights_near(point), |light| {
            let gives = if light.kind == LightKind::Glow { Exposure::Glow } else { Exposure::HouseLight };
            if gives > exposure && self.shines_on(light.pos, light.radius, point) {
                exposure = gives;
            }
        });
        exposure
    }

    /// Whether any light that `counts` falls on this point.
    pub fn is_lit_by(self, point: Vec2, counts: impl Fn(LightKind) -> bool) -> bool {
        let mut lit = false;
        self.each_light(self.level_data.lights_near(point), |light| {
            lit = lit || counts(light.kind) && self.shines_on(light.pos, light.radius, point)
        });
        lit
    }

    /// A spot of floor in a guard's cone on which a glow at `glow` falls, if there is one.
    pub fn spill_in_view(self, eye: Vec2, facing: f32, glow: Vec2) -> Option<Vec2> {
        /// Behind corners the floor is sampled this often to a tile, each way.
        const SAMPLES: f32 = 3.0;
        let tuning = &self.level_data.tuning;
        let (range, radius, half) = (tuning.spill_range, tuning.glow_radius, tuning.cone_degrees / 2.0);
        if range == 0.0 || eye.distance(glow) > range + radius {
            return None;
        }
        let ray = direction(facing + angle_between(facing, angle_of(glow - eye)).clamp(-half, half));
        let nearest = eye + ray * (glow - eye).dot(ray).clamp(0.0, range);
        if nearest.distance(glow) > radius || self.smothers_light(cell_of(glow)) {
            return None;
        }
        let (from_glow, from_eye) = (self.opaque_from(glow), self.opaque_from(eye));
        let shows = |&spot: &Vec2| {
            !self.stops_light(cell_of(spot))
                && first_hit(glow, spot, from_glow).is_none()
                && first_hit(eye, spot, from_eye).is_none()
        };
        let gaze = direction(facing);
        let in_both = |spot: &Vec2| {
            let offset = *spot - eye;
            spot.distance_squared(glow) <= radius * radius
                && offset.length() <= range
                && offset.dot(gaze) >= offset.length() * self.level_data.cone_cosine
        };
        let samples = cells_between(cell_of((glow - radius) * SAMPLES), cell_of((glow + radius) * SAMPLES));
        std::iter::once(nearest)
            .chain(samples.map(|sample| centre_of(sample) / SAMPLES).filter(in_both))
            .find(shows)
    }

    /// Whether it is one of the house's own lights, rather than something that the boomerang charges.
    pub fn is_house_light(self, object: Object) -> bool {
        self.has::<Light>(object) && !self.has::<Charge>(object)
    }

    /// Whether an object's light falls here. It leaves out the lights that move.
    pub fn fixed_light_on(self, point: Vec2) -> bool {
        let mut lights = self.level_data.lights_near(point).filter_map(|object| self.light_of(object));
        lights.any(|light| self.shines_on(light.pos, light.radius, point))
    }

    /// Whether a light reaches a point. From inside a wall it reaches nothing.
    pub fn shines_on(self, light: Vec2, radius: f32, point: Vec2) -> bool {
        light.distance_squared(point) <= radius * radius
            && !self.smothers_light(cell_of(light))
            && self.in_sight(light, point)
    }

    /// The boomerang's light, unless the burglar has it in a wardrobe.
    pub fn glow(self) -> Option<LightSource> {
        let boomerang = self.world.get::<&Boomerang>(self.state.boomerang).ok()?;
        (!boomerang.stowed).then(|| LightSource {
            kind: LightKind::Glow,
            owner: None,
            pos: boomerang.pos,
            prev_pos: boomerang.prev_pos,
            radius: self.level_data.tuning.glow_radius,
        })
    }

    /// All that gives light: the glow, those of `objects` that are on, and the lanterns.
    fn each_light(self, objects: impl Iterator<Item = Object>, mut visit: impl FnMut(LightSource)) {
        self.glow()
            .into_iter()
            .chain(objects.filter_map(|object| self.light_of(object)))
            .for_each(&mut visit);
        let (kind, radius) = (LightKind::Lantern, self.level_data.tuning.lantern_radius);
        for (&Body { pos, prev_pos, .. }, guard) in &mut self.world.query::<(&Body, &Guard)>() {
            if guard.lantern.is_some_and(Lantern::is_lit) {
                visit(LightSource { kind, owner: Some(guard.id), pos, prev_pos, radius });
            }
        }
    }

    fn light_of(self, object: Object) -> Option<LightSource> {
        let Light { kind, radius } = *self.get::<Light>(object).filter(|_| self.is_on(object))?;
        Some(LightSource { kind, owner: Some(object.id), pos: object.pos, prev_pos: object.pos, radius })
    }
}
