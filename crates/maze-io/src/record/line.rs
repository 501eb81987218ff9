use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};

use crate::printable;

/// Writes `value` as one line of JSON that is safe to show on a terminal.
pub fn write_line(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, Inert))?;
    out.write_all(b"\n")
}

/// JSON itself escapes only the first 32 control characters.
struct Inert;

impl Formatter for Inert {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if fragment.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|c| match c.encode_utf8(&mut [0; 4]) {
            text if printable(text) == *text => out.write_all(text.as_bytes()),
            _ => write!(out, "\\u{:04x}", u32::from(c)),
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_control_character_is_escaped() {
        let mut out = Vec::new();
        super::write_line(&mut out, &"é\x1b\x7f\u{9b}\u{202e}").unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), "\"é\\u001b\\u007f\\u009b\\u202e\"\n");
    }
}
