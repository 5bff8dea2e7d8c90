//! The pictures of the tiles in use.

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use image::codecs::png::PngDecoder;
use image::{ImageDecoder, ImageFormat, Rgba, RgbaImage};

use super::tiles::Used;
use super::{Findings, index_in};
use crate::geom::{IVec2, Vec2, ivec2};
use crate::level::files::Files;
use crate::level::{Diagnostic, SourceLocation, Tile, TileSprite, TilesetImage, limits};

/// The side in pixels of the plain tile that stands in for a missing picture.
const STAND_IN: u32 = 8;

/// The image decoded last, by the hash of its file: the next level, or the next save, mostly uses it again.
static LAST_DECODED: Mutex<Option<(u128, TilesetImage)>> = Mutex::new(None);

pub struct Looks<'a> {
    pub sheets: Vec<TilesetImage>,
    images: &'a [(PathBuf, SourceLocation)],
    files: &'a mut Files,
    tile_pixels: f32,
    /// The sheet of each image and transparent colour, or `None` where the file is missing.
    known: HashMap<(&'a Path, Option<[u8; 3]>), Option<usize>>,
    stand_ins: HashMap<[u8; 4], usize>,
    pixels_left: u64,
}

impl<'a> Looks<'a> {
    pub fn new(images: &'a [(PathBuf, SourceLocation)], files: &'a mut Files, tile_pixels: u32) -> Self {
        Self {
            sheets: Vec::new(),
            images,
            files,
            tile_pixels: tile_pixels as f32,
            known: HashMap::new(),
            stand_ins: HashMap::new(),
            pixels_left: limits::PIXELS,
        }
    }

    pub fn look(&mut self, used: &Used, findings: &mut Findings) -> Result<TileSprite, Diagnostic> {
        let tileset = used.tile.tileset();
        let image = used.tile.image.as_ref().or(tileset.image.as_ref());
        let Some(sheet) = image.map(|image| self.sheet(image, findings)).transpose()?.flatten() else {
            return Ok(self.stand_in(used.class));
        };
        let whole = ivec2(self.sheets[sheet].width() as i32, self.sheets[sheet].height() as i32);
        let Some(source @ (_, size)) = source(used, whole) else {
            let message =
                "the tile lies beyond its tileset's image; enlarge the image, or paint another tile";
            findings.mistakes.push(used.location.diagnostic(message));
            return Ok(self.stand_in(used.class));
        };
        let natural = size.as_vec2() / self.tile_pixels;
        let nudge = ivec2(tileset.offset_x, tileset.offset_y).as_vec2() / self.tile_pixels;
        let (size, centring) = match (tileset.tile_render_size, tileset.fill_mode) {
            (tiled::TileRenderSize::Tile, _) => (natural, Vec2::ZERO),
            (_, tiled::FillMode::Stretch) => (Vec2::ONE, Vec2::ZERO),
            (_, tiled::FillMode::PreserveAspectFit) => {
                let size = natural / natural.max_element();
                (size, (1.0 - size) * Vec2::new(0.5, -0.5))
            }
        };
        Ok(TileSprite {
            image: sheet,
            source,
            size,
            offset: nudge * size / natural + centring,
            class: used.class,
        })
    }

    fn sheet(&mut self, image: &tiled::Image, findings: &mut Findings) -> Result<Option<usize>, Diagnostic> {
        let images = self.images;
        let Some((path, location)) = index_in(&image.source).and_then(|index| images.get(index)) else {
            return Ok(None);
        };
        let transparent = image.transparent_colour.map(|colour| [colour.red, colour.green, colour.blue]);
        if let Some(&known) = self.known.get(&(path.as_path(), transparent)) {
            return Ok(known);
        }
        let name = path.display();
        let index = match self.files.read(path).and_then(|bytes| self.decode(&bytes)) {
            Ok(mut sheet) => {
                if let Some(colour) = transparent {
                    let cut = Arc::make_mut(&mut sheet).pixels_mut().filter(|pixel| pixel.0[..3] == colour);
                    cut.for_each(|pixel| *pixel = Rgba([0; 4]));
                }
                self.sheets.push(sheet);
                Some(self.sheets.len() - 1)
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let message = format!("the image {name} is missing; put it there, or correct the path");
                findings.mistakes.push(location.diagnostic(message));
                None
            }
            Err(error) => return Err(location.diagnostic(format!("cannot read the image {name}: {error}"))),
        };
        self.known.insert((path, transparent), index);
        Ok(index)
    }

    fn decode(&mut self, bytes: &[u8]) -> io::Result<TilesetImage> {
        let damaged = |error| io::Error::other(format!("{error}; save it again as PNG, JPEG, BMP or GIF"));
        let reader = || image::io::Reader::new(Cursor::new(bytes)).with_guessed_format();
        let (width, height) = match reader()? {
            // The plain way would inflate a PNG's colour profile, however large, just to give the size.
            png if png.format() == Some(ImageFormat::Png) => {
                PngDecoder::with_limits(bytes, allowance(bytes, 0)).map(|decoder| decoder.dimensions())
            }
            other => other.into_dimensions(),
        }
        .map_err(damaged)?;
        let pixels = u64::from(width) * u64::from(height);
        let left = self.pixels_left.checked_sub(pixels);
        self.pixels_left = left.filter(|_| width.max(height) <= limits::IMAGE_SIDE).ok_or_else(|| {
            io::Error::other(format!(
                "at {width} x {height} it passes the limit of {} pixels a side or {} in all images; \
                 make it smaller",
                limits::IMAGE_SIDE,
                limits::PIXELS
            ))
        })?;
        let hash = xxhash_rust::xxh3::xxh3_128(bytes);
        let mut last = LAST_DECODED.lock().unwrap_or_else(PoisonError::into_inner);
        let sheet = match last.take().filter(|&(known, _)| known == hash) {
            Some((_, sheet)) => sheet,
            None => {
                let mut reader = reader()?;
                reader.limits(allowance(bytes, pixels));
                Arc::new(reader.decode().map_err(damaged)?.into_rgba8())
            }
        };
        *last = Some((hash, sheet.clone()));
        Ok(sheet)
    }

    /// A plain colour for the class, so that a draft can be played before its art is there.
    fn stand_in(&mut self, class: Option<Tile>) -> TileSprite {
        let colour = match class {
            Some(Tile::Floor) => [160, 111, 67, 255],
            Some(Tile::Carpet) => [110, 33, 54, 255],
            Some(Tile::Creaky) => [208, 160, 98, 255],
            Some(Tile::Low) => [63, 42, 34, 255],
            Some(Tile::Window) => [168, 208, 234, 255],
            Some(Tile::Wall) => [77, 85, 115, 255],
            None => [0; 4],
        };
        let sheet = *self.stand_ins.entry(colour).or_insert_with(|| {
            self.sheets.push(Arc::new(RgbaImage::from_pixel(STAND_IN, STAND_IN, Rgba(colour))));
            self.sheets.len() - 1
        });
        TileSprite {
            image: sheet,
            source: (IVec2::ZERO, IVec2::splat(STAND_IN as i32)),
            size: Vec2::ONE,
            offset: Vec2::ZERO,
            class,
        }
    }
}

/// The memory that a decoder may take: enough for the file and its pixels, and not for what else the file inflates to.
fn allowance(file: &[u8], pixels: u64) -> image::io::Limits {
    /// Four channels of two bytes.
    const PIXEL_BYTES: u64 = 8;
    const WORKING_BYTES: u64 = 512 << 10;
    let mut limits = image::io::Limits::default();
    limits.max_alloc = Some(2 * file.len() as u64 + pixels * PIXEL_BYTES + WORKING_BYTES);
    limits
}

/// The tile's corner and size in an image of this size. As in Tiled, the image decides how many columns there are.
fn source(used: &Used, whole: IVec2) -> Option<(IVec2, IVec2)> {
    let (corner, size) = match (used.tile.image_rect, &used.tile.image) {
        (Some(rect), Some(image)) if (rect.width, rect.height) == (image.width, image.height) => {
            (IVec2::ZERO, whole)
        }
        (Some(rect), _) => (ivec2(rect.x, rect.y), ivec2(rect.width, rect.height)),
        (None, _) => {
            let tileset = used.tile.tileset();
            let size = ivec2(tileset.tile_width as i32, tileset.tile_height as i32);
            let (margin, spacing) = (tileset.margin as i32, tileset.spacing as i32);
            let fit = ((whole - margin + spacing) / (size + spacing)).max(IVec2::ZERO);
            let id = Some(used.id as i32).filter(|&id| id < fit.x * fit.y)?;
            (margin + ivec2(id % fit.x, id / fit.x) * (size + spacing), size)
        }
    };
    (size.min_element() > 0 && (corner + size).cmple(whole).all()).then_some((corner, size))
}
