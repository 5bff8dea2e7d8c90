//! Validating tilesets.

use std::collections::HashMap;

use super::cells::GID_MASK;
use super::validator::Validator;
use super::xml::Element;
use crate::level::markup::Markup;
use crate::level::{Diagnostic, limits};

const MAX_SIDE: i64 = limits::IMAGE_SIDE as i64;

pub fn tile_size(element: Element, min: i64) -> Result<(i64, i64), Diagnostic> {
    Ok((
        element.required_integer("tilewidth", min..=MAX_SIDE)?,
        element.required_integer("tileheight", min..=MAX_SIDE)?,
    ))
}

pub fn first_gid(tileset: Element) -> Result<u32, Diagnostic> {
    Ok(tileset.required_integer("firstgid", 1..=GID_MASK.into())? as u32)
}

impl Validator<'_> {
    pub(super) fn map_tilesets(&mut self, map: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        if let Some(extra) = map.children_named("tileset").nth(limits::TILESETS) {
            let limit = limits::TILESETS;
            return Err(
                extra.diagnostic(format!("the map has more than the limit of {limit} tilesets; remove some"))
            );
        }
        let numbered = map.children_named("tileset").map(|tileset| Ok((first_gid(tileset)?, tileset)));
        let mut tilesets = numbered.collect::<Result<Vec<_>, Diagnostic>>()?;
        // Fix: `tiled` finds the wrong tileset unless they are in order.
        tilesets.sort_by_key(|&(first, _)| first);
        for (first, tileset) in tilesets {
            if self.validated.first_gids.last() == Some(&first) {
                return Err(tileset.diagnostic(format!("two tilesets have `firstgid` {first}; remove one")));
            }
            self.validated.first_gids.push(first);
            self.tileset_reference(tileset, first, out)?;
        }
        Ok(())
    }

    /// A `<tileset>` in a map or a template, which either names a file or holds the tileset itself.
    pub(super) fn tileset_reference(
        &mut self,
        tileset: Element,
        first: u32,
        out: &mut Markup,
    ) -> Result<(), Diagnostic> {
        out.open("tileset").set("firstgid", first);
        match tileset.path("source")? {
            Some(path) => {
                let file = self.linked_document(tileset, path, "tileset", |validator, tileset, out| {
                    validator.tileset(tileset, out.open("tileset"))
                })?;
                out.set("source", file);
            }
            None => self.tileset(tileset, out)?,
        }
        out.close();
        Ok(())
    }

    fn tileset(&mut self, tileset: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        tileset.reject_stray_text()?;
        let image = tileset.child("image");
        let (width, height) = tile_size(tileset, image.is_some().into())?;
        let margin = tileset.integer("margin", 0..=MAX_SIDE)?.unwrap_or(0);
        let spacing = tileset.integer("spacing", 0..=MAX_SIDE)?.unwrap_or(0);
        let count = match (image, tileset.integer("tilecount", 0..=limits::TILES.into())?) {
            (None, _) => 0,
            (Some(_), Some(count)) => count,
            // Fix: early versions of Tiled left the count out, and `tiled` requires it.
            (Some(image), None) => {
                // The earliest left out the size too. Tiles past the count are found from the image itself.
                let fit = |pixels: Option<i64>, tile| {
                    (pixels.unwrap_or(0) - margin + spacing).max(0) / (tile + spacing)
                };
                fit(image.integer("width", 0..=MAX_SIDE)?, width)
                    * fit(image.integer("height", 0..=MAX_SIDE)?, height)
            }
        };
        // Limit: `tiled` allocates for every tile that a tileset claims.
        let described = tileset.children_named("tile").count();
        self.tiles_left =
            self.tiles_left.checked_sub((count as u32).max(described as u32)).ok_or_else(|| {
                tileset.diagnostic(format!(
                    "the tilesets have more than the limit of {} tiles; use fewer",
                    limits::TILES
                ))
            })?;
        out.set("name", self.validated.tiles.len()).set("tilewidth", width).set("tileheight", height);
        out.set("margin", margin).set("spacing", spacing).set("tilecount", count).set("columns", 0);
        choice::<tiled::ObjectAlignment>(tileset, "objectalignment", out)?;
        choice::<tiled::TileRenderSize>(tileset, "tilerendersize", out)?;
        choice::<tiled::FillMode>(tileset, "fillmode", out)?;
        if let Some(offset) = tileset.child("tileoffset") {
            out.open("tileoffset");
            for name in ["x", "y"] {
                out.set(name, offset.integer(name, -MAX_SIDE..=MAX_SIDE)?.unwrap_or(0));
            }
            out.close();
        }
        self.image(tileset, out)?;
        let mut locations = HashMap::new();
        for tile in tileset.children_named("tile") {
            let id = tile.required_integer("id", 0..=GID_MASK.into())?;
            if locations.insert(id as u32, tile.location()).is_some() {
                return Err(tile.diagnostic(format!("tile {id} is described twice; delete one")));
            }
            out.open("tile").set("id", id).maybe("type", tile.class());
            for name in ["x", "y", "width", "height"] {
                out.maybe(name, tile.integer(name, 0..=MAX_SIDE)?);
            }
            self.image(tile, out)?;
            self.properties(tile, out)?;
            animation(tile, out)?;
            self.check_size(tile, out)?;
            out.close();
        }
        self.validated.tiles.push(locations);
        Ok(())
    }

    /// Line: the path is kept with its location, for an error when the image is loaded.
    pub(super) fn image(&mut self, owner: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        let Some(image) = owner.child("image") else { return Ok(()) };
        let path =
            image.path("source")?.ok_or_else(|| image.invalid("source", "the path of an image file"))?;
        out.open("image").set("source", self.validated.images.len()).maybe("trans", image.colour("trans")?);
        for name in ["width", "height"] {
            out.set(name, image.integer(name, 0..=MAX_SIDE)?.unwrap_or(0));
        }
        out.close();
        self.description_bytes += path.as_os_str().len();
        self.validated.images.push((path, image.location()));
        self.check_size(image, out)
    }
}

fn animation(tile: Element, out: &mut Markup) -> Result<(), Diagnostic> {
    const MAX_MILLISECONDS: i64 = 86_400_000;
    let Some(animation) = tile.child("animation") else { return Ok(()) };
    out.open("animation");
    for frame in animation.children_named("frame") {
        out.open("frame").set("tileid", frame.required_integer("tileid", 0..=GID_MASK.into())?);
        out.set("duration", frame.required_integer("duration", 0..=MAX_MILLISECONDS)?).close();
    }
    out.close();
    Ok(())
}

/// Line: `tiled`'s own parser judges the value.
fn choice<T: std::str::FromStr>(element: Element, name: &str, out: &mut Markup) -> Result<(), Diagnostic> {
    let text = element.attribute(name).map(str::to_lowercase);
    if text.as_ref().is_some_and(|text| text.parse::<T>().is_err()) {
        return Err(element.invalid(name, "one of the choices that Tiled offers"));
    }
    out.maybe(name, text);
    Ok(())
}
