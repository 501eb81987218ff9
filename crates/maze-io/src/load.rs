//! Reading files, within a limit on their size.

use std::{
    fs::File,
    io::{Read, Seek},
    path::{Path, PathBuf},
};

use crate::{Error, MAX_FILE_BYTES};

/// How much of a large file must show some sign of a maze.
const GLANCE: u64 = 1 << 19;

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

/// The file that the one at `from` means by `reference`. That is often a path on another machine, so
/// it is also looked for by `name` beside it, and in a folder of maps that mirrors one of scenarios.
pub(crate) fn find_near(from: Option<&Path>, reference: &str, name: &str) -> Option<PathBuf> {
    let folder = from.and_then(Path::parent).unwrap_or(Path::new(""));
    let mut places = vec![folder.join(reference), folder.join(name)];
    let folder = Path::new(".").join(folder).canonicalize().unwrap_or_default();
    if let Some((root, below)) = split_at_folder(&folder, "scenarios") {
        let maps = root.join("maps");
        places.extend([root.join(reference), maps.join(below).join(name), maps.join(name)]);
    }
    places.into_iter().find(|place| place.is_file())
}

/// The parts of `path` above and below the last folder in it that is called `name`.
fn split_at_folder<'a>(path: &'a Path, name: &str) -> Option<(&'a Path, &'a Path)> {
    let folder = path.ancestors().find(|folder| folder.ends_with(name))?;
    folder.parent().zip(path.strip_prefix(folder).ok())
}
