//! What the server says once it is ready.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::net::Addresses;

pub fn print(addresses: &Addresses, data: &Path) {
    // Whoever started us may read the first line and close the pipe.
    let _ = io::stdout().write_all(text(addresses, data).as_bytes());
}

fn text(addresses: &Addresses, data: &Path) -> String {
    let (public, lan) = (addresses.public(), addresses.lan());
    let mut lines = vec![format!("Parlor is open at {}", addresses.local().trim_end_matches('/'))];
    lines.extend(lan.iter().map(|url| format!("On this network:  {}", url.trim_end_matches('/'))));
    lines.extend(public.iter().map(|url| format!("From anywhere:    {}", url.trim_end_matches('/'))));
    lines.push(format!("Games are kept in {}", data.display()));
    match public.as_ref().or(lan.first()) {
        Some(url) => lines.extend(qr_code(url)),
        None => lines.push("Only this computer can reach the server.".into()),
    }
    lines.push("Press Ctrl+C to stop. Every game goes on at the next start.\n".into());
    lines.join("\n")
}

fn qr_code(url: &str) -> Option<String> {
    let picture = QrCode::new(url).ok()?.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    // A camera needs dark on light, whatever the terminal's own colours are.
    let has_color = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let (white_on_black, reset) = if has_color { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Some(picture.lines().fold(String::new(), |code, line| code + "\n" + white_on_black + line + reset) + "\n")
}
