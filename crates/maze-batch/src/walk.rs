use std::{
    cmp::Ordering,
    path::{Path, PathBuf},
    sync::Arc,
};

use maze_io::Error;
use walkdir::{DirEntry, WalkDir};

use crate::{Input, folder::Folder};

/// The only directories that a walk leaves out.
const REPOSITORIES: [&str; 4] = [".git", ".hg", ".jj", ".svn"];

/// The files in and below `paths`, in the byte order of their paths. `-` is standard input.
///
/// Links are followed. What cannot be listed, or would block when opened, is still an [`Input`],
/// which says so when it is read. Only the listings of the open directories are held in memory.
pub fn walk<P: IntoIterator<Item: AsRef<Path>>>(
    paths: P,
) -> impl Iterator<Item = Input> + Send + use<P> {
    let root = |path: &Path| (path.to_path_buf(), path != Path::new("-") && path.is_dir());
    let mut roots: Vec<(PathBuf, bool)> = paths.into_iter().map(|it| root(it.as_ref())).collect();
    roots.sort_by(|a, b| path_order((&a.0, a.1), (&b.0, b.1)));
    roots.dedup();

    let mut previous: Option<Input> = None;
    roots.into_iter().flat_map(move |(path, is_directory)| {
        let below = is_directory.then(|| below(path.clone()));
        let named = (!is_directory).then(|| {
            let is_beside = |it: &Input| it.path.parent() == path.parent() && !it.is_stdin();
            let input = match previous.take().filter(is_beside) {
                Some(neighbour) if path != Path::new("-") => Input { path, ..neighbour },
                _ => Input::named(path),
            };
            previous.insert(input).clone()
        });
        below.into_iter().flatten().chain(named)
    })
}

fn below(root: PathBuf) -> impl Iterator<Item = Input> + Send {
    let mut folders = vec![Arc::new(Folder::open(&root))];
    let is_wanted = |entry: &DirEntry| {
        !entry.file_type().is_dir() || !REPOSITORIES.iter().any(|name| entry.file_name() == *name)
    };
    let entries = WalkDir::new(&root).min_depth(1).follow_links(true).sort_by(|a, b| {
        path_order((a.path(), a.file_type().is_dir()), (b.path(), b.file_type().is_dir()))
    });
    entries.into_iter().filter_entry(is_wanted).filter_map(move |entry| {
        let (depth, path, fault) = match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                folders.truncate(entry.depth());
                folders.push(Arc::new(folders[entry.depth() - 1].child(entry.file_name())));
                return None;
            }
            Ok(entry) => {
                let is_special = !entry.file_type().is_file();
                let fault = is_special.then(|| Error::no_maze("it is not a regular file"));
                (entry.depth(), entry.into_path(), fault)
            }
            Err(error) => {
                let fault = match error.io_error() {
                    Some(cause) => Error::new(cause.to_string()),
                    None => Error::no_maze("it links back to a directory that it is in"),
                };
                (error.depth(), error.path().unwrap_or(&root).into(), Some(fault))
            }
        };
        let folder = folders[depth.clamp(1, folders.len()) - 1].clone();
        Some(Input { path, folder, depth, fault })
    })
}

/// A directory sorts as if it ended in a slash, as the paths inside it go on.
fn path_order(a: (&Path, bool), b: (&Path, bool)) -> Ordering {
    let [first, second] = [a.0, b.0].map(|path| path.as_os_str().as_encoded_bytes());
    if !a.1 && !b.1 {
        return first.cmp(second);
    }
    first.iter().chain(a.1.then_some(&b'/')).cmp(second.iter().chain(b.1.then_some(&b'/')))
}
