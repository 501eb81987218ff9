//! The library side of `expect`.
