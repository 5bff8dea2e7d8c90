//! The picture against the rules, and against Tiled.

use image::{Rgb, RgbImage};
use serde_json::Value;

use crate::harness::{Desktop, Game, TILES_ACROSS, colour_near, wait_for, wait_until};

type Point = (f64, f64);

const START: Point = (8.5, 8.5);
const LAMP_RADIUS: f64 = 6.0;
/// A light dies away within this many tiles of its radius.
const FRINGE: f64 = 1.1;
/// Of the red and green of a mid-grey floor, out of 255.
const CLEARLY_LIT: f64 = 48.0;
const DARK: f64 = 26.0;

const FLOOR: u32 = 1;
const WALL: u32 = 2;
/// A floor tile with a white spot toward its top left, nearer the top than the left.
const MARKED: u32 = 3;
const SPOT: Point = (0.375, 0.125);

/// A room of 17 by 17 with a lamp where the burglar starts, and a closet to its east. The tiles have 8 pixels.
fn write_level(desktop: &Desktop, tile_at: impl Fn(u32, u32) -> u32) {
    let sheet = RgbImage::from_fn(24, 8, |x, y| match (x / 8 + 1, x % 8, y) {
        (MARKED, 2..=3, 0..=1) => Rgb([255; 3]),
        (MARKED, ..) => Rgb([40; 3]),
        _ => Rgb([150; 3]),
    });
    sheet.save(desktop.path("tiles.png")).unwrap();
    let tile = |index: u32| match (index % 24, index / 24) {
        (17..=19, _) => WALL,
        (x, y) => tile_at(x, y),
    };
    let cells: Vec<_> = (0..24 * 17).map(|index| tile(index).to_string()).collect();
    let (cells, x, y) = (cells.join(","), START.0 * 8.0, START.1 * 8.0);
    let map = format!(
        r#"<map version="1.8" orientation="orthogonal" width="24" height="17" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="plain" tilewidth="8" tileheight="8" tilecount="3" columns="3">
  <image source="tiles.png" width="24" height="8"/>
  <tile id="0" type="floor"/><tile id="1" type="wall"/><tile id="2" type="floor"/>
 </tileset>
 <layer id="1" name="ground" width="24" height="17"><data encoding="csv">{cells}</data></layer>
 <objectgroup id="2" name="things">
  <object id="1" type="start" x="{x}" y="{y}"><point/></object>
  <object id="2" type="light" x="{x}" y="{y}">
   <properties><property name="kind" value="lamp"/><property name="radius" type="float" value="{LAMP_RADIUS}"/></properties>
   <point/>
  </object>
  <object id="3" type="exit" x="184" y="128" width="8" height="8"/>
 </objectgroup>
</map>"#
    );
    desktop.write("room.tmx", &map);
}

fn brightness(picture: &RgbImage, (x, y): Point) -> f64 {
    let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
    let scale = width.min(height) / TILES_ACROSS;
    let pixel = ((width / 2.0 + (x - START.0) * scale) as u32, (height / 2.0 + (y - START.1) * scale) as u32);
    let [red, green, _] = colour_near(picture, pixel, 2);
    (red + green) / 2.0
}

fn lit_picture(game: &Game) -> RgbImage {
    let beside_burglar = (START.0 + 0.9, START.1 + 0.3);
    wait_for("the lit room", || {
        Some(game.screenshot()).filter(|picture| brightness(picture, beside_burglar) > CLEARLY_LIT)
    })
}

/// Asks the rules, by standing the burglar on each point while the glow hovers in the closet.
fn counts_as_lit(desktop: &Desktop, points: &[Point]) -> Vec<bool> {
    const POINTS_A_HOVER: usize = 100;
    const TICKS_A_HOVER: usize = 300;
    let tick_of = |index: usize| index / POINTS_A_HOVER * TICKS_A_HOVER + 20 + index % POINTS_A_HOVER;
    let mut replay = String::from("gloomerang replay 1\n0 hover on\n");
    for (index, (x, y)) in points.iter().enumerate() {
        let tick = tick_of(index);
        if index % POINTS_A_HOVER == 0 {
            replay += &format!("{} teleport 21.5 2.5\n{} throw 21.5 5.5\n", tick - 20, tick - 19);
        }
        replay += &format!("{tick} teleport {x} {y}\n");
    }
    desktop.write("probe.replay", &replay);
    let trace = desktop.sim("room.tmx probe.replay --trace");
    let states: Vec<&Value> = trace.iter().filter(|line| line["event"] == "state").collect();
    let lit = |index| {
        let state = states[tick_of(index)];
        assert!(state["boomerang"]["pos"][0].as_f64().unwrap() > 20.0, "the glow left the closet: {state}");
        state["player"]["lit"].as_bool().unwrap()
    };
    (0..points.len()).map(lit).collect()
}

#[test]
fn what_counts_as_lit_is_drawn_lit_and_shadows_are_dark() {
    // A pillar, a wall, and three walls that touch only at their corners.
    let walls = [(11, 8), (6, 6), (7, 6), (8, 6), (5, 10), (6, 11), (7, 12)];
    let desktop = Desktop::new();
    write_level(&desktop, |x, y| if walls.contains(&(x, y)) { WALL } else { FLOOR });
    let grid =
        (4..30).flat_map(|y| (2..32).map(move |x| (f64::from(x) / 2.0 + 0.25, f64::from(y) / 2.0 + 0.25)));
    let points: Vec<Point> = grid.filter(|&(x, y)| !walls.contains(&(x as u32, y as u32))).collect();
    let lit = counts_as_lit(&desktop, &points);
    let apart = |one: Point, other: Point| (one.0 - other.0).hypot(one.1 - other.1);

    for size in ["1280x720", "800x600"] {
        let picture = lit_picture(&desktop.start(&format!("play room.tmx --size {size}")));
        let (mut lit_points, mut shadowed_points) = (0, 0);
        // The burglar's sprite covers the nearest.
        for (&point, &counts) in points.iter().zip(&lit).filter(|(point, _)| apart(**point, START) > 1.4) {
            let (drawn, away) = (brightness(&picture, point), apart(point, START));
            let beside = || points.iter().zip(&lit).filter(|(other, _)| apart(point, **other) < 0.75);
            let by_light = beside().any(|(_, &lit)| lit);
            let by_shadow = beside().any(|(&other, &lit)| !lit && apart(other, START) < LAMP_RADIUS);
            if counts {
                // On the very edge of a shadow, half of the pixels are rightly in it.
                let min = if by_shadow { DARK } else { CLEARLY_LIT };
                assert!(drawn >= min, "{size}: {point:?} counts as lit, but is drawn at {drawn}");
                lit_points += 1;
            } else if !by_light && !(LAMP_RADIUS..LAMP_RADIUS + FRINGE).contains(&away) {
                assert!(drawn <= DARK, "{size}: {point:?} counts as dark, but is drawn at {drawn}");
                shadowed_points += usize::from(away < LAMP_RADIUS);
            }
        }
        assert!(lit_points > 200 && shadowed_points > 30, "{lit_points} lit, {shadowed_points} in shadow");
    }
}

const HORIZONTAL: u32 = 4;
const VERTICAL: u32 = 2;
const DIAGONAL: u32 = 1;
const EVERY_FLIP: [u32; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

fn cell_with(flips: u32) -> (u32, u32) {
    (6 + flips % 4, 10 + flips / 4)
}

fn write_level_of_flips(desktop: &Desktop) {
    write_level(desktop, |x, y| {
        (0..8).find(|&flips| cell_with(flips) == (x, y)).map_or(FLOOR, |flips| flips << 29 | MARKED)
    });
}

/// For each marked tile, the flips that would put its spot where the picture has it.
fn flips_shown(picture: &RgbImage) -> [u32; 8] {
    let spot = |flips: u32| {
        let (x, y) = if flips & DIAGONAL == 0 { SPOT } else { (SPOT.1, SPOT.0) };
        (if flips & HORIZONTAL == 0 { x } else { 1.0 - x }, if flips & VERTICAL == 0 { y } else { 1.0 - y })
    };
    EVERY_FLIP.map(cell_with).map(|(x, y)| {
        let at = |position: u32| {
            brightness(picture, (f64::from(x) + spot(position).0, f64::from(y) + spot(position).1))
        };
        (0..8).max_by(|&one, &other| at(one).total_cmp(&at(other))).unwrap()
    })
}

#[test]
fn a_designers_own_tiles_are_flipped_as_in_tiled() {
    let desktop = Desktop::new();
    write_level_of_flips(&desktop);
    assert_eq!(flips_shown(&lit_picture(&desktop.start("play room.tmx"))), EVERY_FLIP);
}

#[test]
fn tiles_are_right_when_they_come_into_view_and_after_the_window_grows() {
    let desktop = Desktop::new();
    write_level_of_flips(&desktop);
    // The burglar starts in the closet, so that other tiles have been shown first.
    let (in_room, in_closet) = (r#""start" x="68""#, r#""start" x="188""#);
    assert!(desktop.read("room.tmx").contains(in_room));
    desktop.write("room.tmx", &desktop.read("room.tmx").replace(in_room, in_closet));
    desktop.write("enter.replay", "gloomerang replay 1\n30 teleport 8.5 8.5\n20000 end\n");
    let game = desktop.start("play room.tmx --replay enter.replay --size 630x630");
    wait_until("the room's tiles", || flips_shown(&game.screenshot()) == EVERY_FLIP);
    for (width, height) in [(1200, 630), (1200, 700)] {
        game.resize(width, height);
        wait_until("the tiles at the new size", || flips_shown(&game.screenshot()) == EVERY_FLIP);
    }
}

#[test]
fn bench_prints_its_four_figures() {
    let desktop = Desktop::new();
    let arguments = "bench 01-cellar --lights 3 --guards 5 --size 320x240 --frames 5";
    let output = desktop.run(env!("CARGO_BIN_EXE_gloomerang"), arguments);
    let timings: Value = serde_json::from_str(&output).unwrap();
    for name in ["frame_ms_median", "frame_ms_p99", "tick_us_median", "baseline_ms_median"] {
        assert!(timings[name].as_f64().is_some_and(|value| value > 0.0), "{name} in {output}");
    }
    assert_eq!(output.lines().count(), 1);
}
