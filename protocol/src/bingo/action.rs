//! What guests and hosts do.

use super::{Ball, IntermissionPlan, ProgrammeEntry, Run, Serial, Settings, Theme};
use crate::{Millis, PlayerId};

wire! {
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoAction")]
    #[schemars(rename = "BingoAction")]
    pub enum Action {
        Mark { card: Serial, ball: Ball, marked: bool },
        /// Judged by the balls called, and not by the marks, unless there is no caller.
        Claim { card: Serial },
        /// Swaps a card while waiting. A 90-ball ticket is swapped together with the rest of its
        /// strip.
        NewCard { card: Serial },

        /// While waiting: fixes the rules and the cards and shows their hash, so that the phrase
        /// can be asked for afterwards. A change of either breaks the seal. This action and those
        /// below it are for the host only.
        Seal { sealed: bool },
        /// Seals the cards if that is not done, and calls no ball.
        Start {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            phrase: Option<String>,
        },
        /// With a real cage, and only then, it names the ball.
        Call {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            ball: Option<Ball>,
        },
        /// With a real cage: takes back the latest ball, and any win on it.
        TakeBack { ball: Ball },
        /// With clues: shows the answers to all that have been called.
        Reveal,
        /// With no caller: takes back this card's wins, and the marks that made them.
        Disallow { card: Serial },
        /// Stops or restarts the timed caller.
        Pause { paused: bool },
        /// Changes the pace at any time. With null the host calls each ball.
        SetPace { interval_ms: Option<Millis> },
        /// Holds the caller and the award while a shout is checked, or lets them go on.
        Hold { held: bool },
        /// Gives a paper card or a book the prize that `check_card` says it has won.
        Award {
            card: Serial,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            name: Option<String>,
        },
        /// Finishes the round now, whatever prizes are left.
        EndRound,
        /// Back to waiting, with no marks, and on to the programme's next game if there is one.
        /// Guests keep the cards that fit it.
        NextRound,
        /// While waiting: replaces all the settings. Everyone is dealt new cards if the old ones do
        /// not fit them.
        Configure { settings: Box<Settings> },
        /// While waiting: deals everyone new cards.
        Redeal,
        /// Sets how many cards a member has, up to 12. The host plays along by naming themself.
        SetCards { player: PlayerId, cards: u8 },
        /// For a guest who has come back as someone new: `to` gets the cards, marks and wins of
        /// `from`, in place of their own cards.
        MoveCards { from: PlayerId, to: PlayerId },
        /// Makes so many more paper cards for the settings in force, with the next free numbers.
        AddPaper { count: u32 },
        /// Replaces the list of paper cards and books that are in people's hands.
        HandOut { cards: Vec<Run> },
        /// Makes books under the next free numbers. Each has a page of `cards` cards for every
        /// game of the programme.
        AddBooks { count: u32, cards: u8 },
        /// Between rounds: deletes the set of paper cards or books that starts at this number.
        DeletePaper { first: Serial },

        /// Replaces the programme at any time. A round that has started goes on as it is.
        SetProgramme { programme: Vec<ProgrammeEntry> },
        /// While waiting: makes this game of the programme the current one, counted from 0.
        GoToGame { game: usize },
        /// Between rounds: goes back to the first game, clears the leaderboard, and takes absent
        /// guests off the list.
        NewNight,
        /// Between rounds: begins an interval or, with null, ends it.
        SetIntermission { intermission: Option<IntermissionPlan> },
        /// Between rounds: draws one of these ticket numbers or, with null, a guest who holds
        /// cards. None is drawn twice in a night.
        DrawRaffle {
            tickets: Option<Run>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            label: Option<String>,
        },
        /// Takes the raffle off the big screen.
        CloseRaffle,

        /// Renames the event at any time. An empty title removes it.
        SetTitle { title: String },
        SetTheme { theme: Option<Theme> },
        /// A PNG, JPEG or WebP file in Base64, or null for none.
        SetLogo { picture: Option<String> },
        /// Sends a file, as for `set_logo`, that the `pictures` of some game name.
        AddPicture { picture: String },
        /// Whether the big screen shows the QR code and the room's code.
        ShowInvitation { shown: bool },

        /// Makes entry tickets that are each worth so many cards.
        AddTickets { count: u32, cards: u8 },
        /// Cancels the set of entry tickets that starts at this number. Guests keep their cards.
        DeleteTickets { first: u32 },
        /// Whether a guest needs an entry ticket to be dealt cards.
        RequireTickets { required: bool },
    }
}
