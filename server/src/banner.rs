//! What the server says once it is ready.

use std::io::Write;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::addresses::Addresses;

pub fn print(addresses: &Addresses, data: &str, awaits_tunnel: bool) {
    say(&text(addresses, data, awaits_tunnel));
}

/// The rest of the banner, once a tunnel has its address.
pub fn print_shared(url: &str) {
    let address = url.trim_end_matches('/');
    let code = qr_code(url).unwrap_or_default();
    say(&format!(
        "\nFrom anywhere:    {address}\n{code}\nInvitations now use this address. It may take a \
         moment to work, and lasts as long as the tunnel.\n"
    ));
}

/// Colours are left out, or translated, where the terminal would print their escape codes.
pub fn say(text: &str) {
    // Whoever started us may read the first line and close the pipe.
    let _ = anstream::stdout().write_all(text.as_bytes());
}

fn text(addresses: &Addresses, data: &str, awaits_tunnel: bool) -> String {
    let public = addresses.public();
    let lan = addresses.lan();
    let mut lines = vec![format!(
        "Parlor is open at {}",
        addresses.local().trim_end_matches('/')
    )];
    lines.extend(
        lan.iter()
            .map(|url| format!("On this network:  {}", url.trim_end_matches('/'))),
    );
    lines.extend(
        public
            .iter()
            .map(|url| format!("From anywhere:    {}", url.trim_end_matches('/'))),
    );
    lines.push(format!("Games are kept in {data}"));
    match public.as_ref().or(lan.first()) {
        _ if awaits_tunnel => {
            lines.push("Asking cloudflared for an address that works from anywhere.".into())
        }
        Some(url) => lines.extend(qr_code(url)),
        None => lines.push("Only this computer can reach the server.".into()),
    }
    lines.push("Press Ctrl+C to stop. Every game goes on at the next start.\n".into());
    lines.join("\n")
}

fn qr_code(url: &str) -> Option<String> {
    let picture = QrCode::new(url)
        .ok()?
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    // A camera needs dark on light, whatever the terminal's own colours are.
    let (white_on_black, reset) = ("\x1b[97;40m", "\x1b[0m");
    Some(
        picture.lines().fold(String::new(), |code, line| {
            code + "\n" + white_on_black + line + reset
        }) + "\n",
    )
}
