//! What KataGo makes of the positions in a study's tree.

use super::Point;

wire! {
    /// How far a room's evaluation has got. The question `evaluations` gives its results.
    #[derive(Default)]
    #[ts(rename = "GoEvaluationProgress")]
    #[schemars(rename = "GoEvaluationProgress")]
    pub struct EvaluationProgress {
        /// How many results there are, those of variations included.
        pub results: u32,
        /// How many positions of the game itself have a result.
        pub done: u32,
        /// How many positions the game itself has.
        pub total: u32,
        /// The whole game is being evaluated.
        pub running: bool,
        /// The nodes that were asked for one by one, and have no result yet.
        pub waiting: Vec<u32>,
        /// Why the work ended early. Asking again goes on from there.
        pub stopped: Option<EvaluationStop>,
    }

    /// Why an evaluation ended before it was done.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "GoEvaluationStop")]
    #[schemars(rename = "GoEvaluationStop")]
    pub enum EvaluationStop {
        /// KataGo crashed, hung or is gone.
        Failed,
        /// Too many rooms were waiting for it.
        Busy,
    }

    /// KataGo's estimate for one node.
    #[ts(rename = "GoEvaluation")]
    #[schemars(rename = "GoEvaluation")]
    pub struct Evaluation {
        /// The node's id in the study's tree.
        pub node: u32,
        /// The points by which Black is ahead, with komi and prisoners.
        pub lead: f64,
        /// Up to three moves for the player whose turn it is, the best first.
        pub best: Vec<Suggestion>,
        /// Who is likely to own each point, as rows from the top. Each point is a digit from 0,
        /// surely White's, to 8, surely Black's.
        pub ownership: Vec<String>,
    }

    /// A move that KataGo would play.
    #[ts(rename = "GoSuggestion")]
    #[schemars(rename = "GoSuggestion")]
    pub struct Suggestion {
        /// Where to play. Null is a pass.
        pub at: Option<Point>,
        /// Black's lead after it.
        pub lead: f64,
    }
}
