//! Edge detection, which turns a picture into a chalk sketch.

use resvg::tiny_skia::Pixmap;

use super::curves::smoothstep;

/// The lightness assumed behind a transparent pixel.
const BACKGROUND_LIGHTNESS: f32 = 0.62;
/// The lightness of a sketch's inside, relative to its lines.
const FILL_LIGHTNESS: f32 = 0.16;

/// For each pixel, from 0 to 1, how much it lies on one of the picture's dark strokes.
pub fn strokes(picture: &Pixmap, pixels_per_tile: f32) -> Vec<f32> {
    let lightness = map(picture, |[r, g, b, a]| {
        (0.35 * r + 0.5 * g + 0.15 * b + BACKGROUND_LIGHTNESS * (1.0 - a)).sqrt()
    });
    let radius = (pixels_per_tile / 36.0).round().max(1.0) as i32;
    apply_kernel(picture, &lightness, radius, |own, [east, south, west, north]| {
        let mean = |one: f32, other: f32| 0.6 * one.min(other) + 0.4 * one.max(other);
        smoothstep(0.008, 0.17, mean(east, west).max(mean(north, south)) - own)
    })
}

/// For each pixel, from 0 to 1, how much it lies on the edge of the picture's solid part.
pub fn outline(picture: &Pixmap, pixels_per_tile: f32) -> Vec<f32> {
    // Shadows and haloes are not part of the shape.
    let solid = map(picture, |[.., alpha]| smoothstep(0.45, 0.95, alpha));
    let radius = (pixels_per_tile / 40.0).round().max(1.0) as i32;
    apply_kernel(picture, &solid, radius, |own, neighbours| {
        let (min_value, max_value) =
            neighbours.into_iter().fold((own, own), |(low, high), next| (low.min(next), high.max(next)));
        (own - min_value).max(0.6 * (max_value - own))
    })
}

/// White lines on transparency, premultiplied: a bold outline, and inner strokes scaled by `detail`.
pub fn sketch(picture: &Pixmap, pixels_per_tile: f32, detail: f32) -> Pixmap {
    let mut sketch = picture.clone();
    let lines = outline(picture, pixels_per_tile).into_iter().zip(strokes(picture, pixels_per_tile));
    for (pixel, (outline, stroke)) in sketch.data_mut().as_chunks_mut::<4>().0.iter_mut().zip(lines) {
        let line = (outline.max(stroke * detail) * 255.0) as u8;
        // A sketch half hides the lines behind it.
        let (cover, line) =
            (f32::from(pixel[3]) * detail, line.max((f32::from(pixel[3]) * detail * FILL_LIGHTNESS) as u8));
        *pixel = [line, line, line, line.max(cover as u8)];
    }
    sketch
}

fn map(picture: &Pixmap, value: impl Fn([f32; 4]) -> f32) -> Vec<f32> {
    let (pixels, _) = picture.data().as_chunks::<4>();
    pixels.iter().map(|pixel| value(pixel.map(|channel| f32::from(channel) / 255.0))).collect()
}

/// Calls `kernel` with each value and the four that lie `radius` pixels east, south, west and north.
fn apply_kernel(
    picture: &Pixmap,
    values: &[f32],
    radius: i32,
    kernel: impl Fn(f32, [f32; 4]) -> f32,
) -> Vec<f32> {
    let (width, height) = (picture.width() as i32, picture.height() as i32);
    let at = |x: i32, y: i32| values[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize];
    let coords = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    coords
        .map(|(x, y)| {
            kernel(at(x, y), [at(x + radius, y), at(x, y + radius), at(x - radius, y), at(x, y - radius)])
        })
        .collect()
}
