//! Reading and writing replays.

use proptest::prelude::*;

use crate::geom::{Vec2, vec2};
use crate::replay::Replay;
use crate::replay::log::MAX_TICKS;
use crate::sim::{Input, Rules};
use crate::testing::seeded;

const HEADER: &str = "gloomerang replay 1\n";

fn parse(lines: &str) -> Replay {
    Replay::parse(&format!("{HEADER}{lines}")).unwrap()
}

#[test]
fn a_command_acts_in_its_own_step_and_what_is_held_stays() {
    let inputs: Vec<_> =
        parse("1 move 1 0\n1 run on\n2 throw 3 4.5\n2 hover on\n3 use\n4 teleport 1 2\n4 run off\n5 end")
            .inputs()
            .collect();
    let held = Input { walk: Vec2::X, run: true, ..Input::default() };
    let hovering = Input { hover: true, ..held };
    let expected = [
        Input::default(),
        held,
        Input { throw: Some(vec2(3.0, 4.5)), ..hovering },
        Input { interact: true, ..hovering },
        Input { teleport: Some(vec2(1.0, 2.0)), run: false, ..hovering },
        Input { run: false, ..hovering },
    ];
    assert_eq!(inputs, expected);
}

#[test]
fn without_an_end_the_last_command_is_the_last_step() {
    assert_eq!(
        ["", "0 fingerprint 1f", "7 use", "7 use\n9 end"].map(|lines| parse(lines).ticks()),
        [0, 0, 8, 10]
    );
    assert_eq!(parse(&format!("{MAX_TICKS} end")).ticks(), MAX_TICKS + 1);
}

#[test]
fn the_header_gives_the_rules_and_tune_changes_one_number_without_taking_a_step() {
    for rules in Rules::ALL {
        let replay =
            Replay::parse(&format!("gloomerang replay {}\n0 TUNE Walk_Speed 4.5", rules as u32)).unwrap();
        assert_eq!((replay.ticks(), replay.rules, replay.tuned), (0, rules, vec![("walk_speed", 4.5)]));
    }
}

#[test]
fn it_reads_the_same_however_it_is_typed() {
    let typed = "# a note\n\n  Gloomerang\tREPLAY 1 # mine\n\n0  MOVE +1. -.5#go\n\t030 Run ON \n";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(Replay::parse(&typed.replace('\n', line_end)), Ok(parse("0 move 1 -0.5\n30 run on")));
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let headers = [("", "empty"), ("<map>", "not a replay"), ("gloomerang replay 3", "update the game")];
    let lines = [
        ("5 use\n4 use", "line 3: tick 4 comes after tick 5"),
        ("5 end\n6 use", "line 3: tick 6 comes after the `end`"),
        ("-1 use", "line 2: a line begins with its tick"),
        ("1.5 use", "a whole number"),
        ("5184001 end", "24 hours"),
        ("99999999999999999999 end", "24 hours"),
        ("3", "no command"),
        ("3 trow 1 2", "did you mean `throw`?"),
        ("3 move 1", "`3 move X Y`"),
        ("3 use it", "`3 use`"),
        ("3 throw 1,5 2", "not a number"),
        ("3 move nan 0", "not a number"),
        ("3 throw inf 0", "not a number"),
        ("3 run yes", "`on` or `off`"),
        ("0 fingerprint xyz", "no fingerprint"),
        ("0 tune walk_sped 4", "did you mean `walk_speed`?"),
        ("0 tune walk_speed fast", "must be a number from 0.1 to 20"),
        ("0 tune walk_speed nan", "must be a number"),
        ("0 tune walk_speed", "`0 tune KEY VALUE`"),
        ("0 tune walk_speed 4\n0 tune Walk_Speed 5", "line 3: `walk_speed` is tuned twice"),
        ("1 tune walk_speed 4", "put it at tick 0"),
    ];
    let texts = lines.map(|(lines, said)| (format!("{HEADER}{lines}"), said));
    for (text, said) in texts.into_iter().chain(headers.map(|(text, said)| (text.to_owned(), said))) {
        let error = Replay::parse(&text).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}

fn input() -> impl Strategy<Value = Input> {
    let number = || prop_oneof![Just(0.0f32), Just(-0.0), Just(1.0), -1e4f32..1e4, -1e-30f32..1e-30];
    let point = || (number(), number()).prop_map(Vec2::from);
    (point(), any::<[bool; 4]>(), prop::option::of(point()), prop::option::weighted(0.1, point())).prop_map(
        |(walk, [run, hover, interact, recall], throw, teleport)| Input {
            walk,
            run,
            throw,
            hover,
            interact,
            recall,
            teleport,
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(inputs in prop::collection::vec((input(), 1..4usize), 0..20), fingerprint: u64, rules in 0..2usize, chase_speed in 0.1f32..20.0) {
        let inputs: Vec<_> = inputs.into_iter().flat_map(|(input, times)| vec![input; times]).collect();
        let mut replay = Replay { fingerprint: Some(fingerprint), rules: Rules::ALL[rules], tuned: vec![("chase_speed", chase_speed)], ..Replay::default() };
        inputs.iter().for_each(|input| replay.push(input));
        let read = Replay::parse(&replay.to_string()).unwrap();
        prop_assert_eq!(read.inputs().collect::<Vec<_>>(), inputs);
        prop_assert_eq!(read, replay);
    }

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(
        lines in "([0-9]{1,2} (move|run|throw|hover|use|end|teleport|fingerprint|\\PC)( (on|off|-?[0-9.e]{1,3}|\\PC)){0,2}\n){0,3}"
    ) {
        if let Ok(replay) = Replay::parse(&format!("{HEADER}{lines}")) {
            let again = Replay::parse(&replay.to_string()).unwrap();
            prop_assert!(again.inputs().eq(replay.inputs()));
        }
    }
}
