//! Real runs of the simulation, heard as the window loop would have them heard.

use strum::IntoEnumIterator;

use super::fixtures::{NO_MUSIC, sim_from};
use super::rig::{Recording, TestRig};
use crate::audio::AudioScene;
use crate::geom::{Vec2, vec2};
use crate::level::{ObjectId, Role};
use crate::sim::{Alert, Bark, Event, Input, Noise, Sim, TICK, ticks};

/// The recording, and each event with its second.
pub fn play(
    rig: &mut TestRig,
    sim: &mut Sim,
    seconds: f32,
    input: impl Fn(u32) -> Input,
) -> (Recording, Vec<(f32, Event)>) {
    let (mut recording, mut log) = (Recording::default(), Vec::new());
    for tick in 0..ticks(seconds) {
        let events = sim.step(&input(tick)).to_vec();
        rig.director.play_events(sim, &events);
        recording.append(rig.record_scene(AudioScene::Heist(sim), TICK));
        log.extend(events.into_iter().map(|event| (tick as f32 * TICK, event)));
    }
    (recording, log)
}

/// The burglar bangs on the west wall, runs east over creaky boards, and is chased and caught.
pub fn failed_heist(from_the_wall: usize) -> (Recording, Vec<(f32, Event)>) {
    let row = format!("#{}@~~~~~.........ww#", ".".repeat(from_the_wall));
    play(&mut TestRig::new(), &mut sim_from(&[&row]), 13.0, |tick| Input {
        throw: (tick == 30).then_some(vec2(0.0, 0.5)),
        walk: if tick > 300 { Vec2::X } else { Vec2::ZERO },
        run: true,
        ..Input::default()
    })
}

#[test]
fn the_bang_is_louder_than_all_else_from_near_and_far() {
    for from_the_wall in [1, 8, 15] {
        let (recording, log) = failed_heist(from_the_wall);
        let when = |wanted: fn(&Event) -> bool| log.iter().find(|(_, event)| wanted(event)).unwrap().0;
        let bang = when(|event| matches!(event, Event::Bang { .. }));
        assert!(when(|event| matches!(event, Event::Noise { kind: Noise::Shout(_), .. })) > bang + 1.0);
        assert!(when(|event| matches!(event, Event::Caught { .. })) < 11.0);

        let all_else = recording.slice(0.0, bang).loudest().max(recording.slice(bang + 0.6, 13.0).loudest());
        let margin = recording.slice(bang, bang + 0.2).loudest() - all_else;
        assert!(margin > 6.0, "{margin} dB from {from_the_wall} tiles");
        assert!(recording.peak() < 0.95);
    }
}

/// A hundred of each loud event at once, all at `pos`.
fn pile_up(pos: Vec2) -> Vec<Event> {
    let noise = |kind| Event::Noise { kind, pos, range: 12.0, covered: false };
    let mut events = vec![
        noise(Noise::Chime),
        noise(Noise::Creak),
        Event::Locked { pos },
        Event::Loot { object: sim_from(&["@..$"]).level_data().objects()[0], pos, value: 1, prize: true },
        Event::Alert { guard: ObjectId(1), pos, level: Alert::Chasing, rising: true },
    ];
    for role in Role::iter() {
        events.extend([
            noise(Noise::Shout(role)),
            Event::Bark { guard: ObjectId(1), role, pos, about: Bark::Gotcha },
        ]);
    }
    events.repeat(100)
}

fn play_repeatedly(mut rig: TestRig, sim: &Sim, events: &[Event]) -> Recording {
    let mut recording = Recording::default();
    for _ in 0..20 {
        rig.director.play_events(sim, events);
        recording.append(rig.record_scene(AudioScene::Heist(sim), 0.1));
    }
    recording
}

#[test]
fn a_pile_up_does_not_clip() {
    let sim = sim_from(&["..@.."]);
    let pos = vec2(4.0, 0.5);
    let mut events = pile_up(pos);
    events.extend([Event::Bang { pos, normal: Vec2::NEG_X }; 20]);
    let peak = play_repeatedly(TestRig::new(), &sim, &events).peak();
    assert!((0.85..0.95).contains(&peak), "{peak}");
}

#[test]
fn the_farthest_bang_is_louder_than_a_pile_up_beside_the_burglar() {
    let row = ".".repeat(18);
    let first = format!("@{}", &row[1..]);
    let sim = sim_from(&[&[first.as_str()], &[row.as_str(); 10][..]].concat());
    let pile_up = play_repeatedly(TestRig::new(), &sim, &pile_up(sim.burglar().pos)).loudest();
    let mut rig = TestRig::new();
    rig.director.play_events(&sim, &[Event::Bang { pos: vec2(16.5, 9.5), normal: Vec2::NEG_X }]);
    let bang = rig.record(0.5).loudest();
    assert!(bang > pile_up + 3.0, "{bang} dB against {pile_up}");
}

#[test]
fn the_whirr_follows_the_boomerang_and_ends_at_the_catch() {
    for side in [-1.0, 1.0] {
        let mut sim = sim_from(&["........@........"]);
        let target = sim.burglar().pos + vec2(6.0 * side, 0.0);
        let (recording, log) = play(&mut TestRig::with(NO_MUSIC), &mut sim, 6.0, |tick| Input {
            throw: (tick == 0).then_some(target),
            hover: true,
            ..Input::default()
        });
        let caught = log.iter().find(|(_, event)| matches!(event, Event::Catch { .. })).unwrap().0;
        let (hover, after) = (recording.slice(1.2, 2.4), recording.slice(caught + 1.0, 6.0));
        assert!(hover.balance() * side > 3.0, "{}", hover.balance());
        assert!(hover.level() > after.level() + 8.0, "{} dB against {}", hover.level(), after.level());
    }
}
