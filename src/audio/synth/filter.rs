//! A state-variable filter, which stays stable however fast it is swept.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

#[derive(Clone, Copy)]
pub struct Coefficients {
    warp: f32,
    damping: f32,
    scale: f32,
}

impl Coefficients {
    /// `cycles` is the frequency divided by the sample rate.
    pub fn new(cycles: f32, resonance: f32) -> Self {
        let warp = (PI * cycles.min(0.48)).tan();
        let damping = 1.0 / resonance;
        Self { warp, damping, scale: 1.0 / (1.0 + warp * (warp + damping)) }
    }

    /// Butterworth: no peak at the cutoff.
    pub fn flat(cycles: f32) -> Self {
        Self::new(cycles, FRAC_1_SQRT_2)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Filter {
    band: f32,
    low: f32,
}

pub struct FilterOutput {
    pub low: f32,
    pub band: f32,
    pub high: f32,
}

impl Filter {
    #[inline]
    pub fn process(&mut self, input: f32, coefficients: Coefficients) -> FilterOutput {
        let band = coefficients.scale * (self.band + coefficients.warp * (input - self.low));
        let low = self.low + coefficients.warp * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        let band = band * coefficients.damping;
        FilterOutput { low, band, high: input - band - low }
    }
}
