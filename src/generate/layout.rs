//! Fitting a heist's rooms together, wall to wall, into a compact house.

use fastrand::Rng;

use super::catalogue::Catalogue;
use super::corridor;
use super::heist::{Heist, Stage, Way};
use super::story::pick;
use crate::geom::{Cell, Grid, cells_between};
use crate::level::room::{Doorway, Room};

/// The house lies within this many tiles of the origin.
const REACH: i32 = 90;
const TRIES: u32 = 40;
/// Nothing is built on this many tiles before the front door, nor this far to either side of them.
const FORECOURT: (i32, i32) = (30, 2);
/// A doorway is at a room's far end if it is this share of the farthest's distance from the way in.
const FAR_END: f32 = 0.6;
/// In scoring a place for a room: a tile of shared wall, a tile farther from home, and the most that chance adds.
const WEIGHTS: (i32, i32, i32) = (2, 3, 14);
/// In scoring a house: what a tile of corridor costs against one of ground, and what a second loop is worth.
const COSTS: (i32, i32) = (9, 350);

#[derive(Clone, Copy, PartialEq)]
pub enum Plot {
    Empty,
    Forecourt,
    Wall,
    /// The inside of the room of this stage.
    Room(usize),
    Corridor,
}

pub struct Layout {
    pub plots: Grid<Plot>,
    /// One for each stage.
    pub rooms: Vec<Room>,
    pub front_door: Doorway,
    pub openings: Vec<(Doorway, Way)>,
    /// By which each room is entered.
    entries: Vec<Cell>,
}

/// The tidiest of some tries.
pub fn best(heist: &Heist, catalogue: &Catalogue, rng: &mut Rng) -> Option<Layout> {
    let mut chosen: Vec<&Room> = Vec::new();
    for stage in &heist.stages {
        let misfit = |room: &Room| {
            let is_used = chosen.iter().any(|other| other.title == room.title);
            (room.style != stage.style, is_used, room.difficulty.abs_diff(stage.difficulty))
        };
        let least = catalogue.0.iter().map(misfit).min()?;
        chosen.push(*pick(&Vec::from_iter(catalogue.0.iter().filter(|room| misfit(room) == least)), rng));
    }
    let poses = Vec::from_iter(chosen.iter().map(|room| room.varied(rng).poses()));
    (0..TRIES).filter_map(|_| lay_out(heist, &poses, rng)).min_by_key(|layout| layout.cost(heist))
}

fn lay_out(heist: &Heist, poses: &[Vec<Room>], rng: &mut Rng) -> Option<Layout> {
    let entrance = pick(Some(&poses[0]).filter(|poses| !poses.is_empty())?, rng);
    let front_door = *pick(&entrance.doorways, rng);
    let mut layout = Layout {
        plots: Grid::filled(Cell::splat(-REACH), Cell::splat(2 * REACH), Plot::Empty),
        rooms: Vec::new(),
        front_door,
        openings: Vec::new(),
        entries: Vec::new(),
    };
    let (near, aside) = (front_door.cell + front_door.outward, front_door.outward.perp() * FORECOURT.1);
    let corners = [near + aside, near + front_door.outward * FORECOURT.0 - aside];
    cells_between(corners[0].min(corners[1]), corners[0].max(corners[1]))
        .for_each(|cell| layout.plots.set(cell, Plot::Forecourt));
    layout.add(entrance.clone(), front_door.cell);
    for (stage, poses) in heist.stages.iter().zip(poses).skip(1) {
        layout.attach(stage, poses, rng)?;
    }
    for (index, link) in heist.loops.iter().enumerate() {
        let [from, to] = link.stages.map(|stage| layout.free_doorways(stage, true));
        match corridor::dig(&mut layout.plots, &from, &to) {
            Some(ends) if ends[0].cell == ends[1].cell => layout.openings.push((ends[1], link.ways[1])),
            Some(ends) => layout.openings.extend(ends.into_iter().zip(link.ways)),
            None if index == 0 => return None,
            None => {}
        }
    }
    Some(layout)
}

impl Layout {
    /// The corners of all that is built.
    pub fn bounds(&self) -> (Cell, Cell) {
        let built = self.plots.cells().filter(|&cell| self.plots.get(cell) == Some(Plot::Wall));
        built.fold((Cell::MAX, Cell::MIN), |(min, max), cell| (min.min(cell), max.max(cell)))
    }

    fn cost(&self, heist: &Heist) -> i32 {
        let (min, max) = self.bounds();
        let corridor =
            cells_between(min, max).filter(|&cell| self.plots.get(cell) == Some(Plot::Corridor)).count();
        let secrets = self.openings.iter().filter(|(_, way)| *way == Way::Secret).count();
        let size = max - min;
        // A screen is wider than it is tall.
        size.element_product() + (size.y - size.x).max(0) * COSTS.0 + corridor as i32 * COSTS.0
            - secrets.min(heist.loops.len()) as i32 * COSTS.1
    }

    fn add(&mut self, room: Room, entry: Cell) {
        room.shell.iter().for_each(|&cell| self.plots.set(cell, Plot::Wall));
        room.inside.iter().for_each(|&cell| self.plots.set(cell, Plot::Room(self.rooms.len())));
        self.rooms.push(room);
        self.entries.push(entry);
    }

    fn free_doorways(&self, stage: usize, at_far_end: bool) -> Vec<Doorway> {
        let doorways = &self.rooms[stage].doorways;
        let distance = |doorway: &Doorway| (doorway.cell - self.entries[stage]).as_vec2().length();
        let least = if at_far_end && stage > 0 {
            doorways.iter().map(distance).fold(0.0, f32::max) * FAR_END
        } else {
            0.0
        };
        let is_free = |doorway: &&Doorway| {
            self.openings
                .iter()
                .map(|(open, _)| open)
                .chain([&self.front_door])
                .all(|open| open.cell != doorway.cell)
        };
        doorways.iter().filter(is_free).filter(|doorway| distance(doorway) >= least).copied().collect()
    }

    /// Puts the next room where it shares the most wall.
    fn attach(&mut self, stage: &Stage, poses: &[Room], rng: &mut Rng) -> Option<()> {
        let (parent, way) = stage.entry?;
        let mut places = Vec::new();
        for door in self.free_doorways(parent, stage.is_beyond) {
            for room in poses {
                for own in room.doorways.iter().filter(|own| own.outward == -door.outward) {
                    let by = door.cell - own.cell;
                    let Some(shared) = self.shared_wall(room, by) else { continue };
                    let far_end = room
                        .doorways
                        .iter()
                        .map(|other| other.cell)
                        .max_by_key(|&cell| cell.distance_squared(own.cell))?;
                    let from_home = if stage.turns_home {
                        (far_end + by - self.front_door.cell).abs().element_sum()
                    } else {
                        0
                    };
                    places.push((
                        shared * WEIGHTS.0 - from_home * WEIGHTS.1 / 2 + rng.i32(0..=WEIGHTS.2),
                        door,
                        room,
                        by,
                    ));
                }
            }
        }
        let (_, door, room, by) = places.into_iter().max_by_key(|(score, ..)| *score)?;
        self.openings.push((door, way));
        self.add(room.clone().moved(by), door.cell);
        Some(())
    }

    /// `None` if it does not fit there.
    fn shared_wall(&self, room: &Room, by: Cell) -> Option<i32> {
        room.inside.iter().all(|&cell| self.plots.get(cell + by) == Some(Plot::Empty)).then_some(())?;
        let shared = room.shell.iter().map(|&cell| match self.plots.get(cell + by)? {
            Plot::Empty => Some(0),
            Plot::Wall => Some(1),
            _ => None,
        });
        shared.sum()
    }
}
