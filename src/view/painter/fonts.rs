//! Font fallback, text layout and glyph rasterisation.

use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use ttf_parser::{GlyphId, OutlineBuilder};

use crate::geom::{Vec2, vec2};
use crate::view::art::blank;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    #[default]
    Regular,
    Bold,
    Italic,
}

/// The font for what the serif faces lack. What it lacks too is drawn as an empty box.
const FALLBACK: usize = 3;

/// In the order of [`Face`], then the fallback.
pub struct Fonts(Box<[ttf_parser::Face<'static>; 4]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: usize,
    id: u16,
}

impl Fonts {
    pub fn new() -> Self {
        use dejavu::{sans, serif_condensed as serif};
        let files = [serif::regular(), serif::bold(), serif::italic(), sans::regular()];
        Self(Box::new(files.map(|file| ttf_parser::Face::parse(file, 0).expect("the fonts are valid"))))
    }

    /// Gives each glyph of one line with its distance from the start, and returns the line's width, in ems.
    pub fn lay_out(&self, line: &str, face: Face, mut place: impl FnMut(Glyph, f32)) -> f32 {
        let (mut x, mut previous) = (0.0, None);
        for letter in line.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
            let in_font = |font: usize| Some(Glyph { font, id: self.0[font].glyph_index(letter)?.0 });
            let glyph = in_font(face as usize).or_else(|| in_font(FALLBACK));
            let glyph = glyph.unwrap_or(Glyph { font: FALLBACK, id: 0 });
            let font = &self.0[glyph.font];
            let em = f32::from(font.units_per_em());
            x += previous.and_then(|previous| self.kerning(previous, glyph)).map_or(0.0, f32::from) / em;
            place(glyph, x);
            x += font.glyph_hor_advance(GlyphId(glyph.id)).map_or(0.0, f32::from) / em;
            previous = Some(glyph);
        }
        x
    }

    fn kerning(&self, left: Glyph, right: Glyph) -> Option<i16> {
        let table = self.0[left.font].tables().kern.filter(|_| left.font == right.font)?;
        table
            .subtables
            .into_iter()
            .find_map(|pairs| pairs.glyphs_kerning(GlyphId(left.id), GlyphId(right.id)))
    }

    /// White pixels, not premultiplied, moved right by the fraction `subpixel`; and their offset from the pen.
    pub fn render(&self, glyph: Glyph, pixels_per_em: f32, subpixel: f32) -> (Pixmap, Vec2) {
        let font = &self.0[glyph.font];
        let scale = pixels_per_em / f32::from(font.units_per_em());
        let mut outline = GlyphPath(PathBuilder::new());
        font.outline_glyph(GlyphId(glyph.id), &mut outline);
        let to_pixels = Transform::from_row(scale, 0.0, 0.0, -scale, subpixel, 0.0);
        let Some(path) = outline.0.finish().and_then(|path| path.transform(to_pixels)) else {
            return (blank(Vec2::ZERO), Vec2::ZERO);
        };
        let bounds = path.bounds();
        let corner = vec2(bounds.left(), bounds.top()).floor() - 1.0;
        let mut pixels = blank(vec2(bounds.right(), bounds.bottom()) + 1.0 - corner);
        let to_corner = Transform::from_translate(-corner.x, -corner.y);
        pixels.fill_path(&path, &Paint::default(), FillRule::Winding, to_corner, None);
        for pixel in pixels.data_mut().as_chunks_mut::<4>().0 {
            // Blending in sRGB thins the strokes of small letters, which this makes up for.
            let coverage = (f32::from(pixel[3]) / 255.0).powf(0.8);
            *pixel = [u8::MAX, u8::MAX, u8::MAX, (coverage * 255.0) as u8];
        }
        (pixels, corner)
    }

    /// Breaks at line ends, then between words, and within a word that is wider than `ems` by itself.
    pub fn wrap<'a>(&self, text: &'a str, face: Face, ems: f32) -> Vec<&'a str> {
        let fits = |part: &str| self.lay_out(part, face, |_, _| {}) <= ems;
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim_end) {
            loop {
                let longest = |ends: &mut dyn Iterator<Item = usize>| {
                    ends.filter(|&end| end > 0).take_while(|&end| fits(&rest[..end])).last()
                };
                let end = longest(&mut rest.match_indices(' ').map(|(end, _)| end).chain([rest.len()]))
                    .or_else(|| longest(&mut rest.char_indices().map(|(end, _)| end)))
                    .unwrap_or_else(|| rest.chars().next().map_or(0, char::len_utf8));
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }
}

struct GlyphPath(PathBuilder);

impl OutlineBuilder for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_and_the_width() {
        let fonts = Fonts::new();
        let text = "A guard sees far.\n\nDonaudampfschifffahrtsgesellschaft 夜の館の泥棒は光を投げる שלום 🪃";
        for ems in [0.0, 3.0, 8.0, 100.0] {
            let lines = fonts.wrap(text, Face::Regular, ems);
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
            for line in lines {
                assert!(line.chars().count() <= 1 || fonts.lay_out(line, Face::Regular, |_, _| {}) <= ems);
            }
        }
        assert_eq!(fonts.wrap("A guard sees far.", Face::Regular, 4.0), ["A guard", "sees far."]);
    }
}
