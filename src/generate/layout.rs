//! Fitting a heist's rooms together, wall to wall, into a compact house.

use fastrand::Rng;

use super::catalogue::Catalogue;
use super::corridor;
use super::heist::{Heist, Link, Stage, Treasure, Way, WayOut};
use super::story::pick;
use crate::geom::{Cell, Grid, cell_of, cells_between};
use crate::level::room::{Doorway, Room};

/// The house lies within this many tiles of the origin.
const REACH: i32 = 90;
const TRIES: u32 = 40;
/// Nothing is built on this many tiles before the front door, nor this far to either side of them.
const FORECOURT: (i32, i32) = (30, 2);
/// A doorway is at a room's far end if it is this share of the farthest's distance from the way in.
const FAR_END: f32 = 0.6;
/// In scoring a place for a room: a tile of shared wall, a tile farther from home, the most that chance adds, and a tile
/// between the door and the treasure.
const WEIGHTS: (i32, i32, i32, i32) = (2, 3, 14, 3);
/// In scoring a house: what a tile of corridor costs against one of ground, and what the shortcut is worth.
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
    front_door: Doorway,
    /// The front door, or one at the back.
    pub exit: Doorway,
    has_shortcut: bool,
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
            let lacks_throw = stage.needs_throw && !room.needs_throw();
            (lacks_throw, is_used, room.style != stage.style, room.difficulty.abs_diff(stage.difficulty))
        };
        let least = catalogue.0.iter().map(misfit).min()?;
        chosen.push(*pick(&Vec::from_iter(catalogue.0.iter().filter(|room| misfit(room) == least)), rng));
    }
    let poses = Vec::from_iter(chosen.iter().map(|room| room.varied(rng).poses()));
    (0..TRIES).filter_map(|_| lay_out(heist, &poses, rng)).min_by_key(|layout| layout.cost())
}

fn lay_out(heist: &Heist, poses: &[Vec<Room>], rng: &mut Rng) -> Option<Layout> {
    let entrance = pick(Some(&poses[0]).filter(|poses| !poses.is_empty())?, rng);
    let front_door = *pick(&entrance.doorways, rng);
    let mut layout = Layout {
        plots: Grid::filled(Cell::splat(-REACH), Cell::splat(2 * REACH), Plot::Empty),
        rooms: Vec::new(),
        front_door,
        exit: front_door,
        has_shortcut: false,
        openings: Vec::new(),
        entries: Vec::new(),
    };
    forecourt(front_door, FORECOURT.1).for_each(|cell| layout.plots.set(cell, Plot::Forecourt));
    layout.add(entrance.clone(), front_door.cell);
    for (stage, poses) in heist.stages.iter().zip(poses).skip(1) {
        layout.attach(stage, poses, rng)?;
    }
    match heist.way_out {
        WayOut::Loop(link) => layout.join(link)?,
        WayOut::BackDoor(stage) => {
            let is_clear = |doorway: &Doorway| {
                forecourt(*doorway, 0).all(|cell| layout.plots.get(cell) == Some(Plot::Empty))
            };
            let door = layout.free_doorways(stage, true).into_iter().find(is_clear)?;
            forecourt(door, 0).for_each(|cell| layout.plots.set(cell, Plot::Forecourt));
            layout.exit = door;
        }
    }
    layout.has_shortcut = layout.join(heist.shortcut).is_some();
    Some(layout)
}

/// The open ground before an outer door, with this many tiles to either side.
fn forecourt(door: Doorway, margin: i32) -> impl Iterator<Item = Cell> {
    let (near, aside) = (door.cell + door.outward, door.outward.perp() * margin);
    let corners = [near + aside, near + door.outward * FORECOURT.0 - aside];
    cells_between(corners[0].min(corners[1]), corners[0].max(corners[1]))
}

impl Layout {
    /// The corners of all that is built.
    pub fn bounds(&self) -> (Cell, Cell) {
        let built = self.plots.cells().filter(|&cell| self.plots.get(cell) == Some(Plot::Wall));
        built.fold((Cell::MAX, Cell::MIN), |(min, max), cell| (min.min(cell), max.max(cell)))
    }

    fn cost(&self) -> i32 {
        let (min, max) = self.bounds();
        let corridor =
            cells_between(min, max).filter(|&cell| self.plots.get(cell) == Some(Plot::Corridor)).count();
        let size = max - min;
        // A screen is wider than it is tall.
        size.element_product() + (size.y - size.x).max(0) * COSTS.0 + corridor as i32 * COSTS.0
            - i32::from(self.has_shortcut) * COSTS.1
    }

    /// `None` if no corridor fits.
    fn join(&mut self, link: Link) -> Option<()> {
        let [from, to] = link.stages.map(|stage| self.free_doorways(stage, true));
        let ends = corridor::dig(&mut self.plots, &from, &to)?;
        let is_one_door = ends[0].cell == ends[1].cell;
        self.openings.extend(ends.into_iter().zip(link.ways).skip(usize::from(is_one_door)));
        Some(())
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
                    let prize = room.things.iter().find(|thing| thing.is_prize());
                    let depth = prize
                        .filter(|_| stage.holds != Treasure::None)
                        .map_or(0, |prize| (cell_of(prize.points[0]) - own.cell).abs().element_sum());
                    places.push((
                        shared * WEIGHTS.0 + depth * WEIGHTS.3 - from_home * WEIGHTS.1 / 2
                            + rng.i32(0..=WEIGHTS.2),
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
