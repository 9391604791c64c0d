//! `diff2048 solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use diff2048_core::words::{counted, escaped};
use diff2048_files::{CaseFile, Loaded, STDIN};
use diff2048_harness::{Board, Case};
use diff2048_solver::Solver;
use diff2048_wording::report::{Block, Panel, Report, Tone, playback};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::exit::Exit;
use crate::options::{self, Jobs};
use crate::output::Output;
use crate::report::json;
use crate::report::presenter::{FormFlags, Presenter};
use crate::{input, progress};

/// Enough that boards of each size fill the solver's vectors, and few enough to stay in the cache.
const MOST_TOGETHER: usize = 256;
/// Deep searches are handed out in smaller lots, to keep all cores busy. A board counts as its cells times
/// two for each move, and this is 32 of the largest at ten, which fill the vectors once.
const MOST_WORK: usize = (32 * 400) << 10;
/// Work that ends sooner starts no threads. They would cost more processor time, and nobody would see a gain.
const LONE_TIME: Duration = Duration::from_millis(50);
/// Work that ends sooner gets no progress bar.
const QUIET_TIME: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf '3\\n2 2 2\\n4 4 4\\n8 8 8\\n' | diff2048 solve
  diff2048 solve boards.txt --moves 10 --explain")]
pub(crate) struct Args {
    /// A text file with one or more boards [default: stdin]
    file: Option<PathBuf>,
    /// The move count, 0 to 10 [default: what the file states, or 5]
    #[arg(long, value_name = "K", value_parser = options::move_count())]
    moves: Option<usize>,
    /// Draw the best line, move by move
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    form: FormFlags,
}

/// Nothing is printed until the whole input has proved sound.
pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let mut presenter = Presenter::new(&args.form, out)?;
    let path = args.file.as_deref().unwrap_or(STDIN.as_ref());
    input::prompt_for_a_board(path);
    let file = CaseFile::read_text(path)?;
    let mut head = Report::new(Tone::Plain, "", format!("Answers for {}", escaped(&file.name)));
    if args.explain || args.form.json {
        print_best_lines(args, &file, &mut presenter)?;
    } else {
        let answers = answers(&file, args)?;
        answers.iter().try_for_each(|answer| writeln!(presenter.out, "{answer}"))?;
        if presenter.has_page() {
            let all: Vec<String> = answers.iter().map(u32::to_string).collect();
            head.blocks.push(Block::to_copy("One for each board:", all.join("\n")));
            let (mut cases, mut drawn) = (file.cases(args.moves), 0);
            while presenter.has_room()
                && let Some(loaded) = cases.next()
            {
                let loaded = loaded?;
                drawn += 1;
                presenter.on_the_page(&titled(drawn, &loaded, playback(&loaded.case)));
            }
            let note =
                format!("The first {drawn} of the {} boards are drawn below.", answers.len());
            head.blocks.extend((drawn < answers.len()).then_some(Block::Said(note)));
        }
    }
    presenter.out.flush()?;
    presenter.warnings(&file.warnings());
    presenter.write_page(&head)?;
    Ok(Exit::Passed)
}

fn best_line(case: &Case, panels: Vec<Panel>) -> Report {
    let answer = panels.iter().flat_map(|panel| &panel.cells).max().unwrap_or(&0).to_string();
    let label = format!("Reached in {}:", counted(panels.len() - 1, "move"));
    Report::new(Tone::Plain, "", answer)
        .with([Block::Steps { label, panels }, Block::Detail(vec![Block::input(case)])])
}

/// A page's section also says which board it is, and where its largest tile is made.
fn titled(number: usize, loaded: &Loaded, panels: Vec<Panel>) -> Report {
    let last = &panels[panels.len() - 1];
    let cell =
        last.cells.iter().position(|cell| Some(cell) == last.cells.iter().max()).unwrap_or(0);
    let how = if panels.len() > 1 { "The last move makes it" } else { "No move beats the tile" };
    let (line, row, column) =
        (loaded.line.unwrap_or(1), cell / last.side + 1, cell % last.side + 1);
    let report = best_line(&loaded.case, panels);
    let title = format!(
        "Board {number}, line {line}: {}\n{how} at row {row}, column {column}.",
        report.title
    );
    Report { title, ..report }
}

fn print_best_lines(args: &Args, file: &CaseFile, presenter: &mut Presenter) -> Result<()> {
    let progress = Progress::of(file);
    file.count()?;
    args.jobs.start()?;
    let (wants_json, wants_reports) = (args.form.json, !args.form.json || presenter.has_page());
    let solve =
        |case: &Case| (wants_json.then(|| as_json(case)), wants_reports.then(|| playback(case)));
    let mut number = 0;
    for part in file.parts(args.moves, MOST_TOGETHER) {
        let part = part?;
        let solved: Vec<_> = part.par_iter().map(|loaded| solve(&loaded.case)).collect();
        progress.bar.suspend(|| {
            solved.into_iter().zip(&part).try_for_each(|((json, panels), loaded)| {
                number += 1;
                json.iter().try_for_each(|json| writeln!(presenter.out, "{json}"))?;
                if let Some(panels) = panels {
                    if presenter.has_page() {
                        presenter.on_the_page(&titled(number, loaded, panels.clone()));
                    }
                    presenter.on_the_terminal(&best_line(&loaded.case, panels))?;
                }
                anyhow::Ok(())
            })
        })?;
        progress.reach(part[part.len() - 1].line);
        if presenter.out.is_closed() {
            break;
        }
    }
    Ok(())
}

fn as_json(case: &Case) -> String {
    let best = case.best_line();
    let (best_moves, board) = (json::moves(&best), json::rows(case.board()));
    json::text(&json::Solved { answer: best.tile(), moves: case.moves(), best_moves, board })
}

/// One thread at a time reads the next lot of boards, while the others solve theirs.
fn answers(file: &CaseFile, args: &Args) -> Result<Vec<u32>> {
    let (progress, mut cases) = (Progress::of(file), file.cases(args.moves).peekable());
    let lots = std::iter::from_fn(|| {
        let first = match cases.next()? {
            Ok(first) => first,
            Err(error) => return Some(Err(error)),
        };
        progress.reach(first.line);
        let (moves, mut boards) = (first.case.moves(), vec![first.case.board().clone()]);
        let work_of = |board: &Board| board.side().pow(2) << moves;
        let mut work = work_of(&boards[0]);
        while boards.len() < MOST_TOGETHER
            && work < MOST_WORK
            && let Some(Ok(next)) =
                cases.next_if(|next| next.as_ref().is_ok_and(|next| next.case.moves() == moves))
        {
            work += work_of(next.case.board());
            boards.push(next.case.board().clone());
        }
        Some(Ok((moves, boards)))
    });
    let solve = |(index, lot): (usize, io::Result<(usize, Vec<Board>)>)| {
        let (moves, boards) = lot?;
        Ok((index, Solver::fastest().largest_tiles(&boards, moves)?))
    };
    let (mut lots, mut solved) = (lots.enumerate().peekable(), Vec::new());
    while let Some(lot) = lots.next_if(|_| progress.started.elapsed() < LONE_TIME) {
        solved.push(solve(lot)?);
    }
    if lots.peek().is_some() {
        args.jobs.start()?;
        solved.extend(lots.par_bridge().map(solve).collect::<Result<Vec<_>>>()?);
        solved.sort_unstable_by_key(|&(index, _)| index);
    }
    Ok(solved.into_iter().flat_map(|(_, answers)| answers).collect())
}

/// How far into the file the work has got.
struct Progress<'a> {
    file: &'a CaseFile,
    bar: ProgressBar,
    started: Instant,
}

impl<'a> Progress<'a> {
    fn of(file: &'a CaseFile) -> Self {
        Self { file, bar: progress::bar("solving, line", Some(0)), started: Instant::now() }
    }

    fn reach(&self, line: Option<usize>) {
        if !self.bar.is_hidden() && self.started.elapsed() > QUIET_TIME {
            if self.bar.length() == Some(0) {
                self.bar.set_length(self.file.bytes().split(|&byte| byte == b'\n').count() as u64);
            }
            self.bar.set_position(line.unwrap_or(0) as u64);
        }
    }
}
