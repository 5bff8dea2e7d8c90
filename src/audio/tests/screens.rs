//! The music, the pause and the sliders.

use strum::IntoEnumIterator;

use super::fixtures::{NO_MUSIC, sim_from};
use super::heists::play;
use super::rig::TestRig;
use crate::audio::music::Music;
use crate::audio::{AudioScene, Cue, Volumes};
use crate::geom::Vec2;
use crate::level::ObjectId;
use crate::sim::{Alert, Event, Input, Outcome};

const ONLY_MUSIC: Volumes = Volumes { master: 1.0, effects: 0.0, music: 1.0 };

#[test]
fn each_alert_has_fuller_music_than_the_last() {
    let levels: Vec<f32> =
        Alert::iter().map(|alert| TestRig::music_only(Music::Heist(alert), 10.0).level()).collect();
    assert!(levels.is_sorted_by(|lower, higher| lower + 1.5 < *higher), "{levels:?}");
}

#[test]
fn the_music_rises_with_a_chase_and_stops_at_the_capture() {
    let heard = |row| {
        let mut sim = sim_from(&[row]);
        let (recording, _) = play(&mut TestRig::with(ONLY_MUSIC), &mut sim, 9.0, |_| Input::default());
        (recording, sim.outcome())
    };
    let ((calm, _), (chase, outcome)) = (heard("@......."), heard("@......w"));
    assert_eq!(outcome, Outcome::Caught);
    assert!(chase.loudest() > calm.loudest() + 4.0, "{} dB against {}", chase.loudest(), calm.loudest());
    assert!(chase.slice(7.0, 9.0).peak() < 0.001 && calm.slice(7.0, 9.0).peak() > 0.01);
}

#[test]
fn a_pause_silences_all_but_cues_and_then_goes_on() {
    let mut rig = TestRig::new();
    assert!(rig.record_scene(AudioScene::Title, 2.0).peak() > 0.05);
    assert_eq!(rig.record_scene(AudioScene::Paused, 1.0).slice(0.3, 1.0).peak(), 0.0);
    rig.director.cue(Cue::Confirm);
    assert!(rig.record_scene(AudioScene::Paused, 1.0).peak() > 0.05);
    assert!(rig.record_scene(AudioScene::Title, 2.0).slice(1.0, 2.0).peak() > 0.05);
}

#[test]
fn a_rewind_is_heard_only_while_it_lasts() {
    let mut rig = TestRig::with(NO_MUSIC);
    let during = rig.record_scene(AudioScene::Rewinding, 2.0).level();
    let after = rig.record_scene(AudioScene::Result, 2.0).slice(1.0, 2.0).level();
    assert!(during > after + 8.0, "{during} dB against {after}");
}

#[test]
fn a_restart_cuts_the_jingle_short_and_the_result_screen_does_not() {
    let sim = sim_from(&["@"]);
    let [result, restart] = [AudioScene::Result, AudioScene::Heist(&sim)].map(|scene| {
        let mut rig = TestRig::with(NO_MUSIC);
        rig.director.play_events(&sim, &[Event::Caught { guard: ObjectId(1) }]);
        rig.record_scene(scene, 2.0).slice(1.0, 2.0).level()
    });
    assert!(result > restart + 10.0, "{result} dB against {restart}");
}

#[test]
fn each_slider_turns_down_its_own_bus() {
    let sim = sim_from(&["@..$"]);
    let object = sim.level_data().objects()[0];
    let level = |master, effects, music| {
        let mut rig = TestRig::with(Volumes { master, effects, music });
        rig.director.play_events(&sim, &[Event::Loot { object, pos: Vec2::ZERO, value: 1, prize: false }]);
        rig.record_scene(AudioScene::Title, 1.0).level()
    };
    assert!((level(1.0, 1.0, 1.0) - level(0.5, 1.0, 1.0) - 10.0).abs() < 0.1);
    assert!((level(1.0, 1.0, 0.0) - level(1.0, 0.5, 0.0) - 10.0).abs() < 0.1);
    assert!((level(1.0, 0.0, 1.0) - level(1.0, 0.0, 0.5) - 10.0).abs() < 0.1);
    assert_eq!(level(1.0, 9.0, 9.0), level(1.0, 1.0, 1.0));
    for off in [0.0, -1.0, f32::NAN] {
        assert_eq!(level(off, 1.0, 1.0), f32::NEG_INFINITY);
    }
}
