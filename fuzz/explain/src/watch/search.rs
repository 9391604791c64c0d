//! What a search did wrong, where all of its moves were legal.

use diff2048_core::Fault;
use diff2048_solver::Direction;
use diff2048_wording::{say, spelled};

use super::lineage::{Lineage, Sorted};
use super::sound::Step;
use crate::recording::Trace;
use crate::subject::Trial;

const MOST_UNPLAYED: usize = 6;

/// One run whose boards all follow from one another by legal moves.
#[derive(Clone)]
pub(super) struct Search {
    /// The different moves whose board was seen.
    pub(super) moves: usize,
    /// The shortest sequences whose board was not.
    unplayed: Vec<Vec<Direction>>,
    /// Whether some board took more moves than are allowed.
    goes_too_deep: bool,
    /// The largest tile that it made within them.
    largest_tile: i64,
    /// Whether some statement ran just as often as in a search that tries three moves on each board.
    tries_three: bool,
}

/// What is said of a program that was seen to make only legal moves.
pub struct LegalMoves {
    pub sentences: Vec<String>,
    pub blames_the_search: bool,
    /// Whether all that is seen to be wrong is that sequences are left out.
    pub(crate) only_skips: bool,
    /// Whether it leaves sequences out on the failure, and none on the lively board.
    skips_rarely: bool,
}

impl LegalMoves {
    /// A rare wrong move skips rarely too, but would not give the answers of a fault of the search.
    pub(super) fn weigh(&mut self, named: Option<Fault>) {
        self.blames_the_search |= self.skips_rarely && named.is_some();
    }
}

impl Search {
    pub(super) fn new(
        trace: Option<&Trace>,
        lineage: &Lineage,
        finished: &Sorted,
        steps: &[Step],
        moves: usize,
        is_whole: bool,
    ) -> Self {
        // The place of finished moves may lack the last boards of a search.
        let mut made =
            finished.explained.iter().map(|it| it.board).chain(steps.iter().map(|step| step.to));
        let legal = (0..lineage.boards.len()).filter(|&board| lineage.is_legal(board));
        let tiles = legal.flat_map(|board| &lineage.boards[board]);
        let leaves = 3_usize.pow(moves as u32);
        let nodes = (3 * leaves - 1) / 2;
        let mut visits = trace.iter().flat_map(|trace| trace.visits.values());
        Self {
            moves: lineage.moves,
            unplayed: if is_whole { lineage.unplayed.clone() } else { Vec::new() },
            goes_too_deep: trace.is_some() && made.any(|board| !lineage.is_legal(board)),
            largest_tile: tiles.copied().max().unwrap_or(0),
            tries_three: visits.any(|visits| [leaves, nodes, nodes - 1].contains(visits)),
        }
    }

    /// On the run that failed. On the `lively` board every move shows, so that run tells how the search
    /// is built.
    pub(super) fn verdict(
        &self,
        lively: &Self,
        failure: &Trial,
        has_four_moves: bool,
        is_printed: bool,
    ) -> LegalMoves {
        let moves = say!("moves", count = self.moves);
        let legal = if is_printed {
            say!("printed-moves-are-legal", moves)
        } else {
            say!("watched-moves-are-legal", moves)
        };
        let (mistakes, blames_the_search) = self.mistakes(lively, failure, has_four_moves);
        LegalMoves {
            sentences: (self.moves > 0).then_some(legal).into_iter().chain(mistakes).collect(),
            blames_the_search,
            only_skips: !self.goes_too_deep && failure.number() >= Some(self.largest_tile),
            skips_rarely: !self.unplayed.is_empty() && lively.unplayed.is_empty(),
        }
    }

    /// Sentences, and whether they put the mistake in the search.
    fn mistakes(
        &self,
        lively: &Self,
        failure: &Trial,
        has_four_moves: bool,
    ) -> (Vec<String>, bool) {
        let (moves, printed) =
            (say!("moves", count = failure.case.moves()), failure.number().unwrap_or(0));
        // A rare move that does the work of two goes too deep as well, but leaves the lively run sound.
        let is_lively_sound = !lively.goes_too_deep && lively.unplayed.is_empty();
        let goes_too_deep = self.goes_too_deep && !is_lively_sound;
        if (goes_too_deep && self.lacks_a_first_move())
            || (lively.goes_too_deep && lively.lacks_a_first_move())
        {
            let sibling = say!("starts-from-a-sibling", moves);
            return ([sibling].into_iter().chain(self.never_played()).collect(), true);
        } else if failure.is_too_high() {
            // A move that always does the work of two goes too deep as well, and leaves sequences out.
            let is_so = goes_too_deep && lively.unplayed.is_empty();
            return (is_so.then(|| say!("goes-too-deep", moves)).into_iter().collect(), is_so);
        } else if self.largest_tile > printed {
            let larger = say!("made-a-larger-tile", tile = self.largest_tile, printed);
            return ([larger].into_iter().chain(self.never_played()).collect(), true);
        }
        // A move that does nothing, or goes another way, leaves sequences unplayed too. It does so in one
        // direction everywhere, or else only on rare boards, which the lively one is not.
        let lacks_a_move = lively.lacks_a_first_move() && !has_four_moves && !lively.tries_three;
        let may_be_a_move = lacks_a_move
            || lively.unplayed.is_empty()
            || (lively.goes_too_deep && !lively.lacks_a_first_move());
        (self.never_played().into_iter().collect(), !self.unplayed.is_empty() && !may_be_a_move)
    }

    fn lacks_a_first_move(&self) -> bool {
        self.unplayed.first().is_some_and(|sequence| sequence.len() == 1)
    }

    fn never_played(&self) -> Option<String> {
        let mut sequences: Vec<String> =
            self.unplayed.iter().take(MOST_UNPLAYED).map(|it| spelled(it)).collect();
        let more = self.unplayed.len() - sequences.len();
        sequences.extend((more > 0).then(|| say!("and-more", count = more)));
        (!sequences.is_empty()).then(|| say!("never-played", sequences = sequences.join("; ")))
    }
}
