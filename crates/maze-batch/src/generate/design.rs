use maze_core::{
    Shape,
    generate::{GENERATORS, Generator, Spec},
};
use maze_io::{Error, spelt};
use serde::{Deserialize, Serialize};

/// A maze to generate, as flags or keywords ask for it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
pub struct Design {
    /// How to make it.
    #[cfg_attr(feature = "clap", arg(short, long, alias = "generator", value_name = "NAME"))]
    #[cfg_attr(feature = "clap", arg(value_parser = generators(), ignore_case = true))]
    #[cfg_attr(feature = "clap", arg(default_value = GENERATORS[0].name))]
    pub algorithm: Option<String>,

    /// The rooms down and across, or the tiles for caves, rooms and obstacles. For polar, the number
    /// of rings. The default is 12x20, 16x16 for micromouse, and 10 for polar.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "ROWSxCOLS"))]
    pub size: Option<String>,

    /// The shape of the rooms, if not square.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", ignore_case = true))]
    #[cfg_attr(feature = "clap", arg(value_parser = Shape::ALL.map(Shape::name)))]
    pub shape: Option<String>,

    /// How many levels, joined by stairs.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub levels: Option<usize>,

    /// The seed. Without it, one is chosen and shown.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seed: Option<u64>,

    /// Which maze of the seed's set to make, or to begin with.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t))]
    pub index: u64,

    /// Open this share of dead ends into loops, from 0 to 1; alone, all of them.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "1"))]
    pub braid: Option<f64>,

    /// The share of tiles that begin as rock, for caves and obstacles.
    #[serde(with = "spelt::one")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SHARE"))]
    pub density: Option<f64>,

    /// Wall the start off from the goal.
    #[cfg_attr(feature = "clap", arg(long))]
    pub unsolvable: bool,

    /// Where the start and goal are.
    #[cfg_attr(feature = "clap", arg(long, value_name = "WHERE", value_parser = ["usual", "random"]))]
    pub ends: Option<String>,

    /// Make only mazes whose shortest route has at least N steps.
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "N", default_value_t, conflicts_with = "unsolvable")
    )]
    pub min_steps: usize,

    /// Put thin walls between the rooms, instead of blocks.
    #[cfg_attr(feature = "clap", arg(long))]
    pub thin: bool,
}

#[cfg(feature = "clap")]
fn generators() -> clap::builder::PossibleValuesParser {
    let value = |own: &&Generator| clap::builder::PossibleValue::new(own.name).help(own.about);
    GENERATORS.iter().map(value).into()
}

impl Design {
    /// The maze, from the seed that `choose` gives if it has none.
    pub fn spec(&self, choose: fn() -> u64) -> Result<Spec, Error> {
        let generator = self.algorithm.as_deref().map_or(Ok(GENERATORS[0]), Generator::named)?;
        let shape: Option<Shape> = self.shape.as_deref().map(str::parse).transpose()?;
        let (rows, cols) = self.size.as_deref().map_or(Ok(generator.usual_size_of(shape)), size)?;
        let random_ends = match self.ends.as_deref() {
            None | Some("usual") => false,
            Some("random") => true,
            Some(other) => {
                return Err(Error::usage(format!("`ends` are usual or random, not {other:?}")));
            }
        };
        let Self { index, density, unsolvable, thin, min_steps, .. } = *self;
        let (seed, braid) = (self.seed.unwrap_or_else(choose), self.braid.unwrap_or(0.0));
        let usual =
            Spec { shape, levels: self.levels.unwrap_or(1), ..Spec::new(generator, rows, cols) };
        Ok(Spec { seed, index, braid, density, unsolvable, thin, random_ends, min_steps, ..usual })
    }
}

fn size(text: &str) -> Result<(usize, usize), Error> {
    let (rows, cols) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    rows.trim().parse().ok().zip(cols.trim().parse().ok()).ok_or_else(|| {
        Error::usage(format!("a `size` is above 0: ROWSxCOLS, such as 12x20, or one number for a square, not {text:?}"))
    })
}
