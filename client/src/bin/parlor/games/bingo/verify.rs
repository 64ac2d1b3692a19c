//! `parlor verify`: checks the proof of a bingo round.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use parlor_client::protocol::bingo::{BadProof, Proof, ProofCard};

use crate::output::{plural, write_lines};

/// Enough for the proof of the largest room that a server allows by default.
const MAX_BYTES: u64 = 128 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The proof as the page saved it, or - for standard input
    file: PathBuf,
}

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error("{0}")]
    File(#[from] io::Error),
    #[error("it is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("it is not the proof of a bingo round ({0})")]
    NotAProof(#[from] serde_json::Error),
    #[error("it is of format {0}, and this program knows only formats 1 and 2")]
    Format(u64),
}

pub fn run(Arguments { file }: &Arguments) -> ExitCode {
    match read(file) {
        Ok(proof) => {
            let outcome = proof.check();
            write_lines(
                io::stdout().lock(),
                &outcome.as_ref().map_or_else(failure, |()| report(&proof)),
            );
            ExitCode::from(u8::from(outcome.is_err()))
        }
        Err(why) => {
            write_lines(
                io::stderr(),
                &[format!("Cannot check {}: {why}.", file.display())],
            );
            ExitCode::from(2)
        }
    }
}

fn read(file: &Path) -> Result<Proof, Unreadable> {
    let source: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file)?)
    };
    let mut bytes = Vec::new();
    if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = decode(bytes).ok_or(Unreadable::NotText)?;
    let text = text.trim_start_matches('\u{feff}');
    // A later format may have other fields, so its number is looked at first.
    #[derive(serde::Deserialize)]
    struct Heading {
        format: u64,
    }
    match serde_json::from_str::<Heading>(text)?.format {
        format if (1..=Proof::LATEST_FORMAT.into()).contains(&format) => {
            Ok(serde_json::from_str(text)?)
        }
        format => Err(Unreadable::Format(format)),
    }
}

/// Notepad and PowerShell may save UTF-16. Without a byte order mark, it is recognised by the zero
/// byte in the first character.
fn decode(bytes: Vec<u8>) -> Option<String> {
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(Result::ok)
        .collect()
}

fn failure(why: &BadProof) -> Vec<String> {
    vec!["The proof does NOT hold.".into(), why.to_string()]
}

fn report(proof: &Proof) -> Vec<String> {
    let Proof {
        round,
        rules,
        cards,
        late_cards,
        calls,
        winners,
        ..
    } = proof;
    let phrase = if proof.phrase.is_empty() {
        "(none, so the server alone fixed the order)"
    } else {
        &proof.phrase
    };
    let mut lines =
        vec![
        format!("The proof of round {round} holds."),
        "  The secret is the one that the server committed to.".into(),
        format!("  The rules and {} are the ones that were sealed.", plural(cards.len(), "card")),
        format!(
            "  Each call follows from the secret, the seal and the phrase: {} of {}.",
            calls.len(),
            plural(rules.balls.len(), "ball")
        ),
        "  Each winner had won, and the receipt matches.".into(),
        String::new(),
        "Compare these with what the room showed. A forged proof can hold, but not with the same \
         values.".into(),
        format!("  Commitment  {}", proof.commitment),
        format!("  Seal        {}", proof.seal),
        format!("  Receipt     {}", proof.receipt),
        format!("  Phrase      {phrase}"),
        String::new(),
        if winners.is_empty() { "Winners: none" } else { "Winners:" }.into(),
    ];
    let late: std::collections::HashSet<_> = late_cards.iter().map(|card| card.serial).collect();
    for won in winners {
        let label = rules
            .labels
            .get(won.prize)
            .filter(|label| !label.is_empty());
        let label = label.map(|label| format!(" ({label})")).unwrap_or_default();
        let note = if late.contains(&won.card) {
            ", a late card"
        } else {
            ""
        };
        let jackpot = if won.jackpot {
            ", with the jackpot"
        } else {
            ""
        };
        lines.push(format!(
            "  Prize {}{label}: card {} at call {}{jackpot}{note}",
            won.prize + 1,
            won.card,
            won.calls
        ));
    }
    lines.push(
        if late.is_empty() {
            "Late cards: none"
        } else {
            "Late cards, which the seal does not cover:"
        }
        .into(),
    );
    lines.extend(late_cards.iter().map(late_card));
    lines
}

fn late_card(card: &ProofCard) -> String {
    let kind = if card.paper { "Paper card" } else { "Card" };
    format!(
        "  {kind} {} came in after {}",
        card.serial,
        plural(card.calls, "call")
    )
}
