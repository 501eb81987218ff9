use std::time::Duration;

use maze_core::Solution;

use crate::{Error, Run, Scene};

/// The time between frames: for a long search, and for one so short that it could crawl.
const BRISK: Duration = Duration::from_millis(60);
const SLOW: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_secs(600);

/// A search cut into frames, so that it can be watched in a few seconds however long it is. It
/// keeps no events: the run is heard once to be counted, and again to be played.
///
/// ```
/// use maze_core::{Grid, Options, Pos, Query};
/// use maze_render::{Error, Replay, Run, Scene, text};
///
/// let grid = Grid::from_rows(&["#####", "#...#", "#####"])?;
/// let query = Query::new(Pos::new(1, 1), Pos::new(1, 3));
/// let run = Run::traced(&grid, Options::default(), &query);
/// let replay = Replay::new(Scene::new(&grid).query(&query), &run)?;
/// let mut frames = Vec::new();
/// replay.play(|scene, _| Ok::<_, Error>(frames.push(text(scene, false))))?;
/// assert_eq!(frames[frames.len() - 1].lines().nth(1), Some("██S → G ██"));
/// # Ok::<(), Error>(())
/// ```
pub struct Replay<'a> {
    pub(crate) scene: Scene<'a>,
    run: &'a Run<'a>,
    solution: Solution,
    events: u64,
    duration: Option<Duration>,
}

impl<'a> Replay<'a> {
    /// `run`, drawn over `scene`. Fails if the run does.
    pub fn new(mut scene: Scene<'a>, run: &'a Run<'a>) -> Result<Self, Error> {
        let mut events = 0;
        let solution = run.play(scene.grid, |_| events += 1)?;
        scene.route = None;
        Ok(Self { scene, run, solution, events, duration: None })
    }

    /// Takes `duration`, up to ten minutes. Without one it takes at most eight seconds.
    pub fn lasting(self, duration: Option<Duration>) -> Self {
        Self { duration: duration.map(|duration| duration.min(LONGEST)), ..self }
    }

    /// How the search ends.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// How many events it has.
    pub fn events(&self) -> u64 {
        self.events
    }

    /// How long to show each frame.
    pub fn delay(&self) -> Duration {
        self.duration() / self.frames()
    }

    fn duration(&self) -> Duration {
        self.duration.unwrap_or(SLOW * self.events.min(32) as u32).max(BRISK)
    }

    fn frames(&self) -> u32 {
        (self.duration().div_duration_f64(BRISK) as u64).min(self.events).max(1) as u32
    }

    /// Calls `show` with each frame and the number of events so far, then with the finished search
    /// and `None`. After an error it shows no more.
    pub fn play<E: From<Error>>(
        &self,
        mut show: impl FnMut(&Scene, Option<u64>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut scene, frames) = (self.scene.clone(), u64::from(self.frames()));
        let (mut heard, mut frame, mut shown) = (0, 1, Ok(()));
        self.run.play(scene.grid, |event| {
            scene.apply(event);
            heard += 1;
            if shown.is_ok() && heard * frames >= frame * self.events {
                shown = show(&scene, Some(heard));
                frame += 1;
            }
        })?;
        shown?;
        scene.finish(self.solution.route());
        show(&scene, None)
    }
}
