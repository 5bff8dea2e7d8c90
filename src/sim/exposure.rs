use serde::Serialize;

/// How the burglar is lit, from least visible to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize)]
pub enum Exposure {
    #[default]
    Hidden,
    /// Lit by the glow alone.
    Glow,
    HouseLight,
}
