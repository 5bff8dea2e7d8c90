//! Decoding a tileset's image within the limits.

use std::io::{self, Cursor};
use std::sync::{Arc, Mutex, PoisonError};

use image::codecs::png::PngDecoder;
use image::{ImageDecoder, ImageFormat};

use crate::level::{TilesetImage, limits};

/// The image decoded last, by the hash of its file: the next level, or the next save, mostly uses it again.
static LAST_DECODED: Mutex<Option<(u128, TilesetImage)>> = Mutex::new(None);

/// Takes the image's pixels from `pixels_left` before it is decoded.
pub fn decode(bytes: &[u8], pixels_left: &mut u64) -> io::Result<TilesetImage> {
    let damaged = |error| io::Error::other(format!("{error}; save it again as PNG, JPEG, BMP or GIF"));
    let reader = || image::io::Reader::new(Cursor::new(bytes)).with_guessed_format();
    let (width, height) = match reader()? {
        // `into_dimensions` would inflate a PNG's colour profile, however large, just to give the size.
        png if png.format() == Some(ImageFormat::Png) => {
            PngDecoder::with_limits(bytes, decoder_limits(bytes, 0)).map(|decoder| decoder.dimensions())
        }
        other => other.into_dimensions(),
    }
    .map_err(damaged)?;
    let pixels = u64::from(width) * u64::from(height);
    let left = pixels_left.checked_sub(pixels);
    *pixels_left = left.filter(|_| width.max(height) <= limits::IMAGE_SIDE).ok_or_else(|| {
        io::Error::other(format!(
            "at {width} x {height} it passes the limit of {} pixels a side or {} in all images; \
                 make it smaller",
            limits::IMAGE_SIDE,
            limits::PIXELS
        ))
    })?;
    let hash = xxhash_rust::xxh3::xxh3_128(bytes);
    let mut last = LAST_DECODED.lock().unwrap_or_else(PoisonError::into_inner);
    let image = match last.take().filter(|&(last_hash, _)| last_hash == hash) {
        Some((_, image)) => image,
        None => {
            let mut reader = reader()?;
            reader.limits(decoder_limits(bytes, pixels));
            Arc::new(reader.decode().map_err(damaged)?.into_rgba8())
        }
    };
    *last = Some((hash, image.clone()));
    Ok(image)
}

/// The memory that a decoder may take: enough for the file and its pixels, and not for what else the file inflates to.
fn decoder_limits(file: &[u8], pixels: u64) -> image::io::Limits {
    /// Four channels of two bytes.
    const PIXEL_BYTES: u64 = 8;
    const WORKING_BYTES: u64 = 512 << 10;
    let mut limits = image::io::Limits::default();
    limits.max_alloc = Some(2 * file.len() as u64 + pixels * PIXEL_BYTES + WORKING_BYTES);
    limits
}
