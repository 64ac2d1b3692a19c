//! Pictures that a room keeps in its log, so that they are in its backups and go when it does.

use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageReader, Limits};
use parlor_protocol::ErrorCode::BadRequest;
use parlor_protocol::Refusal;
use parlor_protocol::bingo::Digest;
use serde::{Deserialize, Serialize};

/// In Base64, this still fits a message of the default size.
const MAX_BYTES: usize = 45_000;

/// A small file can stand for a huge picture, which would fill a phone's memory.
const MAX_PIXELS_A_SIDE: u32 = 1_600;

#[derive(Clone, Serialize, Deserialize)]
pub struct Picture {
    /// The hash of the file.
    pub id: Digest,
    pub media_type: String,
    /// The file, in Base64.
    pub data: Arc<str>,
}

impl Picture {
    /// Decodes all of it, so that nothing but a raster image is ever served.
    pub fn check(data: &str) -> Result<Self, Refusal> {
        let bytes = (BASE64_STANDARD.decode(data))
            .map_err(|_| BadRequest.because("picture: give the file in Base64."))?;
        if bytes.len() > MAX_BYTES {
            let why = format!("picture: a file can have at most {MAX_BYTES} bytes.");
            return Err(BadRequest.because(why));
        }

        let unreadable = |_| {
            BadRequest.because(format!(
                "picture: give a whole PNG, JPEG or WebP image, of at most {MAX_PIXELS_A_SIDE} \
                 pixels a side."
            ))
        };
        let format = image::guess_format(&bytes).map_err(unreadable)?;
        let mut limits = Limits::default();
        limits.max_image_width = Some(MAX_PIXELS_A_SIDE);
        limits.max_image_height = Some(MAX_PIXELS_A_SIDE);
        let mut reader = ImageReader::with_format(Cursor::new(&bytes), format);
        reader.limits(limits);
        reader.decode().map_err(unreadable)?;
        Ok(Self {
            id: Digest::of(&[&bytes]),
            media_type: format.to_mime_type().to_owned(),
            data: data.into(),
        })
    }
}
