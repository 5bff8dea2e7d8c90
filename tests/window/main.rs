//! Tests of the real binary in a real window. They need Xvfb, xdotool and setxkbmap.
#![cfg(target_os = "linux")]

mod campaign;
mod harness;
mod heist;
mod light;
mod mishaps;
mod workbench;
