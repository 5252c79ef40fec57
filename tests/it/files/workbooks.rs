//! Tables and characters in .xlsx workbooks.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::chat_with;
use crate::harness::assert_has;

fn archive(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Makes a workbook of named sheets, each of which is given as `B2=text` for each cell, between bars. A number
/// after `@` has the format of a date.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const LINKS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |(place, value): (&str, &str)| match (value.strip_prefix('@'), value.parse::<f64>())
    {
        (Some(days), _) => format!(r#"<c r="{place}" s="1"><v>{days}</v></c>"#),
        (_, Ok(number)) => format!(r#"<c r="{place}"><v>{number}</v></c>"#),
        _ => format!(r#"<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>"#),
    };
    let (mut parts, mut listed, mut linked) = (Vec::new(), String::new(), String::new());
    for (number, (name, cells)) in (1..).zip(sheets) {
        let cells =
            String::from_iter(cells.split('|').filter_map(|cell| cell.split_once('=')).map(cell));
        parts.push((
            format!("xl/worksheets/{number}.xml"),
            format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        ));
        listed += &format!(r#"<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>"#);
        linked += &format!(
            r#"<Relationship Id="r{number}" Type="{LINKS}/worksheet" Target="worksheets/{number}.xml"/>"#
        );
    }
    let others = [
        (
            "_rels/.rels",
            format!(
                r#"<Relationships><Relationship Id="r" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
            ),
        ),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{LINKS}"><sheets>{listed}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{linked}</Relationships>")),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>"#
                .to_owned(),
        ),
    ];
    parts.extend(others.map(|(name, text)| (name.to_owned(), text)));
    archive(&parts)
}

#[tokio::test]
async fn each_worksheet_is_a_table() {
    let file = workbook(&[
        ("Road", "B1=On the road|B3=d4|C3=Meets|B4=1-3|C4=crows|B5=4|C5=a cart"),
        ("Empty", ""),
        ("Names", "A1=Folk|A2=First|B2=Last|A3=Ann|B3=Reed|A4=Bob|B4=Marsh"),
        ("Dated", "A1=d4|B1=Sky|A2=@46025|B2=sun|A3=4|B3=fog"),
    ]);
    let replies = chat_with(file, "4,2", "!table import\n!table road\n!table names last").await;
    for words in [
        "Saved 4 tables: road, names, names-first, names-last",
        "dated (the spreadsheet has turned a range into a date (2026-01-03)",
        "» a cart ← road d4 (4)",
        "» Marsh ← names-last 1d2 (2)",
    ] {
        assert_has(&replies, words);
    }
}

#[tokio::test]
async fn a_party_has_a_character_in_each_row() {
    let file = workbook(&[
        (
            "Party",
            "A1=Player|B1=Character|C1=HP|D1=AC|A2=Sam|B2=Ada|C2=30|D2=16|A3=Kim|B3=Oda|C3=22|D3=14",
        ),
        ("Notes", "A1=x"),
    ]);
    let replies = chat_with(file, "1", "!char import\n!char import oda\n!char").await;
    for words in [
        "it has several characters: Ada, Oda.",
        "Not imported: Player; the sheet Notes",
        "HP 22, AC 14\n",
    ] {
        assert_has(&replies, words);
    }
}

#[tokio::test]
async fn an_archive_that_is_no_fit_workbook_says_why() {
    let part = |name: &str, text: String| (name.to_owned(), text);
    let far_cells = String::from_iter((1..=20).map(|row| format!("XFD{row}=x|")));
    for (file, words) in [
        (archive(&[part("word/document.xml", String::new())]), "a word processor's document"),
        (archive(&[part("content.xml", String::new())]), "a format other than .xlsx"),
        (
            archive(&[part("xl/workbook.xml", " ".repeat(33 << 20))]),
            "over 32 MB once it is unpacked",
        ),
        (workbook(&[("Wide", &far_cells)]), "over 300,000 cells"),
    ] {
        assert_has(&chat_with(file, "1", "!table import t").await, words);
    }
}
