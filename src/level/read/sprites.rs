//! The sprites of the tiles in use.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{Rgba, RgbaImage};

use super::findings::Findings;
use super::images::decode;
use super::used_tile::UsedTile;
use crate::geom::{IVec2, Vec2, ivec2};
use crate::level::files::Files;
use crate::level::validate::index_in;
use crate::level::{Diagnostic, SourceLocation, Tile, TileSprite, TilesetImage, kit, limits};

/// The side in pixels of the plain tile that stands in for a missing image.
const PLACEHOLDER_SIDE: u32 = 8;

pub struct SpriteLoader<'a> {
    pub images: Vec<TilesetImage>,
    pub sprites: Vec<TileSprite>,
    /// The sprite of each tile of a tileset that is a picture or a frame.
    plain: HashMap<(String, u32, bool), u32>,
    paths: &'a [(PathBuf, SourceLocation)],
    files: &'a mut Files,
    tile_pixels: f32,
    /// The index in `images` of each file and transparent colour, or `None` where the file is missing.
    loaded: HashMap<(&'a Path, Option<[u8; 3]>), Option<usize>>,
    placeholders: HashMap<[u8; 4], usize>,
    pixels_left: u64,
}

impl<'a> SpriteLoader<'a> {
    pub fn new(paths: &'a [(PathBuf, SourceLocation)], files: &'a mut Files, tile_pixels: u32) -> Self {
        Self {
            images: Vec::new(),
            sprites: Vec::new(),
            plain: HashMap::new(),
            paths,
            files,
            tile_pixels: tile_pixels as f32,
            loaded: HashMap::new(),
            placeholders: HashMap::new(),
            pixels_left: limits::PIXELS,
        }
    }

    /// Gives the index of its sprite.
    pub fn add_tile(&mut self, used: &UsedTile, findings: &mut Findings) -> Result<u32, Diagnostic> {
        let (mut sprite, mut end) = (self.sprite(used, findings)?, 0_u32);
        for frame in used
            .tile
            .iter()
            .flat_map(|tile| tile.animation.iter().flatten())
            .filter(|frame| frame.duration > 0)
        {
            let missing = || {
                used.location.diagnostic(format!(
                    "the tile's animation shows tile {}, which its tileset lacks; edit the animation",
                    frame.tile_id
                ))
            };
            let tile =
                UsedTile::plain(used.tileset, frame.tile_id, used.location.clone()).ok_or_else(missing)?;
            end = end.saturating_add(frame.duration);
            sprite.frames.push((self.add_plain(&tile, false, findings)?, end));
        }
        Ok(self.add(sprite))
    }

    /// The same for a tile with no class, which many may share. A frame does not animate in its turn.
    pub fn add_plain(
        &mut self,
        used: &UsedTile,
        animates: bool,
        findings: &mut Findings,
    ) -> Result<u32, Diagnostic> {
        let key = (used.tileset.name.clone(), used.id, animates);
        if let Some(&known) = self.plain.get(&key) {
            return Ok(known);
        }
        let index = if animates {
            self.add_tile(used, findings)?
        } else {
            self.sprite(used, findings).map(|sprite| self.add(sprite))?
        };
        self.plain.insert(key, index);
        Ok(index)
    }

    /// None where its file is missing.
    pub fn add_image(
        &mut self,
        image: &tiled::Image,
        findings: &mut Findings,
    ) -> Result<Option<u32>, Diagnostic> {
        Ok(self.load_image(image, findings)?.map(|image| {
            let size = ivec2(self.images[image].width() as i32, self.images[image].height() as i32);
            self.add(whole(image, size, size.as_vec2() / self.tile_pixels))
        }))
    }

    fn add(&mut self, sprite: TileSprite) -> u32 {
        self.sprites.push(sprite);
        self.sprites.len() as u32 - 1
    }

    fn sprite(&mut self, used: &UsedTile, findings: &mut Findings) -> Result<TileSprite, Diagnostic> {
        let tileset = used.tileset;
        let image = used.tile.as_ref().and_then(|tile| tile.image.as_ref()).or(tileset.image.as_ref());
        let Some(index) = image.map(|image| self.load_image(image, findings)).transpose()?.flatten() else {
            return Ok(self.placeholder(used.class));
        };
        let image_size = ivec2(self.images[index].width() as i32, self.images[index].height() as i32);
        let Some(source @ (_, size)) = source_rect(used, image_size) else {
            if used.tile.is_none() {
                return Err(used
                    .location
                    .diagnostic(format!("tile {} is beyond its tileset; use another tile", used.id)));
            }
            let message =
                "the tile lies beyond its tileset's image; enlarge the image, or paint another tile";
            findings.mistakes.push(used.location.diagnostic(message));
            return Ok(self.placeholder(used.class));
        };
        let natural = size.as_vec2() / self.tile_pixels;
        let tileset_offset = ivec2(tileset.offset_x, tileset.offset_y).as_vec2() / self.tile_pixels;
        let (size, centring) = match (tileset.tile_render_size, tileset.fill_mode) {
            (tiled::TileRenderSize::Tile, _) => (natural, Vec2::ZERO),
            (_, tiled::FillMode::Stretch) => (Vec2::ONE, Vec2::ZERO),
            (_, tiled::FillMode::PreserveAspectFit) => {
                let size = natural / natural.max_element();
                (size, (1.0 - size) * Vec2::new(0.5, -0.5))
            }
        };
        Ok(TileSprite {
            image: index,
            source,
            size,
            offset: tileset_offset * size / natural + centring,
            class: used.class,
            from_kit: image
                .and_then(|image| self.paths.get(index_in(&image.source)?))
                .is_some_and(|(path, _)| path.ends_with(kit::TILESET_IMAGE)),
            frames: Vec::new(),
        })
    }

    fn load_image(
        &mut self,
        image: &tiled::Image,
        findings: &mut Findings,
    ) -> Result<Option<usize>, Diagnostic> {
        let paths = self.paths;
        let Some((path, location)) = index_in(&image.source).and_then(|index| paths.get(index)) else {
            return Ok(None);
        };
        let transparent = image.transparent_colour.map(|colour| [colour.red, colour.green, colour.blue]);
        if let Some(&loaded) = self.loaded.get(&(path.as_path(), transparent)) {
            return Ok(loaded);
        }
        let name = path.display();
        let index = match self.files.read(path).and_then(|bytes| decode(&bytes, &mut self.pixels_left)) {
            Ok(mut decoded) => {
                if let Some(colour) = transparent {
                    let cut = Arc::make_mut(&mut decoded).pixels_mut().filter(|pixel| pixel.0[..3] == colour);
                    cut.for_each(|pixel| *pixel = Rgba([0; 4]));
                }
                self.images.push(decoded);
                Some(self.images.len() - 1)
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let message = format!("the image {name} is missing; put it there, or correct the path");
                findings.mistakes.push(location.diagnostic(message));
                None
            }
            Err(error) => return Err(location.diagnostic(format!("cannot read the image {name}: {error}"))),
        };
        self.loaded.insert((path, transparent), index);
        Ok(index)
    }

    /// A plain colour for the class, so that a draft can be played before its art is there.
    fn placeholder(&mut self, class: Option<Tile>) -> TileSprite {
        let colour = match class {
            Some(Tile::Floor) => [160, 111, 67, 255],
            Some(Tile::Carpet) => [110, 33, 54, 255],
            Some(Tile::Creaky) => [208, 160, 98, 255],
            Some(Tile::Low) => [63, 42, 34, 255],
            Some(Tile::Window) => [168, 208, 234, 255],
            Some(Tile::Wall) => [77, 85, 115, 255],
            Some(Tile::Curtain) => [86, 58, 107, 255],
            None => [0; 4],
        };
        let index = *self.placeholders.entry(colour).or_insert_with(|| {
            self.images.push(Arc::new(RgbaImage::from_pixel(
                PLACEHOLDER_SIDE,
                PLACEHOLDER_SIDE,
                Rgba(colour),
            )));
            self.images.len() - 1
        });
        TileSprite { class, from_kit: true, ..whole(index, IVec2::splat(PLACEHOLDER_SIDE as i32), Vec2::ONE) }
    }
}

fn whole(image: usize, pixels: IVec2, size: Vec2) -> TileSprite {
    TileSprite {
        image,
        source: (IVec2::ZERO, pixels),
        size,
        offset: Vec2::ZERO,
        class: None,
        from_kit: false,
        frames: Vec::new(),
    }
}

/// The tile's corner and size in an image of this size. As in Tiled, the image decides how many
/// columns there are: `tiled` reports the file's count, which may be stale.
fn source_rect(used: &UsedTile, image_size: IVec2) -> Option<(IVec2, IVec2)> {
    let (corner, size) = match used.tile.as_ref().map_or((None, &None), |tile| (tile.image_rect, &tile.image))
    {
        (Some(rect), Some(image)) if (rect.width, rect.height) == (image.width, image.height) => {
            (IVec2::ZERO, image_size)
        }
        (Some(rect), _) => (ivec2(rect.x, rect.y), ivec2(rect.width, rect.height)),
        (None, _) => {
            let tileset = used.tileset;
            let size = ivec2(tileset.tile_width as i32, tileset.tile_height as i32);
            let (margin, spacing) = (tileset.margin as i32, tileset.spacing as i32);
            let fit = ((image_size - margin + spacing) / (size + spacing)).max(IVec2::ZERO);
            let id = Some(used.id as i32).filter(|&id| id < fit.x * fit.y)?;
            (margin + ivec2(id % fit.x, id / fit.x) * (size + spacing), size)
        }
    };
    (size.min_element() > 0 && (corner + size).cmple(image_size).all()).then_some((corner, size))
}
