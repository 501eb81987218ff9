//! Which pixels of a robot's map are free, as Nav2's `map_server` judges them.

use maze_core::{BitGrid, Grid, Pos};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Choice, Error, Frame, Placement, ReadOptions,
    draft::{Draft, Drafts},
    picture::decode::Rows,
    source::file_name,
};

/// The grey that `map_saver` gives to space that the robot never saw.
const UNKNOWN: u8 = 205;
/// The greys of unknown and free space, which together give away a picture from `map_saver`.
pub(super) const SAVED_GREYS: [u8; 2] = [UNKNOWN, 254];
const USUAL_FREE: f32 = 0.196;

#[derive(Default, Deserialize)]
pub(super) struct Description {
    pub(super) image: String,
    free_thresh: Option<f32>,
    pub(super) negate: Option<String>,
    mode: Option<String>,
    /// Only metres need these two, so a map reads whatever they hold.
    resolution: Option<Value>,
    origin: Option<Value>,
}

impl Description {
    fn frame(&self) -> Option<Frame> {
        let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.parse().ok());
        let number = |value: &Value| number(value).filter(|it: &f64| it.abs() < 1e12);
        let resolution = number(self.resolution.as_ref()?).filter(|&it| it > 0.0)?;
        let pose = self.origin.as_ref()?;
        let yaw = pose.get(2).map_or(Some(0.0), number)?;
        Some(Frame { resolution, origin: [number(&pose[0])?, number(&pose[1])?, yaw] })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// `trinary` and `scale`, which agree on what is free.
    Shade,
    Raw,
}

/// How a pixel is judged.
struct Rule {
    mode: Mode,
    negate: bool,
    /// The highest occupancy that is free. Nav2 compares in single precision.
    free: f32,
    /// The greys that flags settle: `true` for open.
    settled: [Option<bool>; 256],
}

/// Reads a map's picture alone, so that its unknown space does not pass for floor.
pub(super) fn read_without_yaml(picture: &[u8], options: &ReadOptions) -> Result<Drafts, Error> {
    let assumed = vec!["the picture is a ROS map, since it has the greys of one".into()];
    read_map(&Description::default(), picture, options, assumed)
}

pub(super) fn read_map(
    map: &Description,
    picture: &[u8],
    options: &ReadOptions,
    mut assumed: Vec<String>,
) -> Result<Drafts, Error> {
    options.refuse(&["weights"], "a ROS map has no weights")?;
    if options.tile.is_some_and(|tile| tile.get() > 1) {
        options.refuse(&["tile"], "each pixel of a ROS map is a cell")?;
    }
    let name = if map.image.is_empty() { "the picture" } else { file_name(&map.image) };
    let (mut open, hides_unknown) = Rule::new(map, options, &mut assumed)?
        .apply(picture)
        .map_err(|error| error.within(format_args!("in {name}")))?;
    if let Some(crop) = options.crop {
        // Positions stay the pixels of the whole picture.
        let [rows, cols] = crop.within(open.rows(), open.cols())?;
        let is_kept = |at: Pos| rows.contains(&at.row) && cols.contains(&at.col) && open.get(at);
        open = BitGrid::from_fn(open.rows(), open.cols(), is_kept)?;
    }
    if hides_unknown {
        assumed.push(format!("unknown space (grey {UNKNOWN}) is wall; --open {UNKNOWN} opens it"));
    }
    let ends = Choice::ends().when("in pixels from the top left");
    Ok(vec![Ok(Draft {
        assumed,
        doubt: Some(Error::question("a ROS map marks no start or goal", [ends])),
        placement: Some(Placement::PIXELS),
        frame: map.frame(),
        ..Draft::new(Grid::new(open))
    })])
}

impl Rule {
    fn new(
        map: &Description,
        options: &ReadOptions,
        assumed: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let mode = match map.mode.as_deref().unwrap_or("trinary").to_lowercase().as_str() {
            "trinary" | "scale" => Mode::Shade,
            "raw" => Mode::Raw,
            other => return Err(Error::new(format!("mode is {other}, not trinary, scale or raw"))),
        };
        let free = map.free_thresh.unwrap_or(USUAL_FREE);
        if !(0.0..=1.0).contains(&free) {
            return Err(Error::new(format!("free_thresh is {free}, not between 0 and 1")));
        }
        assumed.extend(map.free_thresh.is_none().then(|| format!("free_thresh is {free}")));
        let negate = match map.negate.as_deref().unwrap_or("0").to_lowercase().as_str() {
            "true" | "yes" | "on" => true,
            "false" | "no" | "off" => false,
            other => other
                .parse()
                .map(|number: f64| number != 0.0)
                .map_err(|_| Error::new(format!("negate is {other}, not 0, 1, true or false")))?,
        };
        let mut settled = [None; 256];
        for (flag, greys, is_open) in
            [("wall", &options.wall, false), ("open", &options.open, true)]
        {
            for grey in greys {
                let not_grey =
                    |_| Error::usage(format!("`{flag}` {grey} is not a grey from 0 to 255"));
                let level: u8 = grey.parse().map_err(not_grey)?;
                if settled[usize::from(level)].replace(is_open) == Some(!is_open) {
                    return Err(Error::usage(format!("{grey} is given to both `wall` and `open`")));
                }
            }
        }
        Ok(Self { mode, negate, free, settled })
    }

    /// The free pixels of a picture, and whether any was closed for being unknown.
    fn apply(&self, bytes: &[u8]) -> Result<(BitGrid, bool), Error> {
        let picture = Rows::open(bytes)?;
        let mut hides_unknown = false;
        let open = picture.into_bits(|pixel| {
            let verdict = self.is_free(pixel);
            hides_unknown |= verdict.is_none();
            verdict == Some(true)
        })?;
        Ok((open, hides_unknown))
    }

    /// Whether `map_server` calls the pixel free, or `None` for the unknown grey.
    fn is_free(&self, [red, green, blue, alpha]: [u8; 4]) -> Option<bool> {
        let luma = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue);
        let grey = ((luma + 500) / 1000) as u8;
        if let settled @ Some(_) = self.settled[usize::from(grey)] {
            return settled;
        }
        let occupancy = match self.mode {
            _ if [red, green, blue] == [UNKNOWN; 3] => return None,
            // The grey is the occupancy in percent, and past 100 it is unknown.
            Mode::Raw => f32::from(grey) / 100.0,
            Mode::Shade if alpha < u8::MAX => return Some(false),
            Mode::Shade if self.negate => f32::from(grey) / 255.0,
            Mode::Shade => 1.0 - f32::from(grey) / 255.0,
        };
        Some(occupancy <= self.free)
    }
}
