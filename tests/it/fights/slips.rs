//! What people type in a fight that is not quite what the manual says.

use super::member;
use crate::harness::program::Home;

#[tokio::test]
async fn damage_that_may_miss_its_mark_is_asked_about() {
    let home = Home::new();
    let (mut dana, mut ann) = (member(&home, "dana"), member(&home, "ann"));
    dana.say("!init add 3 Goblin =9 hp 50").await;
    dana.say("!init add Eye of Night =1 hp 9").await;
    dana.say("!init add Fire Elemental =1 hp 9").await;
    ann.expect(&[
        ("!char new Ragna hp=28/28", "ready"),
        ("!init join =5", "joins"),
        ("!hp -2 fire Goblin3", "Changing Goblin3 is for"),
        ("!hp -7g2", "Changing Goblin2 is for"),
        ("!hp -7 To Goblin3", "Changing Goblin3 is for"),
        ("!hp -7 to the nigh", "Is this change for Eye of Night"),
        ("!hp -7 to Kobold1", "Nobody here is named Kobold1"),
        ("!hp -2d6 g4", "Nobody here is named g4"),
        ("!hp -1 @bob", "only a note?"),
        ("!hp +5 tripled", "I have no rule for"),
        ("!hp -0 arrow to the knee", "28/28"),
        ("!hp -3 fire", "25/28 (-3) # fire"),
        ("!hp +1 potion of healing", "26/28 (+1) # potion of healing"),
        ("!hp full.", "Ragna: 28/28 (+2)"),
    ])
    .await;
    dana.expect(&[
        ("!hp -7 to all goblins", "meant !hp Goblin1,Goblin2,Goblin3 -7 # to all goblins"),
        ("!hp Goblin1 -5 and Goblin2", "!hp Goblin1,Goblin2 -5 # and Goblin2 or !hp Goblin1 -5 #"),
        ("!hp g1 -8 slashing and 3 fire", "!hp g1 -11 # slashing and 3 fire or !hp g1 -8 #"),
        ("!hp g1 -7 -d4", "!hp g1 -(7+d4) or !hp g1 -(7-d4)"),
        ("!hp g1 -8-3; cold", "!hp g1 -11 cold or !hp g1 -5 cold"),
        ("!hp g1 -7, g2 -3", "!hp g1 -7 or !hp Goblin2 -3"),
        ("!hp g1 -14 resistant", "!hp g1 -14 half # resistant or"),
        ("!hp g1 takes 7", "!hp g1 -7 # takes or !hp g1 +7 # takes or !hp g1 =7 # takes"),
        ("!hp 7 g1", "!hp Goblin1 -7 or"),
        ("!hp Goblin1", "50/50"),
        ("!hp -7 at g3", "Goblin3: 43/50"),
        ("!hp g1 and g2 -15 half", "Goblin1: 43/50 (-7), Goblin2: 43/50 (-7) · 15, halved"),
        ("!hp g1 -10 max", "Goblin1: 40/40"),
        ("!hp g1 -1 + 2 - stab the goblin", "37/40 (-3) · 3 = 1 + 2 # stab the goblin"),
        ("!hp g1 －１ # 3 and g2", "36/40 (-1) # 3 and g2"),
    ])
    .await;
}

#[tokio::test]
async fn a_note_changes_neither_the_amount_nor_whom_it_is_for() {
    let exchanges = [
        ("!char new Vex dex=3 con=2 hp=20/20", "ready"),
        ("!init add Orc, Wolf =9 hp 50", "opens"),
        ("!init join =5", "Vex joins"),
        ("!hp -3 orc attack", "meant !hp -3 # orc attack or !hp Orc -3 # orc attack"),
        ("!hp -4 wolf bite", "meant !hp -4 # wolf bite or"),
        ("!hp -7 - con save failed", "!hp -7 # con save failed or !hp -7 - con # save failed"),
        ("!hp -7 plus con maybe", "!hp -7+con"),
        ("!hp -7 - con # save failed", "Vex: 15/20"),
        ("!hp Orc -8 half-orc axe", "meant !hp Orc -8 # half-orc axe or"),
        ("!hp Orc -8 double attack", "meant !hp Orc -8 # double attack or"),
        ("!hp Orc -8 double axe", "only a note?"),
        ("!hp Orc +5 max healing", "only a note?"),
        ("!hp Orc -8 half?", "meant !hp Orc -8 half # half? or"),
        ("!hp Orc heal 5", "meant !hp Orc +5 # heal or"),
        ("!hp -8 Orc half damage", "Orc: 46/50"),
        ("!hp -8 Wolf half", "Wolf: 46/50"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn prose_is_no_name_and_switches_no_rule_on() {
    let exchanges = [
        ("!init join +3 no adv", "meant !init join +3 or !init join +3 adv"),
        ("!char new Vex dex=3 con=2 hp=20/20", "ready"),
        ("!init join +3 lost my advantage", "meant !init join +3 or !init join +3 advantage"),
        ("!init join +2 surprised", r#"meant !init join +2 or !init join +2 "surprised""#),
        ("!init add Bat +2 no adv", "meant !init add Bat +2 or !init add Bat +2 adv"),
        ("!init add Bat not hidden", "meant !init add Bat or !init add Bat hidden or"),
        ("!init add +2 Bat not with advantage", "meant !init add +2 Bat or"),
        ("!init join +2 vex", "Vex joins on 12"),
        (r#"!init join +2 "surprised""#, "surprised joins on 12"),
        ("!init set Vex +3 no adv", "meant !init set Vex +3 or !init set Vex +3 adv"),
        ("!init set +3 no adv", "meant !init set +3 or !init set +3 adv"),
    ];
    Home::new().chat("--faces 10,10").expect(&exchanges).await;
}

#[tokio::test]
async fn a_name_is_kept_as_typed_or_asked_about() {
    let exchanges = [
        ("!init add Guard 2 =4", r#"!init add "Guard 2" =4 or !init add 2x Guard =4"#),
        ("!init add Dee, Eli, Fay =3", "Dee 3, Eli 3, Fay 3"),
        ("!init add 2 Orc and 3 Elf", "!init add 2 Orc or !init add 3 Elf"),
        ("!i add 3 Ogre -hp 40", "Ogre 8 = d20 (5) + 3"),
        ("!i add Imp init =2, 21 hp, 17 ac", "Imp 2 · 21/21 · AC 17"),
        ("!hp Imp max -5", "meant !hp Imp -5 max or"),
        ("!cond Dee prone and Eli", r#"!cond Dee,Eli prone or !cond Dee "prone and Eli""#),
        ("!cond Dee blinded until end of turn", "Dee: blinded until end of turn"),
        ("!cond Eli prone", "Eli: prone"),
        ("!cond Eli no longer prone", "meant !cond Eli prone off or"),
        ("!notation avrae", "read as avrae"),
        ("!i add 3 Bat", "!init add +3 Bat or !init add 3x Bat"),
    ];
    Home::new().chat("--faces 5").expect(&exchanges).await;
}

#[tokio::test]
async fn a_phones_capitals_dashes_and_full_stops_change_nothing() {
    let exchanges = [
        ("!char new Ragna hp=28/28 ammo=9 wis=–1", "ammo 9, wis -1"),
        ("!char set wis+=1 ammo - = 1", "wis 0 (+1), ammo 8 (-1)"),
        ("!char set ammo - 1", "meant !char set ammo-=1 or"),
        ("!char set ammo to 5", "meant !char set ammo=5 or"),
        ("!hp max 30", "meant !hp =30/30"),
        ("!hp -7 g2", "Nobody here is named g2"),
        ("!hp -7 x2", "hp 14/28 (-14)"),
        ("!init add Wolf =3", "opens with Wolf 3"),
        ("!cond Wolf stunned For 2 Rounds.", "Wolf: stunned (2 rounds)"),
        ("!cond Wolf stunned off.", "no conditions"),
        ("!i add 12 Dwarf -P", "Added Dwarf 12"),
        ("!i add 12 Elf -n 2 -p", "Elf1 12, Elf2 12"),
        ("!i add 2 Pug -p -1", "Added Pug -1"),
        ("!i add Gnu hp 2d1 =15 +2", "Gnu 17"),
        ("!i add Elk hp 2d1 +2 -p 12", "Elk 12 · 4/4"),
        ("!i add Orc hp 2d1+2 +3 =25", "Orc 25 · 4/4"),
        ("!i add Yak +3 = 25", "Added Yak 25"),
        ("!i add Bat +3=25", "Added Bat 25"),
        ("!i add Eel +3 hp 2d1 =25", "Eel 25 · 2/2"),
        ("!hp Eel -1w1", "Eel: 1/2"),
        ("!hp Eel +1к1", "Eel: 2/2"),
        ("!i add Hob hp 2d1+2 +1 +1d1", "· 4/4"),
        ("!i add Imp hp 2d1 +1 +1d1", "· 3/3"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn a_reply_says_where_hit_points_and_turns_went() {
    let exchanges = [
        ("!init add Bear hp 1d1 +12 +1", "Bear 11 = d20 (10) + 1 · 13/13"),
        ("!init add Wolf hp 1d1 +2", "!init add Wolf hp 1d1+2 or !init add Wolf +2 hp 1d1"),
        ("!init add Wolf +2 hp 1d1", "Wolf 12"),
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
    member(&home, "eve")
        .expect(&[("!init add Rat", "A manager names a game master with !gm set")])
        .await;
}

#[tokio::test]
async fn a_mistyped_name_gets_the_command_with_the_nearest_one() {
    let home = Home::new();
    let mut dana = member(&home, "dana");
    dana.say("!init add 2 Goblin =9 hp 11").await;
    for (typed, offer, done) in [
        ("!hp Gobln1 -3", "!hp Goblin1 -3", "Goblin1: 8/11 (-3)"),
        ("!hp Gobln1,Gobiln2 -1 fire", "!hp Goblin1,Goblin2 -1 fire", "Goblin2: 10/11 (-1) # fire"),
        ("!cond Gobln1 prone 2", "!cond Goblin1 prone 2", "Goblin1: prone (2 rounds)"),
        ("!init set Gobln1 =15", "!init set Goblin1 =15", "Goblin1 has initiative 15"),
        ("!init rm Gobln1", "!init rm Goblin1", "Removed Goblin1."),
    ] {
        let asked =
            format!("dana: ⚠ Nobody in this fight is named Gobln1.\nYou may have meant {offer}");
        assert_eq!(dana.say(typed).await, asked);
        dana.expect(&[(offer, done)]).await;
    }
    dana.expect(&[("!hp Dragon -3", "named Dragon. See !init list")]).await;
    member(&home, "ann").expect(&[("!hp Gobln2 -3", "Changing Goblin2 is for")]).await;
}

#[tokio::test]
async fn a_rule_word_before_prose_is_offered_with_and_without() {
    let exchanges = [
        ("!init add Bat +2 adv not", "meant !init add Bat +2 adv or !init add Bat +2 or"),
        ("!init add Bat hidden not +1", "meant !init add Bat hidden +1 or !init add Bat +1"),
        (
            "!init join +2 with advantage not",
            "meant !init join +2 with advantage or !init join +2 or",
        ),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn a_creature_in_lower_case_is_a_name_before_a_rule_word() {
    let exchanges = [
        ("!init add dire wolf adv", "dire wolf 15 = 2d20k1 (15, ~2~)"),
        ("!init add Giant rats dis", "Giant rats 3 = 2d20kl1"),
        ("!init add bat no adv", "meant !init add bat or !init add bat adv or"),
        ("!init add dire wolf without adv", "⚠ I did not expect wolf without."),
    ];
    Home::new().chat("--faces 15,2,3,9").expect(&exchanges).await;
}

#[tokio::test]
async fn a_word_of_healing_puts_healing_first_among_the_offers() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.say("!init add Orc =9 hp 5/20").await;
    for word in ["heal", "heals", "healed", "healing", "regain", "regains"] {
        let offers = format!("meant !hp Orc +5 # {word} or !hp Orc -5 # {word} or");
        chat.expect(&[(&format!("!hp Orc {word} 5"), &offers)]).await;
    }
}
