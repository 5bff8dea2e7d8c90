use macroquad::input::{KeyCode, MouseButton};
use proptest::prelude::*;

use super::*;
use crate::controls::{Bindings, Button, DeviceEvent, Devices};
use crate::geom::vec2;
use crate::level::{load_bytes, sketch};
use crate::sim::{Phase, TICK, Tuning};

const ROOMS: &str = "\
##################
#E@.....#........#
#.......+...c..W.#
#.......#........#
##################";
const SCRIPT: &str =
    "gloomerang replay 1\n0 move 1 0.4\n20 throw 5 -3\n70 run on\n90 move -1 1\n150 throw 1 1\n300 end\n";

fn level_data() -> Arc<LevelData> {
    let map = sketch::to_map("rooms", ROOMS.as_bytes(), "Rooms").unwrap();
    Arc::new(LevelData::new(load_bytes("rooms.tmx", map.as_bytes()).unwrap().level, Tuning::default()))
}

fn hash_of(replay: &Replay) -> u64 {
    let mut sim = Sim::new(level_data());
    replay.inputs().for_each(|input| _ = sim.step(&input));
    sim.hash()
}

fn read_events(devices: &mut Devices, buffer: &mut InputBuffer, events: &[DeviceEvent]) {
    events.iter().for_each(|&event| devices.push(event));
    devices.begin_frame(TICK, false);
    buffer.read(devices, &Bindings::default(), false, |cursor| cursor);
}

fn played_for(frames: u32, seconds_per_frame: f32) -> Heist {
    let mut heist = Heist::new(level_data(), None, None);
    (0..frames).for_each(|_| heist.advance(seconds_per_frame, &mut InputBuffer::default(), |_| {}));
    heist
}

proptest! {
    #![proptest_config(crate::testing::seeded(16))]

    #[test]
    fn the_same_inputs_give_the_same_hash_however_the_frames_fall(
        frames in prop::collection::vec(0.001..MAX_FRAME_SECONDS, 1..30),
    ) {
        let script = Replay::parse(SCRIPT).unwrap();
        let mut heist = Heist::new(level_data(), Some(script.clone()), None);
        let (mut frames, mut steps_seen) = (frames.iter().cycle(), 0);
        while !heist.is_over() {
            heist.advance(*frames.next().unwrap(), &mut InputBuffer::default(), |_| steps_seen += 1);
        }
        prop_assert_eq!(heist.sim().hash(), hash_of(&script));
        prop_assert_eq!(steps_seen, heist.sim().tick());
    }

    #[test]
    fn whatever_is_pressed_and_rewound_the_recording_is_the_run_that_stands(
        frames in prop::collection::vec((0.0..MAX_FRAME_SECONDS, 0..5_usize, any::<bool>(), 0..8), 1..120),
    ) {
        let keys = [KeyCode::D, KeyCode::S, KeyCode::E, KeyCode::LeftShift, KeyCode::Space].map(Button::Key);
        let (mut heist, mut devices, mut buffer) = (Heist::new(level_data(), None, Some(vec2(6.5, 2.5))), Devices::default(), InputBuffer::default());
        for (seconds, key, down, rewinding) in frames {
            let event = if down { DeviceEvent::Down(keys[key]) } else { DeviceEvent::Up(keys[key]) };
            read_events(&mut devices, &mut buffer, &[DeviceEvent::Cursor(vec2(seconds * 99.0, 1.0)), event]);
            match rewinding {
                0 => _ = heist.rewind(seconds),
                _ => heist.advance(seconds, &mut buffer, |_| {}),
            }
        }
        prop_assert_eq!(heist.sim().hash(), hash_of(&Replay::parse(&heist.replay().to_string()).unwrap()));
        prop_assert_eq!(heist.trace().path.len() as u32, heist.sim().tick());
    }
}

#[test]
fn the_moment_drawn_keeps_even_time_at_any_refresh_rate() {
    for rate in [30, 60, 75, 144] {
        let mut heist = Heist::new(level_data(), None, None);
        for frame in 1..=2 * rate {
            heist.advance(1.0 / rate as f32, &mut InputBuffer::default(), |_| {});
            let drawn = (heist.sim().tick() as f32 + heist.interpolation()) * TICK;
            assert!((drawn - frame as f32 / rate as f32).abs() < 1e-4, "frame {frame} at {rate} Hz");
        }
    }
}

#[test]
fn a_click_is_thrown_in_its_own_frame_and_gains_no_time() {
    let (mut heist, mut devices, mut buffer) =
        (played_for(0, 0.0), Devices::default(), InputBuffer::default());
    let click = [DeviceEvent::Cursor(vec2(6.0, 2.0)), DeviceEvent::Down(Button::Mouse(MouseButton::Right))];
    read_events(&mut devices, &mut buffer, &click);
    heist.advance(TICK / 4.0, &mut buffer, |_| {});
    assert_eq!(heist.sim().boomerang().phase, Phase::Flying);
    heist.advance(TICK * 5.0, &mut buffer, |_| {});
    assert_eq!(heist.sim().tick(), 5);
}

#[test]
fn rewinding_speeds_up_while_it_is_held_and_starts_slowly_again() {
    let mut heist = played_for(300, 0.1);
    let mut undone_in_half_a_second = |release: bool| {
        if release {
            heist.advance(0.0, &mut InputBuffer::default(), |_| {});
        }
        let before = heist.sim().tick();
        (0..5).for_each(|_| _ = heist.rewind(0.1));
        before - heist.sim().tick()
    };
    let [first, second, third, after_release] = [false, false, false, true].map(&mut undone_in_half_a_second);
    assert!((30..40).contains(&first) && first < second && second < third, "{first}, {second}, {third}");
    assert_eq!(after_release, first);
}

#[test]
fn a_second_click_recalls_unless_it_is_half_of_a_double_click() {
    for (pause, phase) in [(0.15, Phase::Flying), (0.35, Phase::Returning)] {
        let (mut heist, mut devices, mut buffer) =
            (played_for(0, 0.0), Devices::default(), InputBuffer::default());
        let button = Button::Mouse(MouseButton::Right);
        for seconds in [pause, TICK] {
            read_events(
                &mut devices,
                &mut buffer,
                &[DeviceEvent::Cursor(vec2(7.5, 2.5)), DeviceEvent::Down(button), DeviceEvent::Up(button)],
            );
            heist.advance(seconds, &mut buffer, |_| {});
        }
        assert_eq!(heist.sim().boomerang().phase, phase);
        assert_eq!(hash_of(&Replay::parse(&heist.replay().to_string()).unwrap()), heist.sim().hash());
    }
}

fn walk(heist: &mut Heist, key: KeyCode, seconds: f32) {
    let (mut devices, mut buffer) = (Devices::default(), InputBuffer::default());
    read_events(&mut devices, &mut buffer, &[DeviceEvent::Down(Button::Key(key))]);
    heist.advance(seconds, &mut buffer, |_| {});
}

#[test]
fn a_rewind_can_be_run_forward_again_until_the_burglar_moves() {
    let mut heist = played_for(10, 0.1);
    walk(&mut heist, KeyCode::D, 1.0);
    let hash = heist.sim().hash();
    (0..20).for_each(|_| _ = heist.rewind(0.1));
    heist.advance(0.5, &mut InputBuffer::default(), |_| {});
    (0..30).for_each(|_| heist.run_forward(0.1));
    assert_eq!((heist.sim().hash(), heist.can_run_forward()), (hash, false));
    heist.rewind(0.5);
    assert!(heist.can_run_forward());
    walk(&mut heist, KeyCode::S, 0.1);
    assert!(!heist.can_run_forward());
}

#[test]
fn a_restart_can_be_rewound_however_often_it_was_pressed() {
    let mut heist = played_for(0, 0.0);
    walk(&mut heist, KeyCode::D, 1.0);
    let hash = heist.sim().hash();
    for _ in 0..10 {
        let ended = std::mem::replace(&mut heist, played_for(2, 0.1));
        heist.follow(ended);
    }
    let restarted = heist.sim().hash();
    assert!((0..20).any(|_| {
        heist.rewind(0.1);
        heist.sim().hash() == hash
    }));
    (0..20).for_each(|_| heist.run_forward(0.1));
    assert_eq!(heist.sim().hash(), restarted);
}

#[test]
fn a_single_step_is_one_tick() {
    let mut heist = played_for(3, 0.007);
    for expected in 2..5 {
        heist.freeze();
        heist.single_step(&mut InputBuffer::default(), |_| {});
        assert_eq!(heist.sim().tick(), expected);
    }
}

#[test]
fn a_crash_leaves_the_replay_in_the_first_folder_that_takes_it_and_says_where() {
    let (heist, folder) = (played_for(10, 0.1), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("file"), "").unwrap();
    let folders = [folder.path().join("file/no folder"), folder.path().join("data")];
    let message = crate::app::crash::save_replay(&heist.replay(), "rooms.tmx", &folders);
    let left = folders[1].read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(message.contains(left.to_str().unwrap()), "{message}");
    assert_eq!(hash_of(&Replay::read(&left).unwrap()), heist.sim().hash());
}
