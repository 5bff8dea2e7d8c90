//! Tests of the real binary that need no display.

mod check;
mod folder;
mod manual;
mod map;
mod new;
mod resaved;
