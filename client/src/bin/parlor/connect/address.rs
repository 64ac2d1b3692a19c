//! Server addresses and links to rooms, as people type or paste them.

use parlor_client::protocol::RoomCode;

#[derive(Clone, Debug, PartialEq)]
pub struct RoomLink {
    pub server: Option<String>,
    pub room: RoomCode,
    pub key: Option<String>,
    pub ticket: Option<String>,
}

impl RoomLink {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let (address, extras) = text
            .trim()
            .split_once(['?', '#'])
            .unwrap_or((text.trim(), ""));
        let extra = |name: &str| {
            let mut parts = extras.split(['?', '#', '&']);
            parts.find_map(|part| part.strip_prefix(name).map(String::from))
        };
        let key = extra("host=").or(extra("seat="));
        let ticket = extra("ticket=");
        let (server, code) = match address.rsplit_once("/r/") {
            Some((server, rest)) => (Some(server.into()), rest.split('/').next().unwrap_or(rest)),
            None => (None, address),
        };
        let room = code
            .parse()
            .map_err(|_| "a code looks like KXQ7PM, and a link like http://host:7420/r/KXQ7PM")?;
        Ok(Self {
            server,
            room,
            key,
            ticket,
        })
    }
}

/// Normalises a server's address, so that a link and a flag lead to the same saved identity.
pub fn app_address(text: &str) -> String {
    let (scheme, rest) = text
        .trim()
        .split_once("://")
        .unwrap_or(("http", text.trim()));
    let rest = rest.trim_end_matches('/');
    let rest = rest
        .rsplit_once("/r/")
        .filter(|(_, code)| !code.contains('/'))
        .map_or(rest, |(app, _)| app);
    let (scheme, rest, usual_port) = match scheme.to_ascii_lowercase().as_str() {
        "http" => ("http", rest, ":80"),
        "https" => ("https", rest, ":443"),
        "ws" => ("http", rest.strip_suffix("/ws").unwrap_or(rest), ":80"),
        "wss" => ("https", rest.strip_suffix("/ws").unwrap_or(rest), ":443"),
        _ => return text.into(),
    };
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    format!(
        "{scheme}://{}{path}",
        host.strip_suffix(usual_port)
            .unwrap_or(host)
            .to_ascii_lowercase()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_has_one_spelling() {
        for text in [
            "Parlor.test/a/",
            "HTTP://parlor.test:80/a",
            "ws://parlor.test/a/ws",
            "parlor.test/a/r/KXQ7PM",
        ] {
            assert_eq!(app_address(text), "http://parlor.test/a");
        }
    }

    #[test]
    fn a_link_gives_its_server_room_and_key() {
        let RoomLink {
            server, room, key, ..
        } = RoomLink::parse("https://parlor.test/a/r/kxq7pm/?lang=ja#host=BCDF-GHJK").unwrap();
        assert_eq!(server.as_deref(), Some("https://parlor.test/a"));
        assert_eq!(
            (room.as_str(), key.as_deref()),
            ("KXQ7PM", Some("BCDF-GHJK"))
        );
        assert_eq!(RoomLink::parse("kxq-7pm").unwrap().server, None);
        assert!(RoomLink::parse("https://parlor.test/").is_err());
    }
}
