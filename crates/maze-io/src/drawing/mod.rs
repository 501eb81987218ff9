//! Thin walls drawn with text, in any of the usual styles and at any size of cell.
//!
//! A [`Sheet`] is the untouched evidence, and its [`Lattice`] a proposal for where the cells lie.
//! That is verified against every stroke before the sides and the [`Marks`] are read.

mod ink;
mod lattice;
mod marks;
mod row;
mod sheet;
mod sides;
mod verify;
mod write;

use std::borrow::Cow;

pub(crate) use self::write::write;
use self::{ink::Pen, lattice::Lattice, marks::Marks, sheet::Sheet};
use crate::{
    Choice, Error, ReadOptions,
    draft::{Draft, Drafts},
    limits,
    markdown::is_table_rule,
    queries::Line,
    walls::{aim_for_centre, ask_for_ends, doubt_gaps, mentions_an_end},
};

/// A drawing starts within this many bytes of the top of its file.
const TITLE_BYTES: usize = 2048;
/// Detection looks at no more lines and bytes than these.
const HEAD_LINES: usize = 128;
const HEAD_BYTES: usize = 1 << 20;
/// The head may have this many lines of other text, or as many as it has of drawings.
const CAPTION_LINES: usize = 12;

/// Whether the head of `text` is mainly drawings of mazes.
pub(crate) fn detect(text: &str) -> bool {
    let head = |bytes: usize| &text[..text.floor_char_boundary(bytes)];
    // In UTF-8, the middle byte of every box character is 0x94 or 0x95.
    let titles = head(TITLE_BYTES).as_bytes();
    let stroke =
        memchr::memchr3(b'-', b'_', b'=', titles).or_else(|| memchr::memchr2(0x94, 0x95, titles));
    let is_top = |line: Line| Pen::of(line.text, "").is_some();
    let Some(top) = stroke.and_then(|_| Line::all(head(TITLE_BYTES)).position(is_top)) else {
        return false;
    };
    let lines = Vec::from_iter(Line::all(head(HEAD_BYTES)).take(HEAD_LINES));
    if let Some([header, rule]) = lines.get(top.saturating_sub(1)..=top)
        && header.text.starts_with('|')
        && is_table_rule(rule.text)
    {
        return false;
    }
    let is_maze =
        |sheet: &Sheet| Lattice::of(sheet, None).is_some_and(|found| !found.is_table(sheet));
    let sheets = Sheet::all(&lines).into_iter().flatten().filter(is_maze);
    let drawn: usize = sheets.map(|sheet| sheet.rows.len()).sum();
    let filled = lines.iter().filter(|line| !line.text.trim().is_empty()).count();
    drawn > 0 && filled <= drawn + drawn.max(CAPTION_LINES)
}

/// Whether the part of `text` that `options` leave is to be read as a drawing.
pub(crate) fn is_meant(text: &str, options: &ReadOptions) -> bool {
    options.tile.is_none_or(|tile| tile.get() > 1)
        && cropped(text, options).is_ok_and(|text| detect(text.trim_start_matches('\n')))
}

/// Every maze drawn in `text`.
pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Drafts, Error> {
    options.refuse(&["weights"], "a line drawing has no numbers")?;
    let tile = options.tile.map(usize::from);
    if tile == Some(1) {
        let cause = "where each character is a cell, the file is no line drawing";
        return Err(Error::usage(cause).offer(Choice::of("format", "text")));
    }
    let text = cropped(text, options)?;
    let mut lines = Vec::from_iter(Line::all(&text).take(limits::LINES.most() + 1));
    limits::LINES.check(lines.len())?;
    // A last line that is ended was not cut.
    lines
        .extend(text.ends_with(['\n', '\r']).then_some(Line { number: lines.len() + 1, text: "" }));
    let read = |sheet: &Sheet| match Lattice::of(sheet, tile) {
        Some(lattice) if lattice.is_table(sheet) => None,
        Some(lattice) => Some(draft(sheet, &lattice, options)),
        // A frame round a title.
        None if sheet.rows.len() <= 3 => None,
        None => Some(Err(verify::misfit(sheet, (0, 0), "the walls are unevenly spaced"))),
    };
    let drafts: Drafts = Sheet::all(&lines)?.iter().filter_map(read).collect();
    if drafts.is_empty() {
        Err(Error::new("it has no whole line drawing of a maze"))
    } else {
        Ok(drafts)
    }
}

/// `text` with all that is outside the crop blanked, so that errors keep their places.
fn cropped<'a>(text: &'a str, options: &ReadOptions) -> Result<Cow<'a, str>, Error> {
    let Some(crop) = options.crop else { return Ok(text.into()) };
    let width = Line::all(text).map(|line| line.text.chars().count()).max().unwrap_or(0);
    let [rows, cols] = crop.within(Line::all(text).count(), width)?;
    let mut kept = "\n".repeat(rows.start);
    for line in Line::all(text).take(rows.end).skip(rows.start) {
        let chars = line.text.chars().take(cols.end).enumerate();
        kept.extend(chars.map(|(x, c)| if x < cols.start { ' ' } else { c }).chain(['\n']));
    }
    Ok(kept.into())
}

fn draft(sheet: &Sheet, lattice: &Lattice, options: &ReadOptions) -> Result<Draft, Error> {
    verify::strokes(sheet, lattice)?;
    let (grid, openings) = sides::read(sheet, lattice, options)?;
    verify::walls(sheet, lattice, &grid, &openings, options)?;
    let mut draft =
        Draft { gaps: openings.iter().map(|&(at, _)| at).collect(), ..Draft::new(grid) };
    Marks::find(sheet, lattice, &openings, options).apply(&mut draft, options)?;
    if options.format.as_deref() == Some("micromouse") && draft.doubt.is_none() {
        aim_for_centre(&mut draft, options);
    }
    if draft.doubt.is_none() && !options.names_endpoints() {
        let caption = stated_ends(&sheet.captions)
            .map(|line| ask_for_ends(line.error("these numbers may be the ends")));
        draft.doubt = caption.or_else(|| doubt_gaps(&draft));
    }
    Ok(draft)
}

/// A caption that has a number beside the name of an end, a pair in brackets, or several bare pairs.
fn stated_ends<'a>(captions: &[Line<'a>]) -> Option<Line<'a>> {
    let numbers = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).count()
    };
    let is_pair = |part: &str| {
        part.split_once(')').is_some_and(|(pair, _)| pair.contains(',') && numbers(pair) == 2)
    };
    let named = captions.iter().find(|Line { text, .. }| {
        mentions_an_end(text) && numbers(text) > 0 || text.split('(').skip(1).any(is_pair)
    });
    // Numbers of columns are indented, to stand over them.
    let is_bare = |line: &&Line| {
        !line.text.starts_with([' ', '\t']) && !line.text.contains(char::is_alphabetic)
    };
    let mut bare = captions.iter().filter(is_bare).filter(|line| numbers(line.text) > 1);
    // Two ends, with or without a size. More pairs are a route or a ruler.
    let are_ends = matches!(bare.clone().map(|line| numbers(line.text) / 2).sum(), 2..=3_usize);
    named.or(bare.next().filter(|_| are_ends)).copied()
}
