//! What a grading or a drawing takes beside its settings, as the keywords of a call.

use std::{num::NonZeroU16, time::Duration};

use maze_io::Error;
use maze_render::{Look, Medium, Request};
use serde::{Deserialize, Serialize};

use crate::{Settings, check::Grader, draw};

/// The flags of `maze check`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Rubric {
    notation: Option<String>,
    answer_pattern: Option<String>,
    answer_field: Option<String>,
    any_route: bool,
    visits: Option<String>,
}

impl Rubric {
    /// Fails on a name or a pattern that is wrong.
    pub fn grader(self, settings: Settings) -> Result<Grader, Error> {
        Ok(Grader {
            notation: self.notation.as_deref().map(str::parse).transpose()?,
            pattern: self.answer_pattern.as_deref().map(str::parse).transpose()?,
            field: self.answer_field,
            any_route: self.any_route,
            visits: self.visits.map(|name| settings.algorithms.named(&name)).transpose()?,
            settings,
            ..Grader::default()
        })
    }
}

/// The flags of `maze render`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Picture {
    to: String,
    show: Option<String>,
    closest: bool,
    step: Option<u64>,
    race: Vec<String>,
    seconds: Option<f64>,
    cell_size: Option<NonZeroU16>,
    dark: bool,
    redraw: bool,
}

impl Picture {
    /// What to draw under this `title`, and in what.
    pub fn request(&self, settings: &Settings, title: String) -> Result<(Request, Medium), Error> {
        if self.seconds.is_some_and(|seconds| !(1.0..=600.0).contains(&seconds)) {
            return Err(Error::usage("`seconds` is from 1 to 600"));
        }
        let request = Request {
            show: self.show.as_deref().map(str::parse).transpose().map_err(draw::error)?,
            closest: self.closest,
            step: self.step,
            race: self
                .race
                .iter()
                .map(|name| settings.algorithms.named(name))
                .collect::<Result<_, _>>()?,
            duration: self.seconds.map(Duration::from_secs_f64),
            look: Look { dark: self.dark, cell_size: self.cell_size },
            redraw: self.redraw,
            title,
            ..Request::default()
        };
        Ok((request, self.to.parse().map_err(draw::error)?))
    }
}
