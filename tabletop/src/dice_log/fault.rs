//! The ways in which a log's file can fail to verify.

/// The first thing that is wrong with a file. Each `line` counts from 1, and `due` is the number of
/// the roll that should come next.
#[derive(Debug, PartialEq)]
pub enum Fault {
    /// The first line is not the start of a log.
    NoStart,
    /// The file is in this format, which only a later release knows.
    NewerFormat(u64),
    /// The file stops before the log's end.
    NoEnd {
        due: u64,
    },
    LineAfterEnd {
        line: usize,
    },
    SecondStart {
        line: usize,
    },
    SecondEnd {
        line: usize,
    },
    /// The secret does not fit the commitment.
    WrongSecret,
    /// The line is no entry. `due` is `None` if it should be the start.
    Unreadable {
        line: usize,
        due: Option<u64>,
        cause: Unreadable,
    },
    /// The hash of the line does not follow from its entry and the lines before it.
    WrongHash {
        line: usize,
        due: u64,
        found: EntryKind,
    },
    /// The line has an entry that belongs earlier.
    Repeated {
        line: usize,
        due: u64,
        found: EntryKind,
    },
    /// The roll that is due is on the line `later`.
    Moved {
        line: usize,
        due: u64,
        found: EntryKind,
        later: usize,
    },
    /// The roll that is due is nowhere in the file.
    LeftOut {
        line: usize,
        due: u64,
        found: EntryKind,
    },
    /// The roll has the right hash, but cannot have been rolled as it says.
    Forged {
        line: usize,
        due: u64,
        forgery: Forgery,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryKind {
    Start,
    /// The roll with this number.
    Roll(u64),
    Mix,
    End,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    NotJson,
    NoHash,
    /// A key is missing or has a wrong value, as this message of the JSON library says.
    WrongShape(String),
}

#[derive(Debug, PartialEq)]
pub enum Forgery {
    /// The roll has parts without dice, or dice without a result.
    Padding,
    FacesNotFromSecret,
    /// The record of a part has other faces than the part drew.
    RecordNotFromFaces,
    /// The faces give this result, and not the one that the part has.
    OtherResult(String),
}
