//! Lists of start and goal pairs for one maze.
