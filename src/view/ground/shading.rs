//! How each cell is shaded, and the blocks of cells that one quad can shade alike.

use crate::geom::{CORNERS, Cell, Grid, IVec2, SIDES, Vec2, cells_between, ivec2, vec2};
use crate::level::Tile;
use crate::view::context::DrawContext;
use crate::view::structure::Structure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shading {
    pub lit: bool,
    /// How strongly the floor and the chalk lines show at each corner, clockwise from the top left.
    pub revealed: [Vec2; 4],
    /// The sides that light must not blur across, in the order of [`SIDES`].
    pub sealed: [bool; 4],
    /// See `RingBuffer::wrap_count`.
    pub wrap_count: IVec2,
}

impl Shading {
    /// Whether it looks the same stretched over several cells, across and down.
    fn stretches(&self) -> [bool; 2] {
        let [top_left, top_right, bottom_right, bottom_left] = self.revealed;
        let [east, south, west, north] = self.sealed;
        [
            !east && !west && top_left == top_right && bottom_left == bottom_right,
            !south && !north && top_left == bottom_left && top_right == bottom_right,
        ]
    }
}

/// Shades `first..=last`. Cells that are neither lit nor explored get `None`.
pub fn shade_cells(
    ctx: &DrawContext,
    first: Cell,
    last: Cell,
    wrap_count: impl Fn(Cell) -> IVec2,
) -> Grid<Option<Shading>> {
    let mut corners = Grid::filled(first, last - first + 2, Vec2::ZERO);
    corners.cells().for_each(|corner| corners.set(corner, revealed_at(ctx, corner)));

    let mut shadings = Grid::filled(first, last - first + 1, None);
    for cell in shadings.cells() {
        let (structure, lit) = (ctx.structures.at(cell), ctx.light.peak(cell) > 0.0);
        let (own, low) = (ctx.fog.opacity(cell), ctx.sim.level().tile(cell) == Tile::Low);
        let revealed = CORNERS.map(|corner| {
            let shared = corners.get(cell + corner).unwrap_or_default();
            match structure {
                // A wall's hatching fades away from its explored side.
                Structure::WallFront | Structure::WallTop => shared * Vec2::Y,
                Structure::Window => vec2(0.0, own),
                Structure::Open if !low => vec2(1.0, own) * shared.x,
                Structure::Open | Structure::Pillar => vec2(shared.x, own),
            }
        });
        if lit || revealed != [Vec2::ZERO; 4] {
            let sealed =
                SIDES.map(|side| lit && !light_blends(structure, ctx.structures.at(cell + side), side));
            shadings.set(cell, Some(Shading { lit, revealed, sealed, wrap_count: wrap_count(cell) }));
        }
    }
    shadings
}

/// Greedy meshing: gives each block's first cell, size and shading. Every shaded cell is in exactly one.
pub fn merge_blocks(mut shadings: Grid<Option<Shading>>, mut block: impl FnMut(Cell, IVec2, Shading)) {
    for first in shadings.cells() {
        let Some(shading) = shadings.get(first).flatten() else { continue };
        let alike = |x, y| shadings.get(first + ivec2(x, y)) == Some(Some(shading));
        let [across, down] = shading.stretches();
        let width = 1 + (1..).take_while(|&x| across && alike(x, 0)).count() as i32;
        let height = 1 + (1..).take_while(|&y| down && (0..width).all(|x| alike(x, y))).count() as i32;
        let size = ivec2(width, height);
        cells_between(first, first + size - 1).for_each(|cell| shadings.set(cell, None));
        block(first, size, shading);
    }
}

/// How revealed the floors that meet at a cell's top-left corner are: their squared mean and their maximum.
fn revealed_at(ctx: &DrawContext, corner: Cell) -> Vec2 {
    let floors =
        CORNERS.into_iter().map(|step| corner - step).filter(|&cell| ctx.structures.at(cell).has_floor());
    let (count, sum, best) = floors
        .map(|cell| ctx.fog.opacity(cell))
        .fold((0.0_f32, 0.0, 0.0_f32), |(count, sum, best), one| (count + 1.0, sum + one, best.max(one)));
    vec2((sum / count.max(1.0)).powi(2), best)
}

fn light_blends(structure: Structure, beyond: Structure, side: IVec2) -> bool {
    (structure.has_floor() && beyond.has_floor())
        || (structure == beyond && (structure != Structure::WallFront || side.y == 0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const SIZE: IVec2 = ivec2(7, 6);
    const UNIFORM: Shading =
        Shading { lit: true, revealed: [Vec2::ONE; 4], sealed: [false; 4], wrap_count: IVec2::ZERO };

    fn blocks(shadings: &Grid<Option<Shading>>) -> Vec<(Cell, IVec2, Shading)> {
        let mut blocks = Vec::new();
        merge_blocks(shadings.clone(), |first, size, shading| blocks.push((first, size, shading)));
        blocks
    }

    fn any_shading() -> impl Strategy<Value = Shading> {
        let seldom = || prop::array::uniform4(prop::bool::weighted(0.2));
        (any::<bool>(), seldom(), seldom()).prop_map(|(lit, hidden, sealed)| {
            let revealed = hidden.map(|hidden| Vec2::splat(f32::from(!hidden)));
            Shading { lit, revealed, sealed, ..UNIFORM }
        })
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn blocks_shade_every_cell_once_and_as_it_would_be_alone(
            palette in prop::array::uniform2(any_shading()),
            picks in prop::collection::vec(0..5_usize, SIZE.element_product() as usize),
        ) {
            let mut shadings = Grid::filled(ivec2(-3, -2), SIZE, None);
            for (cell, pick) in shadings.cells().zip(picks) {
                shadings.set(cell, palette.get(pick.saturating_sub(2)).copied());
            }
            let mut shaded = shadings.map(|_| None);
            for (first, size, block) in blocks(&shadings) {
                for cell in cells_between(first, first + size - 1) {
                    let revealed = CORNERS.map(|corner| {
                        let at = (cell + corner - first).as_vec2() / size.as_vec2();
                        let [a, b, c, d] = block.revealed;
                        a.lerp(b, at.x).lerp(d.lerp(c, at.x), at.y)
                    });
                    let outermost = |side: IVec2| (cell + side).clamp(first, first + size - 1) == cell;
                    let sealed = std::array::from_fn(|side| block.sealed[side] && outermost(SIDES[side]));
                    prop_assert_eq!(shaded.get(cell), Some(None));
                    shaded.set(cell, Some(Shading { revealed, sealed, ..block }));
                }
            }
            prop_assert_eq!(shaded, shadings);
        }
    }

    #[test]
    fn an_even_floor_is_one_block() {
        assert_eq!(blocks(&Grid::filled(IVec2::ZERO, SIZE, Some(UNIFORM))), [(IVec2::ZERO, SIZE, UNIFORM)]);
    }
}
