//! The designer's kit: the Tiled project, the tilesets and the templates that lie beside a level.

use std::collections::BTreeMap;
use std::path::Path;

use super::classes::Class;
use super::files::EMBEDDED;
use super::limits;
use crate::disk::create;
use crate::text::read_bytes;

pub const PROJECT: &str = "gloomerang.tiled-project";
/// Tiled's own file, with what it starts as. Without one, Tiled 1.8 ignores a project given on its command line.
pub const SESSION: (&str, &str) = (
    "gloomerang.tiled-session",
    r#"{"project": "gloomerang.tiled-project", "expandedProjectPaths": [".", "kit/objects"]}"#,
);
pub const TILESET: &str = "kit/mansion.tsx";
pub const TILESET_IMAGE: &str = "mansion.png";
/// Its icons hang by their centres. Those of `kit/objects.tsx` and `kit/templates/`, which older maps use, hang by a corner, and never change.
pub const ICON_TILESET: &str = "kit/icons.tsx";
pub const ICON_IMAGE: &str = "kit/icons.png";
pub const PLAIN_ICON_IMAGE: &str = "kit/objects.png";
pub const OBJECT_TYPES: &str = "kit/object-types.xml";
pub const TILE_PIXELS: f32 = 64.0;

/// Each file's path from the level's folder, and its bytes.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    EMBEDDED.iter().copied().filter(|&(path, _)| path == PROJECT || path.starts_with("kit/"))
}

/// Writes whatever of it a folder lacks. Gives the files that were there already, and differ from this version's.
pub fn lay(folder: &Path) -> anyhow::Result<Vec<&'static str>> {
    let mut kept = Vec::new();
    for (name, bytes) in files().chain([(SESSION.0, SESSION.1.as_bytes())]) {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            create(&path, bytes)?;
        } else if name != SESSION.0
            && !read_bytes(&path, limits::FILE_BYTES).is_ok_and(|theirs| theirs == bytes)
        {
            kept.push(name);
        }
    }
    Ok(kept)
}

/// The tile of [`ICON_TILESET`] that suits an object with these properties.
pub fn icon(class: Class, properties: &BTreeMap<&str, String>) -> Option<u32> {
    let default = |name: &str| class.properties().iter().find(|it| it.name == name).map(|it| &it.default);
    let value =
        |name: &str| properties.get(name).filter(|value| !value.is_empty()).or(default(name)).cloned();
    class.variant(value).map(|variant| variant.tile)
}
