//! Fits menus, buttons and suggestions into Discord's limits, and turns a used control into its
//! command.

use dicebot_chat::reply::{Button, Choice, MOST_ROWS, Menu, Reply, clip};
use dicebot_framework::Suggestion;
use serenity::all::{
    AutocompleteChoice, ButtonStyle, ComponentType, CreateActionRow, CreateButton,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::model::InteractionData;

const LONGEST_BUTTON_LABEL: usize = 80;
const LONGEST_MENU_TEXT: usize = 100;

pub fn rows(reply: &Reply) -> Vec<CreateActionRow> {
    let buttons = |row: &Vec<Button>| CreateActionRow::Buttons(row.iter().map(button).collect());
    let menus = reply.menus.iter().map(menu).map(CreateActionRow::SelectMenu);
    menus.chain(reply.buttons.iter().map(buttons)).take(MOST_ROWS).collect()
}

pub fn command(used: &InteractionData) -> String {
    let sign = if used.component_type == Some(ComponentType::UserSelect) { "@" } else { "" };
    used.values.iter().fold(used.custom_id.clone(), |line, value| format!("{line} {sign}{value}"))
}

/// Turns suggestions into choices. A value is sent as typed and cannot be shortened, so a
/// suggestion with too long a value is left out.
pub fn suggested(suggestions: Vec<Suggestion>) -> Vec<AutocompleteChoice> {
    let fits =
        |suggestion: &Suggestion| suggestion.value.encode_utf16().count() <= LONGEST_MENU_TEXT;
    let choice = |Suggestion { label, value }| {
        AutocompleteChoice::new(fitted(&label, LONGEST_MENU_TEXT), value)
    };
    suggestions.into_iter().filter(fits).take(Menu::MAX_CHOICES).map(choice).collect()
}

fn button(button: &Button) -> CreateButton {
    let style = if button.is_primary { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    let label = fitted(&button.label, LONGEST_BUTTON_LABEL);
    CreateButton::new(&button.command).label(label).style(style)
}

fn menu(menu: &Menu) -> CreateSelectMenu {
    let options: Vec<_> = menu.choices.iter().take(Menu::MAX_CHOICES).map(option).collect();
    let (offered, kind) = match menu.picks_people {
        true => (Menu::MAX_CHOICES, CreateSelectMenuKind::User { default_users: None }),
        false => (options.len(), CreateSelectMenuKind::String { options }),
    };
    let [least, most] =
        [menu.picks.start(), menu.picks.end()].map(|&picks| picks.min(offered) as u8);
    CreateSelectMenu::new(&menu.command, kind)
        .placeholder(fitted(&menu.prompt, LONGEST_MENU_TEXT))
        .min_values(least)
        .max_values(most)
}

fn option(choice: &Choice) -> CreateSelectMenuOption {
    let label = fitted(&choice.label, LONGEST_MENU_TEXT);
    let option =
        CreateSelectMenuOption::new(label, &choice.value).default_selection(choice.is_picked);
    match choice.detail.as_str() {
        "" => option,
        detail => option.description(fitted(detail, LONGEST_MENU_TEXT)),
    }
}

/// Shortens a text to a limit of Discord's, which may count an emoji as two characters.
pub fn fitted(text: &str, most: usize) -> String {
    let wide = text.chars().take(most).filter(|c| c.len_utf16() == 2).count();
    clip(text, most - wide.min(most / 2))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_menu_allows_no_more_picks_than_it_has_choices() {
        let choice = |value: &str| Choice {
            label: format!("die {value}"),
            value: value.to_owned(),
            ..Choice::default()
        };
        let (prompt, command) = ("Which dice?".to_owned(), "reroll".to_owned());
        let menus = vec![Menu {
            prompt,
            command,
            choices: ["1", "2"].map(choice).into(),
            picks: 1..=3,
            picks_people: false,
        }];
        let sent = json!(rows(&Reply { menus, ..Reply::default() }));
        let menu = &sent[0]["components"][0];
        assert_eq!([&menu["type"], &menu["min_values"], &menu["max_values"]], [3, 1, 2]);
        assert_eq!(menu["options"][1]["label"], "die 2");
    }

    #[test]
    fn picked_values_follow_the_command() {
        let used = json!({"custom_id": "reroll", "component_type": 3, "values": ["1", "3"]});
        assert_eq!(command(&serde_json::from_value(used).unwrap()), "reroll 1 3");
    }

    #[test]
    fn a_label_fits_however_its_emoji_are_counted() {
        assert_eq!(fitted("attack", 6), "attack");
        for text in ["🎲".repeat(90), "🎲".repeat(10) + &"x".repeat(70)] {
            assert!(fitted(&text, 80).encode_utf16().count() <= 80);
        }
    }
}
