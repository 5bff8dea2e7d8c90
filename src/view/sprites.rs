//! Sprites: their rasterisation, tinting and depth sorting.

use glam::{Vec3, Vec4};
use macroquad::prelude::Color;
use resvg::tiny_skia::{IntRect, Pixmap};

use super::art::{CellArtId, Folder, UNITS_PER_TILE, blank};
use super::chalk;
use super::context::DrawContext;
use super::curves::smoothstep;
use super::gpu::{Atlas, Batch, Region, materials};
use super::palette::WHITE;
use super::structure::Structure;
use crate::geom::{Cell, Vec2, vec2};

/// The point between the feet in a frame of a character's sheet, in the art's units.
pub const FEET: Vec2 = vec2(48.0, 78.0);
/// Characters are drawn this much larger than props, to be read at a glance.
pub const CHARACTER_SCALE: f32 = 1.15;

/// The style that puts out the lantern in a character's sheet.
const SNUFFED: &str = ".flame { display: none } .glass { fill: #4d5573 }";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SpriteImage {
    /// Its lowest tile is centred on the sprite's place.
    Prop(&'static str),
    Icon(&'static str),
    /// Its feet are on the sprite's place.
    Character {
        name: &'static str,
        column: u8,
        row: u8,
        /// With its lantern out.
        snuffed: bool,
    },
    /// A soft white disc, one tile across.
    Halo,
    /// A four-pointed star, one tile across.
    Glint,
    /// Rasterised by the ground renderer.
    Pillar(CellArtId),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SpriteStyle {
    Normal,
    /// White lines.
    Chalk,
    /// A white line round it.
    Outlined,
    /// Additive blending.
    Additive,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub art: SpriteImage,
    pub style: SpriteStyle,
    pub pos: Vec2,
    /// Greater depths are drawn on top. Ties go to the later sprite.
    pub depth: f32,
    /// Negative mirrors.
    pub scale: Vec2,
    /// The unit vector that its x axis is turned to.
    pub rotation: Vec2,
    /// At its corners, clockwise from the top left. They may be brighter than white.
    pub colours: [Color; 4],
    /// Sharper, but it would judder in motion.
    pub pixel_snap: bool,
}

impl Sprite {
    pub const ON_FLOOR: f32 = f32::MIN;
    pub const IN_AIR: f32 = f32::MAX;

    pub fn new(art: SpriteImage, pos: Vec2) -> Self {
        let (style, colours) = (SpriteStyle::Normal, [WHITE; 4]);
        Self { art, style, pos, depth: pos.y, scale: Vec2::ONE, rotation: Vec2::X, colours, pixel_snap: true }
    }

    /// An additive sprite above everything else, `size` tiles across.
    pub fn additive(art: SpriteImage, pos: Vec2, size: f32, colour: Color) -> Self {
        let plain = Self::new(art, pos).tinted(colour).sized(size);
        Self { style: SpriteStyle::Additive, depth: Self::IN_AIR, pixel_snap: false, ..plain }
    }

    pub fn tinted(self, colour: Color) -> Self {
        Self { colours: [colour; 4], ..self }
    }

    pub fn sized(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub fn styled(self, style: SpriteStyle) -> Self {
        Self { style, ..self }
    }
}

/// A sprite's tint in this light. It is whiter and brighter than the floor's, so that sprites stand out.
pub fn light_tint(light: Vec4, ctx: &DrawContext) -> Color {
    let colour = light.truncate();
    let level = colour.max_element().max(f32::MIN_POSITIVE);
    let hue = (colour / level).lerp(Vec3::ONE, 0.62 + 0.28 * ctx.rewind_fade);
    Color::from_vec((hue * (1.12 * level.sqrt()).min(1.08) * ctx.exposure()).extend(1.0))
}

/// A sprite's opacity in this light, from 0 to 1.
pub fn visibility(light: Vec4) -> f32 {
    smoothstep(0.03, 0.25, light.w)
}

/// The light on a pillar's corners. Neighbours share theirs, or a hedge would be lit in steps.
fn pillar_corner_lights(ctx: &DrawContext, cell: Cell) -> [Vec4; 4] {
    /// For each side, the corners on it: this cell's, and the same one as its neighbour counts them.
    const SHARED: [(Cell, [(usize, usize); 2]); 4] = [
        (Cell::X, [(1, 0), (2, 3)]),
        (Cell::Y, [(3, 0), (2, 1)]),
        (Cell::NEG_X, [(0, 1), (3, 2)]),
        (Cell::NEG_Y, [(0, 3), (1, 2)]),
    ];
    let on = |cell| ctx.light.corner_lights(cell, ctx.sim.query());
    let mut lights = on(cell);
    for (side, corners) in
        SHARED.into_iter().filter(|&(side, _)| ctx.structures.at(cell + side) == Structure::Pillar)
    {
        let beside = on(cell + side);
        for (own, other) in corners {
            lights[own] = lights[own].lerp(beside[other], 0.5);
        }
    }
    lights
}

pub struct Sprites {
    atlas: Atlas<(SpriteImage, SpriteStyle)>,
    /// The pixels per tile that the atlas was made for.
    pixels: u32,
    queue: Vec<(usize, Sprite)>,
}

impl Sprites {
    pub fn new(pixels: u32) -> Self {
        let side = (pixels * 24).clamp(512, 3072);
        Self { atlas: Atlas::new(side, Some(materials().sprite.clone())), pixels, queue: Vec::new() }
    }

    pub fn pixels(&self) -> u32 {
        self.pixels
    }

    pub fn add(&mut self, sprite: Sprite) {
        if sprite.colours.iter().any(|colour| colour.a > 0.004) {
            self.queue.push((self.queue.len(), sprite));
        }
    }

    /// A pillar, beneath all that is queued.
    pub fn draw_pillar(
        &mut self,
        ctx: &DrawContext,
        cell: Cell,
        id: CellArtId,
        make: impl FnOnce() -> Pixmap,
    ) {
        let region =
            self.atlas.region((SpriteImage::Pillar(id), SpriteStyle::Normal), || (make(), Vec2::ZERO));
        let colours = pillar_corner_lights(ctx, cell).map(|light| {
            let colour = light.truncate().lerp(Vec3::splat(light.w), 0.2 + 0.6 * ctx.rewind_fade);
            let colour = colour * (light.w + 0.01).powf(-0.3) * ctx.exposure();
            Color::from_vec(colour.extend(visibility(light)))
        });
        self.emit_quad(
            ctx,
            &Sprite { colours, ..Sprite::new(SpriteImage::Pillar(id), cell.as_vec2()) },
            region,
        );
    }

    /// Draws the pillars, which must come before the lines and cones that lie on the floor.
    pub fn flush(&mut self) {
        self.atlas.batch.flush();
    }

    pub fn draw(&mut self, ctx: &DrawContext) {
        let mut queue = std::mem::take(&mut self.queue);
        queue.sort_unstable_by(|(one, a), (other, b)| a.depth.total_cmp(&b.depth).then(one.cmp(other)));
        for (_, sprite) in queue.drain(..) {
            let pixels = self.pixels as f32;
            let region =
                self.atlas.region((sprite.art, sprite.style), || render(sprite.art, sprite.style, pixels));
            self.emit_quad(ctx, &sprite, region);
        }
        self.queue = queue;
        self.flush();
    }

    fn emit_quad(&mut self, ctx: &DrawContext, sprite: &Sprite, region: Region) {
        let mut anchor = ctx.to_window(sprite.pos);
        if sprite.pixel_snap {
            anchor = (anchor * ctx.dpi).round() / ctx.dpi;
        }
        let scale = sprite.scale * ctx.viewport.scale / self.pixels as f32;
        let batch = &mut self.atlas.batch;
        batch.additive = sprite.style == SpriteStyle::Additive;
        let (corners, uv) = ([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y], Batch::corners(region.uv));
        batch.quad(std::array::from_fn(|index| {
            let offset = (region.offset + region.size * corners[index]) * scale;
            batch.vertex(anchor + sprite.rotation.rotate(offset), uv[index], sprite.colours[index])
        }));
    }
}

/// The pixels, and their offset from the sprite's place.
fn render(art: SpriteImage, style: SpriteStyle, pixels_per_tile: f32) -> (Pixmap, Vec2) {
    let scale = pixels_per_tile / UNITS_PER_TILE;
    let find =
        |folder: Folder, name| folder.find(name).unwrap_or_else(|| panic!("there is no drawing {name}"));
    let whole = |folder, name| {
        let (picture, size) = (find(folder, name).render(scale), find(folder, name).size());
        (picture, vec2(size.x / 2.0, size.y - size.y.min(UNITS_PER_TILE) / 2.0) * scale)
    };
    let (picture, anchor) = match art {
        SpriteImage::Prop(name) => whole(Folder::Props, name),
        SpriteImage::Icon(name) => whole(Folder::Icons, name),
        SpriteImage::Character { name, column, row, snuffed } => {
            let scale = scale * CHARACTER_SCALE;
            (
                find(Folder::Characters, name).render_frame(
                    [column, row],
                    scale,
                    if snuffed { SNUFFED } else { "" },
                ),
                FEET * scale,
            )
        }
        SpriteImage::Halo => procedural(pixels_per_tile, |at| (1.0 - at.length()).max(0.0).powi(2)),
        SpriteImage::Glint => {
            procedural(pixels_per_tile, |at| (1.0 - at.x.abs().sqrt() - at.y.abs().sqrt()).max(0.0) * 3.0)
        }
        SpriteImage::Pillar(_) => unreachable!("pillars are never queued"),
    };
    let picture = match style {
        SpriteStyle::Chalk => chalk::sketch(&picture, pixels_per_tile, 0.55),
        SpriteStyle::Outlined => chalk::sketch(&picture, pixels_per_tile, 0.0),
        SpriteStyle::Normal | SpriteStyle::Additive => picture,
    };
    let (picture, corner) = trimmed(picture);
    (picture, corner - anchor.round())
}

/// White, as strong as `strength` says for each point from -1 to 1; and its centre.
fn procedural(side: f32, strength: impl Fn(Vec2) -> f32) -> (Pixmap, Vec2) {
    let half = (side / 2.0).ceil();
    let mut picture = blank(Vec2::splat(2.0 * half));
    let width = picture.width() as usize;
    for (index, pixel) in picture.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let at = (vec2((index % width) as f32, (index / width) as f32) + 0.5) / half - 1.0;
        *pixel = [(strength(at) * 255.0) as u8; 4];
    }
    (picture, Vec2::splat(half))
}

/// Without its empty margins, save one pixel; and the corner of what is left.
fn trimmed(picture: Pixmap) -> (Pixmap, Vec2) {
    let width = picture.width() as usize;
    let used = picture.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 0);
    let coords = used.map(|(index, _)| vec2((index % width) as f32, (index / width) as f32));
    let (min, max) = coords.fold((Vec2::MAX, Vec2::ZERO), |(min, max), at| (min.min(at), max.max(at)));
    let min = (min.min(max) - 1.0).max(Vec2::ZERO);
    let rect = IntRect::from_ltrb(min.x as i32, min.y as i32, max.x as i32 + 2, max.y as i32 + 2);
    rect.and_then(|rect| picture.clone_rect(rect)).map_or((picture, Vec2::ZERO), |cut| (cut, min))
}
