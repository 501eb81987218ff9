//! What the byte of a room means.
//!
//! | State    | Bits 7 and 6          | Bits 5 and 4                 | Bits 3 to 0 |
//! |----------|-----------------------|------------------------------|-------------|
//! | unloaded | 0                     | 0                            | 0           |
//! | unseen   | both waves            | the edge of its strip, if on | its exits   |
//! | seen     | the wave that took it | the way back                 | 0           |
//!
//! A wave may enter only where its own bit is set, so one test finds both an unloaded room and the
//! other wave. A seen room has no exits, so entering it again leads nowhere, without a branch.

pub(super) const UNLOADED: u8 = 0;
pub(super) const UNSEEN: u8 = wave(0) | wave(1);
pub(super) const LEFT_EDGE: u8 = 0x10;
pub(super) const RIGHT_EDGE: u8 = 0x20;
/// The edge and the exits of an unseen room, which settle where its neighbours are.
pub(super) const SHAPE: u8 = !UNSEEN;
/// Where the ways back end. It is written after the search, which could not tell it from unseen.
pub(super) const ROOT: u8 = u8::MAX;

pub(super) const fn wave(side: usize) -> u8 {
    0x40 << side
}

pub(super) const fn exit(way: usize) -> u8 {
    1 << way
}

pub(super) const fn seen(side: usize, way_back: usize) -> u8 {
    wave(side) | (way_back as u8) << 4
}

pub(super) const fn way_back(seen: u8) -> usize {
    (seen >> 4 & 3) as usize
}
