//! Small pictures in Base64, and fetching one from a room.

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::{Server, soon};

/// A PNG of one pixel, and its SHA-256.
pub const LOGO: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABAQAAAAA3bvkkAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJg\
    gg==";
pub const LOGO_ID: &str = "089ad5bf4831b6758e9907db43bc5ebba2e9248a9929dad6132c49932e538278";

pub const WEBP: &str = "UklGRhoAAABXRUJQVlA4TA4AAAAvAAAAAAcQEf0PRET/Aw==";
pub const GIF: &str = "R0lGODdhAQABAIEAAAAAAAAAAAAAAAAAACwAAAAAAQABAAAIBAABBAQAOw==";

/// A PNG that is 1,601 pixels wide.
pub const TOO_WIDE: &str = "iVBORw0KGgoAAAANSUhEUgAABkEAAAABAQAAAABBYTTHAAAADElEQVR4nGNgGC4AAADKAAEGpwceAAAAAElFTkSu\
    QmCC";

/// The head of the response, in lower case, and its body.
pub async fn fetch(server: &Server, room: &str, id: &str) -> (String, Vec<u8>) {
    let mut stream = server.connect().await;
    let request = format!("GET /r/{room}/pictures/{id} HTTP/1.0\r\nHost: localhost\r\n\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut head = Vec::new();
    soon(stream.read_to_end(&mut head)).await.unwrap();
    let body = head.split_off(head.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(head).unwrap().to_lowercase(), body)
}
