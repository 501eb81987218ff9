//! The library side of `check`.
