//! Turns the address that a user gives into the URL of the server's WebSocket.

use tokio_tungstenite::tungstenite::http::Uri;

use crate::Error;

#[derive(Clone, Debug)]
pub(crate) struct Address {
    pub url: String,
    pub host: String,
    pub port: u16,
    pub is_secure: bool,
}

impl Address {
    /// A `ws://` or `wss://` address with a path is the socket itself. Any other is the app's or an
    /// invitation's, perhaps under a proxy's sub-path, and the socket is beside the app.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let bad = || Error::BadAddress(text.to_owned());
        let (scheme, rest) = text
            .trim()
            .split_once("://")
            .unwrap_or(("http", text.trim()));
        let (is_secure, is_socket) = match scheme.to_ascii_lowercase().as_str() {
            "http" => (false, false),
            "https" => (true, false),
            "ws" => (false, true),
            "wss" => (true, true),
            _ => return Err(bad()),
        };
        let scheme = if is_secure { "wss" } else { "ws" };
        let uri: Uri = format!("{scheme}://{rest}").parse().map_err(|_| bad())?;
        let authority = uri
            .authority()
            .filter(|authority| !authority.host().is_empty())
            .ok_or_else(bad)?;
        let port = match authority
            .as_str()
            .strip_prefix(authority.host())
            .ok_or_else(bad)?
        {
            "" if is_secure => 443,
            "" => 80,
            _ => authority.port_u16().ok_or_else(bad)?,
        };
        let path = uri.path().trim_end_matches('/');
        let url = if is_socket && !path.is_empty() {
            uri.to_string()
        } else {
            let app = path
                .rsplit_once("/r/")
                .filter(|(_, code)| !code.contains('/'))
                .map_or(path, |(app, _)| app);
            format!("{scheme}://{authority}{app}/ws")
        };
        Ok(Self {
            url,
            host: authority.host().trim_matches(['[', ']']).to_owned(),
            port,
            is_secure,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_leads_to_the_socket() {
        let cases = [
            (
                "http://127.0.0.1:8080",
                "ws://127.0.0.1:8080/ws",
                "127.0.0.1",
                8080,
            ),
            (
                " parlor.test:81/ ",
                "ws://parlor.test:81/ws",
                "parlor.test",
                81,
            ),
            (
                "HTTPS://parlor.test/games/",
                "wss://parlor.test/games/ws",
                "parlor.test",
                443,
            ),
            (
                "https://parlor.test/games/r/KXQ7PM?a=1#b",
                "wss://parlor.test/games/ws",
                "parlor.test",
                443,
            ),
            ("ws://[::1]:9", "ws://[::1]:9/ws", "::1", 9),
            (
                "ws://parlor.test/socket",
                "ws://parlor.test/socket",
                "parlor.test",
                80,
            ),
        ];
        for (text, url, host, port) in cases {
            let address = Address::parse(text).unwrap();
            assert_eq!(
                (address.url.as_str(), address.host.as_str(), address.port),
                (url, host, port)
            );
        }
    }

    #[test]
    fn nonsense_is_no_address() {
        for text in [
            "",
            "http://",
            "http://:80",
            "ftp://parlor.test",
            "two words",
            "parlor.test:99999",
            "a@parlor.test",
        ] {
            assert_eq!(
                Address::parse(text).unwrap_err(),
                Error::BadAddress(text.into())
            );
        }
    }
}
