//! Running engines so that a panic or a hang becomes a finding.
//!
//! Each thread that calls the oracle has a worker thread, which does the work while the caller
//! watches. The worker says which engine it is in. If it stays in one call past the time limit, the
//! caller abandons it, since a thread cannot be killed, and starts another for the next case.

use std::any::Any;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::Duration;
use std::{io, thread};

use diff2048_solver::Solver;

use super::thread_clock::{Stopwatch, ThreadId};

/// As much as a main thread has, so that an engine that works there works here.
const STACK_BYTES: usize = 8 << 20;
const SHORTEST_TICK: Duration = Duration::from_millis(1);
const LONGEST_TICK: Duration = Duration::from_millis(100);

/// The threads that have been abandoned and still run.
pub(super) static HUNG_THREADS: AtomicUsize = AtomicUsize::new(0);
/// Each holds a stack and may spin, so no case is checked while there are this many.
pub(super) const MOST_HUNG_THREADS: usize = 128;

/// One call to an engine.
#[derive(Clone, Copy)]
pub(super) struct Call {
    /// The index of the oracle's member, or `None` for the solver.
    pub(super) member: Option<usize>,
    pub(super) solver: Solver,
    /// What the engine was doing, such as "making a move".
    pub(super) task: &'static str,
    /// How many times the time limit the call may take.
    pub(super) time_factor: u32,
}

/// A call that did not return.
pub(super) struct Interruption {
    pub(super) call: Call,
    pub(super) cause: Cause,
}

pub(super) enum Cause {
    Panic { message: String, location: Option<String>, backtrace: Option<Arc<Backtrace>> },
    Hang(Duration),
}

/// What a worker and its caller share. Once the worker is abandoned, it lasts until that thread ends.
#[derive(Default)]
pub(super) struct Watch {
    /// The number of the worker's latest call, and the call while it lasts.
    latest: Mutex<(u64, Option<Call>)>,
    /// The count of hung threads that has the worker in it.
    counted_in: OnceLock<&'static AtomicUsize>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some(hung_threads) = self.counted_in.get() {
            hung_threads.fetch_sub(1, Ordering::Relaxed);
        }
    }
}

impl Watch {
    /// The call lasts until the next one begins.
    pub(super) fn begin(&self, call: Call) {
        let mut latest = self.lock();
        *latest = (latest.0 + 1, Some(call));
    }

    /// A panic in `work` leaves the call in place, which is how it gets the blame.
    pub(super) fn during<T>(&self, call: Call, work: impl FnOnce() -> T) -> T {
        self.begin(call);
        let result = work();
        self.lock().1 = None;
        result
    }

    fn lock(&self) -> MutexGuard<'_, (u64, Option<Call>)> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type Product = Box<dyn Any + Send>;
type Job = Box<dyn FnOnce(&Watch) -> Product + Send>;

struct Worker {
    jobs: SyncSender<Job>,
    results: Receiver<Result<Product, Cause>>,
    watch: Arc<Watch>,
    thread: ThreadId,
}

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static IS_WORKER: Cell<bool> = const { Cell::new(false) };
    static PANIC_LOCATION: Cell<Option<String>> = const { Cell::new(None) };
    static PANIC_BACKTRACE: Cell<Option<Backtrace>> = const { Cell::new(None) };
}

/// Makes the next job run on a new thread, which has none of the engines' thread-local state.
pub(super) fn start_afresh() {
    WORKER.take();
}

/// Runs `work` on this thread's worker. The outer error is a failure of the harness itself.
pub(super) fn run<T: Send + 'static>(
    time_limit: Duration,
    hung_threads: &'static AtomicUsize,
    work: impl FnOnce(&Watch) -> T + Send + 'static,
) -> io::Result<Result<T, Interruption>> {
    if hung_threads.load(Ordering::Relaxed) >= MOST_HUNG_THREADS {
        return Err(io::Error::other(format!(
            "{MOST_HUNG_THREADS} calls to engines have hung and cannot be stopped, so no more \
             cases are checked"
        )));
    }
    let worker = WORKER.take().map_or_else(Worker::start, Ok)?;
    worker.jobs.send(Box::new(|watch| Box::new(work(watch)))).map_err(|_| lost())?;
    let (call, outcome) = worker.wait(time_limit)?;
    if matches!(outcome, Err(Cause::Hang(_))) {
        worker.thread.make_least_urgent();
        hung_threads.fetch_add(1, Ordering::Relaxed);
        worker.watch.counted_in.get_or_init(|| hung_threads);
    } else {
        WORKER.set(Some(worker));
    }
    match (outcome, call) {
        (Ok(product), _) => Ok(Ok(*product.downcast().map_err(|_| lost())?)),
        (Err(cause), Some(call)) => Ok(Err(Interruption { call, cause })),
        (Err(Cause::Panic { message, location, .. }), None) => Err(io::Error::other(format!(
            "the oracle itself panicked at {}: {message}",
            location.as_deref().unwrap_or("an unknown line")
        ))),
        (Err(Cause::Hang(_)), None) => unreachable!("only calls to engines are timed"),
    }
}

fn lost() -> io::Error {
    io::Error::other("the oracle's worker thread is gone")
}

impl Worker {
    fn start() -> io::Result<Self> {
        silence_panics_of_workers();
        let (jobs, inbox) = sync_channel::<Job>(1);
        let (outbox, results) = sync_channel(1);
        let (introduce, introduction) = sync_channel(1);
        let watch = Arc::new(Watch::default());
        let shared = Arc::clone(&watch);
        thread::Builder::new().name("engines".into()).stack_size(STACK_BYTES).spawn(move || {
            IS_WORKER.set(true);
            // A send fails only when nobody waits any more, and then the inbox is closed too.
            let _ = introduce.send(ThreadId::current());
            for job in inbox {
                let result = panic::catch_unwind(AssertUnwindSafe(|| job(&shared)));
                let _ = outbox.send(result.map_err(|payload| panic_of(&*payload)));
            }
        })?;
        let thread = introduction.recv().map_err(|_| lost())?;
        Ok(Self { jobs, results, watch, thread })
    }

    /// How the job ended, and the call that it ended in.
    fn wait(&self, time_limit: Duration) -> io::Result<(Option<Call>, Result<Product, Cause>)> {
        let tick = (time_limit / 10).clamp(SHORTEST_TICK, LONGEST_TICK);
        let mut timed: Option<(u64, Stopwatch)> = None;
        loop {
            match self.results.recv_timeout(tick) {
                Ok(result) => return Ok((self.watch.lock().1.take(), result)),
                Err(RecvTimeoutError::Disconnected) => return Err(lost()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let (number, Some(call)) = *self.watch.lock() else { continue };
            match &mut timed {
                Some((timed_number, stopwatch)) if *timed_number == number => {
                    let allowed = time_limit.saturating_mul(call.time_factor);
                    if stopwatch.after(tick) >= allowed && self.is_still_in(number) {
                        return Ok((Some(call), Err(Cause::Hang(allowed))));
                    }
                }
                _ => timed = Some((number, Stopwatch::start(self.thread))),
            }
        }
    }

    fn is_still_in(&self, number: u64) -> bool {
        matches!(*self.watch.lock(), (latest, Some(_)) if latest == number)
    }
}

fn panic_of(payload: &(dyn Any + Send)) -> Cause {
    let text = payload.downcast_ref::<&str>().copied();
    let text = text.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
    Cause::Panic {
        message: text.unwrap_or("no message").into(),
        location: PANIC_LOCATION.take(),
        backtrace: PANIC_BACKTRACE.take().map(Arc::new),
    }
}

/// A worker's panic goes into the report. The usual hook would print it, and libFuzzer's would
/// abort before there is a report. Other threads keep their hook.
fn silence_panics_of_workers() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if IS_WORKER.get() {
                PANIC_LOCATION
                    .set(info.location().map(|at| format!("{}:{}", at.file(), at.line())));
                // It is captured only under `RUST_BACKTRACE`, and resolved only if it is printed.
                let backtrace = Some(Backtrace::capture());
                PANIC_BACKTRACE.set(backtrace.filter(|b| b.status() == BacktraceStatus::Captured));
            } else {
                usual(info);
            }
        }));
    });
}
