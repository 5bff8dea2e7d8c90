//! The designer's kit: the Tiled project, the tilesets and the templates that lie beside a level.

use std::collections::BTreeMap;

use super::classes::Class;
use super::files::EMBEDDED;

pub const PROJECT: &str = "gloomerang.tiled-project";
/// Tiled's own file, with what it starts as. Without one, Tiled 1.8 ignores a project given on its command line.
pub const SESSION: (&str, &str) = (
    "gloomerang.tiled-session",
    r#"{"project": "gloomerang.tiled-project", "expandedProjectPaths": [".", "kit", "kit/templates"]}"#,
);
pub const TILESET: &str = "kit/mansion.tsx";
pub const ICON_TILESET: &str = "kit/objects.tsx";
pub const ICON_IMAGE: &str = "kit/objects.png";
pub const TILE_PIXELS: f32 = 64.0;

/// The tiles of [`ICON_TILESET`], each with a template of its name.
pub const ICONS: [&str; 21] = [
    "start", "exit", "loot", "prize", "door", "key", "switch", "wardrobe", "plant", "clock", "hint",
    "candle", "lamp", "moon", "watchman", "footman", "sleeper", "butler", "hound", "owner", "cat",
];

/// Each file's path from the level's folder, and its bytes.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    EMBEDDED.iter().copied().filter(|&(path, _)| path == PROJECT || path.starts_with("kit/"))
}

/// The id of the icon that suits an object with these properties.
pub fn icon(class: Class, properties: &BTreeMap<&str, String>) -> Option<usize> {
    let value = |name| properties.get(name).map(String::as_str).filter(|value| !value.is_empty());
    let name = match class {
        Class::Guard => value("role").unwrap_or("watchman"),
        Class::Light => value("kind").unwrap_or("candle"),
        Class::Loot if value("prize") == Some("true") => "prize",
        class => class.into(),
    };
    ICONS.iter().position(|&icon| icon == name)
}
