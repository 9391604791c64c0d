//! A broken law, with all that it takes to meet it again.

use diff2048_play::{Breach, Request};

use super::Answer;

/// One broken law, with its smallest case.
#[derive(Clone)]
pub struct Finding {
    pub request: Request,
    pub breach: Breach,
    /// What the engine printed in place of a reply.
    pub printed: String,
    /// Where the request stood, unless shrinking has replaced it.
    pub position: usize,
    /// The replies of the run that broke this law.
    pub count: usize,
    /// The requests that must come first.
    pub earlier: Vec<Request>,
    /// How often to send the request to be sure of a failure. It is 1 unless the engine draws at random.
    pub repeats: usize,
    pub confirmation: Confirmation,
    /// What else is wrong under this law, with the run as a whole.
    pub patterns: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Confirmation {
    NotTried,
    Shrunk,
    /// It failed again, but shrinking ran out of runs or time.
    PartlyShrunk,
    PassesInAFreshProcess,
}

impl Finding {
    pub(super) fn new(request: &Request, breach: Breach, answer: &Answer) -> Self {
        let printed = answer.as_ref().err().map(|failure| failure.printed.clone());
        Self {
            request: request.clone(),
            breach,
            printed: printed.unwrap_or_default(),
            position: 0,
            count: 1,
            earlier: Vec::new(),
            repeats: 1,
            confirmation: Confirmation::NotTried,
            patterns: Vec::new(),
        }
    }

    /// All the requests that it takes to meet it again, in order.
    pub fn requests(&self) -> Vec<Request> {
        [self.earlier.clone(), vec![self.request.clone(); self.repeats]].concat()
    }
}
