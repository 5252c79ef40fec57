//! The many ways in which people lay out the same sheet, stat block or table.

use super::chat_with;

/// Each case is a file, the commands to type with it, and a part of the replies.
async fn check(cases: &[(&str, &str, &str)]) {
    for (file, typed, wanted) in cases {
        let replies = chat_with(file, "1", &typed.replace(" / ", "\n")).await;
        assert!(replies.contains(wanted), "{file}\ngave {replies}\nwithout {wanted}");
    }
}

#[tokio::test]
async fn nobody_gets_the_stats_of_another() {
    let (tom, as_tom) = ("!char import Tom / !char", "!char new Tom HP=5 / !char import / !char");
    let in_columns = "Stat,Ragna,Tom\nPlayer,Ann,Bob\nHP,44,28\nAC,18,12\n";
    check(&[
        ("Player,Hero,HP,AC\nAnn,Ragna,44,18\nBob,Tom,28,12\n", tom, "Tom\nHP 28, AC 12\n\n"),
        ("Name,Character,HP,AC\nAnn,Ragna,44,18\nBob,Tom,28,12\n", tom, "Tom\nHP 28, AC 12\n\n"),
        ("Player,HP,AC\nAnn,44,18\nTom,28,12\n", tom, "Tom\nHP 28, AC 12\n\n"),
        ("Party,,Evening\nName,HP,AC\nRagna,44,18\nTom,28,12\n", tom, "Tom\nHP 28, AC 12\n\n"),
        ("Name,STR,Mod,DEX,Mod\nRagna,16,+3,12,+1\nTom,8,-1,-,-\n", tom, "Tom\nSTR 8\n\n"),
        ("Name,Ragna,Tom\nHP,44,28\nAC,18,\nSTR,16,\n", tom, "Tom\nHP 28\n\n"),
        ("Name: Ragna\nHP: 44\n\nName: Tom\nHP: 28\n", tom, "Tom\nHP 28\n\n"),
        ("Stat,Ragna,Tom,Total\nHP,44,28,72\n", tom, "Tom\nHP 28\n\n"),
        ("Name,Ragna,Max\nHP,44,28\n", "!char import Max / !char", "Max\nHP 28\n\n"),
        (in_columns, as_tom, "Tom\nHP 28, AC 12\n\n"),
        (in_columns, "!char import Ragnar", "several characters: Ragna, Tom"),
        (
            "Ragna Ironfist\nHP: 44\nAC: 18\n",
            as_tom,
            "!char import Ragna Ironfist or !char import Tom",
        ),
    ])
    .await;
}

#[tokio::test]
async fn a_sheets_totals_are_the_files() {
    let dnd = "!system use dnd5e / !char import Ragna / !char export csv";
    let coc = "!system use coc7 / !char import Harvey / !char export csv";
    check(&[
        ("Spot Hidden: 60% (30/12)\nDodge: 40%\n", coc, "spot hidden,60\ndodge,40"),
        ("Spot Hidden,0.6\nDodge,0.05\n", coc, "spot hidden,60\ndodge,5"),
        ("Skill,Base,Points,Total\nSpot Hidden,25,35,60\n", coc, "spot hidden,60"),
        ("Skill,Ability,Bonus\nAthletics,STR,+5\n", dnd, "athletics,5"),
        ("Name,HP,Max HP,AC\nRagna,30,44,18\n", dnd, "hp,30 of 44"),
        ("Stat,Current,Max\nHP,30,44\nAC,18,\n", dnd, "hp,30 of 44\nac,18"),
        ("STR,16,,HP,44\nDEX,12,,AC,18\n", dnd, "dex score,12\nhp,44 of 44\nac,18"),
        ("Weapon,Attack,Damage\nSword,+5,1d8+3\n", dnd, "Sword,d20+5 to hit; 1d8+3 damage"),
        ("Sword: +6 to hit, 1d8+3 slashing\n", dnd, "Sword,d20+6 to hit; 1d8+3 slashing"),
        ("Strength: 16\nSaving Throws:\nStrength: +6\n", dnd, "str score,16\nstr save,6"),
        (
            "Saves: Con +5\nSkills: Athletics +6, Arcana +4\n",
            dnd,
            "con save,5\nathletics,6\narcana,4",
        ),
        ("Saves:\nCon: +4\nHP: 20\nStr: 16\n", dnd, "con save,4\nhp,20 of 20\nstr score,16"),
        ("Stat,Current,Max\nStr,16,20\nKi,3,3\n", dnd, "str score,16\nKi,3 of 3"),
        ("hp,20 of 38\nhealth,3\n", dnd, "hp,20 of 38\nhealth,3"),
        ("AC:\u{a0}18\ntags: [pc]\nWeapon: Sword (1d8)\n", dnd, "Not imported: tags; Weapon"),
        ("# Ragna\nAC:: 18\nClass:: Bard\n", dnd, "ac,18\nClass,Bard"),
        ("Class: Fighter 3 / Wizard 2\nAC: 18\n", dnd, "level,5"),
        (
            "AC: 18\nEmail: a@example.org\nBackstory: Born at sea.\n",
            dnd,
            "Not imported: Email; Backstory",
        ),
    ])
    .await;
}

#[tokio::test]
async fn a_plain_sheets_export_imports_as_it_was_where_a_game_is_on() {
    let rows =
        "game,none\nstr,3\ncon,12\nbonus,2\nattack,bonus\nhero,1\nresist,fire\nnotes,16 (old)\n";
    let typed = "!system use dnd5e / !char import Ragna / !char export csv";
    check(&[(rows, typed, &format!("name,Ragna\n{rows}"))]).await;
}

#[tokio::test]
async fn importing_again_keeps_what_play_and_the_player_have_made() {
    let pathbuilder = include_str!("../../data/files/char-pathbuilder-5.json");
    check(&[
        ("Name,Ragna\nhp,28 of 28\nki,5 of 5\n", "!char import / !hp -10 / !char import", "Kept as they were in play: hp 18/28"),
        ("Name,Ragna\nhp,9 of 28\n", "!char new Ragna hp=18/28 / !char import / !char", "Ragna\nhp 9/28"),
        ("Name,Ragna\nHP,30\n", "!char new Ragna hp=18/28 / !char import", "Kept as they were in play: hp 18/30"),
        (
            "Name: Harvey\nSAN: 60\nLuck: 50\n",
            "!system use coc7 / !char import / !sanity -5 / !char import",
            "sanity 55/99, luck 50/99 · The whole sheet",
        ),
        (
            pathbuilder,
            "!char import / !char set mace=\"d20+1 to hit agile; 1d6 bludgeoning\" / !char import / !char export csv",
            "to hit agile; 2d6+2 bludgeoning",
        ),
        ("", "!st Anne-Marie-力量50敏捷60意志50 / !st 侦查+5", "Anne-Marie: spot hidden 30\n"),
    ])
    .await;
}

#[tokio::test]
async fn a_stat_block_gives_its_own_numbers_or_none() {
    let head = "AC 15\nHP 45\nSTR 16 DEX 14 CON 12 INT 6 WIS 18 CHA 8\nCR 1\nActions\n";
    let bite = "Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) piercing damage";
    let save = "Each creature must make a DC 13 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save";
    let with = |actions: &str| format!("Foe\n{head}{actions}\n");
    let cases = [
        (
            format!("Spider\n{head}Web. It has AC 10, 5 hit points.\n{}", with("")),
            "Foe: hp 45/45, ac 15",
        ),
        (
            with("").replace("DEX 14 CON 12 INT 6 WIS 18", "INT 6 DEX 14 WIS 18 CON 12"),
            "dex +2 (14), con +1 (12), int -2 (6)",
        ),
        (with("").replace("HP 45", "Hit Points: 6d8+18"), "hp 45/45"),
        (with("").replace("HP 45", "Hit Points 1 35 (18d8 + 54)"), "hp 135/135"),
        (with("").replace("AC 15", "Medium fey, evil\nInitiative +7 (17)\nAC 15"), "initiative +7"),
        (
            format!("# Foe\n*Source: My Book*\n## Stats\nMedium fey, any\nalignment\n{head}"),
            "Saved Foe",
        ),
        (
            with("").replace("CR 1", "**Damage Immunities** :: poison\n**CR** :: 1"),
            "immune: poison",
        ),
        (
            with(&format!("{bite} plus 7 (2d6) fire damage on a critical hit.")),
            "1d4+3 piercing # see its",
        ),
        (
            with(&format!("Burst. {save}, or half on a success.")),
            "burst = dex save dc 13 half; 2d6 fire\n",
        ),
        (
            with(&format!("Burst. {save}, or 3 (1d6) fire damage on a successful one.")),
            "I cannot run these for you: Burst",
        ),
        (
            with(&format!("Burst (Costs 2 Actions, Recharges 5-6). {save}.")),
            "burst charges 1/1 (recharge 5)",
        ),
        (
            with(&format!("Roar. It roars\nFire breath (1/Short Rest). {save}.")),
            "2d6 fire; uses fire breath charges",
        ),
        (with(&format!("{bite}.\nHowl: {save}.")), "howl = dex save dc 13"),
        (
            with(&format!("{bite}.\n{}.", bite.replace("Bite", "+1 Spear & Shield"))),
            "spear shield = d20+5",
        ),
        (
            with(&format!("{bite}.\nSpirit\n{}", head.replace("HP 45", "HP as its maker's"))),
            "after Foe has no plain number",
        ),
    ];
    let typed = "!monster import / !monster show foe";
    check(&Vec::from_iter(cases.iter().map(|(file, wanted)| (file.as_str(), typed, *wanted))))
        .await;
}

#[tokio::test]
async fn a_table_keeps_the_die_and_the_links_of_its_file() {
    let rows = "\n\n| Roll | Meets |\n|-|-|\n| 2-10 | wolves |\n| 11-20 | bears |\n";
    let linked = "| d2 | Name | Job |\n|-|-|-|\n| 1 | Al | smith |\n| 2 | Bo | cook |\n^npc\n\n\
                  | d1 | Quest |\n|-|-|\n| 1 | `dice: 3[[Note^npc]]\\|Job` by [[Places/D20 Inn]] %%a trap%% |\n^quest\n";
    let foundry = r#"{"name": "t", "formula": "1d1", "results": [{"range": [1, 1],
        "text": "[[/r 2d6[fire] + 3]], @Damage[1d4[acid]], @Check[reflex|dc:20]"}]}"#;
    let (import, show) = ("!table import t", "!table import / !table show quest");
    check(&[
        (&format!("## Road (d12 + d8){rows}"), import, "on d12+d8"),
        (&format!("## Road\nRoll 1d12 + 1d8 on this table.{rows}"), import, "on 1d12+1d8"),
        (&format!("## Road (d20){rows}"), import, "d20 leaves a gap"),
        ("# Loot\nRoll 2d2 goblins, each with one:\n- a\n- b\n- c\n", import, "3 rows, on 1d3"),
        (
            "# Exported: today\n# By: Ann\nd6,Meets\n1-3,wolves\n4-6,bears\n",
            import,
            "2 rows, on d6",
        ),
        ("## Mood (2d2)\n- sour\n- calm\n- glad\n", import, "3 rows, on 2d2"),
        ("|d4|A|\n|-|-|\n|1-2|a|\n\n\\page\n\n|d4|A|\n|-|-|\n|3-4|b|\n", import, "2 rows, on d4"),
        ("d6,x,,\n1-3,a,,\n4-6,,,\n,,,b\n", import, "Nothing was imported"),
        (linked, show, "1: [[table npc-job 3 times]] by D20 Inn\n"),
        (foundry, import, "1: [[2d6 + 3]], [[1d4]] acid, DC 20 reflex\n"),
    ])
    .await;
}
