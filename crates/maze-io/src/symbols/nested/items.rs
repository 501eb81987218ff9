//! The lexer for brackets, as JSON and most programming languages write them. It builds no tree:
//! a group is its text, and is lexed again when its items are wanted.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// A number, a name or a bare symbol. It is empty between two commas.
    Atom,
    Quoted,
    /// Brackets, nested `depth` deep counting their own.
    Group {
        depth: usize,
        is_closed: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    /// The name that it is given by `name:` or `name =`, or nothing.
    pub(super) key: &'a str,
    /// What stands inside the quotes or brackets.
    pub(super) text: &'a str,
    pub(super) shape: Shape,
    /// A line end or a semicolon comes before it.
    pub(super) starts_line: bool,
}

impl<'a> Item<'a> {
    pub(super) fn depth(&self) -> usize {
        if let Shape::Group { depth, .. } = self.shape { depth } else { 0 }
    }

    pub(super) fn is_unclosed(&self) -> bool {
        matches!(self.shape, Shape::Group { is_closed: false, .. })
    }

    pub(super) fn items(&self) -> Items<'a> {
        Items::new(if self.depth() > 0 { self.text } else { "" })
    }
}

/// The items at the top level of a text.
#[derive(Clone)]
pub(super) struct Items<'a> {
    text: &'a str,
    at: usize,
    /// It lasts to the end of the statement, so `maze = np.array([...])` names the group.
    key: &'a str,
    /// The last name, which `=` makes the key even after `name[8][8]`.
    name: &'a str,
    has_value: bool,
}

impl<'a> Items<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, key: "", name: "", has_value: false }
    }

    fn item(&mut self, start: usize) -> (&'a str, Shape) {
        let bytes = self.text.as_bytes();
        if matches!(bytes[start], b'[' | b'{' | b'(') {
            let (end, depth, is_closed) = group_end(bytes, start);
            self.at = end + usize::from(is_closed);
            return (&self.text[start + 1..end], Shape::Group { depth, is_closed });
        }
        if let Some(end) = quote_end(bytes, start) {
            self.at = end;
            return (&self.text[start + 1..end - 1], Shape::Quoted);
        }
        let ends_atom = |c: char| {
            c.is_whitespace()
                || matches!(
                    c,
                    ',' | ';'
                        | ':'
                        | '='
                        | '['
                        | ']'
                        | '{'
                        | '}'
                        | '('
                        | ')'
                        | '"'
                        | '\''
                        | '/'
                        | '\\'
                )
        };
        let next = self.text.ceil_char_boundary(start + 1 + usize::from(bytes[start] == b'\\'));
        self.at = self.text[next..].find(ends_atom).map_or(bytes.len(), |length| next + length);
        (&self.text[start..self.at], Shape::Atom)
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let (bytes, mut starts_line) = (self.text.as_bytes(), self.at == 0);
        loop {
            let start = self.at;
            let c = self.text[start..].chars().next()?;
            self.at += c.len_utf8();
            match c {
                ',' if !self.has_value && self.key.is_empty() => {
                    let text = &self.text[start..start];
                    return Some(Item { key: "", text, shape: Shape::Atom, starts_line });
                }
                ',' | ';' => {
                    (self.key, self.has_value) = ("", false);
                    starts_line |= c == ';';
                }
                '\n' | '\r' => {
                    starts_line = true;
                    self.key = if self.has_value { "" } else { self.key };
                }
                ':' | '=' => {
                    self.key = if self.key.is_empty() { self.name } else { self.key };
                    self.has_value = false;
                }
                ']' | '}' | ')' => {}
                _ if c.is_whitespace() => {}
                _ => {
                    if let Some(end) = comment_end(bytes, start) {
                        self.at = end;
                        continue;
                    }
                    let (text, shape) = self.item(start);
                    let is_name = !matches!(shape, Shape::Group { .. });
                    self.name = if is_name { text } else { self.name };
                    let next = bytes[self.at..].iter().find(|&&byte| byte != b' ');
                    if !is_name || !matches!(next, Some(b':' | b'=')) {
                        self.has_value = true;
                        return Some(Item { key: self.key, text, shape, starts_line });
                    }
                }
            }
        }
    }
}

/// Where the group that opens at `start` closes, how deep it nests, and whether it does close.
fn group_end(bytes: &[u8], start: usize) -> (usize, usize, bool) {
    let (mut at, mut depth, mut deepest) = (start, 0, 0);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'[' | b'{' | b'(' => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            b']' | b'}' | b')' if depth == 1 => return (at, deepest, true),
            b']' | b'}' | b')' => depth -= 1,
            b'\\' => at += 1,
            b'"' | b'\'' => at = quote_end(bytes, at).map_or(at, |end| end - 1),
            b'/' | b'#' | b'-' => at = comment_end(bytes, at).map_or(at, |end| end - 1),
            _ => {}
        }
        at += 1;
    }
    (bytes.len(), deepest, false)
}

/// The end of the string that opens at `start`, if one does and it closes on its line.
fn quote_end(bytes: &[u8], start: usize) -> Option<usize> {
    let quote = Some(bytes[start]).filter(|byte| matches!(byte, b'"' | b'\''))?;
    let mut at = start + 1;
    loop {
        match *bytes.get(at)? {
            b'\n' | b'\r' => return None,
            byte if byte == quote => return Some(at + 1),
            byte => at += 1 + usize::from(byte == b'\\'),
        }
    }
}

/// The end of the comment that opens at `start`, if one does. A `#` before a comma is a wall.
fn comment_end(bytes: &[u8], start: usize) -> Option<usize> {
    let rest = &bytes[start..];
    let line_end = || memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    let is_cell =
        |after: &[u8]| matches!(after.iter().find(|&&it| it != b' '), Some(b',' | b']' | b'}'));
    let length = match rest {
        [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => line_end(),
        [b'/', b'*', after @ ..] => {
            memchr::memmem::find(after, b"*/").map_or(rest.len(), |it| it + 4)
        }
        [b'#', after @ ..] if !is_cell(after) => line_end(),
        _ => return None,
    };
    Some(start + length)
}
