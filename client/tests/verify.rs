//! `parlor verify`, run as a program on the proof that the manual prints.

mod program;

use parlor_client::protocol::bingo::Proof;
use serde_json::json;

fn proof() -> Proof {
    let page = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../docs/fair-draws.md"
    ))
    .unwrap();
    serde_json::from_str(
        page.split("```json")
            .nth(2)
            .unwrap()
            .split("```")
            .next()
            .unwrap(),
    )
    .unwrap()
}

/// The exit code, and all that was written.
fn verify(file: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let output = program::run(&["verify", file], input.as_ref());
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_good_proof_is_reported_however_it_was_saved() {
    let (proof, file) = (proof(), concat!(env!("CARGO_TARGET_TMPDIR"), "/proof.json"));
    let text = format!("{:#}\n", json!(proof)).replace('\n', "\r\n");
    std::fs::write(file, &text).unwrap();
    let (code, report) = verify(file, "");
    assert_eq!(code, 0, "{report}");
    for shown in [proof.commitment, proof.seal, proof.receipt] {
        assert!(report.contains(&shown.to_string()), "{report}");
    }
    assert!(
        report.contains(&proof.phrase) && report.contains("Card 3 came in after 1 call\n"),
        "{report}"
    );

    for text in [format!("\u{feff}{text}"), text] {
        let wide = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        for bytes in [
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            text.clone().into_bytes(),
        ] {
            assert_eq!(verify("-", bytes), (0, report.clone()));
        }
    }
}

#[test]
fn an_altered_proof_exits_with_1_and_says_where() {
    let mut proof = proof();
    proof.calls.swap(1, 2);
    let (code, report) = verify("-", json!(proof).to_string());
    assert!(
        code == 1 && report.contains("NOT hold") && report.contains("Call 2 "),
        "{report}"
    );
}

#[test]
fn what_is_no_proof_exits_with_2_and_says_why() {
    let cases: [(&[u8], &str); 6] = [
        (b"", "not the proof"),
        (b"{\"format\":1}", "missing field"),
        (b"{\"format\":3,\"more\":true}", "format 3"),
        (b"\x89PNG", "not text"),
        (b"\xff\xfe{", "not text"),
        (&vec![b' '; (128 << 20) + 1], "larger than"),
    ];
    for (input, why) in cases {
        let (code, said) = verify("-", input);
        assert!(code == 2 && said.contains(why), "{said}");
    }
    assert_eq!(verify("no-such-proof.json", "").0, 2);
}

#[test]
fn text_in_a_file_cannot_steer_the_terminal() {
    let steering = "\u{1b}[2J\u{9b}\r\u{202e}\nforged";
    let mut proof = proof();
    (proof.phrase, proof.calls, proof.winners) = (steering.into(), Vec::new(), Vec::new());
    proof.receipt = proof.due_receipt();
    for (input, expected) in [(json!(proof), 0), (json!({"format": 1, steering: 1}), 2)] {
        let (code, said) = verify("-", input.to_string());
        assert_eq!(code, expected);
        assert!(
            said.contains(r"\u{1b}[2J\u{9b}\u{d}\u{202e}\u{a}forged"),
            "{said}"
        );
    }
}
