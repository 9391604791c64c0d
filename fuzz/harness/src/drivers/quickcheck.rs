//! [`Case`] for quickcheck.

use quickcheck::{Arbitrary, Gen};

use crate::{Case, Generator, Limits, smaller_cases};

/// Draws from the whole range that the solver takes.
impl Arbitrary for Case {
    fn arbitrary(g: &mut Gen) -> Self {
        // quickcheck favours numbers such as 0 and the maximum, which would repeat boards.
        let seed = u64::from_le_bytes([(); 8].map(|()| u8::arbitrary(g)));
        Generator::new(seed).whole_range(Limits::new()).draw(0).case
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(smaller_cases(self))
    }
}
