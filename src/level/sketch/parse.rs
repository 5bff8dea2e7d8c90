//! Reading a sketch's text.

use std::collections::BTreeMap;

use super::palette::{Brush, Palette};
use crate::geom::{Cell, IVec2, ivec2};
use crate::level::classes::{Class, Kind, MAP_PROPERTIES, Property, names};
use crate::level::problem::suggestion;
use crate::level::{LightKind, Place, Problem, Role, limits, quoted};
use crate::text::nearest_word;

/// What each symbol means until a `[legend]` says otherwise. The digits are bare floor, to serve as places.
pub const LEGEND: &str = include_str!("legend.txt");

const MOST_DRAWINGS: usize = 16;
const MOST_SYMBOLS: usize = 1000;
/// Tiles and objects that one symbol stands for.
const MOST_ITEMS: usize = 8;
const TAB_STOP: usize = 8;

pub struct Sketch<'a> {
    pub file: Place,
    pub properties: BTreeMap<&'static str, String>,
    /// Each `[map]`, to be laid over those before it.
    pub drawings: Vec<Vec<Row>>,
    pub size: IVec2,
    pub legend: BTreeMap<char, Meaning<'a>>,
    /// The lines of `[objects]`.
    pub listed: Vec<Wanted>,
}

pub struct Row {
    pub line: usize,
    pub symbols: Vec<char>,
}

#[derive(Default)]
pub struct Meaning<'a> {
    pub brushes: Vec<&'a Brush>,
    pub objects: Vec<Wanted>,
    /// It takes the place of any wall that an earlier drawing put there.
    pub opens_wall: bool,
}

/// An object as a sketch asks for it.
pub struct Wanted {
    pub class: Class,
    pub line: Place,
    pub name: Option<String>,
    pub places: Vec<String>,
    pub looped: bool,
    pub properties: BTreeMap<&'static str, String>,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Section {
    Map,
    Legend,
    Objects,
}

pub fn sketch<'a>(text: &str, file: &Place, palette: &'a Palette) -> Result<Sketch<'a>, Problem> {
    let mut sketch = Sketch {
        file: file.clone(),
        properties: BTreeMap::new(),
        drawings: Vec::new(),
        size: IVec2::ZERO,
        legend: BTreeMap::new(),
        listed: Vec::new(),
    };
    let mut section = None;
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let (place, words) = (file.line(index + 1), line.trim());
        if words.is_empty() || words == "//" || words.starts_with("// ") {
            continue;
        }
        let heading = words.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::trim);
        if let Some(heading) = heading.filter(|heading| is_word(heading)) {
            let advice = || suggestion(heading, &names::<Section>());
            let unknown = |_| place.problem(format!("unknown section {}; {}", quoted(heading), advice()));
            section = Some(heading.parse().map_err(unknown)?);
            if section == Some(Section::Map) {
                sketch.drawings.push(Vec::new());
            }
            continue;
        }
        let property = words.split_once(':').filter(|(name, _)| is_word(name.trim()));
        match (section, property) {
            (None, Some((name, value))) => set(MAP_PROPERTIES, name.trim(), value, &mut sketch.properties),
            (None, None) => {
                section = Some(Section::Map);
                sketch.drawings.push(Vec::new());
                sketch.row(line, index + 1)
            }
            (Some(Section::Map), _) => sketch.row(line, index + 1),
            (Some(Section::Legend), _) => sketch.define(words, &place, palette),
            (Some(Section::Objects), _) => sketch.list(words, &place),
        }
        .map_err(|message| place.problem(message))?;
    }
    if sketch.size == IVec2::ZERO {
        return Err(file.problem("the sketch has no map; draw one, with `#` for wall and `.` for floor"));
    }
    let own = std::mem::take(&mut sketch.legend);
    for line in LEGEND.lines() {
        sketch.define(line, file, palette).map_err(|message| file.problem(message))?;
    }
    sketch.legend.extend(own);
    Ok(sketch)
}

/// Tells the name of a section or a property from a row of symbols.
fn is_word(text: &str) -> bool {
    text.len() > 2 && text.chars().all(|letter| letter.is_ascii_alphabetic())
}

impl<'a> Sketch<'a> {
    /// Every symbol that is drawn, with its drawing, its cell and its line.
    pub fn symbols(&self) -> impl Iterator<Item = (usize, Cell, char, usize)> {
        self.drawings.iter().enumerate().flat_map(|(drawing, rows)| {
            rows.iter().zip(0..).flat_map(move |(row, y)| {
                let drawn = row.symbols.iter().zip(0..).filter(|&(&symbol, _)| symbol != ' ');
                drawn.map(move |(&symbol, x)| (drawing, ivec2(x, y), symbol, row.line))
            })
        })
    }

    pub fn symbol(&self, drawing: usize, cell: Cell) -> Option<char> {
        self.drawings[drawing].get(cell.y as usize)?.symbols.get(cell.x as usize).copied()
    }

    fn row(&mut self, text: &str, line: usize) -> Result<(), String> {
        let side = limits::MAP_SIDE as usize;
        let mut symbols = Vec::new();
        for symbol in text.trim_end().chars().take(side + 1) {
            match symbol {
                '\t' => symbols.resize((symbols.len() / TAB_STOP + 1) * TAB_STOP, ' '),
                _ if symbol.is_whitespace() => symbols.push(' '),
                _ => symbols.push(symbol),
            }
        }
        if self.drawings.len() > MOST_DRAWINGS {
            return Err(format!("a sketch may have {MOST_DRAWINGS} maps at most; merge some"));
        }
        let rows = self.drawings.last_mut().expect("a map's section begins a drawing");
        if symbols.len() > side || rows.len() == side {
            return Err(format!("the map is larger than the limit of {side} x {side}; make it smaller"));
        }
        self.size = self.size.max(ivec2(symbols.len() as i32, rows.len() as i32 + 1));
        rows.push(Row { line, symbols });
        Ok(())
    }

    fn define(&mut self, text: &str, place: &Place, palette: &'a Palette) -> Result<(), String> {
        let mut letters = text.chars();
        let (Some(symbol), Some(rest)) = (letters.next(), letters.as_str().trim_start().strip_prefix('='))
        else {
            return Err(
                "this is not a line of a legend; write one symbol and its meaning, as in `# = wall`".into()
            );
        };
        let mut meaning = Meaning::default();
        let words = words(rest)?;
        let items: Vec<_> = words.split(|word| word == "+").collect();
        if items.len() > MOST_ITEMS || self.legend.len() == MOST_SYMBOLS {
            return Err(format!(
                "a legend may have {MOST_SYMBOLS} symbols of {MOST_ITEMS} things each; use fewer"
            ));
        }
        for item in items {
            let word = item.first().ok_or("something is missing; name a tile or an object")?.to_lowercase();
            match (wanted(item, place)?, palette.get(&word)) {
                (Some(object), _) if object.class == Class::Route || !object.places.is_empty() => {
                    return Err("an object in the legend stands where its symbol does; list this one under \
                                [objects], or write its properties as in `value=50`"
                        .into());
                }
                (Some(object), _) => {
                    meaning.opens_wall |= object.class == Class::Door;
                    meaning.objects.push(object);
                }
                (None, None) if word != "floor" && word != "nothing" => {
                    return Err(unknown(&word, palette.words()));
                }
                (None, _) if item.len() > 1 => {
                    return Err(format!("{} is a tile; put `+` after it", quoted(&word)));
                }
                (None, Some(brush)) => meaning.brushes.push(brush),
                (None, None) => meaning.opens_wall |= word == "floor",
            }
        }
        match self.legend.insert(symbol, meaning) {
            Some(_) => Err(format!("{} is in the legend twice; remove one", quoted(&symbol.to_string()))),
            None => Ok(()),
        }
    }

    fn list(&mut self, text: &str, place: &Place) -> Result<(), String> {
        if self.listed.len() == limits::OBJECTS {
            return Err(format!("there are more than the limit of {} objects; remove some", limits::OBJECTS));
        }
        let words = words(text)?;
        let class = words.first().map_or("", String::as_str);
        self.listed.push(wanted(&words, place)?.ok_or_else(|| unknown(class, [].into_iter()))?);
        Ok(())
    }
}

fn unknown<'a>(word: &str, tiles: impl Iterator<Item = &'a str>) -> String {
    let objects = [names::<Class>(), names::<Role>(), names::<LightKind>(), vec!["floor"]].concat();
    let advice = nearest_word(word, tiles.chain(objects)).map_or_else(
        || "use a class of object or, in the legend, the `name` of a tile in the kit".to_owned(),
        |meant| format!("did you mean `{meant}`?"),
    );
    format!("unknown word {}; {advice}", quoted(word))
}

/// Splits at spaces, except between double quotes. There, `\"` is a quote.
fn words(text: &str) -> Result<Vec<String>, String> {
    let (mut words, mut in_quotes) = (vec![String::new()], false);
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let word = words.last_mut().expect("there is always a word");
        match letter {
            '\\' if in_quotes && letters.peek() == Some(&'"') => word.extend(letters.next()),
            '"' => in_quotes = !in_quotes,
            _ if !letter.is_whitespace() || in_quotes => word.push(letter),
            _ if word.is_empty() => {}
            _ if words.len() > 2 * limits::ROUTE_POINTS => {
                return Err("the line is too long; shorten it".into());
            }
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    if in_quotes { Err("a quotation is not closed; add a `\"`".into()) } else { Ok(words) }
}

/// The object that these words describe, if the first is a class, a role or a kind of light.
fn wanted(words: &[String], line: &Place) -> Result<Option<Wanted>, String> {
    let Some((first, rest)) = words.split_first() else { return Ok(None) };
    let (class, implied) = match (first.parse(), first.parse::<Role>(), first.parse::<LightKind>()) {
        (Ok(class), ..) => (class, None),
        (_, Ok(role), _) => (Class::Guard, Some(("role", role.to_string()))),
        (.., Ok(kind)) => (Class::Light, Some(("kind", kind.to_string()))),
        _ => return Ok(None),
    };
    let properties = implied.into_iter().collect();
    let mut object =
        Wanted { class, line: line.clone(), name: None, places: vec![], looped: false, properties };
    for word in rest {
        match word.split_once('=').filter(|(name, _)| !name.is_empty()) {
            Some((name, value)) if name.eq_ignore_ascii_case("name") => {
                object.name = Some(value.to_lowercase().chars().take(limits::TEXT_LETTERS).collect());
            }
            Some((name, value)) => set(class.properties(), name, value, &mut object.properties)?,
            None if class == Class::Route && word.eq_ignore_ascii_case("loop") => object.looped = true,
            None if word.len() > 1 && word.chars().all(|letter| letter.is_ascii_alphabetic()) => {
                set(class.properties(), word, "true", &mut object.properties)?;
            }
            None => object.places.push(word.clone()),
        }
    }
    Ok(Some(object))
}

fn set(
    known: &[Property],
    name: &str,
    value: &str,
    properties: &mut BTreeMap<&'static str, String>,
) -> Result<(), String> {
    let Some(property) = known.iter().find(|property| property.name.eq_ignore_ascii_case(name)) else {
        let names: Vec<_> = known.iter().map(|property| property.name).collect();
        let advice = if names.is_empty() { "remove it".to_owned() } else { suggestion(name, &names) };
        return Err(format!("unknown property {}; {advice}", quoted(name)));
    };
    let text = match property.kind {
        Kind::Reference => value.trim().to_owned(),
        _ => property.parse(value.trim()).map_err(|bad| bad.message)?.to_string(),
    };
    match properties.insert(property.name, text) {
        Some(_) => Err(format!("`{}` is given twice; remove one", property.name)),
        None => Ok(()),
    }
}
