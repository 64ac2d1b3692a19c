//! A file of records: which format it is in, and the games that it holds.

use super::syntax::{self, Scan, Strictness};
use super::{BadSgf, Limit, MAX_BYTES, Note, Record, Summary, Tree, encoding, formats};
use crate::text::{Charset, Decoded, EncodingUsed};

/// A file with at least one game.
#[derive(Debug)]
pub struct Collection {
    games: Games,
    encoding: Option<EncodingUsed>,
}

#[derive(Debug)]
enum Games {
    /// Each game is played through only when it is asked for.
    Sgf {
        text: String,
        scan: Scan,
        strictness: Strictness,
    },
    /// The one game of a file in another format.
    Single(Box<Record>),
}

/// How [`Collection::open`] turns a file's bytes into text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OpenOptions {
    /// A tag such as `ja`, which settles doubts about a file that does not name its encoding.
    pub language: Option<String>,
    /// Overrules the file's `CA` and the guess.
    pub charset: Option<Charset>,
}

impl Collection {
    /// Reads SGF alone, and refuses a game that is not closed or has a move off the board.
    ///
    /// `language` is a tag such as `ja`, which settles doubts about a file that does not name its
    /// encoding.
    pub fn read(bytes: &[u8], language: Option<&str>) -> Result<Self, BadSgf> {
        let Decoded { text, encoding } = decode(bytes, language, None)?;
        let games = Games::of_sgf(text, Strictness::Strict)?;
        Ok(Self { games, encoding })
    }

    /// Reads a file that a person brings: SGF, GIB, NGF or UGF, known by its content.
    ///
    /// Unlike [`Self::read`], this takes a move just beyond the board's corner for a pass, and
    /// opens a game that lacks only its closing parentheses. Show the user [`Record::notes`].
    ///
    /// ```
    /// use parlor_rules::go::sgf::{Collection, Note, OpenOptions};
    ///
    /// let record = Collection::open(b"(;SZ[9];B[ee];W[jj]", &OpenOptions::default())?.game(1)?;
    /// assert_eq!((record.moves(), record.notes), (2, vec![Note::CutShort]));
    /// # Ok::<(), parlor_rules::go::sgf::BadSgf>(())
    /// ```
    pub fn open(bytes: &[u8], options: &OpenOptions) -> Result<Self, BadSgf> {
        let Decoded { text, encoding } =
            decode(bytes, options.language.as_deref(), options.charset)?;
        let games = match formats::read(&text)? {
            Some(record) => Games::Single(Box::new(record)),
            None => Games::of_sgf(text, Strictness::Lenient).map_err(|error| match error {
                BadSgf::NoGame => BadSgf::UnknownFormat,
                error => error,
            })?,
        };
        Ok(Self { games, encoding })
    }

    /// The encoding that the file was read in, if another might be the right one.
    pub fn encoding(&self) -> Option<EncodingUsed> {
        self.encoding
    }

    /// The players, the date and the result of each game, without playing any through.
    pub fn summaries(&self) -> Vec<Summary> {
        match &self.games {
            Games::Sgf { text, scan, .. } => {
                let starts = scan.starts.iter();
                starts.map(|&start| syntax::summary(text, start)).collect()
            }
            Games::Single(record) => vec![record.summary()],
        }
    }

    /// Plays through the main line of one game, counted from 1.
    pub fn game(&self, number: usize) -> Result<Record, BadSgf> {
        let games = match &self.games {
            Games::Sgf { scan, .. } => scan.starts.len(),
            Games::Single(_) => 1,
        };
        if !(1..=games).contains(&number) {
            return Err(BadSgf::NoSuchGame { number, games });
        }
        match &self.games {
            Games::Sgf {
                text,
                scan,
                strictness,
            } => {
                let is_last = number == games;
                if is_last && let Some(error) = &scan.error {
                    return Err(error.clone());
                }
                let mut record = syntax::game(text, scan.starts[number - 1], *strictness)?;
                if is_last && scan.unclosed > 0 {
                    record.notes.insert(0, Note::CutShort);
                }
                Ok(record)
            }
            Games::Single(record) => Ok(Record::clone(record)),
        }
    }

    /// One game as [`Self::game`] gives it, and with all its variations, comments and marks.
    ///
    /// ```
    /// use parlor_rules::go::sgf::Collection;
    ///
    /// let (record, tree) = Collection::read(b"(;SZ[9](;B[ee])(;B[cc]C[Low]))", None)?.tree(1)?;
    /// assert_eq!(tree.nodes()[2].comment.as_deref(), Some("Low"));
    /// assert!(tree.to_sgf(&record, None, None).contains("(;B[cc]C[Low])"));
    /// # Ok::<(), parlor_rules::go::sgf::BadSgf>(())
    /// ```
    pub fn tree(&self, number: usize) -> Result<(Record, Tree), BadSgf> {
        let record = self.game(number)?;
        let tree = match &self.games {
            Games::Sgf {
                text,
                scan,
                strictness,
            } => syntax::tree(text, scan.starts[number - 1], &record, *strictness)?,
            Games::Single(_) => Tree::of_record(&record),
        };
        Ok((record, tree))
    }
}

impl Games {
    fn of_sgf(mut text: String, strictness: Strictness) -> Result<Self, BadSgf> {
        let mut scan = Scan::of(&text);
        if strictness == Strictness::Lenient && scan.unclosed > 0 {
            // With the text mended, no later reader needs to know that it was not whole.
            text += &")".repeat(scan.unclosed);
            scan.error = None;
        }
        match scan.error {
            None if scan.starts.is_empty() => return Err(BadSgf::NoGame),
            None => {}
            // The games before a broken one can still be read.
            Some(BadSgf::Syntax { .. }) if scan.starts.len() > 1 => {}
            Some(error) => return Err(error),
        }
        Ok(Self::Sgf {
            text,
            scan,
            strictness,
        })
    }
}

fn decode(
    bytes: &[u8],
    language: Option<&str>,
    charset: Option<Charset>,
) -> Result<Decoded, BadSgf> {
    if bytes.len() > MAX_BYTES {
        return Err(Limit::Bytes.into());
    }
    Ok(encoding::decode(bytes, language, charset)?)
}
