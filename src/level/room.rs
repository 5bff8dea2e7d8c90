//! A room for generated mansions, as read from its map.

use std::collections::BTreeMap;

use crate::geom::{Cell, SIDES, Vec2, cell_of, cells_between};
use crate::level::property::Value;
use crate::level::sketch::{self, Brush, Neighbours, SketchLayer};
use crate::level::{Draft, Guard, Level, ObjectDef, ObjectId, Tile, kit};

/// The longest side of a room, with its walls.
const MAX_SIDE: i32 = 24;
/// In the order of [`SIDES`].
pub const FACINGS: [&str; 4] = ["right", "down", "left", "up"];

#[derive(Clone)]
pub struct Room {
    pub title: String,
    pub style: String,
    pub difficulty: u8,
    pub pieces: Vec<Piece>,
    /// Its outer wall, with its doorways. A neighbour may share these cells.
    pub shell: Vec<Cell>,
    pub inside: Vec<Cell>,
    pub doorways: Vec<Doorway>,
    /// The pictures and such of its outer wall, to be hung again wherever that faces the camera.
    pub hangings: Vec<&'static Brush>,
    pub wall: &'static Brush,
    pub start: Vec2,
    pub things: Vec<Thing>,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub cell: Cell,
    pub brush: &'static Brush,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Doorway {
    pub cell: Cell,
    pub outward: Cell,
}

/// An object, a guard or a route.
#[derive(Clone)]
pub struct Thing {
    pub id: ObjectId,
    pub class: &'static str,
    /// One point, two corners, or a route.
    pub points: Vec<Vec2>,
    pub looped: bool,
    pub properties: BTreeMap<&'static str, Value>,
}

/// Why a map will not do as a room, and which object is at fault.
pub type Flaw = (Option<ObjectId>, String);

impl Thing {
    pub fn is_prize(&self) -> bool {
        self.properties.get("prize") == Some(&Value::Flag(true))
    }

    fn new(
        id: ObjectId,
        class: &'static str,
        points: Vec<Vec2>,
        values: impl IntoIterator<Item = (&'static str, Value)>,
    ) -> Self {
        let properties = values.into_iter().filter(|(_, value)| *value != Value::Unset);
        Self { id, class, points, looped: false, properties: properties.collect() }
    }

    fn of_object(object: &ObjectDef) -> Self {
        let points = object.area.map_or(vec![object.pos], |area| vec![area.min, area.max]);
        let is_own = |(name, value): &&(&str, Value)| {
            let default = object.class.properties().iter().find(|property| property.name == *name);
            *name == "facing" || default.is_none_or(|property| property.default_value() != *value)
        };
        Self::new(object.id, object.class.name(), points, object.values.0.iter().filter(is_own).cloned())
    }

    fn of_guard(guard: &Guard, level: &Level) -> Self {
        let number = |number: Option<f32>| number.map_or(Value::Unset, number_value);
        let route = |index: Option<usize>| {
            index.map_or(Value::Unset, |index| Value::Reference(level.routes[index].id))
        };
        let (looks, look_seconds) = guard.looks.clone().unzip();
        let values = [
            ("role", Value::Text(guard.role.to_string())),
            ("facing", number_value(guard.rotation.unwrap_or(guard.facing))),
            ("route", route(guard.route)),
            ("route_after", route(guard.route_after)),
            ("wander", if guard.wander { Value::Flag(true) } else { Value::Unset }),
            ("speed", number(guard.speed)),
            ("looks", looks.map_or(Value::Unset, Value::Angles)),
            ("look_seconds", number(look_seconds)),
        ];
        Self::new(guard.id, "guard", vec![guard.pos], values)
    }
}

/// To a hundredth, which reads better in Tiled than all the digits of an `f32`.
pub fn number_value(number: f32) -> Value {
    Value::Number((f64::from(number) * 100.0).round() / 100.0)
}

impl Room {
    /// `None` for a map that does not say that it is a room.
    pub fn read(draft: &Draft) -> Option<Result<Self, Flaw>> {
        let (style, difficulty) = draft.room.clone()?;
        Some(Self::read_as(draft, style, difficulty))
    }

    /// Its prize must be fetched, or lies behind a gate that the boomerang works.
    pub fn needs_throw(&self) -> bool {
        self.things
            .iter()
            .any(|thing| thing.class == "door" || thing.is_prize() && thing.properties.contains_key("small"))
    }

    fn read_as(draft: &Draft, style: String, difficulty: u8) -> Result<Self, Flaw> {
        let (level, whole) = (&draft.level, |message: &str| (None, message.to_owned()));
        if level.tiles.size().max_element() > MAX_SIDE {
            return Err((None, format!("a room may be {MAX_SIDE} tiles a side at most; make it smaller")));
        }
        let mut pieces = pieces(draft)?;
        let is_painted = |cell: Cell| pieces.iter().any(|piece| piece.cell == cell);
        let (shell, inside): (Vec<Cell>, Vec<Cell>) = level
            .tiles
            .cells()
            .filter(|&cell| is_painted(cell))
            .partition(|&cell| !cells_between(cell - 1, cell + 1).all(is_painted));

        let is_doorway =
            |object: &&ObjectDef| object.class.name() == "door" && shell.contains(&cell_of(object.pos));
        let doorways = level.objects.iter().filter(is_doorway).map(|door| {
            let cell = cell_of(door.pos);
            let leads_in = |&side: &Cell| inside.contains(&(cell - side)) && !level.tile(cell - side).stops_walkers() && !is_painted(cell + side);
            let message = "the doorway does not lead from outside to floor; move it to a straight piece of the outer wall";
            SIDES.into_iter().find(leads_in).map(|outward| Doorway { cell, outward }).ok_or((Some(door.id), message.to_owned()))
        });
        let doorways = doorways.collect::<Result<Vec<_>, _>>()?;
        let needed = match style.as_str() {
            "closet" => 1,
            "entrance" => 4,
            _ => 2,
        };
        if doorways.len() < needed {
            return Err((
                None,
                format!(
                    "such a room needs {needed} doorways or more; put a `door` on floor in its outer wall"
                ),
            ));
        }
        if let Some(gap) = shell.iter().find(|&&cell| {
            level.tile(cell) != Tile::Wall && doorways.iter().all(|doorway| doorway.cell != cell)
        }) {
            return Err((
                None,
                format!(
                    "the outer wall has a gap or a window at tile {},{}; paint wall there, or put a `door` in it",
                    gap.x, gap.y
                ),
            ));
        }

        let objects =
            level.objects.iter().filter(|object| !is_doorway(object) && object.class.name() != "exit");
        let routes = level.routes.iter().map(|route| Thing {
            looped: route.looped,
            ..Thing::new(
                route.id,
                "route",
                route.points.clone(),
                (route.wait > 0.0).then(|| ("wait", number_value(route.wait))),
            )
        });
        let guards = level.guards.iter().map(|guard| Thing::of_guard(guard, level));
        let things: Vec<Thing> = objects.map(Thing::of_object).chain(routes).chain(guards).collect();
        if things.iter().filter(|thing| thing.is_prize()).count() != usize::from(style != "entrance") {
            return Err(whole(
                "a room has one prize, to show where its treasure goes, and an entrance has none; add or remove one",
            ));
        }
        let is_lost = |value: &Value| matches!(value, Value::Reference(id) if things.iter().all(|thing| thing.id != *id));
        if let Some(thing) = things.iter().find(|thing| thing.properties.values().any(is_lost)) {
            return Err((Some(thing.id), "it is wired to a doorway or an exit, which a mansion does not keep; wire it to something inside".into()));
        }

        let outer = Vec::from_iter(
            pieces.extract_if(.., |piece| shell.contains(&piece.cell)).map(|piece| piece.brush),
        );
        let wall =
            outer.iter().find(|brush| brush.class == Some(Tile::Wall) && brush.layer == SketchLayer::Ground);
        Ok(Self {
            title: level
                .title
                .clone()
                .ok_or(whole("the room has no `title`, by which letters speak of it; add one"))?,
            wall: wall.ok_or(whole("the room has no outer wall; paint one"))?,
            hangings: outer.iter().copied().filter(|brush| brush.class.is_none()).collect(),
            start: level.start,
            style,
            difficulty,
            pieces,
            shell,
            inside,
            doorways,
            things,
        })
    }
}

/// For a tile that the kit has facing all four ways, such as a chair: its family, and the side that it names.
pub fn facing_of(brush: &Brush) -> Option<(&str, Cell)> {
    let (family, facing) = brush.word.rsplit_once('-')?;
    let side = SIDES[FACINGS.iter().position(|&other| other == facing)?];
    FACINGS
        .iter()
        .all(|facing| sketch::brush(&format!("{family}-{facing}")).is_some())
        .then_some((family, side))
}

/// Each tile with the most general brush that would paint just that tile there, so that it can be painted again turned.
fn pieces(draft: &Draft) -> Result<Vec<Piece>, Flaw> {
    let (scenery, mut pieces, mut brushes) = (&draft.scenery, Vec::new(), BTreeMap::new());
    for layer in &scenery.layers {
        let gid_of = |sprite: u32| {
            let (sprite, side) = (&scenery.sprites[sprite as usize], kit::TILE_PIXELS as i32);
            let (at, columns) = (sprite.source.0 / side, scenery.images[sprite.image].width() as i32 / side);
            sprite.from_kit.then_some((1 + at.x + at.y * columns) as u32)
        };
        let gids =
            BTreeMap::from_iter(layer.tiles.iter().map(|tile| (tile.cell.to_array(), gid_of(tile.sprite))));
        for tile in &layer.tiles {
            let brush = gid_of(tile.sprite).and_then(|gid| {
                let paints_it = |brush: &&&Brush| {
                    let joined = |side: Cell| {
                        gids.get(&(tile.cell + side).to_array())
                            .copied()
                            .flatten()
                            .is_some_and(|other| brush.has(other))
                    };
                    // These take their shape from the walls beside them.
                    matches!(brush.class, Some(Tile::Curtain | Tile::Window))
                        || brush
                            .variants(|| Neighbours::from_fn(joined))
                            .is_some_and(|variants| variants.contains(&gid))
                };
                let all = brushes.entry(gid).or_insert_with(|| sketch::brushes_with(gid));
                let seat = all.last().filter(|brush| facing_of(brush).is_some());
                seat.or(all.iter().find(paints_it)).copied()
            });
            let Cell { x, y } = tile.cell;
            let foreign = || {
                (
                    None,
                    format!("tile {x},{y} is not from the kit, and a room may use no other; paint over it"),
                )
            };
            pieces.push(Piece { cell: tile.cell, brush: brush.ok_or_else(foreign)? });
        }
    }
    Ok(pieces)
}
