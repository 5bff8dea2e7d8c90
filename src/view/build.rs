//! What stands in each cell, as far as its look and its lighting go.

use crate::geom::{Cell, Grid, IVec2};
use crate::level::{Level, Scenery, Tile, TileSprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Build {
    /// Floor, with or without furniture or a door.
    Open,
    /// A pillar or a bookcase: it stops light, but stands on a floor and is drawn whole.
    Standing,
    Window,
    /// A wall with floor to its south, which shows its front.
    Face,
    /// Any other wall, seen from above.
    Top,
}

impl Build {
    pub fn is_masonry(self) -> bool {
        matches!(self, Self::Face | Self::Top)
    }

    pub fn has_floor(self) -> bool {
        matches!(self, Self::Open | Self::Standing)
    }
}

pub struct Builds(Grid<Build>);

impl Builds {
    pub fn new(level: &Level, scenery: &Scenery) -> Self {
        let mut builds = level.tiles.map(|tile| match tile {
            Tile::Wall => Build::Top,
            Tile::Window => Build::Window,
            _ => Build::Open,
        });
        let wall_of = |look: &TileSprite| {
            (look.class == Some(Tile::Wall))
                .then(|| if is_opaque(look, scenery) { Build::Top } else { Build::Standing })
        };
        let walls: Vec<_> = scenery.sprites.iter().map(wall_of).collect();
        for stamp in scenery.layers.iter().flat_map(|layer| &layer.tiles) {
            if let Some(build) = walls[stamp.sprite as usize].filter(|_| level.tile(stamp.cell) == Tile::Wall)
            {
                builds.set(stamp.cell, build);
            }
        }
        Self(builds)
    }

    /// Beyond the map's edge all is wall.
    pub fn at(&self, cell: Cell) -> Build {
        match self.0.get(cell).unwrap_or(Build::Top) {
            Build::Top if self.0.get(cell + IVec2::Y).is_some_and(Build::has_floor) => Build::Face,
            build => build,
        }
    }

    /// Whether a door here stands in a wall that runs left to right.
    pub fn door_runs_across(&self, cell: Cell) -> bool {
        let walls =
            |step: IVec2| [step, -step].iter().filter(|&&side| self.at(cell + side) != Build::Open).count();
        walls(IVec2::X) >= walls(IVec2::Y)
    }
}

pub fn is_opaque(look: &TileSprite, scenery: &Scenery) -> bool {
    const NEARLY_OPAQUE: u8 = 250;
    let (corner, size) = (look.source.0.as_uvec2(), look.source.1.as_uvec2());
    let sheet = &scenery.images[look.image];
    (0..size.y).all(|y| (0..size.x).all(|x| sheet.get_pixel(corner.x + x, corner.y + y)[3] >= NEARLY_OPAQUE))
}
