//! The rooms, coloured by how much they are watched.

use std::array;

use glam::Vec3;
use resvg::tiny_skia::ColorU8;

use super::heatmap::Heatmap;
use super::sheet::{Colour, FAINT, INK, Sheet, TextRole};
use crate::geom::{Cell, IVec2, SIDES, Vec2, cells_between, centre_of, vec2};
use crate::level::{Level, Tile};

const WALL: Colour = [0x2b, 0x2a, 0x45];
/// Wall that borders on no room.
const SOLID: Colour = [0x4d, 0x55, 0x73];
const FLOOR: Colour = [0xff, 0xff, 0xff];
const LOW: Colour = [0xb9, 0xbf, 0xce];
const VELVET: Colour = [0xb0, 0x8c, 0xd0];
const GLASS: Colour = [0xa8, 0xd0, 0xea];
/// From seldom to always. It darkens all the way, so it reads without colour too.
const HEAT: [Colour; 5] =
    [[0xff, 0xf3, 0xc2], [0xfe, 0xcf, 0x72], [0xfa, 0x9d, 0x4e], [0xe8, 0x65, 0x45], [0xc4, 0x33, 0x4b]];
/// A tile of fewer pixels has no grid line.
const MIN_DETAILED: i32 = 8;
const PIXELS_BETWEEN_NUMBERS: f32 = 40.0;

pub fn draw(sheet: &mut Sheet, level: &Level, heatmap: &Heatmap) {
    for cell in level.tiles.cells() {
        let is_wall = |cell| level.tile(cell) == Tile::Wall;
        let (corner, side) = (sheet.at(cell.as_vec2()), sheet.scale as i32);
        if cells_between(cell - 1, cell + 1).all(is_wall) {
            fill(sheet, corner, side, |_, _| SOLID);
            continue;
        }
        let (tile, share) = (level.tile(cell), heatmap.shares.get(cell).unwrap_or(0.0));
        let edges = SIDES.map(|side| level.tile(cell + side) != tile);
        square(sheet, corner, side, tile, share, edges);
    }
    number_the_edges(sheet, level);
}

/// One tile. `edges` tells, in the order of [`SIDES`], where its neighbour is of another class.
pub fn square(sheet: &mut Sheet, corner: Vec2, side: i32, tile: Tile, share: f32, edges: [bool; 4]) {
    let ground = match tile {
        Tile::Wall => WALL,
        Tile::Low => LOW,
        Tile::Window => GLASS,
        Tile::Curtain => VELVET,
        Tile::Floor | Tile::Carpet | Tile::Creaky => heat(share),
    };
    let (grid, pattern, outline) = (mix(ground, INK, 0.07), mix(ground, INK, 0.3), mix(ground, INK, 0.55));
    fill(sheet, corner, side, |pixel, at| {
        let on_side = [pixel.x == side - 1, pixel.y == side - 1, pixel.x == 0, pixel.y == 0];
        let on_edge: [bool; 4] = array::from_fn(|index| on_side[index] && edges[index]);
        match tile {
            Tile::Wall => ground,
            _ if side < MIN_DETAILED => ground,
            Tile::Low | Tile::Window if on_edge.contains(&true) => outline,
            Tile::Low | Tile::Window => ground,
            Tile::Curtain if at.x % 5 < 2 => outline,
            Tile::Carpet | Tile::Creaky if on_edge.contains(&true) => pattern,
            Tile::Carpet if at.x % 6 < 2 && at.y % 6 < 2 => pattern,
            Tile::Creaky if (at.x + at.y) % 6 == 0 => outline,
            _ if pixel.min_element() == 0 => grid,
            _ => ground,
        }
    });
}

/// `colour` is given each pixel's place in the square and on the sheet.
fn fill(sheet: &mut Sheet, corner: Vec2, side: i32, colour: impl Fn(IVec2, IVec2) -> Colour) {
    let (width, pixels) = (sheet.pixels.width() as i32, sheet.pixels.pixels_mut());
    for pixel in cells_between(IVec2::ZERO, IVec2::splat(side - 1)) {
        let at = corner.as_ivec2() + pixel;
        let [red, green, blue] = colour(pixel, at);
        pixels[(at.y * width + at.x) as usize] = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
    }
}

pub fn heat(share: f32) -> Colour {
    if share <= 0.0 {
        return FLOOR;
    }
    // Most tiles are watched seldom, so that end of the scale is stretched.
    let along = share.min(1.0).sqrt() * (HEAT.len() - 1) as f32;
    let step = (along as usize).min(HEAT.len() - 2);
    mix(HEAT[step], HEAT[step + 1], along - step as f32)
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let mixed = Vec3::from(from.map(f32::from)).lerp(Vec3::from(to.map(f32::from)), share);
    mixed.to_array().map(|channel| channel.round() as u8)
}

fn number_the_edges(sheet: &mut Sheet, level: &Level) {
    let apart = |&step: &i32| step as f32 * sheet.scale >= PIXELS_BETWEEN_NUMBERS;
    let step = [1, 2, 5, 10].into_iter().find(apart).unwrap_or(20);
    let (first, size) = (level.tiles.origin(), level.tiles.size());
    for x in (first.x..first.x + size.x).filter(|x| x % step == 0) {
        let baseline = vec2(sheet.at(centre_of(Cell::X * x)).x, sheet.map.min.y - 8.0);
        sheet.text(&x.to_string(), baseline, TextRole::Label(FAINT));
    }
    for y in (first.y..first.y + size.y).filter(|y| y % step == 0) {
        let baseline = vec2(sheet.map.min.x - 20.0, sheet.at(centre_of(Cell::Y * y)).y + 4.0);
        sheet.text(&y.to_string(), baseline, TextRole::Label(FAINT));
    }
}
