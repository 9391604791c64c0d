use super::*;
use crate::case::of_rows as case;
use crate::engine::DirTable;
use crate::generate::Generator;

fn fault(name: &str) -> Fault {
    name.parse().unwrap()
}

#[test]
fn with_no_mistake_the_model_agrees_with_the_ports() {
    let sound = Fault { row: &CATALOGUE[0], rules: Rules::with(Mistake::None) };
    for generated in Generator::new(1).run().take(200) {
        let case = generated.case.capped(5);
        assert_eq!(sound.answer(&case), DirTable.answer(&case), "{case:?}");
        for way in Direction::ALL {
            assert_eq!(
                sound.slide(case.board(), way),
                DirTable.slide(case.board(), way),
                "{case:?}"
            );
        }
    }
}

#[test]
fn the_shortcuts_of_a_deep_search_keep_its_answer() {
    for generated in Generator::new(2).moves(10).unwrap().run().take(30) {
        let deep = &generated.case;
        assert_eq!(fault("six-moves").predict(&deep.capped(9)), deep.answer(), "{deep:?}");
        assert_eq!(fault("four-moves").predict(deep), deep.capped(9).answer(), "{deep:?}");
    }
}

/// Every sequence is played here with the fault's own move, and no shortcut.
#[test]
fn skipping_hopeless_moves_keeps_the_answer_of_every_move_fault() {
    fn plain(rules: &Rules, grid: &Grid, moves: usize) -> u8 {
        let after = |way| plain(rules, &rules.next_move(grid, way, &mut Vec::new()), moves - 1);
        Direction::ALL.into_iter().filter(|_| moves > 0).map(after).fold(grid.max_rank(), u8::max)
    }
    let has_no_memory = |fault: &Fault| matches!(fault.row.mistake, Mistake::Move(mistake) if mistake != MoveMistake::FlagsNeverReset);
    let limits = crate::Limits::new().sides(2..=6).moves(1..=3);
    for case in Generator::new(4).whole_range(limits).run().take(1000).map(|g| g.case) {
        for fault in Fault::catalogue().filter(has_no_memory) {
            let expected = tile_of(plain(&fault.rules, &Grid::of(case.board()), case.moves()));
            assert_eq!(fault.predict(&case), expected, "{fault} on {case:?}");
        }
    }
}

#[test]
fn knowing_the_right_answer_changes_no_prediction() {
    for case in Generator::new(5).moves(5).unwrap().run().take(60).map(|g| g.case) {
        for fault in Fault::catalogue() {
            let known = predict_knowing(fault, &case, Some(case.answer()));
            assert_eq!(known, fault.predict(&case), "{fault} on {case:?}");
        }
    }
}

/// Empty rows and columns change no answer, but a board of 7×7 is too large to be remembered.
#[test]
fn remembering_boards_keeps_the_answer_of_a_search_in_place() {
    for case in Generator::new(3).moves(7).unwrap().run().take(26).map(|g| g.case) {
        let grid = Grid::of(case.board());
        let lines: Vec<_> = (0..grid.side).collect();
        let padded = grid.spread(7, &lines, &lines).case(7);
        for fault in ["one-global-backup", "board-not-restored:lurd"].map(fault) {
            assert_eq!(fault.predict(&case), fault.predict(&padded), "{fault} on {case:?}");
        }
    }
}

#[test]
fn each_move_fault_does_what_its_explanation_says() {
    let lines: [(&str, &[u32], &[i32]); 15] = [
        ("merges-twice", &[2, 2, 4], &[8, 0, 0]),
        ("merges-until-stable", &[2, 2, 2, 2], &[8, 0, 0, 0]),
        ("merges-twice-across-gap", &[2, 0, 2, 4], &[8, 0, 0, 0]),
        ("merges-twice-across-gap", &[2, 2, 4], &[4, 4, 0]),
        ("triple-from-far-end", &[2, 2, 2], &[2, 4, 0]),
        ("single-pass", &[2, 2, 2, 2], &[4, 2, 2, 0]),
        ("gap-blocks-merge", &[2, 0, 2], &[2, 2, 0]),
        ("gap-left-after-merge", &[2, 2, 4], &[4, 0, 4]),
        ("merges-through-tile", &[2, 4, 2], &[4, 4, 0]),
        ("slides-one-cell", &[0, 0, 2], &[0, 2, 0]),
        ("old-cell-not-cleared", &[0, 2], &[2, 2]),
        ("boxed-compare", &[128, 128, 64, 64], &[128, 128, 128, 0]),
        ("one-merge-a-line", &[2, 2, 4, 4], &[4, 4, 4, 0]),
        ("fixed-pairs", &[4, 2, 2], &[4, 2, 2]),
        ("far-edge-never-moves", &[2, 0, 2], &[2, 0, 2]),
    ];
    for (id, before, after) in lines {
        let side = before.len();
        let board = Board::new(side, &before.repeat(side)).unwrap();
        assert_eq!(fault(id).slide(&board, Direction::Left).unwrap(), after.repeat(side), "{id}");
    }
}

#[test]
fn search_faults_print_what_published_programs_printed() {
    for (id, rows, printed, right) in [
        ("merges-twice-across-gap", "4 0 4 8 / 2 0 0 4 / 0 2 0 0 / 0 8 0 0", 16, 32),
        ("never-slides", "0 2 / 2 0", 2, 4),
        ("ten-moves", "2 8 0 / 0 2 0 / 2 4 16", 32, 16),
        ("never-repeats-direction", "2 2 4 / 4 16 2 / 2 2 2", 16, 32),
        ("visited-ignores-depth:udlr", "0 4 2 / 8 2 16 / 0 0 0", 16, 32),
        ("one-global-backup:lrud", "0 2 0 / 4 0 0 / 0 0 2", 4, 8),
        ("move-discarded", "0 0 / 2 2", 2, 4),
        ("stuck-prints-zero", "2", 0, 2),
        ("only-merged-tiles-count", "64 0 / 2 2", 4, 64),
        ("top-left-only", "0 0 / 2 4", 2, 4),
    ] {
        let case = case(rows, 5);
        assert_eq!((fault(id).predict(&case), case.answer()), (printed, right), "{id}");
    }
}

#[test]
fn every_example_gets_a_wrong_answer() {
    for fault in Fault::catalogue() {
        let example = fault.example();
        assert!(example.is_judge_legal());
        assert_ne!(fault.predict(&example), example.answer(), "{fault}");
    }
}

#[test]
fn every_variant_parses_from_its_own_name() {
    for variant in Fault::catalogue().flat_map(Fault::variants) {
        assert_eq!(fault(&variant.to_string()), variant);
    }
    assert_eq!(fault("merges-twice:left+up").directions(), [Direction::Up, Direction::Left]);
    assert_eq!(
        (fault("merges-twice").variants().len(), fault("board-not-restored").variants().len()),
        (11, 24)
    );
    for unknown in ["", "merges", "merges-twice:sideways", "four-moves:up"] {
        assert!(unknown.parse::<Fault>().is_err(), "{unknown}");
    }
}

#[test]
fn released_ids_stay() {
    let released = "\
        merges-twice merges-until-stable merges-twice-across-gap triple-from-far-end single-pass \
        gap-blocks-merge gap-left-after-merge merges-through-tile slides-one-cell never-slides \
        merge-flags-never-reset old-cell-not-cleared boxed-compare four-moves six-moves ten-moves \
        direction-missing never-repeats-direction visited-ignores-depth board-not-restored \
        one-global-backup move-discarded stuck-prints-zero only-merged-tiles-count top-left-only \
        bound-off-by-one axis-pruned-after-merge mergeless-move-pruned last-move-needs-neighbours \
        lost-lane table-without-depth one-merge-a-line fixed-pairs far-edge-never-moves";
    for id in released.split(' ') {
        assert_eq!(fault(id).id(), id);
    }
}
