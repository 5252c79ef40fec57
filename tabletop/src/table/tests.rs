use std::collections::BTreeMap;
use std::sync::Arc;

use diceparser::{Command, Context, Limits, Notation, Scripted};

use super::*;

fn checked(draft: Draft) -> Result<Table, Error> {
    Table::new(draft, Notation::DiceParser, &Context::new())
}

fn table(rows: &str) -> Table {
    read_typed(rows).and_then(checked).unwrap()
}

/// A table's die and rows, as in `1d4 | 1–3 a | 4 b`.
fn printed(table: &Table) -> String {
    let rows = table.rows.iter().map(|row| format!(" | {} {}", row.range, row.text));
    table.die.clone() + &String::from_iter(rows)
}

fn names(names: &[&str]) -> Names {
    Names::new(names.iter().map(|&name| name.to_owned()))
}

fn row(number: usize, from: i64, to: i64, text: &str) -> WrittenRow {
    WrittenRow { number, range: Range::new(from, to), text: text.to_owned() }
}

struct InMemory(Names, BTreeMap<&'static str, Arc<Table>>);

impl Tables for InMemory {
    fn names(&self) -> &Names {
        &self.0
    }

    fn load(&mut self, name: &str, _: &mut usize) -> Result<Arc<Table>, RollError> {
        Ok(Arc::clone(&self.1[name]))
    }
}

fn roll(query: &str, faces: &[i64]) -> Result<Results, RollError> {
    let tables = BTreeMap::from(
        [
            ("road", "1-3: [[1d4]] bandits | 4: a pedlar with [[table purse 1d3-1 times]]"),
            ("purse", "a gem | a key | [[table lost]] [[Black Lotus]]"),
            ("loop", "[[table loop]] | out"),
        ]
        .map(|(name, rows)| (name, Arc::new(table(rows)))),
    );
    let mut tables = InMemory(names(&Vec::from_iter(tables.keys().copied())), tables);
    let (query, mut roller) =
        (Query::read(query, &tables.0).unwrap(), Scripted::new(faces.to_vec()));
    let mut dice = |command: &Command| command.roll(&mut roller);
    Rolling::new(&mut tables, Context::new(), Limits::default(), &mut dice).roll(&query)
}

fn texts(query: &str, faces: &[i64]) -> Vec<String> {
    let text = |piece| if let Piece::Text(text) = piece { text } else { "∅".to_owned() };
    let rows = roll(query, faces).unwrap().rows.into_iter();
    rows.map(|row| row.pieces.into_iter().map(text).collect()).collect()
}

#[test]
fn the_die_follows_from_the_ranges_unless_one_is_named() {
    for (rows, expected) in [
        ("a | b | c", "1d3 | 1 a | 2 b | 3 c"),
        ("4: b | 1-3: a", "1d4 | 1–3 a | 4 b"),
        ("01-99 a | 00 b", "1d100 | 1–99 a | 100 b"),
        ("d100 00-49: a | 50-99: b", "1d[0..99] | 0–49 a | 50–99 b"),
        ("3-10: a | 11-18: b", "3d6 | 3–10 a | 11–18 b"),
        ("11-16: a | 21-66: b", "d66 | 11–16 a | 21–66 b"),
        ("d66 1-60: a | 61-66: b", "1d66 | 1–60 a | 61–66 b"),
        ("2d6 6-: a | 7+: b", "2d6 | ≤6 a | 7+ b"),
        ("d6 a | b | c", "d6 | 1–2 a | 3–4 b | 5–6 c"),
        ("2d6 gold | 10 gold", "1d2 | 1 2d6 gold | 2 10 gold"),
    ] {
        assert_eq!(printed(&table(rows)), expected);
    }
}

#[test]
fn a_faulty_draft_is_refused_with_its_rows_as_they_were_written() {
    let (gap, open) = (Range::new, Range { from: None, to: Some(6) });
    for (rows, expected) in [
        ("", Error::NoRows),
        ("2d6", Error::NoRows),
        ("1: a | b", Error::NoRange { number: 2, text: "b".into() }),
        ("1: a | 2:", Error::NoText(row(2, 2, 2, ""))),
        ("3-1: a", Error::Backwards(row(1, 3, 1, "a"))),
        (
            "3: c | 1-3: a",
            Error::Overlap { lower: row(2, 1, 3, "a").into(), higher: row(1, 3, 3, "c").into() },
        ),
        (
            "3-5: a",
            Error::GapAtStart { gap: gap(1, 2), die: None, first: row(1, 3, 5, "a").into() },
        ),
        (
            "d6 1-4: a",
            Error::GapAtEnd { gap: gap(5, 6), die: "d6".into(), last: row(1, 1, 4, "a").into() },
        ),
        (
            "d4 1-4: a | 7: b",
            Error::GapBetween {
                gap: gap(5, 6),
                lower: row(1, 1, 4, "a").into(),
                higher: row(2, 7, 7, "b").into(),
            },
        ),
        ("2d6: a | b", Error::UnevenRows { die: "2d6".into(), totals: 11, rows: 2 }),
        ("1-100001: a", Error::DieSides),
        ("6-: a | 7: b", Error::NoDieFrom(open)),
    ] {
        assert_eq!(read_typed(rows).and_then(checked), Err(expected), "{rows}");
    }
}

#[test]
fn a_file_says_what_was_left_out_or_joined() {
    let draft = read_whole("ROAD\nd4 Encounter\n1-3 angry\nbandits\n4 a pedlar").unwrap();
    let headings = Note::Headings(vec!["ROAD".into(), "d4 Encounter".into()]);
    assert_eq!(draft.notes, [headings, Note::JoinedLines(1)]);
    assert_eq!(printed(&checked(draft).unwrap()), "d4 | 1–3 angry bandits | 4 a pedlar");
    assert_eq!(read_whole("1 a 4 d\n2 b 5 e\n3 c 6 f").unwrap().notes, [Note::SideBySide]);
    assert_eq!(read_whole("rain, sun").unwrap().notes, [Note::OneRow]);
    assert_eq!(read_whole("03-Jan,a\n4,b").err(), Some(Error::RangeIsDate("03-Jan".into())));
    assert_eq!(
        table("d4 1-4: a | 5: b").advice(),
        Some(Note::OutOfReach { die: "d4".into(), rows: 1 })
    );
}

#[test]
fn an_export_guards_formulas_and_reads_back() {
    let table = table("d4 1-3: =SUM(A1); \"b\" | 4+: -1 to hit");
    let csv = "\"d4\",\"t\"\n\"1–3\",\"'=SUM(A1); \"\"b\"\"\"\n\"4+\",\"'-1 to hit\"\n";
    assert_eq!(table.to_csv("t"), format!("\u{feff}{csv}"));
    assert_eq!(read_whole(csv).and_then(checked), Ok(table));
}

#[test]
fn a_change_splits_the_rows_that_it_covers_or_goes_at_the_end() {
    let changed = |rows, changes| {
        let draft = table(rows).changed_by(read_typed(changes)?)?;
        Ok(printed(&checked(draft)?))
    };
    assert_eq!(changed("1-4: a", "2: b"), Ok("1d4 | 1 a | 2 b | 3–4 a".into()));
    assert_eq!(changed("d4 1-4: a", "b | c"), Ok("1d6 | 1–4 a | 5 b | 6 c".into()));
    assert_eq!(changed("2d6 2-12: a", "b"), Err(Error::RangesNeeded));
}

#[test]
fn a_stored_table_opens_whole() {
    let stored = r#"{"die":"2d6","is_die_named":true,"notation":"diceparser","rows":[
        {"range":{"from":null,"to":6},"text":"a"},{"range":{"from":7,"to":null},"text":"b"}]}"#;
    assert_eq!(serde_json::from_str::<Table>(stored).unwrap(), table("2d6 6-: a | 7+: b"));
}

#[test]
fn a_name_is_one_word_that_is_no_verb_and_no_range() {
    let name = |typed| new_name(typed, ["list"].into_iter());
    assert_eq!(name("“Witch's Brew”:"), Ok("witchs-brew".into()));
    assert_eq!(name("List"), Err(Error::NameIsVerb("list".into())));
    assert_eq!([name("1-3:"), name("a/b")], [Err(Error::NameIsRange), Err(Error::BadName)]);
    let mut full = Names::new((0..MOST_TABLES).map(|number| format!("t{number}")));
    assert_eq!([full.add("t0"), full.add("new")], [Ok(()), Err(Error::TooManyTables)]);
}

#[test]
fn a_table_needs_a_way_out_of_every_loop() {
    let (names, a) = (names(&["a", "b"]), table("[[table b]] [[table c]] [[table b now]]"));
    let check = |rows| {
        let mut check = LoopCheck::new("b", &table(rows), &names);
        while let Some(name) = check.next_wanted() {
            check.add(name, &a);
        }
        check.finish()
    };
    assert_eq!(check("[[table a]] | out"), Ok(()));
    assert_eq!(check("[[table a]] | [[table b]]"), Err(Error::Endless("b".into())));
    assert_eq!(check("d2 1-2: [[table a]] | 3: out"), Err(Error::Endless("b".into())));
    let unexpected =
        NestingWarning::Unexpected { row: Range::new(1, 1), table: "b".into(), word: "now".into() };
    assert_eq!(
        nesting_warnings([&a], &names),
        [unexpected, NestingWarning::Missing(["c".into()].into())]
    );
}

#[test]
fn the_die_is_rolled_before_what_its_row_holds() {
    assert_eq!(
        texts("road 2 times", &[1, 4, 4, 3, 2, 1]),
        ["4 bandits", "a pedlar with a key, a gem"]
    );
    assert_eq!(texts("road =9", &[1]), ["a pedlar with ∅"]);
    assert_eq!(texts("purse 2 different", &[2, 2, 1]), ["a key", "a gem"]);
    assert_eq!(texts("purse", &[3]), ["[[table lost]] [[Black Lotus]]"]);
    let lost = RollWarning::Query(QueryError::NoSuchTable("lost".into()));
    assert_eq!(roll("purse", &[3]).unwrap().warnings, [lost]);

    let base = Base::Rolled { die: "1d4".into(), faces: vec!["4".into()] };
    let modifier = Some(Modifier { value: -2, working: None });
    let working = [
        Working::Row { table: "road".into(), base, modifier, total: 2 },
        Working::Roll("1d4 (3)".into()),
    ];
    assert_eq!(roll("road - 2", &[4, 3]).unwrap().rows[0].working, working);
}

#[test]
fn counts_and_nesting_are_limited() {
    assert_eq!(roll("road x101", &[]), Err(RollError::BadCount));
    assert_eq!(roll("road 0 times", &[]), Err(RollError::BadCount));
    assert_eq!(
        roll("purse 4 different", &[]),
        Err(RollError::TooFewRows { table: "purse".into(), rows: 3 })
    );
    assert_eq!(roll("loop", &[1; 1_000]), Err(RollError::TooManyRolls));
}

#[test]
fn a_modifier_shifts_the_chances_towards_one_end() {
    let chances = |query| {
        let query = Query::read(query, &names(&["t"])).unwrap();
        table("1-3: a | 4: b").chances(&query, &Context::new()).unwrap()
    };
    assert_eq!(
        ["t", "t +3", "t +1d2", "t d8"].map(chances),
        [[0.75, 0.25], [0.0, 1.0], [0.375, 0.625], [0.375, 0.625]]
    );
}

fn read_whole(text: &str) -> Result<Draft, Error> {
    read_file(text).map(|reading| reading.whole.unwrap())
}
