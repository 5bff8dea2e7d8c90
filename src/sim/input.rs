use crate::geom::Vec2;

/// All of the player's input for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The direction held. Longer than 1 counts as 1.
    pub walk: Vec2,
    pub run: bool,
    /// A click, at this point of the world.
    pub throw: Option<Vec2>,
    /// Turns a flying boomerang for home.
    pub recall: bool,
    /// The throw button is down.
    pub hover: bool,
    /// A press of the use button.
    pub interact: bool,
    /// A designer puts the burglar here.
    pub teleport: Option<Vec2>,
}
