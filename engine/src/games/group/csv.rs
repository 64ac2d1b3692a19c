//! The results as a spreadsheet reads them: a row for each person, in the order of the standings.

use parlor_protocol::group::{Outcome, Pairing};

use super::people::PersonId;
use super::standings::Standing;
use super::tables::Table;
use super::{Group, game_settings};
use crate::csv::{self, local_time, text_cell};
use crate::game::Tally;

const TOTALS: &str = "rank,name,points,opponent_points,attempts,wins,hints,challenge_passed";
const PAIRED: [&str; 2] = ["opponent", "result"];
const ALONE: [&str; 4] = ["attempts", "wins", "hints", "challenge_passed"];

impl Group {
    pub(super) fn csv(&self, time_zone: &str) -> String {
        // Excel needs the byte order mark to read UTF-8.
        let mut csv = format!("\u{feff}{TOTALS}");
        let rounds = || self.rounds.all().iter().zip(1..);
        for (round, number) in rounds() {
            let is_alone = round.pairing == Pairing::Computer;
            csv += &format!(",round_{number}_date,round_{number}_game");
            for column in if is_alone { &ALONE[..] } else { &PAIRED } {
                csv += &format!(",round_{number}_{column}");
            }
        }
        let zone = csv::time_zone(time_zone);
        let dates_and_games = Vec::from_iter(rounds().map(|(round, _)| {
            let date = local_time(round.started_at, &zone).date();
            format!(",{date},{}", game_settings::split(&round.game).0)
        }));
        for Standing {
            person,
            ranking,
            tally,
        } in self.standings()
        {
            let name = text_cell(&ranking.name);
            let (rank, points) = (ranking.rank, ranking.points);
            csv += &format!("\r\n{rank},{name},{points},{}", ranking.opponent_points);
            csv += &tally_cells(tally);
            for ((round, number), date_and_game) in rounds().zip(&dates_and_games) {
                csv += date_and_game;
                csv += &match round.pairing {
                    Pairing::Computer => tally_cells(self.tally_in(number, person)),
                    _ if round.bye == Some(person) => ",,bye".to_owned(),
                    _ => self.game_cells(number, person),
                };
            }
        }
        csv + "\r\n"
    }

    fn tally_in(&self, round: u32, person: PersonId) -> Tally {
        let mut total = Tally::default();
        for (_, table) in self.rounds.tables_in(round, person) {
            total.add(table.tally_of(person));
        }
        total
    }

    /// After a merge someone may have had two games in a round.
    fn game_cells(&self, round: u32, person: PersonId) -> String {
        let cells = |(_, table): (_, &Table)| {
            let opponent = (table.opponent_of(person)).and_then(|other| self.people.shown(other));
            let result = match table.result_for(person) {
                Some(Outcome::FirstWins) => "won",
                Some(Outcome::SecondWins) => "lost",
                Some(Outcome::Draw) => "draw",
                Some(Outcome::Void) => "void",
                None => "unfinished",
            };
            (opponent.map(|who| who.name).unwrap_or_default(), result)
        };
        let (names, results): (Vec<_>, Vec<_>) =
            self.rounds.tables_in(round, person).map(cells).unzip();
        format!(",{},{}", text_cell(&names.join(" / ")), results.join(" / "))
    }
}

fn tally_cells(tally: Tally) -> String {
    format!(
        ",{},{},{},{}",
        tally.attempts, tally.wins, tally.hints, tally.passed
    )
}
