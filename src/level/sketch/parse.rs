//! Reading a sketch's text.

use std::collections::{BTreeMap, BTreeSet};

use super::object_spec::{ObjectSpec, parse_object, set_property, split_words, unknown_word};
use super::palette::{Brush, TilePalette};
use crate::geom::{Cell, IVec2, ivec2};
use crate::level::classes::{Placement, Shape, map_properties};
use crate::level::diagnostic::suggestion;
use crate::level::property::{Property, names};
use crate::level::{Diagnostic, SourceLocation, Tile, limits, quoted};

/// What each symbol means until a `[legend]` says otherwise. The digits are bare floor, to serve as places.
const DEFAULT_LEGEND: &str = include_str!("legend.txt");

const MAX_DRAWINGS: usize = 16;
const MAX_SYMBOLS: usize = 1000;
/// Tiles and objects that one symbol stands for.
const MAX_ITEMS: usize = 8;
const TAB_STOP: usize = 8;

pub struct Sketch<'a> {
    pub file: SourceLocation,
    pub properties: BTreeMap<&'static str, String>,
    /// Each `[map]`, to be laid over those before it.
    pub drawings: Vec<Vec<SymbolRow>>,
    pub size: IVec2,
    pub legend: BTreeMap<char, LegendEntry<'a>>,
    /// The lines of `[objects]`.
    pub listed_objects: Vec<ObjectSpec>,
}

pub struct SymbolRow {
    pub line: usize,
    pub symbols: Vec<char>,
}

#[derive(Default)]
pub struct LegendEntry<'a> {
    pub brushes: Vec<&'a Brush>,
    pub objects: Vec<ObjectSpec>,
    /// It takes the place of any wall that an earlier drawing put there.
    pub opens_wall: bool,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Section {
    Map,
    Legend,
    Objects,
}

pub fn parse<'a>(
    text: &str,
    file: &SourceLocation,
    palette: &'a TilePalette,
) -> Result<Sketch<'a>, Diagnostic> {
    let mut sketch = Sketch {
        file: file.clone(),
        properties: BTreeMap::new(),
        drawings: Vec::new(),
        size: IVec2::ZERO,
        legend: BTreeMap::new(),
        listed_objects: Vec::new(),
    };
    let mut section = None;
    // For each drawing, a blank line that has a row after it.
    let (mut blank_lines, mut last_blank) = (BTreeMap::new(), None);
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let (location, words) = (file.line(index + 1), line.trim());
        if words.is_empty() {
            last_blank = Some(index + 1);
        }
        if matches!(words.split_whitespace().next(), None | Some("//")) {
            continue;
        }
        let blank_before = last_blank.take();
        let heading = words.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::trim);
        if let Some(heading) = heading.filter(|heading| is_word(heading)) {
            let advice = || suggestion(heading, &names::<Section>());
            let unknown =
                |_| location.diagnostic(format!("unknown section {}; {}", quoted(heading), advice()));
            section = Some(heading.parse().map_err(unknown)?);
            if section == Some(Section::Map) {
                sketch.drawings.push(Vec::new());
            }
            continue;
        }
        let property = words.split_once(':').filter(|(name, _)| {
            name.trim().split('_').any(is_word)
                && name.trim().chars().all(|letter| letter.is_ascii_alphabetic() || letter == '_')
        });
        match (section, property) {
            (None, Some((name, value))) => {
                set_property(map_properties(), name.trim(), value, &mut sketch.properties)
            }
            (None, None) => {
                section = Some(Section::Map);
                sketch.drawings.push(Vec::new());
                sketch.add_row(line, index + 1)
            }
            (Some(Section::Map), _) => {
                blank_lines.extend(blank_before.map(|line| (sketch.drawings.len() - 1, line)));
                sketch.add_row(line, index + 1)
            }
            (Some(Section::Legend), _) => sketch.add_legend_line(words, &location, palette),
            (Some(Section::Objects), _) => sketch.add_object_line(words, &location),
        }
        .map_err(|message| location.diagnostic(message))?;
    }
    if sketch.size == IVec2::ZERO {
        return Err(file.diagnostic("the sketch has no map; draw one, with `#` for wall and `.` for floor"));
    }
    sketch.check_blank_rows(&blank_lines)?;
    let own = std::mem::take(&mut sketch.legend);
    for line in DEFAULT_LEGEND.lines() {
        sketch.add_legend_line(line, file, palette).map_err(|message| file.diagnostic(message))?;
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

    /// The earliest format of level that has all that it uses.
    pub fn format(&self) -> u32 {
        let drawn: BTreeSet<char> = self.symbols().map(|(_, _, symbol, _)| symbol).collect();
        let entries = || drawn.iter().filter_map(|symbol| self.legend.get(symbol));
        let of_properties = |known: &[Property], given: &BTreeMap<&str, String>| {
            known
                .iter()
                .filter(|property| given.contains_key(property.name.as_str()))
                .filter_map(|property| property.format)
                .max()
        };
        let objects = entries().flat_map(|entry| &entry.objects).chain(&self.listed_objects);
        let of_objects = objects.map(|spec| {
            spec.class.row().format.max(of_properties(spec.class.properties(), &spec.properties))
        });
        let has_curtain =
            entries().flat_map(|entry| &entry.brushes).any(|brush| brush.class == Some(Tile::Curtain));
        of_objects
            .chain([of_properties(map_properties(), &self.properties), has_curtain.then_some(2)])
            .flatten()
            .max()
            .unwrap_or(1)
    }

    /// In a later drawing that is short of rows, a blank line may or may not be meant as one.
    fn check_blank_rows(&self, blank_lines: &BTreeMap<usize, usize>) -> Result<(), Diagnostic> {
        let short = |&(&drawing, _): &(&usize, _)| self.drawings[drawing].len() < self.drawings[0].len();
        let message = "a blank line is not a row, and this map has fewer rows than the first; \
                       write `_` for each row with nothing in it";
        blank_lines
            .iter()
            .find(short)
            .map_or(Ok(()), |(_, &line)| Err(self.file.line(line).diagnostic(message)))
    }

    fn add_row(&mut self, text: &str, line: usize) -> Result<(), String> {
        let side = limits::MAP_SIDE as usize;
        let mut symbols = Vec::new();
        for symbol in text.trim_end().chars().take(side + 1) {
            match symbol {
                '\t' => symbols.resize((symbols.len() / TAB_STOP + 1) * TAB_STOP, ' '),
                _ if symbol.is_whitespace() => symbols.push(' '),
                _ => symbols.push(symbol),
            }
        }
        if self.drawings.len() > MAX_DRAWINGS {
            return Err(format!("a sketch may have {MAX_DRAWINGS} maps at most; merge some"));
        }
        let rows = self.drawings.last_mut().expect("a map's section begins a drawing");
        if symbols.len() > side || rows.len() == side {
            return Err(format!("the map is larger than the limit of {side} x {side}; make it smaller"));
        }
        self.size = self.size.max(ivec2(symbols.len() as i32, rows.len() as i32 + 1));
        rows.push(SymbolRow { line, symbols });
        Ok(())
    }

    fn add_legend_line(
        &mut self,
        text: &str,
        location: &SourceLocation,
        palette: &'a TilePalette,
    ) -> Result<(), String> {
        let mut letters = text.chars();
        let (Some(symbol), Some(rest)) = (letters.next(), letters.as_str().trim_start().strip_prefix('='))
        else {
            return Err(
                "this is not a line of a legend; write one symbol and its meaning, as in `# = wall`".into()
            );
        };
        let mut entry = LegendEntry::default();
        let words = split_words(rest)?;
        let items: Vec<_> = words.split(|word| word == "+").collect();
        if items.len() > MAX_ITEMS || self.legend.len() == MAX_SYMBOLS {
            return Err(format!(
                "a legend may have {MAX_SYMBOLS} symbols of {MAX_ITEMS} things each; use fewer"
            ));
        }
        for item in items {
            let word = item.first().ok_or("something is missing; name a tile or an object")?.to_lowercase();
            let brush = palette.get(&word);
            // `bell` alone was a piece of furniture before it was a class, and stays one.
            let is_older_tile = |object: &ObjectSpec| {
                brush.is_some() && item.len() == 1 && object.class.row().format.is_some()
            };
            match (parse_object(item, location)?.filter(|object| !is_older_tile(object)), brush) {
                (Some(object), _) if object.class.shape() == Shape::Line || !object.places.is_empty() => {
                    return Err("an object in the legend stands where its symbol does; list this one under \
                                [objects], or write its properties as in `value=50`"
                        .into());
                }
                (Some(object), _) => {
                    entry.opens_wall |= object.class.row().placement == Placement::Floor;
                    entry.objects.push(object);
                }
                (None, None) if word != "floor" && word != "nothing" => {
                    return Err(unknown_word(&word, palette.words()));
                }
                (None, _) if item.len() > 1 => {
                    return Err(format!("{} is a tile; put `+` after it", quoted(&word)));
                }
                (None, Some(brush)) => {
                    entry.opens_wall |= brush.class == Some(Tile::Curtain);
                    entry.brushes.push(brush);
                }
                (None, None) => entry.opens_wall |= word == "floor",
            }
        }
        match self.legend.insert(symbol, entry) {
            Some(_) => Err(format!("{} is in the legend twice; remove one", quoted(&symbol.to_string()))),
            None => Ok(()),
        }
    }

    fn add_object_line(&mut self, text: &str, location: &SourceLocation) -> Result<(), String> {
        if self.listed_objects.len() == limits::OBJECTS {
            return Err(format!("there are more than the limit of {} objects; remove some", limits::OBJECTS));
        }
        let words = split_words(text)?;
        let class = words.first().map_or("", String::as_str);
        self.listed_objects
            .push(parse_object(&words, location)?.ok_or_else(|| unknown_word(class, [].into_iter()))?);
        Ok(())
    }
}
