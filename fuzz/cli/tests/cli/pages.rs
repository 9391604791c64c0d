//! `--html` writes a page that stands alone, and in which users' text stays text.

use std::fs;

use regex_lite::Regex;
use serde_json::{Value, json};

use crate::{Desk, SAMPLE, c_with, data, has};

const PRINTS_A_SCRIPT: &str = r#"check --board '3 / 8 2 0 / 0 4 0 / 2 0 0' --html page.html -- echo '<script>document.title="owned"</script>'"#;

fn page(desk: &Desk) -> String {
    fs::read_to_string(desk.path("page.html")).unwrap()
}

/// The words and figures of a text, without the marks that draw a board.
fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// Every sentence of the terminal is on the page in the same words, and so is every figure of a
/// board or a table, which a page lays out in another order.
#[track_caller]
fn assert_page_has_the_terminals_text(desk: &Desk, command: &str, code: i32, marker: &str) {
    let ran = desk.run(&command.replacen(' ', " --html page.html ", 1));
    ran.exits(code).complains("Wrote page.html");
    let page = page(desk);
    assert!(page.contains(marker), "{command}: {page}");
    assert!(!["src=", "href=", "url(", "@import"].iter().any(|link| page.contains(link)));

    let markup = Regex::new(r"(?s)<style>.*</style>|<script>.*</script>|<[^>]*>|&\w+;").unwrap();
    let text = markup.replace_all(&page, " ");
    let (on_page, printed) = (words(&text), ran.stdout + &ran.stderr);
    for line in printed.lines().filter(|line| *line != "Wrote page.html") {
        let line = line.strip_prefix("error: ").unwrap_or(line);
        let (is_drawn, line) = (line.trim().contains("  ") || line.contains('*'), words(line));
        for run in line.chunks(if is_drawn { 1 } else { line.len().max(1) }) {
            assert!(on_page.windows(run.len()).any(|words| words == run), "{command}: {run:?}");
        }
    }
}

#[test]
fn the_pages_of_solve_replay_and_grade_hold_all_that_the_terminal_printed() {
    let desk = Desk::new();
    desk.write("a.txt", SAMPLE).write("deep.txt", "moves: 6\n3 / 32 64 64 / 64 32 64 / 64 64 64");
    desk.write("set/a.txt", format!("{SAMPLE}answer: 8\n1\n2048\n"))
        .write("set/b.txt", "2\n2 2\n2 0");
    desk.write("set/README.md", "Tests");
    for (command, code, marker) in [
        ("solve a.txt", 0, r#"title="just merged"#),
        ("solve a.txt --explain", 0, "Next ›"),
        ("replay a.txt", 0, "all engines agree"),
        ("replay a.txt --fault triple-from-far-end:left", 1, "in dispute: row 1, column 1"),
        ("replay a.txt --fault triple-from-far-end:left --shrink", 1, "(shrunk)"),
        ("replay deep.txt --fault merges-twice", 1, "moves: 6\n3\n"),
        ("replay set --fault top-left-only", 1, "Kind of failure"),
        ("grade set", 1, "A board pins a sequence if"),
    ] {
        assert_page_has_the_terminals_text(&desk, command, code, marker);
    }
}

#[test]
fn the_pages_of_check_hold_all_that_the_terminal_printed() {
    if has("gcc") && has("g++") {
        let desk = Desk::new();
        desk.write("right.c", c_with("", "")).write("broken.c", "int main( {");
        desk.write("crash.c", c_with("*(volatile int *)0 = 1;", ""));
        desk.write("wrong.cpp", data("wrong-solutions/one-global-backup.cpp"));
        for (source, code, marker) in [
            ("right.c --runs 5", 0, "A pass is not a proof"),
            ("wrong.cpp", 1, "Fix: "),
            ("crash.c", 1, "*(volatile int *)0 = 1;"),
            ("broken.c", 2, "The compiler said:"),
        ] {
            let command = format!("check {source} --seed 1");
            assert_page_has_the_terminals_text(&desk, &command, code, marker);
        }
    }
}

#[test]
fn the_pages_of_engine_hold_all_that_the_terminal_printed() {
    if has("python3") {
        let desk = Desk::new();
        desk.write("engine.py", data("engines/engine.py"));
        for (quirks, code, marker) in [
            ("spawns", 0, "Not covered"),
            ("spawns half-fours", 1, "were 4s"),
            ("spawns stale-flags half-score crashes-on-a-lone-tile", 1, "keeps state"),
        ] {
            let command = format!("engine --spawns --cases 900 -- python3 engine.py {quirks}");
            assert_page_has_the_terminals_text(&desk, &command, code, marker);
        }
    }
}

#[test]
fn a_page_never_replaces_a_users_file() {
    let desk = Desk::new();
    desk.write("a.txt", SAMPLE)
        .run("solve a.txt --html a.txt")
        .exits(2)
        .complains("exists already");
    assert_eq!(fs::read_to_string(desk.path("a.txt")).unwrap(), SAMPLE);
}

#[test]
fn a_page_replaces_an_earlier_one_unless_that_was_edited_or_locked() {
    let desk = Desk::new();
    let solve = || desk.write("a.txt", SAMPLE).run("solve a.txt --html page.html");
    solve().exits(0);
    solve().exits(0);
    let written = page(&desk);
    desk.write("page.html", written.replace("</h1>", "</h1>My notes"));
    solve().exits(2).complains("exists already");
    let mut locked =
        desk.write("page.html", written).path("page.html").metadata().unwrap().permissions();
    locked.set_readonly(true);
    fs::set_permissions(desk.path("page.html"), locked).unwrap();
    solve().exits(2).complains("exists already");
}

#[test]
fn what_a_program_prints_is_escaped() {
    if has("echo") {
        let desk = Desk::new();
        desk.run(PRINTS_A_SCRIPT).exits(1);
        assert!(page(&desk).contains("&lt;script&gt;document.title"));
        assert_eq!(page(&desk).matches("<script>").count(), 1);
    }
}

const PHONE: (u32, u32) = (360, 700);
const LAPTOP: (u32, u32) = (1280, 800);

/// Loads the page in a frame of this size, and returns what `body` makes of its `page`.
fn in_a_browser(desk: &Desk, (width, height): (u32, u32), sandbox: &str, body: &str) -> Value {
    let driver = format!(
        r#"<iframe src="page.html" width="{width}" height="{height}" sandbox="{sandbox}"></iframe><script>
        onload = () => {{
            const page = frames[0].document;
            const shown = () => [...page.querySelectorAll(".steps figure")].findIndex((f) => f.offsetHeight);
            document.body.textContent = "RESULT" + JSON.stringify((() => {{ {body} }})()) + "RESULT";
        }};</script>"#
    );
    desk.write("driver.html", driver);
    let ran = desk.shell(
        r#"chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
        --disable-background-networking --disable-component-update --allow-file-access-from-files \
        --user-data-dir="$PWD/profile" $([ "$(id -u)" = 0 ] && echo --no-sandbox) \
        --dump-dom "file://$PWD/driver.html" 2>/dev/null"#,
    );
    serde_json::from_str(ran.stdout.split("RESULT").nth(1).expect("the driver ran")).unwrap()
}

#[test]
#[ignore = "slow"]
fn in_chromium_keys_and_buttons_step_and_a_printed_script_does_not_run() {
    if has("chromium") {
        let desk = Desk::new();
        desk.run(PRINTS_A_SCRIPT).exits(1);
        let script = r#"
            const seen = [shown()];
            for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) {
                page.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                seen.push(shown());
            }
            return [seen, page.title.startsWith("bad-output"), page.body.innerText.includes("<script>")];"#;
        let result = in_a_browser(&desk, PHONE, "allow-same-origin allow-scripts", script);
        assert_eq!(result, json!([[0, 1, 2, 1], true, true]));
    }
}

#[test]
#[ignore = "slow"]
fn in_chromium_a_large_board_fits_a_phone_and_steps_with_no_script() {
    if has("chromium") {
        let desk = Desk::new();
        desk.write("a.txt", format!("20\n{}", "1024 ".repeat(400)))
            .run("solve a.txt --html page.html");
        let script = r#"
            page.querySelectorAll("label:not([role])")[5].click();
            const fits = (element) => element.scrollWidth <= element.clientWidth;
            return [shown(), fits(page.documentElement), [...page.querySelectorAll(".tile")].every(fits)];"#;
        assert_eq!(in_a_browser(&desk, PHONE, "allow-same-origin", script), json!([5, true, true]));
    }
}

#[test]
#[ignore = "slow"]
fn in_chromium_next_keeps_its_place_and_stays_on_the_screen() {
    if has("chromium") {
        let desk = Desk::new();
        desk.write("a.txt", format!("20\n{}", "1024 ".repeat(400)))
            .run("solve a.txt --html page.html");
        let script = r#"
            const next = () => page.querySelectorAll(".steps figure")[shown()].querySelector("nav").lastChild;
            page.querySelector(".steps figure").scrollIntoView();
            frames[0].scrollBy(0, 30);
            const before = frames[0].scrollY;
            next().click();
            page.querySelector("input:checked").focus();
            const { top, bottom } = next().getBoundingClientRect();
            return [shown(), before > 0, frames[0].scrollY - before, top >= 0 && bottom <= frames[0].innerHeight];"#;
        assert_eq!(
            in_a_browser(&desk, LAPTOP, "allow-same-origin", script),
            json!([1, true, 0, true])
        );
    }
}

#[test]
#[ignore = "slow"]
fn in_chromium_each_board_has_its_number_and_the_page_says_how_many_are_drawn() {
    if has("chromium") {
        let desk = Desk::new();
        desk.write("a.txt", "2\n2 2\n0 0\n1\n8\n".repeat(15)).run("solve a.txt --html page.html");
        let script = r#"
            const says = (text) => page.body.innerText.includes(text);
            const sections = page.querySelectorAll("section");
            return [sections.length, says("The first 20 of the 30 boards"), says("Board 3, line 6: 4"),
                says("The last move makes it at row 1, column 1"), sections[1].querySelectorAll("label").length];"#;
        let result = in_a_browser(&desk, LAPTOP, "allow-same-origin", script);
        assert_eq!(result, json!([20, true, true, true, 0]));
    }
}
