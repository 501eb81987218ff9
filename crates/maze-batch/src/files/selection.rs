use globset::GlobMatcher;
use maze_io::Error;

use super::{glob::matcher, input::Input};

/// Which of a directory's files to take. The default takes all.
///
/// ```
/// use maze_batch::{Selection, walk};
///
/// let selection = Selection::new(&["*.rs"], &["files", "lib.*"])?;
/// let kept: Vec<_> = walk(["src"]).filter(|input| selection.keeps(input)).collect();
/// assert!(kept.iter().any(|input| input.path().ends_with("settings.rs")));
/// assert!(!kept.iter().any(|input| input.path().ends_with("walk.rs")));
/// # Ok::<(), maze_io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Selection {
    include: Vec<GlobMatcher>,
    exclude: Vec<GlobMatcher>,
}

impl Selection {
    /// The files that match any of `include`, if there are any, and none of `exclude`. The globs
    /// are those of a `maze.toml` in the directory that is walked.
    pub fn new(include: &[impl AsRef<str>], exclude: &[impl AsRef<str>]) -> Result<Self, Error> {
        let compile =
            |glob: &str| matcher(glob).map_err(|error| error.within(format_args!("in {glob:?}")));
        Ok(Self {
            include: include.iter().map(|glob| compile(glob.as_ref())).collect::<Result<_, _>>()?,
            exclude: exclude.iter().map(|glob| compile(glob.as_ref())).collect::<Result<_, _>>()?,
        })
    }

    /// Whether `input` is taken. A file that was named always is.
    pub fn keeps(&self, input: &Input) -> bool {
        let matches =
            |globs: &[GlobMatcher]| globs.iter().any(|glob| glob.is_match(input.relative()));
        input.depth == 0
            || (self.include.is_empty() || matches(&self.include)) && !matches(&self.exclude)
    }
}
