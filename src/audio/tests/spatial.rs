//! Panning, fading and muffling, and the captions that stand in for them.

use super::fixtures::sim_from;
use super::fixtures::slam;
use super::rig::{Recording, TestRig};
use crate::audio::caption;
use crate::audio::captions::Caption;
use crate::geom::{Vec2, vec2};
use crate::level::{ObjectId, Role};
use crate::sim::{Alert, Bark, Event, Noise, Sim};

const HALL: &[&str] = &["..........................@.........................."];

/// A creak this many tiles east of the burglar.
fn creak(sim: &Sim, east: f32) -> Event {
    Event::Noise { kind: Noise::Creak, pos: sim.burglar().pos + vec2(east, 0.0), range: 5.0, covered: false }
}

fn hear(sim: &Sim, events: &[Event]) -> Recording {
    let mut rig = TestRig::new();
    rig.director.play_events(sim, events);
    rig.record(1.0)
}

fn hear_creak(rows: &[&str], east: f32) -> Recording {
    let sim = sim_from(rows);
    hear(&sim, &[creak(&sim, east)])
}

#[test]
fn a_sound_comes_from_its_side() {
    assert!(hear_creak(HALL, 5.0).balance() > 4.0);
    assert!(hear_creak(HALL, -5.0).balance() < -4.0);
    assert!(hear_creak(HALL, 0.0).balance().abs() < 1.0);
}

#[test]
fn a_sound_fades_with_distance_to_nothing() {
    let levels = [1.0, 5.0, 12.0, 20.0].map(|east| hear_creak(HALL, east).level());
    assert!(levels.is_sorted_by(|near, far| *near > far + 2.0), "{levels:?}");
    assert_eq!(hear_creak(HALL, 23.0).peak(), 0.0);
}

#[test]
fn a_shut_door_muffles_and_a_wall_stops() {
    let [open, shut, wall] = ["@./..", "@.+..", "@.#.."].map(|row| hear_creak(&[row], 4.0));
    assert!(shut.peak() > 0.01);
    assert!(shut.level() < open.level() - 3.0, "{} dB against {}", shut.level(), open.level());
    assert!(
        shut.brightness() < open.brightness() - 2.0,
        "{} against {}",
        shut.brightness(),
        open.brightness()
    );
    assert_eq!(wall.peak(), 0.0);
}

#[test]
fn a_sound_comes_round_a_corner() {
    let round = hear_creak(&["@.#..", "..#..", "....."], 4.0);
    assert!(round.peak() > 0.01);
    assert!(round.level() < hear_creak(&["@...."], 4.0).level());
}

#[test]
fn a_door_does_not_muffle_its_own_slam() {
    let [shut, open] =
        ["@+.", "@/."].map(|row| sim_from(&[row])).map(|sim| hear(&sim, &[slam(&sim)]).level());
    assert!((shut - open).abs() < 0.5, "{shut} dB against {open}");
}

#[test]
fn a_sound_is_not_the_same_twice() {
    let (sim, mut rig) = (sim_from(HALL), TestRig::new());
    let [first, second] = [(); 2].map(|()| {
        rig.director.play_events(&sim, &[creak(&sim, 1.0)]);
        rig.record(4.0)
    });
    let difference = Recording(first.0.iter().zip(&second.0).map(|(one, other)| one - other).collect());
    assert!(difference.level() > first.level() - 3.0);
}

#[test]
fn a_crowd_gets_one_sting_and_a_guard_one_voice() {
    let sim = sim_from(HALL);
    let (pos, role) = (sim.burglar().pos + Vec2::X, Role::Butler);
    let alert = |guard, level| Event::Alert { guard, pos, level, rising: true };
    let shout = Event::Noise { kind: Noise::Shout(role), pos, range: 12.0, covered: false };
    let bark = Event::Bark { guard: ObjectId(1), role, pos, about: Bark::Spotted };
    let all = [
        alert(ObjectId(3), Alert::Suspicious),
        shout,
        bark,
        alert(ObjectId(1), Alert::Chasing),
        alert(ObjectId(2), Alert::Chasing),
    ];
    assert!(hear(&sim, &all).0 == hear(&sim, &[shout, alert(ObjectId(1), Alert::Chasing)]).0);
}

#[test]
fn a_caption_tells_what_is_heard_and_from_where() {
    let sim = sim_from(&["..#.@.+.."]);
    let text = "A board creaks";
    assert_eq!(caption(&sim, &creak(&sim, 4.0)), Some(Caption { text, direction: Some(Vec2::X) }));
    assert_eq!(caption(&sim, &creak(&sim, 0.0)), Some(Caption { text, direction: None }));
    assert_eq!(caption(&sim, &creak(&sim, -4.0)), None);
    assert_eq!(caption(&sim, &Event::Throw { target: Vec2::ZERO }), None);
}
