//! The values in source code of any language with brackets. Types, calls and comments are passed over.

use winnow::{
    Parser, Result,
    ascii::take_escaped,
    combinator::{alt, dispatch, peek},
    token::{any, none_of, one_of, take_till, take_until, take_while},
};

use super::item::{Item, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Word,
    Quoted,
    Open,
    Close,
    /// `=` or `:`, which names what follows.
    Names,
    /// A comma, a semicolon or a line break.
    Stop,
    Space,
}

fn token(input: &mut &str) -> Result<Token> {
    let quoted = |quote: char| {
        let inner = take_escaped(none_of([quote, '\\', '\n', '\r']), '\\', any);
        (quote, inner, quote).value(Token::Quoted)
    };
    let to_line_end = || take_till(0.., ['\n', '\r']);
    // A `#` is a cell unless words follow it.
    let comment = alt((
        ("//", to_line_end()).void(),
        ("/*", take_until(0.., "*/"), "*/").void(),
        (alt(("# ", "-- ")), peek(none_of(['#', '.', ']', ','])), to_line_end()).void(),
        ('#', one_of(char::is_alphabetic), to_line_end()).void(),
    ));
    let is_plain = |next: char| !next.is_whitespace() && !"[]{}(),;=:\"'".contains(next);
    let word = || (any, take_while(0.., is_plain)).value(Token::Word);
    let mut comment = comment.value(Token::Space);
    dispatch! { peek(any);
        '[' | '{' | '(' => any.value(Token::Open),
        ']' | '}' | ')' => any.value(Token::Close),
        ',' | ';' | '\n' | '\r' => any.value(Token::Stop),
        '=' | ':' => alt(("::".value(Token::Space), any.value(Token::Names))),
        quote @ ('"' | '\'') => alt((quoted(quote), word())),
        '/' | '#' | '-' => alt((comment.by_ref(), word())),
        next if next.is_whitespace() => any.value(Token::Space),
        _ => word(),
    }
    .parse_next(input)
}

/// The values that stand side by side in `text`.
pub(super) fn items(mut text: &str) -> Vec<Item<'_>> {
    let mut items: Vec<Item> = Vec::new();
    // The items of the phrase since the last stop begin here.
    let (mut phrase, mut name, mut is_named) = (0, "", false);
    while let (before, Ok(token)) = (text, token(&mut text)) {
        let shape = match token {
            Token::Word => Shape::Atom,
            Token::Quoted => Shape::Quoted,
            Token::Open => close(&mut text),
            Token::Names => {
                // In `maze: List[int] =`, the name has come already.
                if !is_named {
                    let named = items[phrase..].iter().rfind(|item| !item.is_group());
                    name = named.map_or("", |item| item.text.trim_matches(['"', '\'']));
                }
                items.truncate(phrase);
                is_named = true;
                continue;
            }
            Token::Stop if phrase < items.len() => {
                end_phrase(&mut items, phrase);
                (phrase, name, is_named) = (items.len(), "", false);
                continue;
            }
            _ => continue,
        };
        let text = &before[..before.len() - text.len()];
        items.push(Item { name: name.into(), text, shape, opener: open });
    }
    end_phrase(&mut items, phrase);
    items
}

/// Drops the types and calls round a value, as in `new int[] {0, 1}` or `"S.#".toCharArray()`.
fn end_phrase(items: &mut Vec<Item>, phrase: usize) {
    if items[phrase..].iter().any(|item| item.shape != Shape::Atom) {
        let is_value = |item: &Item| match item.shape {
            Shape::Atom => false,
            Shape::Group => item.text.len() > 2,
            _ => true,
        };
        let values = Vec::from_iter(items.drain(phrase..).filter(is_value));
        items.extend(values);
    }
}

/// Moves `text` past the bracket that closes the one just opened.
fn close(text: &mut &str) -> Shape {
    let mut depth = 1_usize;
    while depth > 0 {
        *text = text
            .trim_start_matches(|next: char| next.is_ascii_digit() || next == ',' || next == ' ');
        match token(text) {
            Ok(Token::Open) => depth += 1,
            Ok(Token::Close) => depth -= 1,
            Ok(_) => {}
            Err(_) => return Shape::Unclosed,
        }
    }
    Shape::Group
}

fn open<'a>(group: &Item<'a>) -> Vec<Item<'a>> {
    items(&group.text[1..group.text.len() - usize::from(group.shape == Shape::Group)])
}
