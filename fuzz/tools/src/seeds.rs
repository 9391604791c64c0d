//! Rewrites the seeds of the `differential` target from the generators.

use std::fs;
use std::path::Path;

use diff2048_core::{Generator, Limits};

pub(crate) fn write() -> anyhow::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../seeds/differential");
    fs::create_dir_all(&folder)?;
    let generator = Generator::new(12100);
    // A crowded board of every size, and the start of the fuzzer's own mix.
    for side in 1..=20 {
        let case = generator.moves(5)?.side(side)?.draw(52).case;
        fs::write(folder.join(format!("side-{side:02}")), case.to_bytes())?;
    }
    for (index, generated) in
        generator.whole_range(Limits::new().sides(1..=5)).run().take(30).enumerate()
    {
        fs::write(folder.join(format!("small-{index:02}")), generated.case.to_bytes())?;
    }
    Ok(())
}
