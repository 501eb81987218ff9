//! The `maze` command.

fn main() {}
