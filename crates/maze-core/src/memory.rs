//! Running out of memory as an error, for whatever grows with a maze.
//!
//! Such memory is reserved through this module. When there is none, the work *bails*: it unwinds,
//! without a panic message, to the nearest [`guarded`], which frees all that it held. So inner loops
//! pass no `Result` around. Every function of this crate that returns an [`Error`] is guarded.
//! Outside a guard, bailing is a panic; with `panic = "abort"`, it ends the process as a `Vec` would.
//!
//! ```
//! use maze_core::{Error, memory};
//!
//! let vast = memory::guarded(|| Ok(memory::zeros::<u64>(usize::MAX / 16)));
//! assert_eq!(vast, Err(Error::OutOfMemory));
//! ```

use std::{
    cell::{Cell, RefCell},
    collections::{BinaryHeap, VecDeque},
    panic::{self, AssertUnwindSafe},
};

use bytemuck::Zeroable;

use crate::Error;

/// Unwinding allocates a little itself, so each thread keeps this much to give back first.
const SPARE_BYTES: usize = 1 << 12;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
    static SPARE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

struct Bailed;

/// The result of `work`, or [`Error::OutOfMemory`] if it bails. Whatever it was changing may then be
/// half changed, and should be dropped.
pub fn guarded<T, E: From<Error>>(work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    if SPARE.with_borrow_mut(|spare| spare.try_reserve(SPARE_BYTES)).is_err() {
        return Err(Error::OutOfMemory.into());
    }
    let was_guarded = IS_GUARDED.replace(true);
    let ended = panic::catch_unwind(AssertUnwindSafe(work));
    IS_GUARDED.set(was_guarded);
    ended.unwrap_or_else(|payload| match payload.is::<Bailed>() {
        true => Err(Error::OutOfMemory.into()),
        false => panic::resume_unwind(payload),
    })
}

#[cold]
fn bail() -> ! {
    SPARE.take();
    assert!(IS_GUARDED.get(), "{}", Error::OutOfMemory);
    panic::resume_unwind(Box::new(Bailed))
}

/// `vec![0; len]`, whose pages cost nothing until they are used.
pub fn zeros<T: Zeroable>(len: usize) -> Vec<T> {
    bytemuck::try_zeroed_vec(len).unwrap_or_else(|()| bail())
}

/// [`zeros`] for a map that a wave crosses. Its front lies on thousands of small pages at once, so
/// Linux is asked for large ones, which takes a fifth off a weighted search of four million cells.
pub(crate) fn zeros_for_a_wave<T: Zeroable>(len: usize) -> Vec<T> {
    let mut items: Vec<T> = zeros(len);
    advise_large_pages(items.as_mut_ptr().cast(), size_of_val(&items[..]));
    items
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library has no way to give this advice")]
fn advise_large_pages(start: *mut u8, bytes: usize) {
    const LARGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: i32 = 14;
    unsafe extern "C" {
        fn madvise(start: *mut u8, bytes: usize, advice: i32) -> i32;
    }
    let skipped = start.align_offset(LARGE_PAGE);
    if let whole @ LARGE_PAGE.. = bytes.saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE {
        // SAFETY: this advice changes no byte and no permission, and may be refused.
        unsafe { madvise(start.wrapping_add(skipped), whole, MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn advise_large_pages(_: *mut u8, _: usize) {}

/// Asks the processor to fetch `items[at]`, which will soon be read.
#[inline(always)]
#[allow(unsafe_code, unused_variables, reason = "the standard library has no stable prefetch")]
pub(crate) fn prefetch<T>(items: &[T], at: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every such processor has SSE, and a prefetch reads nothing, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(at).cast());
    }
}

/// `vec![value; len]`.
pub fn filled<T: Clone>(value: T, len: usize) -> Vec<T> {
    let mut items = with_capacity(len);
    items.resize(len, value);
    items
}

/// `items.to_vec()`.
pub fn copied<T: Clone>(items: &[T]) -> Vec<T> {
    let mut copy = with_capacity(items.len());
    copy.extend_from_slice(items);
    copy
}

/// `items.collect()`.
#[inline]
pub fn collected<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let items = items.into_iter();
    let mut all = with_capacity(items.size_hint().0);
    all.extend_or_bail(items);
    all
}

/// `Vec::with_capacity(len)`.
#[inline]
pub fn with_capacity<T>(len: usize) -> Vec<T> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).unwrap_or_else(|_| bail());
    items
}

/// Adds default items until there are at least `len`.
#[inline]
pub(crate) fn lengthen<T: Clone + Default>(items: &mut Vec<T>, len: usize) {
    if len > items.len() {
        items.reserve_or_bail(len - items.len());
        items.resize(len, T::default());
    }
}

/// A collection that bails if it cannot grow.
pub trait Grow<T>: Extend<T> {
    /// Makes room for `more` items.
    fn reserve_or_bail(&mut self, more: usize);

    /// Adds `item`; to a queue, at the back.
    fn push_or_bail(&mut self, item: T);

    /// Adds each of `items`.
    #[inline]
    fn extend_or_bail(&mut self, items: impl IntoIterator<Item = T>) {
        let items = items.into_iter();
        match items.size_hint() {
            (least, Some(most)) if least == most => {
                self.reserve_or_bail(most);
                self.extend(items);
            }
            _ => items.for_each(|item| self.push_or_bail(item)),
        }
    }
}

macro_rules! grow {
    ($collection:ident, $push:ident $(, $bound:ident)?) => {
        impl<T $(: $bound)?> Grow<T> for $collection<T> {
            #[inline]
            fn reserve_or_bail(&mut self, more: usize) {
                if self.capacity() - self.len() < more {
 self.try_reserve(more).unwrap_or_else(|_| bail());}
            }

            #[inline(always)]
            fn push_or_bail(&mut self, item: T) {
                // With the same test as the collection's own, the compiler keeps only one.
                if self.len() != self.capacity() {
                    self.$push(item);
                } else {
                    grow_by(self, item);
                }
            }
        }
    };
}

grow!(Vec, push);
grow!(VecDeque, push_back);
grow!(BinaryHeap, push, Ord);

#[cold]
#[inline(never)]
fn grow_by<T>(collection: &mut impl Grow<T>, item: T) {
    collection.reserve_or_bail(1);
    collection.extend([item]);
}
