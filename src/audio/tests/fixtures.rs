//! What the tests share.

use std::sync::Arc;

use crate::audio::Volumes;
use crate::geom::{Grid, centre_of, ivec2};
use crate::level::{Door, Guard, Level, Role, Tile};
use crate::sim::{LevelData, Sim, Tuning};

pub const NO_MUSIC: Volumes = Volumes { master: 1.0, effects: 1.0, music: 0.0 };

/// `@` is the burglar, `#` a wall, `+` a shut door, `/` an open one, `~` a creaky board, and `w` a watchman
/// who faces west.
pub fn sim_from(rows: &[&str]) -> Sim {
    let size = ivec2(rows[0].len() as i32, rows.len() as i32);
    let mut level = Level::bare(Grid::filled(ivec2(0, 0), size, Tile::Floor), Default::default());
    for (row, y) in rows.iter().zip(0..) {
        for (mark, x) in row.chars().zip(0..) {
            let (cell, id) = (ivec2(x, y), (y * size.x + x + 1) as u32);
            let pos = centre_of(cell);
            match mark {
                '@' => level.start = pos,
                '#' => level.tiles.set(cell, Tile::Wall),
                '~' => level.tiles.set(cell, Tile::Creaky),
                '+' | '/' => level.doors.push(Door { id, cell, open: mark == '/', key: None }),
                'w' => {
                    let role = Role::Watchman;
                    level.guards.push(Guard { id, pos, role, facing: 180.0, route: None, wander: false });
                }
                _ => {}
            }
        }
    }
    Sim::new(Arc::new(LevelData::new(level, Tuning::default())))
}
