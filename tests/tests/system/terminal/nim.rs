//! Nim, played to its end.

use parlor_tests::{Server, User};

#[tokio::test]
async fn nim_is_won_by_keys_then_lost_by_mouse() {
    let server = Server::start().await;
    let user = User::new(&server);
    let Some(term) = user
        .terminal(&["nim", "--heaps", "1,4", "--level", "perfect"])
        .await
    else {
        return;
    };
    term.until("Your turn.").await;
    assert!(term.has_color().await);
    term.keys(&["Down", "3", "Left"]).await;
    term.until("Take 4 from heap 2?").await;
    term.keys(&["Enter"]).await;
    term.until("You won.").await;

    term.click_on("[ Play again ]").await;
    let (column, row) = term.find("●  ●  ●").await;
    term.click(column + 3, row).await;
    term.until("You took 3 from heap 2.").await;
    term.until("The computer took").await;
    term.keys(&["Enter"]).await;
    term.until("The computer won.").await;
    term.until("Coach: at move 1").await;
}

#[tokio::test]
async fn a_script_is_answered_in_order_and_told_of_refusals() {
    let server = Server::start().await;
    let (user, game) = (User::new(&server), ["nim", "--heaps", "1,4"]);
    let ran = user
        .run(&game, "wait\nhint\ntake 4 from 2\nwait end\n")
        .await;
    let end = "Coach: take 4 from heap 2.\nYou took 4 from heap 2.\nThe computer took 1 from heap 1.\nYou won.\n";
    assert!(ran.code == 0 && ran.out.ends_with(end), "{ran:?}");
    assert!(user.run(&["games"], "").await.out.contains("Nim    won"));

    let ran = user
        .run(
            &game,
            &format!("take 9 from 1\ndance\n{}\nresign", "x".repeat(40_000)),
        )
        .await;
    assert_eq!(
        (ran.code, ran.err.matches("Cannot: ").count()),
        (1, 3),
        "{ran:?}"
    );
    assert!(ran.out.contains("The computer won."));
}
