//! Showing how a long command is getting on.

use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::tell;

/// Where there is no terminal to draw a bar on, progress is a line this often.
const SECONDS_BETWEEN_LINES: u64 = 5;

/// Dropping it clears the bar.
pub struct Progress {
    bar: ProgressBar,
    began: Instant,
}

impl Progress {
    pub fn new(seconds: f32) -> Self {
        let style = ProgressStyle::with_template("{spinner} {pos}/{len} s  {wide_msg}")
            .expect("the template is valid");
        Self { bar: ProgressBar::new(seconds.ceil() as u64).with_style(style), began: Instant::now() }
    }

    pub fn show(&mut self, message: &str) {
        let second = self.began.elapsed().as_secs();
        if self.bar.is_hidden()
            && second / SECONDS_BETWEEN_LINES > self.bar.position() / SECONDS_BETWEEN_LINES
        {
            tell(format_args!("{second} s: {message}"));
        }
        self.bar.set_position(second);
        self.bar.set_message(message.to_owned());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
