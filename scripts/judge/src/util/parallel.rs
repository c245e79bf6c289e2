//! Does numbered pieces of work on several threads, and hands over the results in order.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

use super::lock;

/// How far the work may get ahead of a slow piece. Each waiting result may hold open files.
const LOOKAHEAD: usize = 32;

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Stops when `receive` breaks, and returns the value that it broke with.
pub fn in_order<Done: Send, Found>(
    indices: Range<usize>,
    jobs: usize,
    work: impl Fn(usize) -> Done + Sync,
    mut receive: impl FnMut(usize, Done) -> ControlFlow<Found>,
) -> Option<Found> {
    if jobs <= 1 {
        return indices.into_iter().try_for_each(|index| receive(index, work(index))).break_value();
    }
    let (assign, assigned) = mpsc::channel();
    let assigned = Mutex::new(assigned);
    let is_over = AtomicBool::new(false);
    let next_index = || lock(&assigned).recv().ok().filter(|_| !is_over.load(Ordering::Relaxed));
    thread::scope(|scope| {
        let (send, results) = mpsc::channel();
        for send in vec![send; jobs] {
            let (next_index, work) = (&next_index, &work);
            // A panic is passed on, or the receiver would wait for its result for ever.
            let work = move |index| panic::catch_unwind(AssertUnwindSafe(|| work(index)));
            scope.spawn(move || {
                while next_index().is_some_and(|index| send.send((index, work(index))).is_ok()) {}
            });
        }
        let mut unassigned = indices.clone();
        let mut assign =
            move |count| unassigned.by_ref().take(count).try_for_each(|index| assign.send(index));
        assign(jobs + LOOKAHEAD).ok()?;
        let mut early = BTreeMap::new();
        for due in indices {
            while !early.contains_key(&due) {
                early.extend([results.recv().ok()?]);
            }
            let done = early.remove(&due)?.unwrap_or_else(|cause| panic::resume_unwind(cause));
            if let ControlFlow::Break(found) = receive(due, done) {
                is_over.store(true, Ordering::Relaxed);
                return Some(found);
            }
            assign(1).ok()?;
        }
        None
    })
}
