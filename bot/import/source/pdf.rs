//! Reads the fields of a PDF form.

use std::collections::BTreeMap;

use lopdf::xref::XrefEntry;
use lopdf::{
    Dictionary, Document, LoadOptions, Object, ObjectId, ObjectStream, Stream, dictionary,
};

use crate::{Error, Unit};

const MOST_UNPACKED_MEGABYTES: usize = 16;
/// Each part, such as a number or a name, takes over a hundred bytes once it is parsed.
const MOST_PARTS: usize = 2_000_000;
const MOST_FIELDS: usize = 20_000;
const MOST_FIELD_MEGABYTES: usize = 4;
const MOST_PARENTS: usize = 8;

/// The key under which a stream's own dictionary waits while the document loads.
const HELD_BACK: &str = "HeldBack";

/// A form's fields in the order of its pages. A name has neither spaces nor capitals, as forms differ in those.
pub struct Form(pub Vec<(String, String)>);

impl Form {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(known, _)| known == name)
    }

    /// The value of the first of these fields that is filled in.
    pub fn text(&self, names: &[&str]) -> Option<&str> {
        let filled =
            |name: &&str| self.0.iter().find(|(known, value)| known == name && !value.is_empty());
        names.iter().find_map(filled).map(|(_, value)| value.as_str())
    }

    /// The number that such a field starts with, as in `+2`, `25ft` and `16 (18 with a shield)`. A sum such as `16+2`
    /// is none, as its second part may not always count.
    pub fn number(&self, names: &[&str]) -> Option<i64> {
        let text =
            self.text(names).filter(|text| !regex!(r"^[-+]?[0-9]+ *[-+] *[0-9]").is_match(text))?;
        let found = regex!(r"^\(?([-−–+]?) ?([0-9]{1,6})([^0-9dD]|$)").captures(text)?;
        let size: i64 = found[2].parse().ok()?;
        Some(if matches!(&found[1], "" | "+") { size } else { -size })
    }
}

/// Finds the fields through the pages, as D&D Beyond's files have no list of them.
pub fn read(content: &[u8]) -> Result<Form, Error> {
    let document = load(content)?;
    let (mut fields, mut seen, mut bytes) = (Vec::new(), 0, 0);
    for page in document.page_iter().take(MOST_FIELDS) {
        for widget in document.get_page_annotations(page).unwrap_or_default() {
            let text_of =
                |key: &[u8]| lopdf::decode_text_string(inherited(&document, widget, key)?).ok();
            let (name, value) =
                (text_of(b"T").unwrap_or_default(), text_of(b"V").unwrap_or_default());
            (seen, bytes) = (seen + 1, bytes + name.len() + value.len());
            Error::check(seen, MOST_FIELDS, Unit::Fields)?;
            Error::check_size(bytes, MOST_FIELD_MEGABYTES, Unit::FieldMegabytes)?;
            if widget.get(b"Subtype").and_then(Object::as_name).is_ok_and(|kind| kind == b"Widget")
            {
                let name = name.replace(char::is_whitespace, "").to_lowercase();
                fields.push((name, value.replace('\r', "\n").trim().to_owned()));
            }
        }
    }
    Ok(Form(fields))
}

fn inherited<'d>(document: &'d Document, widget: &'d Dictionary, key: &[u8]) -> Option<&'d Object> {
    let parent = |field: &&'d Dictionary| field.get_deref(b"Parent", document).ok()?.as_dict().ok();
    let mut fields = std::iter::successors(Some(widget), parent).take(MOST_PARENTS);
    fields.find_map(|field| field.get_deref(key, document).ok())
}

/// Counts the places at which a part may start, which is at least the number of parts.
fn parts_in(bytes: &[u8]) -> usize {
    let is_space = |byte: &u8| b" \t\r\n\x0c\0".contains(byte);
    let starts_part = |pair: &&[u8]| {
        (is_space(&pair[0]) && !is_space(&pair[1]))
            || b"/[(<+-.".contains(&pair[1])
            || [b"nu", b"tr", b"fa"].iter().any(|start| start == pair)
    };
    bytes.windows(2).filter(starts_part).count()
}

/// Loads a document. The library limits each packed stream but not their sum, so they are held back from it, and
/// unpacked here within one limit.
fn load(content: &[u8]) -> Result<Document, Error> {
    let mut parts = parts_in(content);
    Error::check(parts, MOST_PARTS, Unit::Parts)?;
    let most_bytes = MOST_UNPACKED_MEGABYTES << 20;
    let options = LoadOptions {
        filter: Some(hold_back),
        max_decompressed_size: Some(most_bytes),
        ..LoadOptions::default()
    };
    let mut document =
        Document::load_mem_with_options(content, options).map_err(|_| Error::Damaged)?;
    let mut packed = BTreeMap::new();
    let mut unpacked_bytes = 0;
    for (&(container, _), object) in &document.objects {
        let Ok(stream) = object.as_stream() else { continue };
        let Ok(own) = stream.dict.get(HELD_BACK.as_bytes()).and_then(Object::as_dict) else {
            continue;
        };
        let over_limit =
            Error::OverLimit { most: MOST_UNPACKED_MEGABYTES, unit: Unit::UnpackedMegabytes };
        let plain = match Stream::new(own.clone(), stream.content.clone())
            .get_plain_content_with_limit(most_bytes - unpacked_bytes)
        {
            Err(lopdf::Error::Decompress(lopdf::DecompressError::MemoryLimitExceeded {
                ..
            })) => return Err(over_limit),
            plain => plain.map_err(|_| Error::Damaged)?,
        };
        (parts, unpacked_bytes) =
            (parts + parts_in(&plain), most_bytes.min(unpacked_bytes + plain.len()));
        Error::check(parts, MOST_PARTS, Unit::Parts)?;
        let is_latest = |(id, _): &(ObjectId, Object)| matches!(document.reference_table.get(id.0), Some(XrefEntry::Compressed { container: latest, .. }) if *latest == container);
        packed.extend(objects_in(own, &plain).ok_or(Error::Damaged)?.into_iter().filter(is_latest));
    }
    document.objects.extend(packed);
    if document.page_iter().next().is_none() { Err(Error::Damaged) } else { Ok(document) }
}

/// Drops the streams of pictures, fonts and pages, and hides from the library that any other holds objects.
fn hold_back(id: ObjectId, object: &mut Object) -> Option<(ObjectId, Object)> {
    if let Object::Stream(stream) = object {
        stream.dict.has(b"First").then_some(())?;
        stream.dict = dictionary! { HELD_BACK => std::mem::take(&mut stream.dict) };
    }
    // The library keeps the object that it has passed in, and needs only to know that it is wanted.
    Some((id, Object::Null))
}

/// Parses each object of an unpacked stream from its own bytes alone, so that no byte is parsed twice.
fn objects_in(dictionary: &Dictionary, plain: &[u8]) -> Option<Vec<(ObjectId, Object)>> {
    let first = usize::try_from(dictionary.get(b"First").ok()?.as_i64().ok()?).ok()?;
    let (index, bodies) = plain.split_at_checked(first)?;
    let index =
        std::str::from_utf8(index).ok()?.split_whitespace().map_while(|number| number.parse().ok());
    let index: Vec<usize> = index.collect();
    let starts = BTreeMap::from_iter(index.chunks_exact(2).map(|pair| (pair[1], pair[0])));
    let ends = starts.keys().copied().skip(1).chain([bodies.len()]);
    let mut objects = Vec::new();
    for ((&start, id), end) in starts.iter().zip(ends) {
        let head = format!("{id} 0 ");
        let alone = Stream::new(
            dictionary! { "N" => 1, "First" => head.len() as i64 },
            [head.as_bytes(), bodies.get(start..end)?].concat(),
        );
        objects.extend(ObjectStream::new_with_limit(&alone, None).ok()?.objects);
    }
    Some(objects)
}
