//! The inputs that led to a state, shared with every state that branched from it.

use std::sync::Arc;

use crate::sim::Input;

#[derive(Clone, Default)]
pub struct InputLog(Option<Arc<Link>>);

struct Link {
    earlier: InputLog,
    /// Each input, and for how many ticks it was given.
    runs: Vec<(Input, u32)>,
}

impl InputLog {
    pub fn extended(&self, runs: Vec<(Input, u32)>) -> Self {
        if runs.is_empty() {
            self.clone()
        } else {
            Self(Some(Arc::new(Link { earlier: self.clone(), runs })))
        }
    }

    pub fn inputs(&self) -> Vec<Input> {
        let links: Vec<&Link> =
            std::iter::successors(self.0.as_deref(), |link| link.earlier.0.as_deref()).collect();
        let runs = links.into_iter().rev().flat_map(|link| &link.runs);
        runs.flat_map(|&(input, ticks)| std::iter::repeat_n(input, ticks as usize)).collect()
    }
}

/// A long log would overflow the stack if each link dropped the one before it.
impl Drop for Link {
    fn drop(&mut self) {
        let mut earlier = self.earlier.0.take();
        while let Some(mut link) = earlier.and_then(Arc::into_inner) {
            earlier = link.earlier.0.take();
        }
    }
}
