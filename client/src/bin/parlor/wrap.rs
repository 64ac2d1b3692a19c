//! Breaking text into lines by its width on the screen.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Breaks at spaces, and inside a word that is wider than a line. Each line after the first begins
/// with `indent`.
pub fn wrap(text: &str, width: usize, indent: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split_inclusive(' ') {
        let pieces = if word.trim_end().width() + indent.width() > width {
            word.graphemes(true).collect()
        } else {
            vec![word]
        };
        for piece in pieces {
            if !line.is_empty() && piece != " " && line.width() + piece.trim_end().width() > width {
                lines.push(line.trim_end().to_owned());
                line = indent.to_owned();
            }
            line.push_str(piece);
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_by_their_width_on_the_screen() {
        assert_eq!(wrap("one two three", 8, "  "), ["one two", "  three"]);
        assert_eq!(wrap("囲碁を打とう", 7, "  "), ["囲碁を", "  打と", "  う"]);
    }
}
