//! With its default flags, `cargo fuzz` spends two thirds of its time in hooks that only `parse` has a use
//! for. On Linux, the other targets are linked with the stand-ins of `hooks.c`.

use std::env;

const TARGETS: [&str; 3] = ["differential", "calls", "canary"];

fn main() {
    println!("cargo::rerun-if-changed=hooks.c");
    let is_linux = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux");
    if !is_linux || env::var_os("CARGO_CFG_FUZZING").is_none() {
        return;
    }
    let objects =
        cc::Build::new().file("hooks.c").flag("-fno-sanitize=all").compile_intermediates();
    let mut arguments = vec![objects[0].display().to_string(), "-Wl,--wrap=__asan_memcpy".into()];
    for hook in ["cmp", "const_cmp"] {
        arguments.extend(
            [1, 2, 4, 8].map(|size| format!("-Wl,--wrap=__sanitizer_cov_trace_{hook}{size}")),
        );
    }
    for argument in arguments {
        TARGETS.iter().for_each(|target| println!("cargo::rustc-link-arg-bin={target}={argument}"));
    }
}
