//! What guests and hosts do.

use super::{Ball, IntermissionPlan, ProgrammeEntry, Run, Serial, Settings, Theme};
use crate::{Millis, PlayerId};

wire! {
    /// What a guest or the host does in a bingo room. All but the first three are for the host
    /// only.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoAction")]
    #[schemars(rename = "BingoAction")]
    pub enum Action {
        /// Marks or unmarks a ball on one of the player's own cards.
        Mark {
            /// The number of the card.
            card: Serial,
            /// The ball, which must be on that card.
            ball: Ball,
            /// False takes the mark off.
            marked: bool,
        },
        /// Claims the prize with one of the player's own cards. It is judged by the balls called
        /// and not by the marks, unless there is no caller.
        Claim {
            /// The number of the card.
            card: Serial,
        },
        /// Swaps a card while waiting. A 90-ball ticket is swapped together with the rest of its
        /// strip.
        NewCard {
            /// The number of the card to give up.
            card: Serial,
        },
        /// While waiting: fixes the rules and the cards and shows their hash, so that the phrase
        /// can be asked for afterwards. A change of either breaks the seal.
        Seal {
            /// False takes the seal off again.
            sealed: bool,
        },
        /// Starts the round, and seals the cards if that is not done. It calls no ball.
        Start {
            /// Any text of up to 200 characters, which goes into the seed of the draw.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            phrase: Option<String>,
        },
        /// Calls the next ball.
        Call {
            /// The ball that was drawn. Give it with a real cage, and only then.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            ball: Option<Ball>,
        },
        /// With a real cage: takes back the latest ball, and any win on it.
        TakeBack {
            /// The latest ball. Any other is refused as `stale`.
            ball: Ball,
        },
        /// Stops or restarts the timed caller.
        Pause {
            /// True stops it.
            paused: bool,
        },
        /// Changes the pace of the timed caller, at any time.
        SetPace {
            /// The time between balls. With null the host calls each one.
            interval_ms: Option<Millis>,
        },
        /// Holds the caller and the award while a shout is checked, or lets them go on.
        Hold {
            /// False lets them go on.
            held: bool,
        },
        /// Gives a paper card or a book the prize that `check_card` says it has won.
        Award {
            /// The number that is printed on the card or the book.
            card: Serial,
            /// The winner's name, for the results.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            name: Option<String>,
        },
        /// Finishes the round now, whatever prizes are left.
        EndRound,
        /// Goes back to waiting, with no marks, and on to the programme's next game if there is
        /// one. Guests keep the cards that fit it.
        NextRound,
        /// While waiting: replaces all the settings. Everyone is dealt new cards if the old ones do
        /// not fit them.
        Configure {
            /// The new settings. One that is left out goes back to its default.
            settings: Box<Settings>,
        },
        /// While waiting: deals everyone new cards.
        Redeal,
        /// Sets how many cards a member has. The host plays along by naming themself.
        SetCards {
            /// The member whose cards change.
            player: PlayerId,
            /// How many they are to hold, from 0 to 12.
            cards: u8,
        },
        /// Makes more paper cards for the settings in force, with the next free numbers.
        AddPaper {
            /// How many to make.
            count: u32,
        },
        /// Replaces the list of paper cards and books that are in people's hands.
        HandOut {
            /// Their numbers, as ranges.
            cards: Vec<Run>,
        },
        /// With clues: shows the answers to all that have been called.
        Reveal,
        /// With no caller: takes back this card's wins, and the marks that made them.
        Disallow {
            /// The number of the card or the book.
            card: Serial,
        },
        /// Moves a guest's cards, marks and wins to another member. It is for a guest who has come
        /// back as someone new.
        MoveCards {
            /// The member who has them now.
            from: PlayerId,
            /// The member who gets them, in place of their own cards.
            to: PlayerId,
        },
        /// Makes books under the next free numbers. Each has a page for every game of the
        /// programme.
        AddBooks {
            /// How many books to make.
            count: u32,
            /// The cards on each page, from 1 to 6.
            cards: u8,
        },
        /// Between rounds: deletes a set of paper cards or books.
        DeletePaper {
            /// The lowest number in the set.
            first: Serial,
        },
        /// Replaces the programme at any time. A round that has started goes on as it is.
        SetProgramme {
            /// The games, in order.
            programme: Vec<ProgrammeEntry>,
        },
        /// While waiting: makes another game of the programme the current one.
        GoToGame {
            /// Its place in the programme, counted from 0.
            game: usize,
        },
        /// Between rounds: goes back to the first game, clears the leaderboard, and takes absent
        /// guests off the list.
        NewNight,
        /// Between rounds: begins or ends an interval.
        SetIntermission {
            /// The interval to begin. Null ends it.
            intermission: Option<IntermissionPlan>,
        },
        /// Between rounds: draws the winner of a raffle. Nobody is drawn twice in a night.
        DrawRaffle {
            /// The ticket numbers to draw from. With null it draws a guest who holds cards.
            tickets: Option<Run>,
            /// What is won.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            label: Option<String>,
        },
        /// Takes the raffle off the big screen.
        CloseRaffle,
        /// Renames the event, at any time.
        SetTitle {
            /// The new name. An empty one removes it.
            title: String,
        },
        /// Changes the colours of the room's pages.
        SetTheme {
            /// Null goes back to green.
            theme: Option<Theme>,
        },
        /// Sets or removes the event's logo.
        SetLogo {
            /// A PNG, JPEG or WebP file in Base64, or null for none.
            picture: Option<String>,
        },
        /// Sends a file that the `pictures` of some game name.
        AddPicture {
            /// A PNG, JPEG or WebP file in Base64.
            picture: String,
        },
        /// Shows or hides the QR code and the room's code on the big screen.
        ShowInvitation {
            /// False hides them.
            shown: bool,
        },
        /// Makes a set of entry tickets.
        AddTickets {
            /// How many tickets to make.
            count: u32,
            /// The cards that each is worth, from 1 to 12.
            cards: u8,
        },
        /// Cancels a set of entry tickets. Guests keep their cards.
        DeleteTickets {
            /// The lowest number in the set.
            first: u32,
        },
        /// Sets whether a guest needs an entry ticket to be dealt cards.
        RequireTickets {
            /// False lets anyone be dealt in.
            required: bool,
        },
    }
}
