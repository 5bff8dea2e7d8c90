use crate::level::ObjectId;

/// Why a move ended before its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    NoticedBy(ObjectId),
    /// What the bot was told to look out for has happened.
    Done,
    /// The move cannot be made.
    Blocked,
}

pub type MoveResult = Result<(), Halt>;
