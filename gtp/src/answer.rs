//! Reading one GTP answer: `=` or `?`, some text, and an empty line.
//!
//! Engines and the scripts that wrap them also print banners and logs. Such stray lines are skipped
//! before an answer. Within one, only the asker can tell which lines it wants.

use std::time::Duration;

use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt};
use tokio::time::timeout;

/// For an answer or one stray line. It is far above a list of every point of the largest board.
const MAX_ANSWER_BYTES: u64 = 64 << 10;
/// For all the stray lines before one answer. An engine may log its search for hours.
const MAX_STRAY_BYTES: u64 = 16 << 20;

#[derive(Debug, PartialEq)]
pub enum Answer {
    Success(String),
    Failure(String),
    /// Not GTP, or too long.
    Malformed(String),
    /// The output ended first, perhaps after this stray line.
    Ended(Option<String>),
}

/// `patience` is how long silence may last after a stray line. A program that is not in GTP mode
/// prints something and then waits for ever.
pub async fn read(from: impl AsyncBufRead + Unpin, patience: Duration) -> Answer {
    let mut from = from.take(MAX_ANSWER_BYTES);
    let mut text = String::new();
    let mut last_stray: Option<String> = None;
    let mut stray_bytes = 0;
    loop {
        let mut bytes = Vec::new();
        let reading = from.read_until(b'\n', &mut bytes);
        let outcome = match last_stray.as_ref().filter(|_| text.is_empty()) {
            None => reading.await,
            Some(stray) => match timeout(patience, reading).await {
                Ok(outcome) => outcome,
                Err(_) => return Answer::Malformed(stray.clone()),
            },
        };
        if outcome.is_err() || !bytes.ends_with(b"\n") {
            return match from.limit() {
                0 => Answer::Malformed(format!("more than {MAX_ANSWER_BYTES} bytes")),
                _ => Answer::Ended(last_stray),
            };
        }
        let line = String::from_utf8_lossy(&bytes);
        // A progress line is overwritten after a carriage return, perhaps by the answer.
        let line = line.trim_end().rsplit('\r').next().unwrap_or_default();
        let content = line.split('#').next().unwrap_or_default().trim();
        if text.is_empty() && !content.is_empty() && !starts_answer(content) {
            stray_bytes += MAX_ANSWER_BYTES - from.limit();
            if stray_bytes > MAX_STRAY_BYTES {
                return Answer::Malformed(format!("more than {MAX_STRAY_BYTES} stray bytes"));
            }
            from.set_limit(MAX_ANSWER_BYTES);
            last_stray = Some(content.to_owned());
        } else if !content.is_empty() {
            text.extend([content, "\n"]);
        } else if line.is_empty()
            && let Some((sign, rest)) = text.split_at_checked(1)
        {
            // An empty first line is kept, so that a stray one after it is not taken for it.
            let rest = rest.trim_start_matches([' ', '\t']).trim_end().to_owned();
            return if sign == "=" {
                Answer::Success(rest)
            } else {
                Answer::Failure(rest)
            };
        }
    }
}

/// A banner's `=====` or a log's `=> ready` starts none.
fn starts_answer(line: &str) -> bool {
    line.strip_prefix(['=', '?'])
        .is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_punctuation()))
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncWriteExt, BufReader, duplex, repeat};

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(60);

    async fn read(from: impl AsyncBufRead + Unpin) -> Answer {
        super::read(from, PATIENCE).await
    }

    #[tokio::test]
    async fn answers_are_read_one_at_a_time_whatever_their_line_ends_and_comments() {
        let mut output: &[u8] =
            b"\n# ready\r\n= A1 # best\r\n# more\r\nB2\r\n\r\n=\n\n? no\n\n= C3\n";
        assert_eq!(read(&mut output).await, Answer::Success("A1\nB2".into()));
        assert_eq!(read(&mut output).await, Answer::Success(String::new()));
        assert_eq!(read(&mut output).await, Answer::Failure("no".into()));
        assert_eq!(read(&mut output).await, Answer::Ended(None));
    }

    #[tokio::test]
    async fn stray_lines_before_an_answer_are_skipped() {
        let mut output: &[u8] =
            b"=== Bot ===\n\n=> ready\n??\n\xff\n= A1\n\ndone\n10%\r90%\r= B2\r\n\r\nbye\n";
        assert_eq!(read(&mut output).await, Answer::Success("A1".into()));
        assert_eq!(read(&mut output).await, Answer::Success("B2".into()));
        assert_eq!(read(&mut output).await, Answer::Ended(Some("bye".into())));
    }

    #[tokio::test]
    async fn stray_lines_are_skipped_up_to_their_limit() {
        let log = ("x".repeat(1023) + "\n").repeat(MAX_STRAY_BYTES as usize / 1024);
        let answer = async |more: &str| read(format!("{log}{more}= A1\n\n").as_bytes()).await;
        assert_eq!(answer("").await, Answer::Success("A1".into()));
        assert_eq!(
            answer("x\n").await,
            Answer::Malformed("more than 16777216 stray bytes".into())
        );
    }

    #[tokio::test]
    async fn a_program_that_prints_something_else_and_waits_is_given_up() {
        let (mut program, output) = duplex(64);
        program.write_all(b"Your move:\n").await.unwrap();
        let answer = super::read(BufReader::new(output), Duration::ZERO).await;
        assert_eq!(answer, Answer::Malformed("Your move:".into()));
    }

    #[tokio::test]
    async fn endless_output_is_cut_short() {
        for byte in *b"=\n" {
            assert_eq!(
                read(BufReader::new(repeat(byte))).await,
                Answer::Malformed("more than 65536 bytes".into())
            );
        }
    }
}
