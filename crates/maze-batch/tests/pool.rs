//! The order and the bounds of parallel work.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
};

use maze_batch::Pool;

fn pool(threads: usize) -> Pool {
    Pool::new(NonZeroUsize::new(threads)).unwrap()
}

#[test]
fn results_come_in_order_even_when_the_sink_uses_the_pool() {
    for threads in [1, 2, 9] {
        let (pool, mut seen) = (pool(threads), Vec::new());
        let inner = |from: usize| {
            let keep = |n: usize| {
                seen.push(n);
                Ok::<(), ()>(())
            };
            pool.map(from..from + 10_000, |n| n, keep)
        };
        pool.map(0..3, |n| n * 10_000, inner).unwrap();
        assert!(seen.into_iter().eq(0..30_000));
    }
}

#[test]
fn others_go_on_past_a_slow_item_but_not_without_bound() {
    const MEBIBYTE: usize = 1 << 20;
    let (begun, mut ahead) = (AtomicUsize::new(0), None);
    let work = |(): &mut (), n: usize| {
        begun.fetch_add(1, SeqCst);
        while n == 0 && begun.load(SeqCst) < 10 {
            thread::yield_now();
        }
        (n, MEBIBYTE)
    };
    let sink = |n: Option<usize>| {
        ahead = ahead.max(n.map(|n| begun.load(SeqCst) - n));
        Ok::<(), ()>(())
    };
    pool(2).map_with(0..500, || (), work, sink).unwrap();
    assert!((10..=40).contains(&ahead.unwrap()), "{ahead:?}");
}

#[test]
fn an_error_in_the_sink_ends_endless_work() {
    assert_eq!(pool(3).map(0.., |n: usize| n, |n| if n < 5 { Ok(()) } else { Err(n) }), Err(5));
}

#[test]
#[should_panic(expected = "item 3")]
fn a_panic_reaches_the_caller() {
    _ = pool(2).map(0..9, |n| assert!(n != 3, "item 3"), Ok::<(), ()>);
}
