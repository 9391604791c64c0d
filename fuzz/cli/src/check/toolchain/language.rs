//! The languages that `check` builds: one row for each way to build one.

use anyhow::{Result, bail};
use diff2048_wording::say;

/// In a command, `{flags}` stands for any number of words. These stand for part of one: `{tool}`,
/// `{source}`, `{binary}`, `{folder}` of the build, `{origin}` for the source's own folder, `{java}`
/// for the launcher beside the tool, `{class}` to run, and `{heap}` in MiB.
type Command = &'static [&'static str];

/// A file that is put in the build's folder: its path there, and its text.
type Support = (&'static str, &'static str);

const STDCPP: Support = ("include/bits/stdc++.h", include_str!("support/stdc++.h"));

/// The memory limit of the problem, 512 MB.
pub(in crate::check) const JUDGE_MIB: u64 = 512;

const fn by_system<T: Copy>(windows: T, others: T) -> T {
    if cfg!(windows) { windows } else { others }
}

pub(in crate::check) struct Language {
    /// The first is the one that the source is copied under.
    pub(in crate::check) extensions: &'static [&'static str],
    /// The first that is installed is used.
    pub(super) tools: &'static [&'static str],
    pub(super) support: &'static [Support],
    pub(super) what_to_install: &'static str,
    /// Tried in turn, as a person would pick another dialect on the judge. The macros are the
    /// judge's, so that code behind `#ifndef ONLINE_JUDGE` is left out here too.
    pub(super) flag_sets: &'static [&'static str],
    /// For a script this only parses, so that a syntax error is a compile error and not a crash.
    pub(super) compile: Command,
    pub(in crate::check) run: Command,
    pub(in crate::check) seconds: u64,
    /// What the judge allows, with its extra time for the language.
    pub(in crate::check) judge_seconds: u64,
    /// The same for memory.
    pub(in crate::check) judge_mib: u64,
    /// Prints `board` to stderr.
    pub(in crate::check) print_board: &'static str,
    /// Whether a run takes milliseconds, so that an explanation can afford many.
    pub(in crate::check) is_quick: bool,
    pub(super) line_comment: &'static str,
}

/// Rows are equal if they build the same language.
impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.extensions == other.extensions
    }
}

const NATIVE: Language = Language {
    extensions: &[],
    tools: &[],
    support: &[],
    what_to_install: "",
    flag_sets: &[""],
    compile: &["{tool}", "{flags}", "-o", "{binary}", "{source}"],
    run: &["{binary}"],
    seconds: 2,
    judge_seconds: 1,
    judge_mib: JUDGE_MIB,
    print_board: "for (int r = 0; r < n; r++, fputs(\"\\n\", stderr))\n    for (int c = 0; c < n; c++) fprintf(stderr, \"%d \", (int)board[r][c]);",
    is_quick: true,
    line_comment: "//",
};

const SCRIPT: Language = Language {
    run: &["{tool}", "{flags}", "{source}"],
    seconds: 10,
    judge_seconds: 5,
    is_quick: false,
    line_comment: "#",
    ..NATIVE
};

pub(in crate::check) const C: Language = Language {
    extensions: &["c"],
    tools: &["gcc", "clang"],
    what_to_install: "gcc",
    // Since GCC 14 and clang 16, these are errors. The judge's GCC only warns.
    flag_sets: &[
        "-O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ",
        "-O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ -fpermissive -Wno-error=implicit-function-declaration \
         -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
         -Wno-error=return-type",
    ],
    compile: &[
        "{tool}",
        "{flags}",
        "-iquote",
        "{origin}",
        "-idirafter",
        "{folder}/include",
        "-o",
        "{binary}",
        "{source}",
        // MinGW's libraries are on the path only if its compiler is.
        by_system("-static", "-lm"),
    ],
    ..NATIVE
};

pub(in crate::check) const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++"],
    support: &[STDCPP],
    what_to_install: "g++",
    flag_sets: &[
        "-O2 -Wall -std=gnu++17 -DONLINE_JUDGE -DBOJ",
        "-O2 -Wall -std=gnu++20 -DONLINE_JUDGE -DBOJ",
        "-O2 -Wall -std=gnu++14 -DONLINE_JUDGE -DBOJ",
        // Older libraries include more of their headers in each other.
        "-O2 -Wall -std=gnu++17 -DONLINE_JUDGE -DBOJ -include include/bits/stdc++.h",
    ],
    ..C
};

pub(super) const VISUAL_STUDIO: &str = "cl";

const VISUAL_C: Language = Language {
    tools: by_system(&[VISUAL_STUDIO], &[]),
    flag_sets: &["/O2 /utf-8 /DONLINE_JUDGE /DBOJ"],
    compile: &[
        "{tool}",
        "/nologo",
        "{flags}",
        "/I{origin}",
        "/I{folder}/include",
        "/Fe{binary}",
        "{source}",
    ],
    ..C
};

const VISUAL_CPP: Language = Language {
    tools: VISUAL_C.tools,
    flag_sets: &["/O2 /utf-8 /EHsc /std:c++17 /Zc:__cplusplus /DONLINE_JUDGE /DBOJ"],
    compile: VISUAL_C.compile,
    ..CPP
};

pub(in crate::check) const JAVA: Language = Language {
    extensions: &["java"],
    tools: &["javac"],
    what_to_install: "JDK",
    flag_sets: &["-encoding UTF-8 --release 11", "-encoding UTF-8"],
    // The compiler's own machine runs for a second, and halves its CPU time with these.
    compile: &[
        "{tool}",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "{flags}",
        "-d",
        "{folder}",
        "{source}",
    ],
    run: &[
        "{java}",
        "-Xss512m",
        "-Xmx{heap}m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
        "-cp",
        "{folder}",
        "{class}",
    ],
    seconds: 5,
    judge_seconds: 3,
    judge_mib: 2 * JUDGE_MIB + 16,
    print_board: "for (int r = 0; r < n; r++)\n    System.err.println(java.util.Arrays.toString(java.util.Arrays.copyOf(board[r], n)));",
    is_quick: false,
    ..NATIVE
};

pub(in crate::check) const PYTHON: Language = Language {
    extensions: &["py"],
    tools: by_system(&["py", "python", "python3"], &["python3", "python"]),
    support: &[
        ("support/as_on_the_judge.py", include_str!("support/as_on_the_judge.py")),
        ("support/check_source.py", include_str!("support/check_source.py")),
    ],
    what_to_install: "Python 3",
    flag_sets: &["-W ignore"],
    compile: &["{tool}", "{flags}", "{folder}/support/check_source.py", "{source}"],
    judge_mib: 2 * JUDGE_MIB + 32,
    run: by_system(
        &["{tool}", "{flags}", "{folder}/support/as_on_the_judge.py", "{source}"],
        SCRIPT.run,
    ),
    print_board: "import sys\nfor row in board: print(*row, file=sys.stderr)",
    ..SCRIPT
};

pub(in crate::check) const JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs", "mjs"],
    tools: &["node"],
    support: &[("as_on_the_judge.cjs", include_str!("support/as_on_the_judge.cjs"))],
    what_to_install: "Node.js",
    // The judge gives 65,536 KiB, but macOS allows a stack of only 65,520.
    flag_sets: &[by_system("", "--stack-size=64512")],
    compile: &["{tool}", "{flags}", "--check", "{source}"],
    run: by_system(
        &["{tool}", "{flags}", "{folder}/as_on_the_judge.cjs", "{source}"],
        &["{tool}", "{flags}", "--require", "{folder}/as_on_the_judge.cjs", "{source}"],
    ),
    seconds: 5,
    print_board: "for (const row of board) console.error(row.join(\" \"));",
    line_comment: "//",
    ..SCRIPT
};

const MONO: Language = Language {
    extensions: &["cs"],
    tools: &["mcs"],
    what_to_install: ".NET",
    flag_sets: &["-optimize -debug -codepage:utf8 -define:ONLINE_JUDGE -define:BOJ"],
    compile: &["{tool}", "{flags}", "-out:{folder}/Main.exe", "{source}"],
    run: &["mono", "--debug", "{folder}/Main.exe"],
    print_board: "for (int r = 0; r < n; r++, System.Console.Error.WriteLine())\n    for (int c = 0; c < n; c++) System.Console.Error.Write(board[r, c] + \" \");",
    ..JAVA
};

/// The rows of a language stand together, the preferred one first.
static LANGUAGES: [Language; 13] = [
    C,
    VISUAL_C,
    CPP,
    VISUAL_CPP,
    JAVA,
    PYTHON,
    JAVASCRIPT,
    Language {
        extensions: &["rs"],
        tools: &["rustc"],
        what_to_install: "Rust",
        flag_sets: &["-O --edition 2021", "-O --edition 2024", "-O --edition 2018"],
        print_board: "for row in &board[..n] { eprintln!(\"{:?}\", &row[..n]); }",
        ..NATIVE
    },
    Language {
        extensions: &["kt"],
        tools: &["kotlinc"],
        what_to_install: "Kotlin",
        flag_sets: &["-nowarn"],
        compile: &["{tool}", "{flags}", "-include-runtime", "-d", "{folder}/Main.jar", "{source}"],
        run: &[
            "java",
            "-Xss512m",
            "-Xmx{heap}m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-jar",
            "{folder}/Main.jar",
        ],
        print_board: "for (r in 0 until n) System.err.println(board[r].take(n))",
        ..JAVA
    },
    Language {
        extensions: &["go"],
        tools: &["go"],
        what_to_install: "Go",
        compile: &["{tool}", "build", "{flags}", "-o", "{binary}", "{source}"],
        judge_seconds: 3,
        print_board: "for r := 0; r < n; r++ { fmt.Fprintln(os.Stderr, board[r][:n]) }",
        ..NATIVE
    },
    MONO,
    Language {
        tools: &["dotnet"],
        support: &[("Main.csproj", include_str!("support/Main.csproj"))],
        flag_sets: &["-c Release"],
        compile: &[
            "{tool}",
            "build",
            "{flags}",
            "-nologo",
            "-v:q",
            "-nodeReuse:false",
            "-o",
            "{folder}/built",
        ],
        run: &["{tool}", "{folder}/built/Main.dll"],
        ..MONO
    },
    Language {
        extensions: &["rb"],
        tools: &["ruby"],
        what_to_install: "Ruby",
        flag_sets: &["-W0"],
        compile: &["{tool}", "{flags}", "-c", "{source}"],
        judge_seconds: 3,
        print_board: "board.each { |row| STDERR.puts row.join(\" \") }",
        ..SCRIPT
    },
];

/// Files that hold code among other things.
const DOCUMENTS: [&str; 10] =
    ["md", "markdown", "txt", "html", "htm", "ipynb", "pdf", "docx", "hwp", "rtf"];

impl Language {
    /// `name` is safe to show.
    pub(super) fn of(name: &str, given: &str) -> Result<&'static Self> {
        // To a compiler, `.C` is C++.
        let extension = if given == "C" { "cpp".into() } else { given.to_lowercase() };
        if let Some(language) = LANGUAGES.iter().find(|row| row.extensions.contains(&&*extension)) {
            return Ok(language);
        }
        let mut known: Vec<_> =
            LANGUAGES.iter().map(|row| format!(".{}", row.extensions[0])).collect();
        known.dedup();
        let known = known.join(" ");
        if DOCUMENTS.contains(&&*extension) {
            bail!(say!("a-document", name, known));
        }
        bail!(say!("unknown-extension", name, known))
    }

    pub(super) fn ways_to_build(&self) -> impl Iterator<Item = &'static Self> {
        LANGUAGES.iter().filter(move |&row| row == self)
    }

    pub(in crate::check) fn is_c_or_cpp(&self) -> bool {
        [C, CPP].contains(self)
    }

    /// Whether the source itself is run.
    pub(in crate::check) fn is_script(&self) -> bool {
        self.run.contains(&"{source}")
    }
}
