use std::{path::Path, str::FromStr};

use crate::Error;

/// A kind of file to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// A picture in pixels.
    Png,
    /// A picture in shapes.
    Svg,
    /// A replay of the search that loops.
    Gif,
    /// A page that steps through the search.
    Html,
    /// A picture in characters.
    Text,
    /// A graph for Graphviz to lay out. It is a format of mazes, so `maze-batch` writes it.
    Dot,
}

impl Medium {
    /// Every medium that this crate draws.
    pub const ALL: [Self; 5] = [Self::Png, Self::Svg, Self::Gif, Self::Html, Self::Text];

    /// The extension of each medium.
    pub const EXTENSIONS: [&str; 6] = ["png", "svg", "gif", "html", "txt", "dot"];

    /// The medium that the extension of `path` names, in any case.
    ///
    /// ```
    /// use maze_render::Medium;
    ///
    /// assert_eq!(Medium::of("out/Maze.PNG".as_ref())?, Medium::Png);
    /// assert!(Medium::of("maze.jpg".as_ref()).is_err());
    /// # Ok::<(), maze_render::Error>(())
    /// ```
    pub fn of(path: &Path) -> Result<Self, Error> {
        path.extension().unwrap_or_default().to_string_lossy().parse()
    }

    /// Its extension, without the dot.
    pub fn extension(self) -> &'static str {
        Self::EXTENSIONS[self as usize]
    }

    /// Its media type, by which a notebook or a server knows it.
    pub fn media_type(self) -> &'static str {
        ["image/png", "image/svg+xml", "image/gif", "text/html", "text/plain", "text/vnd.graphviz"]
            [self as usize]
    }

    /// Whether it replays the search.
    pub fn is_replay(self) -> bool {
        matches!(self, Self::Gif | Self::Html)
    }
}

impl FromStr for Medium {
    type Err = Error;

    fn from_str(extension: &str) -> Result<Self, Error> {
        let extension = if extension.eq_ignore_ascii_case("gv") { "dot" } else { extension };
        let known = Self::ALL
            .into_iter()
            .chain([Self::Dot])
            .find(|known| known.extension().eq_ignore_ascii_case(extension));
        known.ok_or_else(|| {
            let fault = match extension {
                "" => "the output has no extension".into(),
                _ => format!("cannot draw a .{extension} file"),
            };
            Error::Usage(format!("{fault}; use .{}", Self::EXTENSIONS.join(", .")))
        })
    }
}
