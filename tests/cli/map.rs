use crate::folder::Folder;

#[test]
fn a_replay_adds_to_the_plan() {
    let folder = Folder::with_level("hall", "@.....#F\nE.....#.");
    folder.write("run.replay", "gloomerang replay 1\n0 throw 9 0.5\n30 move 1 0\n90 end\n");
    folder.succeed(&["map", "hall.tmx", "-o", "bare.png"]);
    folder.succeed(&["map", "hall.tmx", "-o", "run.png", "--replay", "run.replay"]);
    let has_bang = |name| {
        let picture = image::open(folder.path(name)).unwrap().into_rgb8();
        let left_of_key = picture.enumerate_pixels().filter(|&(x, ..)| x < picture.width() / 2);
        left_of_key.filter(|(.., pixel)| pixel.0 == [0xff, 0xe0, 0x3c]).count() > 50
    };
    assert_eq!([has_bang("bare.png"), has_bang("run.png")], [false, true]);
}

#[test]
fn the_plan_overwrites_no_part_of_the_level() {
    let folder = Folder::with_level("hall", "@.E");
    folder.refuse(&["map", "hall.tmx", "-o", "hall.tmx"], "ends in .png");
    folder.refuse(&["map", "hall.tmx", "-o", "./kit/mansion.png"], "the level uses this picture");
    folder.refuse(&["map", "hall.tmx", "-o", "gone/plan.png"], "cannot write");
    folder.succeed(&["check", "hall.tmx"]);
}
