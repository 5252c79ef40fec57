//! From a pattern to a program of bounded size.

use fancy_regex::{Expr, LookAround};
use regex_syntax::hir::{self, ClassUnicode, ClassUnicodeRange, HirKind};

use super::{Class, Index, Instruction, Regex, Subsearch, other_case};
use crate::error::{Error, Result};
use crate::expand::MacroError;

/// A pattern may have this many bytes. Together with [`ROOM`], the limit holds compiling to about
/// 0.1 ms and 40 kB, so that 1,500 macros load quickly.
const MOST_BYTES: usize = 500;

/// The parts that a pattern may have, once `{n}` is written out.
const ROOM: usize = 2_000;

impl Regex {
    pub fn new(pattern: &str) -> Result<Self> {
        if pattern.len() > MOST_BYTES {
            return Err(too_large());
        }
        let tree = Expr::parse_tree(pattern).map_err(|error| match error {
            fancy_regex::Error::ParseError(_, cause) => malformed(cause),
            other => malformed(other),
        })?;
        let mut groups = Vec::new();
        list_groups(&tree.expr, &mut groups);
        let count = groups.len() + 1;
        let regex = Self { groups: count, slots: 2 * count, ..Self::default() };
        let mut compiler = Compiler { regex, groups, classes: Vec::new(), room: ROOM };
        compiler.compile(&tree.expr, false)?;
        compiler.push(Instruction::Done);
        compiler.regex.program.shrink_to_fit();
        Ok(Self { needle: needle(&tree.expr), ..compiler.regex })
    }
}

struct Compiler<'e> {
    regex: Regex,
    /// The groups in the order of their numbers, which is not the order in which a look-behind is
    /// compiled.
    groups: Vec<&'e Expr>,
    /// Each of the regex's classes, as written.
    classes: Vec<&'e Expr>,
    room: usize,
}

impl<'e> Compiler<'e> {
    /// A look-behind is matched `backward`, from its last character to its first.
    fn compile(&mut self, expr: &'e Expr, backward: bool) -> Result<()> {
        self.take_room(1)?;
        let last = match *expr {
            Expr::Empty => return Ok(()),
            Expr::Concat(ref parts) => {
                let mut parts = parts.iter();
                while let Some(part) = if backward { parts.next_back() } else { parts.next() } {
                    self.compile(part, backward)?;
                }
                return Ok(());
            }
            Expr::Literal { ref val, casei } => {
                let mut chars = val.chars();
                while let Some(c) = if backward { chars.next_back() } else { chars.next() } {
                    self.push(Instruction::Char(c, if casei { other_case(c) } else { c }));
                }
                return Ok(());
            }
            Expr::Alt(ref choices) => return self.choice(choices, backward),
            Expr::Repeat { ref child, lo, hi, greedy } => {
                (0..lo).try_for_each(|_| self.compile(child, backward))?;
                let most = (hi != usize::MAX).then(|| hi.saturating_sub(lo));
                return self.optional(child, most, greedy, backward);
            }
            Expr::AtomicGroup(ref body) => return self.inner(Subsearch::Atomic, body, backward),
            Expr::LookAround(ref body, look) => {
                let behind = matches!(look, LookAround::LookBehind | LookAround::LookBehindNeg);
                let wanted = matches!(look, LookAround::LookAhead | LookAround::LookBehind);
                return self.inner(Subsearch::Look { behind, wanted }, body, behind);
            }
            Expr::Group(ref body) => {
                let earlier =
                    self.groups.iter().take_while(|&&group| !std::ptr::eq(group, expr)).count();
                let start = 2 * (earlier as Index + 1);
                self.take_room(1)?;
                self.push(Instruction::Save(start + Index::from(backward)));
                self.compile(body, backward)?;
                Instruction::Save(start + Index::from(!backward))
            }
            Expr::Any { newline, .. } => Instruction::Any { newline },
            Expr::Assertion(assertion) => Instruction::Assert(assertion),
            Expr::Delegate { ref inner, casei } => {
                Instruction::Class(self.class(expr, inner, casei)?)
            }
            Expr::Backref { group, casei } if (1..self.regex.groups).contains(&group) => {
                Instruction::Backreference { group: group as Index, any_case: casei }
            }
            Expr::Backref { group, .. } => return Err(MacroError::NoSuchGroup(group).into()),
            Expr::KeepOut => Instruction::Save(0),
            _ => return Err(MacroError::Unsupported.into()),
        };
        self.push(last);
        Ok(())
    }

    fn choice(&mut self, choices: &'e [Expr], backward: bool) -> Result<()> {
        let Some((last, earlier)) = choices.split_last() else { return Ok(()) };
        let mut exits = Vec::new();
        for choice in earlier {
            self.take_room(1)?;
            let fork = self.gap();
            self.compile(choice, backward)?;
            exits.push(self.gap());
            self.fill(fork, Instruction::Fork(fork + 1, self.next()));
        }
        self.compile(last, backward)?;
        exits.into_iter().for_each(|exit| self.fill(exit, Instruction::Jump(self.next())));
        Ok(())
    }

    /// Compiles up to `most` repetitions of `body`, or any number of them if `most` is `None`.
    fn optional(
        &mut self,
        body: &'e Expr,
        most: Option<usize>,
        greedy: bool,
        backward: bool,
    ) -> Result<()> {
        let mut forks = Vec::new();
        if let Some(most) = most {
            for _ in 0..most {
                self.take_room(1)?;
                forks.push(self.gap());
                self.compile(body, backward)?;
            }
        } else {
            self.take_room(2)?;
            let (slot, start) = (self.regex.slots as Index, self.gap());
            self.regex.slots += 1;
            forks.push(start);
            self.push(Instruction::Save(slot));
            self.compile(body, backward)?;
            self.push(Instruction::Loop { slot, start });
        }
        for fork in forks {
            let (first, second) =
                if greedy { (fork + 1, self.next()) } else { (self.next(), fork + 1) };
            self.fill(fork, Instruction::Fork(first, second));
        }
        Ok(())
    }

    fn inner(&mut self, kind: Subsearch, body: &'e Expr, backward: bool) -> Result<()> {
        self.take_room(1)?;
        let start = self.gap();
        self.compile(body, backward)?;
        self.push(Instruction::Done);
        self.fill(start, Instruction::Subsearch { kind, end: self.next() });
        Ok(())
    }

    fn class(&mut self, expr: &'e Expr, written: &str, any_case: bool) -> Result<Index> {
        if let Some(known) = self.classes.iter().position(|&known| known == expr) {
            return Ok(known as Index);
        }
        // A Unicode table is short to name, and long to build and to keep.
        let tables = written.split('\\').skip(1).map(|escape| match escape.bytes().next() {
            Some(b'p' | b'P') if escape.contains(['=', ':']) => 1_500,
            Some(b'w' | b'W' | b'p' | b'P') => 300,
            Some(b'd' | b'D') => 30,
            _ => 0,
        });
        self.take_room(30 + 4 * written.len() + tables.sum::<usize>())?;
        let parsed = regex_syntax::parse(written).map_err(malformed)?;
        let mut members = match parsed.into_kind() {
            HirKind::Class(hir::Class::Unicode(members)) => members,
            HirKind::Literal(hir::Literal(bytes)) => ClassUnicode::new(
                String::from_utf8_lossy(&bytes).chars().map(|c| ClassUnicodeRange::new(c, c)),
            ),
            HirKind::Class(hir::Class::Bytes(_)) => ClassUnicode::empty(),
            _ => return Err(MacroError::NotACharacterSet(written.to_lowercase()).into()),
        };
        let negated = written.starts_with("[^");
        if negated {
            members.negate();
        }
        self.classes.push(expr);
        // The clone has no spare capacity.
        self.regex.classes.push(Class { members: members.clone(), negated, any_case });
        Ok(self.classes.len() as Index - 1)
    }

    /// Counts parts against [`ROOM`], which also keeps every index within [`Index`].
    fn take_room(&mut self, parts: usize) -> Result<()> {
        self.room = self.room.checked_sub(parts).ok_or_else(too_large)?;
        Ok(())
    }

    fn next(&self) -> Index {
        self.regex.program.len() as Index
    }

    fn push(&mut self, instruction: Instruction) {
        self.regex.program.push(instruction);
    }

    /// Reserves a place for an instruction whose target is not compiled yet.
    fn gap(&mut self) -> Index {
        self.push(Instruction::Done);
        self.next() - 1
    }

    fn fill(&mut self, gap: Index, instruction: Instruction) {
        self.regex.program[usize::from(gap)] = instruction;
    }
}

fn list_groups<'e>(expr: &'e Expr, groups: &mut Vec<&'e Expr>) {
    if matches!(expr, Expr::Group(_)) {
        groups.push(expr);
    }
    expr.children_iter().for_each(|child| list_groups(child, groups));
}

/// The longest run of plain characters that every match holds.
fn needle(expr: &Expr) -> String {
    fn plain(expr: &Expr) -> Option<&str> {
        if let Expr::Literal { val, casei: false } = expr { Some(val) } else { None }
    }
    match expr {
        Expr::Group(body) => needle(body),
        Expr::Repeat { child, lo: 1.., .. } => needle(child),
        Expr::Concat(parts) => parts
            .chunk_by(|a, b| plain(a).and(plain(b)).is_some())
            .map(|run| match run {
                [part] => needle(part),
                _ => run.iter().filter_map(plain).collect(),
            })
            .max_by_key(String::len)
            .unwrap_or_default(),
        other => plain(other).unwrap_or_default().to_owned(),
    }
}

/// Wraps an error of the regex crates, which have no typed reason and print it on their last line.
fn malformed(cause: impl ToString) -> Error {
    let cause = cause.to_string();
    let reason = cause.lines().last().unwrap_or_default().trim_start_matches("error: ");
    MacroError::Malformed(reason.to_lowercase()).into()
}

fn too_large() -> Error {
    MacroError::TooLarge { bytes: MOST_BYTES, parts: ROOM }.into()
}
