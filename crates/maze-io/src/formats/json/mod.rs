//! JSON: our own form, which holds any maze, and any other document with a grid in it.

mod stored;
mod write;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use self::{
    stored::{NAME, Stored, VERSION},
    write::write,
};
use crate::{
    Error, Format, ReadOptions, draft::Drafts, format::Walls, source::Source, symbols::nested,
};

pub(super) static JSON: Format = Format {
    name: "json",
    about: "JSON: our own form, which holds any maze, or any document with a grid in it",
    extensions: &["json"],
    walls: Walls::Either,
    holds: |grid| crate::graph::of(grid).is_none(),
    detect,
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

/// What every version of the stored form has.
#[derive(Deserialize)]
struct Versioned<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
}

fn detect(source: &Source) -> bool {
    let text = source.text().trim_start();
    match text.as_bytes().first() {
        Some(b'{') => text[1..].trim_start().starts_with(['"', '}']) && !is_heading(text),
        Some(b'[') if serde_json::from_str::<IgnoredAny>(text).is_ok() => true,
        _ => stored(text).is_some(),
    }
}

/// Whether `text` is an object with no grid in it, and then something other than JSON.
fn is_heading(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    !text.trim_end().ends_with('}')
        && matches!(values.next(), Some(Ok(_)))
        && !text[values.byte_offset()..].trim_start().starts_with(['{', '[', ','])
        && !nested::has_grid(text)
        && stored(text).is_none()
}

/// The object in `text`, without any comment or fence round it, if it names our own form.
fn stored(text: &str) -> Option<&str> {
    let start = memchr::memchr(b'{', &text.as_bytes()[..text.len().min(256)])?;
    let is_format = |before: &str| {
        before.trim_end_matches([' ', '\t', '\r', '\n', ':', '"']).ends_with("format")
    };
    text.match_indices(NAME).find(|&(at, _)| is_format(&text[..at]))?;
    Some(&text[start..text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1)])
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let text = source.text();
    let Some(object) = stored(text) else { return nested::read_json(text, options) };
    let is_later = |version: &&str| version.parse().is_ok_and(|own: f64| own > f64::from(VERSION));
    let versioned = serde_json::from_str(object).map(|Versioned { version }| version.get());
    if let Some(version) = versioned.ok().filter(is_later) {
        let message =
            format!("this is a later version of {NAME}; only 1 and {VERSION} can be read");
        return Err(Error::new(message).at(text, version));
    }
    options.refuse(&["wall", "open", "crop", "tile"], &format!("{NAME} fixes its cells"))?;
    let stored: Stored =
        serde_json::from_str(object).map_err(|error| located(&error, text, object))?;
    Ok(vec![Ok(stored.draft()?)])
}

pub(super) fn located(error: &serde_json::Error, text: &str, object: &str) -> Error {
    let before: usize =
        object.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |it| it.0);
    let byte = object.floor_char_boundary(before + error.column().saturating_sub(1));
    Error::new(cause.replace('`', "\"")).at(text, &object[byte..])
}
