//! The words of the DOT language.

use std::borrow::Cow;

use winnow::{
    Parser, Result,
    ascii::take_escaped,
    combinator::{alt, dispatch, eof, fail, opt, peek, separated},
    token::{any, take_till, take_until, take_while},
};

/// The next token as it is spelt, which is empty at the end of the text.
pub(super) fn token<'a>(input: &mut &'a str) -> Result<&'a str> {
    blank(input)?;
    let mut quoted = ('"', take_escaped(take_till(1.., ['"', '\\']), '\\', any), '"');
    let word = || take_while(1.., is_in_word);
    dispatch! { peek(opt(any));
        Some('"') => separated::<_, _, (), _, _, _, _>(1.., quoted.by_ref(), (blank, '+', blank)).take(),
        Some('<') => html.take(),
        Some('-') => alt(("--", "->", ('-', word()).take(), any.take())),
        Some(first) if is_in_word(first) => word(),
        Some(_) => any.take(),
        None => eof,
    }
    .parse_next(input)
}

fn is_in_word(next: char) -> bool {
    next.is_ascii_alphanumeric()
        || matches!(next, '_' | '.')
        || !next.is_ascii() && !next.is_whitespace()
}

/// White space, comments and Markdown's fences.
fn blank(input: &mut &str) -> Result<()> {
    loop {
        *input = input.trim_start();
        match input.as_bytes() {
            [b'/', b'*', ..] => ("/*", take_until(0.., "*/"), "*/").void().parse_next(input)?,
            [b'/', b'/', ..] | [b'#', ..] | [b'`', b'`', b'`', ..] => {
                take_till(0.., ['\n', '\r']).void().parse_next(input)?
            }
            _ => return Ok(()),
        }
    }
}

fn html(input: &mut &str) -> Result<()> {
    let mut depth = 0;
    let Some(end) = input.bytes().position(|byte| {
        depth += i64::from(byte == b'<') - i64::from(byte == b'>');
        depth == 0
    }) else {
        return fail.parse_next(input);
    };
    *input = &input[end + 1..];
    Ok(())
}

/// What `token` says, if it is a name or a value.
pub(super) fn id(token: &str) -> Option<Cow<'_, str>> {
    let inner = token.get(1..token.len().saturating_sub(1)).unwrap_or_default();
    match token.strip_prefix('-').unwrap_or(token).chars().next()? {
        '"' if inner.contains(['"', '\\']) => Some(unescaped(token).into()),
        '"' | '<' => Some(inner.into()),
        first => is_in_word(first).then_some(token.into()),
    }
}

/// The quoted parts of `token`, joined. A backslash hides a quote, a backslash or a line end.
fn unescaped(token: &str) -> String {
    let (mut text, mut is_quoted) = (String::new(), false);
    let mut letters = token.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '"' => is_quoted = !is_quoted,
            '\\' if letters.next_if_eq(&'\r').is_some() | letters.next_if_eq(&'\n').is_some() => {}
            '\\' => text.push(letters.next_if(|next| matches!(next, '"' | '\\')).unwrap_or('\\')),
            _ => text.extend(is_quoted.then_some(letter)),
        }
    }
    text
}
