//! Tokens and player ids.

use parlor_protocol::{PlayerId, Token};

#[test]
fn a_token_reads_back_as_the_same_player() {
    let token = Token::from_random([7; 20]);
    assert_eq!(serde_json::to_value(&token).unwrap(), token.reveal());
    assert_eq!(
        token.reveal().parse::<Token>().unwrap().player(),
        token.player()
    );
    assert_eq!(token.player().to_string().parse(), Ok(token.player()));
}

/// Stored rooms know their members by id, so the way from token to id can never change.
#[test]
fn the_player_id_of_a_token_is_fixed() {
    assert_eq!(
        Token::from_random([0; 20]).player().to_string(),
        "9f2acda8965604ce42cb207e"
    );
}

#[test]
fn every_byte_of_a_token_counts() {
    for index in 0..20 {
        let mut bytes = [0; 20];
        bytes[index] = 1;
        assert_ne!(
            Token::from_random(bytes).player(),
            Token::from_random([0; 20]).player()
        );
    }
}

#[test]
fn a_player_id_or_a_damaged_token_is_no_token() {
    let token = Token::from_random([7; 20]);
    let (secret, player) = (token.reveal(), token.player().to_string());
    let texts = [
        "",
        "undefined",
        &player,
        &format!("secret_{player}"),
        &secret[..46],
        &secret[7..],
        &format!("{secret}0"),
    ];
    for text in texts {
        assert!(text.parse::<Token>().is_err(), "{text}");
    }
    assert!(secret.parse::<PlayerId>().is_err());
}

#[test]
fn debug_output_hides_the_secret() {
    let token = Token::from_random([0xab; 20]);
    assert_eq!(
        format!("{token:?}"),
        format!("Token(of {})", token.player())
    );
}
