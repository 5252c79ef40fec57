//! The heaviest commands that we know, for the tests and for the `heavy` benchmark.

use diceparser::{Context, Error, Limits, Macro, Random};

pub struct Case {
    pub name: String,
    command: String,
    /// This many regular expressions, or literal macros, with one pattern and command.
    macros: Option<(usize, Build, String, String)>,
}

type Build = fn(&str, &str) -> Result<Macro, Error>;

impl Case {
    fn new(command: impl Into<String>) -> Self {
        let command = command.into();
        Self { name: command.chars().take(56).collect(), command, macros: None }
    }

    fn with(command: &str, count: usize, build: Build, pattern: &str, writes: &str) -> Self {
        let name = format!("{count} × {pattern:.30} on {command:.10}");
        let macros = Some((count, build, pattern.to_owned(), writes.to_owned()));
        Self { name, command: command.to_owned(), macros }
    }

    /// Compiles the macros, then parses, rolls and writes the whole reply.
    pub fn reply(&self, limits: Limits) -> Result<String, Error> {
        let macros = match &self.macros {
            Some((count, build, pattern, writes)) => {
                (0..*count).map(|_| build(pattern, writes)).collect::<Result<_, _>>()?
            }
            None => Vec::new(),
        };
        let command = Context::new().macros(&macros).limits(limits).parse(&self.command)?;
        let roll = command.roll(&mut Random::seeded(1))?;
        Ok([roll.result(), " ", &roll.details(), " ", &roll.working()].concat())
    }
}

/// The default limits divided by `scale`, which the commands below shrink by too.
pub fn limits(scale: usize) -> Limits {
    let mut limits = Limits::default();
    (limits.faces, limits.work) = (limits.faces / scale, limits.work / scale);
    limits
}

fn scaled(commands: impl IntoIterator<Item = impl Into<String>>, scale: usize) -> Vec<Case> {
    let scaled = |command: String| {
        [
            ("MANY", 1_000_000),
            ("FULL", 990_000),
            ("MOST", 700_000),
            ("HALF", 500_000),
            ("SOME", 100_000),
        ]
        .iter()
        .fold(command, |text, (word, count)| text.replace(word, &(count / scale).to_string()))
    };
    commands.into_iter().map(|command| Case::new(scaled(command.into()))).collect()
}

/// What must be answered.
pub fn answered(scale: usize) -> Vec<Case> {
    let commands = "MANYd6 MANYd6s MANYd6c6 MANYd6k3 MANYd66666666666s HALFd9223372036854775807sc1 300d1000g2500 SOMED66666666s \
        HALFd6e6 HALFd6! MOSTd6! FULLd6;1d6;$1 FULLd6;1d6m FULLd6;1d6b HALFd66666666666u HALFdu66666666666 SOMEd6o SOMEd6i[>3]{/2} \
        SOMEL[1,2,3] SOMEd10gs1 SOMEd2g2 100d10g15 30d10g17";
    let mut cases = scaled(commands.split_whitespace(), scale);
    cases.push(Case::new(format!("repeat(4d6k3,{})", 1_000 / scale)));
    let long = "1+".repeat(1_999) + "1";
    let classes: String = ('a'..='z').chain('A'..='Z').map(|c| format!("[{c}]")).take(40).collect();
    let many = 1_500 / scale;
    cases.extend([
        Case::with(&long, many, Macro::literal, &("1+".repeat(1_000) + "2"), &long),
        Case::with("1d6", many, Macro::regex, &"z".repeat(500), &long),
        Case::with("1d6", many, Macro::regex, "z{1990}", "1"),
        Case::with("1d6", many, Macro::regex, &"(z|y)".repeat(100), "1"),
        Case::with("1d6", many, Macro::regex, r"(?i)z[\w+][\W+][\w#][^\w#][\pL#]", "1"),
        Case::with("1d6", many, Macro::regex, r"z[\w\W\pL\PL\pC\w]", "1"),
        Case::with("1d6", many, Macro::regex, &classes, "1"),
    ]);
    cases
}

/// What must be refused, with the name of a limit.
pub fn refused(scale: usize) -> Vec<Case> {
    const NEAR_ONE: &str = "(1134903170/1836311903)";
    let times = |start: &str, part: &str, end: &str| {
        format!("{start}{}{end}", part.repeat((5_900 - start.len() - end.len()) / part.len()))
    };
    let forever = |body: &str| format!("repeat(repeat(repeat({body},1000+),1000+),1000+)");
    let doubling = |start: &str, step: fn(usize) -> String| {
        start.to_owned() + &(1..60).map(step).collect::<String>()
    };
    let commands = [
        times("MANYd6", ";$1", ""),
        times("HALFd6e6", ";$1", ""),
        times("SOMEd6", "+@", ""),
        times("1d6", ";1b", ""),
        times("SOMEd6", ";1m", ""),
        times("MANYd66666666666", "ssl", ""),
        times("SOMEd66666666666", ";$1s", ""),
        times("SOMEd66666666666", ";$1u", ""),
        times("SOMEd66666666666", ";$1o", ""),
        times("HALFd66666666666", ";$1g1", ""),
        times("SOMEd6", ";$1gs7", ""),
        times("SOMEd6", ";$1p[9999999:red]", ""),
        times("HALFd6e>3", "y", ""),
        times("SOMEd6c[=7", "|=7", "]"),
        times("SOMEd66666666666c[%7=9", "|%7=9", "]"),
        times(&format!("SOMEd6;{NEAR_ONE};$1c[=7"), "|%$2=7", "]"),
        times("SOMEd6T", "7{1}", ""),
        times("SOMEd6S", "[>0]{1}", ""),
        times("SOMEd6S", "[>0]{\"\"}", ""),
        times("SOMEd6i[>0]{0+1d1i[>0]{\"\"}i[", ":1|", "1]{1}}"),
        times(&format!("{NEAR_ONE};SOMEd6T[>0]{{$1}}"), "f[:>0]", ""),
        times("SOMEL[0.1134903170123]", "f[:>0]", ""),
        times("HALFL[", "a,", "a]"),
        times("SOMEd6;\"", "@1", "\""),
        times("SOMEd6k1;\"", "%2", "\""),
        times("repeat(repeat(1;\"", "%1", "\",1000),1000)"),
        times("MANYd6i[>0]{", "1+", "1}"),
        "MANYd6i[>0]{+1}".into(),
        "MANYd6i[>0]{\"a\"}".into(),
        "MANYd6i[>0]{1/3}".into(),
        "MANYd6i[>0]{@}".into(),
        "MANYd1e(9)".into(),
        "1d66666666666e[>1]".into(),
        "2d66666666666e[:%2=0|:%2=1]".into(),
        "SOMEd6R[*>0|*>0]".into(),
        "MANYd6o".into(),
        "MANYd2g2".into(),
        times("MANYd6", "ssl", ""),
        times("HALFd6e6", "ssl", ""),
        times("SOMEd6", "c1+@", ""),
        times("SOMEd6", "T1{2}", ""),
        times("SOMEd6", "r7", ""),
        times("SOMEd6", "r[<7]", ""),
        times("SOMEd66666666666", "R[>0&<66666666666&%2=5]", ""),
        forever("1000d2T1{0.1134903170123}{0.7}c1"),
        "MANYd6T[>0]{0.1134903170123}sc1".into(),
        "MANYdu66666666666".into(),
        "MANYd999999999999;\"%2\"".into(),
        "MANYd9223372036854775807ssl".into(),
        "60d[900000..1000000]g2850000".into(),
        forever("1d6"),
        forever("[1,2,3]k9"),
        forever("4d6gs7"),
        forever("4d6o"),
        forever("1L[a,b];1"),
        forever("2**0.5*0"),
        forever(&format!("{NEAR_ONE}*{NEAR_ONE}*0")),
        forever("repeat(1000d6k1,1);1"),
        "repeat(repeat(100d6k1,1000),1000)".into(),
        times("repeat(SOMEd6k1,1)", ";\"$1\"", ""),
        times("1", ";\"$1{999999}\"", ""),
        doubling("\"ab\"", |n| format!(";\"${n}${n}\"")),
        doubling("1i:1{\"\"}", |n| format!(";${n}+${n}")),
        doubling("0d6", |n| format!(";${n}+${n}")),
    ];
    let mut cases = scaled(commands, scale);
    let ones = "1".repeat(6_000);
    let accents = "é".repeat(6_000);
    let many = 1_500;
    cases.extend([
        Case::with("1", many, Macro::literal, "1", &"1".repeat(4_000)),
        Case::with(&ones, many, Macro::literal, "1", "1"),
        Case::with(&ones, many, Macro::regex, "(x?)1", &(r"\1".repeat(1_999) + "1")),
        Case::with(&ones, many, Macro::regex, "x*", ""),
        Case::with(&ones, many, Macro::regex, "(1+)+[xy]", ""),
        Case::with(&ones, many, Macro::regex, r"(1*)*\1[xy]", ""),
        Case::with(&ones, many, Macro::regex, "(?=.*[xy])", ""),
        Case::with(&ones, many, Macro::regex, "(?<=[xy].*)", ""),
        Case::with(&ones, many, Macro::regex, ".*[xy]|1", "1"),
        Case::with(&ones, many, Macro::regex, "(?:(|){300}.)*[xy]", ""),
        Case::with(&accents, many, Macro::regex, r"(?i)\W*(\B\w)*[xy]", ""),
        Case::with(&accents, many, Macro::regex, r"(?i)(.*)\1[xy]", ""),
    ]);
    cases
}
