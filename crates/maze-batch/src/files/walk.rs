//! Finding files. Order is a promise, so this lists directories itself: walkdir reports broken
//! links ahead of their sorted siblings.

use std::{
    cmp::Ordering,
    ffi::OsStr,
    fs::{self, DirEntry},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use maze_io::Error;

use super::{folder::Folder, input::Input};

/// The only directories that a walk leaves out.
const REPOSITORIES: [&str; 4] = [".git", ".hg", ".jj", ".svn"];

/// The files in and below `paths`, in the byte order of their paths. `-` is standard input.
///
/// Links are followed. What cannot be listed, or would block when opened, is still an [`Input`],
/// which says so when it is read. Only the names in the directories being walked are held.
pub fn walk(paths: impl IntoIterator<Item: AsRef<Path>>) -> Walk {
    let entry = |path: &Path| {
        let kind =
            if path != Path::new("-") && path.is_dir() { Kind::Directory } else { Kind::File };
        Entry { name: path.as_os_str().into(), kind }
    };
    let mut named: Vec<Entry> = paths.into_iter().map(|path| entry(path.as_ref())).collect();
    named.sort_unstable_by(Entry::latest_first);
    named.dedup();
    Walk { named, previous: None, levels: Vec::new() }
}

/// The iterator that [`walk`] returns.
pub struct Walk {
    named: Vec<Entry>,
    /// The last named file, whose settings its neighbours share.
    previous: Option<Input>,
    levels: Vec<Level>,
}

/// A directory that is being walked.
struct Level {
    path: PathBuf,
    without_links: PathBuf,
    folder: Arc<Folder>,
    entries: Vec<Entry>,
}

#[derive(PartialEq)]
struct Entry {
    name: Box<OsStr>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Or a broken link, which fails when it is opened.
    File,
    Directory,
    /// A pipe, a socket or a device.
    Special,
}

impl Iterator for Walk {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        loop {
            let depth = self.levels.len();
            let (path, kind, folder) = match self.levels.last_mut() {
                Some(level) => {
                    let Some(Entry { name, kind }) = level.entries.pop() else {
                        self.levels.pop();
                        continue;
                    };
                    let folder = match kind {
                        Kind::Directory => Arc::new(level.folder.child(&name)),
                        Kind::File | Kind::Special => level.folder.clone(),
                    };
                    (level.path.join(&*name), kind, folder)
                }
                None => match self.named.pop()? {
                    Entry { name, kind: Kind::Directory } => {
                        let path = PathBuf::from(&*name);
                        let folder = Arc::new(Folder::open(&path));
                        (path, Kind::Directory, folder)
                    }
                    Entry { name, .. } => return Some(self.named_file(Path::new(&name))),
                },
            };
            let fault = match kind {
                Kind::File => None,
                Kind::Special => Some(Error::no_maze("it is not a regular file")),
                Kind::Directory => match self.enter(&path, &folder) {
                    Ok(()) => continue,
                    Err(error) => Some(error),
                },
            };
            return Some(Input { path, folder, depth, fault, record: None });
        }
    }
}

impl Walk {
    fn named_file(&mut self, path: &Path) -> Input {
        let is_beside = |input: &Input| input.path.parent() == path.parent() && !input.is_stdin();
        let input = match self.previous.take().filter(is_beside) {
            Some(neighbour) if path != Path::new("-") => Input { path: path.into(), ..neighbour },
            _ => Input::named(path),
        };
        self.previous.insert(input).clone()
    }

    fn enter(&mut self, path: &Path, folder: &Arc<Folder>) -> Result<(), Error> {
        let without_links = path.canonicalize()?;
        if self.levels.iter().any(|level| level.without_links.starts_with(&without_links)) {
            return Err(Error::no_maze("it links back to a directory that it is in"));
        }
        let entries = fs::read_dir(path)?.map(|entry| Entry::new(&entry?));
        let mut entries: Vec<Entry> = entries.collect::<io::Result<_>>()?;
        entries.retain(|entry| match entry.kind {
            Kind::Directory => !REPOSITORIES.iter().any(|name| *entry.name == **name),
            Kind::File | Kind::Special => !maze_io::is_unfinished(&entry.name),
        });
        entries.sort_unstable_by(Entry::latest_first);
        self.levels.push(Level {
            path: path.into(),
            without_links,
            folder: folder.clone(),
            entries,
        });
        Ok(())
    }
}

impl Entry {
    fn new(entry: &DirEntry) -> io::Result<Self> {
        let own = entry.file_type()?;
        let target = match own.is_symlink() {
            true => fs::metadata(entry.path()).ok().map(|found| found.file_type()),
            false => Some(own),
        };
        let kind = match target {
            Some(kind) if kind.is_dir() => Kind::Directory,
            Some(kind) if !kind.is_file() => Kind::Special,
            _ => Kind::File,
        };
        Ok(Self { name: entry.file_name().into(), kind })
    }

    /// A directory sorts as if it ended in a slash, as the paths inside it go on.
    fn latest_first(&self, other: &Self) -> Ordering {
        let [own, others] = [self, other].map(|entry| entry.name.as_encoded_bytes());
        match [self, other].map(|entry| (entry.kind == Kind::Directory).then_some(&b'/')) {
            [None, None] => others.cmp(own),
            [own_end, others_end] => others.iter().chain(others_end).cmp(own.iter().chain(own_end)),
        }
    }
}
