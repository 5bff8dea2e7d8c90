//! Adding what is new in the kit to a designer's copy of one of its files. Nothing of theirs is changed or removed.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use image::{GenericImage, GenericImageView};
use roxmltree::{Document, Node};
use serde_json::Value;

use super::{kit, limits, read::decode_image};
use crate::text::decode;

/// Of each released picture of the tileset. One that no designer has painted on is simply replaced.
const RELEASED_IMAGES: [u64; 1] = [0x0498_6bce_8a95_7421];
/// The arguments that released projects gave Tiled's commands, and that have changed since.
const OUTDATED_COMMANDS: [&str; 1] = ["solve %mapfile -o %mapfile.replay"];

/// `name` is the file's path in the kit.
pub fn merged(name: &str, theirs: &[u8], ours: &[u8]) -> Result<Vec<u8>> {
    match name {
        _ if theirs == ours => Ok(theirs.to_vec()),
        kit::PROJECT => project(theirs, ours),
        kit::TILESET | kit::ICON_TILESET | kit::OBJECT_TYPES => xml(theirs, ours),
        _ if name.ends_with(kit::TILESET_IMAGE) || name == kit::ICON_IMAGE => tiles_image(theirs, ours),
        _ => Ok(theirs.to_vec()),
    }
}

/// Fills the tiles that they lack or have left empty.
fn tiles_image(theirs: &[u8], ours: &[u8]) -> Result<Vec<u8>> {
    const SIDE: u32 = kit::TILE_PIXELS as u32;
    if RELEASED_IMAGES.contains(&xxhash_rust::xxh3::xxh3_64(theirs)) {
        return Ok(ours.to_vec());
    }
    let (old, new) =
        (decode_image(theirs, &mut { limits::PIXELS })?, decode_image(ours, &mut { limits::PIXELS })?);
    ensure!(
        old.width() == new.width(),
        "it is not {} pixels wide, so the new tiles have no place in it",
        new.width()
    );
    let mut both = image::RgbaImage::new(old.width(), old.height().max(new.height()));
    both.copy_from(&*old, 0, 0)?;
    for (x, y) in (0..new.height() / SIDE)
        .flat_map(|row| (0..new.width() / SIDE).map(move |column| (column * SIDE, row * SIDE)))
    {
        if both.view(x, y, SIDE, SIDE).pixels().all(|(_, _, pixel)| pixel[3] == 0) {
            both.copy_from(&*new.view(x, y, SIDE, SIDE), x, y)?;
        }
    }
    if both == *old {
        return Ok(theirs.to_vec());
    }
    let mut png = Cursor::new(Vec::new());
    both.write_to(&mut png, image::ImageFormat::Png)?;
    Ok(png.into_inner())
}

fn xml(theirs: &[u8], ours: &[u8]) -> Result<Vec<u8>> {
    let (mut text, new) = (decode(theirs)?, decode(ours)?);
    let mut insertions = Vec::new();
    find_missing(
        Document::parse(&text)?.root_element(),
        Document::parse(&new)?.root_element(),
        &mut insertions,
    );
    insertions.sort_by_key(|&(offset, _)| offset);
    for (offset, element) in insertions.iter().rev() {
        text.insert_str(*offset, element);
    }
    Ok(if insertions.is_empty() { theirs.to_vec() } else { text.into_bytes() })
}

/// Notes each element that they lack, to go after their last. A tile or a terrain that they have stays whole.
fn find_missing(theirs: Node, ours: Node, insertions: &mut Vec<(usize, String)>) {
    let key = |node: Node| {
        (
            node.tag_name().name().to_owned(),
            node.attribute("id").or(node.attribute("name")).map(str::to_owned),
        )
    };
    let Some(last) = theirs.last_element_child() else { return };
    for new in ours.children().filter(Node::is_element) {
        match theirs.children().find(|&old| key(old) == key(new)) {
            None => insertions
                .push((last.range().end, format!("\n {}", &ours.document().input_text()[new.range()]))),
            Some(old) if ["wangsets", "objecttype"].contains(&new.tag_name().name()) => {
                find_missing(old, new, insertions)
            }
            Some(_) => {}
        }
    }
}

fn project(theirs: &[u8], ours: &[u8]) -> Result<Vec<u8>> {
    let (old, new): (Value, Value) = (serde_json::from_str(&decode(theirs)?)?, serde_json::from_slice(ours)?);
    ensure!(old.is_object(), "it is no Tiled project");
    let mut both = old.clone();
    for command in both["commands"]
        .as_array_mut()
        .into_iter()
        .flatten()
        .filter(|command| OUTDATED_COMMANDS.iter().any(|&old| command["arguments"] == old))
    {
        let current = new["commands"]
            .as_array()
            .into_iter()
            .flatten()
            .find(|current| current["name"] == command["name"]);
        current.into_iter().for_each(|current| command["arguments"] = current["arguments"].clone());
    }
    add_missing(&mut both, &new);
    // Tiled knows a type by its name, and needs the ids only to differ.
    for (kind, id) in
        both["propertyTypes"].as_array_mut().context("its types are no list")?.iter_mut().zip(1..)
    {
        kind.as_object_mut().context("one of its types is damaged")?.insert("id".into(), id.into());
    }
    Ok(if both == old { theirs.to_vec() } else { format!("{both:#}\n").into_bytes() })
}

/// Items of a list are the same if they have the same `name`, or failing that are equal.
fn add_missing(theirs: &mut Value, ours: &Value) {
    match (theirs, ours) {
        (Value::Object(theirs), Value::Object(ours)) => {
            for (key, new) in ours {
                add_missing(theirs.entry(key).or_insert_with(|| new.clone()), new);
            }
        }
        (Value::Array(theirs), Value::Array(ours)) => {
            for new in ours {
                match theirs
                    .iter_mut()
                    .find(|old| old.get("name").unwrap_or(old) == new.get("name").unwrap_or(new))
                {
                    Some(old) => add_missing(old, new),
                    None => theirs.push(new.clone()),
                }
            }
        }
        _ => {}
    }
}
