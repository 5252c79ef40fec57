//! The course of a fight: `begin`, `list`, `next`, `prev`, `undo` and `end`.

use dicebot_chat::reply::{Line, Reply, counted, with_commas};
use dicebot_framework::{Call, Outcome, Refusal, Word};

use super::fight::{MOST_COMBATANTS_UNDONE, MOST_UNDONE, SheetChange};
use super::loaded::{LoadedFight, no_fight};
use super::newcomers::how_to_go_on;
use super::view::{self, MOST_ROWS, Shown};
use super::{action_cards, names};

pub async fn begin(call: &Call<'_>, order: Option<Word>) -> Outcome {
    match order {
        Some(word) if word.eq_ignore_ascii_case("cards") => return action_cards::cards(call).await,
        Some(_) => return Err(call.misuse("Only cards may follow, for Savage Worlds")),
        None => {}
    }
    let mut loaded = LoadedFight::open_or_new(call).await?;
    if !loaded.take_charge(call).await? {
        if loaded.fight.opener.is_none() {
            loaded.ensure_run_by_caller(call, "Running this fight").await?;
        }
        let cause = Line::from("A fight is on here already. ").code(call.typed("init next"));
        return Err(Refusal::new(
            cause.text(" goes on with it, and ").code(call.typed("init end")).text(" ends it."),
        ));
    }
    let state = if loaded.is_new() { "The fight is open" } else { "You run this fight now" };
    let line = Line::from(format!("{state}. Add monsters, as in "));
    let reply = Reply::new(line.code(call.typed("init add 3 Goblin +2 hp 7")))
        .lines(how_to_go_on(call, &loaded));
    loaded.save(call, reply, Shown::UnderReply).await
}

fn summary(loaded: &LoadedFight) -> Line {
    let fight = &loaded.fight;
    match fight.current() {
        Some(at) => Line::from(format!("Round {}: ", fight.progress.round))
            .bold(&fight.combatants[at].name)
            .text(" is up."),
        None if fight.combatants.is_empty() => "Nobody is in the fight yet.".into(),
        None => format!("{} in the fight, and no turn taken yet.", fight.combatants.len()).into(),
    }
}

pub async fn list(call: &Call<'_>, page: Option<Word>) -> Outcome {
    let mut loaded = LoadedFight::open(call).await?;
    loaded.load_sheets(call).await?;
    let count = loaded.fight.combatants.len();
    let all: Vec<usize> = (0..count).collect();
    let hidden = match view::hidden_numbers(call, &loaded, &all) {
        Some(hidden) if loaded.is_run_by_caller(call).await? => Some(hidden),
        _ => view::hidden_numbers(call, &loaded, &loaded.own(call)),
    };
    let reply = Reply::new(summary(&loaded));
    let reply = match page {
        None if call.can_show().buttons => {
            view::with_tracker(call, &mut loaded, reply, Shown::UnderReply).await?
        }
        page => {
            let pages = count.div_ceil(MOST_ROWS).max(1);
            let current = loaded.fight.current().unwrap_or(0) / MOST_ROWS + 1;
            let number = page.map_or(Some(current), |page| page.parse().ok());
            let number = call.check_page(number, pages)?;
            let rows = all.into_iter().skip((number - 1) * MOST_ROWS).take(MOST_ROWS);
            let next = (pages > 1).then(|| {
                let next = call.typed(&format!("init list {}", number % pages + 1));
                Line::from(format!("Page {number} of {pages}. Next: ")).code(next)
            });
            reply.lines(rows.map(|at| view::row(&loaded, at))).lines(next)
        }
    };
    Ok(view::whisper(call, hidden, reply).await)
}

/// Refuses a button of an earlier fight.
pub fn ensure_same_fight(call: &Call<'_>, loaded: &LoadedFight) -> Result<(), Refusal> {
    match call.stamp {
        Some(stamp) if stamp.id != loaded.fight.id => Err(Refusal::new("That fight is over.")),
        _ => Ok(()),
    }
}

pub async fn next(call: &Call<'_>) -> Outcome {
    let mut loaded = LoadedFight::open(call).await?;
    ensure_same_fight(call, &loaded)?;
    if call.stamp.is_some_and(|stamp| stamp.version != loaded.fight.moves) {
        let reply = Reply { is_update: true, ..Reply::new(summary(&loaded)) };
        return view::with_tracker(call, &mut loaded, reply, Shown::UnderReply).await;
    }
    let ending = loaded.fight.current();
    match ending.map(|at| &loaded.fight.combatants[at]) {
        Some(combatant) if combatant.is_played_by(&call.request.person.id) => {}
        Some(other) => {
            loaded.ensure_run_by_caller(call, &format!("Ending {}'s turn", other.name)).await?
        }
        None => loaded.ensure_run_by_caller(call, "Starting the fight").await?,
    }
    if loaded.fight.combatants.is_empty() {
        let cause = Line::from("Nobody is in the fight yet. Type ").code(call.typed("init join"));
        return Err(Refusal::new(cause.text(" or ").code(call.typed("init add Goblin +2"))));
    }
    let round = loaded.fight.progress.round;
    let ended = ending.and_then(|at| {
        let combatant = &loaded.fight.combatants[at];
        let ends = combatant
            .conditions
            .iter()
            .filter(|it| it.duration.is_some_and(|it| it.last_round == round));
        let names: Vec<&str> = ends.map(|condition| &*condition.name).collect();
        (!names.is_empty())
            .then(|| format!("Ended for {}: {}.", combatant.name, names.join(", ")).into())
    });
    loaded.fight.advance();
    let cards = action_cards::deal_round(call, &mut loaded.fight)?;
    loaded.load_sheets(call).await?;
    let reply =
        Reply { is_update: call.is_button(), ..view::turn(&loaded).lines(cards).lines(ended) };
    loaded.commit(call, "the last change of turn".to_owned(), reply, Shown::UnderReply).await
}

pub async fn prev(call: &Call<'_>) -> Outcome {
    let mut loaded = LoadedFight::open(call).await?;
    loaded.ensure_run_by_caller(call, "Going back a turn").await?;
    if loaded.fight.current().is_none() {
        let cause = Line::from("No turn has been taken yet. To start: ");
        return Err(Refusal::new(cause.code(call.typed("init next"))));
    }
    if loaded.fight.progress.deck.is_some() && loaded.fight.current() == Some(0) {
        let cause = Line::from("This round's cards are dealt. To take the deal back: ");
        return Err(Refusal::new(cause.code(call.typed("init undo"))));
    }
    loaded.fight.go_back();
    loaded.load_sheets(call).await?;
    let reply = view::turn(&loaded);
    loaded.commit(call, "going back a turn".to_owned(), reply, Shown::UnderReply).await
}

pub async fn undo(call: &Call<'_>) -> Outcome {
    let mut loaded = LoadedFight::latest(call).await?.ok_or_else(|| no_fight(call))?;
    loaded.ensure_run_by_caller(call, "Taking a change back").await?;
    let undo = loaded.fight.undo.pop().ok_or_else(|| {
        let most = with_commas(MOST_COMBATANTS_UNDONE);
        Refusal::new(format!(
            "This fight has no change left to take back. I keep up to {MOST_UNDONE}, \
             and fewer if they changed over {most} combatants together."
        ))
    })?;
    let progress = loaded.fight.progress;
    let without_sheets = loaded.take_back(call, &undo).await?;
    let mut reply = Reply::new(format!("Took back {}.", undo.what));
    if !without_sheets.is_empty() {
        let names = names::joined(&loaded.fight, &without_sheets);
        let line = format!("Back without a sheet: {names}. Only its player can bring it, with ");
        reply = reply.line(Line::from(line).code(call.typed("init join")));
    }
    let mut places: Vec<usize> =
        undo.replaced.iter().filter_map(|it| loaded.fight.place_of(it.id)).collect();
    for SheetChange { combatant, before, after } in undo.hit_points {
        let Some(at) = loaded.fight.place_of(combatant) else { continue };
        let combatant = &loaded.fight.combatants[at];
        if loaded.hit_points(combatant) == Some(after) {
            loaded.set_hit_points(call, at, before).await?;
        } else {
            reply = reply.line(format!(
                "⚠ {}'s sheet {}, so its hit points stay.",
                combatant.name,
                if combatant.character.is_some() {
                    "has changed since"
                } else {
                    "has left the fight"
                }
            ));
        }
        places.push(at);
    }
    places.sort_unstable();
    places.dedup();
    if !call.can_show().buttons {
        reply = reply.lines(places.iter().take(4).map(|&at| view::row(&loaded, at)));
    }
    if loaded.fight.progress != progress {
        reply = reply.join(view::turn(&loaded));
    }
    loaded.save(call, reply, Shown::UnderReply).await
}

pub async fn end(call: &Call<'_>) -> Outcome {
    let mut loaded = LoadedFight::open(call).await?;
    loaded.ensure_run_by_caller(call, "Ending the fight").await?;
    loaded.load_sheets(call).await?;
    loaded.fight.progress.is_over = true;
    let after = match loaded.fight.progress.round {
        0 => String::new(),
        rounds => format!(", after {}", counted(rounds as usize, "round")),
    };
    let line = Line::from(format!("The fight is over{after}. If that was a slip: "));
    let reply = Reply::new(line.code(call.typed("init undo")));
    loaded.commit(call, "ending the fight".to_owned(), reply, Shown::WhereItWas).await
}
