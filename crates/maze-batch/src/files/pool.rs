//! Parallel work whose results come back in order, in bounded memory.

use std::{
    collections::VecDeque,
    io,
    num::NonZeroUsize,
    panic::{self, AssertUnwindSafe},
    sync::{Condvar, Mutex, MutexGuard},
    thread,
    time::Duration,
};

/// No new item is begun while finished ones of about this many bytes wait for their turn.
pub(crate) const BUDGET: usize = 16 << 20;
/// What any waiting result is taken to hold, beside what it declares.
const OVERHEAD: usize = 2 << 10;
/// Results are collected this often, since a wake-up for each would cost more than a small maze.
const COLLECTION: Duration = Duration::from_millis(2);
const MAX_THREADS: usize = 1024;

/// Threads that work ahead while the calling thread takes their results in order.
///
/// ```
/// let mut squares = Vec::new();
/// maze_batch::Pool::new(None)?.map(0..5, |n| n * n, |square| {
///     squares.push(square);
///     Ok::<(), std::io::Error>(())
/// })?;
/// assert_eq!(squares, [0, 1, 4, 9, 16]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Pool(rayon::ThreadPool);

struct Line<I, S, O> {
    items: Option<I>,
    /// The state of each worker that is not running.
    resting: Vec<S>,
    /// A place for the result of each item that has been begun, with its size.
    places: VecDeque<Option<(thread::Result<O>, usize)>>,
    collected: usize,
    waiting_bytes: usize,
}

impl Pool {
    /// A pool of `jobs` threads, or of one for each core.
    pub fn new(jobs: Option<NonZeroUsize>) -> io::Result<Self> {
        let threads = jobs.map_or(0, |jobs| jobs.get().min(MAX_THREADS));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map(Self).map_err(io::Error::other)
    }

    /// Gives `sink` the `work` of each item, in order, and stops at its first error. The results
    /// should be small, since thousands may wait behind a slow item.
    pub fn map<I: Iterator + Send, O: Send, E>(
        &self,
        items: I,
        work: impl Fn(I::Item) -> O + Sync,
        mut sink: impl FnMut(O) -> Result<(), E>,
    ) -> Result<(), E> {
        self.map_with(
            items,
            || (),
            |(), item| (work(item), 0),
            |done| done.map_or(Ok(()), &mut sink),
        )
    }

    /// [`map`](Self::map), where each thread keeps one state from `init`, and `work` also says
    /// how many bytes its result holds. `sink` may use the pool again, and gets `None` now and
    /// then while it waits.
    pub fn map_with<I: Iterator + Send, S: Send, O: Send, E>(
        &self,
        items: I,
        init: impl FnMut() -> S,
        work: impl Fn(&mut S, I::Item) -> (O, usize) + Sync,
        mut sink: impl FnMut(Option<O>) -> Result<(), E>,
    ) -> Result<(), E> {
        let resting = std::iter::repeat_with(init).take(self.0.current_num_threads()).collect();
        let (items, places) = (Some(items), VecDeque::new());
        let line = Mutex::new(Line { items, resting, places, collected: 0, waiting_bytes: 0 });
        let rested = Condvar::new();

        // A worker that is too far ahead ends instead of blocking, which frees its thread.
        let worker = |mut state: S| {
            let mut shared = lock(&line);
            while let Some((number, item)) = shared.begin() {
                drop(shared);
                let done = panic::catch_unwind(AssertUnwindSafe(|| work(&mut state, item)));
                shared = lock(&line);
                shared.finish(number, done);
            }
            shared.resting.push(state);
            rested.notify_one();
        };

        self.0.in_place_scope(|scope| {
            let mut ready = Vec::new();
            loop {
                let mut shared = lock(&line);
                shared.collect(&mut ready);
                if shared.items.is_some() && shared.waiting_bytes < BUDGET {
                    shared.resting.drain(..).for_each(|state| scope.spawn(|_| worker(state)));
                }
                let sunk = if !ready.is_empty() {
                    drop(shared);
                    let unwind = |cause| panic::resume_unwind(cause);
                    ready.drain(..).try_for_each(|done| sink(Some(done.unwrap_or_else(unwind))))
                } else if shared.items.is_none() && shared.places.is_empty() {
                    return Ok(());
                } else {
                    drop(rested.wait_timeout(shared, COLLECTION));
                    sink(None)
                };
                sunk.inspect_err(|_| lock(&line).items = None)?;
            }
        })
    }
}

fn lock<T>(line: &Mutex<T>) -> MutexGuard<'_, T> {
    line.lock().expect("listing the items does not panic")
}

impl<I: Iterator, S, O> Line<I, S, O> {
    fn begin(&mut self) -> Option<(usize, I::Item)> {
        if self.waiting_bytes >= BUDGET {
            return None;
        }
        let Some(item) = self.items.as_mut()?.next() else {
            self.items = None;
            return None;
        };
        self.places.push_back(None);
        Some((self.collected + self.places.len() - 1, item))
    }

    fn finish(&mut self, number: usize, done: thread::Result<(O, usize)>) {
        let bytes = OVERHEAD + done.as_ref().map_or(0, |&(_, bytes)| bytes);
        self.places[number - self.collected] = Some((done.map(|(result, _)| result), bytes));
        self.waiting_bytes += bytes;
    }

    fn collect(&mut self, ready: &mut Vec<thread::Result<O>>) {
        while let Some(Some((result, bytes))) = self.places.pop_front_if(|place| place.is_some()) {
            self.collected += 1;
            self.waiting_bytes -= bytes;
            ready.push(result);
        }
    }
}
