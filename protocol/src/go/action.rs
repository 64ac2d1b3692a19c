//! What players and watchers do in a room of Go.

use super::{Color, Point, Symbol};
use crate::{PlayerId, RoomCode};

wire! {
    /// What a player or a watcher does in a room of Go.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoAction")]
    #[schemars(rename = "GoAction")]
    pub enum Action {
        /// Plays a stone, or places a free handicap stone.
        Play {
            /// Where the stone goes.
            at: Point,
            /// The length of the view's `moves` plus one. Any other number is `stale`.
            number: usize,
        },
        /// Passes. Two passes in a row start the scoring.
        Pass {
            /// The length of the view's `moves` plus one. Any other number is `stale`.
            number: usize,
        },
        /// Gives up the game. At a shared screen, the colour to play resigns.
        Resign,
        /// Asks to take back one's last move and any reply or, before those, the last free handicap
        /// stone. At a shared screen it takes back one move at once.
        RequestUndo,
        /// Agrees to the opponent's request to undo.
        AcceptUndo,
        /// Declines the opponent's request to undo, or withdraws one's own.
        CancelUndo,
        /// Asks to stop the clocks.
        RequestPause,
        /// Agrees to the opponent's request to stop the clocks.
        AcceptPause,
        /// Declines or withdraws a request to pause, or ends the pause.
        CancelPause,
        /// While scoring: marks a whole chain as dead or alive.
        MarkDead {
            /// Any stone of the chain.
            at: Point,
            /// False marks it alive.
            dead: bool,
        },
        /// Accepts the count. It is `stale` if the dead stones have changed, or if `seen` is before
        /// the latest `mark_neutral`.
        AcceptScore {
            /// The exact stones agreed to be dead, in any order.
            dead: Vec<Point>,
        },
        /// Goes back from scoring to play.
        Resume,
        /// Turns the guest into a watcher, and waits for another. It is for the creator only.
        FreeSeat,
        /// After the game: shows everyone a position, and a line that was not played.
        Review {
            /// How many of the game's moves come first.
            from: usize,
            /// The moves to make from there. Null is a pass.
            line: Vec<Option<Point>>,
        },
        /// Goes back from the shared board to the final position.
        EndReview,
        /// After the game: points the opponent to a room for the next one. It is `stale` if they
        /// offered first.
        OfferRematch {
            /// The code of a room that one has just created.
            room: RoomCode,
        },
        /// While scoring: makes a surrounded point nobody's, or gives it back to its owner.
        MarkNeutral {
            /// The surrounded point.
            at: Point,
            /// False gives it back.
            neutral: bool,
            /// Whether all the points that are connected to it change too.
            region: bool,
        },
        /// After the game, by a player or a leader: shows everyone a node of the study's tree.
        ShowNode {
            /// The node's id.
            node: u32,
        },
        /// Adds a legal move of either colour to the tree, unless it is there already.
        AddNode {
            /// The id of the node that the move follows.
            parent: u32,
            /// Who makes the move.
            color: Color,
            /// Where the stone goes. Null is a pass.
            at: Option<Point>,
        },
        /// Removes a variation from the tree. The game's own moves stay.
        RemoveNode {
            /// The id of the first node to go. All that follows from it goes too.
            node: u32,
        },
        /// Replaces the comment on a node of the tree.
        SetComment {
            /// The node's id.
            node: u32,
            /// The whole comment. A blank one removes it.
            text: String,
            /// The study's `edits` when the writing began. The action is `stale` if the comment has
            /// changed since.
            edits: u32,
        },
        /// Puts a mark on a point at a node of the tree, in place of any that is there.
        SetMark {
            /// The node's id.
            node: u32,
            /// The point to mark.
            at: Point,
            /// What the mark shows. Null clears the point.
            symbol: Option<Symbol>,
        },
        /// After the game, by a watcher: asks to edit the tree and move the shared board.
        AskToLead,
        /// By a player: lets a watcher lead the study, or declines or ends that. A watcher may end
        /// their own lead.
        SetLeader {
            /// The watcher's id.
            player: PlayerId,
            /// False declines or ends it.
            leading: bool,
        },
        /// After the game, by a player or a leader: has KataGo evaluate each of its positions.
        Evaluate,
        /// Has KataGo evaluate one node of the tree, ahead of the others.
        EvaluateNode {
            /// The node's id.
            node: u32,
        },
        /// Withdraws or declines the offer of a rematch, and cancels its game unless that has
        /// begun.
        CancelRematch,
        /// Calls the game off while the other seat is empty. It is for the creator only.
        CancelInvitation,
        /// By a watcher: asks to take over a seat whose holder is not connected. The holder's
        /// opponent decides.
        ClaimSeat {
            /// The seat that is asked for.
            color: Color,
        },
        /// Withdraws one's own claim, or declines the one to the opponent's seat.
        CancelSeatClaim,
        /// Lets the player who claims the opponent's seat into it, with a key of their own.
        GrantSeat {
            /// The claimant's id, from the view's `seat_claims`.
            player: PlayerId,
        },
        /// Takes back the seat in `you.former_seat`. Whoever was let into it since loses it, and
        /// their key.
        ReclaimSeat,
        /// After `reclaim_seat`, and before playing on: takes back all that was played since the
        /// seat was granted, and any result.
        Rewind,
    }
}
