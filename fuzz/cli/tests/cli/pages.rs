//! `--html` writes a page that stands alone, and in which users' text stays text.

use std::fs;

use serde_json::{Value, json};

use crate::{Desk, SAMPLE, has};

const PRINTS_A_SCRIPT: &str = r#"check --board '3 / 8 2 0 / 0 4 0 / 2 0 0' --html page.html -- echo '<script>document.title="owned"</script>'"#;

fn page(desk: &Desk) -> String {
    fs::read_to_string(desk.path("page.html")).unwrap()
}

#[test]
fn each_command_writes_a_page_that_loads_nothing() {
    let desk = Desk::new();
    desk.write("a.txt", SAMPLE);
    for (command, code, words) in [
        ("solve a.txt", 0, r#"title="just merged""#),
        ("replay a.txt", 0, "All engines agree"),
        ("replay a.txt --fault triple-from-far-end:left", 1, r#"title="in dispute""#),
        ("replay a.txt --fault triple-from-far-end:left --shrink", 1, "shrunk from a.txt"),
        ("grade a.txt", 0, "Move sequences pinned: 0 of the 448"),
    ] {
        desk.run(&format!("{command} --html page.html")).exits(code).complains("Wrote page.html");
        let page = page(&desk);
        assert!(page.contains(words), "{command}: {page}");
        assert!(!["src=", "href=", "url(", "@import"].iter().any(|link| page.contains(link)));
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
fn what_a_program_prints_is_escaped() {
    if has("echo") {
        let desk = Desk::new();
        desk.run(PRINTS_A_SCRIPT).exits(1);
        assert!(page(&desk).contains("&lt;script&gt;document.title"));
        assert_eq!(page(&desk).matches("<script>").count(), 1);
    }
}

/// Loads the page in a frame as wide as a phone, and returns what `body` makes of its `page`.
fn in_a_browser(desk: &Desk, sandbox: &str, body: &str) -> Value {
    let driver = format!(
        r#"<iframe src="page.html" width="360" height="700" sandbox="{sandbox}"></iframe><script>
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
        let result = in_a_browser(&desk, "allow-same-origin allow-scripts", script);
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
            page.querySelectorAll("label")[5].click();
            const fits = (element) => element.scrollWidth <= element.clientWidth;
            return [shown(), fits(page.documentElement), [...page.querySelectorAll(".tile")].every(fits)];"#;
        assert_eq!(in_a_browser(&desk, "allow-same-origin", script), json!([5, true, true]));
    }
}
