//! Joins a solution to an interactor, and works out which of them is to blame.
//!
//! When one ends, the other soon fails on a closed pipe, and which exit is seen first is luck. So
//! the runner holds a copy of each one's pipes, and lets go only once it has noted that one's end.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::helper::Helper;
use super::{HELPER_TIME, Judge, resources};
use crate::cases::Case;
use crate::error::{Context, Result};
use crate::process::{self, Bounds, Exit, Finished, Job};
use crate::verdict::Verdict;

/// How long an interactor has to finish rejecting a solution that has just crashed.
const GRACE: Duration = Duration::from_millis(200);

/// The runner's copy of one program's stdin and stdout.
struct Ends {
    stdin: File,
    stdout: File,
}

impl Judge {
    pub(super) fn interact(
        &self,
        interactor: &Helper,
        mut solution: Job,
        bounds: Bounds,
        case: &Case,
    ) -> Result<(Finished, Verdict)> {
        let record = solution.folder().join(".interaction");
        let mut peer = interactor.job(case, &record, bounds.wall + HELPER_TIME)?;
        peer.ignores_closed_pipe = true;
        let (solution_ends, peer_ends) = connect(&mut solution, &mut peer)
            .context("make pipes for", Path::new("the interactor"))?;
        let (peer, solution) = (peer.start()?, solution.start()?);

        let stop_solution = AtomicBool::new(false);
        let (send_ruling, rulings) = mpsc::channel();
        let (run, ruling, ruled_first) = thread::scope(|scope| {
            scope.spawn(|| {
                let ruled = peer
                    .wait(&AtomicBool::new(false))
                    .map(|run| (interactor.ruling(&run), run.exit));
                stop_solution
                    .store(!matches!(ruled, Ok((Verdict::Accepted, _))), Ordering::Relaxed);
                let _ = send_ruling.send(ruled);
                drop((peer_ends, send_ruling));
            });
            let run = solution.wait(&stop_solution);
            let has_failed = run.as_ref().is_ok_and(|run| run.exit != Exit::SUCCESS);
            let early = rulings.recv_timeout(if has_failed { GRACE } else { Duration::ZERO }).ok();
            let ruled_first = early.is_some();
            solution_ends.release();
            (run, early.or_else(|| rulings.recv().ok()), ruled_first)
        });
        let (run, (ruling, peer_exit)) =
            (run?, ruling.expect("the interactor's thread always reports")?);

        // Whatever the interactor makes of a solution that has already died is beside the point.
        let ruling_counts = ruled_first || matches!(peer_exit, Exit::Stopped(_));
        let verdict = match (ruling, resources::failure(&run, self.limits, true)) {
            // Under testlib, exit 0 may only mean that the talk was well formed.
            (Verdict::Accepted, None) if record.exists() || self.checker.is_some() => {
                self.assess_record(&record, case)?
            }
            (Verdict::Accepted, Some(failure)) => failure,
            (_, Some(failure)) if !ruling_counts => failure,
            (ruling, _) => ruling,
        };
        Ok((run, verdict))
    }

    fn assess_record(&self, record: &Path, case: &Case) -> Result<Verdict> {
        let file = File::options().append(true).create(true).open(record);
        let is_empty = file.and_then(|file| file.metadata()).context("read", record)?.len() == 0;
        if is_empty && case.answer.is_none() && self.checker.is_none() {
            return Ok(Verdict::Accepted);
        }
        self.assess(record, case)
    }
}

fn connect(solution: &mut Job, peer: &mut Job) -> io::Result<(Ends, Ends)> {
    let (solution_in, peer_out) = process::pipe()?;
    let (peer_in, solution_out) = process::pipe()?;
    solution.command.stdin(solution_in.try_clone()?).stdout(solution_out.try_clone()?);
    peer.command.stdin(peer_in.try_clone()?).stdout(peer_out.try_clone()?);
    Ok((
        Ends { stdin: solution_in, stdout: solution_out },
        Ends { stdin: peer_in, stdout: peer_out },
    ))
}

impl Ends {
    /// Ends the other side's input, but takes what it still writes: `println!` panics otherwise.
    fn release(mut self) {
        drop(self.stdout);
        thread::spawn(move || io::copy(&mut self.stdin, &mut io::sink()));
    }
}
