//! The library side of `generate`.
