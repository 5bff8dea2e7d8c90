//! Giving a sketch's objects their positions, ids and references.

use std::collections::{BTreeMap, HashMap};

use super::object_spec::ObjectSpec;
use super::parse::Sketch;
use crate::geom::{Area, Cell, Grid, Vec2, cells_between, centre_of, ivec2, vec2};
use crate::level::classes::{Class, Shape};
use crate::level::limits::count_route_points;
use crate::level::property::PropertyType;
use crate::level::{Diagnostic, limits, quoted};
use crate::spelling::nearest_word;

/// An object whose id is its index plus one.
pub struct PlacedObject<'a> {
    pub spec: &'a ObjectSpec,
    /// One point; or a route's points; or two corners of an area.
    pub points: Vec<Vec2>,
    /// With ids in place of names.
    pub properties: BTreeMap<&'static str, String>,
    symbol: Option<char>,
}

pub fn place<'a>(sketch: &'a Sketch) -> Result<Vec<PlacedObject<'a>>, Diagnostic> {
    let mut objects = Vec::new();
    let mut add = |spec: &'a ObjectSpec, points, symbol| {
        objects.push(PlacedObject { spec, points, properties: spec.properties.clone(), symbol });
        if objects.len() > limits::OBJECTS {
            let message =
                format!("there are more than the limit of {} objects; remove some", limits::OBJECTS);
            return Err(spec.location.diagnostic(message));
        }
        Ok(())
    };
    // Where each symbol is, or `None` for one that is drawn more than once.
    let mut symbol_cells = HashMap::new();
    // The latest drawing in which each cell was part of a rectangle.
    let mut covered = Grid::filled(Cell::ZERO, sketch.size, None);
    for (drawing, cell, symbol, _) in sketch.symbols() {
        symbol_cells.entry(symbol).and_modify(|only| *only = None).or_insert(Some(cell));
        let all = &sketch.legend[&symbol].objects;
        let free =
            |cell| sketch.symbol(drawing, cell) == Some(symbol) && covered.get(cell) != Some(Some(drawing));
        let starts_rectangle = all.iter().any(|spec| is_rectangle(spec.class)) && free(cell);
        let last = starts_rectangle.then(|| far_corner(cell, free));
        for spec in all {
            match last {
                _ if !is_rectangle(spec.class) => add(spec, vec![centre_of(cell)], Some(symbol))?,
                Some(last) => add(spec, vec![cell.as_vec2(), (last + 1).as_vec2()], Some(symbol))?,
                None => {}
            }
        }
        if let Some(last) = last {
            cells_between(cell, last).for_each(|cell| covered.set(cell, Some(drawing)));
        }
    }
    let mut route_points = 0;
    for spec in &sketch.listed_objects {
        if spec.class.shape() == Shape::Line {
            count_route_points(&mut route_points, spec.places.len(), &spec.location)?;
        }
        add(spec, points(spec, &symbol_cells).map_err(|message| spec.location.diagnostic(message))?, None)?;
    }
    resolve_references(&mut objects)?;
    Ok(objects)
}

pub fn is_rectangle(class: Class) -> bool {
    class.shape() == Shape::Area
}

/// Grows a rectangle to the right and then down, as far as its cells are free.
fn far_corner(first: Cell, free: impl Fn(Cell) -> bool) -> Cell {
    let mut last = first;
    while free(last + Cell::X) {
        last.x += 1;
    }
    while (first.x..=last.x).all(|x| free(ivec2(x, last.y + 1))) {
        last.y += 1;
    }
    last
}

fn points(spec: &ObjectSpec, symbol_cells: &HashMap<char, Option<Cell>>) -> Result<Vec<Vec2>, String> {
    let places = spec.places.iter().map(|word| area(word, symbol_cells)).collect::<Result<Vec<_>, _>>()?;
    let (counts, advice) = match spec.class.shape() {
        Shape::Line => (2..=limits::ROUTE_POINTS, format!("2 to {} places", limits::ROUTE_POINTS)),
        Shape::Area => (1..=2, "one place, or two opposite corners".to_owned()),
        Shape::Point | Shape::Tile => (1..=1, "one place".to_owned()),
    };
    if !counts.contains(&places.len()) {
        return Err(format!(
            "the {} has {} places; give it {advice}, written like 3,4",
            spec.class,
            places.len()
        ));
    }
    if is_rectangle(spec.class) {
        let (first, last) = (places[0], places[places.len() - 1]);
        return Ok(vec![first.min.min(last.min), first.max.max(last.max)]);
    }
    Ok(places.into_iter().map(Area::centre).collect())
}

/// A symbol's tile, or `x,y`: a whole number is a column or row, and one with a point is an exact position.
fn area(word: &str, symbol_cells: &HashMap<char, Option<Cell>>) -> Result<Area, String> {
    if let Ok(symbol) = word.parse::<char>() {
        let cell = symbol_cells.get(&symbol).copied().flatten();
        let unclear = || format!("{} is no place; draw it exactly once on the map", quoted(word));
        return cell.map(|cell| Area::around(centre_of(cell), Vec2::splat(0.5))).ok_or_else(unclear);
    }
    let span = |text: &str| {
        let from = text.parse::<f32>().ok().filter(|from| (0.0..=limits::MAP_SIDE as f32).contains(from))?;
        Some((from, if text.contains('.') { from } else { from + 1.0 }))
    };
    let (x, y) = word.split_once(',').and_then(|(x, y)| span(x).zip(span(y))).ok_or_else(|| {
        format!("{} is no place; write a column and a row like 3,4, with no space", quoted(word))
    })?;
    Ok(Area { min: vec2(x.0, y.0), max: vec2(x.1, y.1) })
}

/// Turns each reference, which is an object's `name` or its symbol, into that object's id.
fn resolve_references(objects: &mut [PlacedObject]) -> Result<(), Diagnostic> {
    let mut ids = BTreeMap::<String, Vec<usize>>::new();
    for (object, id) in objects.iter().zip(1..) {
        for name in object.spec.name.clone().into_iter().chain(object.symbol.map(String::from)) {
            ids.entry(name).or_default().push(id);
        }
    }
    for object in objects {
        let known = object.spec.class.properties();
        for property in
            known.iter().filter(|property| matches!(property.kind, PropertyType::Reference { .. }))
        {
            let Some(value) = object.properties.get_mut(property.name.as_str()) else { continue };
            let advice = match ids.get(value).or(ids.get(&value.to_lowercase())).map(Vec::as_slice) {
                Some([id]) => {
                    *value = id.to_string();
                    continue;
                }
                Some(_) => "several objects; give the one that you mean a `name=` of its own".to_owned(),
                None => {
                    match nearest_word(value, ids.keys().map(String::as_str).filter(|name| name.len() > 1)) {
                        Some(meant) => format!("no object; did you mean {}?", quoted(meant)),
                        None => "no object; give the one that you mean that `name=`".to_owned(),
                    }
                }
            };
            return Err(object.spec.location.diagnostic(format!("{} names {advice}", quoted(value))));
        }
    }
    Ok(())
}
