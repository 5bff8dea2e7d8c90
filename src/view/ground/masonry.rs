//! Procedural trim for a wall's tile: coping stones on top, and skirting under its front.

use glam::{Vec3, vec3};
use resvg::tiny_skia::Pixmap;

use crate::geom::{Area, IVec2, Vec2, cells_between, vec2};
use crate::view::art::UNITS_PER_TILE;
use crate::view::curves::smoothstep;
use crate::view::structure::Structure;

/// In the art's units.
const CAP: f32 = 10.0;
const COPING: f32 = 15.0;
const STONE_LENGTH: f32 = 32.0;
const SKIRTING: f32 = 8.0;
const INK_LINE: f32 = 1.6;
const HATCH_SPACING: f32 = 64.0 / 5.0;

const INK: Vec3 = vec3(0.1, 0.08, 0.14);
const STONE: Vec3 = vec3(0.55, 0.56, 0.64);
const WOOD: Vec3 = vec3(0.36, 0.23, 0.17);

/// What stands in a cell and the eight around it, row by row.
pub type Neighbourhood = [Structure; 9];

/// Turns the tile's picture into an opaque one of the wall, with the blueprint's hatching as its alpha.
pub fn decorate(picture: &mut Pixmap, neighbours: Neighbourhood) {
    let side = picture.width() as usize;
    let pixel = UNITS_PER_TILE / side as f32;
    let (pixels, _) = picture.data_mut().as_chunks_mut::<4>();
    let colour_of = |[r, g, b, a]: [u8; 4]| {
        vec3(r.into(), g.into(), b.into()) / 255.0 + STONE * 0.6 * (1.0 - f32::from(a) / 255.0)
    };
    let mean = pixels.iter().map(|&pixel| colour_of(pixel)).sum::<Vec3>() / pixels.len() as f32;
    let stone = STONE.lerp(mean, 0.3);
    let ledges = ledges(neighbours);

    for (index, bytes) in pixels.iter_mut().enumerate() {
        let at = (vec2((index % side) as f32, (index / side) as f32) + 0.5) * pixel;
        // How much of this pixel lies past a line.
        let past = |line: f32, value: f32| ((value - line) / pixel + 0.5).clamp(0.0, 1.0);

        let from_joint = |along: f32| (along % STONE_LENGTH - STONE_LENGTH / 2.0).abs();
        let nearest = ledges
            .iter()
            .map(|ledge| at - at.clamp(ledge.min, ledge.max))
            .min_by_key(|away| away.length_squared().to_bits());
        let away = nearest.unwrap_or(Vec2::splat(UNITS_PER_TILE));
        let (inward, along) = (away.length(), if away.x == 0.0 { at.x } else { at.y });
        let mut colour =
            (stone * (1.2 - 0.34 * past(5.0, inward)) * (0.62 + 0.38 * past(0.7, from_joint(along))))
                .lerp(INK, 1.0 - past(INK_LINE, inward))
                .lerp(stone * 0.46 * (0.35 + 0.65 * past(COPING + INK_LINE, inward)), past(COPING, inward));
        if neighbours[4] == Structure::WallFront {
            let foot = UNITS_PER_TILE - SKIRTING;
            let skirting = WOOD.lerp(mean, 0.2) * (1.45 - 0.55 * past(foot + 3.5, at.y));
            let face = (colour_of(*bytes) * (0.6 + 0.4 * smoothstep(CAP, CAP + 7.0, at.y)))
                .lerp(INK, past(foot, at.y))
                .lerp(skirting, past(foot + 1.2, at.y))
                .lerp(INK, past(UNITS_PER_TILE - 1.2, at.y));
            let end =
                |open: Structure, depth: f32| f32::from(open.has_floor()) * (1.0 - past(INK_LINE, depth));
            let face =
                face.lerp(INK, end(neighbours[3], at.x).max(end(neighbours[5], UNITS_PER_TILE - at.x)));
            colour = colour.lerp(face, past(CAP, at.y));
        }
        *bytes = (colour.extend(1.0) * 255.0).to_array().map(|channel| channel as u8);
    }
    hatch(picture);
}

/// Leaves a wall's colours as they are, and makes the blueprint's hatching its alpha.
pub fn hatch(picture: &mut Pixmap) {
    let side = picture.width() as usize;
    let pixel = UNITS_PER_TILE / side as f32;
    for (index, bytes) in picture.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let from_stroke =
            (((index % side + index / side + 1) as f32 * pixel) % HATCH_SPACING - HATCH_SPACING / 2.0).abs();
        bytes[3] = (255.0 * 0.42 * (1.0 - from_stroke / (1.6 * pixel).max(2.0))) as u8;
    }
}

/// Where the top of the wall ends, in units from the cell's top left.
fn ledges(neighbours: Neighbourhood) -> Vec<Area> {
    let ledge = |(step, structure): (IVec2, Structure)| {
        let corner = step.as_vec2() * UNITS_PER_TILE;
        let cap = match structure {
            Structure::WallTop => return None,
            // A window beside a wall's front carries its own cap.
            Structure::Window if step.y == 0 && neighbours[4] == Structure::WallFront => CAP,
            Structure::WallFront => CAP,
            _ => 0.0,
        };
        Some(Area { min: corner + Vec2::Y * cap, max: corner + UNITS_PER_TILE })
    };
    cells_between(IVec2::NEG_ONE, IVec2::ONE).zip(neighbours).filter_map(ledge).collect()
}
