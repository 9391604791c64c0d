//! Reports as one page that needs no network, no server and no script. `maud` escapes all text.

use diff2048_wording::report::{Block, Panel, Report, Table, Tone};
use diff2048_wording::{Language, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Browsers choke on more boards than this, so later sections are the terminal's text.
const MOST_DRAWN: usize = 20;
/// From this side up, the rows and columns are numbered.
const NUMBERED_SIDE: usize = 7;
/// Tiles above 2048 share a colour, as in the game.
const COLOURS: u32 = 12;

/// The last line of a page, which tells whether it has been edited since. It is the 64-bit FNV-1a hash
/// of the rest, which is the same in every version.
fn seal(page: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("\n<!-- diff2048 {:016x} -->\n", page.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// Whether a file is one of our pages, unchanged, and so may be replaced.
pub(super) fn is_as_written(file: &[u8]) -> bool {
    let (page, last) = file.split_at(file.len().saturating_sub(seal(b"").len()));
    last == seal(page).as_bytes()
}

#[derive(Default)]
pub(super) struct Page {
    pub(super) notices: Vec<String>,
    drawn: Vec<Markup>,
    undrawn: String,
    /// How many sets of steps there are so far. Each needs a name of its own.
    steppers: usize,
}

impl Page {
    pub(super) fn has_room(&self) -> bool {
        self.drawn.len() < MOST_DRAWN
    }

    pub(super) fn add(&mut self, report: &Report) {
        if self.has_room() {
            let body = self.body(report);
            self.drawn.push(html! { section { h2 { (headline(report)) } (body) } });
        } else {
            self.undrawn += &report.to_string();
        }
    }

    pub(super) fn finish(mut self, head: &Report) -> String {
        let policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
        let page = html! {
            (DOCTYPE)
            html lang=(Language::current().code()) data-generator="diff2048" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    title { (format!("{} {}", head.verdict, title_lines(head).0).trim()) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { (headline(head)) }
                    @for notice in &self.notices { p.said.notice { (prose(notice)) } }
                    (self.body(head))
                    @for section in &self.drawn { (section) }
                    @if !self.undrawn.is_empty() { section { h2 { (say!("rest-as-text")) } pre { (self.undrawn) } } }
                    script { (PreEscaped(include_str!("page.js"))) }
                }
            }
        };
        let page = page.into_string();
        let seal = seal(page.as_bytes());
        page + &seal
    }

    fn body(&mut self, report: &Report) -> Markup {
        html! {
            @let (_, lead) = title_lines(report);
            @if !lead.is_empty() { p.said { (prose(lead)) } }
            (self.blocks(&report.blocks))
        }
    }

    fn blocks(&mut self, blocks: &[Block]) -> Markup {
        html! { @for block in blocks { @match block {
            Block::Said(text) => p.said { (prose(text)) },
            Block::Advice(text) => p.said.advice { (prose(text)) },
            Block::Quoted { label, text } => { p.label { (label) } pre { (text) } },
            Block::ToCopy { label, text } => { p.label { (label) } pre.whole { (text) } button hidden data-done=(say!("copied")) { (say!("copy")) } },
            Block::Boards(panels) => .beside { @for panel in panels {
                figure style={ "--n:" (panel.side) } { figcaption { (panel.title) } (board(panel, &say!("in-dispute"))) }
            } },
            Block::Steps { label, panels } => { p.label { (label) } (self.steps(panels)) },
            Block::Heading(text) => h2 { (text) },
            Block::Table(rows) => (table(rows)),
            Block::Detail(blocks) => (self.blocks(blocks)),
        } } }
    }

    /// Each step is a radio button, and the buttons are labels, so stepping needs no script.
    fn steps(&mut self, panels: &[Panel]) -> Markup {
        if let [only] = panels {
            return html! { figure style={ "--n:" (only.side) } { (board(only, "")) } };
        }
        self.steppers += 1;
        let id = |step: usize| format!("s{}-{step}", self.steppers);
        let button = |text: &str, step: Option<usize>| {
            html! {
                label.off[step.is_none()] role="button" for=[step.map(id)] { (text) }
            }
        };
        html! {
            .steps { @for (step, panel) in panels.iter().enumerate() {
                input type="radio" name={ "s" (self.steppers) } id=(id(step)) checked[step == 0];
                label for=(id(step)) { (panel.title) }
                figure style={ "--n:" (panel.side) } {
                    (board(panel, &say!("just-merged")))
                    nav {
                        (button(&say!("previous"), step.checked_sub(1)))
                        (button(&say!("next"), Some(step + 1).filter(|&next| next < panels.len())))
                    }
                }
            } }
            p.aside { (say!("framed-tile")) }
        }
    }
}

fn title_lines(report: &Report) -> (&str, &str) {
    report.title.split_once('\n').unwrap_or((&report.title, ""))
}

fn headline(report: &Report) -> Markup {
    html! {
        @if !report.verdict.is_empty() {
            span.verdict.good[report.tone == Tone::Good].bad[report.tone == Tone::Bad] { (report.verdict) } " "
        }
        (prose(title_lines(report).0))
    }
}

/// Sentences, in which a terminal's `backticks` stand for code.
fn prose(text: &str) -> Markup {
    let are_paired = text.matches('`').count().is_multiple_of(2);
    html! { @if are_paired {
        @for (place, part) in text.split('`').enumerate() { @if place % 2 == 1 { code { (part) } } @else { (part) } }
    } @else { (text) } }
}

fn board(panel: &Panel, mark: &str) -> Markup {
    let is_numbered = panel.side >= NUMBERED_SIDE;
    let rows = panel.cells.chunks(panel.side).zip(panel.marked.chunks(panel.side));
    html! { .board style={ "--columns:" (panel.side + usize::from(is_numbered)) } { .cells {
        @if is_numbered { i {} @for column in 1..=panel.side { i { (column) } } }
        @for (row, (cells, marks)) in (1..).zip(rows) {
            @if is_numbered { i { (row) } }
            @for (column, (&cell, &is_marked)) in (1..).zip(cells.iter().zip(marks)) {
                @let title = is_marked.then(|| format!("{mark}: {}", say!("cell", row, column)));
                @if cell == 0 {
                    div.marked[is_marked] title=[title] {}
                } @else {
                    @let (rank, digits) = (cell.unsigned_abs().ilog2().clamp(1, COLOURS), cell.to_string().len());
                    div.tile.{ "r" (rank) }.marked[is_marked] title=[title] style={ "--digits:" (digits) } { (cell) }
                }
            }
        }
    } } }
}

/// Counts are shaded, and also say what they hold.
fn table(Table { rows, hottest }: &Table) -> Markup {
    let heat = |text: &str| {
        let count = text.parse().unwrap_or(if text == "●" { 1.0_f64 } else { 0.0 });
        hottest.map(|most| {
            format!("--heat:{:.0}", 60.0 * count.ln_1p() / (most.max(1) as f64).ln_1p())
        })
    };
    html! { .table.counts[hottest.is_some()] { table { @for (index, row) in rows.iter().enumerate() { tr {
        @for (column, text) in row.iter().enumerate() {
            @if index == 0 { th scope="col" { (text) } }
            @else if column == 0 { th scope="row" { (text) } }
            @else { td style=[heat(text)] { (prose(text)) } }
        }
    } } } } }
}
