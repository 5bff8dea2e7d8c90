//! Which buttons do what.

use std::collections::BTreeMap;

use macroquad::input::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::Button;

/// How many buttons an action may have.
pub const SLOTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Run,
    Throw,
    Use,
    Look,
    Map,
    Rewind,
    Forward,
    Restart,
    Pause,
}

impl Action {
    pub const MOVES: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub fn label(self) -> &'static str {
        match self {
            Self::Up => "Move up",
            Self::Left => "Move left",
            Self::Down => "Move down",
            Self::Right => "Move right",
            Self::Run => "Run",
            Self::Throw => "Throw",
            Self::Use => "Use",
            Self::Look => "Look ahead",
            Self::Map => "Map",
            Self::Rewind => "Rewind",
            Self::Forward => "Forward",
            Self::Restart => "Restart",
            Self::Pause => "Pause",
        }
    }

    /// Each action has one that is not a letter, so it works on every keyboard layout.
    fn default_buttons(self) -> Vec<Button> {
        use Button::{Key, Mouse};
        let pair = match self {
            Self::Up => [KeyCode::W, KeyCode::Up].map(Key),
            Self::Left => [KeyCode::A, KeyCode::Left].map(Key),
            Self::Down => [KeyCode::S, KeyCode::Down].map(Key),
            Self::Right => [KeyCode::D, KeyCode::Right].map(Key),
            Self::Run => [KeyCode::LeftShift, KeyCode::RightShift].map(Key),
            Self::Throw => [Mouse(MouseButton::Right), Key(KeyCode::Space)],
            Self::Use => [Key(KeyCode::E), Mouse(MouseButton::Left)],
            Self::Rewind => [KeyCode::R, KeyCode::Backspace].map(Key),
            Self::Look => [KeyCode::Q, KeyCode::LeftControl].map(Key),
            Self::Map => [KeyCode::M, KeyCode::Tab].map(Key),
            Self::Forward => [KeyCode::F, KeyCode::End].map(Key),
            // It has no key near those that rewind.
            Self::Restart => return vec![Key(KeyCode::F5)],
            Self::Pause => [KeyCode::Escape, KeyCode::P].map(Key),
        };
        pair.into()
    }
}

type Table = BTreeMap<Action, Vec<Button>>;

/// Every action has at least one button, and no button has two actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Table")]
pub struct Bindings(Table);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::iter().map(|action| (action, action.default_buttons())).collect())
    }
}

impl TryFrom<Table> for Bindings {
    type Error = String;

    /// An action that is left out keeps those of its default buttons that are free, or else gets any free key: settings
    /// saved before there was such an action may have given its buttons away.
    fn try_from(mut table: Table) -> Result<Self, String> {
        let taken: Vec<Button> = table.values().flatten().copied().collect();
        for action in Action::iter() {
            if !table.contains_key(&action) {
                let is_free = |button: &Button| table.values().flatten().all(|bound| bound != button);
                let is_spare = |button: &Button| {
                    matches!(button, Button::Key(_))
                        && Action::iter().all(|other| !other.default_buttons().contains(button))
                };
                let mut buttons: Vec<_> = action.default_buttons().into_iter().filter(is_free).collect();
                buttons
                    .extend(Button::bindable().filter(is_spare).find(is_free).filter(|_| buttons.is_empty()));
                table.insert(action, buttons);
            }
            if !(1..=SLOTS).contains(&table[&action].len()) {
                return Err(format!("“{}” needs one or two buttons", action.label()));
            }
        }
        match taken.iter().enumerate().find(|&(index, button)| taken[..index].contains(button)) {
            Some((_, twice)) => Err(format!("{} is bound twice", twice.label())),
            None => Ok(Self(table)),
        }
    }
}

impl Bindings {
    /// The defaults on another layout, where `at_place` gives the key that lies where a US keyboard has this one.
    pub fn usual_with(at_place: impl Fn(KeyCode) -> Option<KeyCode>) -> Self {
        let moved = |keeps: &[KeyCode]| {
            let button = |button| match button {
                Button::Key(key) if !keeps.contains(&key) => Button::Key(at_place(key).unwrap_or(key)),
                _ => button,
            };
            Self::try_from(Table::from_iter(
                Action::iter()
                    .map(|action| (action, action.default_buttons().into_iter().map(button).collect())),
            ))
        };
        // These two were chosen for their letters, and keep them if they are free.
        moved(&[KeyCode::M, KeyCode::P]).or_else(|_| moved(&[])).unwrap_or_default()
    }

    pub fn of(&self, action: Action) -> &[Button] {
        &self.0[&action]
    }

    pub fn action(&self, button: Button) -> Option<Action> {
        Action::iter().find(|&action| self.of(action).contains(&button))
    }

    /// An action that had this button gets the one it replaces, and is returned.
    pub fn bind(&mut self, action: Action, slot: usize, button: Button) -> Result<Option<Action>, String> {
        if !Button::bindable().any(|bindable| bindable == button) {
            return Err("That one cannot be bound. Try another.".into());
        }
        let holder = self.action(button);
        // Esc always pauses, so no other action may get it in a swap.
        let replaced =
            self.of(action).get(slot).copied().filter(|&old| old != Button::ESCAPE || holder == Some(action));
        if let Some(holder) = holder {
            if replaced.is_none() && self.of(holder).len() == 1 {
                return Err(format!("{} is the only button for “{}”.", button.label(), holder.label()));
            }
            let swapped = |&held: &Button| if held == button { replaced } else { Some(held) };
            self.0.insert(holder, self.of(holder).iter().filter_map(swapped).collect());
        }
        let buttons = self.0.entry(action).or_default();
        match buttons.get_mut(slot) {
            Some(bound) => *bound = button,
            None => buttons.push(button),
        }
        Ok(holder.filter(|&holder| holder != action))
    }

    /// The buttons that a placeholder of a hint, such as `throw`, stands for.
    pub fn for_placeholder(&self, placeholder: &str) -> Option<Vec<Button>> {
        Some(Action::in_placeholder(placeholder)?.iter().map(|&action| self.of(action)[0]).collect())
    }
}

impl Action {
    pub fn in_placeholder(placeholder: &str) -> Option<&'static [Self]> {
        Some(match placeholder.trim().to_lowercase().as_str() {
            "move" => &Action::MOVES,
            "run" => &[Action::Run],
            "throw" => &[Action::Throw],
            "use" => &[Action::Use],
            "rewind" => &[Action::Rewind],
            "restart" => &[Action::Restart],
            "pause" => &[Action::Pause],
            "look" => &[Action::Look],
            "map" => &[Action::Map],
            "forward" => &[Action::Forward],
            _ => return None,
        })
    }
}
