use globset::{GlobBuilder, GlobMatcher};
use maze_io::Error;

/// As in `.gitignore`, a glob without a slash matches a name at any depth, and one that matches a
/// directory matches all that is in it.
pub(super) fn matcher(glob: &str) -> Result<GlobMatcher, Error> {
    let glob = glob.trim_end_matches('/');
    let depth = if glob.contains('/') { "" } else { "**/" };
    let glob = glob.trim_start_matches("./").trim_start_matches('/');
    let pattern = format!("{{{depth}{glob},{depth}{glob}/**}}");
    let built = GlobBuilder::new(&pattern).literal_separator(true).case_insensitive(true).build();
    Ok(built.map_err(|error| Error::usage(error.kind().to_string()))?.compile_matcher())
}
