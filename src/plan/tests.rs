use super::*;
use crate::geom::{centre_of, ivec2, vec2};
use crate::level::{self, sketch};
use crate::sim::{Input, Tuning};

fn level_data(sketch: &str) -> Arc<LevelData> {
    let map = sketch::to_map("s.txt", sketch.as_bytes(), "test").unwrap();
    Arc::new(LevelData::new(level::load_bytes("s.tmx", map.as_bytes()).unwrap().level, Tuning::default()))
}

fn shares(sketch: &str, columns: &[i32]) -> Vec<f32> {
    let heatmap = Heatmap::of(&level_data(sketch), &|| false);
    columns.iter().map(|&x| heatmap.shares.get(ivec2(x, 0)).unwrap()).collect()
}

#[test]
fn a_post_watches_what_is_before_it_as_far_as_a_burglar_would_be_seen() {
    assert_eq!(shares("..F.@........", &[0, 4, 9, 10]), [0.0, 1.0, 1.0, 0.0]);
    assert_eq!(shares("..F.@.......i", &[10, 12]), [1.0, 1.0]);
    assert_eq!(shares("..F.@#.......", &[4, 6]), [1.0, 0.0]);
    assert_eq!(shares("FF..@", &[4]), [1.0]);
}

#[test]
fn sleepers_and_cats_watch_nothing() {
    assert_eq!(shares("S.#c.@", &[1, 3, 4, 5]), [0.0; 4]);
}

#[test]
fn a_patrol_watches_a_tile_part_of_the_time() {
    let share = shares("@1....2.\n[objects]\nroute 1 2 name=r\nfootman 1 route=r", &[7])[0];
    assert!((0.4..0.6).contains(&share), "{share}");
}

fn throw_and_walk() -> Replay {
    let mut replay = Replay::default();
    replay.push(&Input { throw: Some(vec2(9.5, 0.5)), ..Input::default() });
    (0..100).for_each(|_| replay.push(&Input { walk: vec2(1.0, 0.0), ..Input::default() }));
    replay
}

#[test]
fn a_trail_has_the_path_and_each_throw_as_far_as_its_bang() {
    let run_path = RunPath::of(&level_data("@..E..#...."), &throw_and_walk());
    let [throw] = &run_path.throws[..] else { panic!("{:?}", run_path.throws) };
    assert!(throw.banged && throw.from == vec2(0.5, 0.5) && (throw.to.x - 6.0).abs() < 0.01, "{throw:?}");
    assert_eq!((run_path.ending(), run_path.path.last().map(|end| end.x.floor())), ("escaped", Some(3.0)));
}

#[test]
fn the_picture_shows_the_heat_and_the_run_whatever_the_title() {
    let level_data = level_data("title: </text> & <b> 地下 قبو\n@.....#F...");
    let sheet = Sheet::new(&level_data.level, 0.0).unwrap();
    let colour = |replay, x| {
        let at = sheet.at(centre_of(ivec2(x, 0)));
        let pixel = draw(&level_data, "", &Heatmap::of(&level_data, &|| false), replay, &[])
            .unwrap()
            .pixel(at.x as u32, at.y as u32)
            .unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    };
    let replay = throw_and_walk();
    assert_eq!([colour(None, 2), colour(None, 10)], [floor::heat(0.0), floor::heat(1.0)]);
    assert_eq!(colour(Some(&replay), 2), run_path::PATH.colour);
}

#[test]
fn a_route_is_drawn_round_walls_until_that_has_cost_too_much() {
    let sim = crate::sim::Sim::new(level_data("@#.\n..."));
    let (from, to, mut searched) = (vec2(0.5, 0.5), vec2(2.5, 0.5), 0.0);
    let route = crate::level::Route {
        id: crate::level::ObjectId(1),
        points: vec![from, to],
        looped: false,
        wait: 0.0,
    };
    assert!(sim.query().ways_along(&route, &mut searched)[0].len() > 2);
    assert_eq!(searched, 6.0);
    assert_eq!(sim.query().ways_along(&route, &mut 1e7), [[from, to]]);
}

#[test]
fn a_pen_runs_dry_only_after_far_more_line_than_a_plan_can_show() {
    let mut sheet = Sheet::new(&level_data("@.").level, 0.0).unwrap();
    let mut runs_dry = |lines| {
        (0..lines).for_each(|_| sheet.line(&[vec2(0.0, 0.0), vec2(1000.0, 0.0)], markers::WIRE));
        sheet.reset_line_budget()
    };
    assert_eq!([runs_dry(900), runs_dry(1100), runs_dry(1)], [false, true, false]);
}
