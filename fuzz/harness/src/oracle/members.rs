//! The engines that stand beside the solver.

use std::sync::Arc;

use diff2048_core::Fault;
use diff2048_core::limits::{Limits, top_rank};
use diff2048_play::{GameEngine, Rules};
use diff2048_solver::MAX_TILE;

use crate::engine::{Engine, MovingEngine};

#[derive(Clone)]
pub(super) struct Member {
    pub(super) name: String,
    pub(super) limits: Limits,
    /// The engine, if it answers cases.
    pub(super) engine: Option<Arc<dyn Engine<Answer = i32> + Send + Sync>>,
    /// The same engine, if it can also show a move.
    pub(super) mover: Option<Arc<dyn MovingEngine>>,
    /// The engine, if it plays one move at a time.
    pub(super) game: Option<Game>,
    /// Whether a call that takes too long is a hang.
    pub(super) is_timed: bool,
}

#[derive(Clone)]
pub(super) struct Game {
    pub(super) start: Arc<dyn Fn() -> Box<dyn GameEngine> + Send + Sync>,
    pub(super) rules: Rules,
}

impl Member {
    pub(super) fn moving(engine: impl MovingEngine + 'static) -> Self {
        let engine = Arc::new(engine);
        Self { mover: Some(engine.clone()), ..Self::of(engine) }
    }

    pub(super) fn answering(engine: impl Engine<Answer = i32> + Send + Sync + 'static) -> Self {
        Self::of(Arc::new(engine))
    }

    /// Every fault ends, but `ten-moves` may take long enough to pass for a hang.
    pub(super) fn fault(fault: Fault) -> Self {
        Self { is_timed: false, ..Self::moving(fault) }
    }

    pub(super) fn playing<G: GameEngine + 'static>(
        start: impl Fn() -> G + Send + Sync + 'static,
    ) -> Self {
        let sample = start();
        let rules = Rules { spawns: sample.spawns(), ceiling: sample.ceiling(), ..Rules::PLAIN };
        let top = rules.ceiling.unwrap_or(MAX_TILE).min(1 << top_rank(sample.limits()));
        let game = Some(Game { start: Arc::new(move || Box::new(start())), rules });
        Self { game, ..Self::named(sample.name(), sample.limits().max_tile(top)) }
    }

    fn of(engine: Arc<dyn Engine<Answer = i32> + Send + Sync>) -> Self {
        Self { engine: Some(engine.clone()), ..Self::named(engine.name(), engine.limits()) }
    }

    fn named(name: String, limits: Limits) -> Self {
        Self { name, limits, engine: None, mover: None, game: None, is_timed: true }
    }
}
