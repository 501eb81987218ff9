//! Makes mazes from a seed.
