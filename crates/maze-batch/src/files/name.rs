use std::{
    fmt::Write,
    path::{self, Path},
};

/// `path` as text, with `/` between its parts on every system. Bytes that are not UTF-8 are spelt
/// `\xNN`, so no two files share a name.
pub(crate) fn path_name(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let mut name = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        name.extend(chunk.valid().chars().map(|c| if path::is_separator(c) { '/' } else { c }));
        chunk.invalid().iter().for_each(|byte| _ = write!(name, "\\x{byte:02x}"));
    }
    name
}
