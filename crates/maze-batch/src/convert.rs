//! The library side of `convert`.
