use crate::cost;

/// An integer in which to keep the length of the way to each cell.
pub(super) trait Mark: Copy + Default + bytemuck::Zeroable + Into<u64> + Send {
    /// The lengths of the two kinds of step, in a ratio close to √2.
    const STRAIGHT: u64;
    const DIAGONAL: u64;
    /// Lengths up to this keep their true order, and three of them add up without overflow.
    const LIMIT: u64;

    fn new(value: u64) -> Self;
}

/// Good for 32,000 steps. The ratio first misorders routes that differ by 33,461 diagonals.
impl Mark for u32 {
    const STRAIGHT: u64 = 33_461;
    const DIAGONAL: u64 = 47_321;
    const LIMIT: u64 = 1 << 30;

    #[inline]
    fn new(value: u64) -> Self {
        value as Self
    }
}

impl Mark for u64 {
    const STRAIGHT: u64 = cost::STRAIGHT;
    const DIAGONAL: u64 = cost::DIAGONAL;
    const LIMIT: u64 = 1 << 62;

    #[inline]
    fn new(value: u64) -> Self {
        value
    }
}
