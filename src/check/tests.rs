use proptest::prelude::*;

use super::*;
use crate::geom::{Cell, SIDES, cell_of};
use crate::level::{self, sketch};
use crate::testing::seeded;

fn draft(sketch: &str) -> Draft {
    let map = sketch::to_map("s.txt", sketch.as_bytes(), "test").unwrap();
    level::load_bytes("s.tmx", map.as_bytes()).unwrap()
}

/// Checks that the findings are exactly these, each known by some of its words.
#[track_caller]
fn assert_finds(sketch: &str, expected: &[&str]) {
    let found: Vec<_> = check(&draft(sketch), &Tuning::default()).iter().map(Finding::to_string).collect();
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (found, words) in found.iter().zip(expected) {
        assert!(found.contains(words), "{found}");
    }
}

#[test]
fn the_starter_and_the_campaign_have_no_mistake() {
    assert_finds(sketch::STARTER, &[]);
    for name in level::campaign() {
        let draft = level::load(&level::LevelSource::Campaign(name)).unwrap();
        // Some things can only be had by a bent throw, which its proof vouches for.
        let proof = format!("{}/levels/solutions/{name}-all-loot.replay", env!("CARGO_MANIFEST_DIR"));
        let (level_data, mut usage) =
            (LevelData::new(draft.level.clone(), Tuning::default()).into(), Usage::default());
        crate::replay::Replay::read(proof.as_ref()).unwrap().play(&level_data, |sim, _| usage.observe(sim));
        let found: Vec<_> =
            check_proved(&draft, &Tuning::default(), &usage).iter().map(Finding::to_string).collect();
        assert!(found.is_empty(), "{found:#?}");
    }
}

#[test]
fn every_mistake_is_reported_at_once_with_errors_first() {
    assert_finds(
        "@.k#*\n[objects]\nplant 3,0",
        &[
            "error: s.tmx:1: the level has no `exit`",
            "object 3 at tile 4,0: the prize is out of reach",
            "object 4 at tile 3,0: the plant is inside a wall",
            "warning: s.tmx:",
        ],
    );
}

#[test]
fn what_may_stand_on_furniture_windows_and_walls_is_no_mistake() {
    let room = "@.E..\n=T#TT\n[objects]\n";
    assert_finds(
        &format!("{room}moon 0,1\nloot 1,1\ncandle 1,1\nswitch 2,1 target=l\nlamp 3,1 name=l\nsleeper 4,1"),
        &[],
    );
    assert_finds(&format!("{room}footman 4,1"), &["the footman is on low furniture"]);
    assert_finds(&format!("{room}loot 0,1"), &["the loot is inside a window"]);
    assert_finds(&format!("{room}lamp 2,1"), &["the light is inside a wall"]);
    assert_finds(&format!("{room}door 2,1"), &["the door is inside a wall"]);
    assert_finds(&format!("{room}door 3,0\ndoor 3,0"), &["on the same tile"]);
    assert_finds(&format!("{room}door 0,0"), &["the start is inside a shut door"]);
}

#[test]
fn a_start_in_a_wall_is_the_only_thing_said_of_reach() {
    assert_finds("#.$E\n[objects]\nstart 0,0", &["the start is inside a wall"]);
}

#[test]
fn walls_that_touch_at_a_corner_let_nothing_through() {
    assert_finds("E@#\n##k\n#L#", &["the key is out of reach"]);
}

#[test]
fn an_exit_must_have_room_to_stand_in() {
    assert_finds("@.#\n[objects]\nexit 2,0", &["the exit is inside a wall"]);
    assert_finds("@.#\n[objects]\nexit 1.9,0.0 3.0,1.0", &["the exit is inside a wall"]);
    assert_finds("@.#\n[objects]\nexit 1.5,0.0 3.0,1.0", &[]);
    assert_finds("@TE", &["the exit is out of reach"]);
    assert_finds("@.\n[objects]\nexit @", &["won at its start"]);
}

#[test]
fn keys_open_the_way_to_further_keys() {
    let legend = "\n[legend]\ng = key key=Gold\nG = door key=gold";
    assert_finds(&format!("EG.@.kL.g{legend}"), &[]);
    assert_finds(&format!("EG.@.gL.k{legend}"), &["the key `brass` is behind its own door, object 5"]);
    assert_finds(&format!("kG.@E.L.g{legend}"), &["the key is out of reach behind the locked door"; 2]);
    assert_finds("@.L.E", &["no key is named `brass`", "the exit is out of reach behind the locked door 2"]);
    assert_finds("@kEB\n[legend]\nB = door key=bras", &["did you mean `brass`?", "no door asks for the key"]);
}

#[test]
fn what_the_boomerang_can_fetch_is_in_reach() {
    let across = |gap: &str, thing: &str| format!("EL@{gap}{thing}\n[legend]\nr = loot small");
    assert_finds(&across("TT..", "k"), &[]);
    assert_finds(&across("T=..", "k"), &["exit is out of reach", "key is out of reach"]);
    assert_finds(&across("kTT.", "r"), &[]);
    assert_finds(&across("kTT.", "$"), &["loot is out of reach"]);
    assert_finds(&across(&"T".repeat(15), "k"), &[]);
    assert_finds(&across(&"T".repeat(16), "k"), &["no straight throw gets to the key"]);
    assert_finds(&format!("EL@{}\n##k", "\n##T".repeat(9)), &["no straight throw gets to the key"]);
}

#[test]
fn a_switch_opens_a_door_whatever_its_lock_for_feet_or_for_a_throw() {
    let legend = "\n[legend]\ns = switch target=L\nr = loot small";
    assert_finds(&format!("EL@TT.s{legend}"), &[]);
    assert_finds(&format!("sTT.E.@TT.L.r{legend}"), &[]);
    assert_finds(
        &format!("@.L.sE{legend}"),
        &["switch is out of reach behind", "exit is out of reach behind"],
    );
}

#[test]
fn a_route_must_be_walkable_for_whoever_has_it() {
    let house = |lines: &str| format!("E@k#1.L.2#3\n[objects]\ndoor 2,0 open\n{lines}");
    assert_finds(&house("route 1 2 name=r\nfootman 1 route=r"), &[]);
    assert_finds(&house("route 1 2 name=r\nhound 1 route=r"), &["it opens no doors and tile 8,0 is behind"]);
    assert_finds(&house("route 1 2 name=r\nfootman 3 route=r"), &["the footman cannot get to route"]);
    assert_finds(
        &house("route 1 3 name=r\nfootman 1 route=r"),
        &["tile 10,0: point 2 of the route cannot be"],
    );
    assert_finds(
        &house("route 1 9,0 name=r\nfootman 1 route=r"),
        &["point 2 of the route is on a `wall` tile"],
    );
    assert_finds(&house("route 1 2"), &["no guard walks this route"]);
}

#[test]
fn a_start_that_is_seen_at_once_is_a_warning() {
    assert_finds("F....@.E", &["warning: s.tmx:34: object 2 at tile 5,0: guard 1 sees the start at once"]);
    assert_finds("E.@....F", &[]);
    assert_finds("F.#..@.E", &[]);
    assert_finds("F........@.E", &[]);
    assert_finds("F........@iE", &["sees the start"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_exit_is_in_reach_exactly_when_floor_leads_to_it(rows in prop::collection::vec("[..+#T]{6}", 5)) {
        let draft = draft(&format!("@.....\n{}\n.....E", rows.join("\n")));
        let level = &draft.level;
        let steps = |&cell: &Cell| SIDES.map(|side| cell + side).into_iter().filter(|&next| !level.tile(next).stops_walkers());
        let way = pathfinding::prelude::bfs(&cell_of(level.start), steps, |&cell| cell == Cell::new(5, 6));
        prop_assert_eq!(check(&draft, &Tuning::default()).iter().all(|finding| finding.severity != Severity::Error), way.is_some());
    }
}

#[test]
fn past_its_share_of_throws_it_says_so_and_blames_nothing_untried() {
    let tables = ".TTTTTTTTTTTTTTTTT.\n...................\n";
    let hall = format!("@.................E\n{}", tables.repeat(3));
    let cell = format!("........###........\n........#.#........\n........###........\n{}", tables.repeat(3));
    let sealed =
        |count| format!("{hall}{cell}[legend]\nT = railing\n[objects]\n{}", "loot 9,8 small\n".repeat(count));
    assert_finds(&sealed(1), &["the loot is out of reach"]);
    assert_finds(&sealed(3000), &["too many things can be reached only by a throw"]);
}

#[test]
fn what_only_a_trick_throw_could_get_is_no_error() {
    let nook = "TTTTTTg\nTT#####\nTT#####\n@....E.\n[legend]\ng = low + loot prize small";
    assert_finds(nook, &["no straight throw gets to the prize"]);
    assert_finds(&nook.replacen("TTTTTTg", "/TTTTTg", 1), &[]);
}

#[test]
fn hooks_shields_and_sensors_that_nothing_can_work_are_named() {
    let legend = "\n[legend]\ne = sensor target=L";
    assert_finds("E@e", &["sensor does nothing"]);
    assert_finds(&format!("EL@.h/e{legend}"), &[]);
    assert_finds(
        &format!("EL@#.h/.e{legend}"),
        &[
            "no throw can get to the hook",
            "no throw can get to the shield",
            "no light can fall on the sensor",
        ],
    );
}

#[test]
fn a_belt_takes_only_small_things_and_brings_them_along_the_route() {
    assert_finds("E@....F\n[objects]\nloot 0,0 carrier=F", &["only small loot"]);
    assert_finds(
        "EL@.......1L....F\n[objects]\nkey 0,0 key=brass carrier=G\nroute 1 F name=r\nfootman 15,0 facing=0 route=r name=G",
        &[],
    );
}

#[test]
fn a_route_through_a_secret_door_cannot_be_walked() {
    assert_finds("E@#1.?.2\n[objects]\nroute 1 2 name=r\nfootman 1 route=r", &["behind a secret door"]);
}

#[test]
fn a_door_with_no_wall_a_route_too_short_and_a_stray_stop_are_warnings() {
    assert_finds("E@...\n..+..\n.....", &["does not stand between two walls"]);
    assert_finds("E@..\n#++#\n....", &[]);
    assert_finds("E@#.1\n[objects]\nroute 1 4.8,0.5 name=r\nfootman 1 route=r", &["too short to walk"]);
    assert_finds(
        "E@#1.2\n[objects]\nroute 1 2 name=r\nfootman 1 route=r\nstop 2\nstop 4,0",
        &["tile 4,0: no one waits at the stop"],
    );
}

#[test]
fn furniture_with_no_floor_beneath_is_a_warning() {
    let mut draft = draft("E@T\n[legend]\nT = barrel");
    draft.scenery.layers[0].tiles.pop();
    assert!(
        check(&draft, &Tuning::default())[0]
            .to_string()
            .contains("tile 2,0: the furniture has no floor beneath")
    );
}

#[test]
fn stairs_bring_another_floor_within_reach() {
    let floors = |target: &str| format!("E@1#2*\n[objects]\nstairs 2 name=top\nstairs 1 {target}");
    assert_finds(&floors("target=top"), &[]);
    assert_finds(
        &floors(""),
        &["prize is out of reach", "lead nowhere", "stairs is out of reach", "lead nowhere"],
    );
}

#[test]
fn wiring_that_can_do_nothing_is_named() {
    assert_finds("@.\n[objects]\nexit 1,0 open=false", &["the exit is barred, and nothing opens it"]);
    assert_finds(
        "E@1#F\n[objects]\nswitch 1 target=r\nrelay 1 name=r needs=2 target=F\ntrigger 1",
        &["has no `route_after`", "the relay never goes on", "the trigger does nothing"],
    );
}

#[test]
fn what_lies_behind_a_door_that_a_guard_may_open_is_no_error() {
    let house = |guard: &str| format!("E@.L.k.{guard}");
    assert_finds(&house("."), &["error: s.tmx"]);
    assert_finds(&house("c"), &["error: s.tmx"]);
    assert_finds(&house("F"), &["unless he can slip through"]);
}

#[test]
fn a_gate_that_shuts_the_burglar_in_with_the_prize_is_a_warning() {
    let legend = "\n[legend]\nx = loot prize target=G\nG = door open";
    assert_finds(&format!("E@.G..x{legend}"), &["no way leads out from tile 4,0"]);
    assert_finds(&format!("E@.G.Ex{legend}"), &[]);
}
