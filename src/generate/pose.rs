//! Turning and mirroring a room, and giving it other furniture and other rounds.

use fastrand::Rng;

use super::story::{WORDS, pick};
use crate::geom::{Cell, SIDES, Vec2, cell_of, centre_of, ivec2};
use crate::level::Tile;
use crate::level::property::Value;
use crate::level::room::{Doorway, FACINGS, Piece, Room, Thing, facing_of, number_value};
use crate::level::sketch::{self, Neighbours};

/// One of the eight ways to lay a rectangle down.
#[derive(Clone, Copy)]
struct Pose {
    swaps_axes: bool,
    signs: Cell,
}

impl Pose {
    fn point(self, point: Vec2) -> Vec2 {
        (if self.swaps_axes { Vec2::new(point.y, point.x) } else { point }) * self.signs.as_vec2()
    }

    fn cell(self, cell: Cell) -> Cell {
        cell_of(self.point(centre_of(cell)))
    }

    fn step(self, step: Cell) -> Cell {
        self.point(step.as_vec2()).as_ivec2()
    }

    fn angle(self, degrees: f32) -> f32 {
        let degrees = if self.swaps_axes { 90.0 - degrees } else { degrees };
        let degrees = if self.signs.x < 0 { 180.0 - degrees } else { degrees };
        (degrees * self.signs.y as f32).rem_euclid(360.0) + 0.0
    }

    fn piece(self, Piece { cell, brush }: Piece) -> Piece {
        let turned = facing_of(brush).and_then(|(family, side)| {
            let index = SIDES.iter().position(|&other| other == self.step(side))?;
            sketch::brush(&format!("{family}-{}", FACINGS[index]))
        });
        Piece { cell: self.cell(cell), brush: turned.unwrap_or(brush) }
    }

    fn thing(self, mut thing: Thing) -> Thing {
        thing.points.iter_mut().for_each(|point| *point = self.point(*point));
        for (name, value) in &mut thing.properties {
            match value {
                Value::Number(facing) if *name == "facing" => {
                    *value = number_value(self.angle(*facing as f32))
                }
                Value::Angles(angles) => angles.iter_mut().for_each(|angle| *angle = self.angle(*angle)),
                _ => {}
            }
        }
        thing
    }
}

impl Room {
    /// Every way that it can lie for which the kit has all the pieces. A bed, for one, cannot be turned.
    pub fn poses(&self) -> Vec<Self> {
        let signs = [ivec2(1, 1), ivec2(-1, 1), ivec2(1, -1), ivec2(-1, -1)];
        let poses =
            [false, true].into_iter().flat_map(|swaps_axes| signs.map(|signs| Pose { swaps_axes, signs }));
        poses.map(|pose| self.posed(pose)).filter(Self::can_be_painted).collect()
    }

    fn posed(&self, pose: Pose) -> Self {
        let cells = |cells: &[Cell]| cells.iter().map(|&cell| pose.cell(cell)).collect();
        let doorway = |doorway: &Doorway| Doorway {
            cell: pose.cell(doorway.cell),
            outward: pose.step(doorway.outward),
        };
        Self {
            pieces: self.pieces.iter().map(|&piece| pose.piece(piece)).collect(),
            shell: cells(&self.shell),
            inside: cells(&self.inside),
            doorways: self.doorways.iter().map(doorway).collect(),
            start: pose.point(self.start),
            things: self.things.iter().map(|thing| pose.thing(thing.clone())).collect(),
            ..self.clone()
        }
    }

    fn can_be_painted(&self) -> bool {
        self.pieces
            .iter()
            .filter(|piece| !matches!(piece.brush.class, Some(Tile::Curtain | Tile::Window)))
            .all(|piece| {
                let joined = |side| {
                    self.pieces.iter().any(|other| {
                        other.cell == piece.cell + side && std::ptr::eq(other.brush, piece.brush)
                    })
                };
                piece.brush.variants(|| Neighbours::from_fn(joined)).is_some()
            })
    }

    pub fn moved(mut self, by: Cell) -> Self {
        let cells = self
            .pieces
            .iter_mut()
            .map(|piece| &mut piece.cell)
            .chain(&mut self.shell)
            .chain(&mut self.inside);
        cells.chain(self.doorways.iter_mut().map(|doorway| &mut doorway.cell)).for_each(|cell| *cell += by);
        let points = self.things.iter_mut().flat_map(|thing| &mut thing.points);
        points.chain([&mut self.start]).for_each(|point| *point += by.as_vec2());
        self
    }

    /// The same question, with other colours and furniture, and its loops walked either way.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let mut room = self.clone();
        for alike in &WORDS.alike {
            let shift = pick(&Vec::from_iter(0..alike.len()), rng).to_owned();
            for brush in room.pieces.iter_mut().map(|piece| &mut piece.brush).chain([&mut room.wall]) {
                let index = alike.iter().position(|word| *word == brush.word);
                *brush = index
                    .and_then(|index| sketch::brush(&alike[(index + shift) % alike.len()]))
                    .unwrap_or(brush);
            }
        }
        for route in room.things.iter_mut().filter(|thing| thing.looped && rng.bool()) {
            route.points[1..].reverse();
        }
        room
    }
}
