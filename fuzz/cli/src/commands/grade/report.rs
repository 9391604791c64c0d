//! A grade on one screen.

use std::collections::BTreeSet;

use diff2048_core::grid::FiveMoves;
use diff2048_explain::Grade;
use diff2048_harness::Fault;
use diff2048_wording::report::{Block, Report, Table, Tone};
use diff2048_wording::{direction_name, say, wrapped};

use super::sheet::{List, Sheet};
use crate::report::diagnosis::explanation;
use crate::report::json::{Graded, Shape};

/// A list of boards shows this many, and the page and JSON have them all.
const SHOWN: usize = 3;

pub(super) fn of(sheet: &Sheet, graded: &Graded) -> Report {
    let grade = &sheet.grade;
    let (boards, wrong) = (say!("boards", count = graded.boards), sheet.wrong_answers.count);
    let report = match wrong {
        0 => Report::new(Tone::Plain, "", say!("grade-of", boards)),
        _ => {
            Report::new(Tone::Bad, &say!("grade-fails"), say!("wrong-among", count = wrong, boards))
        }
    };
    let capped = say!("boards", count = graded.capped);
    let capped = say!("graded-at-five", capped);
    report
        .with(listed(&say!("wrong-stated"), &sheet.wrong_answers, Block::Advice))
        .with(section(say!("mistakes-heading"), say!("what-a-variant-is")))
        .with(faults(grade, graded))
        .with([Block::Heading(say!("sequences-heading"))])
        .with(sequences(grade))
        .with(section(say!("shapes-heading"), say!("key-to-shapes")))
        .with([Block::Table(shapes_table(&graded.shapes))])
        .with((graded.capped > 0).then_some(Block::Said(capped)))
        .with(listed(&say!("not-for-the-judge"), &sheet.not_judge_legal, Block::Said))
        .with(listed(&say!("add-nothing"), &sheet.add_nothing, Block::Said))
}

/// A page's heading, and what a newcomer needs to read on.
fn section(heading: String, key: String) -> [Block; 2] {
    [Block::Heading(heading), Block::Detail(vec![Block::Said(key)])]
}

fn listed(heading: &str, List { places, count }: &List, block: fn(String) -> Block) -> Vec<Block> {
    let (first, rest) = places.split_at(places.len().min(SHOWN));
    let mut text = format!("{heading}: {count}\n  {}", first.join("\n  "));
    if !rest.is_empty() {
        text += &format!("\n  {}", say!("more-are-listed", count = count - first.len()));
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
        Block::Detail((!missed.is_empty()).then_some(table).into_iter().collect()),
        Block::Said(lines.join("\n")),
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
        [(say!("missed"), missed), (say!("missed-in-part"), partly), (say!("caught"), caught)];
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
