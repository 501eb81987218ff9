//! One request: its options, its maze, and the job that it names.

use std::{cell::RefCell, io, path::PathBuf, sync::Arc};

use maze_batch::{Original, Settings};
use maze_io::{Error, Maze, ReadOptions, spelt};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{jobs, playground};

/// JSON, and the content of any file.
pub type Reply = (Vec<u8>, Vec<u8>);

#[derive(Deserialize)]
pub struct Call {
    job: String,
    /// The name of the maze's file.
    pub name: PathBuf,
    /// Those that no job has taken yet.
    options: Map<String, Value>,
    #[serde(skip)]
    pub bytes: Vec<u8>,
    #[serde(skip)]
    pub companion: Option<Vec<u8>>,
    #[serde(skip)]
    pub answer: Vec<u8>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Pick {
    #[serde(with = "spelt::one")]
    index: Option<usize>,
}

/// All that decides a maze.
type Reading = (Vec<u8>, PathBuf, Option<usize>, ReadOptions, maze_batch::MoveOptions);

thread_local! {
    /// A picture can take a second to read, and most calls are about the same maze as the last.
    static LATEST: RefCell<Option<(Reading, Arc<Maze>)>> = RefCell::default();
}

pub fn answer([request, bytes, companion, answer]: [Vec<u8>; 4]) -> Result<Reply, Error> {
    let call: Call = serde_json::from_slice(&request).map_err(io::Error::from)?;
    let companion = Some(companion).filter(|bytes| !bytes.is_empty());
    let call = Call { bytes, companion, answer, ..call };
    match &*call.job {
        "read" => jobs::read(call),
        "solve" => jobs::solve(call),
        "trace" => jobs::trace(call),
        "generate" => jobs::generate(call),
        "check" => jobs::check(call),
        "render" => jobs::render(call),
        "convert" => jobs::convert(call),
        "catalogue" => Ok(playground::catalogue()),
        "original" => Ok(playground::original(call)),
        "replay" => playground::replay(call),
        other => Err(Error::usage(format!("no job is called {other:?}"))),
    }
}

pub fn reply_with(value: &impl Serialize, file: Vec<u8>) -> Reply {
    (serde_json::to_vec(value).expect("a reply has only text for keys"), file)
}

pub fn reply(value: &impl Serialize) -> Result<Reply, Error> {
    Ok(reply_with(value, Vec::new()))
}

impl Call {
    /// Takes the options that `T` has.
    pub fn take<T: Default + Serialize + DeserializeOwned>(&mut self) -> Result<T, Error> {
        let known = spelt::by_name(&T::default());
        spelt::read(known.keys().filter_map(|name| self.options.remove_entry(name)).collect())
    }

    /// Fails if an option is left.
    pub fn finish(&self) -> Result<(), Error> {
        let unknown = |name| Err(Error::usage(format!("{} has no option `{name}`", self.job)));
        self.options.keys().next().map_or(Ok(()), unknown)
    }

    /// Takes the rest of the options as settings, and reads the maze by them.
    pub fn maze(&mut self) -> Result<(Arc<Maze>, Settings, Option<usize>), Error> {
        let (Pick { index }, mut settings) = (self.take()?, self.take::<Settings>()?.valid()?);
        self.finish()?;
        settings.read.companion = self.companion.clone();
        let Settings { read, moves, .. } = settings.clone();
        let reading = (self.bytes.clone(), self.name.clone(), index, read, moves);
        let maze = match LATEST.take().filter(|(latest, _)| *latest == reading) {
            Some((_, maze)) => maze,
            None => Original { bytes: &self.bytes, path: Some(&self.name), index }
                .read(&settings)?
                .into(),
        };
        LATEST.set(Some((reading, maze.clone())));
        Ok((maze, settings, index))
    }

    /// The picture that the maze may have come from: a robot's map names its own.
    pub fn picture(&self) -> Original<'_> {
        let companion =
            self.companion.as_ref().filter(|_| maze_io::companion(&self.bytes).is_some());
        companion.unwrap_or(&self.bytes)[..].into()
    }
}
