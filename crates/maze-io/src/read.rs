use std::path::Path;

use crate::{
    Error, Format, Maze, ReadOptions,
    draft::Draft,
    endpoints, load,
    source::{Source, file_name},
};

/// The mazes of one file, in order: at least one. Each can fail without the others.
pub type Mazes = Vec<Result<Maze, Error>>;

/// Reads the mazes in `bytes`. A file that they refer to is looked for in the working directory.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Mazes, Error> {
    read_source(&Source::new(bytes, None), options)
}

/// Reads the mazes in the file at `path`.
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Mazes, Error> {
    read_named(&load(path)?, path, options)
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
    let reference = (Format::detect(&source).ok()?.companion)(&source)?;
    Some(file_name(&reference).into())
}

fn read_source(source: &Source, options: &ReadOptions) -> Result<Mazes, Error> {
    let format = options.format.as_deref().map_or_else(|| Format::detect(source), Format::named)?;
    let read = format.read.ok_or_else(|| Error::usage(format!("{format} cannot be read")))?;
    let drafts = read(source, options)?.into_iter();
    Ok(drafts.map(|draft| Ok(finish(draft?, format.name, options))).collect())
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
