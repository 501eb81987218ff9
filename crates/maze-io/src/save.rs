//! Writing a file whole or not at all.

use std::{
    ffi::OsStr,
    fs,
    io::{self, Read},
    path::Path,
    sync::{PoisonError, RwLock},
};

/// How the name of a file begins while it is being written.
const UNFINISHED: &str = ".maze-unfinished-";

/// Each save holds this for reading.
static SAVING: RwLock<()> = RwLock::new(());

/// Writes `bytes` to `path` whole or not at all. An existing file is an
/// [`AlreadyExists`](io::ErrorKind::AlreadyExists) error unless `replace` is set, and then it keeps
/// its permissions, and a link to it stays a link.
pub fn save(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    save_from(path, bytes, replace)
}

/// [`save`], for content that need not fit in memory.
pub fn save_from(path: &Path, mut content: impl Read, replace: bool) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // Renaming over a device such as /dev/null would remove it.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let path = if existing.is_some() { &path.canonicalize()? } else { path };
    let _saving = SAVING.read().unwrap_or_else(PoisonError::into_inner);
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut draft = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(existing) = existing.filter(|_| replace) {
        // Only root can give a file away, and for anyone else it is right that this fails.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            _ = fchown(draft.as_file(), None, Some(existing.gid()));
            _ = fchown(draft.as_file(), Some(existing.uid()), None);
        }
        draft.as_file().set_permissions(existing.permissions())?;
    }
    io::copy(&mut content, draft.as_file_mut())?;
    if replace { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}

/// Waits for every [`save`] that has begun, and holds back others until the result is dropped. A
/// program that ends meanwhile leaves no fragment.
#[must_use]
pub fn pause_saving() -> impl Sized {
    SAVING.write().unwrap_or_else(PoisonError::into_inner)
}

/// Whether a file of this name is a [`save`] that is under way, or that was killed.
pub fn is_unfinished(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(UNFINISHED.as_bytes())
}
