//! A level drawn as a few lines of text.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Scene;
use crate::geom::{Area, Cell, Grid, IVec2, Vec2, cell_of, centre_of, ivec2};
use crate::level::*;
use crate::sim::{LevelData, Tuning};

/// The symbols are those of sketches, and a few more:
///
/// | Tiles | Things | People |
/// |---|---|---|
/// | `#` wall, `=` window, `T` low | `+` door, `/` open door, `L` locked door, `k` its key | `@` the burglar |
/// | `.` floor, `:` carpet, `~` creaky | `$` loot, `o` small loot, `*` prize, `E` exit | `W F S B D O c` the roles |
/// | digits: floor, as places | `i` candle, `l` lamp, `s` switch, `H` wardrobe, `p` plant, `C` clock | |
///
/// Each list is in reading order, and guards face east. A switch has no target until the test gives it one.
#[derive(Clone, Debug)]
pub struct Room {
    pub level: Level,
    pub tuning: Tuning,
    places: BTreeMap<char, Vec2>,
    last_id: ObjectId,
}

impl Room {
    pub fn draw(text: &str) -> Self {
        let rows: Vec<&str> = text.split_whitespace().collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows differ in length");
        let mut room = Self::empty(ivec2(rows[0].len() as i32, rows.len() as i32));
        for (row, y) in rows.iter().zip(0..) {
            for (symbol, x) in row.chars().zip(0..) {
                room.put(symbol, ivec2(x, y));
            }
        }
        room
    }

    /// All floor, with no outer wall.
    pub fn empty(size: IVec2) -> Self {
        let level = Level::bare(Grid::filled(IVec2::ZERO, size, Tile::Floor), centre_of(IVec2::ZERO));
        Self { level, tuning: Tuning::default(), places: BTreeMap::new(), last_id: 0 }
    }

    /// Adds one symbol. An object leaves the tile under it as it is.
    pub fn with(mut self, symbol: char, x: i32, y: i32) -> Self {
        self.put(symbol, ivec2(x, y));
        self
    }

    pub fn put(&mut self, symbol: char, cell: Cell) {
        self.last_id += 1;
        let (id, pos, level) = (self.last_id, centre_of(cell), &mut self.level);
        self.places.insert(symbol, pos);
        let guard = |role| Guard { id, pos, role, facing: 0.0, route: None, wander: false };
        let loot =
            Loot { id, pos, value: 100, prize: false, heavy: false, small: false, look: Default::default() };
        let light = |kind| Light { id, pos, kind, radius: None, on: true };
        match symbol {
            '.' | '0'..='9' => level.tiles.set(cell, Tile::Floor),
            '#' => level.tiles.set(cell, Tile::Wall),
            '=' => level.tiles.set(cell, Tile::Window),
            'T' => level.tiles.set(cell, Tile::Low),
            ':' => level.tiles.set(cell, Tile::Carpet),
            '~' => level.tiles.set(cell, Tile::Creaky),
            '@' => level.start = pos,
            'E' => level.exits.push(Exit { id, area: Area::around(pos, Vec2::splat(0.5)) }),
            '$' => level.loot.push(loot),
            'o' => level.loot.push(Loot { small: true, ..loot }),
            '*' => level.loot.push(Loot { prize: true, value: 500, ..loot }),
            '+' | '/' => level.doors.push(Door { id, cell, open: symbol == '/', key: None }),
            'L' => level.doors.push(Door { id, cell, open: false, key: Some("brass".into()) }),
            'k' => level.keys.push(Key { id, pos, name: "brass".into() }),
            'i' => level.lights.push(light(LightKind::Candle)),
            'l' => level.lights.push(light(LightKind::Lamp)),
            's' => level.switches.push(Switch { id, pos, target: None }),
            'H' => level.wardrobes.push(Spot { id, pos }),
            'p' => level.plants.push(Spot { id, pos }),
            'C' => level.clocks.push(Clock { id, pos, every: None }),
            'W' => level.guards.push(guard(Role::Watchman)),
            'F' => level.guards.push(guard(Role::Footman)),
            'S' => level.guards.push(guard(Role::Sleeper)),
            'B' => level.guards.push(guard(Role::Butler)),
            'D' => level.guards.push(guard(Role::Hound)),
            'O' => level.guards.push(guard(Role::Owner)),
            'c' => level.guards.push(guard(Role::Cat)),
            _ => panic!("`{symbol}` is no symbol"),
        }
    }

    /// The centre of the last tile drawn with this symbol.
    pub fn at(&self, symbol: char) -> Vec2 {
        self.places[&symbol]
    }

    pub fn facing(mut self, guard: usize, degrees: f32) -> Self {
        self.level.guards[guard].facing = degrees;
        self
    }

    /// Sends a guard there and back along these symbols.
    pub fn route(mut self, guard: usize, places: &str) -> Self {
        let points = places.chars().map(|symbol| self.at(symbol)).collect();
        self.give_route(guard, points, false);
        self
    }

    pub fn give_route(&mut self, guard: usize, points: Vec<Vec2>, looped: bool) {
        self.last_id += 1;
        self.level.guards[guard].route = Some(self.level.routes.len());
        self.level.routes.push(Route { id: self.last_id, points, looped, wait: 0.0 });
    }

    /// Overrides the tuning with lines of TOML.
    pub fn tuned(mut self, keys: &str) -> Self {
        self.tuning = self.tuning.overridden(keys).expect("a valid tuning");
        self
    }

    pub fn edit(mut self, change: impl FnOnce(&mut Level)) -> Self {
        change(&mut self.level);
        self
    }

    pub fn level_data(&self) -> Arc<LevelData> {
        Arc::new(LevelData::new(self.level.clone(), self.tuning.clone()))
    }

    pub fn play(self) -> Scene {
        Scene::of(self)
    }

    /// The tiles as text, with doors, guards and the start, for the message of a test that fails.
    pub fn picture(&self) -> String {
        let level = &self.level;
        let symbol = |cell| {
            let guard = level.guards.iter().position(|guard| cell_of(guard.pos) == cell);
            match (guard, level.tile(cell)) {
                (Some(index), _) => char::from_digit(index as u32 % 36, 36).unwrap_or('?'),
                _ if cell_of(level.start) == cell => '@',
                _ if level.doors.iter().any(|door| door.cell == cell) => '+',
                (_, Tile::Wall) => '#',
                (_, Tile::Window) => '=',
                (_, Tile::Low) => 'T',
                _ => '.',
            }
        };
        let size = level.tiles.size();
        (0..size.y).flat_map(|y| (0..size.x).map(move |x| symbol(ivec2(x, y))).chain(['\n'])).collect()
    }
}
