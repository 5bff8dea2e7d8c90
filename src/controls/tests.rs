use macroquad::input::{KeyCode, MouseButton};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::DeviceEvent::*;
use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::Input;

const THROW: Button = Button::Mouse(MouseButton::Right);

fn key(code: KeyCode) -> Button {
    Button::Key(code)
}

#[derive(Default)]
struct Fixture {
    devices: Devices,
    buffer: InputBuffer,
    run_toggles: bool,
}

impl Fixture {
    fn frame(&mut self, events: &[DeviceEvent]) -> &mut Self {
        events.iter().for_each(|&event| self.devices.push(event));
        self.devices.begin_frame(0.1, false);
        self.buffer.read(&self.devices, &Bindings::default(), self.run_toggles, |cursor| cursor / 10.0);
        self
    }

    fn tick(&mut self) -> Input {
        self.buffer.take()
    }
}

#[test]
fn keys_are_held_state_and_opposites_cancel() {
    let mut fixture = Fixture::default();
    assert_eq!(fixture.frame(&[Down(key(KeyCode::D)), Down(key(KeyCode::Up))]).tick().walk, vec2(1.0, -1.0));
    assert_eq!(fixture.frame(&[]).tick().walk, vec2(1.0, -1.0));
    assert_eq!(fixture.frame(&[Down(key(KeyCode::Left))]).tick().walk, vec2(0.0, -1.0));
    assert_eq!(fixture.frame(&[Up(key(KeyCode::D)), Up(key(KeyCode::Up))]).tick().walk, Vec2::NEG_X);
}

#[test]
fn a_tap_inside_one_frame_waits_for_a_tick_and_counts_once() {
    let mut fixture = Fixture::default();
    let was_tapped =
        [key(KeyCode::E), key(KeyCode::S), THROW].map(|button| [Down(button), Up(button)]).concat();
    fixture.frame(&[Cursor(vec2(30.0, 40.0))]).frame(&was_tapped).frame(&[Cursor(Vec2::ZERO)]);
    let expected = Input { walk: Vec2::Y, throw: Some(vec2(3.0, 4.0)), interact: true, ..Input::default() };
    assert_eq!(fixture.tick(), expected);
    assert_eq!(fixture.tick(), Input::default());
}

#[test]
fn key_repeat_presses_nothing() {
    let mut fixture = Fixture::default();
    assert!(fixture.frame(&[Down(key(KeyCode::E))]).tick().interact);
    assert!(!fixture.frame(&[Down(key(KeyCode::E))]).tick().interact);
}

#[test]
fn losing_focus_lets_everything_go_and_the_click_that_brings_it_back_is_no_throw() {
    let mut fixture = Fixture::default();
    assert!(fixture.frame(&[Cursor(Vec2::ONE), Down(key(KeyCode::D)), Down(THROW)]).tick().hover);
    assert_eq!(fixture.frame(&[Focus(false)]).tick(), Input::default());
    assert_eq!(fixture.frame(&[Focus(true), Down(THROW), Up(THROW)]).tick(), Input::default());
    let input = fixture.frame(&[]).frame(&[Down(THROW), Down(key(KeyCode::D))]).tick();
    assert!(input.throw.is_some() && input.walk == Vec2::X);
}

#[test]
fn running_can_be_a_toggle() {
    let mut fixture = Fixture { run_toggles: true, ..Fixture::default() };
    let tap = [Down(key(KeyCode::LeftShift)), Up(key(KeyCode::LeftShift))];
    assert!(fixture.frame(&tap).tick().run);
    assert!(fixture.frame(&[]).tick().run);
    assert!(!fixture.frame(&tap).tick().run);
}

#[test]
fn a_menu_gets_a_burst_of_presses_one_by_one() {
    let mut devices = Devices::default();
    let burst = [KeyCode::Down, KeyCode::Down, KeyCode::Enter].map(key);
    burst.iter().flat_map(|&button| [Down(button), Up(button)]).for_each(|event| devices.push(event));
    for button in burst {
        devices.begin_frame(1.0, true);
        assert_eq!(devices.frame.presses.iter().map(|press| press.button).collect::<Vec<_>>(), [button]);
    }
}

#[test]
fn binding_a_taken_button_swaps_and_the_unknown_key_is_refused() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.bind(Action::Throw, 0, Button::CLICK), Ok(Some(Action::Use)));
    assert_eq!(bindings.of(Action::Use), [key(KeyCode::E), THROW]);
    assert_eq!(bindings.for_placeholder(" Throw"), Some(vec![Button::CLICK]));
    assert!(bindings.bind(Action::Up, 0, key(KeyCode::Unknown)).is_err());
}

#[test]
fn every_button_is_read_back_from_its_name_in_any_case() {
    for button in Button::bindable() {
        assert_eq!(Button::try_from(format!(" {} ", String::from(button).to_uppercase())), Ok(button));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn any_rebinding_leaves_bindings_that_can_be_read_back(
        changes in prop::collection::vec((0..10_usize, 0..SLOTS, 0..26_usize), 0..30),
    ) {
        let mut bindings: Bindings = toml::from_str("up = ['A']\nuse = ['B']").unwrap();
        for (action, slot, button) in changes {
            let (action, button) = (Action::iter().nth(action).unwrap(), Button::bindable().nth(button).unwrap());
            if bindings.bind(action, slot, button).is_ok() {
                prop_assert_eq!(bindings.action(button), Some(action));
            }
        }
        prop_assert_eq!(toml::from_str::<Bindings>(&toml::to_string(&bindings).unwrap()).unwrap(), bindings);
    }
}

#[test]
fn no_swap_gives_escape_to_another_action() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.bind(Action::Pause, 0, Button::Key(KeyCode::W)), Ok(Some(Action::Up)));
    assert_eq!(
        (bindings.action(Button::ESCAPE), bindings.of(Action::Up)),
        (None, &[Button::Key(KeyCode::Up)][..])
    );
}
