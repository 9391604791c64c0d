//! An engine that plays one move keeps the [laws of play](diff2048_play).
//!
//! Each case gets a new engine, so that the case alone decides what happens, and can be saved and
//! shrunk. That engine makes all four moves several times over, which shows what an earlier move left
//! behind. Then it does the same on each board of a short game, as long as the case's move count.

use std::io;

use diff2048_core::grid::Grid;
use diff2048_core::shrink::fewest;
use diff2048_core::{Finding, laws};
use diff2048_play::{Breach, Request};
use diff2048_solver::{Board, Direction};

use super::examination::Examination;
use super::members::Game;
use super::settings::Effort;
use super::verdict::{Nature, Verdict};

/// A request, its board, and the board that the three engines make of it.
type Step = (Request, Board, Board);

impl Effort {
    /// A mistake in a random draw that a quick check meets by luck should show on every replay.
    fn rounds_of_play(self, game: &Game) -> usize {
        match (game.rules.spawns, self) {
            (false, _) => 2,
            (true, Self::Quick) => 4,
            (true, _) => 200,
        }
    }
}

impl Examination<'_> {
    /// Adds any finding to a verdict that has none.
    pub(super) fn check_games(&self, verdict: &mut Verdict) -> io::Result<()> {
        for (index, member) in self.oracle.members.iter().enumerate() {
            let Some(game) = member.game.as_ref().filter(|_| member.limits.takes(self.case)) else {
                continue;
            };
            let positions = self.positions(|board| member.limits.takes_board(board));
            for position in &positions {
                let case = position[0].0.grid.case(0);
                verdict.finding =
                    self.with_engines(|all| laws::same_board_after_each_move(&case, all))?.err();
                if !verdict.agrees() {
                    return Ok(());
                }
            }
            let rounds = self.oracle.effort.rounds_of_play(game);
            let steps: Vec<&Step> =
                positions.iter().flat_map(|four| four.iter().cycle().take(4 * rounds)).collect();
            if let Some((at, breach)) = self.first_breach(index, game, &steps)? {
                let fails_after = |earlier: &[&Step]| {
                    let found =
                        self.first_breach(index, game, &[earlier, &[steps[at]]].concat())?;
                    Ok::<_, io::Error>(found == Some((earlier.len(), breach.clone())))
                };
                // With random draws, a try that passes does not show what the failure needs.
                let is_alone = game.rules.spawns || at == 0 || fails_after(&[])?;
                let earlier =
                    if is_alone { Vec::new() } else { fewest(steps[..at].to_vec(), fails_after)? };
                let earlier = earlier.into_iter().map(|(request, ..)| request.clone()).collect();
                let request = steps[at].0.clone();
                let kind = format!("{} breaks the law `{}`", member.name, breach.law);
                let summary = format!("{kind}: {}", breach.summary(&request));
                verdict.finding = Some(Finding { kind, summary, ..Finding::default() });
                verdict.nature = Nature::Play { earlier, request, breach };
                break;
            }
        }
        Ok(())
    }

    /// The four steps on each board of a game that always makes the move with the most merges.
    fn positions(&self, is_taken: impl Fn(&Board) -> bool) -> Vec<Vec<Step>> {
        let (mut board, mut positions) = (self.case.board().clone(), Vec::new());
        while positions.len() <= self.case.moves() && board.max_tile() > 0 && is_taken(&board) {
            let slide =
                |way| self.timed(None, "making a move", 1, || self.solver.get().slide(&board, way));
            let (grid, after) = (Grid::of(&board), Direction::ALL.map(slide));
            let step = |(direction, after)| {
                (Request { grid: grid.clone(), direction }, board.clone(), after)
            };
            let steps: Vec<Step> = Direction::ALL.into_iter().zip(after).map(step).collect();
            let changing = steps.iter().filter(|(_, before, after)| before != after);
            let next =
                changing.max_by_key(|(request, ..)| grid.merges(request.direction).len()).cloned();
            positions.push(steps);
            let Some((_, _, after)) = next else { break };
            board = after;
        }
        positions
    }

    /// Puts the requests to a new engine.
    fn first_breach(
        &self,
        index: usize,
        game: &Game,
        steps: &[&Step],
    ) -> io::Result<Option<(usize, Box<Breach>)>> {
        let mut engine = self.timed(Some(index), "starting a game", 1, || (game.start)());
        let mut found = None;
        for (at, (request, before, after)) in steps.iter().enumerate() {
            let play = || engine.play(before, request.direction);
            let played = self.timed(Some(index), "making a move", 1, play)?;
            let right = after.cells().map(i64::from).collect();
            if let Err(breach) = game.rules.judge(request, right, &played) {
                found = Some((at, breach));
                break;
            }
        }
        self.timed(Some(index), "ending a game", 1, || drop(engine));
        Ok(found)
    }
}
