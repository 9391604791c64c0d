//! Rewrites the seeds of the `differential` target from the generators.

use std::fs;
use std::path::Path;

use diff2048_harness::Generator;

fn main() -> anyhow::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz/seeds/differential");
    fs::create_dir_all(&folder)?;
    let generator = Generator::new(12100);
    // One staged board of every size, and the small boards that start a run.
    for side in 1..=20 {
        let case = generator.moves(5)?.side(side)?.draw(24).case;
        fs::write(folder.join(format!("side-{side:02}")), case.to_bytes())?;
    }
    for (index, generated) in generator.run().take(30).enumerate() {
        fs::write(folder.join(format!("small-{index:02}")), generated.case.to_bytes())?;
    }
    Ok(())
}
