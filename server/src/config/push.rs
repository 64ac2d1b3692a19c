//! Which push services the server may post to. A player names the address, so without this list
//! anyone could make the server post into its own network.

use axum::http::Uri;
use axum::http::uri::Authority;

/// Those of Chrome, Chromium, Firefox, Safari and Edge.
const KNOWN: &str = "fcm.googleapis.com,jmt17.google.com,*.push.services.mozilla.com,\
                     *.push.apple.com,*.notify.windows.com";

const HTTPS_PORT: u16 = 443;

#[derive(Clone, clap::Args)]
pub struct PushOptions {
    /// A push service through which Go players may be told of their turn, in place of the usual
    /// ones. May be repeated. With "none", nothing is sent
    #[arg(long, env = "PARLOR_PUSH_SERVICE", value_name = "HOST")]
    #[arg(value_delimiter = ',', default_value = KNOWN, value_parser = service)]
    push_service: Vec<Option<Service>>,

    /// Where push services can reach you, as in mailto:you@example.org [default: the server's
    /// https address]
    #[arg(long, env = "PARLOR_PUSH_CONTACT", value_name = "URL", value_parser = contact)]
    pub push_contact: Option<String>,
}

#[derive(Clone)]
struct Service {
    /// In lower case. With a dot in front, it stands for every name that ends so.
    host: String,
    port: u16,
}

impl PushOptions {
    pub fn service_count(&self) -> usize {
        self.push_service.iter().flatten().count()
    }

    /// The index of the endpoint's service, if the server may post there.
    pub fn service_of(&self, endpoint: &Uri) -> Option<usize> {
        let authority = endpoint.authority()?;
        if endpoint.scheme_str() != Some("https") || authority.as_str().contains('@') {
            return None;
        }
        let host = authority.host().to_ascii_lowercase();
        let port = authority.port_u16().unwrap_or(HTTPS_PORT);
        self.push_service.iter().flatten().position(|service| {
            let is_below = service.host.starts_with('.') && host.ends_with(&service.host);
            (is_below || host == service.host) && port == service.port
        })
    }
}

fn service(text: &str) -> Result<Option<Service>, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let (dot, name) = match text.strip_prefix("*.") {
        Some(name) => (".", name),
        None if text == "none" => return Ok(None),
        None => ("", text.as_str()),
    };
    let authority = (name.parse::<Authority>().ok())
        .filter(|_| !name.contains(['*', '@']))
        .ok_or("write a host, as in push.example.org, *.example.org or example.org:8443")?;
    Ok(Some(Service {
        host: format!("{dot}{}", authority.host()),
        port: authority.port_u16().unwrap_or(HTTPS_PORT),
    }))
}

fn contact(text: &str) -> Result<String, &'static str> {
    if text.starts_with("mailto:") || text.starts_with("https://") {
        Ok(text.to_owned())
    } else {
        Err("write mailto:you@example.org, or an https address")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_https_addresses_of_known_services_are_allowed() {
        let options = PushOptions {
            push_service: KNOWN.split(',').map(|it| service(it).unwrap()).collect(),
            push_contact: None,
        };
        let allows = |url: &str| {
            url.parse()
                .is_ok_and(|it| options.service_of(&it).is_some())
        };
        for url in [
            "https://fcm.googleapis.com/fcm/send/a",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a",
        ] {
            assert!(allows(url), "{url}");
        }
        for url in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://notfcm.googleapis.com/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://example.org@fcm.googleapis.com/a",
            "https://example.org/.push.apple.com",
            "https://example.org#.push.apple.com",
            "https://notpush.apple.com/a",
            "https://127.0.0.1/a",
            "fcm.googleapis.com",
            "/a",
        ] {
            assert!(!allows(url), "{url}");
        }
    }
}
