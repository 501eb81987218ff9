//! The library crates as JavaScript sees them. `js/engine.js` fills the buffers, calls [`run`] and
//! reads them back. Nothing else crosses, so the module needs no generated glue, and a caller has
//! nothing to free.

#![expect(unsafe_code, reason = "an export must keep its name")]

mod call;
mod fault;
mod jobs;
mod playground;

use std::{cell::RefCell, mem};

thread_local! {
    /// Going in: the request in JSON, the maze, its companion and an answer to it. Coming out: the
    /// reply in JSON, and any file.
    static BUFFERS: RefCell<[Vec<u8>; 4]> = RefCell::default();
}

/// Gives a buffer this `length`, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn resize(buffer: usize, length: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|buffers| {
        buffers[buffer].resize(length, 0);
        buffers[buffer].as_mut_ptr()
    })
}

/// The length of a buffer.
#[unsafe(no_mangle)]
pub extern "C" fn length(buffer: usize) -> usize {
    BUFFERS.with_borrow(|buffers| buffers[buffer].len())
}

/// Answers the request, and returns whether the reply is a result and not an error.
#[unsafe(no_mangle)]
pub extern "C" fn run() -> bool {
    BUFFERS.with_borrow_mut(|buffers| {
        let done = call::answer(mem::take(buffers));
        let is_done = done.is_ok();
        (buffers[0], buffers[1]) = done.unwrap_or_else(|error| fault::reply(&error));
        is_done
    })
}
