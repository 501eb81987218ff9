use std::{borrow::Cow, cell::OnceCell, path::Path};

use crate::Error;

/// The content of one file, as the formats see it.
pub struct Source<'a> {
    /// The content as it is.
    pub bytes: &'a [u8],
    /// Where it lies, if it is a file.
    pub path: Option<&'a Path>,
    pub(crate) companion: Option<&'a [u8]>,
    text: OnceCell<Cow<'a, str>>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(bytes: &'a [u8], path: Option<&'a Path>) -> Self {
        Self { bytes, path, companion: None, text: OnceCell::new() }
    }

    /// The bytes as UTF-8, or as UTF-16 after its byte-order mark. Bad sequences become U+FFFD.
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| with_plain_line_ends(encoding_rs::UTF_8.decode(self.bytes).0))
    }

    /// The content of a file that this one refers to, which is looked for near it.
    pub fn load_companion(&self, reference: &str) -> Result<Vec<u8>, Error> {
        let name = file_name(reference);
        #[cfg(feature = "fs")]
        if let Some(path) = crate::load::find_near(self.path, reference, name) {
            return crate::load::load(&path);
        }
        let missing = || Error::new(format!("it needs {name}, which is not beside it"));
        self.companion.map(Vec::from).ok_or_else(missing)
    }
}

/// Unicode has line ends of its own, which word processors write.
fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    const ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];
    match !text.is_ascii() && ENDS.iter().any(|&end| text.contains(end)) {
        true => text.replace(ENDS, "\n").into(),
        false => text,
    }
}

/// The last part of a Unix or Windows path.
pub(crate) fn file_name(reference: &str) -> &str {
    reference.rsplit(['/', '\\']).next().unwrap_or(reference)
}
