//! The replies of `!clock`.

use dicebot_chat::reply::{Line, Reply, any_of, bold, clip, code};
use dicebot_chat::sentence;
use dicebot_chat::typed::Question;
use dicebot_framework::{Call, Outcome, Page, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::clocks::{
    Clock, ClockError, Clocks, LONGEST_NAME, MOST_CLOCKS, MOST_SEGMENTS,
};
use diceparser::Stats;

/// A clock with more segments would wrap on a phone, and is shown as its numbers alone.
const MOST_DRAWN: u32 = 20;

/// Shows how full a clock is: `2/6`, or `2/10 and 1 tick` for a track.
fn progress(clock: &Clock) -> String {
    let each = clock.ticks_in_box();
    let (filled, size) = (clock.filled / each, clock.size / each);
    match clock.filled % each {
        0 => format!("{filled}/{size}"),
        ticks => text!("clocks-progress-with-ticks", filled, size, ticks),
    }
}

fn line(clock: &Clock) -> Line {
    let each = clock.ticks_in_box();
    let drawn = |at: u32| match clock.filled.saturating_sub(at * each) {
        0 => '○',
        ticks if ticks < each => '◐',
        _ => '●',
    };
    let boxes = clock.size / each;
    let face = if boxes > MOST_DRAWN {
        String::new()
    } else {
        (0..boxes).map(drawn).chain([' ']).collect()
    };
    let (name, progress) = (&clock.name, bold(progress(clock)));
    match &clock.track {
        Some(track) => {
            sentence!("clocks-name-rank-face-progress", name, rank = track.rank, face, progress)
        }
        None if clock.filled == clock.size => {
            sentence!("clocks-name-face-progress-it-is", name, face, progress)
        }
        None => sentence!("clocks-name-face-progress", name, face, progress),
    }
}

fn command(clock: &Clock, change: &str) -> String {
    format!("clock {} {change}", clock.name)
}

/// Shows a clock, and where it stood `before`.
pub fn shown(call: &Call<'_>, clock: &Clock, before: Option<&Clock>) -> Reply {
    let changes = ["+1", "-1"]
        .into_iter()
        .map(|change| (change.to_owned(), change))
        .chain(clock.track.as_ref().map(|_| (text!("clocks-button-roll"), "roll")));
    let buttons = Vec::from_iter(
        changes.filter_map(|(label, change)| call.button(&label, &command(clock, change))),
    );
    let line = match before {
        Some(before) => sentence!("clocks-it-was", clock = line(clock), before = progress(before)),
        None => line(clock),
    };
    Reply {
        buttons: Vec::from_iter(Some(buttons).filter(|row| !row.is_empty())),
        ..Reply::new(line)
    }
}

pub fn made(call: &Call<'_>, clock: &Clock) -> Reply {
    let [advance, roll] = ["+1", "roll"].map(|change| call.to_type(&command(clock, change)));
    shown(call, clock, None).lines((!call.can_show().buttons).then(|| match clock.track {
        Some(_) => sentence!("clocks-mark-progress-end", advance, roll),
        None => sentence!("clocks-move-it-with-advance", advance),
    }))
}

pub fn removed(call: &Call<'_>, clock: &Clock) -> Reply {
    let again = clock.track.as_ref().map_or_else(|| progress(clock), |track| track.rank.clone());
    Reply::new(sentence!(
        "clocks-removed-make-again",
        name = clock.name,
        progress = progress(clock),
        again = call.to_type(&command(clock, &again))
    ))
    .lines(clock.track.as_ref().filter(|_| clock.filled > 0).map(|track| {
        let marks = format!("={}", clock.filled / track.ticks_in_box);
        sentence!("clocks-then-give-progress", marks = call.to_type(&command(clock, &marks)))
    }))
}

pub fn list(call: &Call<'_>, all: &[Clock], page: usize) -> Outcome {
    if all.is_empty() {
        return Ok(Reply::new(sentence!(
            "clocks-channel-has-no-clocks",
            new = call.to_type("clock Alarm 6")
        )));
    }
    Page::number(page).continued_by(
        call,
        "clock list",
        &text!("clocks-title"),
        all.iter().collect(),
        line,
    )
}

pub fn name_is_missing(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!("clocks-name-comes-first", new = call.to_type("clock Alarm 6")))
}

/// Asks what a bare number means for a clock that is there already.
pub fn size_or_change(call: &Call<'_>, clock: &Clock, number: u32) -> Refusal {
    let resized = (clock.track.is_none()
        && (clock.filled.max(1)..=MOST_SEGMENTS).contains(&number))
    .then(|| format!("{}/{number}", clock.filled));
    let offers = [format!("+{number}"), format!("={number}")].into_iter().chain(resized);
    let unclear =
        text!("clocks-already-what-does-do", name = clock.name, progress = progress(clock), number);
    call.ask(Question::new(unclear, offers.map(|change| format!("{} {change}", clock.name))))
}

/// Asks whether what was `typed` is for a clock with a similar name, or makes a new one.
pub fn same_or_new(call: &Call<'_>, clock: &Clock, typed: &str) -> Refusal {
    let last = typed.split_whitespace().next_back().unwrap_or_default();
    let sign = if last.starts_with(char::is_numeric) { "+" } else { "" };
    let offers = [format!("{} {sign}{last}", clock.name), format!("new {typed}")];
    call.ask(Question::new(text!("clocks-new-one", name = clock.name), offers))
}

pub fn has_no_roll(clock: &Clock) -> Refusal {
    Refusal::new(text!("clocks-clock-only-track-rank", name = clock.name))
}

pub fn not_found(call: &Call<'_>, clocks: &Clocks, name: &str, fitting: &[usize]) -> Refusal {
    let (name, names) = (clip(name, LONGEST_NAME), clocks.all.iter().map(|clock| &*clock.name));
    Refusal::new(match (fitting, Stats::nearest(&name, names)) {
        ([], Some(nearest)) => {
            sentence!("clocks-no-clock-did-mean", name, nearest = code(nearest))
        }
        ([], None) => sentence!(
            "clocks-no-clock-new-one",
            name,
            clock = call.to_type(&format!("clock {name} 6")),
            track = call.to_type(&format!("clock {name} dangerous"))
        ),
        _ => sentence!(
            "clocks-name-could-be-all",
            name,
            all = any_of(fitting.iter().take(8).map(|&at| code(&clocks.all[at].name)))
        ),
    })
}

pub fn explain<'a>(call: &'a Call<'_>) -> impl Fn(ClockError) -> Refusal + 'a {
    move |error| {
        Refusal::new(match error {
            ClockError::BadName => sentence!("clocks-clocks-name-starts-letter", LONGEST_NAME),
            ClockError::BadSize => sentence!("clocks-clock-has-1-segments", MOST_SEGMENTS),
            ClockError::TooMany => sentence!(
                "clocks-channel-has-clocks-which",
                MOST_CLOCKS,
                remove = call.to_type("clock NAME rm")
            ),
        })
    }
}
