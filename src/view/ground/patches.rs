//! How each cell is shaded, and the blocks of cells that one quad can shade alike.

use crate::geom::{CORNERS, Cell, Grid, IVec2, SIDES, Vec2, cells_between, ivec2, vec2};
use crate::level::Tile;
use crate::view::build::Build;
use crate::view::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub lit: bool,
    /// How strongly the floor and the chalk lines show at each corner, clockwise from the top left.
    pub recalled: [Vec2; 4],
    /// The sides that light must not blur across, in the order of [`SIDES`].
    pub sealed: [bool; 4],
    /// See `Sheet::lap`.
    pub lap: IVec2,
}

impl Patch {
    /// Whether it looks the same stretched over several cells, across and down.
    fn stretches(&self) -> [bool; 2] {
        let [top_left, top_right, bottom_right, bottom_left] = self.recalled;
        let [east, south, west, north] = self.sealed;
        [
            !east && !west && top_left == top_right && bottom_left == bottom_right,
            !south && !north && top_left == bottom_left && top_right == bottom_right,
        ]
    }
}

/// From one cell to another, both included. Those that are neither lit nor remembered have none.
pub fn survey(scene: &Scene, first: Cell, last: Cell, lap: impl Fn(Cell) -> IVec2) -> Grid<Option<Patch>> {
    let mut corners = Grid::filled(first, last - first + 2, Vec2::ZERO);
    corners.cells().for_each(|corner| corners.set(corner, recalled_at(scene, corner)));

    let mut patches = Grid::filled(first, last - first + 1, None);
    for cell in patches.cells() {
        let (build, lit) = (scene.builds.at(cell), scene.light.peak(cell) > 0.0);
        let (own, low) = (scene.memory.strength(cell), scene.sim.level().tile(cell) == Tile::Low);
        let recalled = CORNERS.map(|corner| {
            let shared = corners.get(cell + corner).unwrap_or_default();
            match build {
                // A wall's hatching fades away from the side he knows.
                Build::Face | Build::Top => shared * Vec2::Y,
                Build::Window => vec2(0.0, own),
                Build::Open if !low => vec2(1.0, own) * shared.x,
                Build::Open | Build::Standing => vec2(shared.x, own),
            }
        });
        if lit || recalled != [Vec2::ZERO; 4] {
            let sealed = SIDES.map(|side| lit && !light_blends(build, scene.builds.at(cell + side), side));
            patches.set(cell, Some(Patch { lit, recalled, sealed, lap: lap(cell) }));
        }
    }
    patches
}

/// Gives each block's first cell, its size and its patch. Every cell with a patch is in exactly one.
pub fn join(mut patches: Grid<Option<Patch>>, mut block: impl FnMut(Cell, IVec2, Patch)) {
    for first in patches.cells() {
        let Some(patch) = patches.get(first).flatten() else { continue };
        let alike = |x, y| patches.get(first + ivec2(x, y)) == Some(Some(patch));
        let [across, down] = patch.stretches();
        let width = 1 + (1..).take_while(|&x| across && alike(x, 0)).count() as i32;
        let height = 1 + (1..).take_while(|&y| down && (0..width).all(|x| alike(x, y))).count() as i32;
        let size = ivec2(width, height);
        cells_between(first, first + size - 1).for_each(|cell| patches.set(cell, None));
        block(first, size, patch);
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

fn light_blends(build: Build, beyond: Build, side: IVec2) -> bool {
    (build.has_floor() && beyond.has_floor()) || (build == beyond && (build != Build::Face || side.y == 0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const SIZE: IVec2 = ivec2(7, 6);
    const EVEN: Patch = Patch { lit: true, recalled: [Vec2::ONE; 4], sealed: [false; 4], lap: IVec2::ZERO };

    fn blocks(patches: &Grid<Option<Patch>>) -> Vec<(Cell, IVec2, Patch)> {
        let mut blocks = Vec::new();
        join(patches.clone(), |first, size, patch| blocks.push((first, size, patch)));
        blocks
    }

    fn any_patch() -> impl Strategy<Value = Patch> {
        let seldom = || prop::array::uniform4(prop::bool::weighted(0.2));
        (any::<bool>(), seldom(), seldom()).prop_map(|(lit, forgotten, sealed)| {
            let recalled = forgotten.map(|forgotten| Vec2::splat(f32::from(!forgotten)));
            Patch { lit, recalled, sealed, ..EVEN }
        })
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn blocks_shade_every_cell_once_and_as_it_would_be_alone(
            kinds in prop::array::uniform2(any_patch()),
            picks in prop::collection::vec(0..5_usize, SIZE.element_product() as usize),
        ) {
            let mut patches = Grid::filled(ivec2(-3, -2), SIZE, None);
            for (cell, pick) in patches.cells().zip(picks) {
                patches.set(cell, kinds.get(pick.saturating_sub(2)).copied());
            }
            let mut shaded = patches.map(|_| None);
            for (first, size, block) in blocks(&patches) {
                for cell in cells_between(first, first + size - 1) {
                    let recalled = CORNERS.map(|corner| {
                        let at = (cell + corner - first).as_vec2() / size.as_vec2();
                        let [a, b, c, d] = block.recalled;
                        a.lerp(b, at.x).lerp(d.lerp(c, at.x), at.y)
                    });
                    let outermost = |side: IVec2| (cell + side).clamp(first, first + size - 1) == cell;
                    let sealed = std::array::from_fn(|side| block.sealed[side] && outermost(SIDES[side]));
                    prop_assert_eq!(shaded.get(cell), Some(None));
                    shaded.set(cell, Some(Patch { recalled, sealed, ..block }));
                }
            }
            prop_assert_eq!(shaded, patches);
        }
    }

    #[test]
    fn an_even_floor_is_one_block() {
        assert_eq!(blocks(&Grid::filled(IVec2::ZERO, SIZE, Some(EVEN))), [(IVec2::ZERO, SIZE, EVEN)]);
    }
}
