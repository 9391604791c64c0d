//! The known faults that somebody's code behaves like, in words.

use diff2048_harness::Fault;
use diff2048_wording::{direction_name, message, say, spelled};

/// Each id once. The variants of an id stand together.
pub(crate) fn ids(variants: &[Fault]) -> Vec<&'static str> {
    variants.chunk_by(|a, b| a.id() == b.id()).map(|variants| variants[0].id()).collect()
}

/// A paragraph for each id: its name, the `evidence`, what goes wrong, and the fix.
pub(crate) fn paragraphs(variants: &[Fault], evidence: &str) -> Vec<String> {
    let describe = |(index, variants): (usize, &[Fault])| {
        let (fault, circumstances) = (variants[0].id(), circumstances(variants));
        let lead = match index {
            0 => say!("behaves-like", fault, circumstances),
            _ => say!("or-like", fault, circumstances),
        };
        let fix = say!("fix", hint = hint(variants[0]));
        format!("{lead}\n  {evidence}\n  {}\n  {fix}", explanation(variants[0]))
    };
    variants.chunk_by(|a, b| a.id() == b.id()).enumerate().map(describe).collect()
}

/// The directions of the variants that fit, or their search order if only one does.
fn circumstances(variants: &[Fault]) -> String {
    if let ([_], Some(order)) = (variants, variants[0].order()) {
        return say!("trying-in-order", order = spelled(&order));
    }
    let of_variant = |fault: &Fault| {
        let names = fault.directions().into_iter().map(direction_name);
        names.reduce(|first, second| say!("and", first, second))
    };
    let each: Option<Vec<String>> = variants.iter().map(of_variant).collect();
    let either = each.into_iter().flatten().reduce(|first, second| say!("or-for", first, second));
    either.map_or(String::new(), |directions| say!("for-directions", directions))
}

/// In the language in use, where [`Fault::explanation`] is always English.
pub(crate) fn explanation(fault: Fault) -> String {
    message(&format!("fault-{}", fault.id()), &[])
}

pub(crate) fn hint(fault: Fault) -> String {
    message(&format!("hint-{}", fault.id()), &[])
}
