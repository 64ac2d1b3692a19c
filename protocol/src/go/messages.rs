//! What is said in a room of Go: actions and questions, and their events and answers.

use super::{Color, Edit, Evaluation, Node, Point, Symbol};
use crate::{PlayerId, RoomCode};

wire! {
    /// A `number` is the length of `moves` plus one.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoAction")]
    #[schemars(rename = "GoAction")]
    pub enum Action {
        Play { at: Point, number: usize },
        Pass { number: usize },
        /// At a shared screen, the colour to play resigns.
        Resign,
        /// Asks to take back one's last move and any reply or, before those, the last free handicap
        /// stone. At a shared screen it takes back one move at once.
        RequestUndo,
        AcceptUndo,
        /// Declines the opponent's request, or withdraws one's own.
        CancelUndo,
        RequestPause,
        AcceptPause,
        /// Declines or withdraws a request, or ends the pause.
        CancelPause,
        /// Marks or unmarks a whole chain.
        MarkDead { at: Point, dead: bool },
        /// Makes a surrounded point nobody's, or gives it back to its owner. With `region`, all the
        /// points that are connected to it too.
        MarkNeutral { at: Point, neutral: bool, region: bool },
        /// Names the exact stones agreed to, in any order. It is also `stale` if `seen` is before
        /// the latest `mark_neutral`.
        AcceptScore { dead: Vec<Point> },
        /// Goes back from scoring to play.
        Resume,
        /// The creator's: turns the guest into a watcher, and waits for another.
        FreeSeat,
        /// After the game: shows everyone the position after `from` moves and then `line`, in which
        /// null is a pass.
        Review { from: usize, line: Vec<Option<Point>> },
        EndReview,
        /// After the game, by a player or a leader: shows everyone a node of the study's tree.
        ShowNode { node: u32 },
        /// Adds a legal move of either colour to the tree, unless `parent` has it already.
        AddNode { parent: u32, color: Color, at: Option<Point> },
        /// Removes a variation from this node on. The game's own moves stay.
        RemoveNode { node: u32 },
        /// A blank text removes the comment. `edits` is the study's count when the writing began: it
        /// is `stale` if the comment has changed since.
        SetComment { node: u32, text: String, edits: u32 },
        SetMark { node: u32, at: Point, symbol: Option<Symbol> },
        /// A watcher's, after the game.
        AskToLead,
        /// A player's: grants or declines that, or ends it. A watcher may end their own.
        SetLeader { player: PlayerId, leading: bool },
        /// After the game, by a player or a leader: has KataGo evaluate each of its positions.
        Evaluate,
        /// The same for one node of the tree, ahead of the others.
        EvaluateNode { node: u32 },
        /// After the game: points the opponent to a room that one has just created. It is `stale`
        /// if they were first.
        OfferRematch { room: RoomCode },
        /// Withdraws or declines the offer, and cancels its game unless that has begun.
        CancelRematch,
        /// The creator's, while the other seat is empty.
        CancelInvitation,
        /// A watcher's, while the seat's holder is not connected: asks the opponent for the seat.
        ClaimSeat { color: Color },
        /// Withdraws one's own claim, or declines the one to the opponent's seat.
        CancelSeatClaim,
        /// Lets the player who claims the opponent's seat into it, with a key of their own.
        GrantSeat { player: PlayerId },
        /// Takes back `former_seat`. Whoever was let into it since loses it, and their key.
        ReclaimSeat,
        /// After that, and before playing on: takes back all that was played since the grant, and
        /// any result.
        Rewind,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoEvent")]
    #[schemars(rename = "GoEvent")]
    pub enum Event {
        /// Changes `board`, `moves`, `to_play` and `captures`. `captured` lists every stone that
        /// left the board; if `at` is among them it was a suicide, and they count for the opponent.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Played { color: Color, at: Option<Point>, number: usize, captured: Vec<Point> },
        /// Sets `study.edits`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        StudyEdited { edits: u32, edit: Edit },
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoQuestion")]
    #[schemars(rename = "GoQuestion")]
    pub enum Question {
        /// The game so far, as a record, with its chat and its study.
        Sgf,
        /// After the game: a part of the tree, from this node's id on.
        Study {
            #[serde(default)]
            from: u32,
        },
        /// After the game: KataGo's results in the order in which they came, without the first
        /// `from`. An answer has 50 at most.
        Evaluations { from: u32 },
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoAnswer")]
    #[schemars(rename = "GoAnswer")]
    pub enum Answer {
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Sgf { file_name: String, sgf: String },
        /// A parent comes before its children, and the first child continues the line. The ids below
        /// `fixed` are the game itself. Unless `next` is null, ask again from there.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Study { edits: u32, fixed: u32, nodes: Vec<Node>, next: Option<u32> },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Evaluations { evaluations: Vec<Evaluation> },
    }
}
