//! Room codes.

use std::collections::HashSet;

use parlor_protocol::RoomCode;

#[test]
fn a_code_is_read_however_it_was_typed() {
    for typed in [
        "KXQ7PM",
        "kxq7pm",
        " kxq 7pm\n",
        "KXQ-7PM",
        "k-x-q-7-p-m",
        "KXQ–7PM",
        "ＫＸＱ７ｐｍ",
        "KXQ\u{a0}7PM",
    ] {
        assert_eq!(
            typed.parse::<RoomCode>().unwrap().to_string(),
            "KXQ7PM",
            "{typed}"
        );
    }
}

#[test]
fn anything_else_is_no_code() {
    for typed in [
        "",
        "------",
        "KXQ7P",
        "KXQ7PMM",
        "KXQ7P!",
        "../etc",
        "KXQ7Pé",
        "柯洁柯洁柯洁",
        "KXQ7P\0",
    ] {
        assert!(typed.parse::<RoomCode>().is_err(), "{typed}");
    }
}

#[test]
fn new_codes_differ_and_have_no_sign_that_is_misread() {
    let numbers = (0..5000).chain([u64::MAX]);
    let codes: HashSet<RoomCode> = numbers.map(RoomCode::from_number).collect();
    assert_eq!(codes.len(), 5001);
    for code in codes {
        assert!(
            !code
                .as_str()
                .contains(['0', 'O', '1', 'I', 'L', 'A', 'E', 'U']),
            "{code}"
        );
        assert_eq!(code.as_str().to_lowercase().parse(), Ok(code));
    }
}
