//! Mines the bank in `fuzz/core/bank/`. It takes some CPU-minutes. The files depend on the generators,
//! and on which of several shortest sequences the solver gives, so they may differ from the committed ones.
//!
//! Arguments choose files by name, such as `pin`; the default is all of them. This is the one place
//! where the solver helps to make cases, and the tests check the result with the ports alone.

mod backward;
mod climb;
mod crowds;
mod one_axis;
mod pins;
mod sheet;
mod traits;

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};

use self::sheet::Mined;

type Mine = fn() -> Vec<Mined>;

const FILES: [(&str, Mine); 10] = [
    ("pin", pins::mine),
    ("near-pin", pins::mine_nearest),
    ("crowded-pin", crowds::mine_pins),
    ("crowded", crowds::mine_other_move_counts),
    ("sharp", traits::sharp),
    ("near-miss", traits::near_misses),
    ("symmetric", traits::symmetric),
    ("full", traits::full),
    ("late", traits::late),
    ("cascade", traits::cascades),
];

pub(crate) fn mine(chosen: &[String]) -> Result<()> {
    for name in chosen {
        ensure!(FILES.iter().any(|(known, _)| known == name), "the bank has no file {name:?}");
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/bank");
    for (name, mine) in FILES {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            let started = Instant::now();
            let mut paragraphs: Vec<String> = mine().iter().map(Mined::paragraph).collect();
            paragraphs.dedup();
            fs::write(folder.join(name).with_extension("txt"), paragraphs.join("\n"))?;
            println!("{name}: {} boards in {:.0?}", paragraphs.len(), started.elapsed());
        }
    }
    Ok(())
}
