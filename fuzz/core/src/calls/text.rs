//! The text form of a program, as `docs/formats.md` gives it.

use std::fmt;
use std::str::FromStr;

use super::{Call, DIRECTIONS, INSTRUCTION_SETS, InvalidProgram, Program, Runs, Step};
use crate::grid::{Grid, tile_of};
use crate::words::{counted, quoted};

const HEADING: &str = "calls";

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for Step { times, threads, calls } in &self.steps {
            match (times, threads) {
                (1, 1) => {}
                (_, 1) => write!(f, "repeat {times}: ")?,
                _ => write!(f, "repeat {times} on {threads} threads: ")?,
            }
            writeln!(f, "{}", calls.iter().map(Call::to_string).collect::<Vec<_>>().join("; "))?;
        }
        Ok(())
    }
}

/// The text form too, so that the output of `cargo fuzz fmt` can be saved and replayed.
impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn spelled<T>(runs: &Runs<T>, spell: impl Fn(&T) -> String) -> String {
            let times = |count| if count == 1 { String::new() } else { format!("{count}*") };
            runs.iter()
                .map(|(count, value)| format!(" {}{}", times(*count), spell(value)))
                .collect()
        }
        match self {
            Self::Instructions(name) => write!(f, "instructions {}", INSTRUCTION_SETS[*name]),
            Self::Board(Grid { side, ranks }) => {
                write!(f, "board {side}")?;
                ranks.iter().enumerate().try_for_each(|(cell, &rank)| {
                    write!(f, "{} {}", if cell % side == 0 { " /" } else { "" }, tile_of(rank))
                })
            }
            Self::New { side, cells } => {
                write!(f, "new {side} /{}", spelled(cells, u32::to_string))
            }
            Self::Parse(text) => {
                let in_quotes = |piece: &String| format!("\"{}\"", piece.escape_default());
                // A single quote is escaped too, which would end a shell's quotes around the program.
                write!(f, "parse{}", spelled(text, in_quotes).replace("\\'", "\\u{27}"))
            }
            Self::Slide(direction) => {
                let mut named = DIRECTIONS.iter().filter(|(way, _)| way == direction);
                named.try_for_each(|(_, name)| write!(f, "slide {name}"))
            }
            Self::Solve(moves) => write!(f, "solve {moves}"),
            Self::Shortest(moves) => write!(f, "shortest {moves}"),
            Self::Keep(count) => write!(f, "keep {count}"),
            Self::Together { count, moves } => {
                write!(f, "together {}, {}", counted(*count, "board"), counted(*moves, "move"))
            }
            Self::Print => f.write_str("print"),
            Self::Compare => f.write_str("compare"),
            Self::Cells { skip, stride } => write!(f, "cells {skip}, {stride}"),
            Self::Offset(offset) => write!(f, "offset {offset}"),
            Self::Scramble(ranks) => write!(f, "scramble {ranks}"),
        }
    }
}

/// The lines that hold more than a comment, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').split('\n');
    let lines =
        (1..).zip(lines).flat_map(|(n, line)| line.split('\r').map(move |it| (n, it.trim())));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

pub fn has_heading(text: &str) -> bool {
    let mut lines = lines(text).map(|(_, line)| line);
    let first = lines.next().and_then(|line| line.split('#').next());
    // A file of boards may have that word as its title, and then goes on with a number, N or a count.
    let second_word = lines.next().and_then(|line| line.split(|c: char| !c.is_alphabetic()).next());
    first.is_some_and(|line| line.trim().eq_ignore_ascii_case(HEADING))
        && second_word.is_none_or(|word| word.len() > 1 && !["moves", "size"].contains(&word))
}

impl FromStr for Program {
    type Err = InvalidProgram;

    fn from_str(text: &str) -> Result<Self, InvalidProgram> {
        if !has_heading(text) {
            return Err(InvalidProgram(format!("a program starts with the line `{HEADING}`")));
        }
        let step = |(number, line)| {
            let step = step(&words(line)).and_then(|step| step.within_limits().map(|()| step));
            step.map_err(|cause| format!("line {number}, {}: {cause}", quoted(line)))
        };
        super::checked(text.len(), lines(text).skip(1).map(step))
    }
}

/// Words, marks, and pieces of text with their quotes, up to any comment.
fn words(line: &str) -> Vec<&str> {
    let is_mark = |c| ";:,*/\"#".contains(c);
    let (mut words, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
        let mut is_escaped = false;
        let closes = |c| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == '"' && !was_escaped
        };
        let end = match first {
            '"' => rest[1..].find(closes).map(|quote| quote + 2),
            _ if is_mark(first) => Some(1),
            _ => rest.find(|c: char| is_mark(c) || c.is_whitespace()),
        };
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        words.push(word);
        rest = after.trim_start();
    }
    words
}

fn step(words: &[&str]) -> Result<Step, String> {
    let (times, threads, calls) = match words {
        ["repeat", times, ":", calls @ ..] => (number(times)?, 1, calls),
        ["repeat", times, "on", threads, "threads" | "thread", ":", calls @ ..] => {
            (number(times)?, number(threads)?, calls)
        }
        ["repeat", ..] => return Err("expected `repeat 9:` or `repeat 9 on 2 threads:`".into()),
        _ => (1, 1, words),
    };
    let calls = calls.split(|&word| word == ";").filter(|call| !call.is_empty()).map(call);
    Ok(Step { times, threads, calls: calls.collect::<Result<_, _>>()? })
}

/// One of each call, to show how it is written.
const EXAMPLES: [&str; 14] = [
    "instructions avx2",
    "board 2 / 2 2 / 0 4",
    "new 2 / 3*0 7",
    "parse \"1\" 9*\" \" \"2\"",
    "slide left",
    "solve 5",
    "shortest 5",
    "keep 1",
    "together 33 boards, 5 moves",
    "print",
    "compare",
    "cells 3, 1",
    "offset 1",
    "scramble 7",
];

fn call(words: &[&str]) -> Result<Call, String> {
    let place = |names: &[&str], word: &str| {
        let place = names.iter().position(|&name| name == word);
        place.ok_or_else(|| format!("{} is none of {}", quoted(word), names.join(", ")))
    };
    Ok(match *words {
        ["instructions", name] => Call::Instructions(place(&INSTRUCTION_SETS, name)?),
        ["board", side, "/", ref rows @ ..] => Call::Board(board(number(side)?, rows)?),
        ["new", side, "/", ref cells @ ..] => {
            Call::New { side: number(side)?, cells: runs(cells, number)? }
        }
        ["parse", ref text @ ..] => Call::Parse(runs(text, unquoted)?),
        ["slide", name] => Call::Slide(DIRECTIONS[place(&DIRECTIONS.map(|way| way.1), name)?].0),
        ["solve", moves] => Call::Solve(number(moves)?),
        ["shortest", moves] => Call::Shortest(number(moves)?),
        ["keep", count] => Call::Keep(number(count)?),
        ["together", count, "boards" | "board", ",", moves, "moves" | "move"] => {
            Call::Together { count: number(count)?, moves: number(moves)? }
        }
        ["print"] => Call::Print,
        ["compare"] => Call::Compare,
        ["cells", skip, ",", stride] => {
            Call::Cells { skip: number(skip)?, stride: number(stride)? }
        }
        ["offset", offset] => Call::Offset(number(offset)?),
        ["scramble", ranks] => Call::Scramble(number(ranks)?),
        _ => {
            let names = EXAMPLES.map(|example| example.split(' ').next().unwrap_or(example));
            return Err(format!("expected a call like `{}`", EXAMPLES[place(&names, words[0])?]));
        }
    })
}

fn number<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{} is no whole number, or too large", quoted(word)))
}

fn board(side: usize, words: &[&str]) -> Result<Grid, String> {
    let rows: Vec<&[&str]> = words.split(|&word| word == "/").collect();
    if rows.len() != side || rows.iter().any(|row| row.len() != side) {
        return Err(format!("expected {} of {}", counted(side, "row"), counted(side, "cell")));
    }
    let cells = rows.concat().into_iter().map(number).collect::<Result<Vec<u32>, _>>()?;
    super::model::built(side, &cells).map_err(|error| error.to_string())
}

fn runs<T>(mut words: &[&str], value: fn(&str) -> Result<T, String>) -> Result<Runs<T>, String> {
    let mut runs = Vec::new();
    loop {
        let (count, word, rest) = match words {
            [count, "*", word, rest @ ..] => (number(count)?, word, rest),
            [word, rest @ ..] => (1, word, rest),
            [] => return Ok(runs),
        };
        runs.push((count, value(word)?));
        words = rest;
    }
}

fn unquoted(word: &str) -> Result<String, String> {
    let read = || {
        let (mut rest, mut text) = (word.strip_prefix('"')?.strip_suffix('"')?, String::new());
        while let Some((plain, escape)) = rest.split_once('\\') {
            let (character, after) = match escape.split_at_checked(1)? {
                ("n", after) => ('\n', after),
                ("r", after) => ('\r', after),
                ("t", after) => ('\t', after),
                ("\"", after) => ('"', after),
                ("\\", after) => ('\\', after),
                _ => {
                    let (digits, after) = escape.strip_prefix("u{")?.split_once('}')?;
                    (char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, after)
                }
            };
            text.extend(plain.chars().chain([character]));
            rest = after;
        }
        Some(text + rest)
    };
    read().ok_or_else(|| {
        r#"expected text in quotes, with no escapes but \n \r \t \" \\ \u{a0}"#.into()
    })
}
