//! Tables and list items in Markdown.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::bingo::ListOptions;
use crate::bingo::words::cells::{Row, clean, count};
use crate::bingo::words::table::Table;

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_STRIKETHROUGH);

/// The rows of the text's tables, if it has any. Whatever stands around them counts as a heading.
pub fn table(text: &str, options: ListOptions) -> Option<Table> {
    if !text.contains('|') {
        return None;
    }
    let mut table = Table::default();
    let mut row = Row::new();
    let mut cell = String::new();
    for event in Parser::new_ext(text, EXTENSIONS) {
        let is_heading = match event {
            Event::End(TagEnd::TableCell) => {
                row.push(clean(&std::mem::take(&mut cell)));
                continue;
            }
            Event::End(TagEnd::TableRow) => false,
            Event::End(TagEnd::TableHead) => {
                table.header.get_or_insert_with(|| row.clone());
                true
            }
            Event::End(
                TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock,
            )
            | Event::Start(Tag::List(_)) => {
                row.push(clean(&std::mem::take(&mut cell)));
                true
            }
            event => {
                cell.push_str(plain_text(&event));
                continue;
            }
        };
        let row = std::mem::take(&mut row);
        if is_heading {
            table
                .headings
                .extend(row.iter().filter(|cell| !cell.is_empty()).cloned());
        }
        if count(&row) > 0 && (!is_heading || options.keep_headings) {
            table.rows.push(row);
        }
    }
    // Markdown demands a header, so a grid of words has an empty one, or B, I, N, G and O.
    let names = table.header.as_ref()?.concat();
    if names.is_empty() || names.eq_ignore_ascii_case("bingo") {
        table.header = None;
    }
    Some(table)
}

/// A list item's text, without its check box, emphasis or link.
pub fn inline(item: &str) -> String {
    // Only clear signs of markup, since "2*3*4" would lose its stars.
    let has_markup = item.starts_with(['*', '_', '[', '~'])
        || ["**", "`", "]("].iter().any(|sign| item.contains(sign));
    if !has_markup {
        return item.to_owned();
    }
    let source = format!("- {item}");
    let events: Vec<Event> = Parser::new_ext(&source, EXTENSIONS).collect();
    let text: String = events.iter().map(plain_text).collect();
    if text.trim().is_empty() {
        item.to_owned()
    } else {
        text.replace(|sign: char| sign.is_control() && sign != '\t', " ")
    }
}

fn plain_text<'a>(event: &'a Event) -> &'a str {
    match event {
        Event::InlineHtml(tag) if tag.starts_with("<br") => " ",
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => text,
        Event::SoftBreak | Event::HardBreak => " ",
        _ => "",
    }
}
