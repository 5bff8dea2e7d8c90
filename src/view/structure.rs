//! The architecture of each cell, for drawing and lighting.

use crate::geom::{Cell, Grid, IVec2};
use crate::level::{Level, Scenery, Tile, TileSprite};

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

pub struct StructureMap(Grid<Structure>);

impl StructureMap {
    pub fn new(level: &Level, scenery: &Scenery) -> Self {
        let mut structures = level.tiles.map(|tile| match tile {
            Tile::Wall => Structure::WallTop,
            Tile::Window => Structure::Window,
            _ => Structure::Open,
        });
        let wall_of = |sprite: &TileSprite| {
            (sprite.class == Some(Tile::Wall))
                .then(|| if is_opaque(sprite, scenery) { Structure::WallTop } else { Structure::Pillar })
        };
        let walls: Vec<_> = scenery.sprites.iter().map(wall_of).collect();
        for placed in scenery.layers.iter().flat_map(|layer| &layer.tiles) {
            if let Some(structure) =
                walls[placed.sprite as usize].filter(|_| level.tile(placed.cell) == Tile::Wall)
            {
                structures.set(placed.cell, structure);
            }
        }
        Self(structures)
    }

    /// Beyond the map's edge all is wall.
    pub fn at(&self, cell: Cell) -> Structure {
        match self.0.get(cell).unwrap_or(Structure::WallTop) {
            Structure::WallTop if self.0.get(cell + IVec2::Y).is_some_and(Structure::has_floor) => {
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

pub fn is_opaque(sprite: &TileSprite, scenery: &Scenery) -> bool {
    const NEARLY_OPAQUE: u8 = 250;
    let (corner, size) = (sprite.source.0.as_uvec2(), sprite.source.1.as_uvec2());
    let sheet = &scenery.images[sprite.image];
    (0..size.y).all(|y| (0..size.x).all(|x| sheet.get_pixel(corner.x + x, corner.y + y)[3] >= NEARLY_OPAQUE))
}
