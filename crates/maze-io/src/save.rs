use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// Writes `bytes` to `path` whole or not at all, with the permissions of any new file. An existing
/// file is an [`AlreadyExists`](io::ErrorKind::AlreadyExists) error unless `replace` is set.
pub fn save(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    // Renaming over a device such as /dev/null would remove it.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.write_all(bytes)?;
    if replace { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}
