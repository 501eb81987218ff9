//! Runs every algorithm on each of many mazes, and sums up how each fared.
//!
//! ```
//! use maze_batch::{compare::Contest, walk};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("room.txt"), "...\n...\nSE.\n")?;
//!
//! let standings = Contest::default().run(walk([folder.path()]), |_| Ok(()))?;
//! let dfs = &standings.algorithms[0];
//! assert_eq!((dfs.algorithm, dfs.solved, dfs.optimal, dfs.excess), ("dfs", 1, 0, 4.0));
//! # Ok::<(), std::io::Error>(())
//! ```

mod contest;
mod standings;

pub use contest::Contest;
pub use standings::{Heat, Standing, Standings};
