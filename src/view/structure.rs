//! The architecture of each cell, for drawing and lighting.

use std::collections::HashMap;

use crate::geom::{Cell, Grid, IVec2, cell_of};
use crate::level::{Level, Scenery, Tile, TileSprite};
use crate::sim::WorldQuery;
use crate::sim::objects::Door;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Structure {
    /// Floor, with or without furniture or a door.
    Open,
    /// A pillar or a bookcase: it stops light, but stands on a floor and is drawn whole.
    Pillar,
    Window,
    /// A wall with floor to its south, which shows its front.
    WallFront,
    /// Any other wall, seen from above.
    WallTop,
}

impl Structure {
    pub fn is_wall(self) -> bool {
        matches!(self, Self::WallFront | Self::WallTop)
    }

    pub fn has_floor(self) -> bool {
        matches!(self, Self::Open | Self::Pillar)
    }
}

pub struct StructureMap {
    grid: Grid<Structure>,
    /// Each shut secret door, with the wall beside it that it looks like.
    disguises: HashMap<Cell, Cell>,
}

impl StructureMap {
    pub fn new(level: &Level, scenery: &Scenery) -> Self {
        let mut structures = level.tiles.map(|tile| match tile {
            Tile::Wall => Structure::WallTop,
            Tile::Window => Structure::Window,
            _ => Structure::Open,
        });
        let wall_of = |sprite: &TileSprite| {
            (sprite.class == Some(Tile::Wall))
                .then(|| if scenery.is_opaque(sprite) { Structure::WallTop } else { Structure::Pillar })
        };
        let walls: Vec<_> = scenery.sprites.iter().map(wall_of).collect();
        for placed in scenery.layers.iter().flat_map(|layer| &layer.tiles) {
            if let Some(structure) =
                walls[placed.sprite as usize].filter(|_| level.tile(placed.cell) == Tile::Wall)
            {
                structures.set(placed.cell, structure);
            }
        }
        Self { grid: structures, disguises: HashMap::new() }
    }

    /// Makes shut secret doors part of their walls, and open ones gaps. Gives each cell that changed.
    pub fn disguise_doors(&mut self, query: WorldQuery, mut changed: impl FnMut(Cell)) {
        for (door, _) in query.each::<Door>().filter(|(_, door)| door.secret) {
            let cell = cell_of(door.pos);
            let sides = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y].map(|side| cell + side);
            let is_wall = |&wall: &Cell| query.level_data.level.tile(wall) == Tile::Wall;
            // A pillar only if there is no plain wall: a bookcase hides a door too.
            let model = sides
                .into_iter()
                .filter(is_wall)
                .min_by_key(|&wall| self.grid.get(wall) == Some(Structure::Pillar));
            let model = model.filter(|_| !query.is_on(door));
            if self.disguises.get(&cell) != model.as_ref() {
                self.grid.set(
                    cell,
                    model.map_or(Structure::Open, |wall| self.grid.get(wall).unwrap_or(Structure::WallTop)),
                );
                _ = match model {
                    Some(wall) => self.disguises.insert(cell, wall),
                    None => self.disguises.remove(&cell),
                };
                changed(cell);
            }
        }
    }

    /// The cell whose tiles this one shows.
    pub fn looks_like(&self, cell: Cell) -> Cell {
        self.disguises.get(&cell).copied().unwrap_or(cell)
    }

    /// Beyond the map's edge all is wall.
    pub fn at(&self, cell: Cell) -> Structure {
        match self.grid.get(cell).unwrap_or(Structure::WallTop) {
            Structure::WallTop if self.grid.get(cell + IVec2::Y).is_some_and(Structure::has_floor) => {
                Structure::WallFront
            }
            structure => structure,
        }
    }

    /// Whether a door here stands in a wall that runs left to right.
    pub fn door_is_horizontal(&self, cell: Cell) -> bool {
        let walls = |step: IVec2| {
            [step, -step].iter().filter(|&&side| self.at(cell + side) != Structure::Open).count()
        };
        walls(IVec2::X) >= walls(IVec2::Y)
    }
}
