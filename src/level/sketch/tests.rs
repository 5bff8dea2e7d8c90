use proptest::prelude::*;

use super::palette::TilePalette;
use super::*;
use crate::geom::{Area, ivec2, vec2};
use crate::level::*;
use crate::testing::seeded;

fn map(sketch: &str) -> Result<String, Diagnostic> {
    to_map("s.txt", sketch.as_bytes(), "untitled")
}

fn level(sketch: &str) -> Level {
    let draft = load_bytes("s.tmx", map(sketch).unwrap().as_bytes()).unwrap();
    assert_eq!(draft.mistakes, []);
    draft.level
}

/// The larger example in the manual.
fn study() -> String {
    let manual = include_str!("../../../docs/sketches.md").replace('\r', "");
    manual.split("```text\n").nth(2).and_then(|rest| rest.split("```").next()).unwrap().to_owned()
}

#[test]
fn the_usual_symbols_give_every_tile_class_and_role() {
    let level = level("#.:~T=\n@WFSBD\nOckL+*\nEE$ipH\nEEC1_.");
    let tiles: Vec<_> = (0..6).map(|x| level.tile(ivec2(x, 0)).to_string()).collect();
    assert_eq!(tiles, ["wall", "floor", "carpet", "creaky", "low", "window"]);
    let roles: Vec<&str> = level.guards.iter().map(|guard| guard.role.into()).collect();
    assert_eq!(roles, property::names::<Role>());
    assert_eq!(level.start, vec2(0.5, 1.5));
    assert_eq!(
        Vec::from_iter(level.all("exit").iter().map(|exit| (exit.id.0, exit.area))),
        [(13, Some(Area { min: vec2(0.0, 3.0), max: vec2(2.0, 5.0) }))]
    );
    assert_eq!(["door", "key"].map(|class| level.all(class)[0].values.text("key")), [Some("brass"); 2]);
    assert_eq!(
        level.all("loot").iter().map(|loot| loot.values.flag("prize")).collect::<Vec<_>>(),
        [true, false]
    );
    assert_eq!(["light", "plant", "wardrobe", "clock"].map(|class| level.all(class).len()), [1; 4]);
}

#[test]
fn the_manuals_example_is_the_level_that_it_describes() {
    let level = level(&study());
    assert_eq!((level.title.as_deref(), level.par), (Some("The study"), Some(45.0)));
    assert_eq!(level.routes[0].points, [vec2(12.5, 1.5), vec2(16.5, 1.5), vec2(16.5, 5.5), vec2(12.5, 5.5)]);
    assert_eq!((level.routes[0].looped, level.routes[0].wait), (true, 1.5));
    assert_eq!((level.guards[0].role, level.guards[0].route), (Role::Footman, Some(0)));
    assert_eq!(
        (level.all("light")[0].pos, level.all("light")[0].values.number("radius")),
        (vec2(14.0, 3.5), Some(5.0))
    );
    assert_eq!(level.all("switch")[0].values.reference("target"), Some(level.all("light")[0].id));
    assert_eq!(level.all("hint")[0].area, Some(Area { min: vec2(1.0, 1.0), max: vec2(4.0, 3.0) }));
    assert_eq!(level.tile(ivec2(13, 2)), Tile::Low);
}

#[test]
fn the_way_that_a_sketch_is_typed_changes_nothing() {
    let sketch = study();
    for variant in [
        format!("\u{FEFF}{sketch}"),
        sketch.replace('\n', "\r\n"),
        sketch.replace('\n', "\r"),
        sketch.replace("// ", "//\u{A0}").replace(" = ", "\u{A0}=\u{A0}"),
        sketch.replace('\n', " \t\n\n"),
        sketch.replace(" = ", "\t=\t").replace("\n             ll", "\n\t     ll"),
        sketch
            .replace("[map]", "[ MAP ]")
            .replace("par:", "Par :")
            .replace("footman", "Footman")
            .replace("=round\nh", "=Round\nh"),
    ] {
        assert_eq!(map(&variant), map(&sketch), "{variant}");
    }
}

#[test]
fn text_is_escaped() {
    let level =
        level("title: <A & \"B\"> 地下室\n@.\n[objects]\nhint 1,0 text=\"</object> \\\"x\\\" + y=1\"");
    assert_eq!(level.title.as_deref(), Some("<A & \"B\"> 地下室"));
    assert_eq!(level.all("hint")[0].values.text("text").unwrap(), "</object> \"x\" + y=1");
}

#[test]
fn a_rug_is_pieced_together_on_the_nearest_floor() {
    let map = map("@,:::\n,,:::\n[legend]\n, = dirt").unwrap();
    let palette = TilePalette::of_kit();
    let neighbours = || unreachable!("a tile's own name needs no neighbours");
    let gid = |name: &str| palette.get(name).unwrap().tile(ivec2(0, 0), neighbours).unwrap().to_string();
    let top = ["left", "centre", "right"].map(|piece| gid(&format!("rug-red-top-{piece}"))).join(",");
    assert!(map.contains(&format!("\n0,0,{top},\n")), "{map}");
    assert!(map.contains(&format!("\n{}\n", [(); 5].map(|()| gid("dirt")).join(","))), "{map}");
}

#[test]
fn a_door_in_a_later_map_opens_the_wall() {
    let level = level("@#.#\n[map]\n + 1");
    assert_eq!([1, 3].map(|x| level.tile(ivec2(x, 0))), [Tile::Floor, Tile::Wall]);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (sketch, words) in [
        ("", "s.txt: the sketch has no map"),
        ("@.\n.!", "s.txt:2: tile 1,1: unknown symbol `!`"),
        ("@.\n..\n[map]\n\n $", ":4: a blank line is not a row"),
        ("titel: x\n@", ":1: unknown property `titel`; did you mean `title`?"),
        ("@\n[legnd]", "did you mean `legend`?"),
        ("@\n[legend]\nx = parqet", ":3: unknown word `parqet`; did you mean `parquet`?"),
        ("@\n[legend]\nx = loot\nx = key", ":4: `x` is in the legend twice"),
        ("@xxx\n[legend]\nx = piano", "`piano` has no piece for this shape"),
        ("@\n[objects]\nlamp 0,0 radius=1e9", "use a number from 0.1 to 32"),
        ("@..\n[objects]\nloot .", "`.` is no place"),
        ("@\n[objects]\nloot NaN,0", "`NaN,0` is no place"),
        ("@\n[objects]\nroute 0,0", "give it 2 to 1000 places"),
        (
            "@\n[objects]\nroute @ @ name=round\ncat @ route=ruond",
            ":4: `ruond` names no object; did you mean `round`?",
        ),
        ("@ii\n[objects]\nswitch @ target=i", "several objects"),
        ("@\n[objects]\nhint @ text=\"oh", "not closed"),
        (&".".repeat(1025), "limit of 1024 x 1024"),
        (&format!("{}\n", "$".repeat(1000)).repeat(11), "limit of 10000 objects"),
    ] {
        let error = map(sketch).expect_err(words).to_string();
        assert!(error.contains(words), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_drawing_in_the_usual_symbols_gives_a_level(rows in prop::collection::vec("[#.:~T=E$+W ]{0,8}", 0..8)) {
        let level = level(&format!("@\n{}", rows.join("\n")));
        prop_assert_eq!(level.guards.len(), rows.concat().matches('W').count());
    }

    #[test]
    fn a_typo_anywhere_gives_a_readable_map_or_one_line(at: prop::sample::Index, typo in "[ -~é\t\n]{0,3}") {
        let mut sketch = study();
        let at = at.index(sketch.len());
        sketch.replace_range(at..=at, &typo);
        match map(&sketch).map(|map| load_bytes("s.tmx", map.as_bytes())) {
            Ok(Ok(_)) => {}
            Ok(Err(error)) => prop_assert!(error.to_string().contains("no `start`"), "{error}"),
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
        }
    }
}
