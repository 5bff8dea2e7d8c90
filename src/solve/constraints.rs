/// What kind of win is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constraints {
    pub unseen: bool,
    pub all_loot: bool,
    pub no_throw: bool,
    /// The slack, in ticks, that every pause on the way to the prize must leave.
    pub window: u32,
}
