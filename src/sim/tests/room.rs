//! A level drawn as a few lines of text.

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::IntoEnumIterator;

use crate::geom::{Cell, Grid, IVec2, Vec2, cell_of, centre_of, ivec2};
use crate::level::*;
use crate::sim::{LevelData, Rules, Tuning};

type Properties = &'static [(&'static str, &'static str)];

const OBJECTS: &[(char, &str, Properties)] = &[
    ('E', "exit", &[]),
    ('$', "loot", &[]),
    ('o', "loot", &[("small", "true")]),
    ('*', "loot", &[("prize", "true"), ("value", "500")]),
    ('+', "door", &[]),
    ('/', "door", &[("open", "true")]),
    ('L', "door", &[("key", "brass")]),
    ('k', "key", &[("key", "brass")]),
    ('i', "light", &[]),
    ('l', "light", &[("kind", "lamp")]),
    ('s', "switch", &[]),
    ('H', "wardrobe", &[]),
    ('p', "plant", &[]),
    ('C', "clock", &[]),
    ('h', "hook", &[]),
    ('z', "shield", &[]),
    ('Z', "shield", &[("facing", "135")]),
    ('e', "sensor", &[]),
    ('b', "bell", &[]),
    ('?', "door", &[("secret", "true")]),
    ('t', "trigger", &[]),
    ('r', "relay", &[]),
    ('x', "stop", &[]),
    ('^', "stairs", &[]),
    ('n', "letter", &[("text", "Dear Sir")]),
];

/// The symbols are those of sketches, and a few more:
///
/// | Tiles | Things | People |
/// |---|---|---|
/// | `#` wall, `=` window, `T` low | `+` door, `/` open door, `L` locked door, `k` its key | `@` the burglar |
/// | `.` floor, `:` carpet, `~` creaky | `$` loot, `o` small loot, `*` prize, `E` exit | `W F S B D O c` the roles |
/// | digits: floor, as places | `i` candle, `l` lamp, `s` switch, `H` wardrobe, `p` plant, `C` clock | |
/// | a bar: curtain | `h` hook, `z` shield as `/`, `Z` as `\`, `e` sensor, `b` bell, `?` secret door | |
/// | | `t` trigger, `r` relay, `x` stop, `^` stairs, `n` letter | |
///
/// Each list is in reading order, and guards face east. A switch has no target until the test gives it one.
#[derive(Clone, Debug)]
pub struct Room {
    pub level: Level,
    pub tuning: Tuning,
    places: BTreeMap<char, Vec2>,
    last_id: u32,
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
        let (id, pos) = (self.next_id(), centre_of(cell));
        self.places.insert(symbol, pos);
        let level = &mut self.level;
        if let Some(&(_, class, values)) = OBJECTS.iter().find(|(known, ..)| *known == symbol) {
            let mut object = ObjectDef::new(class, id, pos);
            values.iter().for_each(|(name, value)| object.set(name, value));
            return level.add(object);
        }
        if let Some((_, role)) = "WFSBDOc".chars().zip(Role::iter()).find(|&(known, _)| known == symbol) {
            return level.guards.push(Guard::new(id, pos, role));
        }
        match symbol {
            '.' | '0'..='9' => level.tiles.set(cell, Tile::Floor),
            '#' => level.tiles.set(cell, Tile::Wall),
            '=' => level.tiles.set(cell, Tile::Window),
            'T' => level.tiles.set(cell, Tile::Low),
            ':' => level.tiles.set(cell, Tile::Carpet),
            '~' => level.tiles.set(cell, Tile::Creaky),
            '|' => level.tiles.set(cell, Tile::Curtain),
            '@' => level.start = pos,
            _ => panic!("`{symbol}` is no symbol"),
        }
    }

    fn next_id(&mut self) -> ObjectId {
        self.last_id += 1;
        ObjectId(self.last_id)
    }

    /// Sets a property of an object, which is given by its class and its place in reading order.
    pub fn set(mut self, (class, index): (&str, usize), name: &str, value: impl ToString) -> Self {
        self.level.nth(class, index).set(name, value);
        self
    }

    /// Makes one object the target of another.
    pub fn wire(self, source: (&str, usize), (class, index): (&str, usize)) -> Self {
        let target = self.level.all(class)[index].id;
        self.set(source, "target", target)
    }

    /// Hangs an object from a guard's belt.
    pub fn on_belt(self, object: (&str, usize), guard: usize) -> Self {
        let id = self.level.guards[guard].id;
        self.set(object, "carrier", id)
    }

    pub fn under(self, rules: Rules) -> Self {
        Self { tuning: Tuning::of(rules), ..self }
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
        let id = self.next_id();
        self.level.guards[guard].route = Some(self.level.routes.len());
        self.level.routes.push(Route { id, points, looped, wait: 0.0 });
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

    /// The tiles as text, with doors, guards and the start, for the message of a test that fails.
    pub fn picture(&self) -> String {
        let level = &self.level;
        let symbol = |cell| {
            let guard = level.guards.iter().position(|guard| cell_of(guard.pos) == cell);
            match (guard, level.tile(cell)) {
                (Some(index), _) => char::from_digit(index as u32 % 36, 36).unwrap_or('?'),
                _ if cell_of(level.start) == cell => '@',
                _ if level.all("door").iter().any(|door| cell_of(door.pos) == cell) => '+',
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
