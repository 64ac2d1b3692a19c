//! The games. Each has its flags and its table.

pub mod bingo;
pub mod go;
pub mod nim;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlor_client::Room;
use parlor_client::protocol::GameView;
use serde::de::DeserializeOwned;

use crate::failure::{Exit, Failure};
use crate::play::table::Table;

/// The room's game by name, and a fresh table for it.
pub fn table_for(room: &Room) -> Result<(&'static str, Box<dyn Table>), Failure> {
    Ok(match room.view.game {
        GameView::Bingo(_) => ("Bingo", Box::<bingo::BingoTable>::default()),
        GameView::Go(_) => ("Go", Box::<go::GoTable>::default()),
        GameView::Nim(_) => ("Nim", Box::<nim::NimTable>::default()),
        _ => {
            return Err(
                Exit::Refused.because("This room's game needs a newer version of this program.")
            );
        }
    })
}

/// Reads a flag as one of these names from the wire, which are written with hyphens here.
fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    words: &[&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words.to_vec())
        .try_map(|word| serde_json::from_value(word.to_lowercase().replace('-', "_").into()))
}
