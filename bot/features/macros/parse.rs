//! Reads `macro add` in all the ways in which macros circulate.

use dicebot_app::config::Prefix;
use dicebot_chat::words::{QUOTES, first_word, quoted_word, unfenced, unquoted};
use dicebot_framework::Word;
use dicebot_store::MacroEntry;
use diceparser::Context;

pub struct MacroParser<'a> {
    /// The context has the stored macros, as a new macro may build on them.
    pub context: Context<'a>,
    pub prefix: &'a Prefix,
}

impl MacroParser<'_> {
    /// Reads the macro of `pattern` and `rest`, and those of any `NAME add` lines pasted after it.
    /// The second list says of each macro whether its pattern was in quotes.
    pub fn read_all(
        &self,
        name: &str,
        pattern: &Word,
        rest: &str,
        regex: Option<bool>,
    ) -> (Vec<MacroEntry>, Vec<bool>) {
        let mut typed = vec![(pattern.to_string(), pattern.is_quoted, String::new())];
        for line in rest.lines() {
            if let Some((pattern, rest)) = self.add_line(name, line) {
                let inside = unquoted(pattern);
                let is_quoted = inside.is_some();
                typed.push((inside.unwrap_or_else(|| pattern.into()), is_quoted, rest.into()));
            } else if let Some((.., rest)) = typed.last_mut() {
                rest.extend(["\n", line]);
            }
        }
        let read = |(pattern, is_quoted, rest): (_, _, String)| {
            (self.read(pattern, rest.trim(), regex), is_quoted)
        };
        typed.into_iter().map(read).unzip()
    }

    /// The pattern and the rest of a line such as `!macro add atk 1d20`, where `name` is `macro`.
    fn add_line<'t>(&self, name: &str, line: &'t str) -> Option<(&'t str, &'t str)> {
        let (command, rest) = first_word(self.after_prefix(line.trim())?);
        let (verb, rest) = first_word(rest);
        (command.eq_ignore_ascii_case(name) && verb.eq_ignore_ascii_case("add"))
            .then(|| quoted_word(rest))
    }

    /// Strips this community's prefix or `!`, which macros that were written elsewhere have.
    fn after_prefix<'t>(&self, text: &'t str) -> Option<&'t str> {
        self.prefix.strip(text).or_else(|| Prefix::default().strip(text))
    }

    fn read(&self, pattern: String, rest: &str, regex: Option<bool>) -> MacroEntry {
        let rest = unfenced(rest).unwrap_or(rest);
        let (command, regex) = regex.map_or_else(|| self.without_flag(rest), |regex| (rest, regex));
        let command = unfenced(command).unwrap_or(command);
        let inside = unquoted(command).filter(|inside| {
            self.context.is_code(&with_groups_filled(self.without_prefix(inside)))
        });
        let inside = inside.or_else(|| self.loosely_unquoted(command));
        let command = self.without_prefix(inside.as_deref().unwrap_or(command)).trim().to_owned();
        MacroEntry { pattern, command, regex, comment: String::new(), notation: Default::default() }
    }

    /// Drops a leading prefix only if a roll follows it, because `!` also explodes dice.
    pub fn without_prefix<'t>(&self, command: &'t str) -> &'t str {
        let rest = Prefix::default().dropped_from(self.prefix.dropped_from(command));
        if rest.len() == command.len() {
            return command;
        }
        let rest = match first_word(rest) {
            (word, roll) if ["roll", "r"].contains(&word.to_lowercase().as_str()) => roll,
            _ => rest,
        };
        if self.context.parse(&with_groups_filled(rest)).is_err_and(|error| error.is_chatter()) {
            command
        } else {
            rest
        }
    }

    /// The inside of quotes that wrap a command whose own quotes were left unescaped.
    fn loosely_unquoted(&self, command: &str) -> Option<String> {
        let inside = command.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
        let parses = |text| self.context.parse(&with_groups_filled(text)).is_ok();
        (!parses(command) && parses(inside)).then(|| inside.to_owned())
    }

    /// The command, and whether its last word called the pattern a regular expression.
    fn without_flag<'t>(&self, text: &'t str) -> (&'t str, bool) {
        let Some((before, last)) = text.rsplit_once(char::is_whitespace) else {
            return (text, false);
        };
        let before = before.trim_end();
        // `# rank 1` is a comment, unless the command plainly needs a regular expression.
        let is_part_of_command = || match self.context.ends_in_comment(before) {
            true => !before.contains("\\1"),
            false => self.context.awaits_number(before),
        };
        match last.to_ascii_lowercase().as_str() {
            "true" => (before, true),
            "false" => (before, false),
            "1" | "0" if !is_part_of_command() => (before, last == "1"),
            _ => (text, false),
        }
    }
}

/// The command with a number for each of `\1` to `\9`.
fn with_groups_filled(command: &str) -> String {
    (1..=9).fold(command.to_owned(), |command, group| command.replace(&format!("\\{group}"), "1"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_quotes_prefixes_and_fences_go_only_where_the_rest_makes_sense() {
        let cases = [
            ("d10e10k False", "d10e10k", false),
            (r#""\1d6;$1*10;\"worth $2\"" True"#, r#"\1d6;$1*10;"worth $2""#, true),
            (r#"“\1d6;\“got $1\”” 1"#, r#"\1d6;"got $1""#, true),
            ("1d20 + 1", "1d20 + 1", false),
            ("1d20 x 1", "1d20 x 1", false),
            ("1d20 + 1 0", "1d20 + 1", false),
            ("1", "1", false),
            ("1d20 # rank 1", "1d20 # rank 1", false),
            (r"\1d6 # pool 1", r"\1d6 # pool", true),
            (r#""1d6;"got $1"" False"#, r#"1d6;"got $1""#, false),
            ("true", "true", false),
            (r#""a";1d6;"b""#, r#""a";1d6;"b""#, false),
            (r#""Hello there""#, r#""Hello there""#, false),
            (r#""10 gold pieces""#, r#""10 gold pieces""#, false),
            (r#""yes""#, r#""yes""#, false),
            (r#""kl""#, "kl", false),
            (r#""d10e10k""#, "d10e10k", false),
            (r#""dF + 1""#, "dF + 1", false),
            (r#""!1d20+5" FALSE"#, "1d20+5", false),
            (r"!roll \1d6 true", r"\1d6", true),
            ("!k3", "!k3", false),
            ("`2d6*2*3` 0", "2d6*2*3", false),
            ("```\n1d20\n```", "1d20", false),
        ];
        let parser = MacroParser { context: Context::new(), prefix: &Prefix::default() };
        for (typed, command, regex) in cases {
            let entry = parser.read("x".to_owned(), typed, None);
            assert_eq!((&*entry.command, entry.regex), (command, regex), "{typed}");
        }
    }
}
