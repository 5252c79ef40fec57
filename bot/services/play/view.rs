//! The replies of actions and moves. Each leads with what happened, and has its working last.

use dicebot_chat::reply::{Button, Line, Reply, bold, clip, joined};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_locales::text;
use dicebot_tabletop::game::{Creature, Degree, Modifier, Moved, Resolved, Strike, Usage, Verdict};
use dicebot_tabletop::sheet::{Damage, Impact, Stat, Value};
use diceparser::spaced;

use crate::fights::{LoadedFight, order};
use crate::sheets::view::{self, listed};

/// With more strikes than this, they share a line even where a reply may have many.
const MOST_LINES: usize = 12;

/// An action that has been resolved.
pub struct Shown<'a> {
    pub loaded: &'a LoadedFight,
    pub actor: &'a Creature,
    pub usage: &'a Usage,
    pub resolved: &'a Resolved,
    /// The places of the targets for whom a game master has yet to confirm it.
    pub waiting: &'a [usize],
}

/// Names what conditions have added to a `roll`: `stealth, with blessed +1d4, poisoned dis`.
pub fn with_modifiers(roll: &str, all: &[Modifier]) -> String {
    let all =
        Vec::from_iter(all.iter().map(|Modifier { source, text }| format!("{source} {text}")));
    match all.is_empty() {
        true => roll.to_owned(),
        false => text!("actions-with-modifiers", roll, modifiers = all.join(", ")),
    }
}

/// Says what an impact does: `9 piercing + 5 fire, prone`. `taken` is what is left of its damage after defences.
pub fn impact(impact: &Impact, taken: Option<i64>) -> String {
    let part = |Damage { amount, kind }: &Damage| match kind {
        Some(kind) => text!("actions-amount-of-kind", amount, kind),
        None => text!("actions-damage", amount),
    };
    let rolled = Vec::from_iter(impact.damage.iter().map(part)).join(" + ");
    let total = impact.damage.iter().fold(0_i64, |sum, part| sum.saturating_add(part.amount));
    let damage = match taken.filter(|taken| *taken != total) {
        Some(taken) if taken < total => text!("actions-damage-after-defences", taken, rolled),
        Some(taken) => text!("actions-damage-with-weakness", taken, rolled),
        None if impact.damage.len() > 1 => text!("actions-damage-in-total", total, rolled),
        None => rolled,
    };
    let parts = [
        Some(damage).filter(|text| !text.is_empty()),
        impact.healing.map(|healing| text!("actions-healed", healing)),
        impact.temporary_hit_points.map(|number| text!("actions-temporary-hit-points", number)),
        view::conditions(&impact.conditions),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn attack_result(attack: &Verdict) -> String {
    match attack.degree {
        Degree::CriticalSuccess => text!("actions-attack-critical-hit"),
        Degree::Success => text!("actions-attack-hit"),
        Degree::Failure | Degree::CriticalFailure => text!("actions-attack-miss"),
    }
}

fn save_result(name: &str, save: &Verdict) -> String {
    match save.degree {
        Degree::CriticalSuccess => text!("actions-target-saves-critically", name),
        Degree::Success => text!("actions-target-saves", name),
        Degree::Failure => text!("actions-target-fails", name),
        Degree::CriticalFailure => text!("actions-target-fails-critically", name),
    }
}

impl Shown<'_> {
    /// Says what the strike with this `index` did.
    fn outcome(&self, index: usize, strike: &Strike) -> Line {
        let Some(at) = strike.target else { return self.without_target(strike) };
        let (target, is_waiting) = (&self.loaded.fight[at], self.waiting.contains(&at));
        let done =
            impact(&strike.impact, Some(strike.taken).filter(|_| !target.is_hidden && !is_waiting));
        let is_last =
            self.resolved.strikes[index + 1..].iter().all(|later| later.target != Some(at));
        let moves_health = |other: &Strike| {
            other.target == Some(at)
                && other.impact
                    != Impact { conditions: other.impact.conditions.clone(), ..Impact::default() }
        };
        let health = order::health_at(self.loaded, at)
            .filter(|_| is_last && !is_waiting && self.resolved.strikes.iter().any(moves_health));
        let is_down = self.loaded.hit_points(target).is_some_and(|hit_points| hit_points.is_down());
        let state = match (is_down, target.is_hidden) {
            (true, _) => "down",
            (_, true) => "hurt",
            _ => "numbers",
        };
        let name = &target.name;
        let saved = strike.save.as_ref().map(|save| save_result(name, save));
        let who = saved.as_ref().unwrap_or(name);
        let Some(attack) = &strike.attack else {
            let done = bold(match (done.is_empty(), self.usage.action.has_effect()) {
                (true, true) => text!("actions-no-effect"),
                (true, false) => text!("actions-done"),
                _ => done,
            });
            return match health {
                Some(health) => sentence!("actions-name-done-now-health", who, done, state, health),
                None => sentence!("actions-name-done", who, done),
            };
        };
        let result = bold(attack_result(attack));
        let result = if done.is_empty() {
            result
        } else {
            sentence!("actions-result-done", result, done = bold(&done))
        };
        match (health, &saved) {
            (Some(health), Some(saved)) => {
                sentence!("actions-result-save-and-health", result, saved, state, health)
            }
            (Some(health), None) => {
                sentence!("actions-result-name-is-health", result, name, state, health)
            }
            (None, _) => sentence!("actions-result-name", result, who),
        }
    }

    fn without_target(&self, strike: &Strike) -> Line {
        let done = impact(&strike.impact, None);
        let attack = strike.attack.as_ref().map(|attack| match &attack.roll {
            Some((total, _)) if attack.degree == Degree::Success && !attack.is_judged => {
                text!("actions-total-to-hit", total)
            }
            _ => attack_result(attack),
        });
        let save = self
            .resolved
            .save
            .as_ref()
            .filter(|_| strike.attack.as_ref().is_none_or(|attack| attack.degree.is_success()));
        let save = save.map(|(stat, dc, scale)| {
            let scale = scale.as_ref().map(|scale| format!(", {scale}")).unwrap_or_default();
            format!("({}{scale})", text!("actions-save-dc", stat, dc))
        });
        let parts = attack.into_iter().chain(Some(done).filter(|done| !done.is_empty()));
        let all = Some(joined(parts.map(bold), ": "))
            .filter(|line| !line.spans.is_empty())
            .unwrap_or_else(|| bold(text!("actions-done")));
        let is_only_shown = !self.usage.action.is_hostile() && !self.usage.is_aimless;
        let all = if is_only_shown { sentence!("actions-would-give", all) } else { all };
        all.text(save.map(|save| format!(" {save}")).unwrap_or_default())
    }

    /// Shows how an attack or a save came about. A hidden creature's save has no total, as its bonus is hidden.
    fn verdict(verdict: &Verdict, is_attack: bool, has_total: bool) -> String {
        let roll = match (&verdict.roll, verdict.target.filter(|_| is_attack)) {
            (Some((_, working)), _) if !has_total || verdict.is_whole => working.clone(),
            (Some((total, working)), Some(ac)) => {
                spaced(&[&text!("actions-total-against-ac", total, ac), "=", working])
            }
            (Some((total, working)), None) => spaced(&[&total.to_string(), "=", working]),
            (None, _) => text!("actions-no-roll"),
        };
        let forced = verdict
            .forced_by
            .as_ref()
            .map(|condition| format!("({condition})"))
            .unwrap_or_default();
        spaced(&[&with_modifiers(&roll, &verdict.modifiers), &forced])
    }

    fn working(&self) -> Line {
        let (mut parts, mut saves) = (Vec::new(), Vec::new());
        for strike in &self.resolved.strikes {
            parts.extend(strike.attack.as_ref().map(|attack| Self::verdict(attack, true, true)));
            parts.extend(strike.rolls.iter().map(|working| clip(working, 200)));
            if let Some((save, target)) =
                strike.save.as_ref().zip(strike.target.map(|at| &self.loaded.fight[at]))
            {
                saves.push(format!(
                    "{} {}",
                    target.name,
                    Self::verdict(save, false, !target.is_hidden)
                ));
            }
        }
        if let Some(last) = parts.last_mut() {
            *last = with_modifiers(last, &self.resolved.modifiers);
        }
        if let Some((stat, dc, _)) = self.resolved.save.as_ref().filter(|_| !saves.is_empty()) {
            parts.push(format!("{}: {}", text!("actions-save-dc", stat, dc), saves.join(", ")));
        }
        let notes = [&self.usage.action.note, &self.usage.label]
            .into_iter()
            .filter(|note| !note.is_empty());
        let label = String::from_iter(notes.map(|note| format!(" # {}", clip(note, 100))));
        let working =
            if parts.is_empty() { String::new() } else { format!(": {}", parts.join(" · ")) };
        Line::from(&self.usage.name).text(working).working_after(1).text(label)
    }

    /// Shows the counters that have paid for the action, or says that none has.
    fn costs(&self, call: &Call<'_>) -> Option<Line> {
        let (costs, is_aimed) = (&self.resolved.costs, !self.usage.targets.is_empty());
        if is_aimed {
            let is_shown = !costs.is_empty() && !self.actor.is_hidden;
            let left = joined(
                costs.iter().filter_map(|name| self.actor.sheet.stat(name)).map(view::stat),
                ", ",
            );
            return is_shown.then(|| sentence!("actions-counters-left", left));
        }
        match costs.first() {
            _ if !self.usage.action.is_hostile() && !self.usage.is_aimless => Some(sentence!(
                "actions-no-target-nothing-has",
                own = call.to_type(&format!("{} me", self.usage.name))
            )),
            Some(name) => Some(sentence!(
                "actions-no-target-nothing-spent",
                spend = call.to_type(&format!("{name} -1"))
            )),
            None => (!self.loaded.fight.is_party && !self.usage.is_aimless && !self.usage.has_ac())
                .then(|| sentence!("actions-no-target")),
        }
    }
}

pub fn action(call: &Call<'_>, shown: &Shown<'_>) -> Reply {
    let outcomes = shown
        .resolved
        .strikes
        .iter()
        .enumerate()
        .map(|(index, strike)| shown.outcome(index, strike));
    let outcomes = Vec::from_iter(outcomes);
    // A platform with buttons is often read on a phone. The others have wide lines, but few of them.
    let (is_roll, has_room) =
        (outcomes.len() == 1, call.can_show().buttons && outcomes.len() <= MOST_LINES);
    let outcomes = if has_room { outcomes } else { vec![joined(outcomes, " · ")] };
    let reply = Reply {
        is_roll: is_roll && shown.resolved.notes.is_empty(),
        if_cut: vec![text!("actions-working-is-cut")],
        ..Reply::default()
    };
    let working = joined([shown.working()].into_iter().chain(shown.costs(call)), " · ");
    let reply = reply
        .lines(outcomes)
        .line(working)
        .lines(shown.resolved.lacks_levels.then(|| sentence!("actions-lacks-levels")));
    match shown
        .resolved
        .strikes
        .first()
        .is_some_and(|first| first.attack.is_none() && first.target.is_some())
    {
        true => reply.led_by(
            text!("actions-whose-action", whose = shown.actor.name(), action = shown.usage.name)
                + " · ",
        ),
        false => reply.led_by(format!("{}: ", shown.actor.name())),
    }
}

pub fn with_how_to_confirm(call: &Call<'_>, mut reply: Reply) -> Reply {
    if call.can_show().buttons {
        reply.buttons.push(vec![
            Button::new(text!("actions-confirm"), "init confirm").primary(),
            Button::new(text!("actions-reject"), "init reject"),
        ]);
        return reply.line(text!("actions-waits-for-game-master"));
    }
    let [confirm, reject] = ["init confirm", "init reject"].map(|typed| call.to_type(typed));
    reply.line(sentence!("actions-waits-game-masters", confirm, reject))
}

/// Lists the stats that differ from what they were `before`. A hidden creature's stay hidden.
fn changes(before: &Creature, after: &Creature) -> Vec<Line> {
    let shown = |(index, stat): (usize, &Stat)| match before.sheet.stats.get(index) {
        Some(old) if old == stat => None,
        old => Some(match old.and_then(|old| stat.value.difference_from(&old.value)) {
            Some(by) => view::moved(stat, by),
            None if stat.value == Value::Words(String::new()) => return None,
            None => view::stat(stat),
        }),
    };
    after.sheet.stats.iter().enumerate().filter(|_| !after.is_hidden).filter_map(shown).collect()
}

/// Lists what has changed on a creature's sheet, if anything has.
pub fn changed(before: &Creature, after: &Creature) -> Option<Line> {
    Some(changes(before, after))
        .filter(|all| !all.is_empty())
        .map(|all| view::stats_of(after.name(), all))
}

/// Shows a counter that was changed by hand, even if it has stayed as it was.
pub fn counted(name: &str, before: &Creature, after: &Creature) -> Line {
    let mut all = changes(before, after);
    if all.is_empty() {
        all.push(
            after
                .sheet
                .stat(name)
                .filter(|_| !after.is_hidden)
                .map_or_else(|| name.into(), view::stat),
        );
    }
    view::stats_of(after.name(), all)
}

pub fn moved(name: &str, before: &Creature, after: &Creature, moved: &Moved) -> Reply {
    let label = if moved.label.is_empty() {
        String::new()
    } else {
        format!("# {}", clip(&moved.label, 100))
    };
    let purpose = spaced(&[&with_modifiers(name, &moved.modifiers), &label]);
    let changes = Some(changes(before, after)).filter(|all| !all.is_empty()).map(listed);
    let rolls = moved.rolls.iter().map(|working| Line::from(clip(working, 300)));
    let parts = Vec::from_iter(rolls.chain(changes));
    let has_news = !parts.is_empty()
        || !moved.notes.is_empty()
        || before.sheet.conditions != after.sheet.conditions;
    let line = match has_news {
        true => joined(parts.into_iter().chain([purpose.into()]), " · "),
        false => sentence!("actions-move-changed-nothing", purpose),
    };
    let is_gone = |name: &&String| after.condition(name).is_none();
    let timed =
        before.sheet.conditions.iter().filter(|old| old.rounds.is_some()).map(|old| &old.name);
    let ended =
        Vec::from_iter(timed.filter(is_gone).map(|name| (after.name().to_owned(), name.clone())));
    Reply::new(line)
        .lines(order::ended(&ended).filter(|_| moved.notes.is_empty()))
        .led_by(format!("{}: ", after.name()))
}

/// Gives each of the party a line, or several one where there is no room for that.
pub fn in_lines(call: &Call<'_>, title: Line, lines: Vec<Line>) -> Reply {
    let per_line = lines.len().div_ceil(call.page_size()).max(1);
    Reply::new(title).lines(lines.chunks(per_line).map(|some| joined(some.to_vec(), " · ")))
}
