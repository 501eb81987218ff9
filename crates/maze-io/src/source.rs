use std::{
    borrow::Cow,
    cell::OnceCell,
    fs::File,
    io::{Read, Seek},
    path::Path,
};

use crate::{Error, symbols::text::Split};

/// The largest file that is read: room for 2^30 cells as text, with line ends.
pub const MAX_FILE_BYTES: u64 = 2 << 30;

/// How much of a large file must show some sign of a maze.
const GLANCE: u64 = 1 << 19;

/// The content of one file, as the formats see it.
pub(crate) struct Source<'a> {
    pub(crate) bytes: &'a [u8],
    path: Option<&'a Path>,
    text: OnceCell<Cow<'a, str>>,
    split: OnceCell<Split>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(bytes: &'a [u8], path: Option<&'a Path>) -> Self {
        Self { bytes, path, text: OnceCell::new(), split: OnceCell::new() }
    }

    /// The bytes as UTF-8, or as UTF-16 after its byte-order mark. Bad sequences become U+FFFD.
    pub(crate) fn text(&self) -> &str {
        self.text.get_or_init(|| with_plain_line_ends(encoding_rs::UTF_8.decode(self.bytes).0))
    }

    /// How the lines of the text divide into cells.
    pub(crate) fn split(&self) -> Split {
        *self.split.get_or_init(|| Split::of(self.text()))
    }

    /// The content of a file that this one refers to. The reference is often a path on another
    /// machine, so it is also looked for by name beside this file, and in the folder of maps that
    /// mirrors a folder of scenarios.
    pub(crate) fn load_companion(&self, reference: &str) -> Result<Vec<u8>, Error> {
        let folder = self.path.and_then(Path::parent).unwrap_or(Path::new(""));
        let name = file_name(reference);
        let mut places = vec![folder.join(reference), folder.join(name)];
        let folder = Path::new(".").join(folder).canonicalize().unwrap_or_default();
        if let Some((root, below)) = split_at_folder(&folder, "scenarios") {
            let maps = root.join("maps");
            places.extend([root.join(reference), maps.join(below).join(name), maps.join(name)]);
        }
        let path = places.into_iter().find(|place| place.is_file());
        load(&path.ok_or_else(|| Error::new(format!("it needs {name}, which is not beside it")))?)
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

/// The parts of `path` above and below the last folder in it that is called `name`.
fn split_at_folder<'a>(path: &'a Path, name: &str) -> Option<(&'a Path, &'a Path)> {
    let folder = path.ancestors().find(|folder| folder.ends_with(name))?;
    folder.parent().zip(path.strip_prefix(folder).ok())
}

/// The last part of a Unix or Windows path.
pub(crate) fn file_name(reference: &str) -> &str {
    reference.rsplit(['/', '\\']).next().unwrap_or(reference)
}

/// The bytes of a file, up to [`MAX_FILE_BYTES`].
pub fn load(path: &Path) -> Result<Vec<u8>, Error> {
    load_if(path, |_| Ok(()))
}

/// [`load`], unless the file is large and `vet` fails on its first bytes.
pub(crate) fn load_if(
    path: &Path,
    vet: impl FnOnce(&[u8]) -> Result<(), Error>,
) -> Result<Vec<u8>, Error> {
    let mut file = File::open(path)?;
    match file.metadata()? {
        found if found.is_dir() => Err(Error::new("it is a directory, and one file is needed")),
        found if found.len() > 8 * GLANCE => {
            vet(&load_from((&file).take(GLANCE))?)?;
            file.rewind()?;
            read_limited(file, found.len())
        }
        found => read_limited(file, found.len()),
    }
}

/// The bytes of a stream, up to [`MAX_FILE_BYTES`].
pub fn load_from(stream: impl Read) -> Result<Vec<u8>, Error> {
    read_limited(stream, 0)
}

fn read_limited(stream: impl Read, expected: u64) -> Result<Vec<u8>, Error> {
    let too_large = || Error::limit("the file is past the limit of 2 GiB");
    if expected > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected as usize + 1).map_err(std::io::Error::from)?;
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}
