use diff2048_harness::Failure;

#[test]
fn generated_cases_agree() -> Result<(), Failure> {
    bitboard::oracle().quick().proptest(1, 500).map(|tally| println!("{tally}"))
}

#[test]
fn regressions_agree() -> Result<(), Failure> {
    bitboard::oracle().replay("tests/regressions").map(|tally| println!("{tally}"))
}
