//! From a validated map to a level.

mod findings;
mod images;
mod layers;
mod load;
mod objects;
mod pictures;
mod properties;
mod shapes;
mod sprites;
mod tiles;
mod used_tile;

use findings::Findings;
pub(super) use images::decode as decode_image;
use layers::FlatLayer;
pub use load::{Draft, load, load_bytes, load_unfinished};
