//! [`Case`] for quickcheck.

use quickcheck::{Arbitrary, Gen};

use crate::shrink::smaller_cases;
use crate::{Case, Generator, Limits};

/// quickcheck's own `u64` favours numbers such as 0 and the maximum, which would repeat boards.
#[derive(Clone, Debug)]
pub struct Seed(pub u64);

impl Arbitrary for Seed {
    fn arbitrary(g: &mut Gen) -> Self {
        Self(u64::from_le_bytes([(); 8].map(|()| u8::arbitrary(g))))
    }
}

/// Draws from the whole range that the solver takes.
impl Arbitrary for Case {
    fn arbitrary(g: &mut Gen) -> Self {
        Generator::new(Seed::arbitrary(g).0).whole_range(Limits::new()).draw(0).case
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(smaller_cases(self))
    }
}
