//! An empty macroquad window: the baseline that scripts/measure takes from the game's memory.

use macroquad::prelude::*;

fn main() {
    let conf = Conf { window_width: 1280, window_height: 720, ..Conf::default() };
    macroquad::Window::from_config(conf, async {
        loop {
            // One shape, or the driver would never load its shader compiler.
            draw_rectangle(0.0, 0.0, 1.0, 1.0, WHITE);
            next_frame().await;
        }
    });
}
