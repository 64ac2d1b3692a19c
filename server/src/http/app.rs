//! Serving the browser app.

use std::path::PathBuf;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use bytes::Bytes;
use fly_accept_encoding::{Encoding, encodings_iter};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri \
                      'self'; form-action 'self'; frame-ancestors 'none'";

pub struct App {
    /// Where to read the bundle, in place of the one in the binary.
    folder: Option<PathBuf>,
}

impl App {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    pub fn page(&self, path: &str, title: &str, description: &str) -> Response {
        let Some(page) = self.file("index.html") else {
            let why =
                "This Parlor server was built without its browser app. Programs can play at /ws.\n";
            return (StatusCode::NOT_FOUND, why).into_response();
        };
        // Relative, so that the app works under whatever path a proxy gives it.
        let base = format!(
            "./{}",
            "../".repeat(path.matches('/').count().saturating_sub(1))
        );
        let page = String::from_utf8_lossy(&page)
            .replace("{{base}}", &base)
            .replace("{{title}}", &escape(title))
            .replace("{{description}}", &escape(description));
        let headers = [
            (header::CACHE_CONTROL, "no-cache"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, Html(page)).into_response()
    }

    /// The service worker or the manifest. Browsers know them by their addresses, which therefore
    /// hold no hash.
    pub fn root_file(&self, name: &str) -> Response {
        let content_type = match name.ends_with(".js") {
            true => "text/javascript; charset=utf-8",
            false => "application/manifest+json",
        };
        let headers = [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, "no-cache"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let file = self.file(name).ok_or(StatusCode::NOT_FOUND);
        file.map(|bytes| (headers, bytes)).into_response()
    }

    pub fn asset(&self, name: &str, request: &HeaderMap) -> Response {
        let content_type = match name.rsplit_once('.') {
            _ if name.contains(['/', '\\']) => return StatusCode::NOT_FOUND.into_response(),
            Some((_, "js")) => "text/javascript; charset=utf-8",
            Some((_, "css")) => "text/css; charset=utf-8",
            Some((_, "svg")) => "image/svg+xml",
            Some((_, "png")) => "image/png",
            _ => return StatusCode::NOT_FOUND.into_response(),
        };
        let accepts = |encoding| {
            let mut offers = encodings_iter(request).flatten();
            offers.any(|(offer, weight)| offer == Some(encoding) && weight > 0.0)
        };
        let found = [
            (Some(Encoding::Brotli), ".br"),
            (Some(Encoding::Gzip), ".gz"),
            (None, ""),
        ]
        .into_iter()
        .filter(|(encoding, _)| encoding.is_none_or(accepts))
        .find_map(|(encoding, suffix)| {
            Some((encoding, self.file(&format!("assets/{name}{suffix}"))?))
        });
        let Some((encoding, bytes)) = found else {
            return StatusCode::NOT_FOUND.into_response();
        };
        // An asset's name holds a hash of its content.
        let headers = [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
            (header::VARY, "Accept-Encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let mut response = (headers, bytes).into_response();
        if let Some(encoding) = encoding {
            response
                .headers_mut()
                .insert(header::CONTENT_ENCODING, encoding.to_header_value());
        }
        response
    }

    fn file(&self, path: &str) -> Option<Bytes> {
        match &self.folder {
            Some(folder) => std::fs::read(folder.join(path)).ok().map(Bytes::from),
            #[cfg(feature = "web")]
            None => parlor_web::file(path).map(Bytes::from_static),
            #[cfg(not(feature = "web"))]
            None => None,
        }
    }
}

/// Escapes HTML. It also escapes braces, so that a name cannot pose as one of the page's
/// placeholders.
fn escape(text: &str) -> String {
    let escaped = |character: char| match character {
        '&' | '<' | '>' | '"' | '\'' | '{' => format!("&#{};", u32::from(character)),
        _ => character.to_string(),
    };
    text.chars().map(escaped).collect()
}
