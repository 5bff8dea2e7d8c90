//! From a global tile id to its tile and class.

use super::findings::Findings;
use crate::level::classes::Class;
use crate::level::diagnostic::suggestion;
use crate::level::property::names;
use crate::level::validate::ValidatedMap;
use crate::level::{Diagnostic, SourceLocation, Tile, quoted};

/// A tile that some layer uses.
pub struct UsedTile<'map> {
    pub tileset: &'map tiled::Tileset,
    /// None past the tileset's count of tiles, which is stale once its image has grown.
    pub tile: Option<tiled::Tile<'map>>,
    pub id: u32,
    pub class: Option<Tile>,
    /// Where it is first used.
    pub location: SourceLocation,
}

impl<'map> UsedTile<'map> {
    /// With no class. None if the tileset cannot have it.
    pub fn plain(tileset: &'map tiled::Tileset, id: u32, location: SourceLocation) -> Option<Self> {
        let tile = tileset.get_tile(id);
        (tile.is_some() || tileset.image.is_some()).then_some(Self {
            tileset,
            tile,
            id,
            class: None,
            location,
        })
    }

    /// `tiled` looks up ids only for cells that it decodes, and it is given none.
    pub fn find(
        gid: u32,
        map: &'map tiled::Map,
        validated: &ValidatedMap,
        location: SourceLocation,
        findings: &mut Findings,
    ) -> Result<Self, Diagnostic> {
        let found = validated.first_gids.iter().rposition(|&first| first <= gid).and_then(|index| {
            let id = gid - validated.first_gids[index];
            Self::plain(&map.tilesets()[index], id, location.clone())
        });
        let used = found.ok_or_else(|| {
            location.diagnostic(format!("tile id {gid} is beyond the map's tilesets; paint the cell again"))
        })?;
        let name = used.tile.as_ref().map_or("", |tile| &tile.user_type);
        let class = name.parse().ok();
        if let Some(object) = Class::named(name) {
            let message = format!("`{object}` is a class of object, not of tile; put it on an object layer");
            findings.mistakes.push(location.diagnostic(message));
        } else if class.is_none() && !name.is_empty() {
            let described =
                used.tileset.name.parse().ok().and_then(|set: usize| validated.tiles[set].get(&used.id));
            let location = SourceLocation { tile: location.tile, ..described.unwrap_or(&location).clone() };
            let advice = suggestion(name, &names::<Tile>());
            findings
                .mistakes
                .push(location.diagnostic(format!("unknown tile class {}; {advice}", quoted(name))));
        }
        Ok(Self { class, ..used })
    }
}
