use super::*;

#[test]
fn a_fair_draw_gives_proof_no_more_often_than_the_argument_says() {
    // The exact chance that 2,000 fair draws ever give so much evidence.
    for (chance, level) in [(0.1, 5.0), (0.5, 8.0), (0.1, PROOF)] {
        let (mut unproved, mut proved) = (vec![1.0], 0.0);
        for tries in 1..=2000 {
            let before = |hits: usize| unproved.get(hits).copied().unwrap_or(0.0);
            let after =
                |hits: usize| before(hits) * (1.0 - chance) + before(hits.wrapping_sub(1)) * chance;
            unproved = (0..=tries).map(after).collect();
            for (hits, mass) in unproved.iter_mut().enumerate().filter(|(_, mass)| **mass > 0.0) {
                if (Tally { tries, hits, due: chance * tries as f64 }).evidence() >= level {
                    proved += std::mem::take(mass);
                }
            }
        }
        assert!(0.0 < proved && proved < 20.0 * (-level).exp(), "{proved} at {level}");
    }
}

#[test]
fn enough_tiles_with_no_4_are_proof() {
    let tally = Tally { tries: ENOUGH_TILES, hits: 0, due: 0.1 * ENOUGH_TILES as f64 };
    assert!(tally.evidence() >= PROOF);
}
