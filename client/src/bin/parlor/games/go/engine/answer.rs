//! Reading one GTP answer: `=` or `?`, some text, and an empty line.

use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt};

/// Far above a list of every point of the largest board.
const MAX_ANSWER_BYTES: u64 = 64 << 10;

#[derive(Debug, PartialEq)]
pub enum Answer {
    Success(String),
    Failure(String),
    /// Not GTP, or too long.
    Malformed(String),
    /// The output ended first.
    Ended,
}

pub async fn read(from: impl AsyncBufRead + Unpin) -> Answer {
    let mut from = from.take(MAX_ANSWER_BYTES);
    let mut text = String::new();
    loop {
        let mut bytes = Vec::new();
        if from.read_until(b'\n', &mut bytes).await.is_err() || !bytes.ends_with(b"\n") {
            return match from.limit() {
                0 => Answer::Malformed(format!("more than {MAX_ANSWER_BYTES} bytes")),
                _ => Answer::Ended,
            };
        }
        let line = String::from_utf8_lossy(&bytes);
        let content = line.split('#').next().unwrap_or_default().trim();
        if text.is_empty() && !content.is_empty() && !content.starts_with(['=', '?']) {
            return Answer::Malformed(content.to_owned());
        }
        if !content.is_empty() {
            text.extend([content, "\n"]);
        } else if line.trim().is_empty()
            && let Some((sign, rest)) = text.split_at_checked(1)
        {
            let rest = rest.trim().to_owned();
            return if sign == "=" {
                Answer::Success(rest)
            } else {
                Answer::Failure(rest)
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{BufReader, repeat};

    use super::*;

    #[tokio::test]
    async fn answers_are_read_one_at_a_time_whatever_their_line_ends_and_comments() {
        let mut output: &[u8] =
            b"\n# ready\r\n= A1 # best\r\n# more\r\nB2\r\n\r\n=\n\n? no\n\nhello\n= C3\n";
        assert_eq!(read(&mut output).await, Answer::Success("A1\nB2".into()));
        assert_eq!(read(&mut output).await, Answer::Success(String::new()));
        assert_eq!(read(&mut output).await, Answer::Failure("no".into()));
        assert_eq!(read(&mut output).await, Answer::Malformed("hello".into()));
        assert_eq!(read(&mut output).await, Answer::Ended);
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
