//! What a directory says about its files: their settings, and which of them belong to others.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use maze_io::Error;

use super::config::{self, Config};
use crate::Settings;

/// The extensions of the files that take their grid from another.
const OWNERS: [&str; 3] = ["scen", "yaml", "yml"];

#[derive(Default)]
pub(crate) struct Folder {
    path: PathBuf,
    /// Each `maze.toml` here and above, the furthest first.
    layers: Vec<Layer>,
    /// For each file that another refers to, that other.
    owners: OnceLock<BTreeMap<OsString, String>>,
}

#[derive(Clone)]
struct Layer {
    config: Arc<Result<Config, Error>>,
    /// The way down from the `maze.toml` to this folder.
    descent: PathBuf,
}

impl Layer {
    /// Named from the maze, so that the words stay the same when the tree moves.
    fn name(&self) -> String {
        "../".repeat(self.descent.components().count()) + config::FILE_NAME
    }
}

impl Folder {
    /// Reads the settings above `path` too, so that a file means the same however it is reached.
    pub(crate) fn open(path: &Path) -> Self {
        let Ok(path) = Path::new(".").join(path).canonicalize() else { return Self::default() };
        path.iter().fold(Self::default(), |folder, name| folder.child(name))
    }

    pub(crate) fn child(&self, name: &OsStr) -> Self {
        let (path, mut layers) = (self.path.join(name), self.layers.clone());
        layers.iter_mut().for_each(|layer| layer.descent.push(name));
        let file = path.join(config::FILE_NAME);
        if file.is_file() {
            let config = maze_io::load(&file).and_then(|bytes| Config::parse(&bytes));
            layers.push(Layer { config: Arc::new(config), descent: PathBuf::new() });
        }
        Self { path, layers, owners: OnceLock::new() }
    }

    /// `given`, with what each `maze.toml` adds for the file `name`, and those additions in words.
    pub(crate) fn settings<'a>(
        &self,
        name: &OsStr,
        given: &'a Settings,
    ) -> Result<(Cow<'a, Settings>, Vec<String>), Error> {
        let (mut settings, mut assumed) = (Cow::Borrowed(given), Vec::new());
        for layer in self.layers.iter().rev() {
            let broken = |error: &Error| error.clone().within(format_args!("in {}", layer.name()));
            let config = Result::as_ref(&layer.config).map_err(broken)?;
            let relative = layer.descent.join(name);
            let mut flags = Vec::new();
            for section in config.matching(&relative) {
                let taken =
                    config::inherit(settings.to_mut(), section).map_err(|error| broken(&error))?;
                flags.extend((!taken.settings.is_empty()).then(|| taken.to_string()));
            }
            if !flags.is_empty() {
                assumed.push(format!("{} gives {}", layer.name(), flags.join(" ")));
            }
        }
        Ok((settings, assumed))
    }

    /// The scenario or ROS map here that takes its grid from the file `name`.
    pub(crate) fn owner(&self, name: &OsStr) -> Option<&str> {
        self.owners.get_or_init(|| owners(&self.path)).get(name).map(String::as_str)
    }
}

fn owners(folder: &Path) -> BTreeMap<OsString, String> {
    let may_own = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        OWNERS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file()
    };
    // The Moving AI benchmarks keep `maps/dao` for `scenarios/dao`.
    let maps = folder.ancestors().find(|above| above.ends_with("maps"));
    let mirror = maps.and_then(|maps| {
        Some(maps.with_file_name("scenarios").join(folder.strip_prefix(maps).ok()?))
    });
    let entries =
        [folder].into_iter().chain(mirror.as_deref()).flat_map(fs::read_dir).flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(may_own).collect();
    paths.sort_unstable();
    let owned = |path: &PathBuf| {
        let companion = maze_io::companion(&maze_io::load(path).ok()?)?;
        Some((companion.into(), path.file_name()?.to_string_lossy().into_owned()))
    };
    paths.iter().filter_map(owned).collect()
}
