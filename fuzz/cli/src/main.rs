//! The `diff2048` command.

mod check;
mod commands;
mod engine;
mod exit;
mod input;
mod language;
mod options;
mod output;
mod process;
mod progress;
mod report;
mod save;
mod shell;

use std::env;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use diff2048_core::words::escaped;
use diff2048_wording::{Language, say};

use crate::commands::{exhaust, faults, generate, grade, replay, solve, stress};
use crate::exit::Exit;
use crate::output::Output;

/// Solve, fuzz and check solutions of Baekjoon 12100, "2048 (Easy)"
#[derive(Parser)]
#[command(
    name = "diff2048",
    version,
    after_help = "\
Examples:
  diff2048 check my.cpp                  find and explain the bug in a solution
  diff2048 engine -- python3 adapter.py  test a game's moves, score and end
  diff2048 solve board.txt --explain     the answer, and the moves that reach it
  diff2048 replay CRASH_FILE --shrink    reproduce a fuzzer's finding, and make it small

Exit codes:
  0  all engines agree, or the program passed
  1  a disagreement, a panic, a hang or a failing program was found
  2  bad usage, bad input, or the job could not be done"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_parser = Language::ALL.map(Language::code), help = say!("help-lang"))]
    lang: Option<String>,
}

// Only the chosen command's flags are built, which keeps the start short.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the largest reachable tile for each board, one a line
    Solve(solve::Args),
    /// Put saved cases through the oracle: crash files, corpus folders or text boards
    Replay(replay::Args),
    #[command(about = say!("help-check"))]
    Check(check::Args),
    /// Test a 2048 engine in any language: its moves, new tiles, score, legal moves, win and game over
    Engine(engine::Args),
    /// Run generated cases through the oracle at native speed; shrink and save a failure
    Stress(stress::Args),
    /// Run every pattern of a line through all engines, in all four directions
    Exhaust(exhaust::Args),
    /// Print the boards that `check` would run, in its order
    Gen(generate::Args),
    #[command(about = say!("help-grade"))]
    Grade(grade::Args),
    #[command(about = say!("help-faults"))]
    Faults(faults::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(diff2048 completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    if process::leftovers::sweep_if_asked() {
        return ExitCode::SUCCESS;
    }
    language::choose();
    let command =
        Cli::try_parse().unwrap_or_else(|error| with_escaped_arguments(error).exit()).command;
    let mut out = Output::new();
    let result = run(command, &mut out);
    let flushed = out.flush();
    let exit = result.and_then(|exit| Ok(flushed.map(|()| exit)?)).unwrap_or_else(|error| {
        output::error(&error);
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}

/// A usage error quotes its arguments, and a terminal would obey what is in them.
fn with_escaped_arguments(error: clap::Error) -> clap::Error {
    let arguments = env::args_os().map(|argument| escaped(&argument.to_string_lossy()));
    Cli::try_parse_from(arguments).err().unwrap_or_else(|| clap::Error::new(error.kind()))
}

fn run(command: Command, out: &mut Output) -> Result<Exit> {
    match command {
        Command::Solve(args) => solve::run(&args, out),
        Command::Replay(args) => replay::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Engine(args) => engine::run(&args, out),
        Command::Stress(args) => stress::run(&args, out),
        Command::Exhaust(args) => exhaust::run(&args, out),
        Command::Gen(args) => generate::run(&args, out),
        Command::Grade(args) => grade::run(&args, out),
        Command::Faults(args) => faults::run(&args, out),
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "diff2048", &mut script);
            out.write_all(&script)?;
            Ok(Exit::Passed)
        }
    }
}
