//! How the command's time scales: with cores, with copies of a board, and with an engine's requests.
//! And what `check` spends on a wrong program in each language that it watches, and `solve` on a very large text.
//!
//! The rivals take turns, and the best round of each counts, so that a busy machine moves the ratios little.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

const ROUNDS: usize = 5;

fn diff2048(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_diff2048"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// Prints the seconds that each of two runs takes, and their ratio. Returns the first one's.
fn race(folder: &Path, rivals: [&str; 2]) -> f64 {
    let mut times = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        for (time, arguments) in times.iter_mut().zip(rivals) {
            let started = Instant::now();
            assert!(diff2048(folder, arguments).stdout(Stdio::null()).status().unwrap().success());
            *time = time.min(started.elapsed().as_secs_f64());
        }
    }
    for (time, arguments) in times.iter().zip(rivals) {
        println!("{time:7.3} s  {arguments}");
    }
    println!("{:7.2}×\n", times[0] / times[1]);
    times[0]
}

/// What fills in the Rust template.
const PLAIN_MOVE: &str = r#"
    let side = board.len();
    for line in 0..side {
        let place = |at: usize| match direction {
            "left" => (line, at),
            "right" => (line, side - 1 - at),
            "up" => (at, line),
            _ => (side - 1 - at, line),
        };
        let tiles: Vec<u32> = (0..side).map(place).map(|(row, column)| board[row][column]).collect();
        let mut tiles = tiles.into_iter().filter(|&tile| tile > 0).peekable();
        for (row, column) in (0..side).map(place) {
            let tile = tiles.next().unwrap_or(0);
            board[row][column] = tile + tiles.next_if_eq(&tile).unwrap_or(0);
        }
    }
    String::new()
"#;

const PYTHON_MOVE: &str = r#"across, step = move in ("up", "down"), 1 if move in ("up", "left") else -1
    lines = []
    for line in zip(*board) if across else board:
        tiles, merged = [tile for tile in line[::step] if tile], []
        while tiles:
            tile = tiles.pop(0)
            merged.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
        lines.append((merged + [0] * (len(line) - len(merged)))[::step])
    return {"board": list(zip(*lines)) if across else lines}"#;

fn requests_a_second(folder: &Path) {
    let template = include_str!("../templates/adapter.rs");
    let source = template.replace("todo!(\"call your engine here\");", PLAIN_MOVE);
    fs::write(folder.join("adapter.rs"), source).unwrap();
    let built = Command::new("rustc").current_dir(folder).args(["-O", "adapter.rs"]).status();
    assert!(built.unwrap().success());
    let seconds = race(
        folder,
        ["engine --seed 1 --cases 100000 -- ./adapter", "engine --seed 1 -- ./adapter"],
    );
    println!("{:.0} requests a second", 100_000.0 / seconds);

    let template = include_str!("../templates/adapter.py");
    let source =
        template.replace("raise NotImplementedError(\"call your engine here\")", PYTHON_MOVE);
    fs::write(folder.join("adapter.py"), source).unwrap();
    race(folder, ["engine --seed 1 -- python3 adapter.py", "engine --seed 1 -- ./adapter"]);
}

/// Prints the CPU time that checking each wrong program takes, the program's included, and the medians by language.
#[cfg(target_os = "linux")]
fn cost_of_watching(folder: &Path) {
    let of_children = || {
        let stat = procfs::process::Process::myself().unwrap().stat().unwrap();
        (stat.cutime + stat.cstime) as f64 / procfs::ticks_per_second() as f64
    };
    let mut costs = std::collections::BTreeMap::<String, Vec<f64>>::new();
    for set in ["python-styles/held-out/wrong", "compiled-styles/held-out"] {
        let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data").join(set);
        let rows = fs::read_to_string(programs.join("expected.tsv")).unwrap();
        for row in rows.lines().skip(1).filter(|row| !row.contains("\tright\t")) {
            let (name, before) = (row.split('\t').next().unwrap(), of_children());
            let mut check = diff2048(&programs, &format!("check {name} --seed 1 --json"));
            let report = check.env("XDG_CACHE_HOME", folder).output().unwrap().stdout;
            let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
            let cost = of_children() - before;
            println!(
                "{cost:7.1} s  {name}: {} {}",
                report["mistake_in"], report["illegal_move"]["message"]
            );
            costs.entry(name.rsplit('.').next().unwrap().into()).or_default().push(cost);
        }
    }
    for (language, mut costs) in costs {
        costs.sort_by(f64::total_cmp);
        let median = f64::midpoint(costs[(costs.len() - 1) / 2], costs[costs.len() / 2]);
        println!("{median:7.1} s  of CPU time is the median for .{language}");
    }
}

/// Prints how `solve` ends on files near the limit of size, with 512 MiB of address space.
#[cfg(unix)]
fn large_texts(folder: &Path) {
    let board = "[[2,0,2,8],[0,0,2,2],[0,0,0,0],[1024,0,1024,16]]";
    for (name, start, piece) in [
        ("JSON lines", "", format!("{{\"board\":{board},\"moves\":5}}\n")),
        ("one JSON line", "{\"board\":[", "0,".into()),
        ("prose", "", "The tile 2 slides to the wall, and 타일은 벽까지 갑니다.\n".into()),
    ] {
        fs::write(folder.join("large"), start.to_owned() + &piece.repeat((60 << 20) / piece.len()))
            .unwrap();
        let mut solve = Command::new("sh");
        solve.args([
            "-c",
            "ulimit -v 524288 && exec \"$0\" solve large --jobs 2",
            env!("CARGO_BIN_EXE_diff2048"),
        ]);
        let (started, output) = (Instant::now(), solve.current_dir(folder).output().unwrap());
        let (seconds, said) =
            (started.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr));
        println!("{seconds:7.3} s  60 MiB of {name}: {} {}", output.status, said.trim());
    }
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and without optimizing.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &[u8]| fs::write(folder.path().join(name), text).unwrap();

    let generate = "gen --seed 1 --size 20 --moves 10 --count 3000";
    write("large.txt", &diff2048(folder.path(), generate).output().unwrap().stdout);
    race(folder.path(), ["solve large.txt --moves 10 --jobs 1", "solve large.txt --moves 10"]);

    let copies = include_str!("../../../tests/data/misread-folders/weak-20x20.txt");
    let weak: String = copies.split_inclusive('\n').take(21).collect();
    write("one.txt", weak.as_bytes());
    write("thirty.txt", weak.repeat(30).as_bytes());
    race(folder.path(), ["grade thirty.txt", "grade one.txt"]);

    #[cfg(target_os = "linux")]
    cost_of_watching(folder.path());
    requests_a_second(folder.path());
    #[cfg(unix)]
    large_texts(folder.path());
}
