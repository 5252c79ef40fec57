//! Starting a game against the calculator, and giving one up.

use dicebot_chat::reply::{Line, Reply, clip};
use dicebot_framework::{Call, Outcome, Refusal, Text};
use dicebot_games::pig::{Error, GOAL, Game, Mk, Opponent};

use super::{Pig, duel, rematch, view};
use crate::games::loaded::commit;
use crate::games::{options, sentence};

pub async fn new(call: &Call<'_>, options: Option<Text>) -> Outcome {
    let game = game(options).map_err(|cause| {
        let usage = call.typed("pig new [mk|easy|perfect] [race=N] [hold=N] [seed=X]");
        Refusal::new(cause).line(Line::from("Type ").code(usage))
    })?;
    let old = Pig::to_change(call).await?;
    let mut loaded = Pig::against(call, game)?;
    loaded.start(call, old.as_ref().map(|old| old.given_up(call)).unwrap_or_default()).await?;
    let told = Reply::default().lines(old.map(|old| view::given_up(call, &old)));
    Ok(view::going_on(call, &loaded, told.line(view::opening(&loaded))))
}

pub async fn quit(call: &Call<'_>) -> Outcome {
    let Some(loaded) = Pig::to_change(call).await? else {
        return duel::withdraw(call).await;
    };
    commit(call, loaded.given_up(call)).await?;
    Ok(rematch::offer(call, &loaded, Reply::new(view::given_up(call, &loaded))).await)
}

fn game(text: Option<Text>) -> Result<Game, String> {
    let (mut opponent, mut race, mut hold, mut seed) = (None, None, None, None);
    let number = |name: &str, value: &str| {
        let number = value.parse().ok().filter(|&number| number <= GOAL);
        number.ok_or_else(|| format!("{name}= takes a whole number from 0 to {GOAL}."))
    };
    for (name, value) in options(text) {
        let is_repeated = match (name.as_str(), value) {
            ("mk", None) => opponent.replace(Opponent::default()).is_some(),
            ("easy", None) => opponent.replace(Opponent::Easy).is_some(),
            ("perfect", None) => opponent.replace(Opponent::Perfect).is_some(),
            ("race", Some(value)) => race.replace(number(&name, &value)?).is_some(),
            ("hold", Some(value)) => hold.replace(number(&name, &value)?).is_some(),
            ("seed", Some(value)) => {
                seed.replace(value.parse().map_err(sentence::<Error>)?).is_some()
            }
            _ => return Err(format!("I did not expect \"{}\".", clip(&name, 30))),
        };
        if is_repeated {
            return Err("Give the opponent and each option once.".to_owned());
        }
    }
    let opponent = match opponent.unwrap_or_default() {
        Opponent::Mk(usual) => Opponent::Mk(
            Mk::new(race.unwrap_or(usual.race()), hold.unwrap_or(usual.hold()))
                .map_err(sentence)?,
        ),
        _ if race.or(hold).is_some() => return Err("Only mk has race= and hold=.".to_owned()),
        other => other,
    };
    Ok(seed.map_or_else(|| Game::new(opponent), |seed| Game::seeded(opponent, seed)))
}
