use std::sync::Arc;

use proptest::prelude::*;

use super::render_light::FADE_DISTANCE;
use super::*;
use crate::geom::{Grid, cells_between, centre_of, ivec2, vec2};
use crate::level::{Level, ObjectDef, ObjectId, Scenery, Tile};
use crate::sim::{Input, LevelData, Tuning};
use crate::testing::seeded;

const SIDE: i32 = 14;
/// The thresholds above which a point looks lit, and below which it looks dark.
const CLEARLY_LIT: f32 = 0.3;
const DARK: f32 = 0.01;

fn sim_with(walls: &[(i32, i32)], start: Vec2, candle: Vec2) -> Sim {
    let mut tiles = Grid::filled(IVec2::ZERO, IVec2::splat(SIDE), Tile::Floor);
    walls.iter().for_each(|&wall| tiles.set(wall.into(), Tile::Wall));
    [start, candle].into_iter().for_each(|pos| tiles.set(cell_of(pos), Tile::Floor));
    let mut level = Level::bare(tiles, start);
    level.objects.push(ObjectDef::new("light", ObjectId(1), candle));
    Sim::new(Arc::new(LevelData::new(level, Tuning::default())))
}

fn light_map(sim: &Sim) -> LightMap {
    let mut lighting = Lighting::default();
    let visible = Area::around(sim.burglar().pos, vec2(16.0, 9.0) + SIDE as f32 - 9.0);
    let visible =
        Area { min: visible.min.max(Vec2::NEG_ONE), max: visible.max.min(Vec2::splat(SIDE as f32 + 1.0)) };
    let frame = FrameParams { interpolation: 1.0, dt: 1.0, ..FrameParams::default() };
    // Twice, since the second frame starts from what the first left.
    for time in [0.0, 1.3] {
        lighting.update(sim, &StructureMap::new(sim.level(), &Scenery::default()), visible, &frame, time);
    }
    lighting.map
}

/// Whether a light that the player can see reaches this point, given some extra radius.
fn lit_by_rules(sim: &Sim, point: Vec2, extra_radius: impl Fn(LightSource) -> f32) -> bool {
    sim.query().lights().into_iter().any(|source| {
        // The eye sees a little round corners, which only a test of the dark need allow for.
        let visible = source.kind == LightKind::Glow
            || extra_radius(source) > 0.0
            || sim.query().in_sight(sim.burglar().pos, point);
        visible && sim.query().shines_on(source.pos, source.radius + extra_radius(source), point)
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn what_the_rules_light_is_drawn_lit_and_their_shadows_dark(
        walls in prop::collection::vec((0..SIDE, 0..SIDE), 0..50),
        start in (0..SIDE, 0..SIDE),
        candle in (0.1..13.9_f32, 0.1..13.9_f32),
        target in (0.0..14.0_f32, 0.0..14.0_f32),
        steps in 0..40,
    ) {
        let mut sim = sim_with(&walls, centre_of(start.into()), candle.into());
        for step in 0..steps {
            sim.step(&Input { throw: (step == 0).then_some(target.into()), ..Input::default() });
        }
        let map = light_map(&sim);
        let oval = sim.tuning().glow_length / sim.tuning().glow_radius;
        let fringe = |source: LightSource| (source.radius + FADE_DISTANCE) * if source.kind == LightKind::Glow { oval } else { 1.0 } - source.radius;
        let texel = 1.0 / MAX_TEXELS_PER_CELL as f32;
        for step in cells_between(IVec2::ZERO, IVec2::splat(SIDE * 3 - 1)) {
            let point = (step.as_vec2() * 4.0 + 1.5) * texel;
            if sim.query().stops_light(cell_of(point)) {
                continue;
            }
            // A texel on the edge of a shadow is rightly half lit, so only those that agree all over are judged.
            let over_texel = || cells_between(ivec2(-2, -2), ivec2(2, 2)).map(|at| point + at.as_vec2() * texel / 4.0);
            let strength = map.at(point).w;
            if over_texel().all(|point| lit_by_rules(&sim, point, |_| 0.0)) {
                prop_assert!(strength >= CLEARLY_LIT, "{point} counts as lit, but has {strength}");
            }
            if !over_texel().any(|point| lit_by_rules(&sim, point, fringe)) {
                prop_assert!(strength <= 0.1, "{point} counts as dark, but has {strength}");
            }
        }
    }
}

#[test]
fn a_light_is_clearly_lit_out_to_its_radius_and_dark_a_tile_beyond() {
    let sim = sim_with(&[], vec2(7.0, 7.0), vec2(0.1, 0.1));
    let (map, radius) = (light_map(&sim), sim.tuning().glow_radius);
    for degrees in (0..360).step_by(15) {
        let at = |away: f32| map.at(sim.burglar().pos + direction(degrees as f32) * away).w;
        assert!(at(radius) >= CLEARLY_LIT, "{degrees}: {}", at(radius));
        assert!(at(radius + 1.0) <= DARK, "{degrees}: {}", at(radius + 1.0));
    }
}

#[test]
fn the_thrown_glow_is_green_even_in_candlelight() {
    let candle = vec2(9.5, 7.5);
    let mut sim = sim_with(&[], vec2(2.5, 8.5), candle);
    sim.step(&Input { throw: Some(vec2(13.0, 8.5)), ..Input::default() });
    while sim.boomerang().pos.x < candle.x {
        sim.step(&Input::default());
    }
    assert!(sim.query().is_on(sim.level_data().objects()[0]));
    let light = light_map(&sim).at(candle);
    assert!(light.y > 1.5 * light.x, "{light}");
}

#[test]
fn no_light_passes_where_two_walls_touch_at_a_corner() {
    let diagonal: Vec<_> = (0..SIDE).map(|x| (x, SIDE - 1 - x)).collect();
    let map = light_map(&sim_with(&diagonal, vec2(6.5, 6.5), vec2(5.5, 7.5)));
    for cell in cells_between(IVec2::ZERO, IVec2::splat(SIDE - 1)).filter(|cell| cell.x + cell.y >= SIDE) {
        assert_eq!(map.peak(cell), 0.0, "{cell}");
    }
}

#[test]
fn a_wall_shows_its_face_only_to_light_in_front_of_it() {
    let wall: Vec<_> = (0..SIDE).map(|x| (x, 7)).collect();
    let (face, cap) = (vec2(7.5, 7.6), vec2(7.5, 7.05));
    let from_front = light_map(&sim_with(&wall, vec2(7.5, 8.5), vec2(0.5, 13.5)));
    assert!(from_front.at(face).w >= CLEARLY_LIT);
    assert_eq!(from_front.peak(ivec2(7, 6)), 0.0);

    // The candle is in front of the wall, but the burglar cannot see it from behind.
    let from_behind = light_map(&sim_with(&wall, vec2(7.5, 6.5), vec2(7.5, 8.5)));
    assert!(from_behind.at(cap).w >= CLEARLY_LIT);
    assert!(from_behind.at(face).w <= DARK);
    assert_eq!(from_behind.peak(ivec2(7, 8)), 0.0);
}
