//! Characters in PDF forms.

use lopdf::{Document, Object, Stream, dictionary, text_string};

use super::chat_with;
use crate::harness::assert_has;

/// Makes a page with a widget for each `NAME=VALUE` between bars. Every second one has these from its parent.
fn form(fields: &str) -> Document {
    let mut document = Document::with_version("1.5");
    let mut widgets = Vec::<Object>::new();
    for (index, (name, value)) in
        fields.split('|').filter_map(|field| field.split_once('=')).enumerate()
    {
        let mut widget = dictionary! { "T" => text_string(name), "V" => text_string(value) };
        if index % 2 == 1 {
            widget = dictionary! { "Parent" => document.add_object(widget) };
        }
        widget.set("Subtype", "Widget");
        widgets.push(document.add_object(widget).into());
    }
    let pages = document.new_object_id();
    let page = document
        .add_object(dictionary! { "Type" => "Page", "Parent" => pages, "Annots" => widgets });
    document.objects.insert(
        pages,
        dictionary! { "Type" => "Pages", "Kids" => vec![page.into()], "Count" => 1 }.into(),
    );
    let catalog = document.add_object(dictionary! { "Type" => "Catalog", "Pages" => pages });
    document.trailer.set("Root", catalog);
    document
}

fn saved(mut document: Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).unwrap();
    bytes
}

/// Saves a document as programs of today do, with its objects packed into streams.
fn packed(mut document: Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    document.save_modern(&mut bytes).unwrap();
    bytes
}

const BEYOND: &str = "CharacterName=Zoë Reed|PLAYER NAME=Kim|CLASS  LEVEL=Cleric 1 / Warlock 3|STR=-1|STRmod=8|DEX=+2|DEXmod =14|\
    ProfBonus=+2|ST Dexterity=+3|Animal=+5|Stealth =+4|AC=15|Init=+2|MaxHP=27|CurrentHP=|TempHP=--|Total=1d8 + 3d8|\
    Defenses=Resistances - Fire, Cold\rImmunities - Disease|Actions1=Standard Actions\r\rWarding Light • 2 / Long Rest\r  Words of a book.|\
    Wpn Name=Dagger, +1|Wpn1 AtkBonus=+5|Wpn1 Damage=1d4+3 Piercing|Wpn Notes 1=+1d6 Cold, Simple, Range (20/60)|\
    Wpn Name 2=Ember|Wpn2 AtkBonus =DEX 13|Wpn2 Damage =1d8 Fire|Wpn Name 3=Breath|Wpn3 AtkBonus  =CON 12|Wpn3 Damage =2d6 Cold|\
    spellSaveDC0=13|spellHeader0==== CANTRIPS ===|spellSlotHeader0=(At Will)|spellName0=Ember|\
    spellHeader1==== 2nd LEVEL ===|spellSlotHeader1=2 Pact OO";

#[tokio::test]
async fn dnd_beyonds_pdf_gives_every_total_however_it_is_saved() {
    let stats = r#""game": "dnd5e", "str score": 8, "dex score": 14, "level": 4, "class": "Cleric / Warlock", "hp": "27/27", "ac": 15, "prof": 2, "initiative": 2, "spell dc": 13, "dex save": 3, "animal handling": 5, "stealth": 4, "resist": "fire, cold", "hit dice": "4/4", "hit die": "d8", "slot2": "2/2 short", "dagger": "d20+5 to hit; 1d4+3 piercing; 1d6 cold", "ember": "dex save dc 13 negates; 1d8 fire", "warding light": "2/2 long" }}"#;
    for file in [saved(form(BEYOND)), packed(form(BEYOND))] {
        let replies = chat_with(file, "1", "!char import\n!char export").await;
        assert_has(
            &replies,
            "Not imported: immune: Disease; the spells, as the file has no dice for them; the attack Breath\n",
        );
        assert_has(
            &Vec::from_iter(replies.split_whitespace()).join(" "),
            &format!(r#"{{"name": "Zoë Reed", "stats": {{ {stats}"#),
        );
    }
}

#[tokio::test]
async fn a_form_that_was_filled_in_by_hand_is_read_as_it_was_meant() {
    let fields = "CharacterName=Bo|ClassLevel=3rd level Ranger|STR=12|STRmod=1|DEX=3|DEXmod =17|CON=|CONmod=-1|HPMax=22|HPCurrent=9|HDTotal=3|HD=1d10|\
        AC=14 (16 w/ shield)|Wpn Name=Bow|Wpn1 AtkBonus=7|Wpn1 Damage=1d8 + 3 / P|Wpn Name 2=Staff|Wpn2 AtkBonus =+3|Wpn2 Damage =1d6/1d8|SlotsTotal 19=3";
    let replies =
        chat_with(saved(form(fields)), "10,4,10", "!char import\n!char\n!bow\n!stealth").await;
    for words in [
        "hp 9/22, slot1 3/3, hit dice 3/3",
        "level 3, ac 14",
        "str +1 (12), dex +3 (17), con -1",
        "Not imported: the attack Staff",
        "17 to hit",
        "7 piercing",
        "Bo: 13",
    ] {
        assert_has(&replies, words);
    }
}

#[tokio::test]
async fn an_investigators_form_gives_skills_with_their_specialities() {
    let fields = "Investigators_Name=Ida|STR=70|STR_half=35|POW=60|StartingHP=11|CurrentHP=9|CurrentSanity=52|MaxSanity=97|CurrentLuck=45|DamageBonus=+1D4|\
        Skill_Fighting=40|Skill_Fighting_half=20|Skill_FireArmsRifles=50|Skill_SpotHidden=55|Skill_Credit=20|Skill_ArtCraft1=35|SkillDef_ArtCraft1=Knots|\
        Skill_Custom1=25|SkillDef_Custom1=Diving|Skill_Custom2=|Weapon_Name1=12-gauge|Weapon_Regular1=50|Weapon_Damage1=4D6/2D6/1D6|Character_Player1=Kim";
    let replies = chat_with(saved(form(fields)), "1", "!char import\n!char export").await;
    assert_has(&replies, "Not imported: 2d6/1d6 on 12-gauge");
    let stats = r#""sanity": "52/97", "luck": "45/99", "damage bonus": "1d4", "fighting (brawl)": 40, "firearms (rifle/shotgun)": 50, "spot hidden": 55, "credit rating": 20, "art/craft (knots)": 35, "diving": 25, "unarmed": "fighting (brawl) to hit; 1d3+db damage", "gauge": "firearms (rifle/shotgun) to hit; 4d6 damage""#;
    assert_has(&Vec::from_iter(replies.split_whitespace()).join(" "), stats);
}

#[tokio::test]
async fn a_pdf_that_holds_no_character_says_why() {
    let mut bomb = form(BEYOND);
    for _ in 0..3 {
        let mut stream = Stream::new(dictionary! { "N" => 0, "First" => 0 }, vec![b' '; 6 << 20]);
        stream.compress().unwrap();
        bomb.add_object(stream);
    }
    for (file, words) in [
        (saved(form("")), "a PDF without fields, as a scan"),
        (saved(form("CharacterName=|STR=|STRmod=")), "the form is blank"),
        (saved(form("text_77=Bo")), "a PDF form whose fields I do not know"),
        (b"%PDF-1.5\n1 0 obj <<".to_vec(), "it is damaged"),
        (saved(bomb), "over 16 MB once it is unpacked"),
    ] {
        assert_has(&chat_with(file, "1", "!char import").await, words);
    }
}
