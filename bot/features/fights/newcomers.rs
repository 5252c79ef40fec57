//! Entering a fight: `add` and `join`.

use dicebot_app::characters::{self, Active, Counter};
use dicebot_chat::reply::{Line, Reply, clip};
use dicebot_chat::typed::Typed;
use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Text};
use dicebot_services::sheets;
use dicebot_services::sheets::amount::{Amount, Seen};
use dicebot_services::sheets::show::listed;

use super::action_cards::{self, Dealing};
use super::action_deck::Action;
use super::entry::{self, Entry, Verb};
use super::fight::{Combatant, MOST_COMBATANTS};
use super::loaded::LoadedFight;
use super::names;
use super::view::{self, Shown};

pub async fn add(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = LoadedFight::open_or_new(call).await?;
    let has_taken_charge = loaded.take_charge(call).await?;
    let is_taken_over = has_taken_charge && !loaded.is_new();
    let (dealing, entry) = read(call, &loaded, Verb::Add, &typed)?;
    if !has_taken_charge {
        loaded.ensure_run_by_caller(call, "Adding others").await.map_err(|refusal| match loaded
            .own(call)
            .is_empty()
        {
            true => {
                refusal.line(Line::from("To take part yourself: ").code(call.typed("init join")))
            }
            false => refusal,
        })?;
    }
    entry.name.split(',').try_for_each(|name| check_name(call, name))?;
    let (mut places, rolls) = enter(call, &mut loaded, &entry).await?;
    let lead = if loaded.is_new() { "The fight opens with " } else { "Added " };
    let dealt = action_cards::deal_in(call, &mut loaded, &mut places, dealing, lead)?;
    let name = |at: usize| format!("{} ", loaded.fight.combatants[at].name);
    let line = match (dealt, &places[..], &rolls[..]) {
        (Some(line), ..) => line,
        (_, &[at], [roll]) => {
            with_working(Line::from(lead).text(name(at)), roll).text(view::state(&loaded, at))
        }
        _ => {
            let state = view::state(&loaded, places[0]);
            let are_alike = places.iter().all(|&at| view::state(&loaded, at) == state);
            let shown = places.iter().zip(&rolls).map(|(&at, roll)| {
                let line = Line::from(name(at)).bold(roll.number.to_string());
                line.text(if are_alike { String::new() } else { view::state(&loaded, at) })
            });
            let roll = entry.initiative_roll(call);
            let each =
                format!(" (each {}{})", clip(&roll, 60), if are_alike { &*state } else { "" });
            listed(lead.into(), shown).text(each)
        }
    };
    let reply = Reply::new(line.text(when(&loaded, &places)))
        .lines(action_cards::unused(&loaded.fight, &entry.typed_initiative()))
        .lines(is_taken_over.then(|| "You run this fight now.".into()))
        .lines(how_to_go_on(call, &loaded));
    let hidden = view::hidden_numbers(call, &loaded, &places);
    let what = format!("adding {}", names::joined(&loaded.fight, &places));
    let reply = loaded.commit(call, what, reply, Shown::UnderReply).await?;
    Ok(view::whisper(call, hidden, reply).await)
}

pub async fn join(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let mut loaded = LoadedFight::open_or_new(call).await?;
    super::turns::ensure_same_fight(call, &loaded)?;
    let (dealing, mut entry) = read(call, &loaded, Verb::Join, &typed)?;
    if entry.count.is_some() || entry.name.contains(',') {
        return Err(call.misuse("One joins at a time"));
    }
    let active = call.character.as_ref().map(|active| active.character.clone());
    let character = match &*entry.name {
        "" => active,
        name => sheets::find(call, name).await?.map(|sheet| sheet.character),
    };
    let person = &call.request.person;
    match &character {
        Some(character) => entry.name.clone_from(&character.name),
        // It may have any signs, which would keep others from typing it.
        None if entry.name.is_empty() => entry.name = name_of_player(&person.name),
        None => check_name(call, &entry.name)?,
    }
    let key = character.as_ref().map(|character| character.key());
    let lacks_sheet = |it: &Combatant| {
        it.is_played_by(&person.id)
            && it.character.is_none()
            && it.hp.is_none()
            && it.name == entry.name
    };
    if let Some(at) = loaded.fight.combatants.iter().position(lacks_sheet).filter(|_| key.is_some())
    {
        loaded.fight.combatants[at].character = key;
        loaded.load_sheets(call).await?;
        let line = format!(
            "{} keeps their place, now with the sheet{}",
            entry.name,
            view::state(&loaded, at)
        );
        let what = format!("bringing {}'s sheet", entry.name);
        return loaded.commit(call, what, Reply::new(line), Shown::UnderReply).await;
    }
    let is_same = |it: &&Combatant| match key {
        Some(_) => it.character == key,
        None => it.name.eq_ignore_ascii_case(&entry.name),
    };
    if let Some(same) =
        loaded.fight.combatants.iter().filter(|it| it.is_played_by(&person.id)).find(is_same)
    {
        if loaded.fight.progress.deck.is_some() {
            return Err(Refusal::new(format!("{} is in the fight already.", same.name)));
        }
        let cause = format!(
            "{} is in the fight already, on {}. To change that: ",
            same.name, same.initiative
        );
        return Err(Refusal::new(
            Line::from(cause).code(call.typed(&format!("init set {} =12", same.name))),
        ));
    }

    let unused = action_cards::unused(&loaded.fight, &entry.typed_initiative());
    let stat = character.as_ref().and_then(|it| it.stat("init").or_else(|| it.stat("initiative")));
    if let Some(stat) = stat.filter(|_| entry.initiative.is_empty()) {
        entry.initiative.clone_from(&stat.name);
    }
    if let Some(key) = &key
        && call
            .character
            .as_ref()
            .is_some_and(|it| !it.is_chosen_here && it.character.key() == *key)
    {
        loaded.writes.push(sheets::choosing(call, key).await?);
    }
    let on_sheet = character.as_ref().and_then(|it| it.hit_points()).filter(|_| entry.hp.is_some());
    let on_sheet = on_sheet.map(|stat| {
        format!("Those hit points are for this fight only. The sheet keeps {}.", stat.value).into()
    });
    let call = &character.map_or_else(|| call.clone(), |it| call.playing(Active::new(it, true)));
    let (mut places, rolls) = enter(call, &mut loaded, &entry).await?;
    let combatant = &mut loaded.fight.combatants[places[0]];
    (combatant.player, combatant.character) = (Some(person.clone()), key);
    let name = combatant.name.clone();
    loaded.load_sheets(call).await?;

    let dealt = action_cards::deal_in(call, &mut loaded, &mut places, dealing, "Joining: ")?;
    let line = dealt.unwrap_or_else(|| {
        let line = with_working(Line::from(format!("{name} joins on ")), &rolls[0]);
        line.text(view::state(&loaded, places[0]))
    });
    let line = line.text(when(&loaded, &places));
    let reply = Reply::new(line).lines(unused).lines(on_sheet);
    let reply = reply.lines(how_to_go_on(call, &loaded));
    loaded.commit(call, format!("{name} joining"), reply, Shown::UnderReply).await
}

fn read(
    call: &Call<'_>,
    loaded: &LoadedFight,
    verb: Verb<'_>,
    typed: &str,
) -> Result<(Dealing, Entry), Refusal> {
    let typed = Typed::new(typed).rest(0);
    let (dealing, rest) = Dealing::read(&loaded.fight, typed);
    let mut kept = rest.split_whitespace().peekable();
    let of_cards = typed.split_whitespace().filter(|word| kept.next_if_eq(word).is_none());
    Ok((dealing, entry::read(call, verb, &rest, &Vec::from_iter(of_cards).join(" "))?))
}

fn name_of_player(name: &str) -> String {
    let fits = |&letter: &char| characters::check_name(&format!("a{letter}")).is_ok();
    let name: String = name
        .chars()
        .skip_while(|it| !it.is_alphabetic())
        .filter(fits)
        .take(characters::LONGEST_NAME)
        .collect();
    if name.is_empty() { "Player".to_owned() } else { name.trim().to_owned() }
}

fn check_name(call: &Call<'_>, name: &str) -> Result<(), Refusal> {
    characters::check_name(name).map_err(|cause| {
        let cause = match name {
            "" => "The name is missing.".to_owned(),
            _ => format!("{} will not do: {cause}.", clip(name, 40)),
        };
        Refusal::new(cause)
            .line(Line::from("Write it like ").code(call.typed("init add 6 Goblin +2 hp 11")))
    })
}

pub fn with_working(line: Line, roll: &Amount) -> Line {
    let number = roll.number.to_string();
    let working = roll.working.as_deref().unwrap_or_default();
    line.bold(&number).text(match working.strip_prefix(&number) {
        Some(rest) => rest.to_owned(),
        None if working.is_empty() => String::new(),
        None => format!(" · {working}"),
    })
}

/// For newcomers whose place in this round has gone by.
fn when(loaded: &LoadedFight, places: &[usize]) -> String {
    let fight = &loaded.fight;
    let late = places.iter().filter(|&&at| fight.current().is_some_and(|current| at < current));
    match late.copied().collect::<Vec<_>>() {
        late if late.is_empty() => String::new(),
        late => format!(
            ". First turn in round {}: {}.",
            fight.progress.round + 1,
            names::joined(fight, &late)
        ),
    }
}

pub fn how_to_go_on(call: &Call<'_>, loaded: &LoadedFight) -> Option<Line> {
    (loaded.is_new() && !call.can_show().buttons).then(|| {
        let line = Line::from("Players type ").code(call.typed("init join")).text(", and ");
        line.code(call.typed("init next")).text(" starts round 1.")
    })
}

/// Rolls for newcomers and puts them in. It gives their places, and each one's initiative.
async fn enter(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    entry: &Entry,
) -> Result<(Vec<usize>, Vec<Amount>), Refusal> {
    let (fight, each) = (&mut loaded.fight, entry.count.unwrap_or(1));
    let count = each.saturating_mul(entry.name.split(',').count());
    let room = MOST_COMBATANTS - fight.combatants.len().min(MOST_COMBATANTS);
    if !(1..=room).contains(&count) {
        return Err(match count {
            0 => call.misuse("Add at least one"),
            _ => Refusal::new(format!(
                "A fight holds at most {MOST_COMBATANTS}, so there is room for {room} more."
            )),
        });
    }
    let rolls = match fight.progress.deck {
        Some(_) => vec![Amount::plain(0.into()); count],
        None => roll_initiative(call, entry, count).await?,
    };
    let hit_points = roll_hit_points(call, entry, count).await?;
    let first = fight.last_combatant + 1;
    let (mut kinds, mut names) = (entry.name.split(','), Vec::new().into_iter());
    for (roll, hp) in rolls.iter().zip(hit_points) {
        if names.len() == 0 {
            names = names::numbered(fight, kinds.next().unwrap_or_default(), each).into_iter();
        }
        let name = names.next().unwrap_or_default();
        fight.last_combatant += 1;
        fight.combatants.push(Combatant {
            id: fight.last_combatant,
            name,
            initiative: roll.number,
            modifier: roll.modifier,
            player: None,
            character: None,
            hp,
            ac: entry.ac,
            is_hidden: entry.is_hidden.unwrap_or_default(),
            conditions: Vec::new(),
            action: Action::default(),
        });
    }
    fight.sort();
    Ok(((first..=fight.last_combatant).filter_map(|id| fight.place_of(id)).collect(), rolls))
}

pub async fn roll_initiative(
    call: &Call<'_>,
    entry: &Entry,
    count: usize,
) -> Result<Vec<Amount>, Refusal> {
    let text = entry.initiative_roll(call);
    let what = format!("initiative of {}", entry.name);
    Amount::roll_each(call, &what, &text, count, Seen::ByAll).await
}

pub async fn roll_hit_points(
    call: &Call<'_>,
    entry: &Entry,
    count: usize,
) -> Result<Vec<Option<Counter>>, Refusal> {
    let Some(text) = &entry.hp else { return Ok(vec![None; count]) };
    let refusal = |cause| Refusal::new(format!("Those hit points will not do: {cause}."));
    if let Some(counter) = Counter::read(text) {
        return Ok(vec![Some(counter.map_err(refusal)?); count]);
    }
    let seen = if entry.is_hidden == Some(true) { Seen::ByFew } else { Seen::ByAll };
    let rolls =
        Amount::roll_each(call, &format!("hit points of {}", entry.name), text, count, seen)
            .await?;
    let counter = |roll: Amount| {
        // Bad dice do not kill a monster before the fight.
        let top = if roll.has_dice { roll.number.max(1.into()) } else { roll.number };
        Counter::at_top(top).map(Some).map_err(refusal)
    };
    rolls.into_iter().map(counter).collect()
}
