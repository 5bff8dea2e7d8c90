//! Reading a file that people type. A bad line costs that line only.

use toml::{Table, Value};
use toml_edit::{Document as Parsed, DocumentMut, TableLike};

use super::file::Document;
use crate::level::quoted;
use crate::spelling::nearest_word;
use crate::text::line_at;

/// A file with more is taken for something else altogether.
const MAX_BAD_LINES: usize = 30;
/// It hides a line that is not TOML from the parser, and is taken off again as the file is written.
const MASK: &str = "#?!?# ";

pub fn spelling(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

pub fn unmasked(file: &DocumentMut) -> String {
    file.to_string().replace(MASK, "")
}

/// The file as TOML, with a complaint for each line that is not.
pub fn parse(text: &str) -> Result<(Parsed<String>, Vec<String>), String> {
    let (mut lines, mut complaints) = (Vec::from_iter(text.lines().map(str::to_owned)), Vec::new());
    loop {
        let text = lines.join("\n") + "\n";
        let error = match Parsed::parse(text.clone()) {
            Ok(parsed) => return Ok((parsed, complaints)),
            Err(error) => error,
        };
        let number = line_at(&text, error.span().map_or(0, |span| span.start)).min(lines.len());
        // An open bracket or quote is noticed only on a later line.
        let is_faulty = |line: &String| line.parse::<DocumentMut>().is_err();
        let index = lines[..number]
            .iter()
            .rposition(is_faulty)
            .filter(|_| !error.message().contains("duplicate"))
            .unwrap_or(number - 1);
        let lowered = lines[index].to_lowercase();
        if is_faulty(&lines[index]) && !is_faulty(&lowered) {
            lines[index] = lowered;
            continue;
        }
        complaints.push(format!("line {}: {}", index + 1, error.message().trim()));
        if complaints.len() > MAX_BAD_LINES {
            return Err(complaints.swap_remove(0));
        }
        lines[index] = MASK.to_owned() + &lines[index].replace(char::is_control, " ");
    }
}

/// All of the file that will do, and a complaint for each entry that will not.
pub fn salvage<T: Document>(file: &Parsed<String>, complaints: &mut Vec<String>) -> T {
    let known = Table::try_from(T::default()).expect("a document is a table");
    let (mut accepted, mut value) = (Table::new(), T::default());
    for (path, entry, line) in
        entries(file, file.as_table(), &[]).into_iter().filter(|(path, ..)| path != &["version"])
    {
        let (key, parents) = path.split_last().expect("an entry has a key");
        let mut trial = accepted.clone();
        let table = parents.iter().try_fold(&mut trial, |table, parent| {
            table.entry(parent).or_insert(Table::new().into()).as_table_mut()
        });
        let siblings = parents.iter().try_fold(&known, |table, parent| table.get(parent)?.as_table());
        // One button needs no brackets.
        let is_list = siblings.and_then(|siblings| siblings.get(key)).is_some_and(Value::is_array);
        let entry = if is_list && !entry.is_array() { Value::Array(vec![entry]) } else { entry };
        let read = match table.map(|table| table.insert(key.clone(), entry)) {
            Some(None) => trial.clone().try_into::<T>().map_err(|error| error.message().trim().to_owned()),
            _ => Err(format!("{} is set twice", quoted(key))),
        };
        match read.and_then(|read| read.validate().map(|()| read)) {
            Ok(read) => (accepted, value) = (trial, read),
            Err(cause) => {
                let (key, siblings) = siblings.map_or((&path[0], &known), |siblings| (key, siblings));
                let advice = nearest_word(key, siblings.keys().map(String::as_str))
                    .map_or(String::new(), |meant| format!("; did you mean `{meant}`?"));
                let is_unknown = cause.starts_with("unknown") && !siblings.contains_key(key);
                complaints.push(format!(
                    "line {line}: {}",
                    if is_unknown { format!("there is no {}{advice}", quoted(key)) } else { cause }
                ));
            }
        }
    }
    value
}

/// Each value with the keys that lead to it, and its line.
fn entries(
    file: &Parsed<String>,
    table: &dyn TableLike,
    parents: &[String],
) -> Vec<(Vec<String>, Value, usize)> {
    const MAX_ENTRIES: usize = 200;
    let entry = |(key, item): (&str, &toml_edit::Item)| {
        let path = [parents, &[spelling(key)]].concat();
        if let Some(inner) = item.as_table_like().filter(|_| parents.is_empty()) {
            return entries(file, inner, &path);
        }
        let span = item.span().unwrap_or_default();
        let value = file.raw()[span.clone()].parse().unwrap_or(Value::Table(Table::new()));
        vec![(path, value, line_at(file.raw(), span.start))]
    };
    table.iter().take(MAX_ENTRIES).flat_map(entry).collect()
}
