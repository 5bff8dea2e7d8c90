//! The real mixer, rendered offline.

mod export;
mod fixtures;
mod heists;
mod rig;
mod samples;
mod screens;
mod spatial;
