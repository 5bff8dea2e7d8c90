//! The floors, walls and furniture: lit where light falls, a blueprint where it once fell, and nothing elsewhere.
//!
//! On a software renderer the pixels filled are the cost, so each is filled once, and those in the dark never.

mod cells;
mod masonry;
mod stamps;

use glam::{Vec3, Vec4, vec3, vec4};
use macroquad::prelude::{Color, FilterMode, Rect, Texture2D, Vertex, clear_background};

use super::build::Build;
use super::gpu::{Atlas, Batch, materials};
use super::light::{BRIGHTEST, LightMap};
use super::palette::{CHALK, DARK};
use super::scene::Scene;
use super::sprites::Sprites;
use crate::geom::{CORNERS, Cell, SIDES, Vec2, cell_of, cells_between, ivec2, vec2};
use crate::level::{Level, Scenery, Tile};
use cells::Cells;
pub use cells::Kind;

/// What remembered floor adds to the dark.
const REMEMBERED: Vec3 = vec3(0.03, 0.05, 0.1);
const CHALK_STRENGTH: f32 = 0.56;

pub struct Ground {
    cells: Cells,
    /// With the pixels of a cell's side, and the filter, that it was made for.
    atlas: Option<(Atlas<Kind>, u32, FilterMode)>,
    unlit: Batch,
    light: Texture2D,
    light_bytes: Vec<[u8; 4]>,
    /// For each corner of the cells in view, row by row: see [`recalled_at`].
    recalled: Vec<Vec2>,
}

/// The colours of what is not lit, at the player's brightness.
pub struct Tones {
    dark: Vec3,
    floor: Vec3,
    pub chalk: Vec3,
}

impl Tones {
    pub fn at(brightness: f32) -> Self {
        let [dark, chalk] = [DARK, CHALK].map(|colour| colour.to_vec().truncate());
        Self {
            dark: dark * brightness,
            floor: REMEMBERED * brightness,
            chalk: chalk * CHALK_STRENGTH * brightness,
        }
    }
}

impl Ground {
    pub fn new(level: &Level, scenery: &Scenery) -> Self {
        Self {
            cells: Cells::new(level, scenery),
            atlas: None,
            unlit: Batch::new(Some(materials().blueprint.clone())),
            light: Texture2D::empty(),
            light_bytes: Vec::new(),
            recalled: Vec::new(),
        }
    }

    pub fn draw(&mut self, scene: &Scene, sprites: &mut Sprites) {
        let tones = Tones::at(scene.frame.comfort.brightness);
        clear_background(Color::from_vec(tones.dark.extend(1.0)));
        self.upload(scene.light, scene.wash);
        let material = &materials().ground;
        material.set_texture("Light", self.light.clone());
        for material in [material, &materials().blueprint] {
            material.set_uniform("Dark", tones.dark);
            material.set_uniform("Floor", tones.floor);
            material.set_uniform("Chalk", tones.chalk);
        }
        material.set_uniform("Tone", vec2(BRIGHTEST * scene.exposure(), 0.08 + 0.82 * scene.wash));
        self.fit_atlas(scene);
        let Some((atlas, side, _)) = &mut self.atlas else { return };

        let (first, last) = (cell_of(scene.shown.min), cell_of(scene.shown.max));
        self.recalled.clear();
        self.recalled.extend(cells_between(first, last + 1).map(|corner| recalled_at(scene, corner)));
        let recalled_at =
            |corner: Cell| self.recalled[((corner - first).dot(ivec2(1, last.x - first.x + 2))) as usize];

        for cell in cells_between(first, last) {
            let (build, lit) = (scene.builds.at(cell), scene.light.peak(cell) > 0.0);
            let own = scene.memory.strength(cell);
            // How strongly the floor and the chalk lines show. A wall's hatching fades away from the side he knows.
            let recalled = CORNERS.map(|corner| match build {
                Build::Face | Build::Top => recalled_at(cell + corner) * Vec2::Y,
                Build::Window => vec2(0.0, own),
                Build::Open if scene.sim.level().tile(cell) != Tile::Low => {
                    vec2(1.0, own) * recalled_at(cell + corner).x
                }
                Build::Open | Build::Standing => vec2(recalled_at(cell + corner).x, own),
            });
            if !lit && recalled == [Vec2::ZERO; 4] {
                continue;
            }
            let Some(kind) = self.cells.kind(cell, scene.builds) else { continue };
            let corners = CORNERS.map(|corner| scene.to_window((cell + corner).as_vec2()));

            let art = Batch::corners(atlas.region(kind, || (self.cells.picture(kind, *side), Vec2::ZERO)).uv);
            let light = if lit { light_corners(scene, cell, build) } else { [Vec2::ZERO; 4] };
            self.unlit.set_texture(atlas.texture());
            let batch = if lit { &mut atlas.batch } else { &mut self.unlit };
            batch.quad(std::array::from_fn(|index| {
                let (light, recalled) = (light[index], recalled[index]);
                vertex(corners[index], art[index], vec4(light.x, light.y, recalled.x, recalled.y))
            }));
            if lit && build == Build::Standing {
                sprites.standing(scene, cell, kind, || self.cells.standing_picture(kind, *side));
            }
        }
        self.unlit.flush();
        atlas.batch.flush();
    }

    fn upload(&mut self, light: &LightMap, wash: f32) {
        /// The colour that all light takes while time runs backward.
        const REWINDING: Vec3 = vec3(0.62, 0.78, 1.1);
        let size = light.size().as_uvec2();
        self.light_bytes.resize((size.x * size.y) as usize, [0; 4]);
        if wash > 0.0 {
            light.write(&mut self.light_bytes, |colour| {
                colour.lerp(REWINDING * colour.max_element(), wash * 0.85)
            });
        } else {
            light.write(&mut self.light_bytes, |colour| colour);
        }
        if self.light.size() == size.as_vec2() {
            self.light.update_from_bytes(size.x, size.y, self.light_bytes.as_flattened());
        } else {
            self.light = Texture2D::from_rgba8(size.x as u16, size.y as u16, self.light_bytes.as_flattened());
            self.light.set_filter(FilterMode::Linear);
        }
    }

    fn fit_atlas(&mut self, scene: &Scene) {
        let side = scene.art_pixels;
        // Where a cell's pixels are the window's own, the cheaper filter gives the same picture.
        let exact = (scene.pixels_a_tile() - side as f32).abs() < 1e-3;
        let filter = if exact { FilterMode::Nearest } else { FilterMode::Linear };
        if !self.atlas.as_ref().is_some_and(|made| (made.1, made.2) == (side, filter)) {
            // Room for a large level, and at least for a window full of cells that all differ.
            let across = (scene.shown.size() + 2.0).element_product().sqrt().clamp(38.0, 48.0);
            let atlas_side = (across.ceil() as u32 * (side + 2)).min(4096);
            self.atlas =
                Some((Atlas::new(atlas_side, filter, Some(materials().ground.clone())), side, filter));
            self.cells.forget_pixels();
        }
    }
}

/// How well he remembers the floors that meet at a cell's top-left corner: together, and the best known of them.
fn recalled_at(scene: &Scene, corner: Cell) -> Vec2 {
    let floors =
        CORNERS.into_iter().map(|step| corner - step).filter(|&cell| scene.builds.at(cell).has_floor());
    let (count, sum, best) = floors
        .map(|cell| scene.memory.strength(cell))
        .fold((0.0_f32, 0.0, 0.0_f32), |(count, sum, best), one| (count + 1.0, sum + one, best.max(one)));
    vec2((sum / count.max(1.0)).powi(2), best)
}

/// Where a cell's corners read the light map: half a texel short of any side where light must not blur across.
fn light_corners(scene: &Scene, cell: Cell, build: Build) -> [Vec2; 4] {
    let [east, south, west, north] = SIDES.map(|side| {
        let beyond = scene.builds.at(cell + side);
        let blends = (build.has_floor() && beyond.has_floor())
            || (build == beyond && (build != Build::Face || side.y == 0));
        if blends { 0.0 } else { scene.light.half_texel() }
    });
    let corner = cell.as_vec2();
    let inset = Rect::new(corner.x + west, corner.y + north, 1.0 - west - east, 1.0 - north - south);
    Batch::corners(inset).map(|corner| scene.light.uv(corner))
}

#[inline]
fn vertex(pos: Vec2, uv: Vec2, data: Vec4) -> Vertex {
    Vertex { position: pos.extend(0.0), uv, color: [u8::MAX; 4], normal: data }
}
