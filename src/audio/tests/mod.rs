//! The real mixer, rendered offline.

mod export;
mod fixtures;
mod heists;
mod placing;
mod rig;
mod samples;
mod screens;
