//! What the loader makes of the files that people keep beside their boards.

use std::fs;
use std::path::Path;

use super::contents::format_of;
use super::*;
use diff2048_core::generate::Generator;
use diff2048_core::limits::Limits;

const BOARD: &[u8] = b"2\n2 2\n4 0\n";

/// For each file or folder: its stated answers, `passed over`, `suspect`, `no case` or `error`.
fn loaded(files: &[(&str, &[u8])]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let describe = |found| match found {
        Ok(Found::Cases(file, _)) => {
            format!("{:?}", file.cases(None).map(|c| c.unwrap().stated).collect::<Vec<_>>())
        }
        Ok(Found::PassedOver { is_suspect, .. }) => {
            if is_suspect { "suspect" } else { "passed over" }.into()
        }
        Ok(Found::Calls(_, program)) => program.to_string(),
        Ok(Found::NoCase(_)) => "no case".into(),
        Err(_) => "error".into(),
    };
    load(&[folder.path().into()], None).map(describe).collect()
}

#[test]
fn answers_pair_under_the_names_that_tools_give_them() {
    for (boards, answers) in [
        ("1.in", "1.out"),
        ("1.IN", "1.OUT"),
        ("1.txt", "1.out"),
        ("sample-1.in", "sample-1.ans"),
        ("01", "01.a"),
        ("input.txt", "output.txt"),
        ("Input2.txt", "Output2.txt"),
        ("main_input0.txt", "main_output0.txt"),
        ("in1.txt", "ans1.txt"),
        ("1.in.txt", "1.out.txt"),
        ("task.in.3", "task.out.3"),
        ("input.txt", "expected_output.txt"),
        ("in/1.txt", "out/1.txt"),
        ("input/input00.txt", "output/output00.txt"),
    ] {
        assert_eq!(loaded(&[(boards, BOARD), (answers, b"8\n")]), ["[Some(8)]"], "{boards}");
    }
    assert_eq!(
        loaded(&[("1.in", BOARD), ("1.ans", b"8"), ("1.out", b"4")]),
        ["[Some(8)]", "passed over"]
    );
}

#[test]
fn what_is_no_case_is_passed_over_in_a_folder() {
    let program = [b"\x7fELF\x02\x01".as_slice(), &[0; 9000]].concat();
    let files: [(&str, &[u8]); 10] = [
        ("README.md", BOARD),
        ("README.txt", b"Run these with the script."),
        ("notes", b"\xb8\xde\xb8\xf0 \xc0\xd4\xb4\xcf\xb4\xd9\n"),
        ("b.py", b"board = [[2, 2], [4, 0]]"),
        ("b.txt~", BOARD),
        ("b.txt.bak", BOARD),
        ("a.out", &program),
        ("solution", &program),
        ("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\r"),
        ("empty.log", b""),
    ];
    for file in files {
        let mut found = loaded(&[file, ("a.txt", BOARD)]);
        found.sort();
        assert_eq!(found, ["[None]", "passed over"], "{}", file.0);
    }
    assert_eq!(loaded(&[("README.md", b"Tests")]), ["passed over", "no case"]);
}

#[test]
fn text_under_another_name_is_text_and_a_damaged_or_pasted_case_is_suspect() {
    assert_eq!(
        loaded(&[("kept.text", b"# Found: x\nmoves: 1\n2\n2 2\n4 0\nanswer: 4\n")]),
        ["[Some(4)]"]
    );
    assert_eq!(loaded(&[("wide", b"1\0\n\x002\0\n\0")]), ["[None]"]);
    for text in [
        "2\n2 2\n4",
        "AgUBAgME\n",
        "020501020304",
        "02 05 01 02 03 04",
        "0x2,0x5,0x1,\n",
        "00000000: 0205 0102  ....",
    ] {
        assert_eq!(loaded(&[("crash", text.as_bytes())]), ["suspect", "no case"], "{text}");
        assert_eq!(
            contents::crash_file_advice(text.as_bytes()).is_some(),
            !text.starts_with('2'),
            "{text}"
        );
    }
}

#[test]
fn whatever_the_fuzzer_writes_stays_bytes_under_any_name_but_a_texts() {
    let generator = Generator::new(1).whole_range(Limits::new());
    let blank = [vec![], vec![10], vec![9, 10, 9, 13], [&[9, 9][..], &[10; 81]].concat()];
    for bytes in (0..300).map(|index| generator.draw(index).case.to_bytes()).chain(blank) {
        for length in [bytes.len(), bytes.len() / 2] {
            assert_eq!(
                format_of(Path::new("crash-1"), &bytes[..length]),
                Some(Format::Bytes),
                "{bytes:?}"
            );
        }
        if bytes.len() > 4 {
            assert_eq!(format_of(Path::new("kept.case"), &bytes), Some(Format::Bytes), "{bytes:?}");
        }
    }
    assert_eq!(format_of(Path::new("crash"), &[255, 16, 200]), Some(Format::Bytes));
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_a_link_to_it_and_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (link, page) = (folder.path().join("link"), folder.path().join("page"));
    symlink("page", &link).unwrap();
    replace(&link, "first").unwrap();
    fs::set_permissions(&page, fs::Permissions::from_mode(0o640)).unwrap();
    replace(&link, "second").unwrap();
    assert!(link.is_symlink());
    assert_eq!(
        (
            fs::read_to_string(&page).unwrap().as_str(),
            page.metadata().unwrap().permissions().mode() & 0o777
        ),
        ("second", 0o640)
    );
}
