//! A grade on one screen.

use std::collections::{BTreeMap, BTreeSet};

use diff2048_core::grid::FiveMoves;
use diff2048_explain::Grade;
use diff2048_harness::{Case, Fault};
use diff2048_wording::report::{Block, Report, Table, Tone};
use diff2048_wording::say;
use diff2048_wording::{direction_name, wrapped};

use crate::report::diagnosis::explanation;
use crate::report::json::{Graded, Shape};

/// A list of boards shows this many, and the page and JSON have them all.
const SHOWN: usize = 3;

pub(crate) fn shapes(cases: &[Case]) -> Vec<Shape> {
    let mut counts = BTreeMap::new();
    for case in cases {
        *counts.entry((case.board().side(), case.moves())).or_default() += 1;
    }
    counts.into_iter().map(|((size, moves), boards)| Shape { size, moves, boards }).collect()
}

pub(crate) fn of(grade: &Grade, graded: &Graded) -> Report {
    let (boards, wrong) = (say!("boards", count = graded.boards), graded.wrong_answers.len());
    let report = match wrong {
        0 => Report::new(Tone::Plain, "", say!("grade-of", boards)),
        _ => {
            Report::new(Tone::Bad, &say!("grade-fails"), say!("wrong-among", count = wrong, boards))
        }
    };
    let capped = say!("boards", count = graded.capped);
    let capped = say!("graded-at-five", capped);
    report
        .with(listed(&say!("wrong-stated"), &graded.wrong_answers, Block::Advice))
        .with(faults(grade, graded))
        .with(sequences(grade))
        .with([Block::Table(shapes_table(&graded.shapes))])
        .with((graded.capped > 0).then_some(Block::Said(capped)))
        .with(listed(&say!("not-for-the-judge"), &graded.not_judge_legal, Block::Said))
        .with(listed(&say!("add-nothing"), &graded.add_nothing, Block::Said))
}

fn listed(heading: &str, places: &[String], block: fn(String) -> Block) -> Vec<Block> {
    let (first, rest) = places.split_at(places.len().min(SHOWN));
    let mut text = format!("{heading}: {}\n  {}", places.len(), first.join("\n  "));
    if !rest.is_empty() {
        text += &format!("\n  {}", say!("more-are-listed", count = rest.len()));
    }
    let rest =
        Block::Detail(Block::quoted(&say!("the-others"), &rest.join("\n")).into_iter().collect());
    if places.is_empty() { Vec::new() } else { vec![block(text), rest] }
}

fn faults(grade: &Grade, graded: &Graded) -> [Block; 2] {
    let (caught, all) = (graded.caught.len(), grade.variants.len());
    let mut lines = vec![say!("variants-caught", caught, all)];
    for (heading, names) in fault_groups(grade) {
        lines.push(wrapped(names.join(",\n").lines(), &format!("  {heading}"), "   "));
    }
    lines.extend(match graded.written.as_deref() {
        Some([]) => Some(say!("nothing-written")),
        Some(files @ [first, ..]) => {
            Some(say!("wrote-boards", boards = say!("boards", count = files.len()), first))
        }
        None => (caught < all).then(|| say!("complete-hint")),
    });

    let missed: Vec<Fault> = grade.missed().collect();
    let row = |variants: &[Fault]| {
        let (fault, all) = (variants[0], variants[0].variants().len());
        let which = variants.iter().map(|variant| {
            let directions: Vec<String> =
                variant.directions().into_iter().map(direction_name).collect();
            match variant.to_string().split_once(':') {
                None => say!("default-variant"),
                Some((_, order)) if directions.is_empty() => order.into(),
                Some(_) => directions.join("+"),
            }
        });
        let which = if variants.len() == all {
            say!("all-variants", all)
        } else {
            which.collect::<Vec<_>>().join(", ")
        };
        vec![fault.id().to_owned(), explanation(fault), which]
    };
    let head = [say!("missed-heading"), say!("passes-your-tests"), say!("directions-or-orders")];
    let rows = [head.into()].into_iter().chain(missed.chunk_by(|a, b| a.id() == b.id()).map(row));
    let table = Block::Table(Table { rows: rows.collect(), hottest: None });
    [
        Block::Said(lines.join("\n")),
        Block::Detail((!missed.is_empty()).then_some(table).into_iter().collect()),
    ]
}

/// The faults by how many of their variants are caught, which fits a screen as hundreds of names would not.
fn fault_groups(grade: &Grade) -> impl Iterator<Item = (String, Vec<String>)> {
    let [mut caught, mut partly, mut missed] = [const { Vec::new() }; 3];
    for variants in grade.variants.chunk_by(|a, b| a.0.id() == b.0.id()) {
        let id = variants[0].0.id();
        let escaped: Vec<Fault> = variants.iter().filter(|v| !v.1).map(|v| v.0).collect();
        match escaped.as_slice() {
            [] => caught.push(id.to_owned()),
            _ if escaped.len() == variants.len() => missed.push(id.to_owned()),
            [only] if only.to_string() != id => partly.push(only.to_string()),
            _ => {
                partly.push(say!("partly-missed", id, missed = escaped.len(), all = variants.len()))
            }
        }
    }
    let groups =
        [(say!("caught"), caught), (say!("missed-in-part"), partly), (say!("missed"), missed)];
    groups.into_iter().filter(|(_, names)| !names.is_empty())
}

fn sequences(grade: &Grade) -> [Block; 2] {
    let (pinned, possible) = (grade.pinned.len(), FiveMoves::PINNABLE);
    let said =
        format!("{}\n  {}", say!("sequences-pinned", pinned, possible), say!("what-a-pin-is"));
    let key = say!("key-to-sequences");

    // A row for each first three moves would be too tall.
    let all: Vec<FiveMoves> = FiveMoves::all().collect();
    let mark =
        |sequence: &FiveMoves| match (grade.pinned.contains(sequence), sequence.can_be_pinned()) {
            (true, _) => "●".to_owned(),
            (_, true) => String::new(),
            _ => "×".into(),
        };
    let head =
        [String::new()].into_iter().chain(all[..32].iter().map(|s| s.to_string()[2..].into()));
    let row = |row: &[FiveMoves]| {
        [row[0].to_string()[..2].into()].into_iter().chain(row.iter().map(mark)).collect()
    };
    let rows = [head.collect()].into_iter().chain(all.chunks(32).map(row)).collect();
    [
        Block::Said(said),
        Block::Detail(vec![Block::Said(key), Block::Table(Table { rows, hottest: Some(1) })]),
    ]
}

/// A column for each size that occurs, and a row for each move count.
fn shapes_table(shapes: &[Shape]) -> Table {
    let sizes: BTreeSet<_> = shapes.iter().map(|shape| shape.size).collect();
    let head = [say!("boards-by-shape")].into_iter().chain(sizes.iter().map(usize::to_string));
    let row = |moves: usize| {
        let cell = |&size: &usize| {
            let shape = shapes.iter().find(|shape| (shape.size, shape.moves) == (size, moves));
            shape.map_or(".".into(), |shape| shape.boards.to_string())
        };
        [moves.to_string()].into_iter().chain(sizes.iter().map(cell)).collect()
    };
    let moves: BTreeSet<_> = shapes.iter().map(|shape| shape.moves).collect();
    let rows = [head.collect()].into_iter().chain(moves.into_iter().map(row)).collect();
    Table { rows, hottest: shapes.iter().map(|shape| shape.boards).max() }
}
