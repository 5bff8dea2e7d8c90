//! Questions about the world as it stands: an object's components, what blocks whom, what is in sight.

use std::collections::BTreeSet;

use hecs::{Component, Ref, World};

use super::level_data::LevelData;
use super::objects::{Active, Chime, Door, Exit, Key, Kind, Object, Relay, Source, Stop, Whereabouts, Zone};
use super::state::WorldState;
use super::time::ticks;
use crate::geom::{self, Area, Cell, DistanceField, Hit, Vec2, direction};
use crate::level::Tile;

#[derive(Clone, Copy)]
pub struct WorldQuery<'a> {
    pub level_data: &'a LevelData,
    pub(super) world: &'a World,
    pub state: &'a WorldState,
}

impl<'a> WorldQuery<'a> {
    pub fn get<C: Component>(self, object: Object) -> Option<Ref<'a, C>> {
        object.get(self.world)
    }

    pub fn has<C: Component>(self, object: Object) -> bool {
        self.world.entity(object.entity).is_ok_and(|entity| entity.has::<C>())
    }

    /// Every object with this component, in the order in which objects act.
    pub fn each<C: Component>(self) -> impl Iterator<Item = (Object, Ref<'a, C>)> {
        self.level_data
            .objects_with::<C>()
            .iter()
            .filter_map(move |&object| Some((object, self.get(object)?)))
    }

    /// The rectangle of every area with this component.
    pub fn zones<C: Component>(self) -> impl Iterator<Item = (Object, Area)> {
        let objects = self.level_data.objects_with::<C>().iter();
        objects.filter_map(move |&object| Some((object, self.get::<Zone>(object)?.0)))
    }

    pub fn open_exits(self) -> impl Iterator<Item = (Object, Area)> {
        self.zones::<Exit>().filter(move |&(exit, _)| self.is_on(exit))
    }

    pub fn kind(self, object: Object) -> Kind {
        *self.get::<Kind>(object).expect("every object has a kind")
    }

    /// Whether a light is lit, a door open or a switch down.
    pub fn is_on(self, object: Object) -> bool {
        self.get::<Active>(object).is_some_and(|active| active.on)
    }

    pub fn was_on_at_start(self, object: Object) -> bool {
        self.get::<Active>(object).is_some_and(|active| active.at_start)
    }

    pub fn is_at(self, pickup: Object, whereabouts: Whereabouts) -> bool {
        self.get::<Whereabouts>(pickup).is_some_and(|at| *at == whereabouts)
    }

    /// What this object is wired to.
    pub fn targets(self, source: Object) -> Vec<Object> {
        let Some(source) = self.get::<Source>(source) else { return Vec::new() };
        source.targets.iter().filter_map(|&id| self.level_data.object(id)).collect()
    }

    /// The two ends of every wire as the designer laid it, to guards at their starts and between stairs too.
    pub fn wires(self) -> Vec<[Vec2; 2]> {
        let guards = &self.level_data.level.guards;
        let pos_of = |id| {
            self.level_data
                .object(id)
                .map(|object| object.pos)
                .or_else(|| Some(guards[guards.binary_search_by_key(&id, |guard| guard.id).ok()?].pos))
        };
        let mut wires: Vec<_> = self.level_data.flights().map(|(from, to)| [from.pos, to.pos]).collect();
        for (object, source) in self.each::<Source>() {
            wires.extend(source.targets.iter().filter_map(|&id| Some([object.pos, pos_of(id)?])));
        }
        wires
    }

    /// What this object works in the end, by way of any relays.
    pub fn final_targets(self, source: Object) -> Vec<Object> {
        let (mut open, mut seen, mut found) = (vec![source], BTreeSet::from([source.id]), Vec::new());
        while let Some(source) = open.pop() {
            for target in self.targets(source).into_iter().filter(|target| seen.insert(target.id)) {
                if self.has::<Relay>(target) { open.push(target) } else { found.push(target) }
            }
        }
        found
    }

    /// The share of its time that a timed switch has left, while it is down.
    pub fn time_left(self, switch: Object) -> Option<f32> {
        let seconds = self.get::<Source>(switch)?.seconds?;
        let &(tick, _) = self.state.scheduled.keys().find(|&&(_, id)| id == switch.id)?;
        Some(tick.saturating_sub(self.state.tick) as f32 / ticks(seconds) as f32)
    }

    /// The stop at this point of a route.
    pub fn stop_at(self, point: Vec2) -> Option<(Object, Stop)> {
        let near =
            self.level_data.objects_near(point).filter(|object| object.pos.distance(point) <= Stop::REACH);
        near.filter_map(|object| Some((object, *self.get::<Stop>(object)?)))
            .min_by_key(|(object, _)| object.pos.distance(point).to_bits())
    }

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
        let (tile, door) = self.level_data.cell(cell);
        rule(tile) || door.is_some_and(|door| !self.is_on(door))
    }

    /// Whether a light in this cell is in a wall or a shut door. From a curtain it shines on both sides.
    pub fn smothers_light(self, cell: Cell) -> bool {
        self.stops(cell, |tile| tile == Tile::Wall)
    }

    pub fn is_secret(self, door: Object) -> bool {
        self.get::<Door>(door).is_some_and(|door| door.secret)
    }

    /// Whether a source holds it in the opposite of its starting state.
    pub fn is_held(self, target: Object) -> bool {
        self.state.holders.contains_key(&target.id)
    }

    pub fn shut_door_at(self, cell: Cell) -> Option<Object> {
        self.level_data.door_at(cell).filter(|&door| !self.is_on(door))
    }

    pub fn has_lock(self, door: Object) -> bool {
        self.get::<Door>(door).is_some_and(|door| door.key.is_some())
    }

    /// Whether it is a door that some key in the level fits. One with a lock and no key is left to its wiring.
    pub fn has_keyhole(self, door: Object) -> bool {
        let wanted = self.get::<Door>(door).and_then(|door| door.key.clone());
        wanted.is_some_and(|wanted| self.each::<Key>().any(|(_, key)| key.name == wanted))
    }

    /// Whether it is a shut door whose key the burglar lacks, or that its wiring holds shut.
    pub fn is_locked(self, object: Object) -> bool {
        let Some(door) = self.get::<Door>(object).filter(|_| !self.is_on(object)) else { return false };
        self.is_held(object)
            || door.key.as_ref().is_some_and(|wanted| {
                !self
                    .each::<Key>()
                    .any(|(object, key)| key.name == *wanted && self.is_at(object, Whereabouts::Taken))
            })
    }

    pub fn in_sight(self, viewer: Vec2, target: Vec2) -> bool {
        let curtains = [viewer, target].map(|end| self.curtain_at(end));
        geom::in_sight(viewer, target, |cell| self.stops_light_between(curtains, cell))
    }

    /// What casts a shadow from a light or an eye at this point.
    pub fn opaque_from(self, point: Vec2) -> impl Fn(Cell) -> bool + Copy {
        let curtains = [self.curtain_at(point), None];
        move |cell| self.stops_light_between(curtains, cell)
    }

    fn curtain_at(self, point: Vec2) -> Option<Cell> {
        Some(geom::cell_of(point)).filter(|&cell| self.level_data.cell(cell).0 == Tile::Curtain)
    }

    /// Whoever stands in a curtain parts it, the tiles on either hand too, and sees and is seen on both its sides.
    #[inline]
    fn stops_light_between(self, curtains: [Option<Cell>; 2], cell: Cell) -> bool {
        let is_parted =
            || curtains.iter().flatten().any(|&curtain| (curtain - cell).abs().element_sum() <= 1);
        self.stops_light(cell) && (!is_parted() || self.smothers_light(cell))
    }

    /// Whether a point lies in the cone of a guard who faces this way, within `range` and in sight.
    pub fn in_view(self, eye: Vec2, facing: f32, range: f32, point: Vec2) -> bool {
        let offset = point - eye;
        offset.length_squared() <= range * range
            && offset.dot(direction(facing)) >= offset.length() * self.level_data.cone_cosine
            && self.in_sight(eye, point)
    }

    /// Where a boomerang on this line would bang.
    pub fn flight_hit(self, from: Vec2, to: Vec2) -> Option<Hit> {
        geom::first_hit(from, to, |cell| self.stops_boomerang(cell))
    }

    /// How far a noise made here travels to each cell.
    pub fn noise_field(self, origin: Vec2, range: f32) -> DistanceField {
        DistanceField::new(origin, range, |cell| {
            let (tile, door) = self.level_data.cell(cell);
            let shut = door.is_some_and(|door| !self.is_on(door));
            (!tile.stops_flight()).then_some(if shut { self.level_data.tuning.door_cost } else { 0.0 })
        })
    }

    pub fn is_striking(self, chime: &Chime) -> bool {
        let (since, period) = self.chime_phase(chime);
        self.state.tick >= period && since < ticks(self.level_data.tuning.chime_seconds)
    }

    /// The ticks since the last chime began, or since the start, and the ticks between chimes.
    pub fn chime_phase(self, chime: &Chime) -> (u32, u32) {
        let period = ticks(chime.every).max(1);
        (self.state.tick % period, period)
    }
}
