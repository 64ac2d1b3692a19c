//! Lists in JSON: an array of words, of rows or of records, or a map from words to clues.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::bingo::words::cells::{Row, clean, count};
use crate::bingo::words::columns::MAX_COLUMNS;
use crate::bingo::words::headings;
use crate::bingo::words::table::Table;

/// Each level is parsed again, so this bounds the work. No list lies deeper.
const MAX_DEPTH: usize = 8;

/// `serde_json::Value` would sort the keys, and respell a number such as 1.50.
enum Node {
    Cell(String),
    Array(Vec<Node>),
    Object(Vec<(String, Node)>),
}

/// `None` if the text is not meant as JSON.
pub fn read(text: &str) -> Result<Option<Table>, serde_json::Error> {
    // Editors allow comments. Their lines stay, so that a mistake is reported in the right one.
    let lines = text.lines().map(|line| {
        if line.trim_start().starts_with("//") {
            ""
        } else {
            line
        }
    });
    let text = &lines.collect::<Vec<_>>().join("\n");
    let Some(inside) = text.trim_start().strip_prefix(['[', '{']) else {
        return Ok(None);
    };
    // Several values are JSON Lines.
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let nodes: Result<Vec<Node>, _> = values.map(|value| Node::parse(value?, 0)).collect();
    let mut nodes = match nodes {
        Ok(nodes) => nodes,
        Err(error)
            if inside.trim_start().starts_with(['"', '\'', '{'])
                || inside.starts_with('\n')
                || inside.starts_with("[\"") =>
        {
            return Err(error);
        }
        // A list may begin with an entry such as "[laughs]".
        Err(_) => return Ok(None),
    };
    let root = if nodes.len() == 1 {
        nodes.remove(0)
    } else {
        Node::Array(nodes)
    };
    let mut table = Table::default();
    add(&root, &mut table);
    table.rows.retain(|row| count(row) > 0);
    Ok(Some(table))
}

fn add(node: &Node, table: &mut Table) {
    match node {
        Node::Cell(cell) => table.rows.push(vec![cell.clone()]),
        Node::Array(items) => items.iter().for_each(|item| add_item(item, table)),
        Node::Object(fields) if is_flat(fields) => {
            let pairs = fields
                .iter()
                .map(|(key, value)| vec![key.clone(), value.text()]);
            table.rows.extend(pairs);
        }
        Node::Object(fields) => add_parts(fields, table),
    }
}

fn add_item(item: &Node, table: &mut Table) {
    match item {
        Node::Array(cells) if cells.iter().all(Node::is_cell) => {
            table.rows.push(cells.iter().map(Node::text).collect());
        }
        Node::Object(fields) if is_record(fields) => add_record(fields, table),
        _ => add(item, table),
    }
}

/// The keys name the columns, in the order in which they first appear.
fn add_record(fields: &[(String, Node)], table: &mut Table) {
    let header = table.header.get_or_insert_default();
    let mut row = Row::new();
    for (key, value) in fields.iter().filter(|(_, value)| value.is_cell()) {
        let place = header
            .iter()
            .position(|name| name == key)
            .unwrap_or(header.len());
        if place == MAX_COLUMNS {
            continue;
        }
        if place == header.len() {
            header.push(key.clone());
        }
        row.resize(row.len().max(place + 1), String::new());
        row[place] = value.text();
    }
    table.rows.push(row);
}

/// An object around the list, or around several, with perhaps a title.
fn add_parts(fields: &[(String, Node)], table: &mut Table) {
    let column = |is_named: fn(&str) -> bool| {
        fields.iter().find_map(|(key, value)| match value {
            Node::Array(items) if is_named(key) => Some(items),
            _ => None,
        })
    };
    let columns = column(headings::names_words).zip(column(headings::names_clues));
    if let Some((words, clues)) = columns {
        let clue = |at| clues.get(at).map(Node::text).unwrap_or_default();
        let pairs = words
            .iter()
            .enumerate()
            .map(|(at, word)| vec![word.text(), clue(at)]);
        table.rows.extend(pairs);
        return;
    }
    // Beside a list that is called "words", other lists are tags or settings.
    if let Some(words) = column(headings::names_words) {
        return words.iter().for_each(|item| add_item(item, table));
    }
    for (key, value) in fields {
        match value {
            Node::Cell(_) => {}
            // {"otter": {"clue": "…"}}
            Node::Object(inner) if inner.iter().any(|(name, _)| headings::names_clues(name)) => {
                let named = |test: fn(&str) -> bool| {
                    inner
                        .iter()
                        .find(|(name, _)| test(name))
                        .map(|(_, value)| value.text())
                };
                let word = named(headings::names_words).unwrap_or_else(|| key.clone());
                table
                    .rows
                    .push(vec![word, named(headings::names_clues).unwrap_or_default()]);
            }
            Node::Object(_) if ["meta", "metadata", "settings", "info"].contains(&key.as_str()) => {
            }
            _ => add(value, table),
        }
    }
}

fn is_flat(fields: &[(String, Node)]) -> bool {
    fields.iter().all(|(_, value)| value.is_cell())
}

/// One entry, as against a group of entries or a single pair such as `{"otter": "a mammal"}`.
fn is_record(fields: &[(String, Node)]) -> bool {
    let is_named = |(key, value): &(String, Node)| {
        value.is_cell() && (headings::names_words(key) || headings::names_clues(key))
    };
    let is_pair =
        matches!(fields, [(key, _)] if !["name", "text", "value", "label"].contains(&key.as_str()));
    fields.iter().any(is_named) || is_flat(fields) && !is_pair
}

impl Node {
    fn parse(raw: &RawValue, depth: usize) -> Result<Self, serde_json::Error> {
        let text = raw.get();
        let child = |raw| Self::parse(raw, depth + 1);
        Ok(match text.as_bytes().first() {
            Some(b'[' | b'{') if depth == MAX_DEPTH => Self::Array(Vec::new()),
            Some(b'[') => {
                let items: Vec<&RawValue> = serde_json::from_str(text)?;
                Self::Array(items.into_iter().map(child).collect::<Result<_, _>>()?)
            }
            Some(b'{') => {
                let Fields(fields) = serde_json::from_str(text)?;
                let field = |(key, raw): (String, _)| Ok((clean(&key), child(raw)?));
                Self::Object(
                    fields
                        .into_iter()
                        .map(field)
                        .collect::<serde_json::Result<_>>()?,
                )
            }
            Some(b'"') => Self::Cell(clean(&serde_json::from_str::<String>(text)?)),
            Some(b'n') => Self::Cell(String::new()),
            _ => Self::Cell(text.to_owned()),
        })
    }

    fn is_cell(&self) -> bool {
        matches!(self, Self::Cell(_))
    }

    fn text(&self) -> String {
        match self {
            Self::Cell(cell) => cell.clone(),
            _ => String::new(),
        }
    }
}

/// An object's fields in the order of the file.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
