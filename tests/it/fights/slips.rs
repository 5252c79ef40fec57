//! What people type in a fight that is not quite what the manual says.

use super::member;
use crate::harness::program::Home;

#[tokio::test]
async fn damage_that_may_miss_its_mark_gets_a_warning() {
    let home = Home::new();
    let (mut dana, mut ann) = (member(&home, "dana"), member(&home, "ann"));
    dana.say("!init add 3 Goblin =9 hp 50").await;
    dana.say("!init add Eye of Night =1").await;
    ann.expect(&[
        ("!char new Ragna hp=28/28", "ready"),
        ("!init join =5", "joins"),
        ("!hp -7 To Goblin3", "Changing Goblin3 is for"),
        ("!hp -2 fire Goblin3", "26/28 (-2) # fire Goblin3\n⚠ Goblin3 was read as a comment"),
        ("!hp -2 fire goblin 2", "⚠ goblin was read as a comment"),
        ("!hp -2 to all goblins", "⚠ goblins was read as a comment"),
        ("!hp -7 to the goblin 2", "Changing Goblin2 is for"),
        ("!hp -7 to the nigh", "Not changed. Names go first"),
        ("!hp -7 to Kobold1", "Nobody in this fight is named Kobold1"),
        ("!hp -7g2", "Not changed. Names go first"),
        ("!hp -7 g4", "Not changed. Names go first"),
        ("!hp -2d6 g4", "Not changed. Names go first"),
        ("!hp full.", "28/28"),
    ])
    .await;
    dana.expect(&[
        ("!hp -7 at g3", "Goblin3: 43/50"),
        ("!hp Goblin1 -5 and Goblin2", "⚠ Goblin2 was read as a comment"),
        ("!hp Goblin1 -8 slashing and 3 fire", "⚠ the 3 was read as a comment"),
        ("!hp Goblin1 -7 -d4", "To take off both, type -7+d4"),
        ("!hp Goblin1 -7 -w4", "To take off both, type -7+w4"),
        ("!hp Goblin1 -8-3 cold", "To take off both, type -8+3,"),
        ("!hp Goblin1 -8-3; cold", "To take off both, type -8+3,"),
        ("!hp Goblin1 -5 Goblin2 -5", "Not changed. Names go first"),
        ("!hp g1 -7 g2", "Not changed. Names go first"),
        ("!hp g1 -1d8 + 2 g3 bites", "Not changed. Names go first"),
        ("!hp g3 -1 and g1,g2", "⚠ g1,g2 was read as a comment"),
        ("!hp g3 -1 and goblin 2", "⚠ goblin was read as a comment"),
        ("!hp g3 -1 slashing, 3", "⚠ the 3 was read as a comment"),
        ("!hp g3 -1 fire And 3, cold", "⚠ the 3 was read as a comment"),
        ("!hp g1 -7, g2 -3", "one change at a time"),
        ("!hp Goblin1 -4 fire -3 cold", "one change at a time"),
        ("!hp Goblin1", "37/50"),
    ])
    .await;
    for clear in [
        "g1 -1 Ragna stabs",
        "g1 -1 from Goblin 2",
        "-1 from the Goblin2",
        "-1 from a big goblin",
        "+1 potion of healing",
        "g1 -1 # 3 and g2",
        "g1 -1 + 2 fire",
    ] {
        let who = if clear.starts_with(['-', '+']) { &mut ann } else { &mut dana };
        let reply = who.say(&format!("!hp {clear}")).await;
        assert!(!reply.contains('⚠'), "{clear} gave {reply}");
    }
}

#[tokio::test]
async fn a_phones_capitals_dashes_and_full_stops_change_nothing() {
    let exchanges = [
        ("!char new Ragna hp=28/28 ammo=9 wis=–1", "ammo 9, wis -1"),
        ("!char set wis+=1 ammo - = 1", "wis 0 (+1), ammo 8 (-1)"),
        ("!char set ammo - 1", "ammo-=1"),
        ("!char set ammo to 5", "Nothing was changed"),
        ("!hp max 30", "For Ragna: !hp -3"),
        ("!hp -7 g2", "Not changed"),
        ("!hp -7 x2", "14/28"),
        ("!init add Wolf =3", "Wolf"),
        ("!cond Wolf stunned For 2 Rounds.", "Wolf: stunned (2)"),
        ("!cond Wolf stunned off.", "no conditions"),
        ("!i add 12 Dwarf -P", "Added Dwarf 12"),
        ("!i add 12 Elf -n 2 -p", "Elf1 12, Elf2 12"),
        ("!i add 2 Pug -p -1", "Pug1 -1, Pug2 -1"),
        ("!i add Gnu hp 2d1 =15 +2", "Gnu 17"),
        ("!i add Elk hp 2d1 +2 -p 12", "Elk 12 · 4/4"),
        ("!i add Orc hp 2d1+2 +3 =25", "Orc 25 · 4/4"),
        ("!i add Yak +3 = 25", "Added Yak 25"),
        ("!i add Bat +3=25", "Added Bat 25"),
        ("!i add Eel +3 hp 2d1 =25", "Eel 25 · 2/2"),
        ("!hp Eel -1w1", "Eel: 1/2"),
        ("!hp Eel +1к1", "Eel: 2/2"),
        ("!i add Hob hp 2d1+2 +1 +1d1", "· 4/4"),
        ("!i add Imp hp 2d1 +1 +1d1", "· 2/2"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn a_reply_says_where_hit_points_and_turns_went() {
    let exchanges = [
        ("!init add Bear hp 1d1 +12 +1", "Bear 11 = d20 (10) + 1 · 13/13"),
        ("!init add Wolf hp 1d1 +2", "⚠ +2 went to initiative"),
        ("!char new Ragna hp=21/28", "ready"),
        ("!init join =1 hp 20", "for this fight only. The sheet keeps 21/28."),
        ("!init next", "Wolf is up"),
        ("!init next", "Bear is up"),
        ("!init set Ragna =30", "⚠ No turn this round: Ragna."),
        ("!init set Wolf =1", "⚠ Up later this round, even after a turn: Wolf."),
    ];
    Home::new().chat("--faces 10,1,10,1").expect(&exchanges).await;
}

#[tokio::test]
async fn a_manager_who_plays_too_keeps_their_monsters_from_bystanders() {
    let home = Home::new();
    let exchanges = [("!init join =3", "joins"), ("!init add Ogre =12", "You run this fight now")];
    home.chat("--user op").expect(&exchanges).await;
    member(&home, "eve").expect(&[("!init add Rat", "A manager names one with !gm set")]).await;
}
