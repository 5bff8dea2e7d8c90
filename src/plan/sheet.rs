//! The plan's picture: its layout, and drawing on it.

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Color, FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};
use resvg::usvg;
use strum::IntoEnumIterator;

use crate::geom::{Area, Vec2, direction, vec2};
use crate::level::classes::Variant;
use crate::level::markup::Markup;
use crate::level::{Level, Role, kit};

pub type Colour = [u8; 3];

pub const PAPER: Colour = [0xfb, 0xf8, 0xf0];
pub const INK: Colour = [0x1b, 0x15, 0x24];
pub const FAINT: Colour = [0x6b, 0x72, 0x8c];

pub const MARGIN: f32 = 48.0;
const HEADING: f32 = 112.0;
const LEGEND_WIDTH: f32 = 370.0;
/// The map is drawn about this large, as far as the sizes of a tile allow.
const MAP_PIXELS: f32 = 1800.0;
const TILE_PIXELS: (f32, f32) = (3.0, 44.0);
const MIN_MAP_PIXELS: f32 = 420.0;
/// After this many pixels of line in one colour the rest is left out: it would be slow, and only blot the plan.
const MAX_LINE_PIXELS: f32 = 1e6;

/// Shapes go on the pixels, icons on the shapes, and words on top.
pub struct Sheet {
    pub pixels: Pixmap,
    /// Pixels a tile: a whole number.
    pub scale: f32,
    /// Where the map lies on the sheet.
    pub map: Area,
    first_tile: Vec2,
    shapes: Markup,
    /// How long the lines of each colour are so far.
    ink: HashMap<Colour, f32>,
    icons: Vec<(usize, Vec2, f32)>,
    words: Markup,
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
    /// The length of a dash and of a gap.
    pub dash: Option<(f32, f32)>,
}

#[derive(Clone, Copy)]
pub enum TextRole {
    Title,
    Heading,
    Body,
    /// Centred, in this colour, and legible over anything.
    Label(Colour),
}

impl Sheet {
    pub fn new(level: &Level, legend_height: f32) -> Result<Self> {
        let tiles = level.tiles.size().as_vec2();
        let scale = (MAP_PIXELS / tiles.max_element()).floor().clamp(TILE_PIXELS.0, TILE_PIXELS.1);
        let map = Area { min: vec2(MARGIN, HEADING), max: vec2(MARGIN, HEADING) + tiles * scale };
        let width = map.max.x.max(MIN_MAP_PIXELS) + MARGIN + LEGEND_WIDTH;
        let height = map.max.y.max(HEADING + legend_height) + MARGIN;
        let mut pixels = Pixmap::new(width as u32, height as u32).context("the plan is too large")?;
        pixels.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], u8::MAX));
        let [shapes, words] = [(); 2].map(|()| {
            let mut svg = Markup::default();
            svg.open("svg")
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("width", width)
                .set("height", height);
            svg.set("font-family", "DejaVu Sans")
                .set("stroke-linejoin", "round")
                .set("stroke-linecap", "round");
            svg
        });
        let first_tile = level.tiles.origin().as_vec2();
        Ok(Self { pixels, scale, map, first_tile, shapes, ink: HashMap::new(), icons: Vec::new(), words })
    }

    /// Where a point of the level lies on the sheet. All else here is in the sheet's pixels.
    pub fn at(&self, point: Vec2) -> Vec2 {
        self.map.min + (point - self.first_tile) * self.scale
    }

    /// Lets lines of every colour be drawn again, and tells whether some were left out.
    pub fn reset_line_budget(&mut self) -> bool {
        std::mem::take(&mut self.ink).into_values().any(|ink| ink > MAX_LINE_PIXELS)
    }

    pub fn legend_corner(&self) -> Vec2 {
        vec2(self.pixels.width() as f32 - LEGEND_WIDTH, HEADING)
    }

    pub fn line(&mut self, points: &[Vec2], stroke: Stroke) {
        let ink = self.ink.entry(stroke.colour).or_default();
        if *ink > MAX_LINE_PIXELS {
            return;
        }
        *ink += length(points);
        self.shapes.open("polyline").set("points", listed(points)).set("fill", "none");
        self.stroke(stroke);
    }

    /// A filled polygon with a thin outline.
    pub fn shape(&mut self, points: &[Vec2], colour: Colour, outline: Colour) {
        self.shapes.open("polygon").set("points", listed(points)).set("fill", hex(colour));
        self.stroke(Stroke { colour: outline, width: 1.0, dash: None });
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, fill: Option<Colour>, stroke: Stroke) {
        self.shapes.open("circle").set("cx", centre.x).set("cy", centre.y).set("r", radius);
        self.shapes.set("fill", fill.map_or("none".to_owned(), hex));
        self.stroke(stroke);
    }

    /// A star, which no icon covers.
    pub fn star(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        const CORNERS: u8 = 16;
        let corner = |index: u8| {
            let length = if index.is_multiple_of(2) { radius } else { radius / 2.0 };
            centre + direction(360.0 * f32::from(index) / f32::from(CORNERS)) * length
        };
        self.words.open("polygon").set("points", listed(&(0..CORNERS).map(corner).collect::<Vec<_>>()));
        self.words.set("fill", hex(colour)).set("stroke", hex(INK)).close();
    }

    /// `heading` is a unit vector.
    pub fn arrowhead(&mut self, centre: Vec2, heading: Vec2, size: f32, colour: Colour) {
        let corners = [vec2(0.6, 0.0), vec2(-0.5, 0.45), vec2(-0.25, 0.0), vec2(-0.5, -0.45)];
        self.shape(&corners.map(|corner| centre + heading.rotate(corner) * size), colour, PAPER);
    }

    fn stroke(&mut self, Stroke { colour, width, dash }: Stroke) {
        self.shapes.set("stroke", hex(colour)).set("stroke-width", width);
        self.shapes.maybe("stroke-dasharray", dash.map(|(on, off)| format!("{on} {off}"))).close();
    }

    pub fn icon(&mut self, variant: &Variant, centre: Vec2, size: f32) {
        self.icons.push((variant.tile as usize, centre, size));
    }

    pub fn text(&mut self, text: &str, baseline: Vec2, style: TextRole) {
        let (size, weight, colour) = match style {
            TextRole::Title => (30, "bold", INK),
            TextRole::Heading => (15, "bold", INK),
            TextRole::Body => (14, "normal", INK),
            TextRole::Label(colour) => (11, "bold", colour),
        };
        self.words.open("text").set("x", baseline.x).set("y", baseline.y).set("fill", hex(colour));
        self.words.set("font-size", size).set("font-weight", weight);
        if let TextRole::Label(_) = style {
            self.words.set("text-anchor", "middle").set("paint-order", "stroke");
            self.words.set("stroke", hex(PAPER)).set("stroke-width", 3);
        }
        self.words.line(text).close();
    }

    pub fn finish(mut self) -> Result<Pixmap> {
        let resolvers = usvg::Resolvers { font: &DejaVu, ..Default::default() };
        let render = |svg: Markup, pixels: &mut Pixmap| {
            let tree = usvg::Tree::from_str(&svg.finish(), &usvg::Options::default(), &resolvers)?;
            resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
            anyhow::Ok(())
        };
        render(self.shapes, &mut self.pixels)?;
        let read = |image| kit_icons(image).context("the kit's icons cannot be read");
        let (mut icons, plain) = (read(kit::ICON_IMAGE)?, read(kit::PLAIN_ICON_IMAGE)?);
        // The cone of a guard's icon points east, whichever way he faces.
        for (_, variant) in Role::iter().filter_map(|role| Variant::named(role.into())) {
            icons[variant.tile as usize].clone_from(&plain[variant.tile as usize]);
        }
        let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        for (index, centre, size) in self.icons {
            let (corner, zoom) = (centre - size / 2.0, size / kit::TILE_PIXELS);
            let placed = Transform::from_scale(zoom, zoom).post_translate(corner.x, corner.y);
            self.pixels.draw_pixmap(0, 0, icons[index].as_ref(), &paint, placed, None);
        }
        render(self.words, &mut self.pixels)?;
        Ok(self.pixels)
    }
}

/// The one typeface. A font's key is its weight.
struct DejaVu;

impl usvg::FontResolver for DejaVu {
    fn select_font(&self, font: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey(font.weight().into()))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, usvg::FontKey(weight): usvg::FontKey) -> Option<usvg::FontData> {
        const BOLD: u64 = 700;
        Some(usvg::FontData::new(
            if weight < BOLD { dejavu::sans::regular() } else { dejavu::sans::bold() },
            0,
        ))
    }
}

fn kit_icons(image: &str) -> Option<Vec<Pixmap>> {
    let (_, png) = kit::files().find(|&(path, _)| path == image)?;
    let (all, side) = (Pixmap::decode_png(png).ok()?, kit::TILE_PIXELS as u32);
    let columns = all.width() / side;
    let icon = |index| {
        IntRect::from_xywh((index % columns * side) as i32, (index / columns * side) as i32, side, side)
    };
    (0..columns * (all.height() / side)).map(|index| all.clone_rect(icon(index)?)).collect()
}

pub fn corners(Area { min, max }: Area) -> [Vec2; 5] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y), min]
}

pub fn length(points: &[Vec2]) -> f32 {
    points.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

fn listed(points: &[Vec2]) -> String {
    let mut text = String::new();
    for point in points {
        let _ = write!(text, "{:.1},{:.1} ", point.x, point.y);
    }
    text
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
