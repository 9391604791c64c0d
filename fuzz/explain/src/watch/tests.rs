use super::*;
use crate::tests::case;

const START: &str = "2 2 4 4 / 0 8 0 32 / 0 0 0 0 / 16 0 0 0";

fn printed(output: &str) -> Option<Shown> {
    let (recording, case) = (Recording::of_output(output, 4)?, case(START, 5));
    Some(FirstLook::default().examine(&recording, &Lineage::new(&recording, &case), &case))
}

fn illegal(output: &str) -> Option<String> {
    let Shown::Illegal(illegal) = printed(output)? else { return None };
    Some(illegal.summary())
}

#[test]
fn a_printed_board_that_no_moves_make_gets_the_nearest_move() {
    for output in [
        "dir 0\n4 4 4 0\n8 32 0 0\n0 0 0 0\n16 0 0 0\n32\n",
        "board: [[4, 4, 4, 0], [8, 32, 0, 0], [0, 0, 0, 0], [16, 0, 0, 0]]",
        "4\t8\t.\t16\r\n4\t32\t.\t.\r\n4\t.\t.\t.\r\n.\t.\t.\t.\r\n",
    ] {
        let summary = illegal(output).unwrap();
        assert!(
            summary.ends_with("left turns `2 2 4 4` into `4 8 . .`, but it has `4 4 4 .`."),
            "{summary}"
        );
    }
}

#[test]
fn legal_boards_half_made_moves_and_other_numbers_are_not_blamed() {
    assert!(matches!(
        printed("4 8 0 0\n8 32 0 0\n0 0 0 0\n16 0 0 0"),
        Some(Shown::Legal(Search { moves: 1, .. }))
    ));
    assert_eq!(illegal("2 2 4 4\n8 32 0 0\n0 0 0 0\n16 0 0 0"), None);
    assert_eq!(illegal("4 0 8 0\n8 32 0 0\n0 0 0 0\n16 0 0 0"), None);
    assert_eq!(illegal("64 64 64 64\n2 2 2 2\n64 64 64 64\n2 2 2 2"), None);
    for output in ["32", "0 0 0 1\n0 0 0 2\n0 0 0 3\n0 0 1 0", "4 4 4 0\n8 32 0 0\n0 0 0 0"] {
        assert!(printed(output).is_none(), "{output}");
    }
}
