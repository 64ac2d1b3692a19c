//! The protocol's constants, and room codes as people type them.

use parlor_protocol::{PROTOCOL, REMEMBERED_ACTIONS, RoomCode};
use serde_json::{Value, json};

use crate::Sections;
use crate::random::Random;

pub fn vectors() -> Sections {
    let constants = json!({ "protocol": PROTOCOL, "remembered_actions": REMEMBERED_ACTIONS });
    let mut random = Random(1);
    let codes = (0..40).map(|_| typed_code(&mut random)).collect();
    vec![("constants", vec![constants]), ("codes", codes)]
}

fn typed_code(random: &mut Random) -> Value {
    let separators: Vec<char> = " \u{a0}\u{3000}-\u{2010}\u{2011}\u{2013}\u{2015}－ー"
        .chars()
        .collect();
    let mut typed = String::new();
    for letter in RoomCode::from_number(random.below(1 << 30) as u64)
        .as_str()
        .chars()
    {
        let letter = random.pick(&[letter, letter.to_ascii_lowercase()]);
        let full_width = char::from_u32(u32::from(letter) + 0xfee0).unwrap();
        typed.push(random.pick(&[letter, letter, full_width]));
        if random.one_in(5) {
            typed.push(random.pick(&separators));
        }
    }
    json!({ "typed": typed, "code": typed.parse::<RoomCode>().unwrap() })
}
