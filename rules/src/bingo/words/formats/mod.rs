//! The formats that a library reads.

pub mod json;
pub mod markdown;
pub mod workbook;
mod workbook_size;
