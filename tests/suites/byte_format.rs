//! Golden tests of the frozen byte format. A failure here means that saved files changed their
//! meaning: fix the code, never the expectation.

use arbitrary::{Arbitrary, Unstructured};
use diff2048_harness::Case;
use diff2048_tests::case;

#[test]
fn bytes_decode_as_they_always_have() {
    let golden: [(&[u8], Case); 9] = [
        (&[], case(1, &[0], 5)),
        (&[2], case(2, &[0; 4], 5)),
        (&[2, 0, 1], case(2, &[2, 0, 0, 0], 0)),
        (&[2, 10, 1, 2, 10, 20], case(2, &[2, 4, 1024, 1_048_576], 10)),
        (&[22, 11, 21, 22, 255, 41], case(2, &[0, 2, 8, 1_048_576], 0)),
        (&[1, 255, 3, 9, 9, 9], case(1, &[8], 2)),
        (&[0, 5], case(20, &[0; 400], 5)),
        (&[20, 5], case(20, &[0; 400], 5)),
        (&[255, 16], case(15, &[0; 225], 5)),
    ];
    for (bytes, expected) in golden {
        assert_eq!(Case::from_bytes(bytes), expected, "{bytes:?}");
        assert_eq!(Case::arbitrary(&mut Unstructured::new(bytes)).unwrap(), expected);
        assert_eq!(Case::arbitrary_take_rest(Unstructured::new(bytes)).unwrap(), expected);
    }
}

#[test]
fn a_case_encodes_as_its_side_moves_and_ranks() {
    assert_eq!(case(2, &[2, 0, 1024, 4], 5).to_bytes(), [2, 5, 1, 0, 10, 2]);
    assert_eq!(case(20, &[2; 400], 10).to_bytes(), [&[20, 10], &[1; 400][..]].concat());
}
