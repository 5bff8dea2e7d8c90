use super::*;
use crate::level::{self, sketch};
use crate::sim::Tuning;

fn level_data(sketch: &str) -> Arc<LevelData> {
    let map = sketch::to_map("s.txt", sketch.as_bytes(), "test").unwrap();
    Arc::new(LevelData::new(level::load_bytes("s.tmx", map.as_bytes()).unwrap().level, Tuning::default()))
}

fn traps(map: &str, legend: &str) -> Vec<[i32; 2]> {
    traps::find(&level_data(&format!("{map}\n[legend]\n{legend}"))).iter().map(|trap| trap.tile).collect()
}

#[test]
fn a_door_that_opens_from_one_side_only_is_a_trap() {
    let legend = "s = switch target=D\nD = door key=none";
    assert_eq!(traps("E@s.D..*", legend), [[5, 0]]);
    assert_eq!(traps("E@s.D.s*", legend), [[0; 2]; 0]);
    assert_eq!(traps("E@s.D.*E", legend), [[0; 2]; 0]);
    assert_eq!(traps("E@s.D..*", "s = switch target=D\nD = door"), [[0; 2]; 0]);
}

#[test]
fn a_sensor_frees_only_one_who_can_light_it() {
    let legend = "e = sensor target=D\nD = door key=none";
    assert_eq!(traps("Ee@.D..*", legend), [[5, 0]]);
    assert_eq!(traps("Ee@.D..*\n#TTTTTT#", legend), [[0; 2]; 0]);
}

#[test]
fn a_gate_that_the_prize_drops_needs_another_way_out() {
    let legend = "x = loot prize target=G\nG = door open";
    assert_eq!(traps("E@.G..x", legend), [[4, 0]]);
    assert_eq!(traps("E@.G..x\n.#####.\n.......", legend), [[0; 2]; 0]);
}

#[test]
fn a_room_is_unwatched_if_no_cone_covers_it() {
    let level_data = level_data("....#....#....\n.@..+....+F...\nE...#....#....");
    let rooms = rooms::unwatched(&level_data, &Heatmap::of(&level_data, &|| false));
    assert_eq!(
        Vec::from_iter(rooms.iter().map(|room| (room.from, room.to, room.tiles))),
        [([5, 0], [8, 2], 12)]
    );
}

#[test]
fn it_tells_what_a_level_needs_and_what_it_could_lose() {
    let level_data = level_data("kTTT@...........L.*E\n####.###############\n####.h##############");
    let heatmap = Heatmap::of(&level_data, &|| false);
    // More and more time, so that a slow machine changes nothing.
    let reviews = [3, 20, 200]
        .into_iter()
        .map(|seconds| review(&level_data, &heatmap, Duration::from_secs(seconds), &mut |_| {}));
    let review = reviews.into_iter().find(|review| review.needs == [Trick::Fetch]).unwrap();
    assert_eq!(review.fewest_throws, Some(1));
    assert!(review.could_lose.contains(&Trick::Hook) && !review.could_lose.contains(&Trick::Shield));
    assert_eq!(Vec::from_iter(review.unused.iter().map(|thing| thing.tile)), [[5, 2]]);
    assert!(review.stretches[0].percent > 70 && review.stretches[0].to[0] >= 18);
    assert!(review.to_string().contains("no proof"));
}
