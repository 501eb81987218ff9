/// Why nothing was drawn. A message names an option in backticks, as in `` `cell-size` ``, for each
/// front-end to spell in its own way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The medium would have to ignore an option.
    #[error("a .{extension} file cannot honour `{option}`{}", value.map_or(String::new(), |value| format!(" {value}")))]
    Ignored {
        /// The medium's extension.
        extension: &'static str,
        /// The option's name.
        option: &'static str,
        /// Its value, if another would do.
        value: Option<&'static str>,
    },
    /// A value is bad, or two contradict each other.
    #[error("{0}")]
    Usage(String),
    /// The drawing is past a stated limit.
    #[error("{0}")]
    Limit(String),
    /// The endpoints are bad, or the search failed.
    #[error(transparent)]
    Search(#[from] maze_core::Error),
}
