use std::path::Path;

use crate::{
    Error, Format, Maze, ReadOptions,
    draft::Draft,
    endpoints,
    source::{Source, file_name, load_if},
};

/// The mazes of one file, in order: at least one. Each can fail without the others.
pub type Mazes = Vec<Result<Maze, Error>>;

/// Reads the mazes in `bytes`. A file that they refer to is looked for in the working directory.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Mazes, Error> {
    read_source(&Source::new(bytes, None), options)
}

/// Reads the mazes in the file at `path`.
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Mazes, Error> {
    read_named(&load_maze(path, options)?, path, options)
}

/// The bytes of the file at `path`. A large one whose first lines are plainly
/// [no maze](Error::is_no_maze) is not read further, unless `options` say how to read it.
pub fn load_maze(path: &Path, options: &ReadOptions) -> Result<Vec<u8>, Error> {
    load_if(path, |head| {
        let lines = memchr::memrchr(b'\n', head).map_or(head, |last| &head[..=last]);
        let is_described = options.format.is_some() || options.crop.is_some();
        let verdict = (!is_described).then(|| read_named(lines, path, options).err()).flatten();
        verdict.filter(Error::is_no_maze).map_or(Ok(()), Err)
    })
}

/// Reads the mazes in `bytes`, which came from `path`. A file that they refer to is looked for
/// beside it.
pub fn read_named(bytes: &[u8], path: &Path, options: &ReadOptions) -> Result<Mazes, Error> {
    read_source(&Source::new(bytes, Some(path)), options)
}

/// The name of the file that `bytes` refer to for their grid: a scenario's map, or a ROS map's
/// picture.
pub fn companion(bytes: &[u8]) -> Option<String> {
    let source = Source::new(bytes, None);
    let reference = (Format::detect(&source, &ReadOptions::default()).ok()?.companion)(&source)?;
    Some(file_name(&reference).into())
}

fn read_source(source: &Source, options: &ReadOptions) -> Result<Mazes, Error> {
    let format =
        options.format.as_deref().map_or_else(|| Format::detect(source, options), Format::named)?;
    let read = format.read.ok_or_else(|| Error::usage(format!("{format} cannot be read")))?;
    maze_core::memory::guarded(|| {
        let drafts = read(source, options)?.into_iter();
        Ok(drafts.map(|draft| Ok(finish(draft?, format.name, options))).collect())
    })
}

pub(crate) fn finish(mut draft: Draft, format: &'static str, options: &ReadOptions) -> Maze {
    if draft.tasks.is_empty() {
        let mut query = endpoints::infer(&mut draft, options);
        if let (Err(error), Some(hint)) = (&mut query, &draft.hint)
            && draft.doubt.as_ref() != Some(error)
        {
            error.choices.push(hint.clone());
        }
        draft.tasks = vec![query.map(Into::into)];
    }
    let Draft { grid, tasks, moves, assumed, placement, .. } = draft;
    Maze { grid, format, tasks, moves, assumed, placement }
}
