//! A sheet as a reply.

use dicebot_app::characters::{Character, Roster, Stat, Value};
use dicebot_chat::identity::Id;
use dicebot_chat::reply::{Button, Line, MOST_ROWS, Reply, clip, counted};
use dicebot_framework::{Call, Mention, OptionalText, Outcome, Refusal};
use dicebot_services::game_masters;
use dicebot_services::rights::{self, Right};
pub use dicebot_services::sheets::show::{PAGE_CHARS, chars, listed, stat};
use dicebot_services::sheets::{active, find, named, plain_name};
use diceparser::Stats;

/// On each page: a line of counters, one of numbers, and one for each saved roll.
fn pages(call: &Call<'_>, character: &Character) -> Vec<Vec<Line>> {
    let group = |stat: &Stat| match stat.value {
        Value::Counter(_) => 0,
        _ if stat.value.number().is_some() => 1,
        _ => 2,
    };
    let mut stats: Vec<&Stat> = character.stats.iter().collect();
    stats.sort_by_key(|stat| group(stat));
    let (mut pages, mut page) = (Vec::new(), Vec::<Line>::new());
    let (mut used, mut last_group) = (0, None);
    for each in stats {
        let shown = stat(each);
        let goes_on = last_group.replace(group(each)) == Some(group(each)) && group(each) < 2;
        if used + chars(&shown) > PAGE_CHARS || (!goes_on && page.len() >= call.page_size()) {
            pages.push(std::mem::take(&mut page));
            used = 0;
        }
        used += chars(&shown);
        let mut line = page.pop_if(|_| goes_on).map(|it| it.text(", ")).unwrap_or_default();
        line.spans.extend(shown.spans);
        page.push(line);
    }
    pages.push(page);
    pages
}

pub fn roll_button(
    call: &Call<'_>,
    character: &Character,
    label: &str,
    roll: &str,
) -> Option<Button> {
    call.button(label, &format!("char roll \"{}\" {roll}", character.name))
}

pub fn buttons(call: &Call<'_>, character: &Character) -> Vec<Vec<Button>> {
    let rolls = character.stats.iter().filter(|stat| stat.value.number().is_none());
    let buttons = rolls.filter_map(|Stat { name, .. }| {
        roll_button(call, character, name, name)
            .or_else(|| call.button(name, &format!("roll {name}")))
    });
    let buttons: Vec<Button> = buttons.take(MOST_ROWS * Button::MAX_IN_ROW).collect();
    buttons.chunks(Button::MAX_IN_ROW).map(<[Button]>::to_vec).collect()
}

/// `lead`, and the sheet if it is short.
pub fn brief(call: &Call<'_>, lead: Line, character: &Character) -> Reply {
    let rest = match &pages(call, character)[..] {
        [page] if page.is_empty() => {
            vec![Line::from("Give it stats, as in ").code(call.typed("char set dex=2 hp=28/28"))]
        }
        [page] if page.len() <= 4 => page.clone(),
        _ => {
            let count = counted(character.stats.len(), "stat");
            vec![Line::from(format!("To see its {count}: ")).code(call.typed("char show"))]
        }
    };
    Reply { buttons: buttons(call, character), ..Reply::new(lead).lines(rest) }
}

pub async fn sheet(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (name, number) = typed.rsplit_once(' ').unwrap_or(("", &typed));
    let (name, number) = match number.parse() {
        Ok(number) if find(call, &typed).await?.is_none() => (name, number),
        _ => (&*typed, 1),
    };
    let own = match name {
        "" => Some(active(call).await?),
        _ => find(call, name).await?,
    };
    if let Some(own) = own {
        let buttons = buttons(call, &own.character);
        return Ok(Reply { buttons, ..page(call, &own.character, name, number)? });
    }
    if let Some(active) = &call.character
        && let Some(one) = active.character.stat(&plain_name(name))
    {
        let lead = format!("{}: ", active.character.name);
        return Ok(Reply::new(listed(lead.into(), [stat(one)].into_iter())));
    }
    let Some(character) = of_player(call, name).await? else {
        return named(call, name).await.map(|_| Reply::default());
    };
    let sheet = page(call, &character, name, number)?;
    Ok(if call.is_typed() { Reply::new(call.whisper(sheet).await) } else { sheet })
}

fn page(call: &Call<'_>, character: &Character, typed: &str, number: usize) -> Outcome {
    let mut pages = pages(call, character);
    let count = pages.len();
    call.check_page(Some(number), count)?;
    let title = Line::default().bold(&character.name).text(match count {
        _ if character.stats.is_empty() => " has no stats yet.".to_owned(),
        1 => String::new(),
        _ => format!(", page {number} of {count}"),
    });
    let next = call.typed(&format!("char show {}", format!("{typed} {}", number + 1).trim()));
    let next = (number < count).then(|| Line::from("Next: ").code(next));
    Ok(Reply::new(title).lines(pages.swap_remove(number - 1)).lines(next))
}

/// For a game master: the character of this name, or of this person, that was chosen in this channel.
/// One that is merely its player's latest may belong to another table.
async fn of_player(call: &Call<'_>, name: &str) -> Result<Option<Character>, Refusal> {
    let (store, channel) = (&call.app.store, &call.request.channel);
    let is_person = name.starts_with('@') || name.starts_with("<@");
    if is_person {
        rights::ensure(call, Right::ReadSheets, game_masters::only_for_them(call)).await?;
    } else if !rights::allows(call, Right::ReadSheets).await? {
        return Ok(None);
    }
    let chosen = async |owner: &Id, roster: Option<&Roster>| match roster
        .and_then(|roster| roster.chosen_in(channel))
    {
        Some(key) => store.load::<Character>(owner, key).await.map(|it| it.value),
        None => Ok(None),
    };
    let key = Stats::key(&plain_name(name));
    for roster in if is_person { Vec::new() } else { store.mentioning::<Roster>(channel).await? } {
        if roster
            .value
            .as_ref()
            .and_then(|it| it.chosen_in(channel))
            .is_some_and(|it| it.starts_with(&key))
        {
            return Ok(chosen(roster.owner(), roster.value.as_ref()).await?);
        }
    }
    let person = match Mention(name.to_owned()).find(call).await {
        Err(_) if !is_person => return Ok(None),
        person => person?,
    };
    let roster = store.load::<Roster>(&person.id, "").await?;
    let character = chosen(&person.id, roster.value.as_ref()).await?;
    character.map(Some).ok_or_else(|| {
        let cause = format!(
            "{} has no character active in this channel. A player chooses one with ",
            clip(&person.name, 40)
        );
        Refusal::new(Line::from(cause).code(call.typed("char use NAME")))
    })
}
