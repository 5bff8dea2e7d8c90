//! From a global tile id to its tile and class.

use super::findings::Findings;
use crate::level::classes::Class;
use crate::level::diagnostic::suggestion;
use crate::level::property::names;
use crate::level::validate::ValidatedMap;
use crate::level::{Diagnostic, SourceLocation, Tile, quoted};

/// A tile that some layer uses.
pub struct UsedTile<'map> {
    pub tile: tiled::Tile<'map>,
    pub id: u32,
    pub class: Option<Tile>,
    /// Where it is first used.
    pub location: SourceLocation,
}

impl<'map> UsedTile<'map> {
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
            Some((id, map.tilesets()[index].get_tile(id)?))
        });
        let (id, tile) = found.ok_or_else(|| {
            location.diagnostic(format!("tile id {gid} is beyond the map's tilesets; paint the cell again"))
        })?;
        let name = &tile.user_type;
        let class = name.parse().ok();
        if let Some(object) = Class::named(name) {
            let message = format!("`{object}` is a class of object, not of tile; put it on an object layer");
            findings.mistakes.push(location.diagnostic(message));
        } else if class.is_none() && !name.is_empty() {
            let described =
                tile.tileset().name.parse().ok().and_then(|set: usize| validated.tiles[set].get(&id));
            let location = SourceLocation { tile: location.tile, ..described.unwrap_or(&location).clone() };
            let advice = suggestion(name, &names::<Tile>());
            findings
                .mistakes
                .push(location.diagnostic(format!("unknown tile class {}; {advice}", quoted(name))));
        }
        Ok(Self { tile, id, class, location })
    }
}
