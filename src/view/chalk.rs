//! Turns a picture into the lines that someone would sketch of it.

use resvg::tiny_skia::Pixmap;

use super::curves::smooth;

/// How light the page is that shows through a transparent pixel.
const PAGE: f32 = 0.62;
/// How light the inside of a sketch is, beside its lines.
const WASH: f32 = 0.16;

/// For each pixel, from 0 to 1, how much it lies on one of the picture's dark strokes.
pub fn strokes(picture: &Pixmap, pixels_per_tile: f32) -> Vec<f32> {
    let lightness = map(picture, |[r, g, b, a]| (0.35 * r + 0.5 * g + 0.15 * b + PAGE * (1.0 - a)).sqrt());
    let reach = (pixels_per_tile / 36.0).round().max(1.0) as i32;
    around(picture, &lightness, reach, |own, [east, south, west, north]| {
        let mean = |one: f32, other: f32| 0.6 * one.min(other) + 0.4 * one.max(other);
        smooth(0.008, 0.17, mean(east, west).max(mean(north, south)) - own)
    })
}

/// For each pixel, from 0 to 1, how much it lies on the edge of the picture's solid part.
pub fn outline(picture: &Pixmap, pixels_per_tile: f32) -> Vec<f32> {
    // Shadows and haloes are not part of the shape.
    let solid = map(picture, |[.., alpha]| smooth(0.45, 0.95, alpha));
    let reach = (pixels_per_tile / 40.0).round().max(1.0) as i32;
    around(picture, &solid, reach, |own, beside| {
        let (least, most) =
            beside.into_iter().fold((own, own), |(low, high), next| (low.min(next), high.max(next)));
        (own - least).max(0.6 * (most - own))
    })
}

/// White lines on nothing, premultiplied: a bold outline, and the strokes within it by `detail`.
pub fn sketch(picture: &Pixmap, pixels_per_tile: f32, detail: f32) -> Pixmap {
    let mut sketch = picture.clone();
    let lines = outline(picture, pixels_per_tile).into_iter().zip(strokes(picture, pixels_per_tile));
    for (pixel, (outline, stroke)) in sketch.data_mut().as_chunks_mut::<4>().0.iter_mut().zip(lines) {
        let line = (outline.max(stroke * detail) * 255.0) as u8;
        // A sketch half hides the lines behind it.
        let (cover, line) =
            (f32::from(pixel[3]) * detail, line.max((f32::from(pixel[3]) * detail * WASH) as u8));
        *pixel = [line, line, line, line.max(cover as u8)];
    }
    sketch
}

fn map(picture: &Pixmap, value: impl Fn([f32; 4]) -> f32) -> Vec<f32> {
    let (pixels, _) = picture.data().as_chunks::<4>();
    pixels.iter().map(|pixel| value(pixel.map(|channel| f32::from(channel) / 255.0))).collect()
}

/// Judges each value with the four that lie `reach` pixels to its east, south, west and north.
fn around(picture: &Pixmap, values: &[f32], reach: i32, judge: impl Fn(f32, [f32; 4]) -> f32) -> Vec<f32> {
    let (width, height) = (picture.width() as i32, picture.height() as i32);
    let at = |x: i32, y: i32| values[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize];
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    places
        .map(|(x, y)| {
            judge(at(x, y), [at(x + reach, y), at(x, y + reach), at(x - reach, y), at(x, y - reach)])
        })
        .collect()
}
