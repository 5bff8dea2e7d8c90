use crate::level::Diagnostic;

/// What is found wrong with a map that can be read to its end.
#[derive(Default)]
pub struct Findings {
    pub mistakes: Vec<Diagnostic>,
    /// What Tiled shows and the game does not, or not alike.
    pub warnings: Vec<Diagnostic>,
    /// Those that it cannot be played with.
    pub refusals: Vec<Diagnostic>,
}
