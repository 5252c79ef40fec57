//! Regular expressions that pay the work budget for every step.
//!
//! `fancy-regex` reads the pattern, but cannot run it for us: its one limit counts backtracks in a
//! single search, and misses scans inside a look-around, its automata's memory and compiling.

mod compile;
mod search;

use fancy_regex::Assertion;
use regex_syntax::hir::ClassUnicode;
pub use search::Groups;

/// A program for a backtracking search.
#[derive(Debug, Default)]
pub struct Regex {
    program: Vec<Instruction>,
    classes: Vec<Class>,
    /// How many positions a search saves: two for each group, then one for each loop.
    slots: usize,
    groups: usize,
    /// Text that every match holds. Most macros are ruled out by this alone.
    pub needle: String,
}

impl Regex {
    pub fn bytes(&self) -> usize {
        let ranges = self.classes.iter().map(|class| size_of_val(class.members.ranges()));
        size_of::<Self>()
            + self.program.capacity() * size_of::<Instruction>()
            + self.classes.capacity() * size_of::<Class>()
            + ranges.sum::<usize>()
            + self.needle.capacity()
    }
}

/// An index into the program, its classes or its slots.
type Index = u16;

#[derive(Debug, Clone, Copy)]
enum Instruction {
    /// Matches one character, in either of two cases.
    Char(char, char),
    Any {
        newline: bool,
    },
    Class(Index),
    Assert(Assertion),
    /// Matches the text that a group matched.
    Backreference {
        group: Index,
        any_case: bool,
    },
    /// Notes the position in a slot.
    Save(Index),
    Jump(Index),
    /// Goes to the first instruction, and to the second if that fails.
    Fork(Index, Index),
    /// Ends a loop: goes back to `start`, unless this turn matched nothing.
    Loop {
        slot: Index,
        start: Index,
    },
    /// Runs the instructions that follow as a search of their own, up to a `Done`, and never
    /// backtracks into them.
    Subsearch {
        kind: Subsearch,
        end: Index,
    },
    Done,
}

#[derive(Debug, Clone, Copy)]
enum Subsearch {
    Atomic,
    Look { behind: bool, wanted: bool },
}

#[derive(Debug)]
struct Class {
    members: ClassUnicode,
    negated: bool,
    /// Cases are tried while matching, as folding a wide class takes milliseconds.
    any_case: bool,
}

impl Class {
    fn holds(&self, c: char) -> bool {
        let ranges = self.members.ranges();
        let has = |c: char| {
            let index = ranges.partition_point(|range| range.end() < c);
            ranges.get(index).is_some_and(|range| range.start() <= c)
        };
        (has(c) || (self.any_case && has(other_case(c)))) != self.negated
    }
}

/// The character in its other case, or the character itself if that case is not one character.
fn other_case(c: char) -> char {
    let other = if c.is_lowercase() { only(c.to_uppercase()) } else { only(c.to_lowercase()) };
    other.unwrap_or(c)
}

fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
    chars.next().filter(|_| chars.next().is_none())
}
