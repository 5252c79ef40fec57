//! `dicebot odds`: the chances of one command, in words or as JSON.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use dicebot_services::odds::{Answer, ContestResult, Effort, Room, Side, present};
use diceparser::{Context, Cumulative, Notation};
use serde::Serialize;
use serde_json::{Value, json};

use super::json;
use super::options::SystemOptions;
use crate::terminal;

#[derive(Args)]
pub struct Options {
    /// A dice command or a question, such as 4d6k3, "3d10e10 >= 25", "2d6 atleast" or "2d6, 1d12"
    #[arg(allow_hyphen_values = true)]
    command: String,
    /// The rest of a command that has spaces
    #[arg(hide = true, allow_negative_numbers = true)]
    rest: Vec<String>,
    /// Whose spellings: diceparser, avrae, roll20 or maiden
    #[arg(long, default_value_t)]
    notation: Notation,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    systems: SystemOptions,
}

#[derive(Serialize)]
struct Distribution<'a> {
    exact: bool,
    mean: Option<f64>,
    outcomes: Vec<Outcome>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    texts: Vec<Text<'a>>,
    /// The keys that only some answers have.
    #[serde(flatten)]
    more: serde_json::Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Box<Self>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Self>,
}

#[derive(Serialize)]
struct Outcome {
    value: Value,
    p: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<f64>,
}

#[derive(Serialize)]
struct Text<'a> {
    text: &'a str,
    p: f64,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let text = [vec![options.command], options.rest].concat().join(" ");
    let text = text.strip_prefix('!').unwrap_or(&text);
    let systems = options.systems.load()?;
    let answered = Answer::to(
        text,
        &systems.added_to(Context::new().notation(options.notation)),
        Effort::Full,
    );
    let code = if answered.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    let out = &mut io::stdout();
    match answered {
        Ok(answer) if options.json => {
            writeln!(out, "{}", serde_json::to_string(&Distribution::answering(&answer))?)?;
        }
        Ok(answer) => {
            terminal::print(out, &present(&answer, Room { lines: 21, has_image: false }))?
        }
        Err(error) if options.json => json::print(&Err(error))?,
        Err(error) => {
            let refusal = systems.explain(text, options.notation, error);
            terminal::print(&mut io::stderr(), &refusal.into_reply())?;
        }
    }
    Ok(code)
}

impl<'a> Distribution<'a> {
    fn of(side: &'a Side, cumulative: Option<Cumulative>) -> Self {
        let Side { odds, summary, .. } = side;
        let outcome = |&(number, p)| Outcome {
            value: json::number(number),
            p,
            at_least: None,
            at_most: None,
        };
        let mut outcomes: Vec<Outcome> = odds.outcomes().iter().map(outcome).collect();
        let mut total = 0.0;
        let mut add = |p: f64| {
            total += p;
            Some(f64::min(total, 1.0))
        };
        match cumulative {
            Some(Cumulative::AtLeast) => {
                outcomes.iter_mut().rev().for_each(|row| row.at_least = add(row.p))
            }
            Some(Cumulative::AtMost) => {
                outcomes.iter_mut().for_each(|row| row.at_most = add(row.p))
            }
            None => {}
        }
        let mut this = Self {
            exact: odds.is_exact(),
            mean: summary.map(|summary| summary.mean),
            outcomes,
            texts: odds
                .texts()
                .iter()
                .map(|(text, p)| Text { text: text.as_str(), p: *p })
                .collect(),
            more: serde_json::Map::new(),
            against: None,
            others: Vec::new(),
        };
        let row = |(outcome, p): &(diceparser::Outcome, f64)| json!({"id": outcome.id, "name": outcome.name, "p": p});
        let rows: Vec<Value> = odds.system_outcomes().iter().map(row).collect();
        this.set("system_outcomes", Some(rows).filter(|rows| !rows.is_empty()));
        this.set("success", odds.success());
        this.set("samples", odds.samples());
        this.set("margin", odds.margin());
        this.set("mean_margin", summary.and_then(|summary| summary.mean_margin));
        this.set("per_repeat", side.is_per_repeat.then_some(true));
        let warnings = Vec::from_iter(side.warnings.iter().map(ToString::to_string));
        this.set("warnings", Some(warnings).filter(|all| !all.is_empty()));
        let failure = odds.failure().map(|(p, error)| json!({"p": p, "error": error.to_string()}));
        this.set("failure", failure);
        this
    }

    /// The first command's distribution, marked as an estimate if either side of a comparison is one.
    fn answering(answer: &'a Answer) -> Self {
        let mut this = Self::of(&answer.first, answer.cumulative);
        this.others = answer.others.iter().map(|side| Self::of(side, answer.cumulative)).collect();
        if let Some(comparison) = &answer.comparison {
            this.exact = answer.margin().is_none();
            this.against = Some(Box::new(Self::of(&comparison.second, None)));
            this.set("samples", answer.samples());
            this.set("margin", answer.margin());
            match comparison.asked(&answer.first) {
                Some(chance) => this.set("chance", Some(chance.p)),
                None => {
                    for (result, chance) in comparison.results(&answer.first) {
                        let key = match result {
                            ContestResult::Win => "win",
                            ContestResult::Tie => "tie",
                            ContestResult::Loss => "loss",
                        };
                        this.set(key, Some(chance.p));
                    }
                }
            }
        }
        this
    }

    fn set(&mut self, key: &str, value: Option<impl Into<Value>>) {
        self.more.extend(value.map(|value| (key.to_owned(), value.into())));
    }
}
