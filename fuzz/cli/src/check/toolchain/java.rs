//! What a Java source calls itself. The judge needs `Main` and no package, but people keep neither.

use diff2048_wording::say;

use super::source::pattern;

#[derive(Debug, PartialEq)]
pub(super) struct Names {
    pub(super) package: Option<String>,
    /// `javac` insists that the file is named after it.
    pub(super) public_class: Option<String>,
    /// The class that holds `main`, as `Outer$Inner` if it is nested.
    pub(super) main_class: String,
}

impl Names {
    /// `code` has no comments or string literals.
    pub(super) fn of(code: &str) -> Self {
        let package = pattern(r"(?m)^\s*package\s+([^;]+);").captures(code);
        let package = package.map(|found| found[1].split_whitespace().collect());
        let tokens = pattern(
            r"(public\s+(?:(?:final|abstract|strictfp)\s+)*)?\b(?:class|interface|enum|record)\s+([^\s{<(;=,)]+)[^{;=]*\{|(\bvoid\s+main\s*\()|[{}]",
        );

        let mut public_class = None;
        let mut mains = Vec::new();
        // For each open brace, the class that it starts, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        for token in tokens.captures_iter(code) {
            if let Some(class) = token.get(2) {
                if open.is_empty() && token.get(1).is_some() {
                    public_class = Some(class.as_str().to_owned());
                }
                open.push(Some(class.as_str()));
            } else if token.get(3).is_some() {
                mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            } else if &token[0] == "{" {
                open.push(None);
            } else {
                open.pop();
            }
        }
        mains.retain(|class| !class.is_empty());
        let preference =
            |class: &&String| (*class != "Main", Some(*class) != public_class.as_ref());
        let main_class = mains.iter().min_by_key(preference).or(public_class.as_ref());
        Self { package, main_class: main_class.map_or("Main", String::as_str).into(), public_class }
    }

    pub(super) fn to_run(&self) -> String {
        self.package.iter().chain([&self.main_class]).cloned().collect::<Vec<_>>().join(".")
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        let class =
            (self.main_class != "Main").then(|| say!("class-not-main", class = self.main_class));
        let package = self.package.as_ref().map(|package| say!("has-a-package", package));
        class.into_iter().chain(package)
    }
}

#[cfg(test)]
mod tests;
