//! The grammar of a pack's formulas.

use super::formula::{Formula, Slot};
use super::measure::Measure;
use super::mistake::{FormulaPart, PackMistake};
use super::words::digits;
use crate::ast::{End, Function, Operator, Relation};
use crate::pool::Pool;

/// Formulas and templates may nest this deep.
pub const DEEPEST: usize = 64;
/// A formula may have this many bytes, which bounds how deep a long sum makes the tree.
const LONGEST: usize = 2_000;

const KEYWORDS: [&str; 11] =
    ["if", "then", "else", "and", "or", "not", "reroll", "explode", "keep", "in", "d"];

/// What a formula may refer to.
pub trait Names {
    fn value(&self, name: &str) -> Parsed<Slot>;
    fn argument(&self, name: &str) -> Parsed<Slot>;
    fn measure(&mut self, step: &str, measure: Measure<Formula>) -> Parsed<Slot>;
}

pub type Parsed<T> = Result<T, PackMistake>;

pub fn ensure(holds: bool, mistake: PackMistake) -> Parsed<()> {
    if holds { Ok(()) } else { Err(mistake) }
}

impl Formula {
    pub fn parse(text: &str, names: &mut dyn Names) -> Parsed<Self> {
        ensure(text.len() <= LONGEST, PackMistake::FormulaTooLong(LONGEST))?;
        let mut parser = Parser { rest: text.trim_start(), names, depth: 0 };
        let formula = parser.formula()?;
        if parser.rest.is_empty() {
            Ok(formula)
        } else {
            Err(parser.expected(FormulaPart::Operator))
        }
    }
}

/// Whether formulas give the name a meaning of their own.
pub fn is_reserved(name: &str) -> bool {
    is_dice(name) || KEYWORDS.contains(&name) || ["face", "pushed"].contains(&name)
}

/// Whether the name is dice, such as `d`, `d6` or `dF`.
fn is_dice(name: &str) -> bool {
    name == "dF" || name.strip_prefix('d').is_some_and(|sides| digits(sides) == sides)
}

struct Parser<'t, 'n> {
    /// The text that is still to be read, which never starts with a space.
    rest: &'t str,
    names: &'n mut dyn Names,
    depth: usize,
}

impl<'t> Parser<'t, '_> {
    fn formula(&mut self) -> Parsed<Formula> {
        self.depth += 1;
        ensure(self.depth <= DEEPEST, PackMistake::TooDeep(DEEPEST))?;
        let formula = if self.take("if") {
            let test = self.formula()?;
            let then = self.expect("then").and_then(|()| self.formula())?;
            test.choose(then, self.expect("else").and_then(|()| self.formula())?)
        } else {
            self.either()?
        };
        self.depth -= 1;
        Ok(formula)
    }

    fn either(&mut self) -> Parsed<Formula> {
        let mut left = self.both()?;
        while self.take("or") {
            left = left.choose(Formula::whole(1), self.both()?.truth());
        }
        Ok(left)
    }

    fn both(&mut self) -> Parsed<Formula> {
        let mut left = self.test()?;
        while self.take("and") {
            left = left.choose(self.test()?.truth(), Formula::whole(0));
        }
        Ok(left)
    }

    fn test(&mut self) -> Parsed<Formula> {
        let is_denied = self.take("not");
        let mut test = self.sum()?;
        if let Some(relation) = self.relation() {
            test = test.with(Operator::Compare(relation), self.sum()?);
        }
        let is_zero = Operator::Compare(Relation::Equal);
        Ok(if is_denied { test.with(is_zero, Formula::whole(0)) } else { test })
    }

    fn sum(&mut self) -> Parsed<Formula> {
        self.joined(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed<Formula> {
        let signs =
            [("*", Operator::Multiply), ("/", Operator::FloorDivide), ("%", Operator::Modulo)];
        self.joined(&signs, Self::signed)
    }

    fn joined(
        &mut self,
        signs: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed<Formula>,
    ) -> Parsed<Formula> {
        let mut left = operand(self)?;
        while let Some(operator) = self.one_of(signs) {
            left = left.with(operator, operand(self)?);
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed<Formula> {
        let is_negative = self.take("-");
        let count = if is_dice(self.name()) { Formula::whole(1) } else { self.atom()? };
        let value = if is_dice(self.name()) { self.dice(count)? } else { count };
        Ok(if is_negative { Formula::whole(0).with(Operator::Subtract, value) } else { value })
    }

    fn dice(&mut self, count: Formula) -> Parsed<Formula> {
        self.advance(1);
        let (low, high) = if self.take("F") {
            (Formula::whole(-1), Formula::whole(1))
        } else if self.take("[") {
            let low = self.formula()?;
            let high = self.expect("..").and_then(|()| self.formula())?;
            self.expect("]").map(|()| (low, high))?
        } else {
            (Formula::whole(1), self.atom()?)
        };
        let mut dice = Pool::new(count, low, high);
        dice.reroll = self.take("reroll").then(|| self.face_test()).transpose()?;
        dice.explode = self.take("explode").then(|| self.face_test()).transpose()?;
        if self.take("keep") {
            let end = self.one_of(&[("lowest", End::Lowest), ("highest", End::Highest)]);
            dice.keep = Some((end.unwrap_or(End::Highest), self.atom()?));
        }
        if self.take("in") {
            let color = csscolorparser::parse(self.name())
                .map_err(|_| self.expected(FormulaPart::Colour))?;
            let [red, green, blue, _] = color.to_rgba8();
            dice.paint = Some([red, green, blue]);
            self.advance(self.name().len());
        }
        ensure(!dice.numbers().any(Formula::has_dice), PackMistake::DiceWithinDice)?;
        Ok(Formula::Dice(Box::new(dice)))
    }

    fn face_test(&mut self) -> Parsed<(Relation, Formula)> {
        Ok((self.relation().unwrap_or(Relation::Equal), self.atom()?))
    }

    fn atom(&mut self) -> Parsed<Formula> {
        if self.take("(") {
            return self.formula().and_then(|inner| self.expect(")").map(|()| inner));
        }
        if let Ok(number) = digits(self.rest).parse() {
            self.advance(digits(self.rest).len());
            return Ok(Formula::whole(number));
        }
        let name = self.name();
        if !name.starts_with(char::is_alphabetic) || KEYWORDS.contains(&name) {
            return Err(self.expected(FormulaPart::Value));
        }
        let is_function = self.rest[name.len()..].starts_with('(');
        self.advance(name.len() + usize::from(is_function));
        match is_function {
            true => self.function(name).and_then(|value| self.expect(")").map(|()| value)),
            false => self.names.value(name).map(Formula::Slot),
        }
    }

    fn function(&mut self, function: &str) -> Parsed<Formula> {
        let call =
            |function| move |left, right| Formula::Function(function, Box::new([left, right]));
        match function {
            "abs" => Ok(call(Function::Abs)(Formula::whole(0), self.formula()?)),
            "min" | "max" => {
                let which = if function == "min" { Function::Min } else { Function::Max };
                let (first, others) = self.list()?;
                Ok(others.into_iter().fold(first, call(which)))
            }
            "pick" => self.list().map(|(which, all)| Formula::Pick(Box::new(which), all)),
            _ => {
                let name = self.name();
                self.advance(name.len());
                let slot = match function {
                    "given" => self.names.argument(name).map(|slot| slot + 1),
                    "largest" => self.names.argument(name).map(|slot| slot + 2),
                    _ => {
                        self.measure(function).and_then(|measure| self.names.measure(name, measure))
                    }
                };
                slot.map(Formula::Slot)
            }
        }
    }

    /// Reads two or more formulas with commas between them, and returns the first apart from the
    /// others.
    fn list(&mut self) -> Parsed<(Formula, Vec<Formula>)> {
        let first = self.formula()?;
        let mut others = vec![self.after_comma()?];
        while self.rest.starts_with(',') {
            others.push(self.after_comma()?);
        }
        Ok((first, others))
    }

    fn after_comma(&mut self) -> Parsed<Formula> {
        self.expect(",").and_then(|()| self.formula())
    }

    fn measure(&mut self, function: &str) -> Parsed<Measure<Formula>> {
        Ok(match function {
            "count" | "hits" | "count_dice" => {
                let relation = self.relation().ok_or_else(|| self.expected(FormulaPart::Test))?;
                match (function, self.sum()?) {
                    ("count_dice", bound) => Measure::Dice(relation, bound),
                    (_, bound) => Measure::Faces { relation, bound, is_marked: function == "hits" },
                }
            }
            "highest" | "lowest" => {
                let end = if function == "lowest" { End::Lowest } else { End::Highest };
                let count = self.rest.starts_with(',').then(|| self.after_comma()).transpose()?;
                Measure::Best(end, count.unwrap_or(Formula::whole(1)))
            }
            "symbols" => {
                self.expect(",")?;
                let quoted = self.rest.strip_prefix('\'').and_then(|rest| rest.split_once('\''));
                let (symbol, _) = quoted.ok_or_else(|| self.expected(FormulaPart::Symbol))?;
                self.advance(symbol.len() + 2);
                Measure::Symbols(symbol.into(), Default::default())
            }
            "rounds" => Measure::Rounds,
            "last" => Measure::Last,
            "sets" => Measure::Sets(self.after_comma()?),
            _ => return Err(PackMistake::UnknownFunction(function.to_owned())),
        })
    }

    fn relation(&mut self) -> Option<Relation> {
        use Relation::{AtLeast, AtMost, Equal, Greater, Less, NotEqual};
        let long = [(">=", AtLeast), ("<=", AtMost), ("!=", NotEqual), ("==", Equal)];
        self.one_of(&long).or_else(|| self.one_of(&[("=", Equal), (">", Greater), ("<", Less)]))
    }

    fn name(&self) -> &'t str {
        let end = self.rest.find(|c: char| !c.is_alphanumeric() && c != '_');
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    fn advance(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
    }

    /// Reads `token`, which is a sign or a whole word, and says whether it was there.
    fn take(&mut self, token: &str) -> bool {
        let is_word = token.starts_with(char::is_alphabetic);
        let is_next = if is_word { self.name() == token } else { self.rest.starts_with(token) };
        self.advance(if is_next { token.len() } else { 0 });
        is_next
    }

    fn one_of<T: Copy>(&mut self, tokens: &[(&str, T)]) -> Option<T> {
        tokens.iter().find(|(token, _)| self.take(token)).map(|(_, meaning)| *meaning)
    }

    fn expect(&mut self, token: &'static str) -> Parsed<()> {
        if self.take(token) { Ok(()) } else { Err(self.expected(FormulaPart::Token(token))) }
    }

    fn expected(&self, expected: FormulaPart) -> PackMistake {
        match self.rest {
            "" => PackMistake::EndsEarly(expected),
            rest => PackMistake::Unexpected { expected, found: rest.chars().take(20).collect() },
        }
    }
}
