//! Tests of the real binary that need no display.

mod check;
mod corpus;
mod folder;
mod hostile;
mod manual;
mod map;
mod new;
mod pack;
mod resaved;
mod sim;
mod solve;
