//! Vetting tilesets.

use std::collections::HashMap;

use super::xml::Element;
use super::{GID_BITS, Vet};
use crate::level::markup::Markup;
use crate::level::{Diagnostic, limits};

const SIDE: i64 = limits::IMAGE_SIDE as i64;

pub fn tile_size(element: Element, least: i64) -> Result<(i64, i64), Diagnostic> {
    Ok((element.required("tilewidth", least..=SIDE)?, element.required("tileheight", least..=SIDE)?))
}

pub fn first_gid(tileset: Element) -> Result<u32, Diagnostic> {
    Ok(tileset.required("firstgid", 1..=GID_BITS.into())? as u32)
}

impl Vet<'_> {
    pub(super) fn map_tilesets(&mut self, map: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        if let Some(extra) = map.all("tileset").nth(limits::TILESETS) {
            let limit = limits::TILESETS;
            return Err(
                extra.diagnostic(format!("the map has more than the limit of {limit} tilesets; remove some"))
            );
        }
        let numbered = map.all("tileset").map(|tileset| Ok((first_gid(tileset)?, tileset)));
        let mut tilesets = numbered.collect::<Result<Vec<_>, Diagnostic>>()?;
        tilesets.sort_by_key(|&(first, _)| first);
        for (first, tileset) in tilesets {
            if self.vetted.first_gids.last() == Some(&first) {
                return Err(tileset.diagnostic(format!("two tilesets have `firstgid` {first}; remove one")));
            }
            self.vetted.first_gids.push(first);
            self.tileset_in_use(tileset, first, out)?;
        }
        Ok(())
    }

    /// A `<tileset>` in a map or a template, which either names a file or holds the tileset itself.
    pub(super) fn tileset_in_use(
        &mut self,
        tileset: Element,
        first: u32,
        out: &mut Markup,
    ) -> Result<(), Diagnostic> {
        out.open("tileset").set("firstgid", first);
        match tileset.path("source")? {
            Some(path) => {
                let file = self.linked(tileset, path, "tileset", |vet, tileset, out| {
                    vet.tileset(tileset, out.open("tileset"))
                })?;
                out.set("source", file);
            }
            None => self.tileset(tileset, out)?,
        }
        out.close();
        Ok(())
    }

    fn tileset(&mut self, tileset: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        tileset.holds_only_elements()?;
        let image = tileset.child("image");
        let (width, height) = tile_size(tileset, image.is_some().into())?;
        let margin = tileset.whole("margin", 0..=SIDE)?.unwrap_or(0);
        let spacing = tileset.whole("spacing", 0..=SIDE)?.unwrap_or(0);
        let count = match (image, tileset.whole("tilecount", 0..=limits::TILES.into())?) {
            (None, _) => 0,
            (Some(_), Some(count)) => count,
            // Early versions of Tiled left the count out.
            (Some(image), None) => {
                let fit = |pixels: i64, tile| (pixels - margin + spacing).max(0) / (tile + spacing);
                fit(image.required("width", 0..=SIDE)?, width)
                    * fit(image.required("height", 0..=SIDE)?, height)
            }
        };
        let described = tileset.all("tile").count();
        self.tiles_left =
            self.tiles_left.checked_sub((count as u32).max(described as u32)).ok_or_else(|| {
                tileset.diagnostic(format!(
                    "the tilesets have more than the limit of {} tiles; use fewer",
                    limits::TILES
                ))
            })?;
        out.set("name", self.vetted.tiles.len()).set("tilewidth", width).set("tileheight", height);
        out.set("margin", margin).set("spacing", spacing).set("tilecount", count).set("columns", 0);
        choice::<tiled::ObjectAlignment>(tileset, "objectalignment", out)?;
        choice::<tiled::TileRenderSize>(tileset, "tilerendersize", out)?;
        choice::<tiled::FillMode>(tileset, "fillmode", out)?;
        if let Some(offset) = tileset.child("tileoffset") {
            out.open("tileoffset");
            for name in ["x", "y"] {
                out.set(name, offset.whole(name, -SIDE..=SIDE)?.unwrap_or(0));
            }
            out.close();
        }
        self.image(tileset, out)?;
        let mut places = HashMap::new();
        for tile in tileset.all("tile") {
            let id = tile.required("id", 0..=GID_BITS.into())?;
            if places.insert(id as u32, tile.location()).is_some() {
                return Err(tile.diagnostic(format!("tile {id} is described twice; delete one")));
            }
            out.open("tile").set("id", id).maybe("type", tile.class());
            for name in ["x", "y", "width", "height"] {
                out.maybe(name, tile.whole(name, 0..=SIDE)?);
            }
            self.image(tile, out)?;
            self.properties(tile, out)?;
            out.close();
        }
        self.vetted.tiles.push(places);
        Ok(())
    }

    fn image(&mut self, owner: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        let Some(image) = owner.child("image") else { return Ok(()) };
        let path = image.path("source")?.ok_or_else(|| image.bad("source", "the path of an image file"))?;
        out.open("image").set("source", self.vetted.images.len()).maybe("trans", image.colour("trans")?);
        for name in ["width", "height"] {
            out.set(name, image.whole(name, 0..=SIDE)?.unwrap_or(0));
        }
        out.close();
        self.description_bytes += path.as_os_str().len();
        self.vetted.images.push((path, image.location()));
        self.check_size(image, out)
    }
}

fn choice<T: std::str::FromStr>(element: Element, name: &str, out: &mut Markup) -> Result<(), Diagnostic> {
    let text = element.text(name).map(str::to_lowercase);
    if text.as_ref().is_some_and(|text| text.parse::<T>().is_err()) {
        return Err(element.bad(name, "one of the choices that Tiled offers"));
    }
    out.maybe(name, text);
    Ok(())
}
