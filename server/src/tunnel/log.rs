//! Reading cloudflared's log, which is the only place where it gives its address.

/// What a line of cloudflared's log tells us.
#[derive(Debug, PartialEq)]
pub enum News {
    Address(String),
    Connected,
    /// The service no longer knows the tunnel, as after a laptop's long sleep. cloudflared would
    /// retry in vain.
    Forgotten,
    Complaint,
    Nothing,
}

impl News {
    pub fn of(line: &str) -> Self {
        if let Some(url) = boxed_address(line) {
            Self::Address(format!("{url}/"))
        } else if line.contains("Registered tunnel connection") {
            Self::Connected
        } else if line.contains("Tunnel not found") {
            Self::Forgotten
        } else if line.contains(" INF ") || line.trim().is_empty() {
            Self::Nothing
        } else {
            Self::Complaint
        }
    }
}

/// The address stands alone in a box of `|`. Errors name the service's own address, in the same
/// domain.
fn boxed_address(line: &str) -> Option<&str> {
    let url = line.split('|').nth(1)?.trim();
    let name = url
        .strip_prefix("https://")?
        .strip_suffix(".trycloudflare.com")?;
    let is_name = !matches!(name, "" | "api")
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    is_name.then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_address_in_the_box_is_taken() {
        let boxed = News::of(
            "2026-01-02T03:04:05Z INF |  https://four-odd-words-here.trycloudflare.com    |",
        );
        assert_eq!(
            boxed,
            News::Address("https://four-odd-words-here.trycloudflare.com/".into())
        );
        for line in [
            "2026-01-02T03:04:05Z INF Requesting new quick Tunnel on trycloudflare.com...",
            "2026-01-02T03:04:05Z INF |  https://api.trycloudflare.com  |",
            "2026-01-02T03:04:05Z INF |  https://other.example/.trycloudflare.com  |",
            "2026-01-02T03:04:05Z INF Unregistered tunnel connection connIndex=0",
        ] {
            assert_eq!(News::of(line), News::Nothing, "{line}");
        }
    }
}
