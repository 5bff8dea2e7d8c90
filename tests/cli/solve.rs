use crate::folder::Folder;

const HALL: &str = "kTTT@......L.*E";

#[test]
fn a_seed_gives_the_same_replay_again() {
    let folder = Folder::with_level("hall", HALL);
    let solve = || folder.run(&["solve", "hall.tmx", "--unseen", "--seed", "7"]).out;
    assert!(solve().contains(" throw "));
    assert_eq!(solve(), solve());
}

#[test]
fn limits_count_from_the_end_of_the_opening_and_the_whole_run_is_written() {
    let folder = Folder::with_level("hall", HALL);
    folder.write("opening.replay", "gloomerang replay 1\n0 throw 0.5 0.5\n90 end\n");
    folder.succeed(&[
        "solve",
        "hall.tmx",
        "--after",
        "opening.replay",
        "--no-throw",
        "--seed",
        "1",
        "-o",
        "run.replay",
    ]);
    assert!(folder.read("run.replay").contains("\n0 throw 0.5 0.5\n"));
    assert!(folder.succeed(&["sim", "hall.tmx", "run.replay"]).contains("escaped"));
    folder.refuse(&["solve", "hall.tmx", "--without", "Fetch, bend", "--seconds", "0.3"], "No run found");
    folder.refuse(&["solve", "hall.tmx", "--after", "run.replay"], "the run is over");
}

#[test]
fn no_map_is_overwritten_with_a_replay() {
    let folder = Folder::with_level("hall", HALL);
    folder.write("other.tmx", folder.read("hall.tmx"));
    folder.refuse(&["solve", "hall.tmx", "-o", "other.tmx"], "is not a replay");
    assert_eq!(folder.read("other.tmx"), folder.read("hall.tmx"));
}

#[test]
fn a_run_that_escapes_proves_what_it_gets_to() {
    let folder = Folder::with_level(
        "nook",
        "TTTTTTg\nTT#####\nTT#####\n@.....E\n[legend]\ng = low + loot prize small",
    );
    folder.write("idle.replay", "gloomerang replay 2\n60 end\n");
    assert!(folder.succeed(&["check", "nook.tmx"]).contains("1 warning"));
    folder.refuse(&["check", "nook.tmx", "--replay", "idle.replay"], "does not escape");
    let folder = Folder::with_level("bend", include_str!("../fixtures/puzzles/bend.txt"));
    folder.succeed(&["solve", "bend.tmx", "--seed", "1", "-o", "run.replay"]);
    assert!(folder.succeed(&["check", "bend.tmx", "--replay", "run.replay"]).contains("no mistakes"));
}

#[test]
fn a_review_warns_of_a_trap_in_json_and_draws_its_plan() {
    let folder = Folder::with_level("trap", "E@s.D..*\n[legend]\ns = switch target=D\nD = door key=none");
    let page = folder.succeed(&["review", "trap.tmx", "--json", "--seconds", "1", "-o", "plan.png"]);
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&page).unwrap()["shut_in"][0]["tile"],
        serde_json::json!([5, 0])
    );
    assert!(image::open(folder.path("plan.png")).is_ok());
}
